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
var understood = map[reflect.Type][]string{
	reflect.TypeFor[query.Plan]():    {"Groups", "Visible", "Steps", "Breakdowns"},
	reflect.TypeFor[query.Records](): {"Name", "Collection", "Where", "Window", "Date", "Pick", "Nth", "Count", "UsesEvents"},
	reflect.TypeFor[query.Count]():   {"Min", "Max"},
	reflect.TypeFor[query.Window]():  {"Target", "Date", "Opens", "Closes", "From", "To", "Pair"},
	reflect.TypeFor[query.Breakdown](): {
		"By", "Joins", "Labelled", "Subjects", "Records", "Summary", "Digest", "Limit", "KeepFirst", "Collated", "Funnel", "Lists", "Offset", "Given",
	},
	reflect.TypeFor[query.Source]():    {"Collection", "Group"},
	reflect.TypeFor[query.Join]():      {"Source", "On", "Keep"},
	reflect.TypeFor[query.Summarize](): {"Of", "Repeats", "Count", "Range", "Mean", "Spread"},
	reflect.TypeFor[query.Digest]():    {"ID"},

	reflect.TypeFor[query.And]():       nil,
	reflect.TypeFor[query.Or]():        nil,
	reflect.TypeFor[query.Not]():       {"Of"},
	reflect.TypeFor[query.AtLeast]():   {"N", "Of"},
	reflect.TypeFor[query.Has]():       {"Group"},
	reflect.TypeFor[query.Admits]():    {"Concept"},
	reflect.TypeFor[query.Test]():      {"Of", "Match", "Event"},
	reflect.TypeFor[query.For]():       {"Concept", "Value"},
	reflect.TypeFor[query.SameValue](): {"Concepts", "Of"},
	reflect.TypeFor[query.Paired]():    {"Group", "AsTarget"},
	reflect.TypeFor[query.Match](): {
		"Values", "OwnCode", "Patterns", "AnyCase", "Contains", "StartsWith", "Low", "High", "From", "To", "Onward", "NaN", "Present", "Missing",
	},

	reflect.TypeFor[query.Field]():       {"Concept", "Group", "Part"},
	reflect.TypeFor[query.Year]():        {"Of"},
	reflect.TypeFor[query.InYears]():     {"Of"},
	reflect.TypeFor[query.Bin]():         {"Of", "Edges", "Width"},
	reflect.TypeFor[query.Merged]():      {"Of", "Labels"},
	reflect.TypeFor[query.Holds]():       {"Pred"},
	reflect.TypeFor[query.RecordCount](): {"Source"},
	reflect.TypeFor[query.Aggregate]():   {"Func", "Of"},
	reflect.TypeFor[query.Sole]():        {"Of"},
	reflect.TypeFor[query.Day]():         {"Date"},
	reflect.TypeFor[query.Span]():        {"From", "To", "Years", "Onward", "Cap"},
}

// needs is what a plan reads, and whether the index can answer it at all.
type needs struct {
	reader *postgres.Reader
	// extracts has each after those that it rests on.
	extracts    []postgres.Extract
	groups      map[*query.Records]bool
	unsupported bool
}

func newNeeds(reader *postgres.Reader) *needs {
	n := &needs{reader: reader, groups: map[*query.Records]bool{}}
	n.add(recordsOf(reader.Catalog.Root))
	return n
}

func needsOf(reader *postgres.Reader, plan *query.Plan) *needs {
	n := newNeeds(reader)
	n.knows(*plan)
	n.group(plan.Index())
	n.ofSubject(plan.Visible)
	n.ofSubject(query.And(plan.Steps))
	for _, breakdown := range plan.Breakdowns {
		n.breakdown(breakdown)
	}
	return n
}

func (n *needs) require(supported bool) { n.unsupported = n.unsupported || !supported }

func (n *needs) knows(form any) {
	value := reflect.ValueOf(form)
	fields, known := understood[value.Type()]
	if n.require(known); value.Kind() != reflect.Struct || value.NumField() == len(fields) {
		return
	}
	for i := range value.NumField() {
		n.require(value.Field(i).IsZero() || slices.Contains(fields, value.Type().Field(i).Name))
	}
}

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
	if n.add(e); concept.Multi {
		n.add(valuesOf(query.Field{Concept: concept})) // which says whether a record has several values
	}
	n.group(field.Group)
}

