// Package enginetest is the suite that every evaluator must pass: four subjects
// go in, and each plan's answer must come out as a few lines of text.
package enginetest

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/engine"
	"chiron-mcp/internal/query"
)

// Deployment is the data that [Run] asks about.
func Deployment() synthetic.Deployment {
	type record = synthetic.Record
	visit := func(kind string, date, cost any, scores ...any) record {
		return record{"kind": kind, "date": date, "cost": cost, "scores": scores}
	}
	drug := func(name string, dose, start, stop, fromAge, toAge any, filled ...any) record {
		return record{"name": name, "dose": dose, "start": start, "stop": stop, "from_age": fromAge, "to_age": toAge, "filled": filled}
	}
	trial := record{synthetic.IDKey: "shared", "size": 10, "opened": "2020-01-05"}
	subjects := []synthetic.Subject{
		{Values: record{"id": "ann", "sex": "F", "site": true, "born": "2000-02-29", "race": []any{"a", "b"}, "age": 20}, Records: synthetic.Records{
			"visit": {visit("er", "2020-01-01", 0.1, 1, 1, 5), visit("gp", "2020-01-10", 0.2), visit("er", "2021-02-28", math.NaN()), visit("gp", "2021-03-05", nil)},
			"trial": {trial},
			"drug": {
				drug("a", 1.2, "2020-01-01", "2020-01-10", 100.5, 110.0, "2020-01-05", "2020-01-02"),
				drug("a", 0.9, "2020-01-15", "2020-01-31", 115.0, 130.0, "2020-03-01", "2020-01-16"),
				drug("b", -2.1, "2020-01-20", "9999-12-31", 140.0, nil),
			},
		}},
		{Values: record{"id": "bob", "sex": "M", "site": true, "born": "1920-01-01", "race": []any{"a"}, "age": "90 and above"}, Records: synthetic.Records{
			"visit": {visit("er", "2019-05-05", 10.0, 9), visit("gp", "2019-05-05", 30.0), visit("er", "2020-06-01", -5.0), visit("gp", "2020-06-20", nil)},
			"trial": {trial, {"size": 30, "opened": "2020-06-10"}},
			"drug":  {drug("a", 1e200, "2019-05-01", "2019-04-01", 500.0, 400.0), drug("a", 0.0, "2020-06-10", nil, 900.0, nil)},
		}},
		{Values: record{"id": "cat", "sex": "F", "site": false, "age": 64}, Records: synthetic.Records{
			"visit": {visit("gp", nil, 7.0)},
			"drug":  {drug("a", nil, nil, "2020-03-01", nil, nil)},
		}},
		{Values: record{"id": "dan"}},
	}
	type concept = synthetic.Concept
	return synthetic.Deployment{Datasets: []synthetic.Dataset{{ID: "tiny", Subjects: synthetic.List(subjects...), Collections: []synthetic.Collection{
		{ID: "subject", RecordID: "id", Concepts: []concept{
			{ID: "id", Handler: synthetic.Text}, {ID: "sex", Handler: synthetic.Category}, {ID: "site", Handler: synthetic.Boolean},
			{ID: "born", Handler: synthetic.Date}, {ID: "race", Handler: synthetic.Category, Multi: true}, {ID: "age", Handler: synthetic.CurrentAge},
		}},
		{ID: "visit", EventStart: "date", Concepts: []concept{
			{ID: "kind", Handler: synthetic.Category, Multi: true}, {ID: "date", Handler: synthetic.Date},
			{ID: "cost", Handler: synthetic.Float}, {ID: "scores", Handler: synthetic.Integer, Multi: true},
		}},
		{ID: "trial", ManyToMany: true, Concepts: []concept{{ID: "size", Handler: synthetic.Integer}, {ID: "opened", Handler: synthetic.Date}}},
		{ID: "drug", EventStart: "start", Concepts: []concept{
			{ID: "name", Handler: synthetic.Category}, {ID: "dose", Handler: synthetic.Float},
			{ID: "start", Handler: synthetic.Date}, {ID: "stop", Handler: synthetic.Date}, {ID: "filled", Handler: synthetic.Date, Multi: true},
			{ID: "from_age", Handler: synthetic.DetailedAge}, {ID: "to_age", Handler: synthetic.DetailedAge},
		}},
	}}}}
}

