package typed_test

import (
	"encoding/csv"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestPagesOfRowsMakeTheWhole(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "sitea")
	ask := func(paging string) mcptest.Reply {
		return client.Call("cohort_rows", `{"dataset_id": "demo", "columns": ["subject.id", "count(study)", "min(encounter.start_date)"], `+paging+`}`)
	}
	whole := ask(`"limit": 500`)
	var paged []any
	for offset := any(0); offset != nil; {
		page := ask(fmt.Sprintf(`"limit": 70, "offset": %v`, offset))
		paged, offset = append(paged, items(page, "rows")...), page.At("next_offset")
	}
	if diff := cmp.Diff(items(whole, "rows"), paged); diff != "" || len(paged) != whole.Int("total") || len(paged) < 100 {
		t.Errorf("%d rows (-whole +paged):\n%s", len(paged), diff)
	}
}

func TestSmallCSVComesInTheReply(t *testing.T) {
	reply := mcptest.ConnectTo(t, ward(), "deid").Call("cohort_rows", `{"dataset_id": "ward", "format": "csv", "limit": 3,
		"where": {"lab": {"name": "k", "match": {"test": {"in": "K"}}, "optional": true}}, "having": {"column": "subject.weight", "lt": 40},
		"columns": ["subject.sex", "k", "mean(k.value)", "bins(subject.weight, 20)"]}`)
	lines := strings.Split(strings.TrimSpace(reply.At("csv").(string)), "\r\n")
	want := []string{`subject.sex,k,mean(k.value),"bins(subject.weight, 20)"`, "F,TRUE,1,<20", "F,TRUE,2,>=20", "F,FALSE,NA,>=20"}
	if diff := cmp.Diff(want, lines, cmpopts.SortSlices(strings.Compare)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	reply.Want("r_col_classes", `["character", "logical", "numeric", "character"]`)
}

func TestLargeCSVIsALinkReadWithTheReadersRights(t *testing.T) {
	site := testbed.Demo(t)
	const export = `{"dataset_id": "demo", "format": "csv", "columns": ["subject.id", "subject.birth_date", "count(lab)"]}`
	reply := mcptest.Connect(t, site, "admin", "MAX_ACCESS_LEVEL=phi").Call("cohort_rows", export)
	reply.Want("csv", nil)
	for _, c := range []struct {
		user, setting string
		// rows is 0 where the link must be refused.
		rows, dateLength int
	}{
		{"admin", "MAX_ACCESS_LEVEL=phi", 300, len("1984-01-02")},
		{"demouser", "MAX_ACCESS_LEVEL=phi", 300, len("1984")},
		{"sitea", "MAX_ACCESS_LEVEL=phi", 173, len("1984")},
		{"nolabs", "MAX_ACCESS_LEVEL=phi", 0, 0},
		{"agguser", "MAX_ACCESS_LEVEL=phi", 0, 0},
		{"demouser", "MAX_EXPORT_ROWS=299", 0, 0},
		{"demouser", "TOOLSETS=chiron", 0, 0},
	} {
		read, err := mcptest.Connect(t, site, c.user, c.setting).ReadResource(t.Context(), &mcp.ReadResourceParams{URI: reply.At("csv_uri").(string)})
		if (err != nil) != (c.rows == 0) {
			t.Errorf("%s with %s: the error is %v", c.user, c.setting, err)
		} else if err == nil {
			rows, err := csv.NewReader(strings.NewReader(read.Contents[0].Text)).ReadAll()
			if err != nil || len(rows) != 1+c.rows || len(rows[1][1]) != c.dateLength {
				t.Errorf("%s read %d lines, %v", c.user, len(rows), err)
			}
		}
	}
}

func TestReadingALinkCountsAsACallOfItsTool(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "demouser", "TOOL_CALLS_PER_MINUTE=cohort_rows=1")
	link := client.Call("cohort_rows", `{"dataset_id": "demo", "format": "csv", "columns": ["subject.id"]}`).At("csv_uri").(string)
	if _, err := client.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: link}); err == nil || !strings.Contains(err.Error(), "limit of 1 calls") {
		t.Errorf("got %v, want the tool's limit", err)
	}
}

