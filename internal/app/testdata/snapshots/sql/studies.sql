-- new users with a washout [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "medication" r3
  WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY 1, 2 HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id
  FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d) AS nth FROM "#0" WHERE d IS NOT NULL) days
  WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT s
  FROM "#1"), "#3" AS MATERIALIZED (SELECT g7.s, g7.id AS id, (CASE WHEN (r8."demo__medication__start_date" > '-Infinity'
  AND r8."demo__medication__start_date" < 'Infinity') THEN r8."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r8."demo__medication__start_date" > '-Infinity'
  AND r8."demo__medication__start_date" < 'Infinity') THEN r8."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM ("#1" g7
  LEFT JOIN "medication" r8 ON r8._id = g7.id) WHERE TRUE), "#4" AS MATERIALIZED (SELECT r5._subject_id AS s, r5._id AS id, NULL AS d FROM "encounter" r5
  JOIN "#3" a6 ON a6.s = r5._subject_id WHERE ((r5."demo__encounter__type" = ANY ($3::text[]) AND r5."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r5."demo__encounter__start_date" > '-Infinity'
  AND r5."demo__encounter__start_date" < 'Infinity') THEN r5."demo__encounter__start_date" END - DATE '1970-01-01') >= a6.opens + $4::bigint
  AND (CASE WHEN (r5."demo__encounter__start_date" > '-Infinity'
  AND r5."demo__encounter__start_date" < 'Infinity') THEN r5."demo__encounter__start_date" END - DATE '1970-01-01') <= a6.closes + $5::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#5" AS MATERIALIZED (SELECT s FROM "#2" EXCEPT SELECT s FROM "#4" GROUP BY s HAVING count(*) >= $6::bigint), "#6" AS (SELECT m2.id
  FROM (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) m2 LEFT JOIN "#2" s4 ON s4.s = m2.id LEFT JOIN "#5" s9 ON s9.s = m2.id WHERE (s4.s IS NOT NULL
  AND s9.s IS NOT NULL)) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#6" m10) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '{Emergency,Inpatient}', $4 = '-365', $5 = '-1', $6 = '1'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- new users with a washout [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "medication" r3
  WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY 1, 2 HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id
  FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d) AS nth FROM "#0" WHERE d IS NOT NULL) days
  WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT s
  FROM "#1"), "#3" AS MATERIALIZED (SELECT g7.s, g7.id AS id, (CASE WHEN (r8."demo__medication__start_date" > '-Infinity'
  AND r8."demo__medication__start_date" < 'Infinity') THEN r8."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r8."demo__medication__start_date" > '-Infinity'
  AND r8."demo__medication__start_date" < 'Infinity') THEN r8."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM ("#1" g7
  LEFT JOIN "medication" r8 ON r8._id = g7.id) WHERE TRUE), "#4" AS MATERIALIZED (SELECT r5._subject_id AS s, r5._id AS id, NULL AS d FROM "encounter" r5
  JOIN "#3" a6 ON a6.s = r5._subject_id WHERE ((r5."demo__encounter__type" = ANY ($3::text[]) AND r5."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r5."demo__encounter__start_date" > '-Infinity'
  AND r5."demo__encounter__start_date" < 'Infinity') THEN r5."demo__encounter__start_date" END - DATE '1970-01-01') >= a6.opens + $4::bigint
  AND (CASE WHEN (r5."demo__encounter__start_date" > '-Infinity'
  AND r5."demo__encounter__start_date" < 'Infinity') THEN r5."demo__encounter__start_date" END - DATE '1970-01-01') <= a6.closes + $5::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#5" AS MATERIALIZED (SELECT s FROM "#2" EXCEPT SELECT s FROM "#4" GROUP BY s HAVING count(*) >= $6::bigint), "#6" AS (SELECT m2.id
  FROM (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) m2 LEFT JOIN "#2" s4 ON s4.s = m2.id LEFT JOIN "#5" s9 ON s9.s = m2.id WHERE (s4.s IS NOT NULL
  AND s9.s IS NOT NULL)) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#6" m10) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '{Emergency,Inpatient}', $4 = '-365', $5 = '-1', $6 = '1'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- new users with a washout [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Albuterol,Amlodipine,Amoxicillin,Fluticasone,"Insulin glargine",Lisinopril,Meclizine,Metformin,Sumatriptan,Tiotropium}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__encounter__type" = wanted.value));
  -- $1 = '{Emergency,Inpatient,Outpatient,Telehealth}'
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "medication" r3
  WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY 1, 2 HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id
  FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d) AS nth FROM "#0" WHERE d IS NOT NULL) days
  WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT s
  FROM "#1"), "#3" AS MATERIALIZED (SELECT g7.s, g7.id AS id, (CASE WHEN (r8."demo__medication__start_date" > '-Infinity'
  AND r8."demo__medication__start_date" < 'Infinity') THEN r8."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r8."demo__medication__start_date" > '-Infinity'
  AND r8."demo__medication__start_date" < 'Infinity') THEN r8."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM ("#1" g7
  LEFT JOIN "medication" r8 ON r8._id = g7.id) WHERE TRUE), "#4" AS MATERIALIZED (SELECT r5._subject_id AS s, r5._id AS id, NULL AS d FROM "encounter" r5
  JOIN "#3" a6 ON a6.s = r5._subject_id WHERE ((r5."demo__encounter__type" = ANY ($3::text[]) AND r5."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r5."demo__encounter__start_date" > '-Infinity'
  AND r5."demo__encounter__start_date" < 'Infinity') THEN r5."demo__encounter__start_date" END - DATE '1970-01-01') >= a6.opens + $4::bigint
  AND (CASE WHEN (r5."demo__encounter__start_date" > '-Infinity'
  AND r5."demo__encounter__start_date" < 'Infinity') THEN r5."demo__encounter__start_date" END - DATE '1970-01-01') <= a6.closes + $5::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#5" AS MATERIALIZED (SELECT s FROM "#2" EXCEPT SELECT s FROM "#4" GROUP BY s HAVING count(*) >= $6::bigint), "#6" AS (SELECT m2.id
  FROM (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") m2 LEFT JOIN "#2" s4 ON s4.s = m2.id LEFT JOIN "#5" s9 ON s9.s = m2.id
  WHERE (s4.s IS NOT NULL AND s9.s IS NOT NULL)) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#6" m10) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '{Emergency,Inpatient}', $4 = '-365', $5 = '-1', $6 = '1'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- a first ever in one year [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS MATERIALIZED (SELECT r4._subject_id AS s, r4._id AS id, floor(min((CASE WHEN (r4."demo__condition__start_date" > '-Infinity'
  AND r4."demo__condition__start_date" < 'Infinity') THEN r4."demo__condition__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "condition" r4
  WHERE (r4."demo__condition__description" = $1::text AND r4."demo__condition__start_date" IS NOT NULL) GROUP BY 1, 2
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d) AS nth FROM "#0" WHERE d IS NOT NULL) days
  WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT s FROM "#1"), "#3" AS (SELECT m3.id FROM (SELECT r2._id AS id FROM "subject" r2 WHERE TRUE) m3
  LEFT JOIN "#2" s5 ON s5.s = m3.id
  WHERE s5.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT g10.s, bool_or((r11."demo__condition__start_date" >= (DATE '1970-01-01' + $3::integer)
  AND r11."demo__condition__start_date" <= (DATE '1970-01-01' + $4::integer))) AS v FROM ("#1" g10 LEFT JOIN "condition" r11 ON r11._id = g10.id)
  WHERE ((r11."demo__condition__start_date" > '-Infinity' AND r11."demo__condition__start_date" < 'Infinity') OR NULL IS NOT NULL)
  GROUP BY 1), "#5" AS (SELECT m8.id FROM "#3" m8 LEFT JOIN "#4" s12 ON s12.s = m8.id WHERE s12.v) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#3" m6 UNION ALL SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#5" m13) cells ORDER BY 1, 2;
  -- $1 = 'Hypertension', $2 = '1', $3 = '18262', $4 = '18627'

