package compat

import (
	"context"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_count_cohort", Title: "Count a cohort", Draws: true,
		Description: "Counts the subjects of a cohort_def; [] is everybody. A count too small to tell is a string such as \"<5\".",
	}, tools.Workspace, countCohort)
}

// cohortArgs is embedded in the arguments of every tool that needs a cohort.
type cohortArgs struct {
	datasetArg
	CohortDef []kit.Object `json:"cohort_def" jsonschema_description:"From chiron_edit_cohort or a filter tool; [] is everybody."`
}

type countReply struct {
	DatasetID      string   `json:"dataset_id"`
	SubjectCount   any      `json:"subject_count"`
	Description    string   `json:"description"`
	Warnings       []string `json:"warnings"`
	IsWholeDataset bool     `json:"is_whole_dataset"`
	Loaded         string   `json:"loaded,omitempty"`
	kit.Disclosure
}

func countCohort(ctx context.Context, r *tools.Request, args cohortArgs) (reply countReply, err error) {
	s, err := r.Open(ctx, args.DatasetID)
	if err != nil {
		return reply, err
	}
	c, err := s.CohortArgument()
	if err != nil {
		return reply, err
	}
	count, err := s.Count(ctx, c.Members)
	if err != nil {
		return reply, err
	}
	r.Trace.Rows = 1
	reply = countReply{
		DatasetID: args.DatasetID, SubjectCount: count.Chiron(), Description: c.English(),
		IsWholeDataset: c.IsEverybody(), Loaded: s.Loaded(),
	}
	if reply.Warnings, err = s.Warnings(ctx, c.Cohort); err != nil {
		return reply, err
	}
	reply.Disclosure = s.Disclose(false, &reply.Warnings)
	r.Figure = reply.figure()
	return reply, nil
}
