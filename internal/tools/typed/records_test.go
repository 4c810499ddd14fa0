package typed_test

import (
	"fmt"
	"strings"
	"testing"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// stays has three subjects. The first is readmitted once and then has a stay that never ends.
// The second has a charge that was refunded, and a placeholder for an end. The third has no stay.
func stays() synthetic.Dataset {
	stay := func(kind, start string, end any, cost float64) synthetic.Record {
		return synthetic.Record{"kind": kind, "start": start, "end": end, "cost": cost}
	}
	subject := func(stays ...synthetic.Record) synthetic.Subject {
		return synthetic.Subject{Records: synthetic.Records{"stay": stays}}
	}
	return synthetic.Dataset{
		ID: "stays",
		Collections: []synthetic.Collection{
			{ID: "subject", Concepts: []synthetic.Concept{{ID: "sex", Handler: synthetic.Category}}},
			{ID: "stay", Concepts: []synthetic.Concept{
				{ID: "kind", Handler: synthetic.Category}, {ID: "cost", Handler: synthetic.Float},
				{ID: "start", Handler: synthetic.Date}, {ID: "end", Handler: synthetic.Date},
			}},
		},
		Subjects: synthetic.List(
			subject(stay("a", "2020-01-01", "2020-01-11", 0.9), stay("b", "2020-01-31", "2020-02-02", 1.2), stay("a", "2021-06-01", nil, 5)),
			subject(stay("a", "2020-03-01", "2020-03-21", 0.1), stay("a", "2020-03-10", "2020-03-11", 0.2), stay("b", "2022-01-01", "9999-12-31", -0.3)),
			subject(),
		),
	}
}

func TestQuestionsAboutEachRecord(t *testing.T) {
	client := mcptest.ConnectTo(t, stays(), "deid")
	const (
		all  = `"where": {"stay": {"name": "s"}}, `
		back = `"where": {"stay": [{"name": "s"}, {"name": "back", "when": {"relative_to": "end(s)", "from_days": 1, "to_days": 30}}]}, `
	)
	for _, c := range []struct {
		arguments, path string
		want            any
	}{
		{back + `"per": "s", "share": "back"`, "share.count", 1},
		{back + `"per": "s", "share": "back"`, "share.of", 6},
		{back + `"per": "s", "share": "back", "by": "year(s)"`, "groups.0.unit_count", 4},
		{back + `"share": "back"`, "share.of", 2},
		{all + `"stats": "days(s, s.end)"`, "stats.sum", 33},
		{all + `"stats": "days(s, coalesce(s.end, 2022-01-11))"`, "stats.count", 6},
		{all + `"logic": "sum(s.cost) <> 0"`, "subject_count", 1},
		{all + `"logic": "COUNT(DISTINCT s.kind) == 2 AND max(s) > \"2021-12-31\""`, "subject_count", 1},
		{all + `"rate": {"events": "count(s)", "days": "days(min(s), max(s))"}`, "rate.events", 6},
		{all + `"per": "s", "share": "s.kind in ('b') or s.cost*2>=10"`, "share.count", 3},
		{all + `"per": "s", "share": "if(s.cost > 1, 'dear', s.kind) = 'dear'"`, "share.count", 2},
		{`"where": {"stay": [{"name": "a"}, {"name": "b", "when": {"relative_to": "a", "from_days": 1, "to_days": 30}, "keep_if": "b.cost - a.cost >= 0.3"}]}`, "subject_count", 1},
		{`"where": {"stay": [{"name": "v", "keep_if": "near"}, {"name": "near", "when": {"relative_to": "v", "from_days": 0, "to_days": 600}, "count": {"min": 2}}]}`, "subject_count", 1},
		{`"where": {"stay": [{"name": "a"}, {"when": {"during": "a"}}]}`, "subject_count", 1},
		{`"where": {"stay": {"name": "follow-up", "merge_days": 20}}, "per": "follow-up", "stats": "days(follow-up, end(follow-up))+1"`, "stats.sum", 33 + 21},
		{`"where": {"stay": {"name": "s", "end": "s + 29", "merge_days": 0}}, "per": "s"`, "unit_count", 5},
		{`"where": {"stay": {"when": {"overlaps": "period"}}}, "periods": {"from": "2021-05", "to": "2022-01", "every": "quarter"}`, "groups.0.values.period", `"2022-Q1"`},
		{`"where": {"stay": [{"name": "a", "match": {"kind": {"in": "a"}}}, {"name": "b", "match": {"cost": {"gt": 1}}}]},
		  "combine": {"name": "c", "of": ["a", "b"], "when": {"to": "2020"}}, "per": "c"`, "unit_count", 4},
	} {
		t.Run(c.path, func(t *testing.T) { client.For(t).Call("stays_count", "{"+c.arguments+"}").Want(c.path, c.want) })
	}
	client.Call("cohort_rows", `{"dataset_id": "stays", "where": {"stay": {"name": "s", "match": {"cost": {"gt": 1}}}}, "per": "s", "columns": ["end(s)", "add_months(s, 1)"]}`).
		Want("rows", `[["2020-02-02", "2020-03-01"], [null, "2021-07-01"]]`)
	client.Call("stays_filter", `{"where": {"stay": {"name": "s", "keep_if": "s.cost > 1"}}}`).Holds("not_in_chiron", "keep_if")
	client.Call("stays_count", "{"+back+`"per": "s", "share": "back"}`).Holds("description", `1 to 30 days after the end of`)
}

func TestMistakesAboutRecordsNameTheFix(t *testing.T) {
	client := mcptest.ConnectTo(t, stays(), "deid")
	for column, want := range map[string]string{
		"avg(s.cost)": "mean(c)", "lag(s.cost)": "keep_if", "next(s)": `"pick": "first"`, "datediff(s, s.end)": "days(from, to)", "age(s)": "years(",
		"s + s": "if(s, 1, 0)", "s.end - s": "days(s, s.end)", "s + 1.5": "whole number", "s.cost - stay.cost": "keep_if", "s.cost > 1": "keep_if",
		"min(s) > 2020": "YYYY-MM-DD", "min(s) > 2020-1-5": "not a day", "coalesce(s, 1)": "one kind", "s.cots-1": "cost", "coalesce(s.kind, 'x') + 1": "not a number",
	} {
		client.Refused("stays_count", fmt.Sprintf(`{"where": {"stay": {"name": "s"}}, "by": %q}`, column), want)
	}
	var doubling []string
	for i := range 30 {
		doubling = append(doubling, fmt.Sprintf(`{"name": "t%d", "column": "t%d and t%[2]d", "is": true}`, i+1, i))
	}
	for arguments, want := range map[string]string{
		`"where": {"stay": [{"name": "a"}, {"when": {"relative_to": "a"}, "count": {"min": 2}}]}`:                                                   "count(g) >= 2",
		`"where": {"stay": [{"name": "a", "end": "min(b)"}, {"name": "b", "when": {"during": "a"}}]}`:                                               "circle",
		`"where": {"stay": [{"name": "a", "keep_if": "b"}, {"name": "b", "when": {"during": "a"}, "keep_if": "c"}, {"name": "c", "keep_if": "a"}]}`: "circle",
		`"combine": [{"name": "a", "of": "b", "merge_days": 1}, {"name": "b", "of": "a"}]`:                                                          "circle",
		`"where": {"stay": {"name": "data_end"}}`:                                                                                                   "no group or test may",
		`"where": {"stay": {"name": "a", "merge_days": 1}}, "by": "a.kind"`:                                                                         "start(a)",
		`"where": {"stay": {"name": "a", "keep_if": "a.kind = 'A'"}}`:                                                                               `"a"`,
		`"where": {"stay": {"name": "a", "pick": "first_qualifying"}}, "per": "a"`:                                                                  "first_qualifying",
		`"where": {"stay": {"name": "t0"}}, "having": [` + strings.Join(doubling, ",") + `]`:                                                        "20000 terms",
	} {
		client.Refused("stays_count", "{"+arguments+"}", want)
	}
	client.Refused("cohort_compare", `{"dataset_id": "stays", "where": {"stay": {"name": "s"}}, "per": "s", "columns": "subject.sex"}`, "each subject once")
}

func TestAgesStandInForDatesInEpisodes(t *testing.T) {
	client := serveVisits(t, "spells", "age", synthetic.DetailedAge, []any{100, 120, 400})
	client.Call("spells_count", `{"where": {"visit": {"name": "v", "end": "v + 30", "merge_days": 0}}, "per": "v", "stats": "days(v, end(v))"}`).Want("stats.sum", 50+30)
	client.Refused("spells_count", `{"where": {"visit": {"name": "v"}}, "by": "add_months(v, 1)"}`, "no months")
	client.Refused("spells_count", `{"where": {"visit": {"when": {"during": "period"}}}, "periods": {"from": 2020, "to": 2021, "every": "year"}}`, "an age and the other a date")
}

func TestEveryExampleQuestionWorks(t *testing.T) {
	testbed.Slow(t)
	for user, want := range map[string]int{"demouser": 12, "agguser": 11} {
		client := mcptest.Connect(t, testbed.Demo(t), user)
		examples := items(client.Call("demo_describe", `{"examples": true}`), "examples")
		if len(examples) != want {
			t.Errorf("%s has %d examples, not %d: %v", user, len(examples), want, examples)
		}
		for _, example := range examples {
			client.Call("demo_count", example.(map[string]any)["arguments"])
		}
	}
}

// Pooling the records of a subject would give each of these another, plausible, number.
func TestEachRecordIsAskedAboutByItself(t *testing.T) {
	visit := func(kind, start, end string, cost float64) synthetic.Record {
		return synthetic.Record{"kind": kind, "start": start, "end": end, "cost": cost}
	}
	subject := func(visits ...synthetic.Record) synthetic.Subject {
		return synthetic.Subject{Records: synthetic.Records{"stay": visits}}
	}
	dataset := stays()
	dataset.Subjects = synthetic.List(
		// Three short stays within 90 days, and charges that cancel only as decimals.
		subject(visit("diabetes", "2019-12-01", "2019-12-02", 0.1), visit("test", "2020-01-10", "2020-01-11", 0.2), visit("other", "2020-02-20", "2020-02-21", -0.3)),
		// Two pairs of stays, a year apart. Only the last stay is long.
		subject(visit("other", "2020-01-01", "2020-01-02", 0), visit("other", "2020-01-20", "2020-01-21", 0),
			visit("diabetes", "2020-12-30", "2020-12-31", 0), visit("test", "2021-02-15", "2021-03-01", 0)),
	)
	site := testbed.Install(t, synthetic.Deployment{
		Datasets: []synthetic.Dataset{dataset},
		Users:    []synthetic.User{{Name: "user", Grants: []synthetic.Grant{{Dataset: dataset.ID, Level: "deid"}}}},
	})
	server := mcptest.Server{Site: site, User: "user", Datasets: mcptest.Generate(t, site, kit.Overrides{})}
	for _, index := range []string{"INDEX=off", "INDEX=preload"} {
		server.Settings = []string{index}
		t.Run(index, func(t *testing.T) { askAboutEachRecord(server.Connect(t)) })
	}
}

func askAboutEachRecord(client *mcptest.Client) {
	const near = `{"name": "near", "when": {"relative_to": "v", "from_days": 0, "to_days": 90}`
	count := func(arguments string) mcptest.Reply { return client.Call("stays_count", "{"+arguments+"}") }

	count(`"where": {"stay": [{"name": "v", "keep_if": "count(near) >= 2"}, `+near+`}]}`).Want("subject_count", 1)
	client.Refused("stays_count", `{"where": {"stay": [{"name": "v"}, `+near+`, "count": {"min": 2}}]}}`, "pool the windows")

	readmitted := count(`"where": {"stay": [{"name": "v"}, {"name": "back", "when": {"relative_to": "end(v)", "from_days": 1, "to_days": 30}}]}, "per": "v", "share": "back"`)
	readmitted.Want("share.count", 1)
	readmitted.Want("share.of", 7)

	count(`"where": {"stay": {"name": "v"}}, "having": {"column": "days(v.start, v.end)", "gte": 14}`).Want("subject_count", 1)

	tested := count(`"periods": {"from": "2020", "to": "2021", "every": "year"}, "order": "value", "share": "tested", "where": {"stay": [
		{"match": {"kind": {"in": "diabetes"}}, "when": {"relative_to": "period", "to_days": -1}},
		{"name": "tested", "match": {"kind": {"in": "test"}}, "when": {"during": "period"}}]}`)
	for year, diabetics := range []int{1, 2} {
		tested.Want(fmt.Sprintf("groups.%d.share.count", year), 1)
		tested.Want(fmt.Sprintf("groups.%d.share.of", year), diabetics)
	}

	count(`"having": {"column": "sum(stay.cost)", "gt": 0}`).Want("subject_count", 0)
}
