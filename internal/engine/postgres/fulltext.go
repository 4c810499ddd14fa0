package postgres

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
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
	Concept int
	SubjectID *string
	Snippet   string
	Rank      float64
}

// SearchText searches all the records of the cohort's subjects, and gives the
// best hits first. Truncated says that there are more.
func (r *Reader) SearchText(ctx context.Context, bound access.Search) (hits []Hit, truncated bool, err error) {
	search := bound.Search()
	if err := r.checkQuery(ctx, search.Query); err != nil || len(search.Concepts) == 0 {
		return nil, false, err
	}
	b := r.build(bound.Query())
	words, cited := b.textQuery(search.Query), "NULL::text"
	if search.SubjectID != nil {
		cited = b.shownID(search.SubjectID, "best.subject")
	}
	var matches []string
	for i, concept := range search.Concepts {
		field := query.Field{Concept: concept}
		rows := b.recordRows(query.Join{Source: field.Source()}, []query.Field{field})
		text := fmt.Sprintf("left(%s, %d)", b.value(field, rows).main, searchedLength)
		matches = append(matches, fmt.Sprintf("SELECT %d AS field, %s AS subject, %s AS text FROM %s WHERE %s",
			i, rows.subject.id, text, rows.from, and(rows.where, textVector(text)+" @@ "+words)))
	}
	// The limit is inside, so that only the hits that are given get a snippet.
	sql := fmt.Sprintf(`SELECT field, %s, ts_headline(%s, text, %s, %s), rank FROM (
	SELECT *, ts_rank(%s, %[3]s, 1)::float8 AS rank FROM (SELECT DISTINCT * FROM (%[6]s) found) matches
	ORDER BY rank DESC, field, subject, text LIMIT %d
) best ORDER BY rank DESC, field, subject, text`,
		cited, language, words, snippetOptions, textVector("text"),
		strings.Join(matches, " UNION ALL "), search.Limit+1)
	hits, err = collect(ctx, b, sql, pgx.RowToStructByPos[Hit])
	return hits[:min(len(hits), search.Limit)], len(hits) > search.Limit, err
}

// checkQuery refuses a query that would match no text, or nearly all.
func (r *Reader) checkQuery(ctx context.Context, words string) error {
	b := r.build(nil)
	usable, err := collectOne(ctx, b, "SELECT querytree("+b.textQuery(words)+") NOT IN ('', 'T')", pgx.RowTo[bool])
	if err == nil && !usable {
		return call.Invalidf("query needs a word to find. Very common words, such as \"the\", and excluded ones do not count.")
	}
	return err
}

func (b *builder) textQuery(words string) string {
	return "websearch_to_tsquery(" + language + ", " + b.bind(words, "text") + ")"
}

func textVector(text string) string { return "to_tsvector(" + language + ", " + text + ")" }
