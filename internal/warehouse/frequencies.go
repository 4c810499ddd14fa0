package warehouse

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// Frequency counts the distinct records, and the subjects, that have a value.
type Frequency struct {
	// Value is a bool, a string or a json.Number.
	Value             any
	Records, Subjects int64
}

// Part is what of a value is counted.
type Part int

// The parts of a value.
const (
	WholeValue  Part = iota
	Category         // of a number with categories, only the text
	TopAncestor      // of an ontology with a hierarchy, the code at its root
)

// Listing says which of a concept's values to give, and in what order.
type Listing struct {
	Part Part
	// ByValue orders them by value alone. Otherwise the commonest come first.
	ByValue bool
	Limit   int
	Masking access.Masking
}

// Frequencies lists the values on the records that the cohort shows. Truncated
// says that there are more.
func (r *Reader) Frequencies(
	ctx context.Context, c access.Cohort, field access.Field, listing Listing,
) (values []Frequency, truncated bool, err error) {
	var joined *tallies
	if joinsInMemory(field) {
		joined, err = r.joinInMemory(ctx, c, field, func(row string) string {
			keys, _ := listing.Part.keys(field, row)
			return keys[0]
		})
		if err != nil {
			return nil, false, err
		}
	}
	b := r.build()
	counted, keys := b.counted(c, field, listing.Part, joined)
	order := keys
	named := always
	if listing.Masking.Withhold {
		named = "LEAST(records, subjects) > " + b.bind(listing.Masking.Limit, "bigint")
	}
	if !listing.ByValue {
		order = append([]string{"GREATEST(records, " + b.bind(listing.Masking.Limit, "bigint") + ") DESC"}, order...)
	}
	sql := fmt.Sprintf("SELECT %s, records, subjects FROM (%s) counted WHERE %s ORDER BY %s LIMIT %s", jsonOf(field, keys),
		counted, named, strings.Join(order, ", "), b.bind(listing.Limit+1, "bigint"))
	values, err = collect(ctx, b, sql, func(row pgx.CollectableRow) (f Frequency, err error) {
		err = row.Scan(asJSON(&f.Value), &f.Records, &f.Subjects)
		return f, err
	})
	return values[:min(len(values), listing.Limit)], len(values) > listing.Limit, err
}

// counted gives a query of each value's keys, records and subjects. Joined, unless nil, has them already.
func (b *builder) counted(c access.Cohort, field access.Field, part Part, joined *tallies) (sql string, keys []string) {
	if joined != nil {
		return fmt.Sprintf("SELECT * FROM unnest(%s, %s, %s) joined (key0, records, subjects)",
			b.bind(joined.Values, "text[]"), b.bind(joined.Records, "bigint[]"), b.bind(joined.Subjects, "bigint[]")), []string{"key0"}
	}
	concept := field.Concept()
	from, where, record := b.shownRows(c, field)
	selected, present := part.keys(field, record.rowOf(concept))
	isText := len(selected) == 1 && concept.Is(dictionary.Strings)
	if isText {
		selected[0] = inBytes(selected[0])
	}
	for i := range selected {
		keys = append(keys, fmt.Sprintf("key%d", i))
		selected[i] += " AS " + keys[i]
	}
	rows := fmt.Sprintf("%s AS subject, %s, %s AS record FROM %s WHERE %s",
		inBytes(record.subject), strings.Join(selected, ", "), inBytes(record.id), from, and(where, present))
	if sql = countByKeys(concept, rows, strings.Join(keys, ", ")); isText {
		keys[0] += ` COLLATE "default"` // the warehouse's own order
	}
	return sql, keys
}

// keys gives what to group by, and a condition that leaves out the rows with none.
func (p Part) keys(field access.Field, row string) (keys []string, present string) {
	var key string
	switch concept := field.Concept(); p {
	case Category:
		key = concept.ListedSQL(row)
	case TopAncestor:
		key = concept.ColumnSQL(row, "hierarchy") + "[1]"
	default:
		return keysOf(field, row), "NOT " + concept.MissingSQL(row)
	}
	return []string{key}, key + " IS NOT NULL"
}

// countByKeys counts records and subjects with no more work than the concept's
// storage calls for. Rows is a SELECT, less that word, of subject, keys and record.
func countByKeys(concept *catalog.Concept, rows, keys string) string {
	if concept.Collection.ManyToMany {
		return fmt.Sprintf("SELECT %s, count(DISTINCT record) AS records, count(DISTINCT subject) AS subjects FROM (SELECT %s) found GROUP BY %[1]s", keys, rows)
	}
	if concept.Multi {
		rows = "DISTINCT " + rows
	}
	if concept.Collection.IsRoot() {
		return fmt.Sprintf("SELECT %s, count(*) AS records, count(*) AS subjects FROM (SELECT %s) found GROUP BY %[1]s", keys, rows)
	}
	// One sort, which workers can share, serves both the DISTINCT and the inner
	// groups. Those are nearly as many as the rows, and too many to hash quickly.
	return fmt.Sprintf(`SELECT %[1]s, sum(records)::bigint AS records, count(*) AS subjects FROM (
	SELECT %[1]s, count(*) AS records FROM (SELECT %[2]s ORDER BY subject, %[1]s, record) found GROUP BY subject, %[1]s
) by_subject GROUP BY %[1]s`, keys, rows)
}

// inBytes compares a text by its bytes, which is far quicker than by a locale.
func inBytes(text string) string { return "(" + text + `) COLLATE "C"` }

// shownRows gives a row for each value of each record that the cohort shows, and
// one for each such record with no value.
func (b *builder) shownRows(c access.Cohort, field access.Field) (from, where string, r record) {
	from, where, r = b.fieldRows(c, field)
	if concept := field.Concept(); concept.Multi {
		// A site's handler may store a NULL beside a record's values. From ends in that join's condition.
		from += " AND NOT " + concept.MissingSQL(r.rowOf(concept))
	}
	return from, and(where, b.shows(c.Model(), r)), r
}

// CountShown counts the members that the cohort leaves with a row in a list of
// the collection's records. A set that narrows those without demanding any
// makes them fewer than the cohort.
func (r *Reader) CountShown(ctx context.Context, c access.Cohort, collection *catalog.Collection) (int64, error) {
	if len(restricting(c.Model(), collection)) == 0 {
		return r.Count(ctx, c)
	}
	b := r.build()
	from, record := b.records(collection)
	shown := exists(from, record.subject+" = m.id", b.shows(c.Model(), record))
	return collectOne(ctx, b, "SELECT count(*) FROM ("+b.members(c)+") m WHERE "+shown, pgx.RowTo[int64])
}

// jsonScanner reads a json column as [decodeJSON] does. NULL leaves its target alone.
type jsonScanner struct{ into any }

func asJSON(into any) *jsonScanner { return &jsonScanner{into} }

// ScanBytes implements pgtype.BytesScanner.
func (s *jsonScanner) ScanBytes(data []byte) error {
	if data == nil {
		return nil
	}
	return decodeJSON(data, s.into)
}
