package memory

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// fetcher builds one part from the warehouse.
type fetcher struct {
	*postgres.Copier
	// reserve must be told of memory before it is taken.
	reserve  func(bytes int64) error
	reserved int64
}

// maxRecords leaves room in 32 bits for a number plus one.
const maxRecords = math.MaxInt32

var (
	errUnnumbered = errors.New("its records cannot be numbered")
	errNoRecord   = errors.New("a row belongs to no record or no subject")
)

// need reserves a little more than is needed in all, so that it seldom has to ask.
func (f *fetcher) need(bytes int64) error {
	if bytes <= f.reserved {
		return nil
	}
	f.reserved = bytes + bytes/64
	return f.reserve(f.reserved)
}

func (f *fetcher) fill(p *part, e postgres.Extract) (err error) {
	switch {
	case e.Use != postgres.Records:
		p.column, err = f.column(e, p.parent.table)
	case e.Collection.IsRoot():
		p.table, err = f.root(e.Collection)
	case e.Collection.ManyToMany:
		p.table, err = f.manyToMany(e.Collection, p.parent.table)
	default:
		p.table, err = f.table(e.Collection, p.parent.table)
	}
	if err != nil {
		return err
	}
	if p.table != nil {
		p.table.fillSeats(cmp.Or(p.parent, p).table.rows)
		p.bytes = p.table.bytes()
	} else {
		p.column.fillExtents(p.parent.table)
		p.bytes = p.column.bytes()
	}
	return f.need(p.bytes)
}

func (f *fetcher) root(collection *catalog.Collection) (t *table, err error) {
	t = &table{}
	var size int64
	err = f.Records(collection, func(id, _ []byte) error {
		t.ids = append(t.ids, string(id))
		size += int64(keyBytes + idBytes + len(id))
		return f.need(size)
	})
	if err != nil {
		return nil, err
	}
	slices.Sort(t.ids)
	t.rows = len(t.ids)
	hashes := make([]uint64, t.rows)
	for subject, id := range t.ids {
		hashes[subject] = hashOf([]byte(id))
	}
	t.keys, err = newKeys(hashes)
	return t, err
}

func (f *fetcher) table(collection *catalog.Collection, root *table) (t *table, err error) {
	var hashes blocks[uint64]
	var owners blocks[uint32]
	subjects := finder{keys: root.keys}
	err = f.Records(collection, func(id, subjectID []byte) error {
		subject, ok := subjects.find(subjectID)
		if !ok {
			return errNoRecord
		}
		hashes.add(hashOf(id))
		owners.add(uint32(subject))
		return f.need(int64((12+keyBytes)*hashes.size + 8*root.rows))
	})
	if err != nil {
		return nil, err
	}
	t = &table{rows: hashes.size, starts: startsOf(root.rows, owners.size, owners.at)}
	byRow, next := make([]uint64, t.rows), slices.Clone(t.starts)
	for i := range t.rows {
		subject := owners.at(i)
		byRow[next[subject]] = hashes.at(i)
		next[subject]++
	}
	t.keys, err = newKeys(byRow)
	return t, err
}

// blocks is a list that grows without being copied.
type blocks[T any] struct {
	all  [][]T
	size int
}

const blockSize = 1 << 10

func (b *blocks[T]) add(item T) {
	if b.size%blockSize == 0 {
		b.all = append(b.all, make([]T, blockSize))
	}
	b.all[b.size/blockSize][b.size%blockSize] = item
	b.size++
}

func (b *blocks[T]) at(i int) T { return b.all[i/blockSize][i%blockSize] }

// startsOf lays out items by their owners. It gives each owner's first place, and then the end.
func startsOf(owners, items int, ownerOf func(item int) uint32) []uint32 {
	starts := make([]uint32, owners+1)
	for i := range items {
		starts[ownerOf(i)+1]++
	}
	for i := range owners {
		starts[i+1] += starts[i]
	}
	return starts
}

// pair packs two numbers, to sort by the first.
type pair uint64

func pairOf(first, second uint32) pair { return pair(first)<<32 | pair(second) }

