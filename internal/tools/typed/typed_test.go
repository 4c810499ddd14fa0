package typed_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// ward has twelve subjects, numbered from 1. Subject n is n tens of years old,
// weighs 10n + 0.5 and has one sodium result of 130 + n. The first seven are F.
func ward() synthetic.Dataset {
	var subjects []synthetic.Subject
	for n := 1; n <= 12; n++ {
		values := synthetic.Record{
			"sex": "F", "age": 10 * n, "days": math.Floor(float64(10*n) * 365.25), "weight": float64(10*n) + 0.5,
			"remark": "well", "big": int64(1<<53) + int64(n),
		}
		if n > 7 {
			values["sex"], values["remark"] = pickBy(n, "M", "m"), fmt.Sprint("secret ", n)
		}
		if n >= 9 {
			values["age"] = "90 and above"
		}
		labs := []synthetic.Record{{"test": "Na", "value": 130 + n}}
		if n <= 2 {
			labs = append(labs, synthetic.Record{"test": "K", "value": n}, synthetic.Record{"test": "K", "value": math.NaN()})
		}
		subjects = append(subjects, synthetic.Subject{Values: values, Records: synthetic.Records{"lab": labs}})
	}
	return synthetic.Dataset{ID: "ward", Subjects: synthetic.List(subjects...), Collections: []synthetic.Collection{
		{ID: "subject", Concepts: []synthetic.Concept{
			{ID: "sex", Handler: synthetic.Category}, {ID: "age", Handler: synthetic.CurrentAge}, {ID: "days", Handler: synthetic.DetailedAge},
			{ID: "weight", Handler: synthetic.Float}, {ID: "remark", Handler: synthetic.Text}, {ID: "big", Handler: synthetic.Integer},
		}},
		{ID: "lab", Concepts: []synthetic.Concept{{ID: "test", Handler: synthetic.Category}, {ID: "value", Handler: synthetic.Float, Prefilter: "test"}}},
	}}
}

func pickBy(n int, even, odd string) string { return []string{even, odd}[n%2] }

// groupsOf writes a breakdown in one line: "F=7 M=masked".
func groupsOf(reply mcptest.Reply, path string) string {
	var groups []string
	for _, group := range reply.At("groups").([]any) {
		group := group.(map[string]any)
		count := group["subject_count"]
		if group["masked"] == true {
			count = "masked"
		}
		groups = append(groups, fmt.Sprintf("%v=%v", group["values"].(map[string]any)[path], count))
	}
	return strings.Join(groups, ", ")
}

func TestBins(t *testing.T) {
	client := mcptest.ConnectTo(t, ward(), "deid")
	for _, c := range []struct{ by, bins, want string }{
		{"subject.weight", `{"edges": [20.5, 100]}`, "20.5 to <100=8, >=100=3, <20.5=1"},
		{"subject.weight", `{"width": 50}`, "50 to <100=5, 0 to <50=4, 100 to <150=3"},
		{"subject.days", `{"edges": [20, 50]}`, ">=50=8, 20 to <50=3, <20=1"},
		{"subject.age", `{"edges": [65]}`, "<65=6, >=65=6"},
		{"subject.age", `{"width": 40}`, "40 to <80=4, 90 and above=4, 0 to <40=3, 80 to <90=1"},
		{"lab.value", `{"edges": [100]}`, ">=100=12, <100=2, NaN=2"},
	} {
		if got := groupsOf(client.Call("ward_count", fmt.Sprintf(`{"by": %q, "bins": %s}`, c.by, c.bins)), c.by); got != c.want {
			t.Errorf("%s in %s: got %s, want %s", c.by, c.bins, got, c.want)
		}
	}
	client.Call("ward_count", `{"by": "lab.value"}`).Want("warnings", []string{"The groups of value (lab) mix every test.\nAdd lab.test to by to keep them apart."})
	for arguments, want := range map[string]string{
		`{"by": "subject.age", "bins": {"edges": [95]}}`:                   "no edge can be above 90",
		`{"by": "subject.weight", "bins": {"edges": [2, 1]}}`:              "ascend",
		`{"by": "subject.weight", "bins": {"width": 0}}`:                   "more than 0",
		`{"by": "subject.weight", "bins": {}}`:                             "either edges",
		`{"by": "subject.sex", "bins": {"width": 1}}`:                      "a number or an age",
		`{"by": ["subject.weight", "subject.days"], "bins": {"width": 1}}`: "Say which",
	} {
		client.Refused("ward_count", arguments, want)
	}
}

