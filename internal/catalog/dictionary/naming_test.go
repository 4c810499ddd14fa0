package dictionary_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/catalog/dictionary"
)

func TestDistinctMovesEveryPartyToACollision(t *testing.T) {
	short := func(id string) string { return strings.TrimPrefix(id, "x") }
	marked := func(id string) string { return id + "!" }
	// xa and a collide, and the second name of xa is the first of xxa!.
	ids := []string{"xa", "a", "xxa!", "xb", "x"}
	want := map[string]string{"xa": "XA", "a": "a!", "xxa!": "xxa!!", "xb": "b", "x": "x!"}
	for range 2 {
		if diff := cmp.Diff(want, dictionary.DistinctNames(ids, short, marked, strings.ToUpper)); diff != "" {
			t.Error(diff)
		}
		slices.Reverse(ids)
	}
}

// Clients keep tool names, so the hash must never change.
func TestHashedIsStable(t *testing.T) {
	if got := dictionary.HashedName("abcdef", "abc", 12); got != "abc_ba7816bf" {
		t.Errorf("got %s", got)
	}
}
