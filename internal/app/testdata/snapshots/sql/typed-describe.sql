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
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id)
  WHERE r1."demo__study__name" = wanted.value);
  -- $1 = '{"Airways registry","Glucose at home","Healthy ageing","Sleep pilot"}'

-- a search of names and values [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__gender" = wanted.value));
  -- $1 = '{F,M}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" = wanted.value));
  -- $1 = '{English,Icelandic,Mandarin,Spanish,Tigrinya}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1
  LEFT JOIN "lkp_demo__subject__race" v3 ON v3._collection_id = r1._id WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a")
  AND v3."demo__subject__race" = wanted.value));
  -- $1 = '{Asian,Black,"Native American",Other,White}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__code" = wanted.value));
  -- $1 = '{E11.65,E11.9,G43.909,H81.09,I10,J18.9,J44.1,J44.9,J45.20,J45.40,J45.909}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t UNION ALL
  SELECT (SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t WHERE t."demo__condition__related_codes" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1
  LEFT JOIN "lkp_demo__condition__related_codes" v3 ON v3._collection_id = r1._id WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND v3."demo__condition__related_codes" = wanted.value));
  -- $1 = '{R06.02,R53.83,Z79.899,Z87.891}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__department") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__department")
  FROM "encounter" t WHERE t."demo__encounter__department" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__encounter__department" = wanted.value));
  -- $1 = '{"<img src=x onerror=alert(1)>","=SUM(1,2)",Cardiology,"Ear, nose & \"throat\"",Endocrinology,"Family medicine",Pulmonology}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "encounter" r1
  LEFT JOIN "lkp_demo__encounter__reasons" v3 ON v3._collection_id = r1._id WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND v3."demo__encounter__reasons" = wanted.value));
  -- $1 = '{Check-up,"Chest pain",Cough,Fatigue,Headache,Refill}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__encounter__type" = wanted.value));
  -- $1 = '{Emergency,Inpatient,Outpatient,Telehealth}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{Creatinine,HbA1c,"LDL cholesterol",Sodium}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Albuterol,Amlodipine,Amoxicillin,Fluticasone,"Insulin glargine",Lisinopril,Meclizine,Metformin,Sumatriptan,Tiotropium}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__procedure__name") FROM "procedure" t UNION ALL SELECT (SELECT min(t."demo__procedure__name")
  FROM "procedure" t WHERE t."demo__procedure__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "procedure" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__procedure__name" = wanted.value));
  -- $1 = '{"Chest X-ray",Colonoscopy,Electrocardiogram,Spirometry,Vaccination}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id)
  WHERE (k2._subject_id IN (SELECT r3._id AS id FROM "subject" r3 WHERE r3."demo__subject__site_a") AND r1."demo__study__name" = wanted.value));
  -- $1 = '{"Airways registry","Glucose at home","Healthy ageing","Sleep pilot"}'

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
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id)
  WHERE r1."demo__study__name" = wanted.value);
  -- $1 = '{"Airways registry","Glucose at home","Healthy ageing","Sleep pilot"}'

