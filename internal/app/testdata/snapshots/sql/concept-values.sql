-- a category [phi]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE r1."demo__subject__language" IS NOT NULL) found GROUP BY label2) cells ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '50000'

-- a category [deid]: as for phi

-- a category [agg]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE r1."demo__subject__language" IS NOT NULL) found GROUP BY label2) cells ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a category [site]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "default") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS label3, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" IS NOT NULL)) found
  GROUP BY label3) cells ORDER BY records DESC, label3 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '50000'

-- a multi-valued category [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "default") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label3, subject, count(record) AS records
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, (v2."demo__encounter__reasons") COLLATE "C" AS label3, (r1._id) COLLATE "C" AS record
  FROM "encounter" r1 LEFT JOIN "lkp_demo__encounter__reasons" v2 ON v2._collection_id = r1._id WHERE v2."demo__encounter__reasons" IS NOT NULL
  ORDER BY subject, label3, record) found GROUP BY subject, label3) found GROUP BY label3) cells
  ORDER BY records DESC, label3 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '4'

-- a multi-valued category [site]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label4 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "default") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label4, subject, count(record) AS records
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, (v3."demo__encounter__reasons") COLLATE "C" AS label4, (r1._id) COLLATE "C" AS record
  FROM "encounter" r1 LEFT JOIN "lkp_demo__encounter__reasons" v3 ON v3._collection_id = r1._id WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND v3."demo__encounter__reasons" IS NOT NULL) ORDER BY subject, label4, record) found GROUP BY subject, label4) found
  GROUP BY label4) cells ORDER BY records DESC, label4 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '4'

-- a boolean [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2) END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label2, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__lab__abnormal" AS label2, (r1._id) COLLATE "C" AS record FROM "lab" r1
  WHERE r1."demo__lab__abnormal" IS NOT NULL ORDER BY subject, label2, record) found GROUP BY subject, label2) found GROUP BY label2) cells
  ORDER BY records DESC, label2 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '4'

-- text [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label2, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__procedure__encounter_id") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record
  FROM "procedure" r1 WHERE r1."demo__procedure__encounter_id" IS NOT NULL ORDER BY subject, label2, record) found GROUP BY subject, label2) found
  GROUP BY label2) cells ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '4'

-- text [agg]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label2, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__procedure__encounter_id") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record
  FROM "procedure" r1 WHERE r1."demo__procedure__encounter_id" IS NOT NULL ORDER BY subject, label2, record) found GROUP BY subject, label2) found
  GROUP BY label2) cells ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- PHI text [phi]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__last_name") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE r1."demo__subject__last_name" IS NOT NULL) found GROUP BY label2) cells
  ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '4'

-- PHI text [deid]: none

-- an ontology [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label2, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__condition__code") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record FROM "condition" r1
  WHERE r1."demo__condition__code" IS NOT NULL ORDER BY subject, label2, record) found GROUP BY subject, label2) found GROUP BY label2) cells
  ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '4'

-- a float [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2) END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label2, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__encounter__cost" AS label2, (r1._id) COLLATE "C" AS record FROM "encounter" r1
  WHERE r1."demo__encounter__cost" IS NOT NULL ORDER BY subject, label2, record) found GROUP BY subject, label2) found GROUP BY label2) cells
  ORDER BY records DESC, label2 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '4'

-- a float [agg]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2) END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label2, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__encounter__cost" AS label2, (r1._id) COLLATE "C" AS record FROM "encounter" r1
  WHERE r1."demo__encounter__cost" IS NOT NULL ORDER BY subject, label2, record) found GROUP BY subject, label2) found GROUP BY label2) cells
  ORDER BY records DESC, label2 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a multi-valued integer [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3) END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label3, subject, count(record) AS records
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, v2."demo__encounter__pain_scores" AS label3, (r1._id) COLLATE "C" AS record FROM "encounter" r1
  LEFT JOIN "lkp_demo__encounter__pain_scores" v2 ON v2._collection_id = r1._id WHERE v2."demo__encounter__pain_scores" IS NOT NULL
  ORDER BY subject, label3, record) found GROUP BY subject, label3) found GROUP BY label3) cells ORDER BY records DESC, label3 LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '4'

