package warehouse

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/table"
)

const (
	// maxCachedRows keeps a bulk read from pushing every other answer out of the cache.
	maxCachedRows = 1000
	// maxTableBytes bounds the rows of one reply, which are held in memory.
	maxTableBytes = 64 << 20
)

// Window chooses rows of a table.
type Window struct {
	Offset, Limit int64
	// AtMost, unless 0, asks for no row of a table that has more than that.
	AtMost int64
}

// Page is some rows of a table, and the size of the whole.
type Page struct {
	// Rows are JSON arrays of cells, which take far less memory than the cells would.
	Rows     []json.RawMessage
	Records  int64
	Subjects int64
}

// Page reads rows of a table. The answer must not be changed.
func (r *Reader) Page(ctx context.Context, c access.Cohort, t *table.Table, window Window) (page Page, err error) {
	bins, err := r.sizeBins(ctx, c, t)
	if err != nil {
		return page, err
	}
	b := r.buildTable(c, t, bins)
	sql := b.pageSQL(window)
	if b.err != nil {
		return page, b.err
	}
	ask := func(ctx context.Context, tx pgx.Tx) (Page, error) {
		rows, _ := tx.Query(ctx, sql, b.args...)
		return b.scanPage(rows)
	}
	if window.Limit <= maxCachedRows && window.AtMost == 0 {
		// Two methods could compute alike, and still be rendered differently.
		question := append([]any{sql}, b.args...)
		for _, column := range t.Columns {
			question = append(question, column.Aggregate)
		}
		return cached(ctx, r, question, ask)
	}
	err = r.read(ctx, func(tx pgx.Tx) error {
		page, err = ask(ctx, tx)
		return err
	})
	return page, err
}

func (b *tableBuilder) scanPage(rows pgx.Rows) (Page, error) {
	page, size := Page{Rows: []json.RawMessage{}}, 0
	var raw []byte
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	_, err := pgx.ForEachRow(rows, []any{&page.Records, &page.Subjects, &raw}, func() error {
		if raw == nil {
			return nil
		}
		if size+len(raw) > maxTableBytes {
			return call.Limitedf("The rows are over %d MB. Ask for fewer columns or shorter lists, or read them in pages with chiron_run_table.", maxTableBytes>>20)
		}
		cells, err := b.render(raw)
		if line.Reset(); err == nil {
			err = encoder.Encode(cells)
		}
		size += line.Len()
		page.Rows = append(page.Rows, bytes.Clone(bytes.TrimSpace(line.Bytes())))
		return err
	})
	return page, err
}

// jsonRow packs a row's json values for [tableBuilder.render].
func jsonRow(cells []string) string { return "to_json(ARRAY[" + strings.Join(cells, ", ") + "])::text" }

func (b *tableBuilder) render(raw []byte) ([]any, error) {
	cells := make([]any, 0, len(b.table.Columns))
	if err := decodeJSON(raw, &cells); err != nil {
		return nil, err
	}
	for i, column := range b.table.Columns {
		cells[i] = column.Cell(cells[i], b.bins[column])
	}
	return cells, nil
}

// selection is a select list that names its expressions, each once.
type selection []string

func (s *selection) add(expression string) (name string) {
	if !slices.Contains(*s, expression) {
		*s = append(*s, expression)
	}
	return fmt.Sprintf("c%d", slices.Index(*s, expression))
}

// addAll returns the names, each after the prefix.
func (s *selection) addAll(prefix string, expressions []string) (names []string) {
	for _, expression := range expressions {
		names = append(names, prefix+s.add(expression))
	}
	return names
}

func (s selection) String() string {
	items := make([]string, len(s))
	for i, expression := range s {
		items[i] = fmt.Sprintf("%s AS c%d", expression, i)
	}
	return strings.Join(items, ", ")
}

// output is a column of the result: its json, and the keys that sort it.
type output struct {
	cell string
	keys []string
}

