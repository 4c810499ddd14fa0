package compat

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_crosstab", Title: "Cross-tabulate a cohort", Draws: true,
		Description: "Counts a cohort's subjects by each combination of some concepts. Numbers, ages and dates go into bins. " +
			"The cohort's criteria also narrow the records counted.",
	}, tools.Workspace.Then(crosstabsAllowed), crosstab)
}

// leastCrosstabCap keeps a small export cap from refusing ordinary crosstabs.
// Above it the export cap holds, as a crosstab by subject id is an export.
const leastCrosstabCap = 1000

type crosstabArgs struct {
	cohortArgs
	Rows []string `json:"rows" jsonschema_description:"Concept ids."`
	Cols []string `json:"cols" jsonschema_description:"Concept ids; may be []."`
	offsetArg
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
	Warnings   []string `json:"warnings"`
	Note       string   `json:"note"`
	Truncated  bool     `json:"truncated,omitempty"`
	NextOffset int      `json:"next_offset,omitempty"`
	Cut        string   `json:"cut,omitempty"`
	Loaded     string   `json:"loaded,omitempty"`
	kit.Disclosure
}

type analysisEntry struct {
	EntryID   string `json:"entry_id"`
	ConceptID string `json:"concept_id"`
}

func crosstab(ctx context.Context, r *tools.Request, args crosstabArgs) (reply crosstabReply, err error) {
	s, err := r.Open(ctx, args.DatasetID)
	if err != nil {
		return reply, err
	}
	t, err := readTableArgument(ctx, s, func(reader *tabledef.Reader) (*tabledef.Table, error) {
		return reader.Crosstab(slices.Concat(args.Rows, args.Cols))
	})
	if err != nil {
		return reply, err
	}
	records, omitted, err := t.combinations(ctx)
	if err != nil {
		return reply, err
	}
	var entries []analysisEntry
	for _, column := range t.table.Columns {
		entries = append(entries, analysisEntry{column.ID, column.Concept.ID})
	}
	reply.AnalysisDef.Rows, reply.AnalysisDef.Cols = entries[:len(args.Rows)], entries[len(args.Rows):]
	reply.DatasetID, reply.Warnings, reply.Result.Header = args.DatasetID, t.warnings, append(t.table.Header(), "subject count")
	reply.Note = "A subject counts once in each combination that it reaches, so counts need not add up to the cohort. null is no value or no record."
	if s.IsMasked() && !s.IsStrict() {
		reply.Note += fmt.Sprintf(" A count too small to tell is %v.", s.SmallCount())
	}
	reply.Disclosure, reply.Loaded = s.Disclose(omitted, &reply.Warnings), s.Loaded()
	listed, page, notice := tools.FitPage(r, records, args.Offset, reply)
	reply.Result.Records, reply.Cut = listed, notice
	reply.Truncated, reply.NextOffset = page.HasMore, page.NextOffset
	r.Figure = t.crosstabFigure(reply, records, args.Offset)
	return reply, nil
}

func crosstabsAllowed(r *tools.Request, _ *access.Identity) error {
	if !r.Config.Crosstabs {
		return call.Deniedf("Crosstabs are turned off on this server, by CHIRON_MCP_CROSSTABS.")
	}
	return nil
}

// combinations gives each combination's labels and count.
func (t *tableCall) combinations(ctx context.Context) (records [][]any, omitted bool, err error) {
	if err := t.sizeBins(ctx); err != nil {
		return nil, false, err
	}
	limit := min(max(t.Request.Config.MaxExportRows, leastCrosstabCap), query.MaxCells)
	breakdowns := []query.Breakdown{{Joins: t.table.Joins, Subjects: true, Limit: limit, Collated: true}}
	for _, column := range t.table.Columns {
		breakdowns[0].By = append(breakdowns[0].By, column.Of)
	}
	if query.MayLoseMembers(t.table.Joins) {
		breakdowns = append(breakdowns, query.Breakdown{Subjects: true}, query.Breakdown{Joins: t.table.Joins, Subjects: true})
	}
	frames, err := t.Ask(ctx, t.cohort.Members.With(breakdowns...))
	switch {
	case err != nil:
		return nil, false, err
	case frames[0].TooFew:
		return nil, false, t.TooFew()
	case frames[0].Truncated:
		return nil, false, call.Limitedf("The crosstab has more than %d combinations. Use fewer or coarser concepts, or a narrower cohort.", limit)
	case len(frames) > 1:
		if lost := t.Difference(frames[1].Cells[0].Subjects, frames[2].Cells[0].Subjects); lost.Rank() > 0 {
			t.warnOfLost(cmp.Or[any](lost.Chiron(), "Some"))
		}
	}
	records = make([][]any, len(frames[0].Cells))
	for i, combination := range frames[0].Cells {
		for j, column := range t.table.Columns {
			records[i] = append(records[i], column.Cell(combination.Labels[j].JSON()))
		}
		records[i] = append(records[i], combination.Subjects.Chiron())
	}
	return records, frames[0].Omitted, nil
}
