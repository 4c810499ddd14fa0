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
	// record is the row in its table, plus one, of the record that is counted. It is 0 if there is none.
	// Where [joinedRows.repeated] is set, it is the value's position in that column, plus one.
	record uint32
}

func compareRows(a, b row) int {
	return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.record, b.record))
}

func distinctRows(rows []row) []row {
	slices.SortFunc(rows, compareRows)
	return slices.Compact(rows)
}

// joinedRows is a compiled [query.Join]. It gives a subject's rows, and the part of each
// row's key that comes from this source's columns.
type joinedRows struct {
	table *table
	group *group
	// rows are those that meet On and Keep. Nil is all.
	rows set
	// keep, unless nil, is a Keep that must see the values that a row has chosen.
	keep filter
	// single and several hold the columns that are read, by whether a row may have two values.
	single, several []share
	// alone is the key of a subject with no record.
	alone   uint64
	counted bool
	// repeated, unless nil, is the column whose values are counted in place of their records.
	repeated *codedColumn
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
	records, subjects    []uint32
	keys                 []uint64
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
		case len(own) > 0 || join.Keep != nil:
			rows.sources = append(rows.sources, r.source(join, own))
		}
	}
	return rows
}

func sourceOf(expr query.Expr) query.Source {
	if field, ok := query.FieldOf(expr); ok {
		return field.Source()
	}
	return query.Source{}
}

func (r *run) source(join query.Join, axes []*axis) *joinedRows {
	s := &joinedRows{table: r.root}
	if join.Collection != nil {
		s.table = r.table(join.Collection)
	}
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
			return beside.Concept == field.Concept && other.view.column != a.view.column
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
	if join.Keep != nil {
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
	records := room.records[:0]
	if s.group == nil {
		low, high := s.table.rowsOf(c.subject)
		records = s.rows.appendRange(records, low, high)
	} else {
		for _, record := range s.group.keep(c).rows {
			if s.rows == nil || s.rows.has(int(record)) {
				records = append(records, record)
			}
		}
	}
	room.records = records
	if len(records) == 0 && s.alone != dropped {
		return append(rows, row{key: s.alone})
	}
	for _, record := range records {
		var next row
		for i := range s.single {
			next.key = plus(next.key, s.single[i].keys[s.single[i].code(record)])
		}
		if s.counted {
			next.record = record + 1
		}
		switch before := len(rows); {
		case next.key == dropped:
		case s.several == nil:
			rows = append(rows, next)
		default:
			rows = s.appendCombinations(c, rows, record, next, 0)
			rows = rows[:before+len(distinctRows(rows[before:]))]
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
	for at, end := sh.positions(record); at < end; at++ {
		if sh.codedColumn == s.repeated {
			next.record = at + 1
		}
		c.chosen[slot] = sh.code(at)
		if sh.keys[c.chosen[slot]] != dropped {
			rows = s.appendCombinations(c, rows, record, row{next.key + sh.keys[c.chosen[slot]], next.record}, slot+1)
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
		if len(room.other) > 1 {
			room.rows, room.other = distinctRows(room.rows), distinctRows(room.other)
		}
		if len(room.rows)*len(room.other) > maxRows {
			w.run.decline()
			return nil
		}
		product := room.product[:0]
		for _, other := range room.other {
			for _, own := range room.rows {
				product = append(product, row{own.key + other.key, own.record})
			}
		}
		room.rows, room.product = product, room.rows
	}
	return room.rows
}
