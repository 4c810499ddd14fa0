-- name: SubjectCount :one
SELECT count(*)
FROM "subject";

-- name: ValuesOfSubjectAge :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__subject__age__txt" AS value
  FROM "subject" AS r
  WHERE r."demo__subject__age__txt" IS NOT NULL
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfSubjectAge :one
SELECT COALESCE(min(r."demo__subject__age__num")::text, '')::text AS min,
  COALESCE(max(r."demo__subject__age__num")::text, '')::text AS max
FROM "subject" AS r
WHERE r."demo__subject__age__num" IS NOT NULL;

-- name: RangeOfSubjectAgeAtEnrollment :one
SELECT COALESCE(min(r."demo__subject__age_at_enrollment")::text, '')::text AS min,
  COALESCE(max(r."demo__subject__age_at_enrollment")::text, '')::text AS max
FROM "subject" AS r
WHERE (r."demo__subject__age_at_enrollment" > '-Infinity' AND r."demo__subject__age_at_enrollment" < 'Infinity');

-- name: RangeOfSubjectBirthDate :one
SELECT COALESCE((date_part('epoch', min(r."demo__subject__birth_date")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(r."demo__subject__birth_date")) / 86400)::text, '')::text AS max
FROM "subject" AS r
WHERE (r."demo__subject__birth_date" > '-Infinity' AND r."demo__subject__birth_date" < 'Infinity');

-- name: ValuesOfSubjectChildren :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__subject__children__txt" AS value
  FROM "subject" AS r
  WHERE r."demo__subject__children__txt" IS NOT NULL
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfSubjectChildren :one
SELECT COALESCE(min(r."demo__subject__children__num")::text, '')::text AS min,
  COALESCE(max(r."demo__subject__children__num")::text, '')::text AS max
FROM "subject" AS r
WHERE r."demo__subject__children__num" IS NOT NULL;

-- name: RangeOfSubjectDeathDate :one
SELECT COALESCE((date_part('epoch', min(r."demo__subject__death_date")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(r."demo__subject__death_date")) / 86400)::text, '')::text AS max
FROM "subject" AS r
WHERE (r."demo__subject__death_date" > '-Infinity' AND r."demo__subject__death_date" < 'Infinity');

-- name: RangeOfSubjectEnrollmentYear :one
SELECT COALESCE(min(r."demo__subject__enrollment_year")::text, '')::text AS min,
  COALESCE(max(r."demo__subject__enrollment_year")::text, '')::text AS max
FROM "subject" AS r
WHERE r."demo__subject__enrollment_year" IS NOT NULL;

-- name: ValuesOfSubjectFormerIds :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT v."demo__subject__former_ids" AS value
  FROM "lkp_demo__subject__former_ids" AS v
  WHERE v._collection_id IS NOT NULL
    AND v."demo__subject__former_ids" IS NOT NULL
  GROUP BY 1, v._collection_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfSubjectGender :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__subject__gender" AS value
  FROM "subject" AS r
  WHERE r."demo__subject__gender" IS NOT NULL
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfSubjectHouseholdAges :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT v."demo__subject__household_ages__txt" AS value
  FROM "lkp_demo__subject__household_ages" AS v
  WHERE v._collection_id IS NOT NULL
    AND v."demo__subject__household_ages__txt" IS NOT NULL
  GROUP BY 1, v._collection_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfSubjectHouseholdAges :one
SELECT COALESCE(min(v."demo__subject__household_ages__num")::text, '')::text AS min,
  COALESCE(max(v."demo__subject__household_ages__num")::text, '')::text AS max
FROM "lkp_demo__subject__household_ages" AS v
WHERE v._collection_id IS NOT NULL
  AND v."demo__subject__household_ages__num" IS NOT NULL;

-- name: ValuesOfSubjectID :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__subject__id" AS value
  FROM "subject" AS r
  WHERE r."demo__subject__id" IS NOT NULL
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfSubjectIncome :one
SELECT COALESCE(min(r."demo__subject__income")::text, '')::text AS min,
  COALESCE(max(r."demo__subject__income")::text, '')::text AS max
FROM "subject" AS r
WHERE (r."demo__subject__income" > '-Infinity' AND r."demo__subject__income" < 'Infinity');

-- name: ValuesOfSubjectLanguage :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__subject__language" AS value
  FROM "subject" AS r
  WHERE r."demo__subject__language" IS NOT NULL
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfSubjectLastContactDate :one
SELECT COALESCE((date_part('epoch', min(r."demo__subject__last_contact_date")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(r."demo__subject__last_contact_date")) / 86400)::text, '')::text AS max
FROM "subject" AS r
WHERE (r."demo__subject__last_contact_date" > '-Infinity' AND r."demo__subject__last_contact_date" < 'Infinity');

