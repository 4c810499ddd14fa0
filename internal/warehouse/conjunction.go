package warehouse

import (
	"fmt"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/cohort"
)

// maxJoinedLookups bounds the combinations of one record's values that are tried.
const maxJoinedLookups = 3

// conjunction gathers the tests that one record must all pass.
//
// Tests that need a row in a lookup table go into one EXISTS, joined to each
// other. PostgreSQL may then intersect those narrow tables first, and read only
// the records that survive. With an EXISTS for each, it must start from the records.
type conjunction struct {
	*builder
	conditions []string

	lookups      string   // the FROM clause
	rows, tested []string // each lookup's alias and condition
}

// conjunctionOf gathers a set's entries and its own event limits.
func (b *builder) conjunctionOf(set *cohort.Set, r record) *conjunction {
	c := &conjunction{builder: b}
	for _, limit := range set.EventEntries() {
		c.require(limit, r)
	}
	if set.Typed {
		r.picks = nil
	}
	for _, item := range set.Items {
		if len(item.Entries) == 1 {
			c.require(item.Entries[0], r)
			continue
		}
		var options []string
		for _, entry := range item.Entries {
			options = append(options, b.entry(entry, r))
		}
		c.conditions = append(c.conditions, or(options...))
	}
	return c
}

func (c *conjunction) require(entry *cohort.Entry, r record) {
	if entry.Exclude || entry.Missing {
		c.conditions = append(c.conditions, c.entry(entry, r))
		return
	}
	if entry.Prefilter != "" {
		c.requireValue(entry.Concept.Prefilter, r, c.isText(entry.Concept.Prefilter, entry.Prefilter))
	}
	c.requireValue(entry.Concept, r, func(row string) string { return c.test(entry.Concept, &entry.Test, row) })
}

func (c *conjunction) requireValue(concept *catalog.Concept, r record, condition func(row string) string) {
	if r.rowOf(concept) != "" || len(c.rows) == maxJoinedLookups {
		c.conditions = append(c.conditions, c.someValue(concept, r, condition))
		return
	}
	row := c.alias("v")
	if table := catalog.Quote(concept.Table()) + " " + row; c.rows == nil {
		c.lookups = table
	} else {
		c.lookups += fmt.Sprintf(" JOIN %s ON %s._collection_id = %s._collection_id", table, row, c.rows[0])
	}
	c.rows, c.tested = append(c.rows, row), append(c.tested, condition(row))
}

// sql is true where the record passes.
func (c *conjunction) sql(r record) string {
	if c.rows == nil {
		return and(c.conditions...)
	}
	return and(append(c.conditions, exists(c.lookups, c.rows[0]+"._collection_id = "+r.id, and(c.tested...)))...)
}

// joined is [conjunction.sql] for a query that may repeat a record. An inner
// join leaves the planner every order and method; a semi-join does not.
func (c *conjunction) joined(from string, r record) (joinedFrom, where string) {
	if c.rows == nil {
		return from, and(c.conditions...)
	}
	return c.lookups + " JOIN " + from + " ON " + r.id + " = " + c.rows[0] + "._collection_id", and(and(c.conditions...), and(c.tested...))
}
