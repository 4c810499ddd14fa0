-- a category [phi]
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, NULL::bigint AS value, FALSE AS finite, r1."demo__subject__language" IS NULL AS missing
  FROM "subject" r1 WHERE r1."demo__subject__language" IS NULL ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), 0::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE NOT r1."demo__subject__language" IS NULL) found GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '0', $2 = '10001'

-- a category [deid]: as for phi

-- a category [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, NULL::bigint AS value, FALSE AS finite, r1."demo__subject__language" IS NULL AS missing
  FROM "subject" r1 WHERE r1."demo__subject__language" IS NULL ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), 0::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE NOT r1."demo__subject__language" IS NULL) found GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '5', $2 = '10001'

-- a category [site]
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, NULL::bigint AS value, FALSE AS finite, r1."demo__subject__language" IS NULL AS missing
  FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" IS NULL) )
  SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), 0::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND NOT r1."demo__subject__language" IS NULL)) found
  GROUP BY key0) counted WHERE TRUE ORDER BY GREATEST(records, $1::bigint) DESC, key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '0', $2 = '10001'

-- a multi-valued boolean [deid]
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, NULL::bigint AS value, FALSE AS finite, v2."demo__encounter__screen_positive" IS NULL AS missing
  FROM "encounter" r1 LEFT JOIN "lkp_demo__encounter__screen_positive" v2 ON v2._collection_id = r1._id AND NOT v2."demo__encounter__screen_positive" IS NULL
  WHERE v2."demo__encounter__screen_positive" IS NULL ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*)
  FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), 0::float8
  FROM (SELECT DISTINCT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT to_json(key0), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM ( SELECT key0, count(*) AS records
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, v2."demo__encounter__screen_positive" AS key0, (r1._id) COLLATE "C" AS record
  FROM "encounter" r1 LEFT JOIN "lkp_demo__encounter__screen_positive" v2 ON v2._collection_id = r1._id AND NOT v2."demo__encounter__screen_positive" IS NULL
  WHERE NOT v2."demo__encounter__screen_positive" IS NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject GROUP BY key0) counted
  WHERE TRUE ORDER BY GREATEST(records, $1::bigint) DESC, key0 LIMIT $2::bigint;
  -- $1 = '0', $2 = '10001'

-- text [deid]
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, NULL::bigint AS value, FALSE AS finite, r1."demo__note__summary" IS NULL AS missing
  FROM "note" r1 WHERE r1."demo__note__summary" IS NULL ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), 0::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM (
  SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__note__summary") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "note" r1
  WHERE NOT r1."demo__note__summary" IS NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject GROUP BY key0) counted WHERE TRUE
  ORDER BY key0 COLLATE "default" LIMIT $1::bigint;
  -- $1 = '101'

-- text [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, NULL::bigint AS value, FALSE AS finite, r1."demo__note__summary" IS NULL AS missing
  FROM "note" r1 WHERE r1."demo__note__summary" IS NULL ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), 0::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM (
  SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__note__summary") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "note" r1
  WHERE NOT r1."demo__note__summary" IS NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject GROUP BY key0) counted
  WHERE LEAST(records, subjects) > $1::bigint ORDER BY key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '5', $2 = '101'

-- a multi-valued ontology [deid]
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, NULL::bigint AS value, FALSE AS finite, v2."demo__condition__related_codes" IS NULL AS missing
  FROM "condition" r1 LEFT JOIN "lkp_demo__condition__related_codes" v2 ON v2._collection_id = r1._id AND NOT v2."demo__condition__related_codes" IS NULL
  WHERE v2."demo__condition__related_codes" IS NULL ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*)
  FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), 0::float8
  FROM (SELECT DISTINCT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT pg_relation_size($1::regclass) / current_setting('block_size')::int;
  -- $1 = 'lkp_demo__condition__related_codes'
SELECT r1._id, hashtext(r1._id), r1._subject_id FROM "condition" r1 WHERE TRUE LIMIT 1000001;
SELECT v._collection_id, v."demo__condition__related_codes" FROM "lkp_demo__condition__related_codes" v;
SELECT to_json(key0), records, subjects FROM (SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[]) joined (key0, records, subjects)) counted WHERE TRUE
  ORDER BY key0 LIMIT $4::bigint;
  -- $1 = '{R53.83,Z87.891,Z79.899,R06.02}', $2 = '{38,37,42,42}', $3 = '{37,36,38,39}', $4 = '101'

