package compat_test

import (
	"testing"

	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestWhatHasDriftedDoesNotReadAsUnknown(t *testing.T) {
	const changed = "changed"
	site := testbed.Demo(t)
	site.ExecMetadata(t, editConcept("subject.language", "published = false"))
	site.ExecMetadata(t, editConcept("subject.smoker", "permanent_id = 'demo__subject__tobacco_use'"))
	site.ExecMetadata(t, editConcept("lab.result", "permanent_id = 'demo__lab__finding'"))

	for _, user := range []string{"demouser", "agguser", "nolabs"} {
		client := mcptest.Connect(t, site, user)
		for _, key := range []string{"language", "smoker", "tobacco_use"} {
			id := `"demo__subject__` + key + `"`
			client.Refused("demo_count", touchesConcept("subject", key), changed)
			client.Refused("demo_describe", `{"concept": "subject.`+key+`"}`, changed)
			client.Refused("chiron_describe_concept", `{"dataset_id": "demo", "concept_id": `+id+`}`, changed)
			client.Refused(crosstabTool, `{"dataset_id": "demo", "cohort_def": [], "rows": [`+id+`], "cols": []}`, changed)
			client.Refused("chiron_count_cohort", `{"dataset_id": "demo", "cohort_def": [`+wardSet("A", "subject", id[1:len(id)-1], `"categories": [true]`)+`]}`, changed)
		}
		client.Call("demo_describe", `{"search": "language"}`).Holds("note", "searched: subject.language,")
		client.Call("demo_describe", `{}`).Holds("note", "subject.tobacco_use")
		client.Call("chiron_find_concepts", `{"dataset_id": "demo", "search": "language"}`).Holds("note", "dictionary has changed")
		wantNoneOf(t, client.Refused("demo_count", touchesConcept("subject", "never"), "Unknown concept").Text, changed)
	}

	hidden := mcptest.Connect(t, site, "nolabs")
	wantNoneOf(t, hidden.Call("demo_describe", `{"search": "finding"}`).Text, "lab.")
	for _, id := range []string{"demo__lab__result", "demo__lab__finding"} {
		wantNoneOf(t, hidden.Refused("chiron_describe_concept", `{"dataset_id": "demo", "concept_id": "`+id+`"}`, "No published concept").Text, changed)
	}
	mcptest.Connect(t, site, "admin", "OPERATOR=1").Refused("chiron_explain_access", `{"dataset_id": "demo", "concept_id": "demo__subject__language"}`, changed)
}
