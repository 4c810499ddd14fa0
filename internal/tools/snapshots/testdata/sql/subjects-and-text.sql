-- a search [phi]
SELECT querytree(websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)) NOT IN ('', 'T');
  -- $1 = 'wheezing or inhaler'
SELECT field, (SELECT min(v9."demo__subject__id") FROM "subject" v9
  WHERE v9._id = best.subject), ts_headline('pg_catalog.english'::regconfig, text, websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank
  FROM (
  SELECT *, ts_rank(to_tsvector('pg_catalog.english'::regconfig, text), websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text), 1)::float8 AS rank
  FROM (SELECT DISTINCT * FROM (SELECT 0 AS field, r1._id AS subject, left(r1."demo__subject__last_name", 100000) AS text FROM "subject" r1
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r1."demo__subject__last_name", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 1 AS field, r2._id AS subject, left(r2."demo__subject__mrn", 100000) AS text FROM "subject" r2
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r2."demo__subject__mrn", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 2 AS field, r3._subject_id AS subject, left(r3."demo__encounter__id", 100000) AS text FROM "encounter" r3
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r3."demo__encounter__id", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 3 AS field, r4._subject_id AS subject, left(v5."demo__note__keywords", 100000) AS text FROM "note" r4
  LEFT JOIN "lkp_demo__note__keywords" v5 ON v5._collection_id = r4._id
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(v5."demo__note__keywords", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 4 AS field, r6._subject_id AS subject, left(r6."demo__note__summary", 100000) AS text FROM "note" r6
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r6."demo__note__summary", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 5 AS field, r7._subject_id AS subject, left(r7."demo__note__text", 100000) AS text FROM "note" r7
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r7."demo__note__text", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 6 AS field, r8._subject_id AS subject, left(r8."demo__procedure__encounter_id", 100000) AS text FROM "procedure" r8
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r8."demo__procedure__encounter_id", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)) found) matches
  ORDER BY rank DESC, field, subject, text LIMIT 3 ) best ORDER BY rank DESC, field, subject, text;
  -- $1 = 'wheezing or inhaler'

-- a search [deid]
SELECT querytree(websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)) NOT IN ('', 'T');
  -- $1 = 'wheezing or inhaler'
SELECT field, (SELECT min(v6."demo__subject__id") FROM "subject" v6
  WHERE v6._id = best.subject), ts_headline('pg_catalog.english'::regconfig, text, websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank
  FROM (
  SELECT *, ts_rank(to_tsvector('pg_catalog.english'::regconfig, text), websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text), 1)::float8 AS rank
  FROM (SELECT DISTINCT * FROM (SELECT 0 AS field, r1._subject_id AS subject, left(r1."demo__encounter__id", 100000) AS text FROM "encounter" r1
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r1."demo__encounter__id", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 1 AS field, r2._subject_id AS subject, left(v3."demo__note__keywords", 100000) AS text FROM "note" r2
  LEFT JOIN "lkp_demo__note__keywords" v3 ON v3._collection_id = r2._id
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(v3."demo__note__keywords", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 2 AS field, r4._subject_id AS subject, left(r4."demo__note__summary", 100000) AS text FROM "note" r4
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r4."demo__note__summary", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 3 AS field, r5._subject_id AS subject, left(r5."demo__procedure__encounter_id", 100000) AS text FROM "procedure" r5
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r5."demo__procedure__encounter_id", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)) found) matches
  ORDER BY rank DESC, field, subject, text LIMIT 3 ) best ORDER BY rank DESC, field, subject, text;
  -- $1 = 'wheezing or inhaler'

-- a search [site]
SELECT querytree(websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)) NOT IN ('', 'T');
  -- $1 = 'wheezing or inhaler'
