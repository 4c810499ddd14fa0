package typed_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/version"
)

// trial has ten subjects who all start a drug on 2018-01-01, but for the last, who starts on 2020-06-01.
// The data end on 2020-06-30, which is day 911. They are in the arms "a" and "b" by turns.
func trial() synthetic.Dataset {
	day := func(n int) string { return time.Date(2018, 1, 1+n, 0, 0, 0, 0, time.UTC).Format(time.DateOnly) }
	subjects := make([]synthetic.Subject, 10)
	for i := range subjects {
		subjects[i] = synthetic.Subject{
			Values:  synthetic.Record{"arm": []string{"a", "b"}[i%2]},
			Records: synthetic.Records{"drug": {{"start": day(0), "stop": day(730)}}, "visit": {{"day": day(50)}}},
		}
	}
	subjects[0].Values["died"], subjects[1].Values["died"] = day(100), day(200)
	subjects[2].Records["stroke"] = []synthetic.Record{{"onset": day(300)}}
	subjects[3].Records["stroke"] = []synthetic.Record{{"side": "left"}}
	subjects[4].Records["stroke"] = []synthetic.Record{{"onset": "1900-01-01"}}
	subjects[5].Records["drug"][0]["stop"] = "9999-12-31"
	subjects[9].Records = synthetic.Records{"drug": {{"start": "2020-06-01", "stop": "2020-06-11"}}, "visit": {{"day": "2020-06-01"}}}
	for i, result := range []string{"NA", "+", "-", "=1+1"} {
		subjects[2*i].Values["result"] = result
	}
	date := func(id string) synthetic.Concept {
		return synthetic.Concept{ID: id, Handler: synthetic.Date, PHI: true}
	}
	category := func(id string) synthetic.Concept { return synthetic.Concept{ID: id, Handler: synthetic.Category} }
	return synthetic.Dataset{ID: "trial", Subjects: synthetic.List(subjects...), Collections: []synthetic.Collection{
		{ID: "subject", Concepts: []synthetic.Concept{category("arm"), category("result"), date("died")}},
		{ID: "drug", EventStart: "start", EventEnd: "stop", Concepts: []synthetic.Concept{date("start"), date("stop")}},
		{ID: "visit", EventStart: "day", Concepts: []synthetic.Concept{date("day")}},
		{ID: "stroke", EventStart: "onset", Concepts: []synthetic.Concept{date("onset"), category("side")}},
	}}
}

// serveTrial gives a way to connect at a level.
func serveTrial(t *testing.T) func(level string, settings ...string) *mcptest.Client {
	t.Helper()
	var users []synthetic.User
	for _, level := range []string{"phi", "deid"} {
		users = append(users, synthetic.User{Name: level, Grants: []synthetic.Grant{{Dataset: "trial", Level: level}}})
	}
	site := testbed.Install(t, synthetic.Deployment{Datasets: []synthetic.Dataset{trial()}, Users: users})
	datasets := mcptest.Generate(t, site, kit.Overrides{})
	return func(level string, settings ...string) *mcptest.Client {
		return mcptest.Server{Site: site, User: level, Datasets: datasets, Settings: append(settings, "MAX_ACCESS_LEVEL=phi")}.Connect(t)
	}
}

const followUpTool = "cohort_follow_up"

func fromTheDrug(rest string) string {
	return `{"dataset_id": "trial", "where": {"drug": {"name": "rx", "pick": "first"}, "stroke": {"name": "s", "optional": true}}, "start": "rx", ` + rest + "}"
}

func wantDays(t *testing.T, reply mcptest.Reply, days float64) {
	t.Helper()
	reply.Want("arms.0.person_years", fmt.Sprintf("%.6g", days/365.25))
}

