-- by a category [phi]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, r1."demo__subject__gender" AS label0 FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0 LIMIT 100001;

-- by a category [deid]: as for phi

-- by a category [agg]: as for phi

-- by a category [site]
SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a";
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 'f', $2 = (173 values)
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE r3."demo__subject__site_a") SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, r1."demo__subject__gender" AS label0 FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0 LIMIT 100001;

-- by a category with rare values [phi]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, r1."demo__subject__language" AS label0 FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0 LIMIT 100001;

-- by a category with rare values [deid]: as for phi

-- by a category with rare values [agg]: as for phi

-- by a category with rare values [site]
SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a";
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 'f', $2 = (173 values)
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE r3."demo__subject__site_a") SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, r1."demo__subject__language" AS label0 FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0 LIMIT 100001;

-- by two of the root [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) m;
  -- $1 = 'Asthma'
WITH "#members" AS (SELECT r3._subject_id AS id FROM "condition" r3 WHERE r3."demo__condition__description" = $1::text GROUP BY 1)
  SELECT ARRAY[label0, label1], count(*) FROM (SELECT DISTINCT m.id, r1."demo__subject__gender" AS label0, r1."demo__subject__smoker"::text AS label1
  FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0, label1 LIMIT 100001;
  -- $1 = 'Asthma'

-- by two of the root [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) m;
  -- $1 = 'Asthma'
WITH "#members" AS (SELECT r3._subject_id AS id FROM "condition" r3 WHERE r3."demo__condition__description" = $1::text GROUP BY 1)
  SELECT ARRAY[label0, label1], count(*) FROM (SELECT DISTINCT m.id, r1."demo__subject__gender" AS label0, r1."demo__subject__smoker"::text AS label1
  FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0, label1 LIMIT 100001;
  -- $1 = 'Asthma'

-- by a multi-valued category [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r4._id AS id FROM "subject" r4 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, v2."demo__subject__race" AS label0 FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id
  LEFT JOIN "lkp_demo__subject__race" v2 ON v2._collection_id = m.id) g3 GROUP BY label0 LIMIT 100001;

-- by a multi-valued category [site]
SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a";
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 'f', $2 = (173 values)
WITH "#members" AS (SELECT r4._id AS id FROM "subject" r4 WHERE r4."demo__subject__site_a") SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, v2."demo__subject__race" AS label0 FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id
  LEFT JOIN "lkp_demo__subject__race" v2 ON v2._collection_id = m.id) g3 GROUP BY label0 LIMIT 100001;

-- by every record of the cohort's subjects [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) m;
  -- $1 = 'Asthma'
WITH "#members" AS (SELECT r3._subject_id AS id FROM "condition" r3 WHERE r3."demo__condition__description" = $1::text GROUP BY 1)
  SELECT ARRAY[label0], count(*) FROM (SELECT DISTINCT m.id, r1."demo__condition__description" AS label0 FROM "#members" m
  LEFT JOIN "condition" r1 ON r1._subject_id = m.id) g2 GROUP BY label0 LIMIT 100001;
  -- $1 = 'Asthma'

-- by every record of the cohort's subjects [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) m;
  -- $1 = 'Asthma'
WITH "#members" AS (SELECT r3._subject_id AS id FROM "condition" r3 WHERE r3."demo__condition__description" = $1::text GROUP BY 1)
  SELECT ARRAY[label0], count(*) FROM (SELECT DISTINCT m.id, r1."demo__condition__description" AS label0 FROM "#members" m
  LEFT JOIN "condition" r1 ON r1._subject_id = m.id) g2 GROUP BY label0 LIMIT 100001;
  -- $1 = 'Asthma'

-- by two of one record [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r4._id AS id FROM "subject" r4 WHERE TRUE) SELECT ARRAY[label0, label1], count(*)
  FROM (SELECT DISTINCT m.id, r1."demo__encounter__type" AS label0, v2."demo__encounter__screen_positive"::text AS label1 FROM "#members" m
  LEFT JOIN "encounter" r1 ON r1._subject_id = m.id LEFT JOIN "lkp_demo__encounter__screen_positive" v2 ON v2._collection_id = r1._id) g3
  GROUP BY label0, label1 LIMIT 100001;

-- by two of one record [agg]: as for deid

-- by two collections [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r5._id AS id FROM "subject" r5 WHERE TRUE) SELECT ARRAY[label0, label1], count(*)
  FROM (SELECT DISTINCT m.id, r1."demo__condition__description" AS label0 FROM "#members" m LEFT JOIN "condition" r1 ON r1._subject_id = m.id) g2
  JOIN (SELECT DISTINCT m.id, r3."demo__procedure__name" AS label1 FROM "#members" m LEFT JOIN "procedure" r3 ON r3._subject_id = m.id) g4 USING (id)
  GROUP BY label0, label1 LIMIT 100001;

-- by a many-to-many collection [phi]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r4._id AS id FROM "subject" r4 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, r1."demo__study__name" AS label0 FROM "#members" m LEFT JOIN ("m2m_subject_study" k2
  JOIN "study" r1 ON r1._id = k2._collection_id) ON k2._subject_id = m.id) g3 GROUP BY label0 LIMIT 100001;