-- a search for a value of one site [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t UNION ALL
  SELECT (SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t WHERE t."demo__condition__related_codes" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__department") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__department")
  FROM "encounter" t WHERE t."demo__encounter__department" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__procedure__name") FROM "procedure" t UNION ALL SELECT (SELECT min(t."demo__procedure__name")
  FROM "procedure" t WHERE t."demo__procedure__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id)
  WHERE r1."demo__study__name" = wanted.value);
  -- $1 = '{"Airways registry","Glucose at home","Healthy ageing","Sleep pilot"}'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a search for a value of one site [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__gender" = wanted.value));
  -- $1 = '{F,M}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" = wanted.value));
  -- $1 = '{English,Icelandic,Mandarin,Spanish,Tigrinya}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1
  LEFT JOIN "lkp_demo__subject__race" v3 ON v3._collection_id = r1._id WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a")
  AND v3."demo__subject__race" = wanted.value));
  -- $1 = '{Asian,Black,"Native American",Other,White}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__code" = wanted.value));
  -- $1 = '{E11.65,E11.9,G43.909,H81.09,I10,J18.9,J44.1,J44.9,J45.20,J45.40,J45.909}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t UNION ALL
  SELECT (SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t WHERE t."demo__condition__related_codes" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1
  LEFT JOIN "lkp_demo__condition__related_codes" v3 ON v3._collection_id = r1._id WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND v3."demo__condition__related_codes" = wanted.value));
  -- $1 = '{R06.02,R53.83,Z79.899,Z87.891}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__department") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__department")
  FROM "encounter" t WHERE t."demo__encounter__department" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__encounter__department" = wanted.value));
  -- $1 = '{"<img src=x onerror=alert(1)>","=SUM(1,2)",Cardiology,"Ear, nose & \"throat\"",Endocrinology,"Family medicine",Pulmonology}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "encounter" r1
  LEFT JOIN "lkp_demo__encounter__reasons" v3 ON v3._collection_id = r1._id WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND v3."demo__encounter__reasons" = wanted.value));
  -- $1 = '{Check-up,"Chest pain",Cough,Fatigue,Headache,Refill}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__encounter__type" = wanted.value));
  -- $1 = '{Emergency,Inpatient,Outpatient,Telehealth}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{Creatinine,HbA1c,"LDL cholesterol",Sodium}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Albuterol,Amlodipine,Amoxicillin,Fluticasone,"Insulin glargine",Lisinopril,Meclizine,Metformin,Sumatriptan,Tiotropium}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__procedure__name") FROM "procedure" t UNION ALL SELECT (SELECT min(t."demo__procedure__name")
  FROM "procedure" t WHERE t."demo__procedure__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "procedure" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__procedure__name" = wanted.value));
  -- $1 = '{"Chest X-ray",Colonoscopy,Electrocardiogram,Spirometry,Vaccination}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id)
  WHERE (k2._subject_id IN (SELECT r3._id AS id FROM "subject" r3 WHERE r3."demo__subject__site_a") AND r1."demo__study__name" = wanted.value));
  -- $1 = '{"Airways registry","Glucose at home","Healthy ageing","Sleep pilot"}'

-- a category [phi]
/* ValuesOfSubjectLanguage */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__subject__language" AS value FROM "subject" AS r
  WHERE r."demo__subject__language" IS NOT NULL ) AS held GROUP BY held.value ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '10001'

-- a category [deid]: as for phi

-- a category [agg]
/* ValuesOfSubjectLanguage */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__subject__language" AS value FROM "subject" AS r
  WHERE r."demo__subject__language" IS NOT NULL ) AS held GROUP BY held.value ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '100001'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a category [site]
SELECT 0, *
  FROM (SELECT CASE WHEN row_number() OVER (ORDER BY subjects DESC, label3 COLLATE "C") > $1::bigint THEN -1 ELSE row_number() OVER (ORDER BY label3 COLLATE "C") END, ARRAY[(label3)::text, subjects::text, records::text, digest::text]
  FROM (SELECT * FROM (SELECT label3, count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._id) COLLATE "C" AS subject, (r1."demo__subject__language") COLLATE "C" AS label3 FROM "subject" r1
  WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" IS NOT NULL)) found
  GROUP BY label3) cells ORDER BY subjects DESC, label3 COLLATE "C" LIMIT $1::bigint + 1) cells) cells ORDER BY 1, 2;
  -- $1 = '10000'

