package warehouse

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
)

const (
	// searchedLength is how many characters of a text are searched. PostgreSQL
	// fails on a text with more than a megabyte of distinct words.
	searchedLength = 100_000
	language       = "'pg_catalog.english'::regconfig"
	snippetOptions = "'StartSel=**, StopSel=**, MinWords=10, MaxWords=25'"
)

// TextSearch is a full-text search of some concepts.
type TextSearch struct {
	// Query is as websearch_to_tsquery takes it.
	Query  string
	Fields []access.Field
	// SubjectID, unless nil, is cited with each hit.
	SubjectID *access.Field
	Limit     int
}

// Hit is one subject's text that matches a search.
type Hit struct {
	// Field is an index into the search's Fields.
	Field     int
	SubjectID *string
	Snippet   string
	Rank      float64
}

// SearchText searches all the records of the cohort's subjects, and gives the
// best hits first. Truncated says that there are more.
func (r *Reader) SearchText(ctx context.Context, c access.Cohort, search TextSearch) (hits []Hit, truncated bool, err error) {
	if err := r.checkQuery(ctx, search.Query); err != nil || len(search.Fields) == 0 {
		return nil, false, err
	}
	b := r.build()
	query := b.textQuery(search.Query)
	var matches []string
	for i, field := range search.Fields {
		from, where, record := b.fieldRows(c, field)
		text := fmt.Sprintf("left(%s, %d)", field.Concept().ValueSQL(record.rowOf(field.Concept())), searchedLength)
		matches = append(matches, fmt.Sprintf("SELECT %d AS field, %s AS subject, %s AS text FROM %s WHERE %s",
			i, record.subject, text, from, and(where, textVector(text)+" @@ "+query)))
	}
	// The limit is inside, so that only the hits that are given get a snippet.
	sql := fmt.Sprintf(`SELECT field, %s, ts_headline(%s, text, %s, %s), rank FROM (
	SELECT *, ts_rank(%s, %[3]s, 1)::float8 AS rank FROM (SELECT DISTINCT * FROM (%[6]s) found) matches
	ORDER BY rank DESC, field, subject, text LIMIT %d
) best ORDER BY rank DESC, field, subject, text`,
		b.citedID(search.SubjectID, "best.subject"), language, query, snippetOptions, textVector("text"),
		strings.Join(matches, " UNION ALL "), search.Limit+1)
	hits, err = collect(ctx, b, sql, pgx.RowToStructByPos[Hit])
	return hits[:min(len(hits), search.Limit)], len(hits) > search.Limit, err
}

// checkQuery refuses a query that would match no text, or nearly all.
func (r *Reader) checkQuery(ctx context.Context, query string) error {
	b := r.build()
	usable, err := collectOne(ctx, b, "SELECT querytree("+b.textQuery(query)+") NOT IN ('', 'T')", pgx.RowTo[bool])
	if err == nil && !usable {
		return call.Invalidf("query needs a word to find. Very common words, such as \"the\", and excluded ones do not count.")
	}
	return err
}

func (b *builder) textQuery(query string) string {
	return "websearch_to_tsquery(" + language + ", " + b.bind(query, "text") + ")"
}

func textVector(text string) string { return "to_tsvector(" + language + ", " + text + ")" }

// citedID gives the id that a subject is shown by: the least, if it has several.
func (b *builder) citedID(field *access.Field, subject string) string {
	if field == nil {
		return "NULL::text"
	}
	concept, row, key := field.Concept(), b.alias("v"), "_id"
	if concept.Multi {
		key = "_collection_id"
	}
	return fmt.Sprintf("(SELECT min(%s) FROM %s %s WHERE %[3]s.%s = %s)", concept.TextSQL(row), catalog.Quote(concept.Table()), row, key, subject)
}
