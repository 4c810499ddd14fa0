package postgres

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

const (
	// searchedLength is how many characters of a text are searched. PostgreSQL
	// fails on a text with more than a megabyte of distinct words.
	searchedLength = 100_000
	language       = "'pg_catalog.english'::regconfig"
	snippetOptions = "'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'"
)

// Hit is one subject's text that matches a search.
type Hit struct {
	// Concept is an index into the search's Concepts.
	Concept   int
	SubjectID *string
	Snippet   string
	Rank      float64
}

// SearchText searches all the records of the cohort's subjects for words, and
// gives the best hits first. Truncated says that there are more.
func (r *Reader) SearchText(ctx context.Context, bound access.Search) (hits []Hit, truncated bool, err error) {
	search := bound.Search()
	if err := r.CheckWords(ctx, search.Query); err != nil || len(search.Concepts) == 0 {
		return nil, false, err
	}
	b := r.build(bound.Query())
	words := b.textQuery(search.Query)
	// The limit is inside, so that only the hits that are given get a snippet.
	sql := fmt.Sprintf(`SELECT field, %s, %s, rank FROM (
	SELECT *, %s AS rank FROM (SELECT DISTINCT * FROM (%s) found) matches
	ORDER BY rank DESC, field, subject, text OFFSET %d LIMIT %d
) best ORDER BY rank DESC, field, subject, text`,
		b.cited(search, "best.subject"), b.headline("best.text", search.Query, words), textRank("text", words),
		b.matchingTexts(search, words), search.Offset, search.Limit+1)
	hits, err = collect(ctx, b, sql, pgx.RowToStructByPos[Hit])
	return hits[:min(len(hits), search.Limit)], len(hits) > search.Limit, err
}

// CheckWords refuses a full-text query that would match no text, or nearly all.
func (r *Reader) CheckWords(ctx context.Context, words string) error {
	b := r.build(nil)
	usable, err := collectOne(ctx, b, "SELECT querytree("+b.textQuery(words)+") NOT IN ('', 'T')", pgx.RowTo[bool])
	if err == nil && !usable {
		return call.Invalidf("query needs a word to find. Very common words, such as \"the\", and excluded ones do not count.")
	}
	return err
}

// textRows gives the members' records of a concept, and the part of its text that is searched.
func (b *builder) textRows(concept *catalog.Concept) (_ *rows, text string) {
	field := query.Field{Concept: concept}
	rows := b.recordRows(query.Join{Source: field.Source()}, []query.Field{field})
	return rows, fmt.Sprintf("left(%s, %d)", b.value(field, rows).main, searchedLength)
}

// matchingTexts is a query of the field, subject and text of each record that has the words.
func (b *builder) matchingTexts(search query.TextSearch, words string) string {
	var matches []string
	for i, concept := range search.Concepts {
		rows, text := b.textRows(concept)
		matches = append(matches, fmt.Sprintf("SELECT %d AS field, %s AS subject, %s AS text FROM %s WHERE %s",
			i, rows.subject.id, text, rows.from, and(rows.where, textVector(text)+" @@ "+words)))
	}
	return strings.Join(matches, " UNION ALL ")
}

func (b *builder) cited(search query.TextSearch, subject string) string {
	if search.SubjectID == nil {
		return "NULL::text"
	}
	return b.shownID(search.SubjectID, subject)
}

func textRank(text, words string) string {
	return "ts_rank(" + textVector(text) + ", " + words + ", 1)::float8"
}

// headline marks the matches in a text as it is stored. So it also looks for the
// text's own spelling, such as Ménière, of each word that was typed.
func (b *builder) headline(text, typed, words string) string {
	var wanted []string
	for _, terms := range query.ParseWords(typed) {
		for _, term := range terms {
			if !term.Excluded {
				wanted = append(wanted, term.Text)
			}
		}
	}
	return fmt.Sprintf(`ts_headline(%[1]s, %[2]s, %[3]s || (
	SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery(%[1]s, token)::text, ''), ' | '), '')::tsquery FROM ts_parse('default', %[2]s)
	WHERE token ~ '[^a-zA-Z ]' AND tsvector_to_array(%[4]s) && ARRAY(SELECT unnest(tsvector_to_array(%[5]s)) FROM unnest(%[6]s) term)), %[7]s)`,
		language, text, words, textVector("token"), textVector("term"), b.bind(wanted, "text[]"), snippetOptions)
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