-- a multi-valued boolean [deid]
/* ValuesOfEncounterScreenPositive */ SELECT held.value::text AS value, count(*) AS subject_count FROM (
  SELECT v."demo__encounter__screen_positive"::text AS value FROM "lkp_demo__encounter__screen_positive" AS v JOIN "encounter" AS r ON r._id = v._collection_id
  WHERE r._subject_id IS NOT NULL AND v."demo__encounter__screen_positive"::text IS NOT NULL GROUP BY 1, r._subject_id ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '10001'

-- text [deid]
/* ValuesOfNoteKeywords */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT v."demo__note__keywords" AS value
  FROM "lkp_demo__note__keywords" AS v JOIN "note" AS r ON r._id = v._collection_id WHERE r._subject_id IS NOT NULL AND v."demo__note__keywords" IS NOT NULL
  GROUP BY 1, r._subject_id ) AS held GROUP BY held.value ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '10001'

-- text [agg]
/* ValuesOfNoteKeywords */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT v."demo__note__keywords" AS value
  FROM "lkp_demo__note__keywords" AS v JOIN "note" AS r ON r._id = v._collection_id WHERE r._subject_id IS NOT NULL AND v."demo__note__keywords" IS NOT NULL
  GROUP BY 1, r._subject_id ) AS held GROUP BY held.value ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '100001'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- text that is one subject's own [deid]
/* ValuesOfProcedureEncounterID */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__procedure__encounter_id" AS value
  FROM "procedure" AS r WHERE r._subject_id IS NOT NULL AND r."demo__procedure__encounter_id" IS NOT NULL GROUP BY 1, r._subject_id ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '10001'

-- text that is one subject's own [agg]
/* ValuesOfProcedureEncounterID */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__procedure__encounter_id" AS value
  FROM "procedure" AS r WHERE r._subject_id IS NOT NULL AND r."demo__procedure__encounter_id" IS NOT NULL GROUP BY 1, r._subject_id ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '100001'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a number with a prefilter [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* RangeOfLabValue */ SELECT COALESCE(min(r."demo__lab__value")::text, '')::text AS min, COALESCE(max(r."demo__lab__value")::text, '')::text AS max
  FROM "lab" AS r WHERE ($1::text IS NULL OR r."demo__lab__test" = $1::text) AND (r."demo__lab__value" > '-Infinity' AND r."demo__lab__value" < 'Infinity');
  -- $1 = 'Sodium'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND r1."demo__lab__test" = $1::text) AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Sodium'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND r1."demo__lab__test" = $1::text) AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Sodium'

-- a number with a prefilter [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND r1."demo__lab__test" = $1::text) AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Sodium'
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._id IS NOT NULL AND r1."demo__lab__test" = $1::text)) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = 'Sodium'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND r1."demo__lab__test" = $1::text) AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Sodium'
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._id IS NOT NULL AND r1."demo__lab__test" = $1::text)) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = 'Sodium'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END)::text, (CASE WHEN (CASE WHEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) = trunc(sum(value) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity'))) OR max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) < 1e-280 THEN sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) ELSE round(sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) * power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0))) / power(10::float8, GREATEST(11 - floor(log(max(abs(value)) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))), 0)) END + 0) = 0 THEN 0 ELSE sum(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) END / count(*) FILTER (WHERE (value > '-Infinity' AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1 WHERE ((r1._id IS NOT NULL
  AND r1."demo__lab__test" = $1::text) AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Sodium'
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] FROM (SELECT count(*) AS subjects, 0 AS records, 0 AS digest
  FROM (SELECT DISTINCT (r1._subject_id) COLLATE "C" AS subject FROM "lab" r1 WHERE (r1._id IS NOT NULL AND r1."demo__lab__test" = $1::text)) found) cells) cells
  ORDER BY 1, 2;
  -- $1 = 'Sodium'

-- a number with a prefilter [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{Creatinine,HbA1c,"LDL cholesterol",Sodium}'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1
  WHERE ((r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND r1."demo__lab__test" = $1::text)
  AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Sodium'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1
  WHERE ((r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND r1."demo__lab__test" = $1::text)
  AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Sodium'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__value" AS value FROM "lab" r1
  WHERE ((r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1._id IS NOT NULL AND r1."demo__lab__test" = $1::text)
  AND r1."demo__lab__value" IS NOT NULL)) found) cells) cells ORDER BY 1, 2;
  -- $1 = 'Sodium'

