-- by a category [phi]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__gender") COLLATE "C" AS label4 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- by a category [deid]: as for phi

-- by a category [agg]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__gender") COLLATE "C" AS label4 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by a category [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__gender") COLLATE "C" AS label4 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- by a category with rare values [phi]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__language") COLLATE "C" AS label4 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 COLLATE "C" LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '100000'

-- by a category with rare values [deid]: as for phi

-- by a category with rare values [agg]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__language") COLLATE "C" AS label4 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 COLLATE "C" LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by a category with rare values [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__language") COLLATE "C" AS label4 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 COLLATE "C" LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '100000'

-- by two of the root [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "C", label5) > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C", label5) END, ARRAY[(label4)::text, (label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__gender") COLLATE "C" AS label4, r3."demo__subject__smoker" AS label5 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4 COLLATE "C", label5 LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by two of the root [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "C", label5) > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C", label5) END, ARRAY[(label4)::text, (label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__gender") COLLATE "C" AS label4, r3."demo__subject__smoker" AS label5 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4 COLLATE "C", label5 LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = '100000'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by a multi-valued category [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label5 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label5 COLLATE "C") END, ARRAY[(label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (v4."demo__subject__race") COLLATE "C" AS label5 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  LEFT JOIN "lkp_demo__subject__race" v4 ON v4._collection_id = m2.id WHERE TRUE) found GROUP BY label5) cells
  ORDER BY subjects DESC, label5 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- by a multi-valued category [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label5 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label5 COLLATE "C") END, ARRAY[(label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (v4."demo__subject__race") COLLATE "C" AS label5 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  LEFT JOIN "lkp_demo__subject__race" v4 ON v4._collection_id = m2.id WHERE TRUE) found GROUP BY label5) cells
  ORDER BY subjects DESC, label5 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- by every record of the cohort's subjects [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label4 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label4, subject, count(record) AS records
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__condition__description") COLLATE "C" AS label4, (r3._id) COLLATE "C" AS record FROM "#0" m2
  LEFT JOIN "condition" r3 ON r3._subject_id = m2.id WHERE TRUE ORDER BY subject, label4, record) found GROUP BY subject, label4) found GROUP BY label4) cells
  ORDER BY records DESC, label4 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = '100000'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY label4), ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (CASE WHEN EXISTS (SELECT
  FROM "condition" r3 WHERE (r3._subject_id = m2.id AND (r3."demo__condition__description" = $3::text) IS NOT TRUE)) THEN ($2::boolean)::boolean END) AS label4
  FROM "#0" m2 WHERE (CASE WHEN EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = m2.id
  AND (r3."demo__condition__description" = $3::text) IS NOT TRUE)) THEN ($2::boolean)::boolean END) IS NOT NULL) found GROUP BY label4) cells) cells
  ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 't', $3 = 'Asthma'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by every record of the cohort's subjects [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label4 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label4, subject, count(record) AS records
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__condition__description") COLLATE "C" AS label4, (r3._id) COLLATE "C" AS record FROM "#0" m2
  LEFT JOIN "condition" r3 ON r3._subject_id = m2.id WHERE TRUE ORDER BY subject, label4, record) found GROUP BY subject, label4) found GROUP BY label4) cells
  ORDER BY records DESC, label4 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = '100000'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4) > $4::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4) END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (CASE WHEN EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = m2.id
  AND (r3."demo__condition__description" = $3::text) IS NOT TRUE)) THEN ($2::boolean)::boolean END) AS label4 FROM "#0" m2 WHERE (CASE WHEN EXISTS (SELECT
  FROM "condition" r3 WHERE (r3._subject_id = m2.id
  AND (r3."demo__condition__description" = $3::text) IS NOT TRUE)) THEN ($2::boolean)::boolean END) IS NOT NULL) found GROUP BY label4) cells
  ORDER BY subjects DESC, label4 LIMIT $4::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 't', $3 = 'Asthma', $4 = '100000'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by two of one record [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label5 COLLATE "C", label6) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label5 COLLATE "C", label6) END, ARRAY[(label5)::text, (label6)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label5, label6, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label5, label6, subject, count(record) AS records
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__encounter__type") COLLATE "C" AS label5, v4."demo__encounter__screen_positive" AS label6, (r3._id) COLLATE "C" AS record
  FROM "#0" m2 LEFT JOIN "encounter" r3 ON r3._subject_id = m2.id LEFT JOIN "lkp_demo__encounter__screen_positive" v4 ON v4._collection_id = r3._id WHERE TRUE
  ORDER BY subject, label5, label6, record) found GROUP BY subject, label5, label6) found GROUP BY label5, label6) cells
  ORDER BY records DESC, label5 COLLATE "C", label6 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- by two of one record [agg]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label5 COLLATE "C", label6) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label5 COLLATE "C", label6) END, ARRAY[(label5)::text, (label6)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label5, label6, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label5, label6, subject, count(record) AS records
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__encounter__type") COLLATE "C" AS label5, v4."demo__encounter__screen_positive" AS label6, (r3._id) COLLATE "C" AS record
  FROM "#0" m2 LEFT JOIN "encounter" r3 ON r3._subject_id = m2.id LEFT JOIN "lkp_demo__encounter__screen_positive" v4 ON v4._collection_id = r3._id WHERE TRUE
  ORDER BY subject, label5, label6, record) found GROUP BY subject, label5, label6) found GROUP BY label5, label6) cells
  ORDER BY records DESC, label5 COLLATE "C", label6 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by two collections [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "C", label8 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C", label8 COLLATE "C") END, ARRAY[(label4)::text, (label8)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label8, count(*) AS subjects, 0 AS records, 0 AS digest FROM (SELECT DISTINCT *
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__condition__description") COLLATE "C" AS label4 FROM "#0" m2
  LEFT JOIN "condition" r3 ON r3._subject_id = m2.id WHERE TRUE) p5
  JOIN (SELECT DISTINCT (m6.id) COLLATE "C" AS subject, (r7."demo__procedure__name") COLLATE "C" AS label8 FROM "#0" m6
  LEFT JOIN "procedure" r7 ON r7._subject_id = m6.id WHERE TRUE) p9 USING (subject)) found GROUP BY label4, label8) cells
  ORDER BY subjects DESC, label4 COLLATE "C", label8 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- by a many-to-many collection [phi]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label5 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label5 COLLATE "C") END, ARRAY[(label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label5, count(DISTINCT subject) AS subjects, count(DISTINCT record) AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__study__name") COLLATE "C" AS label5, (r3._id) COLLATE "C" AS record FROM "#0" m2
  LEFT JOIN ("m2m_subject_study" k4 JOIN "study" r3 ON r3._id = k4._collection_id) ON k4._subject_id = m2.id WHERE TRUE) found GROUP BY label5) cells
  ORDER BY records DESC, label5 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- by a many-to-many collection [deid]: as for phi