func TestStats(t *testing.T) {
	client := mcptest.ConnectTo(t, ward(), "deid")
	client.Call("ward_count", `{"where": {"subject": {"match": {"sex": {"in": "F"}}}}, "stats": {"concept": "lab.value", "for": "Na"}}`).
		Want("stats", `{"concept": "lab.value", "count": 7, "min": 131, "q1": 132.5, "median": 134, "q3": 135.5, "max": 137, "mean": 134,
			"sd": 2.160246899469287, "sum": 938, "title": "value (lab)", "for": "Na"}`)
	skipsNaN := client.Call("ward_count", `{"stats": {"concept": "lab.value", "for": "K"}}`)
	skipsNaN.Want("stats.count", 2)
	skipsNaN.Want("stats.mean", 1.5)
	inYears := client.Call("ward_count", `{"stats": "subject.days"}`)
	inYears.Want("stats.unit", `"years"`)
	inYears.Want("stats.max", 120)
	client.Refused("ward_count", `{"stats": "lab.value"}`, "`for` is required")
	client.Refused("ward_count", `{"stats": "subject.sex"}`, "not a number")
}

func TestAggregateLevelIsToldNoSmallCount(t *testing.T) {
	client := mcptest.ConnectTo(t, ward(), "agg")
	for by, want := range map[string]string{
		"subject.sex":    "F=7, M=masked, m=masked",
		"subject.remark": "well=7",
		"subject.weight": "",
		"subject.age":    "90 and above=masked",
	} {
		if got := groupsOf(client.Call("ward_count", map[string]string{"by": by}), by); got != want {
			t.Errorf("by %s: got %s, want %s", by, got, want)
		}
	}
	client.Call("ward_count", `{"stats": {"concept": "lab.value", "for": "Na"}}`).Want("stats", `{"concept": "lab.value", "title": "value (lab)", "for": "Na", "count": 12, "mean": 136}`)
	client.Call("ward_count", `{"stats": {"concept": "lab.value", "for": "K"}}`).Want("stats", `{"concept": "lab.value", "title": "value (lab)", "for": "K", "masked": true}`)
	client.Call("ward_describe", `{"collection": "lab", "concept": "value", "for": "K"}`).Want("max", nil)
	client.Call("ward_describe", `{"collection": "subject", "concept": "remark"}`).Want("values", `[{"value": "well", "subject_count": 7}]`)

	few := client.Call("ward_count", `{"where": {"lab": {"match": {"test": {"in": "K"}}}}, "by": "subject.sex", "stats": "subject.weight"}`)
	for path, want := range map[string]any{"masked": true, "subject_count": nil, "groups": nil, "stats": nil} {
		few.Want(path, want)
	}
	if hint := client.Refused("ward_count", `{"where": {"subject": {"match": {"remark": {"in": "secret"}}}}}`, `"well"`); strings.Contains(hint.Text, "secret 8") {
		t.Errorf("a rare text is suggested: %s", hint.Text)
	}
}

func TestFilterExplainsItself(t *testing.T) {
	client := mcptest.ConnectTo(t, ward(), "deid")
	reply := client.Call("ward_filter", `{"where": {
		"lab": [{"match": {"value": {"for": "Na", "gt": 138, "lte": 150}}}, {"match": {"test": {"in": ["K"]}}, "count": {"max": 0}}],
		"subject": [{"match": {"sex": {"in": ["M"]}}}]}}`)
	reply.Want("funnel", `[
		{"step": "whose sex is \"M\"", "subject_count": 3},
		{"step": "with at least 1 lab record where value is over 138 and at most 150 (for test \"Na\")", "subject_count": 2},
		{"step": "with no lab record where test is \"K\"", "subject_count": 2}]`)
	reply.Want("warnings", []string{`subject.sex: "M" is also spelt "m", which was not asked for.` + "\nAdd it to include it."})
	reply.Want("cohort_def.1.list.0.min", math.Nextafter(138, 139))

	client.Call("ward_filter", `{"where": {"lab": {"match": {"value": {"for": "Na", "gt": 138}}}}}`).
		Want("not_in_chiron", `"value holds a NaN, which Chiron puts above every minimum. A maximum as well avoids that."`)
	// A float64 cannot tell these two integers apart.
	client.Call("ward_count", `{"where": {"subject": {"match": {"big": {"lte": 9007199254740993}}}}}`).Want("subject_count", 1)
}

