-- name: VisibleReports :many
-- VisibleReports lists a grant's reports. With one_id, it gives only that one, with its definition.
SELECT r.id, r.name, r.description, r.public, CAST(r.creator_id = u.id AS boolean) AS mine,
    CAST(CASE WHEN r.id = CAST(sqlc.narg(one_id) AS bigint) THEN r.definition ELSE '' END AS text) AS definition
FROM chiron_chironuser u
JOIN chiron_usercreatedcontent r ON r.dataset_id = u.dataset_id AND r.type = 'table'
WHERE u.id = sqlc.arg(grant_id)
    AND r.id = coalesce(CAST(sqlc.narg(one_id) AS bigint), r.id)
    AND (r.public OR r.creator_id = u.id
        OR EXISTS (SELECT 1 FROM chiron_contentsharing s WHERE s.content_id = r.id AND s.chironuser_id = u.id))
ORDER BY r.id DESC;

-- name: LockGrant :one
-- LockGrant makes writers for one grant take turns, in the one way that both databases have.
-- It touches no column that opens data, since the role of the server must be allowed to.
UPDATE chiron_chironuser SET can_view_workspace = can_view_workspace WHERE id = $1 RETURNING dataset_id;

-- name: InsertReport :one
INSERT INTO chiron_usercreatedcontent (created, modified, dataset_id, creator_id, name, description, type, definition, public)
VALUES ($1, $1, $2, $3, $4, $5, 'table', $6, false)
RETURNING id;

-- name: UpdateReport :execrows
-- UpdateReport leaves a field whose argument is NULL. It changes nothing if the definition is no longer as it was read.
UPDATE chiron_usercreatedcontent
SET modified = sqlc.arg(modified), name = coalesce(sqlc.narg(name), name), description = coalesce(sqlc.narg(description), description),
    public = coalesce(sqlc.narg(public), public), definition = sqlc.arg(definition)
WHERE id = sqlc.arg(id) AND creator_id = sqlc.arg(grant_id) AND definition = sqlc.arg(as_read);

-- name: DeleteReportShares :exec
DELETE FROM chiron_contentsharing WHERE content_id = $1;

-- name: DeleteReportFlags :exec
DELETE FROM chiron_contentflag WHERE content_id = $1;

-- name: DeleteReport :execrows
DELETE FROM chiron_usercreatedcontent WHERE id = $1 AND creator_id = $2 AND name = $3;

-- name: DeleteCohortSnapshots :exec
DELETE FROM chiron_cohortdefsnapshot WHERE chironuser_id = $1;

-- name: DeleteTableSnapshots :exec
DELETE FROM chiron_tabledefsnapshot WHERE chironuser_id = $1;

-- name: InsertCohortSnapshot :exec
INSERT INTO chiron_cohortdefsnapshot (created, modified, chironuser_id, is_active, cohort_def) VALUES ($1, $1, $2, true, $3);

-- name: InsertTableSnapshot :exec
INSERT INTO chiron_tabledefsnapshot (created, modified, chironuser_id, is_active, table_def) VALUES ($1, $1, $2, true, $3);
