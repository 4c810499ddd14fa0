package warehouse

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/table"
)

// Combination counts the subjects that reach one row of a table.
type Combination struct {
	Cells    []any
	Subjects int64
}

// Crosstab counts the subjects in the first rows of a table whose columns are
// all stacked.
func (r *Reader) Crosstab(ctx context.Context, c access.Cohort, t *table.Table, limit int) ([]Combination, error) {
	bins, err := r.sizeBins(ctx, c, t)
	if err != nil {
		return nil, err
	}
	b := r.buildTable(c, t, bins)
	j, selected := b.joinRows(), selection{}
	var cells, keys []string
	for _, column := range t.Columns {
		own := selected.addAll("", b.stackedKeys(column, j))
		cells, keys = append(cells, jsonOf(column.Field, own)), append(keys, own...)
	}
	selected.add(j.subject())
	sql := fmt.Sprintf("SELECT %s, count(*) FROM (SELECT DISTINCT %s FROM %s) reached GROUP BY %[4]s ORDER BY %[4]s LIMIT %d",
		jsonRow(cells), selected, j.from, strings.Join(keys, ", "), limit)
	return collect(ctx, b.builder, sql, func(row pgx.CollectableRow) (found Combination, err error) {
		var raw []byte
		if err = row.Scan(&raw, &found.Subjects); err == nil {
			found.Cells, err = b.render(raw)
		}
		return found, err
	})
}

// CountInTable counts the members that have a row in the table.
func (r *Reader) CountInTable(ctx context.Context, c access.Cohort, t *table.Table) (int64, error) {
	b := r.buildTable(c, t, nil)
	j := b.joinRows()
	return collectOne(ctx, b.builder, fmt.Sprintf("SELECT count(*) FROM (SELECT DISTINCT %s FROM %s) shown", j.subject(), j.from), pgx.RowTo[int64])
}

// sizeBins sizes the bins of numbers and ages on the table's own rows, and those
// of dates on all visible subjects.
func (r *Reader) sizeBins(ctx context.Context, c access.Cohort, t *table.Table) (map[*table.Column]table.Bins, error) {
	bins := map[*table.Column]table.Bins{}
	for _, column := range t.Columns {
		var span kit.Range
		var err error
		switch {
		case !column.Binned():
		case column.Concept().Is(dictionary.Dates):
			span, err = r.Range(ctx, c, column.Field)
			bins[column] = dateBins(span, column.Field.YearOnly())
		default:
			span, err = r.spanOfRows(ctx, c, t, column.Concept())
			bins[column] = table.NumberBins(span.Min, span.Max)
		}
		if err != nil {
			return nil, err
		}
	}
	return bins, nil
}

func (r *Reader) spanOfRows(ctx context.Context, c access.Cohort, t *table.Table, concept *catalog.Concept) (kit.Range, error) {
	b := r.buildTable(c, t, nil)
	j := b.joinRows()
	row := j.rowOf(concept)
	sql := fmt.Sprintf("SELECT COALESCE(min(%[1]s)::text, ''), COALESCE(max(%[1]s)::text, '') FROM %s AND %s", binnedNumber(concept, row), j.from, concept.FiniteSQL(row))
	return collectOne(ctx, b.builder, sql, pgx.RowToStructByPos[kit.Range])
}

// dateBins gives decades to a span of over ten years, and otherwise years.
func dateBins(span kit.Range, yearOnly bool) table.Bins {
	var long bool
	if yearOnly {
		first, _ := strconv.Atoi(span.Min)
		last, _ := strconv.Atoi(span.Max)
		long = last-first > 10
	} else {
		first, _ := time.Parse(time.DateOnly, span.Min)
		last, _ := time.Parse(time.DateOnly, span.Max)
		long = last.After(first.AddDate(0, 0, 3650))
	}
	if long {
		return table.Bins{Digits: 1}
	}
	return table.Bins{}
}

func binnedNumber(concept *catalog.Concept, row string) string {
	switch value := concept.ValueSQL(row); {
	case concept.Is(dictionary.Dates):
		return yearOf(value)
	case concept.Is(dictionary.Ages):
		return completedYears(value)
	default:
		return value
	}
}

func (b *tableBuilder) binIndex(column *table.Column, row string) string {
	number, bins := binnedNumber(column.Concept(), row), b.bins[column]
	switch whole := column.Concept().Traits.Whole; {
	case whole && bins.Digits == 0:
		return number
	case whole: // a float would not hold every bigint
		return fmt.Sprintf("floor(%s * 1e-%d)", number, bins.Digits)
	}
	return fmt.Sprintf("floor(floor(%s) / 1e%d::float8)", number, bins.Digits)
}
