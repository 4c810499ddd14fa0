-- everybody [phi]
/* SubjectCount */ SELECT count(*) FROM "subject";

-- everybody [deid]: as for phi

-- everybody [agg]: as for phi

-- everybody [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- everybody [nolabs]: as for phi

-- a category of the root [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__gender" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'F'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a category of the root [deid]: as for phi

-- a category of the root [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__gender" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'F'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a category of the root [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__gender" = wanted.value));
  -- $1 = '{F,M}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND r1."demo__subject__gender" = $1::text)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'F'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- a category with another spelling [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a category with another spelling [deid]: as for phi

-- a category with another spelling [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a category with another spelling [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- a rare value [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a rare value [deid]: as for phi

-- a rare value [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a rare value [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" = wanted.value));
  -- $1 = '{English,Icelandic,Mandarin,Spanish,Tigrinya}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND r1."demo__subject__language" = $1::text)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- a boolean [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__smoker" = $1::boolean) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 't'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- not true, or unknown [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__smoker" = $1::boolean) IS NOT TRUE) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 't'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- missing alone [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE NOT r1."demo__subject__gender" IS NOT NULL) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- has a value [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (NOT r1."demo__condition__end_date" IS NOT NULL) IS NOT TRUE GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a value or none [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__gender" = $1::text OR NOT r1."demo__subject__gender" IS NOT NULL)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'M'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- neither a value nor none [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE ((r1."demo__subject__gender" = $1::text OR NOT r1."demo__subject__gender" IS NOT NULL)) IS NOT TRUE)
  SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'M'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a range of numbers [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__income" >= $1::float8 AND r1."demo__subject__income" <= $2::float8)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '50000.00000000001', $2 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a range of numbers [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND (r1."demo__subject__income" >= $1::float8
  AND r1."demo__subject__income" <= $2::float8))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '50000.00000000001', $2 = '100000'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- a current age that takes in 90 and above [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__age__num" >= $1::bigint OR r1."demo__subject__age__txt" = $2::text)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '65', $2 = '90 and above'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a current age that takes in 90 and above [agg]: as for deid

-- a number or a word [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__children__txt") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__children__txt")
  FROM "subject" t WHERE t."demo__subject__children__txt" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__children__txt") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__children__txt")
  FROM "subject" t WHERE t."demo__subject__children__txt" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 100001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__children__num" >= $1::bigint OR r1."demo__subject__children__txt" = $2::text))
  SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '3', $2 = 'declined'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a detailed age [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__age_at_enrollment" >= $1::float8
  AND r1."demo__subject__age_at_enrollment" <= $2::float8)) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '6574', $2 = '14974.999999999998'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a PHI date by year [phi]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__birth_date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__subject__birth_date" <= (DATE '1970-01-01' + $2::integer))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells
  ORDER BY 1, 2;
  -- $1 = '-7305', $2 = '-1'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a PHI date by year [deid]: as for phi

-- a PHI date by day [phi]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__birth_date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__subject__birth_date" <= (DATE '1970-01-01' + $2::integer))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells
  ORDER BY 1, 2;
  -- $1 = '-7140', $2 = '-3594'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a PHI date by day [deid]: none

-- a date within days [phi]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__lab__date" <= (DATE '1970-01-01' + $2::integer)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '19738', $2 = '20468'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a date within days [deid]: as for phi

-- a PHI text [phi]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label2 COLLATE "C") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "C") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, 0 AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__last_name") COLLATE "C" AS label2 FROM "subject" r1 WHERE ((r1._id IS NOT NULL
  AND (r1."demo__subject__last_name" ~ $1::text OR lower(r1."demo__subject__last_name") IN (SELECT lower(unnest($2::text[])))))
  AND r1."demo__subject__last_name" IS NOT NULL)) found GROUP BY label2) cells ORDER BY label2 COLLATE "C" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '^(?=.{0,28}$).*([^ -~]|`| |^ | $)', $2 = '{Zorethorpe}', $3 = '100000'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__last_name" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Zorethorpe'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a PHI text [deid]: none