-- a number with categories [deid]
/* RangeOfSubjectChildren */
  SELECT COALESCE(min(r."demo__subject__children__num")::text, '')::text AS min, COALESCE(max(r."demo__subject__children__num")::text, '')::text AS max
  FROM "subject" AS r WHERE r."demo__subject__children__num" IS NOT NULL;
/* ValuesOfSubjectChildren */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__subject__children__txt" AS value
  FROM "subject" AS r WHERE r."demo__subject__children__txt" IS NOT NULL ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '10001'
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (stddev_samp(value) FILTER (WHERE value IS NOT NULL))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE value IS NOT NULL))::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__subject__children__num" AS value FROM "subject" r1
  WHERE r1."demo__subject__children__num" IS NOT NULL) found) cells) cells ORDER BY 1, 2;

-- a number with categories [agg]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE value IS NOT NULL) AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((min(value) FILTER (WHERE value IS NOT NULL))::text)::text, ((max(value) FILTER (WHERE value IS NOT NULL))::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__subject__children__num" AS value FROM "subject" r1
  WHERE r1."demo__subject__children__num" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";
/* ValuesOfSubjectChildren */ SELECT held.value::text AS value, count(*) AS subject_count FROM ( SELECT r."demo__subject__children__txt" AS value
  FROM "subject" AS r WHERE r."demo__subject__children__txt" IS NOT NULL ) AS held GROUP BY held.value
  ORDER BY count(*) DESC, held.value COLLATE "C" LIMIT $1::integer;
  -- $1 = '100001'
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE value IS NOT NULL) AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (sum(value) FILTER (WHERE value IS NOT NULL))::text, (sum(value) FILTER (WHERE value IS NOT NULL) / count(*) FILTER (WHERE value IS NOT NULL))::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__subject__children__num" AS value FROM "subject" r1
  WHERE r1."demo__subject__children__num" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- an age [deid]
/* RangeOfSubjectAgeAtEnrollment */
  SELECT COALESCE(min(r."demo__subject__age_at_enrollment")::text, '')::text AS min, COALESCE(max(r."demo__subject__age_at_enrollment")::text, '')::text AS max
  FROM "subject" AS r WHERE (r."demo__subject__age_at_enrollment" > '-Infinity' AND r."demo__subject__age_at_enrollment" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__subject__age_at_enrollment" AS value FROM "subject" r1
  WHERE r1."demo__subject__age_at_enrollment" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (stddev_samp(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (percentile_cont('{0.25, 0.5, 0.75}'::float8[]) WITHIN GROUP (ORDER BY value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text] AS figures
  FROM (SELECT (r1._id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__subject__age_at_enrollment" AS value FROM "subject" r1
  WHERE r1."demo__subject__age_at_enrollment" IS NOT NULL) found) cells) cells ORDER BY 1, 2;

-- a PHI date [phi]
/* RangeOfLabDate */
  SELECT COALESCE((date_part('epoch', min(r."demo__lab__date")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__lab__date")) / 86400)::text, '')::text AS max
  FROM "lab" AS r WHERE (r."demo__lab__date" > '-Infinity' AND r."demo__lab__date" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__date" AS value FROM "lab" r1
  WHERE r1."demo__lab__date" IS NOT NULL) found) cells) cells ORDER BY 1, 2;

-- a PHI date [deid]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, date_part('year', r1."demo__lab__date") AS value FROM "lab" r1
  WHERE date_part('year', r1."demo__lab__date") IS NOT NULL) found) cells) cells ORDER BY 1, 2;
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__date" AS value FROM "lab" r1
  WHERE r1."demo__lab__date" IS NOT NULL) found) cells) cells ORDER BY 1, 2;

