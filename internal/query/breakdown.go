package query

import (
	"slices"

	"chiron-mcp/internal/catalog"
)

// MaxCells bounds a frame that is ordered and masked in memory.
const MaxCells = 100_000

// Breakdown is the one group-by. A count, a funnel, a crosstab, a value list, a
// histogram and a concept's statistics are all breakdowns.
//
// It reads rows. Each member has a row for each combination of one record from
// each [Source] that the breakdown mentions and, on that record, one value of each
// concept. Where there is no record or no value, the row has no value. Rows with
// the same labels make a cell. With no By, there is always exactly one cell.
//
// An expression with a [SourceOf] is read from the row's record of that source. A call
// that gives several values gives a row for each. With [Plan.Per], each unit has rows
// of its own, as if it were a member.
type Breakdown struct {
	By    []Expr
	Joins []Join
	// Labelled drops the rows in which one of By has no value.
	Labelled bool

	// Subjects asks for the number of distinct subjects in each cell.
	Subjects bool
	// Units asks for the number of distinct units, beside Subjects. It needs [Plan.Per].
	Units bool
	// Records asks for the number of distinct records of a source. It goes with
	// Subjects, and not with a Summary or [Plan.Per].
	Records *Source
	Summary *Summarize
	// Digest asks for [Cell.Digest], beside Subjects.
	Digest *Digest

	// Limit, unless 0, keeps only so many cells: those with the most records or,
	// if those are not counted, subjects. Ties go to the first label.
	Limit int
	// KeepFirst makes Limit keep the first labels, whatever their counts.
	KeepFirst bool
	// Collated puts the cells in the order of their labels, with text in the
	// warehouse's collation. Otherwise cells come in any order, and Limit compares
	// labels as [Compare] does.
	Collated bool

	// Funnel asks for a cell for each of the plan's steps, in order: the subjects
	// that meet it and all before it. It goes only with Subjects and Digest.
	Funnel bool

	// Given holds labels that the caller wrote, so that confirming one reveals no
	// new value. Evaluators ignore it.
	Given []string
}

// Source is where records come from: all of a collection's, or those a group keeps.
// Its Collection is then the group's, which is nil for a combine and for fixed records.
type Source struct {
	Collection *catalog.Collection
	Group      *Records
}

// IsSingle reports whether the source is none, the root or a group with a pick: one
// whose records a subject is not thought to have several of.
func (s Source) IsSingle() bool {
	if s.Group != nil && s.Group.Pick != "" {
		return true
	}
	return s == Source{} || s.Collection.IsRoot()
}

// Join narrows the rows of a breakdown, or of a table, by one source.
type Join struct {
	Source
	// Link, unless nil, takes the records that are related to an earlier join's
	// record, and belong to a visible subject, in place of the member's own.
	Link *Link
	// On, unless nil, takes only the records that meet it. It drops no member.
	On Pred
	// Keep, unless nil, drops the rows whose record does not meet it, and those
	// with no record. On the root, a [SameValue] in it sees the row's own values.
	Keep Pred
}

// Link relates two collections by equal values of a concept of each.
type Link struct{ Own, Other *catalog.Concept }

// Summarize is the one summary, of finite numbers or dates. It drops the rows in
// which Of has no number or date, and a cell's Subjects are those with a finite
// one. A record shared by several subjects counts once, and so does a subject's own
// value in each cell. With [Plan.Per], they count once for each unit that reads them.
type Summarize struct {
	Of Expr
	// Repeats counts a value as often as a record has it. Chiron counts it once.
	Repeats bool
	// These say which parts of [Summary] are wanted.
	// Count is Values and NotFinite, Range is Min and Max, Mean is Sum and Mean,
	// and Spread is SD and Quartiles. The last two are for numbers only.
	Count, Range, Mean, Spread bool
}

// Digest says how subjects are named in a cell's digest.
type Digest struct {
	// ID, unless nil, is a root concept. Its least value, as text in byte order,
	// names a subject. One that has none is named by the warehouse's own id.
	ID *catalog.Concept
}

// Exprs lists every expression that the breakdown reads from a row.
func (b *Breakdown) Exprs() []Expr {
	if b.Summary == nil {
		return b.By
	}
	return append(slices.Clip(b.By), b.Summary.Of)
}

// AllJoins returns Joins, then a plain join for each other source that rows are read from.
func (b *Breakdown) AllJoins() []Join {
	joins := slices.Clip(b.Joins)
	add := func(source Source) {
		if !slices.ContainsFunc(joins, func(join Join) bool { return join.Source == source }) {
			joins = append(joins, Join{Source: source})
		}
	}
	for _, expr := range b.Exprs() {
		if source, ok := SourceOf(expr); ok {
			add(source)
		}
	}
	if b.Records != nil {
		add(*b.Records)
	}
	return joins
}
