-- a category [phi]
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE NOT r1."demo__subject__language" IS NULL) found GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '0', $2 = '50001'

-- a category [deid]: as for phi

-- a category [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE NOT r1."demo__subject__language" IS NULL) found GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '5', $2 = '50001'

-- a category [site]
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND NOT r1."demo__subject__language" IS NULL)) found
  GROUP BY key0) counted WHERE TRUE ORDER BY GREATEST(records, $1::bigint) DESC, key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '0', $2 = '50001'

-- a multi-valued category [deid]
SELECT pg_relation_size($1::regclass) / current_setting('block_size')::int;
  -- $1 = 'lkp_demo__encounter__reasons'
SELECT r1._id, hashtext(r1._id), r1._subject_id FROM "encounter" r1 WHERE TRUE LIMIT 1000001;
SELECT v._collection_id, v."demo__encounter__reasons" FROM "lkp_demo__encounter__reasons" v;
SELECT to_json(key0), records, subjects FROM (SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[]) joined (key0, records, subjects)) counted WHERE TRUE
  ORDER BY GREATEST(records, $4::bigint) DESC, key0 LIMIT $5::bigint;
  -- $1 = '{Cough,Fatigue,Check-up,Headache,Refill,"Chest pain"}', $2 = '{154,141,176,163,151,172}', $3 = '{112,113,130,125,111,124}', $4 = '0', $5 = '5'

-- a multi-valued category [site]
SELECT pg_relation_size($1::regclass) / current_setting('block_size')::int;
  -- $1 = 'lkp_demo__encounter__reasons'
SELECT r1._id, hashtext(r1._id), r1._subject_id FROM "encounter" r1 WHERE r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") LIMIT 1000001;
SELECT v._collection_id, v."demo__encounter__reasons" FROM "lkp_demo__encounter__reasons" v WHERE get_bit($1::bytea, hashtext(v._collection_id) & 8191) = 1;
  -- $1 = '\x024001118000000000010000020000000028000000000000080000000000010090000080200024000000000000000000020000004800000900800000802010004002021000080000000100280000000000000800000a00098400000020150000a8000000000004000000800000000004000000000000004a000100180480000060800200000010000000400810000200011002848010000000800000090402000000000001000850a0201001002000000000010000000480000002000000000008000000020180000c0010000640000000001000000000210001000000000000804400004008080000448400000000000400001400000000040000008800000200010040001004000001800080008002000101000040200000000000800000483020040800008000001010940040004800800040000021000401000119000202800000400a000000000020000021114010000000800000100000100004088004008000110a0000c00002000000200000088800004020000a00000002220000000008203004000010800000000008001000408044000040082800000000003000800002000840000000000800000000648000000020804800000000000a500206000200480001010200001000080000000200a0108600000800084800010000001000002000040000001090042200001400040060000010000000000000008000000800000000000089000040000000000200020004000000002200000001800000000000010a08040020007800012040800100000041000008000004620080000000400800240000000000000000100000000000002001200001029000000004800000000ac000050100000000004800008100000000500000900000000000080208800000000020200001801080000064002042000004080800420400000090000001001008004080000000000000000084020010000010000000008000000a000000100001000040004000084020000140000000411000100200806000000000000410000000000000011008000004000800040080100100001000001004040808008088004000080000010000800010000008002000020000020000122008060180000400000000002000000003000000040000b08000008000080000404000310000000601080000000100011000100008000010090000000200000200002000430000000080002020010000b00404100080000000001000000400200000010000010000000080404000000100000000200400080400000001004000008000000e010404000902004024020002800000002100040000008008080000000000400000000000000001010400000000840001800000000100200400001000420000000000080000000e00000000120000020080000000a00100400005000000'
SELECT to_json(key0), records, subjects FROM (SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[]) joined (key0, records, subjects)) counted WHERE TRUE
  ORDER BY GREATEST(records, $4::bigint) DESC, key0 LIMIT $5::bigint;
  -- $1 = '{Fatigue,Cough,Refill,"Chest pain",Check-up,Headache}', $2 = '{88,97,78,105,107,94}', $3 = '{73,72,60,74,77,72}', $4 = '0', $5 = '5'

