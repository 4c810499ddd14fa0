-- between years [phi]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE (r1."demo__encounter__start_date" >= $1::date
  AND r1."demo__encounter__start_date" <= $2::date) GROUP BY 1) m;
  -- $1 = '2020-01-01', $2 = '2021-12-31'

-- between years [deid]: as for phi

-- between years [site]
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND EXISTS (SELECT FROM "encounter" r2
  WHERE (r2._subject_id = r1._id AND (r2."demo__encounter__start_date" >= $1::date AND r2."demo__encounter__start_date" <= $2::date))))) m;
  -- $1 = '2020-01-01', $2 = '2021-12-31'

-- between days [phi]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE (r1."demo__encounter__start_date" >= $1::date
  AND r1."demo__encounter__start_date" <= $2::date) GROUP BY 1) m;
  -- $1 = '2020-03-15', $2 = '2020-09-30'

-- between days [deid]: none

-- within a year of today [phi]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__date" >= $1::date - $2::integer AND r1."demo__lab__date" <= $1::date)
  GROUP BY 1) m;
  -- $1 = '2026-01-15', $2 = '365'

-- within a year of today [deid]: as for phi

-- within days of today [phi]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "lab" r1 WHERE (r1."demo__lab__date" >= $1::date - $2::integer AND r1."demo__lab__date" <= $1::date)
  GROUP BY 1) m;
  -- $1 = '2026-01-15', $2 = '90'

-- within days of today [deid]: none

-- after another group [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND EXISTS (SELECT
  FROM "medication" r2 WHERE (r2._subject_id = r1._subject_id AND (r2."demo__medication__name" = $2::text AND EXISTS (SELECT FROM "condition" r3
  WHERE (r3._subject_id = r2._subject_id AND (r2."demo__medication__start_date" IS NOT NULL AND r3."demo__condition__start_date" IS NOT NULL
  AND r2."demo__medication__start_date" >= r3."demo__condition__start_date" + $3::integer
  AND r2."demo__medication__start_date" <= r3."demo__condition__start_date" + $4::integer) AND r3."demo__condition__description" = $5::text)))))) GROUP BY 1) m;
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin', $3 = '0', $4 = '90', $5 = 'Type 2 diabetes'

-- after another group [deid]: as for phi

-- after another group [agg]: as for phi

-- after another group [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{"Type 2 diabetes"}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Metformin}'
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND (EXISTS (SELECT FROM "condition" r2
  WHERE (r2._subject_id = r1._id AND r2."demo__condition__description" = $1::text)) AND EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r1._id
  AND (r3."demo__medication__name" = $2::text AND EXISTS (SELECT FROM "condition" r4 WHERE (r4._subject_id = r3._subject_id
  AND (r3."demo__medication__start_date" IS NOT NULL AND r4."demo__condition__start_date" IS NOT NULL
  AND r3."demo__medication__start_date" >= r4."demo__condition__start_date" + $3::integer
  AND r3."demo__medication__start_date" <= r4."demo__condition__start_date" + $4::integer) AND r4."demo__condition__description" = $5::text)))))))) m;
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin', $3 = '0', $4 = '90', $5 = 'Type 2 diabetes'

-- any time before another group [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND EXISTS (SELECT FROM "encounter" r2
  WHERE (r2._subject_id = r1._subject_id AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._subject_id
  AND (r2."demo__encounter__start_date" IS NOT NULL AND r3."demo__condition__start_date" IS NOT NULL
  AND r2."demo__encounter__start_date" <= r3."demo__condition__start_date" + $2::integer) AND r3."demo__condition__description" = $3::text))))) GROUP BY 1) m;
  -- $1 = 'Type 2 diabetes', $2 = '-1', $3 = 'Type 2 diabetes'

-- another record of the same collection [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE EXISTS (SELECT FROM "encounter" r2 WHERE (r2._subject_id = r1._subject_id
  AND EXISTS (SELECT FROM "encounter" r3 WHERE (r3._subject_id = r2._subject_id AND (r2."demo__encounter__start_date" IS NOT NULL
  AND r3."demo__encounter__start_date" IS NOT NULL AND r2."demo__encounter__start_date" >= r3."demo__encounter__start_date" + $1::integer
  AND r2."demo__encounter__start_date" <= r3."demo__encounter__start_date" + $2::integer) AND r3._id <> r2._id)))) GROUP BY 1) m;
  -- $1 = '0', $2 = '60'

