package typed

import (
	"context"
	"fmt"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// conceptPage builds the reply that describes one concept.
type conceptPage struct {
	*tools.Session
	concept   *catalog.Concept
	prefilter string
	reply     kit.DescribeReply
	notes     []string
	// These are what the example is made from.
	least, greatest query.Value
	values          []string
}

func describeConcept(ctx context.Context, r *tools.Request, datasetID string, args kit.DescribeArgs) (reply kit.DescribeReply, err error) {
	s, err := r.Open(ctx, datasetID)
	if err != nil {
		return reply, err
	}
	path := args.Concept
	if args.Collection != "" {
		path = args.Collection + "." + path
	}
	concept, err := tools.ConceptByPath(s.View, path)
	if err != nil {
		return reply, err
	}
	p := &conceptPage{Session: s, concept: concept}
	if p.prefilter, p.notes, err = s.CheckFor(ctx, concept, args.For); err != nil {
		return reply, err
	}
	if err := p.addData(ctx, args.Paging); err != nil {
		return reply, err
	}
	if err := p.addExample(ctx); err != nil {
		return reply, err
	}
	p.reply.Concept, p.reply.Note = new(InFull(s.View, concept)), strings.Join(p.notes, " ")
	p.reply.Schema = kit.Object(dataset{s.Generated}.schemas().test(s.View, concept).JSON())
	r.Figure = p.valuesFigure()
	return p.reply, nil
}

func (p *conceptPage) addData(ctx context.Context, paging kit.Paging) (err error) {
	var tooFew bool
	if p.concept.HasRange() {
		tooFew, err = p.addRange(ctx)
	}
	if p.concept.HasValueList() && !tooFew && err == nil {
		tooFew, err = p.addValues(ctx, paging)
	}
	if tooFew {
		p.notes = append(p.notes, "Too few subjects have this concept for its values to be shown.")
	}
	return err
}

func (p *conceptPage) addRange(ctx context.Context) (tooFew bool, err error) {
	frame, err := p.AskOne(ctx, tools.Everybody, query.Breakdown{
		Joins:   tools.Only(p.concept, tools.Prefiltered(p.concept, p.prefilter)),
		Summary: &query.Summarize{Of: query.Field{Concept: p.concept}, Range: true},
	})
	if err != nil || frame.TooFew || frame.Cells[0].Summary.Masked {
		return err == nil, err
	}
	least, most := frame.Cells[0].Summary.Min, frame.Cells[0].Summary.Max
	if p.IsMasked() && least.Kind != query.None {
		p.notes = append(p.notes, "The range is rounded outward.")
	}
	switch p.least, p.greatest = least, most; {
	case least.Kind == query.None:
	case p.concept.Is(dictionary.Dates):
		p.reply.Min, p.reply.Max = least.String(), most.String()
	case p.concept.Is(dictionary.Ages):
		p.reply.Min, p.reply.Max = query.AgeInYears(least.Float), query.AgeInYears(most.Float)
		p.notes = append(p.notes, "Ages are in years.")
	default:
		p.reply.Min, p.reply.Max = least.JSON(), most.JSON()
	}
	return false, p.noteNotFinite(ctx)
}

// noteNotFinite explains why a table can show a value beyond the range.
func (p *conceptPage) noteNotFinite(ctx context.Context) error {
	if p.concept.Traits.Whole {
		return nil
	}
	frame, err := p.AskOne(ctx, tools.Everybody, query.Breakdown{
		Joins:   tools.Only(p.concept, tools.Prefiltered(p.concept, p.prefilter)),
		Summary: &query.Summarize{Of: query.Field{Concept: p.concept}, Count: true},
	})
	if len(frame.Cells) > 0 && frame.Cells[0].Summary.NotFinite.Rank() > 0 {
		p.notes = append(p.notes, "Some values are infinite or NaN. Ranges and statistics leave them out; lists and tables show them.")
	}
	return err
}

func (p *conceptPage) addValues(ctx context.Context, paging kit.Paging) (tooFew bool, err error) {
	frame, err := p.Commonest(ctx, p.concept, p.prefilter)
	if err != nil || frame.TooFew {
		return frame.TooFew, err
	}
	p.reply.Disclosure, p.reply.Loaded = p.Disclose(frame.Omitted, &p.reply.Warnings), p.Loaded()
	shown := make([]kit.ValueTally, len(frame.Cells))
	for i, cell := range frame.Cells {
		shown[i] = kit.ValueTally{Value: cell.Labels[0].String(), Tally: cell.Subjects.Tally()}
	}
	if p.reply.Values, p.reply.Page = tools.Page(shown, paging); frame.Truncated {
		p.notes = append(p.notes, fmt.Sprintf("Only the %d commonest values are listed.", tools.MaxListedValues))
	}
	p.values = tools.Labels(frame)
	return false, nil
}
