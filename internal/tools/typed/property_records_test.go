package typed_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// spellDays are close enough for windows and episodes to hit their edges. They can move two months and stay in their years.
var spellDays = []string{"2019-03-31", "2019-10-31", "2020-03-01", "2020-03-02", "2020-03-11", "2020-03-31", "2020-04-01", "2020-04-10", "2020-10-01"}

// spellDeployment is the dense one with its dates drawn from days, and with ends. Each date is stored as store gives it.
func spellDeployment(days []string, store func(subject int, collection string, day time.Time) any) synthetic.Deployment {
	random := rand.New(rand.NewPCG(7, 22))
	deployment := denseDeployment(random)
	dataset := &deployment.Datasets[0]
	dataset.Subjects = synthetic.List(slices.Collect(dataset.Subjects)[:50]...)
	eachRecord(*dataset, func(subject int, collection string, record synthetic.Record) {
		var dates []any
		for _, i := range random.Perm(len(days))[:4] {
			day, _ := time.Parse(time.DateOnly, days[i])
			dates = append(dates, store(subject, collection, day))
		}
		record[denseID(collection, "date")] = pick(random, dates[0], dates[0], dates[0], dates[1], dates[1], nil)
		record[denseID(collection, "dates")] = dates[1 : 1+pick(random, 0, 1, 1, 2, 3)]
		if collection == "visit" {
			record["visit__end"] = pick(random, dates[0], dates[1], dates[2], dates[3], nil)
		}
	})
	return deployment
}

// eachRecord visits each record once, a shared one with the first subject that has it.
func eachRecord(dataset synthetic.Dataset, visit func(subject int, collection string, record synthetic.Record)) {
	seen := map[any]bool{}
	for i, subject := range slices.Collect(dataset.Subjects) {
		visit(i, "subject", subject.Values)
		for _, collection := range denseCollections[1:] {
			for _, record := range subject.Records[collection] {
				if id := record[synthetic.IDKey]; !seen[id] {
					seen[id] = true
					visit(i, collection, record)
				}
			}
		}
	}
}

func eachDateConcept(dataset synthetic.Dataset, change func(collection string, concept *synthetic.Concept)) {
	for _, collection := range dataset.Collections {
		for i, concept := range collection.Concepts {
			if concept.Handler == synthetic.Date {
				change(collection.ID, &collection.Concepts[i])
			}
		}
	}
}

func asDate(_ int, _ string, day time.Time) any { return day.Format(time.DateOnly) }

func texts(columns []expression) (texts []string) {
	for _, column := range columns {
		texts = append(texts, column.text)
	}
	return texts
}

// recordCheck draws a call of one tool, and gives what it should say and how to read that in the reply.
type recordCheck func(*recordDrawer, evaluator) (arguments map[string]any, want any, read func(mcptest.Reply) any)

func checkUnitRows(d *recordDrawer, e evaluator) (map[string]any, any, func(mcptest.Reply) any) {
	columns := append(d.lastGroup(), d.column(), d.column())
	line := func(cells []any) (text string) {
		for _, cell := range cells {
			text += cellText(cell)
		}
		return strings.ReplaceAll(text, "-0.0000", "0.0000")
	}
	want := map[string]int{}
	for subject := range e.dataset.Subjects {
		for _, unit := range e.units(subject) {
			var cells []any
			for _, column := range columns {
				cells = append(cells, distinct(column.values(unit, subject)))
			}
			want[line(cells)]++
		}
	}
	return map[string]any{"dataset_id": "dense", "columns": texts(columns), "limit": 500}, want, func(reply mcptest.Reply) any {
		got := map[string]int{}
		for _, row := range items(reply, "rows") {
			got[line(row.([]any))]++
		}
		return got
	}
}

func checkShareAndRate(d *recordDrawer, e evaluator) (map[string]any, any, func(mcptest.Reply) any) {
	by, share, measured := d.condition(0), d.condition(1), aggregate("sum", d.number(d.anySource(), 1))
	events, days := d.count(d.anySource()), between("days", d.date("", 1), d.date("", d.IntN(2)))
	e.excused = slices.Concat(e.excused, share.names, events.names, days.names)
	want := map[string]float64{}
	for subject := range e.dataset.Subjects {
		counted := map[string]bool{}
		for _, unit := range e.units(subject) {
			label := fmt.Sprint(by.holds(unit, subject))
			if e.filter.Periods != nil {
				label = fmt.Sprint(unit.focus["period"].id, label)
			}
			for _, cell := range []string{"", label} {
				if !counted[cell] {
					counted[cell] = true
					want[cell+" subject_count"]++
				}
				want[cell+" share.of"]++
				if share.holds(unit, subject) {
					want[cell+" share.count"]++
				}
				want[cell+" stats.sum"] += total(measured.values(unit, subject))
				if span := days.values(unit, subject); len(span) > 0 && total(span) >= 0 {
					want[cell+" rate.events"] += total(events.values(unit, subject))
					want[cell+" rate.person_years"] += total(span) / 365.25
				}
			}
		}
	}
	arguments := map[string]any{"by": by.text, "share": share.text, "stats": measured.text, "rate": kit.RateOf{Events: events.text, Days: days.text}}
	return arguments, want, func(reply mcptest.Reply) any {
		paths := map[string]string{"": ""}
		for i, group := range items(reply, "groups") {
			values := group.(map[string]any)["values"].(map[string]any)
			period, _ := values["period"].(string)
			paths[fmt.Sprint(period, values[by.text])] = fmt.Sprintf("groups.%d.", i)
		}
		got := map[string]float64{}
		for cell, path := range paths {
			for _, key := range []string{"subject_count", "share.of", "share.count", "stats.sum", "rate.events", "rate.person_years"} {
				got[cell+" "+key], _ = reply.At(path + key).(float64)
			}
		}
		return got
	}
}