-- a float [deid]
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value, (r1."demo__encounter__cost" > '-Infinity'
  AND r1."demo__encounter__cost" < 'Infinity') AS finite, r1."demo__encounter__cost" IS NULL AS missing FROM "encounter" r1 WHERE TRUE ) SELECT (SELECT count(*)
  FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT bin, count(*)
  FROM (SELECT (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value, width_bucket(r1."demo__encounter__cost", $1::double precision[]) AS bin
  FROM "encounter" r1 WHERE (r1."demo__encounter__cost" > '-Infinity' AND r1."demo__encounter__cost" < 'Infinity')) pairs GROUP BY 1;
  -- $1 = '{478,875,1270,1670,2070,2460,2860,3260,3660,4050,4450,4850,5250,5640,6040,6440,6830,7230,7630,8030,8420,8820,9220,9620,10000,10400,10800,11200,11600}'

-- a float [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value, (r1."demo__encounter__cost" > '-Infinity'
  AND r1."demo__encounter__cost" < 'Infinity') AS finite, r1."demo__encounter__cost" IS NULL AS missing FROM "encounter" r1 WHERE TRUE ) SELECT (SELECT count(*)
  FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT bin, count(*)
  FROM (SELECT (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value, width_bucket(r1."demo__encounter__cost", $1::double precision[]) AS bin
  FROM "encounter" r1 WHERE (r1."demo__encounter__cost" > '-Infinity' AND r1."demo__encounter__cost" < 'Infinity')) pairs GROUP BY 1;
  -- $1 = '{478,875,1270,1670,2070,2460,2860,3260,3660,4050,4450,4850,5250,5640,6040,6440,6830,7230,7630,8030,8420,8820,9220,9620,10000,10400,10800,11200,11600}'

-- a float [site]
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value, (r1."demo__encounter__cost" > '-Infinity'
  AND r1."demo__encounter__cost" < 'Infinity') AS finite, r1."demo__encounter__cost" IS NULL AS missing FROM "encounter" r1
  WHERE r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record
  FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*)
  FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT bin, count(*)
  FROM (SELECT (r1._id) COLLATE "C" AS record, r1."demo__encounter__cost" AS value, width_bucket(r1."demo__encounter__cost", $1::double precision[]) AS bin
  FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a")
  AND (r1."demo__encounter__cost" > '-Infinity' AND r1."demo__encounter__cost" < 'Infinity'))) pairs GROUP BY 1;
  -- $1 = '{574,1070,1560,2050,2540,3040,3530,4020,4510,5010,5500,5990,6480,6980,7470,7960,8450,8950,9440,9930,10400,10900,11400}'

-- a float with a prefilter [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value, (r1."demo__lab__value" > '-Infinity'
  AND r1."demo__lab__value" < 'Infinity') AS finite, r1."demo__lab__value" IS NULL AS missing FROM "lab" r1 WHERE r1."demo__lab__test" = $1::text )
  SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
  -- $1 = 'Creatinine'
SELECT bin, count(*)
  FROM (SELECT (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value, width_bucket(r1."demo__lab__value", $2::double precision[]) AS bin FROM "lab" r1
  WHERE (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" > '-Infinity' AND r1."demo__lab__value" < 'Infinity'))) pairs GROUP BY 1;
  -- $1 = 'Creatinine', $2 = '{0.587,0.673,0.76,0.847,0.933,1.02,1.11,1.19,1.28,1.37,1.45,1.54,1.63,1.71}'

-- a multi-valued integer [deid]
WITH "#probe" AS MATERIALIZED (SELECT EXISTS (SELECT FROM "lkp_demo__encounter__pain_scores" GROUP BY _collection_id HAVING count(*) > 1) AS several)
  SELECT several, NOT several AND (SELECT count(*) FROM "lkp_demo__encounter__pain_scores" v
  WHERE v."demo__encounter__pain_scores" IS NOT NULL) = (SELECT count(*) FROM "encounter") FROM "#probe";
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, v2."demo__encounter__pain_scores" AS value, v2."demo__encounter__pain_scores" IS NOT NULL AS finite, v2."demo__encounter__pain_scores" IS NULL AS missing
  FROM "encounter" r1 LEFT JOIN "lkp_demo__encounter__pain_scores" v2 ON v2._collection_id = r1._id AND NOT v2."demo__encounter__pain_scores" IS NULL
  WHERE TRUE ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)::float8
  FROM (SELECT DISTINCT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
WITH "#probe" AS MATERIALIZED (SELECT EXISTS (SELECT FROM "lkp_demo__encounter__pain_scores" GROUP BY _collection_id HAVING count(*) > 1) AS several)
  SELECT several, NOT several AND (SELECT count(*) FROM "lkp_demo__encounter__pain_scores" v
  WHERE v."demo__encounter__pain_scores" IS NOT NULL) = (SELECT count(*) FROM "encounter") FROM "#probe";
SELECT bin, count(*)
  FROM (SELECT DISTINCT (v2._collection_id) COLLATE "C" AS record, v2."demo__encounter__pain_scores" AS value, width_bucket(v2."demo__encounter__pain_scores", $1::bigint[]) AS bin
  FROM "lkp_demo__encounter__pain_scores" v2 WHERE v2."demo__encounter__pain_scores" IS NOT NULL) pairs GROUP BY 1;
  -- $1 = '{2,3,4,5,6,7,8,9}'

-- a year [deid]
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__subject__enrollment_year" AS value, r1."demo__subject__enrollment_year" IS NOT NULL AS finite, r1."demo__subject__enrollment_year" IS NULL AS missing
  FROM "subject" r1 WHERE TRUE ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*)
  FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT bin, count(*)
  FROM (SELECT (r1._id) COLLATE "C" AS record, r1."demo__subject__enrollment_year" AS value, width_bucket(r1."demo__subject__enrollment_year", $1::bigint[]) AS bin
  FROM "subject" r1 WHERE r1."demo__subject__enrollment_year" IS NOT NULL) pairs GROUP BY 1;
  -- $1 = '{2013,2014,2015}'

-- a number with categories [deid]
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__result__num" AS value, (r1."demo__lab__result__num" > '-Infinity'
  AND r1."demo__lab__result__num" < 'Infinity') AS finite, (r1."demo__lab__result__num" IS NULL AND r1."demo__lab__result__txt" IS NULL) AS missing FROM "lab" r1
  WHERE TRUE ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT to_json(key0), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM ( SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__lab__result__txt" AS key0, (r1._id) COLLATE "C" AS record FROM "lab" r1
  WHERE r1."demo__lab__result__txt" IS NOT NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 LIMIT $2::bigint;
  -- $1 = '0', $2 = '10001'
SELECT bin, count(*)
  FROM (SELECT (r1._id) COLLATE "C" AS record, r1."demo__lab__result__num" AS value, width_bucket(r1."demo__lab__result__num", $1::double precision[]) AS bin
  FROM "lab" r1 WHERE (r1."demo__lab__result__num" > '-Infinity' AND r1."demo__lab__result__num" < 'Infinity')) pairs GROUP BY 1;
  -- $1 = '{6.82,13.1,19.4,25.8,32.1,38.4,44.7,51,57.3,63.7,70,76.3,82.6,88.9,95.2,102,108,114,121,127,133,139,146,152,158,165,171,177,184}'

-- a number with categories [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__result__num" AS value, (r1."demo__lab__result__num" > '-Infinity'
  AND r1."demo__lab__result__num" < 'Infinity') AS finite, (r1."demo__lab__result__num" IS NULL AND r1."demo__lab__result__txt" IS NULL) AS missing FROM "lab" r1
  WHERE TRUE ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT to_json(key0), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM ( SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__lab__result__txt" AS key0, (r1._id) COLLATE "C" AS record FROM "lab" r1
  WHERE r1."demo__lab__result__txt" IS NOT NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 LIMIT $2::bigint;
  -- $1 = '5', $2 = '10001'
SELECT bin, count(*)
  FROM (SELECT (r1._id) COLLATE "C" AS record, r1."demo__lab__result__num" AS value, width_bucket(r1."demo__lab__result__num", $1::double precision[]) AS bin
  FROM "lab" r1 WHERE (r1."demo__lab__result__num" > '-Infinity' AND r1."demo__lab__result__num" < 'Infinity')) pairs GROUP BY 1;
  -- $1 = '{6.82,13.1,19.4,25.8,32.1,38.4,44.7,51,57.3,63.7,70,76.3,82.6,88.9,95.2,102,108,114,121,127,133,139,146,152,158,165,171,177,184}'

-- a current age [deid]
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__subject__age__num" AS value, r1."demo__subject__age__num" IS NOT NULL AS finite, (r1."demo__subject__age__num" IS NULL
  AND r1."demo__subject__age__txt" IS NULL) AS missing FROM "subject" r1 WHERE TRUE ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT to_json(key0), records, subjects FROM (SELECT key0, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, r1."demo__subject__age__txt" AS key0, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE r1."demo__subject__age__txt" IS NOT NULL) found GROUP BY key0) counted WHERE TRUE ORDER BY GREATEST(records, $1::bigint) DESC, key0 LIMIT $2::bigint;
  -- $1 = '0', $2 = '10001'
SELECT bin, count(*)
  FROM (SELECT (r1._id) COLLATE "C" AS record, r1."demo__subject__age__num" AS value, width_bucket(r1."demo__subject__age__num", $1::bigint[]) AS bin
  FROM "subject" r1 WHERE r1."demo__subject__age__num" IS NOT NULL) pairs GROUP BY 1;
  -- $1 = '{21,25,29,33,37,41,45,49,53,57,61,65,69,73,77,81,85}'

-- a multi-valued detailed age [deid]
WITH "#probe" AS MATERIALIZED (SELECT EXISTS (SELECT FROM "lkp_demo__condition__flare_ages" GROUP BY _collection_id HAVING count(*) > 1) AS several)
  SELECT several, NOT several AND (SELECT count(*) FROM "lkp_demo__condition__flare_ages" v WHERE (v."demo__condition__flare_ages" > '-Infinity'
  AND v."demo__condition__flare_ages" < 'Infinity')) = (SELECT count(*) FROM "condition") FROM "#probe";
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, v2."demo__condition__flare_ages" AS value, (v2."demo__condition__flare_ages" > '-Infinity'
  AND v2."demo__condition__flare_ages" < 'Infinity') AS finite, v2."demo__condition__flare_ages" IS NULL AS missing FROM "condition" r1
  LEFT JOIN "lkp_demo__condition__flare_ages" v2 ON v2._collection_id = r1._id AND NOT v2."demo__condition__flare_ages" IS NULL WHERE TRUE )
  SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)::float8
  FROM (SELECT DISTINCT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
WITH "#probe" AS MATERIALIZED (SELECT EXISTS (SELECT FROM "lkp_demo__condition__flare_ages" GROUP BY _collection_id HAVING count(*) > 1) AS several)
  SELECT several, NOT several AND (SELECT count(*) FROM "lkp_demo__condition__flare_ages" v WHERE (v."demo__condition__flare_ages" > '-Infinity'
  AND v."demo__condition__flare_ages" < 'Infinity')) = (SELECT count(*) FROM "condition") FROM "#probe";
SELECT bin, count(*)
  FROM (SELECT DISTINCT (v2._collection_id) COLLATE "C" AS record, v2."demo__condition__flare_ages" AS value, width_bucket(v2."demo__condition__flare_ages", $1::double precision[]) AS bin
  FROM "lkp_demo__condition__flare_ages" v2 WHERE (v2."demo__condition__flare_ages" > '-Infinity' AND v2."demo__condition__flare_ages" < 'Infinity')) pairs
  GROUP BY 1;
  -- $1 = (80 values)

-- a multi-valued detailed age [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#probe" AS MATERIALIZED (SELECT EXISTS (SELECT FROM "lkp_demo__condition__flare_ages" GROUP BY _collection_id HAVING count(*) > 1) AS several)
  SELECT several, NOT several AND (SELECT count(*) FROM "lkp_demo__condition__flare_ages" v WHERE (v."demo__condition__flare_ages" > '-Infinity'
  AND v."demo__condition__flare_ages" < 'Infinity')) = (SELECT count(*) FROM "condition") FROM "#probe";
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, v2."demo__condition__flare_ages" AS value, (v2."demo__condition__flare_ages" > '-Infinity'
  AND v2."demo__condition__flare_ages" < 'Infinity') AS finite, v2."demo__condition__flare_ages" IS NULL AS missing FROM "condition" r1
  LEFT JOIN "lkp_demo__condition__flare_ages" v2 ON v2._collection_id = r1._id AND NOT v2."demo__condition__flare_ages" IS NULL WHERE TRUE )
  SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)::float8
  FROM (SELECT DISTINCT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
WITH "#probe" AS MATERIALIZED (SELECT EXISTS (SELECT FROM "lkp_demo__condition__flare_ages" GROUP BY _collection_id HAVING count(*) > 1) AS several)
  SELECT several, NOT several AND (SELECT count(*) FROM "lkp_demo__condition__flare_ages" v WHERE (v."demo__condition__flare_ages" > '-Infinity'
  AND v."demo__condition__flare_ages" < 'Infinity')) = (SELECT count(*) FROM "condition") FROM "#probe";
SELECT bin, count(*)
  FROM (SELECT DISTINCT (v2._collection_id) COLLATE "C" AS record, v2."demo__condition__flare_ages" AS value, width_bucket(v2."demo__condition__flare_ages", $1::double precision[]) AS bin
  FROM "lkp_demo__condition__flare_ages" v2 WHERE (v2."demo__condition__flare_ages" > '-Infinity' AND v2."demo__condition__flare_ages" < 'Infinity')) pairs
  GROUP BY 1;
  -- $1 = (80 values)

-- a PHI date [phi]
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__procedure__date" AS value, r1."demo__procedure__date" IS NOT NULL AS finite, r1."demo__procedure__date" IS NULL AS missing
  FROM "procedure" r1 WHERE TRUE ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*)
  FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), 0::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT bin, count(*)
  FROM (SELECT (r1._id) COLLATE "C" AS record, r1."demo__procedure__date" AS value, width_bucket(r1."demo__procedure__date", $1::date[]) AS bin
  FROM "procedure" r1 WHERE r1."demo__procedure__date" IS NOT NULL) pairs GROUP BY 1;
  -- $1 = '{2018-01-01,2019-01-01,2020-01-01,2021-01-01,2022-01-01,2023-01-01,2024-01-01,2025-01-01}'

