-- two of the root [phi]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "default", label5 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "default", label5 COLLATE "default") END, ARRAY[(label4)::text, (label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__language") COLLATE "C" AS label4, (r3."demo__subject__gender") COLLATE "C" AS label5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4 COLLATE "default", label5 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '50000'

-- two of the root [deid]: as for phi

-- two of the root [agg]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "default", label5 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "default", label5 COLLATE "default") END, ARRAY[(label4)::text, (label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__language") COLLATE "C" AS label4, (r3."demo__subject__gender") COLLATE "C" AS label5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4 COLLATE "default", label5 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- two of the root [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "default", label5 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "default", label5 COLLATE "default") END, ARRAY[(label4)::text, (label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__language") COLLATE "C" AS label4, (r3."demo__subject__gender") COLLATE "C" AS label5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4 COLLATE "default", label5 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '50000'

-- one multi-valued concept [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label5 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label5 COLLATE "default") END, ARRAY[(label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (v4."demo__subject__race") COLLATE "C" AS label5 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  LEFT JOIN "lkp_demo__subject__race" v4 ON v4._collection_id = m2.id WHERE TRUE) found GROUP BY label5) cells
  ORDER BY subjects DESC, label5 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '50000'

-- three concepts [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label6 COLLATE "default", label7, label8 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label6 COLLATE "default", label7, label8 COLLATE "default") END, ARRAY[(label6)::text, (label7)::text, (label8)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label6, label7, label8, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r5."demo__subject__gender") COLLATE "C" AS label6, r5."demo__subject__smoker" AS label7, (r3."demo__study__name") COLLATE "C" AS label8
  FROM "#0" m2 LEFT JOIN ("m2m_subject_study" k4 JOIN "study" r3 ON r3._id = k4._collection_id) ON k4._subject_id = m2.id
  LEFT JOIN "subject" r5 ON r5._id = m2.id WHERE TRUE) found GROUP BY label6, label7, label8) cells
  ORDER BY subjects DESC, label6 COLLATE "default", label7, label8 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '50000'

-- three concepts [agg]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label6 COLLATE "default", label7, label8 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label6 COLLATE "default", label7, label8 COLLATE "default") END, ARRAY[(label6)::text, (label7)::text, (label8)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label6, label7, label8, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r5."demo__subject__gender") COLLATE "C" AS label6, r5."demo__subject__smoker" AS label7, (r3."demo__study__name") COLLATE "C" AS label8
  FROM "#0" m2 LEFT JOIN ("m2m_subject_study" k4 JOIN "study" r3 ON r3._id = k4._collection_id) ON k4._subject_id = m2.id
  LEFT JOIN "subject" r5 ON r5._id = m2.id WHERE TRUE) found GROUP BY label6, label7, label8) cells
  ORDER BY subjects DESC, label6 COLLATE "default", label7, label8 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- two of one record [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "default", label5) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "default", label5) END, ARRAY[(label4)::text, (label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__lab__test") COLLATE "C" AS label4, r3."demo__lab__abnormal" AS label5 FROM "#0" m2
  LEFT JOIN "lab" r3 ON r3._subject_id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4 COLLATE "default", label5 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '50000'

-- related collections [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label6 COLLATE "default", label7 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label6 COLLATE "default", label7 COLLATE "default") END, ARRAY[(label6)::text, (label7)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label6, label7, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__encounter__type") COLLATE "C" AS label6, (r4."demo__procedure__name") COLLATE "C" AS label7
  FROM "#0" m2 LEFT JOIN "encounter" r3 ON r3._subject_id = m2.id LEFT JOIN (SELECT * FROM "procedure" r5
  WHERE TRUE) r4 ON r4."demo__procedure__encounter_id" = r3."demo__encounter__id" WHERE TRUE) found GROUP BY label6, label7) cells
  ORDER BY subjects DESC, label6 COLLATE "default", label7 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '50000'

-- related collections [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label7 COLLATE "default", label8 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label7 COLLATE "default", label8 COLLATE "default") END, ARRAY[(label7)::text, (label8)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label7, label8, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__encounter__type") COLLATE "C" AS label7, (r4."demo__procedure__name") COLLATE "C" AS label8
  FROM "#0" m2 LEFT JOIN "encounter" r3 ON r3._subject_id = m2.id LEFT JOIN (SELECT * FROM "procedure" r5 WHERE r5._subject_id IN (SELECT r6._id AS id
  FROM "subject" r6 WHERE r6."demo__subject__site_a")) r4 ON r4."demo__procedure__encounter_id" = r3."demo__encounter__id" WHERE TRUE) found
  GROUP BY label7, label8) cells ORDER BY subjects DESC, label7 COLLATE "default", label8 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '50000'

