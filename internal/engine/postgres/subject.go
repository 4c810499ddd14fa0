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
	// scope is what is in focus, and keyed the alias of a row that has the keys of its levels.
	scope scope
	keyed string
	// level, unless nil, says that keyed has all the columns of that level.
	level *level
	// isMember says that only members are asked about.
	isMember bool
	// among, unless empty, is a FROM item of the only members that are.
	among string
	// joins gathers the stages that are read. It belongs after the subject's FROM item.
	joins string
	// joined and records keep anything from being joined twice.
	joined  map[string]string
	records map[query.Source]*record
}

// join left-joins a stage that has at most one row for each key, and returns its alias.
func (b *builder) join(s *subject, stage relation) string {
	return b.joinOnce(s, stage.name, func(alias string) string { return stage.level.matches(alias, s.keyed, s.id) })
}

func (b *builder) joinOnce(s *subject, stage string, on func(alias string) string) string {
	key := stage + on("")
	if s.joined[key] == "" {
		if s.joined == nil {
			s.joined = map[string]string{}
		}
		alias := b.alias("s")
		s.joined[key] = alias
		s.joins += " LEFT JOIN " + stage + " " + alias + " ON " + on(alias)
	}
	return s.joined[key]
}

// holds is true where the subject meets a predicate. Otherwise it may be false or NULL.
func (b *builder) holds(pred query.Pred, s *subject) string {
	switch pred := pred.(type) {
	case query.Has:
		return b.has(pred.Group, s)
	case query.Comparison:
		return b.compare(pred, s)
	case query.Test:
		return b.testSubject(pred, s)
	case query.Admits:
		return b.admits(pred.Concept, s.row)
	case query.Or:
		if suitsElimination(pred, s) {
			return b.eliminate(pred, s)
		}
	}
	return connective(pred, func(part query.Pred) string { return b.holds(part, s) })
}

func (b *builder) has(group *query.Records, s *subject) string {
	f, inFocus := s.scope.find(group)
	switch {
	case inFocus && (!f.mayFail || !isCounted(group)):
		return always
	case s.scope.isDirect(group):
		return b.hasDirectly(group, s)
	}
	return b.join(s, b.holders(group, s.scope)) + ".s IS NOT NULL"
}

// directFields lists what a test of the tables reads of a group and its window, or may ignore.
// A group that sets any other field is not direct, so a new field is never left out of such a test.
var directFields = query.Forms{
	reflect.TypeFor[query.Records](): {"Name", "Collection", "Where", "Window", "Start", "Stop", "Nth", "Count", "UsesEvents"},
	reflect.TypeFor[query.Window]():  {"Target", "Date", "Opens", "Closes", "From", "To", "Pair"},
}

// isDirect reports whether a group can be tested on the tables themselves, which
// lets PostgreSQL use their indexes. Any other is computed in stages.
func isDirect(group *query.Records) bool {
	return directFields.Cover(group) && (group.Window == nil || hasDirectWindow(group))
}

// isDirect is true of a direct group that sees nothing in focus.
func (c scope) isDirect(group *query.Records) bool { return isDirect(group) && len(c.of(group)) == 0 }

// hasDirectWindow reports whether a group has a window whose partners need no stage.
func hasDirectWindow(group *query.Records) bool {
	window := group.Window
	if window == nil || !directFields.Cover(window) || !isField(window.Date) || !isField(window.Opens) || !isField(window.Closes) {
		return false
	}
	target := window.Partners()
	return target.Window == nil && isDirect(target) && (target.Count.IsDefault() || target.Count.IsAny())
}

// needsStages reports whether [builder.holds] may join something for the predicate.
func (c scope) needsStages(pred query.Pred) bool {
	switch pred := pred.(type) {
	case query.Has:
		return !c.isDirect(pred.Group)
	case query.Test, query.Comparison:
		return true
	}
	return slices.ContainsFunc(query.Parts(pred), c.needsStages)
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
