package tools

import (
	"context"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog/kit"
)

func init() {
	define(spec{
		name: "chiron_count_cohort", title: "Count a cohort",
		description: "Counts the subjects of a cohort_def; [] is everybody. A count too small to tell is a string such as \"<5\".",
	}, countCohort)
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
}

func countCohort(ctx context.Context, r *request, args cohortArgs) (reply countReply, err error) {
	s, err := r.open(ctx, args.DatasetID, access.Workspace)
	if err != nil {
		return reply, err
	}
	c, err := s.cohort(args.CohortDef)
	if err != nil {
		return reply, err
	}
	count, err := s.reader.Count(ctx, c)
	if err != nil {
		return reply, err
	}
	r.trace.Rows = 1
	return countReply{
		DatasetID: args.DatasetID, SubjectCount: s.Shown(count), Description: c.Model().English(),
		Warnings: s.loadWarnings(), IsWholeDataset: c.Model().IsEverybody(),
	}, nil
}