func TestRandomQuestionsAboutRecordsComeOutAsAPlainEvaluatorSays(t *testing.T) {
	t.Parallel()
	t.Run("dates", func(t *testing.T) {
		days := append([]string{"2019-12-31", "2020-01-01", "2020-01-31", "2020-02-29", "2021-02-01"}, spellDays...)
		deployment := spellDeployment(days, asDate)
		compareOnRecords(t, &recordDrawer{}, deployment, deployment, testbed.Rounds(t, 15, 300))
	})
	t.Run("placeholders", func(t *testing.T) {
		testbed.Slow(t)
		deployment := spellDeployment(append([]string{"1900-01-01", "2099-01-01"}, spellDays...), asDate)
		// Nothing says where a record starts whose earliest date is a placeholder, and whose others are not.
		eachRecord(deployment.Datasets[0], func(_ int, collection string, record synthetic.Record) {
			id := denseID(collection, "dates")
			record[id] = slices.DeleteFunc(record[id].([]any), func(date any) bool { return date == "1900-01-01" })
		})
		compareOnRecords(t, &recordDrawer{}, deployment, deployment, 100)
	})
	t.Run("ages", func(t *testing.T) {
		testbed.Slow(t)
		birth := time.Date(2015, 1, 1, 0, 0, 0, 0, time.UTC)
		aged := spellDeployment(spellDays, func(_ int, _ string, day time.Time) any { return daysFrom(birth, day) })
		eachDateConcept(aged.Datasets[0], func(_ string, concept *synthetic.Concept) { concept.Handler = synthetic.DetailedAge })
		compareOnRecords(t, &recordDrawer{ageless: true}, aged, spellDeployment(spellDays, asDate), 100)
	})
}

// compareOnRecords asks both of the server's evaluators about served, and the plain one about its twin with dates.
func compareOnRecords(t *testing.T, d *recordDrawer, served, dated synthetic.Deployment, rounds int) {
	t.Helper()
	site := testbed.Install(t, served)
	testbed.Exec(t, site.Warehouse, "ANALYZE")
	generated, clients := mcptest.Generate(t, site, kit.Overrides{EventAges: d.ageless}), map[string]*mcptest.Client{}
	for _, index := range []string{"off", "preload"} {
		clients[index] = mcptest.Server{
			Site: site, User: "all", Datasets: generated, Now: func() time.Time { return denseToday },
			Settings: []string{"CALLS_PER_MINUTE=1000000", "INDEX=" + index},
		}.Connect(t)
	}
	nearly := cmp.Options{cmpopts.EquateApprox(1e-5, 1e-9), cmpopts.IgnoreMapEntries(func(_ string, value float64) bool { return value == 0 })}
	e, answers, failures := evaluator{dataset: dated.Datasets[0], dataEnd: dataEndOf(dated.Datasets[0])}, map[string]bool{}, 0
	for round := 0; round < rounds && failures < 8; round++ {
		d.Rand = rand.New(rand.NewPCG(22, uint64(round)))
		e.question = d.question()
		tool, check := "cohort_rows", recordCheck(checkUnitRows)
		if round%3 == 2 {
			tool, check = "dense_count", checkShareAndRate
		}
		more, want, read := check(d, e)
		answers[fmt.Sprint(want)] = true
		arguments := e.with(t, more)
		for _, index := range []string{"off", "preload"} {
			reply := clients[index].Try(tool, arguments)
			problem := reply.Text
			if !reply.Refused {
				problem = cmp.Diff(want, read(reply), nearly)
			}
			if problem != "" {
				failures++
				t.Errorf("round %d, index %s: %s %s (-want +got):\n%s", round, index, tool, mcptest.JSON(t, arguments), problem)
				break
			}
		}
	}
	if !t.Failed() && len(answers) < rounds/2 {
		t.Errorf("the questions are too alike to show much: %d gave %d answers", rounds, len(answers))
	}
}
