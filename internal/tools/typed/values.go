package typed

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// mostFound bounds the values that contains and starts_with are turned into. Past
// it, and for free text, the evaluator searches for itself.
const mostFound = 2000

// resolveGroups looks up the values that the typed groups' tests name.
func (q *question) resolveGroups(ctx context.Context) error {
	for _, set := range q.cohort.Sets {
		for entry := range set.Entries() {
			if set.IsCriteriaSet() {
				break
			}
			if err := q.resolve(ctx, groupPlace(set, entry.Concept), entry); err != nil {
				return err
			}
		}
	}
	return nil
}

// resolve looks up a test's values. One that no visible record has is refused, as
// it would otherwise count as a plausible zero.
func (q *question) resolve(ctx context.Context, at place, entry *query.Entry) (err error) {
	concept := at.concept
	if entry.Prefilter != "" {
		if entry.Prefilters, err = q.resolveFor(ctx, concept, entry.Prefilter); err != nil {
			return err
		}
		at = at.narrowed(query.ForAny(concept, entry.Prefilters))
	}
	if concept.Is(dictionary.Booleans) {
		return nil
	}
	if entry.Words != "" {
		warnings, err := q.CheckWords(ctx, query.TextSearch{Query: entry.Words, Concepts: []*catalog.Concept{concept}}, nil)
		if err != nil {
			return call.At(concept.Path()+": words", err)
		}
		for _, warning := range warnings {
			q.warn("%s: %s", concept.Path(), warning)
		}
	}
	if err := q.search(ctx, concept, entry); err != nil {
		return err
	}
	if err := q.lookUpValues(ctx, concept, entry); err != nil {
		return err
	}
	if concept.Is(dictionary.Strings) {
		return q.resolveCodes(ctx, at, entry)
	}
	if !concept.IsNumeric() || !entry.HasRange() {
		return nil
	}
	q.checkUnits(at)
	return q.admitCategories(ctx, at, entry)
}

// lookUpValues looks up the values of `in`.
func (q *question) lookUpValues(ctx context.Context, concept *catalog.Concept, entry *query.Entry) error {
	wanted := slices.DeleteFunc(slices.Clone(entry.Values), func(value string) bool {
		return concept.Kind == kit.CurrentAge && entry.HasRange() && value == query.OldestCategory // the range implies it
	})
	if len(wanted) == 0 {
		return nil
	}
	spellings, absent, err := q.spellings(ctx, concept, wanted)
	switch {
	case err != nil:
		return err
	case len(absent) > 0 && !entry.AllowAbsent:
		return q.refuseAbsent(ctx, concept, absent[0])
	case len(absent) > 0:
		q.warn("No visible record has the %s %s%s.\nCheck %s with %s, or give a pasted code list as codes.",
			nameOf(concept), query.ListOfValues(absent), q.OrTooFew(), concept.Path(), q.Catalog.Tools.Describe)
	}
	if q.args.MergeSpellings {
		entry.Spellings = slices.DeleteFunc(spellings, func(value string) bool { return slices.Contains(wanted, value) })
	}
	return nil
}

const offerAbsent = ` If it may rightly be on no record, add "allow_absent": true.`

func (q *question) refuseAbsent(ctx context.Context, concept *catalog.Concept, value string) error {
	message, err := q.ExplainAbsent(ctx, concept, value)
	if err != nil {
		return err
	}
	if concept.Is(dictionary.Strings) && looksLikeCode(value) {
		message += " In place of in, codes ignores case and dots."
	}
	if concept.Is(dictionary.Strings) {
		message += offerAbsent
	}
	return call.Invalidf("%s", message)
}

// resolveFor returns the values of a concept's prefilter that a `for` stands for.
func (q *question) resolveFor(ctx context.Context, concept *catalog.Concept, value string) ([]string, error) {
	if value == "" || strings.ContainsRune(value, 0) {
		return nil, call.Invalidf("`for` must be a value of the concept's prefilter.")
	}
	if err := q.CheckPrefilter(concept); err != nil {
		return nil, err
	}
	spellings, absent, err := q.spellings(ctx, concept.Prefilter, []string{value})
	if err == nil && absent != nil {
		err = q.NoSuchValue(ctx, concept.Prefilter, value)
	}
	if !q.args.MergeSpellings {
		return []string{value}, err
	}
	return spellings, err
}

// spellings looks values up. With merge_spellings it gives all their spellings, and
// a value is absent only if it has none. Otherwise it warns of the others.
func (q *question) spellings(ctx context.Context, concept *catalog.Concept, wanted []string) (spellings, absent []string, err error) {
	if !q.args.MergeSpellings || !concept.Is(dictionary.Strings) || concept.Hierarchy {
		absent, warnings, err := q.LookUp(ctx, concept, wanted)
		for _, warning := range warnings {
			q.warn("%s", warning)
		}
		return wanted, absent, err
	}
	all, err := q.allSpellings(ctx, concept)
	for _, value := range distinct(wanted) {
		if spellings = append(spellings, all[query.Fold(value)]...); all[query.Fold(value)] == nil {
			absent = append(absent, value)
		}
	}
	return distinct(spellings), absent, err
}