-- two records in a window [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND EXISTS (SELECT
  FROM (SELECT r3._subject_id AS id FROM "lab" r3 WHERE EXISTS (SELECT FROM "condition" r4 WHERE (r4._subject_id = r3._subject_id
  AND (r3."demo__lab__date" IS NOT NULL AND r4."demo__condition__start_date" IS NOT NULL
  AND r3."demo__lab__date" >= r4."demo__condition__start_date" + $2::integer AND r3."demo__lab__date" <= r4."demo__condition__start_date" + $3::integer)
  AND r4."demo__condition__description" = $4::text)) GROUP BY 1 HAVING count(*) >= $5::bigint) m2 WHERE m2.id = r1._subject_id)) GROUP BY 1) m;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '1500', $4 = 'Type 2 diabetes', $5 = '2'

-- no record in a window [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND NOT EXISTS (SELECT FROM "lab" r2
  WHERE (r2._subject_id = r1._subject_id AND (r2."demo__lab__test" = $2::text AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._subject_id
  AND (r2."demo__lab__date" IS NOT NULL AND r3."demo__condition__start_date" IS NOT NULL
  AND r2."demo__lab__date" >= r3."demo__condition__start_date" + $3::integer AND r2."demo__lab__date" <= r3."demo__condition__start_date" + $4::integer)
  AND r3."demo__condition__description" = $5::text)))))) GROUP BY 1) m;
  -- $1 = 'Type 2 diabetes', $2 = 'HbA1c', $3 = '0', $4 = '365', $5 = 'Type 2 diabetes'

-- a chain of three [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND (EXISTS (SELECT
  FROM "medication" r2 WHERE (r2._subject_id = r1._subject_id AND (r2."demo__medication__name" = $2::text AND EXISTS (SELECT FROM "condition" r3
  WHERE (r3._subject_id = r2._subject_id AND (r2."demo__medication__start_date" IS NOT NULL AND r3."demo__condition__start_date" IS NOT NULL
  AND r2."demo__medication__start_date" >= r3."demo__condition__start_date" + $3::integer
  AND r2."demo__medication__start_date" <= r3."demo__condition__start_date" + $4::integer) AND r3."demo__condition__description" = $5::text)))))
  AND EXISTS (SELECT FROM "lab" r4 WHERE (r4._subject_id = r1._subject_id AND (r4."demo__lab__test" = $6::text AND EXISTS (SELECT FROM "medication" r5
  WHERE (r5._subject_id = r4._subject_id AND (r4."demo__lab__date" IS NOT NULL AND r5."demo__medication__start_date" IS NOT NULL
  AND r4."demo__lab__date" >= r5."demo__medication__start_date" + $7::integer) AND r5."demo__medication__name" = $8::text AND EXISTS (SELECT FROM "condition" r6
  WHERE (r6._subject_id = r5._subject_id AND (r5."demo__medication__start_date" IS NOT NULL AND r6."demo__condition__start_date" IS NOT NULL
  AND r5."demo__medication__start_date" >= r6."demo__condition__start_date" + $9::integer
  AND r5."demo__medication__start_date" <= r6."demo__condition__start_date" + $10::integer) AND r6."demo__condition__description" = $11::text)))))))))
  GROUP BY 1) m;
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin', $3 = '0', $4 = '90', $5 = 'Type 2 diabetes', $6 = 'HbA1c', $7 = '1', $8 = 'Metformin', $9 = '0', $10 = '90', $11 = 'Type 2 diabetes'

-- a chain of three [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{"Type 2 diabetes"}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Metformin}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{HbA1c}'
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND (EXISTS (SELECT FROM "condition" r2
  WHERE (r2._subject_id = r1._id AND r2."demo__condition__description" = $1::text)) AND EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r1._id
  AND (r3."demo__medication__name" = $2::text AND EXISTS (SELECT FROM "condition" r4 WHERE (r4._subject_id = r3._subject_id
  AND (r3."demo__medication__start_date" IS NOT NULL AND r4."demo__condition__start_date" IS NOT NULL
  AND r3."demo__medication__start_date" >= r4."demo__condition__start_date" + $3::integer
  AND r3."demo__medication__start_date" <= r4."demo__condition__start_date" + $4::integer) AND r4."demo__condition__description" = $5::text)))))
  AND EXISTS (SELECT FROM "lab" r5 WHERE (r5._subject_id = r1._id AND (r5."demo__lab__test" = $6::text AND EXISTS (SELECT FROM "medication" r6
  WHERE (r6._subject_id = r5._subject_id AND (r5."demo__lab__date" IS NOT NULL AND r6."demo__medication__start_date" IS NOT NULL
  AND r5."demo__lab__date" >= r6."demo__medication__start_date" + $7::integer) AND r6."demo__medication__name" = $8::text AND EXISTS (SELECT FROM "condition" r7
  WHERE (r7._subject_id = r6._subject_id AND (r6."demo__medication__start_date" IS NOT NULL AND r7."demo__condition__start_date" IS NOT NULL
  AND r6."demo__medication__start_date" >= r7."demo__condition__start_date" + $9::integer
  AND r6."demo__medication__start_date" <= r7."demo__condition__start_date" + $10::integer) AND r7."demo__condition__description" = $11::text)))))))))) m;
  -- $1 = 'Type 2 diabetes', $2 = 'Metformin', $3 = '0', $4 = '90', $5 = 'Type 2 diabetes', $6 = 'HbA1c', $7 = '1', $8 = 'Metformin', $9 = '0', $10 = '90', $11 = 'Type 2 diabetes'

