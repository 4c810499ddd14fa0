package postgres

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/query"
)

const (
	// maxCachedRows keeps a bulk read from pushing every other answer out of the cache.
	maxCachedRows = 1000
	// These bound the JSON of a reply, which is held in memory, and of one row,
	// which is held as cells too.
	maxPageBytes = 64 << 20
	maxRowBytes  = 8 << 20
)

// Paging chooses rows of a table.
type Paging struct {
	Offset, Limit int64
	// AtMost, unless 0, asks for no row of a table that has more than that.
	AtMost int64
}

// Page is some rows of a table, and the size of the whole.
type Page struct {
	// Rows holds a JSON array of cells for each.
	Rows     []json.RawMessage
	Records  int64
	Subjects int64
}

// Page reads rows of a table. The answer must not be changed.
func (r *Reader) Page(ctx context.Context, bound access.Table, paging Paging) (Page, error) {
	return (&tableBuilder{r.build(bound.Query()), bound.Table()}).page(ctx, paging)
}

func (b *tableBuilder) page(ctx context.Context, paging Paging) (page Page, err error) {
	r, statement := b.reader, b.pageStatement(paging)
	if b.err != nil {
		return page, b.err
	}
	ask := func(ctx context.Context, tx pgx.Tx) (Page, error) { return b.scanPage(ctx, statement.query(ctx, tx)) }
	if paging.Limit <= maxCachedRows && paging.AtMost == 0 {
		// Two methods could compute alike, and still be rendered differently.
		question := []any{statement}
		for _, column := range b.table.Columns {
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

func (b *tableBuilder) scanPage(ctx context.Context, rows pgx.Rows) (page Page, err error) {
	w := newPageWriter(ctx, b.table)
	var raw pgtype.DriverBytes
	_, err = pgx.ForEachRow(rows, []any{&page.Records, &page.Subjects, &raw}, func() error {
		if raw == nil {
			return nil
		}
		if len(raw) > maxRowBytes {
			return errTooLong
		}
		values := make([]any, 0, len(b.table.Columns))
		decoder := json.NewDecoder(bytes.NewReader(raw))
		decoder.UseNumber() // so that a bigint stays exact
		if err := decoder.Decode(&values); err != nil {
			return err
		}
		return w.write(values)
	})
	page.Rows = w.rows
	return page, err
}

// pageWriter turns the values of a table's rows into JSON arrays of cells.
type pageWriter struct {
	table   *tabledef.Table
	room    *call.Room
	line    bytes.Buffer
	encoder *json.Encoder
	rows    []json.RawMessage
	size    int
}

func newPageWriter(ctx context.Context, table *tabledef.Table) *pageWriter {
	w := &pageWriter{table: table, room: call.NewRoom(ctx)}
	w.encoder = json.NewEncoder(&w.line)
	w.encoder.SetEscapeHTML(false)
	return w
}

func (w *pageWriter) write(values []any) error {
	for i, column := range w.table.Columns {
		values[i] = column.Cell(values[i])
	}
	w.line.Reset()
	if err := w.encoder.Encode(values); err != nil {
		return err
	}
	if w.line.Len() > maxRowBytes || w.size > maxPageBytes {
		return errTooLong
	}
	w.rows = append(w.rows, bytes.Clone(bytes.TrimSpace(w.line.Bytes())))
	w.size += w.line.Len()
	return w.room.Fit(int64(w.size))
}

var errTooLong = call.Limitedf("The rows are too long: the limit is %d MiB for one, and %d MiB for all. "+
	"Ask for fewer columns, count in place of listing, or read the rows in pages.", maxRowBytes>>20, maxPageBytes>>20)

// jsonRow packs a row's json values for [tableBuilder.scanPage].
func jsonRow(cells []string) string { return "to_json(ARRAY[" + strings.Join(cells, ", ") + "])::text" }

// output is a column of the result: its json, and the keys that sort it.
type output struct {
	cell string
	keys []string
}

// pageStatement gives the counts beside each row, or beside a NULL if there is none.
//
// "#rows" is the joined rows, and "#groups" their distinct stacked values. For
// aggregates to find their group, it is numbered as g. Where stacked columns
// alone decide the order, g follows it, and only the page's rows are aggregated.
func (b *tableBuilder) pageStatement(paging Paging) statement {
	j, carried, outputs := b.stackedRows(), &selection{}, map[*tabledef.Column]output{}
	for _, column := range b.table.Columns {
		if column.Stacked() {
			keys := carried.addAll("p.", b.value(column.Of, j).keys())
			outputs[column] = output{jsonOf(column.Of, keys), keys}
		}
	}
	keys := strings.Join(carried.addAll("p.", *carried), ", ") // so far it holds only the stacked ones
	order, stackedOrder := b.table.Order(), b.orderBy(outputs)
	byStacked := !slices.ContainsFunc(order, func(o tabledef.Order) bool { return !o.Column.Stacked() })
	subject, aggregates := carried.add(j.subject.id), b.joinAggregates(j, carried, outputs)

	rows := fmt.Sprintf("SELECT %s FROM %s", carried, j.clauses())
	numbered := fmt.Sprintf("SELECT *, dense_rank() OVER (ORDER BY %s) AS g FROM (%s) p", stackedOrder, rows)
	reached, groups, total := `SELECT * FROM "#rows"`, "SELECT DISTINCT g, "+keys+` FROM "#reached" p`, `SELECT COALESCE(max(g), 0) FROM "#rows"`
	switch {
	case aggregates == "":
		groups, total = "SELECT DISTINCT "+keys+` FROM "#rows" p`, `SELECT count(*) FROM "#groups"`
	case keys == "":
		rows, groups, total = "SELECT *, 1 AS g FROM ("+rows+") p", "SELECT 1 AS g", "SELECT 1"
	case byStacked:
		rows, reached = numbered, reached+" WHERE "+b.onPage(paging)
		paging.Offset = 0
	default:
		rows = numbered
	}
	var cells []string
	for _, column := range b.table.Columns {
		cells = append(cells, outputs[column].cell)
	}
	limit := b.bind(paging.Limit, "bigint")
	if paging.AtMost > 0 {
		limit = fmt.Sprintf("CASE WHEN (%s) > %s THEN 0 ELSE %s END", total, b.bind(paging.AtMost, "bigint"), limit)
	}
	b.stages = append(b.stages, `"#rows" AS (`+rows+")", `"#reached" AS (`+reached+")", `"#groups" AS (`+groups+")")
	return b.statement(fmt.Sprintf(`SELECT (%s), (SELECT count(*) FROM (SELECT DISTINCT %s FROM "#rows") subjects), page.cells
FROM (SELECT) one LEFT JOIN (
	SELECT row_number() OVER () AS position, cells FROM (SELECT %s AS cells FROM "#groups" p%s ORDER BY %s LIMIT %s OFFSET %s) chosen
) page ON TRUE ORDER BY page.position`,
		total, subject, jsonRow(cells), aggregates, b.orderBy(outputs), limit, b.bind(paging.Offset, "bigint")))
}

// onPage also steers the planner, which has no statistics of g. It takes a range
// to hold few rows, and looks their records up by index; it takes other bounds
// to hold many, and may read the tables through. A page holds many if it is long,
// or if its groups are those of a few categories.
func (b *tableBuilder) onPage(paging Paging) string {
	first, last := b.bind(paging.Offset, "bigint"), b.bind(paging.Offset+paging.Limit, "bigint")
	fine := slices.ContainsFunc(b.table.Columns, func(c *tabledef.Column) bool {
		return c.Stacked() && c.Concept.Kind != kit.Category && c.Concept.Kind != kit.Boolean && query.Unwrap(c.Of) == nil
	})
	if fine && paging.Limit <= maxCachedRows {
		return "g > " + first + " AND g <= " + last
	}
	return "g - " + first + " > 0 AND g <= " + last
}

// orderBy orders by those of the table's sorted columns that have an output.
func (b *tableBuilder) orderBy(outputs map[*tabledef.Column]output) string {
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