// serveVisits serves a dataset of subjects who have a visit at each of their times. The key names that concept.
func serveVisits(t *testing.T, id, key string, handler synthetic.Handler, times ...[]any) *mcptest.Client {
	t.Helper()
	subjects := make([]synthetic.Subject, len(times))
	for i, own := range times {
		subjects[i].Records = synthetic.Records{}
		for _, at := range own {
			subjects[i].Records["visit"] = append(subjects[i].Records["visit"], synthetic.Record{key: at})
		}
	}
	site := testbed.Install(t, synthetic.Deployment{
		Users: []synthetic.User{{Name: "user", Grants: []synthetic.Grant{{Dataset: id, Level: "deid"}}}},
		Datasets: []synthetic.Dataset{{
			ID: id, Subjects: synthetic.List(subjects...),
			Collections: []synthetic.Collection{
				{ID: "subject", Concepts: []synthetic.Concept{{ID: "sex", Handler: synthetic.Category}}},
				{ID: "visit", EventStart: key, Concepts: []synthetic.Concept{{ID: key, Handler: handler}}},
			},
		}},
	})
	overrides := kit.Overrides{EventAges: handler == synthetic.DetailedAge}
	return mcptest.Server{Site: site, User: "user", Datasets: mcptest.Generate(t, site, overrides)}.Connect(t)
}

func TestAgesStandInForDates(t *testing.T) {
	eighteen := math.Floor(18 * 365.25)
	client := serveVisits(t, "ages", "age", synthetic.DetailedAge, []any{eighteen + 40, eighteen, eighteen + 10}, []any{9000.0, 9500.0}, []any{12000.0})
	const where = `"where": {"visit": [{"name": "first", "pick": "first"}, {"name": "again", "optional": true, "when": {"relative_to": "first", "from_days": 1}}]}`
	gaps := client.Call("ages_count", `{`+where+`, "stats": "days(first, again)"}`)
	gaps.Want("stats.min", 10)
	gaps.Want("stats.max", 500)
	client.Call("ages_count", `{`+where+`, "stats": "first.age"}`).Want("stats.min", 18) // not 17.999, on the birthday
	followed := client.Call("cohort_follow_up", `{"dataset_id": "ages", `+where+`, "start": "first", "event": "again", "max_days": 365}`)
	followed.Want("arms.0.events", 1)
	followed.Want("arms.0.person_years", 2.02601) // 10 days, and twice 365
	client.Refused("ages_count", `{`+where+`, "stats": "days(first, 2020-01-01)"}`, "an age and the other a date")
}

func TestStudyMistakesNameTheFix(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "demouser")
	for arguments, want := range map[string]string{
		`{"by": "maen(encounter.cost)"}`:                             "The nearest is",
		`{"stats": "mean(lab.value)"}`:                               "would mix the values",
		`{"where": {"subject": {"when": {"from": "2020"}}}}`:         "date",
		`{"where": {"lab": {"name": "a1c"}}, "logic": "a1"}`:         "a1c",
		`{"where": {"lab": {"optional": true}}}`:                     "name",
		`{"having": {"column": "t", "name": "t", "is": true}}`:       "depends on itself",
		`{"where": {"lab": {"pick": "first", "count": {"max": 0}}}}`: "pick",
	} {
		client.Refused("demo_count", arguments, want)
	}
}

func TestFirstEverIsNotTheFirstOfAPeriod(t *testing.T) {
	client := serveVisits(t, "visits", "day", synthetic.Date, []any{"2015-03-01", "2017-03-01"}, []any{"2017-05-01", "2019-01-01"}, []any{"2018-01-01"})
	const first = `"where": {"visit": {"name": "v", "pick": "First"}}`
	for _, tool := range []string{"visits_count", "visits_filter"} {
		ofPeriod := client.Call(tool, `{"where": {"visit": {"pick": "first", "when": {"from": 2017, "to": 2017}}}}`)
		if ofPeriod.Want("subject_count", 2); !strings.Contains(fmt.Sprint(ofPeriod.At("warnings")), "move that test from the group to having") {
			t.Errorf("%s does not offer the other reading: %v", tool, ofPeriod.At("warnings"))
		}
		ever := client.Call(tool, `{`+first+`, "having": {"column": "v", "from": 2017, "to": 2017}}`)
		ever.Want("subject_count", 1)
		ever.Want("warnings", nil)
	}
	client.Call("visits_count", `{`+first+`, "by": "min(v)", "order": "value"}`).Want("groups.0.values.min(v)", `"2015"`)
	client.Call("cohort_compare", `{"dataset_id": "visits", `+first+`, "by": ["v"], "columns": "days('2017-01-01', v)"}`).Want("rows.0.cells.0.max", 365)
}
