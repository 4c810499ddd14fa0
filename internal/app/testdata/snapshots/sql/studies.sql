-- new users with a washout [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "medication" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__medication__start_date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "medication" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__medication__start_date" <= (DATE '1970-01-01' + $1::integer) OR (r1."demo__medication__start_date" >= (DATE '1970-01-01' + $2::integer)
  AND r1."demo__medication__start_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__medication__start_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "encounter" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__encounter__start_date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "encounter" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $1::integer) OR (r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $2::integer)
  AND r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d, NULL::float8 AS e
  FROM "medication" r3 WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY r3._subject_id, r3._id
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id, d, e FROM (SELECT *, dense_rank() OVER (PARTITION BY (s) COLLATE "C" ORDER BY d) AS nth FROM "#0" p
  WHERE d IS NOT NULL) days WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT k.s
  FROM "#1" k), "#3" AS MATERIALIZED (SELECT g7.*, (CASE WHEN (r8."demo__medication__start_date" > '-Infinity'
  AND r8."demo__medication__start_date" < 'Infinity') THEN r8."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r8."demo__medication__start_date" > '-Infinity'
  AND r8."demo__medication__start_date" < 'Infinity') THEN r8."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM "#1" g7
  LEFT JOIN "medication" r8 ON r8._id = g7.id WHERE TRUE), "#4" AS MATERIALIZED (SELECT a9.s, r6._id AS id, NULL::float8 AS d, NULL::float8 AS e
  FROM "encounter" r6 JOIN "#3" a9 ON a9.s = r6._subject_id WHERE ((r6."demo__encounter__type" = ANY ($3::text[])
  AND r6."demo__encounter__start_date" IS NOT NULL) AND ((CASE WHEN (r6."demo__encounter__start_date" > '-Infinity'
  AND r6."demo__encounter__start_date" < 'Infinity') THEN r6."demo__encounter__start_date" END - DATE '1970-01-01') >= a9.opens + $4::bigint
  AND (CASE WHEN (r6."demo__encounter__start_date" > '-Infinity'
  AND r6."demo__encounter__start_date" < 'Infinity') THEN r6."demo__encounter__start_date" END - DATE '1970-01-01') <= a9.closes + $5::bigint))
  GROUP BY a9.s, r6._id HAVING TRUE), "#5" AS MATERIALIZED (SELECT g10.s FROM "#2" g10 WHERE NOT EXISTS (SELECT FROM (SELECT s FROM "#4" p GROUP BY s
  HAVING count(*) >= $6::bigint) c WHERE c.s = g10.s)), "#6" AS (SELECT m2.* FROM (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) m2
  LEFT JOIN "#2" s4 ON s4.s = m2.id LEFT JOIN "#5" s11 ON s11.s = m2.id WHERE (s4.s IS NOT NULL
  AND s11.s IS NOT NULL)), "#7" AS MATERIALIZED (SELECT g15.s AS s, min(((r16."demo__medication__start_date" - DATE '1970-01-01'))) AS v FROM "#1" g15
  LEFT JOIN "medication" r16 ON r16._id = g15.id WHERE (g15.s IN (SELECT m17.id FROM "#6" m17) AND ((r16."demo__medication__start_date" > '-Infinity'
  AND r16."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r21._subject_id AS s, min(((CASE WHEN (r21."demo__condition__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r21."demo__condition__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r21."demo__condition__start_date" END - DATE '1970-01-01'))) AS v FROM "condition" r21
  WHERE (r21._subject_id IN (SELECT m22.id FROM "#6" m22) AND (((r21."demo__condition__start_date" > '-Infinity'
  AND r21."demo__condition__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r21."demo__condition__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r21."demo__condition__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r21."demo__condition__start_date" END IS NOT NULL))
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT r27._subject_id AS s, min(((CASE WHEN (r27."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r27."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r27."demo__encounter__start_date" END - DATE '1970-01-01'))) AS v FROM "encounter" r27
  WHERE (r27._subject_id IN (SELECT m28.id FROM "#6" m28) AND (((r27."demo__encounter__start_date" > '-Infinity'
  AND r27."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r27."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r27."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r27."demo__encounter__start_date" END IS NOT NULL))
  GROUP BY 1), "#10" AS MATERIALIZED (SELECT r33._subject_id AS s, min(((CASE WHEN (r33."demo__lab__date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r33."demo__lab__date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r33."demo__lab__date" END - DATE '1970-01-01'))) AS v FROM "lab" r33 WHERE (r33._subject_id IN (SELECT m34.id
  FROM "#6" m34) AND (((r33."demo__lab__date" > '-Infinity' AND r33."demo__lab__date" < 'Infinity') OR NULL IS NOT NULL)
  AND CASE WHEN (r33."demo__lab__date" BETWEEN DATE '1970-01-01' + -43829 AND DATE '1970-01-01' + 47116
  AND r33."demo__lab__date" NOT BETWEEN DATE '1970-01-01' + -25569 AND DATE '1970-01-01' + -25567) THEN r33."demo__lab__date" END IS NOT NULL))
  GROUP BY 1), "#11" AS MATERIALIZED (SELECT r39._subject_id AS s, min(((CASE WHEN (r39."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r39."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r39."demo__medication__start_date" END - DATE '1970-01-01'))) AS v FROM "medication" r39
  WHERE (r39._subject_id IN (SELECT m40.id FROM "#6" m40) AND (((r39."demo__medication__start_date" > '-Infinity'
  AND r39."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r39."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r39."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r39."demo__medication__start_date" END IS NOT NULL))
  GROUP BY 1), "#12" AS MATERIALIZED (SELECT r45._subject_id AS s, min(((CASE WHEN (r45."demo__note__date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r45."demo__note__date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r45."demo__note__date" END - DATE '1970-01-01'))) AS v FROM "note" r45 WHERE (r45._subject_id IN (SELECT m46.id
  FROM "#6" m46) AND (((r45."demo__note__date" > '-Infinity' AND r45."demo__note__date" < 'Infinity') OR NULL IS NOT NULL)
  AND CASE WHEN (r45."demo__note__date" BETWEEN DATE '1970-01-01' + -43829 AND DATE '1970-01-01' + 47116
  AND r45."demo__note__date" NOT BETWEEN DATE '1970-01-01' + -25569 AND DATE '1970-01-01' + -25567) THEN r45."demo__note__date" END IS NOT NULL))
  GROUP BY 1), "#13" AS MATERIALIZED (SELECT r51._subject_id AS s, min(((CASE WHEN (r51."demo__procedure__date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r51."demo__procedure__date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r51."demo__procedure__date" END - DATE '1970-01-01'))) AS v FROM "procedure" r51 WHERE (r51._subject_id IN (SELECT m52.id
  FROM "#6" m52) AND (((r51."demo__procedure__date" > '-Infinity' AND r51."demo__procedure__date" < 'Infinity') OR NULL IS NOT NULL)
  AND CASE WHEN (r51."demo__procedure__date" BETWEEN DATE '1970-01-01' + -43829 AND DATE '1970-01-01' + 47116
  AND r51."demo__procedure__date" NOT BETWEEN DATE '1970-01-01' + -25569 AND DATE '1970-01-01' + -25567) THEN r51."demo__procedure__date" END IS NOT NULL))
  GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#6" m12) cells UNION ALL SELECT 1, *
  FROM (SELECT row_number() OVER (ORDER BY label56), ARRAY[(label56)::text, subjects::text, records::text, digest::text]
  FROM (SELECT label56, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m13.id) COLLATE "C" AS subject, (CASE WHEN ((SELECT CASE WHEN x19.v0 IS NOT NULL THEN (x19.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (DATE '1970-01-01' + float8larger(float8smaller(LEAST(s18.v), 100000000), -2440588)::integer) AS v0 OFFSET 0) x19)
  AND (((SELECT CASE WHEN x25.v0 IS NOT NULL THEN (x25.v0 >= $8::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x24.v0 > 32872 THEN 32872 WHEN x24.v0 < -32872 THEN -32872 ELSE x24.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s23.v))::bigint AS v0 OFFSET 0) x24) AS v0 OFFSET 0) x25)
  OR (SELECT CASE WHEN x31.v0 IS NOT NULL THEN (x31.v0 >= $9::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x30.v0 > 32872 THEN 32872 WHEN x30.v0 < -32872 THEN -32872 ELSE x30.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s29.v))::bigint AS v0 OFFSET 0) x30) AS v0 OFFSET 0) x31)
  OR (SELECT CASE WHEN x37.v0 IS NOT NULL THEN (x37.v0 >= $10::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x36.v0 > 32872 THEN 32872 WHEN x36.v0 < -32872 THEN -32872 ELSE x36.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s35.v))::bigint AS v0 OFFSET 0) x36) AS v0 OFFSET 0) x37)
  OR (SELECT CASE WHEN x43.v0 IS NOT NULL THEN (x43.v0 >= $11::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x42.v0 > 32872 THEN 32872 WHEN x42.v0 < -32872 THEN -32872 ELSE x42.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s41.v))::bigint AS v0 OFFSET 0) x42) AS v0 OFFSET 0) x43)
  OR (SELECT CASE WHEN x49.v0 IS NOT NULL THEN (x49.v0 >= $12::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x48.v0 > 32872 THEN 32872 WHEN x48.v0 < -32872 THEN -32872 ELSE x48.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s47.v))::bigint AS v0 OFFSET 0) x48) AS v0 OFFSET 0) x49)
  OR (SELECT CASE WHEN x55.v0 IS NOT NULL THEN (x55.v0 >= $13::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x54.v0 > 32872 THEN 32872 WHEN x54.v0 < -32872 THEN -32872 ELSE x54.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s53.v))::bigint AS v0 OFFSET 0) x54) AS v0 OFFSET 0) x55))) IS NOT TRUE) THEN ($7::boolean)::boolean END) AS label56
  FROM "#6" m13 LEFT JOIN "#7" s18 ON s18.s = m13.id LEFT JOIN "#8" s23 ON s23.s = m13.id LEFT JOIN "#9" s29 ON s29.s = m13.id
  LEFT JOIN "#10" s35 ON s35.s = m13.id LEFT JOIN "#11" s41 ON s41.s = m13.id LEFT JOIN "#12" s47 ON s47.s = m13.id LEFT JOIN "#13" s53 ON s53.s = m13.id
  WHERE (CASE WHEN ((SELECT CASE WHEN x19.v0 IS NOT NULL THEN (x19.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (DATE '1970-01-01' + float8larger(float8smaller(LEAST(s18.v), 100000000), -2440588)::integer) AS v0 OFFSET 0) x19)
  AND (((SELECT CASE WHEN x25.v0 IS NOT NULL THEN (x25.v0 >= $8::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x24.v0 > 32872 THEN 32872 WHEN x24.v0 < -32872 THEN -32872 ELSE x24.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s23.v))::bigint AS v0 OFFSET 0) x24) AS v0 OFFSET 0) x25)
  OR (SELECT CASE WHEN x31.v0 IS NOT NULL THEN (x31.v0 >= $9::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x30.v0 > 32872 THEN 32872 WHEN x30.v0 < -32872 THEN -32872 ELSE x30.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s29.v))::bigint AS v0 OFFSET 0) x30) AS v0 OFFSET 0) x31)
  OR (SELECT CASE WHEN x37.v0 IS NOT NULL THEN (x37.v0 >= $10::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x36.v0 > 32872 THEN 32872 WHEN x36.v0 < -32872 THEN -32872 ELSE x36.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s35.v))::bigint AS v0 OFFSET 0) x36) AS v0 OFFSET 0) x37)
  OR (SELECT CASE WHEN x43.v0 IS NOT NULL THEN (x43.v0 >= $11::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x42.v0 > 32872 THEN 32872 WHEN x42.v0 < -32872 THEN -32872 ELSE x42.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s41.v))::bigint AS v0 OFFSET 0) x42) AS v0 OFFSET 0) x43)
  OR (SELECT CASE WHEN x49.v0 IS NOT NULL THEN (x49.v0 >= $12::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x48.v0 > 32872 THEN 32872 WHEN x48.v0 < -32872 THEN -32872 ELSE x48.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s47.v))::bigint AS v0 OFFSET 0) x48) AS v0 OFFSET 0) x49)
  OR (SELECT CASE WHEN x55.v0 IS NOT NULL THEN (x55.v0 >= $13::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x54.v0 > 32872 THEN 32872 WHEN x54.v0 < -32872 THEN -32872 ELSE x54.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s53.v))::bigint AS v0 OFFSET 0) x54) AS v0 OFFSET 0) x55))) IS NOT TRUE) THEN ($7::boolean)::boolean END) IS NOT NULL) found
  GROUP BY label56) cells) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '{Emergency,Inpatient}', $4 = '-365', $5 = '-1', $6 = '1', $7 = 't', $8 = '365', $9 = '365', $10 = '365', $11 = '365', $12 = '365', $13 = '365'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- new users with a washout [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "medication" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__medication__start_date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "medication" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__medication__start_date" <= (DATE '1970-01-01' + $1::integer) OR (r1."demo__medication__start_date" >= (DATE '1970-01-01' + $2::integer)
  AND r1."demo__medication__start_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__medication__start_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "encounter" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__encounter__start_date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "encounter" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $1::integer) OR (r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $2::integer)
  AND r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d, NULL::float8 AS e
  FROM "medication" r3 WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY r3._subject_id, r3._id
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id, d, e FROM (SELECT *, dense_rank() OVER (PARTITION BY (s) COLLATE "C" ORDER BY d) AS nth FROM "#0" p
  WHERE d IS NOT NULL) days WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT k.s
  FROM "#1" k), "#3" AS MATERIALIZED (SELECT g7.*, (CASE WHEN (r8."demo__medication__start_date" > '-Infinity'
  AND r8."demo__medication__start_date" < 'Infinity') THEN r8."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r8."demo__medication__start_date" > '-Infinity'
  AND r8."demo__medication__start_date" < 'Infinity') THEN r8."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM "#1" g7
  LEFT JOIN "medication" r8 ON r8._id = g7.id WHERE TRUE), "#4" AS MATERIALIZED (SELECT a9.s, r6._id AS id, NULL::float8 AS d, NULL::float8 AS e
  FROM "encounter" r6 JOIN "#3" a9 ON a9.s = r6._subject_id WHERE ((r6."demo__encounter__type" = ANY ($3::text[])
  AND r6."demo__encounter__start_date" IS NOT NULL) AND ((CASE WHEN (r6."demo__encounter__start_date" > '-Infinity'
  AND r6."demo__encounter__start_date" < 'Infinity') THEN r6."demo__encounter__start_date" END - DATE '1970-01-01') >= a9.opens + $4::bigint
  AND (CASE WHEN (r6."demo__encounter__start_date" > '-Infinity'
  AND r6."demo__encounter__start_date" < 'Infinity') THEN r6."demo__encounter__start_date" END - DATE '1970-01-01') <= a9.closes + $5::bigint))
  GROUP BY a9.s, r6._id HAVING TRUE), "#5" AS MATERIALIZED (SELECT g10.s FROM "#2" g10 WHERE NOT EXISTS (SELECT FROM (SELECT s FROM "#4" p GROUP BY s
  HAVING count(*) >= $6::bigint) c WHERE c.s = g10.s)), "#6" AS (SELECT m2.* FROM (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) m2
  LEFT JOIN "#2" s4 ON s4.s = m2.id LEFT JOIN "#5" s11 ON s11.s = m2.id WHERE (s4.s IS NOT NULL
  AND s11.s IS NOT NULL)), "#7" AS MATERIALIZED (SELECT g15.s AS s, min(((r16."demo__medication__start_date" - DATE '1970-01-01'))) AS v FROM "#1" g15
  LEFT JOIN "medication" r16 ON r16._id = g15.id WHERE (g15.s IN (SELECT m17.id FROM "#6" m17) AND ((r16."demo__medication__start_date" > '-Infinity'
  AND r16."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r21._subject_id AS s, min(((CASE WHEN (r21."demo__condition__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r21."demo__condition__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r21."demo__condition__start_date" END - DATE '1970-01-01'))) AS v FROM "condition" r21
  WHERE (r21._subject_id IN (SELECT m22.id FROM "#6" m22) AND (((r21."demo__condition__start_date" > '-Infinity'
  AND r21."demo__condition__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r21."demo__condition__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r21."demo__condition__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r21."demo__condition__start_date" END IS NOT NULL))
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT r27._subject_id AS s, min(((CASE WHEN (r27."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r27."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r27."demo__encounter__start_date" END - DATE '1970-01-01'))) AS v FROM "encounter" r27
  WHERE (r27._subject_id IN (SELECT m28.id FROM "#6" m28) AND (((r27."demo__encounter__start_date" > '-Infinity'
  AND r27."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r27."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r27."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r27."demo__encounter__start_date" END IS NOT NULL))
  GROUP BY 1), "#10" AS MATERIALIZED (SELECT r33._subject_id AS s, min(((CASE WHEN (r33."demo__lab__date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r33."demo__lab__date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r33."demo__lab__date" END - DATE '1970-01-01'))) AS v FROM "lab" r33 WHERE (r33._subject_id IN (SELECT m34.id
  FROM "#6" m34) AND (((r33."demo__lab__date" > '-Infinity' AND r33."demo__lab__date" < 'Infinity') OR NULL IS NOT NULL)
  AND CASE WHEN (r33."demo__lab__date" BETWEEN DATE '1970-01-01' + -43829 AND DATE '1970-01-01' + 47116
  AND r33."demo__lab__date" NOT BETWEEN DATE '1970-01-01' + -25569 AND DATE '1970-01-01' + -25567) THEN r33."demo__lab__date" END IS NOT NULL))
  GROUP BY 1), "#11" AS MATERIALIZED (SELECT r39._subject_id AS s, min(((CASE WHEN (r39."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r39."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r39."demo__medication__start_date" END - DATE '1970-01-01'))) AS v FROM "medication" r39
  WHERE (r39._subject_id IN (SELECT m40.id FROM "#6" m40) AND (((r39."demo__medication__start_date" > '-Infinity'
  AND r39."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r39."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r39."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r39."demo__medication__start_date" END IS NOT NULL))
  GROUP BY 1), "#12" AS MATERIALIZED (SELECT r45._subject_id AS s, min(((CASE WHEN (r45."demo__note__date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r45."demo__note__date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r45."demo__note__date" END - DATE '1970-01-01'))) AS v FROM "note" r45 WHERE (r45._subject_id IN (SELECT m46.id
  FROM "#6" m46) AND (((r45."demo__note__date" > '-Infinity' AND r45."demo__note__date" < 'Infinity') OR NULL IS NOT NULL)
  AND CASE WHEN (r45."demo__note__date" BETWEEN DATE '1970-01-01' + -43829 AND DATE '1970-01-01' + 47116
  AND r45."demo__note__date" NOT BETWEEN DATE '1970-01-01' + -25569 AND DATE '1970-01-01' + -25567) THEN r45."demo__note__date" END IS NOT NULL))
  GROUP BY 1), "#13" AS MATERIALIZED (SELECT r51._subject_id AS s, min(((CASE WHEN (r51."demo__procedure__date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r51."demo__procedure__date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r51."demo__procedure__date" END - DATE '1970-01-01'))) AS v FROM "procedure" r51 WHERE (r51._subject_id IN (SELECT m52.id
  FROM "#6" m52) AND (((r51."demo__procedure__date" > '-Infinity' AND r51."demo__procedure__date" < 'Infinity') OR NULL IS NOT NULL)
  AND CASE WHEN (r51."demo__procedure__date" BETWEEN DATE '1970-01-01' + -43829 AND DATE '1970-01-01' + 47116
  AND r51."demo__procedure__date" NOT BETWEEN DATE '1970-01-01' + -25569 AND DATE '1970-01-01' + -25567) THEN r51."demo__procedure__date" END IS NOT NULL))
  GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#6" m12) cells UNION ALL SELECT 1, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label56) > $14::bigint THEN -1 ELSE row_number() OVER (ORDER BY label56) END, ARRAY[(label56)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label56, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m13.id) COLLATE "C" AS subject, (CASE WHEN ((SELECT CASE WHEN x19.v0 IS NOT NULL THEN (x19.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (DATE '1970-01-01' + float8larger(float8smaller(LEAST(s18.v), 100000000), -2440588)::integer) AS v0 OFFSET 0) x19)
  AND (((SELECT CASE WHEN x25.v0 IS NOT NULL THEN (x25.v0 >= $8::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x24.v0 > 32872 THEN 32872 WHEN x24.v0 < -32872 THEN -32872 ELSE x24.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s23.v))::bigint AS v0 OFFSET 0) x24) AS v0 OFFSET 0) x25)
  OR (SELECT CASE WHEN x31.v0 IS NOT NULL THEN (x31.v0 >= $9::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x30.v0 > 32872 THEN 32872 WHEN x30.v0 < -32872 THEN -32872 ELSE x30.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s29.v))::bigint AS v0 OFFSET 0) x30) AS v0 OFFSET 0) x31)
  OR (SELECT CASE WHEN x37.v0 IS NOT NULL THEN (x37.v0 >= $10::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x36.v0 > 32872 THEN 32872 WHEN x36.v0 < -32872 THEN -32872 ELSE x36.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s35.v))::bigint AS v0 OFFSET 0) x36) AS v0 OFFSET 0) x37)
  OR (SELECT CASE WHEN x43.v0 IS NOT NULL THEN (x43.v0 >= $11::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x42.v0 > 32872 THEN 32872 WHEN x42.v0 < -32872 THEN -32872 ELSE x42.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s41.v))::bigint AS v0 OFFSET 0) x42) AS v0 OFFSET 0) x43)
  OR (SELECT CASE WHEN x49.v0 IS NOT NULL THEN (x49.v0 >= $12::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x48.v0 > 32872 THEN 32872 WHEN x48.v0 < -32872 THEN -32872 ELSE x48.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s47.v))::bigint AS v0 OFFSET 0) x48) AS v0 OFFSET 0) x49)
  OR (SELECT CASE WHEN x55.v0 IS NOT NULL THEN (x55.v0 >= $13::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x54.v0 > 32872 THEN 32872 WHEN x54.v0 < -32872 THEN -32872 ELSE x54.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s53.v))::bigint AS v0 OFFSET 0) x54) AS v0 OFFSET 0) x55))) IS NOT TRUE) THEN ($7::boolean)::boolean END) AS label56
  FROM "#6" m13 LEFT JOIN "#7" s18 ON s18.s = m13.id LEFT JOIN "#8" s23 ON s23.s = m13.id LEFT JOIN "#9" s29 ON s29.s = m13.id
  LEFT JOIN "#10" s35 ON s35.s = m13.id LEFT JOIN "#11" s41 ON s41.s = m13.id LEFT JOIN "#12" s47 ON s47.s = m13.id LEFT JOIN "#13" s53 ON s53.s = m13.id
  WHERE (CASE WHEN ((SELECT CASE WHEN x19.v0 IS NOT NULL THEN (x19.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (DATE '1970-01-01' + float8larger(float8smaller(LEAST(s18.v), 100000000), -2440588)::integer) AS v0 OFFSET 0) x19)
  AND (((SELECT CASE WHEN x25.v0 IS NOT NULL THEN (x25.v0 >= $8::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x24.v0 > 32872 THEN 32872 WHEN x24.v0 < -32872 THEN -32872 ELSE x24.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s23.v))::bigint AS v0 OFFSET 0) x24) AS v0 OFFSET 0) x25)
  OR (SELECT CASE WHEN x31.v0 IS NOT NULL THEN (x31.v0 >= $9::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x30.v0 > 32872 THEN 32872 WHEN x30.v0 < -32872 THEN -32872 ELSE x30.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s29.v))::bigint AS v0 OFFSET 0) x30) AS v0 OFFSET 0) x31)
  OR (SELECT CASE WHEN x37.v0 IS NOT NULL THEN (x37.v0 >= $10::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x36.v0 > 32872 THEN 32872 WHEN x36.v0 < -32872 THEN -32872 ELSE x36.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s35.v))::bigint AS v0 OFFSET 0) x36) AS v0 OFFSET 0) x37)
  OR (SELECT CASE WHEN x43.v0 IS NOT NULL THEN (x43.v0 >= $11::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x42.v0 > 32872 THEN 32872 WHEN x42.v0 < -32872 THEN -32872 ELSE x42.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s41.v))::bigint AS v0 OFFSET 0) x42) AS v0 OFFSET 0) x43)
  OR (SELECT CASE WHEN x49.v0 IS NOT NULL THEN (x49.v0 >= $12::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x48.v0 > 32872 THEN 32872 WHEN x48.v0 < -32872 THEN -32872 ELSE x48.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s47.v))::bigint AS v0 OFFSET 0) x48) AS v0 OFFSET 0) x49)
  OR (SELECT CASE WHEN x55.v0 IS NOT NULL THEN (x55.v0 >= $13::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x54.v0 > 32872 THEN 32872 WHEN x54.v0 < -32872 THEN -32872 ELSE x54.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s53.v))::bigint AS v0 OFFSET 0) x54) AS v0 OFFSET 0) x55))) IS NOT TRUE) THEN ($7::boolean)::boolean END) IS NOT NULL) found
  GROUP BY label56) cells ORDER BY subjects DESC, label56 LIMIT $14::bigint + 1) cells) cells UNION ALL SELECT 2, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#6" m57) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '{Emergency,Inpatient}', $4 = '-365', $5 = '-1', $6 = '1', $7 = 't', $8 = '365', $9 = '365', $10 = '365', $11 = '365', $12 = '365', $13 = '365', $14 = '100000'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- new users with a washout [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Albuterol,Amlodipine,Amoxicillin,Fluticasone,"Insulin glargine",Lisinopril,Meclizine,Metformin,Sumatriptan,Tiotropium}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__encounter__type" = wanted.value));
  -- $1 = '{Emergency,Inpatient,Outpatient,Telehealth}'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND (r1."demo__medication__start_date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND (r1."demo__medication__start_date" <= (DATE '1970-01-01' + $1::integer)
  OR (r1."demo__medication__start_date" >= (DATE '1970-01-01' + $2::integer) AND r1."demo__medication__start_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__medication__start_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND (r1."demo__encounter__start_date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND (r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $1::integer)
  OR (r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $2::integer) AND r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d, NULL::float8 AS e
  FROM "medication" r3 WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY r3._subject_id, r3._id
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id, d, e FROM (SELECT *, dense_rank() OVER (PARTITION BY (s) COLLATE "C" ORDER BY d) AS nth FROM "#0" p
  WHERE d IS NOT NULL) days WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT k.s
  FROM "#1" k), "#3" AS MATERIALIZED (SELECT g7.*, (CASE WHEN (r8."demo__medication__start_date" > '-Infinity'
  AND r8."demo__medication__start_date" < 'Infinity') THEN r8."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r8."demo__medication__start_date" > '-Infinity'
  AND r8."demo__medication__start_date" < 'Infinity') THEN r8."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM "#1" g7
  LEFT JOIN "medication" r8 ON r8._id = g7.id WHERE TRUE), "#4" AS MATERIALIZED (SELECT a9.s, r6._id AS id, NULL::float8 AS d, NULL::float8 AS e
  FROM "encounter" r6 JOIN "#3" a9 ON a9.s = r6._subject_id WHERE ((r6."demo__encounter__type" = ANY ($3::text[])
  AND r6."demo__encounter__start_date" IS NOT NULL) AND ((CASE WHEN (r6."demo__encounter__start_date" > '-Infinity'
  AND r6."demo__encounter__start_date" < 'Infinity') THEN r6."demo__encounter__start_date" END - DATE '1970-01-01') >= a9.opens + $4::bigint
  AND (CASE WHEN (r6."demo__encounter__start_date" > '-Infinity'
  AND r6."demo__encounter__start_date" < 'Infinity') THEN r6."demo__encounter__start_date" END - DATE '1970-01-01') <= a9.closes + $5::bigint))
  GROUP BY a9.s, r6._id HAVING TRUE), "#5" AS MATERIALIZED (SELECT g10.s FROM "#2" g10 WHERE NOT EXISTS (SELECT FROM (SELECT s FROM "#4" p GROUP BY s
  HAVING count(*) >= $6::bigint) c WHERE c.s = g10.s)), "#6" AS (SELECT m2.* FROM (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") m2
  LEFT JOIN "#2" s4 ON s4.s = m2.id LEFT JOIN "#5" s11 ON s11.s = m2.id WHERE (s4.s IS NOT NULL
  AND s11.s IS NOT NULL)), "#7" AS MATERIALIZED (SELECT g15.s AS s, min(((r16."demo__medication__start_date" - DATE '1970-01-01'))) AS v FROM "#1" g15
  LEFT JOIN "medication" r16 ON r16._id = g15.id WHERE (g15.s IN (SELECT m17.id FROM "#6" m17) AND ((r16."demo__medication__start_date" > '-Infinity'
  AND r16."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r21._subject_id AS s, min(((CASE WHEN (r21."demo__condition__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r21."demo__condition__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r21."demo__condition__start_date" END - DATE '1970-01-01'))) AS v FROM "condition" r21
  WHERE (r21._subject_id IN (SELECT m22.id FROM "#6" m22) AND (((r21."demo__condition__start_date" > '-Infinity'
  AND r21."demo__condition__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r21."demo__condition__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r21."demo__condition__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r21."demo__condition__start_date" END IS NOT NULL))
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT r27._subject_id AS s, min(((CASE WHEN (r27."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r27."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r27."demo__encounter__start_date" END - DATE '1970-01-01'))) AS v FROM "encounter" r27
  WHERE (r27._subject_id IN (SELECT m28.id FROM "#6" m28) AND (((r27."demo__encounter__start_date" > '-Infinity'
  AND r27."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r27."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r27."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r27."demo__encounter__start_date" END IS NOT NULL))
  GROUP BY 1), "#10" AS MATERIALIZED (SELECT r33._subject_id AS s, min(((CASE WHEN (r33."demo__lab__date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r33."demo__lab__date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r33."demo__lab__date" END - DATE '1970-01-01'))) AS v FROM "lab" r33 WHERE (r33._subject_id IN (SELECT m34.id
  FROM "#6" m34) AND (((r33."demo__lab__date" > '-Infinity' AND r33."demo__lab__date" < 'Infinity') OR NULL IS NOT NULL)
  AND CASE WHEN (r33."demo__lab__date" BETWEEN DATE '1970-01-01' + -43829 AND DATE '1970-01-01' + 47116
  AND r33."demo__lab__date" NOT BETWEEN DATE '1970-01-01' + -25569 AND DATE '1970-01-01' + -25567) THEN r33."demo__lab__date" END IS NOT NULL))
  GROUP BY 1), "#11" AS MATERIALIZED (SELECT r39._subject_id AS s, min(((CASE WHEN (r39."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r39."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r39."demo__medication__start_date" END - DATE '1970-01-01'))) AS v FROM "medication" r39
  WHERE (r39._subject_id IN (SELECT m40.id FROM "#6" m40) AND (((r39."demo__medication__start_date" > '-Infinity'
  AND r39."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r39."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r39."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r39."demo__medication__start_date" END IS NOT NULL))
  GROUP BY 1), "#12" AS MATERIALIZED (SELECT r45._subject_id AS s, min(((CASE WHEN (r45."demo__note__date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r45."demo__note__date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r45."demo__note__date" END - DATE '1970-01-01'))) AS v FROM "note" r45 WHERE (r45._subject_id IN (SELECT m46.id
  FROM "#6" m46) AND (((r45."demo__note__date" > '-Infinity' AND r45."demo__note__date" < 'Infinity') OR NULL IS NOT NULL)
  AND CASE WHEN (r45."demo__note__date" BETWEEN DATE '1970-01-01' + -43829 AND DATE '1970-01-01' + 47116
  AND r45."demo__note__date" NOT BETWEEN DATE '1970-01-01' + -25569 AND DATE '1970-01-01' + -25567) THEN r45."demo__note__date" END IS NOT NULL))
  GROUP BY 1), "#13" AS MATERIALIZED (SELECT r51._subject_id AS s, min(((CASE WHEN (r51."demo__procedure__date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r51."demo__procedure__date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r51."demo__procedure__date" END - DATE '1970-01-01'))) AS v FROM "procedure" r51 WHERE (r51._subject_id IN (SELECT m52.id
  FROM "#6" m52) AND (((r51."demo__procedure__date" > '-Infinity' AND r51."demo__procedure__date" < 'Infinity') OR NULL IS NOT NULL)
  AND CASE WHEN (r51."demo__procedure__date" BETWEEN DATE '1970-01-01' + -43829 AND DATE '1970-01-01' + 47116
  AND r51."demo__procedure__date" NOT BETWEEN DATE '1970-01-01' + -25569 AND DATE '1970-01-01' + -25567) THEN r51."demo__procedure__date" END IS NOT NULL))
  GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#6" m12) cells UNION ALL SELECT 1, *
  FROM (SELECT row_number() OVER (ORDER BY label56), ARRAY[(label56)::text, subjects::text, records::text, digest::text]
  FROM (SELECT label56, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m13.id) COLLATE "C" AS subject, (CASE WHEN ((SELECT CASE WHEN x19.v0 IS NOT NULL THEN (x19.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (DATE '1970-01-01' + float8larger(float8smaller(LEAST(s18.v), 100000000), -2440588)::integer) AS v0 OFFSET 0) x19)
  AND (((SELECT CASE WHEN x25.v0 IS NOT NULL THEN (x25.v0 >= $8::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x24.v0 > 32872 THEN 32872 WHEN x24.v0 < -32872 THEN -32872 ELSE x24.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s23.v))::bigint AS v0 OFFSET 0) x24) AS v0 OFFSET 0) x25)
  OR (SELECT CASE WHEN x31.v0 IS NOT NULL THEN (x31.v0 >= $9::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x30.v0 > 32872 THEN 32872 WHEN x30.v0 < -32872 THEN -32872 ELSE x30.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s29.v))::bigint AS v0 OFFSET 0) x30) AS v0 OFFSET 0) x31)
  OR (SELECT CASE WHEN x37.v0 IS NOT NULL THEN (x37.v0 >= $10::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x36.v0 > 32872 THEN 32872 WHEN x36.v0 < -32872 THEN -32872 ELSE x36.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s35.v))::bigint AS v0 OFFSET 0) x36) AS v0 OFFSET 0) x37)
  OR (SELECT CASE WHEN x43.v0 IS NOT NULL THEN (x43.v0 >= $11::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x42.v0 > 32872 THEN 32872 WHEN x42.v0 < -32872 THEN -32872 ELSE x42.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s41.v))::bigint AS v0 OFFSET 0) x42) AS v0 OFFSET 0) x43)
  OR (SELECT CASE WHEN x49.v0 IS NOT NULL THEN (x49.v0 >= $12::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x48.v0 > 32872 THEN 32872 WHEN x48.v0 < -32872 THEN -32872 ELSE x48.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s47.v))::bigint AS v0 OFFSET 0) x48) AS v0 OFFSET 0) x49)
  OR (SELECT CASE WHEN x55.v0 IS NOT NULL THEN (x55.v0 >= $13::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x54.v0 > 32872 THEN 32872 WHEN x54.v0 < -32872 THEN -32872 ELSE x54.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s53.v))::bigint AS v0 OFFSET 0) x54) AS v0 OFFSET 0) x55))) IS NOT TRUE) THEN ($7::boolean)::boolean END) AS label56
  FROM "#6" m13 LEFT JOIN "#7" s18 ON s18.s = m13.id LEFT JOIN "#8" s23 ON s23.s = m13.id LEFT JOIN "#9" s29 ON s29.s = m13.id
  LEFT JOIN "#10" s35 ON s35.s = m13.id LEFT JOIN "#11" s41 ON s41.s = m13.id LEFT JOIN "#12" s47 ON s47.s = m13.id LEFT JOIN "#13" s53 ON s53.s = m13.id
  WHERE (CASE WHEN ((SELECT CASE WHEN x19.v0 IS NOT NULL THEN (x19.v0 IS NOT NULL) IS TRUE END
  FROM (SELECT (DATE '1970-01-01' + float8larger(float8smaller(LEAST(s18.v), 100000000), -2440588)::integer) AS v0 OFFSET 0) x19)
  AND (((SELECT CASE WHEN x25.v0 IS NOT NULL THEN (x25.v0 >= $8::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x24.v0 > 32872 THEN 32872 WHEN x24.v0 < -32872 THEN -32872 ELSE x24.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s23.v))::bigint AS v0 OFFSET 0) x24) AS v0 OFFSET 0) x25)
  OR (SELECT CASE WHEN x31.v0 IS NOT NULL THEN (x31.v0 >= $9::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x30.v0 > 32872 THEN 32872 WHEN x30.v0 < -32872 THEN -32872 ELSE x30.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s29.v))::bigint AS v0 OFFSET 0) x30) AS v0 OFFSET 0) x31)
  OR (SELECT CASE WHEN x37.v0 IS NOT NULL THEN (x37.v0 >= $10::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x36.v0 > 32872 THEN 32872 WHEN x36.v0 < -32872 THEN -32872 ELSE x36.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s35.v))::bigint AS v0 OFFSET 0) x36) AS v0 OFFSET 0) x37)
  OR (SELECT CASE WHEN x43.v0 IS NOT NULL THEN (x43.v0 >= $11::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x42.v0 > 32872 THEN 32872 WHEN x42.v0 < -32872 THEN -32872 ELSE x42.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s41.v))::bigint AS v0 OFFSET 0) x42) AS v0 OFFSET 0) x43)
  OR (SELECT CASE WHEN x49.v0 IS NOT NULL THEN (x49.v0 >= $12::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x48.v0 > 32872 THEN 32872 WHEN x48.v0 < -32872 THEN -32872 ELSE x48.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s47.v))::bigint AS v0 OFFSET 0) x48) AS v0 OFFSET 0) x49)
  OR (SELECT CASE WHEN x55.v0 IS NOT NULL THEN (x55.v0 >= $13::bigint) IS TRUE END
  FROM (SELECT (SELECT CASE WHEN x54.v0 > 32872 THEN 32872 WHEN x54.v0 < -32872 THEN -32872 ELSE x54.v0 END
  FROM (SELECT (floor((LEAST(s18.v))) - floor(s53.v))::bigint AS v0 OFFSET 0) x54) AS v0 OFFSET 0) x55))) IS NOT TRUE) THEN ($7::boolean)::boolean END) IS NOT NULL) found
  GROUP BY label56) cells) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '{Emergency,Inpatient}', $4 = '-365', $5 = '-1', $6 = '1', $7 = 't', $8 = '365', $9 = '365', $10 = '365', $11 = '365', $12 = '365', $13 = '365'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- a first ever in one year [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* RangeOfConditionStartDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__condition__start_date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__condition__start_date")) / 86400)::text, '')::text AS max
  FROM "condition" AS r WHERE (r."demo__condition__start_date" > '-Infinity' AND r."demo__condition__start_date" < 'Infinity');
/* RangeOfEncounterStartDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__encounter__start_date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__encounter__start_date")) / 86400)::text, '')::text AS max
  FROM "encounter" AS r WHERE (r."demo__encounter__start_date" > '-Infinity' AND r."demo__encounter__start_date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__encounter__start_date" AS value FROM "encounter" r1
  WHERE ((r1._id IS NOT NULL AND (r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $2::integer))) AND r1."demo__encounter__start_date" IS NOT NULL)) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfLabDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__lab__date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__lab__date")) / 86400)::text, '')::text AS max
  FROM "lab" AS r WHERE (r."demo__lab__date" > '-Infinity' AND r."demo__lab__date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__date" AS value FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND (r1."demo__lab__date" >= (DATE '1970-01-01' + $1::integer) AND r1."demo__lab__date" <= (DATE '1970-01-01' + $2::integer)))
  AND r1."demo__lab__date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfMedicationStartDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__medication__start_date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__medication__start_date")) / 86400)::text, '')::text AS max
  FROM "medication" AS r WHERE (r."demo__medication__start_date" > '-Infinity' AND r."demo__medication__start_date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__medication__start_date" AS value FROM "medication" r1
  WHERE ((r1._id IS NOT NULL AND (r1."demo__medication__start_date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__medication__start_date" <= (DATE '1970-01-01' + $2::integer))) AND r1."demo__medication__start_date" IS NOT NULL)) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfNoteDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__note__date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__note__date")) / 86400)::text, '')::text AS max
  FROM "note" AS r WHERE (r."demo__note__date" > '-Infinity' AND r."demo__note__date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__note__date" AS value FROM "note" r1 WHERE ((r1._id IS NOT NULL
  AND (r1."demo__note__date" >= (DATE '1970-01-01' + $1::integer) AND r1."demo__note__date" <= (DATE '1970-01-01' + $2::integer)))
  AND r1."demo__note__date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
/* RangeOfProcedureDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__procedure__date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__procedure__date")) / 86400)::text, '')::text AS max
  FROM "procedure" AS r WHERE (r."demo__procedure__date" > '-Infinity' AND r."demo__procedure__date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((date_part('epoch', min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, ((date_part('epoch', max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity'))) / 86400)::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__procedure__date" AS value FROM "procedure" r1
  WHERE ((r1._id IS NOT NULL AND (r1."demo__procedure__date" >= (DATE '1970-01-01' + $1::integer)
  AND r1."demo__procedure__date" <= (DATE '1970-01-01' + $2::integer))) AND r1."demo__procedure__date" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = '20454', $2 = '20468'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__condition__start_date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__condition__start_date" <= (DATE '1970-01-01' + $1::integer) OR (r1."demo__condition__start_date" >= (DATE '1970-01-01' + $2::integer)
  AND r1."demo__condition__start_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__condition__start_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
WITH "#0" AS MATERIALIZED (SELECT r4._subject_id AS s, r4._id AS id, floor(min((CASE WHEN (r4."demo__condition__start_date" > '-Infinity'
  AND r4."demo__condition__start_date" < 'Infinity') THEN r4."demo__condition__start_date" END - DATE '1970-01-01')))::float8 AS d, NULL::float8 AS e
  FROM "condition" r4 WHERE (r4."demo__condition__description" = $1::text AND r4."demo__condition__start_date" IS NOT NULL) GROUP BY r4._subject_id, r4._id
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id, d, e FROM (SELECT *, dense_rank() OVER (PARTITION BY (s) COLLATE "C" ORDER BY d) AS nth FROM "#0" p
  WHERE d IS NOT NULL) days WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT k.s FROM "#1" k), "#3" AS (SELECT m3.* FROM (SELECT r2._id AS id
  FROM "subject" r2 WHERE TRUE) m3 LEFT JOIN "#2" s5 ON s5.s = m3.id
  WHERE s5.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT g10.s AS s, bool_or(((r11."demo__condition__start_date" >= (DATE '1970-01-01' + $3::integer)
  AND r11."demo__condition__start_date" <= (DATE '1970-01-01' + $4::integer))) IS TRUE) FILTER (WHERE r11."demo__condition__start_date" IS NOT NULL) AS v
  FROM "#1" g10 LEFT JOIN "condition" r11 ON r11._id = g10.id WHERE ((r11."demo__condition__start_date" > '-Infinity'
  AND r11."demo__condition__start_date" < 'Infinity') OR NULL IS NOT NULL) GROUP BY 1), "#5" AS (SELECT m8.* FROM "#3" m8 LEFT JOIN "#4" s12 ON s12.s = m8.id
  WHERE s12.v) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#3" m6 UNION ALL SELECT 1::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#5" m13) cells ORDER BY 1, 2;
  -- $1 = 'Hypertension', $2 = '1', $3 = '18262', $4 = '18627'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2
  WHERE r2."demo__condition__description" = $1::text) AND r1._id IS NOT NULL AND (r1."demo__condition__description" = $2::text
  AND (r1."demo__condition__start_date" IS NOT NULL) IS NOT TRUE))) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Hypertension', $2 = 'Hypertension'
/* SubjectCount */ SELECT count(*) FROM "subject";
/* SubjectCount */ SELECT count(*) FROM "subject";

-- the first day that qualifies [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__lab__date" <= (DATE '1970-01-01' + $1::integer) OR (r1."demo__lab__date" >= (DATE '1970-01-01' + $2::integer)
  AND r1."demo__lab__date" <= (DATE '1970-01-01' + $3::integer)) OR r1."demo__lab__date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
WITH "#0" AS MATERIALIZED (SELECT r2._subject_id AS s, r2._id AS id, floor(min((CASE WHEN (r2."demo__encounter__start_date" > '-Infinity'
  AND r2."demo__encounter__start_date" < 'Infinity') THEN r2."demo__encounter__start_date" END - DATE '1970-01-01')))::float8 AS d, NULL::float8 AS e
  FROM "encounter" r2 WHERE r2."demo__encounter__start_date" IS NOT NULL GROUP BY r2._subject_id, r2._id
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, d AS q, id, d, e FROM "#0" days WHERE d IS NOT NULL), "#2" AS MATERIALIZED (SELECT DISTINCT k.s, k.q
  FROM "#1" k), "#3" AS MATERIALIZED (SELECT g6.*, (CASE WHEN (r7."demo__encounter__start_date" > '-Infinity'
  AND r7."demo__encounter__start_date" < 'Infinity') THEN r7."demo__encounter__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r7."demo__encounter__start_date" > '-Infinity'
  AND r7."demo__encounter__start_date" < 'Infinity') THEN r7."demo__encounter__start_date" END - DATE '1970-01-01') AS closes FROM "#1" g6
  LEFT JOIN "encounter" r7 ON r7._id = g6.id WHERE TRUE), "#4" AS MATERIALIZED (SELECT a8.s, a8.q, r5._id AS id, NULL::float8 AS d, NULL::float8 AS e
  FROM "lab" r5 JOIN "#3" a8 ON a8.s = r5._subject_id WHERE (r5."demo__lab__date" IS NOT NULL AND ((CASE WHEN (r5."demo__lab__date" > '-Infinity'
  AND r5."demo__lab__date" < 'Infinity') THEN r5."demo__lab__date" END - DATE '1970-01-01') >= a8.opens + $1::bigint
  AND (CASE WHEN (r5."demo__lab__date" > '-Infinity'
  AND r5."demo__lab__date" < 'Infinity') THEN r5."demo__lab__date" END - DATE '1970-01-01') <= a8.closes + $2::bigint)) GROUP BY a8.s, a8.q, r5._id
  HAVING TRUE), "#5" AS MATERIALIZED ((SELECT s, q FROM "#4" p GROUP BY s, q HAVING count(*) >= $3::bigint)), "#6" AS (SELECT id, min(q) AS q FROM (SELECT m3.*
  FROM (SELECT m.id, days.q FROM (SELECT r1._id AS id FROM "subject" r1 WHERE TRUE) m LEFT JOIN "#2" days ON days.s = m.id) m3 LEFT JOIN "#2" s4 ON (s4.s = m3.id
  AND s4.q = m3.q) LEFT JOIN "#5" s9 ON (s9.s = m3.id AND s9.q = m3.q) WHERE (s4.s IS NOT NULL AND s9.s IS NOT NULL)) qualifying
  GROUP BY id), "#7" AS MATERIALIZED (SELECT g12.s, g12.q, min(((r13."demo__encounter__start_date" - DATE '1970-01-01'))) AS v FROM "#1" g12
  LEFT JOIN "encounter" r13 ON r13._id = g12.id WHERE (g12.s IN (SELECT m14.id FROM "#6" m14) AND ((r13."demo__encounter__start_date" > '-Infinity'
  AND r13."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL)) GROUP BY 1, 2) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#6" m10) cells UNION ALL SELECT 1, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label16) > $4::bigint THEN -1 ELSE row_number() OVER (ORDER BY label16) END, ARRAY[(label16)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label16, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m11.id) COLLATE "C" AS subject, date_part('year', (DATE '1970-01-01' + float8larger(float8smaller((LEAST(s15.v)), 100000000), -2440588)::integer)) AS label16
  FROM "#6" m11 LEFT JOIN "#7" s15 ON (s15.s = m11.id AND s15.q = m11.q) WHERE TRUE) found GROUP BY label16) cells
  ORDER BY subjects DESC, label16 LIMIT $4::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '0', $2 = '30', $3 = '1', $4 = '100000'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "encounter" r2
  WHERE EXISTS (SELECT FROM "lab" r3 WHERE r3._subject_id = r2._subject_id)) AND r1._id IS NOT NULL
  AND (r1."demo__lab__date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a score repeated in one record [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE r1."demo__encounter__type" = $1::text
  GROUP BY 1), "#1" AS MATERIALIZED (SELECT r4._subject_id AS s, r4._id AS id, NULL::float8 AS d, NULL::float8 AS e FROM "encounter" r4
  WHERE r4."demo__encounter__type" = $2::text GROUP BY r4._subject_id, r4._id HAVING TRUE), "#2" AS MATERIALIZED (SELECT *
  FROM "lkp_demo__encounter__pain_scores" WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id FROM "#1" among)) id)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells UNION ALL SELECT 1, *
  FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE value IS NOT NULL))::text, (count(*) FILTER (WHERE NOT value IS NOT NULL))::text, ((min(value) FILTER (WHERE value IS NOT NULL))::text)::text, ((max(value) FILTER (WHERE value IS NOT NULL))::text)::text, (sum(value) FILTER (WHERE value IS NOT NULL))::text, (sum(value) FILTER (WHERE value IS NOT NULL) / count(*) FILTER (WHERE value IS NOT NULL))::text, (stddev_samp(value) FILTER (WHERE value IS NOT NULL))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE value IS NOT NULL))::text] AS figures
  FROM (SELECT DISTINCT (m3.id) COLLATE "C" AS subject, v7._id AS record, v7."demo__encounter__pain_scores" AS value FROM "#0" m3 LEFT JOIN ("#1" g5
  LEFT JOIN "encounter" r6 ON r6._id = g5.id) ON g5.s = m3.id LEFT JOIN "#2" v7 ON v7._collection_id = g5.id
  WHERE v7."demo__encounter__pain_scores" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Emergency', $2 = 'Emergency'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a score repeated in one record [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE r1."demo__encounter__type" = $1::text
  GROUP BY 1), "#1" AS MATERIALIZED (SELECT r4._subject_id AS s, r4._id AS id, NULL::float8 AS d, NULL::float8 AS e FROM "encounter" r4
  WHERE r4."demo__encounter__type" = $2::text GROUP BY r4._subject_id, r4._id HAVING TRUE), "#2" AS MATERIALIZED (SELECT *
  FROM "lkp_demo__encounter__pain_scores" WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id FROM "#1" among)) id)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[] FROM "#0" m2) cells UNION ALL SELECT 1, *
  FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE value IS NOT NULL) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE value IS NOT NULL))::text, (count(*) FILTER (WHERE NOT value IS NOT NULL))::text, ((min(value) FILTER (WHERE value IS NOT NULL))::text)::text, ((max(value) FILTER (WHERE value IS NOT NULL))::text)::text, (sum(value) FILTER (WHERE value IS NOT NULL))::text, (sum(value) FILTER (WHERE value IS NOT NULL) / count(*) FILTER (WHERE value IS NOT NULL))::text, (stddev_samp(value) FILTER (WHERE value IS NOT NULL))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE value IS NOT NULL))::text] AS figures
  FROM (SELECT DISTINCT (m3.id) COLLATE "C" AS subject, v7._id AS record, v7."demo__encounter__pain_scores" AS value FROM "#0" m3 LEFT JOIN ("#1" g5
  LEFT JOIN "encounter" r6 ON r6._id = g5.id) ON g5.s = m3.id LEFT JOIN "#2" v7 ON v7._collection_id = g5.id
  WHERE v7."demo__encounter__pain_scores" IS NOT NULL) found) cells) cells UNION ALL SELECT 2, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m8) cells ORDER BY 1, 2;
  -- $1 = 'Emergency', $2 = 'Emergency'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- rows of picked records [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "medication" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__medication__start_date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "medication" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__medication__start_date" <= (DATE '1970-01-01' + $1::integer) OR (r1."demo__medication__start_date" >= (DATE '1970-01-01' + $2::integer)
  AND r1."demo__medication__start_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__medication__start_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25569', $3 = '-25567', $4 = '47117'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "encounter" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__encounter__start_date" IS NOT NULL) IS NOT TRUE)) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "encounter" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $1::integer) OR (r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $2::integer)
  AND r1."demo__encounter__start_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__encounter__start_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25569', $3 = '-25567', $4 = '47117'
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d, NULL::float8 AS e
  FROM "medication" r3 WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY r3._subject_id, r3._id
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id, d, e FROM (SELECT *, dense_rank() OVER (PARTITION BY (s) COLLATE "C" ORDER BY d) AS nth FROM "#0" p
  WHERE d IS NOT NULL) days WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT k.s FROM "#1" k), "#3" AS (SELECT m2.* FROM (SELECT r1._id AS id
  FROM "subject" r1 WHERE TRUE) m2 LEFT JOIN "#2" s4 ON s4.s = m2.id
  WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT g8.s AS s, min(((r9."demo__medication__start_date" - DATE '1970-01-01'))) AS v FROM "#1" g8
  LEFT JOIN "medication" r9 ON r9._id = g8.id WHERE (g8.s IN (SELECT m10.id FROM "#3" m10) AND ((r9."demo__medication__start_date" > '-Infinity'
  AND r9."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT g13.*, (CASE WHEN (r14."demo__medication__start_date" > '-Infinity'
  AND r14."demo__medication__start_date" < 'Infinity') THEN r14."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r14."demo__medication__start_date" > '-Infinity'
  AND r14."demo__medication__start_date" < 'Infinity') THEN r14."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM "#1" g13
  LEFT JOIN "medication" r14 ON r14._id = g13.id
  WHERE TRUE), "#6" AS MATERIALIZED (SELECT a15.s, r12._id AS id, floor(min((CASE WHEN (r12."demo__encounter__start_date" > '-Infinity'
  AND r12."demo__encounter__start_date" < 'Infinity') THEN r12."demo__encounter__start_date" END - DATE '1970-01-01')))::float8 AS d, NULL::float8 AS e
  FROM "encounter" r12 JOIN "#5" a15 ON a15.s = r12._subject_id WHERE ((r12."demo__encounter__start_date" IS NOT NULL
  AND r12."demo__encounter__start_date" IS NOT NULL) AND ((CASE WHEN (r12."demo__encounter__start_date" > '-Infinity'
  AND r12."demo__encounter__start_date" < 'Infinity') THEN r12."demo__encounter__start_date" END - DATE '1970-01-01') - a15.opens IS NOT NULL
  AND (CASE WHEN (r12."demo__encounter__start_date" > '-Infinity'
  AND r12."demo__encounter__start_date" < 'Infinity') THEN r12."demo__encounter__start_date" END - DATE '1970-01-01') <= a15.closes + $5::bigint))
  GROUP BY a15.s, r12._id HAVING TRUE), "#7" AS MATERIALIZED (SELECT s, id, d, e FROM (SELECT *, dense_rank() OVER (PARTITION BY (s) COLLATE "C"
  ORDER BY d DESC) AS nth FROM "#6" p WHERE d IS NOT NULL) days WHERE nth = $6::bigint), "#8" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__reasons"
  WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id
  FROM "#7" among)) id)), "#9" AS MATERIALIZED (SELECT g16.s AS s, array_remove(array_agg(DISTINCT ((v19."demo__encounter__reasons")::text) COLLATE "C"), NULL) AS v
  FROM "#7" g16 LEFT JOIN "encounter" r17 ON r17._id = g16.id LEFT JOIN "#8" v19 ON v19._collection_id = g16.id WHERE (g16.s IN (SELECT m18.id FROM "#3" m18)
  AND v19."demo__encounter__reasons" IS NOT NULL) GROUP BY 1), "#10" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__pain_scores"
  WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id
  FROM "#7" among)) id)), "#11" AS MATERIALIZED (SELECT g21.s AS s, (CASE WHEN sum((v24."demo__encounter__pain_scores")::float8) = trunc(sum((v24."demo__encounter__pain_scores")::float8))
  OR max(abs((v24."demo__encounter__pain_scores")::float8)) < 1e-280 THEN sum((v24."demo__encounter__pain_scores")::float8) ELSE round(sum((v24."demo__encounter__pain_scores")::float8) * power(10::float8, GREATEST(11 - floor(log(max(abs((v24."demo__encounter__pain_scores")::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs((v24."demo__encounter__pain_scores")::float8)))), 0)) END + 0) AS v
  FROM "#7" g21 LEFT JOIN "encounter" r22 ON r22._id = g21.id LEFT JOIN "#10" v24 ON v24._collection_id = g21.id WHERE (g21.s IN (SELECT m23.id FROM "#3" m23)
  AND (v24."demo__encounter__pain_scores" IS NOT NULL OR NULL IS NOT NULL))
  GROUP BY 1), "#12" AS MATERIALIZED (SELECT g26.s AS s, min(((CASE WHEN (r27."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r27."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r27."demo__encounter__start_date" END - DATE '1970-01-01'))) AS v FROM "#7" g26
  LEFT JOIN "encounter" r27 ON r27._id = g26.id WHERE (g26.s IN (SELECT m28.id FROM "#3" m28) AND (((r27."demo__encounter__start_date" > '-Infinity'
  AND r27."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r27."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r27."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r27."demo__encounter__start_date" END IS NOT NULL))
  GROUP BY 1), "#13" AS MATERIALIZED (SELECT g30.s AS s, min(((CASE WHEN (r31."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r31."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r31."demo__medication__start_date" END - DATE '1970-01-01'))) AS v FROM "#1" g30
  LEFT JOIN "medication" r31 ON r31._id = g30.id WHERE (g30.s IN (SELECT m32.id FROM "#3" m32) AND (((r31."demo__medication__start_date" > '-Infinity'
  AND r31."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r31."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r31."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r31."demo__medication__start_date" END IS NOT NULL)) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#3" m5)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m6.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[(r7."demo__subject__id")::text] || ARRAY[(date_part('epoch', (DATE '1970-01-01' + float8larger(float8smaller(LEAST(s11.v), 100000000), -2440588)::integer)) / 86400)::text] || s20.v || ARRAY[NULL::text] || ARRAY[(s25.v)::text] || ARRAY[((floor(s33.v) - floor(s29.v))::bigint)::text]
  FROM (SELECT * FROM "#3" m6 ORDER BY (m6.id) COLLATE "C" LIMIT $4::bigint OFFSET $3::bigint) m6 LEFT JOIN "subject" r7 ON r7._id = m6.id
  LEFT JOIN "#4" s11 ON s11.s = m6.id LEFT JOIN "#9" s20 ON s20.s = m6.id LEFT JOIN "#11" s25 ON s25.s = m6.id LEFT JOIN "#12" s29 ON s29.s = m6.id
  LEFT JOIN "#13" s33 ON s33.s = m6.id WHERE LEAST((SELECT count(*) FROM "#3" m5) - $3::bigint, $4::bigint) <= $7::bigint) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '0', $4 = '5', $5 = '-1', $6 = '1', $7 = '40278425'

-- rows of picked records [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d, NULL::float8 AS e
  FROM "medication" r3 WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY r3._subject_id, r3._id
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id, d, e FROM (SELECT *, dense_rank() OVER (PARTITION BY (s) COLLATE "C" ORDER BY d) AS nth FROM "#0" p
  WHERE d IS NOT NULL) days WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT k.s FROM "#1" k), "#3" AS (SELECT m2.* FROM (SELECT r1._id AS id
  FROM "subject" r1 WHERE TRUE) m2 LEFT JOIN "#2" s4 ON s4.s = m2.id
  WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT g8.s AS s, min(((r9."demo__medication__start_date" - DATE '1970-01-01'))) AS v FROM "#1" g8
  LEFT JOIN "medication" r9 ON r9._id = g8.id WHERE (g8.s IN (SELECT m10.id FROM "#3" m10) AND ((r9."demo__medication__start_date" > '-Infinity'
  AND r9."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL))
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT g13.*, (CASE WHEN (r14."demo__medication__start_date" > '-Infinity'
  AND r14."demo__medication__start_date" < 'Infinity') THEN r14."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r14."demo__medication__start_date" > '-Infinity'
  AND r14."demo__medication__start_date" < 'Infinity') THEN r14."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM "#1" g13
  LEFT JOIN "medication" r14 ON r14._id = g13.id
  WHERE TRUE), "#6" AS MATERIALIZED (SELECT a15.s, r12._id AS id, floor(min((CASE WHEN (r12."demo__encounter__start_date" > '-Infinity'
  AND r12."demo__encounter__start_date" < 'Infinity') THEN r12."demo__encounter__start_date" END - DATE '1970-01-01')))::float8 AS d, NULL::float8 AS e
  FROM "encounter" r12 JOIN "#5" a15 ON a15.s = r12._subject_id WHERE ((r12."demo__encounter__start_date" IS NOT NULL
  AND r12."demo__encounter__start_date" IS NOT NULL) AND ((CASE WHEN (r12."demo__encounter__start_date" > '-Infinity'
  AND r12."demo__encounter__start_date" < 'Infinity') THEN r12."demo__encounter__start_date" END - DATE '1970-01-01') - a15.opens IS NOT NULL
  AND (CASE WHEN (r12."demo__encounter__start_date" > '-Infinity'
  AND r12."demo__encounter__start_date" < 'Infinity') THEN r12."demo__encounter__start_date" END - DATE '1970-01-01') <= a15.closes + $5::bigint))
  GROUP BY a15.s, r12._id HAVING TRUE), "#7" AS MATERIALIZED (SELECT s, id, d, e FROM (SELECT *, dense_rank() OVER (PARTITION BY (s) COLLATE "C"
  ORDER BY d DESC) AS nth FROM "#6" p WHERE d IS NOT NULL) days WHERE nth = $6::bigint), "#8" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__reasons"
  WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id
  FROM "#7" among)) id)), "#9" AS MATERIALIZED (SELECT g16.s AS s, array_remove(array_agg(DISTINCT ((v19."demo__encounter__reasons")::text) COLLATE "C"), NULL) AS v
  FROM "#7" g16 LEFT JOIN "encounter" r17 ON r17._id = g16.id LEFT JOIN "#8" v19 ON v19._collection_id = g16.id WHERE (g16.s IN (SELECT m18.id FROM "#3" m18)
  AND v19."demo__encounter__reasons" IS NOT NULL) GROUP BY 1), "#10" AS MATERIALIZED (SELECT * FROM "lkp_demo__encounter__pain_scores"
  WHERE _collection_id IN (SELECT id FROM unnest(ARRAY(SELECT id
  FROM "#7" among)) id)), "#11" AS MATERIALIZED (SELECT g21.s AS s, (CASE WHEN sum((v24."demo__encounter__pain_scores")::float8) = trunc(sum((v24."demo__encounter__pain_scores")::float8))
  OR max(abs((v24."demo__encounter__pain_scores")::float8)) < 1e-280 THEN sum((v24."demo__encounter__pain_scores")::float8) ELSE round(sum((v24."demo__encounter__pain_scores")::float8) * power(10::float8, GREATEST(11 - floor(log(max(abs((v24."demo__encounter__pain_scores")::float8)))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs((v24."demo__encounter__pain_scores")::float8)))), 0)) END + 0) AS v
  FROM "#7" g21 LEFT JOIN "encounter" r22 ON r22._id = g21.id LEFT JOIN "#10" v24 ON v24._collection_id = g21.id WHERE (g21.s IN (SELECT m23.id FROM "#3" m23)
  AND (v24."demo__encounter__pain_scores" IS NOT NULL OR NULL IS NOT NULL))
  GROUP BY 1), "#12" AS MATERIALIZED (SELECT g26.s AS s, min(((CASE WHEN (r27."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r27."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r27."demo__encounter__start_date" END - DATE '1970-01-01'))) AS v FROM "#7" g26
  LEFT JOIN "encounter" r27 ON r27._id = g26.id WHERE (g26.s IN (SELECT m28.id FROM "#3" m28) AND (((r27."demo__encounter__start_date" > '-Infinity'
  AND r27."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r27."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r27."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r27."demo__encounter__start_date" END IS NOT NULL))
  GROUP BY 1), "#13" AS MATERIALIZED (SELECT g30.s AS s, min(((CASE WHEN (r31."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r31."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r31."demo__medication__start_date" END - DATE '1970-01-01'))) AS v FROM "#1" g30
  LEFT JOIN "medication" r31 ON r31._id = g30.id WHERE (g30.s IN (SELECT m32.id FROM "#3" m32) AND (((r31."demo__medication__start_date" > '-Infinity'
  AND r31."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r31."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r31."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r31."demo__medication__start_date" END IS NOT NULL)) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#3" m5)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m6.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[(r7."demo__subject__id")::text] || ARRAY[(date_part('year', (DATE '1970-01-01' + float8larger(float8smaller(LEAST(s11.v), 100000000), -2440588)::integer)))::text] || s20.v || ARRAY[NULL::text] || ARRAY[(s25.v)::text] || ARRAY[((SELECT CASE WHEN x34.v0 > 32872 THEN 32872 WHEN x34.v0 < -32872 THEN -32872 ELSE x34.v0 END
  FROM (SELECT (floor(s33.v) - floor(s29.v))::bigint AS v0 OFFSET 0) x34))::text] FROM (SELECT * FROM "#3" m6
  ORDER BY (m6.id) COLLATE "C" LIMIT $4::bigint OFFSET $3::bigint) m6 LEFT JOIN "subject" r7 ON r7._id = m6.id LEFT JOIN "#4" s11 ON s11.s = m6.id
  LEFT JOIN "#9" s20 ON s20.s = m6.id LEFT JOIN "#11" s25 ON s25.s = m6.id LEFT JOIN "#12" s29 ON s29.s = m6.id LEFT JOIN "#13" s33 ON s33.s = m6.id
  WHERE LEAST((SELECT count(*) FROM "#3" m5) - $3::bigint, $4::bigint) <= $7::bigint) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '0', $4 = '5', $5 = '-1', $6 = '1', $7 = '40278425'

-- rows of picked records [agg]: none

-- Table 1 of two groups that share a scan [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._id) COLLATE "C" AS subject FROM "subject" r1 WHERE (r1._id IS NOT NULL
  AND (r1."demo__subject__birth_date" <= (DATE '1970-01-01' + $1::integer) OR (r1."demo__subject__birth_date" >= (DATE '1970-01-01' + $2::integer)
  AND r1."demo__subject__birth_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__subject__birth_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d, NULL::float8 AS e
  FROM "medication" r3 WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY r3._subject_id, r3._id
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id, d, e FROM (SELECT *, dense_rank() OVER (PARTITION BY (s) COLLATE "C" ORDER BY d) AS nth FROM "#0" p
  WHERE d IS NOT NULL) days WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT k.s FROM "#1" k), "#3" AS (SELECT m2.* FROM (SELECT r1._id AS id
  FROM "subject" r1 WHERE TRUE) m2 LEFT JOIN "#2" s4 ON s4.s = m2.id
  WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT found.place AS "#place", r9._subject_id AS "#subject", r9._id AS "#id", r9."demo__encounter__start_date"
  FROM "encounter" r9 JOIN (SELECT 0, id FROM unnest(ARRAY(SELECT v7._collection_id FROM "lkp_demo__encounter__pain_scores" v7
  WHERE v7."demo__encounter__pain_scores" <= $4::bigint)) id UNION ALL SELECT 1, id FROM unnest(ARRAY(SELECT v8._collection_id
  FROM "lkp_demo__encounter__pain_scores" v8 WHERE v8."demo__encounter__pain_scores" >= $5::bigint)) id) found (place, id) ON found.id = r9._id
  WHERE r9."demo__encounter__start_date" IS NOT NULL), "#5" AS MATERIALIZED (SELECT g11.*, (CASE WHEN (r12."demo__medication__start_date" > '-Infinity'
  AND r12."demo__medication__start_date" < 'Infinity') THEN r12."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r12."demo__medication__start_date" > '-Infinity'
  AND r12."demo__medication__start_date" < 'Infinity') THEN r12."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM "#1" g11
  LEFT JOIN "medication" r12 ON r12._id = g11.id WHERE TRUE), "#6" AS MATERIALIZED (SELECT a13.s, r10."#id" AS id, NULL::float8 AS d, NULL::float8 AS e
  FROM "#4" r10 JOIN "#5" a13 ON a13.s = r10."#subject" WHERE ((r10."#place" = 1 AND r10."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r10."demo__encounter__start_date" > '-Infinity'
  AND r10."demo__encounter__start_date" < 'Infinity') THEN r10."demo__encounter__start_date" END - DATE '1970-01-01') - a13.opens IS NOT NULL
  AND (CASE WHEN (r10."demo__encounter__start_date" > '-Infinity'
  AND r10."demo__encounter__start_date" < 'Infinity') THEN r10."demo__encounter__start_date" END - DATE '1970-01-01') <= a13.closes + $6::bigint))
  GROUP BY a13.s, r10."#id" HAVING TRUE), "#7" AS MATERIALIZED (SELECT g14.s AS s, count(*) AS v FROM "#6" g14 LEFT JOIN "encounter" r15 ON r15._id = g14.id
  WHERE g14.s IN (SELECT m16.id FROM "#3" m16)
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT g20.s AS s, min(((CASE WHEN (r21."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r21."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r21."demo__medication__start_date" END - DATE '1970-01-01'))) AS v FROM "#1" g20
  LEFT JOIN "medication" r21 ON r21._id = g20.id WHERE (g20.s IN (SELECT m22.id FROM "#3" m22) AND (((r21."demo__medication__start_date" > '-Infinity'
  AND r21."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r21."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r21."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r21."demo__medication__start_date" END IS NOT NULL))
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT a28.s, r27."#id" AS id, NULL::float8 AS d, NULL::float8 AS e FROM "#4" r27 JOIN "#5" a28 ON a28.s = r27."#subject"
  WHERE ((r27."#place" = 0 AND r27."demo__encounter__start_date" IS NOT NULL) AND ((CASE WHEN (r27."demo__encounter__start_date" > '-Infinity'
  AND r27."demo__encounter__start_date" < 'Infinity') THEN r27."demo__encounter__start_date" END - DATE '1970-01-01') - a28.opens IS NOT NULL
  AND (CASE WHEN (r27."demo__encounter__start_date" > '-Infinity'
  AND r27."demo__encounter__start_date" < 'Infinity') THEN r27."demo__encounter__start_date" END - DATE '1970-01-01') <= a28.closes + $7::bigint))
  GROUP BY a28.s, r27."#id" HAVING TRUE), "#10" AS MATERIALIZED ((SELECT s FROM "#9" p GROUP BY s HAVING count(*) >= $8::bigint)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#3" m5)]::text[] UNION ALL
  SELECT row_number() OVER (), ARRAY[(((SELECT (CASE WHEN x18.v0::float8 = trunc(x18.v0::float8)
  OR abs(x18.v0::float8) < 1e-280 THEN x18.v0::float8 ELSE round(x18.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x18.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x18.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s17.v, 0) AS v0 OFFSET 0) x18)))::text, (((SELECT (CASE WHEN x26.v0::float8 = trunc(x26.v0::float8)
  OR abs(x26.v0::float8) < 1e-280 THEN x26.v0::float8 ELSE round(x26.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x26.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x26.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN x25.v0 > 90 THEN 90 WHEN x25.v0 < -90 THEN -90 ELSE x25.v0 END
  FROM (SELECT (SELECT date_part('year', age((DATE '1970-01-01' + float8larger(float8smaller(s23.v - floor(LEAST(x24.v0, s23.v) / 146097::float8) * 146097, 100000000), -2440588)::integer)::timestamp, (DATE '1970-01-01' + float8larger(float8smaller(x24.v0 - floor(LEAST(x24.v0, s23.v) / 146097::float8) * 146097, 100000000), -2440588)::integer)::timestamp))::bigint
  FROM (SELECT ((CASE WHEN (CASE WHEN (r19."demo__subject__birth_date" > '-Infinity'
  AND r19."demo__subject__birth_date" < 'Infinity') THEN r19."demo__subject__birth_date" END BETWEEN DATE '1970-01-01' + -43829 AND DATE '1970-01-01' + 47116
  AND CASE WHEN (r19."demo__subject__birth_date" > '-Infinity'
  AND r19."demo__subject__birth_date" < 'Infinity') THEN r19."demo__subject__birth_date" END NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN CASE WHEN (r19."demo__subject__birth_date" > '-Infinity'
  AND r19."demo__subject__birth_date" < 'Infinity') THEN r19."demo__subject__birth_date" END END - DATE '1970-01-01')) AS v0 OFFSET 0) x24) AS v0 OFFSET 0) x25) AS v0 OFFSET 0) x26)))::text]::text[] || ARRAY[(((s29.s IS NOT NULL) IS TRUE))::text] || ARRAY[(r19."demo__subject__gender")::text]
  FROM "#3" m6 LEFT JOIN "#7" s17 ON s17.s = m6.id LEFT JOIN "subject" r19 ON r19._id = m6.id LEFT JOIN "#8" s23 ON s23.s = m6.id
  LEFT JOIN "#10" s29 ON s29.s = m6.id WHERE LEAST((SELECT count(*) FROM "#3" m5) - $3::bigint, NULL::bigint) <= $9::bigint) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '0', $4 = '3', $5 = '8', $6 = '-1', $7 = '-1', $8 = '1', $9 = '33565354'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- Table 1 of two groups that share a scan [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Albuterol,Amlodipine,Amoxicillin,Fluticasone,"Insulin glargine",Lisinopril,Meclizine,Metformin,Sumatriptan,Tiotropium}'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._id) COLLATE "C" AS subject FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND (r1."demo__subject__birth_date" <= (DATE '1970-01-01' + $1::integer)
  OR (r1."demo__subject__birth_date" >= (DATE '1970-01-01' + $2::integer) AND r1."demo__subject__birth_date" <= (DATE '1970-01-01' + $3::integer))
  OR r1."demo__subject__birth_date" >= (DATE '1970-01-01' + $4::integer)))) found) cells) cells ORDER BY 1, 2;
  -- $1 = '-43830', $2 = '-25932', $3 = '-25203', $4 = '47117'
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d, NULL::float8 AS e
  FROM "medication" r3 WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY r3._subject_id, r3._id
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id, d, e FROM (SELECT *, dense_rank() OVER (PARTITION BY (s) COLLATE "C" ORDER BY d) AS nth FROM "#0" p
  WHERE d IS NOT NULL) days WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT k.s FROM "#1" k), "#3" AS (SELECT m2.* FROM (SELECT r1._id AS id
  FROM "subject" r1 WHERE r1."demo__subject__site_a") m2 LEFT JOIN "#2" s4 ON s4.s = m2.id
  WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT found.place AS "#place", r9._subject_id AS "#subject", r9._id AS "#id", r9."demo__encounter__start_date"
  FROM "encounter" r9 JOIN (SELECT 0, id FROM unnest(ARRAY(SELECT v7._collection_id FROM "lkp_demo__encounter__pain_scores" v7
  WHERE v7."demo__encounter__pain_scores" <= $4::bigint)) id UNION ALL SELECT 1, id FROM unnest(ARRAY(SELECT v8._collection_id
  FROM "lkp_demo__encounter__pain_scores" v8 WHERE v8."demo__encounter__pain_scores" >= $5::bigint)) id) found (place, id) ON found.id = r9._id
  WHERE r9."demo__encounter__start_date" IS NOT NULL), "#5" AS MATERIALIZED (SELECT g11.*, (CASE WHEN (r12."demo__medication__start_date" > '-Infinity'
  AND r12."demo__medication__start_date" < 'Infinity') THEN r12."demo__medication__start_date" END - DATE '1970-01-01') AS opens, (CASE WHEN (r12."demo__medication__start_date" > '-Infinity'
  AND r12."demo__medication__start_date" < 'Infinity') THEN r12."demo__medication__start_date" END - DATE '1970-01-01') AS closes FROM "#1" g11
  LEFT JOIN "medication" r12 ON r12._id = g11.id WHERE TRUE), "#6" AS MATERIALIZED (SELECT a13.s, r10."#id" AS id, NULL::float8 AS d, NULL::float8 AS e
  FROM "#4" r10 JOIN "#5" a13 ON a13.s = r10."#subject" WHERE ((r10."#place" = 1 AND r10."demo__encounter__start_date" IS NOT NULL)
  AND ((CASE WHEN (r10."demo__encounter__start_date" > '-Infinity'
  AND r10."demo__encounter__start_date" < 'Infinity') THEN r10."demo__encounter__start_date" END - DATE '1970-01-01') - a13.opens IS NOT NULL
  AND (CASE WHEN (r10."demo__encounter__start_date" > '-Infinity'
  AND r10."demo__encounter__start_date" < 'Infinity') THEN r10."demo__encounter__start_date" END - DATE '1970-01-01') <= a13.closes + $6::bigint))
  GROUP BY a13.s, r10."#id" HAVING TRUE), "#7" AS MATERIALIZED (SELECT g14.s AS s, count(*) AS v FROM "#6" g14 LEFT JOIN "encounter" r15 ON r15._id = g14.id
  WHERE g14.s IN (SELECT m16.id FROM "#3" m16)
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT g20.s AS s, min(((CASE WHEN (r21."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r21."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r21."demo__medication__start_date" END - DATE '1970-01-01'))) AS v FROM "#1" g20
  LEFT JOIN "medication" r21 ON r21._id = g20.id WHERE (g20.s IN (SELECT m22.id FROM "#3" m22) AND (((r21."demo__medication__start_date" > '-Infinity'
  AND r21."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r21."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r21."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r21."demo__medication__start_date" END IS NOT NULL))
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT a28.s, r27."#id" AS id, NULL::float8 AS d, NULL::float8 AS e FROM "#4" r27 JOIN "#5" a28 ON a28.s = r27."#subject"
  WHERE ((r27."#place" = 0 AND r27."demo__encounter__start_date" IS NOT NULL) AND ((CASE WHEN (r27."demo__encounter__start_date" > '-Infinity'
  AND r27."demo__encounter__start_date" < 'Infinity') THEN r27."demo__encounter__start_date" END - DATE '1970-01-01') - a28.opens IS NOT NULL
  AND (CASE WHEN (r27."demo__encounter__start_date" > '-Infinity'
  AND r27."demo__encounter__start_date" < 'Infinity') THEN r27."demo__encounter__start_date" END - DATE '1970-01-01') <= a28.closes + $7::bigint))
  GROUP BY a28.s, r27."#id" HAVING TRUE), "#10" AS MATERIALIZED ((SELECT s FROM "#9" p GROUP BY s HAVING count(*) >= $8::bigint)) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#3" m5)]::text[] UNION ALL
  SELECT row_number() OVER (), ARRAY[(((SELECT (CASE WHEN x18.v0::float8 = trunc(x18.v0::float8)
  OR abs(x18.v0::float8) < 1e-280 THEN x18.v0::float8 ELSE round(x18.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x18.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x18.v0::float8))), 0)) END + 0)
  FROM (SELECT COALESCE(s17.v, 0) AS v0 OFFSET 0) x18)))::text, (((SELECT (CASE WHEN x26.v0::float8 = trunc(x26.v0::float8)
  OR abs(x26.v0::float8) < 1e-280 THEN x26.v0::float8 ELSE round(x26.v0::float8 * power(10::float8, GREATEST(11 - floor(log(abs(x26.v0::float8))), 0))) / power(10::float8, GREATEST(11 - floor(log(abs(x26.v0::float8))), 0)) END + 0)
  FROM (SELECT (SELECT CASE WHEN x25.v0 > 90 THEN 90 WHEN x25.v0 < -90 THEN -90 ELSE x25.v0 END
  FROM (SELECT (SELECT date_part('year', age((DATE '1970-01-01' + float8larger(float8smaller(s23.v - floor(LEAST(x24.v0, s23.v) / 146097::float8) * 146097, 100000000), -2440588)::integer)::timestamp, (DATE '1970-01-01' + float8larger(float8smaller(x24.v0 - floor(LEAST(x24.v0, s23.v) / 146097::float8) * 146097, 100000000), -2440588)::integer)::timestamp))::bigint
  FROM (SELECT ((CASE WHEN (CASE WHEN (r19."demo__subject__birth_date" > '-Infinity'
  AND r19."demo__subject__birth_date" < 'Infinity') THEN r19."demo__subject__birth_date" END BETWEEN DATE '1970-01-01' + -43829 AND DATE '1970-01-01' + 47116
  AND CASE WHEN (r19."demo__subject__birth_date" > '-Infinity'
  AND r19."demo__subject__birth_date" < 'Infinity') THEN r19."demo__subject__birth_date" END NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN CASE WHEN (r19."demo__subject__birth_date" > '-Infinity'
  AND r19."demo__subject__birth_date" < 'Infinity') THEN r19."demo__subject__birth_date" END END - DATE '1970-01-01')) AS v0 OFFSET 0) x24) AS v0 OFFSET 0) x25) AS v0 OFFSET 0) x26)))::text]::text[] || ARRAY[(((s29.s IS NOT NULL) IS TRUE))::text] || ARRAY[(r19."demo__subject__gender")::text]
  FROM "#3" m6 LEFT JOIN "#7" s17 ON s17.s = m6.id LEFT JOIN "subject" r19 ON r19._id = m6.id LEFT JOIN "#8" s23 ON s23.s = m6.id
  LEFT JOIN "#10" s29 ON s29.s = m6.id WHERE LEAST((SELECT count(*) FROM "#3" m5) - $3::bigint, NULL::bigint) <= $9::bigint) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '0', $4 = '3', $5 = '8', $6 = '-1', $7 = '-1', $8 = '1', $9 = '33565354'
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__site_a") SELECT 0, * FROM (SELECT 0::bigint, ARRAY[count(*), 0, 0]::text[]
  FROM "#0" m2) cells ORDER BY 1, 2;

-- time to an admission [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH "#0" AS MATERIALIZED (SELECT r3._subject_id AS s, r3._id AS id, floor(min((CASE WHEN (r3."demo__medication__start_date" > '-Infinity'
  AND r3."demo__medication__start_date" < 'Infinity') THEN r3."demo__medication__start_date" END - DATE '1970-01-01')))::float8 AS d, NULL::float8 AS e
  FROM "medication" r3 WHERE (r3."demo__medication__name" = $1::text AND r3."demo__medication__start_date" IS NOT NULL) GROUP BY r3._subject_id, r3._id
  HAVING TRUE), "#1" AS MATERIALIZED (SELECT s, id, d, e FROM (SELECT *, dense_rank() OVER (PARTITION BY (s) COLLATE "C" ORDER BY d) AS nth FROM "#0" p
  WHERE d IS NOT NULL) days WHERE nth = $2::bigint), "#2" AS MATERIALIZED (SELECT DISTINCT k.s FROM "#1" k), "#3" AS (SELECT m2.* FROM (SELECT r1._id AS id
  FROM "subject" r1 WHERE TRUE) m2 LEFT JOIN "#2" s4 ON s4.s = m2.id
  WHERE s4.s IS NOT NULL), "#4" AS MATERIALIZED (SELECT r9._subject_id AS s, r9._id AS id, NULL::float8 AS d, NULL::float8 AS e FROM "encounter" r9
  WHERE r9."demo__encounter__type" = $7::text GROUP BY r9._subject_id, r9._id
  HAVING TRUE), "#5" AS MATERIALIZED (SELECT g16.s AS s, min(((CASE WHEN (r17."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r17."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r17."demo__medication__start_date" END - DATE '1970-01-01'))) AS v FROM "#1" g16
  LEFT JOIN "medication" r17 ON r17._id = g16.id WHERE (g16.s IN (SELECT m18.id FROM "#3" m18) AND (((r17."demo__medication__start_date" > '-Infinity'
  AND r17."demo__medication__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r17."demo__medication__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r17."demo__medication__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r17."demo__medication__start_date" END IS NOT NULL))
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT g21.s AS s, array_agg(((CASE WHEN (r22."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r22."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r22."demo__encounter__start_date" END - DATE '1970-01-01'))::float8) FILTER (WHERE ((CASE WHEN (r22."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r22."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r22."demo__encounter__start_date" END - DATE '1970-01-01')) IS NOT NULL) AS v FROM "#4" g21
  LEFT JOIN "encounter" r22 ON r22._id = g21.id WHERE (g21.s IN (SELECT m23.id FROM "#3" m23) AND (((r22."demo__encounter__start_date" > '-Infinity'
  AND r22."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r22."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r22."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r22."demo__encounter__start_date" END IS NOT NULL))
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT g27.s AS s, min(((CASE WHEN (r28."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r28."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r28."demo__encounter__start_date" END - DATE '1970-01-01'))) AS v FROM "#4" g27
  LEFT JOIN "encounter" r28 ON r28._id = g27.id WHERE (g27.s IN (SELECT m29.id FROM "#3" m29) AND (((r28."demo__encounter__start_date" > '-Infinity'
  AND r28."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r28."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r28."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r28."demo__encounter__start_date" END IS NOT NULL))
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r32._subject_id AS s, max(((CASE WHEN (r32."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r32."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r32."demo__encounter__start_date" END - DATE '1970-01-01'))) AS v FROM "encounter" r32
  WHERE (r32._subject_id IN (SELECT m33.id FROM "#3" m33) AND (((r32."demo__encounter__start_date" > '-Infinity'
  AND r32."demo__encounter__start_date" < 'Infinity') OR NULL IS NOT NULL) AND CASE WHEN (r32."demo__encounter__start_date" BETWEEN DATE '1970-01-01' + -43829
  AND DATE '1970-01-01' + 47116 AND r32."demo__encounter__start_date" NOT BETWEEN DATE '1970-01-01' + -25569
  AND DATE '1970-01-01' + -25567) THEN r32."demo__encounter__start_date" END IS NOT NULL)) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m5.id) COLLATE "C" AS subject FROM "#3" m5 LEFT JOIN ("#1" g6 LEFT JOIN "medication" r7 ON r7._id = g6.id) ON g6.s = m5.id
  WHERE (g6.id IS NOT NULL AND (r7."demo__medication__start_date" <= (DATE '1970-01-01' + $3::integer)
  OR (r7."demo__medication__start_date" >= (DATE '1970-01-01' + $4::integer) AND r7."demo__medication__start_date" <= (DATE '1970-01-01' + $5::integer))
  OR r7."demo__medication__start_date" >= (DATE '1970-01-01' + $6::integer) OR NOT r7."demo__medication__start_date" IS NOT NULL))) found) cells) cells UNION ALL
  SELECT 1, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (m8.id) COLLATE "C" AS subject FROM "#3" m8 LEFT JOIN ("#4" g10 LEFT JOIN "encounter" r11 ON r11._id = g10.id) ON g10.s = m8.id
  WHERE (g10.id IS NOT NULL AND (r11."demo__encounter__start_date" <= (DATE '1970-01-01' + $8::integer)
  OR (r11."demo__encounter__start_date" >= (DATE '1970-01-01' + $9::integer) AND r11."demo__encounter__start_date" <= (DATE '1970-01-01' + $10::integer))
  OR r11."demo__encounter__start_date" >= (DATE '1970-01-01' + $11::integer) OR NOT r11."demo__encounter__start_date" IS NOT NULL))) found) cells) cells
  UNION ALL SELECT 2, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r12._subject_id) COLLATE "C" AS subject FROM "encounter" r12 WHERE (r12._subject_id IN (SELECT m13.id FROM "#3" m13)
  AND r12._id IS NOT NULL AND (r12."demo__encounter__start_date" <= (DATE '1970-01-01' + $12::integer)
  OR (r12."demo__encounter__start_date" >= (DATE '1970-01-01' + $13::integer) AND r12."demo__encounter__start_date" <= (DATE '1970-01-01' + $14::integer))
  OR r12."demo__encounter__start_date" >= (DATE '1970-01-01' + $15::integer) OR NOT r12."demo__encounter__start_date" IS NOT NULL))) found) cells) cells
  UNION ALL SELECT 3, * FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#3" m14)]::text[] UNION ALL
  SELECT row_number() OVER (), ARRAY[(((SELECT CASE WHEN x20.v0 > 32872 THEN 32872 WHEN x20.v0 < -32872 THEN -32872 ELSE x20.v0 END
  FROM (SELECT (floor(s19.v) - floor(s19.v))::bigint AS v0 OFFSET 0) x20)))::text, (((SELECT CASE WHEN x26.v0 > 32872 THEN 32872 WHEN x26.v0 < -32872 THEN -32872 ELSE x26.v0 END
  FROM (SELECT ((SELECT min((floor(later.v) - floor(s19.v))) FROM unnest(s24.v) later (v)
  WHERE (floor(later.v) - floor(s19.v)) >= 0)::bigint) AS v0 OFFSET 0) x26)))::text, (((SELECT CASE WHEN x31.v0 > 32872 THEN 32872 WHEN x31.v0 < -32872 THEN -32872 ELSE x31.v0 END
  FROM (SELECT (floor(s30.v) - floor(s19.v))::bigint AS v0 OFFSET 0) x31)))::text, (((SELECT CASE WHEN x35.v0 > 32872 THEN 32872 WHEN x35.v0 < -32872 THEN -32872 ELSE x35.v0 END
  FROM (SELECT (floor((GREATEST(s34.v))) - floor(s19.v))::bigint AS v0 OFFSET 0) x35)))::text]::text[] || ARRAY[(r36."demo__subject__gender")::text]
  FROM "#3" m15 LEFT JOIN "#5" s19 ON s19.s = m15.id LEFT JOIN "#6" s24 ON s24.s = m15.id LEFT JOIN "#7" s30 ON s30.s = m15.id
  LEFT JOIN "#8" s34 ON s34.s = m15.id LEFT JOIN "subject" r36 ON r36._id = m15.id WHERE LEAST((SELECT count(*)
  FROM "#3" m14) - $16::bigint, NULL::bigint) <= $17::bigint) cells ORDER BY 1, 2;
  -- $1 = 'Lisinopril', $2 = '1', $3 = '-43830', $4 = '-25932', $5 = '-25203', $6 = '47117', $7 = 'Inpatient', $8 = '-43830', $9 = '-25932', $10 = '-25203', $11 = '47117', $12 = '-43830', $13 = '-25932', $14 = '-25203', $15 = '47117', $16 = '0', $17 = '22376903'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- time to an admission [agg]: none

