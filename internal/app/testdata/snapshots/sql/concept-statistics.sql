-- a category [phi]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "subject" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__subject__language" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE r1."demo__subject__language" IS NOT NULL) found GROUP BY label2) cells ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '10000'

-- a category [deid]: as for phi

-- a category [agg]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "subject" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__subject__language" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE r1."demo__subject__language" IS NOT NULL) found GROUP BY label2) cells ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a category [site]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND (r1."demo__subject__language" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "default") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS label3, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" IS NOT NULL)) found
  GROUP BY label3) cells ORDER BY records DESC, label3 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '10000'

-- a multi-valued boolean [deid]
WITH "#probe" AS MATERIALIZED (SELECT NOT EXISTS (SELECT FROM "lkp_demo__encounter__screen_positive" GROUP BY _collection_id HAVING count(*) > 1) AS single)
  SELECT single, single AND (SELECT count(*) FROM "lkp_demo__encounter__screen_positive" v
  WHERE v."demo__encounter__screen_positive" IS NOT NULL) = (SELECT count(*) FROM "encounter") FROM "#probe";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r2._subject_id) COLLATE "C" AS subject, (r2._id) COLLATE "C" AS record FROM "encounter" r2 WHERE (r2._id IS NOT NULL AND NOT EXISTS (SELECT
  FROM "lkp_demo__encounter__screen_positive" v3 WHERE (v3._collection_id = r2._id AND v3."demo__encounter__screen_positive" IS NOT NULL)))
  ORDER BY subject, record) found GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3) END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label3, subject, count(record) AS records
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, v2."demo__encounter__screen_positive" AS label3, (r1._id) COLLATE "C" AS record
  FROM "encounter" r1 LEFT JOIN "lkp_demo__encounter__screen_positive" v2 ON v2._collection_id = r1._id WHERE v2."demo__encounter__screen_positive" IS NOT NULL
  ORDER BY subject, label3, record) found GROUP BY subject, label3) found GROUP BY label3) cells ORDER BY records DESC, label3 LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '10000'

-- text [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "note" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__note__summary" IS NOT NULL) IS NOT TRUE) ORDER BY subject, record) found GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label2, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__note__summary") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record FROM "note" r1
  WHERE r1."demo__note__summary" IS NOT NULL ORDER BY subject, label2, record) found GROUP BY subject, label2) found GROUP BY label2) cells
  ORDER BY label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100'

-- text [agg]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "note" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__note__summary" IS NOT NULL) IS NOT TRUE) ORDER BY subject, record) found GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label2, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__note__summary") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record FROM "note" r1
  WHERE r1."demo__note__summary" IS NOT NULL ORDER BY subject, label2, record) found GROUP BY subject, label2) found GROUP BY label2) cells
  ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a multi-valued ontology [deid]
WITH "#probe" AS MATERIALIZED (SELECT NOT EXISTS (SELECT FROM "lkp_demo__condition__related_codes" GROUP BY _collection_id HAVING count(*) > 1) AS single)
  SELECT single, single AND (SELECT count(*) FROM "lkp_demo__condition__related_codes" v WHERE v."demo__condition__related_codes" IS NOT NULL) = (SELECT count(*)
  FROM "condition") FROM "#probe";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r2._subject_id) COLLATE "C" AS subject, (r2._id) COLLATE "C" AS record FROM "condition" r2 WHERE (r2._id IS NOT NULL AND NOT EXISTS (SELECT
  FROM "lkp_demo__condition__related_codes" v3 WHERE (v3._collection_id = r2._id AND v3."demo__condition__related_codes" IS NOT NULL)))
  ORDER BY subject, record) found GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label3 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "default") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label3, subject, count(record) AS records
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, (v2."demo__condition__related_codes") COLLATE "C" AS label3, (r1._id) COLLATE "C" AS record
  FROM "condition" r1 LEFT JOIN "lkp_demo__condition__related_codes" v2 ON v2._collection_id = r1._id WHERE v2."demo__condition__related_codes" IS NOT NULL
  ORDER BY subject, label3, record) found GROUP BY subject, label3) found GROUP BY label3) cells
  ORDER BY label3 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100'

-- a float [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "encounter" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__encounter__cost" IS NOT NULL) IS NOT TRUE) ORDER BY subject, record) found GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value FROM "encounter" r1
  WHERE r1."demo__encounter__cost" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label2, label3 COLLATE "C"), ARRAY[(label2)::text, label3, subjects::text, records::text, digest::text] || figures
  FROM (SELECT label2, label3, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, width_bucket(CASE WHEN (r1."demo__encounter__cost" > '-Infinity'
  AND r1."demo__encounter__cost" < 'Infinity') THEN r1."demo__encounter__cost" END::float8, $1::float8[]) AS label2, CASE WHEN NOT (r1."demo__encounter__cost" > '-Infinity'
  AND r1."demo__encounter__cost" < 'Infinity') THEN r1."demo__encounter__cost"::text ELSE NULL::text END AS label3, (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value
  FROM "encounter" r1 WHERE r1."demo__encounter__cost" IS NOT NULL) found GROUP BY label2, label3) cells) cells ORDER BY 1, 2;
  -- $1 = '{478,875,1270,1670,2070,2460,2860,3260,3660,4050,4450,4850,5250,5640,6040,6440,6830,7230,7630,8030,8420,8820,9220,9620,10000,10400,10800,11200,11600}'

