package tools

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cohort"
	"chiron-mcp/internal/warehouse"
)

// conceptPage builds the reply that describes one concept.
type conceptPage struct {
	*session
	field    access.Field
	visible  access.Cohort
	reply    kit.DescribeReply
	notes    []string
	example  kit.Test
	hasValue bool // whether the example tests for a value yet
}

func (r *request) describeTyped(ctx context.Context, datasetID string, args kit.DescribeArgs) (reply kit.DescribeReply, err error) {
	s, err := r.open(ctx, datasetID, access.Workspace)
	if err != nil {
		return reply, err
	}
	path := args.Concept
	if args.Collection != "" {
		path = args.Collection + "." + path
	}
	concept, err := conceptByPath(s.View, path)
	if err != nil {
		return reply, err
	}
	p := &conceptPage{session: s}
	if p.field, p.notes, err = s.fieldFor(ctx, concept, args.For); err != nil {
		return reply, err
	}
	if p.visible, err = s.everybody(); err != nil {
		return reply, err
	}
	if err := p.addData(ctx, args.Paging); err != nil {
		return reply, err
	}
	if err := p.addExample(ctx, concept); err != nil {
		return reply, err
	}
	p.reply.Concept, p.reply.Note = new(inFull(s.View, concept)), strings.Join(p.notes, " ")
	p.reply.Schema = kit.Object(s.served.schemas().test(s.View, concept).JSON())
	return p.reply, nil
}

func (p *conceptPage) addData(ctx context.Context, paging kit.Paging) error {
	concept := p.field.Concept()
	if few, err := p.describesTooFew(ctx); few || err != nil {
		p.notes = append(p.notes, "Too few subjects have this concept for its values to be shown.")
		return err
	}
	if concept.HasRange() {
		if err := p.addRange(ctx); err != nil {
			return err
		}
	}
	if concept.HasValueList() {
		return p.addValues(ctx, paging)
	}
	return nil
}

// describesTooFew reports whether a range would be that of a masked cohort. A
// list of values is masked line by line, unless everybody together is too few.
func (p *conceptPage) describesTooFew(ctx context.Context) (bool, error) {
	concept := p.field.Concept()
	if !p.Masks(1) || !concept.HasRange() {
		return p.seesTooFew(ctx)
	}
	count, err := p.reader.CountInRange(ctx, p.visible, p.field)
	return p.Masks(count), err
}

func (p *conceptPage) addRange(ctx context.Context) error {
	found, err := p.reader.Range(ctx, p.visible, p.field)
	if err != nil || found.Min == "" {
		return err
	}
	p.hasValue = true
	switch concept := p.field.Concept(); {
	case concept.Is(dictionary.Dates):
		year, _, _ := strings.Cut(found.Min, "-")
		p.reply.Min, p.reply.Max, p.example.From = found.Min, found.Max, new(fmt.Sprintf("%04s", year))
	case concept.Is(dictionary.Ages):
		least, _ := strconv.ParseFloat(found.Min, 64)
		most, _ := strconv.ParseFloat(found.Max, 64)
		p.reply.Min, p.reply.Max = least/cohort.DaysPerYear, most/cohort.DaysPerYear
		p.example.GTE = kit.Number(strconv.FormatInt(cohort.CompletedYears(least), 10))
		p.notes = append(p.notes, "Ages are in years.")
	default:
		p.reply.Min, p.reply.Max, p.example.GTE = json.Number(found.Min), json.Number(found.Max), kit.Number(found.Min)
	}
	return nil
}

func (p *conceptPage) addValues(ctx context.Context, paging kit.Paging) error {
	concept := p.field.Concept()
	values, complete, err := p.reader.Values(ctx, p.visible, p.field)
	if err != nil {
		return err
	}
	var shown, masked []kit.ValueTally
	for _, value := range values {
		switch tally := (kit.ValueTally{Value: value.Value, Tally: p.Tally(value.SubjectCount)}); {
		case !tally.Masked:
			shown = append(shown, tally)
		case !p.Withholds(concept, value.SubjectCount):
			masked = append(masked, tally)
		}
	}
	// Their order must not tell which masked count is the greater.
	slices.SortFunc(masked, func(a, b kit.ValueTally) int { return cmp.Compare(a.Value, b.Value) })
	shown = append(shown, masked...)
	p.reply.Values, p.reply.Page = page(shown, paging)
	if !complete {
		p.notes = append(p.notes, fmt.Sprintf("Only the %d commonest values are listed.", warehouse.MaxListedValues))
	}
	switch {
	case p.hasValue || len(shown) == 0:
	case concept.Is(dictionary.Booleans):
		p.example.Is, p.hasValue = new(shown[0].Value == "true"), true
	default:
		p.example.In, p.hasValue = []string{shown[0].Value}, true
	}
	return nil
}

func (p *conceptPage) addExample(ctx context.Context, concept *catalog.Concept) error {
	if !p.hasValue {
		p.example.Missing = new(false)
	}
	switch prefilter := p.field.Prefilter(); {
	case prefilter != "":
		p.example.For = &prefilter
	case takesFor(p.View, concept):
		p.notes = append(p.notes, fmt.Sprintf("This spans every %s. Pass `for` to see one.", concept.Prefilter.Name))
		if concept.PrefilterRequired {
			if err := p.pickPrefilter(ctx, concept.Prefilter); err != nil || p.example.For == nil {
				return err
			}
		}
	case concept.Prefilter != nil && concept.PrefilterRequired:
		return p.CheckPrefilter(concept)
	}
	p.reply.Example = marshal(map[string]any{concept.Collection.Key: []any{map[string]any{"match": map[string]any{concept.Key: p.example}}}})
	return nil
}

func (p *conceptPage) pickPrefilter(ctx context.Context, prefilter *catalog.Concept) error {
	field, err := p.Field(prefilter)
	if err != nil {
		return err
	}
	values, _, err := p.reader.Values(ctx, p.visible, field)
	if err != nil {
		return err
	}
	names, err := p.nameable(ctx, prefilter, values)
	if len(names) > 0 {
		p.example.For = &names[0]
	}
	return err
}