-- a PHI date [deid]
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, date_part('year', r1."demo__procedure__date") AS value, r1."demo__procedure__date" IS NOT NULL AS finite, r1."demo__procedure__date" IS NULL AS missing
  FROM "procedure" r1 WHERE TRUE ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*)
  FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), 0::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT bin, count(*)
  FROM (SELECT (r1._id) COLLATE "C" AS record, r1."demo__procedure__date" AS value, width_bucket(date_part('year', r1."demo__procedure__date"), $1::double precision[]) AS bin
  FROM "procedure" r1 WHERE r1."demo__procedure__date" IS NOT NULL) pairs GROUP BY 1;
  -- $1 = '{2018,2019,2020,2021,2022,2023,2024}'

-- a PHI date [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, date_part('year', r1."demo__procedure__date") AS value, r1."demo__procedure__date" IS NOT NULL AS finite, r1."demo__procedure__date" IS NULL AS missing
  FROM "procedure" r1 WHERE TRUE ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*)
  FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), 0::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT bin, count(*)
  FROM (SELECT (r1._id) COLLATE "C" AS record, r1."demo__procedure__date" AS value, width_bucket(date_part('year', r1."demo__procedure__date"), $1::double precision[]) AS bin
  FROM "procedure" r1 WHERE r1."demo__procedure__date" IS NOT NULL) pairs GROUP BY 1;
  -- $1 = '{2018,2019,2020,2021,2022,2023,2024}'