-- a float [agg]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "encounter" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__encounter__cost" IS NOT NULL) IS NOT TRUE) ORDER BY subject, record) found GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value FROM "encounter" r1
  WHERE r1."demo__encounter__cost" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label2, label3 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2, label3 COLLATE "C") END, ARRAY[(label2)::text, label3, subjects::text, records::text, digest::text] || figures
  FROM (SELECT * FROM (SELECT label2, label3, count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, width_bucket(CASE WHEN (r1."demo__encounter__cost" > '-Infinity'
  AND r1."demo__encounter__cost" < 'Infinity') THEN r1."demo__encounter__cost" END::float8, $1::float8[]) AS label2, CASE WHEN NOT (r1."demo__encounter__cost" > '-Infinity'
  AND r1."demo__encounter__cost" < 'Infinity') THEN r1."demo__encounter__cost"::text ELSE NULL::text END AS label3, (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value
  FROM "encounter" r1 WHERE r1."demo__encounter__cost" IS NOT NULL) found GROUP BY label2, label3) cells
  ORDER BY subjects DESC, label2, label3 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '{477,875,1270,1670,2070,2460,2860,3260,3660,4050,4450,4850,5250,5640,6040,6440,6830,7230,7630,8030,8420,8820,9220,9620,10000,10400,10800,11200,11600}', $2 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a float [site]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND (r1."demo__encounter__cost" IS NOT NULL) IS NOT TRUE)
  ORDER BY subject, record) found GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value FROM "encounter" r1
  WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a")
  AND r1."demo__encounter__cost" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label3, label4 COLLATE "C"), ARRAY[(label3)::text, label4, subjects::text, records::text, digest::text] || figures
  FROM (SELECT label3, label4, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, width_bucket(CASE WHEN (r1."demo__encounter__cost" > '-Infinity'
  AND r1."demo__encounter__cost" < 'Infinity') THEN r1."demo__encounter__cost" END::float8, $1::float8[]) AS label3, CASE WHEN NOT (r1."demo__encounter__cost" > '-Infinity'
  AND r1."demo__encounter__cost" < 'Infinity') THEN r1."demo__encounter__cost"::text ELSE NULL::text END AS label4, (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value
  FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a")
  AND r1."demo__encounter__cost" IS NOT NULL)) found GROUP BY label3, label4) cells) cells ORDER BY 1, 2;
  -- $1 = '{574,1070,1560,2050,2540,3040,3530,4020,4510,5010,5500,5990,6480,6980,7470,7960,8450,8950,9440,9930,10400,10900,11400}'

-- a float with a prefilter [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "lab" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" IS NOT NULL) IS NOT TRUE)) ORDER BY subject, record) found
  GROUP BY subject) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Creatinine'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND r1."demo__lab__test" = $1::text) AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Creatinine'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label2, label3 COLLATE "C"), ARRAY[(label2)::text, label3, subjects::text, records::text, digest::text] || figures
  FROM (SELECT label2, label3, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, width_bucket(CASE WHEN (r1."demo__lab__value" > '-Infinity'
  AND r1."demo__lab__value" < 'Infinity') THEN r1."demo__lab__value" END::float8, $2::float8[]) AS label2, CASE WHEN NOT (r1."demo__lab__value" > '-Infinity'
  AND r1."demo__lab__value" < 'Infinity') THEN r1."demo__lab__value"::text ELSE NULL::text END AS label3, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value
  FROM "lab" r1 WHERE ((r1._id IS NOT NULL AND r1."demo__lab__test" = $1::text) AND r1."demo__lab__value" IS NOT NULL)) found
  GROUP BY label2, label3) cells) cells ORDER BY 1, 2;
  -- $1 = 'Creatinine', $2 = '{0.587,0.673,0.76,0.847,0.933,1.02,1.11,1.19,1.28,1.37,1.45,1.54,1.63,1.71}'

