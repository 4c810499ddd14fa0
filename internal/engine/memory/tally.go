package memory

import (
	"context"

	"chiron-mcp/internal/call"
)

// mostKeys bounds the keys of a sparse tally, by the memory that its call may have. SQL takes a plan with more.
func mostKeys(ctx context.Context) int {
	const keyBytes = 256 // in each core's tally, in their sum and in the frame
	return int(min(call.MostMemory(ctx)/keyBytes, 1<<22))
}

// tally holds a T for each key: in an array if the keys are few, and otherwise by a table of places, from 1.
type tally[T comparable] struct {
	items  []T
	places *keyTable
}

func newTally[T comparable](keys, mostInArray uint64) tally[T] {
	if keys <= mostInArray {
		return tally[T]{items: make([]T, keys)}
	}
	return tally[T]{places: newKeyTable()}
}

// at returns a key's item, which is valid until the next is asked for.
func (t *tally[T]) at(key uint64) *T {
	if t.places == nil {
		return &t.items[key]
	}
	return t.placed(key)
}

func (t *tally[T]) placed(key uint64) *T {
	place := t.places.get(key)
	if place == 0 {
		t.items = append(t.items, *new(T))
		place = uint32(len(t.items))
		t.places.add(key, place)
	}
	return &t.items[place-1]
}

// placedKeys is 0 if the tally is an array.
func (t *tally[T]) placedKeys() int {
	if t.places == nil {
		return 0
	}
	return t.places.size
}

// bytes is about what the tally takes, given the size of an item.
func (t *tally[T]) bytes(each int) int { return each*cap(t.items) + keyTableBytes*t.placedKeys() }

// unordered is a quicker [tally.all], in any order.
func (t *tally[T]) unordered(yield func(uint64, T) bool) {
	if t.places == nil {
		t.all(yield)
		return
	}
	for key, place := range t.places.all {
		if !yield(key, t.items[place-1]) {
			return
		}
	}
}

// all yields the items that have been changed, in the order of their keys.
func (t *tally[T]) all(yield func(uint64, T) bool) {
	if t.places != nil {
		for _, key := range t.places.sortedKeys() {
			if !yield(key, t.items[t.places.get(key)-1]) {
				return
			}
		}
		return
	}
	for key, item := range t.items {
		if item != *new(T) && !yield(uint64(key), item) {
			return
		}
	}
}