-- a many-to-many date [deid]
WITH "#rows" AS MATERIALIZED (
  SELECT (k2._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__study__opened" AS value, r1."demo__study__opened" IS NOT NULL AS finite, r1."demo__study__opened" IS NULL AS missing
  FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id) WHERE TRUE ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), 0::float8
  FROM (SELECT DISTINCT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT bin, count(*)
  FROM (SELECT DISTINCT (r1._id) COLLATE "C" AS record, r1."demo__study__opened" AS value, width_bucket(r1."demo__study__opened", $1::date[]) AS bin
  FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id) WHERE r1."demo__study__opened" IS NOT NULL) pairs GROUP BY 1;
  -- $1 = '{2019-01-01,2020-01-01,2021-01-01,2022-01-01,2023-01-01,2024-01-01,2025-01-01}'

-- a many-to-many date [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH "#rows" AS MATERIALIZED (
  SELECT (k2._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__study__opened" AS value, r1."demo__study__opened" IS NOT NULL AS finite, r1."demo__study__opened" IS NULL AS missing
  FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id) WHERE TRUE ) SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject
  FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), 0::float8
  FROM (SELECT DISTINCT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
SELECT bin, count(*)
  FROM (SELECT DISTINCT (r1._id) COLLATE "C" AS record, r1."demo__study__opened" AS value, width_bucket(r1."demo__study__opened", $1::date[]) AS bin
  FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id) WHERE r1."demo__study__opened" IS NOT NULL) pairs GROUP BY 1;
  -- $1 = '{2019-01-01,2020-01-01,2021-01-01,2022-01-01,2023-01-01,2024-01-01,2025-01-01}'

