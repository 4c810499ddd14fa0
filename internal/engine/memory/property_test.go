package memory_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/engine"
	"chiron-mcp/internal/engine/enginetest"
	"chiron-mcp/internal/engine/memory"
	"chiron-mcp/internal/query"
)

func TestEvaluator(t *testing.T) {
	b := open(t, testbed.Install(t, enginetest.Deployment()), kit.Overrides{}, 1<<20)
	enginetest.Run(t, b.sql.Catalog, b.evaluator)
}

// linguistic gives a database in which the order and the case of text are not those of its bytes.
func linguistic(t *testing.T) string {
	server := testbed.Server(t)
	testbed.Exec(t, server.URL("postgres"), "CREATE DATABASE linguistic TEMPLATE template0 ENCODING 'UTF8' LOCALE_PROVIDER icu ICU_LOCALE 'en' LOCALE 'C'")
	t.Cleanup(func() { testbed.Exec(t, server.URL("postgres"), "DROP DATABASE linguistic WITH (FORCE)") })
	return server.URL("linguistic")
}

// equalAnswers lets floats differ as the order of a sum makes them.
var equalAnswers = cmp.Options{
	cmp.AllowUnexported(query.Column{}, query.Codes{}), cmpopts.EquateEmpty(), cmpopts.EquateNaNs(),
	cmp.FilterPath(isSD, cmpopts.EquateApprox(1e-9, 1e-9)), // PostgreSQL gives that of whole numbers to fewer digits
	cmp.FilterPath(func(path cmp.Path) bool { return !isSD(path) }, cmpopts.EquateApprox(1e-12, 1e-12)),
}

func isSD(path cmp.Path) bool { return path.Index(-2).String() == ".SD" }

func TestBothEvaluatorsGiveEqualAnswers(t *testing.T) {
	plans := testbed.Rounds(t, 35, 1000)
	deployment, overrides := enginetest.Dense(rand.New(rand.NewPCG(1, 1)), 70)
	site := testbed.InstallAt(t, deployment, linguistic(t))
	testbed.Exec(t, site.Warehouse, `INSERT INTO dense.lkp_visit__floats (_id, _collection_id) SELECT -row_number() OVER (), _id FROM dense.visit WHERE visit__bool;
		UPDATE dense.lab SET lab__date = CASE lab__int WHEN 0 THEN 'infinity'::date WHEN 1 THEN '-infinity' ELSE '0044-03-15 BC' END WHERE lab__int <= 1 AND lab__bool;
		ANALYZE`)
	b := open(t, site, overrides, 64<<20)
	t.Run("fields", b.noEvaluatorIgnoresAField)
	t.Run("functions", b.noEvaluatorIgnoresAFunction)
	views := []*access.View{
		enginetest.View(t, b.sql.Catalog, access.Policy{Ceiling: access.PHI}),
		enginetest.View(t, b.sql.Catalog, access.Policy{Ceiling: access.Deidentified}, "subject__bool"),
		enginetest.View(t, b.sql.Catalog, access.Policy{Ceiling: access.Aggregate, MaskLimit: 5, CountKey: func() (string, error) { return "key", nil }}),
	}
	answered, failures := 0, 0
	for seed := 0; seed < plans && failures < 5; seed++ {
		drawer := enginetest.Drawer{Random: rand.New(rand.NewPCG(2, uint64(seed))), Dataset: b.sql.Catalog}
		plan := drawer.Plan()
		bound, err := views[seed%len(views)].Bind(plan)
		if err != nil {
			bound = b.bind(plan)
		}
		// Bind names subjects by the dataset's id, which many share here. The warehouse's own ids are distinct.
		for i, breakdown := range bound.Query().Breakdowns {
			if breakdown.Digest != nil && seed%2 == 0 {
				bound.Query().Breakdowns[i].Digest = &query.Digest{}
			}
		}
		if !b.evaluator.Supports(bound.Query()) {
			continue
		}
		got, err := b.evaluator.Run(t.Context(), bound)
		if errors.Is(err, engine.ErrDeclined) {
			continue
		}
		answered++
		undo := memory.AsIfLarge()
		gotIfLarge, errIfLarge := b.evaluator.Run(t.Context(), bound)
		undo()
		want, sqlErr := b.sql.Run(t.Context(), bound)
		if err != nil || errIfLarge != nil || sqlErr != nil {
			t.Errorf("plan %d: the index gave %v and %v, and SQL %v", seed, err, errIfLarge, sqlErr)
			failures++
			continue
		}
		for i, breakdown := range bound.Query().Breakdowns {
			if !breakdown.Collated {
				slices.SortStableFunc(want.Frames[i].Cells, func(a, b query.Cell) int { return query.CompareLabels(a.Labels, b.Labels) })
			}
		}
		if diff := difference(&plan, want, got); diff != "" {
			t.Errorf("plan %d (-SQL +index):\n%.1500s", seed, diff)
			failures++
		} else if diff := difference(&plan, want, gotIfLarge); diff != "" {
			t.Errorf("plan %d (-SQL +index, as if subjects were large):\n%.1500s", seed, diff)
			failures++
		}
	}
	t.Logf("the index answered %d of %d plans", answered, plans)
	if failures == 0 && answered < plans*97/100 {
		t.Error("that is too few")
	}
}

func difference(plan *query.Plan, want, got query.Answer) string {
	if plan.Per == nil || plan.Table == nil {
		return cmp.Diff(want, got, equalAnswers)
	}
	// The index may have a subject's units of one day in another order.
	return cmp.Diff(want.Frames, got.Frames, equalAnswers) + cmp.Diff(want.Table.Total, got.Table.Total) +
		cmp.Diff(sortedRows(want.Table), sortedRows(got.Table), equalAnswers)
}

// sortedRows gives each row's values, with no value between columns.
func sortedRows(table *query.Table) [][]query.Value {
	rows := make([][]query.Value, table.Rows)
	for i := range rows {
		for _, column := range table.Values {
			rows[i] = append(append(rows[i], column.At(i)...), query.Value{})
		}
		for _, numbers := range table.Numbers {
			rows[i] = append(rows[i], query.FloatValue(numbers[i]))
		}
	}
	slices.SortFunc(rows, query.CompareLabels)
	return rows
}
