-- a search [phi]
SELECT field, (SELECT min((v9."demo__subject__id") COLLATE "C") FROM "subject" v9
  WHERE v9._id = best.subject), ts_headline('pg_catalog.english'::regconfig, best.text, (SELECT (terms[1]) || (terms[2]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)) || (
  SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery('pg_catalog.english'::regconfig, token)::text, ''), ' | '), '')::tsquery
  FROM ts_parse('default', best.text) WHERE token ~ '[^a-zA-Z ]'
  AND tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(token, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND token ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(token, NFKD), '[\u0300-\u036f]', '', 'g') ELSE token END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))) && ARRAY(SELECT unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))))
  FROM unnest($16::text[]) term)), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank FROM ( SELECT field, text, rank, subject FROM (
  SELECT field, text, text COLLATE "C" AS bytes, ts_rank(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(text, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND text ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(text, NFKD), '[\u0300-\u036f]', '', 'g') ELSE text END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')), (SELECT (terms[1]) || (terms[2]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)), 1)::float8 AS rank, array_agg(subject) AS subjects
  FROM (SELECT 0 AS field, r1._id AS subject, CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END AS text
  FROM "subject" r1 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r1."demo__subject__last_name") <> length(convert_to(r1."demo__subject__last_name", 'UTF8'), 'UTF8')
  OR lower((r1."demo__subject__last_name") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($2::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r1."demo__subject__last_name") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($3::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 1 AS field, r2._id AS subject, CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END AS text
  FROM "subject" r2 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r2."demo__subject__mrn") <> length(convert_to(r2."demo__subject__mrn", 'UTF8'), 'UTF8')
  OR lower((r2."demo__subject__mrn") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($4::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r2."demo__subject__mrn") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($5::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 2 AS field, r3._subject_id AS subject, CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END AS text
  FROM "encounter" r3 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r3."demo__encounter__id") <> length(convert_to(r3."demo__encounter__id", 'UTF8'), 'UTF8')
  OR lower((r3."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($6::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r3."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 3 AS field, r4._subject_id AS subject, CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END AS text
  FROM "note" r4 LEFT JOIN "lkp_demo__note__keywords" v5 ON v5._collection_id = r4._id WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(v5."demo__note__keywords") <> length(convert_to(v5."demo__note__keywords", 'UTF8'), 'UTF8')
  OR lower((v5."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($8::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((v5."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 4 AS field, r6._subject_id AS subject, CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END AS text
  FROM "note" r6 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r6."demo__note__summary") <> length(convert_to(r6."demo__note__summary", 'UTF8'), 'UTF8')
  OR lower((r6."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($10::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r6."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($11::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 5 AS field, r7._subject_id AS subject, CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END AS text
  FROM "note" r7 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r7."demo__note__text") <> length(convert_to(r7."demo__note__text", 'UTF8'), 'UTF8')
  OR lower((r7."demo__note__text") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($12::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r7."demo__note__text") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($13::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 6 AS field, r8._subject_id AS subject, CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END AS text
  FROM "procedure" r8 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r8."demo__procedure__encounter_id") <> length(convert_to(r8."demo__procedure__encounter_id", 'UTF8'), 'UTF8')
  OR lower((r8."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($14::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$'))
  OR lower((r8."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($15::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))) found GROUP BY field, text
  ORDER BY rank DESC, field, bytes LIMIT 0 + 3 ) texts, LATERAL (SELECT DISTINCT unnest(subjects)) holders (subject)
  ORDER BY rank DESC, field, bytes, subject OFFSET 0 LIMIT 3 ) best ORDER BY rank DESC, field, text COLLATE "C", subject;
  -- $1 = '{wheezing,inhaler}', $2 = '{wheezing}', $3 = '{inhaler}', $4 = '{wheezing}', $5 = '{inhaler}', $6 = '{wheezing}', $7 = '{inhaler}', $8 = '{wheezing}', $9 = '{inhaler}', $10 = '{wheezing}', $11 = '{inhaler}', $12 = '{wheezing}', $13 = '{inhaler}', $14 = '{wheezing}', $15 = '{inhaler}', $16 = '{wheezing,inhaler}'
SELECT ARRAY[(EXISTS (SELECT FROM unnest($1::integer[], $2::text[], $3::bigint[]) listed (field, text, subjects)
  WHERE (((SELECT getdatabaseencoding() <> 'UTF8') OR octet_length(text) <> length(convert_to(text, 'UTF8'), 'UTF8')
  OR lower((text) COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($5::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 0 AS field, r1._id AS subject, CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END AS text
  FROM "subject" r1 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r1."demo__subject__last_name") <> length(convert_to(r1."demo__subject__last_name", 'UTF8'), 'UTF8')
  OR lower((r1."demo__subject__last_name") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($6::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 1 AS field, r2._id AS subject, CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END AS text
  FROM "subject" r2 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r2."demo__subject__mrn") <> length(convert_to(r2."demo__subject__mrn", 'UTF8'), 'UTF8')
  OR lower((r2."demo__subject__mrn") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 2 AS field, r3._subject_id AS subject, CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END AS text
  FROM "encounter" r3 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r3."demo__encounter__id") <> length(convert_to(r3."demo__encounter__id", 'UTF8'), 'UTF8')
  OR lower((r3."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($8::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 3 AS field, r4._subject_id AS subject, CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END AS text
  FROM "note" r4 LEFT JOIN "lkp_demo__note__keywords" v5 ON v5._collection_id = r4._id WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(v5."demo__note__keywords") <> length(convert_to(v5."demo__note__keywords", 'UTF8'), 'UTF8')
  OR lower((v5."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 4 AS field, r6._subject_id AS subject, CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END AS text
  FROM "note" r6 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r6."demo__note__summary") <> length(convert_to(r6."demo__note__summary", 'UTF8'), 'UTF8')
  OR lower((r6."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($10::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 5 AS field, r7._subject_id AS subject, CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END AS text
  FROM "note" r7 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r7."demo__note__text") <> length(convert_to(r7."demo__note__text", 'UTF8'), 'UTF8')
  OR lower((r7."demo__note__text") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($11::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 6 AS field, r8._subject_id AS subject, CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END AS text
  FROM "procedure" r8 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r8."demo__procedure__encounter_id") <> length(convert_to(r8."demo__procedure__encounter_id", 'UTF8'), 'UTF8')
  OR lower((r8."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($12::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))), (EXISTS (SELECT
  FROM unnest($1::integer[], $2::text[], $3::bigint[]) listed (field, text, subjects) WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(text) <> length(convert_to(text, 'UTF8'), 'UTF8')
  OR lower((text) COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($14::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($13::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 0 AS field, r9._id AS subject, CASE WHEN octet_length(r9."demo__subject__last_name") <= 100000 THEN r9."demo__subject__last_name" ELSE left(r9."demo__subject__last_name", 100000) END AS text
  FROM "subject" r9 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r9."demo__subject__last_name") <> length(convert_to(r9."demo__subject__last_name", 'UTF8'), 'UTF8')
  OR lower((r9."demo__subject__last_name") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($15::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r9."demo__subject__last_name") <= 100000 THEN r9."demo__subject__last_name" ELSE left(r9."demo__subject__last_name", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r9."demo__subject__last_name") <= 100000 THEN r9."demo__subject__last_name" ELSE left(r9."demo__subject__last_name", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r9."demo__subject__last_name") <= 100000 THEN r9."demo__subject__last_name" ELSE left(r9."demo__subject__last_name", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r9."demo__subject__last_name") <= 100000 THEN r9."demo__subject__last_name" ELSE left(r9."demo__subject__last_name", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($13::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 1 AS field, r10._id AS subject, CASE WHEN octet_length(r10."demo__subject__mrn") <= 100000 THEN r10."demo__subject__mrn" ELSE left(r10."demo__subject__mrn", 100000) END AS text
  FROM "subject" r10 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r10."demo__subject__mrn") <> length(convert_to(r10."demo__subject__mrn", 'UTF8'), 'UTF8')
  OR lower((r10."demo__subject__mrn") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($16::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r10."demo__subject__mrn") <= 100000 THEN r10."demo__subject__mrn" ELSE left(r10."demo__subject__mrn", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r10."demo__subject__mrn") <= 100000 THEN r10."demo__subject__mrn" ELSE left(r10."demo__subject__mrn", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r10."demo__subject__mrn") <= 100000 THEN r10."demo__subject__mrn" ELSE left(r10."demo__subject__mrn", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r10."demo__subject__mrn") <= 100000 THEN r10."demo__subject__mrn" ELSE left(r10."demo__subject__mrn", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($13::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 2 AS field, r11._subject_id AS subject, CASE WHEN octet_length(r11."demo__encounter__id") <= 100000 THEN r11."demo__encounter__id" ELSE left(r11."demo__encounter__id", 100000) END AS text
  FROM "encounter" r11 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r11."demo__encounter__id") <> length(convert_to(r11."demo__encounter__id", 'UTF8'), 'UTF8')
  OR lower((r11."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($17::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r11."demo__encounter__id") <= 100000 THEN r11."demo__encounter__id" ELSE left(r11."demo__encounter__id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r11."demo__encounter__id") <= 100000 THEN r11."demo__encounter__id" ELSE left(r11."demo__encounter__id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r11."demo__encounter__id") <= 100000 THEN r11."demo__encounter__id" ELSE left(r11."demo__encounter__id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r11."demo__encounter__id") <= 100000 THEN r11."demo__encounter__id" ELSE left(r11."demo__encounter__id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($13::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 3 AS field, r12._subject_id AS subject, CASE WHEN octet_length(v13."demo__note__keywords") <= 100000 THEN v13."demo__note__keywords" ELSE left(v13."demo__note__keywords", 100000) END AS text
  FROM "note" r12 LEFT JOIN "lkp_demo__note__keywords" v13 ON v13._collection_id = r12._id WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(v13."demo__note__keywords") <> length(convert_to(v13."demo__note__keywords", 'UTF8'), 'UTF8')
  OR lower((v13."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($18::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(v13."demo__note__keywords") <= 100000 THEN v13."demo__note__keywords" ELSE left(v13."demo__note__keywords", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(v13."demo__note__keywords") <= 100000 THEN v13."demo__note__keywords" ELSE left(v13."demo__note__keywords", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(v13."demo__note__keywords") <= 100000 THEN v13."demo__note__keywords" ELSE left(v13."demo__note__keywords", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(v13."demo__note__keywords") <= 100000 THEN v13."demo__note__keywords" ELSE left(v13."demo__note__keywords", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($13::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 4 AS field, r14._subject_id AS subject, CASE WHEN octet_length(r14."demo__note__summary") <= 100000 THEN r14."demo__note__summary" ELSE left(r14."demo__note__summary", 100000) END AS text
  FROM "note" r14 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r14."demo__note__summary") <> length(convert_to(r14."demo__note__summary", 'UTF8'), 'UTF8')
  OR lower((r14."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($19::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r14."demo__note__summary") <= 100000 THEN r14."demo__note__summary" ELSE left(r14."demo__note__summary", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r14."demo__note__summary") <= 100000 THEN r14."demo__note__summary" ELSE left(r14."demo__note__summary", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r14."demo__note__summary") <= 100000 THEN r14."demo__note__summary" ELSE left(r14."demo__note__summary", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r14."demo__note__summary") <= 100000 THEN r14."demo__note__summary" ELSE left(r14."demo__note__summary", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($13::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 5 AS field, r15._subject_id AS subject, CASE WHEN octet_length(r15."demo__note__text") <= 100000 THEN r15."demo__note__text" ELSE left(r15."demo__note__text", 100000) END AS text
  FROM "note" r15 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r15."demo__note__text") <> length(convert_to(r15."demo__note__text", 'UTF8'), 'UTF8')
  OR lower((r15."demo__note__text") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($20::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r15."demo__note__text") <= 100000 THEN r15."demo__note__text" ELSE left(r15."demo__note__text", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r15."demo__note__text") <= 100000 THEN r15."demo__note__text" ELSE left(r15."demo__note__text", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r15."demo__note__text") <= 100000 THEN r15."demo__note__text" ELSE left(r15."demo__note__text", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r15."demo__note__text") <= 100000 THEN r15."demo__note__text" ELSE left(r15."demo__note__text", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($13::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 6 AS field, r16._subject_id AS subject, CASE WHEN octet_length(r16."demo__procedure__encounter_id") <= 100000 THEN r16."demo__procedure__encounter_id" ELSE left(r16."demo__procedure__encounter_id", 100000) END AS text
  FROM "procedure" r16 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r16."demo__procedure__encounter_id") <> length(convert_to(r16."demo__procedure__encounter_id", 'UTF8'), 'UTF8')
  OR lower((r16."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($21::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r16."demo__procedure__encounter_id") <= 100000 THEN r16."demo__procedure__encounter_id" ELSE left(r16."demo__procedure__encounter_id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r16."demo__procedure__encounter_id") <= 100000 THEN r16."demo__procedure__encounter_id" ELSE left(r16."demo__procedure__encounter_id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r16."demo__procedure__encounter_id") <= 100000 THEN r16."demo__procedure__encounter_id" ELSE left(r16."demo__procedure__encounter_id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r16."demo__procedure__encounter_id") <= 100000 THEN r16."demo__procedure__encounter_id" ELSE left(r16."demo__procedure__encounter_id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($13::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($13::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))))]::boolean[];
  -- $1 = NULL, $2 = NULL, $3 = NULL, $4 = '{wheezing}', $5 = '{wheezing}', $6 = '{wheezing}', $7 = '{wheezing}', $8 = '{wheezing}', $9 = '{wheezing}', $10 = '{wheezing}', $11 = '{wheezing}', $12 = '{wheezing}', $13 = '{inhaler}', $14 = '{inhaler}', $15 = '{inhaler}', $16 = '{inhaler}', $17 = '{inhaler}', $18 = '{inhaler}', $19 = '{inhaler}', $20 = '{inhaler}', $21 = '{inhaler}'

-- a search [deid]
SELECT field, (SELECT min((v6."demo__subject__id") COLLATE "C") FROM "subject" v6
  WHERE v6._id = best.subject), ts_headline('pg_catalog.english'::regconfig, best.text, (SELECT (terms[1]) || (terms[2]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)) || (
  SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery('pg_catalog.english'::regconfig, token)::text, ''), ' | '), '')::tsquery
  FROM ts_parse('default', best.text) WHERE token ~ '[^a-zA-Z ]'
  AND tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(token, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND token ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(token, NFKD), '[\u0300-\u036f]', '', 'g') ELSE token END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))) && ARRAY(SELECT unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))))
  FROM unnest($10::text[]) term)), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank FROM ( SELECT field, text, rank, subject FROM (
  SELECT field, text, text COLLATE "C" AS bytes, ts_rank(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(text, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND text ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(text, NFKD), '[\u0300-\u036f]', '', 'g') ELSE text END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')), (SELECT (terms[1]) || (terms[2]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)), 1)::float8 AS rank, array_agg(subject) AS subjects
  FROM (SELECT 0 AS field, r1._subject_id AS subject, CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END AS text
  FROM "encounter" r1 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r1."demo__encounter__id") <> length(convert_to(r1."demo__encounter__id", 'UTF8'), 'UTF8')
  OR lower((r1."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($2::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r1."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($3::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 1 AS field, r2._subject_id AS subject, CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END AS text
  FROM "note" r2 LEFT JOIN "lkp_demo__note__keywords" v3 ON v3._collection_id = r2._id WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(v3."demo__note__keywords") <> length(convert_to(v3."demo__note__keywords", 'UTF8'), 'UTF8')
  OR lower((v3."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($4::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((v3."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($5::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 2 AS field, r4._subject_id AS subject, CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END AS text
  FROM "note" r4 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r4."demo__note__summary") <> length(convert_to(r4."demo__note__summary", 'UTF8'), 'UTF8')
  OR lower((r4."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($6::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r4."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 3 AS field, r5._subject_id AS subject, CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END AS text
  FROM "procedure" r5 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r5."demo__procedure__encounter_id") <> length(convert_to(r5."demo__procedure__encounter_id", 'UTF8'), 'UTF8')
  OR lower((r5."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($8::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$'))
  OR lower((r5."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))) found GROUP BY field, text
  ORDER BY rank DESC, field, bytes LIMIT 0 + 3 ) texts, LATERAL (SELECT DISTINCT unnest(subjects)) holders (subject)
  ORDER BY rank DESC, field, bytes, subject OFFSET 0 LIMIT 3 ) best ORDER BY rank DESC, field, text COLLATE "C", subject;
  -- $1 = '{wheezing,inhaler}', $2 = '{wheezing}', $3 = '{inhaler}', $4 = '{wheezing}', $5 = '{inhaler}', $6 = '{wheezing}', $7 = '{inhaler}', $8 = '{wheezing}', $9 = '{inhaler}', $10 = '{wheezing,inhaler}'
SELECT ARRAY[(EXISTS (SELECT FROM unnest($1::integer[], $2::text[], $3::bigint[]) listed (field, text, subjects)
  WHERE (((SELECT getdatabaseencoding() <> 'UTF8') OR octet_length(text) <> length(convert_to(text, 'UTF8'), 'UTF8')
  OR lower((text) COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($5::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 0 AS field, r1._subject_id AS subject, CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END AS text
  FROM "encounter" r1 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r1."demo__encounter__id") <> length(convert_to(r1."demo__encounter__id", 'UTF8'), 'UTF8')
  OR lower((r1."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($6::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 1 AS field, r2._subject_id AS subject, CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END AS text
  FROM "note" r2 LEFT JOIN "lkp_demo__note__keywords" v3 ON v3._collection_id = r2._id WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(v3."demo__note__keywords") <> length(convert_to(v3."demo__note__keywords", 'UTF8'), 'UTF8')
  OR lower((v3."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 2 AS field, r4._subject_id AS subject, CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END AS text
  FROM "note" r4 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r4."demo__note__summary") <> length(convert_to(r4."demo__note__summary", 'UTF8'), 'UTF8')
  OR lower((r4."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($8::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 3 AS field, r5._subject_id AS subject, CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END AS text
  FROM "procedure" r5 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r5."demo__procedure__encounter_id") <> length(convert_to(r5."demo__procedure__encounter_id", 'UTF8'), 'UTF8')
  OR lower((r5."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))), (EXISTS (SELECT
  FROM unnest($1::integer[], $2::text[], $3::bigint[]) listed (field, text, subjects) WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(text) <> length(convert_to(text, 'UTF8'), 'UTF8')
  OR lower((text) COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($11::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($10::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 0 AS field, r6._subject_id AS subject, CASE WHEN octet_length(r6."demo__encounter__id") <= 100000 THEN r6."demo__encounter__id" ELSE left(r6."demo__encounter__id", 100000) END AS text
  FROM "encounter" r6 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r6."demo__encounter__id") <> length(convert_to(r6."demo__encounter__id", 'UTF8'), 'UTF8')
  OR lower((r6."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($12::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r6."demo__encounter__id") <= 100000 THEN r6."demo__encounter__id" ELSE left(r6."demo__encounter__id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r6."demo__encounter__id") <= 100000 THEN r6."demo__encounter__id" ELSE left(r6."demo__encounter__id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r6."demo__encounter__id") <= 100000 THEN r6."demo__encounter__id" ELSE left(r6."demo__encounter__id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r6."demo__encounter__id") <= 100000 THEN r6."demo__encounter__id" ELSE left(r6."demo__encounter__id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($10::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 1 AS field, r7._subject_id AS subject, CASE WHEN octet_length(v8."demo__note__keywords") <= 100000 THEN v8."demo__note__keywords" ELSE left(v8."demo__note__keywords", 100000) END AS text
  FROM "note" r7 LEFT JOIN "lkp_demo__note__keywords" v8 ON v8._collection_id = r7._id WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(v8."demo__note__keywords") <> length(convert_to(v8."demo__note__keywords", 'UTF8'), 'UTF8')
  OR lower((v8."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($13::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(v8."demo__note__keywords") <= 100000 THEN v8."demo__note__keywords" ELSE left(v8."demo__note__keywords", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(v8."demo__note__keywords") <= 100000 THEN v8."demo__note__keywords" ELSE left(v8."demo__note__keywords", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(v8."demo__note__keywords") <= 100000 THEN v8."demo__note__keywords" ELSE left(v8."demo__note__keywords", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(v8."demo__note__keywords") <= 100000 THEN v8."demo__note__keywords" ELSE left(v8."demo__note__keywords", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($10::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 2 AS field, r9._subject_id AS subject, CASE WHEN octet_length(r9."demo__note__summary") <= 100000 THEN r9."demo__note__summary" ELSE left(r9."demo__note__summary", 100000) END AS text
  FROM "note" r9 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r9."demo__note__summary") <> length(convert_to(r9."demo__note__summary", 'UTF8'), 'UTF8')
  OR lower((r9."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($14::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r9."demo__note__summary") <= 100000 THEN r9."demo__note__summary" ELSE left(r9."demo__note__summary", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r9."demo__note__summary") <= 100000 THEN r9."demo__note__summary" ELSE left(r9."demo__note__summary", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r9."demo__note__summary") <= 100000 THEN r9."demo__note__summary" ELSE left(r9."demo__note__summary", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r9."demo__note__summary") <= 100000 THEN r9."demo__note__summary" ELSE left(r9."demo__note__summary", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($10::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 3 AS field, r10._subject_id AS subject, CASE WHEN octet_length(r10."demo__procedure__encounter_id") <= 100000 THEN r10."demo__procedure__encounter_id" ELSE left(r10."demo__procedure__encounter_id", 100000) END AS text
  FROM "procedure" r10 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r10."demo__procedure__encounter_id") <> length(convert_to(r10."demo__procedure__encounter_id", 'UTF8'), 'UTF8')
  OR lower((r10."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($15::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r10."demo__procedure__encounter_id") <= 100000 THEN r10."demo__procedure__encounter_id" ELSE left(r10."demo__procedure__encounter_id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r10."demo__procedure__encounter_id") <= 100000 THEN r10."demo__procedure__encounter_id" ELSE left(r10."demo__procedure__encounter_id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r10."demo__procedure__encounter_id") <= 100000 THEN r10."demo__procedure__encounter_id" ELSE left(r10."demo__procedure__encounter_id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r10."demo__procedure__encounter_id") <= 100000 THEN r10."demo__procedure__encounter_id" ELSE left(r10."demo__procedure__encounter_id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($10::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))))]::boolean[];
  -- $1 = NULL, $2 = NULL, $3 = NULL, $4 = '{wheezing}', $5 = '{wheezing}', $6 = '{wheezing}', $7 = '{wheezing}', $8 = '{wheezing}', $9 = '{wheezing}', $10 = '{inhaler}', $11 = '{inhaler}', $12 = '{inhaler}', $13 = '{inhaler}', $14 = '{inhaler}', $15 = '{inhaler}'

-- a search [site]
SELECT field, (SELECT min((v10."demo__subject__id") COLLATE "C") FROM "subject" v10
  WHERE v10._id = best.subject), ts_headline('pg_catalog.english'::regconfig, best.text, (SELECT (terms[1]) || (terms[2]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)) || (
  SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery('pg_catalog.english'::regconfig, token)::text, ''), ' | '), '')::tsquery
  FROM ts_parse('default', best.text) WHERE token ~ '[^a-zA-Z ]'
  AND tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(token, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND token ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(token, NFKD), '[\u0300-\u036f]', '', 'g') ELSE token END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))) && ARRAY(SELECT unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))))
  FROM unnest($10::text[]) term)), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank FROM ( SELECT field, text, rank, subject FROM (
  SELECT field, text, text COLLATE "C" AS bytes, ts_rank(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(text, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND text ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(text, NFKD), '[\u0300-\u036f]', '', 'g') ELSE text END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')), (SELECT (terms[1]) || (terms[2]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)), 1)::float8 AS rank, array_agg(subject) AS subjects
  FROM (SELECT 0 AS field, r1._subject_id AS subject, CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END AS text
  FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a")
  AND (((SELECT getdatabaseencoding() <> 'UTF8') OR octet_length(r1."demo__encounter__id") <> length(convert_to(r1."demo__encounter__id", 'UTF8'), 'UTF8')
  OR lower((r1."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($2::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r1."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($3::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL
  SELECT 1 AS field, r3._subject_id AS subject, CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END AS text
  FROM "note" r3 LEFT JOIN "lkp_demo__note__keywords" v5 ON v5._collection_id = r3._id WHERE (r3._subject_id IN (SELECT r4._id AS id FROM "subject" r4
  WHERE r4."demo__subject__site_a") AND (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(v5."demo__note__keywords") <> length(convert_to(v5."demo__note__keywords", 'UTF8'), 'UTF8')
  OR lower((v5."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($4::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((v5."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($5::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL
  SELECT 2 AS field, r6._subject_id AS subject, CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END AS text
  FROM "note" r6 WHERE (r6._subject_id IN (SELECT r7._id AS id FROM "subject" r7 WHERE r7."demo__subject__site_a") AND (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r6."demo__note__summary") <> length(convert_to(r6."demo__note__summary", 'UTF8'), 'UTF8')
  OR lower((r6."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($6::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')) OR lower((r6."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL
  SELECT 3 AS field, r8._subject_id AS subject, CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END AS text
  FROM "procedure" r8 WHERE (r8._subject_id IN (SELECT r9._id AS id FROM "subject" r9 WHERE r9."demo__subject__site_a")
  AND (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r8."demo__procedure__encounter_id") <> length(convert_to(r8."demo__procedure__encounter_id", 'UTF8'), 'UTF8')
  OR lower((r8."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($8::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$'))
  OR lower((r8."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) || (terms[2])
  FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))) found GROUP BY field, text
  ORDER BY rank DESC, field, bytes LIMIT 0 + 3 ) texts, LATERAL (SELECT DISTINCT unnest(subjects)) holders (subject)
  ORDER BY rank DESC, field, bytes, subject OFFSET 0 LIMIT 3 ) best ORDER BY rank DESC, field, text COLLATE "C", subject;
  -- $1 = '{wheezing,inhaler}', $2 = '{wheezing}', $3 = '{inhaler}', $4 = '{wheezing}', $5 = '{inhaler}', $6 = '{wheezing}', $7 = '{inhaler}', $8 = '{wheezing}', $9 = '{inhaler}', $10 = '{wheezing,inhaler}'
SELECT ARRAY[(EXISTS (SELECT FROM unnest($1::integer[], $2::text[], $3::bigint[]) listed (field, text, subjects)
  WHERE (((SELECT getdatabaseencoding() <> 'UTF8') OR octet_length(text) <> length(convert_to(text, 'UTF8'), 'UTF8')
  OR lower((text) COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($5::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 0 AS field, r1._subject_id AS subject, CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END AS text
  FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._id AS id FROM "subject" r2 WHERE r2."demo__subject__site_a")
  AND (((SELECT getdatabaseencoding() <> 'UTF8') OR octet_length(r1."demo__encounter__id") <> length(convert_to(r1."demo__encounter__id", 'UTF8'), 'UTF8')
  OR lower((r1."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($6::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))))
  OR EXISTS (SELECT 1 AS field, r3._subject_id AS subject, CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END AS text
  FROM "note" r3 LEFT JOIN "lkp_demo__note__keywords" v5 ON v5._collection_id = r3._id WHERE (r3._subject_id IN (SELECT r4._id AS id FROM "subject" r4
  WHERE r4."demo__subject__site_a") AND (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(v5."demo__note__keywords") <> length(convert_to(v5."demo__note__keywords", 'UTF8'), 'UTF8')
  OR lower((v5."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))))
  OR EXISTS (SELECT 2 AS field, r6._subject_id AS subject, CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END AS text
  FROM "note" r6 WHERE (r6._subject_id IN (SELECT r7._id AS id FROM "subject" r7 WHERE r7."demo__subject__site_a") AND (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r6."demo__note__summary") <> length(convert_to(r6."demo__note__summary", 'UTF8'), 'UTF8')
  OR lower((r6."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($8::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))))
  OR EXISTS (SELECT 3 AS field, r8._subject_id AS subject, CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END AS text
  FROM "procedure" r8 WHERE (r8._subject_id IN (SELECT r9._id AS id FROM "subject" r9 WHERE r9."demo__subject__site_a")
  AND (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r8."demo__procedure__encounter_id") <> length(convert_to(r8."demo__procedure__encounter_id", 'UTF8'), 'UTF8')
  OR lower((r8."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))))), (EXISTS (SELECT
  FROM unnest($1::integer[], $2::text[], $3::bigint[]) listed (field, text, subjects) WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(text) <> length(convert_to(text, 'UTF8'), 'UTF8')
  OR lower((text) COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($11::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($10::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 0 AS field, r10._subject_id AS subject, CASE WHEN octet_length(r10."demo__encounter__id") <= 100000 THEN r10."demo__encounter__id" ELSE left(r10."demo__encounter__id", 100000) END AS text
  FROM "encounter" r10 WHERE (r10._subject_id IN (SELECT r11._id AS id FROM "subject" r11 WHERE r11."demo__subject__site_a")
  AND (((SELECT getdatabaseencoding() <> 'UTF8') OR octet_length(r10."demo__encounter__id") <> length(convert_to(r10."demo__encounter__id", 'UTF8'), 'UTF8')
  OR lower((r10."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($12::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r10."demo__encounter__id") <= 100000 THEN r10."demo__encounter__id" ELSE left(r10."demo__encounter__id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r10."demo__encounter__id") <= 100000 THEN r10."demo__encounter__id" ELSE left(r10."demo__encounter__id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r10."demo__encounter__id") <= 100000 THEN r10."demo__encounter__id" ELSE left(r10."demo__encounter__id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r10."demo__encounter__id") <= 100000 THEN r10."demo__encounter__id" ELSE left(r10."demo__encounter__id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($10::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))))
  OR EXISTS (SELECT 1 AS field, r12._subject_id AS subject, CASE WHEN octet_length(v14."demo__note__keywords") <= 100000 THEN v14."demo__note__keywords" ELSE left(v14."demo__note__keywords", 100000) END AS text
  FROM "note" r12 LEFT JOIN "lkp_demo__note__keywords" v14 ON v14._collection_id = r12._id WHERE (r12._subject_id IN (SELECT r13._id AS id FROM "subject" r13
  WHERE r13."demo__subject__site_a") AND (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(v14."demo__note__keywords") <> length(convert_to(v14."demo__note__keywords", 'UTF8'), 'UTF8')
  OR lower((v14."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($13::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(v14."demo__note__keywords") <= 100000 THEN v14."demo__note__keywords" ELSE left(v14."demo__note__keywords", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(v14."demo__note__keywords") <= 100000 THEN v14."demo__note__keywords" ELSE left(v14."demo__note__keywords", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(v14."demo__note__keywords") <= 100000 THEN v14."demo__note__keywords" ELSE left(v14."demo__note__keywords", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(v14."demo__note__keywords") <= 100000 THEN v14."demo__note__keywords" ELSE left(v14."demo__note__keywords", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($10::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))))
  OR EXISTS (SELECT 2 AS field, r15._subject_id AS subject, CASE WHEN octet_length(r15."demo__note__summary") <= 100000 THEN r15."demo__note__summary" ELSE left(r15."demo__note__summary", 100000) END AS text
  FROM "note" r15 WHERE (r15._subject_id IN (SELECT r16._id AS id FROM "subject" r16 WHERE r16."demo__subject__site_a")
  AND (((SELECT getdatabaseencoding() <> 'UTF8') OR octet_length(r15."demo__note__summary") <> length(convert_to(r15."demo__note__summary", 'UTF8'), 'UTF8')
  OR lower((r15."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($14::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r15."demo__note__summary") <= 100000 THEN r15."demo__note__summary" ELSE left(r15."demo__note__summary", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r15."demo__note__summary") <= 100000 THEN r15."demo__note__summary" ELSE left(r15."demo__note__summary", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r15."demo__note__summary") <= 100000 THEN r15."demo__note__summary" ELSE left(r15."demo__note__summary", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r15."demo__note__summary") <= 100000 THEN r15."demo__note__summary" ELSE left(r15."demo__note__summary", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($10::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))))
  OR EXISTS (SELECT 3 AS field, r17._subject_id AS subject, CASE WHEN octet_length(r17."demo__procedure__encounter_id") <= 100000 THEN r17."demo__procedure__encounter_id" ELSE left(r17."demo__procedure__encounter_id", 100000) END AS text
  FROM "procedure" r17 WHERE (r17._subject_id IN (SELECT r18._id AS id FROM "subject" r18 WHERE r18."demo__subject__site_a")
  AND (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r17."demo__procedure__encounter_id") <> length(convert_to(r17."demo__procedure__encounter_id", 'UTF8'), 'UTF8')
  OR lower((r17."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($15::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r17."demo__procedure__encounter_id") <= 100000 THEN r17."demo__procedure__encounter_id" ELSE left(r17."demo__procedure__encounter_id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r17."demo__procedure__encounter_id") <= 100000 THEN r17."demo__procedure__encounter_id" ELSE left(r17."demo__procedure__encounter_id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r17."demo__procedure__encounter_id") <= 100000 THEN r17."demo__procedure__encounter_id" ELSE left(r17."demo__procedure__encounter_id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r17."demo__procedure__encounter_id") <= 100000 THEN r17."demo__procedure__encounter_id" ELSE left(r17."demo__procedure__encounter_id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($10::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($10::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))))]::boolean[];
  -- $1 = NULL, $2 = NULL, $3 = NULL, $4 = '{wheezing}', $5 = '{wheezing}', $6 = '{wheezing}', $7 = '{wheezing}', $8 = '{wheezing}', $9 = '{wheezing}', $10 = '{inhaler}', $11 = '{inhaler}', $12 = '{inhaler}', $13 = '{inhaler}', $14 = '{inhaler}', $15 = '{inhaler}'

-- a search [agg]: none

-- a search for PHI [phi]
SELECT field, (SELECT min((v9."demo__subject__id") COLLATE "C") FROM "subject" v9
  WHERE v9._id = best.subject), ts_headline('pg_catalog.english'::regconfig, best.text, (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)) || (
  SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery('pg_catalog.english'::regconfig, token)::text, ''), ' | '), '')::tsquery
  FROM ts_parse('default', best.text) WHERE token ~ '[^a-zA-Z ]'
  AND tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(token, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND token ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(token, NFKD), '[\u0300-\u036f]', '', 'g') ELSE token END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))) && ARRAY(SELECT unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))))
  FROM unnest($9::text[]) term)), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank FROM ( SELECT field, text, rank, subject FROM (
  SELECT field, text, text COLLATE "C" AS bytes, ts_rank(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(text, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND text ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(text, NFKD), '[\u0300-\u036f]', '', 'g') ELSE text END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')), (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)), 1)::float8 AS rank, array_agg(subject) AS subjects
  FROM (SELECT 0 AS field, r1._id AS subject, CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END AS text
  FROM "subject" r1 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r1."demo__subject__last_name") <> length(convert_to(r1."demo__subject__last_name", 'UTF8'), 'UTF8')
  OR lower((r1."demo__subject__last_name") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($2::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r1."demo__subject__last_name") <= 100000 THEN r1."demo__subject__last_name" ELSE left(r1."demo__subject__last_name", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 1 AS field, r2._id AS subject, CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END AS text
  FROM "subject" r2 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r2."demo__subject__mrn") <> length(convert_to(r2."demo__subject__mrn", 'UTF8'), 'UTF8')
  OR lower((r2."demo__subject__mrn") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($3::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r2."demo__subject__mrn") <= 100000 THEN r2."demo__subject__mrn" ELSE left(r2."demo__subject__mrn", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 2 AS field, r3._subject_id AS subject, CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END AS text
  FROM "encounter" r3 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r3."demo__encounter__id") <> length(convert_to(r3."demo__encounter__id", 'UTF8'), 'UTF8')
  OR lower((r3."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($4::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r3."demo__encounter__id") <= 100000 THEN r3."demo__encounter__id" ELSE left(r3."demo__encounter__id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 3 AS field, r4._subject_id AS subject, CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END AS text
  FROM "note" r4 LEFT JOIN "lkp_demo__note__keywords" v5 ON v5._collection_id = r4._id WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(v5."demo__note__keywords") <> length(convert_to(v5."demo__note__keywords", 'UTF8'), 'UTF8')
  OR lower((v5."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($5::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 4 AS field, r6._subject_id AS subject, CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END AS text
  FROM "note" r6 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r6."demo__note__summary") <> length(convert_to(r6."demo__note__summary", 'UTF8'), 'UTF8')
  OR lower((r6."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($6::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 5 AS field, r7._subject_id AS subject, CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END AS text
  FROM "note" r7 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r7."demo__note__text") <> length(convert_to(r7."demo__note__text", 'UTF8'), 'UTF8')
  OR lower((r7."demo__note__text") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r7."demo__note__text") <= 100000 THEN r7."demo__note__text" ELSE left(r7."demo__note__text", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 6 AS field, r8._subject_id AS subject, CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END AS text
  FROM "procedure" r8 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r8."demo__procedure__encounter_id") <> length(convert_to(r8."demo__procedure__encounter_id", 'UTF8'), 'UTF8')
  OR lower((r8."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($8::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))) found GROUP BY field, text
  ORDER BY rank DESC, field, bytes LIMIT 0 + 3 ) texts, LATERAL (SELECT DISTINCT unnest(subjects)) holders (subject)
  ORDER BY rank DESC, field, bytes, subject OFFSET 0 LIMIT 3 ) best ORDER BY rank DESC, field, text COLLATE "C", subject;
  -- $1 = '{Ottergate}', $2 = '{Ottergate}', $3 = '{Ottergate}', $4 = '{Ottergate}', $5 = '{Ottergate}', $6 = '{Ottergate}', $7 = '{Ottergate}', $8 = '{Ottergate}', $9 = '{Ottergate}'

-- a search for PHI [deid]
SELECT field, (SELECT min((v6."demo__subject__id") COLLATE "C") FROM "subject" v6
  WHERE v6._id = best.subject), ts_headline('pg_catalog.english'::regconfig, best.text, (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)) || (
  SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery('pg_catalog.english'::regconfig, token)::text, ''), ' | '), '')::tsquery
  FROM ts_parse('default', best.text) WHERE token ~ '[^a-zA-Z ]'
  AND tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(token, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND token ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(token, NFKD), '[\u0300-\u036f]', '', 'g') ELSE token END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))) && ARRAY(SELECT unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))))
  FROM unnest($6::text[]) term)), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank FROM ( SELECT field, text, rank, subject FROM (
  SELECT field, text, text COLLATE "C" AS bytes, ts_rank(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(text, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND text ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(text, NFKD), '[\u0300-\u036f]', '', 'g') ELSE text END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')), (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)), 1)::float8 AS rank, array_agg(subject) AS subjects
  FROM (SELECT 0 AS field, r1._subject_id AS subject, CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END AS text
  FROM "encounter" r1 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r1."demo__encounter__id") <> length(convert_to(r1."demo__encounter__id", 'UTF8'), 'UTF8')
  OR lower((r1."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($2::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 1 AS field, r2._subject_id AS subject, CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END AS text
  FROM "note" r2 LEFT JOIN "lkp_demo__note__keywords" v3 ON v3._collection_id = r2._id WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(v3."demo__note__keywords") <> length(convert_to(v3."demo__note__keywords", 'UTF8'), 'UTF8')
  OR lower((v3."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($3::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 2 AS field, r4._subject_id AS subject, CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END AS text
  FROM "note" r4 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r4."demo__note__summary") <> length(convert_to(r4."demo__note__summary", 'UTF8'), 'UTF8')
  OR lower((r4."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($4::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))) UNION ALL
  SELECT 3 AS field, r5._subject_id AS subject, CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END AS text
  FROM "procedure" r5 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r5."demo__procedure__encounter_id") <> length(convert_to(r5."demo__procedure__encounter_id", 'UTF8'), 'UTF8')
  OR lower((r5."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($5::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))) found GROUP BY field, text
  ORDER BY rank DESC, field, bytes LIMIT 0 + 3 ) texts, LATERAL (SELECT DISTINCT unnest(subjects)) holders (subject)
  ORDER BY rank DESC, field, bytes, subject OFFSET 0 LIMIT 3 ) best ORDER BY rank DESC, field, text COLLATE "C", subject;
  -- $1 = '{Ottergate}', $2 = '{Ottergate}', $3 = '{Ottergate}', $4 = '{Ottergate}', $5 = '{Ottergate}', $6 = '{Ottergate}'
SELECT ARRAY[(EXISTS (SELECT FROM unnest($1::integer[], $2::text[], $3::bigint[]) listed (field, text, subjects)
  WHERE (((SELECT getdatabaseencoding() <> 'UTF8') OR octet_length(text) <> length(convert_to(text, 'UTF8'), 'UTF8')
  OR lower((text) COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($5::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(text) <= 100000 THEN text ELSE left(text, 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 0 AS field, r1._subject_id AS subject, CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END AS text
  FROM "encounter" r1 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r1."demo__encounter__id") <> length(convert_to(r1."demo__encounter__id", 'UTF8'), 'UTF8')
  OR lower((r1."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($6::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 1 AS field, r2._subject_id AS subject, CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END AS text
  FROM "note" r2 LEFT JOIN "lkp_demo__note__keywords" v3 ON v3._collection_id = r2._id WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(v3."demo__note__keywords") <> length(convert_to(v3."demo__note__keywords", 'UTF8'), 'UTF8')
  OR lower((v3."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(v3."demo__note__keywords") <= 100000 THEN v3."demo__note__keywords" ELSE left(v3."demo__note__keywords", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 2 AS field, r4._subject_id AS subject, CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END AS text
  FROM "note" r4 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r4."demo__note__summary") <> length(convert_to(r4."demo__note__summary", 'UTF8'), 'UTF8')
  OR lower((r4."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($8::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r4."demo__note__summary") <= 100000 THEN r4."demo__note__summary" ELSE left(r4."demo__note__summary", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))
  OR EXISTS (SELECT 3 AS field, r5._subject_id AS subject, CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END AS text
  FROM "procedure" r5 WHERE (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r5."demo__procedure__encounter_id") <> length(convert_to(r5."demo__procedure__encounter_id", 'UTF8'), 'UTF8')
  OR lower((r5."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r5."demo__procedure__encounter_id") <= 100000 THEN r5."demo__procedure__encounter_id" ELSE left(r5."demo__procedure__encounter_id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($4::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($4::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))))]::boolean[];
  -- $1 = NULL, $2 = NULL, $3 = NULL, $4 = '{Ottergate}', $5 = '{Ottergate}', $6 = '{Ottergate}', $7 = '{Ottergate}', $8 = '{Ottergate}', $9 = '{Ottergate}'

-- a search in a cohort [deid]
WITH RECURSIVE "#hops" (value) AS ( SELECT min(t."demo__condition__description") FROM "condition" t UNION ALL
  SELECT (SELECT min(t."demo__condition__description") FROM "condition" t WHERE t."demo__condition__description" > h.value) FROM "#hops" h
  WHERE h.value IS NOT NULL ) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT 10001;
SELECT field, (SELECT min((v10."demo__subject__id") COLLATE "C") FROM "subject" v10
  WHERE v10._id = best.subject), ts_headline('pg_catalog.english'::regconfig, best.text, (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)) || (
  SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery('pg_catalog.english'::regconfig, token)::text, ''), ' | '), '')::tsquery
  FROM ts_parse('default', best.text) WHERE token ~ '[^a-zA-Z ]'
  AND tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(token, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND token ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(token, NFKD), '[\u0300-\u036f]', '', 'g') ELSE token END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))) && ARRAY(SELECT unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'))))
  FROM unnest($10::text[]) term)), 'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'), rank FROM ( SELECT field, text, rank, subject FROM (
  SELECT field, text, text COLLATE "C" AS bytes, ts_rank(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(text, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND text ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(text, NFKD), '[\u0300-\u036f]', '', 'g') ELSE text END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')), (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)), 1)::float8 AS rank, array_agg(subject) AS subjects
  FROM (SELECT 0 AS field, r1._subject_id AS subject, CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END AS text
  FROM "encounter" r1 WHERE (r1._subject_id IN (SELECT r2._subject_id AS id FROM "condition" r2 WHERE r2."demo__condition__description" = $2::text)
  AND (((SELECT getdatabaseencoding() <> 'UTF8') OR octet_length(r1."demo__encounter__id") <> length(convert_to(r1."demo__encounter__id", 'UTF8'), 'UTF8')
  OR lower((r1."demo__encounter__id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($3::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r1."demo__encounter__id") <= 100000 THEN r1."demo__encounter__id" ELSE left(r1."demo__encounter__id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL
  SELECT 1 AS field, r3._subject_id AS subject, CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END AS text
  FROM "note" r3 LEFT JOIN "lkp_demo__note__keywords" v5 ON v5._collection_id = r3._id WHERE (r3._subject_id IN (SELECT r4._subject_id AS id FROM "condition" r4
  WHERE r4."demo__condition__description" = $4::text) AND (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(v5."demo__note__keywords") <> length(convert_to(v5."demo__note__keywords", 'UTF8'), 'UTF8')
  OR lower((v5."demo__note__keywords") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($5::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(v5."demo__note__keywords") <= 100000 THEN v5."demo__note__keywords" ELSE left(v5."demo__note__keywords", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL
  SELECT 2 AS field, r6._subject_id AS subject, CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END AS text
  FROM "note" r6 WHERE (r6._subject_id IN (SELECT r7._subject_id AS id FROM "condition" r7 WHERE r7."demo__condition__description" = $6::text)
  AND (((SELECT getdatabaseencoding() <> 'UTF8') OR octet_length(r6."demo__note__summary") <> length(convert_to(r6."demo__note__summary", 'UTF8'), 'UTF8')
  OR lower((r6."demo__note__summary") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($7::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r6."demo__note__summary") <= 100000 THEN r6."demo__note__summary" ELSE left(r6."demo__note__summary", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms)))) UNION ALL
  SELECT 3 AS field, r8._subject_id AS subject, CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END AS text
  FROM "procedure" r8 WHERE (r8._subject_id IN (SELECT r9._subject_id AS id FROM "condition" r9 WHERE r9."demo__condition__description" = $8::text)
  AND (((SELECT getdatabaseencoding() <> 'UTF8')
  OR octet_length(r8."demo__procedure__encounter_id") <> length(convert_to(r8."demo__procedure__encounter_id", 'UTF8'), 'UTF8')
  OR lower((r8."demo__procedure__encounter_id") COLLATE "C") LIKE ALL (ARRAY(SELECT '%' || regexp_replace(stem, '([il]e|.)$', '') || '%'
  FROM unnest($9::text[]) term, unnest(tsvector_to_array(to_tsvector('pg_catalog.english'::regconfig, regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g')))) stem
  WHERE stem ~ '^[a-z0-9]+$')))
  AND to_tsvector('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END, NFKD), '[\u0300-\u036f]', '', 'g') ELSE CASE WHEN octet_length(r8."demo__procedure__encounter_id") <= 100000 THEN r8."demo__procedure__encounter_id" ELSE left(r8."demo__procedure__encounter_id", 100000) END END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi')) @@ (SELECT (terms[1]) FROM (SELECT ARRAY(
  SELECT phraseto_tsquery('pg_catalog.english'::regconfig, regexp_replace(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), (SELECT '\m(' || coalesce(string_agg(word, '|'), '') || ')\M'
  FROM unnest($1::text[]) term, regexp_split_to_table(regexp_replace(CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(term, 'LATIN1') WHEN getdatabaseencoding() = 'UTF8'
  AND term ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(term, NFKD), '[\u0300-\u036f]', '', 'g') ELSE term END, '[''\u02bc\u2019][sS]\M|\.(?=[[:alpha:]])|[-/\u02bc\u2010-\u201f\u2212]', ' ', 'g'), '[^[:alnum:]]+') word
  WHERE word ~ '^[A-Za-z]+$' AND to_tsvector('pg_catalog.english'::regconfig, word) = ''), '\10qq', 'gi'))
  FROM unnest($1::text[]) WITH ORDINALITY typed (term, n) ORDER BY n) OFFSET 0) parsed (terms))))) found GROUP BY field, text
  ORDER BY rank DESC, field, bytes LIMIT 0 + 3 ) texts, LATERAL (SELECT DISTINCT unnest(subjects)) holders (subject)
  ORDER BY rank DESC, field, bytes, subject OFFSET 0 LIMIT 3 ) best ORDER BY rank DESC, field, text COLLATE "C", subject;
  -- $1 = '{"dose adjusted"}', $2 = 'Asthma', $3 = '{"dose adjusted"}', $4 = 'Asthma', $5 = '{"dose adjusted"}', $6 = 'Asthma', $7 = '{"dose adjusted"}', $8 = 'Asthma', $9 = '{"dose adjusted"}', $10 = '{"dose adjusted"}'

-- one subject [phi]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__id" = $1::text), "#1" AS MATERIALIZED (SELECT v5._collection_id AS id, array_remove(array_agg(DISTINCT (COALESCE('=' || (v5."demo__subject__household_ages__num")::text, '#' || v5."demo__subject__household_ages__txt")) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__household_ages" v5 WHERE ((v5."demo__subject__household_ages__num" IS NOT NULL OR v5."demo__subject__household_ages__txt" IS NOT NULL)
  AND v5._collection_id IN (SELECT m6.id FROM "#0" m6))
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT v8._collection_id AS id, array_remove(array_agg(DISTINCT ((v8."demo__subject__race")::text) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__race" v8 WHERE (v8."demo__subject__race" IS NOT NULL AND v8._collection_id IN (SELECT m9.id FROM "#0" m9))
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT r11._subject_id AS s, count(*) AS v FROM "condition" r11 WHERE r11._subject_id IN (SELECT m12.id FROM "#0" m12)
  GROUP BY 1), "#4" AS MATERIALIZED (SELECT r14._subject_id AS s, count(*) AS v FROM "encounter" r14 WHERE r14._subject_id IN (SELECT m15.id FROM "#0" m15)
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT r17._subject_id AS s, count(*) AS v FROM "lab" r17 WHERE r17._subject_id IN (SELECT m18.id FROM "#0" m18)
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT r20._subject_id AS s, count(*) AS v FROM "medication" r20 WHERE r20._subject_id IN (SELECT m21.id FROM "#0" m21)
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT r23._subject_id AS s, count(*) AS v FROM "note" r23 WHERE r23._subject_id IN (SELECT m24.id FROM "#0" m24)
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r26._subject_id AS s, count(*) AS v FROM "procedure" r26 WHERE r26._subject_id IN (SELECT m27.id FROM "#0" m27)
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT k30._subject_id AS s, count(*) AS v FROM ((SELECT DISTINCT _subject_id, _collection_id FROM "m2m_subject_study") k30
  JOIN "study" r29 ON r29._id = k30._collection_id) WHERE k30._subject_id IN (SELECT m31.id FROM "#0" m31) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#0" m2)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m3.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[COALESCE('=' || (r4."demo__subject__age__num")::text, '#' || r4."demo__subject__age__txt")] || ARRAY[(r4."demo__subject__age_at_enrollment")::text] || ARRAY[(date_part('epoch', r4."demo__subject__birth_date") / 86400)::text] || ARRAY[COALESCE('=' || (r4."demo__subject__children__num")::text, '#' || r4."demo__subject__children__txt")] || ARRAY[(date_part('epoch', r4."demo__subject__death_date") / 86400)::text] || ARRAY[(r4."demo__subject__enrollment_year")::text] || ARRAY[(r4."demo__subject__gender")::text] || s7.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__income")::text] || ARRAY[(r4."demo__subject__language")::text] || ARRAY[(date_part('epoch', r4."demo__subject__last_contact_date") / 86400)::text] || s10.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__site_a")::text] || ARRAY[(r4."demo__subject__site_b")::text] || ARRAY[(r4."demo__subject__smoker")::text] || ARRAY[(r4."demo__subject__zip")::text] || ARRAY[(COALESCE(s13.v, 0))::text] || ARRAY[(COALESCE(s16.v, 0))::text] || ARRAY[(COALESCE(s19.v, 0))::text] || ARRAY[(COALESCE(s22.v, 0))::text] || ARRAY[(COALESCE(s25.v, 0))::text] || ARRAY[(COALESCE(s28.v, 0))::text] || ARRAY[(COALESCE(s32.v, 0))::text]
  FROM (SELECT * FROM "#0" m3 ORDER BY (m3.id) COLLATE "C" LIMIT $3::bigint OFFSET $2::bigint) m3 LEFT JOIN "subject" r4 ON r4._id = m3.id
  LEFT JOIN "#1" s7 ON s7.id = m3.id LEFT JOIN "#2" s10 ON s10.id = m3.id LEFT JOIN "#3" s13 ON s13.s = m3.id LEFT JOIN "#4" s16 ON s16.s = m3.id
  LEFT JOIN "#5" s19 ON s19.s = m3.id LEFT JOIN "#6" s22 ON s22.s = m3.id LEFT JOIN "#7" s25 ON s25.s = m3.id LEFT JOIN "#8" s28 ON s28.s = m3.id
  LEFT JOIN "#9" s32 ON s32.s = m3.id WHERE LEAST((SELECT count(*) FROM "#0" m2) - $2::bigint, $3::bigint) <= $4::bigint) cells ORDER BY 1, 2;
  -- $1 = 'P0000001', $2 = '0', $3 = '1', $4 = '8756179'

-- one subject [deid]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1
  WHERE r1."demo__subject__id" = $1::text), "#1" AS MATERIALIZED (SELECT v5._collection_id AS id, array_remove(array_agg(DISTINCT (COALESCE('=' || (v5."demo__subject__household_ages__num")::text, '#' || v5."demo__subject__household_ages__txt")) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__household_ages" v5 WHERE ((v5."demo__subject__household_ages__num" IS NOT NULL OR v5."demo__subject__household_ages__txt" IS NOT NULL)
  AND v5._collection_id IN (SELECT m6.id FROM "#0" m6))
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT v8._collection_id AS id, array_remove(array_agg(DISTINCT ((v8."demo__subject__race")::text) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__race" v8 WHERE (v8."demo__subject__race" IS NOT NULL AND v8._collection_id IN (SELECT m9.id FROM "#0" m9))
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT r11._subject_id AS s, count(*) AS v FROM "condition" r11 WHERE r11._subject_id IN (SELECT m12.id FROM "#0" m12)
  GROUP BY 1), "#4" AS MATERIALIZED (SELECT r14._subject_id AS s, count(*) AS v FROM "encounter" r14 WHERE r14._subject_id IN (SELECT m15.id FROM "#0" m15)
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT r17._subject_id AS s, count(*) AS v FROM "lab" r17 WHERE r17._subject_id IN (SELECT m18.id FROM "#0" m18)
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT r20._subject_id AS s, count(*) AS v FROM "medication" r20 WHERE r20._subject_id IN (SELECT m21.id FROM "#0" m21)
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT r23._subject_id AS s, count(*) AS v FROM "note" r23 WHERE r23._subject_id IN (SELECT m24.id FROM "#0" m24)
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r26._subject_id AS s, count(*) AS v FROM "procedure" r26 WHERE r26._subject_id IN (SELECT m27.id FROM "#0" m27)
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT k30._subject_id AS s, count(*) AS v FROM ((SELECT DISTINCT _subject_id, _collection_id FROM "m2m_subject_study") k30
  JOIN "study" r29 ON r29._id = k30._collection_id) WHERE k30._subject_id IN (SELECT m31.id FROM "#0" m31) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#0" m2)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m3.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[COALESCE('=' || (r4."demo__subject__age__num")::text, '#' || r4."demo__subject__age__txt")] || ARRAY[(r4."demo__subject__age_at_enrollment")::text] || ARRAY[(date_part('year', r4."demo__subject__birth_date"))::text] || ARRAY[COALESCE('=' || (r4."demo__subject__children__num")::text, '#' || r4."demo__subject__children__txt")] || ARRAY[(date_part('year', r4."demo__subject__death_date"))::text] || ARRAY[(r4."demo__subject__enrollment_year")::text] || ARRAY[(r4."demo__subject__gender")::text] || s7.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__income")::text] || ARRAY[(r4."demo__subject__language")::text] || ARRAY[(date_part('year', r4."demo__subject__last_contact_date"))::text] || s10.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__site_a")::text] || ARRAY[(r4."demo__subject__site_b")::text] || ARRAY[(r4."demo__subject__smoker")::text] || ARRAY[(COALESCE(s13.v, 0))::text] || ARRAY[(COALESCE(s16.v, 0))::text] || ARRAY[(COALESCE(s19.v, 0))::text] || ARRAY[(COALESCE(s22.v, 0))::text] || ARRAY[(COALESCE(s25.v, 0))::text] || ARRAY[(COALESCE(s28.v, 0))::text] || ARRAY[(COALESCE(s32.v, 0))::text]
  FROM (SELECT * FROM "#0" m3 ORDER BY (m3.id) COLLATE "C" LIMIT $3::bigint OFFSET $2::bigint) m3 LEFT JOIN "subject" r4 ON r4._id = m3.id
  LEFT JOIN "#1" s7 ON s7.id = m3.id LEFT JOIN "#2" s10 ON s10.id = m3.id LEFT JOIN "#3" s13 ON s13.s = m3.id LEFT JOIN "#4" s16 ON s16.s = m3.id
  LEFT JOIN "#5" s19 ON s19.s = m3.id LEFT JOIN "#6" s22 ON s22.s = m3.id LEFT JOIN "#7" s25 ON s25.s = m3.id LEFT JOIN "#8" s28 ON s28.s = m3.id
  LEFT JOIN "#9" s32 ON s32.s = m3.id WHERE LEAST((SELECT count(*) FROM "#0" m2) - $2::bigint, $3::bigint) <= $4::bigint) cells ORDER BY 1, 2;
  -- $1 = 'P0000001', $2 = '0', $3 = '1', $4 = '9154187'

-- one subject [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a"
  AND r1."demo__subject__id" = $1::text)), "#1" AS MATERIALIZED (SELECT v5._collection_id AS id, array_remove(array_agg(DISTINCT (COALESCE('=' || (v5."demo__subject__household_ages__num")::text, '#' || v5."demo__subject__household_ages__txt")) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__household_ages" v5 WHERE ((v5."demo__subject__household_ages__num" IS NOT NULL OR v5."demo__subject__household_ages__txt" IS NOT NULL)
  AND v5._collection_id IN (SELECT m6.id FROM "#0" m6))
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT v8._collection_id AS id, array_remove(array_agg(DISTINCT ((v8."demo__subject__race")::text) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__race" v8 WHERE (v8."demo__subject__race" IS NOT NULL AND v8._collection_id IN (SELECT m9.id FROM "#0" m9))
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT r11._subject_id AS s, count(*) AS v FROM "condition" r11 WHERE r11._subject_id IN (SELECT m12.id FROM "#0" m12)
  GROUP BY 1), "#4" AS MATERIALIZED (SELECT r14._subject_id AS s, count(*) AS v FROM "encounter" r14 WHERE r14._subject_id IN (SELECT m15.id FROM "#0" m15)
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT r17._subject_id AS s, count(*) AS v FROM "lab" r17 WHERE r17._subject_id IN (SELECT m18.id FROM "#0" m18)
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT r20._subject_id AS s, count(*) AS v FROM "medication" r20 WHERE r20._subject_id IN (SELECT m21.id FROM "#0" m21)
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT r23._subject_id AS s, count(*) AS v FROM "note" r23 WHERE r23._subject_id IN (SELECT m24.id FROM "#0" m24)
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r26._subject_id AS s, count(*) AS v FROM "procedure" r26 WHERE r26._subject_id IN (SELECT m27.id FROM "#0" m27)
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT k30._subject_id AS s, count(*) AS v FROM ((SELECT DISTINCT _subject_id, _collection_id FROM "m2m_subject_study") k30
  JOIN "study" r29 ON r29._id = k30._collection_id) WHERE k30._subject_id IN (SELECT m31.id FROM "#0" m31) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#0" m2)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m3.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[COALESCE('=' || (r4."demo__subject__age__num")::text, '#' || r4."demo__subject__age__txt")] || ARRAY[(r4."demo__subject__age_at_enrollment")::text] || ARRAY[(date_part('year', r4."demo__subject__birth_date"))::text] || ARRAY[COALESCE('=' || (r4."demo__subject__children__num")::text, '#' || r4."demo__subject__children__txt")] || ARRAY[(date_part('year', r4."demo__subject__death_date"))::text] || ARRAY[(r4."demo__subject__enrollment_year")::text] || ARRAY[(r4."demo__subject__gender")::text] || s7.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__income")::text] || ARRAY[(r4."demo__subject__language")::text] || ARRAY[(date_part('year', r4."demo__subject__last_contact_date"))::text] || s10.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__site_a")::text] || ARRAY[(r4."demo__subject__site_b")::text] || ARRAY[(r4."demo__subject__smoker")::text] || ARRAY[(COALESCE(s13.v, 0))::text] || ARRAY[(COALESCE(s16.v, 0))::text] || ARRAY[(COALESCE(s19.v, 0))::text] || ARRAY[(COALESCE(s22.v, 0))::text] || ARRAY[(COALESCE(s25.v, 0))::text] || ARRAY[(COALESCE(s28.v, 0))::text] || ARRAY[(COALESCE(s32.v, 0))::text]
  FROM (SELECT * FROM "#0" m3 ORDER BY (m3.id) COLLATE "C" LIMIT $3::bigint OFFSET $2::bigint) m3 LEFT JOIN "subject" r4 ON r4._id = m3.id
  LEFT JOIN "#1" s7 ON s7.id = m3.id LEFT JOIN "#2" s10 ON s10.id = m3.id LEFT JOIN "#3" s13 ON s13.s = m3.id LEFT JOIN "#4" s16 ON s16.s = m3.id
  LEFT JOIN "#5" s19 ON s19.s = m3.id LEFT JOIN "#6" s22 ON s22.s = m3.id LEFT JOIN "#7" s25 ON s25.s = m3.id LEFT JOIN "#8" s28 ON s28.s = m3.id
  LEFT JOIN "#9" s32 ON s32.s = m3.id WHERE LEAST((SELECT count(*) FROM "#0" m2) - $2::bigint, $3::bigint) <= $4::bigint) cells ORDER BY 1, 2;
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
  FROM "lkp_demo__subject__household_ages" v5 WHERE ((v5."demo__subject__household_ages__num" IS NOT NULL OR v5."demo__subject__household_ages__txt" IS NOT NULL)
  AND v5._collection_id IN (SELECT m6.id FROM "#0" m6))
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT v8._collection_id AS id, array_remove(array_agg(DISTINCT ((v8."demo__subject__race")::text) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__race" v8 WHERE (v8."demo__subject__race" IS NOT NULL AND v8._collection_id IN (SELECT m9.id FROM "#0" m9))
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT r11._subject_id AS s, count(*) AS v FROM "condition" r11 WHERE r11._subject_id IN (SELECT m12.id FROM "#0" m12)
  GROUP BY 1), "#4" AS MATERIALIZED (SELECT r14._subject_id AS s, count(*) AS v FROM "encounter" r14 WHERE r14._subject_id IN (SELECT m15.id FROM "#0" m15)
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT r17._subject_id AS s, count(*) AS v FROM "lab" r17 WHERE r17._subject_id IN (SELECT m18.id FROM "#0" m18)
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT r20._subject_id AS s, count(*) AS v FROM "medication" r20 WHERE r20._subject_id IN (SELECT m21.id FROM "#0" m21)
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT r23._subject_id AS s, count(*) AS v FROM "note" r23 WHERE r23._subject_id IN (SELECT m24.id FROM "#0" m24)
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r26._subject_id AS s, count(*) AS v FROM "procedure" r26 WHERE r26._subject_id IN (SELECT m27.id FROM "#0" m27)
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT k30._subject_id AS s, count(*) AS v FROM ((SELECT DISTINCT _subject_id, _collection_id FROM "m2m_subject_study") k30
  JOIN "study" r29 ON r29._id = k30._collection_id) WHERE k30._subject_id IN (SELECT m31.id FROM "#0" m31) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#0" m2)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m3.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[COALESCE('=' || (r4."demo__subject__age__num")::text, '#' || r4."demo__subject__age__txt")] || ARRAY[(r4."demo__subject__age_at_enrollment")::text] || ARRAY[(date_part('year', r4."demo__subject__birth_date"))::text] || ARRAY[COALESCE('=' || (r4."demo__subject__children__num")::text, '#' || r4."demo__subject__children__txt")] || ARRAY[(date_part('year', r4."demo__subject__death_date"))::text] || ARRAY[(r4."demo__subject__enrollment_year")::text] || ARRAY[(r4."demo__subject__gender")::text] || s7.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__income")::text] || ARRAY[(r4."demo__subject__language")::text] || ARRAY[(date_part('year', r4."demo__subject__last_contact_date"))::text] || s10.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__site_a")::text] || ARRAY[(r4."demo__subject__site_b")::text] || ARRAY[(r4."demo__subject__smoker")::text] || ARRAY[(COALESCE(s13.v, 0))::text] || ARRAY[(COALESCE(s16.v, 0))::text] || ARRAY[(COALESCE(s19.v, 0))::text] || ARRAY[(COALESCE(s22.v, 0))::text] || ARRAY[(COALESCE(s25.v, 0))::text] || ARRAY[(COALESCE(s28.v, 0))::text] || ARRAY[(COALESCE(s32.v, 0))::text]
  FROM (SELECT * FROM "#0" m3 ORDER BY (m3.id) COLLATE "C" LIMIT $3::bigint OFFSET $2::bigint) m3 LEFT JOIN "subject" r4 ON r4._id = m3.id
  LEFT JOIN "#1" s7 ON s7.id = m3.id LEFT JOIN "#2" s10 ON s10.id = m3.id LEFT JOIN "#3" s13 ON s13.s = m3.id LEFT JOIN "#4" s16 ON s16.s = m3.id
  LEFT JOIN "#5" s19 ON s19.s = m3.id LEFT JOIN "#6" s22 ON s22.s = m3.id LEFT JOIN "#7" s25 ON s25.s = m3.id LEFT JOIN "#8" s28 ON s28.s = m3.id
  LEFT JOIN "#9" s32 ON s32.s = m3.id WHERE LEAST((SELECT count(*) FROM "#0" m2) - $2::bigint, $3::bigint) <= $4::bigint) cells ORDER BY 1, 2;
  -- $1 = 'P9999999', $2 = '0', $3 = '1', $4 = '9154187'

-- a subject that does not exist [site]
WITH "#0" AS (SELECT r1._id AS id FROM "subject" r1 WHERE (r1."demo__subject__site_a"
  AND r1."demo__subject__id" = $1::text)), "#1" AS MATERIALIZED (SELECT v5._collection_id AS id, array_remove(array_agg(DISTINCT (COALESCE('=' || (v5."demo__subject__household_ages__num")::text, '#' || v5."demo__subject__household_ages__txt")) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__household_ages" v5 WHERE ((v5."demo__subject__household_ages__num" IS NOT NULL OR v5."demo__subject__household_ages__txt" IS NOT NULL)
  AND v5._collection_id IN (SELECT m6.id FROM "#0" m6))
  GROUP BY 1), "#2" AS MATERIALIZED (SELECT v8._collection_id AS id, array_remove(array_agg(DISTINCT ((v8."demo__subject__race")::text) COLLATE "C"), NULL) AS v
  FROM "lkp_demo__subject__race" v8 WHERE (v8."demo__subject__race" IS NOT NULL AND v8._collection_id IN (SELECT m9.id FROM "#0" m9))
  GROUP BY 1), "#3" AS MATERIALIZED (SELECT r11._subject_id AS s, count(*) AS v FROM "condition" r11 WHERE r11._subject_id IN (SELECT m12.id FROM "#0" m12)
  GROUP BY 1), "#4" AS MATERIALIZED (SELECT r14._subject_id AS s, count(*) AS v FROM "encounter" r14 WHERE r14._subject_id IN (SELECT m15.id FROM "#0" m15)
  GROUP BY 1), "#5" AS MATERIALIZED (SELECT r17._subject_id AS s, count(*) AS v FROM "lab" r17 WHERE r17._subject_id IN (SELECT m18.id FROM "#0" m18)
  GROUP BY 1), "#6" AS MATERIALIZED (SELECT r20._subject_id AS s, count(*) AS v FROM "medication" r20 WHERE r20._subject_id IN (SELECT m21.id FROM "#0" m21)
  GROUP BY 1), "#7" AS MATERIALIZED (SELECT r23._subject_id AS s, count(*) AS v FROM "note" r23 WHERE r23._subject_id IN (SELECT m24.id FROM "#0" m24)
  GROUP BY 1), "#8" AS MATERIALIZED (SELECT r26._subject_id AS s, count(*) AS v FROM "procedure" r26 WHERE r26._subject_id IN (SELECT m27.id FROM "#0" m27)
  GROUP BY 1), "#9" AS MATERIALIZED (SELECT k30._subject_id AS s, count(*) AS v FROM ((SELECT DISTINCT _subject_id, _collection_id FROM "m2m_subject_study") k30
  JOIN "study" r29 ON r29._id = k30._collection_id) WHERE k30._subject_id IN (SELECT m31.id FROM "#0" m31) GROUP BY 1) SELECT 0, *
  FROM (SELECT 0::bigint, ARRAY[(SELECT count(*) FROM "#0" m2)]::text[] UNION ALL
  SELECT row_number() OVER (ORDER BY (m3.id) COLLATE "C"), ARRAY[]::text[] || ARRAY[COALESCE('=' || (r4."demo__subject__age__num")::text, '#' || r4."demo__subject__age__txt")] || ARRAY[(r4."demo__subject__age_at_enrollment")::text] || ARRAY[(date_part('year', r4."demo__subject__birth_date"))::text] || ARRAY[COALESCE('=' || (r4."demo__subject__children__num")::text, '#' || r4."demo__subject__children__txt")] || ARRAY[(date_part('year', r4."demo__subject__death_date"))::text] || ARRAY[(r4."demo__subject__enrollment_year")::text] || ARRAY[(r4."demo__subject__gender")::text] || s7.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__income")::text] || ARRAY[(r4."demo__subject__language")::text] || ARRAY[(date_part('year', r4."demo__subject__last_contact_date"))::text] || s10.v || ARRAY[NULL::text] || ARRAY[(r4."demo__subject__site_a")::text] || ARRAY[(r4."demo__subject__site_b")::text] || ARRAY[(r4."demo__subject__smoker")::text] || ARRAY[(COALESCE(s13.v, 0))::text] || ARRAY[(COALESCE(s16.v, 0))::text] || ARRAY[(COALESCE(s19.v, 0))::text] || ARRAY[(COALESCE(s22.v, 0))::text] || ARRAY[(COALESCE(s25.v, 0))::text] || ARRAY[(COALESCE(s28.v, 0))::text] || ARRAY[(COALESCE(s32.v, 0))::text]
  FROM (SELECT * FROM "#0" m3 ORDER BY (m3.id) COLLATE "C" LIMIT $3::bigint OFFSET $2::bigint) m3 LEFT JOIN "subject" r4 ON r4._id = m3.id
  LEFT JOIN "#1" s7 ON s7.id = m3.id LEFT JOIN "#2" s10 ON s10.id = m3.id LEFT JOIN "#3" s13 ON s13.s = m3.id LEFT JOIN "#4" s16 ON s16.s = m3.id
  LEFT JOIN "#5" s19 ON s19.s = m3.id LEFT JOIN "#6" s22 ON s22.s = m3.id LEFT JOIN "#7" s25 ON s25.s = m3.id LEFT JOIN "#8" s28 ON s28.s = m3.id
  LEFT JOIN "#9" s32 ON s32.s = m3.id WHERE LEAST((SELECT count(*) FROM "#0" m2) - $2::bigint, $3::bigint) <= $4::bigint) cells ORDER BY 1, 2;
  -- $1 = 'P9999999', $2 = '0', $3 = '1', $4 = '9154187'

