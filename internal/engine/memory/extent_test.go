package memory_test

import (
	"math/rand/v2"
	"testing"

	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/engine/enginetest"
	"chiron-mcp/internal/query"
)

// The index reads a subject's first and last dates from its extents, and SQL tries one collection after another.
func TestBothEvaluatorsFindWhoHasAnEarlierRecordOfAnyKind(t *testing.T) {
	deployment, overrides := enginetest.Dense(rand.New(rand.NewPCG(3, 3)), 150)
	site := testbed.Install(t, deployment)
	testbed.Exec(t, site.Warehouse, `UPDATE dense.visit SET visit__date = CASE visit__int WHEN 0 THEN '1900-01-01'::date ELSE '9999-12-31' END WHERE visit__int <= 1; ANALYZE`)
	b := open(t, site, overrides, 64<<20)
	dates := func(id string) query.Expr { return query.Real.Of(query.Field{Concept: b.sql.Catalog.Concept(id)}) }
	last := query.Max.Of(dates("visit__date"))
	for _, days := range []int64{1, 30, 400} {
		var earlier query.Or
		for _, id := range []string{"visit__date", "lab__dates", "visit__dates"} {
			earlier = append(earlier, query.Test{Of: query.Days.Of(dates(id), last), Match: query.Match{Low: &query.Bound{Value: query.Whole(days)}}})
		}
		label := query.If.Of(query.Holds{Pred: query.Not{Of: earlier}}, query.Const{Value: query.BooleanValue(true)})
		some := query.Has{Group: &query.Records{Collection: b.sql.Catalog.Collection("lab"), Count: query.Count{Min: 1}}}
		plan := query.Plan{Steps: []query.Pred{some}}.With(
			query.Breakdown{Subjects: true},
			query.Breakdown{By: []query.Expr{label}, Labelled: true, Subjects: true},
			query.Breakdown{By: []query.Expr{query.Min.Of(dates("visit__dates")), last}, Subjects: true},
		)
		b.agree(b.bind(plan))
		answer, err := b.evaluator.Run(t.Context(), b.bind(plan))
		if err != nil {
			t.Fatal(err)
		}
		if all, without := answer.Frames[0].Cells, answer.Frames[1].Cells; len(without) != 1 || without[0].Subjects == all[0].Subjects {
			t.Errorf("%d days divide nobody: %v of %v", days, without, all)
		}
	}
}
