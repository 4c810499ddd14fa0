package query_test

import (
	"slices"
	"strings"
	"testing"

	"chiron-mcp/internal/query"
)

func TestCodeListsAsPeoplePasteThem(t *testing.T) {
	stored := query.NewStoredCodes(strings.Fields("E10.1 E11 E11.65 E11.9 e119 E14.9 E15 I10 250.00 401.9 2345-7 4548-4 A1-B2 A5"))
	for list, want := range map[string]string{
		"e119;\nI10":        "E11.9 I10 e119",
		`["E11", 'I10']`:    "E11 I10",
		"- E15\n- I10":      "E15 I10",
		"E11.x":             "E11 E11.65 E11.9 e119",
		"E11.6X, E14% I1*":  "E11.65 E14.9 I10",
		"E11.9 – E14":       "E11.9 E14.9 e119",
		"E10.x-E10.x 25000": "250.00 E10.1",
		"250-401":           "250.00 401.9",
		"A1-B2":             "A1-B2",
		"2345-7 2000-9 E1":  "2345-7",
	} {
		var found []string
		for _, item := range query.SplitCodes([]string{list}) {
			values, _ := stored.Find(item)
			found = append(found, values...)
		}
		if got := strings.Join(slices.Sorted(slices.Values(found)), " "); got != want {
			t.Errorf("%q finds %q, want %q", list, got, want)
		}
	}
}
