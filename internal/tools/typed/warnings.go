package typed

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chiron-mcp/internal/query"
)

// Some questions are legal but seldom meant. Each gets a warning: a sentence for
// the researcher and then, on a second line, what the model should send instead.

// warn adds a warning, once.
func (q *question) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(q.warnings, warning) {
		q.warnings = append(q.warnings, warning)
	}
}

// allWarnings is whole once the question has been answered.
func (q *question) allWarnings() []string { return q.warnings }

// checkUnreadPicks must wait until every column has been read.
func (q *question) checkUnreadPicks() {
	for _, set := range q.cohort.Sets {
		isUnread := set.Nth <= 1 && !set.Cited && len(q.cohort.AimedAt(set)) == 0
		if !isUnread || set.Collection == nil || set.Pick != query.First && set.Pick != query.Last {
			continue
		}
		q.add(check{
			count: meeting(hasAtLeast(2, set.Collection, nil)),
			words: fmt.Sprintf("several %[2]s records, and any of them that matches counts, not only the %[1]s: nothing reads the record that is picked.\n"+
				"To ask about the %[1]s record itself, such as its date or its value, move that test from the group to having, on the group's name or on name.concept.",
				set.Pick, set.Collection.Name),
		})
	}
}

// differ holds if a column has two different dates.
func differ(dates query.Expr) query.Pred {
	return query.Comparison{Op: query.Less, Left: query.Min.Of(dates), Right: query.Max.Of(dates)}
}

// checkWindows finds windows that are seldom meant as they are written.
func (q *question) checkWindows() {
	for _, set := range q.cohort.Sets {
		q.checkIndexDate(set)
		window := set.Window
		switch {
		case window == nil || window.Pair:
		case set.Collection.IsRoot() && window.Target.Collection.IsRoot():
			q.warn("A date of the subject is never in a window around another of its own, so this rule sees nothing, for any subject.\n"+
				"To compare two of its dates, use having with days(%[1]s.a, %[1]s.b).", set.Collection.Key)
		default:
			q.checkOwnDay(set)
		}
	}
}

// checkIndexDate finds windows that open from every record of a group, where one index date was likely meant.
func (q *question) checkIndexDate(target *query.Set) {
	aimed := slices.DeleteFunc(q.cohort.AimedAt(target), func(set *query.Set) bool { return q.isOneRecord(&target.Records, &set.Records) })
	if target.IsCriteriaSet() || len(aimed) == 0 {
		return
	}
	effect := "Each rule that is measured from them may use a different one."
	if slices.ContainsFunc(aimed, func(set *query.Set) bool { return set.Count.Max != nil }) {
		effect = "The limit on other records applies near every one of them, not only near the first."
	} else if len(aimed) == 1 {
		return
	}
	q.add(check{
		among: candidates, count: meeting(differ(q.datesOf(target))),
		words: fmt.Sprintf("%s on several days, and so no one index date. %s\n"+
			`For one index date, give %s "pick": "first", or "first_qualifying" for the first day on which all holds.`, recordsOf(target), effect, target.Alias),
	})
}

// checkOwnDay finds a count in a window that holds its own anchor, which is not counted.
func (q *question) checkOwnDay(set *query.Set) {
	window, anchor := set.Window, q.cohort.SetOf(set.Window.Target)
	if anchor == nil || q.given[set].Count == nil || !anchor.HasConcepts() || anchor.Collection != set.Collection {
		return
	}
	opens, _ := window.Opens.(query.Edge)
	fromStart := query.ConceptOf(window.Opens) == set.Date || opens.Group != nil && !opens.End && anchor.Date == set.Date
	if !fromStart || window.From != nil && *window.From > 0 || window.To != nil && *window.To < 0 {
		return
	}
	among := members
	if set.Count.Min > 0 {
		among = candidates
	}
	q.add(check{
		among: among,
		count: query.Breakdown{Joins: []query.Join{{Source: query.Source{Collection: anchor.Collection, Group: window.Target}, Keep: set.Where}}, Subjects: true},
		words: fmt.Sprintf("%s that would match their own window, which covers day 0. A record is not counted in its own window, though others of that day are.\n"+
			`To count it too, lower count by one. To leave out the whole day, use "to_days": -1 or "from_days": 1.`, recordsOf(anchor)),
	})
}

