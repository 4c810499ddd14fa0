package figure

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
)

func count(n int64) Tally { return Tally{Value: &n} }

// expect looks in what is drawn, written without the punctuation of JSON.
func expect(t *testing.T, drawn any, wants ...string) {
	t.Helper()
	encoded, _ := json.Marshal(drawn)
	var decoded any
	_ = json.Unmarshal(encoded, &decoded)
	got := strings.ReplaceAll(fmt.Sprint(decoded), "map", "")
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in %s", want, got)
		}
	}
}

func TestAWarningKeepsOnlyTheResearchersLine(t *testing.T) {
	if diff := cmp.Diff([]string{"Mind the units."}, New("", []string{"Mind the units.\nAdd {\"unit\": …}."}).Warnings); diff != "" {
		t.Error(diff)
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
		Dimension{}.arrange(labels)
		if strings.Join(labels, "|") != want {
			t.Errorf("%s: got %q", given, labels)
		}
	}
	f := New("", nil)
	f.AddBreakdown(Breakdown{By: []Dimension{{Title: "Grade", Ordered: []string{"low", "high"}}}, Groups: []Group{
		{Values: []any{"high"}, Tally: count(9), Percent: new(0.01)}, {Values: []any{nil}, Tally: count(8)}, {Values: []any{"low"}, Tally: Tally{Masked: true}},
	}})
	expect(t, f, "title:Subjects by Grade", "[label:low masked:true] [aside:<0.1% label:high value:9] [label:(no value) value:8]", "low,masked\r\nhigh,9\r\n,8")
}

func TestAGridSaysZeroOnlyWhereItKnows(t *testing.T) {
	draw := func(total int, omitted bool) *Figure {
		f := &Figure{Disclosure: kit.Disclosure{SmallGroupsOmitted: omitted}}
		f.AddBreakdown(Breakdown{By: make([]Dimension, 2), Total: total, Groups: []Group{
			{Values: []any{"x", "2"}, Tally: count(8)}, {Values: []any{"y", "1"}, Tally: Tally{Masked: true}},
		}})
		return f
	}
	expect(t, draw(2, false), "columns:[1 2]", "rows:[x y]", "cells:[[[value:0] [value:8]] [[masked:true] [value:0]]]")
	for _, partial := range []*Figure{draw(7, false), draw(2, true)} {
		expect(t, partial, "cells:[[[] [value:8]] [[masked:true] []]]", "A dash")
	}
}

func TestATrendKeepsThePlaceOfAMissingPeriod(t *testing.T) {
	share := func(period string, share kit.Share) Group {
		return Group{Values: []any{period}, Measures: kit.Measures{Share: &share}}
	}
	f := New("", nil)
	f.AddShare("Share", Breakdown{By: []Dimension{{Title: "year", Periods: []string{"2019", "2020", "2021"}}}, Groups: []Group{
		share("2021", kit.Share{Masked: true}), share("2019", kit.Share{Percent: new(50.0), Low: new(23.66), High: new(76.34)}),
	}}, kit.Measures{})
	expect(t, f.Parts[0], "kind:trend", "text:50.0% (23.7 to 76.3) value:50] [label:2020 text:] [label:2021 text:masked]")
}

func TestAHistogramHasEdgesOnlyIfItsBinsMeet(t *testing.T) {
	for labels, want := range map[string][]string{"[-5 - 0)|[0 - 5k]": {"-5", "0", "5k"}, "2010 - 2011|2012 - 2013": nil, "Jan 2020": nil} {
		var bins []Bar
		for label := range strings.SplitSeq(labels, "|") {
			bins = append(bins, Bar{Label: label})
		}
		if got := edgesOf(bins); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", labels, got)
		}
	}
}

func TestAColumnHasOnePrecision(t *testing.T) {
	records := [][]any{{json.Number("9007199254740993"), 5.0, 2024.0, []any{"x", "y"}}, {int64(7), 12.25, nil, nil}, {nil, 1e-9, 1999.0, "z"}}
	want := &Table{
		Header: []string{"A", "B", "B #2", "C"}, Numeric: []bool{true, true, true, false},
		Rows: [][]string{{"9007199254740993", "5.0000", "2024", "x; y"}, {"7", "12.2500", "", ""}, {"", "1e-09", "1999", "z"}},
	}
	if diff := cmp.Diff(want, RowsOf([]string{"A", "B", "B", "C"}, records)); diff != "" {
		t.Error(diff)
	}
	expect(t, SummaryOf([]string{"A"}, [][]any{{12345.678}, {-0.5}, {nil}}), "[[12,345.7] [-0.5] [–]]")
}

func TestANoteSaysWhatTheDownloadHolds(t *testing.T) {
	for want, extent := range map[string]Extent{
		"": {Shown: 3, Held: 3, Total: 3},
		"Rows 1 to 200 of 3,000. The download has all 3,000.":      {Shown: 200, Held: 3000, Total: 3000},
		"Rows 1 to 200 of 400. The download has only 300.":         {Shown: 200, Held: 300, Total: 400},
		"Rows 1 to 9 of more than 9. The download has only these.": {Shown: 9, Held: 9, Total: 9, Cut: true},
	} {
		extent.Noun, extent.First = "Rows", 1
		if got := extent.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
