package postgres

import (
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/query"
)

// reading is a query of a breakdown's rows. Its columns are subject, any unit, those of the
// labels and, where they are measured, record and value.
type reading struct {
	// selected is the query less the word SELECT.
	selected string
	labels   []value
	// distinct says that no row is given twice.
	distinct bool
	// subjects, unless empty, counts the one cell's subjects, which the rows lack.
	subjects string
}

// cells writes the query of a breakdown's cells. Each is a position and a text[], for [decodeCell].
func (b *builder) cells(breakdown *query.Breakdown, held holding) string {
	switch {
	case breakdown.Funnel:
		return b.funnel(breakdown)
	case len(breakdown.AllJoins())+len(breakdown.Exprs()) == 0:
		from, _ := b.members()
		if b.plan.Per != nil {
			return b.countOfUnits(from, breakdown)
		}
		return b.countOf(from, 0, breakdown)
	}
	read := b.read(breakdown, held)
	return b.listed(breakdown, read.labels, b.measured(breakdown, read))
}

// countOf is the cell that counts the subjects of a FROM item.
func (b *builder) countOf(from string, position int, breakdown *query.Breakdown) string {
	return fmt.Sprintf("SELECT %d::bigint, ARRAY[count(*), 0, %s]::text[] FROM %s", position, b.digest(breakdown, strings.Fields(from)[1]+".id"), from)
}

// countOfUnits is [builder.countOf] for a FROM item of units.
func (b *builder) countOfUnits(from string, breakdown *query.Breakdown) string {
	return fmt.Sprintf("SELECT 0::bigint, ARRAY[count(*), COALESCE(sum(units), 0), %s]::text[] FROM (SELECT id, count(*) AS units FROM %s GROUP BY id) found",
		b.digest(breakdown, "found.id"), from)
}

// funnel counts who is left after each step. Each reads only those that the one before it left.
func (b *builder) funnel(breakdown *query.Breakdown) string {
	var counts []string
	var left string
	for i, step := range b.plan.Steps {
		left = b.with(b.alias("step"), "", func() string {
			if i == 0 {
				return b.meeting(step)
			}
			return b.narrowed(left, step)
		})
		once := left
		if b.planScope() != nil {
			once = b.with(b.alias("step"), "", func() string { return "SELECT DISTINCT id FROM " + left })
		}
		from, _ := b.subjectsIn(once)
		counts = append(counts, b.countOf(from, i, breakdown))
	}
	return strings.Join(counts, " UNION ALL ")
}

// joinsOf lists a breakdown's joins, less one of the root that changes nothing.
func joinsOf(breakdown *query.Breakdown) []query.Join {
	own := *breakdown
	own.Joins = slices.DeleteFunc(slices.Clone(own.Joins), func(join query.Join) bool { return join.Collection.IsRoot() && join.Keep == nil && join.On == nil })
	return own.AllJoins()
}

func fieldsOf(exprs []query.Expr) (fields []query.Field) {
	for _, expr := range exprs {
		if field, ok := query.FieldOf(expr); ok {
			fields = append(fields, field)
		}
	}
	return fields
}

// onlyJoin returns the join of a breakdown that reads one whole collection and
// nothing else, and in which a member with no record has no row.
func onlyJoin(breakdown *query.Breakdown) (query.Join, bool) {
	joins, exprs := joinsOf(breakdown), breakdown.Exprs()
	if len(joins) != 1 || len(fieldsOf(exprs)) != len(exprs) {
		return query.Join{}, false
	}
	join := joins[0]
	needsRecord := join.Keep != nil || breakdown.Summary != nil || breakdown.Labelled && len(breakdown.By) > 0
	return join, needsRecord && join.Group == nil && join.On == nil
}