-- a PHI date [agg]
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(NULL)::text, (NULL)::text, ((min(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, ((max(value) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, date_part('year', r1."demo__lab__date") AS value FROM "lab" r1
  WHERE date_part('year', r1."demo__lab__date") IS NOT NULL) found) cells) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT count(DISTINCT subject) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')) AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE (value > '-Infinity'
  AND value < 'Infinity')))::text, (count(*) FILTER (WHERE NOT (value > '-Infinity'
  AND value < 'Infinity')))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT (r1._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__lab__date" AS value FROM "lab" r1
  WHERE r1."demo__lab__date" IS NOT NULL) found) cells) cells ORDER BY 1, 2;
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a many-to-many date [deid]
/* RangeOfStudyOpened */
  SELECT COALESCE((date_part('epoch', min(r."demo__study__opened")) / 86400)::text, '')::text AS min, COALESCE((date_part('epoch', max(r."demo__study__opened")) / 86400)::text, '')::text AS max
  FROM "study" AS r JOIN "m2m_subject_study" AS m ON m._collection_id = r._id WHERE m._subject_id IS NOT NULL AND (r."demo__study__opened" > '-Infinity'
  AND r."demo__study__opened" < 'Infinity');
SELECT 0, * FROM (SELECT 0::bigint, ARRAY[subjects::text, records::text, digest::text] || figures
  FROM (SELECT 0 AS subjects, 0 AS records, 0 AS digest, ARRAY[(count(*) FILTER (WHERE ((value > '-Infinity' AND value < 'Infinity')
  AND once)))::text, (count(*) FILTER (WHERE (NOT (value > '-Infinity' AND value < 'Infinity')
  AND once)))::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text, (NULL)::text] AS figures
  FROM (SELECT *, row_number() OVER (PARTITION BY record, value) = 1 AS once
  FROM (SELECT DISTINCT (k2._subject_id) COLLATE "C" AS subject, (r1._id) COLLATE "C" AS record, r1."demo__study__opened" AS value FROM ("m2m_subject_study" k2
  JOIN "study" r1 ON r1._id = k2._collection_id) WHERE r1."demo__study__opened" IS NOT NULL) shared) found) cells) cells ORDER BY 1, 2;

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
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id)
  WHERE r1."demo__study__name" = wanted.value);
  -- $1 = '{"Airways registry","Glucose at home","Healthy ageing","Sleep pilot"}'

-- a search with chiron_find_concepts [agg]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t UNION ALL
  SELECT (SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t WHERE t."demo__condition__related_codes" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__department") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__department")
  FROM "encounter" t WHERE t."demo__encounter__department" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__procedure__name") FROM "procedure" t UNION ALL SELECT (SELECT min(t."demo__procedure__name")
  FROM "procedure" t WHERE t."demo__procedure__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
/* SubjectCount */ SELECT count(*) FROM "subject";
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id)
  WHERE r1."demo__study__name" = wanted.value);
  -- $1 = '{"Airways registry","Glucose at home","Healthy ageing","Sleep pilot"}'
/* SubjectCount */ SELECT count(*) FROM "subject";