-- records narrowed by the cohort [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label5 COLLATE "default", label6 COLLATE "default") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label5 COLLATE "default", label6 COLLATE "default") END, ARRAY[(label5)::text, (label6)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label5, label6, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__condition__code") COLLATE "C" AS label5, (r4."demo__subject__gender") COLLATE "C" AS label6
  FROM "#0" m2 LEFT JOIN "condition" r3 ON r3._subject_id = m2.id LEFT JOIN "subject" r4 ON r4._id = m2.id WHERE (r3._id IS NOT NULL
  AND r3."demo__condition__description" = $2::text)) found GROUP BY label5, label6) cells
  ORDER BY subjects DESC, label5 COLLATE "default", label6 COLLATE "default" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 'Asthma', $3 = '50000'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE r2."demo__condition__description" = $1::text) AND r1._id IS NOT NULL AND r1."demo__condition__description" = $2::text)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 'Asthma'

-- records narrowed by the cohort [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label5 COLLATE "default", label6 COLLATE "default") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label5 COLLATE "default", label6 COLLATE "default") END, ARRAY[(label5)::text, (label6)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label5, label6, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__condition__code") COLLATE "C" AS label5, (r4."demo__subject__gender") COLLATE "C" AS label6
  FROM "#0" m2 LEFT JOIN "condition" r3 ON r3._subject_id = m2.id LEFT JOIN "subject" r4 ON r4._id = m2.id WHERE (r3._id IS NOT NULL
  AND r3."demo__condition__description" = $2::text)) found GROUP BY label5, label6) cells
  ORDER BY subjects DESC, label5 COLLATE "default", label6 COLLATE "default" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 'Asthma', $3 = '100000'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE r2."demo__condition__description" = $1::text) AND r1._id IS NOT NULL AND r1."demo__condition__description" = $2::text)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 'Asthma'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE r2."demo__condition__description" = $1::text) AND r1._id IS NOT NULL AND r1."demo__condition__description" = $2::text)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 'Asthma'

-- a wide number [deid]
/* RangeOfEncounterCost */
  SELECT COALESCE(min(r."demo__encounter__cost")::text, '')::text AS min, COALESCE(max(r."demo__encounter__cost")::text, '')::text AS max FROM "encounter" AS r
  WHERE (r."demo__encounter__cost" > '-Infinity' AND r."demo__encounter__cost" < 'Infinity');
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "default") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (div(floor(CASE WHEN (r3."demo__encounter__cost" > '-Infinity'
  AND r3."demo__encounter__cost" < 'Infinity') THEN r3."demo__encounter__cost" END)::numeric, $1::numeric) - (mod(floor(CASE WHEN (r3."demo__encounter__cost" > '-Infinity'
  AND r3."demo__encounter__cost" < 'Infinity') THEN r3."demo__encounter__cost" END)::numeric, $1::numeric) < 0)::integer) AS label4, CASE WHEN NOT (r3."demo__encounter__cost" > '-Infinity'
  AND r3."demo__encounter__cost" < 'Infinity') THEN r3."demo__encounter__cost"::text ELSE NULL::text END AS label5 FROM "#0" m2
  LEFT JOIN "encounter" r3 ON r3._subject_id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '1000', $2 = '50000'

