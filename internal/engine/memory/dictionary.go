package memory

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"sync/atomic"

	"chiron-mcp/internal/query"
)

// dictionary gives each distinct value a code. Code 0 is no value, and the others
// are in the order of [query.Compare]: the numbers, and then the texts.
// Whatever depends only on a value is worked out once for each code.
type dictionary struct {
	// kind is that of the numbers, which may also be booleans, dates or bins.
	kind    query.Kind
	numbers []uint64 // see [pack]
	texts   []string
	// collated holds each text's place in the warehouse's order, once that is known.
	collated atomic.Pointer[[]int32]
	// scale holds [dictionary.decimalScale], once that is known.
	scale atomic.Pointer[float64]
}

func (d *dictionary) firstText() int { return 1 + len(d.numbers) }

func (d *dictionary) size() int { return d.firstText() + len(d.texts) }

func (d *dictionary) value(code int) query.Value {
	switch {
	case code == 0:
		return query.Value{}
	case code < d.firstText():
		return unpack(d.kind, d.numbers[code-1])
	}
	return query.TextValue(d.texts[code-d.firstText()])
}

// number is the [query.Value.Number] of a code below firstText. It is several times quicker than making the value.
func (d *dictionary) number(code int) float64 {
	switch packed := d.numbers[code-1]; d.kind {
	case query.Float, query.Date:
		return unpackFloat(packed)
	case query.Integer:
		return float64(int64(packed ^ signBit))
	}
	return 0
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// finite gives each code's number, or its date in days. It is NaN unless that is finite.
func (d *dictionary) finite() []float64 {
	numbers := make([]float64, d.size())
	for code := range numbers {
		numbers[code] = math.NaN()
		if code > 0 && code < d.firstText() && isFinite(d.number(code)) {
			numbers[code] = d.number(code)
		}
	}
	return numbers
}

func (d *dictionary) bytes() int64 {
	const perText = 16 + 4 + 8 // its header, its place, and what the allocator rounds up
	size := 8*len(d.numbers) + perText*len(d.texts)
	for _, text := range d.texts {
		size += len(text)
	}
	return int64(size)
}

const signBit = 1 << 63

// pack turns a value that is not text into an integer that sorts as the value does.
// Ok is false for a bin whose index is too large.
func pack(value query.Value) (packed uint64, ok bool) {
	switch {
	case value.Kind == query.BinIndex:
		index, err := strconv.ParseInt(value.Text, 10, 64)
		return uint64(index) ^ signBit, err == nil
	case value.Kind != query.Float && value.Kind != query.Date:
		return uint64(value.Int) ^ signBit, true
	case math.IsNaN(value.Float):
		return math.Float64bits(math.NaN()) | signBit, true
	case value.Float < 0:
		return ^math.Float64bits(value.Float), true
	}
	return math.Float64bits(value.Float) | signBit, true
}

func unpack(kind query.Kind, packed uint64) query.Value {
	switch {
	case kind == query.BinIndex:
		return query.Value{Kind: kind, Text: strconv.FormatInt(int64(packed^signBit), 10)}
	case kind != query.Float && kind != query.Date:
		return query.Value{Kind: kind, Int: int64(packed ^ signBit)}
	}
	return query.Value{Kind: kind, Float: unpackFloat(packed)}
}

func unpackFloat(packed uint64) float64 {
	if packed&signBit == 0 {
		return math.Float64frombits(^packed)
	}
	return math.Float64frombits(packed ^ signBit)
}

// encoder builds a dictionary. It hands out draft codes, in the order in which it meets values.
type encoder struct {
	kind    query.Kind
	numbers *keyTable
	texts   map[string]uint32
	drafts  uint32
	// bytes is about what the encoder and its dictionary take.
	bytes    int64
	overflow bool
}

func newEncoder() *encoder {
	return &encoder{numbers: newKeyTable(), texts: map[string]uint32{}}
}

func (e *encoder) next(bytes int) uint32 {
	e.drafts++
	e.bytes += int64(bytes)
	return e.drafts
}

func (e *encoder) add(value query.Value) uint32 {
	switch value.Kind {
	case query.None:
		return 0
	case query.Text:
		return addText(e, value.Text)
	}
	packed, ok := pack(value)
	e.overflow = e.overflow || !ok
	return e.addPacked(value.Kind, packed)
}

func (e *encoder) addPacked(kind query.Kind, packed uint64) uint32 {
	draft := e.numbers.get(packed)
	if draft == 0 {
		e.kind, draft = kind, e.next(keyTableBytes+16)
		e.numbers.add(packed, draft)
	}
	return draft
}

// addText copies the text only if it is new.
func addText[T string | []byte](e *encoder, text T) uint32 {
	draft := e.texts[string(text)]
	if draft == 0 {
		draft = e.next(96 + len(text))
		e.texts[string(text)] = draft
	}
	return draft
}

// absorb adds the values of another encoder, and gives the draft code here of each of its own.
func (e *encoder) absorb(other *encoder) []uint32 {
	drafts := make([]uint32, other.drafts+1)
	for packed, draft := range other.numbers.all {
		drafts[draft] = e.addPacked(other.kind, packed)
	}
	for text, draft := range other.texts {
		drafts[draft] = addText(e, text)
	}
	return drafts
}

// finish returns the dictionary, and the code that each draft has in it.
func (e *encoder) finish() (d *dictionary, codes []uint32) {
	d = &dictionary{kind: e.kind, numbers: e.numbers.sortedKeys(), texts: sortedTexts(e.texts)}
	codes = make([]uint32, e.drafts+1)
	for i, number := range d.numbers {
		codes[e.numbers.get(number)] = uint32(1 + i)
	}
	for i, text := range d.texts {
		codes[e.texts[text]] = uint32(d.firstText() + i)
	}
	return d, codes
}

func sortedTexts(m map[string]uint32) []string {
	keys := slices.AppendSeq(make([]string, 0, len(m)), maps.Keys(m))
	slices.Sort(keys)
	return keys
}
