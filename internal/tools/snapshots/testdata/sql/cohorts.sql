-- everybody [phi]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL

-- everybody [deid]: as for phi

-- everybody [agg]: as for phi

-- everybody [site]
SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a";
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 'f', $2 = (173 values)

-- everybody [nogroup]
SELECT r1._id AS id FROM "subject" r1 WHERE FALSE;
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 'f', $2 = '{}'

-- a category [phi]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) m;
  -- $1 = 'Asthma'

-- a category [deid]: as for phi

-- a category [agg]: as for phi

-- a category [site]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r2
  WHERE (r2._subject_id = r1._id AND r2."demo__condition__description" = $1::text)))) m;
  -- $1 = 'Asthma'

-- a rare value [phi]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) m;
  -- $1 = 'Icelandic'

-- a rare value [deid]: as for phi

-- a rare value [agg]: as for phi

-- a rare value [site]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND r1."demo__subject__language" = $1::text)) m;
  -- $1 = 'Icelandic'

-- a category or no value [deid]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__gender" = $1::text OR r1."demo__subject__gender" IS NULL)) m;
  -- $1 = 'F'

-- an excluded category [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text) IS NOT TRUE GROUP BY 1) m;
  -- $1 = 'Asthma'

-- a number or no value [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE ((r1."demo__encounter__cost" >= $1::float8
  AND r1."demo__encounter__cost" <= 'Infinity') OR r1."demo__encounter__cost" IS NULL) GROUP BY 1) m;
  -- $1 = '1000'

-- a prefilter [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" >= $2::float8
  AND r1."demo__lab__value" <= 'Infinity')) GROUP BY 1) m;
  -- $1 = 'HbA1c', $2 = '6.5'

-- a prefilter [site]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "lab" r2 WHERE (r2._subject_id = r1._id
  AND (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8 AND r2."demo__lab__value" <= 'Infinity')))))) m;
  -- $1 = 'HbA1c', $2 = '6.5'

-- a prefilter [nolabs]: none

-- an age in days and a word [deid]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE ((r1."demo__subject__age_at_enrollment" >= $1::float8
  AND r1."demo__subject__age_at_enrollment" <= 'Infinity') AND r1."demo__subject__age__txt" = $2::text)) m;
  -- $1 = '20000', $2 = '90 and above'

-- a range of days [phi]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__date" >= $1::date AND r1."demo__lab__date" <= $2::date) GROUP BY 1) m;
  -- $1 = '2020-03-15', $2 = '2021-06-30'

-- a range of days [deid]: none

-- days ago [phi]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__date" >= $1::date - $2::integer AND r1."demo__lab__date" <= $1::date)
  GROUP BY 1) m;
  -- $1 = '2026-01-15', $2 = '730'

-- days ago [deid]: as for phi

-- terms and a pattern [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "note" r1 WHERE (r1."demo__note__summary" = $1::text OR r1."demo__note__summary" ~ $2::text)
  GROUP BY 1) m;
  -- $1 = 'Doing well', $2 = '^Wheez'

-- terms and a pattern [agg]: as for deid

-- a group of alternatives [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE ((r1."demo__encounter__type" = $1::text OR EXISTS (SELECT
  FROM "lkp_demo__encounter__reasons" v2 WHERE (v2._collection_id = r1._id AND v2."demo__encounter__reasons" = $2::text)))
  AND (r1."demo__encounter__cost" >= $3::float8 AND r1."demo__encounter__cost" <= 'Infinity')) GROUP BY 1) m;
  -- $1 = 'Emergency', $2 = 'Chest pain', $3 = '200'

-- a shared pick in one set [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE EXISTS (SELECT FROM "encounter" r2
  LEFT JOIN "lkp_demo__encounter__pain_scores" v3 ON v3._collection_id = r2._id WHERE (r2._id = r1._id AND (v3."demo__encounter__pain_scores" >= $1::bigint
  AND v3."demo__encounter__pain_scores" <= $2::bigint))) GROUP BY 1) m;
  -- $1 = '4', $2 = '5'

-- a shared pick in one set [site]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "encounter" r2
  WHERE (r2._subject_id = r1._id AND EXISTS (SELECT FROM "encounter" r3 LEFT JOIN "lkp_demo__encounter__pain_scores" v4 ON v4._collection_id = r3._id
  WHERE (r3._id = r2._id AND (v4."demo__encounter__pain_scores" >= $1::bigint AND v4."demo__encounter__pain_scores" <= $2::bigint))))))) m;
  -- $1 = '4', $2 = '5'

