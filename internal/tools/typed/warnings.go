package typed

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/query"
)

// Some questions are legal but seldom meant. Each gets a warning that gives the other reading.

// warn adds a warning, once.
func (q *question) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(q.warnings, warning) {
		q.warnings = append(q.warnings, warning)
	}
}

// allWarnings ends the warnings with those that depend on every column having been read.
func (q *question) allWarnings() []string {
	for _, set := range q.cohort.Sets {
		if (set.Pick == query.First || set.Pick == query.Last) && set.Nth <= 1 && !set.Cited && len(q.cohort.AimedAt(set)) == 0 {
			q.warn("Nothing reads the %[1]s %[2]s record that is picked, so any dated record that passes match and when counts. "+
				"To ask about the %[1]s record itself, such as its date or its value, move that test from the group to having, on the group's name or on name.concept.",
				set.Pick, set.Noun())
		}
	}
	return q.warnings
}

// warnOfWindows finds windows that open from every record of a group, where one index date was likely meant.
func (q *question) warnOfWindows() {
	for _, target := range q.cohort.Sets {
		aimed := slices.DeleteFunc(q.cohort.AimedAt(target), func(set *query.Set) bool { return q.isOneRecord(&target.Records, &set.Records) })
		if target.Pick != "" || target.IsCriteriaSet() || target.Collection.IsRoot() {
			continue
		}
		const advice = `For one index date, give %[1]s "pick": "first", or "first_qualifying" for the first day on which all holds.`
		if slices.ContainsFunc(aimed, func(set *query.Set) bool { return set.Count.Max != nil }) {
			q.warn("%s has no pick, so count.max counts the records near any of its records, not near the first. "+advice, target.Alias)
		} else if len(aimed) > 1 {
			q.warn("%s has no pick, so each group that is relative to it may use a different record of it. "+advice, target.Alias)
		}
	}
	for _, set := range q.cohort.Sets {
		if window := set.Window; window != nil && !window.Pair && set.Collection.IsRoot() && window.Target.Collection.IsRoot() {
			q.warn("A window never opens from the record being tested, and a subject has one %[1]s record, so none lies in it. "+
				"To compare two of its dates, use having with days(%[1]s.a, %[1]s.b).", set.Collection.Key)
		}
	}
}

// warnOfAllRecords finds a column that reads all of a collection's records although `where` filters them.
func (q *question) warnOfAllRecords(argument string, c column) {
	expr := c.expr
	if query.IsCall(expr, query.Min, query.Max, query.Mean, query.Sum) {
		expr = expr.(query.Call).Args[0]
	}
	field, ok := query.FieldOf(expr)
	if !ok || field.Group != nil {
		return
	}
	var others []string
	filtered := false
	for _, set := range q.cohort.Restricting(field.Concept.Collection) {
		if len(set.Items) > 0 || set.DateTest != nil || set.Window != nil || set.Pick != "" || set.KeepIf != nil {
			filtered = true
			if q.groups[set.Alias] == set && set.HasConcepts() {
				others = append(others, set.Alias+"."+field.Concept.Key)
			}
		}
	}
	advice := "name the group, as in \"name\": \"g\", and use g." + field.Concept.Key
	if others != nil {
		advice = "use " + strings.Join(others, " or ")
	}
	if filtered {
		q.warn("%s: %s reads all of each subject's %s records, not only those that were matched. For those, %s.",
			argument, field.Concept.Path(), field.Concept.Collection.Name, advice)
	}
}

// warnOfSpellings finds labels that are one value in several spellings.
func (q *question) warnOfSpellings(c column, labels []query.Value) {
	const most = 5
	byFold := map[string][]string{}
	var split [][]string
	for _, label := range labels {
		if fold := query.Fold(label.Text); label.Kind == query.Text && !slices.Contains(byFold[fold], label.Text) {
			byFold[fold] = append(byFold[fold], label.Text)
		}
	}
	for _, fold := range slices.Sorted(maps.Keys(byFold)) {
		if len(byFold[fold]) > 1 && len(split) < most {
			split = append(split, byFold[fold])
		}
	}
	if split != nil {
		q.warn(`%s splits spellings of one value: %s. Pass "merge_spellings": true to count them together.`, c.text, query.ListOfValues(slices.Concat(split...)))
	}
}

// computesWith notes a column that is used in arithmetic, in which a category takes no part.
func (q *question) computesWith(c column) {
	field, ok := c.expr.(query.Field)
	if ok && field.Group != nil && !field.Group.HasConcepts() { // in an episode's own end
		field.Group = nil
	}
	if ok && query.HasCategories(field) && !slices.Contains(q.mixed, field) {
		q.mixed = append(q.mixed, field)
	}
}

// ask answers breakdowns of the question's members.
func (q *question) ask(ctx context.Context, breakdowns ...query.Breakdown) ([]access.Frame, error) {
	_, frames, err := q.answer(ctx, q.members.With(breakdowns...))
	return frames, err
}

// tabulate reads a table of the question's members.
func (q *question) tabulate(ctx context.Context, asked query.Tabulation) (*query.Table, error) {
	table, _, err := q.answer(ctx, q.members.WithTable(asked))
	return table, err
}

// answer runs a plan, and warns of the categories that arithmetic left out.
func (q *question) answer(ctx context.Context, plan query.Plan) (*query.Table, []access.Frame, error) {
	breakdowns := plan.Breakdowns
	asked := len(breakdowns)
	for _, field := range q.mixed {
		category := query.Test{Of: query.Listed(field.Concept), Match: query.Match{Present: true}}
		counted := query.Breakdown{Joins: []query.Join{{Source: field.Source(), Keep: category}}, Subjects: true, Records: new(field.Source())}
		if plan.Per != nil {
			counted.Records = nil
		}
		breakdowns = append(breakdowns, counted)
	}
	table, frames, err := q.AskTable(ctx, plan.With(breakdowns...))
	if err != nil {
		return nil, nil, err
	}
	for i, field := range q.mixed {
		leftOut, number := frames[asked+i].Cells[0].Records, "Some"
		if plan.Per != nil { // under which records are not counted
			leftOut = frames[asked+i].Cells[0].Subjects
		} else if n, shown := leftOut.Number(); shown {
			number = strconv.FormatInt(n, 10)
		}
		example := "such as a note in place of a result"
		if field.Concept.Kind == kit.CurrentAge {
			example = strconv.Quote(query.OldestCategory)
		}
		if leftOut.Rank() > 0 {
			q.warn("%s of the cohort's records have a category for %s (%s), not a number. Figures computed from it leave those out.", number, field.Concept.Path(), example)
		}
	}
	return table, frames[:asked], nil
}
