-- the collections [deid]: none

-- the collections [agg]: none

-- the collections [nolabs]: none

-- a search of names and values [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t UNION ALL
  SELECT (SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t WHERE t."demo__condition__related_codes" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__department") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__department")
  FROM "encounter" t WHERE t."demo__encounter__department" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__procedure__name") FROM "procedure" t UNION ALL SELECT (SELECT min(t."demo__procedure__name")
  FROM "procedure" t WHERE t."demo__procedure__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- a search of names and values [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t UNION ALL
  SELECT (SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t WHERE t."demo__condition__related_codes" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__department") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__department")
  FROM "encounter" t WHERE t."demo__encounter__department" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__procedure__name") FROM "procedure" t UNION ALL SELECT (SELECT min(t."demo__procedure__name")
  FROM "procedure" t WHERE t."demo__procedure__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- a search for a value of one site [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t UNION ALL
  SELECT (SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t WHERE t."demo__condition__related_codes" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__department") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__department")
  FROM "encounter" t WHERE t."demo__encounter__department" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__procedure__name") FROM "procedure" t UNION ALL SELECT (SELECT min(t."demo__procedure__name")
  FROM "procedure" t WHERE t."demo__procedure__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- a search for a value of one site [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t UNION ALL
  SELECT (SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t WHERE t."demo__condition__related_codes" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__department") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__department")
  FROM "encounter" t WHERE t."demo__encounter__department" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__procedure__name") FROM "procedure" t UNION ALL SELECT (SELECT min(t."demo__procedure__name")
  FROM "procedure" t WHERE t."demo__procedure__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- a search for a value of one site [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" = wanted.value));
  -- $1 = '{Tigrinya}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t UNION ALL
  SELECT (SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t WHERE t."demo__condition__related_codes" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__department") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__department")
  FROM "encounter" t WHERE t."demo__encounter__department" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__procedure__name") FROM "procedure" t UNION ALL SELECT (SELECT min(t."demo__procedure__name")
  FROM "procedure" t WHERE t."demo__procedure__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- a category [phi]
/* ValuesOfSubjectLanguage */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__subject__language" AS value FROM "subject" AS r
  WHERE ($1::boolean OR r._id = ANY($2::text[])) AND r."demo__subject__language" IS NOT NULL ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'

-- a category [deid]: as for phi

-- a category [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* ValuesOfSubjectLanguage */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__subject__language" AS value FROM "subject" AS r
  WHERE ($1::boolean OR r._id = ANY($2::text[])) AND r."demo__subject__language" IS NOT NULL ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'

-- a category [site]
SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a";
/* ValuesOfSubjectLanguage */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__subject__language" AS value FROM "subject" AS r
  WHERE ($1::boolean OR r._id = ANY($2::text[])) AND r."demo__subject__language" IS NOT NULL ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 'f', $2 = (173 values), $3 = '10001'

-- a multi-valued boolean [deid]
/* ValuesOfEncounterScreenPositive */ SELECT held.value::text AS value, count(*) AS subject_count FROM (
  SELECT v."demo__encounter__screen_positive"::text AS value FROM "lkp_demo__encounter__screen_positive" AS v JOIN "encounter" AS r ON r._id = v._collection_id
  WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND v."demo__encounter__screen_positive"::text IS NOT NULL
  GROUP BY 1, r._subject_id ) AS held GROUP BY held.value ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'

-- text [deid]
/* ValuesOfNoteKeywords */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT v."demo__note__keywords" AS value
  FROM "lkp_demo__note__keywords" AS v JOIN "note" AS r ON r._id = v._collection_id WHERE ($1::boolean OR r._subject_id = ANY($2::text[]))
  AND r._subject_id IS NOT NULL AND v."demo__note__keywords" IS NOT NULL GROUP BY 1, r._subject_id ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'

-- text [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* ValuesOfNoteKeywords */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT v."demo__note__keywords" AS value
  FROM "lkp_demo__note__keywords" AS v JOIN "note" AS r ON r._id = v._collection_id WHERE ($1::boolean OR r._subject_id = ANY($2::text[]))
  AND r._subject_id IS NOT NULL AND v."demo__note__keywords" IS NOT NULL GROUP BY 1, r._subject_id ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'

-- text that is one subject's own [deid]
/* ValuesOfProcedureEncounterID */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__procedure__encounter_id" AS value
  FROM "procedure" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND r."demo__procedure__encounter_id" IS NOT NULL
  GROUP BY 1, r._subject_id ) AS held GROUP BY held.value ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'

-- text that is one subject's own [agg]
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
/* ValuesOfProcedureEncounterID */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__procedure__encounter_id" AS value
  FROM "procedure" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND r."demo__procedure__encounter_id" IS NOT NULL
  GROUP BY 1, r._subject_id ) AS held GROUP BY held.value ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'

-- a number with a prefilter [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* RangeOfLabValue */ SELECT COALESCE(min(r."demo__lab__value")::text, '')::text AS min, COALESCE(max(r."demo__lab__value")::text, '')::text AS max
  FROM "lab" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND ($3::text IS NULL OR r."demo__lab__test" = $3::text)
  AND (r."demo__lab__value" > '-Infinity' AND r."demo__lab__value" < 'Infinity');
  -- $1 = 't', $2 = NULL, $3 = 'Sodium'

-- a number with a prefilter [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT DISTINCT r1._subject_id FROM "lab" r1 WHERE (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" > '-Infinity'
  AND r1."demo__lab__value" < 'Infinity'))) m;
  -- $1 = 'Sodium'
