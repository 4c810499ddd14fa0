-- the default columns [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE), "#rows" AS (SELECT *, dense_rank() OVER (ORDER BY p.c0, p.c1) AS g
  FROM (SELECT r3."demo__subject__id" AS c0, r3."demo__subject__gender" AS c1, m2.id AS c2 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  WHERE TRUE) p), "#reached" AS (SELECT * FROM "#rows" WHERE g > $1::bigint AND g <= $2::bigint), "#groups" AS (SELECT DISTINCT g, p.c0, p.c1 FROM "#reached" p)
  SELECT (SELECT COALESCE(max(g), 0) FROM "#rows"), (SELECT count(*) FROM (SELECT DISTINCT c2 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1), a5.c0])::text AS cells FROM "#groups" p FULL
  JOIN (SELECT g, json_agg(to_json(c0) ORDER BY c0) AS c0, array_agg(c0 ORDER BY c0) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r4."demo__condition__description" AS c0 FROM (SELECT DISTINCT g AS c0, c2 AS c1 FROM "#reached") p
  JOIN "condition" r4 ON r4._subject_id = p.c1 WHERE NOT r4."demo__condition__description" IS NULL) input GROUP BY g) a5 ON a5.g = p.g
  ORDER BY p.c0, p.c1 LIMIT $3::bigint OFFSET $4::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '0', $2 = '3', $3 = '3', $4 = '0'

-- the default columns [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a"), "#rows" AS (SELECT *, dense_rank() OVER (ORDER BY p.c0, p.c1) AS g
  FROM (SELECT r3."demo__subject__id" AS c0, r3."demo__subject__gender" AS c1, m2.id AS c2 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id
  WHERE TRUE) p), "#reached" AS (SELECT * FROM "#rows" WHERE g > $1::bigint AND g <= $2::bigint), "#groups" AS (SELECT DISTINCT g, p.c0, p.c1 FROM "#reached" p)
  SELECT (SELECT COALESCE(max(g), 0) FROM "#rows"), (SELECT count(*) FROM (SELECT DISTINCT c2 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1), a5.c0])::text AS cells FROM "#groups" p FULL
  JOIN (SELECT g, json_agg(to_json(c0) ORDER BY c0) AS c0, array_agg(c0 ORDER BY c0) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r4."demo__condition__description" AS c0 FROM (SELECT DISTINCT g AS c0, c2 AS c1 FROM "#reached") p
  JOIN "condition" r4 ON r4._subject_id = p.c1 WHERE NOT r4."demo__condition__description" IS NULL) input GROUP BY g) a5 ON a5.g = p.g
  ORDER BY p.c0, p.c1 LIMIT $3::bigint OFFSET $4::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '0', $2 = '3', $3 = '3', $4 = '0'

-- the default columns [agg]: none

-- dates and ages [phi]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE TRUE), "#rows" AS (SELECT r3."demo__subject__id" AS c0, r3."demo__subject__birth_date" AS c1, r3."demo__subject__age_at_enrollment" AS c2, r3."demo__subject__age__num" AS c3, r3."demo__subject__age__txt" AS c4, m2.id AS c5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE), "#reached" AS (SELECT *
  FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0, p.c1, p.c2, p.c3, p.c4 FROM "#rows" p) SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*)
  FROM (SELECT DISTINCT c5 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN ( SELECT row_number() OVER () AS position, cells
  FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1), to_json(p.c2), COALESCE(to_json(p.c3), to_json(p.c4))])::text AS cells FROM "#groups" p
  ORDER BY p.c0, p.c1, p.c2, p.c3, p.c4 LIMIT $1::bigint OFFSET $2::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '3', $2 = '3'

-- dates and ages [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE TRUE), "#rows" AS (SELECT r3."demo__subject__id" AS c0, date_part('year', r3."demo__subject__birth_date") AS c1, r3."demo__subject__age_at_enrollment" AS c2, r3."demo__subject__age__num" AS c3, r3."demo__subject__age__txt" AS c4, m2.id AS c5
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE), "#reached" AS (SELECT *
  FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0, p.c1, p.c2, p.c3, p.c4 FROM "#rows" p) SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*)
  FROM (SELECT DISTINCT c5 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN ( SELECT row_number() OVER () AS position, cells
  FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1), to_json(p.c2), COALESCE(to_json(p.c3), to_json(p.c4))])::text AS cells FROM "#groups" p
  ORDER BY p.c0, p.c1, p.c2, p.c3, p.c4 LIMIT $1::bigint OFFSET $2::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '3', $2 = '3'

-- records narrowed by the cohort [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text
  GROUP BY 1), "#rows" AS (SELECT r3."demo__subject__id" AS c0, r4."demo__condition__description" AS c1, v5."demo__condition__related_codes" AS c2, m2.id AS c3
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id LEFT JOIN "condition" r4 ON r4._subject_id = m2.id
  LEFT JOIN "lkp_demo__condition__related_codes" v5 ON v5._collection_id = r4._id WHERE (r4._id IS NOT NULL
  AND r4."demo__condition__description" = $2::text)), "#reached" AS (SELECT * FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0, p.c1, p.c2 FROM "#rows" p)
  SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*) FROM (SELECT DISTINCT c3 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1), to_json(p.c2)])::text AS cells FROM "#groups" p
  ORDER BY p.c0, p.c1, p.c2 LIMIT $3::bigint OFFSET $4::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = 'Asthma', $2 = 'Asthma', $3 = '3', $4 = '0'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = $1::text GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = 'Asthma'

