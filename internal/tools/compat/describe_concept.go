package compat

import (
	"context"
	"errors"
	"fmt"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/cohortdef/edit"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_describe_concept", Title: "Describe a concept", Draws: true,
		Rest: "chiron_concept_values lists all the values, with limit and offset.",
		Description: "Gives the fields with which chiron_edit_cohort filters on a concept, and its statistics: values, or range and histogram. " +
			"A cohort that filters the concept's own collection narrows its records too.",
	}, tools.Workspace, describeConcept)
}

type describeConceptArgs struct {
	conceptArgs
	PrefilterValue    string `json:"prefilter_value,omitempty" jsonschema_description:"Only the records with this value of the concept's prefilter, such as one lab test."`
	IncludeStatistics *bool  `json:"include_statistics,omitempty" jsonschema:"default=true"`
}

type describeConceptReply struct {
	conceptFacts
	CanUseInCohortDef bool            `json:"can_use_in_cohort_def"`
	Reason            *string         `json:"reason"`
	FilterInput       edit.Form       `json:"filter_input"`
	Prefilter         *prefilterFacts `json:"prefilter,omitempty"`
	Statistics        kit.Object      `json:"statistics,omitempty"`
	StatisticsError   string          `json:"statistics_error,omitempty"`
	Warnings          []string        `json:"warnings,omitempty"`
	kit.Disclosure
}

type prefilterFacts struct {
	ConceptID string `json:"concept_id"`
	Mode      string `json:"mode"`
}

func describeConcept(ctx context.Context, r *tools.Request, args describeConceptArgs) (reply describeConceptReply, err error) {
	// The dictionary alone describes a concept, so a warehouse that is down costs only the statistics.
	s, outage, err := r.OpenOrOffline(ctx, args.DatasetID)
	if err != nil {
		return reply, err
	}
	read, err := readConcept(s, args.ConceptID, args.PrefilterValue)
	if err != nil {
		return reply, err
	}
	if outage != nil && read.concept.Kind == kit.Ontology {
		return reply, outage // its form depends on how it is stored
	}
	r.Trace.Rows = 1
	reply = describeConceptReply{
		conceptFacts: factsOf(read.concept), CanUseInCohortDef: true, Prefilter: read.prefilterFacts(),
		FilterInput: edit.FormOf(read.concept, s.YearOnly(read.concept)),
	}
	switch {
	case args.IncludeStatistics != nil && !*args.IncludeStatistics:
	case outage != nil:
		reply.StatisticsError = outage.Message
	default:
		var found *statistics
		if found, err = read.statistics(ctx); err == nil {
			reply.Warnings, err = s.Warnings(ctx, read.cohort.Cohort)
		}
		if err != nil {
			return reply, err
		}
		reply.Statistics, reply.Warnings = tools.Marshal(found.keys), append(found.warnings, reply.Warnings...)
		reply.Disclosure = s.Disclose(found.omitted, &reply.Warnings)
		r.Figure = found.figure(reply)
	}
	return reply, err
}

// prefilterFacts is nil for no prefilter, and for one that the identity's groups hide.
func (r reading) prefilterFacts() *prefilterFacts {
	switch prefilter := r.concept.Prefilter; {
	case prefilter == nil || !r.Knows(prefilter):
		return nil
	case r.concept.PrefilterRequired:
		return &prefilterFacts{prefilter.ID, "required"}
	default:
		return &prefilterFacts{prefilter.ID, "optional"}
	}
}

// prefilterWarnings tells of statistics that mix units, and of a prefilter value
// that gives none only because it is misspelt.
func (r reading) prefilterWarnings(ctx context.Context) ([]string, error) {
	prefilter := r.concept.Prefilter
	if r.prefilter == "" {
		if r.TakesFor(r.concept) {
			return []string{fmt.Sprintf("These statistics span every %s. Pass prefilter_value to see one.", prefilter.Name)}, nil
		}
		return nil, nil
	}
	warnings, err := r.CheckValues(ctx, prefilter, []string{r.prefilter})
	if refusal, ok := errors.AsType[*call.Refusal](err); ok && refusal.Reason == call.Invalid {
		return []string{refusal.Message}, nil
	}
	return warnings, err
}