/* RangeOfLabValue */ SELECT COALESCE(min(r."demo__lab__value")::text, '')::text AS min, COALESCE(max(r."demo__lab__value")::text, '')::text AS max
  FROM "lab" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND ($3::text IS NULL OR r."demo__lab__test" = $3::text)
  AND (r."demo__lab__value" > '-Infinity' AND r."demo__lab__value" < 'Infinity');
  -- $1 = 't', $2 = NULL, $3 = 'Sodium'

-- a number with a prefilter [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{Sodium}'
SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a";
/* RangeOfLabValue */ SELECT COALESCE(min(r."demo__lab__value")::text, '')::text AS min, COALESCE(max(r."demo__lab__value")::text, '')::text AS max
  FROM "lab" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND ($3::text IS NULL OR r."demo__lab__test" = $3::text)
  AND (r."demo__lab__value" > '-Infinity' AND r."demo__lab__value" < 'Infinity');
  -- $1 = 'f', $2 = (173 values), $3 = 'Sodium'

-- a number with categories [deid]
/* RangeOfSubjectChildren */
  SELECT COALESCE(min(r."demo__subject__children__num")::text, '')::text AS min, COALESCE(max(r."demo__subject__children__num")::text, '')::text AS max
  FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[])) AND r."demo__subject__children__num" IS NOT NULL;
  -- $1 = 't', $2 = NULL
/* ValuesOfSubjectChildren */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__subject__children__txt" AS value
  FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[])) AND r."demo__subject__children__txt" IS NOT NULL ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'

-- a number with categories [agg]
SELECT count(*) FROM (SELECT DISTINCT r1._id FROM "subject" r1 WHERE r1."demo__subject__children__num" IS NOT NULL) m;
/* RangeOfSubjectChildren */
  SELECT COALESCE(min(r."demo__subject__children__num")::text, '')::text AS min, COALESCE(max(r."demo__subject__children__num")::text, '')::text AS max
  FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[])) AND r."demo__subject__children__num" IS NOT NULL;
  -- $1 = 't', $2 = NULL
/* ValuesOfSubjectChildren */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__subject__children__txt" AS value
  FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[])) AND r."demo__subject__children__txt" IS NOT NULL ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'

-- an age [deid]
/* RangeOfSubjectAgeAtEnrollment */
  SELECT COALESCE(min(r."demo__subject__age_at_enrollment")::text, '')::text AS min, COALESCE(max(r."demo__subject__age_at_enrollment")::text, '')::text AS max
  FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[])) AND (r."demo__subject__age_at_enrollment" > '-Infinity'
  AND r."demo__subject__age_at_enrollment" < 'Infinity');
  -- $1 = 't', $2 = NULL

-- a PHI date [phi]
/* RangeOfLabDate */
  SELECT COALESCE(to_char(min(r."demo__lab__date"), 'YYYY-MM-DD'), '')::text AS min, COALESCE(to_char(max(r."demo__lab__date"), 'YYYY-MM-DD'), '')::text AS max
  FROM "lab" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND r."demo__lab__date" IS NOT NULL;
  -- $1 = 't', $2 = NULL

-- a PHI date [deid]: as for phi

-- a PHI date [agg]
SELECT count(*) FROM (SELECT DISTINCT r1._subject_id FROM "lab" r1 WHERE r1."demo__lab__date" IS NOT NULL) m;
/* RangeOfLabDate */
  SELECT COALESCE(to_char(min(r."demo__lab__date"), 'YYYY-MM-DD'), '')::text AS min, COALESCE(to_char(max(r."demo__lab__date"), 'YYYY-MM-DD'), '')::text AS max
  FROM "lab" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND r."demo__lab__date" IS NOT NULL;
  -- $1 = 't', $2 = NULL

-- a many-to-many date [deid]
/* RangeOfStudyOpened */
  SELECT COALESCE(to_char(min(r."demo__study__opened"), 'YYYY-MM-DD'), '')::text AS min, COALESCE(to_char(max(r."demo__study__opened"), 'YYYY-MM-DD'), '')::text AS max
  FROM "study" AS r JOIN "m2m_subject_study" AS m ON m._collection_id = r._id WHERE ($1::boolean OR m._subject_id = ANY($2::text[]))
  AND m._subject_id IS NOT NULL AND r."demo__study__opened" IS NOT NULL;
  -- $1 = 't', $2 = NULL

-- a search with chiron_find_concepts [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t UNION ALL
  SELECT (SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t WHERE t."demo__condition__related_codes" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__department") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__department")
  FROM "encounter" t WHERE t."demo__encounter__department" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__procedure__name") FROM "procedure" t UNION ALL SELECT (SELECT min(t."demo__procedure__name")
  FROM "procedure" t WHERE t."demo__procedure__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- a search with chiron_find_concepts [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t UNION ALL
  SELECT (SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t WHERE t."demo__condition__related_codes" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__department") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__department")
  FROM "encounter" t WHERE t."demo__encounter__department" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__procedure__name") FROM "procedure" t UNION ALL SELECT (SELECT min(t."demo__procedure__name")
  FROM "procedure" t WHERE t."demo__procedure__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

-- a search with chiron_find_concepts [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" = wanted.value));
  -- $1 = '{Tigrinya}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t UNION ALL
  SELECT (SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t WHERE t."demo__condition__related_codes" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__department") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__department")
  FROM "encounter" t WHERE t."demo__encounter__department" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__procedure__name") FROM "procedure" t UNION ALL SELECT (SELECT min(t."demo__procedure__name")
  FROM "procedure" t WHERE t."demo__procedure__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;