-- a multi-valued integer [deid]
WITH "#probe" AS MATERIALIZED (SELECT NOT EXISTS (SELECT FROM "lkp_demo__encounter__pain_scores" GROUP BY _collection_id HAVING count(*) > 1) AS single)
  SELECT single, single AND (SELECT count(*) FROM "lkp_demo__encounter__pain_scores" v WHERE v."demo__encounter__pain_scores" IS NOT NULL) = (SELECT count(*)
  FROM "encounter") FROM "#probe";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r2._subject_id) COLLATE "C" AS subject, (r2._id) COLLATE "C" AS record FROM "encounter" r2 WHERE (r2._id IS NOT NULL AND NOT EXISTS (SELECT
  FROM "lkp_demo__encounter__pain_scores" v3 WHERE (v3._collection_id = r2._id AND v3."demo__encounter__pain_scores" IS NOT NULL)))
  ORDER BY subject, record) found GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE value IS NOT NULL) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE value IS NOT NULL))::text, (count(*) FILTER (WHERE NOT value IS NOT NULL))::text, ((min(value) FILTER (WHERE value IS NOT NULL))::text)::text, ((max(value) FILTER (WHERE value IS NOT NULL))::text)::text, (sum(value) FILTER (WHERE value IS NOT NULL))::text, (sum(value) FILTER (WHERE value IS NOT NULL) / count(*) FILTER (WHERE value IS NOT NULL))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT DISTINCT (r2._subject_id) COLLATE "C" AS subject, (r2._id) COLLATE "C" AS record, v3."demo__encounter__pain_scores" AS value FROM "encounter" r2
  LEFT JOIN "lkp_demo__encounter__pain_scores" v3 ON v3._collection_id = r2._id WHERE v3."demo__encounter__pain_scores" IS NOT NULL) found) cells) cells
  ORDER BY 1, 2;
WITH "#probe" AS MATERIALIZED (SELECT NOT EXISTS (SELECT FROM "lkp_demo__encounter__pain_scores" GROUP BY _collection_id HAVING count(*) > 1) AS single)
  SELECT single, single AND (SELECT count(*) FROM "lkp_demo__encounter__pain_scores" v WHERE v."demo__encounter__pain_scores" IS NOT NULL) = (SELECT count(*)
  FROM "encounter") FROM "#probe";
SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label2, label3 COLLATE "C"), ARRAY[(label2)::text, label3, subjects::text, records::text, digest::text] || figures
  FROM (SELECT label2, label3, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE value IS NOT NULL))::text, (count(*) FILTER (WHERE NOT value IS NOT NULL))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT DISTINCT (v1._collection_id) COLLATE "C" AS subject, width_bucket(v1."demo__encounter__pain_scores"::numeric, $1::numeric[]) AS label2, NULL::text AS label3, (v1._collection_id) COLLATE "C" AS record, v1."demo__encounter__pain_scores" AS value
  FROM "lkp_demo__encounter__pain_scores" v1 WHERE v1."demo__encounter__pain_scores" IS NOT NULL) found GROUP BY label2, label3) cells) cells ORDER BY 1, 2;
  -- $1 = '{2,3,4,5,6,7,8,9}'

-- a year [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "subject" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__subject__enrollment_year" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE value IS NOT NULL) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE value IS NOT NULL))::text, (count(*) FILTER (WHERE NOT value IS NOT NULL))::text, ((min(value) FILTER (WHERE value IS NOT NULL))::text)::text, ((max(value) FILTER (WHERE value IS NOT NULL))::text)::text, (sum(value) FILTER (WHERE value IS NOT NULL))::text, (sum(value) FILTER (WHERE value IS NOT NULL) / count(*) FILTER (WHERE value IS NOT NULL))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__subject__enrollment_year" AS value FROM "subject" r1
  WHERE r1."demo__subject__enrollment_year" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label2, label3 COLLATE "C"), ARRAY[(label2)::text, label3, subjects::text, records::text, digest::text] || figures
  FROM (SELECT label2, label3, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE value IS NOT NULL))::text, (count(*) FILTER (WHERE NOT value IS NOT NULL))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, width_bucket(r1."demo__subject__enrollment_year"::numeric, $1::numeric[]) AS label2, NULL::text AS label3, (r1._id) COLLATE "C" AS record, r1."demo__subject__enrollment_year" AS value
  FROM "subject" r1 WHERE r1."demo__subject__enrollment_year" IS NOT NULL) found GROUP BY label2, label3) cells) cells ORDER BY 1, 2;
  -- $1 = '{2013,2014,2015}'

