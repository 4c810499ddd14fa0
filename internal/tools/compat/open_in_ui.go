package compat

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_open_in_ui", Title: "Open a cohort in Chiron", Writes: true, Familiar: []string{"columns", "sort"},
		Description: "Writes a cohort, and any columns, to Chiron and gives a link. The mode report saves a new private report. " +
			"The mode workspace replaces what the user has open in Chiron, and its undo history: ask first.",
	}, tools.SubjectLevel.Before(savingAllowed), openInUI)
}

const (
	modeReport    = "report"
	modeWorkspace = "workspace"
)

type handOffArgs struct {
	cohortArgs
	Columns     []tabledef.ColumnArg `json:"columns,omitempty" jsonschema_description:"As in chiron_run_table."`
	Sort        []tabledef.SortArg   `json:"sort,omitempty"`
	Name        string               `json:"name,omitempty"`
	Description string               `json:"description,omitempty"`
	Mode        *string              `json:"mode,omitempty" jsonschema:"default=report" jsonschema_description:"report or workspace."`
}

type handOffReply struct {
	Mode         string   `json:"mode"`
	URL          string   `json:"url"`
	DatasetID    string   `json:"dataset_id"`
	SubjectCount *int64   `json:"subject_count"`
	Describe     string   `json:"describe"`
	Note         string   `json:"note"`
	Warnings     []string `json:"warnings,omitempty"`

	ReportID   int64  `json:"report_id,omitempty"`
	ReportsURL string `json:"reports_url,omitempty"`
	Name       string `json:"name,omitempty"`
	Public     *bool  `json:"public,omitempty"`

	ResultsURL    string `json:"results_url,omitempty"`
	LoadedForUser string `json:"loaded_for_user,omitempty"`
}

func savingAllowed(r *tools.Request) error {
	if !r.Config.AllowSave {
		return call.Deniedf("Writing to Chiron is disabled. An operator can allow it with CHIRON_MCP_ALLOW_SAVE=1.")
	}
	return nil
}

func openInUI(ctx context.Context, r *tools.Request, args handOffArgs) (reply handOffReply, err error) {
	reply = handOffReply{Mode: *cmp.Or(args.Mode, new(modeReport)), DatasetID: args.DatasetID}
	if reply.Mode != modeReport && reply.Mode != modeWorkspace {
		return reply, call.Invalidf("mode must be 'report' or 'workspace'.")
	}
	h, err := checkHandOff(ctx, r, args)
	if err != nil {
		return reply, err
	}
	reply.Describe = h.cohort.English()
	reply.SubjectCount, reply.Warnings = h.count(ctx)
	base := datasetURL(r, args.DatasetID)
	if reply.Mode == modeWorkspace {
		reply.URL, reply.ResultsURL, reply.LoadedForUser = base+"/query", base+"/results", h.User
		reply.Note = "The link holds no state or login: it shows this cohort to that user, once signed in to Chiron. Reload any open page."
		r.Figure = reply.figure()
		return reply, r.Metadata.LoadWorkspace(ctx, h.Grant.RowID, h.definition, chironTime(r))
	}
	reply.Name, reply.Public = cmp.Or(args.Name, "Cohort from Claude"), new(false)
	report := metadata.NewReport{Name: reply.Name, Description: args.Description, Definition: h.definition}
	reply.ReportID, err = r.Metadata.SaveReport(ctx, h.Grant.RowID, report, chironTime(r))
	reply.URL, reply.ReportsURL = reportURL(r, args.DatasetID, reply.ReportID), base+"/reports"
	reply.Note = "The link holds no login. The report is private until its owner shares it in Chiron."
	r.Figure = reply.figure()
	return reply, err
}

func datasetURL(r *tools.Request, datasetID string) string {
	return r.Config.UIURL + "/" + url.PathEscape(datasetID)
}

func reportURL(r *tools.Request, datasetID string, id int64) string {
	return fmt.Sprintf("%s/reports/%d", datasetURL(r, datasetID), id)
}

// chironTime is the present as Django would store it.
func chironTime(r *tools.Request) time.Time {
	if r.Config.UseTZ {
		return r.Policy.Now().UTC()
	}
	return r.Policy.Now()
}

