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

import (
	"slices"

	"chiron-mcp/internal/catalog"
)

// Plan chooses subjects, its members, and says what to measure of them. The zero
// Plan chooses everybody.
type Plan struct {
	// Groups lists the question's groups, those that no step reads too.
	Groups []*Records
	// Visible is met by the subjects that the caller may see. Only access.Bind sets it.
	Visible Pred
	// Steps must all hold. A funnel counts who is left after each.
	Steps []Pred
	// Per, unless nil, has the question asked once for each record that this group
	// keeps, with the group in focus in the steps, the breakdowns and the table. Each
	// record for which the steps hold is a unit, and the members are the subjects that have
	// one. A funnel counts the subjects with a record that meets the steps so far.
	// A plan with Per has no [Plan.Index].
	Per        *Records
	Breakdowns []Breakdown
	// Table, unless nil, asks for a row for each member or, with Per, each unit.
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

// Records is a group: it keeps some of each subject's records. They come from
// just one of Collection, Of and Fixed. Each has a start and an end: see [Edge].
//
// A record passes if it meets Where, is given its End, lies in the Window and meets
// KeepIf. MergeDays then joins those into episodes, which pass in their place. The group
// keeps the records that pass, narrowed by Pick. It holds if the number that pass is within
// Count and, given a Pick, one is kept. It keeps its records whether it holds or not.
type Records struct {
	// Name is how descriptions and refusals refer to the group.
	Name       string
	Collection *catalog.Collection
	// Of makes the group a combine. Its records are those kept by the members that hold,
	// each once, with the start and the end that the first such member gave it.
	Of []*Records
	// Fixed gives every subject the same records: calendar periods, or the day on which
	// the data end. They ascend and do not overlap. Such a group has no other rule but Count.
	Fixed []Span
	// Where tests one record of the Collection. Nil passes all.
	Where Pred
	// Start and Stop are fields of the record at hand, dates or ages, and go only with
	// Collection. The record starts on Start's earliest finite day. It ends on Stop's earliest
	// finite day that is no placeholder, and is ongoing if there is none. With no Stop it ends
	// as it starts. Either may be nil if nothing reads it.
	Start, Stop Expr
	// End, unless nil, replaces each record's end with its earliest finite value, or with
	// none. The group is in focus, and its [Edge] there is the end before this step.
	End    Expr
	Window *Window
	// KeepIf is a predicate on the subject, with the group in focus. With a Window, its
	// target is in focus too, and it must hold with some partner in whose window the record lies.
	KeepIf Pred
	// MergeDays, unless nil, drops the records with no start and joins the others, in order
	// of start. One joins an episode if it starts at most so many days after the episode's latest
	// end, or the episode is ongoing. An episode has its first start and its latest end, and is
	// ongoing if one of its records is. It is a new record, and no [Field] reads it.
	MergeDays *int
	Pick      Pick
	// Nth is which distinct day [First] or [Last] keeps, from 1.
	Nth   int
	Count Count
	// UsesEvents says that the group has a rule on its collection's own event
	// concepts, which needs the right to use both the start and the end.
	UsesEvents bool
}

// Span is the first and the last day of a fixed record, as days since 1970.
type Span struct{ Start, End int64 }

// IsPeriods reports whether the group's records are calendar periods.
func (r *Records) IsPeriods() bool { return r.Fixed != nil && r.Fixed[0].Start < r.Fixed[0].End }

// IsYears reports whether the group's records are whole calendar years.
func (r *Records) IsYears() bool {
	return r.IsPeriods() && !slices.ContainsFunc(r.Fixed, func(span Span) bool {
		return offYearEdges(span.Start).Has(NotYearStart) || offYearEdges(span.End).Has(NotYearEnd)
	})
}

// HasConcepts reports whether the records that the group keeps are stored ones, which a [Field] can read.
func (r *Records) HasConcepts() bool { return r.Collection != nil && r.MergeDays == nil }

// Pick narrows a group to all its records that start on one day. One with no start is dropped.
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
// nothing and does not hold. A record is never its own partner, even in a combine.
type Window struct {
	Target *Records
	// Date is the record's own date, or age, that must lie in the window: a [Field] of
	// the record at hand, or the starting [Edge] of the window's own group.
	Date Expr
	// Overlaps asks instead that some day from the record's start to its end lie in the
	// window. An ongoing record has all later days. Date is then the starting [Edge].
	Overlaps bool
	// The window runs from From days after the partner's Opens to To days after
	// its Closes, both included, and is empty if it closes before it opens. A nil bound is open.
	// Both are always set, to a [Field] of the partner or an [Edge] of the Target. A partner that
	// lacks either date opens no window, but see [Window.OverSpan].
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

// OverSpan reports whether the window runs from its partner's start to its end. That of
// an ongoing partner then never closes.
func (w *Window) OverSpan() bool {
	opens, _ := w.Opens.(Edge)
	closes, _ := w.Closes.(Edge)
	return opens.Group != nil && !opens.End && closes.End
}

// MaxDays bounds any number of days, so that date arithmetic cannot overflow.
const MaxDays = 1_700_000
