-- no grant [stranger]: none

-- no group [nogroup]: none

-- an unknown argument [deid]: none

-- an unknown collection [deid]: none

-- an unknown concept [deid]: none

-- an unpublished concept [phi]: none

-- a concept closed to agg [agg]: none

-- a misspelt value [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* ValuesOfConditionDescription */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__condition__description" AS value
  FROM "condition" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND r."demo__condition__description" IS NOT NULL
  GROUP BY 1, r._subject_id ) AS held GROUP BY held.value ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'

-- a misspelt value [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* ValuesOfConditionDescription */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__condition__description" AS value
  FROM "condition" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND r."demo__condition__description" IS NOT NULL
  GROUP BY 1, r._subject_id ) AS held GROUP BY held.value ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL

-- a misspelt value [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a";
/* ValuesOfConditionDescription */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__condition__description" AS value
  FROM "condition" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND r."demo__condition__description" IS NOT NULL
  GROUP BY 1, r._subject_id ) AS held GROUP BY held.value ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 'f', $2 = (173 values), $3 = '10001'

-- a value of the other site [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__language" = $1::text) m;
  -- $1 = 'Tigrinya'

-- a value of the other site [agg]: as for deid

-- a value of the other site [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" = wanted.value));
  -- $1 = '{Tigrinya}'
SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a";
/* ValuesOfSubjectLanguage */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__subject__language" AS value FROM "subject" AS r
  WHERE ($1::boolean OR r._id = ANY($2::text[])) AND r."demo__subject__language" IS NOT NULL ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 'f', $2 = (173 values), $3 = '10001'

-- a misspelt text [deid]
SELECT value, count(*) FROM (SELECT DISTINCT r1."demo__procedure__encounter_id" AS value, r1._subject_id FROM "procedure" r1
  WHERE (r1."demo__procedure__encounter_id" IS NOT NULL AND lower(r1."demo__procedure__encounter_id") IN (SELECT lower(unnest($1::text[]))))) pairs GROUP BY 1
  ORDER BY 2 DESC, value COLLATE "C" LIMIT 10001;
  -- $1 = '{E0000001-}'
/* ValuesOfProcedureEncounterID */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__procedure__encounter_id" AS value
  FROM "procedure" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND r."demo__procedure__encounter_id" IS NOT NULL
  GROUP BY 1, r._subject_id ) AS held GROUP BY held.value ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'

-- a misspelt text [agg]
SELECT value, count(*) FROM (SELECT DISTINCT r1."demo__procedure__encounter_id" AS value, r1._subject_id FROM "procedure" r1
  WHERE (r1."demo__procedure__encounter_id" IS NOT NULL AND lower(r1."demo__procedure__encounter_id") IN (SELECT lower(unnest($1::text[]))))) pairs GROUP BY 1
  ORDER BY 2 DESC, value COLLATE "C" LIMIT 10001;
  -- $1 = '{E0000001-}'
/* ValuesOfProcedureEncounterID */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__procedure__encounter_id" AS value
  FROM "procedure" AS r WHERE ($1::boolean OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND r."demo__procedure__encounter_id" IS NOT NULL
  GROUP BY 1, r._subject_id ) AS held GROUP BY held.value ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'
/* SubjectCount */ SELECT count(*) FROM "subject" AS r WHERE ($1::boolean OR r._id = ANY($2::text[]));
  -- $1 = 't', $2 = NULL

-- a misspelt prefilter [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* ValuesOfLabTest */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__lab__test" AS value FROM "lab" AS r WHERE ($1::boolean
  OR r._subject_id = ANY($2::text[])) AND r._subject_id IS NOT NULL AND r."demo__lab__test" IS NOT NULL GROUP BY 1, r._subject_id ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $3::integer;
  -- $1 = 't', $2 = NULL, $3 = '10001'

-- a prefilter left out [deid]: none

-- an empty test [deid]: none

-- an empty range [deid]: none

-- a range that divides 90 and above [deid]: none

-- a count on the root [deid]: none

-- a window without an event date [deid]: none

-- a circle of windows [deid]: none

-- either with an unknown name [deid]: none

-- bins for a category [deid]: none

-- statistics of a category [deid]: none

-- a repeated key [deid]: none

-- a filter of nothing [deid]: none

-- a concept in another collection's set [deid]: none

-- an entry that tests nothing [deid]: none

-- a bad pattern [deid]: none

-- a pair with a count rule [deid]: none

-- an unknown dataset [deid]: none