-- related collections [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE TRUE), "#rows" AS (SELECT r4."demo__encounter__id" AS c0, r5."demo__procedure__name" AS c1, m2.id AS c2 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id LEFT JOIN "encounter" r4 ON r4._subject_id = m2.id LEFT JOIN (SELECT * FROM "procedure" r6
  WHERE TRUE) r5 ON r5."demo__procedure__encounter_id" = r4."demo__encounter__id" WHERE TRUE), "#reached" AS (SELECT *
  FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0, p.c1 FROM "#rows" p) SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*) FROM (SELECT DISTINCT c2
  FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN ( SELECT row_number() OVER () AS position, cells
  FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1)])::text AS cells FROM "#groups" p
  ORDER BY p.c0, p.c1 LIMIT $1::bigint OFFSET $2::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '3', $2 = '0'

-- related collections [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__site_a"), "#rows" AS (SELECT r4."demo__encounter__id" AS c0, r5."demo__procedure__name" AS c1, m2.id AS c2 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id LEFT JOIN "encounter" r4 ON r4._subject_id = m2.id LEFT JOIN (SELECT * FROM "procedure" r6
  WHERE r6._subject_id IN (SELECT r7._id AS id FROM "subject" r7
  WHERE r7."demo__subject__site_a")) r5 ON r5."demo__procedure__encounter_id" = r4."demo__encounter__id" WHERE TRUE), "#reached" AS (SELECT *
  FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0, p.c1 FROM "#rows" p) SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*) FROM (SELECT DISTINCT c2
  FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN ( SELECT row_number() OVER () AS position, cells
  FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1)])::text AS cells FROM "#groups" p
  ORDER BY p.c0, p.c1 LIMIT $1::bigint OFFSET $2::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '3', $2 = '0'

-- lists and counts [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE), "#rows" AS (SELECT *, dense_rank() OVER (ORDER BY p.c0) AS g
  FROM (SELECT r3."demo__subject__id" AS c0, m2.id AS c1 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) p), "#reached" AS (SELECT *
  FROM "#rows" WHERE g > $1::bigint AND g <= $2::bigint), "#groups" AS (SELECT DISTINCT g, p.c0 FROM "#reached" p) SELECT (SELECT COALESCE(max(g), 0)
  FROM "#rows"), (SELECT count(*) FROM (SELECT DISTINCT c1 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), a5.c0, to_json(COALESCE(a8.c1, 0)), a11.c0, a13.c0])::text AS cells
  FROM "#groups" p FULL JOIN (SELECT g, json_agg(to_json(c0) ORDER BY c0) AS c0, array_agg(c0 ORDER BY c0) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r4."demo__encounter__type" AS c0 FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p
  JOIN "encounter" r4 ON r4._subject_id = p.c1 WHERE NOT r4."demo__encounter__type" IS NULL) input GROUP BY g) a5 ON a5.g = p.g FULL
  JOIN (SELECT g, to_json(count(*)) AS c0, count(*) AS c1 FROM (SELECT DISTINCT p.c0 AS g, v7."demo__encounter__reasons" AS c0, r6._id AS c1
  FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p JOIN "encounter" r6 ON r6._subject_id = p.c1
  LEFT JOIN "lkp_demo__encounter__reasons" v7 ON v7._collection_id = r6._id WHERE NOT v7."demo__encounter__reasons" IS NULL) input
  GROUP BY g) a8 ON a8.g = p.g FULL JOIN (SELECT g, json_agg(to_json(c0) ORDER BY c0) AS c0, array_agg(c0 ORDER BY c0) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r9."demo__study__name" AS c0, r9._id AS c1 FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p
  JOIN ("m2m_subject_study" k10 JOIN "study" r9 ON r9._id = k10._collection_id) ON k10._subject_id = p.c1 WHERE NOT r9."demo__study__name" IS NULL) input
  GROUP BY g) a11 ON a11.g = p.g FULL JOIN (SELECT g, to_json((array_agg(c0 ORDER BY n DESC, c0))[1]) AS c0, (array_agg(c0 ORDER BY n DESC, c0))[1] AS c1
  FROM (SELECT g, c0, count(*) AS n FROM (SELECT DISTINCT p.c0 AS g, r12."demo__lab__test" AS c0, r12._id AS c1 FROM (SELECT DISTINCT g AS c0, c1 AS c1
  FROM "#reached") p JOIN "lab" r12 ON r12._subject_id = p.c1 WHERE NOT r12."demo__lab__test" IS NULL) input GROUP BY g, c0) tallies
  GROUP BY g) a13 ON a13.g = p.g ORDER BY p.c0 LIMIT $3::bigint OFFSET $4::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '0', $2 = '3', $3 = '3', $4 = '0'