// groupPairs lays out pairs by their first numbers, and gives their second.
func groupPairs(owners int, pairs []pair, repeats bool) (starts, seconds []uint32) {
	if slices.Sort(pairs); !repeats {
		pairs = slices.Compact(pairs)
	}
	seconds = make([]uint32, len(pairs))
	for i, p := range pairs {
		seconds[i] = uint32(p)
	}
	return startsOf(owners, len(pairs), func(i int) uint32 { return uint32(pairs[i] >> 32) }), seconds
}

func (f *fetcher) manyToMany(collection *catalog.Collection, root *table) (t *table, err error) {
	t = &table{}
	var hashes []uint64
	var links []pair
	need := func() error { return f.need(int64((8+keyBytes)*cap(hashes) + 16*cap(links) + 4*root.rows)) }
	err = f.Records(collection, func(id, _ []byte) error {
		hashes = append(hashes, hashOf(id))
		return need()
	})
	if err != nil {
		return nil, err
	}
	t.keys, err = newKeys(hashes)
	if err != nil {
		return nil, err
	}
	records, subjects := finder{keys: t.keys}, finder{keys: root.keys}
	err = f.Links(collection, func(id, subjectID []byte) error {
		record, isRecord := records.find(id)
		subject, isSubject := subjects.find(subjectID)
		if !isRecord || !isSubject {
			return errNoRecord
		}
		if len(links) == maxRecords {
			return errUnnumbered
		}
		links = append(links, pairOf(uint32(subject), uint32(record)))
		return need()
	})
	t.starts, t.records = groupPairs(root.rows, links, false)
	t.rows = len(t.records)
	return t, err
}

func (f *fetcher) column(e postgres.Extract, t *table) (*codedColumn, error) {
	records, values, repeats := len(t.keys.hashes), newEncoder(), e.Use == postgres.Values && e.Concept.HasRange()
	var more []pair // a record, and a value after its first
	need := func() error {
		size := 6*int64(records) + 16*int64(cap(more)) + values.bytes
		if more != nil {
			size += 20 * int64(records)
		}
		return f.need(size)
	}
	if err := need(); err != nil {
		return nil, err
	}
	codes, seen := make([]uint32, records), newSet(records)
	owners := finder{keys: t.keys}
	err := f.Values(e, func(id []byte, value query.Value, text []byte) error {
		record, ok := owners.find(id)
		if !ok {
			return errNoRecord
		}
		var draft uint32
		if text != nil {
			draft = addText(values, text)
		} else {
			draft = values.add(value)
		}
		if !seen.has(record) {
			seen.add(record)
			codes[record] = draft
		} else if draft != codes[record] || repeats {
			more = append(more, pairOf(uint32(record), draft))
		}
		return need()
	})
	if err != nil {
		return nil, err
	}
	dictionary, final := values.finish()
	for record, draft := range codes {
		codes[record] = final[draft]
	}
	var starts []uint32
	if more != nil {
		all := make([]pair, 0, len(more)+records)
		for _, p := range more {
			all = append(all, pairOf(uint32(p>>32), final[uint32(p)]))
		}
		for record, code := range codes {
			all = append(all, pairOf(uint32(record), code))
		}
		starts, codes = groupPairs(records, all, repeats)
	}
	if t.records != nil {
		return f.linked(dictionary, t, &codedColumn{wide: codes, starts: starts})
	}
	return newColumn(dictionary, codes, starts), nil
}

// linked gives each link of a many-to-many table its record's codes.
func (f *fetcher) linked(values *dictionary, t *table, byRecord *codedColumn) (*codedColumn, error) {
	size := 0
	for _, record := range t.records {
		low, high := byRecord.positions(record)
		size += int(high - low)
	}
	if err := f.need(f.reserved + int64(6*size+4*t.rows)); err != nil {
		return nil, err
	} else if size >= maxRecords {
		return nil, errUnnumbered
	}
	codes, starts := make([]uint32, 0, size), make([]uint32, 1, t.rows+1)
	for _, record := range t.records {
		low, high := byRecord.positions(record)
		codes = append(codes, byRecord.wide[low:high]...)
		starts = append(starts, uint32(len(codes)))
	}
	if size == t.rows {
		starts = nil
	}
	return newColumn(values, codes, starts), nil
}
