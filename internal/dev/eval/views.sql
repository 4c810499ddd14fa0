-- Short names for the demo's warehouse. In each, id is the subject's.
CREATE TEMP VIEW s AS SELECT _id AS id, demo__subject__gender AS gender, demo__subject__smoker AS smoker,
  demo__subject__language AS language, demo__subject__age__num AS age, demo__subject__birth_date AS born FROM demo.subject;
CREATE TEMP VIEW race AS SELECT _collection_id AS id, demo__subject__race AS race FROM demo.lkp_demo__subject__race;
CREATE TEMP VIEW c AS SELECT _subject_id AS id, demo__condition__description AS name, demo__condition__code AS code,
  demo__condition__start_date AS day FROM demo.condition;
CREATE TEMP VIEW m AS SELECT _subject_id AS id, demo__medication__name AS name, demo__medication__start_date AS day,
  demo__medication__end_date AS stop FROM demo.medication;
CREATE TEMP VIEW e AS SELECT _subject_id AS id, demo__encounter__type AS type, demo__encounter__department AS department,
  demo__encounter__cost AS cost, demo__encounter__start_date AS day, demo__encounter__end_date AS stop FROM demo.encounter;
CREATE TEMP VIEW l AS SELECT _subject_id AS id, demo__lab__test AS test, demo__lab__value AS value, demo__lab__date AS day FROM demo.lab;
CREATE TEMP VIEW p AS SELECT _subject_id AS id, demo__procedure__name AS name FROM demo.procedure;
CREATE TEMP VIEW enrolled AS SELECT link._subject_id AS id, demo__study__name AS name
  FROM demo.m2m_subject_study link JOIN demo.study ON study._id = link._collection_id;