-- aggregates of numbers [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE), "#rows" AS (SELECT *, dense_rank() OVER (ORDER BY p.c0) AS g
  FROM (SELECT r3."demo__subject__gender" AS c0, m2.id AS c1 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) p), "#reached" AS (SELECT *
  FROM "#rows" WHERE g - $1::bigint > 0 AND g <= $2::bigint), "#groups" AS (SELECT DISTINCT g, p.c0 FROM "#reached" p) SELECT (SELECT COALESCE(max(g), 0)
  FROM "#rows"), (SELECT count(*) FROM (SELECT DISTINCT c1 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), a5.c0, a7.c0, a9.c0, a11.c0, a13.c0, a15.c0])::text AS cells
  FROM "#groups" p FULL JOIN (SELECT g, to_json(min(c0)) AS c0, min(c0) AS c1 FROM (SELECT DISTINCT p.c0 AS g, r4."demo__encounter__cost" AS c0, r4._id AS c1
  FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p JOIN "encounter" r4 ON r4._subject_id = p.c1 WHERE r4."demo__encounter__cost" <> 'NaN') input
  GROUP BY g) a5 ON a5.g = p.g FULL JOIN (SELECT g, to_json(max(c0)) AS c0, max(c0) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r6."demo__encounter__cost" AS c0, r6._id AS c1 FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p
  JOIN "encounter" r6 ON r6._subject_id = p.c1 WHERE r6."demo__encounter__cost" <> 'NaN') input GROUP BY g) a7 ON a7.g = p.g FULL
  JOIN (SELECT g, to_json(trim_scale((sum(c0::numeric) + 0::numeric(41, 40)) / count(*))) AS c0, trim_scale((sum(c0::numeric) + 0::numeric(41, 40)) / count(*)) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r8."demo__encounter__cost" AS c0, r8._id AS c1 FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p
  JOIN "encounter" r8 ON r8._subject_id = p.c1 WHERE r8."demo__encounter__cost" <> 'NaN') input GROUP BY g) a9 ON a9.g = p.g FULL
  JOIN (SELECT g, to_json(trim_scale(((percentile_disc(0.5) WITHIN GROUP (ORDER BY c0))::numeric + (percentile_disc(0.5) WITHIN GROUP (ORDER BY c0 DESC))::numeric) * 0.5)) AS c0, trim_scale(((percentile_disc(0.5) WITHIN GROUP (ORDER BY c0))::numeric + (percentile_disc(0.5) WITHIN GROUP (ORDER BY c0 DESC))::numeric) * 0.5) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r10."demo__encounter__cost" AS c0, r10._id AS c1 FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p
  JOIN "encounter" r10 ON r10._subject_id = p.c1 WHERE r10."demo__encounter__cost" <> 'NaN') input GROUP BY g) a11 ON a11.g = p.g FULL
  JOIN (SELECT g, to_json(trim_scale(sum(c0::numeric))) AS c0, trim_scale(sum(c0::numeric)) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r12."demo__encounter__cost" AS c0, r12._id AS c1 FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p
  JOIN "encounter" r12 ON r12._subject_id = p.c1 WHERE r12."demo__encounter__cost" <> 'NaN') input GROUP BY g) a13 ON a13.g = p.g FULL
  JOIN (SELECT g, to_json(trim_scale(stddev_samp(c0::numeric))) AS c0, trim_scale(stddev_samp(c0::numeric)) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r14."demo__encounter__cost" AS c0, r14._id AS c1 FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p
  JOIN "encounter" r14 ON r14._subject_id = p.c1 WHERE r14."demo__encounter__cost" <> 'NaN') input GROUP BY g) a15 ON a15.g = p.g
  ORDER BY p.c0 LIMIT $3::bigint OFFSET $4::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '0', $2 = '3', $3 = '3', $4 = '0'