func TestFollowUpOfUntidyData(t *testing.T) {
	as := serveTrial(t)
	for _, index := range []string{"INDEX=off", "INDEX=preload"} {
		phi, deid := as("phi", index), as("deid", index)

		living := phi.Call(followUpTool, fromTheDrug(`"event": "subject.died", "end": "subject.died", "max_days": 365`))
		living.Want("arms.0.subject_count", 10)
		living.Want("warnings", nil)
		wantDays(t, living, 100+200+7*365+29)

		lastVisit := deid.Call(followUpTool, fromTheDrug(`"event": "subject.died", "end": "max(visit.day)"`))
		lastVisit.Want("arms.0.events", 0)
		lastVisit.Want("events_after_end", 2)
		lastVisit.Holds("warnings", "2 subjects had the event after their follow-up ended")

		tenYears := fromTheDrug(`"event": "subject.died", "max_days": 3650`)
		wantDays(t, phi.Call(followUpTool, tenYears), 100+200+7*911+29)
		wholeYears := deid.Call(followUpTool, tenYears)
		wantDays(t, wholeYears, 100+200+7*730)
		wholeYears.Holds("description", "whole year")
		wholeYears.Holds("warnings", "stops on day 0 for 1 subject,")

		// The stop date of 9999-12-31 is no value, so that subject is followed to the data's end.
		onDrug := phi.Call(followUpTool, fromTheDrug(`"event": "subject.died", "end": "rx.stop"`))
		wantDays(t, onDrug, 100+200+6*730+911+10)
		onDrug.Holds("warnings", "stop is a placeholder, such as 9999-12-31, for 1 subject.")

		// One stroke among the nine who were followed past day 29, of whom two had died.
		stroke := phi.Call(followUpTool, fromTheDrug(`"event": "s", "competing": "subject.died", "at_days": 365`))
		stroke.Want("arms.0.competing_events", 2)
		stroke.Want("arms.0.survival.0.survival", 0.857143)
		stroke.Want("arms.0.survival.0.cumulative_incidence", 0.111111)
		stroke.Holds("warnings", "records whose onset is missing or a placeholder, for 2 subjects")
	}
}

func TestAnEndAfterTheDataIsWarnedOf(t *testing.T) {
	phi := serveTrial(t)("phi")
	const warning = "an end of follow-up after the data end on 2020-06-30"
	for rest, want := range map[string]string{
		`"end": "rx + 1000"`:                   "10 subjects have " + warning,
		`"end": "rx + 100"`:                    "1 subject has " + warning,
		`"end": "rx + 1000", "max_days": 365`:  "1 subject has " + warning,
		`"end": ["rx + 1000", "subject.died"]`: "8 subjects have " + warning,
		`"end": ["rx + 1000", "data_end"]`:     "",
		`"end": "rx + 20"`:                     "",
	} {
		text := phi.Call(followUpTool, fromTheDrug(`"event": "subject.died", `+rest)).Text
		if !strings.Contains(text, want) || strings.Contains(text, warning) != (want != "") {
			t.Errorf("%s: want %q in %s", rest, want, text)
		}
	}
}

func TestAPlaceholderInAWindowIsWarnedOf(t *testing.T) {
	reply := serveTrial(t)("deid").Call("trial_count", `{"where": {"drug": {"name": "rx", "pick": "first"},
		"stroke": {"when": {"relative_to": "rx", "from_days": 0}, "count": {"max": 0}}}}`)
	reply.Want("subject_count", 9)
	reply.Holds("warnings", "1 subject has matching stroke records whose onset is a placeholder")
}

func TestRiskyFollowUpIsWarnedOf(t *testing.T) {
	phi := serveTrial(t)("phi")
	for rest, warning := range map[string]string{
		`"event": "subject.died", "by": "s"`:            "The arm of 1 subject is decided by records after day 0",
		`"event": "subject.died", "by": "count(visit)"`: "The arm of 9 subjects is decided by records after day 0",
		`"event": "rx"`: "no person-time",
		`"event": "subject.died", "by": "subject.result"`:       "leave out 6 of the cohort's 10 subjects",
		`"event": "subject.died", "end": ["2024-12-31"]`:        "the data end on 2020-06-30",
		`"event": "subject.died", "end": ["max(subject.died)"]`: "leave out 8",
	} {
		reply := phi.Call(followUpTool, fromTheDrug(rest))
		reply.Holds("warnings", warning)
		for _, given := range items(reply, "warnings") {
			if strings.Count(given.(string), "\n") != 1 {
				t.Errorf("a warning is not of two lines: %q", given)
			}
		}
	}
}

func TestCriteriaThatNarrowAStudyUnseenAreWarnedOf(t *testing.T) {
	deid := serveTrial(t)("deid")
	const seenAgain = `{"dataset_id": "trial", "where": {"drug": {"name": "rx", "pick": "first"}, "visit": {"name": "v", "when": {"relative_to": "rx", "from_days": 1}}}, `
	deid.Call(followUpTool, seenAgain+`"start": "rx", "event": "subject.died"}`).Holds("warnings", "immortal time")
	deid.Call("cohort_compare", seenAgain+`"by": "subject.arm", "columns": ["v"]}`).Holds("warnings", "1 subject has been left out")
}

