-- a search [phi]
SELECT querytree((SELECT (terms[1]) || (terms[2]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) NOT IN ('', 'T');
  -- $1 = '{wheezing,inhaler}'
SELECT field, (SELECT min((v1."demo__subject__id") COLLATE "C") FROM "subject" v1
  WHERE v1._id = best.subject), ts_headline('pg_catalog.english'::regconfig, best.text, (SELECT (terms[1]) || (terms[2]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)) || (
  SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery('pg_catalog.english'::regconfig, token)::text, ''), ' | '), '')::tsquery
  FROM ts_parse('default', best.text) WHERE token ~ '[^a-zA-Z ]'
  AND tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(token, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND token ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(token, NFKD), '[\u0300-\u036f]', '', 'g') ELSE token END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g'))) && ARRAY(SELECT unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g'))))
  FROM unnest($2::text[]) term)), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank FROM (
  SELECT *, ts_rank(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(text, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND text ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(text, NFKD), '[\u0300-\u036f]', '', 'g') ELSE text END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')), (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)), 1)::float8 AS rank FROM (SELECT DISTINCT *
  FROM (SELECT 0 AS field, r2._id AS subject, left(r2."demo__subject__last_name", 100000) AS text FROM "subject" r2 WHERE ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(r2."demo__subject__last_name") <> length(r2."demo__subject__last_name")
  OR lower((r2."demo__subject__last_name") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($3::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r2."demo__subject__last_name") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($4::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r2."demo__subject__last_name", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r2."demo__subject__last_name", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r2."demo__subject__last_name", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r2."demo__subject__last_name", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($5::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 1 AS field, r3._id AS subject, left(r3."demo__subject__mrn", 100000) AS text FROM "subject" r3
  WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r3."demo__subject__mrn") <> length(r3."demo__subject__mrn")
  OR lower((r3."demo__subject__mrn") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($6::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r3."demo__subject__mrn") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r3."demo__subject__mrn", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r3."demo__subject__mrn", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r3."demo__subject__mrn", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r3."demo__subject__mrn", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($8::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 2 AS field, r4._subject_id AS subject, left(r4."demo__encounter__id", 100000) AS text
  FROM "encounter" r4 WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r4."demo__encounter__id") <> length(r4."demo__encounter__id")
  OR lower((r4."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r4."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($10::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r4."demo__encounter__id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r4."demo__encounter__id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r4."demo__encounter__id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r4."demo__encounter__id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($11::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 3 AS field, r5._subject_id AS subject, left(v6."demo__note__keywords", 100000) AS text FROM "note" r5
  LEFT JOIN "lkp_demo__note__keywords" v6 ON v6._collection_id = r5._id WHERE ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(v6."demo__note__keywords") <> length(v6."demo__note__keywords")
  OR lower((v6."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($12::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((v6."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($13::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(v6."demo__note__keywords", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(v6."demo__note__keywords", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(v6."demo__note__keywords", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(v6."demo__note__keywords", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($14::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 4 AS field, r7._subject_id AS subject, left(r7."demo__note__summary", 100000) AS text FROM "note" r7
  WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r7."demo__note__summary") <> length(r7."demo__note__summary")
  OR lower((r7."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($15::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r7."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($16::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r7."demo__note__summary", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r7."demo__note__summary", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r7."demo__note__summary", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r7."demo__note__summary", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($17::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 5 AS field, r8._subject_id AS subject, left(r8."demo__note__text", 100000) AS text FROM "note" r8
  WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r8."demo__note__text") <> length(r8."demo__note__text")
  OR lower((r8."demo__note__text") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($18::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r8."demo__note__text") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($19::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r8."demo__note__text", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r8."demo__note__text", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r8."demo__note__text", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r8."demo__note__text", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($20::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 6 AS field, r9._subject_id AS subject, left(r9."demo__procedure__encounter_id", 100000) AS text
  FROM "procedure" r9 WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r9."demo__procedure__encounter_id") <> length(r9."demo__procedure__encounter_id")
  OR lower((r9."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($21::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$'))
  OR lower((r9."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($22::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r9."demo__procedure__encounter_id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r9."demo__procedure__encounter_id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r9."demo__procedure__encounter_id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r9."demo__procedure__encounter_id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($23::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) found) matches ORDER BY rank DESC, field, subject, text OFFSET 0 LIMIT 3 ) best
  ORDER BY rank DESC, field, subject, text;
  -- $1 = '{wheezing,inhaler}', $2 = '{wheezing,inhaler}', $3 = '{wheezing}', $4 = '{inhaler}', $5 = '{wheezing,inhaler}', $6 = '{wheezing}', $7 = '{inhaler}', $8 = '{wheezing,inhaler}', $9 = '{wheezing}', $10 = '{inhaler}', $11 = '{wheezing,inhaler}', $12 = '{wheezing}', $13 = '{inhaler}', $14 = '{wheezing,inhaler}', $15 = '{wheezing}', $16 = '{inhaler}', $17 = '{wheezing,inhaler}', $18 = '{wheezing}', $19 = '{inhaler}', $20 = '{wheezing,inhaler}', $21 = '{wheezing}', $22 = '{inhaler}', $23 = '{wheezing,inhaler}'

-- a search [deid]
SELECT querytree((SELECT (terms[1]) || (terms[2]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) NOT IN ('', 'T');
  -- $1 = '{wheezing,inhaler}'
SELECT field, (SELECT min((v1."demo__subject__id") COLLATE "C") FROM "subject" v1
  WHERE v1._id = best.subject), ts_headline('pg_catalog.english'::regconfig, best.text, (SELECT (terms[1]) || (terms[2]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)) || (
  SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery('pg_catalog.english'::regconfig, token)::text, ''), ' | '), '')::tsquery
  FROM ts_parse('default', best.text) WHERE token ~ '[^a-zA-Z ]'
  AND tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(token, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND token ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(token, NFKD), '[\u0300-\u036f]', '', 'g') ELSE token END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g'))) && ARRAY(SELECT unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g'))))
  FROM unnest($2::text[]) term)), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank FROM (
  SELECT *, ts_rank(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(text, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND text ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(text, NFKD), '[\u0300-\u036f]', '', 'g') ELSE text END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')), (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)), 1)::float8 AS rank FROM (SELECT DISTINCT *
  FROM (SELECT 0 AS field, r2._subject_id AS subject, left(r2."demo__encounter__id", 100000) AS text FROM "encounter" r2 WHERE ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(r2."demo__encounter__id") <> length(r2."demo__encounter__id")
  OR lower((r2."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($3::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r2."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($4::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r2."demo__encounter__id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r2."demo__encounter__id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r2."demo__encounter__id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r2."demo__encounter__id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($5::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 1 AS field, r3._subject_id AS subject, left(v4."demo__note__keywords", 100000) AS text FROM "note" r3
  LEFT JOIN "lkp_demo__note__keywords" v4 ON v4._collection_id = r3._id WHERE ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(v4."demo__note__keywords") <> length(v4."demo__note__keywords")
  OR lower((v4."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($6::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((v4."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(v4."demo__note__keywords", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(v4."demo__note__keywords", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(v4."demo__note__keywords", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(v4."demo__note__keywords", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($8::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 2 AS field, r5._subject_id AS subject, left(r5."demo__note__summary", 100000) AS text FROM "note" r5
  WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r5."demo__note__summary") <> length(r5."demo__note__summary")
  OR lower((r5."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r5."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($10::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r5."demo__note__summary", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r5."demo__note__summary", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r5."demo__note__summary", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r5."demo__note__summary", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($11::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 3 AS field, r6._subject_id AS subject, left(r6."demo__procedure__encounter_id", 100000) AS text
  FROM "procedure" r6 WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r6."demo__procedure__encounter_id") <> length(r6."demo__procedure__encounter_id")
  OR lower((r6."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($12::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$'))
  OR lower((r6."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($13::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r6."demo__procedure__encounter_id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r6."demo__procedure__encounter_id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r6."demo__procedure__encounter_id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r6."demo__procedure__encounter_id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($14::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) found) matches ORDER BY rank DESC, field, subject, text OFFSET 0 LIMIT 3 ) best
  ORDER BY rank DESC, field, subject, text;
  -- $1 = '{wheezing,inhaler}', $2 = '{wheezing,inhaler}', $3 = '{wheezing}', $4 = '{inhaler}', $5 = '{wheezing,inhaler}', $6 = '{wheezing}', $7 = '{inhaler}', $8 = '{wheezing,inhaler}', $9 = '{wheezing}', $10 = '{inhaler}', $11 = '{wheezing,inhaler}', $12 = '{wheezing}', $13 = '{inhaler}', $14 = '{wheezing,inhaler}'

-- a search [site]
SELECT querytree((SELECT (terms[1]) || (terms[2]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) NOT IN ('', 'T');
  -- $1 = '{wheezing,inhaler}'
SELECT field, (SELECT min((v1."demo__subject__id") COLLATE "C") FROM "subject" v1
  WHERE v1._id = best.subject), ts_headline('pg_catalog.english'::regconfig, best.text, (SELECT (terms[1]) || (terms[2]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)) || (
  SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery('pg_catalog.english'::regconfig, token)::text, ''), ' | '), '')::tsquery
  FROM ts_parse('default', best.text) WHERE token ~ '[^a-zA-Z ]'
  AND tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(token, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND token ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(token, NFKD), '[\u0300-\u036f]', '', 'g') ELSE token END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g'))) && ARRAY(SELECT unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g'))))
  FROM unnest($2::text[]) term)), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank FROM (
  SELECT *, ts_rank(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(text, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND text ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(text, NFKD), '[\u0300-\u036f]', '', 'g') ELSE text END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')), (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)), 1)::float8 AS rank FROM (SELECT DISTINCT *
  FROM (SELECT 0 AS field, r2._subject_id AS subject, left(r2."demo__encounter__id", 100000) AS text FROM "encounter" r2
  WHERE (r2._subject_id IN (SELECT r3._id AS id FROM "subject" r3 WHERE r3."demo__subject__site_a") AND ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(r2."demo__encounter__id") <> length(r2."demo__encounter__id")
  OR lower((r2."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($3::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r2."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($4::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r2."demo__encounter__id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r2."demo__encounter__id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r2."demo__encounter__id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r2."demo__encounter__id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($5::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL SELECT 1 AS field, r4._subject_id AS subject, left(v6."demo__note__keywords", 100000) AS text FROM "note" r4
  LEFT JOIN "lkp_demo__note__keywords" v6 ON v6._collection_id = r4._id WHERE (r4._subject_id IN (SELECT r5._id AS id FROM "subject" r5
  WHERE r5."demo__subject__site_a") AND ((getdatabaseencoding() <> 'UTF8' OR octet_length(v6."demo__note__keywords") <> length(v6."demo__note__keywords")
  OR lower((v6."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($6::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((v6."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(v6."demo__note__keywords", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(v6."demo__note__keywords", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(v6."demo__note__keywords", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(v6."demo__note__keywords", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($8::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL SELECT 2 AS field, r7._subject_id AS subject, left(r7."demo__note__summary", 100000) AS text FROM "note" r7
  WHERE (r7._subject_id IN (SELECT r8._id AS id FROM "subject" r8 WHERE r8."demo__subject__site_a") AND ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(r7."demo__note__summary") <> length(r7."demo__note__summary")
  OR lower((r7."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r7."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($10::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r7."demo__note__summary", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r7."demo__note__summary", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r7."demo__note__summary", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r7."demo__note__summary", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($11::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL SELECT 3 AS field, r9._subject_id AS subject, left(r9."demo__procedure__encounter_id", 100000) AS text
  FROM "procedure" r9 WHERE (r9._subject_id IN (SELECT r10._id AS id FROM "subject" r10 WHERE r10."demo__subject__site_a") AND ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(r9."demo__procedure__encounter_id") <> length(r9."demo__procedure__encounter_id")
  OR lower((r9."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($12::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$'))
  OR lower((r9."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($13::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r9."demo__procedure__encounter_id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r9."demo__procedure__encounter_id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r9."demo__procedure__encounter_id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r9."demo__procedure__encounter_id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($14::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))))) found) matches ORDER BY rank DESC, field, subject, text OFFSET 0 LIMIT 3 ) best
  ORDER BY rank DESC, field, subject, text;
  -- $1 = '{wheezing,inhaler}', $2 = '{wheezing,inhaler}', $3 = '{wheezing}', $4 = '{inhaler}', $5 = '{wheezing,inhaler}', $6 = '{wheezing}', $7 = '{inhaler}', $8 = '{wheezing,inhaler}', $9 = '{wheezing}', $10 = '{inhaler}', $11 = '{wheezing,inhaler}', $12 = '{wheezing}', $13 = '{inhaler}', $14 = '{wheezing,inhaler}'

-- a search [agg]: none

-- a search for PHI [phi]
SELECT querytree((SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) NOT IN ('', 'T');
  -- $1 = '{Ottergate}'
SELECT field, (SELECT min((v1."demo__subject__id") COLLATE "C") FROM "subject" v1
  WHERE v1._id = best.subject), ts_headline('pg_catalog.english'::regconfig, best.text, (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)) || (
  SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery('pg_catalog.english'::regconfig, token)::text, ''), ' | '), '')::tsquery
  FROM ts_parse('default', best.text) WHERE token ~ '[^a-zA-Z ]'
  AND tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(token, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND token ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(token, NFKD), '[\u0300-\u036f]', '', 'g') ELSE token END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g'))) && ARRAY(SELECT unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g'))))
  FROM unnest($2::text[]) term)), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank FROM (
  SELECT *, ts_rank(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(text, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND text ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(text, NFKD), '[\u0300-\u036f]', '', 'g') ELSE text END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')), (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)), 1)::float8 AS rank FROM (SELECT DISTINCT *
  FROM (SELECT 0 AS field, r2._id AS subject, left(r2."demo__subject__last_name", 100000) AS text FROM "subject" r2 WHERE ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(r2."demo__subject__last_name") <> length(r2."demo__subject__last_name")
  OR lower((r2."demo__subject__last_name") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($3::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r2."demo__subject__last_name", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r2."demo__subject__last_name", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r2."demo__subject__last_name", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r2."demo__subject__last_name", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 1 AS field, r3._id AS subject, left(r3."demo__subject__mrn", 100000) AS text FROM "subject" r3
  WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r3."demo__subject__mrn") <> length(r3."demo__subject__mrn")
  OR lower((r3."demo__subject__mrn") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($5::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r3."demo__subject__mrn", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r3."demo__subject__mrn", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r3."demo__subject__mrn", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r3."demo__subject__mrn", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($6::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 2 AS field, r4._subject_id AS subject, left(r4."demo__encounter__id", 100000) AS text
  FROM "encounter" r4 WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r4."demo__encounter__id") <> length(r4."demo__encounter__id")
  OR lower((r4."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r4."demo__encounter__id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r4."demo__encounter__id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r4."demo__encounter__id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r4."demo__encounter__id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($8::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 3 AS field, r5._subject_id AS subject, left(v6."demo__note__keywords", 100000) AS text FROM "note" r5
  LEFT JOIN "lkp_demo__note__keywords" v6 ON v6._collection_id = r5._id WHERE ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(v6."demo__note__keywords") <> length(v6."demo__note__keywords")
  OR lower((v6."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(v6."demo__note__keywords", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(v6."demo__note__keywords", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(v6."demo__note__keywords", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(v6."demo__note__keywords", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($10::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 4 AS field, r7._subject_id AS subject, left(r7."demo__note__summary", 100000) AS text FROM "note" r7
  WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r7."demo__note__summary") <> length(r7."demo__note__summary")
  OR lower((r7."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($11::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r7."demo__note__summary", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r7."demo__note__summary", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r7."demo__note__summary", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r7."demo__note__summary", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($12::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 5 AS field, r8._subject_id AS subject, left(r8."demo__note__text", 100000) AS text FROM "note" r8
  WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r8."demo__note__text") <> length(r8."demo__note__text")
  OR lower((r8."demo__note__text") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($13::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r8."demo__note__text", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r8."demo__note__text", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r8."demo__note__text", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r8."demo__note__text", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($14::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 6 AS field, r9._subject_id AS subject, left(r9."demo__procedure__encounter_id", 100000) AS text
  FROM "procedure" r9 WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r9."demo__procedure__encounter_id") <> length(r9."demo__procedure__encounter_id")
  OR lower((r9."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($15::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r9."demo__procedure__encounter_id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r9."demo__procedure__encounter_id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r9."demo__procedure__encounter_id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r9."demo__procedure__encounter_id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($16::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) found) matches ORDER BY rank DESC, field, subject, text OFFSET 0 LIMIT 3 ) best
  ORDER BY rank DESC, field, subject, text;
  -- $1 = '{Ottergate}', $2 = '{Ottergate}', $3 = '{Ottergate}', $4 = '{Ottergate}', $5 = '{Ottergate}', $6 = '{Ottergate}', $7 = '{Ottergate}', $8 = '{Ottergate}', $9 = '{Ottergate}', $10 = '{Ottergate}', $11 = '{Ottergate}', $12 = '{Ottergate}', $13 = '{Ottergate}', $14 = '{Ottergate}', $15 = '{Ottergate}', $16 = '{Ottergate}'

-- a search for PHI [deid]
SELECT querytree((SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) NOT IN ('', 'T');
  -- $1 = '{Ottergate}'
SELECT field, (SELECT min((v1."demo__subject__id") COLLATE "C") FROM "subject" v1
  WHERE v1._id = best.subject), ts_headline('pg_catalog.english'::regconfig, best.text, (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)) || (
  SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery('pg_catalog.english'::regconfig, token)::text, ''), ' | '), '')::tsquery
  FROM ts_parse('default', best.text) WHERE token ~ '[^a-zA-Z ]'
  AND tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(token, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND token ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(token, NFKD), '[\u0300-\u036f]', '', 'g') ELSE token END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g'))) && ARRAY(SELECT unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g'))))
  FROM unnest($2::text[]) term)), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank FROM (
  SELECT *, ts_rank(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(text, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND text ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(text, NFKD), '[\u0300-\u036f]', '', 'g') ELSE text END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')), (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)), 1)::float8 AS rank FROM (SELECT DISTINCT *
  FROM (SELECT 0 AS field, r2._subject_id AS subject, left(r2."demo__encounter__id", 100000) AS text FROM "encounter" r2 WHERE ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(r2."demo__encounter__id") <> length(r2."demo__encounter__id")
  OR lower((r2."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($3::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r2."demo__encounter__id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r2."demo__encounter__id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r2."demo__encounter__id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r2."demo__encounter__id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 1 AS field, r3._subject_id AS subject, left(v4."demo__note__keywords", 100000) AS text FROM "note" r3
  LEFT JOIN "lkp_demo__note__keywords" v4 ON v4._collection_id = r3._id WHERE ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(v4."demo__note__keywords") <> length(v4."demo__note__keywords")
  OR lower((v4."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($5::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(v4."demo__note__keywords", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(v4."demo__note__keywords", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(v4."demo__note__keywords", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(v4."demo__note__keywords", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($6::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 2 AS field, r5._subject_id AS subject, left(r5."demo__note__summary", 100000) AS text FROM "note" r5
  WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r5."demo__note__summary") <> length(r5."demo__note__summary")
  OR lower((r5."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r5."demo__note__summary", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r5."demo__note__summary", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r5."demo__note__summary", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r5."demo__note__summary", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($8::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL SELECT 3 AS field, r6._subject_id AS subject, left(r6."demo__procedure__encounter_id", 100000) AS text
  FROM "procedure" r6 WHERE ((getdatabaseencoding() <> 'UTF8' OR octet_length(r6."demo__procedure__encounter_id") <> length(r6."demo__procedure__encounter_id")
  OR lower((r6."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r6."demo__procedure__encounter_id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r6."demo__procedure__encounter_id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r6."demo__procedure__encounter_id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r6."demo__procedure__encounter_id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($10::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) found) matches ORDER BY rank DESC, field, subject, text OFFSET 0 LIMIT 3 ) best
  ORDER BY rank DESC, field, subject, text;
  -- $1 = '{Ottergate}', $2 = '{Ottergate}', $3 = '{Ottergate}', $4 = '{Ottergate}', $5 = '{Ottergate}', $6 = '{Ottergate}', $7 = '{Ottergate}', $8 = '{Ottergate}', $9 = '{Ottergate}', $10 = '{Ottergate}'

-- a search in a cohort [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT querytree((SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))) NOT IN ('', 'T');
  -- $1 = '{"dose adjusted"}'
SELECT field, (SELECT min((v1."demo__subject__id") COLLATE "C") FROM "subject" v1
  WHERE v1._id = best.subject), ts_headline('pg_catalog.english'::regconfig, best.text, (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)) || (
  SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery('pg_catalog.english'::regconfig, token)::text, ''), ' | '), '')::tsquery
  FROM ts_parse('default', best.text) WHERE token ~ '[^a-zA-Z ]'
  AND tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(token, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND token ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(token, NFKD), '[\u0300-\u036f]', '', 'g') ELSE token END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g'))) && ARRAY(SELECT unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g'))))
  FROM unnest($2::text[]) term)), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank FROM (
  SELECT *, ts_rank(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(text, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND text ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(text, NFKD), '[\u0300-\u036f]', '', 'g') ELSE text END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')), (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)), 1)::float8 AS rank FROM (SELECT DISTINCT *
  FROM (SELECT 0 AS field, r2._subject_id AS subject, left(r2."demo__encounter__id", 100000) AS text FROM "encounter" r2
  WHERE (r2._subject_id IN (SELECT r3._subject_id AS id FROM "condition" r3 WHERE r3."demo__condition__description" = $3::text)
  AND ((getdatabaseencoding() <> 'UTF8' OR octet_length(r2."demo__encounter__id") <> length(r2."demo__encounter__id")
  OR lower((r2."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($4::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r2."demo__encounter__id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r2."demo__encounter__id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r2."demo__encounter__id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r2."demo__encounter__id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($5::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL SELECT 1 AS field, r4._subject_id AS subject, left(v6."demo__note__keywords", 100000) AS text FROM "note" r4
  LEFT JOIN "lkp_demo__note__keywords" v6 ON v6._collection_id = r4._id WHERE (r4._subject_id IN (SELECT r5._subject_id AS id FROM "condition" r5
  WHERE r5."demo__condition__description" = $6::text) AND ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(v6."demo__note__keywords") <> length(v6."demo__note__keywords")
  OR lower((v6."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(v6."demo__note__keywords", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(v6."demo__note__keywords", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(v6."demo__note__keywords", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(v6."demo__note__keywords", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($8::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL SELECT 2 AS field, r7._subject_id AS subject, left(r7."demo__note__summary", 100000) AS text FROM "note" r7
  WHERE (r7._subject_id IN (SELECT r8._subject_id AS id FROM "condition" r8 WHERE r8."demo__condition__description" = $9::text)
  AND ((getdatabaseencoding() <> 'UTF8' OR octet_length(r7."demo__note__summary") <> length(r7."demo__note__summary")
  OR lower((r7."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($10::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r7."demo__note__summary", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r7."demo__note__summary", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r7."demo__note__summary", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r7."demo__note__summary", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($11::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL SELECT 3 AS field, r9._subject_id AS subject, left(r9."demo__procedure__encounter_id", 100000) AS text
  FROM "procedure" r9 WHERE (r9._subject_id IN (SELECT r10._subject_id AS id FROM "condition" r10 WHERE r10."demo__condition__description" = $12::text)
  AND ((getdatabaseencoding() <> 'UTF8' OR octet_length(r9."demo__procedure__encounter_id") <> length(r9."demo__procedure__encounter_id")
  OR lower((r9."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($13::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r9."demo__procedure__encounter_id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r9."demo__procedure__encounter_id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r9."demo__procedure__encounter_id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r9."demo__procedure__encounter_id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($14::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))))) found) matches ORDER BY rank DESC, field, subject, text OFFSET 0 LIMIT 3 ) best
  ORDER BY rank DESC, field, subject, text;
  -- $1 = '{"dose adjusted"}', $2 = '{"dose adjusted"}', $3 = 'Asthma', $4 = '{"dose adjusted"}', $5 = '{"dose adjusted"}', $6 = 'Asthma', $7 = '{"dose adjusted"}', $8 = '{"dose adjusted"}', $9 = 'Asthma', $10 = '{"dose adjusted"}', $11 = '{"dose adjusted"}', $12 = 'Asthma', $13 = '{"dose adjusted"}', $14 = '{"dose adjusted"}'

-- one subject [phi]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__id" = $1::text), "#1" AS MATERIALIZED (SELECT v5._collection_id AS id, array_remove(array_agg(DISTINCT (COALESCE('=' || (v5."demo__subject__household_ages__num")::text, '#' || v5."demo__subject__household_ages__txt")) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__household_ages" v5 WHERE (v5."demo__subject__household_ages__num" IS NOT NULL OR v5."demo__subject__household_ages__txt" IS NOT NULL)
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT v7._collection_id AS id, array_remove(array_agg(DISTINCT ((v7."demo__subject__race")::text) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__race" v7 WHERE v7."demo__subject__race" IS NOT NULL GROUP BY 1), "#3" AS MATERIALIZED (SELECT r9._subject_id AS s, count(*) AS v
  FROM "condition" r9 WHERE r9._subject_id IN (SELECT m10.id FROM "#0" m10) GROUP BY 1), "#4" AS MATERIALIZED (SELECT r12._subject_id AS s, count(*) AS v
  FROM "encounter" r12 WHERE r12._subject_id IN (SELECT m13.id FROM "#0" m13) GROUP BY 1), "#5" AS MATERIALIZED (SELECT r15._subject_id AS s, count(*) AS v
  FROM "lab" r15 WHERE r15._subject_id IN (SELECT m16.id FROM "#0" m16) GROUP BY 1), "#6" AS MATERIALIZED (SELECT r18._subject_id AS s, count(*) AS v
  FROM "medication" r18 WHERE r18._subject_id IN (SELECT m19.id FROM "#0" m19) GROUP BY 1), "#7" AS MATERIALIZED (SELECT r21._subject_id AS s, count(*) AS v
  FROM "note" r21 WHERE r21._subject_id IN (SELECT m22.id FROM "#0" m22) GROUP BY 1), "#8" AS MATERIALIZED (SELECT r24._subject_id AS s, count(*) AS v
  FROM "procedure" r24 WHERE r24._subject_id IN (SELECT m25.id FROM "#0" m25) GROUP BY 1), "#9" AS MATERIALIZED (SELECT k28._subject_id AS s, count(*) AS v
  FROM ((SELECT DISTINCT _subject_id, _collection_id FROM "m2m_subject_study") k28 JOIN "study" r27 ON r27._id = k28._collection_id)
  WHERE k28._subject_id IN (SELECT m29.id FROM "#0" m29) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#0" m2)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m3.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[COALESCE('=' || (r4."demo__subject__age__num")::text, '#' || r4."demo__subject__age__txt")] || ARRAY[(r4."demo__subject__age_at_enrollment")::text] || ARRAY[(date_part('epoch', r4."demo__subject__birth_date") / 86400)::text] || ARRAY[COALESCE('=' || (r4."demo__subject__children__num")::text, '#' || r4."demo__subject__children__txt")] || ARRAY[(date_part('epoch', r4."demo__subject__death_date") / 86400)::text] || ARRAY[(r4."demo__subject__enrollment_year")::text] || ARRAY[(r4."demo__subject__gender")::text] || s6.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__income")::text] || ARRAY[(r4."demo__subject__language")::text] || ARRAY[(date_part('epoch', r4."demo__subject__last_contact_date") / 86400)::text] || s8.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__site_a")::text] || ARRAY[(r4."demo__subject__site_b")::text] || ARRAY[(r4."demo__subject__smoker")::text] || ARRAY[(r4."demo__subject__zip")::text] || ARRAY[(COALESCE(s11.v, 0))::text] || ARRAY[(COALESCE(s14.v, 0))::text] || ARRAY[(COALESCE(s17.v, 0))::text] || ARRAY[(COALESCE(s20.v, 0))::text] || ARRAY[(COALESCE(s23.v, 0))::text] || ARRAY[(COALESCE(s26.v, 0))::text] || ARRAY[(COALESCE(s30.v, 0))::text]
  FROM (SELECT * FROM "#0" m3 ORDER BY (m3.id) COLLATE "C" LIMIT $3::bigint OFFSET $2::bigint) m3 LEFT JOIN "subject" r4 ON r4._id = m3.id
  LEFT JOIN "#1" s6 ON s6.id = m3.id LEFT JOIN "#2" s8 ON s8.id = m3.id LEFT JOIN "#3" s11 ON s11.s = m3.id LEFT JOIN "#4" s14 ON s14.s = m3.id
  LEFT JOIN "#5" s17 ON s17.s = m3.id LEFT JOIN "#6" s20 ON s20.s = m3.id LEFT JOIN "#7" s23 ON s23.s = m3.id LEFT JOIN "#8" s26 ON s26.s = m3.id
  LEFT JOIN "#9" s30 ON s30.s = m3.id WHERE LEAST((SELECT count(*) FROM "#0" m2) - $2::bigint, $3::bigint) <= $4::bigint) cells ORDER BY 1, 2;
  -- $1 = 'P0000001', $2 = '0', $3 = '1', $4 = '8756179'

-- one subject [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__id" = $1::text), "#1" AS MATERIALIZED (SELECT v5._collection_id AS id, array_remove(array_agg(DISTINCT (COALESCE('=' || (v5."demo__subject__household_ages__num")::text, '#' || v5."demo__subject__household_ages__txt")) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__household_ages" v5 WHERE (v5."demo__subject__household_ages__num" IS NOT NULL OR v5."demo__subject__household_ages__txt" IS NOT NULL)
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT v7._collection_id AS id, array_remove(array_agg(DISTINCT ((v7."demo__subject__race")::text) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__race" v7 WHERE v7."demo__subject__race" IS NOT NULL GROUP BY 1), "#3" AS MATERIALIZED (SELECT r9._subject_id AS s, count(*) AS v
  FROM "condition" r9 WHERE r9._subject_id IN (SELECT m10.id FROM "#0" m10) GROUP BY 1), "#4" AS MATERIALIZED (SELECT r12._subject_id AS s, count(*) AS v
  FROM "encounter" r12 WHERE r12._subject_id IN (SELECT m13.id FROM "#0" m13) GROUP BY 1), "#5" AS MATERIALIZED (SELECT r15._subject_id AS s, count(*) AS v
  FROM "lab" r15 WHERE r15._subject_id IN (SELECT m16.id FROM "#0" m16) GROUP BY 1), "#6" AS MATERIALIZED (SELECT r18._subject_id AS s, count(*) AS v
  FROM "medication" r18 WHERE r18._subject_id IN (SELECT m19.id FROM "#0" m19) GROUP BY 1), "#7" AS MATERIALIZED (SELECT r21._subject_id AS s, count(*) AS v
  FROM "note" r21 WHERE r21._subject_id IN (SELECT m22.id FROM "#0" m22) GROUP BY 1), "#8" AS MATERIALIZED (SELECT r24._subject_id AS s, count(*) AS v
  FROM "procedure" r24 WHERE r24._subject_id IN (SELECT m25.id FROM "#0" m25) GROUP BY 1), "#9" AS MATERIALIZED (SELECT k28._subject_id AS s, count(*) AS v
  FROM ((SELECT DISTINCT _subject_id, _collection_id FROM "m2m_subject_study") k28 JOIN "study" r27 ON r27._id = k28._collection_id)
  WHERE k28._subject_id IN (SELECT m29.id FROM "#0" m29) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#0" m2)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m3.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[COALESCE('=' || (r4."demo__subject__age__num")::text, '#' || r4."demo__subject__age__txt")] || ARRAY[(r4."demo__subject__age_at_enrollment")::text] || ARRAY[(date_part('year', r4."demo__subject__birth_date"))::text] || ARRAY[COALESCE('=' || (r4."demo__subject__children__num")::text, '#' || r4."demo__subject__children__txt")] || ARRAY[(date_part('year', r4."demo__subject__death_date"))::text] || ARRAY[(r4."demo__subject__enrollment_year")::text] || ARRAY[(r4."demo__subject__gender")::text] || s6.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__income")::text] || ARRAY[(r4."demo__subject__language")::text] || ARRAY[(date_part('year', r4."demo__subject__last_contact_date"))::text] || s8.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__site_a")::text] || ARRAY[(r4."demo__subject__site_b")::text] || ARRAY[(r4."demo__subject__smoker")::text] || ARRAY[(COALESCE(s11.v, 0))::text] || ARRAY[(COALESCE(s14.v, 0))::text] || ARRAY[(COALESCE(s17.v, 0))::text] || ARRAY[(COALESCE(s20.v, 0))::text] || ARRAY[(COALESCE(s23.v, 0))::text] || ARRAY[(COALESCE(s26.v, 0))::text] || ARRAY[(COALESCE(s30.v, 0))::text]
  FROM (SELECT * FROM "#0" m3 ORDER BY (m3.id) COLLATE "C" LIMIT $3::bigint OFFSET $2::bigint) m3 LEFT JOIN "subject" r4 ON r4._id = m3.id
  LEFT JOIN "#1" s6 ON s6.id = m3.id LEFT JOIN "#2" s8 ON s8.id = m3.id LEFT JOIN "#3" s11 ON s11.s = m3.id LEFT JOIN "#4" s14 ON s14.s = m3.id
  LEFT JOIN "#5" s17 ON s17.s = m3.id LEFT JOIN "#6" s20 ON s20.s = m3.id LEFT JOIN "#7" s23 ON s23.s = m3.id LEFT JOIN "#8" s26 ON s26.s = m3.id
  LEFT JOIN "#9" s30 ON s30.s = m3.id WHERE LEAST((SELECT count(*) FROM "#0" m2) - $2::bigint, $3::bigint) <= $4::bigint) cells ORDER BY 1, 2;
  -- $1 = 'P0000001', $2 = '0', $3 = '1', $4 = '9154187'

-- one subject [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a"
  AND r1."demo__subject__id" = $1::text)), "#1" AS MATERIALIZED (SELECT v5._collection_id AS id, array_remove(array_agg(DISTINCT (COALESCE('=' || (v5."demo__subject__household_ages__num")::text, '#' || v5."demo__subject__household_ages__txt")) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__household_ages" v5 WHERE (v5."demo__subject__household_ages__num" IS NOT NULL OR v5."demo__subject__household_ages__txt" IS NOT NULL)
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT v7._collection_id AS id, array_remove(array_agg(DISTINCT ((v7."demo__subject__race")::text) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__race" v7 WHERE v7."demo__subject__race" IS NOT NULL GROUP BY 1), "#3" AS MATERIALIZED (SELECT r9._subject_id AS s, count(*) AS v
  FROM "condition" r9 WHERE r9._subject_id IN (SELECT m10.id FROM "#0" m10) GROUP BY 1), "#4" AS MATERIALIZED (SELECT r12._subject_id AS s, count(*) AS v
  FROM "encounter" r12 WHERE r12._subject_id IN (SELECT m13.id FROM "#0" m13) GROUP BY 1), "#5" AS MATERIALIZED (SELECT r15._subject_id AS s, count(*) AS v
  FROM "lab" r15 WHERE r15._subject_id IN (SELECT m16.id FROM "#0" m16) GROUP BY 1), "#6" AS MATERIALIZED (SELECT r18._subject_id AS s, count(*) AS v
  FROM "medication" r18 WHERE r18._subject_id IN (SELECT m19.id FROM "#0" m19) GROUP BY 1), "#7" AS MATERIALIZED (SELECT r21._subject_id AS s, count(*) AS v
  FROM "note" r21 WHERE r21._subject_id IN (SELECT m22.id FROM "#0" m22) GROUP BY 1), "#8" AS MATERIALIZED (SELECT r24._subject_id AS s, count(*) AS v
  FROM "procedure" r24 WHERE r24._subject_id IN (SELECT m25.id FROM "#0" m25) GROUP BY 1), "#9" AS MATERIALIZED (SELECT k28._subject_id AS s, count(*) AS v
  FROM ((SELECT DISTINCT _subject_id, _collection_id FROM "m2m_subject_study") k28 JOIN "study" r27 ON r27._id = k28._collection_id)
  WHERE k28._subject_id IN (SELECT m29.id FROM "#0" m29) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#0" m2)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m3.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[COALESCE('=' || (r4."demo__subject__age__num")::text, '#' || r4."demo__subject__age__txt")] || ARRAY[(r4."demo__subject__age_at_enrollment")::text] || ARRAY[(date_part('year', r4."demo__subject__birth_date"))::text] || ARRAY[COALESCE('=' || (r4."demo__subject__children__num")::text, '#' || r4."demo__subject__children__txt")] || ARRAY[(date_part('year', r4."demo__subject__death_date"))::text] || ARRAY[(r4."demo__subject__enrollment_year")::text] || ARRAY[(r4."demo__subject__gender")::text] || s6.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__income")::text] || ARRAY[(r4."demo__subject__language")::text] || ARRAY[(date_part('year', r4."demo__subject__last_contact_date"))::text] || s8.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__site_a")::text] || ARRAY[(r4."demo__subject__site_b")::text] || ARRAY[(r4."demo__subject__smoker")::text] || ARRAY[(COALESCE(s11.v, 0))::text] || ARRAY[(COALESCE(s14.v, 0))::text] || ARRAY[(COALESCE(s17.v, 0))::text] || ARRAY[(COALESCE(s20.v, 0))::text] || ARRAY[(COALESCE(s23.v, 0))::text] || ARRAY[(COALESCE(s26.v, 0))::text] || ARRAY[(COALESCE(s30.v, 0))::text]
  FROM (SELECT * FROM "#0" m3 ORDER BY (m3.id) COLLATE "C" LIMIT $3::bigint OFFSET $2::bigint) m3 LEFT JOIN "subject" r4 ON r4._id = m3.id
  LEFT JOIN "#1" s6 ON s6.id = m3.id LEFT JOIN "#2" s8 ON s8.id = m3.id LEFT JOIN "#3" s11 ON s11.s = m3.id LEFT JOIN "#4" s14 ON s14.s = m3.id
  LEFT JOIN "#5" s17 ON s17.s = m3.id LEFT JOIN "#6" s20 ON s20.s = m3.id LEFT JOIN "#7" s23 ON s23.s = m3.id LEFT JOIN "#8" s26 ON s26.s = m3.id
  LEFT JOIN "#9" s30 ON s30.s = m3.id WHERE LEAST((SELECT count(*) FROM "#0" m2) - $2::bigint, $3::bigint) <= $4::bigint) cells ORDER BY 1, 2;
  -- $1 = 'P0000001', $2 = '0', $3 = '1', $4 = '9154187'

-- one subject [agg]: none

-- one subject [nodetails]: none

-- one subject of site A [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a"
  AND r1."demo__subject__id" = $1::text)), "#1" AS MATERIALIZED (SELECT r5._subject_id AS s, count(*) AS v FROM "condition" r5
  WHERE r5._subject_id IN (SELECT m6.id FROM "#0" m6) GROUP BY 1), "#2" AS MATERIALIZED (SELECT r8._subject_id AS s, count(*) AS v FROM "encounter" r8
  WHERE r8._subject_id IN (SELECT m9.id FROM "#0" m9) GROUP BY 1), "#3" AS MATERIALIZED (SELECT r11._subject_id AS s, count(*) AS v FROM "lab" r11
  WHERE r11._subject_id IN (SELECT m12.id FROM "#0" m12) GROUP BY 1), "#4" AS MATERIALIZED (SELECT r14._subject_id AS s, count(*) AS v FROM "medication" r14
  WHERE r14._subject_id IN (SELECT m15.id FROM "#0" m15) GROUP BY 1), "#5" AS MATERIALIZED (SELECT r17._subject_id AS s, count(*) AS v FROM "note" r17
  WHERE r17._subject_id IN (SELECT m18.id FROM "#0" m18) GROUP BY 1), "#6" AS MATERIALIZED (SELECT r20._subject_id AS s, count(*) AS v FROM "procedure" r20
  WHERE r20._subject_id IN (SELECT m21.id FROM "#0" m21) GROUP BY 1), "#7" AS MATERIALIZED (SELECT k24._subject_id AS s, count(*) AS v
  FROM ((SELECT DISTINCT _subject_id, _collection_id FROM "m2m_subject_study") k24 JOIN "study" r23 ON r23._id = k24._collection_id)
  WHERE k24._subject_id IN (SELECT m25.id FROM "#0" m25) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#0" m2)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m3.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[COALESCE('=' || (r4."demo__subject__age__num")::text, '#' || r4."demo__subject__age__txt")] || ARRAY[(COALESCE(s7.v, 0))::text] || ARRAY[(COALESCE(s10.v, 0))::text] || ARRAY[(COALESCE(s13.v, 0))::text] || ARRAY[(COALESCE(s16.v, 0))::text] || ARRAY[(COALESCE(s19.v, 0))::text] || ARRAY[(COALESCE(s22.v, 0))::text] || ARRAY[(COALESCE(s26.v, 0))::text]
  FROM (SELECT * FROM "#0" m3 ORDER BY (m3.id) COLLATE "C" LIMIT $3::bigint OFFSET $2::bigint) m3 LEFT JOIN "subject" r4 ON r4._id = m3.id
  LEFT JOIN "#1" s7 ON s7.s = m3.id LEFT JOIN "#2" s10 ON s10.s = m3.id LEFT JOIN "#3" s13 ON s13.s = m3.id LEFT JOIN "#4" s16 ON s16.s = m3.id
  LEFT JOIN "#5" s19 ON s19.s = m3.id LEFT JOIN "#6" s22 ON s22.s = m3.id LEFT JOIN "#7" s26 ON s26.s = m3.id WHERE LEAST((SELECT count(*)
  FROM "#0" m2) - $2::bigint, $3::bigint) <= $4::bigint) cells ORDER BY 1, 2;
  -- $1 = 'P0000007', $2 = '0', $3 = '1', $4 = '25174016'

-- one subject of site A [nolabs]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE r1."demo__subject__id" = $1::text), "#1" AS MATERIALIZED (SELECT r5._subject_id AS s, count(*) AS v
  FROM "condition" r5 WHERE r5._subject_id IN (SELECT m6.id FROM "#0" m6) GROUP BY 1), "#2" AS MATERIALIZED (SELECT r8._subject_id AS s, count(*) AS v
  FROM "encounter" r8 WHERE r8._subject_id IN (SELECT m9.id FROM "#0" m9) GROUP BY 1), "#3" AS MATERIALIZED (SELECT r11._subject_id AS s, count(*) AS v
  FROM "medication" r11 WHERE r11._subject_id IN (SELECT m12.id FROM "#0" m12) GROUP BY 1), "#4" AS MATERIALIZED (SELECT r14._subject_id AS s, count(*) AS v
  FROM "note" r14 WHERE r14._subject_id IN (SELECT m15.id FROM "#0" m15) GROUP BY 1), "#5" AS MATERIALIZED (SELECT r17._subject_id AS s, count(*) AS v
  FROM "procedure" r17 WHERE r17._subject_id IN (SELECT m18.id FROM "#0" m18) GROUP BY 1), "#6" AS MATERIALIZED (SELECT k21._subject_id AS s, count(*) AS v
  FROM ((SELECT DISTINCT _subject_id, _collection_id FROM "m2m_subject_study") k21 JOIN "study" r20 ON r20._id = k21._collection_id)
  WHERE k21._subject_id IN (SELECT m22.id FROM "#0" m22) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#0" m2)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m3.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[COALESCE('=' || (r4."demo__subject__age__num")::text, '#' || r4."demo__subject__age__txt")] || ARRAY[(COALESCE(s7.v, 0))::text] || ARRAY[(COALESCE(s10.v, 0))::text] || ARRAY[(COALESCE(s13.v, 0))::text] || ARRAY[(COALESCE(s16.v, 0))::text] || ARRAY[(COALESCE(s19.v, 0))::text] || ARRAY[(COALESCE(s23.v, 0))::text]
  FROM (SELECT * FROM "#0" m3 ORDER BY (m3.id) COLLATE "C" LIMIT $3::bigint OFFSET $2::bigint) m3 LEFT JOIN "subject" r4 ON r4._id = m3.id
  LEFT JOIN "#1" s7 ON s7.s = m3.id LEFT JOIN "#2" s10 ON s10.s = m3.id LEFT JOIN "#3" s13 ON s13.s = m3.id LEFT JOIN "#4" s16 ON s16.s = m3.id
  LEFT JOIN "#5" s19 ON s19.s = m3.id LEFT JOIN "#6" s23 ON s23.s = m3.id WHERE LEAST((SELECT count(*)
  FROM "#0" m2) - $2::bigint, $3::bigint) <= $4::bigint) cells ORDER BY 1, 2;
  -- $1 = 'P0000007', $2 = '0', $3 = '1', $4 = '28770304'

-- a subject that does not exist [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__id" = $1::text), "#1" AS MATERIALIZED (SELECT v5._collection_id AS id, array_remove(array_agg(DISTINCT (COALESCE('=' || (v5."demo__subject__household_ages__num")::text, '#' || v5."demo__subject__household_ages__txt")) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__household_ages" v5 WHERE (v5."demo__subject__household_ages__num" IS NOT NULL OR v5."demo__subject__household_ages__txt" IS NOT NULL)
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT v7._collection_id AS id, array_remove(array_agg(DISTINCT ((v7."demo__subject__race")::text) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__race" v7 WHERE v7."demo__subject__race" IS NOT NULL GROUP BY 1), "#3" AS MATERIALIZED (SELECT r9._subject_id AS s, count(*) AS v
  FROM "condition" r9 WHERE r9._subject_id IN (SELECT m10.id FROM "#0" m10) GROUP BY 1), "#4" AS MATERIALIZED (SELECT r12._subject_id AS s, count(*) AS v
  FROM "encounter" r12 WHERE r12._subject_id IN (SELECT m13.id FROM "#0" m13) GROUP BY 1), "#5" AS MATERIALIZED (SELECT r15._subject_id AS s, count(*) AS v
  FROM "lab" r15 WHERE r15._subject_id IN (SELECT m16.id FROM "#0" m16) GROUP BY 1), "#6" AS MATERIALIZED (SELECT r18._subject_id AS s, count(*) AS v
  FROM "medication" r18 WHERE r18._subject_id IN (SELECT m19.id FROM "#0" m19) GROUP BY 1), "#7" AS MATERIALIZED (SELECT r21._subject_id AS s, count(*) AS v
  FROM "note" r21 WHERE r21._subject_id IN (SELECT m22.id FROM "#0" m22) GROUP BY 1), "#8" AS MATERIALIZED (SELECT r24._subject_id AS s, count(*) AS v
  FROM "procedure" r24 WHERE r24._subject_id IN (SELECT m25.id FROM "#0" m25) GROUP BY 1), "#9" AS MATERIALIZED (SELECT k28._subject_id AS s, count(*) AS v
  FROM ((SELECT DISTINCT _subject_id, _collection_id FROM "m2m_subject_study") k28 JOIN "study" r27 ON r27._id = k28._collection_id)
  WHERE k28._subject_id IN (SELECT m29.id FROM "#0" m29) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#0" m2)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m3.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[COALESCE('=' || (r4."demo__subject__age__num")::text, '#' || r4."demo__subject__age__txt")] || ARRAY[(r4."demo__subject__age_at_enrollment")::text] || ARRAY[(date_part('year', r4."demo__subject__birth_date"))::text] || ARRAY[COALESCE('=' || (r4."demo__subject__children__num")::text, '#' || r4."demo__subject__children__txt")] || ARRAY[(date_part('year', r4."demo__subject__death_date"))::text] || ARRAY[(r4."demo__subject__enrollment_year")::text] || ARRAY[(r4."demo__subject__gender")::text] || s6.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__income")::text] || ARRAY[(r4."demo__subject__language")::text] || ARRAY[(date_part('year', r4."demo__subject__last_contact_date"))::text] || s8.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__site_a")::text] || ARRAY[(r4."demo__subject__site_b")::text] || ARRAY[(r4."demo__subject__smoker")::text] || ARRAY[(COALESCE(s11.v, 0))::text] || ARRAY[(COALESCE(s14.v, 0))::text] || ARRAY[(COALESCE(s17.v, 0))::text] || ARRAY[(COALESCE(s20.v, 0))::text] || ARRAY[(COALESCE(s23.v, 0))::text] || ARRAY[(COALESCE(s26.v, 0))::text] || ARRAY[(COALESCE(s30.v, 0))::text]
  FROM (SELECT * FROM "#0" m3 ORDER BY (m3.id) COLLATE "C" LIMIT $3::bigint OFFSET $2::bigint) m3 LEFT JOIN "subject" r4 ON r4._id = m3.id
  LEFT JOIN "#1" s6 ON s6.id = m3.id LEFT JOIN "#2" s8 ON s8.id = m3.id LEFT JOIN "#3" s11 ON s11.s = m3.id LEFT JOIN "#4" s14 ON s14.s = m3.id
  LEFT JOIN "#5" s17 ON s17.s = m3.id LEFT JOIN "#6" s20 ON s20.s = m3.id LEFT JOIN "#7" s23 ON s23.s = m3.id LEFT JOIN "#8" s26 ON s26.s = m3.id
  LEFT JOIN "#9" s30 ON s30.s = m3.id WHERE LEAST((SELECT count(*) FROM "#0" m2) - $2::bigint, $3::bigint) <= $4::bigint) cells ORDER BY 1, 2;
  -- $1 = 'P9999999', $2 = '0', $3 = '1', $4 = '9154187'

-- a subject that does not exist [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a"
  AND r1."demo__subject__id" = $1::text)), "#1" AS MATERIALIZED (SELECT v5._collection_id AS id, array_remove(array_agg(DISTINCT (COALESCE('=' || (v5."demo__subject__household_ages__num")::text, '#' || v5."demo__subject__household_ages__txt")) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__household_ages" v5 WHERE (v5."demo__subject__household_ages__num" IS NOT NULL OR v5."demo__subject__household_ages__txt" IS NOT NULL)
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT v7._collection_id AS id, array_remove(array_agg(DISTINCT ((v7."demo__subject__race")::text) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__race" v7 WHERE v7."demo__subject__race" IS NOT NULL GROUP BY 1), "#3" AS MATERIALIZED (SELECT r9._subject_id AS s, count(*) AS v
  FROM "condition" r9 WHERE r9._subject_id IN (SELECT m10.id FROM "#0" m10) GROUP BY 1), "#4" AS MATERIALIZED (SELECT r12._subject_id AS s, count(*) AS v
  FROM "encounter" r12 WHERE r12._subject_id IN (SELECT m13.id FROM "#0" m13) GROUP BY 1), "#5" AS MATERIALIZED (SELECT r15._subject_id AS s, count(*) AS v
  FROM "lab" r15 WHERE r15._subject_id IN (SELECT m16.id FROM "#0" m16) GROUP BY 1), "#6" AS MATERIALIZED (SELECT r18._subject_id AS s, count(*) AS v
  FROM "medication" r18 WHERE r18._subject_id IN (SELECT m19.id FROM "#0" m19) GROUP BY 1), "#7" AS MATERIALIZED (SELECT r21._subject_id AS s, count(*) AS v
  FROM "note" r21 WHERE r21._subject_id IN (SELECT m22.id FROM "#0" m22) GROUP BY 1), "#8" AS MATERIALIZED (SELECT r24._subject_id AS s, count(*) AS v
  FROM "procedure" r24 WHERE r24._subject_id IN (SELECT m25.id FROM "#0" m25) GROUP BY 1), "#9" AS MATERIALIZED (SELECT k28._subject_id AS s, count(*) AS v
  FROM ((SELECT DISTINCT _subject_id, _collection_id FROM "m2m_subject_study") k28 JOIN "study" r27 ON r27._id = k28._collection_id)
  WHERE k28._subject_id IN (SELECT m29.id FROM "#0" m29) GROUP BY 1) SELECT 0, * FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#0" m2)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m3.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[COALESCE('=' || (r4."demo__subject__age__num")::text, '#' || r4."demo__subject__age__txt")] || ARRAY[(r4."demo__subject__age_at_enrollment")::text] || ARRAY[(date_part('year', r4."demo__subject__birth_date"))::text] || ARRAY[COALESCE('=' || (r4."demo__subject__children__num")::text, '#' || r4."demo__subject__children__txt")] || ARRAY[(date_part('year', r4."demo__subject__death_date"))::text] || ARRAY[(r4."demo__subject__enrollment_year")::text] || ARRAY[(r4."demo__subject__gender")::text] || s6.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__income")::text] || ARRAY[(r4."demo__subject__language")::text] || ARRAY[(date_part('year', r4."demo__subject__last_contact_date"))::text] || s8.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__site_a")::text] || ARRAY[(r4."demo__subject__site_b")::text] || ARRAY[(r4."demo__subject__smoker")::text] || ARRAY[(COALESCE(s11.v, 0))::text] || ARRAY[(COALESCE(s14.v, 0))::text] || ARRAY[(COALESCE(s17.v, 0))::text] || ARRAY[(COALESCE(s20.v, 0))::text] || ARRAY[(COALESCE(s23.v, 0))::text] || ARRAY[(COALESCE(s26.v, 0))::text] || ARRAY[(COALESCE(s30.v, 0))::text]
  FROM (SELECT * FROM "#0" m3 ORDER BY (m3.id) COLLATE "C" LIMIT $3::bigint OFFSET $2::bigint) m3 LEFT JOIN "subject" r4 ON r4._id = m3.id
  LEFT JOIN "#1" s6 ON s6.id = m3.id LEFT JOIN "#2" s8 ON s8.id = m3.id LEFT JOIN "#3" s11 ON s11.s = m3.id LEFT JOIN "#4" s14 ON s14.s = m3.id
  LEFT JOIN "#5" s17 ON s17.s = m3.id LEFT JOIN "#6" s20 ON s20.s = m3.id LEFT JOIN "#7" s23 ON s23.s = m3.id LEFT JOIN "#8" s26 ON s26.s = m3.id
  LEFT JOIN "#9" s30 ON s30.s = m3.id WHERE LEAST((SELECT count(*) FROM "#0" m2) - $2::bigint, $3::bigint) <= $4::bigint) cells ORDER BY 1, 2;
  -- $1 = 'P9999999', $2 = '0', $3 = '1', $4 = '9154187'