// allSpellings lists a concept's values by their fold, the commonest spelling first.
func (q *question) allSpellings(ctx context.Context, concept *catalog.Concept) (map[string][]string, error) {
	if known := q.spelt[concept]; known != nil {
		return known, nil
	}
	frame, err := q.AskOne(ctx, tools.Everybody, query.Breakdown{By: []query.Expr{query.Field{Concept: concept}}, Labelled: true, Subjects: true, Limit: query.MaxCells})
	switch {
	case err != nil:
		return nil, err
	case frame.Truncated:
		return nil, call.Limitedf("%s has more than %d values, too many for merge_spellings. List the spellings in `in`.", concept.Path(), query.MaxCells)
	case q.IsMasked() && concept.Traits.FreeText:
		return nil, call.Deniedf("%s is free text, whose rare spellings cannot be merged at the level '%s'. List the spellings in `in`.", concept.Path(), q.Level)
	}
	slices.SortStableFunc(frame.Cells, access.Commonest)
	q.spelt[concept] = map[string][]string{}
	for _, value := range tools.Labels(frame) {
		q.spelt[concept][query.Fold(value)] = append(q.spelt[concept][query.Fold(value)], value)
	}
	return q.spelt[concept], nil
}

// merged gives a text column in its commonest spellings, if the call asks for that.
func (q *question) merged(ctx context.Context, expr query.Expr) (query.Expr, error) {
	if !q.args.MergeSpellings || expr.Kind() != query.Text {
		return expr, nil
	}
	if choice, ok := expr.(query.Call); ok && choice.Func.Chooses {
		var err error
		choice.Args = slices.Clone(choice.Args)
		for i := 0; i < len(choice.Args) && err == nil; i++ {
			choice.Args[i], err = q.merged(ctx, choice.Args[i])
		}
		return choice, err
	}
	field, ok := expr.(query.Field)
	if !ok {
		return expr, nil
	}
	all, err := q.allSpellings(ctx, field.Concept)
	labels := map[string]string{}
	for _, spellings := range all {
		for _, other := range spellings[1:] {
			labels[other] = spellings[0]
		}
	}
	return query.Call{Func: query.Merged, Args: []query.Expr{expr}, Labels: labels}, err
}

// search finds the values that contains and starts_with stand for.
func (q *question) search(ctx context.Context, concept *catalog.Concept, entry *query.Entry) error {
	match := query.Match{Contains: entry.Contains, StartsWith: entry.StartsWith}
	if !match.SearchesText() {
		return nil
	}
	fold := func(text string) string { return strings.ToLower(norm.NFC.String(text)) }
	if q.args.MergeSpellings {
		fold = query.Fold
	}
	used := map[string]bool{}
	var nearly []string
	found, complete, err := q.Find(ctx, query.Field{Concept: concept}, match, func(value string) (passes bool) {
		folded, alike, looksLike := fold(value), call.Alike(value), false
		try := func(texts []string, has func(value, text string) bool) {
			for _, text := range texts {
				if has(folded, fold(text)) {
					used[text], passes = true, true
				}
				looksLike = looksLike || has(alike, call.Alike(text))
			}
		}
		try(match.Contains, strings.Contains)
		try(match.StartsWith, strings.HasPrefix)
		if looksLike && !passes {
			nearly = append(nearly, value)
		}
		return passes
	}, nil)
	unused := slices.DeleteFunc(slices.Concat(match.Contains, match.StartsWith), func(text string) bool { return used[text] })
	hint := ""
	if nearly != nil {
		hint = fmt.Sprintf(" But for accents or punctuation, it would find %s. Add that to `in` to include it.", query.ListOfValues(nearly))
		q.warn("The search of %s misses %s, for an accent or punctuation.\nTo include that, add it to `in` on %s.", nameOf(concept), query.ListOfValues(nearly), concept.Path())
	}
	switch {
	case err != nil:
		return err
	case len(found) == 0 && !entry.AllowAbsent:
		return call.Invalidf("%s: no visible value contains or starts with %s%s. The text is plain, not a pattern. "+
			"%s with search finds values.%s%s", concept.Path(), query.ListOfValues(unused), q.OrTooFew(), q.Catalog.Tools.Describe, hint, offerAbsent)
	case len(unused) > 0 && complete:
		q.warn("The search of %s for %s found no value%s.\nLook for other wordings of %s with %s.",
			nameOf(concept), query.ListOfValues(unused), q.OrTooFew(), concept.Path(), q.Catalog.Tools.Describe)
	case !complete && (entry.Codes != nil || entry.Except != nil):
		return tooManyForCodes(concept)
	}
	entry.Found, entry.FoundAll = found, complete && len(found) <= mostFound && !concept.Traits.FreeText
	entry.WithRare = q.IsStrict()
	return nil
}

func distinct(values []string) []string { return slices.Compact(slices.Sorted(slices.Values(values))) }

func distinctFolds(values []string) []string {
	folds := make([]string, len(values))
	for i, value := range values {
		folds[i] = query.Fold(value)
	}
	return distinct(folds)
}