-- a wide number [agg]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value FROM "encounter" r1
  WHERE r1."demo__encounter__cost" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "default") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (div(floor(CASE WHEN (r3."demo__encounter__cost" > '-Infinity'
  AND r3."demo__encounter__cost" < 'Infinity') THEN r3."demo__encounter__cost" END)::numeric, $1::numeric) - (mod(floor(CASE WHEN (r3."demo__encounter__cost" > '-Infinity'
  AND r3."demo__encounter__cost" < 'Infinity') THEN r3."demo__encounter__cost" END)::numeric, $1::numeric) < 0)::integer) AS label4, CASE WHEN NOT (r3."demo__encounter__cost" > '-Infinity'
  AND r3."demo__encounter__cost" < 'Infinity') THEN r3."demo__encounter__cost"::text ELSE NULL::text END AS label5 FROM "#0" m2
  LEFT JOIN "encounter" r3 ON r3._subject_id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '1000', $2 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a narrow number [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1
  WHERE ((r1._subject_id IN (SELECT r2._subject_id AS id FROM "lab" r2 WHERE (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8
  AND r2."demo__lab__value" <= 'Infinity'))) AND r1._id IS NOT NULL AND (r1."demo__lab__test" = $3::text AND (r1."demo__lab__value" >= $4::float8
  AND r1."demo__lab__value" <= 'Infinity'))) AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label3, label4 COLLATE "default") > $6::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3, label4 COLLATE "default") END, ARRAY[(label3)::text, label4, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, (div(floor(CASE WHEN (r1."demo__lab__value" > '-Infinity'
  AND r1."demo__lab__value" < 'Infinity') THEN r1."demo__lab__value" END)::numeric, $5::numeric) - (mod(floor(CASE WHEN (r1."demo__lab__value" > '-Infinity'
  AND r1."demo__lab__value" < 'Infinity') THEN r1."demo__lab__value" END)::numeric, $5::numeric) < 0)::integer) AS label3, CASE WHEN NOT (r1."demo__lab__value" > '-Infinity'
  AND r1."demo__lab__value" < 'Infinity') THEN r1."demo__lab__value"::text ELSE NULL::text END AS label4 FROM "lab" r1
  WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "lab" r2 WHERE (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8
  AND r2."demo__lab__value" <= 'Infinity'))) AND r1._id IS NOT NULL AND (r1."demo__lab__test" = $3::text AND (r1."demo__lab__value" >= $4::float8
  AND r1."demo__lab__value" <= 'Infinity')))) found GROUP BY label3, label4) cells
  ORDER BY subjects DESC, label3, label4 COLLATE "default" LIMIT $6::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5', $5 = '1', $6 = '50000'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" >= $2::float8
  AND r1."demo__lab__value" <= 'Infinity')) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "lab" r2
  WHERE (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8 AND r2."demo__lab__value" <= 'Infinity'))) AND r1._id IS NOT NULL
  AND (r1."demo__lab__test" = $3::text AND (r1."demo__lab__value" >= $4::float8 AND r1."demo__lab__value" <= 'Infinity')))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'