-- records narrowed by the cohort [deid]
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value, (r1."demo__lab__value" > '-Infinity'
  AND r1."demo__lab__value" < 'Infinity') AS finite, r1."demo__lab__value" IS NULL AS missing FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id
  FROM "lab" r2 WHERE (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8 AND r2."demo__lab__value" <= 'Infinity')) GROUP BY 1)
  AND (r1._id IS NOT NULL AND (r1."demo__lab__test" = $3::text AND (r1."demo__lab__value" >= $4::float8 AND r1."demo__lab__value" <= 'Infinity')))) )
  SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'
SELECT bin, count(*)
  FROM (SELECT (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value, width_bucket(r1."demo__lab__value", $5::double precision[]) AS bin FROM "lab" r1
  WHERE ((r1._subject_id IN (SELECT r2._subject_id AS id FROM "lab" r2 WHERE (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8
  AND r2."demo__lab__value" <= 'Infinity')) GROUP BY 1) AND (r1._id IS NOT NULL AND (r1."demo__lab__test" = $3::text AND (r1."demo__lab__value" >= $4::float8
  AND r1."demo__lab__value" <= 'Infinity')))) AND (r1."demo__lab__value" > '-Infinity' AND r1."demo__lab__value" < 'Infinity'))) pairs GROUP BY 1;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5', $5 = '{6.95,7.39,7.84,8.28,8.73,9.17,9.62,10.1,10.5,11}'