-- aggregates of numbers [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a"), "#rows" AS (SELECT *, dense_rank() OVER (ORDER BY p.c0) AS g
  FROM (SELECT r3."demo__subject__gender" AS c0, m2.id AS c1 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) p), "#reached" AS (SELECT *
  FROM "#rows" WHERE g - $1::bigint > 0 AND g <= $2::bigint), "#groups" AS (SELECT DISTINCT g, p.c0 FROM "#reached" p) SELECT (SELECT COALESCE(max(g), 0)
  FROM "#rows"), (SELECT count(*) FROM (SELECT DISTINCT c1 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), a5.c0, a7.c0, a9.c0, a11.c0, a13.c0, a15.c0])::text AS cells
  FROM "#groups" p FULL JOIN (SELECT g, to_json(min(c0)) AS c0, min(c0) AS c1 FROM (SELECT DISTINCT p.c0 AS g, r4."demo__encounter__cost" AS c0, r4._id AS c1
  FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p JOIN "encounter" r4 ON r4._subject_id = p.c1 WHERE r4."demo__encounter__cost" <> 'NaN') input
  GROUP BY g) a5 ON a5.g = p.g FULL JOIN (SELECT g, to_json(max(c0)) AS c0, max(c0) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r6."demo__encounter__cost" AS c0, r6._id AS c1 FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p
  JOIN "encounter" r6 ON r6._subject_id = p.c1 WHERE r6."demo__encounter__cost" <> 'NaN') input GROUP BY g) a7 ON a7.g = p.g FULL
  JOIN (SELECT g, to_json(trim_scale((sum(c0::numeric) + 0::numeric(41, 40)) / count(*))) AS c0, trim_scale((sum(c0::numeric) + 0::numeric(41, 40)) / count(*)) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r8."demo__encounter__cost" AS c0, r8._id AS c1 FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p
  JOIN "encounter" r8 ON r8._subject_id = p.c1 WHERE r8."demo__encounter__cost" <> 'NaN') input GROUP BY g) a9 ON a9.g = p.g FULL
  JOIN (SELECT g, to_json(trim_scale(((percentile_disc(0.5) WITHIN GROUP (ORDER BY c0))::numeric + (percentile_disc(0.5) WITHIN GROUP (ORDER BY c0 DESC))::numeric) * 0.5)) AS c0, trim_scale(((percentile_disc(0.5) WITHIN GROUP (ORDER BY c0))::numeric + (percentile_disc(0.5) WITHIN GROUP (ORDER BY c0 DESC))::numeric) * 0.5) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r10."demo__encounter__cost" AS c0, r10._id AS c1 FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p
  JOIN "encounter" r10 ON r10._subject_id = p.c1 WHERE r10."demo__encounter__cost" <> 'NaN') input GROUP BY g) a11 ON a11.g = p.g FULL
  JOIN (SELECT g, to_json(trim_scale(sum(c0::numeric))) AS c0, trim_scale(sum(c0::numeric)) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r12."demo__encounter__cost" AS c0, r12._id AS c1 FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p
  JOIN "encounter" r12 ON r12._subject_id = p.c1 WHERE r12."demo__encounter__cost" <> 'NaN') input GROUP BY g) a13 ON a13.g = p.g FULL
  JOIN (SELECT g, to_json(trim_scale(stddev_samp(c0::numeric))) AS c0, trim_scale(stddev_samp(c0::numeric)) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r14."demo__encounter__cost" AS c0, r14._id AS c1 FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p
  JOIN "encounter" r14 ON r14._subject_id = p.c1 WHERE r14."demo__encounter__cost" <> 'NaN') input GROUP BY g) a15 ON a15.g = p.g
  ORDER BY p.c0 LIMIT $3::bigint OFFSET $4::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '0', $2 = '3', $3 = '3', $4 = '0'

-- aggregates with dates [phi]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE), "#rows" AS (SELECT *, dense_rank() OVER (ORDER BY p.c0) AS g
  FROM (SELECT r3."demo__subject__id" AS c0, m2.id AS c1 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) p), "#reached" AS (SELECT *
  FROM "#rows" WHERE g > $2::bigint AND g <= $3::bigint), "#groups" AS (SELECT DISTINCT g, p.c0 FROM "#reached" p) SELECT (SELECT COALESCE(max(g), 0)
  FROM "#rows"), (SELECT count(*) FROM (SELECT DISTINCT c1 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), a5.c0, a7.c0, a9.c0])::text AS cells FROM "#groups" p FULL
  JOIN (SELECT g, to_json(min(c0)) AS c0, min(c0) AS c1 FROM (SELECT DISTINCT p.c0 AS g, r4."demo__encounter__start_date" AS c0, r4._id AS c1
  FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p JOIN "encounter" r4 ON r4._subject_id = p.c1
  WHERE NOT r4."demo__encounter__start_date" IS NULL) input GROUP BY g) a5 ON a5.g = p.g FULL JOIN (SELECT g, to_json((array_agg(c0
  ORDER BY d, c0))[1]) AS c0, (array_agg(c0 ORDER BY d, c0))[1] AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r6."demo__encounter__type" AS c0, r6._id AS c1, r6."demo__encounter__start_date" AS d FROM (SELECT DISTINCT g AS c0, c1 AS c1
  FROM "#reached") p JOIN "encounter" r6 ON r6._subject_id = p.c1 WHERE TRUE) input WHERE d IS NOT NULL GROUP BY g) a7 ON a7.g = p.g FULL
  JOIN (SELECT g, to_json(max(d)) AS c0, max(d) AS c1 FROM (SELECT DISTINCT p.c0 AS g, r8."demo__lab__test" AS c0, r8._id AS c1, r8."demo__lab__date" AS d
  FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p JOIN "lab" r8 ON r8._subject_id = p.c1 WHERE r8."demo__lab__test" = ANY ($1::text[])) input
  GROUP BY g) a9 ON a9.g = p.g ORDER BY p.c0 LIMIT $4::bigint OFFSET $5::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '{HbA1c}', $2 = '0', $3 = '3', $4 = '3', $5 = '0'