-- a boolean [deid]
SELECT to_json(key0), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM ( SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__lab__abnormal" AS key0, (r1._id) COLLATE "C" AS record FROM "lab" r1
  WHERE NOT r1."demo__lab__abnormal" IS NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 LIMIT $2::bigint;
  -- $1 = '0', $2 = '5'

-- text [deid]
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM (
  SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__procedure__encounter_id") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record
  FROM "procedure" r1 WHERE NOT r1."demo__procedure__encounter_id" IS NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject
  GROUP BY key0) counted WHERE TRUE ORDER BY GREATEST(records, $1::bigint) DESC, key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '0', $2 = '5'

-- text [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM (
  SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__procedure__encounter_id") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record
  FROM "procedure" r1 WHERE NOT r1."demo__procedure__encounter_id" IS NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject
  GROUP BY key0) counted WHERE LEAST(records, subjects) > $1::bigint ORDER BY GREATEST(records, $2::bigint) DESC, key0 COLLATE "default" LIMIT $3::bigint;
  -- $1 = '5', $2 = '5', $3 = '5'

-- PHI text [phi]
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__last_name") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE NOT r1."demo__subject__last_name" IS NULL) found GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '0', $2 = '5'

-- PHI text [deid]: none

-- an ontology [deid]
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM (
  SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__condition__code") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "condition" r1
  WHERE NOT r1."demo__condition__code" IS NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '0', $2 = '5'

-- a float [deid]
SELECT to_json(key0), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM ( SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__encounter__cost" AS key0, (r1._id) COLLATE "C" AS record FROM "encounter" r1
  WHERE NOT r1."demo__encounter__cost" IS NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 LIMIT $2::bigint;
  -- $1 = '0', $2 = '5'

-- a float [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT to_json(key0), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM ( SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__encounter__cost" AS key0, (r1._id) COLLATE "C" AS record FROM "encounter" r1
  WHERE NOT r1."demo__encounter__cost" IS NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 LIMIT $2::bigint;
  -- $1 = '5', $2 = '5'

-- a multi-valued integer [deid]
SELECT to_json(key0), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM ( SELECT key0, count(*) AS records
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, v2."demo__encounter__pain_scores" AS key0, (r1._id) COLLATE "C" AS record FROM "encounter" r1
  LEFT JOIN "lkp_demo__encounter__pain_scores" v2 ON v2._collection_id = r1._id AND NOT v2."demo__encounter__pain_scores" IS NULL
  WHERE NOT v2."demo__encounter__pain_scores" IS NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 LIMIT $2::bigint;
  -- $1 = '0', $2 = '5'

-- a number with categories [deid]
SELECT COALESCE(to_json(key0), to_json(key1)), records, subjects FROM (SELECT key0, key1, sum(records)::bigint AS records, count(*) AS subjects FROM (
  SELECT key0, key1, count(*) AS records
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, v2."demo__medication__refills__num" AS key0, v2."demo__medication__refills__txt" AS key1, (r1._id) COLLATE "C" AS record
  FROM "medication" r1 LEFT JOIN "lkp_demo__medication__refills" v2 ON v2._collection_id = r1._id AND NOT (v2."demo__medication__refills__num" IS NULL
  AND v2."demo__medication__refills__txt" IS NULL) WHERE NOT (v2."demo__medication__refills__num" IS NULL AND v2."demo__medication__refills__txt" IS NULL)
  ORDER BY subject, key0, key1, record) found GROUP BY subject, key0, key1 ) by_subject GROUP BY key0, key1) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0, key1 LIMIT $2::bigint;
  -- $1 = '0', $2 = '11'

-- a number with categories [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT COALESCE(to_json(key0), to_json(key1)), records, subjects FROM (SELECT key0, key1, sum(records)::bigint AS records, count(*) AS subjects FROM (
  SELECT key0, key1, count(*) AS records
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject, v2."demo__medication__refills__num" AS key0, v2."demo__medication__refills__txt" AS key1, (r1._id) COLLATE "C" AS record
  FROM "medication" r1 LEFT JOIN "lkp_demo__medication__refills" v2 ON v2._collection_id = r1._id AND NOT (v2."demo__medication__refills__num" IS NULL
  AND v2."demo__medication__refills__txt" IS NULL) WHERE NOT (v2."demo__medication__refills__num" IS NULL AND v2."demo__medication__refills__txt" IS NULL)
  ORDER BY subject, key0, key1, record) found GROUP BY subject, key0, key1 ) by_subject GROUP BY key0, key1) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0, key1 LIMIT $2::bigint;
  -- $1 = '5', $2 = '11'

-- a current age [deid]
SELECT COALESCE(to_json(key0), to_json(key1)), records, subjects FROM (SELECT key0, key1, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, r1."demo__subject__age__num" AS key0, r1."demo__subject__age__txt" AS key1, (r1._id) COLLATE "C" AS record
  FROM "subject" r1 WHERE NOT (r1."demo__subject__age__num" IS NULL AND r1."demo__subject__age__txt" IS NULL)) found GROUP BY key0, key1) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0, key1 LIMIT $2::bigint;
  -- $1 = '0', $2 = '5'

-- a detailed age [deid]
SELECT to_json(key0), records, subjects FROM (SELECT key0, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, r1."demo__subject__age_at_enrollment" AS key0, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE NOT r1."demo__subject__age_at_enrollment" IS NULL) found GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 LIMIT $2::bigint;
  -- $1 = '0', $2 = '5'

-- a detailed age [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT to_json(key0), records, subjects FROM (SELECT key0, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, r1."demo__subject__age_at_enrollment" AS key0, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE NOT r1."demo__subject__age_at_enrollment" IS NULL) found GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 LIMIT $2::bigint;
  -- $1 = '5', $2 = '5'

-- a PHI date [phi]
SELECT to_json(key0), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM ( SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, r1."demo__condition__start_date" AS key0, (r1._id) COLLATE "C" AS record FROM "condition" r1
  WHERE NOT r1."demo__condition__start_date" IS NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 LIMIT $2::bigint;
  -- $1 = '0', $2 = '5'

-- a PHI date [deid]
SELECT to_json(key0), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM ( SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, date_part('year', r1."demo__condition__start_date") AS key0, (r1._id) COLLATE "C" AS record
  FROM "condition" r1 WHERE NOT r1."demo__condition__start_date" IS NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject
  GROUP BY key0) counted WHERE TRUE ORDER BY GREATEST(records, $1::bigint) DESC, key0 LIMIT $2::bigint;
  -- $1 = '0', $2 = '5'

-- a PHI date [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT to_json(key0), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM ( SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, date_part('year', r1."demo__condition__start_date") AS key0, (r1._id) COLLATE "C" AS record
  FROM "condition" r1 WHERE NOT r1."demo__condition__start_date" IS NULL ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject
  GROUP BY key0) counted WHERE TRUE ORDER BY GREATEST(records, $1::bigint) DESC, key0 LIMIT $2::bigint;
  -- $1 = '5', $2 = '5'

-- a many-to-many category [phi]
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, count(DISTINCT record) AS records, count(DISTINCT subject) AS subjects
  FROM (SELECT (k2._subject_id) COLLATE "C" AS subject, (r1."demo__study__name") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM ("m2m_subject_study" k2
  JOIN "study" r1 ON r1._id = k2._collection_id) WHERE NOT r1."demo__study__name" IS NULL) found GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '0', $2 = '5'

-- a many-to-many category [deid]: as for phi

-- a many-to-many category [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, count(DISTINCT record) AS records, count(DISTINCT subject) AS subjects
  FROM (SELECT (k2._subject_id) COLLATE "C" AS subject, (r1."demo__study__name") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM ("m2m_subject_study" k2
  JOIN "study" r1 ON r1._id = k2._collection_id) WHERE NOT r1."demo__study__name" IS NULL) found GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '5', $2 = '5'

-- a many-to-many category [site]
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, count(DISTINCT record) AS records, count(DISTINCT subject) AS subjects
  FROM (SELECT (k2._subject_id) COLLATE "C" AS subject, (r1."demo__study__name") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM ("m2m_subject_study" k2
  JOIN "study" r1 ON r1._id = k2._collection_id) WHERE (k2._subject_id IN (SELECT r3._id AS id FROM "subject" r3 WHERE r3."demo__subject__site_a")
  AND NOT r1."demo__study__name" IS NULL)) found GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '0', $2 = '5'

-- a subject's id [deid]
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__id") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE NOT r1."demo__subject__id" IS NULL) found GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $1::bigint) DESC, key0 COLLATE "default" LIMIT $2::bigint;
  -- $1 = '0', $2 = '5'

-- a subject's id [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__id") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE NOT r1."demo__subject__id" IS NULL) found GROUP BY key0) counted WHERE LEAST(records, subjects) > $1::bigint
  ORDER BY GREATEST(records, $2::bigint) DESC, key0 COLLATE "default" LIMIT $3::bigint;
  -- $1 = '5', $2 = '5', $3 = '5'

-- records narrowed by the cohort [deid]
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM (
  SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__condition__code") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "condition" r1
  WHERE ((r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $1::text GROUP BY 1)
  AND (r1._id IS NOT NULL AND r1."demo__condition__description" = $2::text)) AND NOT r1."demo__condition__code" IS NULL) ORDER BY subject, key0, record) found
  GROUP BY subject, key0 ) by_subject GROUP BY key0) counted WHERE TRUE ORDER BY GREATEST(records, $3::bigint) DESC, key0 COLLATE "default" LIMIT $4::bigint;
  -- $1 = 'Asthma', $2 = 'Asthma', $3 = '0', $4 = '5'

-- records narrowed by the cohort [agg]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) m;
  -- $1 = 'Asthma'
SELECT count(*) FROM (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $2::text GROUP BY 1) m WHERE EXISTS (SELECT
  FROM "condition" r1 WHERE (r1._subject_id = m.id AND (r1._id IS NOT NULL AND r1."demo__condition__description" = $1::text)));
  -- $1 = 'Asthma', $2 = 'Asthma'
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM (
  SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__condition__code") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "condition" r1
  WHERE ((r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $1::text GROUP BY 1)
  AND (r1._id IS NOT NULL AND r1."demo__condition__description" = $2::text)) AND NOT r1."demo__condition__code" IS NULL) ORDER BY subject, key0, record) found
  GROUP BY subject, key0 ) by_subject GROUP BY key0) counted WHERE TRUE ORDER BY GREATEST(records, $3::bigint) DESC, key0 COLLATE "default" LIMIT $4::bigint;
  -- $1 = 'Asthma', $2 = 'Asthma', $3 = '5', $4 = '5'

-- subjects narrowed by the cohort [deid]
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM (
  SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__medication__name") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "medication" r1
  WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $1::text GROUP BY 1)
  AND NOT r1."demo__medication__name" IS NULL) ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $2::bigint) DESC, key0 COLLATE "default" LIMIT $3::bigint;
  -- $1 = 'Asthma', $2 = '0', $3 = '5'

