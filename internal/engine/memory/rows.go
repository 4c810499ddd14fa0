package memory

import (
	"cmp"
	"math/bits"
	"slices"

	"chiron-mcp/internal/query"
)

// maxRows bounds the rows that are held at once, and so the memory of a call. SQL takes a plan with more.
const maxRows = 1 << 21

// row is a row of a breakdown.
type row struct {
	key uint64
	// record tells the record that is counted from the subject's others or, with [sharedBit], from
	// all others. It is 0 if there is none.
	record uint32
	// repeat tells a record's values apart, where each is counted: see [joinedRows.repeated].
	repeat uint32
}

const rowBytes = 16

// sharedBit marks a record that several subjects may have.
const sharedBit = 1 << 31

func compareRows(a, b row) int {
	if a.key != b.key {
		return cmp.Compare(a.key, b.key)
	}
	return cmp.Or(cmp.Compare(a.record, b.record), cmp.Compare(a.repeat, b.repeat))
}

// distinctRows drops repeats, and may reorder the rest.
func distinctRows(rows []row) []row {
	const few = 64 // are quicker to search than to sort
	if len(rows) > few {
		slices.SortFunc(rows, compareRows)
		return slices.Compact(rows)
	}
	kept := rows[:0]
	for _, next := range rows {
		if !slices.Contains(kept, next) {
			kept = append(kept, next)
		}
	}
	return kept
}

// joinedRows is a compiled [query.Join]. It gives a subject's rows, and the part of each
// row's key that comes from this source's columns.
type joinedRows struct {
	table *table
	group *stage
	// firstID is that of the table's first row.
	firstID uint64
	// stored says that the records are rows of the table, as episodes and periods are not.
	stored bool
	// rows are those that meet On and Keep. Nil is all.
	rows set
	// keep, unless nil, is a Keep that must see the values that a row has chosen.
	keep filter
	// single and several hold the columns that are read, by whether a row may have two values.
	single, several []share
	// coded and computed hold the other axes, by whether they have [axis.code].
	coded, computed []*axis
	// alone is the key of a subject with no record.
	alone   uint64
	counted bool
	// shared has the many-to-many tables that a counted source's records may come from.
	shared []sharedTable
	// repeated, unless nil, is the axis whose values are counted as often as a record has them.
	repeated *axis
}

// sharedTable numbers the records of a many-to-many table after those of the tables before it.
type sharedTable struct {
	*table
	firstID     uint64
	firstNumber uint32
}

// countShared has the records that subjects share be counted once.
func (r *run) countShared(s *joinedRows, source query.Source) {
	if group := source.Group; group != nil {
		if group.MergeDays != nil {
			return
		}
		for _, member := range group.Of {
			r.countShared(s, query.Source{Collection: member.Collection, Group: member})
		}
	}
	if source.Collection == nil || len(r.table(source.Collection).records) == 0 {
		return
	}
	t, next := r.table(source.Collection), uint32(sharedBit)
	for _, before := range s.shared {
		if before.table == t {
			return
		}
		next += slices.Max(before.records) + 1
	}
	s.shared = append(s.shared, sharedTable{t, r.firstID(t), next})
}

// share is what each code of a column adds to a row's key, or [dropped].
type share struct {
	*codedColumn
	keys []uint64
}

func plus(a, b uint64) uint64 {
	sum, carry := bits.Add64(a, b, 0) // only a dropped key can make it carry
	return sum | -carry
}

// rower gives each member's rows: every combination of one row from each source.
type rower struct {
	run     *run
	sources []*joinedRows // any that is counted comes first
}

// rowBuffers is one core's room for a [rower].
type rowBuffers struct {
	rows, other, product []row
	records              []uint32
	// These are for [grouping.countPlain].
	stretches []stretch
	seats     []uint8
	keys      []uint64
}

func (b *rowBuffers) bytes() int {
	return rowBytes*(cap(b.rows)+cap(b.other)+cap(b.product)) + 16*cap(b.stretches) + 9*cap(b.keys) + 4*cap(b.records)
}

