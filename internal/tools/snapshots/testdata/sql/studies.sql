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
WITH "#0" AS (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") SELECT wanted.value FROM unnest($1::text[]) wanted (value)
  WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT m3.id FROM "#0" m3) AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Albuterol,Amlodipine,Amoxicillin,Fluticasone,"Insulin glargine",Lisinopril,Meclizine,Metformin,Sumatriptan,Tiotropium}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") SELECT wanted.value FROM unnest($1::text[]) wanted (value)
  WHERE EXISTS (SELECT FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT m3.id FROM "#0" m3) AND r1."demo__encounter__type" = wanted.value));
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
  LEFT JOIN "#2" s4 ON s4.s = m2.id
  WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT r7._id AS s, json_agg(DISTINCT (ARRAY[(r7."demo__subject__id")::text]) COLLATE "C")::text AS v
  FROM "subject" r7 WHERE (r7._id IN (SELECT m8.id FROM "#3" m8) AND r7."demo__subject__id" IS NOT NULL)
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT g10.s, min(r11."demo__medication__start_date") AS v FROM ("#1" g10 LEFT JOIN "medication" r11 ON r11._id = g10.id)
  WHERE (g10.s IN (SELECT m12.id FROM "#3" m12) AND ((r11."demo__medication__start_date" > '-Infinity' AND r11."demo__medication__start_date" < 'Infinity')
  OR NULL IS NOT NULL)) GROUP BY 1), "#6" AS MATERIALIZED (SELECT g18.s, g18.id AS id, (CASE WHEN (r19."demo__medication__start_date" > '-Infinity'
  AND r19."demo__medication__start_date" < 'Infinity') THEN r19."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r19."demo__medication__start_date" > '-Infinity'
  AND r19."demo__medication__start_date" < 'Infinity') THEN r19."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM ("#1" g18
  LEFT JOIN "medication" r19 ON r19._id = g18.id)
  WHERE TRUE), "#7" AS MATERIALIZED (SELECT r16._subject_id AS s, r16._id AS id, floor(min((CASE WHEN (r16."demo__encounter__start_date" > '-Infinity'
  AND r16."demo__encounter__start_date" < 'Infinity') THEN r16."demo__encounter__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "encounter" r16
  JOIN "#6" a17 ON a17.s = r16._subject_id WHERE ((r16."demo__encounter__start_date" IS NOT NULL AND r16."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r16."demo__encounter__start_date" > '-Infinity'
  AND r16."demo__encounter__start_date" < 'Infinity') THEN r16."demo__encounter__start_date" END - DATE '1970-01-01') - a17.opens IS NOT NULL
  AND (CASE WHEN (r16."demo__encounter__start_date" > '-Infinity'
  AND r16."demo__encounter__start_date" < 'Infinity') THEN r16."demo__encounter__start_date" END - DATE '1970-01-01') <= a17.closes + $5::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#8" AS MATERIALIZED (SELECT s, id FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d DESC) AS nth FROM "#7" WHERE d IS NOT NULL) days
  WHERE nth = $6::bigint), "#9" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__reasons" WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id
  FROM "#8")) id)), "#10" AS MATERIALIZED (SELECT g14.s, json_agg(DISTINCT (ARRAY[(v21."demo__encounter__reasons")::text]) COLLATE "C")::text AS v FROM ("#8" g14
  LEFT JOIN "encounter" r15 ON r15._id = g14.id) LEFT JOIN "#9" v21 ON v21._collection_id = g14.id WHERE (g14.s IN (SELECT m20.id FROM "#3" m20)
  AND v21."demo__encounter__reasons" IS NOT NULL) GROUP BY 1), "#11" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__pain_scores"
  WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id
  FROM "#8")) id)), "#12" AS MATERIALIZED (SELECT g23.s, (sum((v26."demo__encounter__pain_scores")::float8))::numeric::float8 AS v FROM ("#8" g23
  LEFT JOIN "encounter" r24 ON r24._id = g23.id) LEFT JOIN "#11" v26 ON v26._collection_id = g23.id WHERE (g23.s IN (SELECT m25.id FROM "#3" m25)
  AND (v26."demo__encounter__pain_scores" IS NOT NULL OR NULL IS NOT NULL))
  GROUP BY 1), "#13" AS MATERIALIZED (SELECT g28.s, min(r29."demo__encounter__start_date") AS v FROM ("#8" g28 LEFT JOIN "encounter" r29 ON r29._id = g28.id)
  WHERE (g28.s IN (SELECT m30.id FROM "#3" m30) AND ((r29."demo__encounter__start_date" > '-Infinity' AND r29."demo__encounter__start_date" < 'Infinity')
  OR NULL IS NOT NULL)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#3" m5) cells UNION ALL SELECT 1, *
  FROM (SELECT row_number() OVER (ORDER BY (m6.id) COLLATE "C"), ARRAY[s9.v, json_build_array(ARRAY[(date_part('epoch', s13.v) / 86400)::text])::text, s22.v, json_build_array(ARRAY[(s27.v)::text])::text, json_build_array(ARRAY[((s32.v - s31.v)::bigint)::text])::text]::text[]
  FROM (SELECT * FROM "#3" m6 ORDER BY (m6.id) COLLATE "C" LIMIT $3::bigint OFFSET $4::bigint) m6 LEFT JOIN "#4" s9 ON s9.s = m6.id
  LEFT JOIN "#5" s13 ON s13.s = m6.id LEFT JOIN "#10" s22 ON s22.s = m6.id LEFT JOIN "#12" s27 ON s27.s = m6.id LEFT JOIN "#13" s31 ON s31.s = m6.id
  LEFT JOIN "#5" s32 ON s32.s = m6.id) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '5', $4 = '0', $5 = '-1', $6 = '1'

-- rows of picked records [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "medication" r3
  WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY 1, 2 HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id
  FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d) AS nth FROM "#0" WHERE d IS NOT NULL) days
  WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT s FROM "#1"), "#3" AS (SELECT m2.id FROM (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) m2
  LEFT JOIN "#2" s4 ON s4.s = m2.id
  WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT r7._id AS s, json_agg(DISTINCT (ARRAY[(r7."demo__subject__id")::text]) COLLATE "C")::text AS v
  FROM "subject" r7 WHERE (r7._id IN (SELECT m8.id FROM "#3" m8) AND r7."demo__subject__id" IS NOT NULL)
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT g10.s, min(r11."demo__medication__start_date") AS v FROM ("#1" g10 LEFT JOIN "medication" r11 ON r11._id = g10.id)
  WHERE (g10.s IN (SELECT m12.id FROM "#3" m12) AND ((r11."demo__medication__start_date" > '-Infinity' AND r11."demo__medication__start_date" < 'Infinity')
  OR NULL IS NOT NULL)) GROUP BY 1), "#6" AS MATERIALIZED (SELECT g18.s, g18.id AS id, (CASE WHEN (r19."demo__medication__start_date" > '-Infinity'
  AND r19."demo__medication__start_date" < 'Infinity') THEN r19."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r19."demo__medication__start_date" > '-Infinity'
  AND r19."demo__medication__start_date" < 'Infinity') THEN r19."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM ("#1" g18
  LEFT JOIN "medication" r19 ON r19._id = g18.id)
  WHERE TRUE), "#7" AS MATERIALIZED (SELECT r16._subject_id AS s, r16._id AS id, floor(min((CASE WHEN (r16."demo__encounter__start_date" > '-Infinity'
  AND r16."demo__encounter__start_date" < 'Infinity') THEN r16."demo__encounter__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "encounter" r16
  JOIN "#6" a17 ON a17.s = r16._subject_id WHERE ((r16."demo__encounter__start_date" IS NOT NULL AND r16."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r16."demo__encounter__start_date" > '-Infinity'
  AND r16."demo__encounter__start_date" < 'Infinity') THEN r16."demo__encounter__start_date" END - DATE '1970-01-01') - a17.opens IS NOT NULL
  AND (CASE WHEN (r16."demo__encounter__start_date" > '-Infinity'
  AND r16."demo__encounter__start_date" < 'Infinity') THEN r16."demo__encounter__start_date" END - DATE '1970-01-01') <= a17.closes + $5::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#8" AS MATERIALIZED (SELECT s, id FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d DESC) AS nth FROM "#7" WHERE d IS NOT NULL) days
  WHERE nth = $6::bigint), "#9" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__reasons" WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id
  FROM "#8")) id)), "#10" AS MATERIALIZED (SELECT g14.s, json_agg(DISTINCT (ARRAY[(v21."demo__encounter__reasons")::text]) COLLATE "C")::text AS v FROM ("#8" g14
  LEFT JOIN "encounter" r15 ON r15._id = g14.id) LEFT JOIN "#9" v21 ON v21._collection_id = g14.id WHERE (g14.s IN (SELECT m20.id FROM "#3" m20)
  AND v21."demo__encounter__reasons" IS NOT NULL) GROUP BY 1), "#11" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__pain_scores"
  WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id
  FROM "#8")) id)), "#12" AS MATERIALIZED (SELECT g23.s, (sum((v26."demo__encounter__pain_scores")::float8))::numeric::float8 AS v FROM ("#8" g23
  LEFT JOIN "encounter" r24 ON r24._id = g23.id) LEFT JOIN "#11" v26 ON v26._collection_id = g23.id WHERE (g23.s IN (SELECT m25.id FROM "#3" m25)
  AND (v26."demo__encounter__pain_scores" IS NOT NULL OR NULL IS NOT NULL))
  GROUP BY 1), "#13" AS MATERIALIZED (SELECT g28.s, min(r29."demo__encounter__start_date") AS v FROM ("#8" g28 LEFT JOIN "encounter" r29 ON r29._id = g28.id)
  WHERE (g28.s IN (SELECT m30.id FROM "#3" m30) AND ((r29."demo__encounter__start_date" > '-Infinity' AND r29."demo__encounter__start_date" < 'Infinity')
  OR NULL IS NOT NULL)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#3" m5) cells UNION ALL SELECT 1, *
  FROM (SELECT row_number() OVER (ORDER BY (m6.id) COLLATE "C"), ARRAY[s9.v, json_build_array(ARRAY[(date_part('year', s13.v))::text])::text, s22.v, json_build_array(ARRAY[(s27.v)::text])::text, json_build_array(ARRAY[((SELECT CASE WHEN size > 32872 THEN 32872 WHEN size < -32872 THEN -32872 ELSE size END
  FROM (SELECT (s32.v - s31.v)::bigint AS size OFFSET 0) span))::text])::text]::text[] FROM (SELECT * FROM "#3" m6
  ORDER BY (m6.id) COLLATE "C" LIMIT $3::bigint OFFSET $4::bigint) m6 LEFT JOIN "#4" s9 ON s9.s = m6.id LEFT JOIN "#5" s13 ON s13.s = m6.id
  LEFT JOIN "#10" s22 ON s22.s = m6.id LEFT JOIN "#12" s27 ON s27.s = m6.id LEFT JOIN "#13" s31 ON s31.s = m6.id LEFT JOIN "#5" s32 ON s32.s = m6.id) cells
  ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '5', $4 = '0', $5 = '-1', $6 = '1'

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
  WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT r6._id AS s, CASE WHEN NOT count(DISTINCT (r6."demo__subject__gender") COLLATE "C") > 1 THEN (array_agg(r6."demo__subject__gender"))[1] END AS v, CASE WHEN NOT count(DISTINCT (r6."demo__subject__gender") COLLATE "C") > 1 THEN (array_agg(NULL::text))[1] END AS category, NULLIF(count(DISTINCT (r6."demo__subject__gender") COLLATE "C") > 1, FALSE) AS several
  FROM "subject" r6 WHERE (r6._id IN (SELECT m7.id FROM "#3" m7) AND r6."demo__subject__gender" IS NOT NULL)
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT found.place AS "#place", r17._subject_id AS "#subject", r17._id AS "#id", r17."demo__encounter__start_date"
  FROM "encounter" r17 JOIN (SELECT 0, id FROM unnest(ARRAY(SELECT v15._collection_id FROM "lkp_demo__encounter__pain_scores" v15
  WHERE v15."demo__encounter__pain_scores" <= $4::bigint)) id UNION ALL SELECT 1, id FROM unnest(ARRAY(SELECT v16._collection_id
  FROM "lkp_demo__encounter__pain_scores" v16 WHERE v16."demo__encounter__pain_scores" >= $5::bigint)) id) found (place, id) ON found.id = r17._id
  WHERE r17."demo__encounter__start_date" IS NOT NULL), "#6" AS MATERIALIZED (SELECT g20.s, g20.id AS id, (CASE WHEN (r21."demo__medication__start_date" > '-Infinity'
  AND r21."demo__medication__start_date" < 'Infinity') THEN r21."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r21."demo__medication__start_date" > '-Infinity'
  AND r21."demo__medication__start_date" < 'Infinity') THEN r21."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM ("#1" g20
  LEFT JOIN "medication" r21 ON r21._id = g20.id) WHERE TRUE), "#7" AS MATERIALIZED (SELECT r18."#subject" AS s, r18."#id" AS id, NULL AS d FROM "#5" r18
  JOIN "#6" a19 ON a19.s = r18."#subject" WHERE ((r18."#place" = 0 AND r18."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r18."demo__encounter__start_date" > '-Infinity'
  AND r18."demo__encounter__start_date" < 'Infinity') THEN r18."demo__encounter__start_date" END - DATE '1970-01-01') - a19.opens IS NOT NULL
  AND (CASE WHEN (r18."demo__encounter__start_date" > '-Infinity'
  AND r18."demo__encounter__start_date" < 'Infinity') THEN r18."demo__encounter__start_date" END - DATE '1970-01-01') <= a19.closes + $6::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#8" AS MATERIALIZED (SELECT s FROM "#7" GROUP BY s
  HAVING count(*) >= $7::bigint), "#9" AS MATERIALIZED (SELECT r30."#subject" AS s, r30."#id" AS id, NULL AS d FROM "#5" r30
  JOIN "#6" a31 ON a31.s = r30."#subject" WHERE ((r30."#place" = 1 AND r30."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r30."demo__encounter__start_date" > '-Infinity'
  AND r30."demo__encounter__start_date" < 'Infinity') THEN r30."demo__encounter__start_date" END - DATE '1970-01-01') - a31.opens IS NOT NULL
  AND (CASE WHEN (r30."demo__encounter__start_date" > '-Infinity'
  AND r30."demo__encounter__start_date" < 'Infinity') THEN r30."demo__encounter__start_date" END - DATE '1970-01-01') <= a31.closes + $9::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#10" AS MATERIALIZED (SELECT g28.s, count(*) AS v FROM ("#9" g28 LEFT JOIN "encounter" r29 ON r29._id = g28.id) WHERE g28.s IN (SELECT m32.id
  FROM "#3" m32) GROUP BY 1), "#11" AS MATERIALIZED (SELECT r38._id AS s, min(r38."demo__subject__birth_date") AS v FROM "subject" r38
  WHERE (r38._id IN (SELECT m39.id FROM "#3" m39) AND ((r38."demo__subject__birth_date" > '-Infinity' AND r38."demo__subject__birth_date" < 'Infinity')
  OR NULL IS NOT NULL)) GROUP BY 1), "#12" AS MATERIALIZED (SELECT g41.s, min(r42."demo__medication__start_date") AS v FROM ("#1" g41
  LEFT JOIN "medication" r42 ON r42._id = g41.id) WHERE (g41.s IN (SELECT m43.id FROM "#3" m43) AND ((r42."demo__medication__start_date" > '-Infinity'
  AND r42."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL)) GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, subjects DESC, label9 COLLATE "C", label10) > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label9 COLLATE "C", label10) END, ARRAY[(label9)::text, label10::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label9, label10, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m5.id) COLLATE "C" AS subject, (s8.v) COLLATE "C" AS label9, s8.several AS label10 FROM "#3" m5 LEFT JOIN "#4" s8 ON s8.s = m5.id
  WHERE TRUE) found GROUP BY label9, label10) cells ORDER BY records DESC, subjects DESC, label9 COLLATE "C", label10 LIMIT $3::bigint + 1) cells) cells
  UNION ALL SELECT 1, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, subjects DESC, label13 COLLATE "C", label14, label23) > $8::bigint THEN -1 ELSE row_number() OVER (ORDER BY label13 COLLATE "C", label14, label23) END, ARRAY[(label13)::text, label14::text, (label23)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label13, label14, label23, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m11.id) COLLATE "C" AS subject, (s12.v) COLLATE "C" AS label13, s12.several AS label14, ((s22.s IS NOT NULL) IS TRUE) AS label23
  FROM "#3" m11 LEFT JOIN "#4" s12 ON s12.s = m11.id LEFT JOIN "#8" s22 ON s22.s = m11.id WHERE ((s12.v IS NOT NULL OR s12.several IS NOT NULL)
  AND ((s22.s IS NOT NULL) IS TRUE) IS NOT NULL)) found GROUP BY label13, label14, label23) cells
  ORDER BY records DESC, subjects DESC, label13 COLLATE "C", label14, label23 LIMIT $8::bigint + 1) cells) cells UNION ALL SELECT 2, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, subjects DESC, label26 COLLATE "C", label27) > $10::bigint THEN -1 ELSE row_number() OVER (ORDER BY label26 COLLATE "C", label27) END, ARRAY[(label26)::text, label27::text, subjects::text, records::text, digest::text] || figures
  FROM (SELECT * FROM (SELECT label26, label27, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')) / count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT DISTINCT (m24.id) COLLATE "C" AS subject, (s25.v) COLLATE "C" AS label26, s25.several AS label27, (m24.id) COLLATE "C" AS record, COALESCE(s33.v, 0)::float8 AS value
  FROM "#3" m24 LEFT JOIN "#4" s25 ON s25.s = m24.id LEFT JOIN "#10" s33 ON s33.s = m24.id WHERE COALESCE(s33.v, 0)::float8 IS NOT NULL) found
  GROUP BY label26, label27) cells ORDER BY records DESC, subjects DESC, label26 COLLATE "C", label27 LIMIT $10::bigint + 1) cells) cells UNION ALL SELECT 3, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, subjects DESC, label36 COLLATE "C", label37) > $11::bigint THEN -1 ELSE row_number() OVER (ORDER BY label36 COLLATE "C", label37) END, ARRAY[(label36)::text, label37::text, subjects::text, records::text, digest::text] || figures
  FROM (SELECT * FROM (SELECT label36, label37, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')) / count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT DISTINCT (m34.id) COLLATE "C" AS subject, (s35.v) COLLATE "C" AS label36, s35.several AS label37, (m34.id) COLLATE "C" AS record, (SELECT CASE WHEN size > 90 THEN 90 WHEN size < -90 THEN -90 ELSE size END
  FROM (SELECT date_part('year', age(s44.v::timestamp, s40.v::timestamp))::bigint AS size OFFSET 0) span)::float8 AS value FROM "#3" m34
  LEFT JOIN "#4" s35 ON s35.s = m34.id LEFT JOIN "#11" s40 ON s40.s = m34.id LEFT JOIN "#12" s44 ON s44.s = m34.id
  WHERE (SELECT CASE WHEN size > 90 THEN 90 WHEN size < -90 THEN -90 ELSE size END
  FROM (SELECT date_part('year', age(s44.v::timestamp, s40.v::timestamp))::bigint AS size OFFSET 0) span)::float8 IS NOT NULL) found
  GROUP BY label36, label37) cells ORDER BY records DESC, subjects DESC, label36 COLLATE "C", label37 LIMIT $11::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '100000', $4 = '3', $5 = '8', $6 = '-1', $7 = '1', $8 = '100000', $9 = '-1', $10 = '100000', $11 = '100000'

