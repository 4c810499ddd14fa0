package memory

import (
	"reflect"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	domains "chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

func recordsOf(collection *catalog.Collection) postgres.Extract {
	return postgres.Extract{Use: postgres.Records, Collection: collection}
}

// valuesOf names a field's column. A part that is the whole value shares its column.
func valuesOf(field query.Field) postgres.Extract {
	concept := field.Concept
	if field.Part == query.Display && !concept.Hierarchy && concept.Kind != kit.CustomSort {
		field.Part = query.WholeValue
	}
	return postgres.Extract{Use: postgres.Values, Collection: concept.Collection, Concept: concept, Part: field.Part}
}

func namesOf(dataset *catalog.Dataset, digest *query.Digest) postgres.Extract {
	return postgres.Extract{Use: postgres.Names, Collection: dataset.Root, Concept: digest.ID}
}

// understood lists every form of a plan that the index knows, with the fields that it
// reads or may ignore. A plan that has any other form, or sets any other field, goes
// to SQL. So what is added to the plan can never be silently left out of an answer.
var understood = query.Forms{
	reflect.TypeFor[query.Plan](): {"Groups", "Visible", "Steps", "Per", "Breakdowns", "Table"},
	reflect.TypeFor[query.Records](): {
		"Name", "Collection", "Of", "Fixed", "Where", "Start", "Stop", "End", "Window", "KeepIf", "MergeDays", "Pick", "Nth", "Count", "UsesEvents",
	},
	reflect.TypeFor[query.Count]():  {"Min", "Max"},
	reflect.TypeFor[query.Window](): {"Target", "Date", "Overlaps", "Opens", "Closes", "From", "To", "Pair"},
	reflect.TypeFor[query.Breakdown](): {
		"By", "Joins", "Labelled", "Subjects", "Units", "Records", "Summary", "Digest", "Limit", "KeepFirst", "Collated", "Funnel", "Given",
	},
	reflect.TypeFor[query.Source]():     {"Collection", "Group"},
	reflect.TypeFor[query.Join]():       {"Source", "On", "Keep"},
	reflect.TypeFor[query.Summarize]():  {"Of", "Repeats", "Count", "Range", "Mean", "Spread"},
	reflect.TypeFor[query.Tabulation](): {"Values", "Numbers", "Offset", "Limit", "MaxBytes"},
	reflect.TypeFor[query.Digest]():     {"ID"},

	reflect.TypeFor[query.And]():        nil,
	reflect.TypeFor[query.Or]():         nil,
	reflect.TypeFor[query.Not]():        {"Of"},
	reflect.TypeFor[query.AtLeast]():    {"N", "Of"},
	reflect.TypeFor[query.Has]():        {"Group"},
	reflect.TypeFor[query.Admits]():     {"Concept"},
	reflect.TypeFor[query.Test]():       {"Of", "Match", "Event"},
	reflect.TypeFor[query.Comparison](): {"Op", "Left", "Right"},
	reflect.TypeFor[query.For]():        {"Concept", "Value"},
	reflect.TypeFor[query.SameValue]():  {"Concepts", "Of"},
	reflect.TypeFor[query.Paired]():     {"Group", "AsTarget"},
	reflect.TypeFor[query.Match](): {
		"Values", "OwnCode", "Patterns", "AnyCase", "Contains", "StartsWith", "Ranges", "ExceptRanges",
		"Low", "High", "From", "To", "Onward", "NaN", "Present", "Missing",
	},

	reflect.TypeFor[query.Field](): {"Concept", "Group", "Part", "Cap"},
	reflect.TypeFor[query.Const](): {"Value"},
	reflect.TypeFor[query.Holds](): {"Pred"},
	reflect.TypeFor[query.Each]():  {"Source"},
	reflect.TypeFor[query.Edge]():  {"Group", "End"},
	reflect.TypeFor[query.Call]():  {"Func", "Args", "Over", "Edges", "Width", "Labels"},
}

// needs is what a plan reads, and whether the index can answer it at all.
type needs struct {
	reader *postgres.Reader
	// extracts lists a collection's records before any of its columns.
	extracts    []postgres.Extract
	unsupported bool
}

func newNeeds(reader *postgres.Reader) *needs {
	n := &needs{reader: reader}
	n.add(recordsOf(reader.Catalog.Root))
	return n
}

func needsOf(reader *postgres.Reader, plan *query.Plan) *needs {
	n := newNeeds(reader)
	n.knows(*plan)
	n.read(plan.Index())
	n.read(plan.Per)
	n.ofSubject(query.And{plan.Visible, query.And(plan.Steps)})
	for _, breakdown := range plan.Breakdowns {
		n.breakdown(breakdown)
	}
	if table := plan.Table; table != nil {
		n.knows(*table)
		for _, expr := range slices.Concat(table.Values, table.Numbers) {
			n.read(expr)
		}
	}
	return n
}

func (n *needs) require(supported bool) { n.unsupported = n.unsupported || !supported }

func (n *needs) knows(form any) { n.require(understood.Cover(form)) }

func (n *needs) add(e postgres.Extract) {
	if wanted := nameOf(e); slices.ContainsFunc(n.extracts, func(other postgres.Extract) bool { return nameOf(other) == wanted }) {
		return
	}
	if e.Use != postgres.Records {
		n.add(recordsOf(e.Collection))
	}
	n.require(n.reader.CanCopy(e))
	n.extracts = append(n.extracts, e)
}

// records adds a collection's table. A combine and a period have none.
func (n *needs) records(collection *catalog.Collection) {
	if collection != nil {
		n.add(recordsOf(collection))
	}
}

func (n *needs) field(field query.Field) {
	e, concept := valuesOf(field), field.Concept
	switch e.Part {
	case query.WholeValue, query.Category:
	case query.Stored:
		n.require(concept.Is(domains.Strings))
	case query.Display, query.TopAncestor, query.Hierarchy:
		n.require(concept.Hierarchy) // custom-sort text is shown in an order that only SQL works out
	default:
		n.require(false)
	}
	n.add(e)
	if concept.Multi {
		n.add(valuesOf(query.Field{Concept: concept})) // which says whether a record has several values
	}
}

// read adds what a node and all below it read.
func (n *needs) read(node query.Node) { query.Walk(node, n.visit) }

// ofSubject is [needs.read] for a predicate on a subject.
func (n *needs) ofSubject(pred query.Pred) {
	n.require(appliesTo(pred, false))
	n.read(pred)
}

func (n *needs) visit(node query.Node) bool {
	n.knows(node)
	switch node := node.(type) {
	case *query.Records:
		n.knows(node.Count)
		n.records(node.Collection)
		n.require(appliesTo(node.Where, true) && appliesTo(node.KeepIf, false))
		n.require(slices.Contains([]query.Pick{"", query.First, query.Last, query.FirstQualifying}, node.Pick))
		n.require((node.Start == nil || isStoredDate(node.Start)) && (node.Stop == nil || isStoredDate(node.Stop)))
	case *query.Window:
		for _, date := range []query.Expr{node.Date, node.Opens, node.Closes} {
			n.require(isStoredDate(date) || isEdge(date) && !node.Pair)
		}
	case query.Admits:
		n.add(postgres.Extract{Use: postgres.Admits, Collection: node.Concept.Collection, Concept: node.Concept})
	case query.For:
		prefilter := query.Field{Concept: node.Concept.Prefilter}
		n.require(prefilter.Kind() != query.Date) // SQL writes such a date in a way of its own
		n.field(prefilter)
	case query.Paired:
		n.require(node.Group.Window != nil && node.Group.Window.Pair)
	case query.Test:
		n.test(node)
	case query.Field:
		n.field(node)
	case query.Holds:
		n.require(appliesTo(node.Pred, false))
	case query.Each:
		n.knows(node.Source)
		n.records(node.Collection)
	case query.Call:
		n.records(node.Over.Collection)
		n.require(slices.Contains(functions, node.Func))
	}
	return !n.unsupported
}

// functions lists those that [run.call], [run.values] and [changes] compile.
var functions = []*query.Func{
	query.RecordCount, query.Min, query.Max, query.Mean, query.Sum, query.Days, query.Years, query.DaysToNext,
	query.Year, query.InYears, query.Capped, query.Limited, query.Bins, query.Merged, query.Median, query.CountDistinct,
	query.Add, query.Subtract, query.Multiply, query.Divide, query.AddDays, query.SubtractDays, query.AddMonths,
	query.Abs, query.Floor, query.Real, query.Coalesce, query.If,
}

func isStoredDate(expr query.Expr) bool {
	field, ok := expr.(query.Field)
	return ok && isNumberOrDate(field.Kind())
}

// appliesTo reports whether the index can test a predicate on a record or, if not onRecord, on a subject.
func appliesTo(pred query.Pred, onRecord bool) bool {
	applies := true
	query.Walk(pred, func(node query.Node) bool {
		switch node := node.(type) {
		case query.Has, query.Admits, query.Comparison:
			applies = applies && !onRecord
		case query.For, query.SameValue, query.Paired:
			applies = applies && onRecord
		case query.Test:
			_, isField := node.Of.(query.Field)
			applies = applies && (isField || !onRecord)
		}
		_, isPred := node.(query.Pred)
		return isPred
	})
	return applies
}

func (n *needs) test(test query.Test) {
	n.knows(test.Match)
	field, isField := query.FieldOf(test.Of)
	kind := test.Of.Kind()
	n.require(!searchesText(&test.Match) || isField)
	n.require(test.Low == nil && test.High == nil || kind.IsNumber())
	n.require(test.From.IsZero() && test.To.IsZero() || kind == query.Date)
	n.require(!test.Missing || field.Part != query.Hierarchy)
	// An exception may be of a code or of its ancestor, which lie in different columns.
	n.require(len(test.ExceptRanges) == 0 || !isField || !field.Concept.Hierarchy || field.Part != query.WholeValue)
	for _, test := range testsOfColumns(test) {
		if field, ok := test.Of.(query.Field); ok {
			n.field(field)
		}
	}
}

func (n *needs) breakdown(breakdown query.Breakdown) {
	n.knows(breakdown)
	for _, expr := range breakdown.Exprs() {
		n.read(expr)
	}
	for _, join := range breakdown.AllJoins() {
		n.knows(join)
		n.read(query.Each{Source: join.Source})
		n.require(join.On == nil || !join.Collection.IsRoot())
		tests := query.And{join.On, join.Keep}
		n.require(appliesTo(tests, true))
		n.read(tests)
	}
	if summary := breakdown.Summary; summary != nil {
		n.knows(*summary)
		n.require(isNumberOrDate(summary.Of.Kind()))
	}
	if digest := breakdown.Digest; digest != nil {
		n.knows(*digest)
		n.add(namesOf(n.reader.Catalog, digest))
	}
}
