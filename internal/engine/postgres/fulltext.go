package postgres

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

const snippetOptions = "'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'"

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
	if err := r.checkWords(ctx, search.Query); err != nil || len(search.Concepts) == 0 {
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
		b.matchingTexts(search), search.Offset, search.Limit+1)
	hits, err = collect(ctx, b, sql, pgx.RowToStructByPos[Hit])
	return hits[:min(len(hits), search.Limit)], len(hits) > search.Limit, err
}

// HasWords is false of a full-text query that would match no text, or nearly all.
func (r *Reader) HasWords(ctx context.Context, words string) (bool, error) {
	b := r.build(nil)
	return collectOne(ctx, b, "SELECT querytree("+b.textQuery(words)+") NOT IN ('', 'T')", pgx.RowTo[bool])
}

func (r *Reader) checkWords(ctx context.Context, words string) error {
	usable, err := r.HasWords(ctx, words)
	if err == nil && !usable {
		return call.Invalidf("query needs a word to find. Very common words, such as \"the\", and excluded ones do not count.")
	}
	return err
}

// textRows gives the members' records of a concept, and its text.
func (b *builder) textRows(concept *catalog.Concept) (_ *rows, text string) {
	field := query.Field{Concept: concept}
	rows := b.recordRows(query.Join{Source: field.Source()}, []query.Field{field})
	return rows, b.value(field, rows).main
}

// matchingTexts is a query of the field, subject and text of each record that has the words.
func (b *builder) matchingTexts(search query.TextSearch) string {
	var matches []string
	for i, concept := range search.Concepts {
		rows, text := b.textRows(concept)
		matches = append(matches, fmt.Sprintf("SELECT %d AS field, %s AS subject, %s AS text FROM %s WHERE %s",
			i, rows.subject.id, searchedPart(text), rows.from, and(rows.where, b.hasWords(text, search.Query))))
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
	wanted := required(slices.Concat(query.ParseWords(typed)...))
	return fmt.Sprintf(`ts_headline(%[1]s, %[2]s, %[3]s || (
	SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery(%[1]s, token)::text, ''), ' | '), '')::tsquery FROM ts_parse('default', %[2]s)
	WHERE token ~ '[^a-zA-Z ]' AND tsvector_to_array(%[4]s) && ARRAY(SELECT unnest(tsvector_to_array(%[5]s)) FROM unnest(%[6]s) term)), %[7]s)`,
		language, text, words, textVector("token"), textVector("term"), b.bind(wanted, "text[]"), snippetOptions)
}
