# Questions on the demo. `sql` gives the right answer from the warehouse, through the views in views.sql.
# `count` is the arguments of one demo_count call that answers it, which shows that it can be answered.
- ask: How many subjects are there?
  sql: SELECT count(*) FROM s
  count: {}
- ask: How many women are there?
  sql: SELECT count(*) FROM s WHERE gender = 'F'
  count: {where: {subject: [{match: {gender: {in: [F]}}}]}}
- ask: How many subjects have no gender recorded?
  sql: SELECT count(*) FROM s WHERE gender IS NULL
  count: {where: {subject: [{match: {gender: {missing: true}}}]}}
- ask: How many people have ever smoked?
  sql: SELECT count(*) FROM s WHERE smoker
  count: {where: {subject: [{match: {smoker: {is: true}}}]}}
- ask: How many prefer to speak Spanish?
  sql: SELECT count(*) FROM s WHERE language = 'Spanish'
  count: {where: {subject: [{match: {language: {in: [Spanish]}}}]}}
- ask: How many prefer Spanish or Mandarin?
  sql: SELECT count(*) FROM s WHERE language IN ('Spanish', 'Mandarin')
  count: {where: {subject: [{match: {language: {in: [Spanish, Mandarin]}}}]}}
- ask: How many subjects are younger than forty?
  sql: SELECT count(*) FROM s WHERE age < 40
  count: {where: {subject: [{match: {age: {lt: 40}}}]}}
- ask: How many are aged from 50 to 59?
  sql: SELECT count(*) FROM s WHERE age BETWEEN 50 AND 59
  count: {where: {subject: [{match: {age: {gte: 50, lte: 59}}}]}}
- ask: How many reported their race as Asian, alone or with another?
  sql: SELECT count(DISTINCT id) FROM race WHERE race = 'Asian'
  count: {where: {subject: [{match: {race: {in: [Asian]}}}]}}
- ask: How many male smokers are there?
  sql: SELECT count(*) FROM s WHERE smoker AND gender = 'M'
  count: {where: {subject: [{match: {gender: {in: [M]}, smoker: {is: true}}}]}}
- ask: How many patients have type 2 diabetes?
  sql: SELECT count(DISTINCT id) FROM c WHERE name = 'Type 2 diabetes'
  count: {where: {condition: [{match: {description: {in: [Type 2 diabetes]}}}]}}
- ask: How many have been diagnosed with high blood pressure?
  sql: SELECT count(DISTINCT id) FROM c WHERE name = 'Hypertension'
  count: {where: {condition: [{match: {description: {in: [Hypertension]}}}]}}
- ask: How many patients have asthma, however it was spelt?
  sql: SELECT count(DISTINCT id) FROM c WHERE lower(name) = 'asthma'
  count: {where: {condition: [{match: {description: {in: [Asthma, ASTHMA]}}}]}}
- ask: How many women have had migraine?
  sql: SELECT count(DISTINCT id) FROM c JOIN s USING (id) WHERE name = 'Migraine' AND gender = 'F'
  count: {where: {subject: [{match: {gender: {in: [F]}}}], condition: [{match: {description: {in: [Migraine]}}}]}}
- ask: How many smokers have COPD?
  sql: SELECT count(DISTINCT id) FROM c JOIN s USING (id) WHERE name = 'COPD' AND smoker
  count: {where: {subject: [{match: {smoker: {is: true}}}], condition: [{match: {description: {in: [COPD]}}}]}}
- ask: How many have both hypertension and type 2 diabetes?
  sql: SELECT count(DISTINCT id) FROM c a JOIN c b USING (id) WHERE a.name = 'Hypertension' AND b.name = 'Type 2 diabetes'
  count: {where: {condition: [{match: {description: {in: [Hypertension]}}}, {match: {description: {in: [Type 2 diabetes]}}}]}}
- ask: How many have had either COPD or pneumonia?
  sql: SELECT count(DISTINCT id) FROM c WHERE name IN ('COPD', 'Pneumonia')
  count: {where: {condition: [{match: {description: {in: [COPD, Pneumonia]}}}]}}
- ask: How many subjects have never had hypertension?
  sql: SELECT count(*) FROM s WHERE id NOT IN (SELECT id FROM c WHERE name = 'Hypertension')
  count: {where: {condition: [{match: {description: {in: [Hypertension]}}, count: {max: 0}}]}}
- ask: How many have no diagnosis at all?
  sql: SELECT count(*) FROM s WHERE id NOT IN (SELECT id FROM c)
  count: {where: {condition: [{count: {max: 0}}]}}
- ask: How many have the diagnosis code E11.65?
  sql: SELECT count(DISTINCT id) FROM c WHERE code = 'E11.65'
  count: {where: {condition: [{match: {code: {in: [E11.65]}}}]}}
