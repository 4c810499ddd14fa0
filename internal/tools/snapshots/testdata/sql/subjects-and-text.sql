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
WITH "#0" AS (SELECT r3._id AS id FROM "subject" r3 WHERE r3."demo__subject__site_a") SELECT field, (SELECT min((v1."demo__subject__id") COLLATE "C")
  FROM "subject" v1 WHERE v1._id = best.subject), ts_headline('pg_catalog.english'::regconfig, best.text, (SELECT (terms[1]) || (terms[2]) FROM (SELECT ARRAY(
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
  FROM (SELECT 0 AS field, r2._subject_id AS subject, left(r2."demo__encounter__id", 100000) AS text FROM "encounter" r2 WHERE (r2._subject_id IN (SELECT m4.id
  FROM "#0" m4) AND ((getdatabaseencoding() <> 'UTF8' OR octet_length(r2."demo__encounter__id") <> length(r2."demo__encounter__id")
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
  ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL SELECT 1 AS field, r5._subject_id AS subject, left(v7."demo__note__keywords", 100000) AS text FROM "note" r5
  LEFT JOIN "lkp_demo__note__keywords" v7 ON v7._collection_id = r5._id WHERE (r5._subject_id IN (SELECT m6.id FROM "#0" m6)
  AND ((getdatabaseencoding() <> 'UTF8' OR octet_length(v7."demo__note__keywords") <> length(v7."demo__note__keywords")
  OR lower((v7."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($6::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((v7."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(v7."demo__note__keywords", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(v7."demo__note__keywords", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(v7."demo__note__keywords", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(v7."demo__note__keywords", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($8::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL SELECT 2 AS field, r8._subject_id AS subject, left(r8."demo__note__summary", 100000) AS text FROM "note" r8
  WHERE (r8._subject_id IN (SELECT m9.id FROM "#0" m9) AND ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(r8."demo__note__summary") <> length(r8."demo__note__summary")
  OR lower((r8."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r8."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($10::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r8."demo__note__summary", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r8."demo__note__summary", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r8."demo__note__summary", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r8."demo__note__summary", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($11::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL SELECT 3 AS field, r10._subject_id AS subject, left(r10."demo__procedure__encounter_id", 100000) AS text
  FROM "procedure" r10 WHERE (r10._subject_id IN (SELECT m11.id FROM "#0" m11) AND ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(r10."demo__procedure__encounter_id") <> length(r10."demo__procedure__encounter_id")
  OR lower((r10."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($12::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$'))
  OR lower((r10."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($13::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r10."demo__procedure__encounter_id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r10."demo__procedure__encounter_id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r10."demo__procedure__encounter_id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r10."demo__procedure__encounter_id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1]) || (terms[2])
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
WITH "#0" AS (SELECT r3._subject_id AS id FROM "condition" r3 WHERE r3."demo__condition__description" = $3::text GROUP BY 1)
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
  FROM (SELECT 0 AS field, r2._subject_id AS subject, left(r2."demo__encounter__id", 100000) AS text FROM "encounter" r2 WHERE (r2._subject_id IN (SELECT m4.id
  FROM "#0" m4) AND ((getdatabaseencoding() <> 'UTF8' OR octet_length(r2."demo__encounter__id") <> length(r2."demo__encounter__id")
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
  ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL SELECT 1 AS field, r5._subject_id AS subject, left(v7."demo__note__keywords", 100000) AS text FROM "note" r5
  LEFT JOIN "lkp_demo__note__keywords" v7 ON v7._collection_id = r5._id WHERE (r5._subject_id IN (SELECT m6.id FROM "#0" m6)
  AND ((getdatabaseencoding() <> 'UTF8' OR octet_length(v7."demo__note__keywords") <> length(v7."demo__note__keywords")
  OR lower((v7."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($6::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(v7."demo__note__keywords", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(v7."demo__note__keywords", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(v7."demo__note__keywords", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(v7."demo__note__keywords", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($7::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL SELECT 2 AS field, r8._subject_id AS subject, left(r8."demo__note__summary", 100000) AS text FROM "note" r8
  WHERE (r8._subject_id IN (SELECT m9.id FROM "#0" m9) AND ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(r8."demo__note__summary") <> length(r8."demo__note__summary")
  OR lower((r8."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($8::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r8."demo__note__summary", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r8."demo__note__summary", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r8."demo__note__summary", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r8."demo__note__summary", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($9::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL SELECT 3 AS field, r10._subject_id AS subject, left(r10."demo__procedure__encounter_id", 100000) AS text
  FROM "procedure" r10 WHERE (r10._subject_id IN (SELECT m11.id FROM "#0" m11) AND ((getdatabaseencoding() <> 'UTF8'
  OR octet_length(r10."demo__procedure__encounter_id") <> length(r10."demo__procedure__encounter_id")
  OR lower((r10."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($10::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(left(r10."demo__procedure__encounter_id", 100000), 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND left(r10."demo__procedure__encounter_id", 100000) ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(left(r10."demo__procedure__encounter_id", 100000), NFKD), '[\u0300-\u036f]', '', 'g') ELSE left(r10."demo__procedure__encounter_id", 100000) END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) @@ (SELECT (terms[1])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, plain) || phraseto_tsquery('pg_catalog.english'::regconfig, CASE WHEN plain LIKE '%-%'
  AND NOT EXISTS ( SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> ''
  AND to_tsvector('pg_catalog.english'::regconfig, part) = '' ) THEN replace(plain, '-', ' ') ELSE '' END)
  FROM unnest($11::text[]) WITH ORDINALITY typed (term, n), LATERAL (SELECT regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g'), '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')) folded (plain)
  ORDER BY n) OFFSET 0) parsed (terms))))) found) matches ORDER BY rank DESC, field, subject, text OFFSET 0 LIMIT 3 ) best
  ORDER BY rank DESC, field, subject, text;
  -- $1 = '{"dose adjusted"}', $2 = '{"dose adjusted"}', $3 = 'Asthma', $4 = '{"dose adjusted"}', $5 = '{"dose adjusted"}', $6 = '{"dose adjusted"}', $7 = '{"dose adjusted"}', $8 = '{"dose adjusted"}', $9 = '{"dose adjusted"}', $10 = '{"dose adjusted"}', $11 = '{"dose adjusted"}'

-- one subject [phi]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__id" = $1::text), "#1" AS MATERIALIZED (SELECT r3._id AS s, json_agg(DISTINCT (ARRAY[(r3."demo__subject__age__num")::text, r3."demo__subject__age__txt"]) COLLATE "C")::text AS v
  FROM "subject" r3 WHERE (r3._id IN (SELECT m4.id FROM "#0" m4) AND (r3."demo__subject__age__num" IS NOT NULL OR r3."demo__subject__age__txt" IS NOT NULL))
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT r6._id AS s, json_agg(DISTINCT (ARRAY[(r6."demo__subject__age_at_enrollment")::text]) COLLATE "C")::text AS v
  FROM "subject" r6 WHERE (r6._id IN (SELECT m7.id FROM "#0" m7) AND r6."demo__subject__age_at_enrollment" IS NOT NULL)
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT r9._id AS s, json_agg(DISTINCT (ARRAY[(date_part('epoch', r9."demo__subject__birth_date") / 86400)::text]) COLLATE "C")::text AS v
  FROM "subject" r9 WHERE (r9._id IN (SELECT m10.id FROM "#0" m10) AND r9."demo__subject__birth_date" IS NOT NULL)
  GROUP BY 1), "#4" AS MATERIALIZED (SELECT r12._id AS s, json_agg(DISTINCT (ARRAY[(r12."demo__subject__children__num")::text, r12."demo__subject__children__txt"]) COLLATE "C")::text AS v
  FROM "subject" r12 WHERE (r12._id IN (SELECT m13.id FROM "#0" m13) AND (r12."demo__subject__children__num" IS NOT NULL
  OR r12."demo__subject__children__txt" IS NOT NULL))
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT r15._id AS s, json_agg(DISTINCT (ARRAY[(date_part('epoch', r15."demo__subject__death_date") / 86400)::text]) COLLATE "C")::text AS v
  FROM "subject" r15 WHERE (r15._id IN (SELECT m16.id FROM "#0" m16) AND r15."demo__subject__death_date" IS NOT NULL)
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT r18._id AS s, json_agg(DISTINCT (ARRAY[(r18."demo__subject__enrollment_year")::text]) COLLATE "C")::text AS v
  FROM "subject" r18 WHERE (r18._id IN (SELECT m19.id FROM "#0" m19) AND r18."demo__subject__enrollment_year" IS NOT NULL)
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT r21._id AS s, json_agg(DISTINCT (ARRAY[(r21."demo__subject__gender")::text]) COLLATE "C")::text AS v
  FROM "subject" r21 WHERE (r21._id IN (SELECT m22.id FROM "#0" m22) AND r21."demo__subject__gender" IS NOT NULL)
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r24._id AS s, json_agg(DISTINCT (ARRAY[(v26."demo__subject__household_ages__num")::text, v26."demo__subject__household_ages__txt"]) COLLATE "C")::text AS v
  FROM "subject" r24 LEFT JOIN "lkp_demo__subject__household_ages" v26 ON v26._collection_id = r24._id WHERE (r24._id IN (SELECT m25.id FROM "#0" m25)
  AND (v26."demo__subject__household_ages__num" IS NOT NULL OR v26."demo__subject__household_ages__txt" IS NOT NULL))
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT r28._id AS s, json_agg(DISTINCT (ARRAY[(r28."demo__subject__income")::text]) COLLATE "C")::text AS v
  FROM "subject" r28 WHERE (r28._id IN (SELECT m29.id FROM "#0" m29) AND r28."demo__subject__income" IS NOT NULL)
  GROUP BY 1), "#10" AS MATERIALIZED (SELECT r31._id AS s, json_agg(DISTINCT (ARRAY[(r31."demo__subject__language")::text]) COLLATE "C")::text AS v
  FROM "subject" r31 WHERE (r31._id IN (SELECT m32.id FROM "#0" m32) AND r31."demo__subject__language" IS NOT NULL)
  GROUP BY 1), "#11" AS MATERIALIZED (SELECT r34._id AS s, json_agg(DISTINCT (ARRAY[(date_part('epoch', r34."demo__subject__last_contact_date") / 86400)::text]) COLLATE "C")::text AS v
  FROM "subject" r34 WHERE (r34._id IN (SELECT m35.id FROM "#0" m35) AND r34."demo__subject__last_contact_date" IS NOT NULL)
  GROUP BY 1), "#12" AS MATERIALIZED (SELECT r37._id AS s, json_agg(DISTINCT (ARRAY[(v39."demo__subject__race")::text]) COLLATE "C")::text AS v
  FROM "subject" r37 LEFT JOIN "lkp_demo__subject__race" v39 ON v39._collection_id = r37._id WHERE (r37._id IN (SELECT m38.id FROM "#0" m38)
  AND v39."demo__subject__race" IS NOT NULL)
  GROUP BY 1), "#13" AS MATERIALIZED (SELECT r41._id AS s, json_agg(DISTINCT (ARRAY[(r41."demo__subject__site_a")::text]) COLLATE "C")::text AS v
  FROM "subject" r41 WHERE (r41._id IN (SELECT m42.id FROM "#0" m42) AND r41."demo__subject__site_a" IS NOT NULL)
  GROUP BY 1), "#14" AS MATERIALIZED (SELECT r44._id AS s, json_agg(DISTINCT (ARRAY[(r44."demo__subject__site_b")::text]) COLLATE "C")::text AS v
  FROM "subject" r44 WHERE (r44._id IN (SELECT m45.id FROM "#0" m45) AND r44."demo__subject__site_b" IS NOT NULL)
  GROUP BY 1), "#15" AS MATERIALIZED (SELECT r47._id AS s, json_agg(DISTINCT (ARRAY[(r47."demo__subject__smoker")::text]) COLLATE "C")::text AS v
  FROM "subject" r47 WHERE (r47._id IN (SELECT m48.id FROM "#0" m48) AND r47."demo__subject__smoker" IS NOT NULL)
  GROUP BY 1), "#16" AS MATERIALIZED (SELECT r50._id AS s, json_agg(DISTINCT (ARRAY[(r50."demo__subject__zip")::text]) COLLATE "C")::text AS v FROM "subject" r50
  WHERE (r50._id IN (SELECT m51.id FROM "#0" m51) AND r50."demo__subject__zip" IS NOT NULL)
  GROUP BY 1), "#17" AS MATERIALIZED (SELECT r53._subject_id AS s, count(*) AS v FROM "condition" r53 WHERE r53._subject_id IN (SELECT m54.id FROM "#0" m54)
  GROUP BY 1), "#18" AS MATERIALIZED (SELECT r56._subject_id AS s, count(*) AS v FROM "encounter" r56 WHERE r56._subject_id IN (SELECT m57.id FROM "#0" m57)
  GROUP BY 1), "#19" AS MATERIALIZED (SELECT r59._subject_id AS s, count(*) AS v FROM "lab" r59 WHERE r59._subject_id IN (SELECT m60.id FROM "#0" m60)
  GROUP BY 1), "#20" AS MATERIALIZED (SELECT r62._subject_id AS s, count(*) AS v FROM "medication" r62 WHERE r62._subject_id IN (SELECT m63.id FROM "#0" m63)
  GROUP BY 1), "#21" AS MATERIALIZED (SELECT r65._subject_id AS s, count(*) AS v FROM "note" r65 WHERE r65._subject_id IN (SELECT m66.id FROM "#0" m66)
  GROUP BY 1), "#22" AS MATERIALIZED (SELECT r68._subject_id AS s, count(*) AS v FROM "procedure" r68 WHERE r68._subject_id IN (SELECT m69.id FROM "#0" m69)
  GROUP BY 1), "#23" AS MATERIALIZED (SELECT k72._subject_id AS s, count(DISTINCT r71._id) AS v FROM ("m2m_subject_study" k72
  JOIN "study" r71 ON r71._id = k72._collection_id) WHERE k72._subject_id IN (SELECT m73.id FROM "#0" m73) GROUP BY 1) SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY (m2.id) COLLATE "C"), ARRAY[s5.v, s8.v, s11.v, s14.v, s17.v, s20.v, s23.v, s27.v, s30.v, s33.v, s36.v, s40.v, s43.v, s46.v, s49.v, s52.v, json_build_array(ARRAY[(COALESCE(s55.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s58.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s61.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s64.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s67.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s70.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s74.v, 0))::text])::text]::text[]
  FROM (SELECT * FROM "#0" m2 ORDER BY (m2.id) COLLATE "C" LIMIT $2::bigint OFFSET $3::bigint) m2 LEFT JOIN "#1" s5 ON s5.s = m2.id
  LEFT JOIN "#2" s8 ON s8.s = m2.id LEFT JOIN "#3" s11 ON s11.s = m2.id LEFT JOIN "#4" s14 ON s14.s = m2.id LEFT JOIN "#5" s17 ON s17.s = m2.id
  LEFT JOIN "#6" s20 ON s20.s = m2.id LEFT JOIN "#7" s23 ON s23.s = m2.id LEFT JOIN "#8" s27 ON s27.s = m2.id LEFT JOIN "#9" s30 ON s30.s = m2.id
  LEFT JOIN "#10" s33 ON s33.s = m2.id LEFT JOIN "#11" s36 ON s36.s = m2.id LEFT JOIN "#12" s40 ON s40.s = m2.id LEFT JOIN "#13" s43 ON s43.s = m2.id
  LEFT JOIN "#14" s46 ON s46.s = m2.id LEFT JOIN "#15" s49 ON s49.s = m2.id LEFT JOIN "#16" s52 ON s52.s = m2.id LEFT JOIN "#17" s55 ON s55.s = m2.id
  LEFT JOIN "#18" s58 ON s58.s = m2.id LEFT JOIN "#19" s61 ON s61.s = m2.id LEFT JOIN "#20" s64 ON s64.s = m2.id LEFT JOIN "#21" s67 ON s67.s = m2.id
  LEFT JOIN "#22" s70 ON s70.s = m2.id LEFT JOIN "#23" s74 ON s74.s = m2.id) cells ORDER BY 1, 2;
  -- $1 = 'P0000001', $2 = '2', $3 = '0'

-- one subject [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__id" = $1::text), "#1" AS MATERIALIZED (SELECT r3._id AS s, json_agg(DISTINCT (ARRAY[(r3."demo__subject__age__num")::text, r3."demo__subject__age__txt"]) COLLATE "C")::text AS v
  FROM "subject" r3 WHERE (r3._id IN (SELECT m4.id FROM "#0" m4) AND (r3."demo__subject__age__num" IS NOT NULL OR r3."demo__subject__age__txt" IS NOT NULL))
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT r6._id AS s, json_agg(DISTINCT (ARRAY[(r6."demo__subject__age_at_enrollment")::text]) COLLATE "C")::text AS v
  FROM "subject" r6 WHERE (r6._id IN (SELECT m7.id FROM "#0" m7) AND r6."demo__subject__age_at_enrollment" IS NOT NULL)
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT r9._id AS s, json_agg(DISTINCT (ARRAY[(date_part('year', r9."demo__subject__birth_date"))::text]) COLLATE "C")::text AS v
  FROM "subject" r9 WHERE (r9._id IN (SELECT m10.id FROM "#0" m10) AND r9."demo__subject__birth_date" IS NOT NULL)
  GROUP BY 1), "#4" AS MATERIALIZED (SELECT r12._id AS s, json_agg(DISTINCT (ARRAY[(r12."demo__subject__children__num")::text, r12."demo__subject__children__txt"]) COLLATE "C")::text AS v
  FROM "subject" r12 WHERE (r12._id IN (SELECT m13.id FROM "#0" m13) AND (r12."demo__subject__children__num" IS NOT NULL
  OR r12."demo__subject__children__txt" IS NOT NULL))
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT r15._id AS s, json_agg(DISTINCT (ARRAY[(date_part('year', r15."demo__subject__death_date"))::text]) COLLATE "C")::text AS v
  FROM "subject" r15 WHERE (r15._id IN (SELECT m16.id FROM "#0" m16) AND r15."demo__subject__death_date" IS NOT NULL)
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT r18._id AS s, json_agg(DISTINCT (ARRAY[(r18."demo__subject__enrollment_year")::text]) COLLATE "C")::text AS v
  FROM "subject" r18 WHERE (r18._id IN (SELECT m19.id FROM "#0" m19) AND r18."demo__subject__enrollment_year" IS NOT NULL)
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT r21._id AS s, json_agg(DISTINCT (ARRAY[(r21."demo__subject__gender")::text]) COLLATE "C")::text AS v
  FROM "subject" r21 WHERE (r21._id IN (SELECT m22.id FROM "#0" m22) AND r21."demo__subject__gender" IS NOT NULL)
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r24._id AS s, json_agg(DISTINCT (ARRAY[(v26."demo__subject__household_ages__num")::text, v26."demo__subject__household_ages__txt"]) COLLATE "C")::text AS v
  FROM "subject" r24 LEFT JOIN "lkp_demo__subject__household_ages" v26 ON v26._collection_id = r24._id WHERE (r24._id IN (SELECT m25.id FROM "#0" m25)
  AND (v26."demo__subject__household_ages__num" IS NOT NULL OR v26."demo__subject__household_ages__txt" IS NOT NULL))
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT r28._id AS s, json_agg(DISTINCT (ARRAY[(r28."demo__subject__income")::text]) COLLATE "C")::text AS v
  FROM "subject" r28 WHERE (r28._id IN (SELECT m29.id FROM "#0" m29) AND r28."demo__subject__income" IS NOT NULL)
  GROUP BY 1), "#10" AS MATERIALIZED (SELECT r31._id AS s, json_agg(DISTINCT (ARRAY[(r31."demo__subject__language")::text]) COLLATE "C")::text AS v
  FROM "subject" r31 WHERE (r31._id IN (SELECT m32.id FROM "#0" m32) AND r31."demo__subject__language" IS NOT NULL)
  GROUP BY 1), "#11" AS MATERIALIZED (SELECT r34._id AS s, json_agg(DISTINCT (ARRAY[(date_part('year', r34."demo__subject__last_contact_date"))::text]) COLLATE "C")::text AS v
  FROM "subject" r34 WHERE (r34._id IN (SELECT m35.id FROM "#0" m35) AND r34."demo__subject__last_contact_date" IS NOT NULL)
  GROUP BY 1), "#12" AS MATERIALIZED (SELECT r37._id AS s, json_agg(DISTINCT (ARRAY[(v39."demo__subject__race")::text]) COLLATE "C")::text AS v
  FROM "subject" r37 LEFT JOIN "lkp_demo__subject__race" v39 ON v39._collection_id = r37._id WHERE (r37._id IN (SELECT m38.id FROM "#0" m38)
  AND v39."demo__subject__race" IS NOT NULL)
  GROUP BY 1), "#13" AS MATERIALIZED (SELECT r41._id AS s, json_agg(DISTINCT (ARRAY[(r41."demo__subject__site_a")::text]) COLLATE "C")::text AS v
  FROM "subject" r41 WHERE (r41._id IN (SELECT m42.id FROM "#0" m42) AND r41."demo__subject__site_a" IS NOT NULL)
  GROUP BY 1), "#14" AS MATERIALIZED (SELECT r44._id AS s, json_agg(DISTINCT (ARRAY[(r44."demo__subject__site_b")::text]) COLLATE "C")::text AS v
  FROM "subject" r44 WHERE (r44._id IN (SELECT m45.id FROM "#0" m45) AND r44."demo__subject__site_b" IS NOT NULL)
  GROUP BY 1), "#15" AS MATERIALIZED (SELECT r47._id AS s, json_agg(DISTINCT (ARRAY[(r47."demo__subject__smoker")::text]) COLLATE "C")::text AS v
  FROM "subject" r47 WHERE (r47._id IN (SELECT m48.id FROM "#0" m48) AND r47."demo__subject__smoker" IS NOT NULL)
  GROUP BY 1), "#16" AS MATERIALIZED (SELECT r50._subject_id AS s, count(*) AS v FROM "condition" r50 WHERE r50._subject_id IN (SELECT m51.id FROM "#0" m51)
  GROUP BY 1), "#17" AS MATERIALIZED (SELECT r53._subject_id AS s, count(*) AS v FROM "encounter" r53 WHERE r53._subject_id IN (SELECT m54.id FROM "#0" m54)
  GROUP BY 1), "#18" AS MATERIALIZED (SELECT r56._subject_id AS s, count(*) AS v FROM "lab" r56 WHERE r56._subject_id IN (SELECT m57.id FROM "#0" m57)
  GROUP BY 1), "#19" AS MATERIALIZED (SELECT r59._subject_id AS s, count(*) AS v FROM "medication" r59 WHERE r59._subject_id IN (SELECT m60.id FROM "#0" m60)
  GROUP BY 1), "#20" AS MATERIALIZED (SELECT r62._subject_id AS s, count(*) AS v FROM "note" r62 WHERE r62._subject_id IN (SELECT m63.id FROM "#0" m63)
  GROUP BY 1), "#21" AS MATERIALIZED (SELECT r65._subject_id AS s, count(*) AS v FROM "procedure" r65 WHERE r65._subject_id IN (SELECT m66.id FROM "#0" m66)
  GROUP BY 1), "#22" AS MATERIALIZED (SELECT k69._subject_id AS s, count(DISTINCT r68._id) AS v FROM ("m2m_subject_study" k69
  JOIN "study" r68 ON r68._id = k69._collection_id) WHERE k69._subject_id IN (SELECT m70.id FROM "#0" m70) GROUP BY 1) SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY (m2.id) COLLATE "C"), ARRAY[s5.v, s8.v, s11.v, s14.v, s17.v, s20.v, s23.v, s27.v, s30.v, s33.v, s36.v, s40.v, s43.v, s46.v, s49.v, json_build_array(ARRAY[(COALESCE(s52.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s55.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s58.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s61.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s64.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s67.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s71.v, 0))::text])::text]::text[]
  FROM (SELECT * FROM "#0" m2 ORDER BY (m2.id) COLLATE "C" LIMIT $2::bigint OFFSET $3::bigint) m2 LEFT JOIN "#1" s5 ON s5.s = m2.id
  LEFT JOIN "#2" s8 ON s8.s = m2.id LEFT JOIN "#3" s11 ON s11.s = m2.id LEFT JOIN "#4" s14 ON s14.s = m2.id LEFT JOIN "#5" s17 ON s17.s = m2.id
  LEFT JOIN "#6" s20 ON s20.s = m2.id LEFT JOIN "#7" s23 ON s23.s = m2.id LEFT JOIN "#8" s27 ON s27.s = m2.id LEFT JOIN "#9" s30 ON s30.s = m2.id
  LEFT JOIN "#10" s33 ON s33.s = m2.id LEFT JOIN "#11" s36 ON s36.s = m2.id LEFT JOIN "#12" s40 ON s40.s = m2.id LEFT JOIN "#13" s43 ON s43.s = m2.id
  LEFT JOIN "#14" s46 ON s46.s = m2.id LEFT JOIN "#15" s49 ON s49.s = m2.id LEFT JOIN "#16" s52 ON s52.s = m2.id LEFT JOIN "#17" s55 ON s55.s = m2.id
  LEFT JOIN "#18" s58 ON s58.s = m2.id LEFT JOIN "#19" s61 ON s61.s = m2.id LEFT JOIN "#20" s64 ON s64.s = m2.id LEFT JOIN "#21" s67 ON s67.s = m2.id
  LEFT JOIN "#22" s71 ON s71.s = m2.id) cells ORDER BY 1, 2;
  -- $1 = 'P0000001', $2 = '2', $3 = '0'

-- one subject [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a"
  AND r1."demo__subject__id" = $1::text)), "#1" AS MATERIALIZED (SELECT r3._id AS s, json_agg(DISTINCT (ARRAY[(r3."demo__subject__age__num")::text, r3."demo__subject__age__txt"]) COLLATE "C")::text AS v
  FROM "subject" r3 WHERE (r3._id IN (SELECT m4.id FROM "#0" m4) AND (r3."demo__subject__age__num" IS NOT NULL OR r3."demo__subject__age__txt" IS NOT NULL))
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT r6._id AS s, json_agg(DISTINCT (ARRAY[(r6."demo__subject__age_at_enrollment")::text]) COLLATE "C")::text AS v
  FROM "subject" r6 WHERE (r6._id IN (SELECT m7.id FROM "#0" m7) AND r6."demo__subject__age_at_enrollment" IS NOT NULL)
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT r9._id AS s, json_agg(DISTINCT (ARRAY[(date_part('year', r9."demo__subject__birth_date"))::text]) COLLATE "C")::text AS v
  FROM "subject" r9 WHERE (r9._id IN (SELECT m10.id FROM "#0" m10) AND r9."demo__subject__birth_date" IS NOT NULL)
  GROUP BY 1), "#4" AS MATERIALIZED (SELECT r12._id AS s, json_agg(DISTINCT (ARRAY[(r12."demo__subject__children__num")::text, r12."demo__subject__children__txt"]) COLLATE "C")::text AS v
  FROM "subject" r12 WHERE (r12._id IN (SELECT m13.id FROM "#0" m13) AND (r12."demo__subject__children__num" IS NOT NULL
  OR r12."demo__subject__children__txt" IS NOT NULL))
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT r15._id AS s, json_agg(DISTINCT (ARRAY[(date_part('year', r15."demo__subject__death_date"))::text]) COLLATE "C")::text AS v
  FROM "subject" r15 WHERE (r15._id IN (SELECT m16.id FROM "#0" m16) AND r15."demo__subject__death_date" IS NOT NULL)
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT r18._id AS s, json_agg(DISTINCT (ARRAY[(r18."demo__subject__enrollment_year")::text]) COLLATE "C")::text AS v
  FROM "subject" r18 WHERE (r18._id IN (SELECT m19.id FROM "#0" m19) AND r18."demo__subject__enrollment_year" IS NOT NULL)
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT r21._id AS s, json_agg(DISTINCT (ARRAY[(r21."demo__subject__gender")::text]) COLLATE "C")::text AS v
  FROM "subject" r21 WHERE (r21._id IN (SELECT m22.id FROM "#0" m22) AND r21."demo__subject__gender" IS NOT NULL)
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r24._id AS s, json_agg(DISTINCT (ARRAY[(v26."demo__subject__household_ages__num")::text, v26."demo__subject__household_ages__txt"]) COLLATE "C")::text AS v
  FROM "subject" r24 LEFT JOIN "lkp_demo__subject__household_ages" v26 ON v26._collection_id = r24._id WHERE (r24._id IN (SELECT m25.id FROM "#0" m25)
  AND (v26."demo__subject__household_ages__num" IS NOT NULL OR v26."demo__subject__household_ages__txt" IS NOT NULL))
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT r28._id AS s, json_agg(DISTINCT (ARRAY[(r28."demo__subject__income")::text]) COLLATE "C")::text AS v
  FROM "subject" r28 WHERE (r28._id IN (SELECT m29.id FROM "#0" m29) AND r28."demo__subject__income" IS NOT NULL)
  GROUP BY 1), "#10" AS MATERIALIZED (SELECT r31._id AS s, json_agg(DISTINCT (ARRAY[(r31."demo__subject__language")::text]) COLLATE "C")::text AS v
  FROM "subject" r31 WHERE (r31._id IN (SELECT m32.id FROM "#0" m32) AND r31."demo__subject__language" IS NOT NULL)
  GROUP BY 1), "#11" AS MATERIALIZED (SELECT r34._id AS s, json_agg(DISTINCT (ARRAY[(date_part('year', r34."demo__subject__last_contact_date"))::text]) COLLATE "C")::text AS v
  FROM "subject" r34 WHERE (r34._id IN (SELECT m35.id FROM "#0" m35) AND r34."demo__subject__last_contact_date" IS NOT NULL)
  GROUP BY 1), "#12" AS MATERIALIZED (SELECT r37._id AS s, json_agg(DISTINCT (ARRAY[(v39."demo__subject__race")::text]) COLLATE "C")::text AS v
  FROM "subject" r37 LEFT JOIN "lkp_demo__subject__race" v39 ON v39._collection_id = r37._id WHERE (r37._id IN (SELECT m38.id FROM "#0" m38)
  AND v39."demo__subject__race" IS NOT NULL)
  GROUP BY 1), "#13" AS MATERIALIZED (SELECT r41._id AS s, json_agg(DISTINCT (ARRAY[(r41."demo__subject__site_a")::text]) COLLATE "C")::text AS v
  FROM "subject" r41 WHERE (r41._id IN (SELECT m42.id FROM "#0" m42) AND r41."demo__subject__site_a" IS NOT NULL)
  GROUP BY 1), "#14" AS MATERIALIZED (SELECT r44._id AS s, json_agg(DISTINCT (ARRAY[(r44."demo__subject__site_b")::text]) COLLATE "C")::text AS v
  FROM "subject" r44 WHERE (r44._id IN (SELECT m45.id FROM "#0" m45) AND r44."demo__subject__site_b" IS NOT NULL)
  GROUP BY 1), "#15" AS MATERIALIZED (SELECT r47._id AS s, json_agg(DISTINCT (ARRAY[(r47."demo__subject__smoker")::text]) COLLATE "C")::text AS v
  FROM "subject" r47 WHERE (r47._id IN (SELECT m48.id FROM "#0" m48) AND r47."demo__subject__smoker" IS NOT NULL)
  GROUP BY 1), "#16" AS MATERIALIZED (SELECT r50._subject_id AS s, count(*) AS v FROM "condition" r50 WHERE r50._subject_id IN (SELECT m51.id FROM "#0" m51)
  GROUP BY 1), "#17" AS MATERIALIZED (SELECT r53._subject_id AS s, count(*) AS v FROM "encounter" r53 WHERE r53._subject_id IN (SELECT m54.id FROM "#0" m54)
  GROUP BY 1), "#18" AS MATERIALIZED (SELECT r56._subject_id AS s, count(*) AS v FROM "lab" r56 WHERE r56._subject_id IN (SELECT m57.id FROM "#0" m57)
  GROUP BY 1), "#19" AS MATERIALIZED (SELECT r59._subject_id AS s, count(*) AS v FROM "medication" r59 WHERE r59._subject_id IN (SELECT m60.id FROM "#0" m60)
  GROUP BY 1), "#20" AS MATERIALIZED (SELECT r62._subject_id AS s, count(*) AS v FROM "note" r62 WHERE r62._subject_id IN (SELECT m63.id FROM "#0" m63)
  GROUP BY 1), "#21" AS MATERIALIZED (SELECT r65._subject_id AS s, count(*) AS v FROM "procedure" r65 WHERE r65._subject_id IN (SELECT m66.id FROM "#0" m66)
  GROUP BY 1), "#22" AS MATERIALIZED (SELECT k69._subject_id AS s, count(DISTINCT r68._id) AS v FROM ("m2m_subject_study" k69
  JOIN "study" r68 ON r68._id = k69._collection_id) WHERE k69._subject_id IN (SELECT m70.id FROM "#0" m70) GROUP BY 1) SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY (m2.id) COLLATE "C"), ARRAY[s5.v, s8.v, s11.v, s14.v, s17.v, s20.v, s23.v, s27.v, s30.v, s33.v, s36.v, s40.v, s43.v, s46.v, s49.v, json_build_array(ARRAY[(COALESCE(s52.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s55.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s58.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s61.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s64.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s67.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s71.v, 0))::text])::text]::text[]
  FROM (SELECT * FROM "#0" m2 ORDER BY (m2.id) COLLATE "C" LIMIT $2::bigint OFFSET $3::bigint) m2 LEFT JOIN "#1" s5 ON s5.s = m2.id
  LEFT JOIN "#2" s8 ON s8.s = m2.id LEFT JOIN "#3" s11 ON s11.s = m2.id LEFT JOIN "#4" s14 ON s14.s = m2.id LEFT JOIN "#5" s17 ON s17.s = m2.id
  LEFT JOIN "#6" s20 ON s20.s = m2.id LEFT JOIN "#7" s23 ON s23.s = m2.id LEFT JOIN "#8" s27 ON s27.s = m2.id LEFT JOIN "#9" s30 ON s30.s = m2.id
  LEFT JOIN "#10" s33 ON s33.s = m2.id LEFT JOIN "#11" s36 ON s36.s = m2.id LEFT JOIN "#12" s40 ON s40.s = m2.id LEFT JOIN "#13" s43 ON s43.s = m2.id
  LEFT JOIN "#14" s46 ON s46.s = m2.id LEFT JOIN "#15" s49 ON s49.s = m2.id LEFT JOIN "#16" s52 ON s52.s = m2.id LEFT JOIN "#17" s55 ON s55.s = m2.id
  LEFT JOIN "#18" s58 ON s58.s = m2.id LEFT JOIN "#19" s61 ON s61.s = m2.id LEFT JOIN "#20" s64 ON s64.s = m2.id LEFT JOIN "#21" s67 ON s67.s = m2.id
  LEFT JOIN "#22" s71 ON s71.s = m2.id) cells ORDER BY 1, 2;
  -- $1 = 'P0000001', $2 = '2', $3 = '0'

-- one subject [agg]: none

-- one subject [nodetails]: none

-- one subject of site A [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a"
  AND r1."demo__subject__id" = $1::text)), "#1" AS MATERIALIZED (SELECT r3._id AS s, json_agg(DISTINCT (ARRAY[(r3."demo__subject__age__num")::text, r3."demo__subject__age__txt"]) COLLATE "C")::text AS v
  FROM "subject" r3 WHERE (r3._id IN (SELECT m4.id FROM "#0" m4) AND (r3."demo__subject__age__num" IS NOT NULL OR r3."demo__subject__age__txt" IS NOT NULL))
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT r6._subject_id AS s, count(*) AS v FROM "condition" r6 WHERE r6._subject_id IN (SELECT m7.id FROM "#0" m7)
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT r9._subject_id AS s, count(*) AS v FROM "encounter" r9 WHERE r9._subject_id IN (SELECT m10.id FROM "#0" m10)
  GROUP BY 1), "#4" AS MATERIALIZED (SELECT r12._subject_id AS s, count(*) AS v FROM "lab" r12 WHERE r12._subject_id IN (SELECT m13.id FROM "#0" m13)
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT r15._subject_id AS s, count(*) AS v FROM "medication" r15 WHERE r15._subject_id IN (SELECT m16.id FROM "#0" m16)
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT r18._subject_id AS s, count(*) AS v FROM "note" r18 WHERE r18._subject_id IN (SELECT m19.id FROM "#0" m19)
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT r21._subject_id AS s, count(*) AS v FROM "procedure" r21 WHERE r21._subject_id IN (SELECT m22.id FROM "#0" m22)
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT k25._subject_id AS s, count(DISTINCT r24._id) AS v FROM ("m2m_subject_study" k25
  JOIN "study" r24 ON r24._id = k25._collection_id) WHERE k25._subject_id IN (SELECT m26.id FROM "#0" m26) GROUP BY 1) SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY (m2.id) COLLATE "C"), ARRAY[s5.v, json_build_array(ARRAY[(COALESCE(s8.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s11.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s14.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s17.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s20.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s23.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s27.v, 0))::text])::text]::text[]
  FROM (SELECT * FROM "#0" m2 ORDER BY (m2.id) COLLATE "C" LIMIT $2::bigint OFFSET $3::bigint) m2 LEFT JOIN "#1" s5 ON s5.s = m2.id
  LEFT JOIN "#2" s8 ON s8.s = m2.id LEFT JOIN "#3" s11 ON s11.s = m2.id LEFT JOIN "#4" s14 ON s14.s = m2.id LEFT JOIN "#5" s17 ON s17.s = m2.id
  LEFT JOIN "#6" s20 ON s20.s = m2.id LEFT JOIN "#7" s23 ON s23.s = m2.id LEFT JOIN "#8" s27 ON s27.s = m2.id) cells ORDER BY 1, 2;
  -- $1 = 'P0000007', $2 = '2', $3 = '0'

-- one subject of site A [nolabs]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__id" = $1::text), "#1" AS MATERIALIZED (SELECT r3._id AS s, json_agg(DISTINCT (ARRAY[(r3."demo__subject__age__num")::text, r3."demo__subject__age__txt"]) COLLATE "C")::text AS v
  FROM "subject" r3 WHERE (r3._id IN (SELECT m4.id FROM "#0" m4) AND (r3."demo__subject__age__num" IS NOT NULL OR r3."demo__subject__age__txt" IS NOT NULL))
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT r6._subject_id AS s, count(*) AS v FROM "condition" r6 WHERE r6._subject_id IN (SELECT m7.id FROM "#0" m7)
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT r9._subject_id AS s, count(*) AS v FROM "encounter" r9 WHERE r9._subject_id IN (SELECT m10.id FROM "#0" m10)
  GROUP BY 1), "#4" AS MATERIALIZED (SELECT r12._subject_id AS s, count(*) AS v FROM "medication" r12 WHERE r12._subject_id IN (SELECT m13.id FROM "#0" m13)
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT r15._subject_id AS s, count(*) AS v FROM "note" r15 WHERE r15._subject_id IN (SELECT m16.id FROM "#0" m16)
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT r18._subject_id AS s, count(*) AS v FROM "procedure" r18 WHERE r18._subject_id IN (SELECT m19.id FROM "#0" m19)
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT k22._subject_id AS s, count(DISTINCT r21._id) AS v FROM ("m2m_subject_study" k22
  JOIN "study" r21 ON r21._id = k22._collection_id) WHERE k22._subject_id IN (SELECT m23.id FROM "#0" m23) GROUP BY 1) SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY (m2.id) COLLATE "C"), ARRAY[s5.v, json_build_array(ARRAY[(COALESCE(s8.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s11.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s14.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s17.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s20.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s24.v, 0))::text])::text]::text[]
  FROM (SELECT * FROM "#0" m2 ORDER BY (m2.id) COLLATE "C" LIMIT $2::bigint OFFSET $3::bigint) m2 LEFT JOIN "#1" s5 ON s5.s = m2.id
  LEFT JOIN "#2" s8 ON s8.s = m2.id LEFT JOIN "#3" s11 ON s11.s = m2.id LEFT JOIN "#4" s14 ON s14.s = m2.id LEFT JOIN "#5" s17 ON s17.s = m2.id
  LEFT JOIN "#6" s20 ON s20.s = m2.id LEFT JOIN "#7" s24 ON s24.s = m2.id) cells ORDER BY 1, 2;
  -- $1 = 'P0000007', $2 = '2', $3 = '0'

-- a subject that does not exist [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__id" = $1::text), "#1" AS MATERIALIZED (SELECT r3._id AS s, json_agg(DISTINCT (ARRAY[(r3."demo__subject__age__num")::text, r3."demo__subject__age__txt"]) COLLATE "C")::text AS v
  FROM "subject" r3 WHERE (r3._id IN (SELECT m4.id FROM "#0" m4) AND (r3."demo__subject__age__num" IS NOT NULL OR r3."demo__subject__age__txt" IS NOT NULL))
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT r6._id AS s, json_agg(DISTINCT (ARRAY[(r6."demo__subject__age_at_enrollment")::text]) COLLATE "C")::text AS v
  FROM "subject" r6 WHERE (r6._id IN (SELECT m7.id FROM "#0" m7) AND r6."demo__subject__age_at_enrollment" IS NOT NULL)
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT r9._id AS s, json_agg(DISTINCT (ARRAY[(date_part('year', r9."demo__subject__birth_date"))::text]) COLLATE "C")::text AS v
  FROM "subject" r9 WHERE (r9._id IN (SELECT m10.id FROM "#0" m10) AND r9."demo__subject__birth_date" IS NOT NULL)
  GROUP BY 1), "#4" AS MATERIALIZED (SELECT r12._id AS s, json_agg(DISTINCT (ARRAY[(r12."demo__subject__children__num")::text, r12."demo__subject__children__txt"]) COLLATE "C")::text AS v
  FROM "subject" r12 WHERE (r12._id IN (SELECT m13.id FROM "#0" m13) AND (r12."demo__subject__children__num" IS NOT NULL
  OR r12."demo__subject__children__txt" IS NOT NULL))
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT r15._id AS s, json_agg(DISTINCT (ARRAY[(date_part('year', r15."demo__subject__death_date"))::text]) COLLATE "C")::text AS v
  FROM "subject" r15 WHERE (r15._id IN (SELECT m16.id FROM "#0" m16) AND r15."demo__subject__death_date" IS NOT NULL)
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT r18._id AS s, json_agg(DISTINCT (ARRAY[(r18."demo__subject__enrollment_year")::text]) COLLATE "C")::text AS v
  FROM "subject" r18 WHERE (r18._id IN (SELECT m19.id FROM "#0" m19) AND r18."demo__subject__enrollment_year" IS NOT NULL)
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT r21._id AS s, json_agg(DISTINCT (ARRAY[(r21."demo__subject__gender")::text]) COLLATE "C")::text AS v
  FROM "subject" r21 WHERE (r21._id IN (SELECT m22.id FROM "#0" m22) AND r21."demo__subject__gender" IS NOT NULL)
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r24._id AS s, json_agg(DISTINCT (ARRAY[(v26."demo__subject__household_ages__num")::text, v26."demo__subject__household_ages__txt"]) COLLATE "C")::text AS v
  FROM "subject" r24 LEFT JOIN "lkp_demo__subject__household_ages" v26 ON v26._collection_id = r24._id WHERE (r24._id IN (SELECT m25.id FROM "#0" m25)
  AND (v26."demo__subject__household_ages__num" IS NOT NULL OR v26."demo__subject__household_ages__txt" IS NOT NULL))
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT r28._id AS s, json_agg(DISTINCT (ARRAY[(r28."demo__subject__income")::text]) COLLATE "C")::text AS v
  FROM "subject" r28 WHERE (r28._id IN (SELECT m29.id FROM "#0" m29) AND r28."demo__subject__income" IS NOT NULL)
  GROUP BY 1), "#10" AS MATERIALIZED (SELECT r31._id AS s, json_agg(DISTINCT (ARRAY[(r31."demo__subject__language")::text]) COLLATE "C")::text AS v
  FROM "subject" r31 WHERE (r31._id IN (SELECT m32.id FROM "#0" m32) AND r31."demo__subject__language" IS NOT NULL)
  GROUP BY 1), "#11" AS MATERIALIZED (SELECT r34._id AS s, json_agg(DISTINCT (ARRAY[(date_part('year', r34."demo__subject__last_contact_date"))::text]) COLLATE "C")::text AS v
  FROM "subject" r34 WHERE (r34._id IN (SELECT m35.id FROM "#0" m35) AND r34."demo__subject__last_contact_date" IS NOT NULL)
  GROUP BY 1), "#12" AS MATERIALIZED (SELECT r37._id AS s, json_agg(DISTINCT (ARRAY[(v39."demo__subject__race")::text]) COLLATE "C")::text AS v
  FROM "subject" r37 LEFT JOIN "lkp_demo__subject__race" v39 ON v39._collection_id = r37._id WHERE (r37._id IN (SELECT m38.id FROM "#0" m38)
  AND v39."demo__subject__race" IS NOT NULL)
  GROUP BY 1), "#13" AS MATERIALIZED (SELECT r41._id AS s, json_agg(DISTINCT (ARRAY[(r41."demo__subject__site_a")::text]) COLLATE "C")::text AS v
  FROM "subject" r41 WHERE (r41._id IN (SELECT m42.id FROM "#0" m42) AND r41."demo__subject__site_a" IS NOT NULL)
  GROUP BY 1), "#14" AS MATERIALIZED (SELECT r44._id AS s, json_agg(DISTINCT (ARRAY[(r44."demo__subject__site_b")::text]) COLLATE "C")::text AS v
  FROM "subject" r44 WHERE (r44._id IN (SELECT m45.id FROM "#0" m45) AND r44."demo__subject__site_b" IS NOT NULL)
  GROUP BY 1), "#15" AS MATERIALIZED (SELECT r47._id AS s, json_agg(DISTINCT (ARRAY[(r47."demo__subject__smoker")::text]) COLLATE "C")::text AS v
  FROM "subject" r47 WHERE (r47._id IN (SELECT m48.id FROM "#0" m48) AND r47."demo__subject__smoker" IS NOT NULL)
  GROUP BY 1), "#16" AS MATERIALIZED (SELECT r50._subject_id AS s, count(*) AS v FROM "condition" r50 WHERE r50._subject_id IN (SELECT m51.id FROM "#0" m51)
  GROUP BY 1), "#17" AS MATERIALIZED (SELECT r53._subject_id AS s, count(*) AS v FROM "encounter" r53 WHERE r53._subject_id IN (SELECT m54.id FROM "#0" m54)
  GROUP BY 1), "#18" AS MATERIALIZED (SELECT r56._subject_id AS s, count(*) AS v FROM "lab" r56 WHERE r56._subject_id IN (SELECT m57.id FROM "#0" m57)
  GROUP BY 1), "#19" AS MATERIALIZED (SELECT r59._subject_id AS s, count(*) AS v FROM "medication" r59 WHERE r59._subject_id IN (SELECT m60.id FROM "#0" m60)
  GROUP BY 1), "#20" AS MATERIALIZED (SELECT r62._subject_id AS s, count(*) AS v FROM "note" r62 WHERE r62._subject_id IN (SELECT m63.id FROM "#0" m63)
  GROUP BY 1), "#21" AS MATERIALIZED (SELECT r65._subject_id AS s, count(*) AS v FROM "procedure" r65 WHERE r65._subject_id IN (SELECT m66.id FROM "#0" m66)
  GROUP BY 1), "#22" AS MATERIALIZED (SELECT k69._subject_id AS s, count(DISTINCT r68._id) AS v FROM ("m2m_subject_study" k69
  JOIN "study" r68 ON r68._id = k69._collection_id) WHERE k69._subject_id IN (SELECT m70.id FROM "#0" m70) GROUP BY 1) SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY (m2.id) COLLATE "C"), ARRAY[s5.v, s8.v, s11.v, s14.v, s17.v, s20.v, s23.v, s27.v, s30.v, s33.v, s36.v, s40.v, s43.v, s46.v, s49.v, json_build_array(ARRAY[(COALESCE(s52.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s55.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s58.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s61.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s64.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s67.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s71.v, 0))::text])::text]::text[]
  FROM (SELECT * FROM "#0" m2 ORDER BY (m2.id) COLLATE "C" LIMIT $2::bigint OFFSET $3::bigint) m2 LEFT JOIN "#1" s5 ON s5.s = m2.id
  LEFT JOIN "#2" s8 ON s8.s = m2.id LEFT JOIN "#3" s11 ON s11.s = m2.id LEFT JOIN "#4" s14 ON s14.s = m2.id LEFT JOIN "#5" s17 ON s17.s = m2.id
  LEFT JOIN "#6" s20 ON s20.s = m2.id LEFT JOIN "#7" s23 ON s23.s = m2.id LEFT JOIN "#8" s27 ON s27.s = m2.id LEFT JOIN "#9" s30 ON s30.s = m2.id
  LEFT JOIN "#10" s33 ON s33.s = m2.id LEFT JOIN "#11" s36 ON s36.s = m2.id LEFT JOIN "#12" s40 ON s40.s = m2.id LEFT JOIN "#13" s43 ON s43.s = m2.id
  LEFT JOIN "#14" s46 ON s46.s = m2.id LEFT JOIN "#15" s49 ON s49.s = m2.id LEFT JOIN "#16" s52 ON s52.s = m2.id LEFT JOIN "#17" s55 ON s55.s = m2.id
  LEFT JOIN "#18" s58 ON s58.s = m2.id LEFT JOIN "#19" s61 ON s61.s = m2.id LEFT JOIN "#20" s64 ON s64.s = m2.id LEFT JOIN "#21" s67 ON s67.s = m2.id
  LEFT JOIN "#22" s71 ON s71.s = m2.id) cells ORDER BY 1, 2;
  -- $1 = 'P9999999', $2 = '2', $3 = '0'

-- a subject that does not exist [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a"
  AND r1."demo__subject__id" = $1::text)), "#1" AS MATERIALIZED (SELECT r3._id AS s, json_agg(DISTINCT (ARRAY[(r3."demo__subject__age__num")::text, r3."demo__subject__age__txt"]) COLLATE "C")::text AS v
  FROM "subject" r3 WHERE (r3._id IN (SELECT m4.id FROM "#0" m4) AND (r3."demo__subject__age__num" IS NOT NULL OR r3."demo__subject__age__txt" IS NOT NULL))
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT r6._id AS s, json_agg(DISTINCT (ARRAY[(r6."demo__subject__age_at_enrollment")::text]) COLLATE "C")::text AS v
  FROM "subject" r6 WHERE (r6._id IN (SELECT m7.id FROM "#0" m7) AND r6."demo__subject__age_at_enrollment" IS NOT NULL)
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT r9._id AS s, json_agg(DISTINCT (ARRAY[(date_part('year', r9."demo__subject__birth_date"))::text]) COLLATE "C")::text AS v
  FROM "subject" r9 WHERE (r9._id IN (SELECT m10.id FROM "#0" m10) AND r9."demo__subject__birth_date" IS NOT NULL)
  GROUP BY 1), "#4" AS MATERIALIZED (SELECT r12._id AS s, json_agg(DISTINCT (ARRAY[(r12."demo__subject__children__num")::text, r12."demo__subject__children__txt"]) COLLATE "C")::text AS v
  FROM "subject" r12 WHERE (r12._id IN (SELECT m13.id FROM "#0" m13) AND (r12."demo__subject__children__num" IS NOT NULL
  OR r12."demo__subject__children__txt" IS NOT NULL))
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT r15._id AS s, json_agg(DISTINCT (ARRAY[(date_part('year', r15."demo__subject__death_date"))::text]) COLLATE "C")::text AS v
  FROM "subject" r15 WHERE (r15._id IN (SELECT m16.id FROM "#0" m16) AND r15."demo__subject__death_date" IS NOT NULL)
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT r18._id AS s, json_agg(DISTINCT (ARRAY[(r18."demo__subject__enrollment_year")::text]) COLLATE "C")::text AS v
  FROM "subject" r18 WHERE (r18._id IN (SELECT m19.id FROM "#0" m19) AND r18."demo__subject__enrollment_year" IS NOT NULL)
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT r21._id AS s, json_agg(DISTINCT (ARRAY[(r21."demo__subject__gender")::text]) COLLATE "C")::text AS v
  FROM "subject" r21 WHERE (r21._id IN (SELECT m22.id FROM "#0" m22) AND r21."demo__subject__gender" IS NOT NULL)
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r24._id AS s, json_agg(DISTINCT (ARRAY[(v26."demo__subject__household_ages__num")::text, v26."demo__subject__household_ages__txt"]) COLLATE "C")::text AS v
  FROM "subject" r24 LEFT JOIN "lkp_demo__subject__household_ages" v26 ON v26._collection_id = r24._id WHERE (r24._id IN (SELECT m25.id FROM "#0" m25)
  AND (v26."demo__subject__household_ages__num" IS NOT NULL OR v26."demo__subject__household_ages__txt" IS NOT NULL))
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT r28._id AS s, json_agg(DISTINCT (ARRAY[(r28."demo__subject__income")::text]) COLLATE "C")::text AS v
  FROM "subject" r28 WHERE (r28._id IN (SELECT m29.id FROM "#0" m29) AND r28."demo__subject__income" IS NOT NULL)
  GROUP BY 1), "#10" AS MATERIALIZED (SELECT r31._id AS s, json_agg(DISTINCT (ARRAY[(r31."demo__subject__language")::text]) COLLATE "C")::text AS v
  FROM "subject" r31 WHERE (r31._id IN (SELECT m32.id FROM "#0" m32) AND r31."demo__subject__language" IS NOT NULL)
  GROUP BY 1), "#11" AS MATERIALIZED (SELECT r34._id AS s, json_agg(DISTINCT (ARRAY[(date_part('year', r34."demo__subject__last_contact_date"))::text]) COLLATE "C")::text AS v
  FROM "subject" r34 WHERE (r34._id IN (SELECT m35.id FROM "#0" m35) AND r34."demo__subject__last_contact_date" IS NOT NULL)
  GROUP BY 1), "#12" AS MATERIALIZED (SELECT r37._id AS s, json_agg(DISTINCT (ARRAY[(v39."demo__subject__race")::text]) COLLATE "C")::text AS v
  FROM "subject" r37 LEFT JOIN "lkp_demo__subject__race" v39 ON v39._collection_id = r37._id WHERE (r37._id IN (SELECT m38.id FROM "#0" m38)
  AND v39."demo__subject__race" IS NOT NULL)
  GROUP BY 1), "#13" AS MATERIALIZED (SELECT r41._id AS s, json_agg(DISTINCT (ARRAY[(r41."demo__subject__site_a")::text]) COLLATE "C")::text AS v
  FROM "subject" r41 WHERE (r41._id IN (SELECT m42.id FROM "#0" m42) AND r41."demo__subject__site_a" IS NOT NULL)
  GROUP BY 1), "#14" AS MATERIALIZED (SELECT r44._id AS s, json_agg(DISTINCT (ARRAY[(r44."demo__subject__site_b")::text]) COLLATE "C")::text AS v
  FROM "subject" r44 WHERE (r44._id IN (SELECT m45.id FROM "#0" m45) AND r44."demo__subject__site_b" IS NOT NULL)
  GROUP BY 1), "#15" AS MATERIALIZED (SELECT r47._id AS s, json_agg(DISTINCT (ARRAY[(r47."demo__subject__smoker")::text]) COLLATE "C")::text AS v
  FROM "subject" r47 WHERE (r47._id IN (SELECT m48.id FROM "#0" m48) AND r47."demo__subject__smoker" IS NOT NULL)
  GROUP BY 1), "#16" AS MATERIALIZED (SELECT r50._subject_id AS s, count(*) AS v FROM "condition" r50 WHERE r50._subject_id IN (SELECT m51.id FROM "#0" m51)
  GROUP BY 1), "#17" AS MATERIALIZED (SELECT r53._subject_id AS s, count(*) AS v FROM "encounter" r53 WHERE r53._subject_id IN (SELECT m54.id FROM "#0" m54)
  GROUP BY 1), "#18" AS MATERIALIZED (SELECT r56._subject_id AS s, count(*) AS v FROM "lab" r56 WHERE r56._subject_id IN (SELECT m57.id FROM "#0" m57)
  GROUP BY 1), "#19" AS MATERIALIZED (SELECT r59._subject_id AS s, count(*) AS v FROM "medication" r59 WHERE r59._subject_id IN (SELECT m60.id FROM "#0" m60)
  GROUP BY 1), "#20" AS MATERIALIZED (SELECT r62._subject_id AS s, count(*) AS v FROM "note" r62 WHERE r62._subject_id IN (SELECT m63.id FROM "#0" m63)
  GROUP BY 1), "#21" AS MATERIALIZED (SELECT r65._subject_id AS s, count(*) AS v FROM "procedure" r65 WHERE r65._subject_id IN (SELECT m66.id FROM "#0" m66)
  GROUP BY 1), "#22" AS MATERIALIZED (SELECT k69._subject_id AS s, count(DISTINCT r68._id) AS v FROM ("m2m_subject_study" k69
  JOIN "study" r68 ON r68._id = k69._collection_id) WHERE k69._subject_id IN (SELECT m70.id FROM "#0" m70) GROUP BY 1) SELECT 0, *
  FROM (SELECT row_number() OVER (ORDER BY (m2.id) COLLATE "C"), ARRAY[s5.v, s8.v, s11.v, s14.v, s17.v, s20.v, s23.v, s27.v, s30.v, s33.v, s36.v, s40.v, s43.v, s46.v, s49.v, json_build_array(ARRAY[(COALESCE(s52.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s55.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s58.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s61.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s64.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s67.v, 0))::text])::text, json_build_array(ARRAY[(COALESCE(s71.v, 0))::text])::text]::text[]
  FROM (SELECT * FROM "#0" m2 ORDER BY (m2.id) COLLATE "C" LIMIT $2::bigint OFFSET $3::bigint) m2 LEFT JOIN "#1" s5 ON s5.s = m2.id
  LEFT JOIN "#2" s8 ON s8.s = m2.id LEFT JOIN "#3" s11 ON s11.s = m2.id LEFT JOIN "#4" s14 ON s14.s = m2.id LEFT JOIN "#5" s17 ON s17.s = m2.id
  LEFT JOIN "#6" s20 ON s20.s = m2.id LEFT JOIN "#7" s23 ON s23.s = m2.id LEFT JOIN "#8" s27 ON s27.s = m2.id LEFT JOIN "#9" s30 ON s30.s = m2.id
  LEFT JOIN "#10" s33 ON s33.s = m2.id LEFT JOIN "#11" s36 ON s36.s = m2.id LEFT JOIN "#12" s40 ON s40.s = m2.id LEFT JOIN "#13" s43 ON s43.s = m2.id
  LEFT JOIN "#14" s46 ON s46.s = m2.id LEFT JOIN "#15" s49 ON s49.s = m2.id LEFT JOIN "#16" s52 ON s52.s = m2.id LEFT JOIN "#17" s55 ON s55.s = m2.id
  LEFT JOIN "#18" s58 ON s58.s = m2.id LEFT JOIN "#19" s61 ON s61.s = m2.id LEFT JOIN "#20" s64 ON s64.s = m2.id LEFT JOIN "#21" s67 ON s67.s = m2.id
  LEFT JOIN "#22" s71 ON s71.s = m2.id) cells ORDER BY 1, 2;
  -- $1 = 'P9999999', $2 = '2', $3 = '0'

