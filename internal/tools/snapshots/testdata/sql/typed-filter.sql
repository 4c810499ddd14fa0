-- a funnel [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__gender" = $1::text), "#1" AS (SELECT m.id FROM "#0" m WHERE EXISTS (SELECT
  FROM "condition" r2 WHERE (r2._subject_id = m.id AND r2."demo__condition__description" = $2::text))), "#2" AS (SELECT m.id FROM "#1" m WHERE NOT EXISTS (SELECT
  FROM "condition" r3 WHERE (r3._subject_id = m.id AND r3."demo__condition__description" = $3::text))), "#3" AS (SELECT m.id FROM "#2" m WHERE EXISTS (SELECT
  FROM (SELECT r5._subject_id AS id FROM "lab" r5 WHERE (r5."demo__lab__date" >= $4::date AND r5."demo__lab__test" = $5::text
  AND (r5."demo__lab__value" > $6::float8 AND r5."demo__lab__value" <= 'Infinity')) GROUP BY 1 HAVING count(*) >= $7::bigint) m4 WHERE m4.id = m.id))
  SELECT ARRAY[(SELECT count(*) FROM "#0"), (SELECT count(*) FROM "#1"), (SELECT count(*) FROM "#2"), (SELECT count(*) FROM "#3")];
  -- $1 = 'F', $2 = 'Asthma', $3 = 'COPD', $4 = '2020-01-01', $5 = 'HbA1c', $6 = '5', $7 = '2'
SELECT EXISTS (SELECT FROM "lab" r1 WHERE r1."demo__lab__value" = 'NaN');

-- a funnel [deid]: as for phi

-- a funnel [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__gender" = $1::text), "#1" AS (SELECT m.id FROM "#0" m WHERE EXISTS (SELECT
  FROM "condition" r2 WHERE (r2._subject_id = m.id AND r2."demo__condition__description" = $2::text))), "#2" AS (SELECT m.id FROM "#1" m WHERE NOT EXISTS (SELECT
  FROM "condition" r3 WHERE (r3._subject_id = m.id AND r3."demo__condition__description" = $3::text))), "#3" AS (SELECT m.id FROM "#2" m WHERE EXISTS (SELECT
  FROM (SELECT r5._subject_id AS id FROM "lab" r5 WHERE (r5."demo__lab__date" >= $4::date AND r5."demo__lab__test" = $5::text
  AND (r5."demo__lab__value" > $6::float8 AND r5."demo__lab__value" <= 'Infinity')) GROUP BY 1 HAVING count(*) >= $7::bigint) m4 WHERE m4.id = m.id))
  SELECT ARRAY[(SELECT count(*) FROM "#0"), (SELECT count(*) FROM "#1"), (SELECT count(*) FROM "#2"), (SELECT count(*) FROM "#3")];
  -- $1 = 'F', $2 = 'Asthma', $3 = 'COPD', $4 = '2020-01-01', $5 = 'HbA1c', $6 = '5', $7 = '2'
SELECT EXISTS (SELECT FROM "lab" r1 WHERE r1."demo__lab__value" = 'NaN');

-- a funnel [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__gender" = wanted.value));
  -- $1 = '{F}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{HbA1c}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND r1."demo__subject__gender" = $1::text)), "#1" AS (SELECT m.id
  FROM "#0" m WHERE EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = m.id AND r2."demo__condition__description" = $2::text))), "#2" AS (SELECT m.id
  FROM "#1" m WHERE NOT EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = m.id AND r3."demo__condition__description" = $3::text))), "#3" AS (SELECT m.id
  FROM "#2" m WHERE EXISTS (SELECT FROM (SELECT r5._subject_id AS id FROM "lab" r5 WHERE (r5."demo__lab__date" >= $4::date AND r5."demo__lab__test" = $5::text
  AND (r5."demo__lab__value" > $6::float8 AND r5."demo__lab__value" <= 'Infinity')) GROUP BY 1 HAVING count(*) >= $7::bigint) m4 WHERE m4.id = m.id))
  SELECT ARRAY[(SELECT count(*) FROM "#0"), (SELECT count(*) FROM "#1"), (SELECT count(*) FROM "#2"), (SELECT count(*) FROM "#3")];
  -- $1 = 'F', $2 = 'Asthma', $3 = 'COPD', $4 = '2020-01-01', $5 = 'HbA1c', $6 = '5', $7 = '2'
SELECT EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a")
  AND r1."demo__lab__value" = 'NaN'));

-- a funnel that ends masked [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text), "#1" AS (SELECT m.id FROM "#0" m WHERE EXISTS (SELECT
  FROM "encounter" r2 WHERE r2._subject_id = m.id)) SELECT ARRAY[(SELECT count(*) FROM "#0"), (SELECT count(*) FROM "#1")];
  -- $1 = 'Icelandic'

-- a funnel that ends masked [agg]: as for deid

-- a window that Chiron can follow [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1), "#1" AS (SELECT m.id FROM "#0" m
  WHERE EXISTS (SELECT FROM "medication" r2 WHERE (r2._subject_id = m.id AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._subject_id
  AND (r2."demo__medication__start_date" IS NOT NULL AND r3."demo__condition__start_date" IS NOT NULL
  AND r2."demo__medication__start_date" >= r3."demo__condition__start_date" + $2::integer
  AND r2."demo__medication__start_date" <= r3."demo__condition__start_date" + $3::integer) AND r3."demo__condition__description" = $4::text)))))
  SELECT ARRAY[(SELECT count(*) FROM "#0"), (SELECT count(*) FROM "#1")];
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '90', $4 = 'Type 2 diabetes'

