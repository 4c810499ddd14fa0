package typed_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// untidy has forty subjects, numbered from 0, and its data end on 2020-12-31. All have a
// check-up in 2010 but for the first seven. The first thirty start a drug on 2020-01-10.
func untidy() synthetic.Dataset {
	type record = synthetic.Record
	subjects := make([]synthetic.Subject, 40)
	give := func(from, to int, collection string, values record) {
		for n := from; n < to; n++ {
			if subjects[n].Records == nil {
				subjects[n].Records = synthetic.Records{}
			}
			subjects[n].Records[collection] = append(subjects[n].Records[collection], values)
		}
	}
	give(7, 40, "visit", record{"kind": "check", "day": "2010-01-01"})
	give(0, 40, "visit", record{"kind": "entry", "day": "2020-12-05"})
	give(0, 4, "visit", record{"kind": "stay", "day": "2019-12-01"})
	give(0, 27, "drug", record{"name": "A", "start": "2020-01-10", "stop": "2020-01-20"})
	give(27, 29, "drug", record{"name": "A", "start": "2020-01-10"})
	give(29, 30, "drug", record{"name": "A", "start": "2020-01-10", "stop": "9999-12-31"})
	give(0, 8, "drug", record{"name": "A", "start": "2020-06-01", "stop": "2020-06-02"})
	give(0, 12, "dx", record{"code": "E11.9", "term": "E11.9", "onset": "2020-02-01"})
	give(12, 14, "dx", record{"code": "E119", "term": "E11", "onset": "2020-02-01"})
	give(14, 17, "dx", record{"code": "E11.65", "term": "E11.65", "onset": "2020-02-01"})
	give(27, 33, "dx", record{"code": "I63"})
	give(20, 21, "dx", record{"code": "I63", "onset": "2019-01-01"})
	for n, result := range []any{45, 60, 75, ">90", "90 or more", "> 90", "<15", ">30"} {
		give(n, n+1, "lab", record{"test": "eGFR", "result": result, "unit": "mL/min"})
	}
	give(0, 9, "lab", record{"test": "Glucose", "result": 100, "unit": "mg/dL"})
	give(9, 11, "lab", record{"test": "Glucose", "result": 9, "unit": "mmol/L"})

	category := func(id string) synthetic.Concept { return synthetic.Concept{ID: id, Handler: synthetic.Category} }
	date := func(id string) synthetic.Concept { return synthetic.Concept{ID: id, Handler: synthetic.Date} }
	terms := map[string]synthetic.Term{"E": {}, "E11": {Parent: "E"}, "E11.9": {Parent: "E11"}, "E11.65": {Parent: "E11"}}
	loaded := time.Date(2021, time.February, 3, 12, 0, 0, 0, time.UTC)
	return synthetic.Dataset{ID: "untidy", Subjects: synthetic.List(subjects...), Loads: []synthetic.Load{{Start: loaded, End: loaded}}, Collections: []synthetic.Collection{
		{ID: "subject", Concepts: []synthetic.Concept{category("sex")}},
		{ID: "visit", Concepts: []synthetic.Concept{category("kind"), date("day"), {ID: "remark", Handler: synthetic.Text}}},
		{ID: "drug", Concepts: []synthetic.Concept{category("name"), date("start"), date("stop")}},
		{ID: "dx", Concepts: []synthetic.Concept{category("code"), {ID: "term", Handler: synthetic.Ontology, Terms: terms}, date("onset")}},
		{ID: "lab", Concepts: []synthetic.Concept{category("test"), category("unit"), {ID: "result", Handler: synthetic.FloatWithCategories, Prefilter: "test"}}},
	}}
}

