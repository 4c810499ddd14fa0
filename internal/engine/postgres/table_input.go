package postgres

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/chiron/tabledef"
)

// input is a query of what one column aggregates: for each group g, the
// distinct pairs of a record and a value, with the record's event as d if the
// method needs it.
type input struct {
	sql  string
	keys []string // the names of the value's keys
}

// inputSource is the FROM and WHERE that lead from a group's rows to a column's records.
type inputSource struct {
	from   string
	where  []string
	record record
}

// inputOf adds to carried whatever it reads of the joined rows.
func (b *tableBuilder) inputOf(column *tabledef.Column, j *rows, carried *selection) input {
	concept, needed := column.Concept, selection{"g"}
	carry := func(expression string) string { return "p." + needed.add(carried.add(expression)) }
	var s inputSource
	if column.Reach == nil {
		s = b.onSpine(column, j, carry)
	} else {
		s = b.offSpine(column, j, carry)
	}
	s.where = append(s.where, b.where(column.Only, s.record))
	row, selected := s.record.rowOf(concept), selection{}
	keys, wanted := b.valuesFor(column, row)
	names := selected.addAll("", keys)
	if !column.Is(tabledef.ListDistinct, tabledef.CountDistinct) {
		selected.add(s.record.id)
	}
	event := ""
	if column.Event != nil {
		event = ", " + b.eventOf(column, s.record) + " AS d"
	}
	return input{keys: names, sql: fmt.Sprintf(`(SELECT DISTINCT p.c0 AS g, %s%s FROM (SELECT DISTINCT %s FROM "#reached") p%s WHERE %s) input`,
		selected, event, needed, s.from, and(append(s.where, wanted)...))}
}

// onSpine reads the rows' own records and, where a row has one value of it, that value.
func (b *tableBuilder) onSpine(column *tabledef.Column, j *rows, carry func(string) string) (s inputSource) {
	concept := column.Concept
	own := recordOf(concept.Collection, j.records)
	s.from, s.record = b.rejoin(own.collection, carry(own.id), "")
	s.from += b.joinValues(&s.record, concept)
	s.where = []string{s.record.id + " IS NOT NULL"}
	if pick := own.values[concept]; pick != "" {
		again := b.keysOf(column.Of, s.record.rowOf(concept))
		for i, key := range b.keysOf(column.Of, pick) {
			s.where = append(s.where, again[i]+" IS NOT DISTINCT FROM "+carry(key))
		}
	}
	return s
}

// offSpine reads the records that go with the rows, as the cohort narrows them.
func (b *tableBuilder) offSpine(column *tabledef.Column, j *rows, carry func(string) string) (s inputSource) {
	member := &subject{id: carry(j.subject.id)}
	var beside []record
	for _, collection := range column.Beside {
		join, again := b.rejoin(collection, carry(recordOf(collection, j.records).id), member.id)
		s.from, beside = s.from+join, append(beside, again)
	}
	from, on, r := b.reach(*column.Reach, member, beside)
	s.from += " JOIN " + from + " ON " + on + b.joinValues(&r, column.Concept)
	s.record, s.where = r, []string{b.where(column.Reach.Keep, r, beside...)}
	return s
}

// valuesFor gives the keys of the values that a method reads, and their test.
func (b *tableBuilder) valuesFor(column *tabledef.Column, row string) (keys []string, wanted string) {
	concept := column.Concept
	keys = b.keysOf(column.Of, row)
	switch {
	case column.Is(tabledef.Earliest, tabledef.Latest) || column.WithNulls:
		return keys, always
	case column.Is(tabledef.HasValue, tabledef.HasValueText):
		values := b.bind(column.Values, "text[]")
		shown, stored := keys[len(keys)-1], concept.ValueSQL(row) // an ontology's label, and its code
		return keys, or(slices.Compact([]string{shown + " = ANY (" + values + ")", stored + " = ANY (" + values + ")"})...)
	case !column.Is(tabledef.Min, tabledef.Max, tabledef.Average, tabledef.Sum, tabledef.Median, tabledef.StdDev):
		return keys, "NOT " + concept.MissingSQL(row)
	case concept.Traits.Whole:
		return keys[:1], keys[0] + " IS NOT NULL"
	}
	return keys[:1], keys[0] + " <> 'NaN'"
}

// eventOf gives the record's exact start, or for all_dates an array of them. Of
// several, it is the first or the last, as the method looks for.
func (b *tableBuilder) eventOf(column *tabledef.Column, r record) string {
	start, row := column.Concept.Collection.Start, r.row
	if start.Multi {
		row = b.alias("v")
	}
	value := start.ValueSQL(row)
	if start.Is(dictionary.Ages) {
		value = "NULLIF(" + value + ", 'NaN')"
	}
	if column.ReturnsDates() {
		value = b.keysOf(column.Event, row)[0]
	}
	values := fmt.Sprintf(" FROM %s %s WHERE %[2]s._collection_id = %s)", catalog.Quote(start.Table()), row, r.id)
	switch {
	case column.Result == tabledef.AllDates && start.Multi:
		return "ARRAY(SELECT DISTINCT " + value + values
	case column.Result == tabledef.AllDates:
		return "ARRAY[" + value + "]"
	case !start.Multi:
		return value
	case looksForLatest(column):
		return "(SELECT max(" + value + ")" + values
	}
	return "(SELECT min(" + value + ")" + values
}

func looksForLatest(column *tabledef.Column) bool {
	return column.Is(tabledef.Latest) || column.Result == tabledef.LatestDate || column.Result == tabledef.LatestValue
}
