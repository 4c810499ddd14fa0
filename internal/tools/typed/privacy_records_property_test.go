package typed_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// calls draws a question about each record, and a call with it of each tool that takes one.
func (d *recordDrawer) calls(t *testing.T) []toolCall {
	t.Helper()
	q := d.question()
	date := func() string { return d.date(d.anySource(), 1).text }
	cohort := func(tool string, more map[string]any) toolCall {
		return toolCall{tool, q.with(t, mcptest.With(more, "dataset_id", "dense"))}
	}
	calls := []toolCall{
		{"dense_filter", q.with(t, nil)},
		{"dense_count", q.with(t, map[string]any{"by": d.column().text, "limit": 500})},
		{"dense_count", q.with(t, map[string]any{"share": d.condition(1).text})},
		{"dense_count", q.with(t, map[string]any{"stats": d.number(d.anySource(), d.IntN(2)).text})},
		{"dense_count", q.with(t, map[string]any{"rate": kit.RateOf{Events: d.count(d.anySource()).text, Days: d.span("", 1).text}})},
		cohort("cohort_rows", map[string]any{"columns": texts(d.lastGroup()), "limit": 500}),
		cohort("cohort_rows", map[string]any{"columns": d.column().text, "limit": 500}),
	}
	if d.focus == nil {
		calls = append(calls, cohort("cohort_compare", map[string]any{"by": d.condition(0).text, "columns": d.column().text}),
			cohort("cohort_follow_up", map[string]any{"start": date(), "event": date(), "competing": date(), "end": "max(visit.date, call.dates)"}))
	}
	return calls
}

// callsAboutOne draws counts of many subjects, of whom only one has a value: one with a number out of the ordinary.
func (d *recordDrawer) callsAboutOne() (calls []toolCall) {
	value := "g." + pick(d.Rand, "int", "floats", "mixed")
	question := map[string]any{"where": kit.Where{d.collection(): {{Name: "g", KeepIf: "missing(" + value + ") or " + value + " > 50"}}}}
	for _, units := range []map[string]any{
		mcptest.With(question, "per", "g"),
		mcptest.With(question, "periods", kit.Periods{From: "2020-01", To: "2020-12", Every: "month"}),
	} {
		calls = append(calls, toolCall{"dense_count", mcptest.With(units, "stats", value)}, toolCall{"dense_count", mcptest.With(units, "by", value+" + 0")})
	}
	return calls
}

// Spans between a subject's dates stay as they were, so this test can ask about windows, episodes and rates.
func TestMovingASubjectsPHIDatesTogetherChangesNoReplyAtDeid(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	const rounds = 100
	connect := func(shift func(subject int) int) func(user string, settings ...string) *mcptest.Client {
		// Trials are shared, so their dates stay, and are the open ones.
		deployment := spellDeployment(spellDays, func(subject int, collection string, day time.Time) any {
			if collection != "trial" {
				day = day.AddDate(0, 0, shift(subject))
			}
			return day.Format(time.DateOnly)
		})
		dataset := deployment.Datasets[0]
		eachDateConcept(dataset, func(collection string, concept *synthetic.Concept) { concept.PHI = collection != "trial" })
		for subject := range dataset.Subjects {
			// This keeps data_end where it is.
			subject.Records["lab"] = append(subject.Records["lab"], synthetic.Record{synthetic.IDKey: "last", "lab__date": "2020-12-15"})
			break
		}
		return serveDense(t, deployment)
	}
	before, after := connect(func(int) int { return 0 }), connect(func(subject int) int { return subject*37%115 - 57 })
	deid := [2]*mcptest.Client{before("all"), after("all")}
	indexed := [2]*mcptest.Client{before("all", "INDEX=preload"), after("all", "INDEX=preload")}
	phi := [2]*mcptest.Client{before("phi", "INDEX=preload"), after("phi", "INDEX=preload")}

	answered, noticed := 0, 0
	for round := range rounds {
		d, clients := &recordDrawer{Rand: rand.New(rand.NewPCG(4, uint64(round))), private: true}, indexed
		if round%4 == 0 {
			clients = deid
		}
		for _, c := range d.calls(t) {
			replies := c.askBoth(clients)
			if replies[0] != replies[1] {
				t.Errorf("round %d: %s %s:\n%s", round, c.tool, mcptest.JSON(t, c.arguments), strings.Join(replies[:], "\n"))
				break
			}
			if !strings.HasPrefix(replies[0], `{"error"`) {
				answered++
			} else if exact := c.askBoth(phi); exact[0] != exact[1] {
				noticed++
			}
		}
	}
	if t.Logf("deid got %d answers, and was refused %d that the move changed at phi", answered, noticed); answered < rounds || noticed < rounds {
		t.Error("the calls are too harmless to show much")
	}
}
