package memory_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/demo/localpg"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/engine/enginetest"
	"chiron-mcp/internal/engine/memory"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// numbered has so many subjects, each with one visit. The concepts a, b and c have a
// different value for each subject, and so take room.
func numbered(t *testing.T, subjects int) *testbed.Site {
	type concept = synthetic.Concept
	site := testbed.Install(t, synthetic.Deployment{Datasets: []synthetic.Dataset{{ID: "numbered", Collections: []synthetic.Collection{
		{ID: "subject", Concepts: []concept{
			{ID: "a", Handler: synthetic.Integer}, {ID: "b", Handler: synthetic.Integer}, {ID: "c", Handler: synthetic.Integer},
			{ID: "long", Handler: synthetic.Category}, {ID: "parity", Handler: synthetic.Category, Multi: true},
		}},
		{ID: "visit", Concepts: []concept{{ID: "cost", Handler: synthetic.Float}, {ID: "note", Handler: synthetic.Text}}},
	}}}})
	testbed.Exec(t, site.Warehouse, fmt.Sprintf(`SET search_path = numbered;
		INSERT INTO subject (_id, _subject_id, a, b, c, long) SELECT n, n, n, n, n, repeat(md5(n::text), 7) FROM generate_series(1, %d) n;
		INSERT INTO lkp_parity (_id, _collection_id, parity) SELECT a, _id, a %% 2 FROM subject;
		INSERT INTO visit (_id, _subject_id, cost, note) SELECT 'v' || _id, _id, a %% 1000 / 8.0, repeat('x', 900) FROM subject`, subjects))
	return site
}

func (b *bench) agree(bound access.Plan) {
	b.t.Helper()
	if !b.evaluator.Supports(bound.Query()) {
		b.t.Fatal("the index does not support the plan")
	}
	got, err := b.evaluator.Run(b.t.Context(), bound)
	must(b.t, err)
	want, err := b.sql.Run(b.t.Context(), bound)
	must(b.t, err)
	if diff := cmp.Diff(want, got, equalAnswers); diff != "" {
		b.t.Errorf("-SQL +index:\n%.1000s", diff)
	}
}

// answers reports whether the index answers, once it has loaded what it can.
func (b *bench) answers(bound access.Plan) bool {
	_, err := b.evaluator.Run(b.t.Context(), bound)
	return err == nil
}

// holds reports whether the index can answer without loading anything.
func (b *bench) holds(bound access.Plan) bool {
	return b.evaluator.Holds(b.t.Context(), bound.Query())
}

// This size takes several cores to scan, and several chunks to copy.
func TestALargerDatasetIsSharedBetweenCores(t *testing.T) {
	b := open(t, numbered(t, 12_000), kit.Overrides{}, 64<<20)
	cost, parity := query.Field{Concept: b.sql.Catalog.Concept("cost")}, query.Field{Concept: b.sql.Catalog.Concept("parity")}
	plan := query.Plan{Steps: []query.Pred{query.Test{Of: cost, Match: query.Match{Low: &query.Bound{Value: query.Whole(3)}}}}}.With(
		query.Breakdown{By: []query.Expr{parity}, Subjects: true, Summary: &query.Summarize{Of: cost, Count: true, Range: true, Mean: true, Spread: true}},
		query.Breakdown{By: []query.Expr{cost, query.Field{Concept: b.sql.Catalog.Concept("a")}}, Subjects: true, Records: new(cost.Source()), Limit: 50},
		query.Breakdown{By: []query.Expr{query.Mean.Of(cost)}, Subjects: true},
	).WithTable(query.Tabulation{Values: []query.Expr{parity, cost, query.Max.Of(cost)}, Numbers: []query.Expr{query.Mean.Of(cost)}, Offset: 100})
	b.agree(b.bind(plan))

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := b.evaluator.Run(ctx, b.bind(plan)); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled call gave %v", err)
	}
}

// Values travel joined into strings, between marks that begin with the bytes 30 and 31.
func TestAnyValueSurvivesCopying(t *testing.T) {
	site := numbered(t, 3000)
	const texts = `(ARRAY[NULL, '', E'\x1f', E'a\x1f', E'\x1e', repeat(E'\x1f', 9), E'\x1e1234567', 'é'])`
	testbed.Exec(t, site.Warehouse, `SET search_path = numbered;
		UPDATE subject SET long = `+texts+`[1 + a % 8], b = CASE WHEN a % 3 > 0 THEN x'1f1f1f1f'::int END;
		UPDATE visit SET note = `+texts+`[1 + _subject_id::int % 8], cost = NULL WHERE _subject_id::int % 5 > 0;
		DELETE FROM visit WHERE _subject_id::int BETWEEN 500 AND 2000`)
	b := open(t, site, kit.Overrides{}, 64<<20)
	for _, concept := range []string{"long", "b", "note", "cost"} {
		b.agree(b.by(concept))
	}
}