-- text [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label2 COLLATE "C") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "C") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, 0 AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__note__summary") COLLATE "C" AS label2 FROM "note" r1 WHERE ((r1._id IS NOT NULL
  AND (r1."demo__note__summary" ~ $1::text OR lower(r1."demo__note__summary") IN (SELECT lower(unnest($2::text[])))))
  AND r1."demo__note__summary" IS NOT NULL)) found GROUP BY label2) cells ORDER BY label2 COLLATE "C" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '^(?=.{0,28}$).*([^ -~]|`| |^ | $)', $2 = '{"Doing well"}', $3 = '100000'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "note" r1 WHERE r1."demo__note__summary" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Doing well'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- text [agg]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label2 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "C") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__note__summary") COLLATE "C" AS label2 FROM "note" r1 WHERE ((r1._id IS NOT NULL
  AND lower(r1."demo__note__summary") IN (SELECT lower(unnest($1::text[])))) AND r1."demo__note__summary" IS NOT NULL)) found GROUP BY label2) cells
  ORDER BY subjects DESC, label2 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '{"Doing well"}', $2 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._subject_id AS id FROM "note" r1 WHERE r1."demo__note__summary" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Doing well'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- an ontology [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__code" = ANY ($1::text[]) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '{I10,E11.9}'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a prefilter [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" >= $2::float8
  AND r1."demo__lab__value" <= 'Infinity')) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.500000000000001'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a prefilter [deid]: as for phi

-- a prefilter [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" >= $2::float8
  AND r1."demo__lab__value" <= 'Infinity')) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.500000000000001'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a prefilter [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{Creatinine,HbA1c,"LDL cholesterol",Sodium}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "lab" r2 WHERE (r2._subject_id = r1._id
  AND (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8 AND r2."demo__lab__value" <= 'Infinity')))))) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.500000000000001'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- a prefilter [nolabs]: none

