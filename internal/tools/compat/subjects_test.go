package compat_test

import (
	"slices"
	"strings"
	"testing"

	"chiron-mcp/internal/demo/synthetic"
)

const (
	summaryTool = "chiron_subject_summary"
	textTool    = "chiron_search_text"
)

func TestSubjectSummaryGivesFieldsButNoFreeText(t *testing.T) {
	as := serveRegistry(t, registry())
	deid := as("deid")
	reply := deid.Call(summaryTool, `{"dataset_id": "reg", "subject_id": "S1"}`)
	wantEach(t, reply, "fields", "concept_id", `["age","born","calls","rank","tags","town"]`)
	wantEach(t, reply, "fields", "value", `["1 years, 0 days",1950,[2001,2003],1,["a","b"],"Yew"]`)
	wantEach(t, reply, "record_counts", "collection", `["test","trial","visit"]`)
	wantEach(t, reply, "record_counts", "count", `[3,1,2]`)
	wantEach(t, deid.Call(summaryTool, `{"dataset_id": "reg", "subject_id": "S2"}`), "fields", "value", `["1 years, 3 days",1951,null,2,null,"Yew"]`)
	paged := as("phi").Call(summaryTool, `{"dataset_id": "reg", "subject_id": "S1", "offset": 1, "limit": 1}`)
	wantEach(t, paged, "fields", "value", `["1950-03-14"]`)
	paged.Want("next_offset", "2")
	deid.Call(summaryTool, `{"dataset_id": "reg", "subject_id": "S1", "offset": 99}`).Want("fields", "[]")
	deid.Refused(summaryTool, `{"dataset_id": "reg", "subject_id": "S1\u0000"}`, "NUL")
}

func TestSubjectsAreNamedOnlyByAnIDThatIsNotPHI(t *testing.T) {
	for name, change := range map[string]func(synthetic.Dataset){
		"none": func(d synthetic.Dataset) { d.Collections[0].RecordID = "" },
		"PHI":  func(d synthetic.Dataset) { d.Concept("sid").PHI = true },
	} {
		t.Run(name, func(t *testing.T) {
			dataset := registry()
			change(dataset)
			client := serveRegistry(t, dataset)("phi")
			client.Refused(summaryTool, `{"dataset_id": "reg", "subject_id": "S1"}`, "has no subject id")
			wantEach(t, client.Call(textTool, `{"dataset_id": "reg", "query": "wheeze"}`), "results", "subject_id", "[null,null]")
		})
	}
}

func TestASubjectMayHaveSeveralIDsAndShareOne(t *testing.T) {
	dataset := registry()
	dataset.Concept("sid").Multi = true
	slices.Collect(dataset.Subjects)[0].Values["sid"] = []string{"S2", "S1"}
	client := serveRegistry(t, dataset)("deid")
	client.Call(summaryTool, `{"dataset_id": "reg", "subject_id": "S1"}`).Want("record_counts.0.count", "3")
	client.Refused(summaryTool, `{"dataset_id": "reg", "subject_id": "S2"}`, "Several subjects")
	client.Call(textTool, `{"dataset_id": "reg", "query": "wheeze"}`).Want("results.0.subject_id", `"S1"`)
}

func TestSearchTextRanksShortSnippets(t *testing.T) {
	as := serveRegistry(t, registry())
	client := as("deid")
	search := func(more string) string { return `{"dataset_id": "reg", ` + more + "}" }
	reply := client.Call(textTool, search(`"query": "wheezed"`))
	wantEach(t, reply, "results", "subject_id", `["S1","S2"]`)
	reply.Want("results.0.concept_id", `"remark"`)
	reply.Want("results.0.snippet", `"**Wheezing**, then **wheezes** again"`)
	if snippet := reply.At("results.1.snippet").(string); len(snippet) > 310 || !strings.Contains(snippet, "**wheeze**") {
		t.Errorf("the snippet is %q", snippet)
	}
	reply.Want("truncated", "false")
	client.Call(textTool, search(`"query": "well"`)).Want("truncated", "true")
	client.Call(textTool, search(`"query": "zorn"`)).Want("results.0.snippet", `"Al **Zorn**"`)
	client.Call(textTool, search(`"query": "wheeze -story"`)).Want("count", "1")
	client.Call(textTool, search(`"query": "'); drop table visit; & | !"`)).Want("results", "[]")
	wantEach(t, client.Call(textTool, search(`"query": "wheeze", `+narrowedTo("subject", `"concept_id": "rank", "min": 2`))), "results", "subject_id", `["S2"]`)

	for arguments, refusal := range map[string]string{
		`"query": "the"`: "needs a word", `"query": "-well"`: "needs a word", `"query": " "`: "needs a word", `"query": "a\u0000"`: "NUL",
		`"query": "well", "limit": 101`: "limit", `"query": "` + strings.Repeat("a", 501) + `"`: "the limit is 500",
	} {
		client.Refused(textTool, search(arguments), refusal)
	}
	as("agg").Refused(textTool, search(`"query": "well"`), "cannot see subject-level data")
}