- ask: How many had pneumonia that began in 2020 or later?
  sql: SELECT count(DISTINCT id) FROM c WHERE name = 'Pneumonia' AND day >= '2020-01-01'
  count: {where: {condition: [{match: {description: {in: [Pneumonia]}, start_date: {from: "2020-01-01"}}}]}}
- ask: How many people have been prescribed metformin?
  sql: SELECT count(DISTINCT id) FROM m WHERE name = 'Metformin'
  count: {where: {medication: [{match: {name: {in: [Metformin]}}}]}}
- ask: How many patients with type 2 diabetes were never given metformin?
  sql: SELECT count(DISTINCT id) FROM c WHERE name = 'Type 2 diabetes' AND id NOT IN (SELECT id FROM m WHERE name = 'Metformin')
  count: {where: {condition: [{match: {description: {in: [Type 2 diabetes]}}}], medication: [{match: {name: {in: [Metformin]}}, count: {max: 0}}]}}
- ask: How many have taken both lisinopril and amlodipine?
  sql: SELECT count(DISTINCT id) FROM m a JOIN m b USING (id) WHERE a.name = 'Lisinopril' AND b.name = 'Amlodipine'
  count: {where: {medication: [{match: {name: {in: [Lisinopril]}}}, {match: {name: {in: [Amlodipine]}}}]}}
- ask: How many started lisinopril on the day of a hypertension diagnosis or in the sixty days after it?
  sql: SELECT count(DISTINCT id) FROM c JOIN m USING (id) WHERE c.name = 'Hypertension' AND m.name = 'Lisinopril' AND m.day - c.day BETWEEN 0 AND 60
  count:
    where:
      condition: [{name: dx, match: {description: {in: [Hypertension]}}}]
      medication: [{match: {name: {in: [Lisinopril]}}, when: {relative_to: dx, from_days: 0, to_days: 60}}]
- ask: How many patients have had an emergency visit?
  sql: SELECT count(DISTINCT id) FROM e WHERE type = 'Emergency'
  count: {where: {encounter: [{match: {type: {in: [Emergency]}}}]}}
- ask: How many have had at least two emergency visits?
  sql: SELECT count(*) FROM (SELECT FROM e WHERE type = 'Emergency' GROUP BY id HAVING count(*) >= 2) twice
  count: {where: {encounter: [{match: {type: {in: [Emergency]}}, count: {min: 2}}]}}
- ask: How many were admitted as an inpatient to cardiology?
  sql: SELECT count(DISTINCT id) FROM e WHERE type = 'Inpatient' AND department = 'Cardiology'
  count: {where: {encounter: [{match: {type: {in: [Inpatient]}, department: {in: [Cardiology]}}}]}}
- ask: How many patients had a visit that started in 2024?
  sql: SELECT count(DISTINCT id) FROM e WHERE extract(year FROM day) = 2024
  count: {where: {encounter: [{match: {start_date: {from: "2024-01-01", to: "2024-12-31"}}}]}}
- ask: How many had a single encounter that cost more than five thousand dollars?
  sql: SELECT count(DISTINCT id) FROM e WHERE cost > 5000
  count: {where: {encounter: [{match: {cost: {gt: 5000}}}]}}
- ask: How many patients have had a colonoscopy?
  sql: SELECT count(DISTINCT id) FROM p WHERE name = 'Colonoscopy'
  count: {where: {procedure: [{match: {name: {in: [Colonoscopy]}}}]}}
- ask: How many are enrolled in the Airways registry?
  sql: SELECT count(DISTINCT id) FROM enrolled WHERE name = 'Airways registry'
  count: {where: {study: [{match: {name: {in: [Airways registry]}}}]}}
- ask: How many patients have ever had an HbA1c above 8?
  sql: SELECT count(DISTINCT id) FROM l WHERE test = 'HbA1c' AND value > 8
  count: {where: {lab: [{match: {value: {for: HbA1c, gt: 8}}}]}}
- ask: How many patients with type 2 diabetes have never had an HbA1c test?
  sql: SELECT count(DISTINCT id) FROM c WHERE name = 'Type 2 diabetes' AND id NOT IN (SELECT id FROM l WHERE test = 'HbA1c')
  count: {where: {condition: [{match: {description: {in: [Type 2 diabetes]}}}], lab: [{match: {test: {in: [HbA1c]}}, count: {max: 0}}]}}
- ask: What is the mean of all HbA1c results, to two decimals?
  sql: SELECT avg(value) FROM l WHERE test = 'HbA1c'
  count: {stats: {concept: lab.value, for: HbA1c}}