-- Table 1 of two groups that share a scan [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") SELECT wanted.value FROM unnest($1::text[]) wanted (value)
  WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT m3.id FROM "#0" m3) AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Albuterol,Amlodipine,Amoxicillin,Fluticasone,"Insulin glargine",Lisinopril,Meclizine,Metformin,Sumatriptan,Tiotropium}'
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d FROM "medication" r3
  WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY 1, 2 HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id
  FROM (SELECT *, dense_rank() OVER (PARTITION BY s ORDER BY d) AS nth FROM "#0" WHERE d IS NOT NULL) days
  WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT s FROM "#1"), "#3" AS (SELECT m2.id FROM (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__site_a") m2 LEFT JOIN "#2" s4 ON s4.s = m2.id
  WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT r6._id AS s, CASE WHEN NOT count(DISTINCT (r6."demo__subject__gender") COLLATE "C") > 1 THEN (array_agg(r6."demo__subject__gender"))[1] END AS v, CASE WHEN NOT count(DISTINCT (r6."demo__subject__gender") COLLATE "C") > 1 THEN (array_agg(NULL::text))[1] END AS category, NULLIF(count(DISTINCT (r6."demo__subject__gender") COLLATE "C") > 1, FALSE) AS several
  FROM "subject" r6 WHERE (r6._id IN (SELECT m7.id FROM "#3" m7) AND r6."demo__subject__gender" IS NOT NULL)
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT found.place AS "#place", r17._subject_id AS "#subject", r17._id AS "#id", r17."demo__encounter__start_date"
  FROM "encounter" r17 JOIN (SELECT 0, id FROM unnest(ARRAY(SELECT v15._collection_id FROM "lkp_demo__encounter__pain_scores" v15
  WHERE v15."demo__encounter__pain_scores" <= $4::bigint)) id UNION ALL SELECT 1, id FROM unnest(ARRAY(SELECT v16._collection_id
  FROM "lkp_demo__encounter__pain_scores" v16 WHERE v16."demo__encounter__pain_scores" >= $5::bigint)) id) found (place, id) ON found.id = r17._id
  WHERE r17."demo__encounter__start_date" IS NOT NULL), "#6" AS MATERIALIZED (SELECT g20.s, g20.id AS id, (CASE WHEN (r21."demo__medication__start_date" > '-Infinity'
  AND r21."demo__medication__start_date" < 'Infinity') THEN r21."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r21."demo__medication__start_date" > '-Infinity'
  AND r21."demo__medication__start_date" < 'Infinity') THEN r21."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM ("#1" g20
  LEFT JOIN "medication" r21 ON r21._id = g20.id) WHERE TRUE), "#7" AS MATERIALIZED (SELECT r18."#subject" AS s, r18."#id" AS id, NULL AS d FROM "#5" r18
  JOIN "#6" a19 ON a19.s = r18."#subject" WHERE ((r18."#place" = 0 AND r18."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r18."demo__encounter__start_date" > '-Infinity'
  AND r18."demo__encounter__start_date" < 'Infinity') THEN r18."demo__encounter__start_date" END - DATE '1970-01-01') - a19.opens IS NOT NULL
  AND (CASE WHEN (r18."demo__encounter__start_date" > '-Infinity'
  AND r18."demo__encounter__start_date" < 'Infinity') THEN r18."demo__encounter__start_date" END - DATE '1970-01-01') <= a19.closes + $6::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#8" AS MATERIALIZED (SELECT s FROM "#7" GROUP BY s
  HAVING count(*) >= $7::bigint), "#9" AS MATERIALIZED (SELECT r30."#subject" AS s, r30."#id" AS id, NULL AS d FROM "#5" r30
  JOIN "#6" a31 ON a31.s = r30."#subject" WHERE ((r30."#place" = 1 AND r30."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r30."demo__encounter__start_date" > '-Infinity'
  AND r30."demo__encounter__start_date" < 'Infinity') THEN r30."demo__encounter__start_date" END - DATE '1970-01-01') - a31.opens IS NOT NULL
  AND (CASE WHEN (r30."demo__encounter__start_date" > '-Infinity'
  AND r30."demo__encounter__start_date" < 'Infinity') THEN r30."demo__encounter__start_date" END - DATE '1970-01-01') <= a31.closes + $9::bigint)) GROUP BY 1, 2
  HAVING TRUE), "#10" AS MATERIALIZED (SELECT g28.s, count(*) AS v FROM ("#9" g28 LEFT JOIN "encounter" r29 ON r29._id = g28.id) WHERE g28.s IN (SELECT m32.id
  FROM "#3" m32) GROUP BY 1), "#11" AS MATERIALIZED (SELECT r38._id AS s, min(r38."demo__subject__birth_date") AS v FROM "subject" r38
  WHERE (r38._id IN (SELECT m39.id FROM "#3" m39) AND ((r38."demo__subject__birth_date" > '-Infinity' AND r38."demo__subject__birth_date" < 'Infinity')
  OR NULL IS NOT NULL)) GROUP BY 1), "#12" AS MATERIALIZED (SELECT g41.s, min(r42."demo__medication__start_date") AS v FROM ("#1" g41
  LEFT JOIN "medication" r42 ON r42._id = g41.id) WHERE (g41.s IN (SELECT m43.id FROM "#3" m43) AND ((r42."demo__medication__start_date" > '-Infinity'
  AND r42."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL)) GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, subjects DESC, label9 COLLATE "C", label10) > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label9 COLLATE "C", label10) END, ARRAY[(label9)::text, label10::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label9, label10, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m5.id) COLLATE "C" AS subject, (s8.v) COLLATE "C" AS label9, s8.several AS label10 FROM "#3" m5 LEFT JOIN "#4" s8 ON s8.s = m5.id
  WHERE TRUE) found GROUP BY label9, label10) cells ORDER BY records DESC, subjects DESC, label9 COLLATE "C", label10 LIMIT $3::bigint + 1) cells) cells
  UNION ALL SELECT 1, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, subjects DESC, label13 COLLATE "C", label14, label23) > $8::bigint THEN -1 ELSE row_number() OVER (ORDER BY label13 COLLATE "C", label14, label23) END, ARRAY[(label13)::text, label14::text, (label23)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label13, label14, label23, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m11.id) COLLATE "C" AS subject, (s12.v) COLLATE "C" AS label13, s12.several AS label14, ((s22.s IS NOT NULL) IS TRUE) AS label23
  FROM "#3" m11 LEFT JOIN "#4" s12 ON s12.s = m11.id LEFT JOIN "#8" s22 ON s22.s = m11.id WHERE ((s12.v IS NOT NULL OR s12.several IS NOT NULL)
  AND ((s22.s IS NOT NULL) IS TRUE) IS NOT NULL)) found GROUP BY label13, label14, label23) cells
  ORDER BY records DESC, subjects DESC, label13 COLLATE "C", label14, label23 LIMIT $8::bigint + 1) cells) cells UNION ALL SELECT 2, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, subjects DESC, label26 COLLATE "C", label27) > $10::bigint THEN -1 ELSE row_number() OVER (ORDER BY label26 COLLATE "C", label27) END, ARRAY[(label26)::text, label27::text, subjects::text, records::text, digest::text] || figures
  FROM (SELECT * FROM (SELECT label26, label27, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')) / count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT DISTINCT (m24.id) COLLATE "C" AS subject, (s25.v) COLLATE "C" AS label26, s25.several AS label27, (m24.id) COLLATE "C" AS record, COALESCE(s33.v, 0)::float8 AS value
  FROM "#3" m24 LEFT JOIN "#4" s25 ON s25.s = m24.id LEFT JOIN "#10" s33 ON s33.s = m24.id WHERE COALESCE(s33.v, 0)::float8 IS NOT NULL) found
  GROUP BY label26, label27) cells ORDER BY records DESC, subjects DESC, label26 COLLATE "C", label27 LIMIT $10::bigint + 1) cells) cells UNION ALL SELECT 3, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, subjects DESC, label36 COLLATE "C", label37) > $11::bigint THEN -1 ELSE row_number() OVER (ORDER BY label36 COLLATE "C", label37) END, ARRAY[(label36)::text, label37::text, subjects::text, records::text, digest::text] || figures
  FROM (SELECT * FROM (SELECT label36, label37, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')) / count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT DISTINCT (m34.id) COLLATE "C" AS subject, (s35.v) COLLATE "C" AS label36, s35.several AS label37, (m34.id) COLLATE "C" AS record, (SELECT CASE WHEN size > 90 THEN 90 WHEN size < -90 THEN -90 ELSE size END
  FROM (SELECT date_part('year', age(s44.v::timestamp, s40.v::timestamp))::bigint AS size OFFSET 0) span)::float8 AS value FROM "#3" m34
  LEFT JOIN "#4" s35 ON s35.s = m34.id LEFT JOIN "#11" s40 ON s40.s = m34.id LEFT JOIN "#12" s44 ON s44.s = m34.id
  WHERE (SELECT CASE WHEN size > 90 THEN 90 WHEN size < -90 THEN -90 ELSE size END
  FROM (SELECT date_part('year', age(s44.v::timestamp, s40.v::timestamp))::bigint AS size OFFSET 0) span)::float8 IS NOT NULL) found
  GROUP BY label36, label37) cells ORDER BY records DESC, subjects DESC, label36 COLLATE "C", label37 LIMIT $11::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '100000', $4 = '3', $5 = '8', $6 = '-1', $7 = '1', $8 = '100000', $9 = '-1', $10 = '100000', $11 = '100000'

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
  LEFT JOIN "#2" s4 ON s4.s = m2.id
  WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT r6._id AS s, CASE WHEN NOT count(DISTINCT (r6."demo__subject__gender") COLLATE "C") > 1 THEN (array_agg(r6."demo__subject__gender"))[1] END AS v, CASE WHEN NOT count(DISTINCT (r6."demo__subject__gender") COLLATE "C") > 1 THEN (array_agg(NULL::text))[1] END AS category, NULLIF(count(DISTINCT (r6."demo__subject__gender") COLLATE "C") > 1, FALSE) AS several
  FROM "subject" r6 WHERE (r6._id IN (SELECT m7.id FROM "#3" m7) AND r6."demo__subject__gender" IS NOT NULL)
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT g16.s, bool_or(r17."demo__medication__start_date" IS NOT NULL) AS v FROM ("#1" g16
  LEFT JOIN "medication" r17 ON r17._id = g16.id) WHERE (g16.s IN (SELECT m18.id FROM "#3" m18) AND ((r17."demo__medication__start_date" > '-Infinity'
  AND r17."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT g21.s, min(r22."demo__medication__start_date") AS v FROM ("#1" g21 LEFT JOIN "medication" r22 ON r22._id = g21.id)
  WHERE (g21.s IN (SELECT m23.id FROM "#3" m23) AND ((r22."demo__medication__start_date" > '-Infinity' AND r22."demo__medication__start_date" < 'Infinity')
  OR NULL IS NOT NULL)) GROUP BY 1), "#7" AS MATERIALIZED (SELECT r27._subject_id AS s, r27._id AS id, NULL AS d FROM "encounter" r27
  WHERE r27."demo__encounter__type" = $4::text GROUP BY 1, 2 HAVING TRUE), "#8" AS MATERIALIZED (SELECT g25.s, min(r26."demo__encounter__start_date") AS v
  FROM ("#7" g25 LEFT JOIN "encounter" r26 ON r26._id = g25.id) WHERE (g25.s IN (SELECT m28.id FROM "#3" m28)
  AND ((r26."demo__encounter__start_date" > '-Infinity' AND r26."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT g32.s, array_agg(r33."demo__encounter__start_date") AS v FROM ("#7" g32
  LEFT JOIN "encounter" r33 ON r33._id = g32.id) WHERE (g32.s IN (SELECT m34.id FROM "#3" m34) AND ((r33."demo__encounter__start_date" > '-Infinity'
  AND r33."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#10" AS MATERIALIZED (SELECT r38._subject_id AS s, max(r38."demo__encounter__start_date") AS v FROM "encounter" r38
  WHERE (r38._subject_id IN (SELECT m39.id FROM "#3" m39) AND ((r38."demo__encounter__start_date" > '-Infinity'
  AND r38."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL)) GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, subjects DESC, label9 COLLATE "C", label10) > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label9 COLLATE "C", label10) END, ARRAY[(label9)::text, label10::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label9, label10, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m5.id) COLLATE "C" AS subject, (s8.v) COLLATE "C" AS label9, s8.several AS label10 FROM "#3" m5 LEFT JOIN "#4" s8 ON s8.s = m5.id
  WHERE TRUE) found GROUP BY label9, label10) cells ORDER BY records DESC, subjects DESC, label9 COLLATE "C", label10 LIMIT $3::bigint + 1) cells) cells
  UNION ALL SELECT 1, *
  FROM (SELECT row_number() OVER (ORDER BY label13 COLLATE "C", label14, label20, label30, label36, label41), ARRAY[(label13)::text, label14::text, (label20)::text, (label30)::text, (label36)::text, (label41)::text, subjects::text, records::text, digest::text]
  FROM (SELECT label13, label14, label20, label30, label36, label41, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m11.id) COLLATE "C" AS subject, (s12.v) COLLATE "C" AS label13, s12.several AS label14, ((s19.v) IS TRUE) AS label20, (((SELECT CASE WHEN size > 32872 THEN 32872 WHEN size < -32872 THEN -32872 ELSE size END
  FROM (SELECT (s29.v - s24.v)::bigint AS size OFFSET 0) span) <= $5::bigint) IS TRUE) AS label30, (SELECT CASE WHEN size > 32872 THEN 32872 WHEN size < -32872 THEN -32872 ELSE size END
  FROM (SELECT ((SELECT min(later.v) FROM unnest(s35.v) later (v)
  WHERE (later.v - s31.v) >= 0) - s31.v)::bigint AS size OFFSET 0) span) AS label36, (SELECT CASE WHEN size > 32872 THEN 32872 WHEN size < -32872 THEN -32872 ELSE size END
  FROM (SELECT (s40.v - s37.v)::bigint AS size OFFSET 0) span) AS label41 FROM "#3" m11 LEFT JOIN "#4" s12 ON s12.s = m11.id LEFT JOIN "#5" s19 ON s19.s = m11.id
  LEFT JOIN "#6" s24 ON s24.s = m11.id LEFT JOIN "#8" s29 ON s29.s = m11.id LEFT JOIN "#6" s31 ON s31.s = m11.id LEFT JOIN "#9" s35 ON s35.s = m11.id
  LEFT JOIN "#6" s37 ON s37.s = m11.id LEFT JOIN "#10" s40 ON s40.s = m11.id WHERE TRUE) found
  GROUP BY label13, label14, label20, label30, label36, label41) cells) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '100000', $4 = 'Inpatient', $5 = '-1'

-- time to an admission [agg]: none