-- records narrowed by the cohort [agg]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" >= $2::float8
  AND r1."demo__lab__value" <= 'Infinity')) GROUP BY 1) m;
  -- $1 = 'HbA1c', $2 = '6.5'
SELECT count(*) FROM (SELECT r2._subject_id AS id FROM "lab" r2 WHERE (r2."demo__lab__test" = $3::text AND (r2."demo__lab__value" >= $4::float8
  AND r2."demo__lab__value" <= 'Infinity')) GROUP BY 1) m WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id = m.id AND (r1._id IS NOT NULL
  AND (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" >= $2::float8 AND r1."demo__lab__value" <= 'Infinity')))));
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'
WITH "#rows" AS MATERIALIZED (
  SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value, (r1."demo__lab__value" > '-Infinity'
  AND r1."demo__lab__value" < 'Infinity') AS finite, r1."demo__lab__value" IS NULL AS missing FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id
  FROM "lab" r2 WHERE (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8 AND r2."demo__lab__value" <= 'Infinity')) GROUP BY 1)
  AND (r1._id IS NOT NULL AND (r1."demo__lab__test" = $3::text AND (r1."demo__lab__value" >= $4::float8 AND r1."demo__lab__value" <= 'Infinity')))) )
  SELECT (SELECT count(*) FROM (SELECT DISTINCT record FROM "#rows" WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE missing) found), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#rows"
  WHERE finite) found), count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite), to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)::float8
  FROM (SELECT record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5'
SELECT bin, count(*)
  FROM (SELECT (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value, width_bucket(r1."demo__lab__value", $5::double precision[]) AS bin FROM "lab" r1
  WHERE ((r1._subject_id IN (SELECT r2._subject_id AS id FROM "lab" r2 WHERE (r2."demo__lab__test" = $1::text AND (r2."demo__lab__value" >= $2::float8
  AND r2."demo__lab__value" <= 'Infinity')) GROUP BY 1) AND (r1._id IS NOT NULL AND (r1."demo__lab__test" = $3::text AND (r1."demo__lab__value" >= $4::float8
  AND r1."demo__lab__value" <= 'Infinity')))) AND (r1."demo__lab__value" > '-Infinity' AND r1."demo__lab__value" < 'Infinity'))) pairs GROUP BY 1;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '6.5', $5 = '{6.95,7.39,7.84,8.28,8.73,9.17,9.62,10.1,10.5,11}'

-- no statistics [deid]: none

-- a concept closed to agg [agg]: none

-- a PHI category [deid]: none