-- a number with categories [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3, label4 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3, label4 COLLATE "default") END, ARRAY[(label3)::text, label4, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, label4, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label3, label4, subject, count(record) AS records
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, v2."demo__medication__refills__num" AS label3, v2."demo__medication__refills__txt" AS label4, (r1._id) COLLATE "C" AS record
  FROM "medication" r1 LEFT JOIN "lkp_demo__medication__refills" v2 ON v2._collection_id = r1._id WHERE (v2."demo__medication__refills__num" IS NOT NULL
  OR v2."demo__medication__refills__txt" IS NOT NULL) ORDER BY subject, label3, label4, record) found GROUP BY subject, label3, label4) found
  GROUP BY label3, label4) cells ORDER BY records DESC, label3, label4 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '10'

-- a number with categories [agg]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3, label4 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3, label4 COLLATE "default") END, ARRAY[(label3)::text, label4, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, label4, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label3, label4, subject, count(record) AS records
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, v2."demo__medication__refills__num" AS label3, v2."demo__medication__refills__txt" AS label4, (r1._id) COLLATE "C" AS record
  FROM "medication" r1 LEFT JOIN "lkp_demo__medication__refills" v2 ON v2._collection_id = r1._id WHERE (v2."demo__medication__refills__num" IS NOT NULL
  OR v2."demo__medication__refills__txt" IS NOT NULL) ORDER BY subject, label3, label4, record) found GROUP BY subject, label3, label4) found
  GROUP BY label3, label4) cells ORDER BY records DESC, label3, label4 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a current age [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2, label3 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2, label3 COLLATE "default") END, ARRAY[(label2)::text, label3, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, label3, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, r1."demo__subject__age__num" AS label2, r1."demo__subject__age__txt" AS label3, (r1._id) COLLATE "C" AS record
  FROM "subject" r1 WHERE (r1."demo__subject__age__num" IS NOT NULL OR r1."demo__subject__age__txt" IS NOT NULL)) found GROUP BY label2, label3) cells
  ORDER BY records DESC, label2, label3 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '4'

-- a detailed age [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2) END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, r1."demo__subject__age_at_enrollment" AS label2, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE r1."demo__subject__age_at_enrollment" IS NOT NULL) found GROUP BY label2) cells ORDER BY records DESC, label2 LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '4'

-- a detailed age [agg]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2) END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, r1."demo__subject__age_at_enrollment" AS label2, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE r1."demo__subject__age_at_enrollment" IS NOT NULL) found GROUP BY label2) cells ORDER BY records DESC, label2 LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a PHI date [phi]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2) END, ARRAY[(date_part('epoch', label2) / 86400)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label2, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__condition__start_date" AS label2, (r1._id) COLLATE "C" AS record FROM "condition" r1
  WHERE r1."demo__condition__start_date" IS NOT NULL ORDER BY subject, label2, record) found GROUP BY subject, label2) found GROUP BY label2) cells
  ORDER BY records DESC, label2 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '4'

-- a PHI date [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2) END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label2, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, date_part('year', r1."demo__condition__start_date") AS label2, (r1._id) COLLATE "C" AS record
  FROM "condition" r1 WHERE date_part('year', r1."demo__condition__start_date") IS NOT NULL ORDER BY subject, label2, record) found
  GROUP BY subject, label2) found GROUP BY label2) cells ORDER BY records DESC, label2 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '4'

-- a PHI date [agg]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2) > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2) END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label2, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, date_part('year', r1."demo__condition__start_date") AS label2, (r1._id) COLLATE "C" AS record
  FROM "condition" r1 WHERE date_part('year', r1."demo__condition__start_date") IS NOT NULL ORDER BY subject, label2, record) found
  GROUP BY subject, label2) found GROUP BY label2) cells ORDER BY records DESC, label2 LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a many-to-many category [phi]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "default") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(DISTINCT subject) AS subjects, count(DISTINCT record) AS records, 0 AS digest
  FROM (SELECT DISTINCT (k2._subject_id) COLLATE "C" AS subject, (r1."demo__study__name") COLLATE "C" AS label3, (r1._id) COLLATE "C" AS record
  FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id) WHERE r1."demo__study__name" IS NOT NULL) found GROUP BY label3) cells
  ORDER BY records DESC, label3 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '4'

-- a many-to-many category [deid]: as for phi