SELECT field, (SELECT min(v10."demo__subject__id") FROM "subject" v10
  WHERE v10._id = best.subject), ts_headline('pg_catalog.english'::regconfig, text, websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank
  FROM (
  SELECT *, ts_rank(to_tsvector('pg_catalog.english'::regconfig, text), websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text), 1)::float8 AS rank
  FROM (SELECT DISTINCT * FROM (SELECT 0 AS field, r1._subject_id AS subject, left(r1."demo__encounter__id", 100000) AS text FROM "encounter" r1
  WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a")
  AND to_tsvector('pg_catalog.english'::regconfig, left(r1."demo__encounter__id", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text))
  UNION ALL SELECT 1 AS field, r3._subject_id AS subject, left(v4."demo__note__keywords", 100000) AS text FROM "note" r3
  LEFT JOIN "lkp_demo__note__keywords" v4 ON v4._collection_id = r3._id WHERE (r3._subject_id IN (SELECT r5._id AS id FROM "subject" r5
  WHERE r5."demo__subject__site_a")
  AND to_tsvector('pg_catalog.english'::regconfig, left(v4."demo__note__keywords", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text))
  UNION ALL SELECT 2 AS field, r6._subject_id AS subject, left(r6."demo__note__summary", 100000) AS text FROM "note" r6
  WHERE (r6._subject_id IN (SELECT r7._id AS id FROM "subject" r7 WHERE r7."demo__subject__site_a")
  AND to_tsvector('pg_catalog.english'::regconfig, left(r6."demo__note__summary", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text))
  UNION ALL SELECT 3 AS field, r8._subject_id AS subject, left(r8."demo__procedure__encounter_id", 100000) AS text FROM "procedure" r8
  WHERE (r8._subject_id IN (SELECT r9._id AS id FROM "subject" r9 WHERE r9."demo__subject__site_a")
  AND to_tsvector('pg_catalog.english'::regconfig, left(r8."demo__procedure__encounter_id", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text))) found) matches
  ORDER BY rank DESC, field, subject, text LIMIT 3 ) best ORDER BY rank DESC, field, subject, text;
  -- $1 = 'wheezing or inhaler'

-- a search [agg]: none

-- a search for PHI [phi]
SELECT querytree(websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)) NOT IN ('', 'T');
  -- $1 = 'Ottergate'
SELECT field, (SELECT min(v9."demo__subject__id") FROM "subject" v9
  WHERE v9._id = best.subject), ts_headline('pg_catalog.english'::regconfig, text, websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank
  FROM (
  SELECT *, ts_rank(to_tsvector('pg_catalog.english'::regconfig, text), websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text), 1)::float8 AS rank
  FROM (SELECT DISTINCT * FROM (SELECT 0 AS field, r1._id AS subject, left(r1."demo__subject__last_name", 100000) AS text FROM "subject" r1
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r1."demo__subject__last_name", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 1 AS field, r2._id AS subject, left(r2."demo__subject__mrn", 100000) AS text FROM "subject" r2
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r2."demo__subject__mrn", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 2 AS field, r3._subject_id AS subject, left(r3."demo__encounter__id", 100000) AS text FROM "encounter" r3
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r3."demo__encounter__id", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 3 AS field, r4._subject_id AS subject, left(v5."demo__note__keywords", 100000) AS text FROM "note" r4
  LEFT JOIN "lkp_demo__note__keywords" v5 ON v5._collection_id = r4._id
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(v5."demo__note__keywords", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 4 AS field, r6._subject_id AS subject, left(r6."demo__note__summary", 100000) AS text FROM "note" r6
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r6."demo__note__summary", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 5 AS field, r7._subject_id AS subject, left(r7."demo__note__text", 100000) AS text FROM "note" r7
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r7."demo__note__text", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 6 AS field, r8._subject_id AS subject, left(r8."demo__procedure__encounter_id", 100000) AS text FROM "procedure" r8
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r8."demo__procedure__encounter_id", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)) found) matches
  ORDER BY rank DESC, field, subject, text LIMIT 3 ) best ORDER BY rank DESC, field, subject, text;
  -- $1 = 'Ottergate'

-- a search for PHI [deid]
SELECT querytree(websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)) NOT IN ('', 'T');
  -- $1 = 'Ottergate'
SELECT field, (SELECT min(v6."demo__subject__id") FROM "subject" v6
  WHERE v6._id = best.subject), ts_headline('pg_catalog.english'::regconfig, text, websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank
  FROM (
  SELECT *, ts_rank(to_tsvector('pg_catalog.english'::regconfig, text), websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text), 1)::float8 AS rank
  FROM (SELECT DISTINCT * FROM (SELECT 0 AS field, r1._subject_id AS subject, left(r1."demo__encounter__id", 100000) AS text FROM "encounter" r1
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r1."demo__encounter__id", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 1 AS field, r2._subject_id AS subject, left(v3."demo__note__keywords", 100000) AS text FROM "note" r2
  LEFT JOIN "lkp_demo__note__keywords" v3 ON v3._collection_id = r2._id
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(v3."demo__note__keywords", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 2 AS field, r4._subject_id AS subject, left(r4."demo__note__summary", 100000) AS text FROM "note" r4
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r4."demo__note__summary", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)
  UNION ALL SELECT 3 AS field, r5._subject_id AS subject, left(r5."demo__procedure__encounter_id", 100000) AS text FROM "procedure" r5
  WHERE to_tsvector('pg_catalog.english'::regconfig, left(r5."demo__procedure__encounter_id", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)) found) matches
  ORDER BY rank DESC, field, subject, text LIMIT 3 ) best ORDER BY rank DESC, field, subject, text;
  -- $1 = 'Ottergate'

-- a search in a cohort [deid]
SELECT querytree(websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text)) NOT IN ('', 'T');
  -- $1 = '"dose adjusted"'
SELECT field, (SELECT min(v10."demo__subject__id") FROM "subject" v10
  WHERE v10._id = best.subject), ts_headline('pg_catalog.english'::regconfig, text, websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank
  FROM (
  SELECT *, ts_rank(to_tsvector('pg_catalog.english'::regconfig, text), websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text), 1)::float8 AS rank
  FROM (SELECT DISTINCT * FROM (SELECT 0 AS field, r1._subject_id AS subject, left(r1."demo__encounter__id", 100000) AS text FROM "encounter" r1
  WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $2::text GROUP BY 1)
  AND to_tsvector('pg_catalog.english'::regconfig, left(r1."demo__encounter__id", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text))
  UNION ALL SELECT 1 AS field, r3._subject_id AS subject, left(v4."demo__note__keywords", 100000) AS text FROM "note" r3
  LEFT JOIN "lkp_demo__note__keywords" v4 ON v4._collection_id = r3._id WHERE (r3._subject_id IN (SELECT r5._subject_id AS id FROM "condition" r5
  WHERE r5."demo__condition__description" = $3::text GROUP BY 1)
  AND to_tsvector('pg_catalog.english'::regconfig, left(v4."demo__note__keywords", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text))
  UNION ALL SELECT 2 AS field, r6._subject_id AS subject, left(r6."demo__note__summary", 100000) AS text FROM "note" r6
  WHERE (r6._subject_id IN (SELECT r7._subject_id AS id FROM "condition" r7 WHERE r7."demo__condition__description" = $4::text GROUP BY 1)
  AND to_tsvector('pg_catalog.english'::regconfig, left(r6."demo__note__summary", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text))
  UNION ALL SELECT 3 AS field, r8._subject_id AS subject, left(r8."demo__procedure__encounter_id", 100000) AS text FROM "procedure" r8
  WHERE (r8._subject_id IN (SELECT r9._subject_id AS id FROM "condition" r9 WHERE r9."demo__condition__description" = $5::text GROUP BY 1)
  AND to_tsvector('pg_catalog.english'::regconfig, left(r8."demo__procedure__encounter_id", 100000)) @@ websearch_to_tsquery('pg_catalog.english'::regconfig, $1::text))) found) matches
  ORDER BY rank DESC, field, subject, text LIMIT 3 ) best ORDER BY rank DESC, field, subject, text;
  -- $1 = '"dose adjusted"', $2 = 'Asthma', $3 = 'Asthma', $4 = 'Asthma', $5 = 'Asthma'

-- one subject [phi]
SELECT to_json(ARRAY[COALESCE(to_json(r1."demo__subject__age__num"), to_json(r1."demo__subject__age__txt")), to_json(r1."demo__subject__age_at_enrollment"), to_json(r1."demo__subject__birth_date"), COALESCE(to_json(r1."demo__subject__children__num"), to_json(r1."demo__subject__children__txt")), to_json(r1."demo__subject__enrollment_year"), to_json(r1."demo__subject__gender"), to_json(NULLIF(ARRAY(SELECT COALESCE(to_json(v2."demo__subject__household_ages__num"), to_json(v2."demo__subject__household_ages__txt"))::jsonb
  FROM "lkp_demo__subject__household_ages" v2 WHERE v2._collection_id = r1._id AND NOT (v2."demo__subject__household_ages__num" IS NULL
  AND v2."demo__subject__household_ages__txt" IS NULL) GROUP BY v2."demo__subject__household_ages__num", v2."demo__subject__household_ages__txt"
  ORDER BY v2."demo__subject__household_ages__num", v2."demo__subject__household_ages__txt"), '{}')), to_json(r1."demo__subject__income"), to_json(r1."demo__subject__language"), to_json(NULLIF(ARRAY(SELECT to_json(v3."demo__subject__race")::jsonb
  FROM "lkp_demo__subject__race" v3 WHERE v3._collection_id = r1._id AND NOT v3."demo__subject__race" IS NULL GROUP BY v3."demo__subject__race"
  ORDER BY v3."demo__subject__race"), '{}')), to_json(r1."demo__subject__site_a"), to_json(r1."demo__subject__site_b"), to_json(r1."demo__subject__smoker"), to_json(r1."demo__subject__zip")]::json[]), ARRAY[(SELECT count(DISTINCT r4._id)
  FROM "condition" r4 WHERE r4._subject_id = r1._id), (SELECT count(DISTINCT r5._id) FROM "encounter" r5
  WHERE r5._subject_id = r1._id), (SELECT count(DISTINCT r6._id) FROM "lab" r6 WHERE r6._subject_id = r1._id), (SELECT count(DISTINCT r7._id)
  FROM "medication" r7 WHERE r7._subject_id = r1._id), (SELECT count(DISTINCT r8._id) FROM "note" r8
  WHERE r8._subject_id = r1._id), (SELECT count(DISTINCT r9._id) FROM "procedure" r9 WHERE r9._subject_id = r1._id), (SELECT count(DISTINCT r10._id)
  FROM ("m2m_subject_study" k11 JOIN "study" r10 ON r10._id = k11._collection_id) WHERE k11._subject_id = r1._id)]::bigint[] FROM "subject" r1
  WHERE r1."demo__subject__id" = $1::text LIMIT 2;
  -- $1 = 'P0000001'

-- one subject [deid]
SELECT to_json(ARRAY[COALESCE(to_json(r1."demo__subject__age__num"), to_json(r1."demo__subject__age__txt")), to_json(r1."demo__subject__age_at_enrollment"), to_json(date_part('year', r1."demo__subject__birth_date")), COALESCE(to_json(r1."demo__subject__children__num"), to_json(r1."demo__subject__children__txt")), to_json(r1."demo__subject__enrollment_year"), to_json(r1."demo__subject__gender"), to_json(NULLIF(ARRAY(SELECT COALESCE(to_json(v2."demo__subject__household_ages__num"), to_json(v2."demo__subject__household_ages__txt"))::jsonb
  FROM "lkp_demo__subject__household_ages" v2 WHERE v2._collection_id = r1._id AND NOT (v2."demo__subject__household_ages__num" IS NULL
  AND v2."demo__subject__household_ages__txt" IS NULL) GROUP BY v2."demo__subject__household_ages__num", v2."demo__subject__household_ages__txt"
  ORDER BY v2."demo__subject__household_ages__num", v2."demo__subject__household_ages__txt"), '{}')), to_json(r1."demo__subject__income"), to_json(r1."demo__subject__language"), to_json(NULLIF(ARRAY(SELECT to_json(v3."demo__subject__race")::jsonb
  FROM "lkp_demo__subject__race" v3 WHERE v3._collection_id = r1._id AND NOT v3."demo__subject__race" IS NULL GROUP BY v3."demo__subject__race"
  ORDER BY v3."demo__subject__race"), '{}')), to_json(r1."demo__subject__site_a"), to_json(r1."demo__subject__site_b"), to_json(r1."demo__subject__smoker")]::json[]), ARRAY[(SELECT count(DISTINCT r4._id)
  FROM "condition" r4 WHERE r4._subject_id = r1._id), (SELECT count(DISTINCT r5._id) FROM "encounter" r5
  WHERE r5._subject_id = r1._id), (SELECT count(DISTINCT r6._id) FROM "lab" r6 WHERE r6._subject_id = r1._id), (SELECT count(DISTINCT r7._id)
  FROM "medication" r7 WHERE r7._subject_id = r1._id), (SELECT count(DISTINCT r8._id) FROM "note" r8
  WHERE r8._subject_id = r1._id), (SELECT count(DISTINCT r9._id) FROM "procedure" r9 WHERE r9._subject_id = r1._id), (SELECT count(DISTINCT r10._id)
  FROM ("m2m_subject_study" k11 JOIN "study" r10 ON r10._id = k11._collection_id) WHERE k11._subject_id = r1._id)]::bigint[] FROM "subject" r1
  WHERE r1."demo__subject__id" = $1::text LIMIT 2;
  -- $1 = 'P0000001'

-- one subject [site]
SELECT to_json(ARRAY[COALESCE(to_json(r1."demo__subject__age__num"), to_json(r1."demo__subject__age__txt")), to_json(r1."demo__subject__age_at_enrollment"), to_json(date_part('year', r1."demo__subject__birth_date")), COALESCE(to_json(r1."demo__subject__children__num"), to_json(r1."demo__subject__children__txt")), to_json(r1."demo__subject__enrollment_year"), to_json(r1."demo__subject__gender"), to_json(NULLIF(ARRAY(SELECT COALESCE(to_json(v2."demo__subject__household_ages__num"), to_json(v2."demo__subject__household_ages__txt"))::jsonb
  FROM "lkp_demo__subject__household_ages" v2 WHERE v2._collection_id = r1._id AND NOT (v2."demo__subject__household_ages__num" IS NULL
  AND v2."demo__subject__household_ages__txt" IS NULL) GROUP BY v2."demo__subject__household_ages__num", v2."demo__subject__household_ages__txt"
  ORDER BY v2."demo__subject__household_ages__num", v2."demo__subject__household_ages__txt"), '{}')), to_json(r1."demo__subject__income"), to_json(r1."demo__subject__language"), to_json(NULLIF(ARRAY(SELECT to_json(v3."demo__subject__race")::jsonb
  FROM "lkp_demo__subject__race" v3 WHERE v3._collection_id = r1._id AND NOT v3."demo__subject__race" IS NULL GROUP BY v3."demo__subject__race"
  ORDER BY v3."demo__subject__race"), '{}')), to_json(r1."demo__subject__site_a"), to_json(r1."demo__subject__site_b"), to_json(r1."demo__subject__smoker")]::json[]), ARRAY[(SELECT count(DISTINCT r4._id)
  FROM "condition" r4 WHERE r4._subject_id = r1._id), (SELECT count(DISTINCT r5._id) FROM "encounter" r5
  WHERE r5._subject_id = r1._id), (SELECT count(DISTINCT r6._id) FROM "lab" r6 WHERE r6._subject_id = r1._id), (SELECT count(DISTINCT r7._id)
  FROM "medication" r7 WHERE r7._subject_id = r1._id), (SELECT count(DISTINCT r8._id) FROM "note" r8
  WHERE r8._subject_id = r1._id), (SELECT count(DISTINCT r9._id) FROM "procedure" r9 WHERE r9._subject_id = r1._id), (SELECT count(DISTINCT r10._id)
  FROM ("m2m_subject_study" k11 JOIN "study" r10 ON r10._id = k11._collection_id) WHERE k11._subject_id = r1._id)]::bigint[] FROM "subject" r1
  WHERE (r1."demo__subject__id" = $1::text AND r1._id IN (SELECT r12._id AS id FROM "subject" r12 WHERE r12."demo__subject__site_a")) LIMIT 2;
  -- $1 = 'P0000001'

-- one subject [agg]: none

-- one subject [nodetails]: none

-- one subject of site A [site]
SELECT to_json(ARRAY[COALESCE(to_json(r1."demo__subject__age__num"), to_json(r1."demo__subject__age__txt"))]::json[]), ARRAY[(SELECT count(DISTINCT r2._id)
  FROM "condition" r2 WHERE r2._subject_id = r1._id), (SELECT count(DISTINCT r3._id) FROM "encounter" r3
  WHERE r3._subject_id = r1._id), (SELECT count(DISTINCT r4._id) FROM "lab" r4 WHERE r4._subject_id = r1._id), (SELECT count(DISTINCT r5._id)
  FROM "medication" r5 WHERE r5._subject_id = r1._id), (SELECT count(DISTINCT r6._id) FROM "note" r6
  WHERE r6._subject_id = r1._id), (SELECT count(DISTINCT r7._id) FROM "procedure" r7 WHERE r7._subject_id = r1._id), (SELECT count(DISTINCT r8._id)
  FROM ("m2m_subject_study" k9 JOIN "study" r8 ON r8._id = k9._collection_id) WHERE k9._subject_id = r1._id)]::bigint[] FROM "subject" r1
  WHERE (r1."demo__subject__id" = $1::text AND r1._id IN (SELECT r10._id AS id FROM "subject" r10 WHERE r10."demo__subject__site_a")) LIMIT 2;
  -- $1 = 'P0000007'

-- one subject of site A [nolabs]
SELECT to_json(ARRAY[COALESCE(to_json(r1."demo__subject__age__num"), to_json(r1."demo__subject__age__txt"))]::json[]), ARRAY[(SELECT count(DISTINCT r2._id)
  FROM "condition" r2 WHERE r2._subject_id = r1._id), (SELECT count(DISTINCT r3._id) FROM "encounter" r3
  WHERE r3._subject_id = r1._id), (SELECT count(DISTINCT r4._id) FROM "medication" r4 WHERE r4._subject_id = r1._id), (SELECT count(DISTINCT r5._id)
  FROM "note" r5 WHERE r5._subject_id = r1._id), (SELECT count(DISTINCT r6._id) FROM "procedure" r6
  WHERE r6._subject_id = r1._id), (SELECT count(DISTINCT r7._id) FROM ("m2m_subject_study" k8 JOIN "study" r7 ON r7._id = k8._collection_id)
  WHERE k8._subject_id = r1._id)]::bigint[] FROM "subject" r1 WHERE r1."demo__subject__id" = $1::text LIMIT 2;
  -- $1 = 'P0000007'

-- a subject that does not exist [deid]
SELECT to_json(ARRAY[COALESCE(to_json(r1."demo__subject__age__num"), to_json(r1."demo__subject__age__txt")), to_json(r1."demo__subject__age_at_enrollment"), to_json(date_part('year', r1."demo__subject__birth_date")), COALESCE(to_json(r1."demo__subject__children__num"), to_json(r1."demo__subject__children__txt")), to_json(r1."demo__subject__enrollment_year"), to_json(r1."demo__subject__gender"), to_json(NULLIF(ARRAY(SELECT COALESCE(to_json(v2."demo__subject__household_ages__num"), to_json(v2."demo__subject__household_ages__txt"))::jsonb
  FROM "lkp_demo__subject__household_ages" v2 WHERE v2._collection_id = r1._id AND NOT (v2."demo__subject__household_ages__num" IS NULL
  AND v2."demo__subject__household_ages__txt" IS NULL) GROUP BY v2."demo__subject__household_ages__num", v2."demo__subject__household_ages__txt"
  ORDER BY v2."demo__subject__household_ages__num", v2."demo__subject__household_ages__txt"), '{}')), to_json(r1."demo__subject__income"), to_json(r1."demo__subject__language"), to_json(NULLIF(ARRAY(SELECT to_json(v3."demo__subject__race")::jsonb
  FROM "lkp_demo__subject__race" v3 WHERE v3._collection_id = r1._id AND NOT v3."demo__subject__race" IS NULL GROUP BY v3."demo__subject__race"
  ORDER BY v3."demo__subject__race"), '{}')), to_json(r1."demo__subject__site_a"), to_json(r1."demo__subject__site_b"), to_json(r1."demo__subject__smoker")]::json[]), ARRAY[(SELECT count(DISTINCT r4._id)
  FROM "condition" r4 WHERE r4._subject_id = r1._id), (SELECT count(DISTINCT r5._id) FROM "encounter" r5
  WHERE r5._subject_id = r1._id), (SELECT count(DISTINCT r6._id) FROM "lab" r6 WHERE r6._subject_id = r1._id), (SELECT count(DISTINCT r7._id)
  FROM "medication" r7 WHERE r7._subject_id = r1._id), (SELECT count(DISTINCT r8._id) FROM "note" r8
  WHERE r8._subject_id = r1._id), (SELECT count(DISTINCT r9._id) FROM "procedure" r9 WHERE r9._subject_id = r1._id), (SELECT count(DISTINCT r10._id)
  FROM ("m2m_subject_study" k11 JOIN "study" r10 ON r10._id = k11._collection_id) WHERE k11._subject_id = r1._id)]::bigint[] FROM "subject" r1
  WHERE r1."demo__subject__id" = $1::text LIMIT 2;
  -- $1 = 'P9999999'

-- a subject that does not exist [site]
SELECT to_json(ARRAY[COALESCE(to_json(r1."demo__subject__age__num"), to_json(r1."demo__subject__age__txt")), to_json(r1."demo__subject__age_at_enrollment"), to_json(date_part('year', r1."demo__subject__birth_date")), COALESCE(to_json(r1."demo__subject__children__num"), to_json(r1."demo__subject__children__txt")), to_json(r1."demo__subject__enrollment_year"), to_json(r1."demo__subject__gender"), to_json(NULLIF(ARRAY(SELECT COALESCE(to_json(v2."demo__subject__household_ages__num"), to_json(v2."demo__subject__household_ages__txt"))::jsonb
  FROM "lkp_demo__subject__household_ages" v2 WHERE v2._collection_id = r1._id AND NOT (v2."demo__subject__household_ages__num" IS NULL
  AND v2."demo__subject__household_ages__txt" IS NULL) GROUP BY v2."demo__subject__household_ages__num", v2."demo__subject__household_ages__txt"
  ORDER BY v2."demo__subject__household_ages__num", v2."demo__subject__household_ages__txt"), '{}')), to_json(r1."demo__subject__income"), to_json(r1."demo__subject__language"), to_json(NULLIF(ARRAY(SELECT to_json(v3."demo__subject__race")::jsonb
  FROM "lkp_demo__subject__race" v3 WHERE v3._collection_id = r1._id AND NOT v3."demo__subject__race" IS NULL GROUP BY v3."demo__subject__race"
  ORDER BY v3."demo__subject__race"), '{}')), to_json(r1."demo__subject__site_a"), to_json(r1."demo__subject__site_b"), to_json(r1."demo__subject__smoker")]::json[]), ARRAY[(SELECT count(DISTINCT r4._id)
  FROM "condition" r4 WHERE r4._subject_id = r1._id), (SELECT count(DISTINCT r5._id) FROM "encounter" r5
  WHERE r5._subject_id = r1._id), (SELECT count(DISTINCT r6._id) FROM "lab" r6 WHERE r6._subject_id = r1._id), (SELECT count(DISTINCT r7._id)
  FROM "medication" r7 WHERE r7._subject_id = r1._id), (SELECT count(DISTINCT r8._id) FROM "note" r8
  WHERE r8._subject_id = r1._id), (SELECT count(DISTINCT r9._id) FROM "procedure" r9 WHERE r9._subject_id = r1._id), (SELECT count(DISTINCT r10._id)
  FROM ("m2m_subject_study" k11 JOIN "study" r10 ON r10._id = k11._collection_id) WHERE k11._subject_id = r1._id)]::bigint[] FROM "subject" r1
  WHERE (r1."demo__subject__id" = $1::text AND r1._id IN (SELECT r12._id AS id FROM "subject" r12 WHERE r12."demo__subject__site_a")) LIMIT 2;
  -- $1 = 'P9999999'