- ask: What is the highest LDL cholesterol value on record?
  sql: SELECT max(value) FROM l WHERE test = 'LDL cholesterol'
  count: {stats: {concept: lab.value, for: LDL cholesterol}}
- ask: How many patients have the commonest condition?
  sql: SELECT count(DISTINCT id) FROM c GROUP BY name ORDER BY 1 DESC LIMIT 1
  count: {by: [condition.description]}
- ask: What percentage of all subjects have had migraine, to one decimal?
  sql: SELECT 100.0 * count(DISTINCT id) / (SELECT count(*) FROM s) FROM c WHERE name = 'Migraine'
  count: {where: {condition: [{match: {description: {in: [Migraine]}}}]}}
- ask: What is the mean cost of an inpatient encounter, to the cent?
  sql: SELECT avg(cost) FROM e WHERE type = 'Inpatient'
  count: {where: {encounter: [{name: stay, match: {type: {in: [Inpatient]}}}]}, stats: {concept: stay.cost}}
- ask: How many patients had an HbA1c above 7 on the last day that they had a dated HbA1c test?
  sql: SELECT count(DISTINCT id) FROM l a WHERE test = 'HbA1c' AND value > 7 AND day = (SELECT max(day) FROM l WHERE id = a.id AND test = 'HbA1c')
  count: {where: {lab: [{name: a1c, match: {test: {in: [HbA1c]}}, pick: last}]}, having: [{column: a1c.value, gt: 7}]}

# The hard questions. Each is about single records, spans, episodes, periods or rates.
- ask: How many patients had three encounters that started within ninety days of the first of them?
  sql: SELECT count(DISTINCT id) FROM e a WHERE (SELECT count(*) FROM e WHERE id = a.id AND day - a.day BETWEEN 0 AND 90) >= 3
  count:
    where:
      encounter: [{name: v, keep_if: "count(near) >= 2"}, {name: near, when: {relative_to: v, from_days: 0, to_days: 90}}]
- ask: How many inpatient stays were followed by another encounter, of any type, from one to ninety days after discharge?
  sql: SELECT count(*) FROM e a WHERE type = 'Inpatient' AND EXISTS (SELECT FROM e WHERE id = a.id AND day - a.stop BETWEEN 1 AND 90)
  count:
    where:
      encounter: [{name: stay, match: {type: {in: [Inpatient]}}}, {when: {relative_to: end(stay), from_days: 1, to_days: 90}}]
    per: stay
- ask: What percentage of all emergency visits were followed by another emergency visit one to 365 days after they began, to one decimal?
  sql: SELECT 100 * avg((EXISTS (SELECT FROM e WHERE id = a.id AND type = a.type AND day - a.day BETWEEN 1 AND 365))::int) FROM e a WHERE type = 'Emergency'
  count:
    where:
      encounter:
        - {name: visit, match: {type: {in: [Emergency]}}}
        - {name: back, match: {type: {in: [Emergency]}}, when: {relative_to: visit, from_days: 1, to_days: 365}}
    per: visit
    share: back
- ask: How many patients had a single inpatient stay of five days or more, from admission to discharge?
  sql: SELECT count(DISTINCT id) FROM e WHERE type = 'Inpatient' AND stop - day >= 5
  count:
    where: {encounter: [{name: stay, match: {type: {in: [Inpatient]}}, keep_if: "days(stay, end(stay)) >= 5"}]}
- ask: What is the mean length of an inpatient stay, in days from admission to discharge, to two decimals?
  sql: SELECT avg(stop - day) FROM e WHERE type = 'Inpatient'
  count:
    where: {encounter: [{name: stay, match: {type: {in: [Inpatient]}}}]}
    stats: {concept: "days(stay, stay.end_date)"}
- ask: Of those diagnosed with type 2 diabetes before 2024, what percentage had an HbA1c test in 2024, to one decimal?
  sql: >-
    SELECT 100 * avg((id IN (SELECT id FROM l WHERE test = 'HbA1c' AND extract(year FROM day) = 2024))::int)
    FROM s WHERE id IN (SELECT id FROM c WHERE name = 'Type 2 diabetes' AND day < '2024-01-01')
  count:
    periods: {from: "2024", to: "2024", every: year}
    where:
      condition: [{match: {description: {in: [Type 2 diabetes]}}, when: {relative_to: period, to_days: -1}}]
      lab: [{name: tested, match: {test: {in: [HbA1c]}}, when: {during: period}}]
    share: tested
