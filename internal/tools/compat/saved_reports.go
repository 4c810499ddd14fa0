package compat

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_saved_reports", Title: "List or open saved reports",
		Description: "Lists the reports that this user may see. With report_id, gives that report's cohort_def and table_def.",
	}, tools.Granted, savedReports)
}

type savedReportsArgs struct {
	datasetArg
	ReportID *int64 `json:"report_id,omitempty"`
	Search   string `json:"search,omitempty" jsonschema_description:"Part of the name, in any case."`
	Scope    string `json:"scope,omitempty" jsonschema:"enum=all,enum=mine"`
	offsetArg
}

// savedReportsReply is a list or, from ReportID on, one report. A raw field may be null.
type savedReportsReply struct {
	DatasetID string `json:"dataset_id"`
	*kit.Page
	Reports []listedReport `json:"reports,omitzero"`

	ReportID    *int64          `json:"report_id,omitempty"`
	Name        *string         `json:"name,omitempty"`
	Description json.RawMessage `json:"description,omitempty"`
	Public      *bool           `json:"public,omitempty"`
	Mine        *bool           `json:"mine,omitempty"`
	CohortDef   json.RawMessage `json:"cohort_def,omitempty"`
	TableDef    json.RawMessage `json:"table_def,omitempty"`
	Warnings    []string        `json:"warnings,omitempty"`
}

type listedReport struct {
	ReportID    int64   `json:"report_id"`
	Name        string  `json:"name"`
	Description *string `json:"description"`
	Public      bool    `json:"public"`
	Mine        bool    `json:"mine"`
}

func savedReports(ctx context.Context, r *tools.Request, args savedReportsArgs) (reply savedReportsReply, err error) {
	identity, err := r.Identify(args.DatasetID)
	if err != nil {
		return reply, err
	}
	if args.ReportID != nil {
		return openReport(ctx, r, identity, *args.ReportID)
	}
	reports, err := r.Metadata.Reports(ctx, identity.Grant.RowID)
	if err != nil {
		return reply, err
	}
	listed, search := []listedReport{}, tools.NewSearch(args.Search)
	for _, report := range reports {
		if search.IsPartOf(report.Name) && (report.Mine || args.Scope != "mine") {
			listed = append(listed, listedReport{report.ID, report.Name, report.Description, report.Public, report.Mine})
		}
	}
	listed, page := tools.Page(listed, kit.Paging{Offset: args.Offset, Limit: new(len(listed))})
	r.Trace.Rows = len(listed)
	return savedReportsReply{DatasetID: args.DatasetID, Page: page, Reports: listed}, nil
}

// openReport withholds a definition that the caller could not run, because its
// filters hold values that its author typed, a patient's name among them.
func openReport(ctx context.Context, r *tools.Request, identity *access.Identity, id int64) (reply savedReportsReply, err error) {
	report, definition, err := r.Metadata.Report(ctx, identity.Grant.RowID, id)
	if err != nil {
		return reply, err
	}
	r.Trace.Rows = 1
	reply = savedReportsReply{
		DatasetID: identity.Dataset.ID, ReportID: &report.ID, Name: &report.Name, Description: tools.Marshal(report.Description), Public: &report.Public,
		Mine: &report.Mine, CohortDef: tools.Marshal(nil), TableDef: tools.Marshal(nil),
	}
	s, err := r.Through(tools.SubjectLevel).Open(ctx, identity.Dataset.ID)
	if err == nil {
		err = showDefinition(ctx, s, &reply, definition)
	}
	if refusal, refused := errors.AsType[*call.Refusal](err); refused {
		reply.Warnings, err = []string{"The definition is withheld. " + refusal.Message}, nil
	}
	return reply, err
}

// showDefinition reads it as a run would. Its refusal gives no detail, since that could quote the definition.
func showDefinition(ctx context.Context, s *tools.Session, reply *savedReportsReply, definition metadata.Definition) error {
	cannotRun := call.Deniedf("It uses something that this user may not, or that is no longer valid.")
	cohort, err := s.StoredCohort(definition.Cohort)
	if err != nil {
		return cannotRun
	}
	var shown json.RawMessage
	var dropped int
	_, err = readTable(ctx, s, cohort, func(reader *tabledef.Reader) (*tabledef.Table, error) {
		shown, dropped = reader.Shown(definition.Table)
		// Its cohort is of use even if the dataset has no default columns to run it with.
		if tabledef.NamesNoFields(definition.Table) {
			return &tabledef.Table{}, nil
		}
		return reader.Stored(definition.Table)
	})
	if err != nil {
		return cannotRun
	}
	if dropped > 0 {
		reply.Warnings = []string{fmt.Sprintf("%d of its columns are left out: this user may not use them, or they no longer exist.", dropped)}
	}
	reply.CohortDef, reply.TableDef = tools.Marshal(definition.Cohort), tools.Marshal(shown)
	return nil
}