func TestTypedToolsRefuseWhatTheyCannotBeSureOf(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "demouser", "MAX_COHORT_GROUPS=3", "MAX_COHORT_VALUES=3")
	match := func(collection, tests string) string {
		return fmt.Sprintf(`{"where": {%q: [{"match": %s}]}}`, collection, tests)
	}
	for arguments, want := range map[string]string{
		`{"wehre": {}}`:                                                                   `"where"`,
		`{"where": {"condtion": [{}]}}`:                                                   `"condition"`,
		`{"where": {"lab": [{}], "lab": []}}`:                                             "given twice",
		`{"where": {"lab": [{}, {}, {}, {}]}}`:                                            "the limit is 3",
		`{"where": {"lab": [{"when": {"from": "2020-03"}}]}}`:                             "includes PHI",
		`{"where": {"lab": [{"when": {"to_days": 3}}]}}`:                                  "need relative_to",
		`{"where": {"lab": [{"count": {"min": -1}}]}}`:                                    "negative",
		`{"where": {"lab": [{"name": "a"}]}, "either": [["b"]]}`:                          `Nearest: "a"`,
		`{"where": {"lab": [{"name": "a", "when": {"relative_to": "a"}}]}}`:               "circle",
		`{"by": "gender"}`:                                                                `"subject.gender"`,
		`{"by": "subject.gender", "limit": 501}`:                                          "from 1 to 500",
		match("subject", `{"gendr": {"in": ["F"]}}`):                                      `"gender"`,
		match("lab", `{"gender": {"in": ["F"]}}`):                                         "a concept of subject",
		match("subject", `{"gender": {}}`):                                                "empty",
		match("subject", `{"gender": {"in": [null]}}`):                                    `"missing": true`,
		match("subject", `{"gender": {"in": ["f"]}}`):                                     `"F"`,
		match("subject", `{"gender": {"in": ["a\u0000"]}}`):                               "NUL",
		match("subject", `{"gender": {"in": ["F", "M", "F", "M"]}}`):                      "the limit is 3",
		match("subject", `{"gender": {"in": "F"}, "demo__subject__gender": {"in": "M"}}`): "by its key and by its id",
		match("subject", `{"last_name": {"missing": false}}`):                             "contains PHI",
		match("subject", `{"birth_date": {"within_days": 30}}`):                           "could expose PHI",
		match("subject", `{"age": {"lte": 95}}`):                                          "90 and above",
		match("subject", `{"enrollment_year": {"gt": 1, "lt": 2}}`):                       "no whole number",
		match("lab", `{"value": {"gt": 1}}`):                                              "`for` is required",
	} {
		client.Refused("demo_count", arguments, want)
	}
	client.Refused("demo_filter", `{"where": {"subject": [{}]}}`, "no filter")
}

func TestEveryConceptsExampleWorks(t *testing.T) {
	testbed.Slow(t)
	for _, user := range []string{"demouser", "agguser", "sitea"} {
		client := mcptest.Connect(t, testbed.Demo(t), user)
		for _, collection := range client.Call("demo_describe", `{}`).At("collections").([]any) {
			collection := collection.(map[string]any)
			for _, concept := range collection["concepts"].([]any) {
				asked := map[string]any{"collection": collection["key"], "concept": concept.(map[string]any)["key"]}
				counted := client.Call("demo_count", map[string]any{"where": client.Call("demo_describe", asked).At("example")})
				if counted.At("masked") == nil && counted.Int("subject_count") == 0 {
					t.Errorf("%s: the example of %v matches nobody", user, asked)
				}
			}
		}
	}
}

func TestSearchFindsAConceptByItsValues(t *testing.T) {
	site := testbed.Demo(t)
	found := mcptest.Connect(t, site, "demouser").Call("demo_describe", `{"search": "hba1C"}`)
	found.Want("concepts.0.concept_id", `"demo__lab__test"`)
	found.Want("concepts.0.matched_values", `["HbA1c"]`)
	mcptest.Connect(t, site, "nolabs").Call("demo_describe", `{"search": "hba1c"}`).Want("concepts", `[]`)
	mcptest.Connect(t, site, "nogroup").Call("demo_describe", `{"search": "asthma"}`).Want("concepts", `[]`)
}