-- by a many-to-many collection [agg]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label5 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label5 COLLATE "C") END, ARRAY[(label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label5, count(DISTINCT subject) AS subjects, count(DISTINCT record) AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__study__name") COLLATE "C" AS label5, (r3._id) COLLATE "C" AS record FROM "#0" m2
  LEFT JOIN ("m2m_subject_study" k4 JOIN "study" r3 ON r3._id = k4._collection_id) ON k4._subject_id = m2.id WHERE TRUE) found GROUP BY label5) cells
  ORDER BY records DESC, label5 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by a many-to-many collection [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label5 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label5 COLLATE "C") END, ARRAY[(label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label5, count(DISTINCT subject) AS subjects, count(DISTINCT record) AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__study__name") COLLATE "C" AS label5, (r3._id) COLLATE "C" AS record FROM "#0" m2
  LEFT JOIN ("m2m_subject_study" k4 JOIN "study" r3 ON r3._id = k4._collection_id) ON k4._subject_id = m2.id WHERE TRUE) found GROUP BY label5) cells
  ORDER BY records DESC, label5 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- by a PHI date [phi]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label4) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4) END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label4, subject, count(record) AS records
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, date_part('year', r3."demo__condition__start_date") AS label4, (r3._id) COLLATE "C" AS record
  FROM "#0" m2 LEFT JOIN "condition" r3 ON r3._subject_id = m2.id WHERE TRUE ORDER BY subject, label4, record) found GROUP BY subject, label4) found
  GROUP BY label4) cells ORDER BY records DESC, label4 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- by a PHI date [deid]: as for phi

