package search

import (
	"cmp"
	"slices"

	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// ranked is a distinct text in a ranking. Each of its holdings is a hit.
type ranked struct {
	concept  int
	holdings []postgres.Holding
	// passage is nil for a text that only its words found.
	passage *Passage
	rank    float64
}

func (r ranked) key() query.TextKey { return r.holdings[0].Key }

// holders finds a text among holdings that are in the order of their keys.
func holders(holdings []postgres.Holding, key query.TextKey) []postgres.Holding {
	start, _ := slices.BinarySearchFunc(holdings, key, func(h postgres.Holding, key query.TextKey) int { return query.CompareKeys(h.Key, key) })
	end := start
	for end < len(holdings) && holdings[end].Key == key {
		end++
	}
	return holdings[start:end]
}

// reciprocal is what a place in a ranking, from 0, adds to a fused rank.
func reciprocal(place int) float64 {
	const damping = 60 // the usual constant of reciprocal rank fusion
	return 1 / float64(damping+place+1)
}

// fuse merges rankings by places, as their ranks are on different scales. The first wins ties.
func fuse(rankings ...[]ranked) (fused []ranked) {
	at := map[query.TextKey]int{}
	for _, ranking := range rankings {
		for place, text := range ranking {
			if _, seen := at[text.key()]; !seen {
				at[text.key()], text.rank = len(fused), 0
				fused = append(fused, text)
			}
			fused[at[text.key()]].rank += reciprocal(place)
		}
	}
	slices.SortStableFunc(fused, func(a, b ranked) int { return cmp.Compare(b.rank, a.rank) })
	return fused
}

func unranked(keys []query.TextKey, ranking []ranked) []query.TextKey {
	taken := map[query.TextKey]bool{}
	for _, text := range ranking {
		taken[text.key()] = true
	}
	return slices.DeleteFunc(slices.Clone(keys), func(key query.TextKey) bool { return taken[key] })
}

func countHits(ranking []ranked) (hits int) {
	for _, text := range ranking {
		hits += len(text.holdings)
	}
	return hits
}

// page cuts a ranking by hits, so a text's holdings may span pages.
func page(ranking []ranked, offset, limit int) (cut []ranked) {
	for _, text := range ranking {
		skipped := min(offset, len(text.holdings))
		taken := min(limit, len(text.holdings)-skipped)
		if offset, limit = offset-skipped, limit-taken; taken > 0 {
			text.holdings = text.holdings[skipped : skipped+taken]
			cut = append(cut, text)
		}
	}
	return cut
}
