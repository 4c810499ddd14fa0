// Package query says what a question means, as plain data: it does no I/O, writes
// no SQL and holds no access rule.
//
// A [Cohort] is a question as it was asked, in a typed call or in a cohort_def.
// It can be told in English, and it lowers to a [Plan]. An evaluator answers a
// plan with one [Frame] for each of its breakdowns, and a [Table] if it asks for
// one. Subjects with a lab result, by gender, are:
//
//	labs := &query.Records{Collection: lab, Count: query.Count{Min: 1}}
//	plan := query.Plan{Steps: []query.Pred{query.Has{Group: labs}}}.With(
//		query.Breakdown{By: []query.Expr{query.Field{Concept: gender}}, Subjects: true})
package query

import "chiron-mcp/internal/catalog"

// Plan chooses subjects, its members, and says what to measure of them. The zero
// Plan chooses everybody.
type Plan struct {
	// Groups lists the question's groups, those that no step reads too.
	Groups []*Records
	// Visible is met by the subjects that the caller may see. Only access.Bind sets it.
	Visible Pred
	// Steps must all hold. A funnel counts who is left after each.
	Steps      []Pred
	Breakdowns []Breakdown
	// Table, unless nil, asks for a row for each member.
	Table *Tabulation
}

// With returns a plan of the same members that asks for these breakdowns.
func (p Plan) With(breakdowns ...Breakdown) Plan {
	p.Breakdowns = breakdowns
	return p
}

// WithTable returns a plan of the same members that asks for this table.
func (p Plan) WithTable(table Tabulation) Plan {
	p.Table = &table
	return p
}

// Index returns the group whose pick is [FirstQualifying], or nil.
func (p *Plan) Index() *Records {
	for _, group := range p.Groups {
		if group.Pick == FirstQualifying {
			return group
		}
	}
	return nil
}

// Records is a group: it keeps some of each subject's records of one collection.
//
// A record passes if it meets Where and lies in the Window. The group keeps the
// records that pass, narrowed by Pick. It holds if the number that pass is within
// Count and, given a Pick, one is kept. It keeps its records whether it holds or not.
type Records struct {
	// Name is how descriptions and refusals refer to the group.
	Name       string
	Collection *catalog.Collection
	// Where tests one record. Nil passes all.
	Where  Pred
	Window *Window
	// Start is the date, or age, of the record at hand that Pick reads. Without a pick it may be nil.
	Start Expr
	Pick  Pick
	// Nth is which distinct day [First] or [Last] keeps, from 1.
	Nth   int
	Count Count
	// UsesEvents says that the group has a rule on its collection's own event
	// concepts, which needs the right to use both the start and the end.
	UsesEvents bool
}

// Pick narrows a group to all its records of one day. A record's day is that of
// its earliest finite date, or its age rounded down. One with none is dropped.
type Pick string

// The picks. The zero Pick keeps every record.
const (
	First Pick = "first"
	Last  Pick = "last"
	// FirstQualifying keeps the earliest day for which all of the plan's steps
	// hold. A plan has at most one, and one of its steps is that this group holds.
	FirstQualifying Pick = "first_qualifying"
)

// Count bounds how many distinct records pass.
type Count struct {
	Min int
	Max *int
}

// IsDefault reports whether the rule is "at least one".
func (c Count) IsDefault() bool { return c.Min == 1 && c.Max == nil }

// IsNone reports whether the rule is "no record".
func (c Count) IsNone() bool { return c.Max != nil && *c.Max == 0 }

// IsAny reports whether every number of records meets the rule.
func (c Count) IsAny() bool { return c.Min == 0 && c.Max == nil }

// Window asks that a record lie near in time to a partner: another record of the
// same subject, which the Target keeps. Any finite date of the record, and any of
// the partner, will do. If the Target does not hold, the window's own group keeps
// nothing and does not hold.
type Window struct {
	Target *Records
	// Date is the record's own date, or age, that must lie in the window.
	Date Expr
	// The window runs from From days after the partner's Opens to To days after
	// its Closes, both included. A nil bound is open. Both are always set,
	// and a partner that lacks either date opens no window.
	Opens, Closes Expr
	From, To      *int
	// Pair is Chiron's rule: any record that meets the Target's Where is a partner,
	// whatever the Target's own window, and a record may be its own partner.
	Pair bool
}

// Partners returns the group that keeps the window's partners.
func (w *Window) Partners() *Records {
	if !w.Pair {
		return w.Target
	}
	return &Records{Collection: w.Target.Collection, Where: w.Target.Where}
}

// DependsOnIndex reports whether what the group keeps depends on which day the
// plan's [Plan.Index] keeps.
func (r *Records) DependsOnIndex() bool {
	return r.Pick == FirstQualifying || r.Window != nil && r.Window.Partners().DependsOnIndex()
}

// MaxDays bounds any number of days, so that date arithmetic cannot overflow.
const MaxDays = 1_700_000