-- aggregates with dates [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE), "#rows" AS (SELECT *, dense_rank() OVER (ORDER BY p.c0) AS g
  FROM (SELECT r3."demo__subject__id" AS c0, m2.id AS c1 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) p), "#reached" AS (SELECT *
  FROM "#rows" WHERE g > $2::bigint AND g <= $3::bigint), "#groups" AS (SELECT DISTINCT g, p.c0 FROM "#reached" p) SELECT (SELECT COALESCE(max(g), 0)
  FROM "#rows"), (SELECT count(*) FROM (SELECT DISTINCT c1 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), a5.c0, a7.c0, a9.c0])::text AS cells FROM "#groups" p FULL
  JOIN (SELECT g, to_json(min(c0)) AS c0, min(c0) AS c1 FROM (SELECT DISTINCT p.c0 AS g, date_part('year', r4."demo__encounter__start_date") AS c0, r4._id AS c1
  FROM (SELECT DISTINCT g AS c0, c1 AS c1 FROM "#reached") p JOIN "encounter" r4 ON r4._subject_id = p.c1
  WHERE NOT r4."demo__encounter__start_date" IS NULL) input GROUP BY g) a5 ON a5.g = p.g FULL JOIN (SELECT g, to_json((array_agg(c0
  ORDER BY d, c0))[1]) AS c0, (array_agg(c0 ORDER BY d, c0))[1] AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r6."demo__encounter__type" AS c0, r6._id AS c1, r6."demo__encounter__start_date" AS d FROM (SELECT DISTINCT g AS c0, c1 AS c1
  FROM "#reached") p JOIN "encounter" r6 ON r6._subject_id = p.c1 WHERE TRUE) input WHERE d IS NOT NULL GROUP BY g) a7 ON a7.g = p.g FULL
  JOIN (SELECT g, to_json(max(d)) AS c0, max(d) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r8."demo__lab__test" AS c0, r8._id AS c1, date_part('year', r8."demo__lab__date") AS d FROM (SELECT DISTINCT g AS c0, c1 AS c1
  FROM "#reached") p JOIN "lab" r8 ON r8._subject_id = p.c1 WHERE r8."demo__lab__test" = ANY ($1::text[])) input GROUP BY g) a9 ON a9.g = p.g
  ORDER BY p.c0 LIMIT $4::bigint OFFSET $5::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '{HbA1c}', $2 = '0', $3 = '3', $4 = '3', $5 = '0'