-- a detailed age [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, (ceil((floor(r1."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) AS value
  FROM "subject" r1 WHERE (ceil((floor(r1."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) IS NOT NULL) found) cells) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "default") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (div(floor(CASE WHEN ((ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) > '-Infinity'
  AND (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) < 'Infinity') THEN (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) END)::numeric, $1::numeric) - (mod(floor(CASE WHEN ((ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) > '-Infinity'
  AND (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) < 'Infinity') THEN (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) END)::numeric, $1::numeric) < 0)::integer) AS label4, CASE WHEN NOT ((ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) > '-Infinity'
  AND (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) < 'Infinity') THEN (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1)::text ELSE NULL::text END AS label5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '10', $2 = '50000'

-- a number with categories [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "default") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, r3."demo__subject__children__num" AS label4, r3."demo__subject__children__txt" AS label5 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '50000'

-- dates by decade [phi]
/* RangeOfSubjectBirthDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__subject__birth_date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__subject__birth_date")) / 86400)::text, '')::text AS max
  FROM "subject" AS r WHERE (r."demo__subject__birth_date" > '-Infinity' AND r."demo__subject__birth_date" < 'Infinity');
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "default") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (div(floor(CASE WHEN (date_part('year', r3."demo__subject__birth_date") > '-Infinity'
  AND date_part('year', r3."demo__subject__birth_date") < 'Infinity') THEN date_part('year', r3."demo__subject__birth_date") END)::numeric, $1::numeric) - (mod(floor(CASE WHEN (date_part('year', r3."demo__subject__birth_date") > '-Infinity'
  AND date_part('year', r3."demo__subject__birth_date") < 'Infinity') THEN date_part('year', r3."demo__subject__birth_date") END)::numeric, $1::numeric) < 0)::integer) AS label4, CASE WHEN NOT (date_part('year', r3."demo__subject__birth_date") > '-Infinity'
  AND date_part('year', r3."demo__subject__birth_date") < 'Infinity') THEN date_part('year', r3."demo__subject__birth_date")::text ELSE NULL::text END AS label5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '10', $2 = '50000'

-- dates by decade [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, date_part('year', r1."demo__subject__birth_date") AS value FROM "subject" r1
  WHERE date_part('year', r1."demo__subject__birth_date") IS NOT NULL) found) cells) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "default") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (div(floor(CASE WHEN (date_part('year', r3."demo__subject__birth_date") > '-Infinity'
  AND date_part('year', r3."demo__subject__birth_date") < 'Infinity') THEN date_part('year', r3."demo__subject__birth_date") END)::numeric, $1::numeric) - (mod(floor(CASE WHEN (date_part('year', r3."demo__subject__birth_date") > '-Infinity'
  AND date_part('year', r3."demo__subject__birth_date") < 'Infinity') THEN date_part('year', r3."demo__subject__birth_date") END)::numeric, $1::numeric) < 0)::integer) AS label4, CASE WHEN NOT (date_part('year', r3."demo__subject__birth_date") > '-Infinity'
  AND date_part('year', r3."demo__subject__birth_date") < 'Infinity') THEN date_part('year', r3."demo__subject__birth_date")::text ELSE NULL::text END AS label5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '10', $2 = '50000'

-- dates by year [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, date_part('year', r1."demo__procedure__date") AS value
  FROM "procedure" r1 WHERE date_part('year', r1."demo__procedure__date") IS NOT NULL) found) cells) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "default") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (div(floor(CASE WHEN (date_part('year', r3."demo__procedure__date") > '-Infinity'
  AND date_part('year', r3."demo__procedure__date") < 'Infinity') THEN date_part('year', r3."demo__procedure__date") END)::numeric, $1::numeric) - (mod(floor(CASE WHEN (date_part('year', r3."demo__procedure__date") > '-Infinity'
  AND date_part('year', r3."demo__procedure__date") < 'Infinity') THEN date_part('year', r3."demo__procedure__date") END)::numeric, $1::numeric) < 0)::integer) AS label4, CASE WHEN NOT (date_part('year', r3."demo__procedure__date") > '-Infinity'
  AND date_part('year', r3."demo__procedure__date") < 'Infinity') THEN date_part('year', r3."demo__procedure__date")::text ELSE NULL::text END AS label5
  FROM "#0" m2 LEFT JOIN "procedure" r3 ON r3._subject_id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '1', $2 = '50000'

-- dates by year [site]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, date_part('year', r1."demo__procedure__date") AS value
  FROM "procedure" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a")
  AND date_part('year', r1."demo__procedure__date") IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "default") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (div(floor(CASE WHEN (date_part('year', r3."demo__procedure__date") > '-Infinity'
  AND date_part('year', r3."demo__procedure__date") < 'Infinity') THEN date_part('year', r3."demo__procedure__date") END)::numeric, $1::numeric) - (mod(floor(CASE WHEN (date_part('year', r3."demo__procedure__date") > '-Infinity'
  AND date_part('year', r3."demo__procedure__date") < 'Infinity') THEN date_part('year', r3."demo__procedure__date") END)::numeric, $1::numeric) < 0)::integer) AS label4, CASE WHEN NOT (date_part('year', r3."demo__procedure__date") > '-Infinity'
  AND date_part('year', r3."demo__procedure__date") < 'Infinity') THEN date_part('year', r3."demo__procedure__date")::text ELSE NULL::text END AS label5
  FROM "#0" m2 LEFT JOIN "procedure" r3 ON r3._subject_id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '1', $2 = '50000'

-- text [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "default") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__note__summary") COLLATE "C" AS label4 FROM "#0" m2
  LEFT JOIN "note" r3 ON r3._subject_id = m2.id WHERE TRUE) found GROUP BY label4) cells
  ORDER BY subjects DESC, label4 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'COPD', $2 = '50000'

-- text [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "default") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__note__summary") COLLATE "C" AS label4 FROM "#0" m2
  LEFT JOIN "note" r3 ON r3._subject_id = m2.id WHERE TRUE) found GROUP BY label4) cells
  ORDER BY subjects DESC, label4 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'COPD', $2 = '100000'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'COPD'

-- a masked cohort [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "default") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__gender") COLLATE "C" AS label4 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic', $2 = '50000'

-- a masked cohort [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "default") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__gender") COLLATE "C" AS label4 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic', $2 = '100000'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'

