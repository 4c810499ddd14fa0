package typed

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/tools"
)

// hardQuestions are the forms that a model cannot be expected to guess. Each $WORD
// stands for a part of the dataset: see [exampleParts].
var hardQuestions = []struct{ question, arguments string }{
	{"A value fell by 5% from the first to the last (lost 5% of their weight)",
		`{"where":{"$LAB":[{"name":"first","match":$RESULT,"pick":"first"},{"name":"last","match":$RESULT,"pick":"last"}]},"logic":"last.$NUMBER / first.$NUMBER <= 0.95"}`},
	{"Three different values (three different drugs)", `{"logic":"count_distinct($DRUG.$KIND) >= 3"}`},
	{"A score from several conditions",
		`{"where":{"$DRUG":[{"name":"a","match":$A,"optional":true},{"name":"b","match":$B,"optional":true}]},"by":["if(a, 1, 0) + if(b, 2, 0)"]}`},
	{"Three records within 90 days (a record is not counted in its own window)",
		`{"where":{"$VISIT":[{"name":"v","keep_if":"count(near) >= 2"},{"name":"near","when":{"relative_to":"v","from_days":0,"to_days":90}}]}}`},
	{"A value rose by 0.3 within two days (creatinine)",
		`{"where":{"$LAB":[{"name":"a","match":$RESULT},{"name":"b","match":$RESULT,"when":{"relative_to":"a","from_days":1,"to_days":2},"keep_if":"b.$NUMBER - a.$NUMBER >= 0.3"}]}}`},
	{"Two things at once (on both drugs)", `{"where":{"$DRUG":[{"name":"a","match":$A},{"match":$B,"when":{"overlaps":"a"}}]}}`},
	{"Something ongoing on an index date (on a drug at the index)",
		`{"where":{"$DRUG":[{"name":"ix","match":$A,"pick":"first"},{"match":$B,"when":{"overlaps":"start(ix)"}}]}}`},
	{"How many spells (of treatment, each record lasting 30 days, across gaps of 14)",
		`{"where":{"$DRUG":[{"name":"rx","match":$A,"end":"rx + 30","merge_days":14}]},"by":["count(rx)"]}`},
	{"The year of the first record in either of two places (first diagnosed)",
		`{"where":{"$DRUG":[{"name":"a","match":$A},{"name":"b","match":$B}]},"combine":[{"name":"onset","of":["a","b"],"pick":"first"}],"by":["year(onset)"]}`},
	{"The share of records that another follows within 30 days of their end (readmissions), by year",
		`{"where":{"$VISIT":[{"name":"stay"},{"name":"back","when":{"relative_to":"end(stay)","from_days":1,"to_days":30}}]},"per":"stay","share":"back","by":["year(stay)"]}`},
	{"Events in 1,000 person-years, from each subject's first record to the last (admissions)",
		`{"where":{"$DRUG":[{"name":"seen"},{"name":"event","match":$A}]},"rate":{"events":"count(event)","days":"days(min(seen), max(seen))"}}`},
	{"The share with a record in each year, of those with an earlier one (tested in each year)",
		`{"periods":{"from":"$FROM","to":"$TO","every":"year"},"where":{"$DRUG":[{"match":$A,"when":{"relative_to":"period","to_days":-1}},{"name":"again","when":{"during":"period"}}]},"share":"again"}`},
}

// workingQuestions writes the hard questions for a dataset. It leaves out each that the
// dataset has no parts for, or that the identity would be refused.
func workingQuestions(ctx context.Context, s *tools.Session) (examples []kit.Example, err error) {
	parts, err := exampleParts(ctx, s)
	if err != nil {
		return nil, err
	}
	examples = []kit.Example{}
	for _, hard := range hardQuestions {
		arguments := []byte(strings.NewReplacer(parts...).Replace(hard.arguments))
		err := tryQuestion(ctx, s, arguments)
		if _, refused := errors.AsType[*call.Refusal](err); refused {
			continue
		}
		if err != nil {
			return nil, err
		}
		examples = append(examples, kit.Example{Question: hard.question, Arguments: arguments})
	}
	return examples, nil
}

func tryQuestion(ctx context.Context, s *tools.Session, arguments []byte) error {
	given, err := readUnlogged(s, s.Generated.Tools().Count.Input, args.Parse(arguments))
	if err != nil {
		return err
	}
	_, err = newQuestion(ctx, s, given)
	return err
}

// exampleParts pairs each $WORD of [hardQuestions] with the part of the dataset that suits it best.
func exampleParts(ctx context.Context, s *tools.Session) (parts []string, err error) {
	end, err := s.DataEnd()
	if err != nil {
		return nil, err
	}
	parts = []string{"$FROM", strconv.Itoa(end.Day.Year() - recentYears), "$TO", strconv.Itoa(end.Day.Year())}
	var concepts []*catalog.Concept // of the collections whose records have a start
	for _, collection := range s.Collections() {
		if start := collection.DefaultStart(); start != nil && !collection.IsRoot() && s.Allows(start) {
			concepts = append(concepts, typedConcepts(s.View, collection)...)
		}
	}
	lasts := func(c *catalog.Concept) bool { return c.Collection.DefaultEnd() != nil }
	if dated := bestConcept(concepts, isDate, lasts); dated != nil {
		parts = append(parts, "$VISIT", dated.Collection.Key)
	}
	isKind := func(c *catalog.Concept) bool {
		return c.Is(dictionary.Strings) && !c.Traits.FreeText && c.Prefilter == nil
	}
	if kind := bestConcept(concepts, isKind, lasts); kind != nil {
		frame, err := s.Commonest(ctx, kind, "")
		if err != nil {
			return nil, err
		}
		parts = append(parts, "$DRUG", kind.Collection.Key, "$KIND", kind.Key)
		for i, value := range tools.Labels(frame)[:min(len(frame.Cells), 2)] {
			parts = append(parts, []string{"$A", "$B"}[i], matchOf(kind, kit.Test{In: []string{value}}))
		}
	}
	isResult := func(c *catalog.Concept) bool { return c.Is(dictionary.Numbers, dictionary.NumbersOrStrings) }
	if result := bestConcept(concepts, isResult, s.TakesFor); result != nil {
		test := kit.Test{Missing: new(false)}
		if s.TakesFor(result) {
			test.For, err = (&conceptPage{Session: s, concept: result}).commonestPrefilter(ctx)
		}
		parts = append(parts, "$LAB", result.Collection.Key, "$NUMBER", result.Key, "$RESULT", matchOf(result, test))
	}
	return parts, err
}

// bestConcept gives the first concept that suits and is preferred, or else the first that suits, or nil.
func bestConcept(concepts []*catalog.Concept, suits, preferred func(*catalog.Concept) bool) *catalog.Concept {
	suited := slices.DeleteFunc(slices.Clone(concepts), func(c *catalog.Concept) bool { return !suits(c) })
	if len(suited) == 0 {
		return nil
	}
	return suited[max(slices.IndexFunc(suited, preferred), 0)]
}

func matchOf(concept *catalog.Concept, test kit.Test) string {
	return string(tools.Marshal(kit.Match{concept.Key: test}))
}
