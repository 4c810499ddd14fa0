package compat_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// census counts a concept's values from the demo's own description, with dates as years where they are PHI.
type census struct {
	records, subjects        map[string]map[string]bool // by value
	missing, subjectsMissing map[string]bool
}

func takeCensus(subjects []synthetic.Subject, collection string, concept synthetic.Concept) census {
	c := census{map[string]map[string]bool{}, map[string]map[string]bool{}, map[string]bool{}, map[string]bool{}}
	for i, subject := range subjects {
		records, who := subject.Records[collection], fmt.Sprint(i)
		if collection == "subject" {
			records = []synthetic.Record{subject.Values}
		}
		for j, record := range records {
			id, shared := record[synthetic.IDKey].(string)
			if !shared {
				id = fmt.Sprint(i, j)
			}
			if len(concept.Values(record)) == 0 {
				c.missing[id], c.subjectsMissing[who] = true, true
			}
			for _, value := range concept.Values(record) {
				text := fmt.Sprint(value)
				if date, isDate := value.(time.Time); isDate {
					if text = date.Format(time.DateOnly); concept.PHI {
						text = text[:4]
					}
				}
				if c.records[text] == nil {
					c.records[text], c.subjects[text] = map[string]bool{}, map[string]bool{}
				}
				c.records[text][id], c.subjects[text][who] = true, true
			}
		}
	}
	return c
}

func TestEveryDemoConceptIsCountedAsItWasWritten(t *testing.T) {
	testbed.Slow(t)
	site := testbed.Demo(t)
	dataset := site.Deployment.Datasets[0]
	for _, user := range []string{"demouser", "sitea"} {
		client := mcptest.Connect(t, site, user, "MAX_REPLY_BYTES=100000")
		var visible []synthetic.Subject
		for subject := range dataset.Subjects {
			if user != "sitea" || subject.Values[demo.ConceptID("subject", "site_a")] == true {
				visible = append(visible, subject)
			}
		}
		for _, collection := range dataset.Collections {
			for _, concept := range collection.Concepts {
				if !concept.Unpublished && (!concept.PHI || concept.Handler == synthetic.Date) {
					t.Run(user+"/"+strings.TrimPrefix(concept.ID, "demo__"), func(t *testing.T) {
						checkCensus(t, client.For(t), concept, takeCensus(visible, collection.ID, concept))
					})
				}
			}
		}
	}
}

func checkCensus(t *testing.T, client *mcptest.Client, concept synthetic.Concept, c census) {
	arguments := map[string]any{"dataset_id": demo.ID, "concept_id": concept.ID}
	want, got := map[string]string{}, map[string]string{}
	for value, records := range c.records {
		want[value] = fmt.Sprint(len(records), len(c.subjects[value]))
	}
	for _, item := range client.Call(valuesTool, mcptest.With(arguments, "limit", 0)).At("values").([]any) {
		value := item.(map[string]any)
		got[fmt.Sprint(value["category"])] = fmt.Sprint(value["count"], value["uniquePatientCount"])
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("values (-want +got):\n%s", diff)
	}
	reply := client.Call(describeTool, arguments)
	reply.Want("statistics.count_missing_values", len(c.missing))
	reply.Want("statistics.count_subjects_with_missing_values", len(c.subjectsMissing))
	// A PHI date's bins count dates, and the rest of its statistics years.
	if bins, _ := reply.At("statistics.histogram_data").([]any); bins != nil && !concept.PHI {
		total := 0.0
		for _, bin := range bins {
			total += bin.([]any)[1].(float64)
		}
		reply.Want("statistics.stats.count_non_null", total)
	}
}
