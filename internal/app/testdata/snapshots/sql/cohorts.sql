-- everybody [phi]
/* SubjectCount */ SELECT count(*) FROM "subject";

-- everybody [deid]: as for phi

-- everybody [agg]: as for phi

-- everybody [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- everybody [nogroup]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE FALSE) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells
  ORDER BY 1, 2;

-- a category [phi]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- a category [deid]: as for phi

-- a category [agg]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a category [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'

-- a rare value [phi]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;

-- a rare value [deid]: as for phi

-- a rare value [agg]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a rare value [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND r1."demo__subject__language" = $1::text)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" = wanted.value));
  -- $1 = '{English,Icelandic,Mandarin,Spanish,Tigrinya}'

-- a category or no value [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__gender" = $1::text OR NOT r1."demo__subject__gender" IS NOT NULL)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'F'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;

-- an excluded category [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text) IS NOT TRUE GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- a number or no value [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE ((r1."demo__encounter__cost" >= $1::float8 AND r1."demo__encounter__cost" <= 'Infinity')
  OR NOT r1."demo__encounter__cost" IS NOT NULL) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '1000'

-- a prefilter [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" >= $2::float8
  AND r1."demo__lab__value" <= 'Infinity')) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- a prefilter [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "lab" r2 WHERE (r2._subject_id = r1._id
  AND (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8 AND r2."demo__lab__value" <= 'Infinity')))))) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{Creatinine,HbA1c,"LDL cholesterol",Sodium}'

-- a prefilter [nolabs]: none

-- an age in days and a word [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE ((r1."demo__subject__age_at_enrollment" >= $1::float8
  AND r1."demo__subject__age_at_enrollment" <= 'Infinity') AND r1."demo__subject__age__txt" = $2::text)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '20000', $2 = '90 and above'

-- a range of days [phi]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__lab__date" <= (DATE '1970-01-01' + $2::integer)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '18336', $2 = '18808'

-- a range of days [deid]: none

-- days ago [phi]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__lab__date" <= (DATE '1970-01-01' + $2::integer)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '19738', $2 = '20468'

-- days ago [deid]: as for phi

-- terms and a pattern [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "note" r1 WHERE (r1."demo__note__summary" = $1::text OR r1."demo__note__summary" ~ $2::text) GROUP BY 1)
  SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Doing well', $2 = '^Wheez'
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label2 COLLATE "C") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "C") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, 0 AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__note__summary") COLLATE "C" AS label2 FROM "note" r1 WHERE ((r1._id IS NOT NULL
  AND (r1."demo__note__summary" ~ $1::text OR lower(r1."demo__note__summary") IN (SELECT lower(unnest($2::text[])))))
  AND r1."demo__note__summary" IS NOT NULL)) found GROUP BY label2) cells ORDER BY label2 COLLATE "C" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '^(?=.{0,28}$).*([^ -~]|`| |^ | $)', $2 = '{"Doing well"}', $3 = '100000'

-- terms and a pattern [agg]: none

-- a group of alternatives [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE ((r1."demo__encounter__type" = $1::text OR EXISTS (SELECT
  FROM "lkp_demo__encounter__reasons" v2 WHERE (v2._collection_id = r1._id AND v2."demo__encounter__reasons" = $2::text)))
  AND (r1."demo__encounter__cost" >= $3::float8 AND r1."demo__encounter__cost" <= 'Infinity')) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'Emergency', $2 = 'Chest pain', $3 = '200'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- a shared pick in one set [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE EXISTS (SELECT FROM "encounter" r2
  LEFT JOIN "lkp_demo__encounter__pain_scores" v3 ON v3._collection_id = r2._id WHERE (r2._id = r1._id AND (v3."demo__encounter__pain_scores" >= $1::bigint
  AND v3."demo__encounter__pain_scores" <= $2::bigint))) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells
  ORDER BY 1, 2;
  -- $1 = '4', $2 = '5'

-- a shared pick in one set [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "encounter" r2 WHERE (r2._subject_id = r1._id
  AND EXISTS (SELECT FROM "encounter" r3 LEFT JOIN "lkp_demo__encounter__pain_scores" v4 ON v4._collection_id = r3._id WHERE (r3._id = r2._id
  AND (v4."demo__encounter__pain_scores" >= $1::bigint AND v4."demo__encounter__pain_scores" <= $2::bigint))))))) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m5) cells ORDER BY 1, 2;
  -- $1 = '4', $2 = '5'

-- a shared pick across root sets [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE EXISTS (SELECT FROM "subject" r2 LEFT JOIN "lkp_demo__subject__race" v3 ON v3._collection_id = r2._id
  WHERE (r2._id = r1._id AND (v3."demo__subject__race" = ANY ($1::text[]) AND v3."demo__subject__race" = ANY ($2::text[]))))) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = '{White,Asian}', $2 = '{Black,Asian}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;