func TestAPartitionedTableIsCopiedWhole(t *testing.T) {
	site := numbered(t, 12_000)
	testbed.Exec(t, site.Warehouse, `SET search_path = numbered; ALTER TABLE visit RENAME TO whole;
		CREATE TABLE visit (LIKE whole) PARTITION BY RANGE (cost);
		CREATE TABLE cheap PARTITION OF visit FOR VALUES FROM (0) TO (10); CREATE TABLE dear PARTITION OF visit DEFAULT;
		INSERT INTO visit SELECT * FROM whole`)
	b := open(t, site, kit.Overrides{}, 64<<20)
	b.agree(b.by("cost", "parity"))
}

func TestTheLeastUsedColumnGoesFirst(t *testing.T) {
	site := numbered(t, 1000)
	const limit = 43_000 + 56_000 + 15_000 // the subjects, one column as it loads, and one more
	b := open(t, site, kit.Overrides{}, limit)
	for _, concept := range []string{"a", "b", "a", "c"} {
		if b.agree(b.by(concept)); b.bytes() > limit {
			t.Errorf("after %s the index holds %d bytes", concept, b.bytes())
		}
	}
	if !b.holds(b.by("a")) || !b.holds(b.by("c")) || b.holds(b.by("b")) {
		t.Error("b should have gone, and only b")
	}
}

func TestAColumnThatCannotFitIsTriedOnce(t *testing.T) {
	b := open(t, numbered(t, 1000), kit.Overrides{}, 150_000)
	if b.answers(b.by("long")) {
		t.Fatal("the column cannot have fitted")
	}
	// Now it would fit, so the index would support it if it tried again.
	testbed.Exec(t, b.Warehouse, "UPDATE numbered.subject SET long = 'short'")
	for range 3 {
		if b.answers(b.by("long")) {
			t.Fatal("the column was tried again")
		}
	}
}

func TestColumnsFromBeforeAndAfterAnEditAreNeverMixed(t *testing.T) {
	for name, edit := range map[string]string{
		"an update": "UPDATE numbered.subject SET a = 0; UPDATE numbered.lkp_parity SET parity = 'none'",
		"a delete":  "UPDATE numbered.subject SET a = 0; DELETE FROM numbered.lkp_parity",
	} {
		t.Run(name, func(t *testing.T) {
			b := open(t, numbered(t, 10), kit.Overrides{}, 1<<20)
			b.agree(b.by("a"))
			// The reader is not opened again, as if the edit came in mid-call.
			testbed.Exec(t, b.Warehouse, edit)
			b.agree(b.by("a", "parity"))
		})
	}
}

func TestTablesAreCheckedBetweenQuestions(t *testing.T) {
	t.Cleanup(memory.CheckPausesEvery(time.Millisecond))
	b := open(t, numbered(t, 6000), kit.Overrides{}, 64<<20)
	plan := b.by("cost")
	b.agree(plan)
	testbed.Exec(t, b.Warehouse, "UPDATE numbered.visit SET cost = 1")
	for deadline := time.Now().Add(time.Minute); b.evaluator.HasColumns(plan.Query()); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("with no question, the edit was never found")
		}
		b.ahead.Add(int64(postgres.Trust))
	}
}

func TestACommitElsewhereCostsNoColumn(t *testing.T) {
	b := open(t, numbered(t, 10), kit.Overrides{}, 1<<20)
	b.agree(b.by("a"))
	testbed.Exec(t, b.Warehouse, "CREATE TABLE public.other (n integer)")
	b.agree(b.by("a", "parity"))
	for _, commit := range []string{"INSERT INTO public.other VALUES (1)", "SELECT pg_stat_reset()", "ANALYZE", "UPDATE numbered.visit SET cost = 1"} {
		testbed.Exec(t, b.Warehouse, commit)
		b.reopen()
		if !b.holds(b.by("a", "parity")) {
			t.Errorf("the columns were dropped after %s", commit)
		}
	}
}

func TestAnEditCostsOnlyItsTablesColumns(t *testing.T) {
	b := open(t, numbered(t, 10), kit.Overrides{}, 1<<20)
	b.agree(b.by("a", "parity", "cost"))
	testbed.Exec(t, b.Warehouse, "UPDATE numbered.subject SET a = 0 WHERE a = 1")
	b.reopen()
	b.agree(b.by("a"))
	if !b.holds(b.by("parity", "cost")) {
		t.Error("the subjects are the same, but the other columns were dropped")
	}

	// The others' numbers move up, so that every column must be loaded again.
	testbed.Exec(t, b.Warehouse, `SET search_path = numbered; INSERT INTO subject (_id, _subject_id) VALUES ('0', '0')`)
	b.reopen()
	b.agree(b.by("a"))
	b.agree(b.by("a", "parity", "cost"))
}

