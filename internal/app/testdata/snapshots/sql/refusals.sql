-- no grant [stranger]: none

-- no group [nogroup]: none

-- an unknown argument [deid]: none

-- an unknown collection [deid]: none

-- an unknown concept [deid]: none

-- an unpublished concept [phi]: none

-- a concept closed to agg [agg]: none

-- a misspelt value [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* ValuesOfConditionDescription */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__condition__description" AS value
  FROM "condition" AS r WHERE r._subject_id IS NOT NULL AND r."demo__condition__description" IS NOT NULL GROUP BY 1, r._subject_id ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '10001'

-- a misspelt value [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
/* ValuesOfConditionDescription */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__condition__description" AS value
  FROM "condition" AS r WHERE r._subject_id IS NOT NULL AND r."demo__condition__description" IS NOT NULL GROUP BY 1, r._subject_id ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '100001'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a misspelt value [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label3 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "C") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__condition__description") COLLATE "C" AS label3 FROM "condition" r1
  WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" IS NOT NULL)) found
  GROUP BY label3) cells ORDER BY subjects DESC, label3 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '10000'

-- a value of the other site [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Tigrinya'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a value of the other site [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Tigrinya'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a value of the other site [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" = wanted.value));
  -- $1 = '{English,Icelandic,Mandarin,Spanish,Tigrinya}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" = wanted.value));
  -- $1 = '{English,Icelandic,Mandarin,Spanish,Tigrinya}'
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label3 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "C") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS label3 FROM "subject" r1
  WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" IS NOT NULL)) found
  GROUP BY label3) cells ORDER BY subjects DESC, label3 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '10000'

-- a misspelt text [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label2 COLLATE "C") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "C") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, 0 AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__procedure__encounter_id") COLLATE "C" AS label2 FROM "procedure" r1 WHERE ((r1._id IS NOT NULL
  AND (r1."demo__procedure__encounter_id" ~ $1::text OR lower(r1."demo__procedure__encounter_id") IN (SELECT lower(unnest($2::text[])))))
  AND r1."demo__procedure__encounter_id" IS NOT NULL)) found GROUP BY label2) cells ORDER BY label2 COLLATE "C" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '^(?=.{0,26}$).*([^ -~]|`| |^ | $)', $2 = '{E0000001-}', $3 = '100000'
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label2 COLLATE "C") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "C") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, 0 AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__procedure__encounter_id") COLLATE "C" AS label2 FROM "procedure" r1 WHERE ((r1._id IS NOT NULL
  AND (r1."demo__procedure__encounter_id" ~ $1::text OR lower(r1."demo__procedure__encounter_id") IN (SELECT lower(unnest($2::text[])))))
  AND r1."demo__procedure__encounter_id" IS NOT NULL)) found GROUP BY label2) cells ORDER BY label2 COLLATE "C" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '^(?=.{0,26}$).*([^ -~]|`| |^ | $)', $2 = '{E0000001-}', $3 = '100000'
/* ValuesOfProcedureEncounterID */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__procedure__encounter_id" AS value
  FROM "procedure" AS r WHERE r._subject_id IS NOT NULL AND r."demo__procedure__encounter_id" IS NOT NULL GROUP BY 1, r._subject_id ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '10001'

-- a misspelt text [agg]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label2 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "C") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__procedure__encounter_id") COLLATE "C" AS label2 FROM "procedure" r1
  WHERE ((r1._id IS NOT NULL AND lower(r1."demo__procedure__encounter_id") IN (SELECT lower(unnest($1::text[]))))
  AND r1."demo__procedure__encounter_id" IS NOT NULL)) found GROUP BY label2) cells ORDER BY subjects DESC, label2 COLLATE "C" LIMIT $2::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '{E0000001-}', $2 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label2 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "C") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__procedure__encounter_id") COLLATE "C" AS label2 FROM "procedure" r1
  WHERE ((r1._id IS NOT NULL AND lower(r1."demo__procedure__encounter_id") IN (SELECT lower(unnest($1::text[]))))
  AND r1."demo__procedure__encounter_id" IS NOT NULL)) found GROUP BY label2) cells ORDER BY subjects DESC, label2 COLLATE "C" LIMIT $2::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '{E0000001-}', $2 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";
/* ValuesOfProcedureEncounterID */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__procedure__encounter_id" AS value
  FROM "procedure" AS r WHERE r._subject_id IS NOT NULL AND r."demo__procedure__encounter_id" IS NOT NULL GROUP BY 1, r._subject_id ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '100001'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a misspelt prefilter [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* ValuesOfLabTest */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__lab__test" AS value FROM "lab" AS r
  WHERE r._subject_id IS NOT NULL AND r."demo__lab__test" IS NOT NULL GROUP BY 1, r._subject_id ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '10001'

-- a prefilter left out [deid]: none

-- an empty test [deid]: none

-- an empty range [deid]: none

-- a range that divides 90 and above [deid]: none

-- a count on the root [deid]: none

-- a window without an event date [deid]: none

-- a circle of windows [deid]: none

-- either with an unknown name [deid]: none

-- bins for a category [deid]: none

-- statistics of a category [deid]: none

-- a repeated key [deid]: none

-- a filter of nothing [deid]: none

-- a concept in another collection's set [deid]: none

-- an entry that tests nothing [deid]: none

-- a bad pattern [deid]: none

-- a pair with a count rule [deid]: none

-- an unknown dataset [deid]: none