// serveUntidy connects as the user of a level, a year after the data end.
func serveUntidy(t *testing.T) func(level string, settings ...string) *mcptest.Client {
	t.Helper()
	deployment := synthetic.Deployment{Datasets: []synthetic.Dataset{untidy()}}
	for _, level := range []string{"deid", "agg"} {
		deployment.Users = append(deployment.Users, synthetic.User{Name: level, Grants: []synthetic.Grant{{Dataset: "untidy", Level: level}}})
	}
	site := testbed.Install(t, deployment)
	generated := mcptest.Generate(t, site, kit.Overrides{})
	now := func() time.Time { return time.Date(2022, time.January, 5, 12, 0, 0, 0, time.UTC) }
	return func(level string, settings ...string) *mcptest.Client {
		return mcptest.Server{Site: site, User: level, Datasets: generated, Now: now, Settings: settings}.Connect(t)
	}
}

const (
	firstDrug   = `"drug": {"name": "rx", "pick": "first"}`
	noStroke    = `{"where": {` + firstDrug + `, "dx": {"match": {"code": {"in": "I63"}}, "when": {"relative_to": "rx", "to_days": -1}, "count": {"max": 0}}}}`
	washout     = `"visit": {"match": {"kind": {"in": "stay"}}, "when": {"relative_to": "rx", "from_days": -365, "to_days": -1}, "count": {"max": 0}}`
	noIndexDate = `{"where": {"drug": {"name": "rx"}, "visit": {"match": {"kind": {"in": "stay"}}, "when": {"relative_to": "rx", "to_days": -1}, "count": {"max": 0}}}}`
)

func testOf(collection, concept, test string) string {
	return fmt.Sprintf(`{"where": {%q: {"match": {%q: %s}}}}`, collection, concept, test)
}