-- sorted by an aggregate with a where [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__test" = $1::text AND (r1."demo__lab__value" >= $2::float8
  AND r1."demo__lab__value" <= 'Infinity')) GROUP BY 1), "#rows" AS (SELECT *, dense_rank() OVER (ORDER BY p.c0) AS g
  FROM (SELECT r3."demo__subject__id" AS c0, m2.id AS c1 FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) p), "#reached" AS (SELECT *
  FROM "#rows"), "#groups" AS (SELECT DISTINCT g, p.c0 FROM "#reached" p) SELECT (SELECT COALESCE(max(g), 0) FROM "#rows"), (SELECT count(*)
  FROM (SELECT DISTINCT c1 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN ( SELECT row_number() OVER () AS position, cells
  FROM (SELECT to_json(ARRAY[to_json(p.c0), a5.c0])::text AS cells FROM "#groups" p FULL JOIN (SELECT g, to_json((array_agg(c0
  ORDER BY d DESC, c0))[1]) AS c0, (array_agg(c0 ORDER BY d DESC, c0))[1] AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r4."demo__lab__value" AS c0, r4._id AS c1, r4."demo__lab__date" AS d FROM (SELECT DISTINCT g AS c0, c1 AS c1
  FROM "#reached") p JOIN "lab" r4 ON r4._subject_id = p.c1 WHERE r4."demo__lab__test" = $3::text) input WHERE d IS NOT NULL GROUP BY g) a5 ON a5.g = p.g
  ORDER BY a5.c1 DESC, p.c0 LIMIT $4::bigint OFFSET $5::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = 'HbA1c', $2 = '6.5', $3 = 'HbA1c', $4 = '3', $5 = '0'

-- only aggregates [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__gender" = $1::text), "#rows" AS (SELECT *, 1 AS g FROM (SELECT m2.id AS c0
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE) p), "#reached" AS (SELECT * FROM "#rows"), "#groups" AS (SELECT 1 AS g)
  SELECT (SELECT 1), (SELECT count(*) FROM (SELECT DISTINCT c0 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(COALESCE(a5.c1, 0)), a7.c0])::text AS cells FROM "#groups" p FULL
  JOIN (SELECT g, to_json(count(*)) AS c0, count(*) AS c1 FROM (SELECT DISTINCT p.c0 AS g, r4."demo__subject__id" AS c0 FROM (SELECT DISTINCT g AS c0, c0 AS c1
  FROM "#reached") p LEFT JOIN "subject" r4 ON r4._id = p.c1 WHERE (p.c1 IS NOT NULL AND NOT r4."demo__subject__id" IS NULL)) input
  GROUP BY g) a5 ON a5.g = p.g FULL
  JOIN (SELECT g, to_json(trim_scale((sum(c0::numeric) + 0::numeric(41, 40)) / count(*))) AS c0, trim_scale((sum(c0::numeric) + 0::numeric(41, 40)) / count(*)) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r6."demo__subject__age_at_enrollment" AS c0, p.c1 AS c1 FROM (SELECT DISTINCT g AS c0, c0 AS c1 FROM "#reached") p
  LEFT JOIN "subject" r6 ON r6._id = p.c1 WHERE (p.c1 IS NOT NULL AND r6."demo__subject__age_at_enrollment" <> 'NaN')) input GROUP BY g) a7 ON a7.g = p.g
  ORDER BY COALESCE(a5.c1, 0) LIMIT $2::bigint OFFSET $3::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = 'F', $2 = '3', $3 = '0'

-- the records of a pair [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE (r1."demo__encounter__type" = $1::text AND EXISTS (SELECT FROM "lab" r2
  WHERE (r2._subject_id = r1._subject_id AND EXISTS (SELECT FROM "encounter" r3 WHERE (r3._subject_id = r2._subject_id
  AND ((CASE WHEN (r2."demo__lab__date" > '-Infinity'
  AND r2."demo__lab__date" < 'Infinity') THEN r2."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r2."demo__lab__date" > '-Infinity'
  AND r2."demo__lab__date" < 'Infinity') THEN r2."demo__lab__date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r3."demo__encounter__type" = $4::text))))) GROUP BY 1), "#rows" AS (SELECT *, dense_rank() OVER (ORDER BY p.c0, p.c1) AS g
  FROM (SELECT r5."demo__subject__id" AS c0, r6."demo__encounter__type" AS c1, m4.id AS c2, r6._id AS c3 FROM "#0" m4 LEFT JOIN "subject" r5 ON r5._id = m4.id
  LEFT JOIN "encounter" r6 ON r6._subject_id = m4.id WHERE (r6._id IS NOT NULL AND EXISTS (SELECT FROM "lab" r7 WHERE (r7._subject_id = r6._subject_id
  AND (r6."demo__encounter__type" = $5::text AND ((CASE WHEN (r7."demo__lab__date" > '-Infinity'
  AND r7."demo__lab__date" < 'Infinity') THEN r7."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r6."demo__encounter__start_date" > '-Infinity'
  AND r6."demo__encounter__start_date" < 'Infinity') THEN r6."demo__encounter__start_date" END - DATE '1970-01-01') + $6::bigint
  AND (CASE WHEN (r7."demo__lab__date" > '-Infinity'
  AND r7."demo__lab__date" < 'Infinity') THEN r7."demo__lab__date" END - DATE '1970-01-01') <= (CASE WHEN (r6."demo__encounter__start_date" > '-Infinity'
  AND r6."demo__encounter__start_date" < 'Infinity') THEN r6."demo__encounter__start_date" END - DATE '1970-01-01') + $7::bigint)))))) p), "#reached" AS (SELECT *
  FROM "#rows" WHERE g > $11::bigint AND g <= $12::bigint), "#groups" AS (SELECT DISTINCT g, p.c0, p.c1 FROM "#reached" p) SELECT (SELECT COALESCE(max(g), 0)
  FROM "#rows"), (SELECT count(*) FROM (SELECT DISTINCT c2 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1), a10.c0])::text AS cells FROM "#groups" p FULL
  JOIN (SELECT g, json_agg(to_json(c0) ORDER BY c0) AS c0, array_agg(c0 ORDER BY c0) AS c1
  FROM (SELECT DISTINCT p.c0 AS g, r9."demo__lab__test" AS c0, r9._id AS c1 FROM (SELECT DISTINCT g AS c0, c2 AS c1, c3 AS c2 FROM "#reached") p
  LEFT JOIN "encounter" r8 ON r8._id = p.c2 JOIN "lab" r9 ON r9._subject_id = p.c1 WHERE ((r8."demo__encounter__type" = $8::text
  AND ((CASE WHEN (r9."demo__lab__date" > '-Infinity'
  AND r9."demo__lab__date" < 'Infinity') THEN r9."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r8."demo__encounter__start_date" > '-Infinity'
  AND r8."demo__encounter__start_date" < 'Infinity') THEN r8."demo__encounter__start_date" END - DATE '1970-01-01') + $9::bigint
  AND (CASE WHEN (r9."demo__lab__date" > '-Infinity'
  AND r9."demo__lab__date" < 'Infinity') THEN r9."demo__lab__date" END - DATE '1970-01-01') <= (CASE WHEN (r8."demo__encounter__start_date" > '-Infinity'
  AND r8."demo__encounter__start_date" < 'Infinity') THEN r8."demo__encounter__start_date" END - DATE '1970-01-01') + $10::bigint))
  AND NOT r9."demo__lab__test" IS NULL)) input GROUP BY g) a10 ON a10.g = p.g ORDER BY p.c0, p.c1 LIMIT $13::bigint OFFSET $14::bigint) chosen ) page ON TRUE
  ORDER BY page.position;
  -- $1 = 'Inpatient', $2 = '0', $3 = '90', $4 = 'Inpatient', $5 = 'Inpatient', $6 = '0', $7 = '90', $8 = 'Inpatient', $9 = '0', $10 = '90', $11 = '0', $12 = '3', $13 = '3', $14 = '0'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE (r1."demo__encounter__type" = $1::text AND EXISTS (SELECT FROM "lab" r2
  WHERE (r2._subject_id = r1._subject_id AND EXISTS (SELECT FROM "encounter" r3 WHERE (r3._subject_id = r2._subject_id
  AND ((CASE WHEN (r2."demo__lab__date" > '-Infinity'
  AND r2."demo__lab__date" < 'Infinity') THEN r2."demo__lab__date" END - DATE '1970-01-01') >= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $2::bigint
  AND (CASE WHEN (r2."demo__lab__date" > '-Infinity'
  AND r2."demo__lab__date" < 'Infinity') THEN r2."demo__lab__date" END - DATE '1970-01-01') <= (CASE WHEN (r3."demo__encounter__start_date" > '-Infinity'
  AND r3."demo__encounter__start_date" < 'Infinity') THEN r3."demo__encounter__start_date" END - DATE '1970-01-01') + $3::bigint)
  AND r3."demo__encounter__type" = $4::text))))) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = 'Inpatient', $2 = '0', $3 = '90', $4 = 'Inpatient'

-- subjects with no matching record [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE NOT (EXISTS (SELECT FROM (SELECT r3._subject_id AS id FROM "condition" r3
  WHERE r3."demo__condition__description" = $1::text GROUP BY 1 HAVING count(*) >= $2::bigint) m2
  WHERE m2.id = r1._id))), "#rows" AS (SELECT r5."demo__subject__id" AS c0, r6."demo__condition__description" AS c1, m4.id AS c2 FROM "#0" m4
  LEFT JOIN "subject" r5 ON r5._id = m4.id LEFT JOIN "condition" r6 ON r6._subject_id = m4.id WHERE (r6._id IS NOT NULL
  AND r6."demo__condition__description" = $3::text)), "#reached" AS (SELECT * FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0, p.c1 FROM "#rows" p)
  SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*) FROM (SELECT DISTINCT c2 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1)])::text AS cells FROM "#groups" p
  ORDER BY p.c0, p.c1 LIMIT $4::bigint OFFSET $5::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = 'COPD', $2 = '2', $3 = 'COPD', $4 = '3', $5 = '0'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE NOT (EXISTS (SELECT FROM (SELECT r3._subject_id AS id FROM "condition" r3
  WHERE r3."demo__condition__description" = $1::text GROUP BY 1 HAVING count(*) >= $2::bigint) m2 WHERE m2.id = r1._id))) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m4) cells ORDER BY 1, 2;
  -- $1 = 'COPD', $2 = '2'

