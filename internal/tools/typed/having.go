package typed

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// addTests names the tests on columns. Any expression may name one, so each is read when first needed.
func (q *question) addTests(ctx context.Context) error {
	if limit := q.Request.Config.Limits.CohortGroups; len(q.args.Having) > limit {
		return call.Limitedf("having has %d tests; the limit is %d. Ask it in parts.", len(q.args.Having), limit)
	}
	for i, given := range q.args.Having {
		var condition *query.Condition
		var reading bool
		var terms int
		read := func() (_ *query.Condition, err error) {
			if condition == nil && reading {
				return nil, call.Invalidf("the test %s depends on itself.", call.Quote(given.Name))
			}
			if condition != nil {
				return condition, q.spend(terms)
			}
			defer q.enter(scope{})()
			before := q.terms
			reading = true
			condition, err = q.readCondition(ctx, given)
			terms = q.terms - before
			if err == nil {
				condition.GiveTerm(i + 1)
			}
			return condition, call.At(fmt.Sprintf("having %d", i+1), err)
		}
		if given.Name == dataEndName {
			return errNamedDataEnd
		}
		if q.groups[given.Name] != nil || q.tests[given.Name] != nil {
			return call.Invalidf("Two groups or tests are named %s. Give each its own name.", call.Quote(given.Name))
		}
		q.having = append(q.having, read)
		if given.Name != "" {
			q.tests[given.Name] = read
		}
	}
	return nil
}

func (q *question) readHaving() error {
	for _, read := range q.having {
		condition, err := read()
		if err != nil {
			return err
		}
		q.cohort.Having = append(q.cohort.Having, condition)
	}
	return nil
}

func (q *question) readCondition(ctx context.Context, given kit.ColumnTest) (*query.Condition, error) {
	if given.Optional && given.Name == "" {
		return nil, errOptionalNeedsName
	}
	resolve := q.column
	if given.Period != (kit.Period{}) && q.groups[strings.TrimSpace(given.Column)] != nil {
		resolve = q.dates
	}
	c, err := q.readAs(given.Column, resolve)
	if err != nil {
		return nil, err
	}
	field, isField := c.expr.(query.Field)
	if given.For != "" && (!isField || field.Group != nil) {
		return nil, call.Invalidf("`for` goes only with collection.concept. For any other column, put it in the match of the group that the column reads.")
	}
	if own, ok := query.FieldOf(c.expr); ok && given.For == "" {
		err = q.checkFixed(own)
	}
	tested := testedAs(c)
	if err = cmp.Or(err, checkFieldsSuit(tested, given.Test)); err != nil {
		return nil, err
	}
	entry, err := readTest(given.Test, tested)
	if err != nil {
		return nil, call.At(c.text, err)
	}
	err = q.resolveOn(ctx, c, entry)
	return &query.Condition{Name: given.Name, Optional: given.Optional, Column: c.expr, Entry: entry}, err
}

// resolveOn looks up the values that a test of a column names.
func (q *question) resolveOn(ctx context.Context, c column, entry *query.Entry) error {
	bin, isBin := query.BinOf(c.expr)
	field, isField := c.expr.(query.Field)
	switch {
	case isBin:
		return checkBinLabels(bin, entry)
	case isField:
		return q.resolve(ctx, q.columnPlace(field), entry)
	case entry.SearchesText():
		return call.Invalidf("%s is computed, so only whole values can be tested, with `in`.", c.title)
	case c.expr.Kind() != query.Text:
		return nil
	}
	for _, value := range entry.Values {
		spellings, err := q.findIn(ctx, c.expr, value)
		if err != nil {
			return err
		}
		entry.Spellings = append(entry.Spellings, spellings...)
	}
	return nil
}

