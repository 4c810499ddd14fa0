package typed

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// readCodes reads `codes` and `except`.
func readCodes(entry *query.Entry, given kit.Search) error {
	entry.Codes, entry.Except = query.SplitCodes(given.Codes), query.SplitCodes(given.Except)
	switch {
	case given.Codes != nil && entry.Codes == nil:
		return call.Invalidf(`codes is empty, so nothing could match. List some, as in "E11*, I10".`)
	case entry.Except != nil && entry.Words != "":
		return call.Invalidf("except takes away values, and words searches within a text. Write -word in words instead.")
	case entry.Except != nil && entry.Codes == nil && !entry.Match.SearchesText() && len(entry.Values) == 0:
		return call.Invalidf(`except needs values to take away from. For all but these, give them as codes, with "not": true.`)
	}
	return tools.CheckText("a code", strings.Join(slices.Concat(entry.Codes, entry.Except), ""))
}

// codeShape is that of E11, e119, 250.00 and 25000.
var codeShape = regexp.MustCompile(`^(?:[A-Za-z]\d[\dA-Za-z]|\d{3})\.?[\dA-Za-z]{0,4}$`)

func looksLikeCode(value string) bool { return codeShape.MatchString(value) }

// codeBook is a concept's stored values, as far as the identity may know them.
type codeBook struct {
	query.StoredCodes
	// under lists, for each code of a hierarchy, the stored codes that are it or lie under it.
	under map[string][]string
}

func tooManyForCodes(concept *catalog.Concept) error {
	return call.Limitedf("%s has more than %d values, too many for codes and except. Use in or starts_with.", concept.Path(), query.MaxCells)
}

// readCodeBook gives nil if the values are too many to list.
func (q *question) readCodeBook(ctx context.Context, concept *catalog.Concept) (*codeBook, error) {
	code := query.Field{Concept: concept}
	values, complete, err := q.Find(ctx, code, query.Match{Present: true}, func(string) bool { return true }, nil)
	if err != nil || !complete {
		return nil, err
	}
	if !concept.Hierarchy {
		return &codeBook{StoredCodes: query.NewStoredCodes(values)}, nil
	}
	pairs, err := q.AskOne(ctx, tools.Everybody, query.Breakdown{
		By: []query.Expr{code, query.Field{Concept: concept, Part: query.Hierarchy}}, Labelled: true, Limit: query.MaxCells,
	})
	if err != nil || pairs.Truncated {
		return nil, err
	}
	under := map[string][]string{}
	for _, cell := range pairs.Cells {
		ancestor := cell.Labels[1].Text
		if ancestor != query.UnknownCode {
			under[ancestor], values = append(under[ancestor], cell.Labels[0].Text), append(values, ancestor)
		}
	}
	return &codeBook{query.NewStoredCodes(values), under}, nil
}

// storedAs replaces each code of a hierarchy with the stored ones that it matches.
func (b *codeBook) storedAs(codes []string) (stored []string) {
	for _, code := range distinct(codes) {
		if below := b.under[code]; below != nil {
			stored = append(stored, below...)
		} else {
			stored = append(stored, code)
		}
	}
	return distinct(stored)
}

// find looks up a code list. Whole lists the items that are neither a prefix nor a range.
func (b *codeBook) find(items []string) (values, unused, whole []string) {
	for _, item := range distinct(items) {
		found, wide := b.Find(item)
		values = append(values, found...)
		if len(values) > 2*query.MaxCells { // since many items may each find every value
			values = distinct(values)
		}
		if len(found) == 0 {
			unused = append(unused, item)
		}
		if !wide {
			whole = append(whole, item)
		}
	}
	return distinct(values), unused, whole
}

func (b *codeBook) ranges(items []string) (ranges []query.CodeRange) {
	for _, item := range distinct(items) {
		ranges = append(ranges, b.Range(item))
	}
	return ranges
}

