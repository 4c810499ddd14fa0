package memory

import (
	"math/bits"
	"slices"
)

// keyList is one core's share of many keys that are wanted in order.
type keyList struct {
	keys []uint64
	// kept is how many keys were left when repeats were last dropped.
	kept, taken int
	_           [64]byte // keeps two cores' lists off one cache line
}

// collect returns, in order, the keys that visit appends for each of some members.
func (r *run) collect(members set, distinct bool, visit func(c *cursor, keys []uint64) []uint64) []uint64 {
	const leastBatch, keyBytes = 1 << 17, 24 // a key is held here, in the whole list and while that is sorted
	lists := make([]keyList, r.cores)
	r.eachOf(members, func(c *cursor) {
		own := &lists[c.core]
		own.keys = visit(c, own.keys)
		if distinct && len(own.keys) > max(leastBatch, 4*own.kept) {
			own.keys = slices.Compact(sortKeys(own.keys))
			own.kept = len(own.keys)
		}
		if keyBytes*len(own.keys) > own.taken {
			r.takeOrDecline(&own.taken, keyBytes*(len(own.keys)+1024))
		}
	})
	if r.ctx.Err() != nil {
		return nil
	}
	all := lists[0].keys
	for i := range lists[1:] {
		all = append(all, lists[i+1].keys...)
	}
	all = sortKeys(all)
	if distinct {
		return slices.Compact(all)
	}
	return all
}

// sortKeys is a radix sort, which is several times quicker than comparing. It may return another slice.
func sortKeys(keys []uint64) []uint64 {
	const digitBits = 11
	const digits = 1 << digitBits
	if len(keys) < digits {
		slices.Sort(keys)
		return keys
	}
	spare := make([]uint64, len(keys))
	for shift, width := 0, bits.Len64(slices.Max(keys)); shift < width; shift += digitBits {
		var places [digits]uint32
		for _, key := range keys {
			places[key>>shift%digits]++
		}
		var before uint32
		for digit, n := range places {
			places[digit], before = before, before+n
		}
		for _, key := range keys {
			place := &places[key>>shift%digits]
			spare[*place] = key
			*place++
		}
		keys, spare = spare, keys
	}
	return keys
}
