package postgres

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/dev/testbed"
)

func TestManyPatternsFitPostgreSQLsCache(t *testing.T) {
	var patterns []string
	for i := range 200 {
		patterns = append(patterns, fmt.Sprintf(`^E%d\.[0-9]{1,2}$`, i), fmt.Sprintf(`(?i)\m(type|stage) %d[[:alpha:])]`, i))
	}
	if got := len(unite(patterns)); got > 3 {
		t.Errorf("%d patterns became %d", len(patterns), got)
	}
}

func TestUnitedPatternsMatchAndFailAlike(t *testing.T) {
	conn, err := pgx.Connect(t.Context(), testbed.Server(t).URL("postgres"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	texts := []string{"", "a", "A", "b", "aa", "ab", "bb", "a b", "(", ")", "]", "a|b", "a\nb", "a{", ":"}
	matches := func(patterns []string) (found string) {
		const sql = `SELECT array_agg(hit ORDER BY t)::text FROM (SELECT t, bool_or(t ~ p) AS hit FROM unnest($1::text[]) t, unnest($2::text[]) p GROUP BY t) hits`
		if conn.QueryRow(t.Context(), sql, texts, patterns).Scan(&found) != nil {
			return "invalid"
		}
		return found
	}
	pieces := []string{"a", "a", "b", "b", "^", "$", ".", "|", "(a)", "(b)", "(", ")", "[", "]", "[^", "[)]", "[[:upper:]]", `\`, `\1`, `\)`, `\c`,
		"*", "?", "{", "{2}", " ", "#", "(?i)", "(?x)", "(?n)", "(?q)", "***=", "(?#", "(?=a)"}
	random, merged := rand.New(rand.NewPCG(1, 2)), 0
	rounds := testbed.Rounds(t, 500, 3000)
	for range rounds {
		patterns := make([]string, 2)
		for i := range patterns {
			for range random.IntN(4) + random.IntN(2) {
				patterns[i] += pieces[random.IntN(len(pieces))]
			}
		}
		united := unite(patterns)
		got, want := matches(united), matches(patterns)
		if got != want {
			t.Errorf("%q gives %s, but %q gives %s", patterns, want, united, got)
		} else if len(united) == 1 && got != "invalid" {
			merged++
		}
	}
	if merged < rounds/10 {
		t.Errorf("only %d valid pairs were united", merged)
	}
}
