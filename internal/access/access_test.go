package access_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/engine/enginetest"
	"chiron-mcp/internal/query"
)

var dataset = catalog.New(kit.Catalog{ID: "d", Collections: []kit.Collection{
	{ID: "person", RecordID: "id", Concepts: []kit.Concept{
		{ID: "id", Kind: kit.Text}, {ID: "name", Kind: kit.Text, PHI: true}, {ID: "sex", Kind: kit.Category}, {ID: "site", Kind: kit.Boolean},
		{ID: "height", Kind: kit.Float}, {ID: "income", Kind: kit.Integer, NoAggregate: true}, {ID: "born", Name: "born", Kind: kit.Date, PHI: true}, {ID: "age", Kind: kit.Age},
	}},
	{ID: "visit", EventStart: "date", Concepts: []kit.Concept{{ID: "date", Name: "date", Kind: kit.Date, PHI: true}, {ID: "open", Name: "open", Kind: kit.Date}}},
}})

func field(id string) query.Field { return query.Field{Concept: dataset.Concept(id)} }

func by(exprs ...query.Expr) query.Plan {
	return query.Plan{}.With(query.Breakdown{By: exprs, Subjects: true})
}

func where(pred query.Pred) query.Plan { return query.Plan{Steps: []query.Pred{pred}} }

func view(t *testing.T, level access.Level, admitting ...string) *access.View {
	return enginetest.View(t, dataset, access.Policy{Ceiling: level, MaskLimit: 5}, admitting...)
}

func bind(t *testing.T, v *access.View, plan query.Plan) access.Plan {
	t.Helper()
	bound, err := v.Bind(plan)
	if err != nil {
		t.Fatal(err)
	}
	return bound
}

func TestBindRefuses(t *testing.T) {
	name := query.Test{Of: field("name"), Match: query.Match{Present: true}}
	hidden := &query.Records{Collection: dataset.Root, Where: name}
	march := query.Match{From: time.Date(2020, time.March, 1, 0, 0, 0, 0, time.UTC)}
	for what, c := range map[string]struct {
		level access.Level
		plan  query.Plan
		want  string
	}{
		"a label":              {access.Deidentified, by(field("name")), "contains PHI"},
		"a nested test":        {access.Deidentified, where(query.Not{Of: query.AtLeast{Of: []query.Pred{name}}}), "contains PHI"},
		"a group in a column":  {access.Deidentified, by(query.RecordCount.Of(query.Each{Source: query.Source{Collection: dataset.Root, Group: hidden}})), "contains PHI"},
		"an unread group":      {access.Deidentified, query.Plan{Groups: []*query.Records{hidden}}, "contains PHI"},
		"a month":              {access.Deidentified, where(query.Test{Of: field("born"), Match: march}), "could expose PHI"},
		"a month of a maximum": {access.Deidentified, where(query.Test{Of: query.Max.Of(field("date")), Match: march}), "could expose PHI"},
		"a date as text":       {access.Deidentified, where(query.Test{Of: field("born"), Match: query.Match{Values: []string{"2020-03-01"}}}), "could expose PHI"},
		"its own visibility":   {access.PHI, where(query.Admits{Concept: dataset.Concept("site")}), "cannot bring its own"},
		"no aggregate":         {access.Aggregate, by(field("income")), "can't be aggregated"},
		"a row for each":       {access.Aggregate, query.Plan{}.WithTable(query.Tabulation{Values: []query.Expr{field("sex")}}), "subject-level"},
	} {
		if _, err := view(t, c.level).Bind(c.plan); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", what, err, c.want)
		}
	}
}

func TestBindPutsThePolicyInThePlan(t *testing.T) {
	plan := by(field("born"), field("open"), query.Min.Of(field("date")))
	for level, want := range map[access.Level]string{
		access.PHI: "born; open; the earliest date", access.Deidentified: "the year of born, from 1931 up to 2147483647; open; the year of the earliest date, from 1931 up to 2147483647",
	} {
		labels := bind(t, view(t, level), plan).Query().Breakdowns[0].By
		if got := query.Title(labels[0]) + "; " + query.Title(labels[1]) + "; " + query.Title(labels[2]); got != want {
			t.Errorf("%v: got %s, want %s", level, got, want)
		}
	}
	if got := fmt.Sprintf("%T", query.Parts(bind(t, view(t, access.PHI, "site"), plan).Query().Visible)[0]); got != "query.Admits" {
		t.Errorf("a site's subjects are chosen by a %s", got)
	}
	if diff := cmp.Diff(query.Or{}, access.Plan{}.Query().Visible); diff != "" {
		t.Errorf("the zero Plan must select nobody:\n%s", diff)
	}
}

// release answers a plan's first breakdown with the cells, and says that the cohort has so many members.
func release(t *testing.T, v *access.View, plan query.Plan, members int64, cells ...query.Cell) access.Frame {
	t.Helper()
	bound := bind(t, v, plan)
	frames := []query.Frame{{Cells: cells}}
	for range bound.Query().Breakdowns[1:] {
		frames = append(frames, query.Frame{Cells: []query.Cell{{Subjects: members}}})
	}
	return bound.Release(frames)[0]
}

func cell(subjects int64, labels ...query.Value) query.Cell {
	return query.Cell{Labels: labels, Subjects: subjects}
}

func written(frame access.Frame) string {
	var cells []string
	for _, cell := range frame.Cells {
		cells = append(cells, fmt.Sprintf("%v %v", cell.Labels, cell.Subjects.Chiron()))
	}
	return strings.Join(cells, " ")
}

func TestReleaseMasks(t *testing.T) {
	a, b, c := query.TextValue("a"), query.TextValue("b"), query.TextValue("c")
	limited := by(field("sex"))
	limited.Breakdowns[0].Limit = 2
	for what, c := range map[string]struct {
		level   access.Level
		plan    query.Plan
		members int64
		cells   []query.Cell
		want    string
	}{
		"nothing at deid":              {access.Deidentified, by(field("id")), 1, []query.Cell{cell(1, a)}, "[a] 1"},
		"zero is told":                 {access.Aggregate, by(), 0, []query.Cell{cell(0)}, "[] 0"},
		"a category keeps its label":   {access.Aggregate, by(field("sex")), 11, []query.Cell{cell(6, b), cell(5, a)}, "[a] <5 [b] 6"},
		"a text does not":              {access.Aggregate, by(field("id")), 11, []query.Cell{cell(6, b), cell(5, a)}, "[b] 6"},
		"nor does a number":            {access.Aggregate, by(field("height")), 11, []query.Cell{cell(1, query.FloatValue(161.5))}, ""},
		"a masked cohort has no cells": {access.Aggregate, by(field("sex")), 5, []query.Cell{cell(5, a)}, ""},
		"a cut ignores what is masked": {access.Aggregate, limited, 20, []query.Cell{cell(9, c), cell(5, b), cell(1, a)}, "[a] <5 [c] 9"},
	} {
		if got := written(release(t, view(t, c.level), c.plan, c.members, c.cells...)); got != c.want {
			t.Errorf("%s: got %q, want %q", what, got, c.want)
		}
	}
}
