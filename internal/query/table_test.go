package query_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"chiron-mcp/internal/query"
)

func TestAColumnStoresEachValueOnce(t *testing.T) {
	one, nan, bin, text := query.FloatValue(1), query.FloatValue(math.NaN()), query.BinValue(1), query.TextValue("1")
	for want, rows := range map[string][][]query.Value{
		"2 codes: [1] [] [] [1]":             {{one}, {}, {{}}, {one}},
		"4 codes: [] [NaN] [1 NaN 1] [] [1]": {{}, {nan}, {one, nan, text}, {}, {text}},
		"3 codes: [1 1] [1] [1]":             {{bin, text}, {bin}, {text}},
		"1 codes:":                           {},
	} {
		var column query.Column
		writer := query.NewColumnWriter(&column, 0)
		for _, row := range rows {
			writer.Add(row...)
		}
		got := fmt.Sprint(len(column.Values), " codes:")
		for row := range column.Len() {
			got += fmt.Sprint(" ", column.At(row))
		}
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestATableThatCannotFitIsRefusedBeforeItIsRead(t *testing.T) {
	asked := query.Tabulation{MaxBytes: 128 << 20, Values: make([]query.Expr, 50), Numbers: make([]query.Expr, 50)}
	_, err := asked.NewTable(1_000_000)
	if err == nil || !strings.Contains(err.Error(), "more than 128 MiB") {
		t.Errorf("the whole table gave %v", err)
	}
	asked.Offset, asked.Limit = 999_990, 100
	page, err := asked.NewTable(1_000_000)
	if err != nil || page.Rows != 10 || page.Total != 1_000_000 {
		t.Errorf("its last page gave %+v, %v", page, err)
	}
}