-- by a PHI date [agg]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label4) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4) END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label4, subject, count(record) AS records
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, date_part('year', r3."demo__condition__start_date") AS label4, (r3._id) COLLATE "C" AS record
  FROM "#0" m2 LEFT JOIN "condition" r3 ON r3._subject_id = m2.id WHERE TRUE ORDER BY subject, label4, record) found GROUP BY subject, label4) found
  GROUP BY label4) cells ORDER BY records DESC, label4 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by a detailed age [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4) END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) AS label4 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '100000'

-- by a detailed age [agg]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4) END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) AS label4 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by a number with categories [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "C") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, r3."demo__subject__children__num" AS label4, r3."demo__subject__children__txt" AS label5 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- by a number with categories [agg]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "C") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, r3."demo__subject__children__num" AS label4, r3."demo__subject__children__txt" AS label5 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by an unbinned number [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label4) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4) END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label4, subject, count(record) AS records
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, r3."demo__encounter__cost" AS label4, (r3._id) COLLATE "C" AS record FROM "#0" m2
  LEFT JOIN "encounter" r3 ON r3._subject_id = m2.id WHERE TRUE ORDER BY subject, label4, record) found GROUP BY subject, label4) found GROUP BY label4) cells
  ORDER BY records DESC, label4 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- by an unbinned number [agg]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label4) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4) END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label4, subject, count(record) AS records
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, r3."demo__encounter__cost" AS label4, (r3._id) COLLATE "C" AS record FROM "#0" m2
  LEFT JOIN "encounter" r3 ON r3._subject_id = m2.id WHERE TRUE ORDER BY subject, label4, record) found GROUP BY subject, label4) found GROUP BY label4) cells
  ORDER BY records DESC, label4 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by text [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'COPD'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label4 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label4, subject, count(record) AS records
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__note__summary") COLLATE "C" AS label4, (r3._id) COLLATE "C" AS record FROM "#0" m2
  LEFT JOIN "note" r3 ON r3._subject_id = m2.id WHERE TRUE ORDER BY subject, label4, record) found GROUP BY subject, label4) found GROUP BY label4) cells
  ORDER BY records DESC, label4 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'COPD', $2 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by text [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'COPD'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label4 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label4, subject, count(record) AS records
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__note__summary") COLLATE "C" AS label4, (r3._id) COLLATE "C" AS record FROM "#0" m2
  LEFT JOIN "note" r3 ON r3._subject_id = m2.id WHERE TRUE ORDER BY subject, label4, record) found GROUP BY subject, label4) found GROUP BY label4) cells
  ORDER BY records DESC, label4 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'COPD', $2 = '100000'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'COPD'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- by an ontology [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label5 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label5 COLLATE "C") END, ARRAY[(label5)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label5, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label5, subject, count(record) AS records
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (v4."demo__condition__related_codes") COLLATE "C" AS label5, (r3._id) COLLATE "C" AS record FROM "#0" m2
  LEFT JOIN "condition" r3 ON r3._subject_id = m2.id LEFT JOIN "lkp_demo__condition__related_codes" v4 ON v4._collection_id = r3._id WHERE TRUE
  ORDER BY subject, label5, record) found GROUP BY subject, label5) found GROUP BY label5) cells
  ORDER BY records DESC, label5 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- by a PHI category [phi]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__zip") COLLATE "C" AS label4 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- by a PHI category [deid]: none

