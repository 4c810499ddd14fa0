package tools

import (
	"context"
	"encoding/json"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cell"
	"chiron-mcp/internal/warehouse"
)

func init() {
	define(spec{
		name: "chiron_concept_values", title: "List a concept's values",
		description: "Lists a concept's values, commonest first, with their records (count) and subjects. " +
			"A cohort that filters the concept's own collection narrows its records too. Ages are in days.",
	}, conceptValues)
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
	Limit *int `json:"limit,omitempty" jsonschema:"minimum=0,default=100" jsonschema_description:"0 is all, up to the export cap."`
}

type conceptValuesReply struct {
	ConceptID string       `json:"concept_id"`
	Values    []valueCount `json:"values"`
	Truncated bool         `json:"truncated"`
	Warnings  []string     `json:"warnings"`
}

type valueCount struct {
	Category           any `json:"category"`
	Count              any `json:"count"`
	UniquePatientCount any `json:"uniquePatientCount"`
}

// reading is one concept on the records that a cohort shows.
type reading struct {
	*session
	concept *catalog.Concept
	field   access.Field
	members access.Cohort
}

// reading checks a call's concept, prefilter and cohort. It does not touch the warehouse.
func (s *session) reading(args conceptArgs, prefilter string) (r reading, err error) {
	r.session = s
	if r.concept, err = findConcept(s.View, args.ConceptID); err != nil {
		return r, err
	}
	if err := checkText("prefilter_value", prefilter); err != nil {
		return r, err
	}
	if r.field, err = s.FieldFor(r.concept, prefilter); err != nil {
		return r, err
	}
	r.members, err = s.cohort(args.CohortDef)
	return r, err
}

// checkSize refuses to describe so few subjects that their number is masked.
func (r reading) checkSize(ctx context.Context) error {
	if !r.Masks(1) {
		return nil
	}
	for _, collection := range []*catalog.Collection{r.Catalog.Root, r.concept.Collection} {
		subjects, err := r.reader.CountShown(ctx, r.members, collection)
		if err == nil {
			err = r.CheckBreakdown(subjects)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// values gives a value list, masked. It is never nil.
func (r reading) values(ctx context.Context, listing warehouse.Listing) (values []valueCount, truncated bool, err error) {
	listing.Masking = r.Masking(r.concept)
	found, truncated, err := r.reader.Frequencies(ctx, r.members, r.field, listing)
	values = make([]valueCount, len(found))
	for i, frequency := range found {
		values[i] = valueCount{frequency.Value, r.Shown(frequency.Records), r.Shown(frequency.Subjects)}
		// Chiron lists a year, and an age in days, as a float.
		if _, isNumber := frequency.Value.(json.Number); isNumber && !r.concept.Traits.Whole {
			values[i].Category = cell.Float(floatOf(frequency.Value))
		}
	}
	return values, truncated, err
}

func conceptValues(ctx context.Context, r *request, args conceptValuesArgs) (reply conceptValuesReply, err error) {
	s, err := r.open(ctx, args.DatasetID, access.Workspace)
	if err != nil {
		return reply, err
	}
	read, err := s.reading(args.conceptArgs, "")
	if err != nil {
		return reply, err
	}
	if err := read.checkSize(ctx); err != nil {
		return reply, err
	}
	limit := r.cfg.MaxExportRows
	switch {
	case args.Limit == nil:
		limit = min(limit, defaultListedValues)
	case *args.Limit > 0:
		limit = min(limit, *args.Limit)
	}
	reply = conceptValuesReply{ConceptID: read.concept.ID, Warnings: s.loadWarnings()}
	reply.Values, reply.Truncated, err = read.values(ctx, warehouse.Listing{Limit: limit})
	r.trace.Rows = len(reply.Values)
	return reply, err
}
