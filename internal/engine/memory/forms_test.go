package memory_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/engine/enginetest"
	"chiron-mcp/internal/query"
)

// cells answers a plan on both evaluators, which must agree.
func (b *bench) cells(t *testing.T, plan query.Plan) []query.Cell {
	t.Helper()
	bound := b.bind(plan)
	want, err := b.sql.Run(t.Context(), bound)
	must(t, err)
	if !b.evaluator.Supports(bound.Query()) {
		t.Fatal("the index does not know the plan")
	}
	got, err := b.evaluator.Run(t.Context(), bound)
	must(t, err)
	slices.SortFunc(want.Frames[0].Cells, func(a, b query.Cell) int { return query.CompareLabels(a.Labels, b.Labels) })
	if diff := cmp.Diff(want.Frames[0], got.Frames[0], equalAnswers); diff != "" {
		t.Errorf("-SQL +index:\n%.1500s", diff)
	}
	return got.Frames[0].Cells
}

func countBy(exprs ...query.Expr) query.Breakdown { return query.Breakdown{By: exprs, Subjects: true} }

// noEvaluatorIgnoresAField needs the dense dataset. It asks whether a group holds apart
// from what it keeps, since SQL may answer the first from the tables directly.
func (b *bench) noEvaluatorIgnoresAField(t *testing.T) {
	label := query.Field{Concept: b.sql.Catalog.Concept("subject__int")}
	for _, change := range enginetest.Changes(b.sql.Catalog) {
		t.Run(change.Field, func(t *testing.T) {
			answer := func(group *query.Records) []query.Cell {
				kept := query.RecordCount.Of(query.Each{Source: query.Source{Collection: group.Collection, Group: group}})
				holders := query.Plan{Steps: []query.Pred{query.Has{Group: group}}}
				return append(b.cells(t, holders.With(countBy(label))), b.cells(t, query.Plan{}.With(countBy(label, kept)))...)
			}
			if cmp.Equal(answer(change.Before), answer(change.After), equalAnswers) {
				t.Error("both evaluators ignore it")
			}
		})
	}
}

// noEvaluatorIgnoresAFunction needs the dense dataset.
func (b *bench) noEvaluatorIgnoresAFunction(t *testing.T) {
	var answers [][]query.Cell
	for _, function := range query.Funcs {
		t.Run(function.Name, func(t *testing.T) {
			call := enginetest.SampleCall(b.sql.Catalog, function)
			answer := b.cells(t, query.Plan{}.With(countBy(call)))
			if call.Args[0].Kind() != query.None {
				answers = append(answers, b.cells(t, query.Plan{}.With(countBy(call.Args[0]))))
			}
			if slices.ContainsFunc(answers, func(other []query.Cell) bool { return cmp.Equal(answer, other, equalAnswers) }) {
				t.Error("both evaluators take it for its argument, or for another function")
			}
			answers = append(answers, answer)
		})
	}
}
