package postgres

import (
	"fmt"
	"reflect"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// subject is the subject that a condition or an expression is about.
type subject struct {
	id string
	// row is the alias of its row in the root table, if that is joined.
	row string
	// index is the day that the plan's index group keeps, if there is one.
	index string
	// isMember says that only members are asked about.
	isMember bool
	// joins gathers the stages that are read. It belongs after the subject's FROM item.
	joins string
}

// join left-joins a stage that has at most one row for each key, and returns its alias.
func (b *builder) join(s *subject, stage string, byIndex bool) string {
	alias := b.alias("s")
	s.joins += " LEFT JOIN " + stage + " " + alias + " ON " + s.isKeyOf(alias, byIndex)
	return alias
}

// isKeyOf matches a stage's rows to the subject: see [keys].
func (s *subject) isKeyOf(alias string, byIndex bool) string {
	if byIndex {
		return and(alias+".s = "+s.id, alias+".q = "+s.index)
	}
	return alias + ".s = " + s.id
}

// holds is true where the subject meets a predicate. Otherwise it may be false or NULL.
func (b *builder) holds(pred query.Pred, s *subject) string {
	switch pred := pred.(type) {
	case query.Has:
		if isDirect(pred.Group) {
			return b.hasDirectly(pred.Group, s)
		}
		return b.join(s, b.holders(pred.Group), pred.Group.DependsOnIndex()) + ".s IS NOT NULL"
	case query.Test:
		return b.testSubject(pred, s)
	case query.Admits:
		return b.admits(pred.Concept, s.row)
	}
	return connective(pred, func(part query.Pred) string { return b.holds(part, s) })
}

// directFields lists what a test of the tables reads of a group and its window, or may ignore.
// A group that sets any other field is not direct, so a new field is never left out of such a test.
var directFields = query.Forms{
	reflect.TypeFor[query.Records](): {"Name", "Collection", "Where", "Window", "Start", "Nth", "Count", "UsesEvents"},
	reflect.TypeFor[query.Window]():  {"Target", "Date", "Opens", "Closes", "From", "To", "Pair"},
}

// isDirect reports whether a group can be tested on the tables themselves, which
// lets PostgreSQL use their indexes. Any other is computed in stages.
func isDirect(group *query.Records) bool {
	return directFields.Cover(group) && (group.Window == nil || hasDirectWindow(group))
}

// hasDirectWindow reports whether a group has a window whose partners need no stage.
func hasDirectWindow(group *query.Records) bool {
	if group.Window == nil || !directFields.Cover(group.Window) {
		return false
	}
	target := group.Window.Partners()
	return target.Window == nil && isDirect(target) && (target.Count.IsDefault() || target.Count.IsAny())
}

// needsStages reports whether [builder.holds] joins a stage for the predicate.
func needsStages(pred query.Pred) bool {
	switch pred := pred.(type) {
	case query.Has:
		return !isDirect(pred.Group)
	case query.Test:
		return true
	}
	return slices.ContainsFunc(query.Parts(pred), needsStages)
}

func (b *builder) hasDirectly(group *query.Records, s *subject) string {
	count := group.Count
	if count.Min > 0 {
		return b.hasRecords(group, count, s)
	}
	condition := always
	if count.Max != nil {
		condition = "(" + b.hasRecords(group, query.Count{Min: *count.Max + 1}, s) + ")"
		if group.Collection.IsRoot() {
			condition = "COALESCE(" + condition + ", FALSE)"
		}
		condition = "NOT " + condition
	}
	// With no record demanded, nothing else shows that the window's target holds.
	if group.Window != nil {
		return and(condition, b.hasDirectly(group.Window.Partners(), s))
	}
	return condition
}

// hasRecords is true where the number of the subject's passing records is within a count,
// whose minimum must be at least one.
func (b *builder) hasRecords(group *query.Records, count query.Count, s *subject) string {
	switch {
	case !count.IsDefault():
		alias := b.alias("m")
		return exists("("+b.subjectsWith(group, count, nil, true)+") "+alias, alias+".id = "+s.id)
	case group.Collection.IsRoot() && (s.row != "" || !readsRootRow(query.Has{Group: group})):
		return b.passes(group, record{collection: group.Collection, row: s.row, id: s.id, subject: s.id})
	}
	from, where, r := b.passing(group, true)
	return exists(from, r.subject+" = "+s.id, where)
}

// passing gives the records that pass a direct group. Unless they may repeat, it
// gives each once for each link to a subject.
func (b *builder) passing(group *query.Records, mayRepeat bool) (from, where string, r record) {
	if mayRepeat && group.Window == nil {
		return b.recordsWhere(group.Collection, group.Where)
	}
	from, r = b.records(group.Collection)
	return from, b.passes(group, r), r
}

// subjectsWith gives, in one pass, the subjects who meet other predicates and
// have so many passing records, which must be at least one.
func (b *builder) subjectsWith(group *query.Records, count query.Count, others query.And, mayRepeat bool) string {
	from, where, r := b.passing(group, count.IsDefault())
	sql := fmt.Sprintf("SELECT %s AS id FROM %s WHERE %s", r.subject, from, and(where, b.holds(others, &subject{id: r.subject})))
	switch {
	case count.IsDefault():
		return sql + onceEach(mayRepeat)
	case group.Collection.ManyToMany:
		return sql + " GROUP BY 1 HAVING " + b.isWithin(count, "count(DISTINCT "+r.id+")")
	}
	return sql + " GROUP BY 1 HAVING " + b.isWithin(count, "count(*)")
}

func (b *builder) isWithin(count query.Count, number string) string {
	if count.Max == nil {
		return number + " >= " + b.bind(count.Min, "bigint")
	}
	return number + " BETWEEN " + b.bind(count.Min, "bigint") + " AND " + b.bind(*count.Max, "bigint")
}

// admits never passes a subject that Chiron would not.
func (b *builder) admits(concept *catalog.Concept, row string) string {
	if !b.reader.layout.stores(concept) {
		b.err = call.Unavailablef("The concept by which this user's permission group admits subjects is not stored " +
			"as the dictionary describes it. Run a full ETL.")
	}
	switch value := concept.ColumnSQL(row, ""); {
	case concept.Is(dictionary.Booleans):
		return value
	case concept.Is(dictionary.Numbers):
		return value + " <> 0"
	case concept.Is(dictionary.NumbersOrStrings):
		return never
	case concept.Is(dictionary.Strings) && concept.Kind != kit.Ontology:
		return value + " <> ''"
	default:
		return value + " IS NOT NULL"
	}
}