- ask: For how many patients was the HbA1c of the last day tested at least five percent below that of the first day? Take the mean of one day's results.
  sql: >-
    SELECT count(*) FROM (
      SELECT (array_agg(mean ORDER BY day))[1] AS earliest, (array_agg(mean ORDER BY day DESC))[1] AS latest
      FROM (SELECT id, day, avg(value::numeric) AS mean FROM l WHERE test = 'HbA1c' AND day IS NOT NULL GROUP BY id, day) days GROUP BY id
    ) ends WHERE latest <= 0.95 * earliest
  count:
    where: {lab: [{name: a, match: {test: {in: [HbA1c]}}, pick: first}, {name: b, match: {test: {in: [HbA1c]}}, pick: last}]}
    logic: b.value / a.value <= 0.95
- ask: How many patients had an HbA1c at least half a point above one taken from one to 365 days earlier?
  sql: >-
    SELECT count(DISTINCT id) FROM l a JOIN l b USING (id, test)
    WHERE test = 'HbA1c' AND b.day - a.day BETWEEN 1 AND 365 AND b.value::numeric - a.value::numeric >= 0.5
  count:
    where:
      lab:
        - {name: a, match: {test: {in: [HbA1c]}}}
        - {name: b, match: {test: {in: [HbA1c]}}, when: {relative_to: a, from_days: 1, to_days: 365}, keep_if: b.value - a.value >= 0.5}
- ask: How many patients have been prescribed at least three different medications?
  sql: SELECT count(*) FROM (SELECT FROM m GROUP BY id HAVING count(DISTINCT name) >= 3) several
  count: {logic: count_distinct(medication.name) >= 3}
- ask: How many patients were on lisinopril and metformin on the same day? A prescription with no stop date is ongoing.
  sql: >-
    SELECT count(DISTINCT id) FROM m a JOIN m b USING (id) WHERE a.name = 'Lisinopril' AND b.name = 'Metformin'
    AND a.day <= coalesce(b.stop, 'infinity') AND b.day <= coalesce(a.stop, 'infinity')
  count:
    where: {medication: [{name: a, match: {name: {in: [Lisinopril]}}}, {match: {name: {in: [Metformin]}}, when: {overlaps: a}}]}
- ask: How many patients were on some medication on the day of their first emergency visit? A prescription with no stop date is ongoing.
  sql: >-
    SELECT count(DISTINCT id) FROM m JOIN (SELECT id, min(day) AS visit FROM e WHERE type = 'Emergency' GROUP BY id) firsts USING (id)
    WHERE visit BETWEEN day AND coalesce(stop, 'infinity')
  count:
    where:
      encounter: [{name: visit, match: {type: {in: [Emergency]}}, pick: first}]
      medication: [{when: {overlaps: start(visit)}}]
- ask: If an encounter that starts at most thirty days after the start of the patient's previous one is in the same episode, how many episodes are there?
  sql: >-
    SELECT count(*) FROM (SELECT day - lag(day) OVER (PARTITION BY id ORDER BY day) AS gap FROM e WHERE day IS NOT NULL) gaps
    WHERE gap IS NULL OR gap > 30
  count:
    where: {encounter: [{name: episode, end: start(episode), merge_days: 30}]}
    per: episode
- ask: What is the rate of inpatient encounters in a thousand person-years, counting each patient's time from their first encounter to their last, to two decimals?
  sql: >-
    SELECT 1000 * sum(stays) / (sum(days) / 365.25)
    FROM (SELECT count(*) FILTER (WHERE type = 'Inpatient') AS stays, max(day) - min(day) AS days FROM e GROUP BY id) seen WHERE days IS NOT NULL
  count:
    where: {encounter: [{name: seen}, {name: stay, match: {type: {in: [Inpatient]}}}]}
    rate: {events: count(stay), days: "days(min(seen), max(seen))"}
- ask: For how many patients was the first sign of hypertension, either the diagnosis or lisinopril, in 2020 or later?
  sql: >-
    SELECT count(*) FROM (
      SELECT FROM (SELECT id, day FROM c WHERE name = 'Hypertension' UNION ALL SELECT id, day FROM m WHERE name = 'Lisinopril') signs
      GROUP BY id HAVING min(day) >= '2020-01-01') late
  count:
    where:
      condition: [{name: dx, match: {description: {in: [Hypertension]}}}]
      medication: [{name: rx, match: {name: {in: [Lisinopril]}}}]
    combine: [{name: onset, of: [dx, rx], pick: first}]
    logic: onset >= 2020-01-01
- ask: How many patients were younger than fifty when they were first diagnosed with hypertension?
  sql: >-
    SELECT count(*) FROM s JOIN (SELECT id, min(day) AS onset FROM c WHERE name = 'Hypertension' GROUP BY id) firsts USING (id)
    WHERE onset < born + interval '50 years'
  count:
    where: {condition: [{name: dx, match: {description: {in: [Hypertension]}}, pick: first}]}
    logic: years(subject.birth_date, dx) < 50