// Run puts every case to an evaluator of [Deployment].
func Run(t *testing.T, dataset *catalog.Dataset, evaluator engine.Evaluator) {
	for _, c := range slices.Concat(cases(dataset), expressionCases(terms{dataset}), recordCases(terms{dataset}), unitCases(terms{dataset})) {
		t.Run(c.name, func(t *testing.T) {
			plan := query.Plan{Groups: c.groups, Steps: c.steps, Per: c.per, Table: c.table}
			if c.table == nil {
				plan = plan.With(c.breakdown)
			}
			bound, err := View(t, dataset, access.Policy{Ceiling: access.PHI}, c.admitting...).Bind(plan)
			if err != nil {
				t.Fatal(err)
			}
			if !evaluator.Supports(bound.Query()) {
				t.Fatal("the evaluator does not support the plan")
			}
			answer, err := evaluator.Run(t.Context(), bound)
			var got string
			switch {
			case err != nil && strings.Contains(err.Error(), "the limit for one call"):
				got = "too large"
			case err != nil:
				t.Fatal(err)
			case c.table != nil:
				got = writeTable(answer.Table)
			default:
				got = write(&c.breakdown, answer.Frames[0])
			}
			if got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

// writeTable gives each row's values and numbers, and then the total if there are more rows.
func writeTable(table *query.Table) string {
	var lines []string
	for row := range table.Rows {
		var words []string
		for _, column := range table.Values {
			words = append(words, fmt.Sprint(column.At(row)))
		}
		for _, numbers := range table.Numbers {
			words = append(words, fmt.Sprintf("%.3g", numbers[row]))
		}
		lines = append(lines, strings.Join(words, " "))
	}
	slices.Sort(lines) // their order is that of the warehouse's random ids
	if table.Total != table.Rows {
		lines = append(lines, fmt.Sprint("of ", table.Total))
	}
	for _, column := range table.Values {
		if unused := unusedValues(column); unused != nil {
			lines = append(lines, fmt.Sprint("no row has ", unused))
		}
	}
	return strings.Join(lines, "; ")
}

func unusedValues(column query.Column) (unused []query.Value) {
	used := make([]bool, len(column.Values))
	for row := range column.Len() {
		for _, code := range column.Row(row) {
			used[code] = true
		}
	}
	for code := 1; code < len(used); code++ {
		if !used[code] {
			unused = append(unused, column.Values[code])
		}
	}
	return unused
}

// write gives each cell's labels and measures. No value is a dash.
func write(breakdown *query.Breakdown, frame query.Frame) string {
	cells := slices.Clone(frame.Cells)
	slices.SortStableFunc(cells, func(a, b query.Cell) int { return query.CompareLabels(a.Labels, b.Labels) })
	var lines []string
	for _, cell := range cells {
		var words []string
		for i, label := range cell.Labels {
			words = append(words, cmp.Or(query.Label(breakdown.By[i], label), "-"))
		}
		if breakdown.Subjects {
			words = append(words, fmt.Sprintf("n=%d", cell.Subjects))
		}
		if breakdown.Units {
			words = append(words, fmt.Sprintf("units=%d", cell.Units))
		}
		if breakdown.Records != nil {
			words = append(words, fmt.Sprintf("records=%d", cell.Records))
		}
		if s := cell.Summary; s != nil && s.Mean != nil {
			words = append(words, fmt.Sprintf("values=%d+%d %v..%v mean=%.4g quartiles=%.4g", s.Values, s.NotFinite, s.Min, s.Max, *s.Mean, s.Quartiles))
		}
		lines = append(lines, strings.Join(words, " "))
	}
	if frame.Truncated {
		lines = append(lines, "more")
	}
	return strings.Join(lines, "; ")
}