-- a prefilter under not [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__test" = $1::text AND ((r1."demo__lab__value" >= $2::float8
  AND r1."demo__lab__value" <= 'Infinity')) IS NOT TRUE) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells
  ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.500000000000001'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__test" = $1::text AND ((r1."demo__lab__value" >= $2::float8
  AND r1."demo__lab__value" <= 'Infinity')) IS NOT TRUE) GROUP BY 1) SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label4), ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (CASE WHEN EXISTS (SELECT
  FROM "lab" r3 WHERE (r3._subject_id = m2.id AND (r3."demo__lab__test" = $4::text AND (r3."demo__lab__value" >= $5::float8
  AND r3."demo__lab__value" <= 'Infinity')))) THEN ($3::boolean)::boolean END) AS label4 FROM "#0" m2 WHERE (CASE WHEN EXISTS (SELECT FROM "lab" r3
  WHERE (r3._subject_id = m2.id AND (r3."demo__lab__test" = $4::text AND (r3."demo__lab__value" >= $5::float8
  AND r3."demo__lab__value" <= 'Infinity')))) THEN ($3::boolean)::boolean END) IS NOT NULL) found GROUP BY label4) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.500000000000001', $3 = 't', $4 = 'HbA1c', $5 = '6.500000000000001'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- an optional prefilter left out [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__result__txt") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__result__txt") FROM "lab" t
  WHERE t."demo__lab__result__txt" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE r1."demo__lab__result__txt" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'hemolyzed'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a multi-valued category of the root [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT v1._collection_id AS id FROM "lkp_demo__subject__race" v1 WHERE v1."demo__subject__race" = ANY ($1::text[]) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '{Black,Asian}'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a multi-valued category of the root [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1
  LEFT JOIN "lkp_demo__subject__race" v3 ON v3._collection_id = r1._id WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a")
  AND v3."demo__subject__race" = wanted.value));
  -- $1 = '{Asian,Black,"Native American",Other,White}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "lkp_demo__subject__race" v2
  WHERE (v2._collection_id = r1._id AND v2."demo__subject__race" = ANY ($1::text[]))))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = '{Black,Asian}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- two values of one multi-valued concept [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT v1._collection_id AS id FROM "lkp_demo__subject__race" v1 WHERE (v1."demo__subject__race" = $1::text AND EXISTS (SELECT
  FROM "lkp_demo__subject__race" v2 WHERE (v2._collection_id = v1._collection_id AND v2."demo__subject__race" = $2::text))) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'White', $2 = 'Black'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- no value of a multi-valued concept passes [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE NOT EXISTS (SELECT FROM "lkp_demo__encounter__reasons" v2 WHERE (v2._collection_id = r1._id
  AND v2."demo__encounter__reasons" = $1::text)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'Cough'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE NOT EXISTS (SELECT FROM "lkp_demo__encounter__reasons" v2 WHERE (v2._collection_id = r1._id
  AND v2."demo__encounter__reasons" = $1::text)) GROUP BY 1) SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label6), ARRAY[(label6)::text, subjects::text, records::text, digest::text]
  FROM (SELECT label6, count(*) AS subjects, 0 AS records, 0 AS digest FROM (SELECT DISTINCT (m3.id) COLLATE "C" AS subject, (CASE WHEN EXISTS (SELECT
  FROM "lkp_demo__encounter__reasons" v5 JOIN "encounter" r4 ON r4._id = v5._collection_id WHERE (r4._subject_id = m3.id
  AND v5."demo__encounter__reasons" = $3::text)) THEN ($2::boolean)::boolean END) AS label6 FROM "#0" m3 WHERE (CASE WHEN EXISTS (SELECT
  FROM "lkp_demo__encounter__reasons" v5 JOIN "encounter" r4 ON r4._id = v5._collection_id WHERE (r4._subject_id = m3.id
  AND v5."demo__encounter__reasons" = $3::text)) THEN ($2::boolean)::boolean END) IS NOT NULL) found GROUP BY label6) cells) cells ORDER BY 1, 2;
  -- $1 = 'Cough', $2 = 't', $3 = 'Cough'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a multi-valued concept is missing [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE EXISTS (SELECT FROM "encounter" r2
  LEFT JOIN "lkp_demo__encounter__pain_scores" v3 ON v3._collection_id = r2._id WHERE (r2._id = r1._id AND NOT v3."demo__encounter__pain_scores" IS NOT NULL))
  GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- two multi-valued concepts on one record [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lkp_demo__encounter__pain_scores" v2
  JOIN "lkp_demo__encounter__screen_positive" v3 ON v3._collection_id = v2._collection_id JOIN "encounter" r1 ON r1._id = v2._collection_id
  WHERE (v2."demo__encounter__pain_scores" >= $1::bigint AND v3."demo__encounter__screen_positive" = $2::boolean) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = '8', $2 = 't'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a multi-valued age, date and number with categories [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__refills__txt") FROM "lkp_demo__medication__refills" t UNION ALL
  SELECT (SELECT min(t."demo__medication__refills__txt") FROM "lkp_demo__medication__refills" t WHERE t."demo__medication__refills__txt" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__refills__txt") FROM "lkp_demo__medication__refills" t UNION ALL
  SELECT (SELECT min(t."demo__medication__refills__txt") FROM "lkp_demo__medication__refills" t WHERE t."demo__medication__refills__txt" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 100001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lkp_demo__condition__flare_ages" v2 JOIN "condition" r1 ON r1._id = v2._collection_id
  WHERE ((v2."demo__condition__flare_ages" >= $1::float8 AND v2."demo__condition__flare_ages" <= 'Infinity') AND (EXISTS (SELECT
  FROM "lkp_demo__encounter__followup_dates" v4 JOIN "encounter" r3 ON r3._id = v4._collection_id WHERE (r3._subject_id = r1._subject_id
  AND v4."demo__encounter__followup_dates" >= (DATE '1970-01-01' + $2::integer))) AND EXISTS (SELECT FROM "lkp_demo__medication__refills" v6
  JOIN "medication" r5 ON r5._id = v6._collection_id WHERE (r5._subject_id = r1._subject_id AND (v6."demo__medication__refills__num" >= $3::bigint
  OR v6."demo__medication__refills__txt" = $4::text))))) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m7) cells
  ORDER BY 1, 2;
  -- $1 = '21915', $2 = '18262', $3 = '5', $4 = 'as needed'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- any_of [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE ((r1."demo__encounter__cost" >= $1::float8 AND r1."demo__encounter__cost" <= 'Infinity')
  AND (EXISTS (SELECT FROM "lkp_demo__encounter__reasons" v2 WHERE (v2._collection_id = r1._id AND v2."demo__encounter__reasons" = $2::text))
  OR r1."demo__encounter__type" = $3::text)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = '200.00000000000003', $2 = 'Chest pain', $3 = 'Emergency'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- any record [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "procedure" r1 WHERE TRUE GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- many-to-many [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id)
  WHERE r1."demo__study__name" = wanted.value);
  -- $1 = '{"Airways registry","Glucose at home","Healthy ageing","Sleep pilot"}'
WITH "#0" AS (SELECT k2._subject_id AS id FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id) WHERE r1."demo__study__name" = $1::text
  GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'Airways registry'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- many-to-many [deid]: as for phi

-- many-to-many [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id)
  WHERE r1."demo__study__name" = wanted.value);
  -- $1 = '{"Airways registry","Glucose at home","Healthy ageing","Sleep pilot"}'
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT k2._subject_id AS id FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id) WHERE r1."demo__study__name" = $1::text
  GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'Airways registry'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- many-to-many [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id)
  WHERE (k2._subject_id IN (SELECT r3._id AS id FROM "subject" r3 WHERE r3."demo__subject__site_a") AND r1."demo__study__name" = wanted.value));
  -- $1 = '{"Airways registry","Glucose at home","Healthy ageing","Sleep pilot"}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM ("m2m_subject_study" k3
  JOIN "study" r2 ON r2._id = k3._collection_id) WHERE (k3._subject_id = r1._id AND r2."demo__study__name" = $1::text)))) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = 'Airways registry'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- two many-to-many records [deid]