-- a number with categories [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "lab" r1 WHERE (r1._id IS NOT NULL
  AND ((r1."demo__lab__result__num" IS NOT NULL OR r1."demo__lab__result__txt" IS NOT NULL)) IS NOT TRUE) ORDER BY subject, record) found
  GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label2, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__lab__result__txt") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record FROM "lab" r1
  WHERE r1."demo__lab__result__txt" IS NOT NULL ORDER BY subject, label2, record) found GROUP BY subject, label2) found GROUP BY label2) cells
  ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '10000'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__result__num" AS value FROM "lab" r1
  WHERE r1."demo__lab__result__num" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label2, label3 COLLATE "C"), ARRAY[(label2)::text, label3, subjects::text, records::text, digest::text] || figures
  FROM (SELECT label2, label3, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, width_bucket(CASE WHEN (r1."demo__lab__result__num" > '-Infinity'
  AND r1."demo__lab__result__num" < 'Infinity') THEN r1."demo__lab__result__num" END::float8, $1::float8[]) AS label2, CASE WHEN NOT (r1."demo__lab__result__num" > '-Infinity'
  AND r1."demo__lab__result__num" < 'Infinity') THEN r1."demo__lab__result__num"::text ELSE r1."demo__lab__result__txt" END AS label3, (r1._id) COLLATE "C" AS record, r1."demo__lab__result__num" AS value
  FROM "lab" r1 WHERE r1."demo__lab__result__num" IS NOT NULL) found GROUP BY label2, label3) cells) cells ORDER BY 1, 2;
  -- $1 = '{6.82,13.1,19.4,25.8,32.1,38.4,44.7,51,57.3,63.7,70,76.3,82.6,88.9,95.2,102,108,114,121,127,133,139,146,152,158,165,171,177,184}'

-- a number with categories [agg]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "lab" r1 WHERE (r1._id IS NOT NULL
  AND ((r1."demo__lab__result__num" IS NOT NULL OR r1."demo__lab__result__txt" IS NOT NULL)) IS NOT TRUE) ORDER BY subject, record) found
  GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label2, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__lab__result__txt") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record FROM "lab" r1
  WHERE r1."demo__lab__result__txt" IS NOT NULL ORDER BY subject, label2, record) found GROUP BY subject, label2) found GROUP BY label2) cells
  ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__result__num" AS value FROM "lab" r1
  WHERE r1."demo__lab__result__num" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label2, label3 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2, label3 COLLATE "C") END, ARRAY[(label2)::text, label3, subjects::text, records::text, digest::text] || figures
  FROM (SELECT * FROM (SELECT label2, label3, count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, width_bucket(CASE WHEN (r1."demo__lab__result__num" > '-Infinity'
  AND r1."demo__lab__result__num" < 'Infinity') THEN r1."demo__lab__result__num" END::float8, $1::float8[]) AS label2, CASE WHEN NOT (r1."demo__lab__result__num" > '-Infinity'
  AND r1."demo__lab__result__num" < 'Infinity') THEN r1."demo__lab__result__num"::text ELSE r1."demo__lab__result__txt" END AS label3, (r1._id) COLLATE "C" AS record, r1."demo__lab__result__num" AS value
  FROM "lab" r1 WHERE r1."demo__lab__result__num" IS NOT NULL) found GROUP BY label2, label3) cells
  ORDER BY subjects DESC, label2, label3 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '{6.82,13.1,19.4,25.8,32.1,38.4,44.7,51,57.3,63.7,70,76.3,82.6,88.9,95.2,102,108,114,121,127,133,139,146,152,158,165,171,177,184}', $2 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a current age [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "subject" r1 WHERE (r1._id IS NOT NULL
  AND ((r1."demo__subject__age__num" IS NOT NULL OR r1."demo__subject__age__txt" IS NOT NULL)) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__age__txt") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE r1."demo__subject__age__txt" IS NOT NULL) found GROUP BY label2) cells ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '10000'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE value IS NOT NULL) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE value IS NOT NULL))::text, (count(*) FILTER (WHERE NOT value IS NOT NULL))::text, ((min(value) FILTER (WHERE value IS NOT NULL))::text)::text, ((max(value) FILTER (WHERE value IS NOT NULL))::text)::text, (sum(value) FILTER (WHERE value IS NOT NULL))::text, (sum(value) FILTER (WHERE value IS NOT NULL) / count(*) FILTER (WHERE value IS NOT NULL))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__subject__age__num" AS value FROM "subject" r1
  WHERE r1."demo__subject__age__num" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label2, label3 COLLATE "C"), ARRAY[(label2)::text, label3, subjects::text, records::text, digest::text] || figures
  FROM (SELECT label2, label3, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE value IS NOT NULL))::text, (count(*) FILTER (WHERE NOT value IS NOT NULL))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, CASE WHEN r1."demo__subject__age__txt" = $2::text THEN 17 ELSE width_bucket(r1."demo__subject__age__num"::numeric, $1::numeric[]) END AS label2, NULLIF(r1."demo__subject__age__txt", $2::text) AS label3, (r1._id) COLLATE "C" AS record, r1."demo__subject__age__num" AS value
  FROM "subject" r1 WHERE r1."demo__subject__age__num" IS NOT NULL) found GROUP BY label2, label3) cells) cells ORDER BY 1, 2;
  -- $1 = '{21,25,29,33,37,41,45,49,53,57,61,65,69,73,77,81,85}', $2 = '90 and above'