-- a masked cohort by a category [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__gender") COLLATE "C" AS label4 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic', $2 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a masked cohort by a category [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__gender") COLLATE "C" AS label4 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic', $2 = '100000'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- bins with edges [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "C") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "C") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, CASE WHEN r3."demo__subject__age__txt" = $2::text THEN 3 ELSE width_bucket(r3."demo__subject__age__num"::numeric, $1::numeric[]) END AS label4, NULLIF(r3."demo__subject__age__txt", $2::text) AS label5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "C" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '{18,40,65}', $2 = '90 and above', $3 = '100000'

-- bins with edges [agg]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "C") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "C") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, CASE WHEN r3."demo__subject__age__txt" = $2::text THEN 3 ELSE width_bucket(r3."demo__subject__age__num"::numeric, $1::numeric[]) END AS label4, NULLIF(r3."demo__subject__age__txt", $2::text) AS label5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "C" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '{18,40,65}', $2 = '90 and above', $3 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- bins with edges [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "C") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "C") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, CASE WHEN r3."demo__subject__age__txt" = $2::text THEN 3 ELSE width_bucket(r3."demo__subject__age__num"::numeric, $1::numeric[]) END AS label4, NULLIF(r3."demo__subject__age__txt", $2::text) AS label5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "C" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '{18,40,65}', $2 = '90 and above', $3 = '100000'

-- bins of a width [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "C") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (div(floor(CASE WHEN ((ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) > '-Infinity'
  AND (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) < 'Infinity') THEN (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) END)::numeric, $1::numeric) - (mod(floor(CASE WHEN ((ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) > '-Infinity'
  AND (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) < 'Infinity') THEN (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) END)::numeric, $1::numeric) < 0)::integer) AS label4, CASE WHEN NOT ((ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) > '-Infinity'
  AND (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) < 'Infinity') THEN (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1)::text ELSE NULL::text END AS label5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '20', $2 = '100000'

-- bins of a width [agg]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "C") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (div(floor(CASE WHEN ((ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) > '-Infinity'
  AND (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) < 'Infinity') THEN (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) END)::numeric, $1::numeric) - (mod(floor(CASE WHEN ((ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) > '-Infinity'
  AND (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) < 'Infinity') THEN (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) END)::numeric, $1::numeric) < 0)::integer) AS label4, CASE WHEN NOT ((ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) > '-Infinity'
  AND (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1) < 'Infinity') THEN (ceil((floor(r3."demo__subject__age_at_enrollment") + 1) / 365.25) - 1)::text ELSE NULL::text END AS label5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '20', $2 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- bins of a current age by width [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4, label5 COLLATE "C") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4, label5 COLLATE "C") END, ARRAY[(label4)::text, label5, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, label5, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (div(r3."demo__subject__age__num"::numeric, $1::numeric) - (mod(r3."demo__subject__age__num"::numeric, $1::numeric) < 0)::integer) AS label4, r3."demo__subject__age__txt" AS label5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) found GROUP BY label4, label5) cells
  ORDER BY subjects DESC, label4, label5 COLLATE "C" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '30', $2 = '100000'

