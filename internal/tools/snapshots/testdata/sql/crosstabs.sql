-- two of the root [phi]
SELECT to_json(ARRAY[to_json(c0), to_json(c1)])::text, count(*)
  FROM (SELECT DISTINCT r2."demo__subject__language" AS c0, r2."demo__subject__gender" AS c1, m1.id AS c2 FROM (SELECT r3._id AS id FROM "subject" r3
  WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id WHERE TRUE) reached GROUP BY c0, c1 ORDER BY c0, c1 LIMIT 50001;

-- two of the root [deid]: as for phi

-- two of the root [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT to_json(ARRAY[to_json(c0), to_json(c1)])::text, count(*)
  FROM (SELECT DISTINCT r2."demo__subject__language" AS c0, r2."demo__subject__gender" AS c1, m1.id AS c2 FROM (SELECT r3._id AS id FROM "subject" r3
  WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id WHERE TRUE) reached GROUP BY c0, c1 ORDER BY c0, c1 LIMIT 50001;

-- two of the root [site]
SELECT to_json(ARRAY[to_json(c0), to_json(c1)])::text, count(*)
  FROM (SELECT DISTINCT r2."demo__subject__language" AS c0, r2."demo__subject__gender" AS c1, m1.id AS c2 FROM (SELECT r3._id AS id FROM "subject" r3
  WHERE r3."demo__subject__site_a") m1 LEFT JOIN "subject" r2 ON r2._id = m1.id WHERE TRUE) reached GROUP BY c0, c1 ORDER BY c0, c1 LIMIT 50001;

-- one multi-valued concept [deid]
SELECT to_json(ARRAY[to_json(c0)])::text, count(*) FROM (SELECT DISTINCT v4."demo__subject__race" AS c0, m1.id AS c1 FROM (SELECT r3._id AS id FROM "subject" r3
  WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "lkp_demo__subject__race" v4 ON v4._collection_id = m1.id WHERE TRUE) reached GROUP BY c0
  ORDER BY c0 LIMIT 50001;

-- three concepts [deid]
SELECT to_json(ARRAY[to_json(c0), to_json(c1), to_json(c2)])::text, count(*)
  FROM (SELECT DISTINCT r2."demo__subject__gender" AS c0, r2."demo__subject__smoker" AS c1, r4."demo__study__name" AS c2, m1.id AS c3 FROM (SELECT r3._id AS id
  FROM "subject" r3 WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN ("m2m_subject_study" k5
  JOIN "study" r4 ON r4._id = k5._collection_id) ON k5._subject_id = m1.id WHERE TRUE) reached GROUP BY c0, c1, c2 ORDER BY c0, c1, c2 LIMIT 50001;

-- three concepts [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT to_json(ARRAY[to_json(c0), to_json(c1), to_json(c2)])::text, count(*)
  FROM (SELECT DISTINCT r2."demo__subject__gender" AS c0, r2."demo__subject__smoker" AS c1, r4."demo__study__name" AS c2, m1.id AS c3 FROM (SELECT r3._id AS id
  FROM "subject" r3 WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN ("m2m_subject_study" k5
  JOIN "study" r4 ON r4._id = k5._collection_id) ON k5._subject_id = m1.id WHERE TRUE) reached GROUP BY c0, c1, c2 ORDER BY c0, c1, c2 LIMIT 50001;

-- two of one record [deid]
SELECT to_json(ARRAY[to_json(c0), to_json(c1)])::text, count(*) FROM (SELECT DISTINCT r4."demo__lab__test" AS c0, r4."demo__lab__abnormal" AS c1, m1.id AS c2
  FROM (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "lab" r4 ON r4._subject_id = m1.id
  WHERE TRUE) reached GROUP BY c0, c1 ORDER BY c0, c1 LIMIT 50001;

-- related collections [deid]
SELECT to_json(ARRAY[to_json(c0), to_json(c1)])::text, count(*)
  FROM (SELECT DISTINCT r4."demo__encounter__type" AS c0, r5."demo__procedure__name" AS c1, m1.id AS c2 FROM (SELECT r3._id AS id FROM "subject" r3
  WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "encounter" r4 ON r4._subject_id = m1.id LEFT JOIN (SELECT * FROM "procedure" r6
  WHERE TRUE) r5 ON r5."demo__procedure__encounter_id" = r4."demo__encounter__id" WHERE TRUE) reached GROUP BY c0, c1 ORDER BY c0, c1 LIMIT 50001;

-- related collections [site]
SELECT to_json(ARRAY[to_json(c0), to_json(c1)])::text, count(*)
  FROM (SELECT DISTINCT r4."demo__encounter__type" AS c0, r5."demo__procedure__name" AS c1, m1.id AS c2 FROM (SELECT r3._id AS id FROM "subject" r3
  WHERE r3."demo__subject__site_a") m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "encounter" r4 ON r4._subject_id = m1.id LEFT JOIN (SELECT *
  FROM "procedure" r6 WHERE r6._subject_id IN (SELECT r7._id AS id FROM "subject" r7
  WHERE r7."demo__subject__site_a")) r5 ON r5."demo__procedure__encounter_id" = r4."demo__encounter__id" WHERE TRUE) reached GROUP BY c0, c1
  ORDER BY c0, c1 LIMIT 50001;

-- records narrowed by the cohort [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) m;
  -- $1 = 'Asthma'
SELECT count(*) FROM (SELECT DISTINCT m1.id FROM (SELECT r3._subject_id AS id FROM "condition" r3 WHERE r3."demo__condition__description" = $1::text
  GROUP BY 1) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "condition" r4 ON r4._subject_id = m1.id WHERE (r4._id IS NOT NULL
  AND r4."demo__condition__description" = $2::text)) shown;
  -- $1 = 'Asthma', $2 = 'Asthma'
SELECT to_json(ARRAY[to_json(c0), to_json(c1)])::text, count(*)
  FROM (SELECT DISTINCT r4."demo__condition__code" AS c0, r2."demo__subject__gender" AS c1, m1.id AS c2 FROM (SELECT r3._subject_id AS id FROM "condition" r3
  WHERE r3."demo__condition__description" = $1::text GROUP BY 1) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "condition" r4 ON r4._subject_id = m1.id
  WHERE (r4._id IS NOT NULL AND r4."demo__condition__description" = $2::text)) reached GROUP BY c0, c1 ORDER BY c0, c1 LIMIT 50001;
  -- $1 = 'Asthma', $2 = 'Asthma'

-- records narrowed by the cohort [agg]: as for deid

-- a wide number [deid]
SELECT COALESCE(min(r4."demo__encounter__cost")::text, ''), COALESCE(max(r4."demo__encounter__cost")::text, '') FROM (SELECT r3._id AS id FROM "subject" r3
  WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "encounter" r4 ON r4._subject_id = m1.id WHERE TRUE
  AND (r4."demo__encounter__cost" > '-Infinity' AND r4."demo__encounter__cost" < 'Infinity');
SELECT to_json(ARRAY[to_json(c0)])::text, count(*) FROM (SELECT DISTINCT floor(floor(r4."demo__encounter__cost") / 1e3::float8) AS c0, m1.id AS c1
  FROM (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "encounter" r4 ON r4._subject_id = m1.id
  WHERE TRUE) reached GROUP BY c0 ORDER BY c0 LIMIT 50001;

-- a wide number [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT COALESCE(min(r4."demo__encounter__cost")::text, ''), COALESCE(max(r4."demo__encounter__cost")::text, '') FROM (SELECT r3._id AS id FROM "subject" r3
  WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "encounter" r4 ON r4._subject_id = m1.id WHERE TRUE
  AND (r4."demo__encounter__cost" > '-Infinity' AND r4."demo__encounter__cost" < 'Infinity');
SELECT to_json(ARRAY[to_json(c0)])::text, count(*) FROM (SELECT DISTINCT floor(floor(r4."demo__encounter__cost") / 1e3::float8) AS c0, m1.id AS c1
  FROM (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "encounter" r4 ON r4._subject_id = m1.id
  WHERE TRUE) reached GROUP BY c0 ORDER BY c0 LIMIT 50001;

-- a narrow number [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" >= $2::float8
  AND r1."demo__lab__value" <= 'Infinity')) GROUP BY 1) m;
  -- $1 = 'HbA1c', $2 = '6.5'
SELECT count(*) FROM (SELECT DISTINCT m1.id FROM (SELECT r3._subject_id AS id FROM "lab" r3 WHERE (r3."demo__lab__test" = $1::text
  AND (r3."demo__lab__value" >= $2::float8 AND r3."demo__lab__value" <= 'Infinity')) GROUP BY 1) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id
  LEFT JOIN "lab" r4 ON r4._subject_id = m1.id WHERE (r4._id IS NOT NULL AND (r4."demo__lab__test" = $3::text AND (r4."demo__lab__value" >= $4::float8
  AND r4."demo__lab__value" <= 'Infinity')))) shown;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'
SELECT COALESCE(min(r4."demo__lab__value")::text, ''), COALESCE(max(r4."demo__lab__value")::text, '') FROM (SELECT r3._subject_id AS id FROM "lab" r3
  WHERE (r3."demo__lab__test" = $1::text AND (r3."demo__lab__value" >= $2::float8 AND r3."demo__lab__value" <= 'Infinity')) GROUP BY 1) m1
  LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "lab" r4 ON r4._subject_id = m1.id WHERE (r4._id IS NOT NULL AND (r4."demo__lab__test" = $3::text
  AND (r4."demo__lab__value" >= $4::float8 AND r4."demo__lab__value" <= 'Infinity'))) AND (r4."demo__lab__value" > '-Infinity'
  AND r4."demo__lab__value" < 'Infinity');
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'
SELECT to_json(ARRAY[to_json(c0)])::text, count(*) FROM (SELECT DISTINCT floor(floor(r4."demo__lab__value") / 1e0::float8) AS c0, m1.id AS c1
  FROM (SELECT r3._subject_id AS id FROM "lab" r3 WHERE (r3."demo__lab__test" = $1::text AND (r3."demo__lab__value" >= $2::float8
  AND r3."demo__lab__value" <= 'Infinity')) GROUP BY 1) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "lab" r4 ON r4._subject_id = m1.id
  WHERE (r4._id IS NOT NULL AND (r4."demo__lab__test" = $3::text AND (r4."demo__lab__value" >= $4::float8 AND r4."demo__lab__value" <= 'Infinity')))) reached
  GROUP BY c0 ORDER BY c0 LIMIT 50001;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'

-- a detailed age [deid]
SELECT COALESCE(min((ceil((floor(r2."demo__subject__age_at_enrollment") + 1) / 365.25) - 1))::text, ''), COALESCE(max((ceil((floor(r2."demo__subject__age_at_enrollment") + 1) / 365.25) - 1))::text, '')
  FROM (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id WHERE TRUE
  AND (r2."demo__subject__age_at_enrollment" > '-Infinity' AND r2."demo__subject__age_at_enrollment" < 'Infinity');
SELECT to_json(ARRAY[to_json(c0)])::text, count(*)
  FROM (SELECT DISTINCT floor(floor((ceil((floor(r2."demo__subject__age_at_enrollment") + 1) / 365.25) - 1)) / 1e1::float8) AS c0, m1.id AS c1
  FROM (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id WHERE TRUE) reached GROUP BY c0 ORDER BY c0 LIMIT 50001;

-- a number with categories [deid]
SELECT to_json(ARRAY[COALESCE(to_json(c0), to_json(c1))])::text, count(*)
  FROM (SELECT DISTINCT r2."demo__subject__children__num" AS c0, r2."demo__subject__children__txt" AS c1, m1.id AS c2 FROM (SELECT r3._id AS id FROM "subject" r3
  WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id WHERE TRUE) reached GROUP BY c0, c1 ORDER BY c0, c1 LIMIT 50001;

-- dates by decade [phi]
/* RangeOfSubjectBirthDate */
  SELECT COALESCE(to_char(min(r."demo__subject__birth_date"), 'YYYY-MM-DD'), '')::text AS min, COALESCE(to_char(max(r."demo__subject__birth_date"), 'YYYY-MM-DD'), '')::text AS max
  FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[])) AND r."demo__subject__birth_date" IS NOT NULL;
  -- $1 = 't', $2 = NULL
SELECT to_json(ARRAY[to_json(c0)])::text, count(*)
  FROM (SELECT DISTINCT floor(floor(date_part('year', r2."demo__subject__birth_date")) / 1e1::float8) AS c0, m1.id AS c1 FROM (SELECT r3._id AS id
  FROM "subject" r3 WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id WHERE TRUE) reached GROUP BY c0 ORDER BY c0 LIMIT 50001;

-- dates by decade [deid]: as for phi

-- dates by year [deid]
/* RangeOfProcedureDate */
  SELECT COALESCE(to_char(min(r."demo__procedure__date"), 'YYYY-MM-DD'), '')::text AS min, COALESCE(to_char(max(r."demo__procedure__date"), 'YYYY-MM-DD'), '')::text AS max
  FROM "procedure" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND r."demo__procedure__date" IS NOT NULL;
  -- $1 = 't', $2 = NULL
SELECT to_json(ARRAY[to_json(c0)])::text, count(*)
  FROM (SELECT DISTINCT floor(floor(date_part('year', r4."demo__procedure__date")) / 1e0::float8) AS c0, m1.id AS c1 FROM (SELECT r3._id AS id FROM "subject" r3
  WHERE TRUE) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "procedure" r4 ON r4._subject_id = m1.id WHERE TRUE) reached GROUP BY c0
  ORDER BY c0 LIMIT 50001;

-- dates by year [site]
SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a";
/* RangeOfProcedureDate */
  SELECT COALESCE(to_char(min(r."demo__procedure__date"), 'YYYY-MM-DD'), '')::text AS min, COALESCE(to_char(max(r."demo__procedure__date"), 'YYYY-MM-DD'), '')::text AS max
  FROM "procedure" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND r."demo__procedure__date" IS NOT NULL;
  -- $1 = 'f', $2 = (173 values)
SELECT to_json(ARRAY[to_json(c0)])::text, count(*)
  FROM (SELECT DISTINCT floor(floor(date_part('year', r4."demo__procedure__date")) / 1e0::float8) AS c0, m1.id AS c1 FROM (SELECT r3._id AS id FROM "subject" r3
  WHERE r3."demo__subject__site_a") m1 LEFT JOIN "subject" r2 ON r2._id = m1.id LEFT JOIN "procedure" r4 ON r4._subject_id = m1.id WHERE TRUE) reached
  GROUP BY c0 ORDER BY c0 LIMIT 50001;

-- text [deid]
SELECT to_json(ARRAY[to_json(c0)])::text, count(*) FROM (SELECT DISTINCT r4."demo__note__summary" AS c0, m1.id AS c1 FROM (SELECT r3._subject_id AS id
  FROM "condition" r3 WHERE r3."demo__condition__description" = $1::text GROUP BY 1) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id
  LEFT JOIN "note" r4 ON r4._subject_id = m1.id WHERE TRUE) reached GROUP BY c0 ORDER BY c0 LIMIT 50001;
  -- $1 = 'COPD'

-- text [agg]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) m;
  -- $1 = 'COPD'
SELECT to_json(ARRAY[to_json(c0)])::text, count(*) FROM (SELECT DISTINCT r4."demo__note__summary" AS c0, m1.id AS c1 FROM (SELECT r3._subject_id AS id
  FROM "condition" r3 WHERE r3."demo__condition__description" = $1::text GROUP BY 1) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id
  LEFT JOIN "note" r4 ON r4._subject_id = m1.id WHERE TRUE) reached GROUP BY c0 ORDER BY c0 LIMIT 50001;
  -- $1 = 'COPD'

-- a masked cohort [deid]
SELECT to_json(ARRAY[to_json(c0)])::text, count(*) FROM (SELECT DISTINCT r2."demo__subject__gender" AS c0, m1.id AS c1 FROM (SELECT r3._id AS id
  FROM "subject" r3 WHERE r3."demo__subject__language" = $1::text) m1 LEFT JOIN "subject" r2 ON r2._id = m1.id WHERE TRUE) reached GROUP BY c0
  ORDER BY c0 LIMIT 50001;
  -- $1 = 'Icelandic'

-- a masked cohort [agg]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) m;
  -- $1 = 'Icelandic'