-- a shared pick in and out of a group [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE EXISTS (SELECT FROM "encounter" r2
  LEFT JOIN "lkp_demo__encounter__reasons" v3 ON v3._collection_id = r2._id WHERE (r2._id = r1._id AND ((v3."demo__encounter__reasons" = $1::text
  OR r2."demo__encounter__type" = $2::text) AND v3."demo__encounter__reasons" = ANY ($3::text[])))) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = 'Cough', $2 = 'Inpatient', $3 = '{Cough,Fatigue}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;

-- a pick beside an exclusion [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lkp_demo__encounter__reasons" v2 JOIN "encounter" r1 ON r1._id = v2._collection_id WHERE (NOT EXISTS (SELECT
  FROM "lkp_demo__encounter__reasons" v3 WHERE (v3._collection_id = r1._id AND v3."demo__encounter__reasons" = $2::text))
  AND v2."demo__encounter__reasons" = $1::text) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = 'Cough', $2 = 'Fatigue'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- an empty set [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "note" r1 WHERE TRUE GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- exactly none [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE NOT (EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'COPD'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- at least two with a multi-valued concept [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE EXISTS (SELECT FROM "lkp_demo__encounter__pain_scores" v2 WHERE (v2._collection_id = r1._id
  AND v2."demo__encounter__pain_scores" >= $1::bigint)) GROUP BY 1 HAVING count(*) >= $2::bigint) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = '3', $2 = '2'

-- at most one of a many-to-many collection [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE NOT (EXISTS (SELECT FROM (SELECT k4._subject_id AS id FROM ("m2m_subject_study" k4
  JOIN "study" r3 ON r3._id = k4._collection_id) WHERE r3."demo__study__target_size" >= $1::bigint GROUP BY 1 HAVING count(DISTINCT r3._id) >= $2::bigint) m2
  WHERE m2.id = r1._id))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m5) cells ORDER BY 1, 2;
  -- $1 = '50', $2 = '2'

-- at most one of a many-to-many collection [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND NOT (EXISTS (SELECT FROM (SELECT k4._subject_id AS id
  FROM ("m2m_subject_study" k4 JOIN "study" r3 ON r3._id = k4._collection_id) WHERE r3."demo__study__target_size" >= $1::bigint GROUP BY 1
  HAVING count(DISTINCT r3._id) >= $2::bigint) m2 WHERE m2.id = r1._id)))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m5) cells
  ORDER BY 1, 2;
  -- $1 = '50', $2 = '2'

-- an interval's dates [phi]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__start_date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__condition__end_date" <= (DATE '1970-01-01' + $2::integer)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '17532', $2 = '19722'

-- a point's days ago [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE r1."demo__lab__date" >= (DATE '1970-01-01' + $1::integer) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '20103'

-- a pair [phi]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE (r1."demo__encounter__type" = $1::text AND EXISTS (SELECT FROM "lab" r2
  WHERE (r2._subject_id = r1._subject_id AND (r2."demo__lab__test" = $5::text AND EXISTS (SELECT FROM "encounter" r3 WHERE (r3._subject_id = r2._subject_id
  AND ((CASE WHEN (r2."demo__lab__date" > '-Infinity'
  AND r2."demo__lab__date" < 'Infinity') THEN r2."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r2."demo__lab__date" > '-Infinity'
  AND r2."demo__lab__date" < 'Infinity') THEN r2."demo__lab__date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r3."demo__encounter__type" = $4::text)))))) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = 'Inpatient', $2 = '0', $3 = '90', $4 = 'Inpatient', $5 = 'HbA1c'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- a pair [deid]: as for phi

-- a pair [agg]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE (r1."demo__encounter__type" = $1::text AND EXISTS (SELECT FROM "lab" r2
  WHERE (r2._subject_id = r1._subject_id AND (r2."demo__lab__test" = $5::text AND EXISTS (SELECT FROM "encounter" r3 WHERE (r3._subject_id = r2._subject_id
  AND ((CASE WHEN (r2."demo__lab__date" > '-Infinity'
  AND r2."demo__lab__date" < 'Infinity') THEN r2."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r2."demo__lab__date" > '-Infinity'
  AND r2."demo__lab__date" < 'Infinity') THEN r2."demo__lab__date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r3."demo__encounter__type" = $4::text)))))) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = 'Inpatient', $2 = '0', $3 = '90', $4 = 'Inpatient', $5 = 'HbA1c'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a pair [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "encounter" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__encounter__type" = $1::text)) AND EXISTS (SELECT FROM "lab" r3 WHERE (r3._subject_id = r1._id AND (r3."demo__lab__test" = $5::text
  AND EXISTS (SELECT FROM "encounter" r4 WHERE (r4._subject_id = r3._subject_id AND ((CASE WHEN (r3."demo__lab__date" > '-Infinity'
  AND r3."demo__lab__date" < 'Infinity') THEN r3."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r4."demo__encounter__start_date" > '-Infinity'
  AND r4."demo__encounter__start_date" < 'Infinity') THEN r4."demo__encounter__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r3."demo__lab__date" > '-Infinity'
  AND r3."demo__lab__date" < 'Infinity') THEN r3."demo__lab__date" END - DATE '1970-01-01') <= (CASE WHEN (r4."demo__encounter__start_date" > '-Infinity'
  AND r4."demo__encounter__start_date" < 'Infinity') THEN r4."demo__encounter__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r4."demo__encounter__type" = $4::text))))))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m5) cells ORDER BY 1, 2;
  -- $1 = 'Inpatient', $2 = '0', $3 = '90', $4 = 'Inpatient', $5 = 'HbA1c'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__encounter__type" = wanted.value));
  -- $1 = '{Emergency,Inpatient,Outpatient,Telehealth}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{Creatinine,HbA1c,"LDL cholesterol",Sodium}'

-- a pair by end dates [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE EXISTS (SELECT FROM "medication" r2 WHERE (r2._subject_id = r1._subject_id
  AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._subject_id AND ((CASE WHEN (r2."demo__medication__end_date" > '-Infinity'
  AND r2."demo__medication__end_date" < 'Infinity') THEN r2."demo__medication__end_date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $1::bigint
  AND (CASE WHEN (r2."demo__medication__end_date" > '-Infinity'
  AND r2."demo__medication__end_date" < 'Infinity') THEN r2."demo__medication__end_date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__condition__end_date" > '-Infinity'
  AND r3."demo__condition__end_date" < 'Infinity') THEN r3."demo__condition__end_date" END - DATE '1970-01-01') + $2::bigint))))) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = '-30', $2 = '30'

-- a record paired with itself [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE EXISTS (SELECT FROM "encounter" r2 WHERE (r2._subject_id = r1._subject_id AND EXISTS (SELECT
  FROM "encounter" r3 WHERE (r3._subject_id = r2._subject_id AND ((CASE WHEN (r2."demo__encounter__start_date" > '-Infinity'
  AND r2."demo__encounter__start_date" < 'Infinity') THEN r2."demo__encounter__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $1::bigint
  AND (CASE WHEN (r2."demo__encounter__start_date" > '-Infinity'
  AND r2."demo__encounter__start_date" < 'Infinity') THEN r2."demo__encounter__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $2::bigint))))) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = '0', $2 = '0'

-- two pairs in a row [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (EXISTS (SELECT FROM "medication" r2 WHERE (r2._subject_id = r1._subject_id
  AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._subject_id AND ((CASE WHEN (r2."demo__medication__start_date" > '-Infinity'
  AND r2."demo__medication__start_date" < 'Infinity') THEN r2."demo__medication__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $1::bigint
  AND (CASE WHEN (r2."demo__medication__start_date" > '-Infinity'
  AND r2."demo__medication__start_date" < 'Infinity') THEN r2."demo__medication__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__condition__start_date" > '-Infinity'
  AND r3."demo__condition__start_date" < 'Infinity') THEN r3."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint))))) AND EXISTS (SELECT
  FROM "lab" r4 WHERE (r4._subject_id = r1._subject_id AND EXISTS (SELECT FROM "medication" r5 WHERE (r5._subject_id = r4._subject_id
  AND ((CASE WHEN (r4."demo__lab__date" > '-Infinity'
  AND r4."demo__lab__date" < 'Infinity') THEN r4."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r5."demo__medication__start_date" > '-Infinity'
  AND r5."demo__medication__start_date" < 'Infinity') THEN r5."demo__medication__start_date" END - DATE '1970-01-01') + $3::bigint
  AND (CASE WHEN (r4."demo__lab__date" > '-Infinity'
  AND r4."demo__lab__date" < 'Infinity') THEN r4."demo__lab__date" END - DATE '1970-01-01') <= (CASE WHEN (r5."demo__medication__start_date" > '-Infinity'
  AND r5."demo__medication__start_date" < 'Infinity') THEN r5."demo__medication__start_date" END - DATE '1970-01-01') + $4::bigint)))))) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m6) cells ORDER BY 1, 2;
  -- $1 = '0', $2 = '30', $3 = '0', $4 = '365'

-- adding an entry [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- adding a term that nobody has [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label2 COLLATE "C") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "C") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, 0 AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__note__summary") COLLATE "C" AS label2 FROM "note" r1 WHERE ((r1._id IS NOT NULL
  AND (r1."demo__note__summary" ~ $1::text OR lower(r1."demo__note__summary") IN (SELECT lower(unnest($2::text[])))))
  AND r1."demo__note__summary" IS NOT NULL)) found GROUP BY label2) cells ORDER BY label2 COLLATE "C" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '^(?=.{0,30}$).*([^ -~]|`| |^ | $)', $2 = '{"Doing well","Doing badly"}', $3 = '100000'

-- adding a term that nobody has [agg]: none

-- adding a term that nobody has [site]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label3 COLLATE "C") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "C") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, 0 AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__note__summary") COLLATE "C" AS label3 FROM "note" r1
  WHERE ((r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL
  AND (r1."demo__note__summary" ~ $1::text OR lower(r1."demo__note__summary") IN (SELECT lower(unnest($2::text[])))))
  AND r1."demo__note__summary" IS NOT NULL)) found GROUP BY label3) cells ORDER BY label3 COLLATE "C" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '^(?=.{0,30}$).*([^ -~]|`| |^ | $)', $2 = '{"Doing well","Doing badly"}', $3 = '100000'