func TestUntidyDataGiveTheRightNumberAndSayWhomTheyTouch(t *testing.T) {
	t.Parallel()
	connect := serveUntidy(t)
	const near = `{"name": "near", "when": {"relative_to": "rx", "from_days": 0, "to_days": 30}}`
	const twoYears = `"periods": {"from": "2019", "to": "2020", "every": "year"}`
	cases := []struct {
		arguments string
		count     int
		// says is in the one warning's first line, and offers in its second. With neither, there is no warning.
		says, offers string
	}{
		{`{"where": {"visit": {"when": {"within_days": 365}, "count": {"max": 0}}}}`, 40, "The data end on 2020-12-31", `"relative_to": "data_end"`},
		{`{"where": {"visit": {"when": {"from": 2020, "to": 2021}}}}`, 40, "The data end on 2020-12-31", "End the range"},
		{`{"where": {"visit": {"when": {"from": 2020, "to": 2020}}}}`, 40, "", ""},
		{`{"where": {"visit": {"when": {"during": "period"}}}, "periods": {"from": 2020, "to": 2021, "every": "year"}}`, 40, "before the last period", "periods"},
		{`{"periods": {"from": 2019, "to": 2020, "every": "year"}}`, 40, "40 subjects have a place in every period", "overlaps"},

		{noStroke, 29, "3 subjects have matching dx records with no onset", `"missing": true`},
		{`{"where": {"dx": {"name": "d", "match": {"code": {"in": "I63"}}, "pick": "first"}}, "by": "year(d)"}`, 1, "6 subjects have matching dx", "missing"},
		{`{"where": {"drug": {"name": "rx", "match": {"stop": {"missing": false}}}}, "stats": "days(rx, rx.stop)"}`, 28, "1 subject has a placeholder", "coalesce"},
		{`{"where": {"drug": {"name": "rx"}, "visit": {"when": {"during": "rx"}}}}`, 3, "3 subjects have drug records whose stop is missing or a placeholder", `"end"`},
		{`{"where": {` + firstDrug + `, ` + washout + `}}`, 26, "3 subjects have less than 365 days of records", "having"},
		{`{"where": {` + firstDrug + `, ` + washout + `}, "having": {"column": "days(min(visit.day), rx)", "gte": 365}}`, 23, "", ""},

		{`{"rate": {"events": "count(dx)", "days": "days(min(drug.start), max(visit.day))"}}`, 40, "leaves out 10 of the 40 subjects", "coalesce"},
		{`{"where": {"visit": {"name": "v"}}, "per": "v", "rate": {"events": "1", "days": "days(v, min(drug.start))"}}`, 40, "leaves out 50 of the 77 records", "coalesce"},
		{`{"where": {"drug": {}}, "rate": {"events": "count(dx)", "days": "days(min(drug.start), max(visit.day))"}}`, 30, "", ""},

		{`{"where": {"drug": {"name": "rx", "pick": "first", "when": {"from": "2020-02"}}}, "by": "year(rx)"}`, 8, "8 subjects have a matching drug record before 2020-02-01", "having"},
		{`{"where": {"drug": {"name": "rx", "pick": "first", "match": {"start": {"from": "2020-02"}}}}, "by": "year(rx)"}`, 8, "not their first ever", "having"},
		{`{"where": {"drug": {"name": "rx", "pick": "first", "when": {"from": "2020"}}}, "by": "year(rx)"}`, 30, "", ""},
		{testOf("visit", "kind", `{"in": "stay", "not": true}`), 40, "4 subjects have a record with the visit kind that the test rules out", `"max": 0`},
		{`{"where": {` + firstDrug + `, "visit": {"when": {"relative_to": "rx", "to_days": 30}}}}`, 27, "27 subjects have", `"from_days"`},
		{`{"where": {` + firstDrug + `}, "logic": "days(rx, min(visit.day)) <= 30"}`, 27, "27 subjects have a negative value", "at least 0"},
		{`{"where": {` + firstDrug + `}, "logic": "days(rx, min(visit.day)) <= 365 and days(rx, min(visit.day)) >= 0"}`, 3, "", ""},
		{`{"where": {` + firstDrug + `}, "logic": "count(rx) >= 2"}`, 0, "8 subjects have several matching drug records", `"count"`},
		{`{"where": {"drug": {"name": "none", "count": {"max": 0}}}, "logic": "not none"}`, 30, "negated twice", "either"},
		{`{"where": {"drug": {}, "visit": {"when": {"during": "period"}}}, ` + twoYears + `}`, 30, "4 subjects have a place in a period that ended before", "end(period)"},
		{`{"where": {"visit": {"when": {"during": "period"}}}, "rate": {"events": "count(drug)", "days": "365"}, ` + twoYears + `}`, 40, "events of all time", `"during"`},

		{noIndexDate, 26, "8 subjects have drug records on several days", `"pick": "first"`},
		{`{"where": {"visit": {"name": "e", "match": {"kind": {"in": "entry"}}}, "drug": {"when": {"relative_to": "e", "from_days": 0}, "count": {"max": 0}}}}`, 40, "", ""},
		{`{"where": {"drug": [{"name": "rx", "pick": "first"}, {"when": {"relative_to": "rx", "from_days": 0}, "count": {"min": 1}}]}}`, 8, "30 subjects have first drug records that would match their own window", "from_days"},
		{`{"where": {"drug": {"name": "rx"}}, "by": "rx"}`, 30, "10 subjects have been left out", "optional"},
		{`{"where": {"visit": {"name": "v"}}, "by": "v"}`, 40, "", ""},
		{`{"where": {"drug": {"name": "rx"}, "visit": ` + near + `}, "share": "near", "by": "year(rx)"}`, 30, "8 subjects have several drug records", `"per": "rx"`},
		{`{"where": {"drug": {"name": "rx"}, "visit": ` + near + `}, "share": "near", "by": "year(rx)", "per": "rx"}`, 30, "", ""},
		{`{"where": {"drug": {"name": "rx"}}, "stats": "days(rx, data_end)"}`, 30, "8 subjects have several dates", "max("},
		{`{"where": {` + firstDrug + `}, "stats": "days(rx, data_end)"}`, 30, "", ""},
		{`{"where": {"visit": {"match": {"kind": {"in": "entry"}}}}, "by": "visit.kind"}`, 40, "37 subjects have visit records besides", "g.kind"},
		{`{"where": {"drug": {"match": {"name": {"in": "A"}}}}, "by": "drug.name"}`, 30, "", ""},

		{testOf("lab", "result", `{"for": "eGFR", "gte": 60}`), 5, `1 subject has a record whose lab result is ">30"`, `"in": [">30"]`},
		{testOf("lab", "result", `{"for": "eGFR", "lt": 15}`), 1, "", ""},
		{`{"where": {"lab": {"name": "g", "match": {"test": {"in": "eGFR"}}}}, "having": {"column": "g.result", "gt": 20}}`, 7, "", ""},
		{testOf("lab", "result", `{"for": "Glucose", "gte": 50}`), 9, `2 subjects have a lab result in "mmol/L"`, `"unit": {"in": ["mg/dL"]}`},
		{`{"where": {"lab": {"match": {"result": {"for": "Glucose", "gte": 50}, "unit": {"in": "mg/dL"}}}}}`, 9, "", ""},

		{testOf("dx", "code", `{"codes": "e119"}`), 14, "", ""},
		{testOf("dx", "code", `{"in": "E119"}`), 2, `12 subjects have a record whose dx code is "E11.9"`, `"codes": ["E119"]`},
		{testOf("dx", "code", `{"codes": "E10-E14; N18"}`), 17, `"N18"`, "prefix"},
		{testOf("dx", "code", `{"starts_with": "E", "in": "I63", "except": "E11.9"}`), 10, "", ""},
		{testOf("dx", "code", `{"codes": "N18", "allow_absent": true}`), 0, `"N18"`, "prefix"},
		{testOf("dx", "code", `{"contains": "N18", "allow_absent": true}`), 0, `"N18"`, "untidy_describe"},
		{testOf("dx", "term", `{"codes": "e11"}`), 17, "", ""},
		{testOf("dx", "term", `{"in": "E", "except": "E11.9"}`), 5, "", ""},
	}
	for _, index := range []string{"INDEX=off", "INDEX=preload"} {
		client := connect("deid", index)
		for _, c := range cases {
			reply := client.Call("untidy_count", c.arguments)
			warnings, _ := reply.At("warnings").([]any)
			says, offers, _ := strings.Cut(fmt.Sprint(warnings...), "\n")
			if reply.Int("subject_count") != c.count || len(warnings) != min(len(c.says), 1) || !strings.Contains(says, c.says) || !strings.Contains(offers, c.offers) {
				t.Errorf("%s, with %s: got %d and %q, want %d, %q and %q", c.arguments, index, reply.Int("subject_count"), warnings, c.count, c.says, c.offers)
			}
		}
	}
}