func TestValuesNeedNotLieInTheirRecordsOrder(t *testing.T) {
	site := numbered(t, 500)
	testbed.Exec(t, site.Warehouse, `SET search_path = numbered; TRUNCATE lkp_parity;
		INSERT INTO lkp_parity (_id, _collection_id, parity) SELECT a, _id, a % 7 FROM subject WHERE a % 3 > 0 ORDER BY md5(_id)`)
	b := open(t, site, kit.Overrides{}, 1<<20)
	b.agree(b.by("a", "parity"))
}

func TestAQuestionIsAnsweredInTheMidstOfPreloading(t *testing.T) {
	b := open(t, numbered(t, 1000), kit.Overrides{}, 1<<20)
	concepts := []string{"cost", "a", "b", "c", "parity"}
	b.evaluator.Preload("", func() (all []*catalog.Concept) {
		for _, id := range append(concepts, "note") {
			all = append(all, b.sql.Catalog.Concept(id))
		}
		return all
	})
	b.agree(b.by("cost"))
	for _, loading := b.index.Status(); loading; _, loading = b.index.Status() {
		time.Sleep(time.Millisecond)
	}
	if !b.holds(b.by(concepts...)) || b.holds(b.by("note")) {
		t.Error("all but the free text should have been loaded")
	}
}

func TestACommitOnThePrimaryCostsAStandbyNoColumn(t *testing.T) {
	testbed.Slow(t)
	primary := testbed.PrivateServer(t, localpg.Options{})
	site := testbed.InstallAt(t, enginetest.Deployment(), primary.URL("postgres"))
	standby, err := primary.StartReplica(t.Context(), localpg.Options{})
	must(t, err)
	defer standby.Close()
	site.Warehouse = strings.Replace(site.Warehouse, primary.Address(), standby.Address(), 1)
	b := open(t, site, kit.Overrides{}, 1<<20)
	b.agree(b.by())
	testbed.Exec(t, primary.URL("postgres"), "SET synchronous_commit = on; CREATE TABLE public.other ()")
	testbed.Exec(t, site.Warehouse, `DO $$ BEGIN WHILE NOT EXISTS (SELECT FROM pg_class WHERE relname = 'other') LOOP PERFORM pg_sleep(0.01); END LOOP; END $$`)
	b.reopen()
	if !b.holds(b.by()) {
		t.Error("the subjects were dropped")
	}
}

func TestFiguresFromTheIndexAndFromSQLAreOfOneState(t *testing.T) {
	for commit, want := range map[string]error{
		"CREATE TABLE public.other ()":                   nil,
		"UPDATE numbered.lkp_parity SET parity = 'none'": postgres.ErrChanged,
	} {
		b := open(t, numbered(t, 10), kit.Overrides{}, 1<<20)
		b.agree(b.by("parity"))
		b.reopen()
		b.sql.BeginReply(true)
		_, err := b.evaluator.Run(t.Context(), b.by("parity"))
		must(t, err)
		testbed.Exec(t, b.Warehouse, commit)
		_, err = b.sql.Run(t.Context(), b.by("a"))
		must(t, err)
		if err := b.evaluator.Confirm(t.Context()); !errors.Is(err, want) {
			t.Errorf("after %s: got %v, want %v", commit, err, want)
		}
		must(t, b.sql.EndReply(t.Context()))
	}
}

func TestADriftedConceptIsDropped(t *testing.T) {
	b := open(t, numbered(t, 10), kit.Overrides{}, 1<<20)
	b.agree(b.by("a", "b"))
	var drifted catalog.Unserved
	drifted.Add("subject", "a", "It has changed.")
	if b.index.Open(b.sql, drifted); !b.holds(b.by("b")) || b.holds(b.by("a")) {
		t.Error("a should have gone, and only a")
	}
}

// newExpr is a form that no pass knows.
type newExpr struct{ query.Const }

func TestWhatTheIndexDoesNotKnowIsLeftToSQL(t *testing.T) {
	b := open(t, numbered(t, 10), kit.Overrides{}, 1<<20)
	long := query.Field{Concept: b.sql.Catalog.Concept("long")}
	for name, plan := range map[string]query.Plan{
		"an expression": query.Plan{}.With(query.Breakdown{By: []query.Expr{newExpr{}}}),
		"a field":       {Steps: []query.Pred{query.Test{Of: long, Match: query.Match{Words: "pain"}}}},
		"a link":        query.Plan{}.With(query.Breakdown{Joins: []query.Join{{Source: long.Source(), Link: &query.Link{}}}}),
	} {
		if b.evaluator.Supports(&plan) {
			t.Errorf("%s is supported", name)
		}
	}
	if b.bytes() > 0 {
		t.Error("something was loaded for them")
	}
}
