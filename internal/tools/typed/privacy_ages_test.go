package typed_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestNoComparisonDividesThoseOver89(t *testing.T) {
	testbed.Slow(t)
	connect := village(t)
	deid, phi := connect("deid"), connect("phi")
	const lived = "years(subject.born, min(visit.seen))"
	for _, age := range []string{"subject.age", lived} {
		for _, form := range []string{
			"%s > 95", "95 < %s", "%s = 97", "%s in (64, 97)", "%s != 90", "%s <= 90", "abs(%s) > 95", "floor(%s) > 95", "mean(%s) > 95", "median(%s) > 95",
			"coalesce(%s, 0) > 95", "max(%s, 18) > 95", "if(subject.height > 0, %s) > 95", "coalesce(%s, %[1]s) > 95",
		} {
			logic := map[string]any{"logic": fmt.Sprintf(form, age)}
			deid.Refused("village_count", logic, "90 and over")
			phi.Call("village_count", logic)
		}
		deid.Refused("village_count", map[string]any{"by": "bins(coalesce(" + age + ", 0), 65, 95)"}, "90 and over")
		// These do not divide them.
		for _, form := range []string{"coalesce(%s, 0) >= 90", "floor(%s) > 89", "max(%s, 18) < 90"} {
			logic := map[string]any{"logic": fmt.Sprintf(form, age)}
			deid.Call("village_count", logic).Want("subject_count", phi.Call("village_count", logic).Int("subject_count"))
		}
		// What arithmetic makes of an age cannot be refused by its bound, so the reply tells of the cap.
		for _, form := range []string{"%s + 0 > 95", "%s > subject.height - 55"} {
			reply := deid.Call("village_count", map[string]any{"logic": fmt.Sprintf(form, age)})
			reply.Want("subject_count", 0)
			reply.Holds("warnings", "read as 90")
		}
	}
}

func TestAMovedDateCannotGetRoundTheCap(t *testing.T) {
	testbed.Slow(t)
	connect := village(t)
	deid, phi := connect("deid"), connect("phi")
	const visit = `"visit": {"name": "v", "pick": "first"}`
	life := func(end string) string {
		return `"subject": {"name": "life", "date": "born", "end": "` + end + `"}`
	}
	for _, arguments := range []string{
		`"where": {` + visit + `}, "logic": "subject.born + 34000 < v"`,
		`"where": {` + visit + `}, "logic": "subject.born + 17000 + 1 < v - 17000"`,
		`"where": {` + visit + `}, "logic": "subject.born + 200 * subject.height < v"`,
		`"where": {` + visit + `}, "logic": "min(subject.born + 34000, v) = v"`,
		`"where": {` + visit + `}, "stats": "days(subject.born, v - subject.height)"`,
		`"where": {"visit": {"name": "v", "end": "subject.born + 34000"}}, "stats": "days(v, end(v))"`,
		`"where": {` + life("life + 34000") + `, "visit": {"when": {"during": "life"}}}`,
		`"where": {` + life("life + 20000") + `, "visit": {"when": {"relative_to": "end(life)", "from_days": 14000}}}`,
		`"where": {` + life("life") + `, ` + visit + `}, "combine": {"name": "c", "of": ["life", "v"], "merge_days": 34000}, "by": "count(c)"`,
	} {
		deid.Refused("village_count", "{"+arguments+"}", "90 and over")
		phi.Call("village_count", "{"+arguments+"}")
	}
	const lived = 23_678 // by all but the oldest
	for _, client := range []*mcptest.Client{deid, connect("deid", "INDEX=preload")} {
		for span, want := range map[string][2]int{
			"days(subject.born + 20000, v)": {lived - 20_000, 32_872 - 20_000},
			"days(subject.born, v - 30000)": {lived - 30_000, 32_872 - 30_000},
			"days(v, subject.born + 20000)": {20_000 - 32_872, 20_000 - lived},
			"days(subject.born, v + 30)":    {lived + 30, 32_872},
			"days(v, v + subject.height)":   {150, 189},
		} {
			reply := client.Call("village_count", `{"where": {`+visit+`}, "stats": "`+span+`"}`)
			reply.Want("stats.min", want[0])
			reply.Want("stats.max", want[1])
		}
		client.Call("village_count", `{"where": {`+visit+`}, "logic": "subject.born + 30000 < v"}`).Want("subject_count", 1)
		client.Call("village_count", `{"where": {`+visit+`}, "logic": "days(subject.born, v) > 34000"}`).Holds("warnings", "read as 90")
	}
}

func TestAnEndCannotBringAnAgeUnderTheCap(t *testing.T) {
	testbed.Slow(t)
	visits := synthetic.Records{"visit": {{"age": 20_000}, {"age": 35_500}}}
	site := testbed.Install(t, synthetic.Deployment{
		Users: []synthetic.User{{Name: "user", Grants: []synthetic.Grant{{Dataset: "old", Level: "deid"}}}},
		Datasets: []synthetic.Dataset{{ID: "old", Subjects: synthetic.List(synthetic.Subject{Records: visits}), Collections: []synthetic.Collection{
			{ID: "subject", Concepts: []synthetic.Concept{{ID: "sex", Handler: synthetic.Category}}},
			{ID: "visit", EventStart: "age", Concepts: []synthetic.Concept{{ID: "age", Handler: synthetic.DetailedAge}}},
		}}},
	})
	client := mcptest.Server{Site: site, User: "user", Datasets: mcptest.Generate(t, site, kit.Overrides{EventAges: true}), Settings: testbed.SafeDefaults}.Connect(t)
	for _, end := range []string{"max(visit.age) - 5000", "max(visit.age) + (0 - 5000)", "coalesce(max(visit.age) - 5000, v)"} {
		client.Call("old_count", `{"where": {"visit": {"name": "v", "pick": "first", "end": "`+end+`"}}, "stats": "days(v, end(v))"}`).Want("stats.max", 32_872-5000-20_000)
	}
}

