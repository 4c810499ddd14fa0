package memory

import (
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
	// rows holds the length of each of the extract's tables.
	rows []int
	// reserve must be told of memory before it is taken.
	reserve  func(bytes int64) error
	reserved int64
}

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
	case slices.Max(f.rows) >= math.MaxInt32:
		return errUnnumbered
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
		p.bytes = p.table.bytes()
	} else {
		p.bytes = p.column.bytes()
	}
	return f.need(p.bytes)
}

// records numbers a collection's records in the order in which they come.
// It also reserves extraBytes, for what the caller builds as it visits them.
func (f *fetcher) records(collection *catalog.Collection, extraBytes int, visit func(id, subject []byte) error) (*keys, error) {
	if err := f.need(int64(slotsFor(f.rows[0])*slotBytes + extraBytes)); err != nil {
		return nil, err
	}
	found := newKeys(f.rows[0])
	return found, f.Records(collection, func(id, subject []byte) error {
		if found.size == f.rows[0] || !found.add(id, found.size) {
			return errUnnumbered
		}
		return visit(id, subject)
	})
}

func (f *fetcher) root(collection *catalog.Collection) (*table, error) {
	t := &table{}
	size := int64(slotsFor(f.rows[0])*slotBytes + idBytes*f.rows[0])
	if err := f.need(size); err != nil {
		return nil, err
	}
	t.ids = make([]string, 0, f.rows[0])
	err := f.Records(collection, func(id, _ []byte) error {
		t.ids, size = append(t.ids, string(id)), size+int64(len(id))
		return f.need(size)
	})
	if err != nil {
		return nil, err
	}
	slices.Sort(t.ids)
	t.rows, t.keys = len(t.ids), newKeys(len(t.ids))
	for subject, id := range t.ids {
		if !t.keys.add([]byte(id), subject) {
			return nil, errUnnumbered
		}
	}
	return t, nil
}

func (f *fetcher) table(collection *catalog.Collection, root *table) (t *table, err error) {
	t = &table{}
	var places []uint32 // each record's subject, and later its row
	t.keys, err = f.records(collection, 4*f.rows[0]+8*root.rows, func(_, subject []byte) error {
		number, ok := root.keys.find(subject)
		if !ok {
			return errNoRecord
		}
		if places == nil {
			places = make([]uint32, 0, f.rows[0])
		}
		places = append(places, uint32(number))
		return nil
	})
	if err != nil {
		return nil, err
	}
	t.rows, t.starts = len(places), startsOf(root.rows, len(places), func(i int) uint32 { return places[i] })
	next := slices.Clone(t.starts)
	for i, subject := range places {
		places[i] = next[subject]
		next[subject]++
	}
	t.keys.renumber(places)
	return t, nil
}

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
	if t.keys, err = f.records(collection, 12*f.rows[1]+4*root.rows, func(_, _ []byte) error { return nil }); err != nil {
		return nil, err
	}
	links := make([]pair, 0, f.rows[1])
	err = f.Links(collection, func(id, subjectID []byte) error {
		record, isRecord := t.keys.find(id)
		subject, isSubject := root.keys.find(subjectID)
		if !isRecord || !isSubject {
			return errNoRecord
		}
		links = append(links, pairOf(uint32(subject), uint32(record)))
		return nil
	})
	t.starts, t.records = groupPairs(root.rows, links, false)
	t.rows = len(t.records)
	return t, err
}

func (f *fetcher) column(e postgres.Extract, t *table) (*codedColumn, error) {
	records, values, repeats := t.keys.size, newEncoder(), e.Use == postgres.Values && e.Concept.HasRange()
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
	err := f.Values(e, func(id []byte, value query.Value, text []byte) error {
		record, ok := t.keys.find(id)
		if !ok {
			return errNoRecord
		}
		draft := values.add(value)
		if text != nil {
			draft = addText(values, text)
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
	} else if size >= math.MaxInt32 {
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