-- a search with chiron_find_concepts [site]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__gender") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__gender")
  FROM "subject" t WHERE t."demo__subject__gender" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__gender" = wanted.value));
  -- $1 = '{F,M}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__language") FROM "subject" t UNION ALL SELECT (SELECT min(t."demo__subject__language")
  FROM "subject" t WHERE t."demo__subject__language" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1 WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__subject__language" = wanted.value));
  -- $1 = '{English,Icelandic,Mandarin,Spanish,Tigrinya}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__subject__race") FROM "lkp_demo__subject__race" t UNION ALL SELECT (SELECT min(t."demo__subject__race")
  FROM "lkp_demo__subject__race" t WHERE t."demo__subject__race" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "subject" r1
  LEFT JOIN "lkp_demo__subject__race" v3 ON v3._collection_id = r1._id WHERE (r1._id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a")
  AND v3."demo__subject__race" = wanted.value));
  -- $1 = '{Asian,Black,"Native American",Other,White}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__code") FROM "condition" t UNION ALL SELECT (SELECT min(t."demo__condition__code")
  FROM "condition" t WHERE t."demo__condition__code" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__code" = wanted.value));
  -- $1 = '{E11.65,E11.9,G43.909,H81.09,I10,J18.9,J44.1,J44.9,J45.20,J45.40,J45.909}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__condition__description" = wanted.value));
  -- $1 = '{ASTHMA,Asthma,COPD,Hypertension,Migraine,"Ménière''s disease",Pneumonia,"Type 2 diabetes"}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t UNION ALL
  SELECT (SELECT min(t."demo__condition__related_codes") FROM "lkp_demo__condition__related_codes" t WHERE t."demo__condition__related_codes" > h.value)
  FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "condition" r1
  LEFT JOIN "lkp_demo__condition__related_codes" v3 ON v3._collection_id = r1._id WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND v3."demo__condition__related_codes" = wanted.value));
  -- $1 = '{R06.02,R53.83,Z79.899,Z87.891}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__department") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__department")
  FROM "encounter" t WHERE t."demo__encounter__department" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__encounter__department" = wanted.value));
  -- $1 = '{"<img src=x onerror=alert(1)>","=SUM(1,2)",Cardiology,"Ear, nose & \"throat\"",Endocrinology,"Family medicine",Pulmonology}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t UNION ALL
  SELECT (SELECT min(t."demo__encounter__reasons") FROM "lkp_demo__encounter__reasons" t WHERE t."demo__encounter__reasons" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "encounter" r1
  LEFT JOIN "lkp_demo__encounter__reasons" v3 ON v3._collection_id = r1._id WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND v3."demo__encounter__reasons" = wanted.value));
  -- $1 = '{Check-up,"Chest pain",Cough,Fatigue,Headache,Refill}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__encounter__type") FROM "encounter" t UNION ALL SELECT (SELECT min(t."demo__encounter__type")
  FROM "encounter" t WHERE t."demo__encounter__type" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__encounter__type" = wanted.value));
  -- $1 = '{Emergency,Inpatient,Outpatient,Telehealth}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__lab__test") FROM "lab" t UNION ALL SELECT (SELECT min(t."demo__lab__test") FROM "lab" t
  WHERE t."demo__lab__test" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "lab" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2
  WHERE r2."demo__subject__site_a") AND r1."demo__lab__test" = wanted.value));
  -- $1 = '{Creatinine,HbA1c,"LDL cholesterol",Sodium}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__medication__name") FROM "medication" t UNION ALL SELECT (SELECT min(t."demo__medication__name")
  FROM "medication" t WHERE t."demo__medication__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "medication" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__medication__name" = wanted.value));
  -- $1 = '{Albuterol,Amlodipine,Amoxicillin,Fluticasone,"Insulin glargine",Lisinopril,Meclizine,Metformin,Sumatriptan,Tiotropium}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__procedure__name") FROM "procedure" t UNION ALL SELECT (SELECT min(t."demo__procedure__name")
  FROM "procedure" t WHERE t."demo__procedure__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops"
  WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM "procedure" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id
  FROM "subject" r2 WHERE r2."demo__subject__site_a") AND r1."demo__procedure__name" = wanted.value));
  -- $1 = '{"Chest X-ray",Colonoscopy,Electrocardiogram,Spirometry,Vaccination}'
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__study__name") FROM "study" t UNION ALL SELECT (SELECT min(t."demo__study__name") FROM "study" t
  WHERE t."demo__study__name" > h.value) FROM "#hops" h WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT wanted.value FROM unnest($1::text[]) wanted (value) WHERE EXISTS (SELECT FROM ("m2m_subject_study" k2 JOIN "study" r1 ON r1._id = k2._collection_id)
  WHERE (k2._subject_id IN (SELECT r3._id AS id FROM "subject" r3 WHERE r3."demo__subject__site_a") AND r1."demo__study__name" = wanted.value));
  -- $1 = '{"Airways registry","Glucose at home","Healthy ageing","Sleep pilot"}'

