package figure

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRead(t *testing.T) {
	count := func(n int64) Tally { return Tally{Value: &n} }
	masked := Tally{Masked: true}
	cases := map[string]struct {
		result string
		want   *Figure
	}{
		"zero is a count": {
			`{"subject_count": 0, "description": "Nobody.", "warnings": ["w"], "funnel": [{"subject_count": 0}]}`,
			&Figure{Count: new(count(0)), Description: "Nobody.", Warnings: []string{"w"}},
		},
		"masked by a flag, with a funnel": {
			`{"masked": true, "funnel": [{"step": "Women", "subject_count": 9}, {"masked": true}]}`,
			&Figure{Count: &masked, Charts: []Chart{{Title: "Subjects left after each step", Bars: []Bar{{"Women", count(9)}, {"Step 2", masked}}}}},
		},
		"masked as text": {
			`{"subject_count": "<5", "is_whole_dataset": true}`,
			&Figure{Count: &masked, Description: "All subjects."},
		},
		"a page of groups": {
			`{"subject_count": 9, "total": 7, "offset": 2, "groups": [{"values": {"s.b": "x", "s.a": "F"}, "subject_count": 8}, {"values": {"s.b": "y"}, "masked": true}]}`,
			&Figure{
				Count: new(count(9)),
				Charts: []Chart{{
					Title: "Subjects by s.a and s.b", Bars: []Bar{{"F · x", count(8)}, {"(no value) · y", masked}},
					Note: "Groups 3 to 4 of 7. The download has only these; ask for all to get the rest.",
				}},
				Export: &Rows{[]string{"s.a", "s.b", "subjects"}, [][]any{{"F", "x", int64(8)}, {nil, "y", "masked"}}},
			},
		},
		"a crosstab": {
			`{"result": {"header": ["Smoker", "subject count"], "records": [[true, 41], [null, "<5"]]}}`,
			&Figure{
				Charts: []Chart{{Title: "Subjects by Smoker", Bars: []Bar{{"true", count(41)}, {"(no value)", masked}}}},
				Export: &Rows{[]string{"Smoker", "subjects"}, [][]any{{true, int64(41)}, {nil, "masked"}}},
			},
		},
		"statistics": {
			`{"stats": {"concept": "subject.age", "unit": "years", "count": 12345678, "min": 0, "mean": 40.5123456}}`,
			&Figure{Tables: []Table{{Title: "Statistics of subject.age, in years", Header: []string{"Values", "Minimum", "Mean"}, Rows: [][]string{{"12345678", "0", "40.5123"}}}}},
		},
		"rows": {
			`{"header": ["A", "B", "C"], "records": [[9007199254740993, ["x", "y"], null]], "record_count": 1}`,
			&Figure{
				Tables: []Table{{Title: "Rows", Header: []string{"A", "B", "C"}, Rows: [][]string{{"9007199254740993", "x; y", ""}}}},
				Export: &Rows{[]string{"A", "B", "C"}, [][]any{{json.Number("9007199254740993"), []any{"x", "y"}, nil}}},
			},
		},
		"a hand-off": {
			`{"mode": "report", "url": "https://chiron.example/d/reports/3", "subject_count": null, "describe": "Women."}`,
			&Figure{Description: "Women.", Link: &Link{"Open the report in Chiron", "https://chiron.example/d/reports/3"}},
		},
		"a link that is not for the web": {`{"mode": "report", "url": "javascript:go()"}`, nil},
		"a look-up":                      {`{"description": "A concept.", "values": [{"value": "F", "subject_count": 3}], "total": 1}`, nil},
		"not JSON":                       {`ok`, nil},
	}
	for name, c := range cases {
		if diff := cmp.Diff(c.want, Read([]byte(c.result))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestALongTableIsCutOnlyInThePage(t *testing.T) {
	figure := Read([]byte(`{"header": ["A"], "truncated": true, "records": [` + strings.Repeat(`[1],`, 999) + `[1]]}`))
	table := figure.Tables[0]
	if len(table.Rows) != maxRows || len(figure.Export.Records) != 1000 || len(figure.Warnings) != 1 ||
		table.Note != "Rows 1 to 200 of 1000. The download has them all." {
		t.Errorf("%d rows shown, %d kept, note %q, warnings %q", len(table.Rows), len(figure.Export.Records), table.Note, figure.Warnings)
	}
}