func TestOpenEndsTellNoPHIDate(t *testing.T) {
	as := serveTrial(t)
	deid := as("deid")
	wantDays(t, deid.Call(followUpTool, fromTheDrug(`"event": "subject.died", "end": ["2019-12-31"]`)), 100+200+7*365)
	for _, end := range []string{"2020-06-29", "2020-01-01", "data_end - 1", "min(data_end, subject.died)"} {
		deid.Refused(followUpTool, fromTheDrug(`"event": "subject.died", "end": ["`+end+`"]`), "PHI")
	}
	moved := strings.Replace(fromTheDrug(`"event": "subject.died"`), `"start": "rx"`, `"start": "rx + 40"`, 1)
	deid.Refused(followUpTool, moved, "days added")
	deid.Refused(followUpTool, fromTheDrug(`"event": "subject.died", "format": "csv", "columns": ["rx.start", "rx.stop"]`), "only one date")
	as("deid", "PHI_SPANS=years").Refused(followUpTool, fromTheDrug(`"event": "subject.died"`), "CHIRON_MCP_PHI_SPANS")
}

func TestHazardRatiosAreAgainstTheReference(t *testing.T) {
	phi := serveTrial(t)("phi")
	const deaths = `"event": "subject.died", "by": "subject.arm"`
	first, second := phi.Call(followUpTool, fromTheDrug(deaths)), phi.Call(followUpTool, fromTheDrug(deaths+`, "reference": "b"`))
	// The risk sets are 5 against 4 and then 4 against 4, so the ratio is the root of 5/4.
	first.Want("arms.0.hazard_ratio", nil)
	first.Want("arms.1.hazard_ratio", 1.11803)
	second.Want("reference", `"b"`)
	second.Want("arms.0.hazard_ratio", 0.894427)
	phi.Refused(followUpTool, fromTheDrug(deaths+`, "reference": "B"`), `"a", "b"`)
}

func TestTableOneCountsTheMissing(t *testing.T) {
	reply := serveTrial(t)("deid").Call("cohort_compare", `{"dataset_id": "trial", "by": "subject.arm", "columns": ["stroke.side", "subject.result"]}`)
	reply.Want("rows.5.missing", true)
	reply.Want("rows.5.cells", `[{"subject_count": 1, "percent": 20}, {"subject_count": 5, "percent": 100}]`)
	reply.Want("arms.0.left_out", `{"several_arms": 0}`)
	if rows := items(reply, "rows"); len(rows) != 6 {
		t.Errorf("only subject.result is single, and so may be missing: %v", rows)
	}
}

func TestFollowUpAsCSV(t *testing.T) {
	deid := serveTrial(t)("deid")
	reply := deid.Call(followUpTool, fromTheDrug(`"event": "s", "competing": "subject.died", "by": "subject.arm", "format": "csv", "columns": "subject.result"`))
	for _, line := range []string{"arm,days,status,subject.result", "a,100,2,'NA", "b,200,2,NA", "a,300,1,+", "a,730,0,-", "a,730,0,'=1+1", "b,0,0,NA"} {
		reply.Holds("csv", line+"\r\n")
	}
	reply.Holds("warnings", "some texts of subject.result have an apostrophe")
	reply.Want("r_col_classes", `["character", "numeric", "numeric", "character"]`)
	reply.Holds("fields", "field:subject.died phi:true")
	deid.Refused(followUpTool, fromTheDrug(`"event": "s", "columns": "subject.result"`), `"format": "csv"`)
}

func TestALinkedExportKeepsItsWarningsAndProvenance(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "demouser")
	rows := client.Call("cohort_rows", `{"dataset_id": "demo", "format": "csv", "columns": ["subject.birth_date", "encounter.cost"]}`)
	rows.Holds("warnings", "encounter.cost has several values")
	followed := client.Call(followUpTool, `{"dataset_id": "demo", "format": "csv", "start": "encounter.start_date", "event": "subject.birth_date"}`)
	table := client.Call("chiron_export_table", `{"dataset_id": "demo", "cohort_def": [], "columns": ["subject.birth_date"], "acknowledged_record_count": 300}`)
	for _, reply := range []mcptest.Reply{rows, followed, table} {
		reply.Want("release", `"`+version.Version+`"`)
		reply.Holds("fields", "field:subject.birth_date phi:true")
		reply.Want("loaded", `"2026-01-01"`)
	}
	read, err := client.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: followed.At("csv_uri").(string)})
	if err != nil {
		t.Fatal(err)
	}
	if lines := strings.Count(read.Contents[0].Text, "\n"); lines != 1+followed.Int("arms.0.subject_count") {
		t.Errorf("the file has %d lines, for %s", lines, followed.Text)
	}
}