-- name: ValuesOfSubjectLastName :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__subject__last_name" AS value
  FROM "subject" AS r
  WHERE r."demo__subject__last_name" IS NOT NULL
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfSubjectMrn :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__subject__mrn" AS value
  FROM "subject" AS r
  WHERE r."demo__subject__mrn" IS NOT NULL
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfSubjectRace :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT v."demo__subject__race" AS value
  FROM "lkp_demo__subject__race" AS v
  WHERE v._collection_id IS NOT NULL
    AND v."demo__subject__race" IS NOT NULL
  GROUP BY 1, v._collection_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfSubjectSiteA :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__subject__site_a"::text AS value
  FROM "subject" AS r
  WHERE r."demo__subject__site_a"::text IS NOT NULL
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfSubjectSiteB :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__subject__site_b"::text AS value
  FROM "subject" AS r
  WHERE r."demo__subject__site_b"::text IS NOT NULL
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfSubjectSmoker :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__subject__smoker"::text AS value
  FROM "subject" AS r
  WHERE r."demo__subject__smoker"::text IS NOT NULL
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfSubjectZip :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__subject__zip" AS value
  FROM "subject" AS r
  WHERE r."demo__subject__zip" IS NOT NULL
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfConditionCode :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__condition__code" AS value
  FROM "condition" AS r
  WHERE r._subject_id IS NOT NULL
    AND r."demo__condition__code" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfConditionDescription :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__condition__description" AS value
  FROM "condition" AS r
  WHERE r._subject_id IS NOT NULL
    AND r."demo__condition__description" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfConditionEndDate :one
SELECT COALESCE((date_part('epoch', min(r."demo__condition__end_date")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(r."demo__condition__end_date")) / 86400)::text, '')::text AS max
FROM "condition" AS r
WHERE (r."demo__condition__end_date" > '-Infinity' AND r."demo__condition__end_date" < 'Infinity');

-- name: RangeOfConditionFlareAges :one
SELECT COALESCE(min(v."demo__condition__flare_ages")::text, '')::text AS min,
  COALESCE(max(v."demo__condition__flare_ages")::text, '')::text AS max
FROM "lkp_demo__condition__flare_ages" AS v
WHERE (v."demo__condition__flare_ages" > '-Infinity' AND v."demo__condition__flare_ages" < 'Infinity');

-- name: ValuesOfConditionRelatedCodes :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT v."demo__condition__related_codes" AS value
  FROM "lkp_demo__condition__related_codes" AS v
  JOIN "condition" AS r ON r._id = v._collection_id
  WHERE r._subject_id IS NOT NULL
    AND v."demo__condition__related_codes" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfConditionStartDate :one
SELECT COALESCE((date_part('epoch', min(r."demo__condition__start_date")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(r."demo__condition__start_date")) / 86400)::text, '')::text AS max
FROM "condition" AS r
WHERE (r."demo__condition__start_date" > '-Infinity' AND r."demo__condition__start_date" < 'Infinity');

-- name: RangeOfEncounterCopays :one
SELECT COALESCE(min(v."demo__encounter__copays")::text, '')::text AS min,
  COALESCE(max(v."demo__encounter__copays")::text, '')::text AS max
FROM "lkp_demo__encounter__copays" AS v
WHERE (v."demo__encounter__copays" > '-Infinity' AND v."demo__encounter__copays" < 'Infinity');

-- name: RangeOfEncounterCost :one
SELECT COALESCE(min(r."demo__encounter__cost")::text, '')::text AS min,
  COALESCE(max(r."demo__encounter__cost")::text, '')::text AS max
FROM "encounter" AS r
WHERE (r."demo__encounter__cost" > '-Infinity' AND r."demo__encounter__cost" < 'Infinity');

-- name: ValuesOfEncounterDepartment :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__encounter__department" AS value
  FROM "encounter" AS r
  WHERE r._subject_id IS NOT NULL
    AND r."demo__encounter__department" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfEncounterEndDate :one
SELECT COALESCE((date_part('epoch', min(r."demo__encounter__end_date")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(r."demo__encounter__end_date")) / 86400)::text, '')::text AS max
FROM "encounter" AS r
WHERE (r."demo__encounter__end_date" > '-Infinity' AND r."demo__encounter__end_date" < 'Infinity');