// rower compiles a breakdown's joins. Counted, unless nil, is the source whose records the rows name.
// The zero Source is the subject's own, which holds the expressions that have no field.
func (r *run) rower(joins []query.Join, axes []*axis, counted *query.Source) *rower {
	rows := &rower{run: r}
	for _, join := range append(slices.Clip(joins), query.Join{}) {
		own := slices.DeleteFunc(slices.Clone(axes), func(a *axis) bool { return sourceOf(a.expr) != join.Source })
		switch isCounted := counted != nil && *counted == join.Source; {
		case isCounted:
			rows.sources = slices.Insert(rows.sources, 0, r.source(join, own))
			rows.sources[0].counted = true
			if r.per == nil {
				r.countShared(rows.sources[0], join.Source)
			}
		case len(own) > 0 || join.Keep != nil:
			rows.sources = append(rows.sources, r.source(join, own))
		}
	}
	return rows
}

func sourceOf(expr query.Expr) query.Source {
	source, _ := query.SourceOf(expr)
	return source
}

func (r *run) source(join query.Join, axes []*axis) *joinedRows {
	s := &joinedRows{table: r.root, stored: join.Group == nil || join.Group.HasConcepts()}
	if join.Collection != nil {
		s.table = r.table(join.Collection)
	}
	s.firstID = r.firstID(s.table)
	if join.Group != nil {
		s.group = r.group(join.Group)
	}
	seesRow := false
	for _, a := range axes {
		s.read(a)
		field, ok := query.FieldOf(a.expr)
		if !ok || !field.Concept.Multi || r.whole(field.Concept).starts == nil {
			continue
		}
		chosen := s.table == r.root && r.choosesFor(join.Keep, field.Concept)
		seesRow = seesRow || chosen
		// Nothing says which value of one column goes with which of another of the same concept.
		if chosen && a.view.column != r.whole(field.Concept) || slices.ContainsFunc(axes, func(other *axis) bool {
			beside, _ := query.FieldOf(other.expr)
			return other.view != nil && beside.Concept == field.Concept && other.view.column != a.view.column
		}) {
			r.decline()
		}
	}
	var several []*codedColumn
	for _, sh := range s.several {
		several = append(several, sh.codedColumn)
	}
	for _, sh := range slices.Concat(s.single, s.several) {
		s.alone = plus(s.alone, sh.keys[0])
	}
	if join.Keep != nil || slices.ContainsFunc(slices.Concat(s.coded, s.computed), func(a *axis) bool { return a.drops != nil }) {
		s.alone = dropped
	}
	if r.canCombine(several) && seesRow {
		s.keep, join.Keep = r.where(join.Keep, choice{columns: several}), nil
	}
	s.rows = r.rowsWhere(s.table, join.On, join.Keep)
	return s
}

// read adds an axis to the share of its column.
func (s *joinedRows) read(a *axis) {
	if a.code != nil {
		s.coded = append(s.coded, a)
		return
	}
	if a.view == nil {
		s.computed = append(s.computed, a)
		return
	}
	shares, stored := &s.single, a.view.column
	if stored.starts != nil {
		shares = &s.several
	}
	i := slices.IndexFunc(*shares, func(sh share) bool { return sh.codedColumn == stored })
	if i < 0 {
		i, *shares = len(*shares), append(*shares, share{stored, make([]uint64, stored.values.size())})
	}
	keys := (*shares)[i].keys
	for code := range keys {
		if own := a.view.recode(uint32(code)); a.drops != nil && a.drops(own) {
			keys[code] = dropped
		} else {
			keys[code] = plus(keys[code], uint64(a.ranks[own])*a.stride)
		}
	}
}

// appendRows appends the subject's rows. Those of a counted source are distinct.
func (s *joinedRows) appendRows(c *cursor, room *rowBuffers, rows []row) []row {
	found := false
	if s.group == nil {
		low, high := s.table.rowsOf(c.subject)
		room.records = s.rows.appendRange(room.records[:0], low, high)
		found = len(room.records) > 0
		for i := 0; i < len(room.records) && c.spend(1); i++ {
			rows = s.appendRecord(c, rows, record{id: s.firstID + uint64(room.records[i])}, room.records[i])
		}
	} else {
		all := s.group.of(c).all(c)
		for i := 0; i < len(all) && c.spend(1); i++ {
			switch own := all[i]; {
			case !s.stored:
				rows, found = s.appendRecord(c, rows, own, uint32(i)), true
			case s.rows == nil || s.rows.has(int(own.row())):
				rows, found = s.appendRecord(c, rows, own, own.row()), true
			}
		}
	}
	if !found && s.alone != dropped {
		return append(rows, row{key: s.alone})
	}
	return rows
}

