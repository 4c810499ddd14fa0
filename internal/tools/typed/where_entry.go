package typed

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// These bound the work of searching text.
const (
	maxSearches = 500
	maxWords    = 2000
)

// maxYears keeps an age in days within [MaxDays].
const maxYears = 4000

func readTest(given kit.Test, concept *catalog.Concept) (*query.Entry, error) {
	entry := &query.Entry{Concept: concept, Exclude: given.Not}
	if err := readFor(entry, given.For); err != nil {
		return nil, err
	}
	if err := readValueTest(entry, given); err != nil {
		return nil, err
	}
	switch {
	case given.Missing != nil && *given.Missing:
		entry.Missing = true
	case entry.HasValueTest():
	case given.Missing != nil: // "has a value" is "is not missing"
		entry.Missing, entry.Exclude = true, !entry.Exclude
	default:
		return nil, call.Invalidf(`the test is empty. Give a value or a bound, or "missing": false for any value.`)
	}
	return entry, nil
}

func readFor(entry *query.Entry, value string) error {
	switch prefilter := entry.Concept.Prefilter; {
	case value == "" && prefilter != nil && entry.Concept.PrefilterRequired:
		return call.Invalidf("`for` is required: the value of %s that this test is about.", prefilter.Key)
	case value == "":
	case prefilter == nil:
		return call.Invalidf("this concept has no prefilter, so it takes no `for`.")
	case strings.ContainsRune(value, 0):
		return call.Invalidf("`for` must be a value of %s.", prefilter.Key)
	default:
		entry.Prefilter = value
	}
	return nil
}

func readValueTest(entry *query.Entry, given kit.Test) error {
	if given.In != nil && len(given.In) == 0 {
		return call.Invalidf("`in` is empty, so nothing could match. List the values.")
	}
	if slices.ContainsFunc(given.In, func(value string) bool { return strings.ContainsRune(value, 0) }) {
		return call.Invalidf("a value in `in` holds a NUL character.")
	}
	for _, text := range slices.Concat(given.Contains, given.StartsWith) {
		if strings.TrimSpace(text) == "" || strings.ContainsRune(text, 0) {
			return call.Invalidf("contains and starts_with need some text, with no NUL character.")
		}
	}
	if len(given.Contains)+len(given.StartsWith) > maxSearches || len(given.Words) > maxWords {
		return call.Limitedf("a test takes at most %d texts in contains and starts_with, and %d bytes of words.", maxSearches, maxWords)
	}
	if err := tools.CheckText("words", given.Words); err != nil {
		return err
	}
	entry.Contains, entry.StartsWith, entry.Words, entry.AllowAbsent = given.Contains, given.StartsWith, given.Words, given.AllowAbsent
	entry.Values = slices.Clone(given.In)
	if err := readCodes(entry, given.Search); err != nil {
		return err
	}
	entry.OwnCode = entry.Concept.Hierarchy && (given.In != nil || entry.SearchesText())
	if given.Is != nil {
		entry.Values = []string{strconv.FormatBool(*given.Is)}
	}
	switch concept := entry.Concept; {
	case concept.Is(dictionary.Dates):
		return readDates(&entry.Match, given.Period)
	case concept.Is(dictionary.Ages):
		return readAges(&entry.Match, given.Bounds)
	case concept.IsNumeric():
		err := readBounds(&entry.Match, given.Bounds, concept.Traits.Whole)
		if err != nil || concept.Kind != kit.CurrentAge {
			return err
		}
		return admitOldest(&entry.Match)
	}
	return nil
}

func readBounds(test *query.Match, given kit.Bounds, whole bool) (err error) {
	if test.Low, err = tighter(given.GT, given.GTE, 1); err != nil {
		return err
	}
	test.High, err = tighter(given.LT, given.LTE, -1)
	if err != nil || test.Low == nil || test.High == nil {
		return err
	}
	if whole && test.Low.Least().Cmp(test.High.Greatest()) > 0 {
		return call.Invalidf("no whole number lies in this range.")
	}
	if !whole && test.Low.Inclusive(1) > test.High.Inclusive(-1) {
		return call.Invalidf("no number lies in this range.")
	}
	return nil
}

// tighter returns whichever of a strict and an inclusive bound lets less pass.
// Inward is 1 for a lower bound, and -1 for an upper one.
func tighter(strict, inclusive kit.Number, inward int) (*query.Bound, error) {
	var best *query.Bound
	for i, text := range []kit.Number{strict, inclusive} {
		if text == "" {
			continue
		}
		value, err := query.ParseNumber(string(text))
		if err != nil {
			return nil, err
		}
		if best == nil || (value.Float()-best.Value.Float())*float64(inward) > 0 {
			best = &query.Bound{Value: value, Strict: i == 0}
		}
	}
	return best, nil
}

// readAges turns completed years into days.
func readAges(test *query.Match, given kit.Bounds) error {
	var years query.Match
	if err := readBounds(&years, given, true); err != nil {
		return err
	}
	for _, bound := range []*query.Bound{years.Low, years.High} {
		if bound != nil && (bound.Value.Float() > maxYears || bound.Value.Float() < -maxYears) {
			return call.Invalidf("%s is not an age. Ages are in years.", bound.Value)
		}
	}
	if years.Low != nil {
		test.Low = &query.Bound{Value: query.Whole(query.FirstDay(years.Low.Least().Int64()))}
	}
	if years.High != nil {
		test.High = &query.Bound{Value: query.Whole(query.FirstDay(years.High.Greatest().Int64() + 1)), Strict: true}
	}
	return nil
}

// admitOldest lets the category "90 and above" pass a range of current ages that holds every age from 90.
func admitOldest(test *query.Match) error {
	oldest := big.NewInt(query.OldestAge)
	switch {
	case !test.HasRange(), slices.Contains(test.Values, query.OldestCategory):
	case test.High != nil && test.High.Greatest().Cmp(oldest) < 0:
	case test.High == nil && test.Low.Least().Cmp(oldest) <= 0:
		test.Values = append(test.Values, query.OldestCategory)
	default:
		return call.Invalidf("ages over 89 are stored only as %q, so a range cannot divide them. "+
			"End the range at 89 or below, or start it at 90 or below and leave it open.", query.OldestCategory)
	}
	return nil
}

func readDates(test *query.Match, given kit.Period) (err error) {
	if days := given.WithinDays; days != nil {
		if given.From != "" || given.To != "" {
			return call.Invalidf("give within_days or from and to, not both.")
		}
		if *days < 0 || *days > query.MaxDays {
			return call.Invalidf("within_days must be from 0 to %d.", query.MaxDays)
		}
		test.DaysAgo = days
	}
	if given.From != "" {
		if test.From, err = query.ParseISODate(given.From, query.FirstOfPeriod); err != nil {
			return call.At("from", err)
		}
	}
	if given.To != "" {
		if test.To, err = query.ParseISODate(given.To, query.LastOfPeriod); err != nil {
			return call.At("to", err)
		}
		if test.From.After(test.To) {
			return call.Invalidf("from is after to, so no date could match.")
		}
	}
	return nil
}
