package query_test

import (
	"strings"
	"testing"

	"chiron-mcp/internal/query"
)

func TestParse(t *testing.T) {
	deep := func(levels int) string { return strings.Repeat("(", levels) + "a" + strings.Repeat(")", levels) }
	for _, c := range []struct {
		parse      func(string) (query.Syntax, error)
		text, want string
	}{
		{query.ParseColumn, " days( min(lab.date) ,2020-01-01)", "days(min(lab.date), 2020-01-01)"},
		{query.ParseColumn, "count(rx", `at character 9: "," or ")" is missing at the end.`},
		{query.ParseColumn, "count()", `at character 7: a name is wanted in place of ")".`},
		{query.ParseColumn, "é x", `at character 3: "x" was not expected`},
		{query.ParseColumn, strings.Repeat("a", query.MaxSyntaxLength+1), "it has 4001 characters"},
		{query.ParseLogic, "a or not b AND c", "or(a, and(not(b), c))"},
		{query.ParseLogic, "not(a or b) and at_least(2, a, b and c)", "and(not(or(a, b)), at_least(2, a, and(b, c)))"},
		{query.ParseColumn, "a, b", `at character 2: "," was not expected. A string holds one column`},
		{query.ParseLogic, "a && b", `at character 3: "&&" was not expected. Names are joined by "and"`},
		{query.ParseLogic, "a and", "at character 6: a name is missing at the end."},
		{query.ParseLogic, "a or or b", `at character 6: a name is wanted in place of "or".`},
		{query.ParseLogic, deep(query.MaxDepth), "a"},
		{query.ParseLogic, deep(query.MaxDepth + 1), "at character 34: it nests more than 32 deep."},
	} {
		term, err := c.parse(c.text)
		got := term.String()
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%.40s: got %s, want %s", c.text, got, c.want)
		}
	}
}

// FuzzSyntax checks that any text is refused with a place, or read whole.
func FuzzSyntax(f *testing.F) {
	for _, seed := range []string{"bins(mean(a.b), 1, 2.5)", "not (a or b) and at_least(1, c)", "((", "a,b", "\x00 \xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := query.ParseLogic(text); err != nil && !strings.Contains(err.Error(), "character") {
			t.Fatalf("the error has no place: %v", err)
		}
		term, err := query.ParseColumn(text)
		if err != nil {
			return
		}
		squeeze := func(s string) string { return strings.Join(strings.Fields(string([]rune(s))), "") }
		if squeeze(term.String()) != squeeze(text) {
			t.Fatalf("%q was read as %q", text, term)
		}
	})
}
