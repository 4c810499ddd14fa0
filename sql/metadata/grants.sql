-- name: Grants :many
-- Grants gives a row for each grant and each of its groups.
SELECT u.id, a.username, a.is_active, d.unique_id AS dataset, u.access_level, u.can_view_workspace,
    u.can_view_subject_details, g.name AS group_name
FROM chiron_chironuser u
JOIN auth_user a ON a.id = u.user_id
JOIN chiron_dataset d ON d.id = u.dataset_id
LEFT JOIN chiron_chironuser_permission_groups m ON m.chironuser_id = u.id
LEFT JOIN chiron_permissiongroup g ON g.id = m.permissiongroup_id AND g.dataset_id = u.dataset_id;

-- name: DatasetByID :one
SELECT id, autocreate_chiron_user FROM chiron_dataset WHERE unique_id = $1;

-- name: DatasetGroups :many
SELECT id, name FROM chiron_permissiongroup WHERE dataset_id = $1;

-- name: GrantOf :one
SELECT id, access_level, can_view_workspace, can_view_subject_details FROM chiron_chironuser WHERE user_id = $1 AND dataset_id = $2;

-- name: InsertGrant :one
INSERT INTO chiron_chironuser (user_id, dataset_id, access_level, can_view_workspace, can_view_subject_details)
VALUES ($1, $2, $3, $4, $5)
RETURNING id;

-- name: UpdateGrant :exec
UPDATE chiron_chironuser SET access_level = $2, can_view_workspace = $3, can_view_subject_details = $4 WHERE id = $1;

-- name: InsertMembership :exec
INSERT INTO chiron_chironuser_permission_groups (chironuser_id, permissiongroup_id) VALUES ($1, $2);

-- name: DeleteMemberships :exec
DELETE FROM chiron_chironuser_permission_groups WHERE chironuser_id = $1;

-- name: CountContent :one
SELECT count(*) FROM chiron_usercreatedcontent WHERE creator_id = $1;

-- name: TransferContent :exec
UPDATE chiron_usercreatedcontent SET creator_id = sqlc.arg(heir) WHERE creator_id = sqlc.arg(creator);

-- name: DeleteSharesWith :exec
DELETE FROM chiron_contentsharing WHERE chironuser_id = $1;

-- name: DeleteFlagsBy :exec
DELETE FROM chiron_contentflag WHERE chironuser_id = $1;

-- name: DeleteContentShares :exec
DELETE FROM chiron_contentsharing WHERE content_id IN (SELECT id FROM chiron_usercreatedcontent WHERE creator_id = $1);

-- name: DeleteContentFlags :exec
DELETE FROM chiron_contentflag WHERE content_id IN (SELECT id FROM chiron_usercreatedcontent WHERE creator_id = $1);

-- name: DeleteContent :exec
DELETE FROM chiron_usercreatedcontent WHERE creator_id = $1;

-- name: DeleteAnalysisSnapshots :exec
DELETE FROM chiron_analysisdefsnapshot WHERE chironuser_id = $1;

-- name: DeleteGrant :exec
DELETE FROM chiron_chironuser WHERE id = $1;
