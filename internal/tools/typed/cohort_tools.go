package typed

import (
	"context"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/tools"
)

// QuestionArgs is embedded in the arguments of a tool that takes a whole question
// about any dataset. [ReadQuestion] checks them against that dataset's schema.
type QuestionArgs struct {
	Where          kit.Object   `json:"where,omitempty" jsonschema_description:"This and the other parts of the question are as in <dataset>_count."`
	Either         [][]string   `json:"either,omitempty"`
	Having         []kit.Object `json:"having,omitempty"`
	Logic          string       `json:"logic,omitempty"`
	MergeSpellings bool         `json:"merge_spellings,omitempty"`
	CohortDef      []kit.Object `json:"cohort_def,omitempty"`
	Report         string       `json:"report,omitempty"`
	Combine        []kit.Object `json:"combine,omitempty"`
}

var questionKeys = []string{"where", "either", "having", "logic", "merge_spellings", "cohort_def", "report", "combine", "per", "periods"}

// ReadQuestion reads and checks the [QuestionArgs] of the session's call.
func ReadQuestion(ctx context.Context, s *tools.Session) (cohort tools.Cohort, warnings []string, err error) {
	q, err := readEmbedded(ctx, s)
	if err == nil {
		err = q.settleChecks(ctx)
	}
	if err != nil {
		return cohort, nil, err
	}
	return tools.Cohort{Cohort: q.cohort, Members: q.members}, q.allWarnings(), nil
}

func readEmbedded(ctx context.Context, s *tools.Session) (*question, error) {
	own := slices.DeleteFunc(slices.Clone(s.Request.Arguments), func(m args.Member) bool { return !slices.Contains(questionKeys, m.Key) })
	return readArguments(ctx, s, s.Generated.Tools().Filter.Input, args.Document{Root: own})
}

// studyArgs is embedded in the arguments of the three cohort tools.
type studyArgs struct {
	DatasetID string `json:"dataset_id"`
	QuestionArgs
	Per     string     `json:"per,omitempty"`
	Periods kit.Object `json:"periods,omitempty"`
}

// open reads a question that has each subject once.
func (a studyArgs) open(ctx context.Context, r *tools.Request) (*question, error) {
	q, err := a.openWithUnits(ctx, r)
	if err == nil && q.cohort.Per != nil {
		return nil, call.Invalidf("This tool's methods want each subject once, so it takes no per or periods. "+
			"Give the group a pick; or for each record, use %s with share or rate, or %s.", q.Catalog.Tools.Count, rowsTool)
	}
	return q, err
}

func (a studyArgs) openWithUnits(ctx context.Context, r *tools.Request) (*question, error) {
	s, err := r.Open(ctx, a.DatasetID)
	if err != nil {
		return nil, err
	}
	return readEmbedded(ctx, s)
}

// These are the tools whose CSV may be read as a resource.
const (
	rowsTool     = "cohort_rows"
	followUpTool = "cohort_follow_up"
)

// cohortTools returns the tools that take a question and a dataset's id.
func cohortTools() []*tools.Tool {
	return []*tools.Tool{
		tools.Define(tools.Spec{
			Name: "cohort_compare", Title: "Compare arms (Table 1)", Draws: true,
			Description: "Table 1: summarises columns for each arm of a cohort, with standardized differences between two. " +
				`Example: "by": "rx.name", "columns": ["subject.gender", "years(subject.birth_date, rx)", "a1c.value"].`,
		}, tools.SubjectLevel, compare),
		tools.Define(tools.Spec{
			Name: followUpTool, Title: "Time to an event", Draws: true,
			Description: "How soon and how often an event follows an index date, by arm: rates, Kaplan-Meier survival, the log-rank test and hazard ratios. " +
				`Make the event an optional group. Example: "by": "rx.name", "start": "rx", "event": "bleed", "competing": ["subject.death_date"], "max_days": 365.`,
		}, tools.SubjectLevel, followUp),
		tools.Define(tools.Spec{
			Name: rowsTool, Title: "One row for each subject", Draws: true,
			Description: "Lists or exports a cohort, one row for each subject or, with per, each record. For a first or latest value, read a group with a pick. " +
				`Example: "columns": ["subject.id", "rx.name", "a1c.value", "days(rx, bleed)"], "format": "csv".`,
		}, tools.SubjectLevel, listRows),
	}
}

// maxColumns bounds the columns of one call.
const maxColumns = 100

func (q *question) readColumns(texts []string) ([]column, error) {
	switch {
	case len(texts) == 0:
		return nil, call.Invalidf(`columns is empty. Give some, such as "%s".`, q.Catalog.Root.Key+".<concept>")
	case len(texts) > maxColumns:
		return nil, call.Limitedf("There are %d columns; the limit is %d. Ask for them in parts.", len(texts), maxColumns)
	}
	columns := make([]column, len(texts))
	for i, text := range texts {
		var err error
		if columns[i], err = q.readColumn(text); err != nil {
			return nil, call.At("columns", err)
		}
		q.warnOfAllRecords("columns", columns[i])
	}
	return columns, nil
}

// titledColumn names a column in a reply.
type titledColumn struct {
	Column string `json:"column"`
	Title  string `json:"title"`
}