func TestCodeListsThatFindNothingAreRefused(t *testing.T) {
	t.Parallel()
	client := serveUntidy(t)("deid")
	for test, want := range map[string]string{
		`{"codes": "N18"}`: "allow_absent", `{"in": "E1165"}`: "codes ignores", `{"codes": " ,"}`: "empty",
		`{"except": "I63"}`: "needs values", `{"codes": "I63", "except": "I*"}`: "every value",
	} {
		client.Refused("untidy_count", testOf("dx", "code", test), want)
	}
	client.Call("untidy_filter", testOf("dx", "code", `{"codes": "E11*"}`)).Holds("warnings", "found today")
	client.Call("untidy_filter", testOf("dx", "code", `{"codes": "i63"}`)).Want("warnings", nil)
	client.Call("untidy_filter", testOf("dx", "code", `{"codes": "N18", "allow_absent": true}`)).Want("cohort_def", nil)
	client.Call("untidy_filter", testOf("dx", "term", `{"codes": "E11", "except": "E119"}`)).Holds("not_in_chiron", "under it")
}

func TestAFunnelBlamesAWashoutOnlyForThoseWhoFailIt(t *testing.T) {
	t.Parallel()
	reply := serveUntidy(t)("deid").Call("untidy_filter", `{"leave_one_out": true, "where": {`+washout+`, `+firstDrug+`, "lab": {}}}`)
	for path, want := range map[string]any{
		"funnel.0.subject_count": 30, "funnel.1.subject_count": 26, "funnel.2.subject_count": 7,
		"funnel.0.without": 7, "funnel.1.without": 11, "funnel.2.without": 26, "loaded": `"2021-02-03"`,
	} {
		reply.Want(path, want)
	}
}

