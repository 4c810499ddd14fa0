package search

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/query"
)

func TestHiddenTextsNeitherAppearNorShortenARanking(t *testing.T) {
	const total, page = fewTexts + 2*candidates, 10
	ctx := t.Context()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	testbed.Slow(t)
	store, err := OpenStore(ctx, testbed.VectorDatabase(t), 2)
	must(err)
	defer store.Close()

	// The texts lie along half a circle, so that a later one is further from the start.
	model := Model{Name: "circle", Probe: []float32{1, 0}}
	keys, texts := make([]query.TextKey, total), make([]Text, total)
	for i := range texts {
		binary.BigEndian.PutUint32(keys[i][:], uint32(i))
		sin, cos := math.Sincos(math.Pi * float64(i) / total)
		texts[i] = Text{Key: keys[i], Passages: []Passage{{0, 1}}, Vectors: [][]float32{{float32(cos), float32(sin)}}}
	}
	must(store.Create(ctx, model))
	must(store.Prepare(ctx, "note", nil))
	must(store.Add(ctx, "note", texts))
	must(store.Index(ctx, model))
	contents, err := store.Contents(ctx)
	must(err)

	// With the last, all that the index gives is hidden.
	for _, hidden := range []int{0, candidates / 2, 3 * candidates / 2} {
		ranked, err := store.Nearest(ctx, contents, model.Probe, keys[hidden:], page)
		must(err)
		if len(ranked) != page {
			t.Fatalf("with %d hidden, %d are ranked", hidden, len(ranked))
		}
		best := math.Cos(math.Pi * float64(hidden) / total)
		for _, near := range ranked {
			if !slices.Contains(keys[hidden:], near.Key) || math.Abs(near.Cosine-best) > 0.01 {
				t.Errorf("with %d hidden, the ranking has %+v", hidden, near)
			}
		}
	}
}