-- subjects narrowed by the cohort [site]
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, sum(records)::bigint AS records, count(*) AS subjects FROM (
  SELECT key0, count(*) AS records
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1."demo__medication__name") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "medication" r1
  WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE (r2."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r3
  WHERE (r3._subject_id = r2._id AND r3."demo__condition__description" = $1::text)))) AND NOT r1."demo__medication__name" IS NULL)
  ORDER BY subject, key0, record) found GROUP BY subject, key0 ) by_subject GROUP BY key0) counted WHERE TRUE
  ORDER BY GREATEST(records, $2::bigint) DESC, key0 COLLATE "default" LIMIT $3::bigint;
  -- $1 = 'Asthma', $2 = '0', $3 = '5'

-- a masked cohort [deid]
SELECT to_json(key0 COLLATE "default"), records, subjects FROM (SELECT key0, count(*) AS records, count(*) AS subjects
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__gender") COLLATE "C" AS key0, (r1._id) COLLATE "C" AS record FROM "subject" r1
  WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__language" = $1::text) AND NOT r1."demo__subject__gender" IS NULL)) found
  GROUP BY key0) counted WHERE TRUE ORDER BY GREATEST(records, $2::bigint) DESC, key0 COLLATE "default" LIMIT $3::bigint;
  -- $1 = 'Icelandic', $2 = '0', $3 = '5'

-- a masked cohort [agg]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) m;
  -- $1 = 'Icelandic'