WITH "#0" AS (SELECT k2._subject_id AS id FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id) WHERE TRUE GROUP BY 1
  HAVING count(DISTINCT r1._id) >= $1::bigint) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = '2'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- never [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE NOT (EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'COPD'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- never [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND NOT (EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text))))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'COPD'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- at least three [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE r1."demo__encounter__type" = $1::text GROUP BY 1 HAVING count(*) >= $2::bigint) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Outpatient', $2 = '3'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- at most one [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE NOT (EXISTS (SELECT FROM (SELECT r3._subject_id AS id FROM "encounter" r3
  WHERE r3."demo__encounter__type" = $1::text GROUP BY 1 HAVING count(*) >= $2::bigint) m2 WHERE m2.id = r1._id))) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = 'Outpatient', $2 = '2'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- from two to three records with a multi-valued test [deid]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE EXISTS (SELECT FROM "lkp_demo__encounter__pain_scores" v2 WHERE (v2._collection_id = r1._id
  AND v2."demo__encounter__pain_scores" >= $1::bigint)) GROUP BY 1 HAVING count(*) BETWEEN $2::bigint AND $3::bigint) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = '3', $2 = '2', $3 = '3'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- arguments in the forms that clients send [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4) END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, r3."demo__subject__smoker" AS label4 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- a cohort_def narrowed by where [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)) AND r1."demo__subject__gender" = $2::text)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 'F'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a cohort_def narrowed by where [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__gender" = wanted.value));
  -- $1 = '{F,M}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)) AND r1."demo__subject__gender" = $2::text)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 'F'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