-- a multi-valued detailed age [deid]
WITH "#probe" AS MATERIALIZED (SELECT NOT EXISTS (SELECT FROM "lkp_demo__condition__flare_ages" GROUP BY _collection_id HAVING count(*) > 1) AS single)
  SELECT single, single AND (SELECT count(*) FROM "lkp_demo__condition__flare_ages" v WHERE (v."demo__condition__flare_ages" > '-Infinity'
  AND v."demo__condition__flare_ages" < 'Infinity')) = (SELECT count(*) FROM "condition") FROM "#probe";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r2._subject_id) COLLATE "C" AS subject, (r2._id) COLLATE "C" AS record FROM "condition" r2 WHERE (r2._id IS NOT NULL AND NOT EXISTS (SELECT
  FROM "lkp_demo__condition__flare_ages" v3 WHERE (v3._collection_id = r2._id AND v3."demo__condition__flare_ages" IS NOT NULL))) ORDER BY subject, record) found
  GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT DISTINCT (r2._subject_id) COLLATE "C" AS subject, (r2._id) COLLATE "C" AS record, v3."demo__condition__flare_ages" AS value FROM "condition" r2
  LEFT JOIN "lkp_demo__condition__flare_ages" v3 ON v3._collection_id = r2._id WHERE v3."demo__condition__flare_ages" IS NOT NULL) found) cells) cells
  ORDER BY 1, 2;
WITH "#probe" AS MATERIALIZED (SELECT NOT EXISTS (SELECT FROM "lkp_demo__condition__flare_ages" GROUP BY _collection_id HAVING count(*) > 1) AS single)
  SELECT single, single AND (SELECT count(*) FROM "lkp_demo__condition__flare_ages" v WHERE (v."demo__condition__flare_ages" > '-Infinity'
  AND v."demo__condition__flare_ages" < 'Infinity')) = (SELECT count(*) FROM "condition") FROM "#probe";
SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label2, label3 COLLATE "C"), ARRAY[(label2)::text, label3, subjects::text, records::text, digest::text] || figures
  FROM (SELECT label2, label3, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT DISTINCT (v1._collection_id) COLLATE "C" AS subject, width_bucket(CASE WHEN (v1."demo__condition__flare_ages" > '-Infinity'
  AND v1."demo__condition__flare_ages" < 'Infinity') THEN v1."demo__condition__flare_ages" END::float8, $1::float8[]) AS label2, CASE WHEN NOT (v1."demo__condition__flare_ages" > '-Infinity'
  AND v1."demo__condition__flare_ages" < 'Infinity') THEN v1."demo__condition__flare_ages"::text ELSE NULL::text END AS label3, (v1._collection_id) COLLATE "C" AS record, v1."demo__condition__flare_ages" AS value
  FROM "lkp_demo__condition__flare_ages" v1 WHERE v1."demo__condition__flare_ages" IS NOT NULL) found GROUP BY label2, label3) cells) cells ORDER BY 1, 2;
  -- $1 = (80 values)

