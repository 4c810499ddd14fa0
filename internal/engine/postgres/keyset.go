package postgres

import (
	"bytes"
	"hash/maphash"
	"math/bits"
)

// keySet numbers distinct keys in the order in which they are added. At half a
// million keys it is several times as quick as a map, and half the size: it
// holds no pointer and is indexed only once.
type keySet struct {
	text []byte
	ends []uint32
	// slots is a hash table of key numbers plus one.
	slots []uint32
	last  int
}

var keySeed = maphash.MakeSeed()

func (s *keySet) add(key []byte) {
	s.text = append(s.text, key...)
	s.ends = append(s.ends, uint32(len(s.text)))
}

func (s *keySet) key(number int) []byte {
	if number == 0 {
		return s.text[:s.ends[0]]
	}
	return s.text[s.ends[number-1]:s.ends[number]]
}

// find returns a key's number. No key may be added after the first call.
func (s *keySet) find(key []byte) (number int, found bool) {
	// Chiron writes a lookup table nearly in the order of its collection.
	if next := s.last + 1; next < len(s.ends) && bytes.Equal(s.key(next), key) {
		s.last = next
		return next, true
	}
	if s.slots == nil {
		s.index()
	}
	for slot := s.firstSlot(key); s.slots[slot] != 0; slot = s.nextSlot(slot) {
		if number := int(s.slots[slot] - 1); bytes.Equal(s.key(number), key) {
			s.last = number
			return number, true
		}
	}
	return 0, false
}

func (s *keySet) index() {
	s.slots = make([]uint32, 2<<bits.Len(uint(len(s.ends))))
	for number := range s.ends {
		slot := s.firstSlot(s.key(number))
		for s.slots[slot] != 0 {
			slot = s.nextSlot(slot)
		}
		s.slots[slot] = uint32(number + 1)
	}
}

func (s *keySet) firstSlot(key []byte) int {
	return int(maphash.Bytes(keySeed, key) & uint64(len(s.slots)-1))
}

func (s *keySet) nextSlot(slot int) int { return (slot + 1) & (len(s.slots) - 1) }
