package figure

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRead(t *testing.T) {
	count := func(n int64) Tally { return Tally{Value: &n} }
	masked := Tally{Masked: true}
	bars := func(title string, export *Rows, bars ...Bar) []Chart {
		return []Chart{{Kind: Bars, Part: Part{Title: title, Export: export}, Bars: bars}}
	}
	cases := map[string]struct {
		result string
		want   *Figure
	}{
		"zero is a count": {
			`{"subject_count": 0, "description": "Nobody.", "warnings": ["w"], "funnel": [{"subject_count": 0}]}`,
			&Figure{Count: new(count(0)), Description: "Nobody.", Warnings: []string{"w"}},
		},
		"masked as text": {`{"subject_count": "<5", "is_whole_dataset": true}`, &Figure{Count: &masked, Description: "All subjects."}},
		"a crosstab": {
			`{"result": {"header": ["Smoker", "subject count"], "records": [[true, 41], [null, "<5"]]}}`,
			&Figure{Charts: bars("Subjects by Smoker", &Rows{[]string{"Smoker", "subjects"}, [][]any{{true, int64(41)}, {nil, "masked"}}},
				Bar{"true", count(41), ""}, Bar{"(no value)", masked, ""})},
		},
		"a list of values, with noise": {
			`{"concept": {"name": "Gender"}, "values": [{"value": "F", "subject_count": 30}], "total": 1, "approximate": true, "small_groups_omitted": true}`,
			&Figure{Approximate: true, SmallGroupsOmitted: true, Charts: bars("Subjects by Gender",
				&Rows{[]string{"Gender", "subjects (approximate)"}, [][]any{{"F", int64(30)}}}, Bar{"F", count(30), ""})},
		},
		"rows": {
			`{"header": ["A", "B", "C"], "records": [[9007199254740993, ["x", "y"], null]], "record_count": 1}`,
			&Figure{Tables: []Table{{
				Part:   Part{Title: "Rows", Export: &Rows{[]string{"A", "B", "C"}, [][]any{{json.Number("9007199254740993"), []any{"x", "y"}, nil}}}},
				Header: []string{"A", "B", "C"}, Rows: [][]string{{"9007199254740993", "x; y", ""}},
			}}},
		},
		"a hand-off": {
			`{"mode": "report", "url": "https://chiron.example/d/reports/3", "subject_count": null, "describe": "Women."}`,
			&Figure{Description: "Women.", Link: &Link{"Open the report in Chiron", "https://chiron.example/d/reports/3"}},
		},
		"a link that is not for the web": {`{"mode": "report", "url": "javascript:go()"}`, nil},
		"a look-up":                      {`{"concepts": [{"key": "age"}], "total": 1}`, nil},
		"not JSON":                       {`ok`, nil},
	}
	for name, c := range cases {
		if diff := cmp.Diff(c.want, read(c.result)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func read(result string) *Figure { return Read(Source{Result: []byte(result)}) }

// brief writes what is drawn, without the punctuation of JSON.
func brief(drawn any) string {
	encoded, _ := json.Marshal(drawn)
	var decoded any
	_ = json.Unmarshal(encoded, &decoded)
	return strings.ReplaceAll(fmt.Sprint(decoded), "map", "")
}

func expect(t *testing.T, drawn any, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if got := brief(drawn); !strings.Contains(got, want) {
			t.Errorf("no %q in %s", want, got)
		}
	}
}

func TestOrderedValuesAreInTheirOrder(t *testing.T) {
	for given, want := range map[string]string{
		"2021|2019|(no value)|2020":              "2019|2020|2021|(no value)",
		">=65|18 to <65|<18":                     "<18|18 to <65|>=65",
		"90 and above|9|10|-1.5":                 "-1.5|9|10|90 and above",
		"[10k - 12k)|[900 - 1k)|[1k - 10k)":      "[900 - 1k)|[1k - 10k)|[10k - 12k)",
		"Spanish|English":                        "Spanish|English",
		"5 mg tablet|2 mg tablet|10 mg solution": "5 mg tablet|2 mg tablet|10 mg solution",
	} {
		labels := strings.Split(given, "|")
		if (dimension{}).arrange(labels); strings.Join(labels, "|") != want {
			t.Errorf("%s: got %q", given, labels)
		}
	}
	chart := read(`{"by": [{"column": "s.g", "title": "Grade", "ordered": ["low", "high"]}], "total": 3, "groups": [
		{"values": {"s.g": "high"}, "subject_count": 9, "percent": 0.01}, {"values": {}, "subject_count": 8}, {"values": {"s.g": "low"}, "masked": true}]}`).Charts[0]
	expect(t, chart, "title:Subjects by Grade", "[label:low masked:true] [aside:<0.1% label:high value:9] [label:(no value) value:8]")
}

func TestAGridSaysZeroOnlyWhereItKnows(t *testing.T) {
	const groups = `"groups": [{"values": {"a": "x", "b": "2"}, "subject_count": 8}, {"values": {"a": "y", "b": "1"}, "masked": true}]}`
	expect(t, read(`{"total": 2, ` + groups).Charts[0], "columns:[1 2]", "rows:[x y]", "cells:[[[value:0] [value:8]] [[masked:true] [value:0]]]")
	for _, partial := range []string{`{"total": 7, `, `{"total": 2, "small_groups_omitted": true, `} {
		expect(t, read(partial + groups).Charts[0], "cells:[[[] [value:8]] [[masked:true] []]]", "A dash")
	}
	expect(t, read(`{"truncated": true, "result": {"header": ["A", "B", "subject count"], "records": [["x", 1, 8], ["y", 2, 9]]}}`),
		"cells:[[[value:8] []] [[] [value:9]]]", "The server cut this result")
}

func TestExclusionsAreWorkedOutOnlyWhereNothingIsMasked(t *testing.T) {
	for _, unmasked := range []bool{true, false} {
		chart := Read(Source{
			Result:   []byte(`{"funnel": [{"step": "Women", "subject_count": 98}, {"step": "Old", "subject_count": 40}]}`),
			Everyone: func() []byte { return []byte(`{"subject_count": 100}`) }, Unmasked: func() bool { return unmasked },
		}).Charts[0]
		expect(t, chart, "[label:All subjects value:100]")
		if strings.Contains(brief(chart), "aside:2 excluded label:Women") != unmasked {
			t.Errorf("unmasked %v: %s", unmasked, brief(chart))
		}
	}
}

func TestStatisticsNameTheirTest(t *testing.T) {
	drawn := read(`{"by": [{"column": "g", "title": "Gender"}], "groups": [
		{"values": {"g": "F"}, "subject_count": 9, "stats": {"title": "Lab value", "for": "HbA1c", "count": 12345678, "min": 0, "q1": 1, "median": 2, "q3": 3, "max": 4, "mean": 2.5123456}},
		{"values": {"g": "M"}, "masked": true, "stats": {"masked": true}}]}`)
	expect(t, drawn.Charts, "title:Lab value for HbA1c, by Gender", "boxes:[[label:F max:4 mean:2.5123456 median:2 min:0 q1:1 q3:3]]")
	expect(t, drawn.Tables, "[F 9 12345678 0 1 2 3 4 2.51235] [M masked masked ")
}

func TestAHistogramsZeroMayBeMasked(t *testing.T) {
	expect(t, read(`{"concept_id": "c", "name": "Age", "statistics": {"histogram_data": [["[0 - 5)", 7], ["[5 - 9]", 0]]}}`),
		"kind:histogram", "[label:[0 - 5) value:7] [label:[5 - 9] masked:true]")
}

func TestTableOne(t *testing.T) {
	drawn := read(`{"by": {"title": "Drug"}, "arms": [{"value": "A", "subject_count": 850}, {"value": "B", "subject_count": 1844}], "left_out": {"several_arms": 3},
		"rows": [{"title": "Sex", "value": "F", "cells": [{"subject_count": 443, "percent": 52.1176}, {"subject_count": 0, "percent": 0}], "smd": -0.3369},
		{"title": "Age", "cells": [{"count": 850, "mean": 38.456, "sd": 3.21, "q1": 36, "median": 38, "q3": 41}, {"count": 0}]}]}`)
	expect(t, drawn, "count:[value:2694]", "title:Table 1, by Drug", "header:[Characteristic A (n = 850) B (n = 1,844) SMD]", "[Sex: F 443 (52.1%) 0 (0.0%) -0.34]",
		"[Age, mean (SD) 38.5 (3.21) – (–) ]", "38 [36, 41]", "3 in several arms", "differences:[[label:Sex: F value:-0.3369]]")
}

func TestACurveIsDrawnFromMoreDaysOfTheSameData(t *testing.T) {
	result := func(subjects int, survival string) []byte {
		return fmt.Appendf(nil, `{"arms": [{"value": "all", "subject_count": %d, "events": 1, "survival": [%s]}]}`, subjects, survival)
	}
	for subjects, steps := range map[int]int{9: 3, 10: 2} {
		drawn := Read(Source{
			Result: result(9, `{"day": 900, "at_risk": 0}, {"day": 365, "at_risk": 4, "survival": 0.5}`),
			AtDays: func(days []int) []byte {
				if len(days) != curveDays || days[curveDays-1] != 365 {
					t.Errorf("asked for %v", days)
				}
				return result(subjects, `{"day": 7, "at_risk": 9, "survival": 1}, {"day": 365, "at_risk": 4, "survival": 0.5}`)
			},
		})
		if chart := drawn.Charts[0]; len(chart.Curves[0].Steps) != steps || strings.Contains(chart.Note, "only on the marked") != (steps == 2) {
			t.Errorf("%d subjects: %s", subjects, brief(chart))
		}
	}
}

func TestANoteSaysWhatTheDownloadHolds(t *testing.T) {
	for keys, want := range map[string]string{
		`"truncated": false`:  "Rows 1 to 200 of 300. The download has them all.",
		`"truncated": true`:   "Rows 1 to 200 of more than 300. The server stopped at its limit, so the download has only 300.",
		`"record_count": 400`: "Rows 1 to 200 of 400. The download has 300 of them.",
	} {
		table := read(`{"header": ["A"], ` + keys + `, "records": [` + strings.Repeat(`[1],`, 299) + `[1]]}`).Tables[0]
		if len(table.Rows) != maxRows || len(table.Export.Records) != 300 || table.Note != want {
			t.Errorf("%s: %d rows shown, %d kept, note %q", keys, len(table.Rows), len(table.Export.Records), table.Note)
		}
	}
}

func TestHeadingsDiffer(t *testing.T) {
	var asked []any
	decode([]byte(`[{"where": {"match": {"test": {"in": ["HbA1c"]}}}}, {"where": {"match": {"value": {"for": "LDL", "gte": 3}}}},
		{"where": {"match": {"test": {"in": ["LDL"], "not": true}}}}, {}]`), &asked)
	if diff := cmp.Diff([]string{"Lab: HbA1c", "Lab: LDL", "Lab", "Lab #2"}, distinguish([]string{"Lab", "Lab", "Lab", "Lab"}, asked)); diff != "" {
		t.Error(diff)
	}
}