-- name: RangeOfEncounterFollowupDates :one
SELECT COALESCE((date_part('epoch', min(v."demo__encounter__followup_dates")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(v."demo__encounter__followup_dates")) / 86400)::text, '')::text AS max
FROM "lkp_demo__encounter__followup_dates" AS v
WHERE (v."demo__encounter__followup_dates" > '-Infinity' AND v."demo__encounter__followup_dates" < 'Infinity');

-- name: ValuesOfEncounterID :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__encounter__id" AS value
  FROM "encounter" AS r
  WHERE r._subject_id IS NOT NULL
    AND r."demo__encounter__id" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfEncounterPainScores :one
SELECT COALESCE(min(v."demo__encounter__pain_scores")::text, '')::text AS min,
  COALESCE(max(v."demo__encounter__pain_scores")::text, '')::text AS max
FROM "lkp_demo__encounter__pain_scores" AS v
WHERE v."demo__encounter__pain_scores" IS NOT NULL;

-- name: ValuesOfEncounterReasons :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT v."demo__encounter__reasons" AS value
  FROM "lkp_demo__encounter__reasons" AS v
  JOIN "encounter" AS r ON r._id = v._collection_id
  WHERE r._subject_id IS NOT NULL
    AND v."demo__encounter__reasons" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfEncounterScreenPositive :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT v."demo__encounter__screen_positive"::text AS value
  FROM "lkp_demo__encounter__screen_positive" AS v
  JOIN "encounter" AS r ON r._id = v._collection_id
  WHERE r._subject_id IS NOT NULL
    AND v."demo__encounter__screen_positive"::text IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfEncounterStartDate :one
SELECT COALESCE((date_part('epoch', min(r."demo__encounter__start_date")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(r."demo__encounter__start_date")) / 86400)::text, '')::text AS max
FROM "encounter" AS r
WHERE (r."demo__encounter__start_date" > '-Infinity' AND r."demo__encounter__start_date" < 'Infinity');

-- name: ValuesOfEncounterType :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__encounter__type" AS value
  FROM "encounter" AS r
  WHERE r._subject_id IS NOT NULL
    AND r."demo__encounter__type" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfLabAbnormal :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__lab__abnormal"::text AS value
  FROM "lab" AS r
  WHERE r._subject_id IS NOT NULL
    AND r."demo__lab__abnormal"::text IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfLabDate :one
SELECT COALESCE((date_part('epoch', min(r."demo__lab__date")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(r."demo__lab__date")) / 86400)::text, '')::text AS max
FROM "lab" AS r
WHERE (r."demo__lab__date" > '-Infinity' AND r."demo__lab__date" < 'Infinity');

-- name: ValuesOfLabRepeats :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT v."demo__lab__repeats__txt" AS value
  FROM "lkp_demo__lab__repeats" AS v
  JOIN "lab" AS r ON r._id = v._collection_id
  WHERE r._subject_id IS NOT NULL
    AND v."demo__lab__repeats__txt" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfLabRepeats :one
SELECT COALESCE(min(v."demo__lab__repeats__num")::text, '')::text AS min,
  COALESCE(max(v."demo__lab__repeats__num")::text, '')::text AS max
FROM "lkp_demo__lab__repeats" AS v
WHERE (v."demo__lab__repeats__num" > '-Infinity' AND v."demo__lab__repeats__num" < 'Infinity');

-- name: ValuesOfLabResult :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__lab__result__txt" AS value
  FROM "lab" AS r
  WHERE r._subject_id IS NOT NULL
    AND (sqlc.narg(prefilter)::text IS NULL OR r."demo__lab__test" = sqlc.narg(prefilter)::text)
    AND r."demo__lab__result__txt" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfLabResult :one
SELECT COALESCE(min(r."demo__lab__result__num")::text, '')::text AS min,
  COALESCE(max(r."demo__lab__result__num")::text, '')::text AS max
FROM "lab" AS r
WHERE (sqlc.narg(prefilter)::text IS NULL OR r."demo__lab__test" = sqlc.narg(prefilter)::text)
  AND (r."demo__lab__result__num" > '-Infinity' AND r."demo__lab__result__num" < 'Infinity');

-- name: ValuesOfLabTest :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__lab__test" AS value
  FROM "lab" AS r
  WHERE r._subject_id IS NOT NULL
    AND r."demo__lab__test" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfLabValue :one
SELECT COALESCE(min(r."demo__lab__value")::text, '')::text AS min,
  COALESCE(max(r."demo__lab__value")::text, '')::text AS max
FROM "lab" AS r
WHERE (sqlc.narg(prefilter)::text IS NULL OR r."demo__lab__test" = sqlc.narg(prefilter)::text)
  AND (r."demo__lab__value" > '-Infinity' AND r."demo__lab__value" < 'Infinity');

