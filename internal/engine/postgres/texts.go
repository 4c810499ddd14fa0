package postgres

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// What a search by meaning reads from the warehouse. Every statement is held to
// the bound plan, whatever keys and subjects it is given.

// Holding says that a subject has a text.
type Holding struct {
	Key query.TextKey
	// Subject is the warehouse's own id, which is never shown.
	Subject string
}

// Holdings lists the members' texts of one of a search's concepts, in the order
// of their keys and then their subjects. The list must not be changed.
func (r *Reader) Holdings(ctx context.Context, bound access.Search, concept int) ([]Holding, error) {
	b, searched := r.build(bound.Query()), bound.Search().Concepts[concept]
	rows, text := b.textRows(searched)
	statement := b.statement(fmt.Sprintf("SELECT %s, %s FROM %s WHERE %s",
		textKey(b.bind(keyPrefix(searched), "text"), searchedPart(text)), rows.subject.id, rows.from, and(rows.where, text+" IS NOT NULL")))
	if b.err != nil {
		return nil, b.err
	}
	return cached(ctx, r, []any{statement}, func(ctx context.Context, tx pgx.Tx) (holdings []Holding, err error) {
		var row Holding
		_, err = pgx.ForEachRow(statement.query(ctx, tx), []any{&row.Key, &row.Subject}, func() error {
			holdings = append(holdings, row)
			return nil
		})
		slices.SortFunc(holdings, func(a, b Holding) int {
			return cmp.Or(bytes.Compare(a.Key[:], b.Key[:]), cmp.Compare(a.Subject, b.Subject))
		})
		return slices.Clone(slices.Compact(holdings)), err
	})
}

// Match is a text that has a search's words.
type Match struct {
	Concept  int
	Key      query.TextKey
	Subjects []string
}

// Matches returns the n distinct texts that best match a search's words.
func (r *Reader) Matches(ctx context.Context, bound access.Search, n int) ([]Match, error) {
	b, search := r.build(bound.Query()), bound.Search()
	words := b.wordSearch(search.Query)
	var prefixes, found []string
	for i, concept := range search.Concepts {
		found = append(found, b.textsThat(i, concept, words.matches))
		prefixes = append(prefixes, keyPrefix(concept))
	}
	return collect(ctx, b, fmt.Sprintf("SELECT field, %s, array_agg(DISTINCT %s) FROM (%s) found GROUP BY field, text ORDER BY %s DESC, 1, 2 LIMIT %d",
		textKey("("+b.bind(prefixes, "text[]")+")[field + 1]", "text"), inBytes("subject"), strings.Join(found, " UNION ALL "), words.rank("text"), n,
	), pgx.RowToStructByPos[Match])
}

// Text is what a [Holding] stands for.
type Text struct {
	Holding
	SubjectID *string
	Text      string
}

// Texts reads those holdings of one of a search's concepts that are the members'.
// If marked, it gives in place of each text a snippet around the search's words.
func (r *Reader) Texts(ctx context.Context, bound access.Search, concept int, holdings []Holding, marked bool) (texts map[Holding]Text, err error) {
	b, search := r.build(bound.Query()), bound.Search()
	var keys, subjects []string
	for _, holding := range holdings {
		keys, subjects = append(keys, fmt.Sprintf("%x", holding.Key)), append(subjects, holding.Subject)
	}
	rows, text := b.textRows(search.Concepts[concept])
	shown := "found.text"
	if marked {
		shown = b.wordSearch(search.Query).headline(shown)
	}
	statement := b.statement(fmt.Sprintf(`SELECT key, subject, %s, %s FROM (
	SELECT DISTINCT %s AS key, %s AS subject, %s AS text FROM %s WHERE %s
) found JOIN unnest(%s, %s) wanted (key, subject) USING (key, subject)`,
		b.cited(search, "found.subject"), shown, textKey(b.bind(keyPrefix(search.Concepts[concept]), "text"), searchedPart(text)), rows.subject.id, searchedPart(text), rows.from,
		and(rows.where, rows.subject.id+" = ANY("+b.bind(subjects, "text[]")+")"), b.bind(keys, "uuid[]"), b.bind(subjects, "text[]")))
	if b.err != nil {
		return nil, b.err
	}
	texts = map[Holding]Text{}
	return texts, r.read(ctx, func(tx pgx.Tx) error {
		found, err := pgx.CollectRows(statement.query(ctx, tx), pgx.RowToStructByPos[Text])
		for _, text := range found {
			texts[text.Holding] = text
		}
		return err
	})
}

// textKey writes a [query.TextKey]. It is part of the vector store's format.
func textKey(prefix, text string) string {
	return "encode(substr(sha256(convert_to(" + prefix + " || " + text + ", 'UTF8')), 1, 16), 'hex')::uuid"
}

func keyPrefix(concept *catalog.Concept) string { return concept.ID + "\n" }
