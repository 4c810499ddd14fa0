package postgres

import (
	"fmt"
	"strings"

	"chiron-mcp/internal/query"
)

const (
	// searchedLength is how many characters of a text are searched. PostgreSQL
	// fails on a text with more than a megabyte of distinct words.
	searchedLength = 100_000
	language       = "'pg_catalog.english'::regconfig"
)

func searchedPart(text string) string { return fmt.Sprintf("left(%s, %d)", text, searchedLength) }

// hasWords is true of a text that matches a full-text query.
func (b *builder) hasWords(text, words string) string {
	return and(b.mayHaveWords(text, words), textVector(searchedPart(text))+" @@ "+b.textQuery(words))
}

// mayHaveWords passes every text that has the words, and few others. The warehouse
// has no text index, and this costs far less than parsing a text: a word begins with
// its stem, but for the stem's ending, as "dying" does with "die".
func (b *builder) mayHaveWords(text, words string) string {
	// Beyond ASCII, a word may be spelt otherwise than its stem.
	passes := []string{"getdatabaseencoding() <> 'UTF8'", fmt.Sprintf("octet_length(%[1]s) <> length(%[1]s)", text)}
	for _, terms := range query.ParseWords(words) {
		passes = append(passes, fmt.Sprintf(`lower(%s) LIKE ALL (ARRAY(SELECT '%%' || regexp_replace(stem, '([il]e|.)$', '') || '%%'
	FROM unnest(%s) term, unnest(tsvector_to_array(%s)) stem WHERE stem ~ '^[a-z0-9]+$'))`, inBytes(text), b.bind(required(terms), "text[]"), textVector("term")))
	}
	return or(passes...)
}

func required(terms []query.Term) (texts []string) {
	for _, term := range terms {
		if !term.Excluded {
			texts = append(texts, term.Text)
		}
	}
	return texts
}

// textQuery writes the tsquery that a [textVector] must match. PostgreSQL's own
// reader of such queries takes any dash to exclude.
func (b *builder) textQuery(words string) string {
	var texts, alternatives []string
	for _, terms := range query.ParseWords(words) {
		var all []string
		for _, term := range terms {
			texts = append(texts, term.Text)
			operand := fmt.Sprintf("terms[%d]", len(texts))
			if term.Excluded {
				operand = "(!! " + operand + ")"
			}
			all = append(all, operand)
		}
		alternatives = append(alternatives, "("+strings.Join(all, " && ")+")")
	}
	if texts == nil {
		return "''::tsquery"
	}
	// "chest-pain" also finds "chest pain". But "T-cell" must not find every "cell",
	// as it would if its parts were looked for: "t" is too common to count.
	return fmt.Sprintf(`(SELECT %[1]s FROM (SELECT ARRAY(
	SELECT phraseto_tsquery(%[2]s, plain) || phraseto_tsquery(%[2]s, CASE WHEN plain LIKE '%%-%%' AND NOT EXISTS (
		SELECT FROM regexp_split_to_table(plain, '[^[:alnum:]]+') part WHERE part <> '' AND to_tsvector(%[2]s, part) = ''
	) THEN replace(plain, '-', ' ') ELSE '' END)
	FROM unnest(%[3]s) WITH ORDINALITY typed (term, n), LATERAL (SELECT %[4]s) folded (plain) ORDER BY n) OFFSET 0) parsed (terms))`,
		strings.Join(alternatives, " || "), language, b.bind(texts, "text[]"), plainText("term"))
}

func textVector(text string) string { return "to_tsvector(" + language + ", " + plainText(text) + ")" }

// plainText takes the accents off a text, and evens out the punctuation with
// which PostgreSQL would read "nausea/vomiting" as a path and "COVID-19" as
// holding a negative number. It needs no extension, and holds only ASCII, so
// that a warehouse in any encoding can read it.
func plainText(text string) string {
	unaccented := fmt.Sprintf(`CASE WHEN getdatabaseencoding() IN ('LATIN1', 'WIN1252') THEN to_ascii(%[1]s, 'LATIN1')`+
		` WHEN getdatabaseencoding() = 'UTF8' AND %[1]s ~ '[^\x01-\x7f]' THEN regexp_replace(normalize(%[1]s, NFKD), '[\u0300-\u036f]', '', 'g') ELSE %[1]s END`, text)
	joined := `regexp_replace(` + unaccented + `, '\M[/.\u2010](?=[[:alpha:]])', '-', 'g')`
	return `regexp_replace(` + joined + `, '[-/](?=[0-9])|[\u02bc\u2010-\u201f\u2212]', ' ', 'g')`
}