-- a shared pick across root sets [deid]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE EXISTS (SELECT FROM "subject" r2
  LEFT JOIN "lkp_demo__subject__race" v3 ON v3._collection_id = r2._id WHERE (r2._id = r1._id AND (v3."demo__subject__race" = ANY ($1::text[])
  AND v3."demo__subject__race" = ANY ($2::text[]))))) m;
  -- $1 = '{White,Asian}', $2 = '{Black,Asian}'

-- a shared pick in and out of a group [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE EXISTS (SELECT FROM "encounter" r2
  LEFT JOIN "lkp_demo__encounter__reasons" v3 ON v3._collection_id = r2._id WHERE (r2._id = r1._id AND ((v3."demo__encounter__reasons" = $1::text
  OR r2."demo__encounter__type" = $2::text) AND v3."demo__encounter__reasons" = ANY ($3::text[])))) GROUP BY 1) m;
  -- $1 = 'Cough', $2 = 'Inpatient', $3 = '{Cough,Fatigue}'

-- a pick beside an exclusion [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "lkp_demo__encounter__reasons" v2 JOIN "encounter" r1 ON r1._id = v2._collection_id
  WHERE (NOT EXISTS (SELECT FROM "lkp_demo__encounter__reasons" v3 WHERE (v3._collection_id = r1._id AND v3."demo__encounter__reasons" = $2::text))
  AND v2."demo__encounter__reasons" = $1::text) GROUP BY 1) m;
  -- $1 = 'Cough', $2 = 'Fatigue'

-- an empty set [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "note" r1 WHERE TRUE GROUP BY 1) m;

-- exactly none [deid]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE NOT EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text))) m;
  -- $1 = 'COPD'

-- at least two with a multi-valued concept [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE EXISTS (SELECT FROM "lkp_demo__encounter__pain_scores" v2
  WHERE (v2._collection_id = r1._id AND v2."demo__encounter__pain_scores" >= $1::bigint)) GROUP BY 1 HAVING count(*) >= $2::bigint) m;
  -- $1 = '3', $2 = '2'

-- at most one of a many-to-many collection [deid]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE NOT EXISTS (SELECT FROM (SELECT k4._subject_id AS id FROM ("m2m_subject_study" k4
  JOIN "study" r3 ON r3._id = k4._collection_id) WHERE r3."demo__study__target_size" >= $1::bigint GROUP BY 1 HAVING count(DISTINCT r3._id) >= $2::bigint) m2
  WHERE m2.id = r1._id)) m;
  -- $1 = '50', $2 = '2'

-- at most one of a many-to-many collection [site]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND NOT EXISTS (SELECT FROM (SELECT k4._subject_id AS id
  FROM ("m2m_subject_study" k4 JOIN "study" r3 ON r3._id = k4._collection_id) WHERE r3."demo__study__target_size" >= $1::bigint GROUP BY 1
  HAVING count(DISTINCT r3._id) >= $2::bigint) m2 WHERE m2.id = r1._id))) m;
  -- $1 = '50', $2 = '2'

-- an interval's dates [phi]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__start_date" >= $1::date
  AND r1."demo__condition__end_date" <= $2::date) GROUP BY 1) m;
  -- $1 = '2018-01-01', $2 = '2023-12-31'

-- a point's days ago [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "lab" r1 WHERE r1."demo__lab__date" >= $1::date - $2::integer GROUP BY 1) m;
  -- $1 = '2026-01-15', $2 = '365'

-- a pair [phi]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE (r1."demo__encounter__type" = $1::text AND EXISTS (SELECT FROM "lab" r2
  WHERE (r2._subject_id = r1._subject_id AND (r2."demo__lab__test" = $2::text AND EXISTS (SELECT FROM "encounter" r3 WHERE (r3._subject_id = r2._subject_id
  AND (r2."demo__lab__date" IS NOT NULL AND r3."demo__encounter__start_date" IS NOT NULL
  AND r2."demo__lab__date" >= r3."demo__encounter__start_date" + $3::integer AND r2."demo__lab__date" <= r3."demo__encounter__start_date" + $4::integer)
  AND r3."demo__encounter__type" = $5::text)))))) GROUP BY 1) m;
  -- $1 = 'Inpatient', $2 = 'HbA1c', $3 = '0', $4 = '90', $5 = 'Inpatient'

-- a pair [deid]: as for phi

