-- name: SQLiteVersion :one
-- SQLiteVersion changes when another connection commits. It means nothing across connections.
SELECT data_version FROM pragma_data_version;

-- name: PostgresVersion :one
-- PostgresVersion names the set of committed transactions. A standby does not list those in
-- progress, so there it is empty unless there are none.
SELECT (CASE
    WHEN pg_is_in_recovery() AND txid_snapshot_xmin(txid_current_snapshot()) <> txid_snapshot_xmax(txid_current_snapshot()) THEN ''
    ELSE concat(pg_postmaster_start_time(), ' ', txid_current_snapshot())
END)::text AS version;

-- name: PostgresDictionaryVersion :one
-- PostgresDictionaryVersion digests which transaction wrote each row of the dictionary.
SELECT encode(sha256(convert_to(concat_ws('|', pg_postmaster_start_time(),
    (SELECT coalesce(string_agg(concat(id, ':', xmin), ' '), '') FROM chiron_dataset),
    (SELECT coalesce(string_agg(concat(id, ':', xmin), ' '), '') FROM chiron_collection),
    (SELECT coalesce(string_agg(concat(id, ':', xmin), ' '), '') FROM chiron_concept),
    (SELECT coalesce(string_agg(concat(id, ':', xmin), ' '), '') FROM chiron_concepthandler),
    (SELECT coalesce(string_agg(concat(id, ':', xmin), ' '), '') FROM chiron_concepthandlerarg),
    (SELECT coalesce(string_agg(concat(id, ':', xmin), ' '), '') FROM chiron_category),
    (SELECT coalesce(string_agg(concat(id, ':', xmin), ' '), '') FROM chiron_collectionrelationship),
    (SELECT coalesce(string_agg(concat(id, ':', xmin), ' '), '') FROM chiron_defaulttabledefconcept)
), 'UTF8')), 'hex')::text AS version;
