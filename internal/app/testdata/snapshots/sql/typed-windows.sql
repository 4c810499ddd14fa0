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
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "lab" r2 WHERE TRUE)
  AND r1._id IS NOT NULL AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- within a year of today [deid]: as for phi

-- within days of today [phi]
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__lab__date" <= (DATE '1970-01-01' + $2::integer)) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '20378', $2 = '20468'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "lab" r2 WHERE TRUE)
  AND r1._id IS NOT NULL AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- within days of today [deid]: none

-- after another group [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__condition__start_date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__condition__start_date" <= (DATE '1970-01-01' + $1::integer) OR (r1."demo__condition__start_date" >= (DATE '1970-01-01' + $2::integer)
  AND r1."demo__condition__start_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__condition__start_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25569', $3 = '-25567', $4 = '47117'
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
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE (r2."demo__condition__description" = $1::text AND EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r2._subject_id
  AND r3."demo__medication__name" = $2::text)))) AND r1._id IS NOT NULL AND (r1."demo__condition__description" = $3::text
  AND (r1."demo__condition__start_date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin', $3 = 'Type 2 diabetes'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- after another group [deid]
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
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE (r2."demo__condition__description" = $1::text AND EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r2._subject_id
  AND r3."demo__medication__name" = $2::text)))) AND r1._id IS NOT NULL AND (r1."demo__condition__description" = $3::text
  AND (r1."demo__condition__start_date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin', $3 = 'Type 2 diabetes'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- after another group [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__condition__start_date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__condition__start_date" <= (DATE '1970-01-01' + $1::integer) OR (r1."demo__condition__start_date" >= (DATE '1970-01-01' + $2::integer)
  AND r1."demo__condition__start_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__condition__start_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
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
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND EXISTS (SELECT FROM "medication" r2
  WHERE (r2._subject_id = r1._subject_id AND r2."demo__medication__name" = $2::text))) GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label5) > $5::bigint THEN -1 ELSE row_number() OVER (ORDER BY label5) END, ARRAY[(label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label5, count(*) AS subjects, 0 AS records, 0 AS digest FROM (SELECT DISTINCT (m3.id) COLLATE "C" AS subject, $4::boolean AS label5
  FROM "#0" m3 LEFT JOIN "condition" r4 ON r4._subject_id = m3.id WHERE (r4._id IS NOT NULL AND (r4."demo__condition__description" = $3::text
  AND (r4."demo__condition__start_date" IS NOT NULL) IS NOT TRUE))) found GROUP BY label5) cells
  ORDER BY subjects DESC, label5 LIMIT $5::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin', $3 = 'Type 2 diabetes', $4 = 't', $5 = '100000'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND EXISTS (SELECT FROM "medication" r2
  WHERE (r2._subject_id = r1._subject_id AND r2."demo__medication__name" = $2::text))) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin'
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
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND (r1."demo__condition__start_date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND (r1."demo__condition__start_date" <= (DATE '1970-01-01' + $1::integer)
  OR (r1."demo__condition__start_date" >= (DATE '1970-01-01' + $2::integer) AND r1."demo__condition__start_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__condition__start_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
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
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE (r2."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._id AND r3."demo__condition__description" = $1::text))
  AND EXISTS (SELECT FROM "medication" r4 WHERE (r4._subject_id = r2._id AND r4."demo__medication__name" = $2::text)))) AND r1._id IS NOT NULL
  AND (r1."demo__condition__description" = $3::text AND (r1."demo__condition__start_date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin', $3 = 'Type 2 diabetes'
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
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE (r2."demo__condition__description" = $1::text AND EXISTS (SELECT FROM "encounter" r3 WHERE r3._subject_id = r2._subject_id))) AND r1._id IS NOT NULL
  AND (r1."demo__condition__description" = $2::text AND (r1."demo__condition__start_date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Type 2 diabetes'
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
WITH "#0" AS MATERIALIZED (SELECT r4._subject_id AS s, r4._id AS id, NULL::float8 AS d, NULL::float8 AS e FROM "lab" r4 WHERE EXISTS (SELECT FROM "condition" r5
  WHERE (r5._subject_id = r4._subject_id AND ((CASE WHEN (r4."demo__lab__date" > '-Infinity'
  AND r4."demo__lab__date" < 'Infinity') THEN r4."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r5."demo__condition__start_date" > '-Infinity'
  AND r5."demo__condition__start_date" < 'Infinity') THEN r5."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r4."demo__lab__date" > '-Infinity'
  AND r4."demo__lab__date" < 'Infinity') THEN r4."demo__lab__date" END - DATE '1970-01-01') <= (CASE WHEN (r5."demo__condition__start_date" > '-Infinity'
  AND r5."demo__condition__start_date" < 'Infinity') THEN r5."demo__condition__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r5."demo__condition__description" = $4::text)) GROUP BY r4._subject_id, r4._id HAVING TRUE), "#1" AS MATERIALIZED (SELECT g6.s AS s, count(*) AS v
  FROM "#0" g6 LEFT JOIN "lab" r7 ON r7._id = g6.id WHERE TRUE GROUP BY 1), "#2" AS (SELECT m2.* FROM (SELECT r1._subject_id AS id FROM "condition" r1
  WHERE r1."demo__condition__description" = $1::text GROUP BY 1) m2 LEFT JOIN "#1" s8 ON s8.s = m2.id
  WHERE (SELECT CASE WHEN x9.v0 IS NOT NULL THEN (x9.v0 >= $5::bigint) IS TRUE END FROM (SELECT COALESCE(s8.v, 0) AS v0 OFFSET 0) x9)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#2" m10) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '1500', $4 = 'Type 2 diabetes', $5 = '2'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE r2."demo__condition__description" = $1::text) AND r1._id IS NOT NULL AND (r1."demo__condition__description" = $2::text
  AND (r1."demo__condition__start_date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Type 2 diabetes'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE r2."demo__condition__description" = $1::text) AND r1._id IS NOT NULL AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE)) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes'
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
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE (r2."demo__condition__description" = $1::text AND (NOT (EXISTS (SELECT FROM "lab" r3 WHERE (r3._subject_id = r2._subject_id
  AND (r3."demo__lab__test" = $5::text AND EXISTS (SELECT FROM "condition" r4 WHERE (r4._subject_id = r3._subject_id
  AND ((CASE WHEN (r3."demo__lab__date" > '-Infinity'
  AND r3."demo__lab__date" < 'Infinity') THEN r3."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r4."demo__condition__start_date" > '-Infinity'
  AND r4."demo__condition__start_date" < 'Infinity') THEN r4."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r3."demo__lab__date" > '-Infinity'
  AND r3."demo__lab__date" < 'Infinity') THEN r3."demo__lab__date" END - DATE '1970-01-01') <= (CASE WHEN (r4."demo__condition__start_date" > '-Infinity'
  AND r4."demo__condition__start_date" < 'Infinity') THEN r4."demo__condition__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r4."demo__condition__description" = $4::text)))))) AND EXISTS (SELECT FROM "condition" r5 WHERE (r5._subject_id = r2._subject_id
  AND r5."demo__condition__description" = $6::text))))) AND r1._id IS NOT NULL AND (r1."demo__lab__test" = $7::text
  AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '365', $4 = 'Type 2 diabetes', $5 = 'HbA1c', $6 = 'Type 2 diabetes', $7 = 'HbA1c'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text
  GROUP BY 1), "#1" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, NULL::float8 AS d, NULL::float8 AS e FROM "condition" r3
  WHERE r3."demo__condition__description" = $3::text GROUP BY r3._subject_id, r3._id
  HAVING TRUE), "#2" AS MATERIALIZED (SELECT g4.s AS s, min(((r5."demo__condition__start_date" - DATE '1970-01-01'))) AS v FROM "#1" g4
  LEFT JOIN "condition" r5 ON r5._id = g4.id WHERE (g4.s IN (SELECT m6.id FROM "#0" m6) AND ((r5."demo__condition__start_date" > '-Infinity'
  AND r5."demo__condition__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT g8.s AS s, max(((r9."demo__condition__start_date" - DATE '1970-01-01'))) AS v FROM "#1" g8
  LEFT JOIN "condition" r9 ON r9._id = g8.id WHERE (g8.s IN (SELECT m10.id FROM "#0" m10) AND ((r9."demo__condition__start_date" > '-Infinity'
  AND r9."demo__condition__start_date" < 'Infinity') OR NULL IS NOT NULL)) GROUP BY 1) SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label12), ARRAY[(label12)::text, subjects::text, records::text, digest::text]
  FROM (SELECT label12, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (CASE WHEN ((LEAST(s7.v)) < (GREATEST(s11.v))) THEN ($2::boolean)::boolean END) AS label12 FROM "#0" m2
  LEFT JOIN "#2" s7 ON s7.s = m2.id LEFT JOIN "#3" s11 ON s11.s = m2.id
  WHERE (CASE WHEN ((LEAST(s7.v)) < (GREATEST(s11.v))) THEN ($2::boolean)::boolean END) IS NOT NULL) found GROUP BY label12) cells) cells UNION ALL SELECT 1, *
  FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r13._subject_id) COLLATE "C" AS subject FROM "condition" r13 WHERE (r13._subject_id IN (SELECT m14.id FROM "#0" m14)
  AND r13._id IS NOT NULL AND (r13."demo__condition__description" = $4::text
  AND (r13."demo__condition__start_date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 't', $3 = 'Type 2 diabetes', $4 = 'Type 2 diabetes'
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
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE (r2."demo__condition__description" = $1::text AND (EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r2._subject_id
  AND r3."demo__medication__name" = $2::text)) AND EXISTS (SELECT FROM "lab" r4 WHERE (r4._subject_id = r2._subject_id AND r4."demo__lab__test" = $3::text)))))
  AND r1._id IS NOT NULL AND (r1."demo__condition__description" = $4::text AND (r1."demo__condition__start_date" IS NOT NULL) IS NOT TRUE))) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin', $3 = 'HbA1c', $4 = 'Type 2 diabetes'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE (r2."demo__condition__description" = $1::text AND (EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r2._subject_id
  AND r3."demo__medication__name" = $2::text)) AND EXISTS (SELECT FROM "lab" r4 WHERE (r4._subject_id = r2._subject_id AND r4."demo__lab__test" = $3::text)))))
  AND r1._id IS NOT NULL AND (r1."demo__lab__test" = $4::text AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin', $3 = 'HbA1c', $4 = 'HbA1c'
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
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND (r1."demo__lab__date" <= (DATE '1970-01-01' + $1::integer)
  OR (r1."demo__lab__date" >= (DATE '1970-01-01' + $2::integer) AND r1."demo__lab__date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__lab__date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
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
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE (r2."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._id AND r3."demo__condition__description" = $1::text))
  AND EXISTS (SELECT FROM "medication" r4 WHERE (r4._subject_id = r2._id AND r4."demo__medication__name" = $2::text)) AND EXISTS (SELECT FROM "lab" r5
  WHERE (r5._subject_id = r2._id AND r5."demo__lab__test" = $3::text)))) AND r1._id IS NOT NULL AND (r1."demo__condition__description" = $4::text
  AND (r1."demo__condition__start_date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin', $3 = 'HbA1c', $4 = 'Type 2 diabetes'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE (r2."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._id AND r3."demo__condition__description" = $1::text))
  AND EXISTS (SELECT FROM "medication" r4 WHERE (r4._subject_id = r2._id AND r4."demo__medication__name" = $2::text)) AND EXISTS (SELECT FROM "lab" r5
  WHERE (r5._subject_id = r2._id AND r5."demo__lab__test" = $3::text)))) AND r1._id IS NOT NULL AND (r1."demo__lab__test" = $4::text
  AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin', $3 = 'HbA1c', $4 = 'HbA1c'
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
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND (EXISTS (SELECT FROM "lab" r2
  WHERE r2._subject_id = r1._subject_id) AND EXISTS (SELECT FROM "medication" r3 WHERE r3._subject_id = r1._subject_id)))
  GROUP BY 1), "#1" AS MATERIALIZED (SELECT r5._subject_id AS s, r5._id AS id, NULL::float8 AS d, NULL::float8 AS e FROM "condition" r5
  WHERE r5."demo__condition__description" = $3::text GROUP BY r5._subject_id, r5._id
  HAVING TRUE), "#2" AS MATERIALIZED (SELECT g6.s AS s, min(((r7."demo__condition__start_date" - DATE '1970-01-01'))) AS v FROM "#1" g6
  LEFT JOIN "condition" r7 ON r7._id = g6.id WHERE (g6.s IN (SELECT m8.id FROM "#0" m8) AND ((r7."demo__condition__start_date" > '-Infinity'
  AND r7."demo__condition__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT g10.s AS s, max(((r11."demo__condition__start_date" - DATE '1970-01-01'))) AS v FROM "#1" g10
  LEFT JOIN "condition" r11 ON r11._id = g10.id WHERE (g10.s IN (SELECT m12.id FROM "#0" m12) AND ((r11."demo__condition__start_date" > '-Infinity'
  AND r11."demo__condition__start_date" < 'Infinity') OR NULL IS NOT NULL)) GROUP BY 1) SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label14), ARRAY[(label14)::text, subjects::text, records::text, digest::text]
  FROM (SELECT label14, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m4.id) COLLATE "C" AS subject, (CASE WHEN ((LEAST(s9.v)) < (GREATEST(s13.v))) THEN ($2::boolean)::boolean END) AS label14 FROM "#0" m4
  LEFT JOIN "#2" s9 ON s9.s = m4.id LEFT JOIN "#3" s13 ON s13.s = m4.id
  WHERE (CASE WHEN ((LEAST(s9.v)) < (GREATEST(s13.v))) THEN ($2::boolean)::boolean END) IS NOT NULL) found GROUP BY label14) cells) cells UNION ALL SELECT 1, *
  FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r15._subject_id) COLLATE "C" AS subject FROM "condition" r15 WHERE (r15._subject_id IN (SELECT m16.id FROM "#0" m16)
  AND r15._id IS NOT NULL AND (r15."demo__condition__description" = $4::text
  AND (r15."demo__condition__start_date" IS NOT NULL) IS NOT TRUE))) found) cells) cells UNION ALL SELECT 2, *
  FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r17._subject_id) COLLATE "C" AS subject FROM "lab" r17 WHERE (r17._subject_id IN (SELECT m18.id FROM "#0" m18) AND r17._id IS NOT NULL
  AND (r17."demo__lab__date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 't', $3 = 'Type 2 diabetes', $4 = 'Type 2 diabetes'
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
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text
  GROUP BY 1), "#1" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, NULL::float8 AS d, NULL::float8 AS e FROM "condition" r3
  WHERE r3."demo__condition__description" = $3::text GROUP BY r3._subject_id, r3._id
  HAVING TRUE), "#2" AS MATERIALIZED (SELECT g4.s AS s, min(((r5."demo__condition__start_date" - DATE '1970-01-01'))) AS v FROM "#1" g4
  LEFT JOIN "condition" r5 ON r5._id = g4.id WHERE (g4.s IN (SELECT m6.id FROM "#0" m6) AND ((r5."demo__condition__start_date" > '-Infinity'
  AND r5."demo__condition__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT g8.s AS s, max(((r9."demo__condition__start_date" - DATE '1970-01-01'))) AS v FROM "#1" g8
  LEFT JOIN "condition" r9 ON r9._id = g8.id WHERE (g8.s IN (SELECT m10.id FROM "#0" m10) AND ((r9."demo__condition__start_date" > '-Infinity'
  AND r9."demo__condition__start_date" < 'Infinity') OR NULL IS NOT NULL)) GROUP BY 1) SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label12), ARRAY[(label12)::text, subjects::text, records::text, digest::text]
  FROM (SELECT label12, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (CASE WHEN ((LEAST(s7.v)) < (GREATEST(s11.v))) THEN ($2::boolean)::boolean END) AS label12 FROM "#0" m2
  LEFT JOIN "#2" s7 ON s7.s = m2.id LEFT JOIN "#3" s11 ON s11.s = m2.id
  WHERE (CASE WHEN ((LEAST(s7.v)) < (GREATEST(s11.v))) THEN ($2::boolean)::boolean END) IS NOT NULL) found GROUP BY label12) cells) cells UNION ALL SELECT 1, *
  FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r13._subject_id) COLLATE "C" AS subject FROM "condition" r13 WHERE (r13._subject_id IN (SELECT m14.id FROM "#0" m14)
  AND r13._id IS NOT NULL AND (r13."demo__condition__description" = $4::text
  AND (r13."demo__condition__start_date" IS NOT NULL) IS NOT TRUE))) found) cells) cells UNION ALL SELECT 2, *
  FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r15._subject_id) COLLATE "C" AS subject FROM "lab" r15 WHERE (r15._subject_id IN (SELECT m16.id FROM "#0" m16) AND r15._id IS NOT NULL
  AND (r15."demo__lab__date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 't', $3 = 'Type 2 diabetes', $4 = 'Type 2 diabetes'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- readmissions for each stay [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "encounter" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__encounter__end_date" <= (DATE '1970-01-01' + $1::integer) OR (r1."demo__encounter__end_date" >= (DATE '1970-01-01' + $2::integer)
  AND r1."demo__encounter__end_date" <= (DATE '1970-01-01' + $3::integer)) OR r1."demo__encounter__end_date" >= (DATE '1970-01-01' + $4::integer)
  OR NOT r1."demo__encounter__end_date" IS NOT NULL))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
