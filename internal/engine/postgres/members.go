package postgres

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// members returns a FROM item of the plan's members or, if it has them, its units, each once, and how to refer to one.
func (b *builder) members() (string, *subject) {
	how := ""
	if b.plan.Per != nil && len(b.unitSteps(b.plan.Steps)) == 0 {
		how = "NOT MATERIALIZED " // the units are a stage already
	}
	name := b.with("members", how, func() string {
		sql := b.meeting(b.plan.Steps...)
		if b.plan.Index() != nil {
			sql = "SELECT id, min(q) AS q FROM (" + sql + ") qualifying GROUP BY id"
		}
		return sql
	})
	from, s := b.subjectsIn(name)
	s.isMember = true
	return from, s
}

// subjectsIn reads what [builder.meeting] gives.
func (b *builder) subjectsIn(relation string) (string, *subject) {
	alias := b.alias("m")
	s := &subject{id: alias + ".id", keyed: alias, scope: b.planScope()}
	if b.plan.Per != nil {
		s.level = s.scope.level()
	}
	return relation + " " + alias, s
}

// meeting returns a query of the visible subjects, as "id", that meet all the steps.
// If the plan has an index group, it has a row for each day "q" that the group
// could keep for them to do so. That is NULL for a subject with no such day.
// If the plan has units, it has a row of their level for each that meets them.
func (b *builder) meeting(steps ...query.Pred) string {
	if b.plan.Per != nil {
		return b.unitsMeeting(steps)
	}
	direct, staged := b.planScope().divide(b.plan.Visible, query.And(steps))
	sql := b.meetingDirectly(direct, false)
	if index := b.plan.Index(); index != nil {
		sql = fmt.Sprintf("SELECT m.id, days.q FROM (%s) m LEFT JOIN %s days ON days.s = m.id", sql, b.holders(index, b.planScope()).name)
	}
	if staged == nil {
		return sql
	}
	return b.narrowed("("+sql+")", staged)
}

// narrowed keeps those rows of what [builder.meeting] gave that meet another predicate.
func (b *builder) narrowed(relation string, pred query.Pred) string {
	from, s := b.subjectsIn(relation)
	condition := b.holds(pred, s)
	return fmt.Sprintf("SELECT %s.* FROM %s%s WHERE %s", s.keyed, from, s.joins, condition)
}

// divide parts the conjuncts that can be tested on the tables from those that need stages.
func (c scope) divide(preds ...query.Pred) (direct, staged query.And) {
	for _, pred := range query.Conjuncts(preds...) {
		if c.needsStages(pred) {
			staged = append(staged, pred)
		} else {
			direct = append(direct, pred)
		}
	}
	return direct, staged
}

// meetingDirectly is [builder.meeting] for predicates that need no stage. Where subjects
// may repeat, it does not group them: see [builder.isMemberDirectly].
func (b *builder) meetingDirectly(preds query.And, mayRepeat bool) string {
	// Foreign keys tie each record and value to a subject. So where the root's
	// own columns decide nothing, one test can supply the subjects in its place.
	if !readsRootRow(preds) {
		if sql, ok := b.startFromRecords(preds, mayRepeat); ok {
			return sql
		}
		if sql, ok := b.startFromValues(preds, mayRepeat); ok {
			return sql
		}
	}
	from, r := b.records(b.reader.Catalog.Root)
	return fmt.Sprintf("SELECT %s AS id FROM %s WHERE %s", r.id, from, b.holds(preds, &subject{id: r.id, row: r.row}))
}

// startFromRecords starts from a group that demands a record. The other tests go
// below the grouping, where parallel workers can share them.
func (b *builder) startFromRecords(preds query.And, mayRepeat bool) (string, bool) {
	for i, pred := range preds {
		if has, ok := pred.(query.Has); ok && !has.Group.Collection.IsRoot() && has.Group.Count.Min > 0 {
			return b.subjectsWith(has.Group, has.Group.Count, without(preds, i), mayRepeat), true
		}
	}
	return "", false
}

// startFromValues starts from a root test that demands a row in a lookup table.
func (b *builder) startFromValues(preds query.And, mayRepeat bool) (string, bool) {
	for i, pred := range preds {
		has, ok := pred.(query.Has)
		if !ok || !has.Group.Collection.IsRoot() || !has.Group.Count.IsDefault() {
			continue
		}
		where, ok := unshared(has.Group.Where)
		tests := query.Conjuncts(where)
		for j, test := range tests {
			if concept, condition := b.neededValue(test); ok && concept != nil {
				rest, row := *has.Group, b.alias("v")
				rest.Where = without(tests, j)
				s := &subject{id: row + "._collection_id"}
				return fmt.Sprintf("SELECT %s AS id FROM %s %s WHERE %s%s", s.id, catalog.Quote(concept.Table()), row,
					and(condition(row), b.holds(append(without(preds, i), query.Has{Group: &rest}), s)), onceEach(mayRepeat)), true
			}
		}
	}
	return "", false
}

// onceEach ends a query of subjects.
func onceEach(mayRepeat bool) string {
	if mayRepeat {
		return ""
	}
	return " GROUP BY 1"
}

func without(preds []query.Pred, i int) query.And { return slices.Concat(preds[:i], preds[i+1:]) }

// readsRootRow reports whether a subject's predicate needs a column of the root table itself.
func readsRootRow(pred query.Pred) bool {
	switch pred := pred.(type) {
	case query.Admits:
		return true
	case query.Has:
		return pred.Group.Collection.IsRoot() && (pred.Group.Window != nil || readsRootRow(pred.Group.Where))
	}
	concept := testedConcept(pred)
	return concept != nil && !concept.Multi || slices.ContainsFunc(query.Parts(pred), readsRootRow)
}

// isEverybody reports whether every subject in the warehouse is a member.
func isEverybody(plan *query.Plan) bool {
	return plan.Per == nil && len(query.Conjuncts(plan.Visible, query.And(plan.Steps))) == 0
}

// isMember is true where the subject with that id is a member.
func (b *builder) isMember(id string) string {
	if isEverybody(b.plan) {
		return always
	}
	from, s := b.members()
	return id + " IN (SELECT " + s.id + " FROM " + from + ")"
}

// isMemberDirectly is [builder.isMember] for a statement that reads its members only once.
// Parallel workers can share a semi-join, but each would work out grouped subjects anew.
func (b *builder) isMemberDirectly(id string) string {
	preds := query.And(query.Conjuncts(b.plan.Visible, query.And(b.plan.Steps)))
	if len(preds) == 0 || b.planScope().needsStages(preds) || len(b.plan.Breakdowns) > 1 {
		return b.isMember(id)
	}
	return id + " IN (" + b.meetingDirectly(preds, true) + ")"
}

// isVisible is true where the caller may see the subject with that id.
func (b *builder) isVisible(id string) string {
	if visible := query.Conjuncts(b.plan.Visible); len(visible) > 0 {
		return id + " IN (" + b.meetingDirectly(visible, true) + ")"
	}
	return always
}