-- name: RangeOfMedicationEndDate :one
SELECT COALESCE((date_part('epoch', min(r."demo__medication__end_date")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(r."demo__medication__end_date")) / 86400)::text, '')::text AS max
FROM "medication" AS r
WHERE (r."demo__medication__end_date" > '-Infinity' AND r."demo__medication__end_date" < 'Infinity');

-- name: ValuesOfMedicationName :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__medication__name" AS value
  FROM "medication" AS r
  WHERE r._subject_id IS NOT NULL
    AND r."demo__medication__name" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfMedicationRefills :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT v."demo__medication__refills__txt" AS value
  FROM "lkp_demo__medication__refills" AS v
  JOIN "medication" AS r ON r._id = v._collection_id
  WHERE r._subject_id IS NOT NULL
    AND v."demo__medication__refills__txt" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfMedicationRefills :one
SELECT COALESCE(min(v."demo__medication__refills__num")::text, '')::text AS min,
  COALESCE(max(v."demo__medication__refills__num")::text, '')::text AS max
FROM "lkp_demo__medication__refills" AS v
WHERE v."demo__medication__refills__num" IS NOT NULL;

-- name: RangeOfMedicationStartDate :one
SELECT COALESCE((date_part('epoch', min(r."demo__medication__start_date")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(r."demo__medication__start_date")) / 86400)::text, '')::text AS max
FROM "medication" AS r
WHERE (r."demo__medication__start_date" > '-Infinity' AND r."demo__medication__start_date" < 'Infinity');

-- name: RangeOfNoteDate :one
SELECT COALESCE((date_part('epoch', min(r."demo__note__date")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(r."demo__note__date")) / 86400)::text, '')::text AS max
FROM "note" AS r
WHERE (r."demo__note__date" > '-Infinity' AND r."demo__note__date" < 'Infinity');

-- name: ValuesOfNoteKeywords :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT v."demo__note__keywords" AS value
  FROM "lkp_demo__note__keywords" AS v
  JOIN "note" AS r ON r._id = v._collection_id
  WHERE r._subject_id IS NOT NULL
    AND v."demo__note__keywords" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfNoteSummary :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__note__summary" AS value
  FROM "note" AS r
  WHERE r._subject_id IS NOT NULL
    AND r."demo__note__summary" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfNoteText :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__note__text" AS value
  FROM "note" AS r
  WHERE r._subject_id IS NOT NULL
    AND r."demo__note__text" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfProcedureDate :one
SELECT COALESCE((date_part('epoch', min(r."demo__procedure__date")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(r."demo__procedure__date")) / 86400)::text, '')::text AS max
FROM "procedure" AS r
WHERE (r."demo__procedure__date" > '-Infinity' AND r."demo__procedure__date" < 'Infinity');

-- name: ValuesOfProcedureEncounterID :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__procedure__encounter_id" AS value
  FROM "procedure" AS r
  WHERE r._subject_id IS NOT NULL
    AND r."demo__procedure__encounter_id" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfProcedureName :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__procedure__name" AS value
  FROM "procedure" AS r
  WHERE r._subject_id IS NOT NULL
    AND r."demo__procedure__name" IS NOT NULL
  GROUP BY 1, r._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: ValuesOfStudyName :many
SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  SELECT r."demo__study__name" AS value
  FROM "study" AS r
  JOIN "m2m_subject_study" AS m ON m._collection_id = r._id
  WHERE m._subject_id IS NOT NULL
    AND r."demo__study__name" IS NOT NULL
  GROUP BY 1, m._subject_id
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT sqlc.arg(row_limit)::integer;

-- name: RangeOfStudyOpened :one
SELECT COALESCE((date_part('epoch', min(r."demo__study__opened")) / 86400)::text, '')::text AS min,
  COALESCE((date_part('epoch', max(r."demo__study__opened")) / 86400)::text, '')::text AS max
FROM "study" AS r
JOIN "m2m_subject_study" AS m ON m._collection_id = r._id
WHERE m._subject_id IS NOT NULL
  AND (r."demo__study__opened" > '-Infinity' AND r."demo__study__opened" < 'Infinity');

-- name: RangeOfStudyTargetSize :one
SELECT COALESCE(min(r."demo__study__target_size")::text, '')::text AS min,
  COALESCE(max(r."demo__study__target_size")::text, '')::text AS max
FROM "study" AS r
JOIN "m2m_subject_study" AS m ON m._collection_id = r._id
WHERE m._subject_id IS NOT NULL
  AND r."demo__study__target_size" IS NOT NULL;

-- Code generated by chiron-gen. DO NOT EDIT.
