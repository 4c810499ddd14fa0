package tools

import (
	"context"
	"slices"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/table"
	"chiron-mcp/internal/warehouse"
)

func init() {
	define(spec{
		name: "chiron_crosstab", title: "Cross-tabulate a cohort",
		description: "Counts a cohort's subjects by each combination of some concepts. Numbers, ages and dates go into bins. " +
			"The cohort's criteria also narrow the records counted.",
	}, crosstab)
}

// leastCrosstabCap keeps a small export cap from refusing ordinary crosstabs.
// Above it the export cap holds, as a crosstab by subject id is an export.
const leastCrosstabCap = 1000

type crosstabArgs struct {
	cohortArgs
	Rows []string `json:"rows" jsonschema_description:"Concept ids."`
	Cols []string `json:"cols" jsonschema_description:"Concept ids; may be []."`
}

type crosstabReply struct {
	DatasetID   string `json:"dataset_id"`
	AnalysisDef struct {
		Rows []analysisEntry `json:"rows,omitempty"`
		Cols []analysisEntry `json:"cols,omitempty"`
	} `json:"analysis_def"`
	Result struct {
		Header  []string `json:"header"`
		Records [][]any  `json:"records"`
	} `json:"result"`
	Warnings []string `json:"warnings"`
	Note     string   `json:"note"`
}

type analysisEntry struct {
	EntryID   string `json:"entry_id"`
	ConceptID string `json:"concept_id"`
}

func crosstab(ctx context.Context, r *request, args crosstabArgs) (reply crosstabReply, err error) {
	s, err := r.open(ctx, args.DatasetID, access.Workspace, r.crosstabsAllowed)
	if err != nil {
		return reply, err
	}
	t, err := s.readTable(ctx, args.CohortDef, func(reader *table.Reader) (*table.Table, error) {
		return reader.Crosstab(slices.Concat(args.Rows, args.Cols))
	})
	if err != nil {
		return reply, err
	}
	if reply.Result.Records, err = t.combinations(ctx); err != nil {
		return reply, err
	}
	var entries []analysisEntry
	for _, column := range t.table.Columns {
		entries = append(entries, analysisEntry{column.ID, column.Concept().ID})
	}
	reply.AnalysisDef.Rows, reply.AnalysisDef.Cols = entries[:len(args.Rows)], entries[len(args.Rows):]
	reply.DatasetID, reply.Warnings, reply.Result.Header = args.DatasetID, t.warnings, append(t.table.Header(), "subject count")
	reply.Note = "A subject counts once in each combination that it reaches, so counts need not add up to the cohort. null is no value or no record."
	if s.Masks(1) {
		reply.Note += " A count too small to tell is " + s.MaskedCount() + ", and text with such a count is left out."
	}
	r.trace.Rows = len(reply.Result.Records)
	return reply, nil
}

func (r *request) crosstabsAllowed(*access.Identity) error {
	if !r.cfg.Crosstabs {
		return call.Deniedf("Crosstabs are turned off on this server, by CHIRON_MCP_CROSSTABS.")
	}
	return nil
}

// combinations gives each combination's labels and count, as the identity may know them.
func (t *tableCall) combinations(ctx context.Context) ([][]any, error) {
	if err := t.checkBreakdown(ctx); err != nil {
		return nil, err
	}
	limit := min(max(t.request.cfg.MaxExportRows, leastCrosstabCap), warehouse.MaxGroups)
	found, err := t.reader.Crosstab(ctx, t.cohort, t.table, limit+1)
	if len(found) > limit {
		return nil, call.Limitedf("The crosstab has more than %d combinations. Use fewer or coarser concepts, or a narrower cohort.", limit)
	}
	records := [][]any{}
	for _, combination := range found {
		if !t.withholds(combination) {
			records = append(records, append(slices.Clip(combination.Cells), t.Shown(combination.Subjects)))
		}
	}
	return records, err
}

// checkBreakdown refuses to spell out the values of a few subjects: the
// cohort's, or those of them that have a row.
func (t *tableCall) checkBreakdown(ctx context.Context) error {
	mayLose := warehouse.MayLoseSubjects(t.cohort, t.table)
	if !mayLose && !t.Masks(1) {
		return nil
	}
	members, err := t.reader.Count(ctx, t.cohort)
	if err == nil {
		err = t.CheckBreakdown(members)
	}
	if err != nil || !mayLose {
		return err
	}
	shown, err := t.reader.CountInTable(ctx, t.cohort, t.table)
	if err != nil {
		return err
	}
	t.warnOfLost(members, shown)
	return t.CheckBreakdown(shown)
}

func (t *tableCall) withholds(combination warehouse.Combination) bool {
	for i, column := range t.table.Columns {
		if combination.Cells[i] != nil && t.Withholds(column.Concept(), combination.Subjects) {
			return true
		}
	}
	return false
}
