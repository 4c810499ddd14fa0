package warehouse

import (
	"fmt"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/cohort"
	"chiron-mcp/internal/dictionary"
)

// members returns a query of the cohort's visible subjects, each once, as "id".
func (b *builder) members(c access.Cohort) string {
	return b.membersAfter(c, c.Model().Steps())
}

// membersAfter is [builder.members] for some of the cohort's steps.
func (b *builder) membersAfter(c access.Cohort, steps []cohort.Step) string {
	var required []*cohort.Set
	var alternatives []cohort.Step
	for _, step := range steps {
		if step.Either {
			alternatives = append(alternatives, step)
		} else {
			required = append(required, step.Sets...)
		}
	}
	from, subject := b.records(b.reader.Catalog.Root)
	// A foreign key ties each record to a subject, so where the root's own
	// columns decide nothing, one set can supply the subjects in its place.
	driver := slices.IndexFunc(required, func(set *cohort.Set) bool { return !set.Collection.IsRoot() && set.Bounds().Min > 0 })
	if driver >= 0 && c.Subjects().All() && !slices.ContainsFunc(required, readsRootRow) {
		set, alias := required[driver], b.alias("m")
		from, subject = "("+b.subjectsWith(set, set.Bounds())+") "+alias, b.subjectByID(alias+".id")
		required = slices.Delete(required, driver, driver+1)
		if window := set.Window(); window != nil && c.Model().Optional(window.Target) {
			required = append(required, window.Target)
		}
	}
	conditions := []string{b.visible(c.Subjects(), subject.row), b.meets(c.Model(), cohort.Step{Sets: required}, subject)}
	for _, step := range alternatives {
		conditions = append(conditions, b.meets(c.Model(), step, subject))
	}
	return fmt.Sprintf("SELECT %s AS id FROM %s WHERE %s", subject.id, from, and(conditions...))
}

// includes is true where the subject with that id is a visible member.
func (b *builder) includes(c access.Cohort, subject string) string {
	if c.Subjects().All() && c.Model().IsEverybody() {
		return always
	}
	return subject + " IN (" + b.members(c) + ")"
}

func (b *builder) subjectByID(id string) record {
	return record{collection: b.reader.Catalog.Root, id: id, subject: id}
}

func readsRootRow(set *cohort.Set) bool {
	reads := set.Event != nil
	for entry := range set.Entries() {
		reads = reads || !entry.Concept.Multi || entry.Prefilter != "" && !entry.Concept.Prefilter.Multi
	}
	return reads && set.Collection.IsRoot()
}

// meets is true where the subject meets one step.
func (b *builder) meets(model *cohort.Cohort, step cohort.Step, subject record) string {
	var conditions []string
	var roots []*cohort.Set
	for _, set := range step.Sets {
		// Only Chiron's root sets share their picks.
		if set.Collection.IsRoot() && !set.Typed {
			roots = append(roots, set)
		} else {
			conditions = append(conditions, b.holds(model, set, subject))
		}
	}
	if step.Either {
		return or(conditions...)
	}
	return and(append(conditions, b.rootHolds(roots, subject))...)
}

func (b *builder) rootHolds(sets []*cohort.Set, subject record) string {
	if subject.row != "" || !slices.ContainsFunc(sets, readsRootRow) {
		return b.matchesTogether(sets, subject)
	}
	from, root := b.records(subject.collection)
	return exists(from, root.id+" = "+subject.id, b.matchesTogether(sets, root))
}

// holds is true where the number of the subject's matching records meets the
// set's count rule.
func (b *builder) holds(model *cohort.Cohort, set *cohort.Set, subject record) string {
	condition := always
	switch count := set.Bounds(); {
	case set.Collection.IsRoot():
		condition = b.rootHolds([]*cohort.Set{set}, subject)
	case count.Min > 0:
		condition = b.hasRecords(set, count, subject)
	case count.Max != nil:
		condition = "NOT " + b.hasRecords(set, cohort.Count{Min: *count.Max + 1}, subject)
	}
	// A window's target must hold too, and nothing else demands an optional one.
	if window := set.Window(); window != nil && model.Optional(window.Target) {
		return and(condition, b.holds(model, window.Target, subject))
	}
	return condition
}

// hasRecords needs a count whose minimum is at least one.
func (b *builder) hasRecords(set *cohort.Set, count cohort.Count, subject record) string {
	if count.IsDefault() {
		from, r := b.records(set.Collection)
		return exists(from, r.subject+" = "+subject.id, b.matches(set, r))
	}
	alias := b.alias("m")
	return exists("("+b.subjectsWith(set, count)+") "+alias, alias+".id = "+subject.id)
}

// subjectsWith counts the matching records of all subjects in one pass. It
// knows nothing of visibility, or of subjects with no such record.
func (b *builder) subjectsWith(set *cohort.Set, count cohort.Count) string {
	from, r := b.records(set.Collection)
	sql := fmt.Sprintf("SELECT %s AS id FROM %s WHERE %s GROUP BY 1", r.subject, from, b.matches(set, r))
	if count.IsDefault() {
		return sql
	}
	records := "count(*)"
	if set.Collection.ManyToMany {
		records = "count(DISTINCT " + r.id + ")"
	}
	sql += " HAVING " + records + " >= " + b.bind(count.Min, "bigint")
	if count.Max != nil {
		sql += " AND " + records + " <= " + b.bind(*count.Max, "bigint")
	}
	return sql
}

// visible is true where the identity may see the subject in that row of the root.
func (b *builder) visible(subjects access.Subjects, row string) string {
	if subjects.All() {
		return always
	}
	var admitted []string
	for _, concept := range subjects.Concepts() {
		if !b.reader.layout.stores(concept) {
			b.err = call.Unavailablef("The concept by which this user's permission group admits subjects is not stored " +
				"as the dictionary describes it. Run a full ETL.")
		}
		admitted = append(admitted, admits(concept, row))
	}
	return or(admitted...)
}

// admits never passes a subject that Chiron would not.
func admits(concept *catalog.Concept, row string) string {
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