func TestProfile(t *testing.T) {
	t.Parallel()
	connect := serveUntidy(t)
	const drugs = `{"profile": true, "collection": "drug"}`
	exact, masked, strict := connect("deid"), connect("agg").Call("untidy_describe", drugs), connect("agg", strictCounts...).Call("untidy_describe", drugs)
	for path, want := range map[string]any{"record_count": 77, "subject_count": 40, "first_year": 2010, "last_year": 2020} {
		exact.Call("untidy_describe", `{"profile": true, "collection": "visit"}`).Want("collections.0."+path, want)
	}
	exact.Call("untidy_describe", drugs).Want("collections.0.concepts.2.percent_missing", 5.26316)
	masked.Want("collections.0.concepts.0.percent_missing", 0)
	masked.Want("collections.0.concepts.2.percent_missing", nil)
	strict.Want("collections.0.record_count", nil)
	strict.Want("collections.0.concepts.0.percent_missing", nil)
	strict.Want("approximate", true)
}

func TestWarningsAreMaskedAsCellsAre(t *testing.T) {
	t.Parallel()
	connect := serveUntidy(t)
	masked, strict := connect("agg"), connect("agg", strictCounts...)
	masked.Call("untidy_count", noStroke).Holds("warnings.0", "A few subjects have matching dx records")
	masked.Call("untidy_count", noIndexDate).Holds("warnings.0", "8 subjects have")
	masked.Call("untidy_count", `{"where": {"visit": {"match": {"kind": {"in": "stay"}}}}, "by": "visit.kind"}`).Want("warnings", nil)
	masked.Refused("untidy_count", testOf("visit", "remark", `{"codes": "a*"}`), "whole values")
	strict.Call("untidy_count", noStroke).Holds("warnings.0", "Counts are approximate")
	strict.Call("untidy_filter", `{"leave_one_out": true, "where": {"drug": {}, "lab": {}}}`).Want("funnel", nil)
}

func TestRecordsWithNoEndAreNotPassedOverInSilence(t *testing.T) {
	t.Parallel()
	client := serveUntidy(t)("deid")
	const warning = "2 subjects have drug records with no stop"
	for test, want := range map[string]struct {
		count  int
		warned bool
	}{
		"days(rx, end(rx)) >= 5":                    {27, true},
		"days(rx, rx.stop) >= 5":                    {27, true},
		"end(rx) > rx + 5":                          {27, true},
		"end(rx) > rx + 5 or missing(end(rx))":      {30, false},
		"days(rx, coalesce(end(rx), rx + 30)) >= 5": {30, false},
	} {
		reply := client.Call("untidy_count", `{"where": {"drug": {"name": "rx", "keep_if": "`+test+`"}}}`)
		if reply.Int("subject_count") != want.count || strings.Contains(reply.Text, warning) != want.warned {
			t.Errorf("%s: want %+v, got %s", test, want, reply.Text)
		}
	}
}

func TestARateRefusesYearsForItsDays(t *testing.T) {
	t.Parallel()
	serveUntidy(t)("deid").Refused("untidy_count", `{"rate": {"events": "count(dx)", "days": "years(min(visit.day), max(visit.day))"}}`, "would be read as days")
}
