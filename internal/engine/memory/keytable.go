package memory

import (
	"math/bits"
	"math/rand/v2"
)

// keyTable maps keys to numbers from 1. It is asked once for each row, where Go's map took a quarter of a scan.
type keyTable struct {
	slots []keySlot
	size  int
	seed  uint64
}

type keySlot struct {
	key    uint64
	number uint32
}

// keyTableBytes is about what a table takes for each key.
const keyTableBytes = 40

func newKeyTable() *keyTable { return &keyTable{slots: make([]keySlot, 16), seed: rand.Uint64()} }

func (t *keyTable) slot(key uint64) *keySlot {
	high, low := bits.Mul64(key^t.seed, 0x9e3779b97f4a7c15)
	for at, mask := (high^low)*0x9e3779b97f4a7c15>>32, uint64(len(t.slots)-1); ; at++ {
		if s := &t.slots[at&mask]; s.number == 0 || s.key == key {
			return s
		}
	}
}

// get gives 0 for a key that is not there.
func (t *keyTable) get(key uint64) uint32 { return t.slot(key).number }

// add takes a key that is not there.
func (t *keyTable) add(key uint64, number uint32) {
	t.size++
	if 3*t.size > 2*len(t.slots) {
		old := t.slots
		t.slots = make([]keySlot, 2*len(old))
		for _, s := range old {
			if s.number != 0 {
				*t.slot(s.key) = s
			}
		}
	}
	*t.slot(key) = keySlot{key, number}
}

// all yields the keys and their numbers, in any order.
func (t *keyTable) all(yield func(uint64, uint32) bool) {
	for _, s := range t.slots {
		if s.number != 0 && !yield(s.key, s.number) {
			return
		}
	}
}

func (t *keyTable) sortedKeys() []uint64 {
	keys := make([]uint64, 0, t.size)
	for key := range t.all {
		keys = append(keys, key)
	}
	return sortKeys(keys)
}
