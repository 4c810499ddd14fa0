package memory

import (
	"hash/maphash"
	"math/bits"
)

// keys maps the ids of records to numbers. It keeps 64 bits of each id's hash in place
// of the id, which takes a fifth of the room of a map. No two ids in it share a hash,
// and foreign keys see to it that no other id is looked for.
type keys struct {
	hashes []uint64 // by number
	// slots is a hash table. A slot holds a number plus one under numberMask, and some of the hash in its other bits.
	slots      []uint32
	numberMask uint32
}

// keyBytes is what each id takes, with a fifth of the slots empty.
const keyBytes = 8 + 5

var seed = maphash.MakeSeed()

func hashOf(id []byte) uint64 { return maphash.Bytes(seed, id) }

// newKeys gives [errUnnumbered] if two ids have the same hash.
func newKeys(hashes []uint64) (*keys, error) {
	if len(hashes) >= maxRecords {
		return nil, errUnnumbered
	}
	k := &keys{hashes: hashes, slots: make([]uint32, len(hashes)+len(hashes)/4+1), numberMask: 1<<bits.Len(uint(len(hashes))) - 1}
	for number, hash := range hashes {
		slot := k.slotOf(hash)
		if *slot != 0 {
			return nil, errUnnumbered
		}
		*slot = uint32(hash)&^k.numberMask | uint32(number+1)
	}
	return k, nil
}

func (k *keys) bytes() int { return 8*cap(k.hashes) + 4*len(k.slots) }

// slotOf returns the slot that holds a hash or, if none does, the one that would.
func (k *keys) slotOf(hash uint64) *uint32 {
	for i := int(hash >> 32 * uint64(len(k.slots)) >> 32); ; i++ {
		if i == len(k.slots) {
			i = 0
		}
		slot := k.slots[i]
		if slot == 0 || (slot^uint32(hash))&^k.numberMask == 0 && k.hashes[slot&k.numberMask-1] == hash {
			return &k.slots[i]
		}
	}
}

// finder finds one id after another. The ETL writes a record's values in the order of the records,
// so the id is nearly always the last one or just after it, which spares a read from far away in memory.
type finder struct {
	*keys
	last int
}

func (f *finder) find(id []byte) (number int, ok bool) {
	const near = 8
	hash := hashOf(id)
	for i, other := range f.hashes[f.last:min(f.last+near, len(f.hashes))] {
		if other == hash {
			f.last += i
			return f.last, true
		}
	}
	slot := *f.slotOf(hash)
	if slot == 0 {
		return 0, false
	}
	f.last = int(slot&f.numberMask) - 1
	return f.last, true
}