-- the first day that qualifies [deid]
WITH "#0" AS MATERIALIZED (SELECT r2._subject_id AS s, r2._id AS id, floor(min((CASE WHEN (r2."demo__encounter__start_date" > '-Infinity'
  AND r2."demo__encounter__start_date" < 'Infinity') THEN r2."demo__encounter__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "encounter" r2
  WHERE r2."demo__encounter__start_date" IS NOT NULL GROUP BY 1, 2 HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, d AS q, id FROM "#0"
  WHERE d IS NOT NULL), "#2" AS MATERIALIZED (SELECT DISTINCT s, q
  FROM "#1"), "#3" AS MATERIALIZED (SELECT g7.s, g7.q, g7.id AS id, (CASE WHEN (r8."demo__encounter__start_date" > '-Infinity'
  AND r8."demo__encounter__start_date" < 'Infinity') THEN r8."demo__encounter__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r8."demo__encounter__start_date" > '-Infinity'
  AND r8."demo__encounter__start_date" < 'Infinity') THEN r8."demo__encounter__start_date" END - DATE '1970-01-01') AS closes FROM ("#1" g7
  LEFT JOIN "encounter" r8 ON r8._id = g7.id) WHERE TRUE), "#4" AS MATERIALIZED (SELECT r5._subject_id AS s, r5._id AS id, a6.q, NULL AS d FROM "lab" r5
  JOIN "#3" a6 ON a6.s = r5._subject_id WHERE (r5."demo__lab__date" IS NOT NULL AND ((CASE WHEN (r5."demo__lab__date" > '-Infinity'
  AND r5."demo__lab__date" < 'Infinity') THEN r5."demo__lab__date" END - DATE '1970-01-01') >= a6.opens + $1::bigint
  AND (CASE WHEN (r5."demo__lab__date" > '-Infinity'
  AND r5."demo__lab__date" < 'Infinity') THEN r5."demo__lab__date" END - DATE '1970-01-01') <= a6.closes + $2::bigint)) GROUP BY 1, 2, 3
  HAVING TRUE), "#5" AS MATERIALIZED (SELECT s, q FROM "#4" GROUP BY s, q HAVING count(*) >= $3::bigint), "#6" AS (SELECT id, min(q) AS q
  FROM (SELECT m3.id, m3.q FROM (SELECT m.id, days.q FROM (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) m LEFT JOIN "#2" days ON days.s = m.id) m3
  LEFT JOIN "#2" s4 ON (s4.s = m3.id AND s4.q = m3.q) LEFT JOIN "#5" s9 ON (s9.s = m3.id AND s9.q = m3.q) WHERE (s4.s IS NOT NULL
  AND s9.s IS NOT NULL)) qualifying GROUP BY id), "#7" AS MATERIALIZED (SELECT g12.s, g12.q, min(r13."demo__encounter__start_date") AS v FROM ("#1" g12
  LEFT JOIN "encounter" r13 ON r13._id = g12.id) WHERE (g12.s IN (SELECT m14.id FROM "#6" m14) AND ((r13."demo__encounter__start_date" > '-Infinity'
  AND r13."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL)) GROUP BY 1, 2) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#6" m10) cells UNION ALL SELECT 1, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, subjects DESC, label16) > $4::bigint THEN -1 ELSE row_number() OVER (ORDER BY label16) END, ARRAY[(label16)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label16, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m11.id) COLLATE "C" AS subject, date_part('year', s15.v) AS label16 FROM "#6" m11 LEFT JOIN "#7" s15 ON (s15.s = m11.id
  AND s15.q = m11.q) WHERE TRUE) found GROUP BY label16) cells ORDER BY records DESC, subjects DESC, label16 LIMIT $4::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '0', $2 = '30', $3 = '1', $4 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a score repeated in one record [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE r1."demo__encounter__type" = $1::text
  GROUP BY 1), "#1" AS MATERIALIZED (SELECT r6._subject_id AS s, r6._id AS id, NULL AS d FROM "encounter" r6 WHERE r6."demo__encounter__type" = $2::text
  GROUP BY 1, 2 HAVING TRUE), "#2" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__pain_scores" WHERE _collection_id IN (SELECT id
  FROM unnest(ARRAY(SELECT id FROM "#1")) id)) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells UNION ALL SELECT 1, *
  FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE value IS NOT NULL))::text, (count(*) FILTER (WHERE NOT value IS NOT NULL))::text, ((min(value) FILTER (WHERE value IS NOT NULL))::text)::text, ((max(value) FILTER (WHERE value IS NOT NULL))::text)::text, (sum(value) FILTER (WHERE value IS NOT NULL))::text, (sum(value) FILTER (WHERE value IS NOT NULL) / count(*) FILTER (WHERE value IS NOT NULL))::text, (stddev_samp(value) FILTER (WHERE value IS NOT NULL))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE value IS NOT NULL))::text] AS figures
  FROM (SELECT DISTINCT (m3.id) COLLATE "C" AS subject, v7._id AS record, v7."demo__encounter__pain_scores" AS value FROM "#0" m3 LEFT JOIN ("#1" g4
  LEFT JOIN "encounter" r5 ON r5._id = g4.id) ON g4.s = m3.id LEFT JOIN "#2" v7 ON v7._collection_id = g4.id
  WHERE v7."demo__encounter__pain_scores" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Emergency', $2 = 'Emergency'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a score repeated in one record [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE r1."demo__encounter__type" = $1::text
  GROUP BY 1), "#1" AS MATERIALIZED (SELECT r6._subject_id AS s, r6._id AS id, NULL AS d FROM "encounter" r6 WHERE r6."demo__encounter__type" = $2::text
  GROUP BY 1, 2 HAVING TRUE), "#2" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__pain_scores" WHERE _collection_id IN (SELECT id
  FROM unnest(ARRAY(SELECT id FROM "#1")) id)) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells UNION ALL SELECT 1, *
  FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE value IS NOT NULL) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE value IS NOT NULL))::text, (count(*) FILTER (WHERE NOT value IS NOT NULL))::text, ((min(value) FILTER (WHERE value IS NOT NULL))::text)::text, ((max(value) FILTER (WHERE value IS NOT NULL))::text)::text, (sum(value) FILTER (WHERE value IS NOT NULL))::text, (sum(value) FILTER (WHERE value IS NOT NULL) / count(*) FILTER (WHERE value IS NOT NULL))::text, (stddev_samp(value) FILTER (WHERE value IS NOT NULL))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE value IS NOT NULL))::text] AS figures
  FROM (SELECT DISTINCT (m3.id) COLLATE "C" AS subject, v7._id AS record, v7."demo__encounter__pain_scores" AS value FROM "#0" m3 LEFT JOIN ("#1" g4
  LEFT JOIN "encounter" r5 ON r5._id = g4.id) ON g4.s = m3.id LEFT JOIN "#2" v7 ON v7._collection_id = g4.id
  WHERE v7."demo__encounter__pain_scores" IS NOT NULL) found) cells) cells UNION ALL SELECT 2, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m8) cells ORDER BY 1, 2;
  -- $1 = 'Emergency', $2 = 'Emergency'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- rows of picked records [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "medication" r3
  WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY 1, 2 HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id
  FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d) AS nth FROM "#0" WHERE d IS NOT NULL) days
  WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT s FROM "#1"), "#3" AS (SELECT m2.id FROM (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) m2
  LEFT JOIN "#2" s4 ON s4.s = m2.id WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT g8.s, min(r9."demo__medication__start_date") AS v FROM ("#1" g8
  LEFT JOIN "medication" r9 ON r9._id = g8.id) WHERE (g8.s IN (SELECT m10.id FROM "#3" m10) AND ((r9."demo__medication__start_date" > '-Infinity'
  AND r9."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT g16.s, g16.id AS id, (CASE WHEN (r17."demo__medication__start_date" > '-Infinity'
  AND r17."demo__medication__start_date" < 'Infinity') THEN r17."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r17."demo__medication__start_date" > '-Infinity'
  AND r17."demo__medication__start_date" < 'Infinity') THEN r17."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM ("#1" g16
  LEFT JOIN "medication" r17 ON r17._id = g16.id)
  WHERE TRUE), "#6" AS MATERIALIZED (SELECT r14._subject_id AS s, r14._id AS id, floor(min((CASE WHEN (r14."demo__encounter__start_date" > '-Infinity'
  AND r14."demo__encounter__start_date" < 'Infinity') THEN r14."demo__encounter__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "encounter" r14
  JOIN "#5" a15 ON a15.s = r14._subject_id WHERE ((r14."demo__encounter__start_date" IS NOT NULL AND r14."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r14."demo__encounter__start_date" > '-Infinity'
  AND r14."demo__encounter__start_date" < 'Infinity') THEN r14."demo__encounter__start_date" END - DATE '1970-01-01') - a15.opens IS NOT NULL
  AND (CASE WHEN (r14."demo__encounter__start_date" > '-Infinity'
  AND r14."demo__encounter__start_date" < 'Infinity') THEN r14."demo__encounter__start_date" END - DATE '1970-01-01') <= a15.closes + $5::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#7" AS MATERIALIZED (SELECT s, id FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d DESC) AS nth FROM "#6" WHERE d IS NOT NULL) days
  WHERE nth = $6::bigint), "#8" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__reasons" WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id
  FROM "#7")) id)), "#9" AS MATERIALIZED (SELECT g12.s, array_remove(array_agg(DISTINCT ((v19."demo__encounter__reasons")::text) COLLATE "C"), NULL) AS v
  FROM ("#7" g12 LEFT JOIN "encounter" r13 ON r13._id = g12.id) LEFT JOIN "#8" v19 ON v19._collection_id = g12.id WHERE (g12.s IN (SELECT m18.id FROM "#3" m18)
  AND v19."demo__encounter__reasons" IS NOT NULL) GROUP BY 1), "#10" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__pain_scores"
  WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id
  FROM "#7")) id)), "#11" AS MATERIALIZED (SELECT g21.s, (sum((v24."demo__encounter__pain_scores")::float8))::numeric::float8 AS v FROM ("#7" g21
  LEFT JOIN "encounter" r22 ON r22._id = g21.id) LEFT JOIN "#10" v24 ON v24._collection_id = g21.id WHERE (g21.s IN (SELECT m23.id FROM "#3" m23)
  AND (v24."demo__encounter__pain_scores" IS NOT NULL OR NULL IS NOT NULL))
  GROUP BY 1), "#12" AS MATERIALIZED (SELECT g26.s, min(r27."demo__encounter__start_date") AS v FROM ("#7" g26 LEFT JOIN "encounter" r27 ON r27._id = g26.id)
  WHERE (g26.s IN (SELECT m28.id FROM "#3" m28) AND ((r27."demo__encounter__start_date" > '-Infinity' AND r27."demo__encounter__start_date" < 'Infinity')
  OR NULL IS NOT NULL)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#3" m5)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m6.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[(r7."demo__subject__id")::text] || ARRAY[(date_part('epoch', s11.v) / 86400)::text] || s20.v || ARRAY[NULL::text] || ARRAY[(s25.v)::text] || ARRAY[((s30.v - s29.v)::bigint)::text]
  FROM (SELECT * FROM "#3" m6 ORDER BY (m6.id) COLLATE "C" LIMIT $4::bigint OFFSET $3::bigint) m6 LEFT JOIN "subject" r7 ON r7._id = m6.id
  LEFT JOIN "#4" s11 ON s11.s = m6.id LEFT JOIN "#9" s20 ON s20.s = m6.id LEFT JOIN "#11" s25 ON s25.s = m6.id LEFT JOIN "#12" s29 ON s29.s = m6.id
  LEFT JOIN "#4" s30 ON s30.s = m6.id WHERE LEAST((SELECT count(*) FROM "#3" m5) - $3::bigint, $4::bigint) <= $7::bigint) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '0', $4 = '5', $5 = '-1', $6 = '1', $7 = '6710886'

-- rows of picked records [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "medication" r3
  WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY 1, 2 HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id
  FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d) AS nth FROM "#0" WHERE d IS NOT NULL) days
  WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT s FROM "#1"), "#3" AS (SELECT m2.id FROM (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) m2
  LEFT JOIN "#2" s4 ON s4.s = m2.id WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT g8.s, min(r9."demo__medication__start_date") AS v FROM ("#1" g8
  LEFT JOIN "medication" r9 ON r9._id = g8.id) WHERE (g8.s IN (SELECT m10.id FROM "#3" m10) AND ((r9."demo__medication__start_date" > '-Infinity'
  AND r9."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT g16.s, g16.id AS id, (CASE WHEN (r17."demo__medication__start_date" > '-Infinity'
  AND r17."demo__medication__start_date" < 'Infinity') THEN r17."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r17."demo__medication__start_date" > '-Infinity'
  AND r17."demo__medication__start_date" < 'Infinity') THEN r17."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM ("#1" g16
  LEFT JOIN "medication" r17 ON r17._id = g16.id)
  WHERE TRUE), "#6" AS MATERIALIZED (SELECT r14._subject_id AS s, r14._id AS id, floor(min((CASE WHEN (r14."demo__encounter__start_date" > '-Infinity'
  AND r14."demo__encounter__start_date" < 'Infinity') THEN r14."demo__encounter__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "encounter" r14
  JOIN "#5" a15 ON a15.s = r14._subject_id WHERE ((r14."demo__encounter__start_date" IS NOT NULL AND r14."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r14."demo__encounter__start_date" > '-Infinity'
  AND r14."demo__encounter__start_date" < 'Infinity') THEN r14."demo__encounter__start_date" END - DATE '1970-01-01') - a15.opens IS NOT NULL
  AND (CASE WHEN (r14."demo__encounter__start_date" > '-Infinity'
  AND r14."demo__encounter__start_date" < 'Infinity') THEN r14."demo__encounter__start_date" END - DATE '1970-01-01') <= a15.closes + $5::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#7" AS MATERIALIZED (SELECT s, id FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d DESC) AS nth FROM "#6" WHERE d IS NOT NULL) days
  WHERE nth = $6::bigint), "#8" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__reasons" WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id
  FROM "#7")) id)), "#9" AS MATERIALIZED (SELECT g12.s, array_remove(array_agg(DISTINCT ((v19."demo__encounter__reasons")::text) COLLATE "C"), NULL) AS v
  FROM ("#7" g12 LEFT JOIN "encounter" r13 ON r13._id = g12.id) LEFT JOIN "#8" v19 ON v19._collection_id = g12.id WHERE (g12.s IN (SELECT m18.id FROM "#3" m18)
  AND v19."demo__encounter__reasons" IS NOT NULL) GROUP BY 1), "#10" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__pain_scores"
  WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id
  FROM "#7")) id)), "#11" AS MATERIALIZED (SELECT g21.s, (sum((v24."demo__encounter__pain_scores")::float8))::numeric::float8 AS v FROM ("#7" g21
  LEFT JOIN "encounter" r22 ON r22._id = g21.id) LEFT JOIN "#10" v24 ON v24._collection_id = g21.id WHERE (g21.s IN (SELECT m23.id FROM "#3" m23)
  AND (v24."demo__encounter__pain_scores" IS NOT NULL OR NULL IS NOT NULL))
  GROUP BY 1), "#12" AS MATERIALIZED (SELECT g26.s, min(r27."demo__encounter__start_date") AS v FROM ("#7" g26 LEFT JOIN "encounter" r27 ON r27._id = g26.id)
  WHERE (g26.s IN (SELECT m28.id FROM "#3" m28) AND ((r27."demo__encounter__start_date" > '-Infinity' AND r27."demo__encounter__start_date" < 'Infinity')
  OR NULL IS NOT NULL)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#3" m5)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m6.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[(r7."demo__subject__id")::text] || ARRAY[(date_part('year', s11.v))::text] || s20.v || ARRAY[NULL::text] || ARRAY[(s25.v)::text] || ARRAY[((SELECT CASE WHEN size > 32872 THEN 32872 WHEN size < -32872 THEN -32872 ELSE size END
  FROM (SELECT (s30.v - s29.v)::bigint AS size OFFSET 0) span))::text] FROM (SELECT * FROM "#3" m6
  ORDER BY (m6.id) COLLATE "C" LIMIT $4::bigint OFFSET $3::bigint) m6 LEFT JOIN "subject" r7 ON r7._id = m6.id LEFT JOIN "#4" s11 ON s11.s = m6.id
  LEFT JOIN "#9" s20 ON s20.s = m6.id LEFT JOIN "#11" s25 ON s25.s = m6.id LEFT JOIN "#12" s29 ON s29.s = m6.id LEFT JOIN "#4" s30 ON s30.s = m6.id
  WHERE LEAST((SELECT count(*) FROM "#3" m5) - $3::bigint, $4::bigint) <= $7::bigint) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '0', $4 = '5', $5 = '-1', $6 = '1', $7 = '6710886'

