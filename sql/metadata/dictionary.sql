-- A table read here must also be digested by PostgresDictionaryVersion.

-- name: Datasets :many
SELECT id, unique_id, display_name, database_name, description, root_collection_id FROM chiron_dataset;

-- name: Collections :many
SELECT id, dataset_id, permanent_id, name, name_plural, many_to_many_with_subject,
    event_id_field_id, event_date_field_id, event_end_date_field_id
FROM chiron_collection;

-- name: Concepts :many
SELECT c.id, c.collection_id, c.permanent_id, c.name, c.description, c.category_id, h.python_path, c.multivalue,
    c.published, c.has_phi, c.exclude_from_aggregated, c.concept_for_prefilter_id, c.prefilter_mode
FROM chiron_concept c
LEFT JOIN chiron_concepthandler h ON h.id = c.concept_handler_id;

-- name: HandlerArgs :many
SELECT concept_id, name, data_type, value FROM chiron_concepthandlerarg;

-- name: Categories :many
SELECT id, dataset_id, parent_id, unique_id FROM chiron_category;

-- name: Relationships :many
SELECT k.dataset_id, r.pk_concept_id, r.fk_concept_id
FROM chiron_collectionrelationship r
JOIN chiron_concept c ON c.id = r.pk_concept_id
JOIN chiron_collection k ON k.id = c.collection_id;

-- name: DefaultColumns :many
SELECT d.dataset_id, c.permanent_id
FROM chiron_defaulttabledefconcept d
JOIN chiron_concept c ON c.id = d.concept_id
ORDER BY d.id;