-- a multi-valued detailed age [agg]
WITH "#probe" AS MATERIALIZED (SELECT NOT EXISTS (SELECT FROM "lkp_demo__condition__flare_ages" GROUP BY _collection_id HAVING count(*) > 1) AS single)
  SELECT single, single AND (SELECT count(*) FROM "lkp_demo__condition__flare_ages" v WHERE (v."demo__condition__flare_ages" > '-Infinity'
  AND v."demo__condition__flare_ages" < 'Infinity')) = (SELECT count(*) FROM "condition") FROM "#probe";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r2._subject_id) COLLATE "C" AS subject, (r2._id) COLLATE "C" AS record FROM "condition" r2 WHERE (r2._id IS NOT NULL AND NOT EXISTS (SELECT
  FROM "lkp_demo__condition__flare_ages" v3 WHERE (v3._collection_id = r2._id AND v3."demo__condition__flare_ages" IS NOT NULL))) ORDER BY subject, record) found
  GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT DISTINCT (r2._subject_id) COLLATE "C" AS subject, (r2._id) COLLATE "C" AS record, v3."demo__condition__flare_ages" AS value FROM "condition" r2
  LEFT JOIN "lkp_demo__condition__flare_ages" v3 ON v3._collection_id = r2._id WHERE v3."demo__condition__flare_ages" IS NOT NULL) found) cells) cells
  ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#probe" AS MATERIALIZED (SELECT NOT EXISTS (SELECT FROM "lkp_demo__condition__flare_ages" GROUP BY _collection_id HAVING count(*) > 1) AS single)
  SELECT single, single AND (SELECT count(*) FROM "lkp_demo__condition__flare_ages" v WHERE (v."demo__condition__flare_ages" > '-Infinity'
  AND v."demo__condition__flare_ages" < 'Infinity')) = (SELECT count(*) FROM "condition") FROM "#probe";
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "C") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text] || figures
  FROM (SELECT * FROM (SELECT label4, label5, count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT DISTINCT (r2._subject_id) COLLATE "C" AS subject, width_bucket(CASE WHEN (v3."demo__condition__flare_ages" > '-Infinity'
  AND v3."demo__condition__flare_ages" < 'Infinity') THEN v3."demo__condition__flare_ages" END::float8, $1::float8[]) AS label4, CASE WHEN NOT (v3."demo__condition__flare_ages" > '-Infinity'
  AND v3."demo__condition__flare_ages" < 'Infinity') THEN v3."demo__condition__flare_ages"::text ELSE NULL::text END AS label5, (r2._id) COLLATE "C" AS record, v3."demo__condition__flare_ages" AS value
  FROM "condition" r2 LEFT JOIN "lkp_demo__condition__flare_ages" v3 ON v3._collection_id = r2._id WHERE v3."demo__condition__flare_ages" IS NOT NULL) found
  GROUP BY label4, label5) cells ORDER BY subjects DESC, label4, label5 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = (81 values), $2 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a PHI date [phi]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "procedure" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__procedure__date" IS NOT NULL) IS NOT TRUE) ORDER BY subject, record) found GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__procedure__date" AS value FROM "procedure" r1
  WHERE r1."demo__procedure__date" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label2, label3 COLLATE "C"), ARRAY[(label2)::text, label3, subjects::text, records::text, digest::text] || figures
  FROM (SELECT label2, label3, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, width_bucket((CASE WHEN (r1."demo__procedure__date" > '-Infinity'
  AND r1."demo__procedure__date" < 'Infinity') THEN r1."demo__procedure__date" END - DATE '1970-01-01')::float8, $1::float8[]) AS label2, CASE WHEN NOT (r1."demo__procedure__date" > '-Infinity'
  AND r1."demo__procedure__date" < 'Infinity') THEN r1."demo__procedure__date"::text ELSE NULL::text END AS label3, (r1._id) COLLATE "C" AS record, r1."demo__procedure__date" AS value
  FROM "procedure" r1 WHERE r1."demo__procedure__date" IS NOT NULL) found GROUP BY label2, label3) cells) cells ORDER BY 1, 2;
  -- $1 = '{17532,17897,18262,18628,18993,19358,19723,20089}'

-- a PHI date [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "procedure" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__procedure__date" IS NOT NULL) IS NOT TRUE) ORDER BY subject, record) found GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, date_part('year', r1."demo__procedure__date") AS value
  FROM "procedure" r1 WHERE date_part('year', r1."demo__procedure__date") IS NOT NULL) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label2, label3 COLLATE "C"), ARRAY[(label2)::text, label3, subjects::text, records::text, digest::text] || figures
  FROM (SELECT label2, label3, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, width_bucket(CASE WHEN (date_part('year', r1."demo__procedure__date") > '-Infinity'
  AND date_part('year', r1."demo__procedure__date") < 'Infinity') THEN date_part('year', r1."demo__procedure__date") END::float8, $1::float8[]) AS label2, CASE WHEN NOT (date_part('year', r1."demo__procedure__date") > '-Infinity'
  AND date_part('year', r1."demo__procedure__date") < 'Infinity') THEN date_part('year', r1."demo__procedure__date")::text ELSE NULL::text END AS label3, (r1._id) COLLATE "C" AS record, r1."demo__procedure__date" AS value
  FROM "procedure" r1 WHERE r1."demo__procedure__date" IS NOT NULL) found GROUP BY label2, label3) cells) cells ORDER BY 1, 2;
  -- $1 = '{2018,2019,2020,2021,2022,2023,2024}'

