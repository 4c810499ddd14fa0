package memory

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"chiron-mcp/internal/query"
)

// record is a stored record, an episode or a period, as a group has it.
type record struct {
	// id tells records apart, whichever group has them. For a stored one, its low half is the row.
	id uint64
	// start and end are days, or NaN. A record with a start and no end is ongoing.
	start, end float64
}

const recordBytes = 24

func (r record) row() uint32 { return uint32(r.id) }

// endingOn replaces the end. One before the start reads as the start.
func (r record) endingOn(day float64) record {
	r.end = day
	if day < r.start {
		r.end = r.start
	}
	return r
}

// lastDay is the end or, if the record is ongoing, infinity.
func (r record) lastDay() float64 {
	if math.IsNaN(r.end) {
		return math.Inf(1)
	}
	return r.end
}

func byID(a, b record) int { return cmp.Compare(a.id, b.id) }

// byStart puts the records with no start last.
func byStart(a, b record) int { return cmp.Compare(-b.start, -a.start) }

// startingAfter gives the place of the first of some records, in order of start, that starts after a day.
func startingAfter(records []record, day float64) int {
	return sort.Search(len(records), func(i int) bool { return !(records[i].start <= day) })
}

// A stage is one step of a compiled group, such as its window or its pick. It gives some of
// the cursor's subject's records, and is worked out again only when a focus that it reads has moved.
type stage struct {
	number int
	reads  foci
	// count bounds the number of records with which the stage holds.
	count query.Count
	work  func(*cursor, *kept)
}

// kept is what a stage gives.
type kept struct {
	// visit is that of [cursor.visits] for which the stage was worked out.
	visit int
	holds bool
	// The records are listed or, if line is not nil, are some stretches of it. A stretch
	// takes no longer to find for being long, so it is copied only if somebody asks for it all.
	listed    []record
	line      *timeline
	stretches []stretch

	// The rest is the stage's scratch space.
	buffer, spare []record
	spans         spans
	ownLine       *timeline
	relay         *relay
	// compared counts the pairs that a window has tried since its candidates' comparedVisit.
	compared, comparedVisit int
	// taken is the memory that has been counted.
	taken int
}

// stretch is the places from low up to high.
type stretch struct{ low, high int }

func (r *run) newStage(reads foci, work func(*cursor, *kept)) *stage {
	r.stages++
	return &stage{number: r.stages - 1, reads: reads, work: work}
}

// of gives the stage's records, which are valid until a focus that it reads moves.
func (s *stage) of(c *cursor) *kept {
	k := &c.kept[s.number]
	if k.visit != c.visit(s.reads) {
		s.workOut(c, k)
	}
	return k
}

func (s *stage) workOut(c *cursor, k *kept) {
	k.visit, k.holds, k.listed, k.line = c.visit(s.reads), false, nil, nil
	k.buffer, k.stretches = k.buffer[:0], k.stretches[:0]
	if !c.spend(1) {
		return
	}
	s.work(c, k)
	if k.listed == nil {
		k.listed = k.buffer
	}
	k.holds = k.holds && within(s.count, k.size())
	c.run.takeUpTo(&k.taken, recordBytes*(cap(k.buffer)+cap(k.spare)+2*cap(k.spans)))
}

func (k *kept) add(r record) { k.buffer = append(k.buffer, r) }

func (k *kept) addStretch(low, high int) {
	if low < high {
		k.stretches = append(k.stretches, stretch{low, high})
	}
}

func (k *kept) size() (n int) {
	if k.line == nil {
		return len(k.listed)
	}
	for _, s := range k.stretches {
		n += s.high - s.low
	}
	return n
}

// all lists the records. The caller must not change them.
func (k *kept) all(c *cursor) []record {
	if k.line != nil && len(k.listed) == 0 {
		for _, s := range k.stretches {
			k.buffer = append(k.buffer, k.line.records[s.low:s.high]...)
		}
		k.listed = k.buffer
	}
	c.spend(len(k.listed))
	return k.listed
}

// inOrder gives a stage's records in order of start.
func (r *run) inOrder(from *stage) *stage {
	return r.newStage(from.reads, func(c *cursor, k *kept) {
		given := from.of(c)
		k.buffer, k.holds = append(k.buffer, given.all(c)...), given.holds
		slices.SortFunc(k.buffer, byStart)
	})
}
