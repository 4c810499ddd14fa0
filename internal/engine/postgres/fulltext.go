package postgres

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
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

// TextList holds the distinct texts that a search's members have of one concept.
type TextList struct {
	Texts []string
	// Subjects counts the members that have each.
	Subjects []int64
}

// TextLists holds, by their place among a search's concepts, those whose texts are known. They
// spare the reading of every record, and change no answer.
type TextLists map[int]TextList

// SearchText searches all the records of the cohort's subjects for words, and
// gives the best hits first. Truncated says that there are more.
func (r *Reader) SearchText(ctx context.Context, bound access.Search, lists TextLists) (hits []Hit, truncated bool, err error) {
	search := bound.Search()
	best, err := r.bestTexts(ctx, search, lists)
	if err != nil || len(best) == 0 && len(lists) == len(search.Concepts) {
		return nil, false, err
	}
	b := r.build(bound.Query())
	words := b.wordSearch(search.Query)
	var found []string
	for i, concept := range search.Concepts {
		if _, isListed := lists[i]; !isListed {
			found = append(found, b.textsThat(i, concept, words.matches))
		} else if best[i] != nil {
			found = append(found, b.textsThat(i, concept, func(text string) string { return b.oneOf(text, best[i], "text") }))
		}
	}
	// Each text is ranked once, however many have it. The limits are inside, so that only the hits that are given get a snippet.
	sql := fmt.Sprintf(`SELECT field, %s, %s, rank FROM (
	SELECT field, text, rank, subject FROM (
		SELECT field, text, text COLLATE "C" AS bytes, %s AS rank, array_agg(subject) AS subjects FROM (%s) found
		GROUP BY field, text ORDER BY rank DESC, field, bytes LIMIT %[5]d + %[6]d
	) texts, LATERAL (SELECT DISTINCT unnest(subjects)) holders (subject) ORDER BY rank DESC, field, bytes, subject OFFSET %[5]d LIMIT %[6]d
) best ORDER BY rank DESC, field, text COLLATE "C", subject`,
		b.cited(search, "best.subject"), words.headline("best.text"), words.rank("text"), strings.Join(found, " UNION ALL "), search.Offset, search.Limit+1)
	hits, err = collect(ctx, b, sql, pgx.RowToStructByPos[Hit])
	return hits[:min(len(hits), search.Limit)], len(hits) > search.Limit, err
}

// bestTexts searches the lists, and gives each concept's texts that may be on the search's page or before it.
func (r *Reader) bestTexts(ctx context.Context, search query.TextSearch, lists TextLists) (best map[int][]string, err error) {
	if len(lists) == 0 {
		return nil, nil
	}
	b := r.Aside().build(nil)
	words := b.wordSearch(search.Query)
	found, err := collect(ctx, b, fmt.Sprintf(`SELECT field, text FROM (
	SELECT field, text, sum(subjects) OVER (ORDER BY %s DESC, field, text COLLATE "C") - subjects AS before FROM %s WHERE %s
) ranked WHERE before <= %d`, words.rank(searchedPart("text")), b.listedTexts(lists), words.matches("text"), search.Offset+search.Limit),
		pgx.RowToStructByPos[struct {
			Concept int
			Text    string
		}])
	best = map[int][]string{}
	for _, row := range found {
		best[row.Concept] = append(best[row.Concept], row.Text)
	}
	return best, err
}

// listedTexts is a table of the field, text and subjects of each entry of the lists.
func (b *builder) listedTexts(lists TextLists) string {
	var fields []int
	var all TextList
	for _, field := range slices.Sorted(maps.Keys(lists)) {
		fields = append(fields, slices.Repeat([]int{field}, len(lists[field].Texts))...)
		all.Texts = append(all.Texts, lists[field].Texts...)
		all.Subjects = append(all.Subjects, lists[field].Subjects...)
	}
	return fmt.Sprintf("unnest(%s, %s, %s) listed (field, text, subjects)", b.bind(fields, "integer[]"), b.bind(all.Texts, "text[]"), b.bind(all.Subjects, "bigint[]"))
}

// AbsentTerms lists those of some terms that none of the members' texts has. It ignores the search's own query.
func (r *Reader) AbsentTerms(ctx context.Context, bound access.Search, lists TextLists, terms []string) (absent []string, err error) {
	b := r.build(bound.Query())
	listed := b.listedTexts(lists)
	var present []string
	for _, term := range terms {
		words := b.wordSearch(`"` + term + `"`)
		places := []string{exists(listed, words.matches("text"))}
		for i, concept := range bound.Search().Concepts {
			if _, isListed := lists[i]; !isListed {
				places = append(places, "EXISTS ("+b.textsThat(i, concept, words.matches)+")")
			}
		}
		present = append(present, or(places...))
	}
	found, err := collectOne(ctx, b, "SELECT ARRAY["+strings.Join(present, ", ")+"]::boolean[]", pgx.RowTo[[]bool])
	for i, isPresent := range found {
		if !isPresent {
			absent = append(absent, terms[i])
		}
	}
	return absent, err
}

// textRows gives the members' records of a concept, and its text.
func (b *builder) textRows(concept *catalog.Concept) (_ *rows, text string) {
	field := query.Field{Concept: concept}
	rows := b.recordRows(query.Join{Source: field.Source()}, []query.Field{field})
	return rows, b.value(field, rows).main
}

// textsThat is a query of the field, subject and text of each of a concept's records whose text passes.
func (b *builder) textsThat(field int, concept *catalog.Concept, passes func(text string) string) string {
	rows, text := b.textRows(concept)
	return fmt.Sprintf("SELECT %d AS field, %s AS subject, %s AS text FROM %s WHERE %s", field, rows.subject.id, searchedPart(text), rows.from, and(rows.where, passes(text)))
}

func (b *builder) cited(search query.TextSearch, subject string) string {
	if search.SubjectID == nil {
		return "NULL::text"
	}
	return b.shownID(search.SubjectID, subject)
}

// headline marks the matches in a text as it is stored. So it also looks for the
// text's own spelling, such as Ménière, of each word that was typed.
func (w wordSearch) headline(text string) string {
	wanted := query.Required(slices.Concat(w.alternatives...))
	return fmt.Sprintf(`ts_headline(%[1]s, %[2]s, %[3]s || (
	SELECT coalesce(string_agg(DISTINCT nullif(plainto_tsquery(%[1]s, token)::text, ''), ' | '), '')::tsquery FROM ts_parse('default', %[2]s)
	WHERE token ~ '[^a-zA-Z ]' AND tsvector_to_array(%[4]s) && ARRAY(SELECT unnest(tsvector_to_array(%[5]s)) FROM unnest(%[6]s) term)), %[7]s)`,
		language, text, w.query(plainText), textVector("token"), textVector("term"), w.bind(wanted, "text[]"), snippetOptions)
}
