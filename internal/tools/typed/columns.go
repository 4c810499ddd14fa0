package typed

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// column is a column of a study, looked up.
type column struct {
	// text is how the caller wrote it, and title says it in the dictionary's names.
	text, title string
	// expr gives exact dates, and ages in days.
	expr query.Expr
}

// readColumn reads a column in which a concept that requires a prefilter must have it fixed.
func (q *question) readColumn(text string) (column, error) { return q.readAs(text, q.fixedColumn) }

// readDate reads a column where dates are wanted.
func (q *question) readDate(text string) (column, error) { return q.readAs(text, q.dates) }

func (q *question) readAs(text string, resolve func(query.Syntax) (column, error)) (c column, err error) {
	term, err := query.ParseColumn(text)
	if err == nil {
		c, err = resolve(term)
	}
	if field, ok := c.expr.(query.Field); ok && field.Group == nil {
		c.text = field.Concept.Path() // also where it was given by its id
	} else {
		c.text = strings.TrimSpace(text)
	}
	if err != nil && (term.Args != nil || strings.ContainsAny(text, " (),")) {
		err = call.At(call.Quote(text), err)
	}
	return c, err
}

// column looks up a word, or a call of a function in the table.
func (q *question) column(term query.Syntax) (column, error) {
	if term.Args == nil {
		return q.named(term)
	}
	function := query.FuncNamed(term.Word)
	switch {
	case function == nil:
		names := query.FuncNames()
		meant := strings.NewReplacer("avg", "mean", "average", "mean").Replace(strings.ToLower(term.Word))
		return column{}, term.Refuse("there is no function %s. The nearest is %s; all are %s.", call.Quote(term.Word), call.Nearest(meant, names)[0], strings.Join(names, ", "))
	case function == query.Bins:
		return q.bins(term)
	case len(term.Args) != len(function.Takes):
		return column{}, term.Refuse("%s takes %d, not %d, in its brackets.", function.Name, len(function.Takes), len(term.Args))
	}
	args := make([]column, len(term.Args))
	for i, written := range term.Args {
		arg, err := q.argument(function, function.Takes[i], written)
		if err != nil {
			return column{}, err
		}
		args[i] = arg
	}
	return apply(function, args...)
}

// apply calls a function on columns that it takes.
func apply(function *query.Func, args ...column) (column, error) {
	applied := function.Of()
	var titles []string
	for i, arg := range args {
		if function.Takes[i] == query.DateOrAge && arg.expr.Kind() != args[0].expr.Kind() {
			return column{}, call.Invalidf("one of %s and %s is an age and the other a date, so there is no time between them.", args[0].title, arg.title)
		}
		applied.Args = append(applied.Args, arg.expr)
		titles = append(titles, arg.title)
	}
	return column{title: applied.English(titles...), expr: applied}, nil
}

// argument looks up a term as what a function wants there.
func (q *question) argument(function *query.Func, want query.Param, term query.Syntax) (column, error) {
	resolve := q.fixedColumn
	switch {
	case want == query.SomeRecords:
		return q.records(term)
	case want == query.DateOrAge:
		return q.dates(term)
	case want == query.NumberOrDate && term.Args == nil && q.groups[term.Word] != nil:
		resolve = q.dates
	}
	c, err := resolve(term)
	switch {
	case err != nil:
		return column{}, err
	case !want.Accepts(c.expr):
		return column{}, term.Refuse("%s is not a number, so it has no %s. Only min and max take dates too.", term, function.Name)
	case want == query.AnyNumber:
		c.expr = inYears(c.expr)
	}
	q.computesWith(c)
	return c, nil
}

// fixedColumn refuses a column that would mix, say, the values of different lab tests.
func (q *question) fixedColumn(term query.Syntax) (column, error) {
	c, err := q.column(term)
	if field, ok := query.FieldOf(c.expr); ok && err == nil {
		err = q.checkFixed(field)
	}
	return c, err
}

func (q *question) checkFixed(field query.Field) error {
	concept, prefilter := field.Concept, field.Concept.Prefilter
	if prefilter == nil || !concept.PrefilterRequired || field.Group != nil && q.fixes(q.cohort.SetOf(field.Group), prefilter) {
		return nil
	}
	return cmp.Or(q.CheckPrefilter(concept), call.Invalidf(`%s would mix the values of every %s. Read it from a named group whose match fixes %[3]s `+
		`to one value, such as {"name": "g", "match": {"%[3]s": {"in": ["…"]}}}, as g.%s.`, concept.Path(), prefilter.Name, prefilter.Key, concept.Key))
}

// fixes reports whether all the records that a set keeps have one value of a prefilter.
func (q *question) fixes(set *query.Set, prefilter *catalog.Concept) bool {
	return slices.ContainsFunc(set.Items, func(item query.Item) bool {
		entry := item.Entries[0]
		values := entry.Listed()
		if q.args.MergeSpellings {
			values = distinctFolds(values)
		}
		return len(item.Entries) == 1 && (entry.Prefilter != "" && entry.Concept.Prefilter == prefilter ||
			entry.Concept == prefilter && len(values) == 1 && !entry.Exclude && !entry.Missing && !entry.HasRange() && !entry.Unlisted())
	})
}

