package warehouse

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/cohort"
)

// members returns a query of the cohort's visible subjects, each once, as "id".
func (b *builder) members(c access.Cohort) string {
	return b.membersAfter(c, c.Model().Steps())
}

// demands is what a subject must meet.
type demands struct {
	model        *cohort.Cohort
	required     []*cohort.Set
	alternatives []cohort.Step
}

// membersAfter is [builder.members] for some of the cohort's steps.
func (b *builder) membersAfter(c access.Cohort, steps []cohort.Step) string {
	d := demands{model: c.Model()}
	for _, step := range steps {
		if step.Either {
			d.alternatives = append(d.alternatives, step)
		} else {
			d.required = append(d.required, step.Sets...)
		}
	}
	// Foreign keys tie each record and value to a subject. So where the root's
	// own columns decide nothing, one test can supply the subjects in its place.
	if c.Subjects().All() && !slices.ContainsFunc(d.required, readsRootRow) {
		if sql, ok := b.membersFromRecords(d); ok {
			return sql
		}
		if sql, ok := b.membersFromValues(d); ok {
			return sql
		}
	}
	from, subject := b.records(b.reader.Catalog.Root)
	return fmt.Sprintf("SELECT %s AS id FROM %s WHERE %s", subject.id, from, and(b.visible(c.Subjects(), subject.row), b.meetsAll(d, subject)))
}

// membersFromRecords starts from a set that demands a record. The other tests go
// below the grouping, where parallel workers can share them.
func (b *builder) membersFromRecords(d demands) (string, bool) {
	at := slices.IndexFunc(d.required, func(set *cohort.Set) bool { return !set.Collection.IsRoot() && set.Bounds().Min > 0 })
	if at < 0 {
		return "", false
	}
	set := d.required[at]
	d.required = slices.Concat(d.required[:at], d.required[at+1:])
	if window := set.Window(); window != nil && d.model.Optional(window.Target) {
		d.required = append(d.required, window.Target)
	}
	return b.subjectsWith(set, set.Bounds(), func(subject record) string { return b.meetsAll(d, subject) }), true
}

// membersFromValues starts from a root entry that demands a row in a lookup table.
// No required set may read the root's row, so each root entry has such a table.
func (b *builder) membersFromValues(d demands) (string, bool) {
	shared := sharedPicks(rootSets(d.model)...)
	for i, set := range d.required {
		at := slices.IndexFunc(set.Items, func(item cohort.Item) bool {
			entry := item.Entries[0]
			return len(item.Entries) == 1 && !entry.Exclude && !entry.Missing && entry.Prefilter == "" && !slices.Contains(shared, entry.Concept)
		})
		if !set.Collection.IsRoot() || at < 0 {
			continue
		}
		entry, row, others := set.Items[at].Entries[0], b.alias("v"), *set
		others.Items = slices.Concat(set.Items[:at], set.Items[at+1:])
		d.required = slices.Concat(d.required[:i], []*cohort.Set{&others}, d.required[i+1:])
		subject := b.subjectByID(row + "._collection_id")
		return fmt.Sprintf("SELECT %s AS id FROM %s %s WHERE %s GROUP BY 1", subject.id, catalog.Quote(entry.Concept.Table()), row,
			and(b.test(entry.Concept, &entry.Test, row), b.meetsAll(d, subject))), true
	}
	return "", false
}

func (b *builder) meetsAll(d demands, subject record) string {
	conditions := []string{b.meets(d.model, cohort.Step{Sets: d.required}, subject)}
	for _, step := range d.alternatives {
		conditions = append(conditions, b.meets(d.model, step, subject))
	}
	return and(conditions...)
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