-- CSV with a formula [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE), "#rows" AS (SELECT r4."demo__encounter__department" AS c0, m2.id AS c1 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id LEFT JOIN "encounter" r4 ON r4._subject_id = m2.id WHERE TRUE), "#reached" AS (SELECT *
  FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0 FROM "#rows" p) SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*) FROM (SELECT DISTINCT c1
  FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN ( SELECT row_number() OVER () AS position, cells
  FROM (SELECT to_json(ARRAY[to_json(p.c0)])::text AS cells FROM "#groups" p ORDER BY p.c0 LIMIT $1::bigint OFFSET $2::bigint) chosen ) page ON TRUE
  ORDER BY page.position;
  -- $1 = '3', $2 = '0'

-- a PHI column [phi]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE), "#rows" AS (SELECT r3."demo__subject__last_name" AS c0, m2.id AS c1 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE), "#reached" AS (SELECT * FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0 FROM "#rows" p)
  SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*) FROM (SELECT DISTINCT c1 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0)])::text AS cells FROM "#groups" p
  ORDER BY p.c0 LIMIT $1::bigint OFFSET $2::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '3', $2 = '0'

-- a PHI column [deid]: none

-- an export [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__language" = $1::text), "#rows" AS (SELECT r3."demo__subject__id" AS c0, r3."demo__subject__gender" AS c1, m2.id AS c2 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE), "#reached" AS (SELECT * FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0, p.c1 FROM "#rows" p)
  SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*) FROM (SELECT DISTINCT c2 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1)])::text AS cells FROM "#groups" p
  ORDER BY p.c0, p.c1 LIMIT CASE WHEN (SELECT count(*) FROM "#groups") > $3::bigint THEN 0 ELSE $2::bigint END OFFSET $4::bigint) chosen ) page ON TRUE
  ORDER BY page.position;
  -- $1 = 'Icelandic', $2 = '50000', $3 = '3', $4 = '0'

-- an export [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" = wanted.value));
  -- $1 = '{English,Icelandic,Mandarin,Spanish,Tigrinya}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a"
  AND r1."demo__subject__language" = $1::text)), "#rows" AS (SELECT r3."demo__subject__id" AS c0, r3."demo__subject__gender" AS c1, m2.id AS c2 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE), "#reached" AS (SELECT * FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0, p.c1 FROM "#rows" p)
  SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*) FROM (SELECT DISTINCT c2 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1)])::text AS cells FROM "#groups" p
  ORDER BY p.c0, p.c1 LIMIT CASE WHEN (SELECT count(*) FROM "#groups") > $3::bigint THEN 0 ELSE $2::bigint END OFFSET $4::bigint) chosen ) page ON TRUE
  ORDER BY page.position;
  -- $1 = 'Icelandic', $2 = '50000', $3 = '3', $4 = '0'

-- an export larger than acknowledged [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE), "#rows" AS (SELECT r3."demo__subject__id" AS c0, m2.id AS c1 FROM "#0" m2
  LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE), "#reached" AS (SELECT * FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0 FROM "#rows" p)
  SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*) FROM (SELECT DISTINCT c1 FROM "#rows") subjects), page.cells FROM (SELECT) one LEFT JOIN (
  SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0)])::text AS cells FROM "#groups" p
  ORDER BY p.c0 LIMIT CASE WHEN (SELECT count(*) FROM "#groups") > $2::bigint THEN 0 ELSE $1::bigint END OFFSET $3::bigint) chosen ) page ON TRUE
  ORDER BY page.position;
  -- $1 = '50000', $2 = '3', $3 = '0'

