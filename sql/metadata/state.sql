-- name: DatasetStates :many
-- DatasetStates passes over a dry run, which is logged as started for ever and has no source.
SELECT d.id, d.unique_id, d.display_name, d.description, d.list_visible,
    EXISTS (SELECT 1 FROM chiron_permissiongroup g WHERE g.dataset_id = d.id) AS uses_groups,
    l.id AS load_id, l.status, l.using_staging, l.abbreviated_load, l.end_date,
    CAST(COALESCE((SELECT max(e.id) FROM chiron_etllog e WHERE e.dataset = d.unique_id), 0) AS bigint) AS latest_id
FROM chiron_dataset d
LEFT JOIN chiron_etllog l ON l.id = (SELECT max(e.id) FROM chiron_etllog e WHERE e.dataset = d.unique_id
    AND (e.status = 'ETL completed' OR EXISTS (SELECT 1 FROM chiron_sourceetllog s WHERE s.etl_log_id = e.id)));

-- name: User :one
SELECT id, is_active, is_staff, is_superuser FROM auth_user WHERE username = $1;

-- name: UserGrants :many
SELECT u.id, d.unique_id, u.access_level, u.can_view_workspace, u.can_view_subject_details
FROM chiron_chironuser u
JOIN chiron_dataset d ON d.id = u.dataset_id
WHERE u.user_id = $1;

-- name: UserGroups :many
-- UserGroups leaves out a grant's membership of another dataset's group.
SELECT u.id AS grant_id, g.id, g.name, g.allow_all_subjects_override, c.permanent_id AS subject_concept
FROM chiron_chironuser u
JOIN chiron_chironuser_permission_groups m ON m.chironuser_id = u.id
JOIN chiron_permissiongroup g ON g.id = m.permissiongroup_id AND g.dataset_id = u.dataset_id
LEFT JOIN chiron_concept c ON c.id = g.concept_for_allowed_subjects_id
WHERE u.user_id = $1;

-- name: UserAllowLists :many
-- UserAllowLists gives what the user's groups list of their own datasets.
WITH mine AS (
    SELECT g.id, g.dataset_id
    FROM chiron_chironuser u
    JOIN chiron_chironuser_permission_groups m ON m.chironuser_id = u.id
    JOIN chiron_permissiongroup g ON g.id = m.permissiongroup_id AND g.dataset_id = u.dataset_id
    WHERE u.user_id = $1
)
SELECT mine.id AS group_id, 'concept' AS list, c.permanent_id AS slug
FROM mine
JOIN chiron_permissiongroup_allowed_concepts a ON a.permissiongroup_id = mine.id
JOIN chiron_concept c ON c.id = a.concept_id
JOIN chiron_collection k ON k.id = c.collection_id AND k.dataset_id = mine.dataset_id
UNION ALL
SELECT mine.id, 'category', c.unique_id
FROM mine
JOIN chiron_permissiongroup_allowed_data_categories a ON a.permissiongroup_id = mine.id
JOIN chiron_category c ON c.id = a.category_id AND c.dataset_id = mine.dataset_id
UNION ALL
SELECT mine.id, 'collection', k.permanent_id
FROM mine
JOIN chiron_permissiongroup_allowed_collections a ON a.permissiongroup_id = mine.id
JOIN chiron_collection k ON k.id = a.collection_id AND k.dataset_id = mine.dataset_id;