// resolveCodes applies `codes` and `except` to what the rest of a test has found, and looks for related codes that it misses.
func (q *question) resolveCodes(ctx context.Context, at place, entry *query.Entry) error {
	concept := at.concept
	isList, isSecret := entry.Codes != nil || entry.Except != nil, concept.Traits.FreeText && q.IsMasked()
	mayHaveRelatives := !concept.Hierarchy && !concept.PHI && !isSecret && concept != concept.Collection.RecordID
	switch {
	case isList && isSecret:
		return call.Deniedf("%s: at the level '%s', a text can be tested only by whole values. codes and except could spell out a rare one piece by piece.", concept.Name, q.Level)
	case !isList && (!mayHaveRelatives || !slices.ContainsFunc(entry.Values, looksLikeCode)):
		return nil
	}
	book, err := q.readCodeBook(ctx, concept)
	switch {
	case err != nil:
		return err
	case book == nil && isList:
		return tooManyForCodes(concept)
	case book == nil:
		return nil
	}
	found, unused, whole := book.find(entry.Codes)
	switch {
	case entry.Codes != nil && len(found) == 0 && !entry.AllowAbsent:
		return call.Invalidf("%s: no visible value matches the codes %s%s. Write a prefix as E11*, and a range as E10-E14; %s lists the stored values.%s",
			concept.Path(), query.ListOfValues(unused), q.OrTooFew(), q.Catalog.Tools.Describe, offerAbsent)
	case unused != nil:
		q.warn("No visible record has the %s %s%s.\nIf a prefix was meant, end it with * in codes. %s lists the values of %s.",
			nameOf(concept), query.ListOfValues(unused), q.OrTooFew(), q.Catalog.Tools.Describe, concept.Path())
	}
	if isList {
		entry.Found, entry.FoundAll = distinct(append(entry.Found, found...)), true
	}
	if isList && q.IsStrict() {
		entry.WithRare, entry.Ranges, entry.ExceptRanges = true, book.ranges(entry.Codes), book.ranges(entry.Except)
	}
	accounted := slices.Concat(entry.Values, entry.Spellings, entry.Found)
	if entry.Except != nil {
		accounted = append(accounted, q.takeAway(book, concept, entry, accounted)...)
	}
	if mayHaveRelatives {
		q.checkRelatives(at, book, slices.Concat(entry.Values, whole), distinct(accounted))
	}
	if entry.Except != nil && len(entry.Found) == 0 && !entry.AllowAbsent {
		return call.Invalidf("%s: except takes away every value that the test finds.%s", concept.Path(), offerAbsent)
	}
	return nil
}

// takeAway applies `except`, and returns the values that it names.
func (q *question) takeAway(book *codeBook, concept *catalog.Concept, entry *query.Entry, passing []string) []string {
	excepted, unused, _ := book.find(entry.Except)
	if unused != nil {
		q.warn("No visible record has the excepted %s %s%s.\nIf a prefix was meant, end it with * in except.", nameOf(concept), query.ListOfValues(unused), q.OrTooFew())
	}
	excepted = book.storedAs(excepted)
	isExcepted := func(value string) bool { return isAmong(excepted, value) }
	entry.Found = slices.DeleteFunc(book.storedAs(passing), isExcepted)
	entry.Childless = slices.ContainsFunc(entry.Found, func(code string) bool { return slices.ContainsFunc(book.under[code], isExcepted) })
	return excepted
}

func isAmong(sorted []string, value string) bool {
	_, found := slices.BinarySearch(sorted, value)
	return found
}

// checkRelatives finds the stored values that are a listed code with other dots, or its children, and are not accounted for.
func (q *question) checkRelatives(at place, book *codeBook, listed, accounted []string) {
	var missed, offered []string
	for _, code := range slices.DeleteFunc(distinct(listed), func(code string) bool { return !looksLikeCode(code) }) {
		for _, other := range book.Under(code) {
			isSame := query.CodeKey(other) == query.CodeKey(code)
			// Without a letter or a dot, 1234 may be a number of its own, and no child of 123.
			isChild := looksLikeCode(other) && (strings.Contains(other, ".") || other[0] > '9')
			if isAmong(accounted, other) || strings.EqualFold(other, code) || !isSame && !isChild {
				continue
			}
			missed = append(missed, other)
			if isSame {
				offered = append(offered, code)
			} else {
				offered = append(offered, code+"*")
			}
		}
	}
	if missed == nil {
		return
	}
	missed = distinct(missed)
	q.add(check{
		about: at, among: candidates, count: at.having(passesAny(at.concept, query.Match{Values: missed})),
		words: fmt.Sprintf("a record whose %s is %s: a listed code with other dots, or a child of one. Those did not match.\n"+
			`To include them, give %s "codes": [%s].`, nameOf(at.concept), query.ListOfValues(missed), at.concept.Path(), query.ListOfValues(distinct(offered))),
	})
}

// warnOfFrozenValues is for a reply with a cohort_def, which can only list values.
func (q *question) warnOfFrozenValues() {
	for _, set := range q.cohort.Deciding() {
		for entry := range set.Entries() {
			written := query.NewStoredCodes(slices.Concat(entry.Codes, entry.Values))
			if slices.ContainsFunc(entry.Found, func(value string) bool { return len(written.Same(value)) == 0 }) || entry.Match.SearchesText() {
				q.warn("The cohort_def lists the values of %s that were found today. It will miss any that a later load adds.\n"+
					"After a load, send this question again in place of the cohort_def.", nameOf(entry.Concept))
			}
		}
	}
}