-- rows of picked records [agg]: none

-- Table 1 of two groups that share a scan [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "medication" r3
  WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY 1, 2 HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id
  FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d) AS nth FROM "#0" WHERE d IS NOT NULL) days
  WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT s FROM "#1"), "#3" AS (SELECT m2.id FROM (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) m2
  LEFT JOIN "#2" s4 ON s4.s = m2.id
  WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT found.place AS "#place", r12._subject_id AS "#subject", r12._id AS "#id", r12."demo__encounter__start_date"
  FROM "encounter" r12 JOIN (SELECT 0, id FROM unnest(ARRAY(SELECT v10._collection_id FROM "lkp_demo__encounter__pain_scores" v10
  WHERE v10."demo__encounter__pain_scores" <= $4::bigint)) id UNION ALL SELECT 1, id FROM unnest(ARRAY(SELECT v11._collection_id
  FROM "lkp_demo__encounter__pain_scores" v11 WHERE v11."demo__encounter__pain_scores" >= $5::bigint)) id) found (place, id) ON found.id = r12._id
  WHERE r12."demo__encounter__start_date" IS NOT NULL), "#5" AS MATERIALIZED (SELECT g15.s, g15.id AS id, (CASE WHEN (r16."demo__medication__start_date" > '-Infinity'
  AND r16."demo__medication__start_date" < 'Infinity') THEN r16."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r16."demo__medication__start_date" > '-Infinity'
  AND r16."demo__medication__start_date" < 'Infinity') THEN r16."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM ("#1" g15
  LEFT JOIN "medication" r16 ON r16._id = g15.id) WHERE TRUE), "#6" AS MATERIALIZED (SELECT r13."#subject" AS s, r13."#id" AS id, NULL AS d FROM "#4" r13
  JOIN "#5" a14 ON a14.s = r13."#subject" WHERE ((r13."#place" = 1 AND r13."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r13."demo__encounter__start_date" > '-Infinity'
  AND r13."demo__encounter__start_date" < 'Infinity') THEN r13."demo__encounter__start_date" END - DATE '1970-01-01') - a14.opens IS NOT NULL
  AND (CASE WHEN (r13."demo__encounter__start_date" > '-Infinity'
  AND r13."demo__encounter__start_date" < 'Infinity') THEN r13."demo__encounter__start_date" END - DATE '1970-01-01') <= a14.closes + $6::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#7" AS MATERIALIZED (SELECT g8.s, count(*) AS v FROM ("#6" g8 LEFT JOIN "encounter" r9 ON r9._id = g8.id) WHERE g8.s IN (SELECT m17.id
  FROM "#3" m17) GROUP BY 1), "#8" AS MATERIALIZED (SELECT r19._id AS s, min(r19."demo__subject__birth_date") AS v FROM "subject" r19
  WHERE (r19._id IN (SELECT m20.id FROM "#3" m20) AND ((r19."demo__subject__birth_date" > '-Infinity' AND r19."demo__subject__birth_date" < 'Infinity')
  OR NULL IS NOT NULL)) GROUP BY 1), "#9" AS MATERIALIZED (SELECT g22.s, min(r23."demo__medication__start_date") AS v FROM ("#1" g22
  LEFT JOIN "medication" r23 ON r23._id = g22.id) WHERE (g22.s IN (SELECT m24.id FROM "#3" m24) AND ((r23."demo__medication__start_date" > '-Infinity'
  AND r23."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#10" AS MATERIALIZED (SELECT r26."#subject" AS s, r26."#id" AS id, NULL AS d FROM "#4" r26 JOIN "#5" a27 ON a27.s = r26."#subject"
  WHERE ((r26."#place" = 0 AND r26."demo__encounter__start_date" IS NOT NULL) AND ((CASE WHEN (r26."demo__encounter__start_date" > '-Infinity'
  AND r26."demo__encounter__start_date" < 'Infinity') THEN r26."demo__encounter__start_date" END - DATE '1970-01-01') - a27.opens IS NOT NULL
  AND (CASE WHEN (r26."demo__encounter__start_date" > '-Infinity'
  AND r26."demo__encounter__start_date" < 'Infinity') THEN r26."demo__encounter__start_date" END - DATE '1970-01-01') <= a27.closes + $7::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#11" AS MATERIALIZED (SELECT s FROM "#10" GROUP BY s HAVING count(*) >= $8::bigint) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[(SELECT count(*)
  FROM "#3" m5)]::text[] UNION ALL
  SELECT row_number() OVER (), ARRAY[(COALESCE(s18.v, 0)::float8)::text, ((SELECT CASE WHEN size > 90 THEN 90 WHEN size < -90 THEN -90 ELSE size END
  FROM (SELECT date_part('year', age(s25.v::timestamp, s21.v::timestamp))::bigint AS size OFFSET 0) span)::float8)::text]::text[] || ARRAY[(((s28.s IS NOT NULL) IS TRUE))::text] || ARRAY[(r7."demo__subject__gender")::text]
  FROM "#3" m6 LEFT JOIN "subject" r7 ON r7._id = m6.id LEFT JOIN "#7" s18 ON s18.s = m6.id LEFT JOIN "#8" s21 ON s21.s = m6.id
  LEFT JOIN "#9" s25 ON s25.s = m6.id LEFT JOIN "#11" s28 ON s28.s = m6.id WHERE LEAST((SELECT count(*)
  FROM "#3" m5) - $3::bigint, NULL::bigint) <= $9::bigint) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '0', $4 = '3', $5 = '8', $6 = '-1', $7 = '-1', $8 = '1', $9 = '5592405'

-- Table 1 of two groups that share a scan [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Albuterol,Amlodipine,Amoxicillin,Fluticasone,"Insulin glargine",Lisinopril,Meclizine,Metformin,Sumatriptan,Tiotropium}'
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "medication" r3
  WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY 1, 2 HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id
  FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d) AS nth FROM "#0" WHERE d IS NOT NULL) days
  WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT s FROM "#1"), "#3" AS (SELECT m2.id FROM (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__site_a") m2 LEFT JOIN "#2" s4 ON s4.s = m2.id
  WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT found.place AS "#place", r12._subject_id AS "#subject", r12._id AS "#id", r12."demo__encounter__start_date"
  FROM "encounter" r12 JOIN (SELECT 0, id FROM unnest(ARRAY(SELECT v10._collection_id FROM "lkp_demo__encounter__pain_scores" v10
  WHERE v10."demo__encounter__pain_scores" <= $4::bigint)) id UNION ALL SELECT 1, id FROM unnest(ARRAY(SELECT v11._collection_id
  FROM "lkp_demo__encounter__pain_scores" v11 WHERE v11."demo__encounter__pain_scores" >= $5::bigint)) id) found (place, id) ON found.id = r12._id
  WHERE r12."demo__encounter__start_date" IS NOT NULL), "#5" AS MATERIALIZED (SELECT g15.s, g15.id AS id, (CASE WHEN (r16."demo__medication__start_date" > '-Infinity'
  AND r16."demo__medication__start_date" < 'Infinity') THEN r16."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r16."demo__medication__start_date" > '-Infinity'
  AND r16."demo__medication__start_date" < 'Infinity') THEN r16."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM ("#1" g15
  LEFT JOIN "medication" r16 ON r16._id = g15.id) WHERE TRUE), "#6" AS MATERIALIZED (SELECT r13."#subject" AS s, r13."#id" AS id, NULL AS d FROM "#4" r13
  JOIN "#5" a14 ON a14.s = r13."#subject" WHERE ((r13."#place" = 1 AND r13."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r13."demo__encounter__start_date" > '-Infinity'
  AND r13."demo__encounter__start_date" < 'Infinity') THEN r13."demo__encounter__start_date" END - DATE '1970-01-01') - a14.opens IS NOT NULL
  AND (CASE WHEN (r13."demo__encounter__start_date" > '-Infinity'
  AND r13."demo__encounter__start_date" < 'Infinity') THEN r13."demo__encounter__start_date" END - DATE '1970-01-01') <= a14.closes + $6::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#7" AS MATERIALIZED (SELECT g8.s, count(*) AS v FROM ("#6" g8 LEFT JOIN "encounter" r9 ON r9._id = g8.id) WHERE g8.s IN (SELECT m17.id
  FROM "#3" m17) GROUP BY 1), "#8" AS MATERIALIZED (SELECT r19._id AS s, min(r19."demo__subject__birth_date") AS v FROM "subject" r19
  WHERE (r19._id IN (SELECT m20.id FROM "#3" m20) AND ((r19."demo__subject__birth_date" > '-Infinity' AND r19."demo__subject__birth_date" < 'Infinity')
  OR NULL IS NOT NULL)) GROUP BY 1), "#9" AS MATERIALIZED (SELECT g22.s, min(r23."demo__medication__start_date") AS v FROM ("#1" g22
  LEFT JOIN "medication" r23 ON r23._id = g22.id) WHERE (g22.s IN (SELECT m24.id FROM "#3" m24) AND ((r23."demo__medication__start_date" > '-Infinity'
  AND r23."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#10" AS MATERIALIZED (SELECT r26."#subject" AS s, r26."#id" AS id, NULL AS d FROM "#4" r26 JOIN "#5" a27 ON a27.s = r26."#subject"
  WHERE ((r26."#place" = 0 AND r26."demo__encounter__start_date" IS NOT NULL) AND ((CASE WHEN (r26."demo__encounter__start_date" > '-Infinity'
  AND r26."demo__encounter__start_date" < 'Infinity') THEN r26."demo__encounter__start_date" END - DATE '1970-01-01') - a27.opens IS NOT NULL
  AND (CASE WHEN (r26."demo__encounter__start_date" > '-Infinity'
  AND r26."demo__encounter__start_date" < 'Infinity') THEN r26."demo__encounter__start_date" END - DATE '1970-01-01') <= a27.closes + $7::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#11" AS MATERIALIZED (SELECT s FROM "#10" GROUP BY s HAVING count(*) >= $8::bigint) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[(SELECT count(*)
  FROM "#3" m5)]::text[] UNION ALL
  SELECT row_number() OVER (), ARRAY[(COALESCE(s18.v, 0)::float8)::text, ((SELECT CASE WHEN size > 90 THEN 90 WHEN size < -90 THEN -90 ELSE size END
  FROM (SELECT date_part('year', age(s25.v::timestamp, s21.v::timestamp))::bigint AS size OFFSET 0) span)::float8)::text]::text[] || ARRAY[(((s28.s IS NOT NULL) IS TRUE))::text] || ARRAY[(r7."demo__subject__gender")::text]
  FROM "#3" m6 LEFT JOIN "subject" r7 ON r7._id = m6.id LEFT JOIN "#7" s18 ON s18.s = m6.id LEFT JOIN "#8" s21 ON s21.s = m6.id
  LEFT JOIN "#9" s25 ON s25.s = m6.id LEFT JOIN "#11" s28 ON s28.s = m6.id WHERE LEAST((SELECT count(*)
  FROM "#3" m5) - $3::bigint, NULL::bigint) <= $9::bigint) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '0', $4 = '3', $5 = '8', $6 = '-1', $7 = '-1', $8 = '1', $9 = '5592405'

-- time to an admission [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "medication" r3
  WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY 1, 2 HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id
  FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d) AS nth FROM "#0" WHERE d IS NOT NULL) days
  WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT s FROM "#1"), "#3" AS (SELECT m2.id FROM (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) m2
  LEFT JOIN "#2" s4 ON s4.s = m2.id WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT g8.s, min(r9."demo__medication__start_date") AS v FROM ("#1" g8
  LEFT JOIN "medication" r9 ON r9._id = g8.id) WHERE (g8.s IN (SELECT m10.id FROM "#3" m10) AND ((r9."demo__medication__start_date" > '-Infinity'
  AND r9."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT r14._subject_id AS s, r14._id AS id, NULL AS d FROM "encounter" r14 WHERE r14."demo__encounter__type" = $4::text
  GROUP BY 1, 2 HAVING TRUE), "#6" AS MATERIALIZED (SELECT g12.s, array_agg(r13."demo__encounter__start_date") AS v FROM ("#5" g12
  LEFT JOIN "encounter" r13 ON r13._id = g12.id) WHERE (g12.s IN (SELECT m15.id FROM "#3" m15) AND ((r13."demo__encounter__start_date" > '-Infinity'
  AND r13."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT r18._subject_id AS s, max(r18."demo__encounter__start_date") AS v FROM "encounter" r18
  WHERE (r18._subject_id IN (SELECT m19.id FROM "#3" m19) AND ((r18."demo__encounter__start_date" > '-Infinity'
  AND r18."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT g22.s, bool_or(r23."demo__medication__start_date" IS NOT NULL) AS v FROM ("#1" g22
  LEFT JOIN "medication" r23 ON r23._id = g22.id) WHERE (g22.s IN (SELECT m24.id FROM "#3" m24) AND ((r23."demo__medication__start_date" > '-Infinity'
  AND r23."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT g27.s, min(r28."demo__encounter__start_date") AS v FROM ("#5" g27 LEFT JOIN "encounter" r28 ON r28._id = g27.id)
  WHERE (g27.s IN (SELECT m29.id FROM "#3" m29) AND ((r28."demo__encounter__start_date" > '-Infinity' AND r28."demo__encounter__start_date" < 'Infinity')
  OR NULL IS NOT NULL)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#3" m5)]::text[] UNION ALL
  SELECT row_number() OVER (), ARRAY[((SELECT CASE WHEN size > 32872 THEN 32872 WHEN size < -32872 THEN -32872 ELSE size END FROM (SELECT ((SELECT min(later.v)
  FROM unnest(s16.v) later (v)
  WHERE (later.v - s11.v) >= 0) - s11.v)::bigint AS size OFFSET 0) span))::text, ((SELECT CASE WHEN size > 32872 THEN 32872 WHEN size < -32872 THEN -32872 ELSE size END
  FROM (SELECT (s20.v - s17.v)::bigint AS size OFFSET 0) span))::text]::text[] || ARRAY[(((s25.v) IS TRUE))::text] || ARRAY[((((SELECT CASE WHEN size > 32872 THEN 32872 WHEN size < -32872 THEN -32872 ELSE size END
  FROM (SELECT (s30.v - s26.v)::bigint AS size OFFSET 0) span) <= $5::bigint) IS TRUE))::text] || ARRAY[(r7."demo__subject__gender")::text] FROM "#3" m6
  LEFT JOIN "subject" r7 ON r7._id = m6.id LEFT JOIN "#4" s11 ON s11.s = m6.id LEFT JOIN "#6" s16 ON s16.s = m6.id LEFT JOIN "#4" s17 ON s17.s = m6.id
  LEFT JOIN "#7" s20 ON s20.s = m6.id LEFT JOIN "#8" s25 ON s25.s = m6.id LEFT JOIN "#4" s26 ON s26.s = m6.id LEFT JOIN "#9" s30 ON s30.s = m6.id
  WHERE LEAST((SELECT count(*) FROM "#3" m5) - $3::bigint, NULL::bigint) <= $6::bigint) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '0', $4 = 'Inpatient', $5 = '-1', $6 = '4793490'

-- time to an admission [agg]: none

