package memory

import "hash/maphash"

// keys maps the ids of records to numbers. It keeps 64 bits of each id's hash in place
// of the id, which takes a fifth of the room of a map. No two ids in it share a hash,
// and foreign keys see to it that no other id is looked for.
type keys struct {
	seed  maphash.Seed
	slots []slot
	size  int
}

// slot holds a number plus one. The hash is in halves so that the slot needs no padding.
type slot struct{ low, high, number uint32 }

const slotBytes = 12

// slotsFor leaves a fifth of the slots empty.
func slotsFor(ids int) int { return ids + ids/4 + 1 }

func newKeys(ids int) *keys {
	return &keys{seed: maphash.MakeSeed(), slots: make([]slot, slotsFor(ids))}
}

// slotOf returns the slot that holds an id or, if none does, the one that would.
func (k *keys) slotOf(id []byte) (found *slot, low, high uint32) {
	hash := maphash.Bytes(k.seed, id)
	low, high = uint32(hash), uint32(hash>>32)
	for i := int(uint64(high) * uint64(len(k.slots)) >> 32); ; i++ {
		if i == len(k.slots) {
			i = 0
		}
		found = &k.slots[i]
		if found.number == 0 || found.low == low && found.high == high {
			return found, low, high
		}
	}
}

// add reports false if another id has the same hash.
func (k *keys) add(id []byte, number int) bool {
	found, low, high := k.slotOf(id)
	if found.number != 0 {
		return false
	}
	*found = slot{low, high, uint32(number + 1)}
	k.size++
	return true
}

func (k *keys) find(id []byte) (number int, ok bool) {
	found, _, _ := k.slotOf(id)
	return int(found.number) - 1, found.number != 0
}

func (k *keys) renumber(numbers []uint32) {
	for i := range k.slots {
		if found := &k.slots[i]; found.number != 0 {
			found.number = numbers[found.number-1] + 1
		}
	}
}