-- bins of two numbers [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label5, label6 COLLATE "C", label7, label8 COLLATE "C") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label5, label6 COLLATE "C", label7, label8 COLLATE "C") END, ARRAY[(label5)::text, label6, (label7)::text, label8, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label5, label6, label7, label8, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label5, label6, label7, label8, subject, count(record) AS records
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, width_bucket(CASE WHEN (r3."demo__encounter__cost" > '-Infinity'
  AND r3."demo__encounter__cost" < 'Infinity') THEN r3."demo__encounter__cost" END::float8, $1::float8[]) AS label5, CASE WHEN NOT (r3."demo__encounter__cost" > '-Infinity'
  AND r3."demo__encounter__cost" < 'Infinity') THEN r3."demo__encounter__cost"::text ELSE NULL::text END AS label6, (div(v4."demo__encounter__pain_scores"::numeric, $2::numeric) - (mod(v4."demo__encounter__pain_scores"::numeric, $2::numeric) < 0)::integer) AS label7, NULL::text AS label8, (r3._id) COLLATE "C" AS record
  FROM "#0" m2 LEFT JOIN "encounter" r3 ON r3._subject_id = m2.id LEFT JOIN "lkp_demo__encounter__pain_scores" v4 ON v4._collection_id = r3._id WHERE TRUE
  ORDER BY subject, label5, label6, label7, label8, record) found GROUP BY subject, label5, label6, label7, label8) found
  GROUP BY label5, label6, label7, label8) cells ORDER BY records DESC, label5, label6 COLLATE "C", label7, label8 COLLATE "C" LIMIT $3::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '{250.5}', $2 = '5', $3 = '100000'

-- statistics with a prefilter [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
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
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND r1."demo__lab__test" = $1::text) AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c'

-- statistics with a prefilter [deid]: as for phi

-- statistics with a prefilter [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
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
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND r1."demo__lab__test" = $1::text) AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c'
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._id IS NOT NULL AND r1."demo__lab__test" = $1::text)) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = 'HbA1c'

-- statistics with a prefilter [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{Creatinine,HbA1c,"LDL cholesterol",Sodium}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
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
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1
  WHERE ((r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND r1."demo__lab__test" = $1::text)
  AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'HbA1c'

-- statistics of an age [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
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
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, GREATEST(r1."demo__subject__age_at_enrollment" / 365.25, (ceil((floor(r1."demo__subject__age_at_enrollment") + 1) / 365.25) - 1)) AS value
  FROM "subject" r1 WHERE (r1._id IN (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $1::text)
  AND GREATEST(r1."demo__subject__age_at_enrollment" / 365.25, (ceil((floor(r1."demo__subject__age_at_enrollment") + 1) / 365.25) - 1)) IS NOT NULL)) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = 'Asthma'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- statistics of an age [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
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
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, GREATEST(r1."demo__subject__age_at_enrollment" / 365.25, (ceil((floor(r1."demo__subject__age_at_enrollment") + 1) / 365.25) - 1)) AS value
  FROM "subject" r1 WHERE (r1._id IN (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $1::text)
  AND GREATEST(r1."demo__subject__age_at_enrollment" / 365.25, (ceil((floor(r1."demo__subject__age_at_enrollment") + 1) / 365.25) - 1)) IS NOT NULL)) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = 'Asthma'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- statistics of a multi-valued number beside groups [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#probe" AS MATERIALIZED (SELECT NOT EXISTS (SELECT FROM "lkp_demo__encounter__pain_scores" GROUP BY _collection_id HAVING count(*) > 1) AS single)
  SELECT single, single AND (SELECT count(*) FROM "lkp_demo__encounter__pain_scores" v WHERE v."demo__encounter__pain_scores" IS NOT NULL) = (SELECT count(*)
  FROM "encounter") FROM "#probe";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE value IS NOT NULL))::text, (count(*) FILTER (WHERE NOT value IS NOT NULL))::text, ((min(value) FILTER (WHERE value IS NOT NULL))::text)::text, ((max(value) FILTER (WHERE value IS NOT NULL))::text)::text, (sum(value) FILTER (WHERE value IS NOT NULL))::text, (sum(value) FILTER (WHERE value IS NOT NULL) / count(*) FILTER (WHERE value IS NOT NULL))::text, (stddev_samp(value) FILTER (WHERE value IS NOT NULL))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE value IS NOT NULL))::text] AS figures
  FROM (SELECT DISTINCT (v1._collection_id) COLLATE "C" AS subject, v1._id AS record, v1."demo__encounter__pain_scores" AS value
  FROM "lkp_demo__encounter__pain_scores" v1 WHERE v1."demo__encounter__pain_scores" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label4 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "C") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__gender") COLLATE "C" AS label4 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  WHERE TRUE) found GROUP BY label4) cells ORDER BY subjects DESC, label4 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label6 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label6 COLLATE "C") END, ARRAY[(label6)::text, subjects::text, records::text, digest::text] || figures
  FROM (SELECT *
  FROM (SELECT label6, 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE value IS NOT NULL))::text, (count(*) FILTER (WHERE NOT value IS NOT NULL))::text, ((min(value) FILTER (WHERE value IS NOT NULL))::text)::text, ((max(value) FILTER (WHERE value IS NOT NULL))::text)::text, (sum(value) FILTER (WHERE value IS NOT NULL))::text, (sum(value) FILTER (WHERE value IS NOT NULL) / count(*) FILTER (WHERE value IS NOT NULL))::text, (stddev_samp(value) FILTER (WHERE value IS NOT NULL))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE value IS NOT NULL))::text] AS figures
  FROM (SELECT DISTINCT (m2.id) COLLATE "C" AS subject, (r3."demo__subject__gender") COLLATE "C" AS label6, v5._id AS record, v5."demo__encounter__pain_scores" AS value
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id LEFT JOIN "encounter" r4 ON r4._subject_id = m2.id
  LEFT JOIN "lkp_demo__encounter__pain_scores" v5 ON v5._collection_id = r4._id WHERE v5."demo__encounter__pain_scores" IS NOT NULL) found GROUP BY label6) cells
  ORDER BY subjects DESC, label6 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'

