-- name: Runs :many
SELECT l.id, l.status, l.start_date, l.end_date, l.comment,
    (SELECT count(*) FROM chiron_sourceetllog s WHERE s.etl_log_id = l.id) AS sources
FROM chiron_etllog l
WHERE l.dataset = sqlc.arg(dataset)
ORDER BY l.id DESC
LIMIT CAST(sqlc.arg(most) AS bigint);

-- name: Sources :many
SELECT s.id, d.unique_id AS dataset, s.name, s.execution_order, s.exclude_from_etl
FROM chiron_source s
JOIN chiron_collection k ON k.id = s.collection_id
JOIN chiron_dataset d ON d.id = k.dataset_id;

-- name: SourceDependencies :many
SELECT source_id, depends_on_source_id FROM chiron_sourcesourcedependency ORDER BY id;

-- name: ConceptSourceDependencies :many
SELECT concept_id, depends_on_source_id FROM chiron_conceptsourcedependency ORDER BY id;

-- name: ConceptDependencies :many
SELECT concept_id, depends_on_concept_id FROM chiron_conceptconceptdependency ORDER BY id;

-- name: DependentConcepts :many
-- DependentConcepts gives the concepts at either end of a dependency.
SELECT c.id, d.unique_id AS dataset, k.permanent_id AS collection, c.permanent_id, c.published, c.source_id
FROM chiron_concept c
JOIN chiron_collection k ON k.id = c.collection_id
JOIN chiron_dataset d ON d.id = k.dataset_id
WHERE c.id IN (SELECT concept_id FROM chiron_conceptsourcedependency)
    OR c.id IN (SELECT concept_id FROM chiron_conceptconceptdependency)
    OR c.id IN (SELECT depends_on_concept_id FROM chiron_conceptconceptdependency);
