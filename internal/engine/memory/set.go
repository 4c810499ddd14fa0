package memory

import "math/bits"

// set has a bit for each subject, or for each row of a table. Sets are dense and
// short-lived, and are read by ranges of rows, which suits plain words.
type set []uint64

const wordBits = 64

func wordsFor(size int) int { return (size + wordBits - 1) / wordBits }

func newSet(size int) set { return make(set, wordsFor(size)) }

// fullWord is a word of the set that holds everything below size.
func fullWord(word, size int) uint64 {
	if rest := size - word*wordBits; rest < wordBits {
		return 1<<rest - 1
	}
	return ^uint64(0)
}

// place returns the word that holds a member, and its bit.
func place(member int) (word int, bit uint64) { return member >> 6, 1 << (member & 63) }

// lowest returns the first member among the bits of a word.
func lowest(word int, among uint64) int { return word*wordBits + bits.TrailingZeros64(among) }

func (s set) has(member int) bool { return s[member>>6]>>(member&63)&1 != 0 }

func (s set) add(member int) { s[member>>6] |= 1 << (member & 63) }

func (s set) size() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// all yields the members in order.
func (s set) all(yield func(int) bool) {
	for word, among := range s {
		for ; among != 0; among &= among - 1 {
			if !yield(lowest(word, among)) {
				return
			}
		}
	}
}

// ranked tells how many members of a set are below any place, with no branch to mispredict.
type ranked []rankedWord

type rankedWord struct {
	members uint64
	before  int
}

func (s set) ranked() ranked {
	words := make(ranked, len(s)+1)
	for i, members := range s {
		words[i].members, words[i+1].before = members, words[i].before+bits.OnesCount64(members)
	}
	return words
}

func (r ranked) below(place uint32) int {
	word := r[place>>6]
	return word.before + bits.OnesCount64(word.members&(1<<(place&63)-1))
}

// appendRange appends the members from low up to high. A nil set holds everything.
func (s set) appendRange(members []uint32, low, high int) []uint32 {
	if s == nil {
		for ; low < high; low++ {
			members = append(members, uint32(low))
		}
	}
	for low < high {
		among, width := s.bitsFrom(low, high)
		for ; among != 0; among &= among - 1 {
			members = append(members, uint32(low+bits.TrailingZeros64(among)))
		}
		low += width
	}
	return members
}

// cutStretch takes the lowest run of ones off some bits, of which the first stands for origin.
func cutStretch(origin int, among uint64) (ones stretch, rest uint64) {
	carried := among + among&-among
	return stretch{origin + bits.TrailingZeros64(among), origin + bits.TrailingZeros64(carried)}, among & carried
}

// appendStretches is [set.appendRange] for members that are wanted as stretches.
func (s set) appendStretches(stretches []stretch, within stretch) []stretch {
	if s == nil {
		return append(stretches, within)
	}
	for low := within.low; low < within.high; {
		among, width := s.bitsFrom(low, within.high)
		for among != 0 {
			var ones stretch
			ones, among = cutStretch(low, among)
			stretches = append(stretches, ones)
		}
		low += width
	}
	return stretches
}

// bitsFrom gives the bits from low up to high, or else up to the end of their word.
func (s set) bitsFrom(low, high int) (among uint64, width int) {
	width = min(wordBits-low&63, high-low)
	return s[low>>6] >> (low & 63) & (^uint64(0) >> (wordBits - width)), width
}