-- a chain of four in one collection [deid]
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "encounter" r1 WHERE (r1."demo__encounter__start_date" >= $1::date AND (EXISTS (SELECT
  FROM "encounter" r2 WHERE (r2._subject_id = r1._subject_id AND EXISTS (SELECT FROM "encounter" r3 WHERE (r3._subject_id = r2._subject_id
  AND (r2."demo__encounter__start_date" IS NOT NULL AND r3."demo__encounter__start_date" IS NOT NULL
  AND r2."demo__encounter__start_date" >= r3."demo__encounter__start_date" + $2::integer
  AND r2."demo__encounter__start_date" <= r3."demo__encounter__start_date" + $3::integer) AND r3."demo__encounter__start_date" >= $4::date
  AND r3._id <> r2._id)))) AND EXISTS (SELECT FROM "encounter" r4 WHERE (r4._subject_id = r1._subject_id AND EXISTS (SELECT FROM "encounter" r5
  WHERE (r5._subject_id = r4._subject_id AND (r4."demo__encounter__start_date" IS NOT NULL AND r5."demo__encounter__start_date" IS NOT NULL
  AND r4."demo__encounter__start_date" >= r5."demo__encounter__start_date" + $5::integer
  AND r4."demo__encounter__start_date" <= r5."demo__encounter__start_date" + $6::integer) AND EXISTS (SELECT FROM "encounter" r6
  WHERE (r6._subject_id = r5._subject_id AND (r5."demo__encounter__start_date" IS NOT NULL AND r6."demo__encounter__start_date" IS NOT NULL
  AND r5."demo__encounter__start_date" >= r6."demo__encounter__start_date" + $7::integer
  AND r5."demo__encounter__start_date" <= r6."demo__encounter__start_date" + $8::integer) AND r6."demo__encounter__start_date" >= $9::date AND r6._id <> r5._id))
  AND r5._id <> r4._id)))) AND EXISTS (SELECT FROM "encounter" r7 WHERE (r7._subject_id = r1._subject_id AND EXISTS (SELECT FROM "encounter" r8
  WHERE (r8._subject_id = r7._subject_id AND (r7."demo__encounter__start_date" IS NOT NULL AND r8."demo__encounter__start_date" IS NOT NULL
  AND r7."demo__encounter__start_date" >= r8."demo__encounter__start_date" + $10::integer
  AND r7."demo__encounter__start_date" <= r8."demo__encounter__start_date" + $11::integer) AND EXISTS (SELECT FROM "encounter" r9
  WHERE (r9._subject_id = r8._subject_id AND (r8."demo__encounter__start_date" IS NOT NULL AND r9."demo__encounter__start_date" IS NOT NULL
  AND r8."demo__encounter__start_date" >= r9."demo__encounter__start_date" + $12::integer
  AND r8."demo__encounter__start_date" <= r9."demo__encounter__start_date" + $13::integer) AND EXISTS (SELECT FROM "encounter" r10
  WHERE (r10._subject_id = r9._subject_id AND (r9."demo__encounter__start_date" IS NOT NULL AND r10."demo__encounter__start_date" IS NOT NULL
  AND r9."demo__encounter__start_date" >= r10."demo__encounter__start_date" + $14::integer
  AND r9."demo__encounter__start_date" <= r10."demo__encounter__start_date" + $15::integer) AND r10."demo__encounter__start_date" >= $16::date
  AND r10._id <> r9._id)) AND r9._id <> r8._id)) AND r8._id <> r7._id)))))) GROUP BY 1) m;
  -- $1 = '2018-01-01', $2 = '1', $3 = '700', $4 = '2018-01-01', $5 = '1', $6 = '700', $7 = '1', $8 = '700', $9 = '2018-01-01', $10 = '1', $11 = '700', $12 = '1', $13 = '700', $14 = '1', $15 = '700', $16 = '2018-01-01'

