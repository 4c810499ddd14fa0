package warehouse

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/cohort"
	"chiron-mcp/internal/table"
)

// input is a query of what one column aggregates: for each group g, the
// distinct pairs of a record and a value, with the record's event as d if the
// method needs it.
type input struct {
	sql  string
	keys []string // the names of the value's keys
}

// source is the FROM and WHERE that lead from a group's rows to a column's records.
type source struct {
	from   string
	where  []string
	record record
}

// inputOf adds to carried whatever it reads of the joined rows.
func (b *tableBuilder) inputOf(column *table.Column, j joined, carried *selection) input {
	concept, needed := column.Concept(), selection{"g"}
	carry := func(expression string) string { return "p." + needed.add(carried.add(expression)) }
	var s source
	if slices.Contains(b.spine, concept.Collection) {
		s = b.onSpine(column, j, carry)
	} else {
		s = b.offSpine(column, j, carry)
	}
	if column.Where != nil {
		s.where = append(s.where, b.valueMatches(column.Where, concept, s.record))
	}
	row, selected := s.record.rowOf(concept), selection{}
	keys, wanted := b.valuesFor(column, row)
	names := selected.addAll("", keys)
	if !column.Is(table.ListDistinct, table.CountDistinct) {
		selected.add(s.record.id)
	}
	event := ""
	if column.Event.Concept() != nil {
		event = ", " + b.eventOf(column, s.record) + " AS d"
	}
	return input{keys: names, sql: fmt.Sprintf(`(SELECT DISTINCT p.c0 AS g, %s%s FROM (SELECT DISTINCT %s FROM "#reached") p%s WHERE %s) input`,
		selected, event, needed, s.from, and(append(s.where, wanted)...))}
}

// rejoin finds a record of the rows again, by its id. PostgreSQL drops the join
// if nothing else of it is read.
func (b *tableBuilder) rejoin(collection *catalog.Collection, id, subject string) (string, record) {
	row := b.alias("r")
	return fmt.Sprintf(" LEFT JOIN %s %s ON %[2]s._id = %s", catalog.Quote(collection.Table()), row, id),
		record{collection: collection, row: row, id: id, subject: subject}
}

// onSpine reads the rows' own records and, where a row has picked one, its own value.
func (b *tableBuilder) onSpine(column *table.Column, j joined, carry func(string) string) (s source) {
	concept := column.Concept()
	own := j.record(concept.Collection)
	s.from, s.record = b.rejoin(own.collection, carry(own.id), "")
	s.from += b.joinValues(&s.record, concept)
	s.where = []string{s.record.id + " IS NOT NULL"}
	if pick := own.picks[concept]; pick != "" {
		again := keysOf(column.Field, s.record.rowOf(concept))
		for i, key := range keysOf(column.Field, pick) {
			s.where = append(s.where, again[i]+" IS NOT DISTINCT FROM "+carry(key))
		}
	}
	return s
}

// offSpine reads the records that go with the rows, as the cohort narrows them.
func (b *tableBuilder) offSpine(column *table.Column, j joined, carry func(string) string) (s source) {
	collection, sets := column.Concept().Collection, b.narrowing(column)
	_, relatedKey := relationship(b.model, collection, b.spine)
	subject := carry(j.subject())
	var beside []record
	for _, other := range j.records {
		if relatedKey != nil && relatedKey.Collection == other.collection || b.isPartner(other.collection, sets) {
			join, again := b.rejoin(other.collection, carry(other.id), subject)
			s.from, beside = s.from+join, append(beside, again)
		}
	}
	from, on, r := b.reach(collection, subject, beside)
	s.from += " JOIN " + from + " ON " + on + b.joinValues(&r, column.Concept())
	if s.record = r; len(sets) > 0 {
		s.where = []string{b.matchesAny(b.model, sets, r, beside...)}
	}
	return s
}

// narrowing lists the sets of which a record off the spine must match one. If
// there are none, every record counts.
func (b *tableBuilder) narrowing(column *table.Column) []*cohort.Set {
	return slices.DeleteFunc(restricting(b.model, column.Concept().Collection), func(set *cohort.Set) bool {
		empty := len(set.Items) == 0 && set.Event == nil && !inPair(b.model, set)
		return empty || column.Where != nil || column.Unrestricted || column.Set != nil && column.Set != set
	})
}

// isPartner reports whether one of the sets is paired with a set of the collection.
func (b *tableBuilder) isPartner(collection *catalog.Collection, sets []*cohort.Set) bool {
	return slices.ContainsFunc(b.model.Sets, func(set *cohort.Set) bool {
		window := set.Window()
		return window != nil && (set.Collection == collection && slices.Contains(sets, window.Target) ||
			window.Target.Collection == collection && slices.Contains(sets, set))
	})
}

// valueMatches is true where the record matches a column's where. If that tests
// the column's own concept, the value at hand must be the one that passes.
func (b *tableBuilder) valueMatches(where *cohort.Set, concept *catalog.Concept, r record) string {
	conditions := []string{b.passes(&cohort.Set{Collection: where.Collection, Event: where.Event}, r.whole())}
	for _, item := range where.Items {
		var options []string
		for _, entry := range item.Entries {
			if entry.Concept == concept {
				options = append(options, b.entry(entry, r))
			} else {
				options = append(options, b.entry(entry, r.whole()))
			}
		}
		conditions = append(conditions, or(options...))
	}
	return and(conditions...)
}

// valuesFor gives the keys of the values that a method reads, and their test.
func (b *tableBuilder) valuesFor(column *table.Column, row string) (keys []string, wanted string) {
	concept := column.Concept()
	keys = keysOf(column.Field, row)
	switch {
	case column.Is(table.Earliest, table.Latest) || column.WithNulls:
		return keys, always
	case column.Is(table.HasValue, table.HasValueText):
		values := b.bind(column.Values, "text[]")
		shown, stored := keys[len(keys)-1], concept.ValueSQL(row) // an ontology's label, and its code
		return keys, or(slices.Compact([]string{shown + " = ANY (" + values + ")", stored + " = ANY (" + values + ")"})...)
	case !column.Is(table.Min, table.Max, table.Average, table.Sum, table.Median, table.StdDev):
		return keys, "NOT " + concept.MissingSQL(row)
	case concept.Traits.Whole:
		return keys[:1], keys[0] + " IS NOT NULL"
	}
	return keys[:1], keys[0] + " <> 'NaN'"
}

// eventOf gives the record's exact start, or for all_dates an array of them. Of
// several, it is the first or the last, as the method looks for.
func (b *tableBuilder) eventOf(column *table.Column, r record) string {
	start, row := column.Event.Concept(), r.row
	if start.Multi {
		row = b.alias("v")
	}
	value := start.ValueSQL(row)
	if start.Is(dictionary.Ages) {
		value = "NULLIF(" + value + ", 'NaN')"
	}
	if column.ReturnsDates() {
		value = keysOf(column.Event, row)[0]
	}
	values := fmt.Sprintf(" FROM %s %s WHERE %[2]s._collection_id = %s)", catalog.Quote(start.Table()), row, r.id)
	switch {
	case column.Result == table.AllDates && start.Multi:
		return "ARRAY(SELECT DISTINCT " + value + values
	case column.Result == table.AllDates:
		return "ARRAY[" + value + "]"
	case !start.Multi:
		return value
	case looksForLatest(column):
		return "(SELECT max(" + value + ")" + values
	}
	return "(SELECT min(" + value + ")" + values
}

func looksForLatest(column *table.Column) bool {
	return column.Is(table.Latest) || column.Result == table.LatestDate || column.Result == table.LatestValue
}
