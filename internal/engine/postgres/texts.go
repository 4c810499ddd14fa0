package postgres

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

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
	prefix := keyPrefix(searched)
	statement := b.statement(fmt.Sprintf("SELECT %[1]s, CASE WHEN %[2]s THEN %[3]s END, CASE WHEN NOT %[2]s THEN %[4]s END FROM %[5]s WHERE %[6]s",
		rows.subject.id, fmt.Sprintf("octet_length(%s) <= %d", text, shortText), text,
		textKey(b.bind(prefix, "text"), searchedPart(text)), rows.from, and(rows.where, text+" IS NOT NULL")))
	if b.err != nil {
		return nil, b.err
	}
	return cached(ctx, r, []any{statement}, func(ctx context.Context, tx pgx.Tx) ([]Holding, error) {
		return readHoldings(statement.query(ctx, tx), prefix)
	})
}

// shortText is the most bytes of a text that is hashed here. Sending one takes less
// time than PostgreSQL does to hash it.
const shortText = 1000

// readHoldings reads rows of a subject, and either a short text or a long one's key.
func readHoldings(rows pgx.Rows, prefix string) (holdings []Holding, err error) {
	var subject string
	var text pgtype.DriverBytes
	var key pgtype.UUID
	hashed := []byte(prefix)
	_, err = pgx.ForEachRow(rows, []any{&subject, &text, &key}, func() error {
		if !key.Valid {
			hashed = append(hashed[:len(prefix)], text...)
			sum := sha256.Sum256(hashed)
			copy(key.Bytes[:], sum[:])
		}
		holdings = append(holdings, Holding{key.Bytes, subject})
		return nil
	})
	slices.SortFunc(holdings, func(a, b Holding) int {
		if a.Key != b.Key {
			return query.CompareKeys(a.Key, b.Key)
		}
		return cmp.Compare(a.Subject, b.Subject)
	})
	return slices.Clone(slices.Compact(holdings)), err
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

// textKey writes a [query.TextKey]. It must agree with [readHoldings], and is part of the vector store's format.
func textKey(prefix, text string) string {
	return "encode(substr(sha256(convert_to(" + prefix + " || " + text + ", 'UTF8')), 1, 16), 'hex')::uuid"
}

func keyPrefix(concept *catalog.Concept) string { return concept.ID + "\n" }
