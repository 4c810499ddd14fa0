package memory_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/query"
)

// oneSubject has so many labs, four to a day and in no order. One in fifty is ongoing.
func oneSubject(t *testing.T, labs int) *bench {
	type concept = synthetic.Concept
	site := testbed.Install(t, synthetic.Deployment{Datasets: []synthetic.Dataset{{ID: "one", Collections: []synthetic.Collection{
		{ID: "subject", Concepts: []concept{{ID: "a", Handler: synthetic.Integer}}},
		{ID: "lab", EventStart: "date", Concepts: []concept{
			{ID: "date", Handler: synthetic.Date}, {ID: "stop", Handler: synthetic.Date}, {ID: "value", Handler: synthetic.Integer},
		}},
	}}}})
	testbed.Exec(t, site.Warehouse, fmt.Sprintf(`SET search_path = one;
		INSERT INTO subject (_id, _subject_id) VALUES (1, 1);
		INSERT INTO lab (_id, _subject_id, date, stop, value)
		SELECT n, 1, date '1901-01-01' + n / 4, CASE WHEN n %% 50 > 0 THEN date '1901-01-01' + n / 4 + n %% 7 END, n * 37 %% 1000
		FROM generate_series(1, %d) n ORDER BY md5(n::text)`, labs))
	return open(t, site, kit.Overrides{}, 256<<20)
}

// labQuestions each put every lab in focus, and look at a window on the labs that holds most of the others.
func (b *bench) labQuestions() map[string]query.Plan {
	date, stop := query.Field{Concept: b.sql.Catalog.Concept("date")}, query.Field{Concept: b.sql.Catalog.Concept("stop")}
	labs := func() *query.Records {
		return &query.Records{Collection: date.Concept.Collection, Start: date, Count: query.Count{Min: 1}}
	}
	near := func(target *query.Records, from, to *int) *query.Records {
		group := labs()
		group.Window = &query.Window{Target: target, Date: date, Opens: date, Closes: date, From: from, To: to}
		return group
	}
	value := func(group *query.Records) query.Expr {
		return query.Field{Concept: b.sql.Catalog.Concept("value"), Group: group}
	}
	count := func(group *query.Records) query.Expr {
		return query.RecordCount.Of(query.Each{Source: query.Source{Collection: group.Collection, Group: group}})
	}
	less := func(left, right query.Expr) query.Pred {
		return query.Comparison{Op: query.Less, Left: left, Right: right}
	}
	number := func(n int64) query.Expr { return query.Const{Value: query.IntegerValue(n)} }
	plans := map[string]query.Plan{}

	qualifying := func(name string, step func(index *query.Records) query.Pred) {
		index := labs()
		index.Pick = query.FirstQualifying
		plans[name] = query.Plan{Groups: []*query.Records{index}, Steps: []query.Pred{query.Has{Group: index}, step(index)}}.With(countBy(query.Edge{Group: index}))
	}
	qualifying("the first day with none after it", func(index *query.Records) query.Pred {
		later := near(index, new(1), nil)
		later.Count = query.Count{Max: new(0)}
		return query.Has{Group: later}
	})
	qualifying("the first day with few from it on", func(index *query.Records) query.Pred { return less(count(near(index, new(0), nil)), number(9)) })
	qualifying("a window on a window", func(index *query.Records) query.Pred {
		return less(count(near(near(index, new(0), nil), new(0), new(30))), number(9))
	})

	keeping := func(name string, test func(lab *query.Records) query.Pred) {
		lab := labs()
		lab.KeepIf = test(lab)
		plans[name] = query.Plan{}.With(countBy(count(lab)))
	}
	keeping("above all before it", func(lab *query.Records) query.Pred {
		return less(query.Max.Of(value(near(lab, nil, new(-1)))), value(lab))
	})
	keeping("above the mean of the others", func(lab *query.Records) query.Pred {
		return less(query.Mean.Of(value(near(lab, nil, nil))), value(lab))
	})
	keeping("above the median", func(lab *query.Records) query.Pred { return less(query.Median.Of(value(nil)), value(lab)) })
	keeping("above the next", func(lab *query.Records) query.Pred {
		next := near(lab, new(1), nil)
		next.Pick, next.Nth = query.First, 2
		return less(value(next), value(lab))
	})
	keeping("while few others last", func(lab *query.Records) query.Pred {
		other := near(lab, new(0), new(0))
		other.Stop, other.Window.Date, other.Window.Overlaps = stop, query.Edge{Group: other}, true
		other.Where = query.Test{Of: stop, Match: query.Match{Present: true}}
		return less(count(other), number(15))
	})

	first := labs()
	second := near(first, new(1), new(2))
	second.KeepIf = less(number(500), query.Subtract.Of(value(second), value(first)))
	plans["a rise within two days"] = query.Plan{}.With(countBy(count(second)))
	plans["a window on every lab"] = query.Plan{}.With(countBy(count(near(labs(), new(0), nil))))
	plans["each lab's later ones"] = query.Plan{Per: first}.With(
		query.Breakdown{Subjects: true, Units: true, Summary: &query.Summarize{Of: count(near(first, new(0), nil)), Count: true, Mean: true}})
	return plans
}

func TestOneSubjectWithManyRecordsGetsTheAnswersOfSQL(t *testing.T) {
	b := oneSubject(t, 80)
	for name, plan := range b.labQuestions() {
		t.Run(name, func(t *testing.T) { b.cells(t, plan) })
	}
}

func TestOneSubjectsWorkGrowsAsNLogN(t *testing.T) {
	for _, labs := range []int{8000, 200_000} {
		t.Run(fmt.Sprint(labs), func(t *testing.T) {
			if labs > 8000 {
				testbed.Slow(t)
			}
			b := oneSubject(t, labs)
			most := int64(12 * float64(labs) * math.Log2(float64(labs)))
			for name, plan := range b.labQuestions() {
				_, steps, err := b.evaluator.Steps(t.Context(), b.bind(plan))
				if err != nil || steps < int64(labs) || steps > most {
					t.Errorf("%s: %d steps, of at most %d: %v", name, steps, most, err)
				}
			}
		})
	}
}

func TestARunStopsInsideOneSubject(t *testing.T) {
	const labs = 8000
	b := oneSubject(t, labs)
	plan := b.labQuestions()["a rise within two days"]
	_, err := b.evaluator.Run(t.Context(), b.bind(plan)) // which loads the columns
	must(t, err)
	second := plan.Breakdowns[0].By[0].(query.Call).Args[0].(query.Each).Group
	// Now no window rules out a pair, and none passes.
	second.Window.From, second.Window.To = nil, nil
	second.KeepIf = query.And{second.KeepIf, query.Or{}}
	bound := b.bind(plan)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, steps, err := b.evaluator.Steps(ctx, bound); !errors.Is(err, context.DeadlineExceeded) || steps > labs*labs/2 {
		t.Errorf("it took %d steps, and gave %v", steps, err)
	}
}
