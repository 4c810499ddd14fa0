-- a funnel [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* RangeOfConditionStartDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__condition__start_date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__condition__start_date")) / 86400)::text, '')::text AS max
  FROM "condition" AS r WHERE (r."demo__condition__start_date" > '-Infinity' AND r."demo__condition__start_date" < 'Infinity');
/* RangeOfEncounterStartDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__encounter__start_date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__encounter__start_date")) / 86400)::text, '')::text AS max
  FROM "encounter" AS r WHERE (r."demo__encounter__start_date" > '-Infinity' AND r."demo__encounter__start_date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__encounter__start_date" AS value FROM "encounter" r1
  WHERE ((r1._id IS NOT NULL AND (r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $2::integer))) AND r1."demo__encounter__start_date" IS NOT NULL)) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfLabDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__lab__date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__lab__date")) / 86400)::text, '')::text AS max
  FROM "lab" AS r WHERE (r."demo__lab__date" > '-Infinity' AND r."demo__lab__date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__date" AS value FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND (r1."demo__lab__date" >= (DATE '1970-01-01' + $1::integer) AND r1."demo__lab__date" <= (DATE '1970-01-01' + $2::integer)))
  AND r1."demo__lab__date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfMedicationStartDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__medication__start_date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__medication__start_date")) / 86400)::text, '')::text AS max
  FROM "medication" AS r WHERE (r."demo__medication__start_date" > '-Infinity' AND r."demo__medication__start_date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__medication__start_date" AS value FROM "medication" r1
  WHERE ((r1._id IS NOT NULL AND (r1."demo__medication__start_date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__medication__start_date" <= (DATE '1970-01-01' + $2::integer))) AND r1."demo__medication__start_date" IS NOT NULL)) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfNoteDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__note__date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__note__date")) / 86400)::text, '')::text AS max
  FROM "note" AS r WHERE (r."demo__note__date" > '-Infinity' AND r."demo__note__date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__note__date" AS value FROM "note" r1 WHERE ((r1._id IS NOT NULL
  AND (r1."demo__note__date" >= (DATE '1970-01-01' + $1::integer) AND r1."demo__note__date" <= (DATE '1970-01-01' + $2::integer)))
  AND r1."demo__note__date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfProcedureDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__procedure__date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__procedure__date")) / 86400)::text, '')::text AS max
  FROM "procedure" AS r WHERE (r."demo__procedure__date" > '-Infinity' AND r."demo__procedure__date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__procedure__date" AS value FROM "procedure" r1
  WHERE ((r1._id IS NOT NULL AND (r1."demo__procedure__date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__procedure__date" <= (DATE '1970-01-01' + $2::integer))) AND r1."demo__procedure__date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__gender" = $1::text), "#1" AS (SELECT m5.* FROM "#0" m5 WHERE EXISTS (SELECT
  FROM "condition" r6 WHERE (r6._subject_id = m5.id AND r6."demo__condition__description" = $2::text))), "#2" AS (SELECT m9.* FROM "#1" m9
  WHERE NOT (EXISTS (SELECT FROM "condition" r10 WHERE (r10._subject_id = m9.id AND r10."demo__condition__description" = $3::text)))), "#3" AS (SELECT m13.*
  FROM "#2" m13 WHERE EXISTS (SELECT FROM (SELECT r15._subject_id AS id FROM "lab" r15 WHERE (r15."demo__lab__date" >= (DATE '1970-01-01' + $4::integer)
  AND r15."demo__lab__test" = $5::text AND (r15."demo__lab__value" >= $6::float8 AND r15."demo__lab__value" <= 'Infinity')) GROUP BY 1
  HAVING count(*) >= $7::bigint) m14 WHERE m14.id = m13.id)) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3 UNION ALL
  SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#1" m7 UNION ALL SELECT 2::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#2" m11 UNION ALL
  SELECT 3::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#3" m16) cells ORDER BY 1, 2;
  -- $1 = 'F', $2 = 'Asthma', $3 = 'COPD', $4 = '18262', $5 = 'HbA1c', $6 = '5.000000000000001', $7 = '2'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE (r2."demo__subject__gender" = $1::text AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._id
  AND r3."demo__condition__description" = $2::text)) AND EXISTS (SELECT FROM "lab" r4 WHERE (r4._subject_id = r2._id AND r4."demo__lab__test" = $3::text))))
  AND r1._id IS NOT NULL AND (r1."demo__lab__test" = $4::text AND (r1."demo__lab__value" >= $5::float8 AND r1."demo__lab__value" <= 'Infinity')
  AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'F', $2 = 'Asthma', $3 = 'HbA1c', $4 = 'HbA1c', $5 = '5.000000000000001'
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label2) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2) END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, 0 AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__lab__value" AS label2 FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND r1."demo__lab__value" = 'NaN') AND r1."demo__lab__value" IS NOT NULL)) found GROUP BY label2) cells ORDER BY label2 LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a funnel [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__gender" = $1::text), "#1" AS (SELECT m5.* FROM "#0" m5 WHERE EXISTS (SELECT
  FROM "condition" r6 WHERE (r6._subject_id = m5.id AND r6."demo__condition__description" = $2::text))), "#2" AS (SELECT m9.* FROM "#1" m9
  WHERE NOT (EXISTS (SELECT FROM "condition" r10 WHERE (r10._subject_id = m9.id AND r10."demo__condition__description" = $3::text)))), "#3" AS (SELECT m13.*
  FROM "#2" m13 WHERE EXISTS (SELECT FROM (SELECT r15._subject_id AS id FROM "lab" r15 WHERE (r15."demo__lab__date" >= (DATE '1970-01-01' + $4::integer)
  AND r15."demo__lab__test" = $5::text AND (r15."demo__lab__value" >= $6::float8 AND r15."demo__lab__value" <= 'Infinity')) GROUP BY 1
  HAVING count(*) >= $7::bigint) m14 WHERE m14.id = m13.id)) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3 UNION ALL
  SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#1" m7 UNION ALL SELECT 2::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#2" m11 UNION ALL
  SELECT 3::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#3" m16) cells ORDER BY 1, 2;
  -- $1 = 'F', $2 = 'Asthma', $3 = 'COPD', $4 = '18262', $5 = 'HbA1c', $6 = '5.000000000000001', $7 = '2'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE (r2."demo__subject__gender" = $1::text AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._id
  AND r3."demo__condition__description" = $2::text)) AND EXISTS (SELECT FROM "lab" r4 WHERE (r4._subject_id = r2._id AND r4."demo__lab__test" = $3::text))))
  AND r1._id IS NOT NULL AND (r1."demo__lab__test" = $4::text AND (r1."demo__lab__value" >= $5::float8 AND r1."demo__lab__value" <= 'Infinity')
  AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'F', $2 = 'Asthma', $3 = 'HbA1c', $4 = 'HbA1c', $5 = '5.000000000000001'
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label2) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2) END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, 0 AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__lab__value" AS label2 FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND r1."demo__lab__value" = 'NaN') AND r1."demo__lab__value" IS NOT NULL)) found GROUP BY label2) cells ORDER BY label2 LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a funnel [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
/* SubjectCount */ SELECT count(*) FROM "subject";
/* RangeOfConditionStartDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__condition__start_date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__condition__start_date")) / 86400)::text, '')::text AS max
  FROM "condition" AS r WHERE (r."demo__condition__start_date" > '-Infinity' AND r."demo__condition__start_date" < 'Infinity');
/* RangeOfEncounterStartDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__encounter__start_date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__encounter__start_date")) / 86400)::text, '')::text AS max
  FROM "encounter" AS r WHERE (r."demo__encounter__start_date" > '-Infinity' AND r."demo__encounter__start_date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__encounter__start_date" AS value FROM "encounter" r1
  WHERE ((r1._id IS NOT NULL AND (r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $2::integer))) AND r1."demo__encounter__start_date" IS NOT NULL)) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfLabDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__lab__date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__lab__date")) / 86400)::text, '')::text AS max
  FROM "lab" AS r WHERE (r."demo__lab__date" > '-Infinity' AND r."demo__lab__date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__date" AS value FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND (r1."demo__lab__date" >= (DATE '1970-01-01' + $1::integer) AND r1."demo__lab__date" <= (DATE '1970-01-01' + $2::integer)))
  AND r1."demo__lab__date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfMedicationStartDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__medication__start_date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__medication__start_date")) / 86400)::text, '')::text AS max
  FROM "medication" AS r WHERE (r."demo__medication__start_date" > '-Infinity' AND r."demo__medication__start_date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__medication__start_date" AS value FROM "medication" r1
  WHERE ((r1._id IS NOT NULL AND (r1."demo__medication__start_date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__medication__start_date" <= (DATE '1970-01-01' + $2::integer))) AND r1."demo__medication__start_date" IS NOT NULL)) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfNoteDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__note__date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__note__date")) / 86400)::text, '')::text AS max
  FROM "note" AS r WHERE (r."demo__note__date" > '-Infinity' AND r."demo__note__date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__note__date" AS value FROM "note" r1 WHERE ((r1._id IS NOT NULL
  AND (r1."demo__note__date" >= (DATE '1970-01-01' + $1::integer) AND r1."demo__note__date" <= (DATE '1970-01-01' + $2::integer)))
  AND r1."demo__note__date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfProcedureDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__procedure__date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__procedure__date")) / 86400)::text, '')::text AS max
  FROM "procedure" AS r WHERE (r."demo__procedure__date" > '-Infinity' AND r."demo__procedure__date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__procedure__date" AS value FROM "procedure" r1
  WHERE ((r1._id IS NOT NULL AND (r1."demo__procedure__date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__procedure__date" <= (DATE '1970-01-01' + $2::integer))) AND r1."demo__procedure__date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__gender" = $1::text), "#1" AS (SELECT m5.* FROM "#0" m5 WHERE EXISTS (SELECT
  FROM "condition" r6 WHERE (r6._subject_id = m5.id AND r6."demo__condition__description" = $2::text))), "#2" AS (SELECT m9.* FROM "#1" m9
  WHERE NOT (EXISTS (SELECT FROM "condition" r10 WHERE (r10._subject_id = m9.id AND r10."demo__condition__description" = $3::text)))), "#3" AS (SELECT m13.*
  FROM "#2" m13 WHERE EXISTS (SELECT FROM (SELECT r15._subject_id AS id FROM "lab" r15 WHERE (r15."demo__lab__date" >= (DATE '1970-01-01' + $4::integer)
  AND r15."demo__lab__test" = $5::text AND (r15."demo__lab__value" >= $6::float8 AND r15."demo__lab__value" <= 'Infinity')) GROUP BY 1
  HAVING count(*) >= $7::bigint) m14 WHERE m14.id = m13.id)) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3 UNION ALL
  SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#1" m7 UNION ALL SELECT 2::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#2" m11 UNION ALL
  SELECT 3::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#3" m16) cells ORDER BY 1, 2;
  -- $1 = 'F', $2 = 'Asthma', $3 = 'COPD', $4 = '18262', $5 = 'HbA1c', $6 = '5.000000000000001', $7 = '2'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__gender" = $1::text AND EXISTS (SELECT FROM "condition" r2
  WHERE (r2._subject_id = r1._id AND r2."demo__condition__description" = $2::text)) AND EXISTS (SELECT FROM "lab" r3 WHERE (r3._subject_id = r1._id
  AND r3."demo__lab__test" = $3::text)))) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label6) > $7::bigint THEN -1 ELSE row_number() OVER (ORDER BY label6) END, ARRAY[(label6)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label6, count(*) AS subjects, 0 AS records, 0 AS digest FROM (SELECT DISTINCT (m4.id) COLLATE "C" AS subject, $6::boolean AS label6
  FROM "#0" m4 LEFT JOIN "lab" r5 ON r5._subject_id = m4.id WHERE (r5._id IS NOT NULL AND (r5."demo__lab__test" = $4::text
  AND (r5."demo__lab__value" >= $5::float8 AND r5."demo__lab__value" <= 'Infinity') AND (r5."demo__lab__date" IS NOT NULL) IS NOT TRUE))) found
  GROUP BY label6) cells ORDER BY subjects DESC, label6 LIMIT $7::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'F', $2 = 'Asthma', $3 = 'HbA1c', $4 = 'HbA1c', $5 = '5.000000000000001', $6 = 't', $7 = '100000'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__gender" = $1::text AND EXISTS (SELECT FROM "condition" r2
  WHERE (r2._subject_id = r1._id AND r2."demo__condition__description" = $2::text)) AND EXISTS (SELECT FROM "lab" r3 WHERE (r3._subject_id = r1._id
  AND r3."demo__lab__test" = $3::text)))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = 'F', $2 = 'Asthma', $3 = 'HbA1c'
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label2) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2) END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, r1."demo__lab__value" AS label2 FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND r1."demo__lab__value" = 'NaN') AND r1."demo__lab__value" IS NOT NULL)) found GROUP BY label2) cells
  ORDER BY subjects DESC, label2 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a funnel [site]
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
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{Creatinine,HbA1c,"LDL cholesterol",Sodium}'
/* RangeOfConditionStartDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__condition__start_date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__condition__start_date")) / 86400)::text, '')::text AS max
  FROM "condition" AS r WHERE (r."demo__condition__start_date" > '-Infinity' AND r."demo__condition__start_date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__condition__start_date" AS value FROM "condition" r1
  WHERE ((r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL
  AND (r1."demo__condition__start_date" >= (DATE '1970-01-01' + $1::integer) AND r1."demo__condition__start_date" <= (DATE '1970-01-01' + $2::integer)))
  AND r1."demo__condition__start_date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20423', $2 = '20468'
/* RangeOfEncounterStartDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__encounter__start_date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__encounter__start_date")) / 86400)::text, '')::text AS max
  FROM "encounter" AS r WHERE (r."demo__encounter__start_date" > '-Infinity' AND r."demo__encounter__start_date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__encounter__start_date" AS value FROM "encounter" r1
  WHERE ((r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL
  AND (r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $1::integer) AND r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $2::integer)))
  AND r1."demo__encounter__start_date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfLabDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__lab__date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__lab__date")) / 86400)::text, '')::text AS max
  FROM "lab" AS r WHERE (r."demo__lab__date" > '-Infinity' AND r."demo__lab__date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__date" AS value FROM "lab" r1
  WHERE ((r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL
  AND (r1."demo__lab__date" >= (DATE '1970-01-01' + $1::integer) AND r1."demo__lab__date" <= (DATE '1970-01-01' + $2::integer)))
  AND r1."demo__lab__date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfMedicationStartDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__medication__start_date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__medication__start_date")) / 86400)::text, '')::text AS max
  FROM "medication" AS r WHERE (r."demo__medication__start_date" > '-Infinity' AND r."demo__medication__start_date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__medication__start_date" AS value FROM "medication" r1
  WHERE ((r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL
  AND (r1."demo__medication__start_date" >= (DATE '1970-01-01' + $1::integer) AND r1."demo__medication__start_date" <= (DATE '1970-01-01' + $2::integer)))
  AND r1."demo__medication__start_date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfNoteDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__note__date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__note__date")) / 86400)::text, '')::text AS max
  FROM "note" AS r WHERE (r."demo__note__date" > '-Infinity' AND r."demo__note__date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__note__date" AS value FROM "note" r1
  WHERE ((r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL
  AND (r1."demo__note__date" >= (DATE '1970-01-01' + $1::integer) AND r1."demo__note__date" <= (DATE '1970-01-01' + $2::integer)))
  AND r1."demo__note__date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfProcedureDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__procedure__date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__procedure__date")) / 86400)::text, '')::text AS max
  FROM "procedure" AS r WHERE (r."demo__procedure__date" > '-Infinity' AND r."demo__procedure__date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__procedure__date" AS value FROM "procedure" r1
  WHERE ((r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL
  AND (r1."demo__procedure__date" >= (DATE '1970-01-01' + $1::integer) AND r1."demo__procedure__date" <= (DATE '1970-01-01' + $2::integer)))
  AND r1."demo__procedure__date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r2._id AS id FROM "subject" r2 WHERE (r2."demo__subject__site_a" AND r2."demo__subject__gender" = $1::text)), "#1" AS (SELECT m5.*
  FROM "#0" m5 WHERE EXISTS (SELECT FROM "condition" r6 WHERE (r6._subject_id = m5.id AND r6."demo__condition__description" = $2::text))), "#2" AS (SELECT m9.*
  FROM "#1" m9 WHERE NOT (EXISTS (SELECT FROM "condition" r10 WHERE (r10._subject_id = m9.id
  AND r10."demo__condition__description" = $3::text)))), "#3" AS (SELECT m13.* FROM "#2" m13 WHERE EXISTS (SELECT FROM (SELECT r15._subject_id AS id
  FROM "lab" r15 WHERE (r15."demo__lab__date" >= (DATE '1970-01-01' + $4::integer) AND r15."demo__lab__test" = $5::text AND (r15."demo__lab__value" >= $6::float8
  AND r15."demo__lab__value" <= 'Infinity')) GROUP BY 1 HAVING count(*) >= $7::bigint) m14 WHERE m14.id = m13.id)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3 UNION ALL SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#1" m7 UNION ALL
  SELECT 2::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#2" m11 UNION ALL SELECT 3::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#3" m16) cells ORDER BY 1, 2;
  -- $1 = 'F', $2 = 'Asthma', $3 = 'COPD', $4 = '18262', $5 = 'HbA1c', $6 = '5.000000000000001', $7 = '2'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE (r2."demo__subject__site_a" AND r2."demo__subject__gender" = $1::text AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._id
  AND r3."demo__condition__description" = $2::text)) AND EXISTS (SELECT FROM "lab" r4 WHERE (r4._subject_id = r2._id AND r4."demo__lab__test" = $3::text))))
  AND r1._id IS NOT NULL AND (r1."demo__lab__test" = $4::text AND (r1."demo__lab__value" >= $5::float8 AND r1."demo__lab__value" <= 'Infinity')
  AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'F', $2 = 'Asthma', $3 = 'HbA1c', $4 = 'HbA1c', $5 = '5.000000000000001'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label3) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3) END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, 0 AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__lab__value" AS label3 FROM "lab" r1 WHERE ((r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND r1."demo__lab__value" = 'NaN') AND r1."demo__lab__value" IS NOT NULL)) found
  GROUP BY label3) cells ORDER BY label3 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- a funnel that ends masked [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__language" = $1::text), "#1" AS (SELECT m5.* FROM "#0" m5 WHERE EXISTS (SELECT
  FROM "encounter" r6 WHERE r6._subject_id = m5.id)) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3 UNION ALL
  SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#1" m7) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
/* SubjectCount */ SELECT count(*) FROM "subject";
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a funnel that ends masked [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__language" = $1::text), "#1" AS (SELECT m5.* FROM "#0" m5 WHERE EXISTS (SELECT
  FROM "encounter" r6 WHERE r6._subject_id = m5.id)) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3 UNION ALL
  SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#1" m7) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a window that Chiron can follow [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $1::text GROUP BY 1), "#1" AS (SELECT m5.* FROM "#0" m5
  WHERE EXISTS (SELECT FROM "medication" r6 WHERE (r6._subject_id = m5.id AND EXISTS (SELECT FROM "condition" r7 WHERE (r7._subject_id = r6._subject_id
  AND ((CASE WHEN (r6."demo__medication__start_date" > '-Infinity'
  AND r6."demo__medication__start_date" < 'Infinity') THEN r6."demo__medication__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r7."demo__condition__start_date" > '-Infinity'
  AND r7."demo__condition__start_date" < 'Infinity') THEN r7."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r6."demo__medication__start_date" > '-Infinity'
  AND r6."demo__medication__start_date" < 'Infinity') THEN r6."demo__medication__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r7."demo__condition__start_date" > '-Infinity'
  AND r7."demo__condition__start_date" < 'Infinity') THEN r7."demo__condition__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r7."demo__condition__description" = $4::text))))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3 UNION ALL
  SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#1" m8) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '90', $4 = 'Type 2 diabetes'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE (r2."demo__condition__description" = $1::text AND EXISTS (SELECT FROM "medication" r3 WHERE r3._subject_id = r2._subject_id))) AND r1._id IS NOT NULL
  AND (r1."demo__condition__description" = $2::text AND (r1."demo__condition__start_date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Type 2 diabetes', $2 = 'Type 2 diabetes'
/* SubjectCount */ SELECT count(*) FROM "subject";
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a chain, which Chiron cannot follow [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $1::text GROUP BY 1), "#1" AS (SELECT m5.* FROM "#0" m5
  WHERE EXISTS (SELECT FROM "medication" r6 WHERE (r6._subject_id = m5.id AND (r6."demo__medication__name" = $5::text AND EXISTS (SELECT FROM "condition" r7
  WHERE (r7._subject_id = r6._subject_id AND ((CASE WHEN (r6."demo__medication__start_date" > '-Infinity'
  AND r6."demo__medication__start_date" < 'Infinity') THEN r6."demo__medication__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r7."demo__condition__start_date" > '-Infinity'
  AND r7."demo__condition__start_date" < 'Infinity') THEN r7."demo__condition__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r6."demo__medication__start_date" > '-Infinity'
  AND r6."demo__medication__start_date" < 'Infinity') THEN r6."demo__medication__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r7."demo__condition__start_date" > '-Infinity'
  AND r7."demo__condition__start_date" < 'Infinity') THEN r7."demo__condition__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r7."demo__condition__description" = $4::text)))))), "#2" AS MATERIALIZED (SELECT r12._subject_id AS s, r12._id AS id, NULL::float8 AS d, NULL::float8 AS e
  FROM "medication" r12 WHERE (r12."demo__medication__name" = $10::text AND EXISTS (SELECT FROM "condition" r13 WHERE (r13._subject_id = r12._subject_id
  AND ((CASE WHEN (r12."demo__medication__start_date" > '-Infinity'
  AND r12."demo__medication__start_date" < 'Infinity') THEN r12."demo__medication__start_date" END - DATE '1970-01-01') >= (CASE WHEN (r13."demo__condition__start_date" > '-Infinity'
  AND r13."demo__condition__start_date" < 'Infinity') THEN r13."demo__condition__start_date" END - DATE '1970-01-01') + $7::bigint
  AND (CASE WHEN (r12."demo__medication__start_date" > '-Infinity'
  AND r12."demo__medication__start_date" < 'Infinity') THEN r12."demo__medication__start_date" END - DATE '1970-01-01') <= (CASE WHEN (r13."demo__condition__start_date" > '-Infinity'
  AND r13."demo__condition__start_date" < 'Infinity') THEN r13."demo__condition__start_date" END - DATE '1970-01-01') + $8::bigint)
  AND r13."demo__condition__description" = $9::text))) GROUP BY r12._subject_id, r12._id
  HAVING TRUE), "#3" AS MATERIALIZED (SELECT g14.*, (CASE WHEN (r15."demo__medication__start_date" > '-Infinity'
  AND r15."demo__medication__start_date" < 'Infinity') THEN r15."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r15."demo__medication__start_date" > '-Infinity'
  AND r15."demo__medication__start_date" < 'Infinity') THEN r15."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM "#2" g14
  LEFT JOIN "medication" r15 ON r15._id = g14.id WHERE TRUE), "#4" AS MATERIALIZED (SELECT a16.s, r11._id AS id, NULL::float8 AS d, NULL::float8 AS e
  FROM "lab" r11 JOIN "#3" a16 ON a16.s = r11._subject_id WHERE ((r11."demo__lab__test" = $6::text AND r11."demo__lab__date" IS NOT NULL)
  AND ((CASE WHEN (r11."demo__lab__date" > '-Infinity'
  AND r11."demo__lab__date" < 'Infinity') THEN r11."demo__lab__date" END - DATE '1970-01-01') >= a16.opens + $11::bigint AND a16.closes IS NOT NULL))
  GROUP BY a16.s, r11._id HAVING TRUE), "#5" AS MATERIALIZED ((SELECT s FROM "#4" p GROUP BY s HAVING count(*) >= $12::bigint)), "#6" AS (SELECT m10.*
  FROM "#1" m10 LEFT JOIN "#5" s17 ON s17.s = m10.id WHERE s17.s IS NOT NULL) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3
  UNION ALL SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#1" m8 UNION ALL SELECT 2::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#6" m18) cells
  ORDER BY 1, 2;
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
/* SubjectCount */ SELECT count(*) FROM "subject";

-- either, which Chiron cannot follow [deid]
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

-- either, which Chiron cannot follow [agg]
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

-- two values of the root's multi-valued concept [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT v2._collection_id AS id FROM "lkp_demo__subject__race" v2 WHERE v2."demo__subject__race" = $1::text GROUP BY 1), "#1" AS (SELECT m5.*
  FROM "#0" m5 WHERE EXISTS (SELECT FROM "lkp_demo__subject__race" v6 WHERE (v6._collection_id = m5.id AND v6."demo__subject__race" = $2::text))) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3 UNION ALL SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#1" m7) cells ORDER BY 1, 2;
  -- $1 = 'White', $2 = 'Black'
/* SubjectCount */ SELECT count(*) FROM "subject";
/* SubjectCount */ SELECT count(*) FROM "subject";

-- ages, a date and any_of [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r2._id AS id FROM "subject" r2 WHERE ((r2."demo__subject__age__num" >= $1::bigint OR r2."demo__subject__age__txt" = $2::text)
  AND r2."demo__subject__age_at_enrollment" <= $3::float8 AND r2."demo__subject__birth_date" <= (DATE '1970-01-01' + $4::integer))), "#1" AS (SELECT m5.*
  FROM "#0" m5 WHERE EXISTS (SELECT FROM "encounter" r6 WHERE (r6._subject_id = m5.id AND ((r6."demo__encounter__cost" >= $5::float8
  AND r6."demo__encounter__cost" <= 'Infinity') OR r6."demo__encounter__type" = $6::text)))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m3 UNION ALL SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#1" m7) cells ORDER BY 1, 2;
  -- $1 = '50', $2 = '90 and above', $3 = '25566.999999999996', $4 = '180', $5 = '400', $6 = 'Emergency'
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label2) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2) END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, 0 AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__encounter__cost" AS label2 FROM "encounter" r1 WHERE ((r1._id IS NOT NULL
  AND r1."demo__encounter__cost" = 'NaN') AND r1."demo__encounter__cost" IS NOT NULL)) found GROUP BY label2) cells
  ORDER BY label2 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- from a cohort_def [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $1::text GROUP BY 1), "#1" AS (SELECT m5.* FROM "#0" m5
  WHERE EXISTS (SELECT FROM "subject" r6 WHERE (r6._id = m5.id AND r6."demo__subject__gender" = $2::text))) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3 UNION ALL SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#1" m7) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 'F'
/* SubjectCount */ SELECT count(*) FROM "subject";
/* SubjectCount */ SELECT count(*) FROM "subject";

-- from a cohort_def [site]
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
WITH "#0" AS (SELECT r2._id AS id FROM "subject" r2 WHERE (r2."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._id
  AND r3."demo__condition__description" = $1::text)))), "#1" AS (SELECT m6.* FROM "#0" m6 WHERE EXISTS (SELECT FROM "subject" r7 WHERE (r7._id = m6.id
  AND r7."demo__subject__gender" = $2::text))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4 UNION ALL
  SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#1" m8) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 'F'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