// installOldest is a site that dates its events by age. Its second subject's are past 90, and so many days apart.
func installOldest(t *testing.T, first, gap int) mcptest.Server {
	t.Helper()
	type concepts = []synthetic.Concept
	subject := func(first, gap int) synthetic.Subject {
		return synthetic.Subject{Records: synthetic.Records{
			"stay": {{"began": 30_000, "ended": first}},
			"dose": {{"given": first + gap}, {"given": first + 2*gap}, {}},
		}}
	}
	const age = synthetic.DetailedAge
	site := testbed.Install(t, synthetic.Deployment{
		Users: []synthetic.User{
			{Name: "deid", Grants: []synthetic.Grant{{Dataset: "old", Level: "deid"}}},
			{Name: "phi", Grants: []synthetic.Grant{{Dataset: "old", Level: "phi"}}},
		},
		Datasets: []synthetic.Dataset{{ID: "old", Subjects: synthetic.List(subject(30_010, 100), subject(first, gap)), Collections: []synthetic.Collection{
			{ID: "subject", Concepts: concepts{{ID: "sex", Handler: synthetic.Category}}},
			{ID: "stay", EventStart: "began", EventEnd: "ended", Concepts: concepts{{ID: "began", Handler: age}, {ID: "ended", Handler: age}}},
			{ID: "dose", EventStart: "given", Concepts: concepts{{ID: "given", Handler: age}}},
		}}},
	})
	return mcptest.Server{Site: site, Datasets: mcptest.Generate(t, site, kit.Overrides{EventAges: true})}
}

func TestEventsDatedByAgeDoNotDivideThoseOver89(t *testing.T) {
	testbed.Slow(t)
	younger, older := installOldest(t, 33_000, 5), installOldest(t, 36_000, 0)
	connect := func(server mcptest.Server, user string, settings ...string) *mcptest.Client {
		server.User, server.Settings = user, slices.Concat(testbed.SafeDefaults, settings)
		return server.Connect(t)
	}
	const stay = `"stay": {"name": "s"}`
	const pair = `[{"entry_type": "criteria_set", "entry_id": "S", "collection_id": "stay", "list": []},
		{"entry_type": "criteria_set", "entry_id": "D", "collection_id": "dose", "list": [], "event_rule": {
			"type": "relative_to_other_event", "target_entry_id": "S", "reference_date": "start", "range_start_days_from_target": 4000,
			"range_start_target": "start", "range_end_days_from_target": 9000, "range_end_target": "start"}}]`
	questions := []struct {
		tool, arguments string
		capped          int
	}{
		{"old_count", `"where": {` + stay + `, "dose": {"when": {"relative_to": "s", "from_days": 4000}}}`, 0},
		{"old_count", `"where": {` + stay + `, "dose": {"when": {"relative_to": "s", "from_days": 2872, "to_days": 3100}}}`, 1},
		{"old_count", `"where": {` + stay + `, "dose": {"when": {"relative_to": "end(s)", "from_days": 1}}}`, 1},
		{"old_count", `"where": {` + stay + `, "dose": {"when": {"during": "s"}}}`, 1},
		{"old_count", `"where": {"dose": {"name": "d", "pick": "last"}}, "logic": "count(d) = 2"`, 1},
		{"old_count", `"where": {"dose": {"name": "d", "merge_days": 1}}, "logic": "count(d) = 1"`, 1},
		{"old_count", `"where": {"stay": {"name": "s", "end": "min(dose.given)"}, "dose": {"when": {"relative_to": "end(s)", "from_days": 1}}}`, 1},
		{"chiron_count_cohort", `"dataset_id": "old", "cohort_def": ` + pair, 0},
	}
	for _, index := range []string{"INDEX=off", "INDEX=preload"} {
		one, other := connect(younger, "deid", index), connect(older, "deid", index)
		exact := []*mcptest.Client{connect(younger, "phi", index, "MAX_ACCESS_LEVEL=phi"), connect(older, "phi", index, "MAX_ACCESS_LEVEL=phi")}
		shown := connect(older, "deid", index, "AGES_OVER_89=shown")
		for _, q := range questions {
			arguments := "{" + q.arguments + "}"
			reply := one.Call(q.tool, arguments)
			reply.Want("subject_count", q.capped)
			reply.Holds("warnings", "read as 90")
			otherReply := other.Call(q.tool, arguments)
			for _, key := range []string{"subject_count", "description", "warnings"} {
				if diff := cmp.Diff(reply.At(key), otherReply.At(key)); diff != "" {
					t.Errorf("%s %s: %s: -younger +older:\n%s", index, arguments, key, diff)
				}
			}
			stored := exact[1].Call(q.tool, arguments).Int("subject_count")
			if exact[0].Call(q.tool, arguments).Int("subject_count") == stored {
				t.Errorf("%s %s: the stored ages do not tell the sites apart either", index, arguments)
			}
			shown.Call(q.tool, arguments).Want("subject_count", stored)
		}
	}
}
