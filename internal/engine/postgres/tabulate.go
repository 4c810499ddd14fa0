package postgres

import (
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// A row of a [query.Table] travels as a cell does, as an array of text, so that one
// statement can give a table beside breakdowns. The array has a text for each number,
// and then for each column of values. Where a row may have several, a NULL ends them.

// tabulated writes the query of a table. Position 0 has the total, and the rows follow.
func (b *builder) tabulated(asked *query.Tabulation) string {
	all, _ := b.members()
	total := "(SELECT count(*) FROM " + all + ")"

	from, s := b.members()
	var order string
	offset, limit := b.bind(asked.Offset, "bigint"), "NULL::bigint"
	if asked.Limit > 0 {
		limit = b.bind(asked.Limit, "bigint")
	}
	if asked.Limit > 0 || asked.Offset > 0 {
		order = "ORDER BY " + b.rowOrder(s)
		from = fmt.Sprintf("(SELECT * FROM %s %s LIMIT %s OFFSET %s) %s", from, order, limit, offset, strings.Fields(from)[1])
	}

	var numbers []string
	for _, expr := range asked.Numbers {
		numbers = append(numbers, encodeMain(expr.Kind(), computed(expr.Kind(), b.least(expr, s, nil)).main))
	}
	arrays := []string{"ARRAY[" + strings.Join(numbers, ", ") + "]::text[]"}
	for _, expr := range asked.Values {
		if mayGiveSeveral(expr) {
			arrays = append(arrays, b.distinctTexts(expr, s), "ARRAY[NULL::text]")
		} else {
			arrays = append(arrays, "ARRAY["+asOneText(expr, b.scalar(expr, s, nil, true))+"]")
		}
	}

	// PostgreSQL tests this once, so it works out no column of a table that has too many rows.
	fits := fmt.Sprintf("LEAST(%s - %s, %s) <= %s", total, offset, limit, b.bind(asked.MostRows(), "bigint"))
	return fmt.Sprintf("SELECT 0::bigint, ARRAY[%s]::text[] UNION ALL SELECT row_number() OVER (%s), %s FROM %s%s WHERE %s",
		total, order, strings.Join(arrays, " || "), from, s.joins, fits)
}

// rowOrder sorts the rows of a page. The ids of a combine's records start with their collections'.
func (b *builder) rowOrder(s *subject) string {
	if b.plan.Per == nil {
		return inBytes(s.id)
	}
	return fmt.Sprintf("%s, %s, %s", inBytes(s.id), s.keyed+".d"+unitSuffix, inBytes(s.keyed+".id"+unitSuffix))
}

// mayGiveSeveral reports whether an expression may give a subject several values, whatever is in focus.
func mayGiveSeveral(expr query.Expr) bool { return scope(nil).givesSeveral(expr, false) }

// distinctTexts writes an array of a subject's distinct values. It may be NULL if there are none.
func (b *builder) distinctTexts(expr query.Expr, s *subject) string {
	return b.fold(expr, s, nil, fold{
		name: "texts", all: true,
		many: func(v value) string {
			return "array_remove(array_agg(DISTINCT " + inBytes(asOneText(expr, v)) + "), NULL)"
		},
		one: func(v value) string { return "array_remove(ARRAY[" + asOneText(expr, v) + "], NULL)" },
	})
}

// Where a value may be a category, its text starts with one of these.
const (
	mainMark     = "="
	categoryMark = "#"
)

// asOneText writes a value for [fromOneText]. It is NULL where there is none.
func asOneText(expr query.Expr, v value) string {
	main := encodeMain(expr.Kind(), v.main)
	if !query.HasCategories(expr) {
		return main
	}
	return fmt.Sprintf("COALESCE('%s' || %s, '%s' || %s)", mainMark, main, categoryMark, v.category)
}

func fromOneText(expr query.Expr, text *string) query.Value {
	if text == nil || !query.HasCategories(expr) {
		return decodeMain(expr.Kind(), text)
	}
	main, isMain := strings.CutPrefix(*text, mainMark)
	if isMain {
		return decodeMain(expr.Kind(), &main)
	}
	return query.TextValue(strings.TrimPrefix(*text, categoryMark))
}

// tableDecoder fills a table from what [builder.tabulated] gives.
type tableDecoder struct {
	asked   *query.Tabulation
	room    *call.Room
	table   *query.Table
	writers []*query.ColumnWriter
	values  []query.Value
}

func (d *tableDecoder) decode(position int, row texts) error {
	if position == 0 {
		return d.start(int(row.integer()))
	}
	for i, expr := range d.asked.Numbers {
		d.table.Numbers[i][position-1] = query.TableNumber(decodeMain(expr.Kind(), row.next()))
	}
	for i, expr := range d.asked.Values {
		if !mayGiveSeveral(expr) {
			d.writers[i].Add(fromOneText(expr, row.next()))
			continue
		}
		d.values = d.values[:0]
		for text := row.next(); text != nil; text = row.next() {
			d.values = append(d.values, fromOneText(expr, text))
		}
		slices.SortFunc(d.values, query.Compare)
		d.writers[i].Add(slices.Compact(d.values)...) // 0 and -0 are two texts
	}
	if err := d.asked.Check(d.table.Bytes()); err != nil {
		return err
	}
	// The writers take as much again, to find each value's code.
	return d.room.Fit(2 * d.table.Bytes())
}

func (d *tableDecoder) start(total int) (err error) {
	d.table, err = d.asked.NewTable(total)
	if err != nil {
		return err
	}
	for i := range d.table.Values {
		d.writers = append(d.writers, query.NewColumnWriter(&d.table.Values[i], d.table.Rows))
	}
	return nil
}