func (b *builder) read(breakdown *query.Breakdown, held holding) reading {
	if read, ok := b.readLookup(breakdown, held); ok {
		return read
	}
	joins, fields := joinsOf(breakdown), fieldsOf(breakdown.Exprs())
	read := reading{labels: make([]value, len(breakdown.By))}
	if join, ok := onlyJoin(breakdown); ok && b.plan.Per == nil {
		read.selected = b.selectRows(breakdown, b.recordRows(join, fields), true, read.labels)
		read.distinct = !join.Collection.ManyToMany && !slices.ContainsFunc(fields, func(field query.Field) bool { return field.Concept.Multi })
		return read
	}
	parts := independent(joins)
	if len(parts) == 1 {
		read.selected = b.selectRows(breakdown, b.joinRows(joins, fields), true, read.labels)
		return read
	}
	// Each part is cut down to its distinct rows before it is multiplied by the others.
	for i, part := range parts {
		sql := fmt.Sprintf("(SELECT DISTINCT %s) %s", b.selectRows(breakdown, b.joinRows(part, fields), i == 0, read.labels), b.alias("p"))
		if i == 0 {
			read.selected = "* FROM " + sql
		} else {
			read.selected += " JOIN " + sql + " USING (" + b.rowKeys() + ")"
		}
	}
	read.distinct = true
	return read
}

// rowKeys lists the columns that say whose a row is.
func (b *builder) rowKeys() string {
	if b.plan.Per != nil {
		return "subject, unit"
	}
	return "subject"
}

// independent divides joins into parts of which no row depends on another part's.
// The root, which multiplies few rows, goes with the first.
func independent(joins []query.Join) [][]query.Join {
	parts := [][]query.Join{nil}
	for _, join := range joins {
		switch {
		case join.Link != nil || isPaired(join.Keep):
			return [][]query.Join{joins}
		case join.Collection.IsRoot() || !slices.ContainsFunc(parts[0], func(first query.Join) bool { return !first.Collection.IsRoot() }):
			parts[0] = append(parts[0], join)
		default:
			parts = append(parts, []query.Join{join})
		}
	}
	return parts
}

func isPaired(pred query.Pred) bool {
	_, paired := pred.(query.Paired)
	return paired || slices.ContainsFunc(query.Parts(pred), isPaired)
}

// selectRows selects what these rows hold of a breakdown, and fills in the labels
// that are among that. The first part of a breakdown holds what needs no record.
func (b *builder) selectRows(breakdown *query.Breakdown, r *rows, first bool, labels []value) string {
	holds := func(expr query.Expr) bool {
		source, ok := query.SourceOf(expr)
		return ok && slices.Contains(r.sources, source) || !ok && first
	}
	selected := []string{inBytes(r.subject.id) + " AS subject"}
	if b.plan.Per != nil {
		selected = append(selected, r.subject.unit()+" AS unit")
	}
	for i, expr := range breakdown.By {
		if !holds(expr) {
			continue
		}
		v := b.value(expr, r)
		if breakdown.Labelled {
			r.where = and(r.where, v.present())
		}
		if expr.Kind() == query.Text {
			v.main = inBytes(v.main)
		}
		labels[i] = v.renamed(func(key string) string {
			name := b.alias("label")
			selected = append(selected, key+" AS "+name)
			return name
		})
	}
	if source := breakdown.Records; source != nil && slices.Contains(r.sources, *source) {
		selected = append(selected, inBytes(r.record(*source).id)+" AS record")
	}
	if summary := breakdown.Summary; summary != nil && holds(summary.Of) {
		r.item = ""
		v := b.value(summary.Of, r)
		record := summarizedRecord(summary, r)
		r.where = and(r.where, v.main+" IS NOT NULL")
		selected = append(selected, record+" AS record", v.main+" AS value")
	}
	return strings.Join(selected, ", ") + " FROM " + r.clauses()
}

// summarizedRecord tells apart the rows whose equal values must each be counted.
func summarizedRecord(summary *query.Summarize, r *rows) string {
	id := r.subject.id
	if source, ok := query.SourceOf(summary.Of); ok {
		id = r.record(source).id
	}
	field, ofField := query.FieldOf(summary.Of)
	switch {
	case summary.Repeats && ofField:
		return r.record(field.Source()).occurrence(field.Concept)
	case summary.Repeats && r.item != "":
		id = r.item + ".place || ' ' || " + id
	}
	return inBytes(id)
}

// isShared reports whether one of a source's records may belong to several subjects.
func isShared(source query.Source) bool {
	switch group := source.Group; {
	case group != nil && makesRecords(group):
		return false
	case source.Collection == nil:
		return group != nil
	}
	return source.Collection.ManyToMany
}