// checkPresence finds periods in which everybody counts, even before their birth.
func (q *question) checkPresence() {
	if !q.hasPeriods() || q.decides(q.members.Per) {
		return
	}
	q.add(check{
		count: query.Breakdown{Subjects: true},
		words: "a place in every period, even before their first record or after their death, since nothing says who was present.\n" +
			`Require a group, such as an enrolment or a visit, with "when": {"overlaps": "period"}.`,
	})
}

// checkRequired finds a breakdown by whether a group holds, which it must for everybody.
func (q *question) checkRequired(ctx context.Context, by dimensions) error {
	for i, step := range q.cohort.Steps() {
		if len(step.Sets) != 1 || !slices.ContainsFunc(by, func(d dimension) bool { return isWhether(d.expr, step.Sets[0]) }) {
			continue
		}
		set, others := step.Sets[0], q.members.Without(i)
		if set.Pick == query.FirstQualifying || set == q.cohort.Per || q.IsStrict() {
			continue
		}
		others.Steps = append(others.Steps, query.Not{Of: q.members.Steps[i]})
		leftOut, err := q.Count(ctx, others)
		if err != nil {
			return err
		}
		q.warnOfSubjects(leftOut, fmt.Sprintf("been left out by the rule on %s, so the breakdown by it has nobody to compare with.\n"+
			`To keep them, give %s "optional": true.`, recordsOf(set), set.Alias))
	}
	return nil
}

func isWhether(expr query.Expr, set *query.Set) bool {
	holds, _ := expr.(query.Holds)
	has, _ := holds.Pred.(query.Has)
	return has.Group == &set.Records
}

// checkFlags finds a breakdown of a group's records beside something that is measured from all of them at once.
func (q *question) checkFlags(by dimensions) {
	used := query.GroupsIn(q.measures.share.expr)
	for _, d := range by {
		used = append(used, query.GroupsIn(d.expr)...)
	}
	for _, d := range by {
		source := q.runsOver(d.expr)
		if source.Group == nil {
			continue
		}
		if i := slices.IndexFunc(used, func(group *query.Records) bool { return group.HangsOn(source.Group) }); i >= 0 {
			q.add(check{
				count: meeting(query.Test{Of: query.RecordCount.Of(query.Each{Source: source}), Match: query.Match{Low: &query.Bound{Value: query.Whole(2)}}}),
				words: fmt.Sprintf("several %s. What is found near any one of them (%s) is credited to them all.\n"+
					`To ask about each record by itself, add "per": %q.`, recordsOf(q.cohort.SetOf(source.Group)), q.cohort.SetOf(used[i]).PlainTerm(), source.Group.Name),
			})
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
	collection := field.Concept.Collection
	var others []string
	var matched query.Or
	var hasMore query.And
	for _, set := range q.cohort.Restricting(collection) {
		switch {
		case set.HasConcepts() && (set.Window != nil || set.Pick != "" || set.KeepIf != nil):
			kept := query.Each{Source: query.Source{Collection: collection, Group: &set.Records}}
			hasMore = append(hasMore, query.Comparison{Op: query.Less, Left: query.RecordCount.Of(kept), Right: query.RecordCount.Of(query.Each{Source: field.Source()})})
		case len(set.Items) > 0 || set.DateTest != nil:
			matched = append(matched, set.TestsOn(nil))
		default:
			continue
		}
		if q.groups[set.Alias] == set && set.HasConcepts() {
			others = append(others, set.Alias+"."+field.Concept.Key)
		}
	}
	if matched != nil {
		hasMore = append(hasMore, hasAtLeast(1, collection, query.Not{Of: matched}))
	}
	advice := "name the group, as in \"name\": \"g\", and use g." + field.Concept.Key
	if others != nil {
		advice = "use " + strings.Join(others, " or ")
	}
	if hasMore != nil {
		q.add(check{
			count: meeting(hasMore),
			words: fmt.Sprintf("%s records besides those that were matched, and %s is read from them all.\n"+
				"For only the matched ones, %s in %s, in place of %s.", collection.Name, field.Concept.Name, advice, argument, field.Concept.Path()),
		})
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
		q.warn("Spellings of one value of %s are counted apart: %s.\n"+`To count them together, pass "merge_spellings": true.`, q.titleOf(c), query.ListOfValues(slices.Concat(split...)))
	}
}