-- a chain, which Chiron cannot follow [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1), "#1" AS (SELECT m.id FROM "#0" m
  WHERE EXISTS (SELECT FROM "medication" r2 WHERE (r2._subject_id = m.id AND (r2."demo__medication__name" = $2::text AND EXISTS (SELECT FROM "condition" r3
  WHERE (r3._subject_id = r2._subject_id AND (r2."demo__medication__start_date" IS NOT NULL AND r3."demo__condition__start_date" IS NOT NULL
  AND r2."demo__medication__start_date" >= r3."demo__condition__start_date" + $3::integer
  AND r2."demo__medication__start_date" <= r3."demo__condition__start_date" + $4::integer)
  AND r3."demo__condition__description" = $5::text)))))), "#2" AS (SELECT m.id FROM "#1" m WHERE EXISTS (SELECT FROM "lab" r4 WHERE (r4._subject_id = m.id
  AND (r4."demo__lab__test" = $6::text AND EXISTS (SELECT FROM "medication" r5 WHERE (r5._subject_id = r4._subject_id AND (r4."demo__lab__date" IS NOT NULL
  AND r5."demo__medication__start_date" IS NOT NULL AND r4."demo__lab__date" >= r5."demo__medication__start_date" + $7::integer)
  AND r5."demo__medication__name" = $8::text AND EXISTS (SELECT FROM "condition" r6 WHERE (r6._subject_id = r5._subject_id
  AND (r5."demo__medication__start_date" IS NOT NULL AND r6."demo__condition__start_date" IS NOT NULL
  AND r5."demo__medication__start_date" >= r6."demo__condition__start_date" + $9::integer
  AND r5."demo__medication__start_date" <= r6."demo__condition__start_date" + $10::integer) AND r6."demo__condition__description" = $11::text))))))))
  SELECT ARRAY[(SELECT count(*) FROM "#0"), (SELECT count(*) FROM "#1"), (SELECT count(*) FROM "#2")];
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin', $3 = '0', $4 = '90', $5 = 'Type 2 diabetes', $6 = 'HbA1c', $7 = '1', $8 = 'Metformin', $9 = '0', $10 = '90', $11 = 'Type 2 diabetes'

-- either, which Chiron cannot follow [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)) OR EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r1._id
  AND r3."demo__medication__name" = $2::text)))) m;
  -- $1 = 'Type 2 diabetes', $2 = 'Albuterol'

-- either, which Chiron cannot follow [agg]: as for deid

-- two values of the root's multi-valued concept [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT v1._collection_id AS id FROM "lkp_demo__subject__race" v1 WHERE v1."demo__subject__race" = $1::text GROUP BY 1), "#1" AS (SELECT m.id
  FROM "#0" m WHERE EXISTS (SELECT FROM "lkp_demo__subject__race" v2 WHERE (v2._collection_id = m.id AND v2."demo__subject__race" = $2::text)))
  SELECT ARRAY[(SELECT count(*) FROM "#0"), (SELECT count(*) FROM "#1")];
  -- $1 = 'White', $2 = 'Black'

-- ages, a date and any_of [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE ((r1."demo__subject__age__num" >= $1::bigint OR r1."demo__subject__age__txt" = $2::text)
  AND r1."demo__subject__age_at_enrollment" < $3::float8 AND r1."demo__subject__birth_date" <= $4::date)), "#1" AS (SELECT m.id FROM "#0" m WHERE EXISTS (SELECT
  FROM "encounter" r2 WHERE (r2._subject_id = m.id AND ((r2."demo__encounter__cost" >= $5::float8 AND r2."demo__encounter__cost" <= 'Infinity')
  OR r2."demo__encounter__type" = $6::text)))) SELECT ARRAY[(SELECT count(*) FROM "#0"), (SELECT count(*) FROM "#1")];
  -- $1 = '50', $2 = '90 and above', $3 = '25567', $4 = '1970-06-30', $5 = '400', $6 = 'Emergency'
SELECT EXISTS (SELECT FROM "encounter" r1 WHERE r1."demo__encounter__cost" = 'NaN');

-- from a cohort_def [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1), "#1" AS (SELECT m.id FROM "#0" m
  WHERE EXISTS (SELECT FROM "subject" r2 WHERE (r2._id = m.id AND r2."demo__subject__gender" = $2::text))) SELECT ARRAY[(SELECT count(*)
  FROM "#0"), (SELECT count(*) FROM "#1")];
  -- $1 = 'Asthma', $2 = 'F'

-- from a cohort_def [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__gender" = wanted.value));
  -- $1 = '{F}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)))), "#1" AS (SELECT m.id FROM "#0" m WHERE EXISTS (SELECT FROM "subject" r3 WHERE (r3._id = m.id
  AND r3."demo__subject__gender" = $2::text))) SELECT ARRAY[(SELECT count(*) FROM "#0"), (SELECT count(*) FROM "#1")];
  -- $1 = 'Asthma', $2 = 'F'