-- a pair [agg]: as for phi

-- a pair [site]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND (EXISTS (SELECT FROM "encounter" r2
  WHERE (r2._subject_id = r1._id AND r2."demo__encounter__type" = $1::text)) AND EXISTS (SELECT FROM "lab" r3 WHERE (r3._subject_id = r1._id
  AND (r3."demo__lab__test" = $2::text AND EXISTS (SELECT FROM "encounter" r4 WHERE (r4._subject_id = r3._subject_id AND (r3."demo__lab__date" IS NOT NULL
  AND r4."demo__encounter__start_date" IS NOT NULL AND r3."demo__lab__date" >= r4."demo__encounter__start_date" + $3::integer
  AND r3."demo__lab__date" <= r4."demo__encounter__start_date" + $4::integer) AND r4."demo__encounter__type" = $5::text)))))))) m;
  -- $1 = 'Inpatient', $2 = 'HbA1c', $3 = '0', $4 = '90', $5 = 'Inpatient'

-- a pair by end dates [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE EXISTS (SELECT FROM "medication" r2 WHERE (r2._subject_id = r1._subject_id
  AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._subject_id AND (r2."demo__medication__end_date" IS NOT NULL
  AND r3."demo__condition__start_date" IS NOT NULL AND r3."demo__condition__end_date" IS NOT NULL
  AND r2."demo__medication__end_date" >= r3."demo__condition__start_date" + $1::integer
  AND r2."demo__medication__end_date" <= r3."demo__condition__end_date" + $2::integer))))) GROUP BY 1) m;
  -- $1 = '-30', $2 = '30'

-- a record paired with itself [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE EXISTS (SELECT FROM "encounter" r2 WHERE (r2._subject_id = r1._subject_id
  AND EXISTS (SELECT FROM "encounter" r3 WHERE (r3._subject_id = r2._subject_id AND (r2."demo__encounter__start_date" IS NOT NULL
  AND r3."demo__encounter__start_date" IS NOT NULL AND r2."demo__encounter__start_date" >= r3."demo__encounter__start_date" + $1::integer
  AND r2."demo__encounter__start_date" <= r3."demo__encounter__start_date" + $2::integer))))) GROUP BY 1) m;
  -- $1 = '0', $2 = '0'

-- two pairs in a row [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (EXISTS (SELECT FROM "medication" r2 WHERE (r2._subject_id = r1._subject_id
  AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._subject_id AND (r2."demo__medication__start_date" IS NOT NULL
  AND r3."demo__condition__start_date" IS NOT NULL AND r2."demo__medication__start_date" >= r3."demo__condition__start_date" + $1::integer
  AND r2."demo__medication__start_date" <= r3."demo__condition__start_date" + $2::integer))))) AND EXISTS (SELECT FROM "lab" r4
  WHERE (r4._subject_id = r1._subject_id AND EXISTS (SELECT FROM "medication" r5 WHERE (r5._subject_id = r4._subject_id AND (r4."demo__lab__date" IS NOT NULL
  AND r5."demo__medication__start_date" IS NOT NULL AND r4."demo__lab__date" >= r5."demo__medication__start_date" + $3::integer
  AND r4."demo__lab__date" <= r5."demo__medication__start_date" + $4::integer)))))) GROUP BY 1) m;
  -- $1 = '0', $2 = '30', $3 = '0', $4 = '365'

-- adding an entry [deid]: none

-- adding a term that nobody has [deid]
SELECT value, count(*) FROM (SELECT DISTINCT r1."demo__note__summary" AS value, r1._subject_id FROM "note" r1 WHERE (r1."demo__note__summary" IS NOT NULL
  AND lower(r1."demo__note__summary") IN (SELECT lower(unnest($1::text[]))))) pairs GROUP BY 1 ORDER BY 2 DESC, value COLLATE "C" LIMIT 10001;
  -- $1 = '{"Doing well","Doing badly"}'

-- adding a term that nobody has [agg]: none

-- adding a term that nobody has [site]
SELECT value, count(*) FROM (SELECT DISTINCT r1."demo__note__summary" AS value, r1._subject_id FROM "note" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__note__summary" IS NOT NULL
  AND lower(r1."demo__note__summary") IN (SELECT lower(unnest($1::text[]))))) pairs GROUP BY 1 ORDER BY 2 DESC, value COLLATE "C" LIMIT 10001;
  -- $1 = '{"Doing well","Doing badly"}'