-- a many-to-many category [agg]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "default") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(DISTINCT subject) AS subjects, count(DISTINCT record) AS records, 0 AS digest
  FROM (SELECT DISTINCT (k2._subject_id) COLLATE "C" AS subject, (r1."demo__study__name") COLLATE "C" AS label3, (r1._id) COLLATE "C" AS record
  FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id) WHERE r1."demo__study__name" IS NOT NULL) found GROUP BY label3) cells
  ORDER BY records DESC, label3 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a many-to-many category [site]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label4 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "default") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(DISTINCT subject) AS subjects, count(DISTINCT record) AS records, 0 AS digest
  FROM (SELECT DISTINCT (k2._subject_id) COLLATE "C" AS subject, (r1."demo__study__name") COLLATE "C" AS label4, (r1._id) COLLATE "C" AS record
  FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id) WHERE (k2._subject_id IN (SELECT r3._id AS id FROM "subject" r3
  WHERE r3."demo__subject__site_a") AND r1."demo__study__name" IS NOT NULL)) found GROUP BY label4) cells
  ORDER BY records DESC, label4 COLLATE "default" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '4'

-- a subject's id [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__id") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE r1."demo__subject__id" IS NOT NULL) found GROUP BY label2) cells ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '4'

-- a subject's id [agg]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label2 COLLATE "default") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "default") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__id") COLLATE "C" AS label2, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE r1."demo__subject__id" IS NOT NULL) found GROUP BY label2) cells ORDER BY records DESC, label2 COLLATE "default" LIMIT $1::bigint + 1) cells) cells
  ORDER BY 1, 2;
  -- $1 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- records narrowed by the cohort [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3 COLLATE "default") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "default") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label3, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__condition__code") COLLATE "C" AS label3, (r1._id) COLLATE "C" AS record FROM "condition" r1
  WHERE ((r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $1::text) AND r1._id IS NOT NULL
  AND r1."demo__condition__description" = $2::text) AND r1."demo__condition__code" IS NOT NULL) ORDER BY subject, label3, record) found
  GROUP BY subject, label3) found GROUP BY label3) cells ORDER BY records DESC, label3 COLLATE "default" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 'Asthma', $3 = '4'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- records narrowed by the cohort [agg]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3 COLLATE "default") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "default") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label3, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__condition__code") COLLATE "C" AS label3, (r1._id) COLLATE "C" AS record FROM "condition" r1
  WHERE ((r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $1::text) AND r1._id IS NOT NULL
  AND r1."demo__condition__description" = $2::text) AND r1."demo__condition__code" IS NOT NULL) ORDER BY subject, label3, record) found
  GROUP BY subject, label3) found GROUP BY label3) cells ORDER BY records DESC, label3 COLLATE "default" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 'Asthma', $3 = '100000'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE r2."demo__condition__description" = $1::text) AND r1._id IS NOT NULL AND r1."demo__condition__description" = $2::text)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = 'Asthma'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- subjects narrowed by the cohort [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "default") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label3, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__medication__name") COLLATE "C" AS label3, (r1._id) COLLATE "C" AS record FROM "medication" r1
  WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $1::text)
  AND r1."demo__medication__name" IS NOT NULL) ORDER BY subject, label3, record) found GROUP BY subject, label3) found GROUP BY label3) cells
  ORDER BY records DESC, label3 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = '4'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- subjects narrowed by the cohort [site]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label4 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label4 COLLATE "default") END, ARRAY[(label4)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label4, count(*) AS subjects, COALESCE(sum(records), 0) AS records, 0 AS digest
  FROM (SELECT label4, subject, count(record) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__medication__name") COLLATE "C" AS label4, (r1._id) COLLATE "C" AS record FROM "medication" r1
  WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE (r2."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r3
  WHERE (r3._subject_id = r2._id AND r3."demo__condition__description" = $1::text)))) AND r1."demo__medication__name" IS NOT NULL)
  ORDER BY subject, label4, record) found GROUP BY subject, label4) found GROUP BY label4) cells
  ORDER BY records DESC, label4 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Asthma', $2 = '4'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'

-- a masked cohort [deid]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "default") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__gender") COLLATE "C" AS label3, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__language" = $1::text) AND r1."demo__subject__gender" IS NOT NULL)) found
  GROUP BY label3) cells ORDER BY records DESC, label3 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic', $2 = '4'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;

-- a masked cohort [agg]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY records DESC, label3 COLLATE "default") > $2::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "default") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, count(record) AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__gender") COLLATE "C" AS label3, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__language" = $1::text) AND r1."demo__subject__gender" IS NOT NULL)) found
  GROUP BY label3) cells ORDER BY records DESC, label3 COLLATE "default" LIMIT $2::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic', $2 = '100000'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Icelandic'

