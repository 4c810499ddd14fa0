package compat_test

import (
	"fmt"
	"regexp"
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

func TestOnlyAnExportIsLongerThanTheLimit(t *testing.T) {
	testbed.Slow(t)
	const limit, labels = 50_000, 4002
	subject, _ := manyLabels(labels - 2)
	client := connectOdd(t, testbed.Install(t, oddDeployment(subject)))
	const table = `"cohort_def": [], "columns": ["label"]`

	described := client.Call("chiron_describe_concept", inOdd(`"concept_id": "label"`))
	described.Want("statistics.truncated", true)
	if described.Holds("cut", "chiron_concept_values"); len(described.Text) > limit {
		t.Errorf("the description has %d bytes", len(described.Text))
	}

	for tool, test := range map[string]struct{ arguments, list string }{
		"chiron_concept_values": {`"concept_id": "label", "limit": 0`, "values"},
		crosstabTool:            {`"cohort_def": [], "rows": ["label"], "cols": []`, "result.records"},
	} {
		seen := map[string]bool{}
		for offset, more := 0, true; more; {
			reply := client.Call(tool, inOdd(fmt.Sprintf(`%s, "offset": %d`, test.arguments, offset)))
			if more = reply.At("truncated") == true; len(reply.Text) > limit || more != (reply.At("cut") != nil) {
				t.Fatalf("%s: %d bytes, and cut is %v", tool, len(reply.Text), reply.At("cut"))
			}
			for _, item := range reply.At(test.list).([]any) {
				seen[fmt.Sprint(item)] = true
			}
			if more {
				offset = reply.Int("next_offset")
			}
		}
		if len(seen) != labels {
			t.Errorf("%s gave %d of the %d labels", tool, len(seen), labels)
		}
	}

	for _, format := range []string{"csv", "json"} {
		first := client.Call(runTableTool, inOdd(table+`, "records_per_page": 5000, "format": "`+format+`"`))
		next := regexp.MustCompile(`page (\d+) and records_per_page (\d+)`).FindStringSubmatch(fmt.Sprint(first.At("cut")))
		if len(first.Text) > limit || next == nil {
			t.Fatalf("a page has %d bytes, and cut is %v", len(first.Text), first.At("cut"))
		}
		client.Call(runTableTool, inOdd(table+`, "page": `+next[1]+`, "records_per_page": `+next[2])).
			Want("paginator.first_index", first.Int("paginator.last_index")+1)
	}

	export := client.Call(exportTool, inOdd(table+`, "acknowledged_record_count": 5000`))
	if export.Want("row_count", labels); len(export.Text) <= limit || export.At("cut") != nil {
		t.Errorf("the export has %d bytes, and cut is %v", len(export.Text), export.At("cut"))
	}
}