// named looks up a word: a concept of a collection or a group, or whether a group or a test holds.
func (q *question) named(term query.Syntax) (column, error) {
	owner, key, dotted := strings.Cut(term.Word, ".")
	if dotted && (q.Catalog.Collection(owner) != nil || q.groups[owner] != nil) {
		source, err := q.source(query.Syntax{Word: owner, At: term.At})
		if err != nil {
			return column{}, err
		}
		concept, err := tools.ConceptByKey(q.View, source.Collection, key)
		if err != nil {
			return column{}, err
		}
		return fieldColumn(query.Field{Concept: concept, Group: source.Group}), nil
	}
	if q.groups[term.Word] != nil || q.tests[term.Word] != nil {
		pred, err := q.holds(term)
		return column{title: term.Word, expr: query.Holds{Pred: pred}}, err
	}
	if concept, err := q.Concept(term.Word); err != nil || concept != nil {
		return fieldColumn(query.Field{Concept: concept}), err
	}
	if dotted {
		_, err := q.source(query.Syntax{Word: owner, At: term.At})
		return column{}, err
	}
	known := q.names()
	for _, collection := range q.Collections() {
		for _, concept := range q.Concepts(collection) {
			known = append(known, concept.Path())
		}
	}
	return column{}, call.Invalidf("%s is not of the form collection.concept or group.concept, nor the name of a group or a test.%s",
		call.Quote(term.Word), call.Hint(term.Word, known))
}

func fieldColumn(field query.Field) column {
	if field.Concept == nil {
		return column{}
	}
	return column{title: query.Title(field), expr: field}
}

// source looks up a collection's key or, failing that, a group's name.
func (q *question) source(term query.Syntax) (query.Source, error) {
	set := q.groups[term.Word]
	switch collection, err := q.Collection(term.Word); {
	case term.Args != nil:
		return query.Source{}, term.Refuse("a collection's key or a group's name is wanted here.")
	case err != nil:
		return query.Source{}, err
	case collection != nil:
		if set != nil {
			q.warn("%q is both a collection and a group. Here it reads all of the collection's records: to read the group's, give it another name.", term.Word)
		}
		return query.Source{Collection: collection}, nil
	case set != nil:
		set.Cited = true
		return query.Source{Collection: set.Collection, Group: &set.Records}, nil
	}
	known := slices.Collect(maps.Keys(q.groups))
	for _, collection := range q.Collections() {
		known = append(known, collection.Key)
	}
	return query.Source{}, call.Invalidf("Unknown collection or group %s.%s", call.Quote(term.Word), call.Hint(term.Word, known))
}

// records looks up a term where records are wanted.
func (q *question) records(of query.Syntax) (column, error) {
	source, err := q.source(of)
	if err != nil && strings.Contains(of.Word, ".") {
		err = of.Refuse("count takes a collection's key or a group's name, with no concept. To count the records that have a value, name a group that tests for one.")
	}
	return column{title: of.Word, expr: query.Each{Source: source}}, err
}

// isNumber reports whether an expression gives numbers, of which ages are a kind.
func isNumber(expr query.Expr) bool {
	return expr.Kind().IsNumber()
}

// inYears gives an age in years. Any other expression stays as it is.
func inYears(expr query.Expr) query.Expr {
	if query.IsAge(expr) {
		return query.InYears.Of(expr)
	}
	return expr
}

// dates looks up a term where dates are wanted: it may also be a day, or a group.
// Where events are ages, those stand in for dates.
func (q *question) dates(term query.Syntax) (c column, err error) {
	if day, notDay := time.Parse(time.DateOnly, strings.Trim(term.Word, `"'`)); notDay == nil && term.Args == nil {
		return column{title: day.Format(time.DateOnly), expr: query.Day(day)}, nil
	}
	if set := q.groups[term.Word]; set != nil && term.Args == nil {
		set.Cited = true
		if set.Date == nil {
			return c, term.Refuse("the group %s has no date. %s", term.Word, offerDates(q.View, set.Collection))
		}
		return column{title: term.Word, expr: query.Field{Concept: set.Date, Group: &set.Records}}, nil
	}
	if _, notNumber := strconv.Atoi(strings.NewReplacer("-", "", "/", "").Replace(term.Word)); notNumber == nil {
		return c, term.Refuse("%s is not a day. Write YYYY-MM-DD.", call.Quote(term.Word))
	}
	c, err = q.fixedColumn(term)
	if err == nil && c.expr.Kind() != query.Date && (!query.IsAge(c.expr) || !q.Catalog.Overrides.EventAges) {
		err = term.Refuse("%s is not a date. Give a date concept, a group's name or a YYYY-MM-DD.", term)
	}
	return c, err
}

func (q *question) bins(term query.Syntax) (column, error) {
	of, err := q.column(term.Args[0])
	switch {
	case err != nil:
		return column{}, err
	case !isNumber(of.expr):
		return column{}, term.Args[0].Refuse("%s is not a number, so it has no bins.", term.Args[0])
	case len(term.Args) < 2:
		return column{}, term.Refuse("bins takes a column and then its edges, as in bins(subject.age, 18, 65).")
	}
	var edges kit.Bins
	for _, edge := range term.Args[1:] {
		edges.Edges = append(edges.Edges, kit.Number(edge.String()))
	}
	of.expr, err = readBins(inYears(of.expr), edges)
	return of, err
}

// labelled is a column as it labels groups: a date or an age by its year, and text in its merged spelling.
func (q *question) labelled(ctx context.Context, c column) (query.Expr, error) {
	if c.expr.Kind() == query.Date || query.IsAge(c.expr) {
		return query.Year.Of(c.expr), nil
	}
	return q.merged(ctx, c.expr)
}