WITH "#0" AS MATERIALIZED (SELECT r1._subject_id AS s, r1._id AS id, floor(min((CASE WHEN (r1."demo__encounter__start_date" > '-Infinity'
  AND r1."demo__encounter__start_date" < 'Infinity') THEN r1."demo__encounter__start_date" END - DATE '1970-01-01')))::float8 AS d, CASE WHEN floor(min((CASE WHEN (r1."demo__encounter__end_date" > '-Infinity'
  AND r1."demo__encounter__end_date" < 'Infinity') THEN r1."demo__encounter__end_date" END - DATE '1970-01-01')) FILTER (WHERE ((CASE WHEN (r1."demo__encounter__end_date" > '-Infinity'
  AND r1."demo__encounter__end_date" < 'Infinity') THEN r1."demo__encounter__end_date" END - DATE '1970-01-01') BETWEEN -43829 AND 47116
  AND (CASE WHEN (r1."demo__encounter__end_date" > '-Infinity'
  AND r1."demo__encounter__end_date" < 'Infinity') THEN r1."demo__encounter__end_date" END - DATE '1970-01-01') NOT BETWEEN -25569
  AND -25567)))::float8 < floor(min((CASE WHEN (r1."demo__encounter__start_date" > '-Infinity'
  AND r1."demo__encounter__start_date" < 'Infinity') THEN r1."demo__encounter__start_date" END - DATE '1970-01-01')))::float8 THEN floor(min((CASE WHEN (r1."demo__encounter__start_date" > '-Infinity'
  AND r1."demo__encounter__start_date" < 'Infinity') THEN r1."demo__encounter__start_date" END - DATE '1970-01-01')))::float8 ELSE floor(min((CASE WHEN (r1."demo__encounter__end_date" > '-Infinity'
  AND r1."demo__encounter__end_date" < 'Infinity') THEN r1."demo__encounter__end_date" END - DATE '1970-01-01')) FILTER (WHERE ((CASE WHEN (r1."demo__encounter__end_date" > '-Infinity'
  AND r1."demo__encounter__end_date" < 'Infinity') THEN r1."demo__encounter__end_date" END - DATE '1970-01-01') BETWEEN -43829 AND 47116
  AND (CASE WHEN (r1."demo__encounter__end_date" > '-Infinity'
  AND r1."demo__encounter__end_date" < 'Infinity') THEN r1."demo__encounter__end_date" END - DATE '1970-01-01') NOT BETWEEN -25569 AND -25567)))::float8 END AS e
  FROM "encounter" r1 WHERE TRUE GROUP BY r1._subject_id, r1._id HAVING TRUE), "#1" AS MATERIALIZED (SELECT row_number() OVER () AS q2, *
  FROM (SELECT s, id AS id_unit, d AS d_unit, e AS e_unit FROM "#0" k) choices), "#2" AS NOT MATERIALIZED (SELECT m3.* FROM (SELECT s AS id, * FROM "#1") m3
  WHERE TRUE), "#3" AS MATERIALIZED (SELECT a9.s, a9.q2, r6._id AS id, NULL::float8 AS d, NULL::float8 AS e FROM "encounter" r6
  JOIN (SELECT g7.*, g7.e AS opens, g7.e AS closes FROM (SELECT s, q2, id_unit AS id, d_unit AS d, e_unit AS e FROM "#1") g7
  LEFT JOIN "encounter" r8 ON r8._id = g7.id WHERE TRUE) a9 ON a9.s = r6._subject_id WHERE (r6."demo__encounter__start_date" IS NOT NULL
  AND (((CASE WHEN (r6."demo__encounter__start_date" > '-Infinity'
  AND r6."demo__encounter__start_date" < 'Infinity') THEN r6."demo__encounter__start_date" END - DATE '1970-01-01') >= a9.opens + $1::bigint
  AND (CASE WHEN (r6."demo__encounter__start_date" > '-Infinity'
  AND r6."demo__encounter__start_date" < 'Infinity') THEN r6."demo__encounter__start_date" END - DATE '1970-01-01') <= a9.closes + $2::bigint)
  AND a9.id <> r6._id)) GROUP BY a9.s, a9.q2, r6._id HAVING TRUE), "#4" AS MATERIALIZED ((SELECT s, q2 FROM "#3" p GROUP BY s, q2 HAVING count(*) >= $3::bigint))
  SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), COALESCE(sum(units), 0), 0]::text[] FROM (SELECT id, count(*) AS units FROM "#2" m4
  GROUP BY id) found) cells UNION ALL SELECT 1, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label11) > $4::bigint THEN -1 ELSE row_number() OVER (ORDER BY label11) END, ARRAY[(label11)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label11, count(DISTINCT subject) AS subjects, count(DISTINCT unit) AS records, 0 AS digest
  FROM (SELECT (m5.id) COLLATE "C" AS subject, m5.q2 AS unit, (((s10.s IS NOT NULL) IS TRUE)) AS label11 FROM "#2" m5 LEFT JOIN "#4" s10 ON s10.q2 = m5.q2
  WHERE TRUE) found GROUP BY label11) cells ORDER BY subjects DESC, label11 LIMIT $4::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '1', $2 = '30', $3 = '1', $4 = '200000'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "encounter" r2
  WHERE TRUE) AND r1._id IS NOT NULL AND (r1."demo__encounter__end_date" <= (DATE '1970-01-01' + $1::integer)
  OR (r1."demo__encounter__end_date" >= (DATE '1970-01-01' + $2::integer) AND r1."demo__encounter__end_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__encounter__end_date" >= (DATE '1970-01-01' + $4::integer) OR NOT r1."demo__encounter__end_date" IS NOT NULL))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a rate of episodes by year [deid]