// findIn refuses a text that none of the concepts and constants among which a column chooses could give.
func (q *question) findIn(ctx context.Context, expr query.Expr, value string) (spellings []string, err error) {
	switch expr := expr.(type) {
	case query.Field:
		entry := &query.Entry{Concept: expr.Concept, Match: query.Match{Values: []string{value}}}
		err = q.resolve(ctx, q.columnPlace(expr), entry)
		return entry.Spellings, err
	case query.Call:
		found := false
		for _, option := range expr.Values() {
			more, absent := q.findIn(ctx, option, value)
			spellings, found, err = append(spellings, more...), found || absent == nil, cmp.Or(err, absent)
		}
		if found {
			return spellings, nil
		}
		return nil, err
	}
	if expr != query.Expr(query.Const{Value: query.TextValue(value)}) {
		err = call.Invalidf("the column never has the value %s.", call.Quote(value))
	}
	return nil, err
}

// testedAs returns a concept that stands for a column in a test: it has the column's kind and title.
func testedAs(c column) *catalog.Concept {
	kinds := map[query.Kind]kit.Kind{query.Boolean: kit.Boolean, query.Integer: kit.Integer, query.Float: kit.Float, query.Date: kit.Date, query.Text: kit.Category, query.BinIndex: kit.Category}
	plain := kit.Concept{Kind: kinds[c.expr.Kind()]}
	if query.IsAge(c.expr) {
		plain.Kind = kit.Age
	}
	tested := &catalog.Concept{Traits: dictionary.TraitsOf(plain.Kind)}
	if field, ok := c.expr.(query.Field); ok {
		tested, plain = new(*field.Concept), *field.Concept.Concept
		plain.PrefilterRequired = false // a group may fix it instead
	}
	plain.Name, tested.Concept = c.title, &plain
	return tested
}

// checkFieldsSuit refuses the test fields of another kind. In `where`, the generated schema does that.
func checkFieldsSuit(tested *catalog.Concept, given kit.Test) error {
	var own []string
	suits := true
	for _, part := range []struct {
		fields    string
		is, given bool
	}{
		{"in", tested.Is(dictionary.Strings, dictionary.NumbersOrStrings), given.In != nil},
		{"contains, starts_with, codes, except", tested.Is(dictionary.Strings), !reflect.ValueOf(given.Search).IsZero()},
		{"is", tested.Is(dictionary.Booleans), given.Is != nil},
		{"gt, gte, lt, lte", tested.IsNumeric(), given.Bounds != kit.Bounds{}},
		{"from, to, within_days", tested.Is(dictionary.Dates), given.Period != kit.Period{}},
	} {
		suits = suits && (part.is || !part.given)
		if part.is {
			own = append(own, part.fields)
		}
	}
	if !suits {
		return call.Invalidf("%s is of kind %s. Its test takes %s, missing and not.", tested.Name, tested.Traits.Label, strings.Join(own, ", "))
	}
	return nil
}

func checkBinLabels(bin query.Bin, entry *query.Entry) error {
	labels := bin.Labels()
	if entry.SearchesText() || slices.ContainsFunc(entry.Values, func(value string) bool { return !slices.Contains(labels, value) }) {
		return call.Invalidf("bins are tested by `in` with their labels: %s.", call.QuoteAll(labels))
	}
	return nil
}

// names lists the groups and tests that have one.
func (q *question) names() []string {
	return slices.AppendSeq(slices.Collect(maps.Keys(q.groups)), maps.Keys(q.tests))
}

// holds looks up whether a named group or test holds, and words that.
func (q *question) holds(name query.Syntax) (query.Pred, string, error) {
	if set := q.groups[name.Word]; set != nil {
		if q.scope.isLogic && set.Pick == query.FirstQualifying {
			return nil, "", name.Refuse("%s", firstQualifyingMustHold)
		}
		set.Cited = true
		set.Excused = set.Excused || q.scope.excuses && set.Pick != query.FirstQualifying
		return query.Has{Group: &set.Records}, q.cohort.HoldsInEnglish(set, false), nil
	}
	if read := q.tests[name.Word]; read != nil {
		condition, err := read()
		if err != nil {
			return nil, "", err
		}
		condition.Excused = condition.Excused || q.scope.excuses
		return condition.Pred(), condition.AsClause(), nil
	}
	return nil, "", name.Refuse("no group or test has the name %s.%s", call.Quote(name.Word), call.Hint(name.Word, q.names()))
}
