package tools

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestEncodeQuotesOnlyTheIntegersThatJavaScriptWouldRound(t *testing.T) {
	got, err := EncodeReply(struct {
		Mean  float64 `json:"mean"`
		Max   any     `json:"max"`
		Cells []any   `json:"cells"`
	}{1 << 60, int64(1<<53 + 2), []any{
		int64(1<<53 - 1), int64(1 << 53), int64(-1<<53 - 1), json.Number("9007199254740993.5"), json.Number("1e+300"), `\" 9007199254740993 <`,
	}})
	const want = `{"mean":1152921504606847000,"max":"9007199254740994","cells":[9007199254740991,"9007199254740992","-9007199254740993",` +
		`9007199254740993.5,1e+300,"\\\" 9007199254740993 <"]}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func fit(t *testing.T, value any, limit int) (fitted map[string]any) {
	t.Helper()
	data, err := EncodeReply(value)
	if err == nil {
		data, err = FitReply(data, limit, "Advice.")
	}
	if err != nil || len(data) > limit || json.Unmarshal(data, &fitted) != nil {
		t.Fatalf("%d bytes for a limit of %d: %v", len(data), limit, err)
	}
	return fitted
}

func TestFitCorrectsThePaging(t *testing.T) {
	got := fit(t, map[string]any{"values": slices.Repeat([]string{strings.Repeat("x", 97)}, 500), "count": 500, "offset": 7, "has_more": false}, 5000)
	kept := float64(len(got["values"].([]any)))
	if kept < 30 || got["count"] != kept || got["next_offset"] != 7+kept || got["has_more"] != true || !strings.Contains(got["cut"].(string), "of 500") {
		t.Errorf("got %v", got)
	}
}

func TestFitNeverGivesPartOfACohortOrOfARow(t *testing.T) {
	long := strings.Repeat("é\"\x01", 3000)
	got := fit(t, map[string]any{"cohort_def": []string{"a", long}, "header": []string{"a", "b", "c"}, "records": [][]any{{1, long, 3}, {4, 5, 6}}}, 5000)
	row := got["records"].([]any)[0].([]any)
	if got["cohort_def"] != nil || len(got["header"].([]any)) != 3 || len(row) != 3 || !strings.HasPrefix(long, strings.TrimSuffix(row[1].(string), "…")) {
		t.Errorf("got %v", got)
	}
	if notice := got["cut"].(string); !strings.Contains(notice, "cohort_def is left out") || !strings.Contains(notice, "Advice.") {
		t.Errorf("the notice is %q", notice)
	}
}

func TestFitHoldsAnyReplyToItsLimit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var value func(depth int) any
	value = func(depth int) any {
		switch kind := random.IntN(4); {
		case depth == 0 || kind == 0:
			return strings.Repeat("ā\\<\n", random.IntN(1<<random.IntN(12)))
		case kind == 1:
			return slices.Repeat([]any{value(depth - 1)}, random.IntN(12))
		}
		return map[string]any{"a": value(depth - 1), "b": random.IntN(99), "table_def": value(depth - 1)}
	}
	for range 200 {
		fit(t, map[string]any{"a": value(3), "b": value(2)}, 4000+random.IntN(4000))
	}
}