// pageSQL gives the counts beside each row, or beside a NULL if there is none.
//
// "#rows" is the joined rows, and "#groups" their distinct stacked values. For
// aggregates to find their group, it is numbered as g. Where stacked columns
// alone decide the order, g follows it, and only the page's rows are aggregated.
func (b *tableBuilder) pageSQL(window Window) string {
	j, carried, outputs := b.joinRows(), &selection{}, map[*table.Column]output{}
	for _, column := range b.table.Columns {
		if column.Stacked() {
			keys := carried.addAll("p.", b.stackedKeys(column, j))
			outputs[column] = output{jsonOf(column.Field, keys), keys}
		}
	}
	var stacked selection
	keys := strings.Join(stacked.addAll("p.", *carried), ", ")
	order, stackedOrder := b.table.Order(), b.orderBy(outputs)
	byStacked := !slices.ContainsFunc(order, func(o table.Order) bool { return !o.Column.Stacked() })
	subject, aggregates := carried.add(j.subject()), b.joinAggregates(j, carried, outputs)

	rows := fmt.Sprintf("SELECT %s FROM %s", carried, j.from)
	numbered := fmt.Sprintf("SELECT *, dense_rank() OVER (ORDER BY %s) AS g FROM (%s) p", stackedOrder, rows)
	reached, groups, total := `SELECT * FROM "#rows"`, "SELECT DISTINCT g, "+keys+` FROM "#reached" p`, `SELECT COALESCE(max(g), 0) FROM "#rows"`
	switch {
	case aggregates == "":
		groups, total = "SELECT DISTINCT "+keys+` FROM "#rows" p`, `SELECT count(*) FROM "#groups"`
	case keys == "":
		rows, groups, total = "SELECT *, 1 AS g FROM ("+rows+") p", "SELECT 1 AS g", "SELECT 1"
	case byStacked:
		rows, reached = numbered, reached+" WHERE "+b.onPage(window)
		window.Offset = 0
	default:
		rows = numbered
	}
	var cells []string
	for _, column := range b.table.Columns {
		cells = append(cells, outputs[column].cell)
	}
	limit := b.bind(window.Limit, "bigint")
	if window.AtMost > 0 {
		limit = fmt.Sprintf("CASE WHEN (%s) > %s THEN 0 ELSE %s END", total, b.bind(window.AtMost, "bigint"), limit)
	}
	// The inner LIMIT picks the rows before any of them is turned into JSON.
	return fmt.Sprintf(`WITH "#rows" AS (%s), "#reached" AS (%s), "#groups" AS (%s)
SELECT (%s), (SELECT count(*) FROM (SELECT DISTINCT %s FROM "#rows") subjects), page.cells
FROM (SELECT) one LEFT JOIN (
	SELECT row_number() OVER () AS position, cells FROM (SELECT %s AS cells FROM "#groups" p%s ORDER BY %s LIMIT %s OFFSET %s) chosen
) page ON TRUE ORDER BY page.position`,
		rows, reached, groups, total, subject, jsonRow(cells), aggregates, b.orderBy(outputs), limit, b.bind(window.Offset, "bigint"))
}

// onPage also steers the planner, which has no statistics of g. It takes a range
// to hold few rows, and looks their records up by index; it takes a single bound
// to hold many, and reads the tables through.
func (b *tableBuilder) onPage(window Window) string {
	last := b.bind(window.Offset+window.Limit, "bigint")
	if window.Offset == 0 && window.Limit > maxCachedRows {
		return "g <= " + last
	}
	return "g > " + b.bind(window.Offset, "bigint") + " AND g <= " + last
}

// orderBy orders by those of the table's sorted columns that have an output.
func (b *tableBuilder) orderBy(outputs map[*table.Column]output) string {
	var terms []string
	for _, order := range b.table.Order() {
		direction := ""
		switch isList := order.Column.IsList(); { // no list at all is the lowest one
		case order.Descending && isList:
			direction = " DESC NULLS LAST"
		case order.Descending:
			direction = " DESC"
		case isList:
			direction = " NULLS FIRST"
		}
		for _, key := range outputs[order.Column].keys {
			terms = append(terms, key+direction)
		}
	}
	return strings.Join(terms, ", ")
}