-- a saved report [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = ANY ($1::text[])
  GROUP BY 1), "#rows" AS (SELECT r3."demo__subject__id" AS c0, r3."demo__subject__gender" AS c1, r4."demo__condition__start_date" AS c2, m2.id AS c3
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id LEFT JOIN "condition" r4 ON r4._subject_id = m2.id WHERE (r4._id IS NOT NULL
  AND r4."demo__condition__description" = ANY ($2::text[]))), "#reached" AS (SELECT * FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0, p.c1, p.c2
  FROM "#rows" p) SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*) FROM (SELECT DISTINCT c3 FROM "#rows") subjects), page.cells FROM (SELECT) one
  LEFT JOIN ( SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1), to_json(p.c2)])::text AS cells
  FROM "#groups" p ORDER BY p.c0, p.c1, p.c2 LIMIT $3::bigint OFFSET $4::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '{Asthma,ASTHMA}', $2 = '{Asthma,ASTHMA}', $3 = '2', $4 = '0'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = ANY ($1::text[]) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '{Asthma,ASTHMA}'

-- a saved report [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = ANY ($1::text[])
  GROUP BY 1), "#rows" AS (SELECT r3."demo__subject__id" AS c0, r3."demo__subject__gender" AS c1, date_part('year', r4."demo__condition__start_date") AS c2, m2.id AS c3
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id LEFT JOIN "condition" r4 ON r4._subject_id = m2.id WHERE (r4._id IS NOT NULL
  AND r4."demo__condition__description" = ANY ($2::text[]))), "#reached" AS (SELECT * FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0, p.c1, p.c2
  FROM "#rows" p) SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*) FROM (SELECT DISTINCT c3 FROM "#rows") subjects), page.cells FROM (SELECT) one
  LEFT JOIN ( SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1), to_json(p.c2)])::text AS cells
  FROM "#groups" p ORDER BY p.c0, p.c1, p.c2 LIMIT $3::bigint OFFSET $4::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '{Asthma,ASTHMA}', $2 = '{Asthma,ASTHMA}', $3 = '2', $4 = '0'
WITH "#0" AS (SELECT r1._subject_id AS id FROM "condition" r1 WHERE r1."demo__condition__description" = ANY ($1::text[]) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells ORDER BY 1, 2;
  -- $1 = '{Asthma,ASTHMA}'

-- a saved report [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = ANY ($1::text[]))))), "#rows" AS (SELECT r4."demo__subject__id" AS c0, r4."demo__subject__gender" AS c1, date_part('year', r5."demo__condition__start_date") AS c2, m3.id AS c3
  FROM "#0" m3 LEFT JOIN "subject" r4 ON r4._id = m3.id LEFT JOIN "condition" r5 ON r5._subject_id = m3.id WHERE (r5._id IS NOT NULL
  AND r5."demo__condition__description" = ANY ($2::text[]))), "#reached" AS (SELECT * FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0, p.c1, p.c2
  FROM "#rows" p) SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*) FROM (SELECT DISTINCT c3 FROM "#rows") subjects), page.cells FROM (SELECT) one
  LEFT JOIN ( SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1), to_json(p.c2)])::text AS cells
  FROM "#groups" p ORDER BY p.c0, p.c1, p.c2 LIMIT $3::bigint OFFSET $4::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '{Asthma,ASTHMA}', $2 = '{Asthma,ASTHMA}', $3 = '2', $4 = '0'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = ANY ($1::text[]))))) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m3) cells
  ORDER BY 1, 2;
  -- $1 = '{Asthma,ASTHMA}'

-- a saved report that filters on PHI [phi]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY label2 COLLATE "C") > $3::bigint THEN -1 ELSE row_number() OVER (ORDER BY label2 COLLATE "C") END, ARRAY[(label2)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label2, 0 AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__last_name") COLLATE "C" AS label2 FROM "subject" r1 WHERE ((r1._id IS NOT NULL
  AND (r1."demo__subject__last_name" ~ $1::text OR lower(r1."demo__subject__last_name") IN (SELECT lower(unnest($2::text[])))))
  AND r1."demo__subject__last_name" IS NOT NULL)) found GROUP BY label2) cells ORDER BY label2 COLLATE "C" LIMIT $3::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '^(?=.{0,28}$).*([^ -~]|`| |^ | $)', $2 = '{Vexiquist,Zorethorpe}', $3 = '100000'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__last_name" = ANY ($1::text[])), "#rows" AS (SELECT r3."demo__subject__last_name" AS c0, r3."demo__subject__mrn" AS c1, m2.id AS c2
  FROM "#0" m2 LEFT JOIN "subject" r3 ON r3._id = m2.id WHERE TRUE), "#reached" AS (SELECT * FROM "#rows"), "#groups" AS (SELECT DISTINCT p.c0, p.c1
  FROM "#rows" p) SELECT (SELECT count(*) FROM "#groups"), (SELECT count(*) FROM (SELECT DISTINCT c2 FROM "#rows") subjects), page.cells FROM (SELECT) one
  LEFT JOIN ( SELECT row_number() OVER () AS position, cells FROM (SELECT to_json(ARRAY[to_json(p.c0), to_json(p.c1)])::text AS cells FROM "#groups" p
  ORDER BY p.c0, p.c1 LIMIT $2::bigint OFFSET $3::bigint) chosen ) page ON TRUE ORDER BY page.position;
  -- $1 = '{Zorethorpe,Vexiquist}', $2 = '10', $3 = '0'

-- a saved report that filters on PHI [deid]: none

