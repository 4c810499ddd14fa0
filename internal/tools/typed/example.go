package typed

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// recentYears is how far back the example of a date looks.
const recentYears = 5

// addExample gives a `where` that works, with a value that a person might ask
// for: models copy it, and a least value is often a mistake in the data.
func (p *conceptPage) addExample(ctx context.Context) (err error) {
	concept, prefilter := p.concept, p.prefilter
	switch {
	case prefilter != "":
	case p.TakesFor(concept):
		p.notes = append(p.notes, fmt.Sprintf("This spans every %s. Pass `for` to see one.", concept.Prefilter.Name))
		prefilter, err = p.commonestPrefilter(ctx)
		if err != nil || prefilter == "" && concept.PrefilterRequired {
			return err
		}
	case concept.Prefilter != nil && concept.PrefilterRequired:
		return p.CheckPrefilter(concept)
	}
	test, err := p.exampleTest(ctx, prefilter)
	test.For = prefilter
	p.reply.Example = tools.Marshal(map[string]any{concept.Collection.Key: []any{map[string]any{"match": map[string]any{concept.Key: test}}}})
	return err
}

// commonestPrefilter is the prefilter value under which most subjects have the concept, or "".
func (p *conceptPage) commonestPrefilter(ctx context.Context) (string, error) {
	present := query.Test{Of: query.Field{Concept: p.concept}, Match: query.Match{Present: true}}
	frame, err := p.AskOne(ctx, tools.Everybody, query.Breakdown{
		By: []query.Expr{query.Listed(p.concept.Prefilter)}, Labelled: true, Joins: tools.Only(p.concept, present), Subjects: true, Limit: 1,
	})
	if err == nil && len(frame.Cells) == 0 && p.concept.PrefilterRequired {
		frame, err = p.Commonest(ctx, p.concept.Prefilter, "")
	}
	if len(frame.Cells) == 0 {
		return "", err
	}
	return frame.Cells[0].Labels[0].String(), err
}

func (p *conceptPage) exampleTest(ctx context.Context, prefilter string) (test kit.Test, err error) {
	switch {
	case p.least.Kind == query.None:
	case p.concept.Is(dictionary.Dates):
		first, last := yearOf(p.least), min(yearOf(p.greatest), p.Request.Policy.Now().Year())
		if from := min(max(first, last-recentYears), 9999); from >= 1 {
			test.From = fmt.Sprintf("%04d", from)
			return test, nil
		}
	default:
		test.GTE, err = p.middle(ctx, prefilter)
		if test.GTE != "" || err != nil {
			return test, err
		}
	}
	values := p.values
	if prefilter != p.prefilter && len(values) > 0 {
		frame, err := p.Commonest(ctx, p.concept, prefilter)
		if err != nil {
			return test, err
		}
		values = tools.Labels(frame)
	}
	switch {
	case len(values) == 0:
		test.Missing = new(false)
	case p.concept.Is(dictionary.Booleans):
		test.Is = new(values[0] == "true")
	default:
		test.In = values[:1]
	}
	return test, nil
}

// yearOf reads a date, or the year that stands for a PHI date.
func yearOf(date query.Value) int {
	if date.Kind == query.Date {
		return date.Time().Year()
	}
	return int(date.Number())
}

// middle is a round number at or below the median or, where that is withheld, the mean. It may be empty.
func (p *conceptPage) middle(ctx context.Context, prefilter string) (kit.Number, error) {
	frame, err := p.AskOne(ctx, tools.Everybody, query.Breakdown{
		Joins:   tools.Only(p.concept, tools.Prefiltered(p.concept, prefilter)),
		Summary: &query.Summarize{Of: query.Field{Concept: p.concept}, Mean: p.IsMasked(), Spread: !p.IsMasked()},
	})
	if refusal, ok := errors.AsType[*call.Refusal](err); ok && refusal.Reason == call.Invalid {
		return "", nil // the numbers are too large to compute with
	}
	if err != nil || frame.TooFew {
		return "", err
	}
	middle := frame.Cells[0].Summary.Mean
	if quartiles := frame.Cells[0].Summary.Quartiles; quartiles != nil {
		middle = &quartiles[1]
	}
	switch {
	case middle == nil || math.IsInf(*middle, 0) || math.IsNaN(*middle):
		return "", nil
	case p.concept.Is(dictionary.Ages):
		return kit.Number(strconv.FormatInt(min(max(query.CompletedYears(*middle), 0), maxYears), 10)), nil
	case *middle == 0 || p.concept.Traits.Whole && math.Abs(*middle) < 10_000: // it may be a year
		return kit.Number(strconv.Itoa(int(math.Floor(*middle)))), nil
	}
	step := math.Pow(10, math.Floor(math.Log10(math.Abs(*middle)))-1)
	round, _ := strconv.ParseFloat(strconv.FormatFloat(math.Floor(*middle/step+1e-9)*step, 'g', 2, 64), 64)
	if math.IsNaN(round) || math.IsInf(round, 0) {
		return "", nil
	}
	return kit.Number(query.FloatValue(round).String()), nil
}
