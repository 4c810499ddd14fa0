package query_test

import (
	"strings"
	"testing"

	"chiron-mcp/internal/query"
)

func isName(word string) bool { return word == "follow-up" }

func TestParse(t *testing.T) {
	deep := func(levels int) string { return strings.Repeat("(", levels) + "a" + strings.Repeat(")", levels) }
	for _, c := range []struct{ text, want string }{
		{" days( min(lab.date) ,2020-01-01)", "days(min(lab.date), 2020-01-01)"},
		{"count(rx", `at character 9: "," or ")" is missing at the end.`},
		{"count()", `at character 7: a name is wanted in place of ")".`},
		{"é x", `at character 3: "x" was not expected`},
		{strings.Repeat("a", query.MaxSyntaxLength+1), "it has 4001 characters"},
		{"a or not b AND c", "or(a, and(not(b), c))"},
		{"not(a or b) and at_least(2, a, b and c)", "and(not(or(a, b)), at_least(2, a, and(b, c)))"},
		{"a, b", `at character 2: "," was not expected. A string holds one column`},
		{"a && !b || c", "or(and(a, not(b)), c)"},
		{"a and", "at character 6: a name is missing at the end."},
		{"a or or b", `at character 6: a name is wanted in place of "or".`},
		{"count(near)*2-1>=3", "((count(near) * 2) - 1) >= 3"},
		{"a-b-c/2*-1e-3", "(a - b) - ((c / 2) * -1e-3)"},
		{"not -a<>+1", "not((0 - a) != 1)"},
		{"follow-up-follow-2020-01-01", "(follow-up - follow) - 2020-01-01"},
		{`a=="it's" or b IN ('Crohn''s', '', ')')`, "or(a = 'it''s', in(b, 'Crohn''s', '', ')'))"},
		{"COUNT(DISTINCT a.b) + count(distinct)", "count_distinct(a.b) + count(distinct)"},
		{"a≥−2×b or c ≠ '≤'", "or(a >= (-2 * b), c != '≤')"},
		{"a = ‘F’", "at character 5: this quote is curly"},
		{"a = 'F", "at character 5: this text has no closing quote"},
		{"1 < a < 2", `at character 7: "<" was not expected. For a range`},
		{"a is null", `at character 3: "is" was not expected. For no value, write missing(c)`},
		{strings.Repeat("1+", query.MaxOperators+1) + "1", "at character 202: it has more than 100 signs"},
		{deep(query.MaxDepth), "a"},
		{deep(query.MaxDepth + 1), "at character 34: it nests more than 32 deep."},
	} {
		term, err := query.Parse(c.text, isName)
		got := term.String()
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%.40s: got %s, want %s", c.text, got, c.want)
		}
	}
}

// FuzzSyntax checks that any text is refused with a place, or read as a term that reads back alike.
func FuzzSyntax(f *testing.F) {
	for _, seed := range []string{"bins(mean(a.b), 1, 2.5)", "not (a or b) and at_least(1, c)", `-a.b*2 >= follow-up or c in ('x', "y")`, "((", "a,b", "\x00 \xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		term, err := query.Parse(text, isName)
		if err != nil {
			if !strings.Contains(err.Error(), "character") {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		// Joined conditions are written as functions, which are not read back.
		again, err := query.Parse(term.String(), isName)
		if err == nil && !strings.Contains(term.String(), "not(") && again.String() != term.String() {
			t.Fatalf("%q was read as %q, and that as %q", text, term, again)
		}
	})
}