-- by a many-to-many collection [deid]: as for phi

-- by a many-to-many collection [agg]: as for phi

-- by a many-to-many collection [site]
SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a";
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 'f', $2 = (173 values)
WITH "#members" AS (SELECT r4._id AS id FROM "subject" r4 WHERE r4."demo__subject__site_a") SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, r1."demo__study__name" AS label0 FROM "#members" m LEFT JOIN ("m2m_subject_study" k2
  JOIN "study" r1 ON r1._id = k2._collection_id) ON k2._subject_id = m.id) g3 GROUP BY label0 LIMIT 100001;

-- by a PHI date [phi]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, date_part('year', r1."demo__condition__start_date")::text AS label0 FROM "#members" m
  LEFT JOIN "condition" r1 ON r1._subject_id = m.id) g2 GROUP BY label0 LIMIT 100001;

-- by a PHI date [deid]: as for phi

-- by a PHI date [agg]: as for phi

-- by a detailed age [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, (ceil((floor(r1."demo__subject__age_at_enrollment") + 1) / 365.25) - 1)::text AS label0 FROM "#members" m
  LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0 LIMIT 100001;

-- by a detailed age [agg]: as for deid

-- by a number with categories [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, COALESCE(r1."demo__subject__children__num"::text, r1."demo__subject__children__txt") AS label0 FROM "#members" m
  LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0 LIMIT 100001;

-- by a number with categories [agg]: as for deid

-- by an unbinned number [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, r1."demo__encounter__cost"::text AS label0 FROM "#members" m LEFT JOIN "encounter" r1 ON r1._subject_id = m.id) g2
  GROUP BY label0 LIMIT 100001;

-- by an unbinned number [agg]: as for deid

-- by text [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) m;
  -- $1 = 'COPD'
WITH "#members" AS (SELECT r3._subject_id AS id FROM "condition" r3 WHERE r3."demo__condition__description" = $1::text GROUP BY 1)
  SELECT ARRAY[label0], count(*) FROM (SELECT DISTINCT m.id, r1."demo__note__summary" AS label0 FROM "#members" m
  LEFT JOIN "note" r1 ON r1._subject_id = m.id) g2 GROUP BY label0 LIMIT 100001;
  -- $1 = 'COPD'

-- by text [agg]: as for deid

-- by an ontology [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r4._id AS id FROM "subject" r4 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, v2."demo__condition__related_codes" AS label0 FROM "#members" m LEFT JOIN "condition" r1 ON r1._subject_id = m.id
  LEFT JOIN "lkp_demo__condition__related_codes" v2 ON v2._collection_id = r1._id) g3 GROUP BY label0 LIMIT 100001;

-- by a PHI category [phi]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, r1."demo__subject__zip" AS label0 FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0 LIMIT 100001;

-- by a PHI category [deid]: none

-- a masked cohort by a category [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) m;
  -- $1 = 'Icelandic'
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE r3."demo__subject__language" = $1::text) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, r1."demo__subject__gender" AS label0 FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0 LIMIT 100001;
  -- $1 = 'Icelandic'

-- a masked cohort by a category [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) m;
  -- $1 = 'Icelandic'

-- bins with edges [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, CASE WHEN r1."demo__subject__age__num" IS NOT NULL THEN ($1::text[])[width_bucket(r1."demo__subject__age__num"::float8, $2::float8[]) + 1] WHEN r1."demo__subject__age__txt" = $3::text THEN $4::text ELSE COALESCE(r1."demo__subject__age__num"::text, r1."demo__subject__age__txt") END AS label0
  FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0 LIMIT 100001;
  -- $1 = '{<18,"18 to <40","40 to <65",>=65}', $2 = '{18,40,65}', $3 = '90 and above', $4 = '>=65'

-- bins with edges [agg]: as for deid

-- bins with edges [site]
SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a";
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 'f', $2 = (173 values)
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE r3."demo__subject__site_a") SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, CASE WHEN r1."demo__subject__age__num" IS NOT NULL THEN ($1::text[])[width_bucket(r1."demo__subject__age__num"::float8, $2::float8[]) + 1] WHEN r1."demo__subject__age__txt" = $3::text THEN $4::text ELSE COALESCE(r1."demo__subject__age__num"::text, r1."demo__subject__age__txt") END AS label0
  FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0 LIMIT 100001;
  -- $1 = '{<18,"18 to <40","40 to <65",>=65}', $2 = '{18,40,65}', $3 = '90 and above', $4 = '>=65'

-- bins of a width [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, CASE WHEN (r1."demo__subject__age_at_enrollment" > '-Infinity'
  AND r1."demo__subject__age_at_enrollment" < 'Infinity') THEN trim_scale(floor((ceil((floor(r1."demo__subject__age_at_enrollment") + 1) / 365.25) - 1)::numeric / $1::numeric) * $1::numeric) || ' to <' || trim_scale(floor((ceil((floor(r1."demo__subject__age_at_enrollment") + 1) / 365.25) - 1)::numeric / $1::numeric) * $1::numeric + $1::numeric) ELSE (ceil((floor(r1."demo__subject__age_at_enrollment") + 1) / 365.25) - 1)::text END AS label0
  FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0 LIMIT 100001;
  -- $1 = '20'

-- bins of a width [agg]: as for deid

-- bins of a current age by width [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, CASE WHEN r1."demo__subject__age__num" IS NOT NULL THEN trim_scale(floor(r1."demo__subject__age__num"::numeric / $1::numeric) * $1::numeric) || ' to <' || trim_scale(LEAST(floor(r1."demo__subject__age__num"::numeric / $1::numeric) * $1::numeric + $1::numeric, 90)) ELSE COALESCE(r1."demo__subject__age__num"::text, r1."demo__subject__age__txt") END AS label0
  FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0 LIMIT 100001;
  -- $1 = '30'

-- bins of two numbers [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r4._id AS id FROM "subject" r4 WHERE TRUE) SELECT ARRAY[label0, label1], count(*)
  FROM (SELECT DISTINCT m.id, CASE WHEN (r1."demo__encounter__cost" > '-Infinity'
  AND r1."demo__encounter__cost" < 'Infinity') THEN ($1::text[])[width_bucket(r1."demo__encounter__cost"::float8, $2::float8[]) + 1] ELSE r1."demo__encounter__cost"::text END AS label0, CASE WHEN v2."demo__encounter__pain_scores" IS NOT NULL THEN trim_scale(floor(v2."demo__encounter__pain_scores"::numeric / $3::numeric) * $3::numeric) || ' to <' || trim_scale(floor(v2."demo__encounter__pain_scores"::numeric / $3::numeric) * $3::numeric + $3::numeric) ELSE v2."demo__encounter__pain_scores"::text END AS label1
  FROM "#members" m LEFT JOIN "encounter" r1 ON r1._subject_id = m.id LEFT JOIN "lkp_demo__encounter__pain_scores" v2 ON v2._collection_id = r1._id) g3
  GROUP BY label0, label1 LIMIT 100001;
  -- $1 = '{<250.5,>=250.5}', $2 = '{250.5}', $3 = '5'

-- statistics with a prefilter [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#numbers" AS (SELECT r1._subject_id AS subject, r1._id AS record, r1."demo__lab__value"::float8 AS value FROM "lab" r1
  WHERE (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" > '-Infinity' AND r1."demo__lab__value" < 'Infinity'))) SELECT count(*), (SELECT count(*)
  FROM (SELECT DISTINCT subject FROM "#numbers") subjects), avg(value), percentile_cont('{0, 0.25, 0.5, 0.75, 1}'::float8[]) WITHIN GROUP (ORDER BY value)
  FROM "#numbers";
  -- $1 = 'HbA1c'

-- statistics with a prefilter [deid]: as for phi

-- statistics with a prefilter [agg]: as for phi

-- statistics with a prefilter [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{HbA1c}'
SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a";
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 'f', $2 = (173 values)
WITH "#numbers" AS (SELECT r1._subject_id AS subject, r1._id AS record, r1."demo__lab__value"::float8 AS value FROM "lab" r1
  WHERE ((r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = $1::text)
  AND (r1."demo__lab__value" > '-Infinity' AND r1."demo__lab__value" < 'Infinity'))) SELECT count(*), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#numbers") subjects), avg(value), percentile_cont('{0, 0.25, 0.5, 0.75, 1}'::float8[]) WITHIN GROUP (ORDER BY value) FROM "#numbers";
  -- $1 = 'HbA1c'

-- statistics of an age [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) m;
  -- $1 = 'Asthma'
WITH "#numbers" AS (SELECT r1._id AS subject, r1._id AS record, r1."demo__subject__age_at_enrollment"::float8 AS value FROM "subject" r1
  WHERE (r1._id IN (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $1::text GROUP BY 1)
  AND (r1."demo__subject__age_at_enrollment" > '-Infinity' AND r1."demo__subject__age_at_enrollment" < 'Infinity'))) SELECT count(*), (SELECT count(*)
  FROM (SELECT DISTINCT subject FROM "#numbers") subjects), avg(value), percentile_cont('{0, 0.25, 0.5, 0.75, 1}'::float8[]) WITHIN GROUP (ORDER BY value)
  FROM "#numbers";
  -- $1 = 'Asthma'

-- statistics of an age [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) m;
  -- $1 = 'Asthma'
WITH "#numbers" AS (SELECT r1._id AS subject, r1._id AS record, r1."demo__subject__age_at_enrollment"::float8 AS value FROM "subject" r1
  WHERE (r1._id IN (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $1::text GROUP BY 1)
  AND (r1."demo__subject__age_at_enrollment" > '-Infinity' AND r1."demo__subject__age_at_enrollment" < 'Infinity'))) SELECT count(*), (SELECT count(*)
  FROM (SELECT DISTINCT subject FROM "#numbers") subjects), avg(value), percentile_cont('{0, 0.25, 0.5, 0.75, 1}'::float8[]) WITHIN GROUP (ORDER BY value)
  FROM "#numbers";
  -- $1 = 'Asthma'

-- statistics of a multi-valued number beside groups [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#members" AS (SELECT r3._id AS id FROM "subject" r3 WHERE TRUE) SELECT ARRAY[label0], count(*)
  FROM (SELECT DISTINCT m.id, r1."demo__subject__gender" AS label0 FROM "#members" m LEFT JOIN "subject" r1 ON r1._id = m.id) g2 GROUP BY label0 LIMIT 100001;
WITH "#numbers" AS (SELECT r1._subject_id AS subject, r1._id AS record, v2."demo__encounter__pain_scores"::float8 AS value FROM "encounter" r1
  LEFT JOIN "lkp_demo__encounter__pain_scores" v2 ON v2._collection_id = r1._id WHERE v2."demo__encounter__pain_scores" IS NOT NULL)
  SELECT count(*), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#numbers") subjects), avg(value), percentile_cont('{0, 0.25, 0.5, 0.75, 1}'::float8[]) WITHIN GROUP (ORDER BY value) FROM (SELECT DISTINCT record, value
  FROM "#numbers") pairs;

-- statistics of a current age [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#numbers" AS (SELECT r1._id AS subject, r1._id AS record, r1."demo__subject__age__num"::float8 AS value FROM "subject" r1
  WHERE r1."demo__subject__age__num" IS NOT NULL) SELECT count(*), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#numbers") subjects), avg(value), percentile_cont('{0, 0.25, 0.5, 0.75, 1}'::float8[]) WITHIN GROUP (ORDER BY value) FROM "#numbers";

-- statistics of a many-to-many number [deid]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#numbers" AS (SELECT k2._subject_id AS subject, r1._id AS record, r1."demo__study__target_size"::float8 AS value FROM ("m2m_subject_study" k2
  JOIN "study" r1 ON r1._id = k2._collection_id) WHERE r1."demo__study__target_size" IS NOT NULL) SELECT count(*), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#numbers") subjects), avg(value), percentile_cont('{0, 0.25, 0.5, 0.75, 1}'::float8[]) WITHIN GROUP (ORDER BY value) FROM (SELECT DISTINCT record, value
  FROM "#numbers") pairs;

-- statistics of a masked cohort [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) m;
  -- $1 = 'Icelandic'
WITH "#numbers" AS (SELECT r1._subject_id AS subject, r1._id AS record, r1."demo__encounter__cost"::float8 AS value FROM "encounter" r1
  WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__language" = $1::text) AND (r1."demo__encounter__cost" > '-Infinity'
  AND r1."demo__encounter__cost" < 'Infinity'))) SELECT count(*), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#numbers") subjects), avg(value), percentile_cont('{0, 0.25, 0.5, 0.75, 1}'::float8[]) WITHIN GROUP (ORDER BY value) FROM "#numbers";
  -- $1 = 'Icelandic'

-- statistics of a masked cohort [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) m;
  -- $1 = 'Icelandic'

