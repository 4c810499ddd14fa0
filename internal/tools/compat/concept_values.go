package compat

import (
	"context"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_concept_values", Title: "List a concept's values", Draws: true,
		Description: "Lists a concept's values, commonest first, with their records (count) and subjects. " +
			"A cohort that filters the concept's own collection narrows its records too. Ages are in days.",
	}, tools.Workspace, conceptValues)
}

const defaultListedValues = 100

// conceptArgs is embedded in the arguments of the tools that read one concept.
type conceptArgs struct {
	datasetArg
	ConceptID string       `json:"concept_id"`
	CohortDef []kit.Object `json:"cohort_def,omitempty" jsonschema_description:"Default: everybody."`
}

type conceptValuesArgs struct {
	conceptArgs
	Limit *int `json:"limit,omitempty" jsonschema:"minimum=0,default=100" jsonschema_description:"0 gives as many as fit a reply."`
	offsetArg
}

type conceptValuesReply struct {
	ConceptID  string       `json:"concept_id"`
	Values     []valueCount `json:"values"`
	NextOffset int          `json:"next_offset,omitempty"`
	Cut        string       `json:"cut,omitempty"`
	Truncated  bool         `json:"truncated"`
	Warnings   []string     `json:"warnings"`
	kit.Disclosure
}

type valueCount struct {
	Category           any `json:"category"`
	Count              any `json:"count"`
	UniquePatientCount any `json:"uniquePatientCount"`
}

// reading is one concept on the records that a cohort shows.
type reading struct {
	*tools.Session
	concept   *catalog.Concept
	prefilter string
	cohort    tools.Cohort
}

// readConcept checks a call's concept, prefilter and cohort. It does not touch the warehouse.
func readConcept(s *tools.Session, id, prefilter string) (r reading, err error) {
	r = reading{Session: s, prefilter: prefilter}
	if r.concept, err = tools.FindConcept(s.View, id); err != nil {
		return r, err
	}
	if err = tools.CheckText("prefilter_value", prefilter); err == nil && prefilter != "" {
		err = s.CheckPrefilter(r.concept)
	}
	if err == nil {
		r.cohort, err = s.CohortArgument()
	}
	return r, err
}

// joins reads the records that the cohort shows, that have the prefilter value, and that meet more.
func (r reading) joins(more query.Pred) []query.Join {
	joins := r.cohort.Shown(r.Catalog.Root, []*catalog.Concept{r.concept}, nil)
	own := &joins[len(joins)-1]
	if all := query.Conjuncts(own.Keep, tools.Prefiltered(r.concept, r.prefilter), more); len(all) == 1 {
		own.Keep = all[0]
	} else if all != nil {
		own.Keep = query.And(all)
	}
	return joins
}

// listing asks for the records and subjects that have each value of some part of the concept.
func (r reading) listing(part query.Part, limit int) query.Breakdown {
	field := query.Field{Concept: r.concept, Part: part}
	return query.Breakdown{
		By: []query.Expr{field}, Labelled: true, Joins: r.joins(nil),
		Subjects: true, Records: new(field.Source()), Limit: limit, Collated: true,
	}
}

// valueCounts words a listing, the commonest first. It is never nil.
func (r reading) valueCounts(frame access.Frame) []valueCount {
	values := make([]valueCount, len(frame.Cells))
	for i, found := range slices.SortedStableFunc(slices.Values(frame.Cells), access.Commonest) {
		values[i] = valueCount{found.Labels[0].JSON(), found.Records.Chiron(), found.Subjects.Chiron()}
		// Chiron lists a year, and an age in days, as a float.
		if found.Labels[0].Kind == query.Float {
			values[i].Category = tabledef.FloatCell(found.Labels[0].Float)
		}
	}
	return values
}

func conceptValues(ctx context.Context, r *tools.Request, args conceptValuesArgs) (reply conceptValuesReply, err error) {
	s, err := r.Open(ctx, args.DatasetID)
	if err != nil {
		return reply, err
	}
	read, err := readConcept(s, args.ConceptID, "")
	if err != nil {
		return reply, err
	}
	limit := r.Config.MaxExportRows
	switch {
	case args.Limit == nil:
		limit = min(limit, defaultListedValues)
	case *args.Limit > 0:
		limit = min(limit, *args.Limit)
	}
	if args.Offset > query.MaxCells {
		return reply, call.Limitedf("offset can be at most %d. Narrow the cohort to reach rarer values.", query.MaxCells)
	}
	frame, err := s.AskOne(ctx, read.cohort.Members, read.listing(query.Display, args.Offset+limit))
	if frame.TooFew {
		return reply, s.TooFew()
	}
	reply.ConceptID = read.concept.ID
	if err == nil {
		reply.Warnings, err = s.Warnings(ctx, read.cohort.Cohort)
	}
	reply.Disclosure = s.Disclose(frame.Omitted, &reply.Warnings)
	reply.Values, _, reply.Cut = tools.FitPage(r, read.valueCounts(frame), args.Offset, reply)
	reply.Truncated = frame.Truncated || reply.Cut != ""
	if reply.Truncated && len(reply.Values) > 0 {
		reply.NextOffset = args.Offset + len(reply.Values)
	}
	r.Trace.Rows = len(reply.Values)
	r.Figure = read.valuesFigure(reply, args.Offset)
	return reply, err
}