func (n *needs) date(concept *catalog.Concept) {
	field := query.Field{Concept: concept}
	if n.require(concept != nil && isNumberOrDate(field.Kind())); concept != nil {
		n.field(field)
	}
}

func (n *needs) group(group *query.Records) {
	if group == nil || n.groups[group] {
		return
	}
	n.groups[group] = true
	n.knows(*group)
	n.knows(group.Count)
	n.add(recordsOf(group.Collection))
	n.ofRecord(group.Where)
	if group.Pick != "" {
		n.require(group.Pick == query.First || group.Pick == query.Last || group.Pick == query.FirstQualifying)
		n.date(group.Date)
	}
	if window := group.Window; window != nil {
		n.knows(*window)
		n.group(window.Target)
		n.date(window.Date)
		n.date(window.Opens)
		n.date(window.Closes)
	}
}

func (n *needs) source(source query.Source) {
	n.knows(source)
	n.add(recordsOf(source.Collection))
	n.group(source.Group)
}

func (n *needs) ofRecord(pred query.Pred) {
	switch pred := pred.(type) {
	case nil:
		return
	case query.For:
		prefilter := query.Field{Concept: pred.Concept.Prefilter}
		n.require(prefilter.Kind() != query.Date) // SQL writes such a date in a way of its own
		n.field(prefilter)
	case query.Test:
		_, isField := pred.Of.(query.Field)
		n.require(isField)
		n.test(pred)
	case query.Paired:
		n.require(pred.Group.Window != nil && pred.Group.Window.Pair)
		n.group(pred.Group)
	case query.Has, query.Admits:
		n.require(false)
	}
	n.knows(pred)
	for _, part := range query.Parts(pred) {
		n.ofRecord(part)
	}
}

func (n *needs) ofSubject(pred query.Pred) {
	switch pred := pred.(type) {
	case nil:
		return
	case query.Has:
		n.group(pred.Group)
	case query.Admits:
		n.add(postgres.Extract{Use: postgres.Admits, Collection: pred.Concept.Collection, Concept: pred.Concept})
	case query.Test:
		n.test(pred)
	case query.For, query.SameValue, query.Paired:
		n.require(false)
	}
	n.knows(pred)
	for _, part := range query.Parts(pred) {
		n.ofSubject(part)
	}
}

func (n *needs) test(test query.Test) {
	n.knows(test.Match)
	field, isField := query.FieldOf(test.Of)
	kind := test.Of.Kind()
	// Free text has too many values to send to the warehouse, which can search it where it lies.
	n.require(!searchesText(&test.Match) || isField && !field.Concept.Traits.FreeText)
	n.require(test.Low == nil && test.High == nil || isNumber(kind))
	n.require(test.From.IsZero() && test.To.IsZero() || kind == query.Date)
	n.require(!test.Missing || field.Part != query.Hierarchy)
	for _, test := range testsOfColumns(test) {
		n.operand(test.Of)
	}
}

// operand is [needs.expr] for an expression that is computed with.
func (n *needs) operand(expr query.Expr) {
	_, isSole := expr.(query.Sole)
	n.require(!isSole)
	n.expr(expr)
}

func (n *needs) expr(expr query.Expr) {
	n.knows(expr)
	switch expr := expr.(type) {
	case query.Field:
		n.field(expr)
	case query.Holds:
		n.ofSubject(expr.Pred)
	case query.RecordCount:
		n.source(expr.Source)
	case query.Aggregate:
		n.require(slices.Contains([]query.Func{query.Min, query.Max, query.Mean, query.Sum}, expr.Func) && isNumberOrDate(expr.Of.Kind()))
		n.operand(expr.Of)
	case query.Sole:
		n.operand(expr.Of)
	case query.Span:
		n.require(isNumberOrDate(expr.From.Kind()) && isNumberOrDate(expr.To.Kind()))
		n.operand(expr.From)
		n.operand(expr.To)
	}
	if inner := query.Unwrap(expr); inner != nil {
		n.operand(inner)
	}
}

func (n *needs) breakdown(breakdown query.Breakdown) {
	n.knows(breakdown)
	for _, expr := range slices.Concat(breakdown.Exprs(), breakdown.Lists) {
		n.expr(expr)
	}
	for _, join := range breakdown.AllJoins() {
		n.knows(join)
		n.source(join.Source)
		n.require(join.On == nil || !join.Collection.IsRoot())
		n.ofRecord(join.On)
		n.ofRecord(join.Keep)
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
