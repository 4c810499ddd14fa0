package access

import (
	"strconv"

	"chiron-mcp/generator/kit"
)

// Count is a number of subjects, records or values, as an identity may know it.
// A masked Count does not hold its number.
type Count struct {
	number int64
	masked bool
	// below, unless 0, is a number that a masked count may be said to be under.
	below int64
}

// Number returns the count, unless it is masked.
func (c Count) Number() (number int64, ok bool) { return c.number, !c.masked }

// Masked reports whether the count is withheld.
func (c Count) Masked() bool { return c.masked }

// Rank orders counts. All masked ones tie, below every other but zero.
func (c Count) Rank() int64 {
	if c.masked {
		return 1
	}
	return 2 * c.number
}

// Tally is the count as the typed tools give it.
func (c Count) Tally() kit.Tally {
	if c.masked {
		return kit.Tally{Masked: true}
	}
	return kit.Tally{SubjectCount: &c.number}
}

// Chiron is the count as the chiron tools give it: an int64, a string like "<5"
// for a small one, or nil for one that is withheld whatever its size.
func (c Count) Chiron() any {
	switch {
	case !c.masked:
		return c.number
	case c.below == 0:
		return nil
	}
	return "<" + strconv.FormatInt(c.below, 10)
}

// IsMasked reports whether the identity's small counts are masked.
func (id *Identity) IsMasked() bool { return id.Level < Deidentified }

// SmallCount is what the chiron tools give in place of a small count.
func (id *Identity) SmallCount() any { return id.small().Chiron() }

func (id *Identity) small() Count {
	if id.IsStrict() {
		return Count{masked: true, below: max(int64(id.policy.MaskLimit), leastReleased)}
	}
	return Count{masked: true, below: int64(id.policy.MaskLimit)}
}

// count masks a count from 1 to the limit. Zero never is.
func (id *Identity) count(number int64) Count {
	if id.IsMasked() && number > 0 && number <= int64(id.policy.MaskLimit) {
		return id.small()
	}
	return Count{number: number}
}

// countOf is a count of the records or values of so many subjects. It would
// describe those few if their own count is masked. Strict counts give none.
func (id *Identity) countOf(number int64, subjects Count) Count {
	if count := id.count(number); !id.IsStrict() && (count.masked || !subjects.masked || number == 0) {
		return count
	}
	return Count{masked: true}
}

// Difference is how many of one cell's subjects are not in another, which must be part of it.
func (id *Identity) Difference(whole, part Count) Count {
	switch {
	case id.IsStrict() && whole.number <= part.number:
		return Count{}
	case id.IsStrict() || whole.masked || part.masked:
		return Count{masked: true}
	}
	return id.count(whole.number - part.number)
}
