package memory

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAKeyTableKeepsAndSortsKeysOfAnyWidth(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, width := range []int{1, 12, 22, 23, 64} {
		table, want := newKeyTable(), map[uint64]uint32{}
		for number := range uint32(5000) {
			key := random.Uint64() >> (64 - width)
			if table.get(key) == 0 {
				table.add(key, number+1)
			}
			if want[key] == 0 {
				want[key] = number + 1
			}
		}
		if diff := cmp.Diff(want, maps.Collect(table.all)); diff != "" {
			t.Errorf("keys of %d bits (-want +got):\n%s", width, diff)
		}
		if !slices.Equal(table.sortedKeys(), slices.Sorted(maps.Keys(want))) {
			t.Errorf("keys of %d bits are out of order", width)
		}
	}
}