-- two windows on one group [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND (EXISTS (SELECT FROM "lab" r2
  WHERE (r2._subject_id = r1._subject_id AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._subject_id AND (r2."demo__lab__date" IS NOT NULL
  AND r3."demo__condition__start_date" IS NOT NULL AND r2."demo__lab__date" >= r3."demo__condition__start_date" + $2::integer)
  AND r3."demo__condition__description" = $3::text)))) AND EXISTS (SELECT FROM "medication" r4 WHERE (r4._subject_id = r1._subject_id AND EXISTS (SELECT
  FROM "condition" r5 WHERE (r5._subject_id = r4._subject_id AND (r4."demo__medication__start_date" IS NOT NULL AND r5."demo__condition__start_date" IS NOT NULL
  AND r4."demo__medication__start_date" >= r5."demo__condition__start_date" + $4::integer
  AND r4."demo__medication__start_date" <= r5."demo__condition__start_date" + $5::integer) AND r5."demo__condition__description" = $6::text)))))) GROUP BY 1) m;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = 'Type 2 diabetes', $4 = '0', $5 = '30', $6 = 'Type 2 diabetes'

-- either [phi]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (EXISTS (SELECT FROM "condition" r2 WHERE (r2._subject_id = r1._id
  AND r2."demo__condition__description" = $1::text)) OR EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r1._id
  AND r3."demo__medication__name" = $2::text)))) m;
  -- $1 = 'Type 2 diabetes', $2 = 'Albuterol'

-- either [deid]: as for phi

-- either [agg]: as for phi

-- either [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{"Type 2 diabetes"}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Albuterol}'
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a" AND (EXISTS (SELECT FROM "condition" r2
  WHERE (r2._subject_id = r1._id AND r2."demo__condition__description" = $1::text)) OR EXISTS (SELECT FROM "medication" r3 WHERE (r3._subject_id = r1._id
  AND r3."demo__medication__name" = $2::text))))) m;
  -- $1 = 'Type 2 diabetes', $2 = 'Albuterol'

-- either with the root and never [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._id AS id FROM "subject" r1 WHERE ((r1."demo__subject__smoker" = $1::boolean OR EXISTS (SELECT FROM "condition" r2
  WHERE (r2._subject_id = r1._id AND r2."demo__condition__description" = $2::text))) AND (EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r1._id
  AND r3."demo__condition__description" = $3::text)) OR NOT EXISTS (SELECT FROM ("m2m_subject_study" k5 JOIN "study" r4 ON r4._id = k5._collection_id)
  WHERE k5._subject_id = r1._id)))) m;
  -- $1 = 't', $2 = 'Type 2 diabetes', $3 = 'Type 2 diabetes'

-- either with a window [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT count(*) FROM (SELECT r1._subject_id AS id FROM "condition" r1 WHERE (r1."demo__condition__description" = $1::text AND (EXISTS (SELECT FROM "lab" r2
  WHERE (r2._subject_id = r1._subject_id AND EXISTS (SELECT FROM "condition" r3 WHERE (r3._subject_id = r2._subject_id AND (r2."demo__lab__date" IS NOT NULL
  AND r3."demo__condition__start_date" IS NOT NULL AND r2."demo__lab__date" >= r3."demo__condition__start_date" + $2::integer
  AND r2."demo__lab__date" <= r3."demo__condition__start_date" + $3::integer) AND r3."demo__condition__description" = $4::text)))) OR EXISTS (SELECT
  FROM "medication" r4 WHERE (r4._subject_id = r1._subject_id AND EXISTS (SELECT FROM "condition" r5 WHERE (r5._subject_id = r4._subject_id
  AND (r4."demo__medication__start_date" IS NOT NULL AND r5."demo__condition__start_date" IS NOT NULL
  AND r4."demo__medication__start_date" >= r5."demo__condition__start_date" + $5::integer
  AND r4."demo__medication__start_date" <= r5."demo__condition__start_date" + $6::integer) AND r5."demo__condition__description" = $7::text)))))) GROUP BY 1) m;
  -- $1 = 'Type 2 diabetes', $2 = '0', $3 = '365', $4 = 'Type 2 diabetes', $5 = '0', $6 = '30', $7 = 'Type 2 diabetes'

