package typed

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// column is a column of a study, looked up.
type column struct {
	// text is how the caller wrote it, and title says it for a description: see [question.titleOf] too.
	text, title string
	// expr gives exact dates, and ages in days.
	expr query.Expr
}

// readColumn reads a column in which a concept that requires a prefilter must have it fixed.
func (q *question) readColumn(text string) (column, error) { return q.readAs(text, q.fixedColumn) }

// readDate reads a column of dates to compute with.
func (q *question) readDate(text string) (column, error) { return q.readAs(text, q.realDates) }

func (q *question) readAs(text string, resolve func(query.Syntax) (column, error)) (c column, err error) {
	term, err := query.Parse(text, q.isName)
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

// isName reports whether a word that holds a sign, such as follow-up, is one name.
func (q *question) isName(word string) bool {
	if concept := q.Catalog.Concept(word); concept != nil && q.Knows(concept) || q.groups[word] != nil || q.tests[word] != nil {
		return true
	}
	owner, key, _ := strings.Cut(word, ".")
	collection, _ := q.Collection(owner)
	set := q.groups[owner]
	switch {
	case collection == nil && set == nil:
		return false
	case !strings.ContainsAny(key, query.Signs): // a key that is misspelt then gets its own error
		return true
	case collection == nil && set.Collection == nil:
		return false
	case collection == nil:
		collection = set.Collection
	}
	concept := collection.Concept(key)
	return concept != nil && q.Knows(concept)
}

// maxTerms bounds a call's expressions, with each test written out wherever it is named.
const maxTerms = 20_000

// spend counts terms against [maxTerms].
func (q *question) spend(terms int) error {
	q.terms += terms
	if q.terms > maxTerms {
		return call.Limitedf("the expressions, with each test written out where it is named, have more than %d terms. Ask it in parts.", maxTerms)
	}
	return nil
}

// column looks up a term. A group's name is whether it holds.
func (q *question) column(term query.Syntax) (column, error) {
	if err := q.spend(1); err != nil {
		return column{}, err
	}
	switch function := term.Function(); {
	case term.IsWord() && term.Word == periodName && q.hasPeriods():
		return q.periodColumn(), nil
	case term.Args == nil:
		return q.named(term)
	case isCondition(term):
		return q.conditionColumn(term)
	case term.IsSign():
		return q.arithmetic(term)
	case function == "start" || function == "end":
		return q.edgeColumn(term)
	}
	return q.call(term)
}

// operand looks up a term inside another. A group's name is its dates.
func (q *question) operand(term query.Syntax) (column, error) {
	set := q.groups[term.Word]
	if set == nil || !term.IsWord() {
		return q.fixedColumn(term)
	}
	set.Cited = true
	if !hasDate(set) {
		return column{}, term.Refuse("the group %s has no date. %s To count whether it holds, write if(%[1]s, 1, 0).", term.Word, offerDates(q.View, set.Collection))
	}
	return q.leafColumn(q.datesOf(set)), nil
}

func (q *question) operands(terms []query.Syntax) ([]column, error) {
	columns := make([]column, len(terms))
	for i, term := range terms {
		c, err := q.operand(term)
		if err != nil {
			return nil, err
		}
		columns[i] = c
	}
	return columns, nil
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

// named looks up a constant, a concept of a collection or a group, or whether a group or a test holds.
func (q *question) named(term query.Syntax) (column, error) {
	isNamed := !term.Quoted && (q.groups[term.Word] != nil || q.tests[term.Word] != nil)
	if c, err := q.constant(term); !isNamed && (c.expr != nil || err != nil) {
		return c, err
	}
	owner, key, dotted := strings.Cut(term.Word, ".")
	if dotted && (q.Catalog.Collection(owner) != nil || q.groups[owner] != nil) {
		source, err := q.source(query.Syntax{Word: owner, At: term.At})
		if err != nil {
			return column{}, err
		}
		if err := q.checkHasConcepts(source); err != nil {
			return column{}, err
		}
		concept, err := tools.ConceptByKey(q.View, source.Collection, key)
		if err != nil {
			return column{}, err
		}
		return q.leafColumn(query.Field{Concept: concept, Group: source.Group}), nil
	}
	if isNamed {
		return q.conditionColumn(term)
	}
	concept, err := q.Concept(term.Word)
	if err != nil {
		return column{}, err
	}
	if concept != nil {
		return q.leafColumn(query.Field{Concept: concept}), nil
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

func (q *question) checkHasConcepts(source query.Source) error {
	group := source.Group
	if group == nil || group.HasConcepts() || group.Collection != nil && q.cohort.SetOf(group) == q.scope.ending {
		return nil
	}
	return call.Invalidf("%s keeps episodes, periods or combined records, which have only start(%[1]s) and end(%[1]s). "+
		`For a concept, read a group of stored records with "when": {"during": %[1]q}.`, group.Name)
}

// leafColumn is the column of a concept, of a group's start or end, or of some records.
func (q *question) leafColumn(expr query.Expr) column {
	return column{title: q.cohort.Title(expr), expr: expr}
}

// source looks up a collection's key or, failing that, a group's name.
func (q *question) source(term query.Syntax) (query.Source, error) {
	set := q.groups[term.Word]
	switch collection, err := q.Collection(term.Word); {
	case !term.IsWord():
		return query.Source{}, term.Refuse("a collection's key or a group's name is wanted here.")
	case err != nil:
		return query.Source{}, err
	case collection != nil:
		if set != nil {
			q.warn("%q is both a collection and a group. Here it reads all of the collection's records.\nTo read the group's, give the group another name.", term.Word)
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
	if err != nil && strings.Contains(of.Word, ".") && of.IsWord() {
		err = of.Refuse("count takes a collection's key or a group's name, with no concept. To count the records that have a value, name a group that tests for one; for different values, use count_distinct.")
	}
	if set := q.groups[of.Word]; set != nil && source.Group != nil && q.scope.excuses && set.Pick != query.FirstQualifying {
		set.Excused = true
	}
	if err != nil {
		return column{}, err
	}
	return q.leafColumn(query.Each{Source: source}), nil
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

// isTime reports whether an expression gives dates. Where events are ages, those stand in for dates.
func (q *question) isTime(expr query.Expr) bool {
	return expr.Kind() == query.Date || query.IsAge(expr) && q.Catalog.Overrides.EventAges
}

// dates looks up a term where dates are wanted.
func (q *question) dates(term query.Syntax) (column, error) {
	c, err := q.dateOrAge(term)
	if err == nil && !q.isTime(c.expr) {
		err = notADate(term)
	}
	return c, err
}

func (q *question) dateOrAge(term query.Syntax) (column, error) {
	c, err := q.operand(term)
	if err == nil && !query.DateOrAge.Accepts(c.expr) {
		err = notADate(term)
	}
	return c, err
}

func notADate(term query.Syntax) error {
	return term.Refuse("%s is not a date. Give a date concept, a group's name or a YYYY-MM-DD.", term)
}

// realDates is [question.dates] for arithmetic, in which a placeholder is no value.
func (q *question) realDates(term query.Syntax) (column, error) {
	c, err := q.dates(term)
	if err == nil {
		c.expr = q.withoutPlaceholders(c.expr)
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