-- statistics of a current age [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE value IS NOT NULL))::text, (count(*) FILTER (WHERE NOT value IS NOT NULL))::text, ((min(value) FILTER (WHERE value IS NOT NULL))::text)::text, ((max(value) FILTER (WHERE value IS NOT NULL))::text)::text, (sum(value) FILTER (WHERE value IS NOT NULL))::text, (sum(value) FILTER (WHERE value IS NOT NULL) / count(*) FILTER (WHERE value IS NOT NULL))::text, (stddev_samp(value) FILTER (WHERE value IS NOT NULL))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE value IS NOT NULL))::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__subject__age__num" AS value FROM "subject" r1
  WHERE r1."demo__subject__age__num" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._id) COLLATE "C" AS subject FROM "subject" r1 WHERE (r1._id IS NOT NULL
  AND r1."demo__subject__age__txt" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;

-- statistics of a many-to-many number [deid]
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value IS NOT NULL
  AND once)))::text, (count(*) FILTER (WHERE (NOT value IS NOT NULL AND once)))::text, ((min(value) FILTER (WHERE (value IS NOT NULL
  AND once)))::text)::text, ((max(value) FILTER (WHERE (value IS NOT NULL AND once)))::text)::text, (sum(value) FILTER (WHERE (value IS NOT NULL
  AND once)))::text, (sum(value) FILTER (WHERE (value IS NOT NULL AND once)) / count(*) FILTER (WHERE (value IS NOT NULL
  AND once)))::text, (stddev_samp(value) FILTER (WHERE (value IS NOT NULL
  AND once)))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value IS NOT NULL AND once)))::text] AS figures
  FROM (SELECT *, row_number() OVER (PARTITION BY record, value) = 1 AS once
  FROM (SELECT DISTINCT (k2._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__study__target_size" AS value
  FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id) WHERE r1."demo__study__target_size" IS NOT NULL) shared) found) cells) cells
  ORDER BY 1, 2;

-- statistics of a masked cohort [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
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
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value FROM "encounter" r1
  WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__language" = $1::text)
  AND r1."demo__encounter__cost" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- statistics of a masked cohort [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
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
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value FROM "encounter" r1
  WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__language" = $1::text)
  AND r1."demo__encounter__cost" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'
/* SubjectCount */ SELECT count(*) FROM "subject";