-- a PHI date [agg]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "procedure" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__procedure__date" IS NOT NULL) IS NOT TRUE) ORDER BY subject, record) found GROUP BY subject) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, date_part('year', r1."demo__procedure__date") AS value
  FROM "procedure" r1 WHERE date_part('year', r1."demo__procedure__date") IS NOT NULL) found) cells) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label2, label3 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2, label3 COLLATE "C") END, ARRAY[(label2)::text, label3, subjects::text, records::text, digest::text] || figures
  FROM (SELECT * FROM (SELECT label2, label3, count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, width_bucket(CASE WHEN (date_part('year', r1."demo__procedure__date") > '-Infinity'
  AND date_part('year', r1."demo__procedure__date") < 'Infinity') THEN date_part('year', r1."demo__procedure__date") END::float8, $1::float8[]) AS label2, CASE WHEN NOT (date_part('year', r1."demo__procedure__date") > '-Infinity'
  AND date_part('year', r1."demo__procedure__date") < 'Infinity') THEN date_part('year', r1."demo__procedure__date")::text ELSE NULL::text END AS label3, (r1._id) COLLATE "C" AS record, r1."demo__procedure__date" AS value
  FROM "procedure" r1 WHERE r1."demo__procedure__date" IS NOT NULL) found GROUP BY label2, label3) cells
  ORDER BY subjects DESC, label2, label3 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '{2018,2019,2020,2021,2022,2023,2024}', $2 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a many-to-many date [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(DISTINCT subject) AS subjects, count(DISTINCT record) AS records, 0 AS digest
  FROM (SELECT DISTINCT (k2._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM ("m2m_subject_study" k2
  JOIN "study" r1 ON r1._id = k2._collection_id) WHERE (r1._id IS NOT NULL AND (r1."demo__study__opened" IS NOT NULL) IS NOT TRUE)) found) cells) cells
  ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE ((value > '-Infinity' AND value < 'Infinity')
  AND once)))::text, (count(*) FILTER (WHERE (NOT (value > '-Infinity' AND value < 'Infinity')
  AND once)))::text, ((date_part('epoch', min(value) FILTER (WHERE ((value > '-Infinity' AND value < 'Infinity')
  AND once))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE ((value > '-Infinity' AND value < 'Infinity')
  AND once))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT *, row_number() OVER (PARTITION BY record, value) = 1 AS once
  FROM (SELECT DISTINCT (k2._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__study__opened" AS value FROM ("m2m_subject_study" k2
  JOIN "study" r1 ON r1._id = k2._collection_id) WHERE r1."demo__study__opened" IS NOT NULL) shared) found) cells) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label3, label4 COLLATE "C"), ARRAY[(label3)::text, label4, subjects::text, records::text, digest::text] || figures
  FROM (SELECT label3, label4, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE ((value > '-Infinity' AND value < 'Infinity')
  AND once)))::text, (count(*) FILTER (WHERE (NOT (value > '-Infinity' AND value < 'Infinity')
  AND once)))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT *, row_number() OVER (PARTITION BY label3, label4, record, value) = 1 AS once
  FROM (SELECT DISTINCT (k2._subject_id) COLLATE "C" AS subject, width_bucket((CASE WHEN (r1."demo__study__opened" > '-Infinity'
  AND r1."demo__study__opened" < 'Infinity') THEN r1."demo__study__opened" END - DATE '1970-01-01')::float8, $1::float8[]) AS label3, CASE WHEN NOT (r1."demo__study__opened" > '-Infinity'
  AND r1."demo__study__opened" < 'Infinity') THEN r1."demo__study__opened"::text ELSE NULL::text END AS label4, (r1._id) COLLATE "C" AS record, r1."demo__study__opened" AS value
  FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id) WHERE r1."demo__study__opened" IS NOT NULL) shared) found
  GROUP BY label3, label4) cells) cells ORDER BY 1, 2;
  -- $1 = '{17897,18262,18628,18993,19358,19723,20089}'

-- a many-to-many date [agg]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(DISTINCT subject) AS subjects, count(DISTINCT record) AS records, 0 AS digest
  FROM (SELECT DISTINCT (k2._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM ("m2m_subject_study" k2
  JOIN "study" r1 ON r1._id = k2._collection_id) WHERE (r1._id IS NOT NULL AND (r1."demo__study__opened" IS NOT NULL) IS NOT TRUE)) found) cells) cells
  ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE ((value > '-Infinity' AND value < 'Infinity')
  AND once)))::text, (count(*) FILTER (WHERE (NOT (value > '-Infinity' AND value < 'Infinity')
  AND once)))::text, ((date_part('epoch', min(value) FILTER (WHERE ((value > '-Infinity' AND value < 'Infinity')
  AND once))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE ((value > '-Infinity' AND value < 'Infinity')
  AND once))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT *, row_number() OVER (PARTITION BY record, value) = 1 AS once
  FROM (SELECT DISTINCT (k2._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__study__opened" AS value FROM ("m2m_subject_study" k2
  JOIN "study" r1 ON r1._id = k2._collection_id) WHERE r1."demo__study__opened" IS NOT NULL) shared) found) cells) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- records narrowed by the cohort [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id
  FROM "lab" r2 WHERE (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8 AND r2."demo__lab__value" <= 'Infinity'))) AND r1._id IS NOT NULL
  AND (r1."demo__lab__test" = $3::text AND (r1."demo__lab__value" >= $4::float8 AND r1."demo__lab__value" <= 'Infinity')
  AND (r1."demo__lab__value" IS NOT NULL) IS NOT TRUE)) ORDER BY subject, record) found GROUP BY subject) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1
  WHERE ((r1._subject_id IN (SELECT r2._subject_id AS id FROM "lab" r2 WHERE (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8
  AND r2."demo__lab__value" <= 'Infinity'))) AND r1._id IS NOT NULL AND (r1."demo__lab__test" = $3::text AND (r1."demo__lab__value" >= $4::float8
  AND r1."demo__lab__value" <= 'Infinity'))) AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'
SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label3, label4 COLLATE "C"), ARRAY[(label3)::text, label4, subjects::text, records::text, digest::text] || figures
  FROM (SELECT label3, label4, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, width_bucket(CASE WHEN (r1."demo__lab__value" > '-Infinity'
  AND r1."demo__lab__value" < 'Infinity') THEN r1."demo__lab__value" END::float8, $5::float8[]) AS label3, CASE WHEN NOT (r1."demo__lab__value" > '-Infinity'
  AND r1."demo__lab__value" < 'Infinity') THEN r1."demo__lab__value"::text ELSE NULL::text END AS label4, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value
  FROM "lab" r1 WHERE ((r1._subject_id IN (SELECT r2._subject_id AS id FROM "lab" r2 WHERE (r2."demo__lab__test" = $1::text
  AND (r2."demo__lab__value" >= $2::float8 AND r2."demo__lab__value" <= 'Infinity'))) AND r1._id IS NOT NULL AND (r1."demo__lab__test" = $3::text
  AND (r1."demo__lab__value" >= $4::float8 AND r1."demo__lab__value" <= 'Infinity'))) AND r1."demo__lab__value" IS NOT NULL)) found
  GROUP BY label3, label4) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5', $5 = '{6.95,7.39,7.84,8.28,8.73,9.17,9.62,10.1,10.5,11}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- records narrowed by the cohort [agg]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text]
  FROM (SELECT count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest FROM (SELECT subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id
  FROM "lab" r2 WHERE (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8 AND r2."demo__lab__value" <= 'Infinity'))) AND r1._id IS NOT NULL
  AND (r1."demo__lab__test" = $3::text AND (r1."demo__lab__value" >= $4::float8 AND r1."demo__lab__value" <= 'Infinity')
  AND (r1."demo__lab__value" IS NOT NULL) IS NOT TRUE)) ORDER BY subject, record) found GROUP BY subject) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1
  WHERE ((r1._subject_id IN (SELECT r2._subject_id AS id FROM "lab" r2 WHERE (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8
  AND r2."demo__lab__value" <= 'Infinity'))) AND r1._id IS NOT NULL AND (r1."demo__lab__test" = $3::text AND (r1."demo__lab__value" >= $4::float8
  AND r1."demo__lab__value" <= 'Infinity'))) AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" >= $2::float8
  AND r1."demo__lab__value" <= 'Infinity')) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "lab" r2
  WHERE (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8 AND r2."demo__lab__value" <= 'Infinity'))) AND r1._id IS NOT NULL
  AND (r1."demo__lab__test" = $3::text AND (r1."demo__lab__value" >= $4::float8 AND r1."demo__lab__value" <= 'Infinity')))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label3, label4 COLLATE "C") > $6::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3, label4 COLLATE "C") END, ARRAY[(label3)::text, label4, subjects::text, records::text, digest::text] || figures
  FROM (SELECT * FROM (SELECT label3, label4, count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, width_bucket(CASE WHEN (r1."demo__lab__value" > '-Infinity'
  AND r1."demo__lab__value" < 'Infinity') THEN r1."demo__lab__value" END::float8, $5::float8[]) AS label3, CASE WHEN NOT (r1."demo__lab__value" > '-Infinity'
  AND r1."demo__lab__value" < 'Infinity') THEN r1."demo__lab__value"::text ELSE NULL::text END AS label4, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value
  FROM "lab" r1 WHERE ((r1._subject_id IN (SELECT r2._subject_id AS id FROM "lab" r2 WHERE (r2."demo__lab__test" = $1::text
  AND (r2."demo__lab__value" >= $2::float8 AND r2."demo__lab__value" <= 'Infinity'))) AND r1._id IS NOT NULL AND (r1."demo__lab__test" = $3::text
  AND (r1."demo__lab__value" >= $4::float8 AND r1."demo__lab__value" <= 'Infinity'))) AND r1."demo__lab__value" IS NOT NULL)) found
  GROUP BY label3, label4) cells ORDER BY subjects DESC, label3, label4 COLLATE "C" LIMIT $6::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5', $5 = '{7,7.5,8,8.5,9,9.5,10,10.5,11,11.5}', $6 = '100000'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" >= $2::float8
  AND r1."demo__lab__value" <= 'Infinity')) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "lab" r2
  WHERE (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8 AND r2."demo__lab__value" <= 'Infinity'))) AND r1._id IS NOT NULL
  AND (r1."demo__lab__test" = $3::text AND (r1."demo__lab__value" >= $4::float8 AND r1."demo__lab__value" <= 'Infinity')))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- no statistics [deid]: none

-- a concept closed to agg [agg]: none

-- a PHI category [deid]: none

