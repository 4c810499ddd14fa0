package figure_test

import (
	"encoding/json"
	"testing"

	"chiron-mcp/internal/figure"
)

func TestCells(t *testing.T) {
	for _, test := range []struct {
		cell any
		want string
	}{
		{nil, `""`},
		{true, "true"},
		{-1.5, "-1.5"},
		{1e7, "10000000"},
		{json.Number("-3.0"), "-3.0"},
		{"a-b", "a-b"},
		{`say "hi", twice`, `"say ""hi"", twice"`},
		{"two\nlines", "\"two\nlines\""},
		{"=1+1", "'=1+1"},
		{"+1", "'+1"},
		{"-1", "'-1"},
		{"+", "+"},
		{"+/-", "+/-"},
		{"-A1", "'-A1"},
		{"NA", "'NA"},
		{figure.NoValue, "NA"},
		{"@a", "'@a"},
		{" \u200b=1", "' \u200b=1"},
		{"＝1", "'＝1"},
		{"\ta", "\"'\ta\""},
		{[]any{"a", "=b", nil}, `"a; '=b; "`},
		{[]any{-1.0, 2.0}, `"'-1; 2"`},
	} {
		if got := string(figure.AppendCSVRow(nil, []any{test.cell})); got != test.want+"\r\n" {
			t.Errorf("%#v gave %q, want %q", test.cell, got, test.want)
		}
	}
}

func TestAFileDefusesTheHeaderToo(t *testing.T) {
	got := figure.CSV([]string{"=a", "b"}, [][]any{{1, nil}, {nil, "x"}})
	if want := "'=a,b\r\n1,\r\n,x\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
