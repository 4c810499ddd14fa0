package query_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/query"
)

// shape writes a predicate without its values.
func shape(pred query.Pred) string {
	switch pred := pred.(type) {
	case query.Test:
		return query.ConceptOf(pred.Of).ID
	case query.For:
		return "for(" + pred.Value + ")"
	case query.Has:
		return pred.Group.Collection.ID + "{" + shape(pred.Group.Where) + "}"
	}
	var parts []string
	for _, part := range query.Parts(pred) {
		parts = append(parts, shape(part))
	}
	if _, isAnd := pred.(query.And); isAnd {
		return strings.Join(parts, " & ")
	}
	return strings.TrimPrefix(fmt.Sprintf("%T", pred), "query.") + "(" + strings.Join(parts, ", ") + ")"
}

func TestLowering(t *testing.T) {
	set := func(id, collection, list string) string {
		return fmt.Sprintf(`{"entry_type": "criteria_set", "entry_id": %q, "collection_id": %q, "list": [%s]}`, id, collection, list)
	}
	category := func(id string) string {
		return `{"entry_id": "` + id + `", "concept_id": "category", "categories": ["x"]}`
	}
	for _, c := range []struct {
		name, sets string
		typed      bool
		want       string
	}{
		{"root sets share their values", set("A", "person", category("a")) + "," + set("B", "person", category("b")), false, "person{SameValue(category & category)}"},
		{"typed groups do not", set("A", "person", category("a")+","+category("b")), true, "person{category & category}"},
		{"a prefilter is outside the negation", set("A", "lab", `{"entry_id": "a", "concept_id": "number", "min": 1, "exclude_selected": true, "prefilter_value": "Na"}`),
			false, "lab{for(Na) & Not(number)}"},
		{"a group", set("A", "person", `{"entry_type": "or_group", "entry_id": "g", "list": [`+category("a")+`, {"entry_id": "b", "concept_id": "boolean", "categories": [true]}]}`),
			true, "person{Or(category, boolean)}"},
	} {
		cohort, err := cohortdef.Parse([]byte("["+c.sets+"]"), testbed.CohortCatalog())
		if err != nil {
			t.Fatal(err)
		}
		if c.typed {
			cohort.Sets[0].ID = ""
		}
		if got := shape(query.And(cohort.Plan().Steps)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestValuesAreWrittenAndOrderedNaturally(t *testing.T) {
	for want, ascending := range map[string][]query.Value{
		"[-Infinity -1.5 0 1e-05 1e+15 NaN low ]": {
			query.FloatValue(math.Inf(-1)), query.FloatValue(-1.5), query.FloatValue(math.Copysign(0, -1)), query.FloatValue(1e-5), query.FloatValue(1e15),
			query.FloatValue(math.NaN()), query.TextValue("low"), {},
		},
		"[-10 -9 0 9 10]":                     {query.BinValue(-10), query.BinValue(-9), query.BinValue(0), query.BinValue(9), query.BinValue(10)},
		"[0001-12-31 BC 1970-01-01 infinity]": {query.DateValue(-719163), query.DateValue(0), query.DateValue(math.Inf(1))},
		"[false true]":                        {query.BooleanValue(false), query.BooleanValue(true)},
	} {
		slices.Reverse(ascending)
		if slices.SortFunc(ascending, query.Compare); fmt.Sprint(ascending) != want {
			t.Errorf("got %v, want %s", ascending, want)
		}
	}
}

func TestBinLabels(t *testing.T) {
	tenth, _ := query.ParseNumber("0.1")
	if got := (query.Bin{Width: &tenth}).Label(query.BinValue(2)); got != "0.2 to <0.3" {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprint(query.Bin{Edges: []query.Number{query.Whole(18), query.Whole(65)}}.Labels()); got != "[<18 18 to <65 >=65]" {
		t.Errorf("got %s", got)
	}
}

func TestYearsBetween(t *testing.T) {
	for dates, want := range map[[2]string]int64{
		{"2020-02-29", "2021-02-28"}: 0, {"2020-02-29", "2021-03-01"}: 1, {"2021-03-01", "2020-02-29"}: -1, {"2000-06-01", "2020-06-01"}: 20,
	} {
		from, _ := time.Parse(time.DateOnly, dates[0])
		to, _ := time.Parse(time.DateOnly, dates[1])
		if got := query.YearsBetween(from, to); got != want {
			t.Errorf("%v: got %d, want %d", dates, got, want)
		}
	}
}