WITH "#0" AS MATERIALIZED (SELECT row_number() OVER () AS q2, * FROM (SELECT s, id AS id_unit, d AS d_unit, e AS e_unit
  FROM (SELECT id AS s, unnest($1::bigint[]::text[]) AS id, unnest($1::bigint[]::float8[]) AS d, unnest($2::bigint[]::float8[]) AS e FROM (SELECT r1._id AS id
  FROM "subject" r1 WHERE TRUE) subjects) k) choices), "#1" AS NOT MATERIALIZED (SELECT m3.* FROM (SELECT s AS id, * FROM "#0") m3
  WHERE TRUE), "#2" AS MATERIALIZED (SELECT r6._subject_id AS s, r6._id AS id, floor(min((CASE WHEN (r6."demo__medication__start_date" > '-Infinity'
  AND r6."demo__medication__start_date" < 'Infinity') THEN r6."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d, CASE WHEN floor(min((CASE WHEN (r6."demo__medication__end_date" > '-Infinity'
  AND r6."demo__medication__end_date" < 'Infinity') THEN r6."demo__medication__end_date" END - DATE '1970-01-01')) FILTER (WHERE ((CASE WHEN (r6."demo__medication__end_date" > '-Infinity'
  AND r6."demo__medication__end_date" < 'Infinity') THEN r6."demo__medication__end_date" END - DATE '1970-01-01') BETWEEN -43829 AND 47116
  AND (CASE WHEN (r6."demo__medication__end_date" > '-Infinity'
  AND r6."demo__medication__end_date" < 'Infinity') THEN r6."demo__medication__end_date" END - DATE '1970-01-01') NOT BETWEEN -25569
  AND -25567)))::float8 < floor(min((CASE WHEN (r6."demo__medication__start_date" > '-Infinity'
  AND r6."demo__medication__start_date" < 'Infinity') THEN r6."demo__medication__start_date" END - DATE '1970-01-01')))::float8 THEN floor(min((CASE WHEN (r6."demo__medication__start_date" > '-Infinity'
  AND r6."demo__medication__start_date" < 'Infinity') THEN r6."demo__medication__start_date" END - DATE '1970-01-01')))::float8 ELSE floor(min((CASE WHEN (r6."demo__medication__end_date" > '-Infinity'
  AND r6."demo__medication__end_date" < 'Infinity') THEN r6."demo__medication__end_date" END - DATE '1970-01-01')) FILTER (WHERE ((CASE WHEN (r6."demo__medication__end_date" > '-Infinity'
  AND r6."demo__medication__end_date" < 'Infinity') THEN r6."demo__medication__end_date" END - DATE '1970-01-01') BETWEEN -43829 AND 47116
  AND (CASE WHEN (r6."demo__medication__end_date" > '-Infinity'
  AND r6."demo__medication__end_date" < 'Infinity') THEN r6."demo__medication__end_date" END - DATE '1970-01-01') NOT BETWEEN -25569
  AND -25567)))::float8 END AS e FROM "medication" r6 WHERE TRUE GROUP BY r6._subject_id, r6._id
  HAVING TRUE), "#3" AS MATERIALIZED (SELECT row_number() OVER () AS q8, * FROM (SELECT g7.s, g7.id, g7.d, g7.e
  FROM "#2" g7) choices), "#4" AS MATERIALIZED (SELECT f9.s, f9.id, f9.d, (SELECT CASE WHEN x14.v0 < f9.d THEN f9.d ELSE x14.v0 END
  FROM (SELECT floor((COALESCE((((CASE WHEN (f9.e BETWEEN -43829 AND 47116 AND f9.e NOT BETWEEN -25569
  AND -25567) THEN f9.e END)))::float8, (((floor(((CASE WHEN (f9.d BETWEEN -43829 AND 47116 AND f9.d NOT BETWEEN -25569
  AND -25567) THEN f9.d END))) + (CASE WHEN abs(floor($3::bigint)) <= 1700000 THEN floor($3::bigint) END))))::float8)))::float8 AS v0 OFFSET 0) x14) AS e
  FROM "#3" f9
  LEFT JOIN "medication" r10 ON r10._id = f9.id), "#5" AS MATERIALIZED (SELECT s, min(d)::text AS id, min(d) AS d, NULLIF(max(COALESCE(e, 'Infinity')), 'Infinity') AS e
  FROM ( SELECT *, count(*) FILTER (WHERE d > reached + $4::bigint) OVER (PARTITION BY (s) COLLATE "C" ORDER BY d) AS episode FROM (
  SELECT *, max(COALESCE(e, 'Infinity')) OVER (PARTITION BY (s) COLLATE "C" ORDER BY d ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS reached FROM "#4" p
  WHERE d IS NOT NULL) ordered) numbered GROUP BY s, episode), "#6" AS MATERIALIZED (SELECT DISTINCT ON ((s) COLLATE "C", (id) COLLATE "C") s, id, d, e
  FROM (SELECT g15.s, '#0 ' || g15.id || ' ' || g15.s AS id, g15.d, g15.e, 0 AS place FROM "#5" g15 WHERE TRUE) members
  ORDER BY (s) COLLATE "C", (id) COLLATE "C", place), "#7" AS MATERIALIZED (SELECT row_number() OVER () AS q19, *
  FROM (SELECT DISTINCT g17.s, g17.q2, g18.id, g18.d, g18.e FROM (SELECT g16.*, g16.d AS opens, COALESCE(g16.e, 'Infinity') AS closes
  FROM (SELECT s, q2, id_unit AS id, d_unit AS d, e_unit AS e FROM "#0") g16 WHERE TRUE) g17 JOIN "#6" g18 ON g18.s = g17.s
  WHERE ((g18.d >= g17.opens + $5::bigint AND g18.d <= g17.closes + $6::bigint)
  AND g18.id <> '#1 ' || g17.id || ' ' || g17.s)) choices), "#8" AS MATERIALIZED (SELECT DISTINCT f20.s, f20.q2, f20.id, f20.d, f20.e FROM "#7" f20
  WHERE (SELECT CASE WHEN x24.v0 IS NOT NULL THEN (x24.v0 >= $7::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x23.v0 > 32872 THEN 32872 WHEN x23.v0 < -32872 THEN -32872 ELSE x23.v0 END
  FROM (SELECT (floor(f20.e) - floor(((CASE WHEN (f20.d BETWEEN -43829 AND 47116 AND f20.d NOT BETWEEN -25569
  AND -25567) THEN f20.d END))))::bigint AS v0 OFFSET 0) x23) AS v0 OFFSET 0) x24)), "#9" AS MATERIALIZED (SELECT g25.s, g25.q2, count(*) AS v FROM "#8" g25
  WHERE g25.s IN (SELECT m26.id FROM "#1" m26) GROUP BY 1, 2) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), COALESCE(sum(units), 0), 0]::text[]
  FROM (SELECT id, count(*) AS units FROM "#1" m4 GROUP BY id) found) cells UNION ALL SELECT 1, *
  FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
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
  FROM (SELECT DISTINCT (m5.id) COLLATE "C" AS subject, m5.q2 AS unit, (m5.id) COLLATE "C" AS record, (CASE WHEN ((SELECT CASE WHEN x31.v0 IS NOT NULL THEN (x31.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (SELECT (CASE WHEN x30.v0::float8 = trunc(x30.v0::float8)
  OR abs(x30.v0::float8) < 1e-280 THEN x30.v0::float8 ELSE round(x30.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x30.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x30.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s27.v, 0) AS v0 OFFSET 0) x30) AS v0 OFFSET 0) x31) AND (SELECT CASE WHEN x35.v0 IS NOT NULL THEN ((x35.v0 >= $9::float8
  AND x35.v0 <= 'Infinity')) IS TRUE END FROM (SELECT (SELECT (CASE WHEN x34.v0::float8 = trunc(x34.v0::float8)
  OR abs(x34.v0::float8) < 1e-280 THEN x34.v0::float8 ELSE round(x34.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x34.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x34.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN GREATEST(abs(x33.v0::float8), abs($8::bigint::float8)) < 8e307 THEN (CASE WHEN (x33.v0::float8 + $8::bigint::float8) = trunc((x33.v0::float8 + $8::bigint::float8))
  OR GREATEST(abs(x33.v0::float8), abs($8::bigint::float8)) < 1e-280 THEN (x33.v0::float8 + $8::bigint::float8) ELSE round((x33.v0::float8 + $8::bigint::float8) * power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x33.v0::float8), abs($8::bigint::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x33.v0::float8), abs($8::bigint::float8)))), 0)) END + 0) END
  FROM (SELECT ((floor(m5.e_unit) - floor(m5.d_unit))::bigint) AS v0 OFFSET 0) x33) AS v0 OFFSET 0) x34) AS v0 OFFSET 0) x35)) THEN (((SELECT (CASE WHEN x28.v0::float8 = trunc(x28.v0::float8)
  OR abs(x28.v0::float8) < 1e-280 THEN x28.v0::float8 ELSE round(x28.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x28.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x28.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s27.v, 0) AS v0 OFFSET 0) x28)))::float8 END) AS value FROM "#1" m5 LEFT JOIN "#9" s27 ON s27.q2 = m5.q2
  WHERE (CASE WHEN ((SELECT CASE WHEN x31.v0 IS NOT NULL THEN (x31.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (SELECT (CASE WHEN x30.v0::float8 = trunc(x30.v0::float8)
  OR abs(x30.v0::float8) < 1e-280 THEN x30.v0::float8 ELSE round(x30.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x30.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x30.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s27.v, 0) AS v0 OFFSET 0) x30) AS v0 OFFSET 0) x31) AND (SELECT CASE WHEN x35.v0 IS NOT NULL THEN ((x35.v0 >= $9::float8
  AND x35.v0 <= 'Infinity')) IS TRUE END FROM (SELECT (SELECT (CASE WHEN x34.v0::float8 = trunc(x34.v0::float8)
  OR abs(x34.v0::float8) < 1e-280 THEN x34.v0::float8 ELSE round(x34.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x34.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x34.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN GREATEST(abs(x33.v0::float8), abs($8::bigint::float8)) < 8e307 THEN (CASE WHEN (x33.v0::float8 + $8::bigint::float8) = trunc((x33.v0::float8 + $8::bigint::float8))
  OR GREATEST(abs(x33.v0::float8), abs($8::bigint::float8)) < 1e-280 THEN (x33.v0::float8 + $8::bigint::float8) ELSE round((x33.v0::float8 + $8::bigint::float8) * power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x33.v0::float8), abs($8::bigint::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x33.v0::float8), abs($8::bigint::float8)))), 0)) END + 0) END
  FROM (SELECT ((floor(m5.e_unit) - floor(m5.d_unit))::bigint) AS v0 OFFSET 0) x33) AS v0 OFFSET 0) x34) AS v0 OFFSET 0) x35)) THEN (((SELECT (CASE WHEN x28.v0::float8 = trunc(x28.v0::float8)
  OR abs(x28.v0::float8) < 1e-280 THEN x28.v0::float8 ELSE round(x28.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x28.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x28.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s27.v, 0) AS v0 OFFSET 0) x28)))::float8 END) IS NOT NULL) found) cells) cells UNION ALL SELECT 2, *
  FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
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
  FROM (SELECT DISTINCT (m36.id) COLLATE "C" AS subject, m36.q2 AS unit, (m36.id) COLLATE "C" AS record, (CASE WHEN ((SELECT CASE WHEN x42.v0 IS NOT NULL THEN (x42.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (SELECT (CASE WHEN x41.v0::float8 = trunc(x41.v0::float8)
  OR abs(x41.v0::float8) < 1e-280 THEN x41.v0::float8 ELSE round(x41.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x41.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x41.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s40.v, 0) AS v0 OFFSET 0) x41) AS v0 OFFSET 0) x42) AND (SELECT CASE WHEN x46.v0 IS NOT NULL THEN ((x46.v0 >= $12::float8
  AND x46.v0 <= 'Infinity')) IS TRUE END FROM (SELECT (SELECT (CASE WHEN x45.v0::float8 = trunc(x45.v0::float8)
  OR abs(x45.v0::float8) < 1e-280 THEN x45.v0::float8 ELSE round(x45.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x45.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x45.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN GREATEST(abs(x44.v0::float8), abs($11::bigint::float8)) < 8e307 THEN (CASE WHEN (x44.v0::float8 + $11::bigint::float8) = trunc((x44.v0::float8 + $11::bigint::float8))
  OR GREATEST(abs(x44.v0::float8), abs($11::bigint::float8)) < 1e-280 THEN (x44.v0::float8 + $11::bigint::float8) ELSE round((x44.v0::float8 + $11::bigint::float8) * power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x44.v0::float8), abs($11::bigint::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x44.v0::float8), abs($11::bigint::float8)))), 0)) END + 0) END
  FROM (SELECT ((floor(m36.e_unit) - floor(m36.d_unit))::bigint) AS v0 OFFSET 0) x44) AS v0 OFFSET 0) x45) AS v0 OFFSET 0) x46)) THEN (((SELECT (CASE WHEN x38.v0::float8 = trunc(x38.v0::float8)
  OR abs(x38.v0::float8) < 1e-280 THEN x38.v0::float8 ELSE round(x38.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x38.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x38.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN GREATEST(abs(x37.v0::float8), abs($10::bigint::float8)) < 8e307 THEN (CASE WHEN (x37.v0::float8 + $10::bigint::float8) = trunc((x37.v0::float8 + $10::bigint::float8))
  OR GREATEST(abs(x37.v0::float8), abs($10::bigint::float8)) < 1e-280 THEN (x37.v0::float8 + $10::bigint::float8) ELSE round((x37.v0::float8 + $10::bigint::float8) * power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x37.v0::float8), abs($10::bigint::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x37.v0::float8), abs($10::bigint::float8)))), 0)) END + 0) END
  FROM (SELECT ((floor(m36.e_unit) - floor(m36.d_unit))::bigint) AS v0 OFFSET 0) x37) AS v0 OFFSET 0) x38)))::float8 END) AS value FROM "#1" m36
  LEFT JOIN "#9" s40 ON s40.q2 = m36.q2 WHERE (CASE WHEN ((SELECT CASE WHEN x42.v0 IS NOT NULL THEN (x42.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (SELECT (CASE WHEN x41.v0::float8 = trunc(x41.v0::float8)
  OR abs(x41.v0::float8) < 1e-280 THEN x41.v0::float8 ELSE round(x41.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x41.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x41.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s40.v, 0) AS v0 OFFSET 0) x41) AS v0 OFFSET 0) x42) AND (SELECT CASE WHEN x46.v0 IS NOT NULL THEN ((x46.v0 >= $12::float8
  AND x46.v0 <= 'Infinity')) IS TRUE END FROM (SELECT (SELECT (CASE WHEN x45.v0::float8 = trunc(x45.v0::float8)
  OR abs(x45.v0::float8) < 1e-280 THEN x45.v0::float8 ELSE round(x45.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x45.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x45.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN GREATEST(abs(x44.v0::float8), abs($11::bigint::float8)) < 8e307 THEN (CASE WHEN (x44.v0::float8 + $11::bigint::float8) = trunc((x44.v0::float8 + $11::bigint::float8))
  OR GREATEST(abs(x44.v0::float8), abs($11::bigint::float8)) < 1e-280 THEN (x44.v0::float8 + $11::bigint::float8) ELSE round((x44.v0::float8 + $11::bigint::float8) * power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x44.v0::float8), abs($11::bigint::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x44.v0::float8), abs($11::bigint::float8)))), 0)) END + 0) END
  FROM (SELECT ((floor(m36.e_unit) - floor(m36.d_unit))::bigint) AS v0 OFFSET 0) x44) AS v0 OFFSET 0) x45) AS v0 OFFSET 0) x46)) THEN (((SELECT (CASE WHEN x38.v0::float8 = trunc(x38.v0::float8)
  OR abs(x38.v0::float8) < 1e-280 THEN x38.v0::float8 ELSE round(x38.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x38.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x38.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN GREATEST(abs(x37.v0::float8), abs($10::bigint::float8)) < 8e307 THEN (CASE WHEN (x37.v0::float8 + $10::bigint::float8) = trunc((x37.v0::float8 + $10::bigint::float8))
  OR GREATEST(abs(x37.v0::float8), abs($10::bigint::float8)) < 1e-280 THEN (x37.v0::float8 + $10::bigint::float8) ELSE round((x37.v0::float8 + $10::bigint::float8) * power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x37.v0::float8), abs($10::bigint::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x37.v0::float8), abs($10::bigint::float8)))), 0)) END + 0) END
  FROM (SELECT ((floor(m36.e_unit) - floor(m36.d_unit))::bigint) AS v0 OFFSET 0) x37) AS v0 OFFSET 0) x38)))::float8 END) IS NOT NULL) found) cells) cells
  UNION ALL SELECT 3, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label48, label49 COLLATE "C") > $14::bigint THEN -1 ELSE row_number() OVER (ORDER BY label48, label49 COLLATE "C") END, ARRAY[(label48)::text, label49, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label48, label49, count(DISTINCT subject) AS subjects, count(DISTINCT unit) AS records, 0 AS digest
  FROM (SELECT (m47.id) COLLATE "C" AS subject, m47.q2 AS unit, width_bucket(((DATE '1970-01-01' + float8larger(float8smaller(CASE WHEN m47.id_unit IS NOT NULL THEN m47.d_unit END, 100000000), -2440588)::integer) - DATE '1970-01-01')::float8, $13::float8[]) AS label48, NULL::text AS label49
  FROM "#1" m47 WHERE TRUE) found GROUP BY label48, label49) cells ORDER BY subjects DESC, label48, label49 COLLATE "C" LIMIT $14::bigint + 1) cells) cells
  UNION ALL SELECT 4, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label51, label52 COLLATE "C") > $18::bigint THEN -1 ELSE row_number() OVER (ORDER BY label51, label52 COLLATE "C") END, ARRAY[(label51)::text, label52, subjects::text, records::text, digest::text] || figures
  FROM (SELECT * FROM (SELECT label51, label52, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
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
  FROM (SELECT DISTINCT (m50.id) COLLATE "C" AS subject, m50.q2 AS unit, width_bucket(((DATE '1970-01-01' + float8larger(float8smaller(CASE WHEN m50.id_unit IS NOT NULL THEN m50.d_unit END, 100000000), -2440588)::integer) - DATE '1970-01-01')::float8, $15::float8[]) AS label51, NULL::text AS label52, (m50.id) COLLATE "C" AS record, (CASE WHEN ((SELECT CASE WHEN x57.v0 IS NOT NULL THEN (x57.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (SELECT (CASE WHEN x56.v0::float8 = trunc(x56.v0::float8)
  OR abs(x56.v0::float8) < 1e-280 THEN x56.v0::float8 ELSE round(x56.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x56.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x56.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s53.v, 0) AS v0 OFFSET 0) x56) AS v0 OFFSET 0) x57) AND (SELECT CASE WHEN x61.v0 IS NOT NULL THEN ((x61.v0 >= $17::float8
  AND x61.v0 <= 'Infinity')) IS TRUE END FROM (SELECT (SELECT (CASE WHEN x60.v0::float8 = trunc(x60.v0::float8)
  OR abs(x60.v0::float8) < 1e-280 THEN x60.v0::float8 ELSE round(x60.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x60.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x60.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN GREATEST(abs(x59.v0::float8), abs($16::bigint::float8)) < 8e307 THEN (CASE WHEN (x59.v0::float8 + $16::bigint::float8) = trunc((x59.v0::float8 + $16::bigint::float8))
  OR GREATEST(abs(x59.v0::float8), abs($16::bigint::float8)) < 1e-280 THEN (x59.v0::float8 + $16::bigint::float8) ELSE round((x59.v0::float8 + $16::bigint::float8) * power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x59.v0::float8), abs($16::bigint::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x59.v0::float8), abs($16::bigint::float8)))), 0)) END + 0) END
  FROM (SELECT ((floor(m50.e_unit) - floor(m50.d_unit))::bigint) AS v0 OFFSET 0) x59) AS v0 OFFSET 0) x60) AS v0 OFFSET 0) x61)) THEN (((SELECT (CASE WHEN x54.v0::float8 = trunc(x54.v0::float8)
  OR abs(x54.v0::float8) < 1e-280 THEN x54.v0::float8 ELSE round(x54.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x54.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x54.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s53.v, 0) AS v0 OFFSET 0) x54)))::float8 END) AS value FROM "#1" m50 LEFT JOIN "#9" s53 ON s53.q2 = m50.q2
  WHERE (CASE WHEN ((SELECT CASE WHEN x57.v0 IS NOT NULL THEN (x57.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (SELECT (CASE WHEN x56.v0::float8 = trunc(x56.v0::float8)
  OR abs(x56.v0::float8) < 1e-280 THEN x56.v0::float8 ELSE round(x56.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x56.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x56.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s53.v, 0) AS v0 OFFSET 0) x56) AS v0 OFFSET 0) x57) AND (SELECT CASE WHEN x61.v0 IS NOT NULL THEN ((x61.v0 >= $17::float8
  AND x61.v0 <= 'Infinity')) IS TRUE END FROM (SELECT (SELECT (CASE WHEN x60.v0::float8 = trunc(x60.v0::float8)
  OR abs(x60.v0::float8) < 1e-280 THEN x60.v0::float8 ELSE round(x60.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x60.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x60.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN GREATEST(abs(x59.v0::float8), abs($16::bigint::float8)) < 8e307 THEN (CASE WHEN (x59.v0::float8 + $16::bigint::float8) = trunc((x59.v0::float8 + $16::bigint::float8))
  OR GREATEST(abs(x59.v0::float8), abs($16::bigint::float8)) < 1e-280 THEN (x59.v0::float8 + $16::bigint::float8) ELSE round((x59.v0::float8 + $16::bigint::float8) * power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x59.v0::float8), abs($16::bigint::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x59.v0::float8), abs($16::bigint::float8)))), 0)) END + 0) END
  FROM (SELECT ((floor(m50.e_unit) - floor(m50.d_unit))::bigint) AS v0 OFFSET 0) x59) AS v0 OFFSET 0) x60) AS v0 OFFSET 0) x61)) THEN (((SELECT (CASE WHEN x54.v0::float8 = trunc(x54.v0::float8)
  OR abs(x54.v0::float8) < 1e-280 THEN x54.v0::float8 ELSE round(x54.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x54.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x54.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s53.v, 0) AS v0 OFFSET 0) x54)))::float8 END) IS NOT NULL) found GROUP BY label51, label52) cells
  ORDER BY subjects DESC, label51, label52 COLLATE "C" LIMIT $18::bigint + 1) cells) cells UNION ALL SELECT 5, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label63, label64 COLLATE "C") > $23::bigint THEN -1 ELSE row_number() OVER (ORDER BY label63, label64 COLLATE "C") END, ARRAY[(label63)::text, label64, subjects::text, records::text, digest::text] || figures
  FROM (SELECT * FROM (SELECT label63, label64, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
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
  FROM (SELECT DISTINCT (m62.id) COLLATE "C" AS subject, m62.q2 AS unit, width_bucket(((DATE '1970-01-01' + float8larger(float8smaller(CASE WHEN m62.id_unit IS NOT NULL THEN m62.d_unit END, 100000000), -2440588)::integer) - DATE '1970-01-01')::float8, $19::float8[]) AS label63, NULL::text AS label64, (m62.id) COLLATE "C" AS record, (CASE WHEN ((SELECT CASE WHEN x70.v0 IS NOT NULL THEN (x70.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (SELECT (CASE WHEN x69.v0::float8 = trunc(x69.v0::float8)
  OR abs(x69.v0::float8) < 1e-280 THEN x69.v0::float8 ELSE round(x69.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x69.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x69.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s68.v, 0) AS v0 OFFSET 0) x69) AS v0 OFFSET 0) x70) AND (SELECT CASE WHEN x74.v0 IS NOT NULL THEN ((x74.v0 >= $22::float8
  AND x74.v0 <= 'Infinity')) IS TRUE END FROM (SELECT (SELECT (CASE WHEN x73.v0::float8 = trunc(x73.v0::float8)
  OR abs(x73.v0::float8) < 1e-280 THEN x73.v0::float8 ELSE round(x73.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x73.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x73.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN GREATEST(abs(x72.v0::float8), abs($21::bigint::float8)) < 8e307 THEN (CASE WHEN (x72.v0::float8 + $21::bigint::float8) = trunc((x72.v0::float8 + $21::bigint::float8))
  OR GREATEST(abs(x72.v0::float8), abs($21::bigint::float8)) < 1e-280 THEN (x72.v0::float8 + $21::bigint::float8) ELSE round((x72.v0::float8 + $21::bigint::float8) * power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x72.v0::float8), abs($21::bigint::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x72.v0::float8), abs($21::bigint::float8)))), 0)) END + 0) END
  FROM (SELECT ((floor(m62.e_unit) - floor(m62.d_unit))::bigint) AS v0 OFFSET 0) x72) AS v0 OFFSET 0) x73) AS v0 OFFSET 0) x74)) THEN (((SELECT (CASE WHEN x66.v0::float8 = trunc(x66.v0::float8)
  OR abs(x66.v0::float8) < 1e-280 THEN x66.v0::float8 ELSE round(x66.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x66.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x66.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN GREATEST(abs(x65.v0::float8), abs($20::bigint::float8)) < 8e307 THEN (CASE WHEN (x65.v0::float8 + $20::bigint::float8) = trunc((x65.v0::float8 + $20::bigint::float8))
  OR GREATEST(abs(x65.v0::float8), abs($20::bigint::float8)) < 1e-280 THEN (x65.v0::float8 + $20::bigint::float8) ELSE round((x65.v0::float8 + $20::bigint::float8) * power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x65.v0::float8), abs($20::bigint::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x65.v0::float8), abs($20::bigint::float8)))), 0)) END + 0) END
  FROM (SELECT ((floor(m62.e_unit) - floor(m62.d_unit))::bigint) AS v0 OFFSET 0) x65) AS v0 OFFSET 0) x66)))::float8 END) AS value FROM "#1" m62
  LEFT JOIN "#9" s68 ON s68.q2 = m62.q2 WHERE (CASE WHEN ((SELECT CASE WHEN x70.v0 IS NOT NULL THEN (x70.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (SELECT (CASE WHEN x69.v0::float8 = trunc(x69.v0::float8)
  OR abs(x69.v0::float8) < 1e-280 THEN x69.v0::float8 ELSE round(x69.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x69.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x69.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s68.v, 0) AS v0 OFFSET 0) x69) AS v0 OFFSET 0) x70) AND (SELECT CASE WHEN x74.v0 IS NOT NULL THEN ((x74.v0 >= $22::float8
  AND x74.v0 <= 'Infinity')) IS TRUE END FROM (SELECT (SELECT (CASE WHEN x73.v0::float8 = trunc(x73.v0::float8)
  OR abs(x73.v0::float8) < 1e-280 THEN x73.v0::float8 ELSE round(x73.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x73.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x73.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN GREATEST(abs(x72.v0::float8), abs($21::bigint::float8)) < 8e307 THEN (CASE WHEN (x72.v0::float8 + $21::bigint::float8) = trunc((x72.v0::float8 + $21::bigint::float8))
  OR GREATEST(abs(x72.v0::float8), abs($21::bigint::float8)) < 1e-280 THEN (x72.v0::float8 + $21::bigint::float8) ELSE round((x72.v0::float8 + $21::bigint::float8) * power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x72.v0::float8), abs($21::bigint::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x72.v0::float8), abs($21::bigint::float8)))), 0)) END + 0) END
  FROM (SELECT ((floor(m62.e_unit) - floor(m62.d_unit))::bigint) AS v0 OFFSET 0) x72) AS v0 OFFSET 0) x73) AS v0 OFFSET 0) x74)) THEN (((SELECT (CASE WHEN x66.v0::float8 = trunc(x66.v0::float8)
  OR abs(x66.v0::float8) < 1e-280 THEN x66.v0::float8 ELSE round(x66.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x66.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x66.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN GREATEST(abs(x65.v0::float8), abs($20::bigint::float8)) < 8e307 THEN (CASE WHEN (x65.v0::float8 + $20::bigint::float8) = trunc((x65.v0::float8 + $20::bigint::float8))
  OR GREATEST(abs(x65.v0::float8), abs($20::bigint::float8)) < 1e-280 THEN (x65.v0::float8 + $20::bigint::float8) ELSE round((x65.v0::float8 + $20::bigint::float8) * power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x65.v0::float8), abs($20::bigint::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(GREATEST(abs(x65.v0::float8), abs($20::bigint::float8)))), 0)) END + 0) END
  FROM (SELECT ((floor(m62.e_unit) - floor(m62.d_unit))::bigint) AS v0 OFFSET 0) x65) AS v0 OFFSET 0) x66)))::float8 END) IS NOT NULL) found
  GROUP BY label63, label64) cells ORDER BY subjects DESC, label63, label64 COLLATE "C" LIMIT $23::bigint + 1) cells) cells UNION ALL SELECT 6, *
  FROM (SELECT 0::bigint, ARRAY[count(*), COALESCE(sum(units), 0), 0]::text[] FROM (SELECT id, count(*) AS units FROM "#1" m75 GROUP BY id) found) cells
  ORDER BY 1, 2;
  -- $1 = '{18262,18628}', $2 = '{18627,18992}', $3 = '30', $4 = '14', $5 = '0', $6 = '0', $7 = '30', $8 = '1', $9 = '0', $10 = '1', $11 = '1', $12 = '0', $13 = '{18262,18628}', $14 = '100000', $15 = '{18262,18628}', $16 = '1', $17 = '0', $18 = '100000', $19 = '{18262,18628}', $20 = '1', $21 = '1', $22 = '0', $23 = '100000'

