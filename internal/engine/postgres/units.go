package postgres

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/query"
)

// The units of a plan are rows of the one level of its scope. There the record's columns end in unitSuffix.
const unitSuffix = "_unit"

// possibleUnits writes the query of that level's rows: the records that the plan's Per keeps.
// Much may be computed for each, so the subjects are first narrowed by the tests that cost least.
func (b *builder) possibleUnits() string {
	per, preds := b.plan.Per, query.Conjuncts(b.plan.Visible)
	if !b.hasFunnel() {
		direct, _ := scope{{group: per, level: &level{}}}.divide(b.plan.Steps...)
		preds = append(preds, direct...)
	}
	var records string
	switch {
	case per.Fixed != nil:
		records = "(" + b.fixed(per, b.meetingDirectly(preds, false)) + ") k"
	case len(preds) == 0:
		records = b.kept(per, nil).name + " k"
	default:
		records = b.kept(per, nil).name + " k WHERE s IN (" + b.meetingDirectly(preds, true) + ")"
	}
	return fmt.Sprintf("SELECT s, id AS id%[1]s, d AS d%[1]s, e AS e%[1]s FROM %s", unitSuffix, records)
}

// hasFunnel reports whether subjects are counted that fail a step.
func (b *builder) hasFunnel() bool {
	return slices.ContainsFunc(b.plan.Breakdowns, func(breakdown query.Breakdown) bool { return breakdown.Funnel })
}

// unitsMeeting is [builder.meeting] for a plan with units.
func (b *builder) unitsMeeting(steps query.And) string {
	return b.narrowed("(SELECT s AS id, * FROM "+b.planScope().level().stage+")", b.unitSteps(steps))
}

// unitSteps leaves out the steps that [builder.possibleUnits] has seen to.
func (b *builder) unitSteps(steps query.And) query.And {
	if b.hasFunnel() {
		return steps
	}
	_, staged := b.planScope().divide(steps...)
	// Most plans ask that the group of the units holds, which it does wherever it keeps a record.
	staged = slices.DeleteFunc(staged, func(step query.Pred) bool {
		has, ok := step.(query.Has)
		return ok && has.Group == b.plan.Per && !isCounted(has.Group)
	})
	return staged
}

// unit tells a unit from every other.
func (s *subject) unit() string { return s.keyed + "." + s.level.key }