// appendRecord appends the rows of one record, which has a number that the subject's others lack.
func (s *joinedRows) appendRecord(c *cursor, rows []row, own record, number uint32) []row {
	var next row
	for i := range s.single {
		next.key = plus(next.key, s.single[i].keys[s.single[i].code(number)])
	}
	if s.counted {
		next.record = number + 1
	}
	for _, t := range s.shared {
		if own.id-uint64(own.row()) == t.firstID {
			next.record = t.firstNumber + t.records[own.row()]
		}
	}
	if next.key == dropped {
		return rows
	}
	for _, a := range s.coded {
		code := a.code(c, own)
		if code == 0 && a.drops != nil {
			return rows
		}
		next.key += uint64(code) * a.stride
	}
	before := len(rows)
	if s.several == nil {
		rows = append(rows, next)
	} else {
		rows = s.appendCombinations(c, rows, number, next, 0)
	}
	for _, a := range s.computed {
		rows = s.multiply(c, rows, before, a, a.read.of(c, own))
	}
	if len(rows) > before+1 {
		rows = rows[:before+len(distinctRows(rows[before:]))]
	}
	if len(rows) > maxRows {
		c.run.decline()
		c.check()
	}
	return rows
}

// multiply replaces each row from a place on by one for each value of a computed axis.
func (s *joinedRows) multiply(c *cursor, rows []row, from int, a *axis, values []query.Value) []row {
	end := len(rows)
	switch {
	case len(values) == 0 && a.drops != nil:
		return rows[:from]
	case len(values)*(end-from) > maxRows:
		c.run.decline()
		return rows[:from]
	}
	c.spend(len(values) * (end - from))
	// The first value comes last, since it changes the rows of which the others take copies.
	for i := len(values) - 1; i >= 0; i-- {
		key := uint64(a.draft(c, values[i])) * a.stride
		changed := rows[from:end]
		if i > 0 {
			rows = append(rows, changed...)
			changed = rows[len(rows)-len(changed):]
		}
		for j := range changed {
			changed[j].key += key
			if a == s.repeated {
				changed[j].repeat = uint32(i)
			}
		}
	}
	return rows
}

func (s *joinedRows) appendCombinations(c *cursor, rows []row, record uint32, next row, slot int) []row {
	if slot == len(s.several) {
		if s.keep == nil || s.keep.meets(c, int(record)) {
			rows = append(rows, next)
		}
		return rows
	}
	sh := s.several[slot]
	first, end := sh.positions(record)
	for at := first; at < end && c.spend(1); at++ {
		if s.repeated != nil && s.repeated.view != nil && sh.codedColumn == s.repeated.view.column {
			next.repeat = at - first
		}
		c.chosen[slot] = sh.code(at)
		if sh.keys[c.chosen[slot]] != dropped {
			rows = s.appendCombinations(c, rows, record, row{next.key + sh.keys[c.chosen[slot]], next.record, next.repeat}, slot+1)
		}
	}
	return rows
}

// of gives the rows of the cursor's subject, which are valid until the next. No row that names a record comes twice.
func (w *rower) of(c *cursor, room *rowBuffers) []row {
	if len(w.sources) == 0 {
		room.rows = append(room.rows[:0], row{})
		return room.rows
	}
	room.rows = w.sources[0].appendRows(c, room, room.rows[:0])
	for i := 1; i < len(w.sources) && len(room.rows) > 0; i++ {
		room.other = w.sources[i].appendRows(c, room, room.other[:0])
		if len(room.other) > 1 && (len(room.rows) > 1 || w.sources[0].counted) {
			room.rows, room.other = distinctRows(room.rows), distinctRows(room.other)
		}
		size := len(room.rows) * len(room.other)
		if size > maxRows {
			w.run.decline()
		}
		if size > maxRows || !c.spend(size) {
			return nil
		}
		product := room.product[:0]
		for _, other := range room.other {
			for _, own := range room.rows {
				product = append(product, row{own.key + other.key, own.record, own.repeat})
			}
		}
		room.rows, room.product = product, room.rows
	}
	return room.rows
}
