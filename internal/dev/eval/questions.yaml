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
