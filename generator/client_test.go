package generator_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/gen"
	"chiron-mcp/gen/demo"
	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestTheManualsExampleCountsAsTheToolDoes(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "demouser")
	var got strings.Builder
	must(t, report(t.Context(), client, &got))

	reply := client.Call("demo_count", `{"by": ["subject.gender"], "where": {
		"lab": [{"match": {"value": {"for": "HbA1c", "gt": 6.5}}, "count": {"min": 2}}],
		"condition": [{"match": {"description": {"in": ["Asthma"]}}, "count": {"max": 0}}]}}`)
	for i := range 2 {
		group := fmt.Sprint("groups.", i)
		want := fmt.Sprintln(reply.At(group + ".values").(map[string]any)["subject.gender"], reply.Int(group+".subject_count"))
		if !strings.Contains(got.String(), want) {
			t.Errorf("no line %q in:\n%s", want, &got)
		}
	}

	source, err := os.ReadFile("example_test.go")
	must(t, err)
	manual, err := os.ReadFile("../docs/generator.md")
	must(t, err)
	_, example, _ := strings.Cut(string(source), "// report ")
	if example == "" || !strings.Contains(string(manual), example) {
		t.Error("docs/generator.md does not have the example as example_test.go has it")
	}
}

func TestTheClientFiltersDescribesAndIsRefused(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "demouser")
	described, err := demo.Describe(t.Context(), client, demo.DescribeArgs{Concept: demo.SubjectGender})
	must(t, err)
	commonest := described.Values[0]
	among := func(values ...string) demo.FilterArgs {
		match := demo.SubjectMatch{Gender: &demo.TextTest{In: append([]string{}, values...), Missing: new(false)}}
		return demo.FilterArgs{Where: demo.Where{Subject: []demo.SubjectGroup{{Match: match}}}}
	}
	filtered, err := demo.Filter(t.Context(), client, among(commonest.Value))
	must(t, err)
	if *filtered.SubjectCount != *commonest.SubjectCount {
		t.Errorf("Filter counts %d, and Describe %d", *filtered.SubjectCount, *commonest.SubjectCount)
	}

	// Without its empty list, this test would ask for any value.
	_, err = demo.Filter(t.Context(), client, among())
	refusal, refused := errors.AsType[*kit.Refusal](err)
	if !refused || !strings.Contains(refusal.Message, "`in` is empty") || refusal.RequestID == "" {
		t.Errorf("an empty list gave %#v", err)
	}
}

func TestTheGeneratedReaderKeepsEveryFieldAndTheOrder(t *testing.T) {
	arguments := []byte(`{"where": {
		"study": [{"name": "s", "optional": true}, {"match": {"opened": {"from": "2020", "to": "2021", "within_days": 0}}}],
		"lab": [{"match": {"result": {"for": "Na", "gt": 9007199254740993, "gte": 1, "lt": 2, "lte": 3, "in": ["low"]}, "abnormal": {"is": false}},
			"any_of": ["result", "abnormal"], "count": {"max": 0}, "date": "date", "pick": "last", "nth": 2,
			"when": {"relative_to": "s", "from_days": -1, "to_days": 0, "from": "2020"}}],
		"subject": [{"match": {"zip": {"contains": ["a"], "starts_with": ["b"], "words": "c", "allow_absent": true, "missing": true, "not": true}}}]},
		"having": [{"column": "count(s)", "gte": 1, "name": "t", "optional": true}], "either": [["s"]], "logic": "t", "merge_spellings": true,
		"cohort_def": [{"a":1}], "report": "r", "by": ["s"], "bins": [{"width": 1}], "stats": {"concept": "c"}, "limit": 3, "offset": 1, "order": "value"}`)
	want, err := kit.ReaderOf(func(args *kit.CountArgs) kit.CountArgs { return *args })(arguments)
	must(t, err)
	want.WhereOrder, want.Where["study"][0].Match = []string{"study", "lab", "subject"}, kit.Match{}
	read := gen.Datasets()[0].Read
	got, err := read(arguments)
	must(t, err)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if _, err := read([]byte(`{"where": {"subject": [{"count": {"min": 2}}]}}`)); err == nil {
		t.Error("a group of the root took a count")
	}
}