// handOff is a definition that Chiron will run as we would.
type handOff struct {
	*tools.Session
	cohort     tools.Cohort
	definition metadata.Definition
	// offline, unless nil, says why the session has no warehouse. What can be
	// checked without one can still be saved.
	offline *call.Refusal
}

func checkHandOff(ctx context.Context, r *tools.Request, args handOffArgs) (*handOff, error) {
	s, outage, err := r.OpenOrOffline(ctx, args.DatasetID)
	if err != nil {
		return nil, err
	}
	h := &handOff{Session: s, offline: outage, definition: metadata.Definition{Cohort: tools.Marshal(args.CohortDef)}}
	if h.cohort, err = s.CohortArgument(); err != nil {
		return nil, err
	}
	if err := refuseHandOff(h.cohortFault(ctx)); err != nil {
		return nil, err
	}
	if len(args.Columns) == 0 && len(args.Sort) == 0 {
		return h, nil
	}
	if err := refuseColumnWhere(args.Columns); err != nil {
		return nil, err
	}
	t, err := readTable(ctx, s, h.cohort, tableArgs{Columns: args.Columns, Sort: args.Sort}.read)
	if err != nil {
		return nil, err
	}
	h.definition.Table = t.table.Definition()
	return h, refuseHandOff(h.tableFault(ctx, t.table))
}

func refuseColumnWhere(columns []tabledef.ColumnArg) error {
	if !slices.ContainsFunc(columns, func(column tabledef.ColumnArg) bool { return len(column.Where) > 0 }) {
		return nil
	}
	return refuseHandOff("Chiron's columns have no where. Add a criteria set with the count rule `at least` 0 to the cohort, "+
		"and name it in the column's aggregation_criteria_set.", nil)
}

func refuseHandOff(fault string, err error) error {
	if err == nil && fault != "" {
		return call.Invalidf("Nothing was written, because Chiron would not give the same result. %s", fault)
	}
	return err
}

func (h *handOff) cohortFault(ctx context.Context) (string, error) {
	model := h.cohort.Cohort
	if h.offline != nil && len(cohortdef.NaNRisks(model)) > 0 {
		return "", h.offline
	}
	for _, set := range model.Sets {
		for entry := range set.Entries() {
			if h.offline != nil && (len(entry.Patterns) > 0 || entry.Concept.Kind == kit.Ontology) {
				return "", h.offline
			}
			for _, pattern := range entry.Patterns {
				if err := h.CheckPattern(ctx, pattern); err != nil {
					return "", err
				}
			}
		}
	}
	return h.NotInChiron(ctx, model)
}

func (h *handOff) tableFault(ctx context.Context, t *tabledef.Table) (string, error) {
	if fault := t.NotInChiron(h.YearOnly); fault != "" {
		return fault, nil
	}
	for _, column := range t.Columns {
		concept := column.Concept
		risksNaN, risksCodes := column.Is(tabledef.Average) && !concept.Traits.Whole, column.Is(tabledef.HasValueText) && concept.Kind == kit.Ontology
		switch {
		case h.offline != nil && (risksNaN || risksCodes):
			return "", h.offline
		case risksNaN:
			if hasNaN, err := h.HasNaN(ctx, concept); hasNaN || err != nil {
				return concept.Name + " holds a NaN, on which Chiron's average fails.", err
			}
		case risksCodes && concept.Hierarchy:
			if codes, err := h.Spellings(ctx, concept, column.Values); len(codes) > 0 || err != nil {
				return "Chiron looks for " + concept.Name + " by its labels, not by its codes.", err
			}
		}
	}
	return "", nil
}

// count is a courtesy: it is nil if it fails, and leaves time for the write.
func (h *handOff) count(ctx context.Context) (subjects *int64, warnings []string) {
	if h.offline != nil {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, h.Request.Config.Limits.CallTimeout/2)
	defer cancel()
	count, err := h.Count(ctx, h.cohort.Members)
	if err != nil {
		return nil, nil
	}
	warnings, _ = h.Warnings(ctx, h.cohort.Cohort)
	return count.Tally().SubjectCount, warnings
}
