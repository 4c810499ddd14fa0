package postgres

import (
	"strconv"
	"strings"

	"chiron-mcp/internal/query"
)

// A cell travels as an array of text, so that one statement can answer several
// breakdowns: its labels, its subjects, its records or units, its digest, and then its summary's figures.

// summaryFigures is the number of texts that a summary takes.
const summaryFigures = 8

// decodedTextBytes is about what each text of a cell takes once it is decoded, beside its characters.
const decodedTextBytes = 30

// encode gives the texts of a value: its main part, and then any category.
func encode(expr query.Expr, v value) []string {
	texts := []string{encodeMain(expr.Kind(), v.main)}
	if query.HasCategories(expr) {
		texts = append(texts, v.category)
	}
	return texts
}

func encodeMain(kind query.Kind, sql string) string {
	if kind == query.Date { // as days, which may be infinite
		return "(date_part('epoch', " + sql + ") / 86400)::text"
	}
	return "(" + sql + ")::text"
}

// texts is what is left to decode of a cell. NULL is nil.
type texts []*string

func (t *texts) next() (text *string) {
	text, *t = (*t)[0], (*t)[1:]
	return text
}

func (t *texts) integer() int64 { return decodeMain(query.Integer, t.next()).Int }

func (t *texts) float() *float64 {
	if value := decodeMain(query.Float, t.next()); value.Kind != query.None {
		return &value.Float
	}
	return nil
}

// value reads what [encode] wrote.
func (t *texts) value(expr query.Expr) query.Value {
	value := decodeMain(expr.Kind(), t.next())
	if query.HasCategories(expr) {
		if category := t.next(); category != nil && value.Kind == query.None {
			value = query.TextValue(*category)
		}
	}
	return value
}

// decodeMain ignores errors, because PostgreSQL wrote the text from a value of that kind.
func decodeMain(kind query.Kind, text *string) query.Value {
	if text == nil {
		return query.Value{}
	}
	switch kind {
	case query.Boolean:
		return query.BooleanValue(*text == "true")
	case query.Integer:
		n, _ := strconv.ParseInt(*text, 10, 64)
		return query.IntegerValue(n)
	case query.Float, query.Date:
		x, _ := strconv.ParseFloat(*text, 64)
		value := query.FloatValue(x)
		value.Kind = kind
		return value
	}
	return query.Value{Kind: kind, Text: *text}
}

func decodeCell(breakdown *query.Breakdown, t texts) (cell query.Cell) {
	for _, expr := range breakdown.By {
		cell.Labels = append(cell.Labels, t.value(expr))
	}
	cell.Subjects, cell.Records, cell.Digest = t.integer(), t.integer(), uint64(t.integer())
	if breakdown.Records == nil {
		if breakdown.Units {
			cell.Units = cell.Records
		}
		cell.Records = 0
	}
	if breakdown.Summary == nil {
		return cell
	}
	kind := breakdown.Summary.Of.Kind()
	cell.Summary = &query.Summary{
		Values: t.integer(), NotFinite: t.integer(), Min: decodeMain(kind, t.next()), Max: decodeMain(kind, t.next()),
		Sum: t.float(), Mean: t.float(), SD: t.float(),
	}
	if quartiles := t.next(); quartiles != nil {
		for text := range strings.SplitSeq(strings.Trim(*quartiles, "{}"), ",") {
			cell.Summary.Quartiles = append(cell.Summary.Quartiles, decodeMain(query.Float, &text).Float)
		}
	}
	return cell
}
