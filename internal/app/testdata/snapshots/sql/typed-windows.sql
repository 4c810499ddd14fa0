-- between years [phi]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE (r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $2::integer)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '18262', $2 = '18992'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- between years [deid]: as for phi

-- between years [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "encounter" r2 WHERE (r2._subject_id = r1._id
  AND (r2."demo__encounter__start_date" >= (DATE '1970-01-01' + $1::integer) AND r2."demo__encounter__start_date" <= (DATE '1970-01-01' + $2::integer))))))
  SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = '18262', $2 = '18992'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- between days [phi]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE (r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $2::integer)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '18336', $2 = '18535'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- between days [deid]: none

-- within a year of today [phi]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__lab__date" <= (DATE '1970-01-01' + $2::integer)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '20103', $2 = '20468'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- within a year of today [deid]: as for phi

-- within days of today [phi]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__lab__date" <= (DATE '1970-01-01' + $2::integer)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '20378', $2 = '20468'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- within days of today [deid]: none

-- after another group [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND EXISTS (SELECT FROM "medication" r2
  WHERE (r2._subject_id = r1._subject_id AND (r2."demo__medication__name" = $5::text AND EXISTS (SELECT FROM "condition" r3
  WHERE (r3._subject_id = r2._subject_id AND ((CASE WHEN (r2."demo__medication__start_date" > '-Infinity'
  AND r2."demo__medication__start_date" < 'Infinity') THEN r2."demo__medication__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r2."demo__medication__start_date" > '-Infinity'
  AND r2."demo__medication__start_date" < 'Infinity') THEN r2."demo__medication__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r3."demo__condition__description" = $4::text)))))) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells
  ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '90', $4 = 'Type 2 diabetes', $5 = 'Metformin'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- after another group [deid]: as for phi

-- after another group [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND EXISTS (SELECT FROM "medication" r2
  WHERE (r2._subject_id = r1._subject_id AND (r2."demo__medication__name" = $5::text AND EXISTS (SELECT FROM "condition" r3
  WHERE (r3._subject_id = r2._subject_id AND ((CASE WHEN (r2."demo__medication__start_date" > '-Infinity'
  AND r2."demo__medication__start_date" < 'Infinity') THEN r2."demo__medication__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r2."demo__medication__start_date" > '-Infinity'
  AND r2."demo__medication__start_date" < 'Infinity') THEN r2."demo__medication__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r3."demo__condition__description" = $4::text)))))) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells
  ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '90', $4 = 'Type 2 diabetes', $5 = 'Metformin'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- after another group [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Albuterol,Amlodipine,Amoxicillin,Fluticasone,"Insulin glargine",Lisinopril,Meclizine,Metformin,Sumatriptan,Tiotropium}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)) AND EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r1._id
  AND (r3."demo__medication__name" = $5::text AND EXISTS (SELECT FROM "condition" r4 WHERE (r4._subject_id = r3._subject_id
  AND ((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r4."demo__condition__start_date" > '-Infinity'
  AND r4."demo__condition__start_date" < 'Infinity') THEN r4."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r4."demo__condition__start_date" > '-Infinity'
  AND r4."demo__condition__start_date" < 'Infinity') THEN r4."demo__condition__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r4."demo__condition__description" = $4::text))))))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m5) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '90', $4 = 'Type 2 diabetes', $5 = 'Metformin'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- any time before another group [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND EXISTS (SELECT FROM "encounter" r2
  WHERE (r2._subject_id = r1._subject_id AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._subject_id
  AND ((CASE WHEN (r2."demo__encounter__start_date" > '-Infinity'
  AND r2."demo__encounter__start_date" < 'Infinity') THEN r2."demo__encounter__start_date" END - DATE '1970-01-01') - (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') IS NOT NULL
  AND (CASE WHEN (r2."demo__encounter__start_date" > '-Infinity'
  AND r2."demo__encounter__start_date" < 'Infinity') THEN r2."demo__encounter__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint)
  AND r3."demo__condition__description" = $3::text))))) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells
  ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = '-1', $3 = 'Type 2 diabetes'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- another record of the same collection [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE EXISTS (SELECT FROM "encounter" r2 WHERE (r2._subject_id = r1._subject_id AND EXISTS (SELECT
  FROM "encounter" r3 WHERE (r3._subject_id = r2._subject_id AND ((CASE WHEN (r2."demo__encounter__start_date" > '-Infinity'
  AND r2."demo__encounter__start_date" < 'Infinity') THEN r2."demo__encounter__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $1::bigint
  AND (CASE WHEN (r2."demo__encounter__start_date" > '-Infinity'
  AND r2."demo__encounter__start_date" < 'Infinity') THEN r2."demo__encounter__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $2::bigint) AND r3._id <> r2._id))))
  GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = '0', $2 = '60'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- two records in a window [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND EXISTS (SELECT
  FROM (SELECT r3._subject_id AS id FROM "lab" r3 WHERE EXISTS (SELECT FROM "condition" r4 WHERE (r4._subject_id = r3._subject_id
  AND ((CASE WHEN (r3."demo__lab__date" > '-Infinity'
  AND r3."demo__lab__date" < 'Infinity') THEN r3."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r4."demo__condition__start_date" > '-Infinity'
  AND r4."demo__condition__start_date" < 'Infinity') THEN r4."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r3."demo__lab__date" > '-Infinity'
  AND r3."demo__lab__date" < 'Infinity') THEN r3."demo__lab__date" END - DATE '1970-01-01') <= (CASE WHEN (r4."demo__condition__start_date" > '-Infinity'
  AND r4."demo__condition__start_date" < 'Infinity') THEN r4."demo__condition__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r4."demo__condition__description" = $4::text)) GROUP BY 1 HAVING count(*) >= $5::bigint) m2 WHERE m2.id = r1._subject_id)) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m5) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '1500', $4 = 'Type 2 diabetes', $5 = '2'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- no record in a window [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND (NOT (EXISTS (SELECT FROM "lab" r2
  WHERE (r2._subject_id = r1._subject_id AND (r2."demo__lab__test" = $5::text AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._subject_id
  AND ((CASE WHEN (r2."demo__lab__date" > '-Infinity'
  AND r2."demo__lab__date" < 'Infinity') THEN r2."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r2."demo__lab__date" > '-Infinity'
  AND r2."demo__lab__date" < 'Infinity') THEN r2."demo__lab__date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r3."demo__condition__description" = $4::text)))))) AND EXISTS (SELECT FROM "condition" r4 WHERE (r4._subject_id = r1._subject_id
  AND r4."demo__condition__description" = $6::text)))) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m5) cells
  ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '365', $4 = 'Type 2 diabetes', $5 = 'HbA1c', $6 = 'Type 2 diabetes'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a chain of three [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS MATERIALIZED (SELECT r6._subject_id AS s, r6._id AS id, NULL::float8 AS d, NULL::float8 AS e FROM "medication" r6
  WHERE (r6."demo__medication__name" = $10::text AND EXISTS (SELECT FROM "condition" r7 WHERE (r7._subject_id = r6._subject_id
  AND ((CASE WHEN (r6."demo__medication__start_date" > '-Infinity'
  AND r6."demo__medication__start_date" < 'Infinity') THEN r6."demo__medication__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r7."demo__condition__start_date" > '-Infinity'
  AND r7."demo__condition__start_date" < 'Infinity') THEN r7."demo__condition__start_date" END - DATE '1970-01-01') + $7::bigint
  AND (CASE WHEN (r6."demo__medication__start_date" > '-Infinity'
  AND r6."demo__medication__start_date" < 'Infinity') THEN r6."demo__medication__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r7."demo__condition__start_date" > '-Infinity'
  AND r7."demo__condition__start_date" < 'Infinity') THEN r7."demo__condition__start_date" END - DATE '1970-01-01') + $8::bigint)
  AND r7."demo__condition__description" = $9::text))) GROUP BY r6._subject_id, r6._id
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT g8.*, (CASE WHEN (r9."demo__medication__start_date" > '-Infinity'
  AND r9."demo__medication__start_date" < 'Infinity') THEN r9."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r9."demo__medication__start_date" > '-Infinity'
  AND r9."demo__medication__start_date" < 'Infinity') THEN r9."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM "#0" g8
  LEFT JOIN "medication" r9 ON r9._id = g8.id WHERE TRUE), "#2" AS MATERIALIZED (SELECT a10.s, r5._id AS id, NULL::float8 AS d, NULL::float8 AS e FROM "lab" r5
  JOIN "#1" a10 ON a10.s = r5._subject_id WHERE ((r5."demo__lab__test" = $6::text AND r5."demo__lab__date" IS NOT NULL)
  AND ((CASE WHEN (r5."demo__lab__date" > '-Infinity'
  AND r5."demo__lab__date" < 'Infinity') THEN r5."demo__lab__date" END - DATE '1970-01-01') >= a10.opens + $11::bigint AND a10.closes IS NOT NULL))
  GROUP BY a10.s, r5._id HAVING TRUE), "#3" AS MATERIALIZED ((SELECT s FROM "#2" p GROUP BY s HAVING count(*) >= $12::bigint)), "#4" AS (SELECT m4.*
  FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND EXISTS (SELECT FROM "medication" r2
  WHERE (r2._subject_id = r1._subject_id AND (r2."demo__medication__name" = $5::text AND EXISTS (SELECT FROM "condition" r3
  WHERE (r3._subject_id = r2._subject_id AND ((CASE WHEN (r2."demo__medication__start_date" > '-Infinity'
  AND r2."demo__medication__start_date" < 'Infinity') THEN r2."demo__medication__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r2."demo__medication__start_date" > '-Infinity'
  AND r2."demo__medication__start_date" < 'Infinity') THEN r2."demo__medication__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r3."demo__condition__description" = $4::text)))))) GROUP BY 1) m4 LEFT JOIN "#3" s11 ON s11.s = m4.id WHERE s11.s IS NOT NULL) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#4" m12) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '90', $4 = 'Type 2 diabetes', $5 = 'Metformin', $6 = 'HbA1c', $7 = '0', $8 = '90', $9 = 'Type 2 diabetes', $10 = 'Metformin', $11 = '1', $12 = '1'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a chain of three [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Albuterol,Amlodipine,Amoxicillin,Fluticasone,"Insulin glargine",Lisinopril,Meclizine,Metformin,Sumatriptan,Tiotropium}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{Creatinine,HbA1c,"LDL cholesterol",Sodium}'
WITH "#0" AS MATERIALIZED (SELECT r7._subject_id AS s, r7._id AS id, NULL::float8 AS d, NULL::float8 AS e FROM "medication" r7
  WHERE (r7."demo__medication__name" = $10::text AND EXISTS (SELECT FROM "condition" r8 WHERE (r8._subject_id = r7._subject_id
  AND ((CASE WHEN (r7."demo__medication__start_date" > '-Infinity'
  AND r7."demo__medication__start_date" < 'Infinity') THEN r7."demo__medication__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r8."demo__condition__start_date" > '-Infinity'
  AND r8."demo__condition__start_date" < 'Infinity') THEN r8."demo__condition__start_date" END - DATE '1970-01-01') + $7::bigint
  AND (CASE WHEN (r7."demo__medication__start_date" > '-Infinity'
  AND r7."demo__medication__start_date" < 'Infinity') THEN r7."demo__medication__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r8."demo__condition__start_date" > '-Infinity'
  AND r8."demo__condition__start_date" < 'Infinity') THEN r8."demo__condition__start_date" END - DATE '1970-01-01') + $8::bigint)
  AND r8."demo__condition__description" = $9::text))) GROUP BY r7._subject_id, r7._id
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT g9.*, (CASE WHEN (r10."demo__medication__start_date" > '-Infinity'
  AND r10."demo__medication__start_date" < 'Infinity') THEN r10."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r10."demo__medication__start_date" > '-Infinity'
  AND r10."demo__medication__start_date" < 'Infinity') THEN r10."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM "#0" g9
  LEFT JOIN "medication" r10 ON r10._id = g9.id WHERE TRUE), "#2" AS MATERIALIZED (SELECT a11.s, r6._id AS id, NULL::float8 AS d, NULL::float8 AS e FROM "lab" r6
  JOIN "#1" a11 ON a11.s = r6._subject_id WHERE ((r6."demo__lab__test" = $6::text AND r6."demo__lab__date" IS NOT NULL)
  AND ((CASE WHEN (r6."demo__lab__date" > '-Infinity'
  AND r6."demo__lab__date" < 'Infinity') THEN r6."demo__lab__date" END - DATE '1970-01-01') >= a11.opens + $11::bigint AND a11.closes IS NOT NULL))
  GROUP BY a11.s, r6._id HAVING TRUE), "#3" AS MATERIALIZED ((SELECT s FROM "#2" p GROUP BY s HAVING count(*) >= $12::bigint)), "#4" AS (SELECT m5.*
  FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)) AND EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r1._id
  AND (r3."demo__medication__name" = $5::text AND EXISTS (SELECT FROM "condition" r4 WHERE (r4._subject_id = r3._subject_id
  AND ((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r4."demo__condition__start_date" > '-Infinity'
  AND r4."demo__condition__start_date" < 'Infinity') THEN r4."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r4."demo__condition__start_date" > '-Infinity'
  AND r4."demo__condition__start_date" < 'Infinity') THEN r4."demo__condition__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r4."demo__condition__description" = $4::text))))))) m5 LEFT JOIN "#3" s12 ON s12.s = m5.id WHERE s12.s IS NOT NULL) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#4" m13) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '90', $4 = 'Type 2 diabetes', $5 = 'Metformin', $6 = 'HbA1c', $7 = '0', $8 = '90', $9 = 'Type 2 diabetes', $10 = 'Metformin', $11 = '1', $12 = '1'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- a chain of four in one collection [deid]
WITH "#0" AS MATERIALIZED (SELECT r6._subject_id AS s, r6._id AS id, NULL::float8 AS d, NULL::float8 AS e FROM "encounter" r6 WHERE EXISTS (SELECT
  FROM "encounter" r7 WHERE (r7._subject_id = r6._subject_id AND ((CASE WHEN (r6."demo__encounter__start_date" > '-Infinity'
  AND r6."demo__encounter__start_date" < 'Infinity') THEN r6."demo__encounter__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r7."demo__encounter__start_date" > '-Infinity'
  AND r7."demo__encounter__start_date" < 'Infinity') THEN r7."demo__encounter__start_date" END - DATE '1970-01-01') + $5::bigint
  AND (CASE WHEN (r6."demo__encounter__start_date" > '-Infinity'
  AND r6."demo__encounter__start_date" < 'Infinity') THEN r6."demo__encounter__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r7."demo__encounter__start_date" > '-Infinity'
  AND r7."demo__encounter__start_date" < 'Infinity') THEN r7."demo__encounter__start_date" END - DATE '1970-01-01') + $6::bigint)
  AND r7."demo__encounter__start_date" >= (DATE '1970-01-01' + $7::integer) AND r7._id <> r6._id)) GROUP BY r6._subject_id, r6._id
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT g8.*, (CASE WHEN (r9."demo__encounter__start_date" > '-Infinity'
  AND r9."demo__encounter__start_date" < 'Infinity') THEN r9."demo__encounter__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r9."demo__encounter__start_date" > '-Infinity'
  AND r9."demo__encounter__start_date" < 'Infinity') THEN r9."demo__encounter__start_date" END - DATE '1970-01-01') AS closes FROM "#0" g8
  LEFT JOIN "encounter" r9 ON r9._id = g8.id WHERE TRUE), "#2" AS MATERIALIZED (SELECT a10.s, r5._id AS id, NULL::float8 AS d, NULL::float8 AS e
  FROM "encounter" r5 JOIN "#1" a10 ON a10.s = r5._subject_id WHERE (r5."demo__encounter__start_date" IS NOT NULL
  AND (((CASE WHEN (r5."demo__encounter__start_date" > '-Infinity'
  AND r5."demo__encounter__start_date" < 'Infinity') THEN r5."demo__encounter__start_date" END - DATE '1970-01-01') >= a10.opens + $8::bigint
  AND (CASE WHEN (r5."demo__encounter__start_date" > '-Infinity'
  AND r5."demo__encounter__start_date" < 'Infinity') THEN r5."demo__encounter__start_date" END - DATE '1970-01-01') <= a10.closes + $9::bigint)
  AND a10.id <> r5._id)) GROUP BY a10.s, r5._id HAVING TRUE), "#3" AS MATERIALIZED ((SELECT s FROM "#2" p GROUP BY s
  HAVING count(*) >= $10::bigint)), "#4" AS MATERIALIZED (SELECT g13.*, (CASE WHEN (r14."demo__encounter__start_date" > '-Infinity'
  AND r14."demo__encounter__start_date" < 'Infinity') THEN r14."demo__encounter__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r14."demo__encounter__start_date" > '-Infinity'
  AND r14."demo__encounter__start_date" < 'Infinity') THEN r14."demo__encounter__start_date" END - DATE '1970-01-01') AS closes FROM "#2" g13
  LEFT JOIN "encounter" r14 ON r14._id = g13.id WHERE TRUE), "#5" AS MATERIALIZED (SELECT a15.s, r12._id AS id, NULL::float8 AS d, NULL::float8 AS e
  FROM "encounter" r12 JOIN "#4" a15 ON a15.s = r12._subject_id WHERE (r12."demo__encounter__start_date" IS NOT NULL
  AND (((CASE WHEN (r12."demo__encounter__start_date" > '-Infinity'
  AND r12."demo__encounter__start_date" < 'Infinity') THEN r12."demo__encounter__start_date" END - DATE '1970-01-01') >= a15.opens + $11::bigint
  AND (CASE WHEN (r12."demo__encounter__start_date" > '-Infinity'
  AND r12."demo__encounter__start_date" < 'Infinity') THEN r12."demo__encounter__start_date" END - DATE '1970-01-01') <= a15.closes + $12::bigint)
  AND a15.id <> r12._id)) GROUP BY a15.s, r12._id HAVING TRUE), "#6" AS MATERIALIZED ((SELECT s FROM "#5" p GROUP BY s
  HAVING count(*) >= $13::bigint)), "#7" AS (SELECT m4.* FROM (SELECT r1._subject_id AS id FROM "encounter" r1
  WHERE (r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $1::integer) AND EXISTS (SELECT FROM "encounter" r2 WHERE (r2._subject_id = r1._subject_id
  AND EXISTS (SELECT FROM "encounter" r3 WHERE (r3._subject_id = r2._subject_id AND ((CASE WHEN (r2."demo__encounter__start_date" > '-Infinity'
  AND r2."demo__encounter__start_date" < 'Infinity') THEN r2."demo__encounter__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r2."demo__encounter__start_date" > '-Infinity'
  AND r2."demo__encounter__start_date" < 'Infinity') THEN r2."demo__encounter__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r3."demo__encounter__start_date" >= (DATE '1970-01-01' + $4::integer) AND r3._id <> r2._id))))) GROUP BY 1) m4 LEFT JOIN "#3" s11 ON s11.s = m4.id
  LEFT JOIN "#6" s16 ON s16.s = m4.id WHERE (s11.s IS NOT NULL AND s16.s IS NOT NULL)) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#7" m17) cells ORDER BY 1, 2;
  -- $1 = '17532', $2 = '1', $3 = '700', $4 = '17532', $5 = '1', $6 = '700', $7 = '17532', $8 = '1', $9 = '700', $10 = '1', $11 = '1', $12 = '700', $13 = '1'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- two windows on one group [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND (EXISTS (SELECT FROM "lab" r2
  WHERE (r2._subject_id = r1._subject_id AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._subject_id
  AND ((CASE WHEN (r2."demo__lab__date" > '-Infinity'
  AND r2."demo__lab__date" < 'Infinity') THEN r2."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') IS NOT NULL)
  AND r3."demo__condition__description" = $3::text)))) AND EXISTS (SELECT FROM "medication" r4 WHERE (r4._subject_id = r1._subject_id AND EXISTS (SELECT
  FROM "condition" r5 WHERE (r5._subject_id = r4._subject_id AND ((CASE WHEN (r4."demo__medication__start_date" > '-Infinity'
  AND r4."demo__medication__start_date" < 'Infinity') THEN r4."demo__medication__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r5."demo__condition__start_date" > '-Infinity'
  AND r5."demo__condition__start_date" < 'Infinity') THEN r5."demo__condition__start_date" END - DATE '1970-01-01') + $4::bigint
  AND (CASE WHEN (r4."demo__medication__start_date" > '-Infinity'
  AND r4."demo__medication__start_date" < 'Infinity') THEN r4."demo__medication__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r5."demo__condition__start_date" > '-Infinity'
  AND r5."demo__condition__start_date" < 'Infinity') THEN r5."demo__condition__start_date" END - DATE '1970-01-01') + $5::bigint)
  AND r5."demo__condition__description" = $6::text)))))) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m6) cells
  ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = 'Type 2 diabetes', $4 = '0', $5 = '30', $6 = 'Type 2 diabetes'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- either [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)) OR EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r1._id
  AND r3."demo__medication__name" = $2::text)))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Albuterol'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- either [deid]: as for phi

-- either [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)) OR EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r1._id
  AND r3."demo__medication__name" = $2::text)))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Albuterol'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- either [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Albuterol,Amlodipine,Amoxicillin,Fluticasone,"Insulin glargine",Lisinopril,Meclizine,Metformin,Sumatriptan,Tiotropium}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND (EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)) OR EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r1._id
  AND r3."demo__medication__name" = $2::text))))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Albuterol'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- either with the root and never [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE ((r1."demo__subject__smoker" = $1::boolean OR EXISTS (SELECT FROM "condition" r2
  WHERE (r2._subject_id = r1._id AND r2."demo__condition__description" = $2::text))) AND (EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r1._id
  AND r3."demo__condition__description" = $3::text)) OR NOT (EXISTS (SELECT FROM ("m2m_subject_study" k5 JOIN "study" r4 ON r4._id = k5._collection_id)
  WHERE k5._subject_id = r1._id))))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m6) cells ORDER BY 1, 2;
  -- $1 = 't', $2 = 'Type 2 diabetes', $3 = 'Type 2 diabetes'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- either with a window [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND (EXISTS (SELECT FROM "lab" r2
  WHERE (r2._subject_id = r1._subject_id AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._subject_id
  AND ((CASE WHEN (r2."demo__lab__date" > '-Infinity'
  AND r2."demo__lab__date" < 'Infinity') THEN r2."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r2."demo__lab__date" > '-Infinity'
  AND r2."demo__lab__date" < 'Infinity') THEN r2."demo__lab__date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r3."demo__condition__description" = $4::text)))) OR EXISTS (SELECT FROM "medication" r4 WHERE (r4._subject_id = r1._subject_id AND EXISTS (SELECT
  FROM "condition" r5 WHERE (r5._subject_id = r4._subject_id AND ((CASE WHEN (r4."demo__medication__start_date" > '-Infinity'
  AND r4."demo__medication__start_date" < 'Infinity') THEN r4."demo__medication__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r5."demo__condition__start_date" > '-Infinity'
  AND r5."demo__condition__start_date" < 'Infinity') THEN r5."demo__condition__start_date" END - DATE '1970-01-01') + $5::bigint
  AND (CASE WHEN (r4."demo__medication__start_date" > '-Infinity'
  AND r4."demo__medication__start_date" < 'Infinity') THEN r4."demo__medication__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r5."demo__condition__start_date" > '-Infinity'
  AND r5."demo__condition__start_date" < 'Infinity') THEN r5."demo__condition__start_date" END - DATE '1970-01-01') + $6::bigint)
  AND r5."demo__condition__description" = $7::text)))))) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m6) cells
  ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '365', $4 = 'Type 2 diabetes', $5 = '0', $6 = '30', $7 = 'Type 2 diabetes'
/* SubjectCount */ SELECT count(*) FROM "subject";

