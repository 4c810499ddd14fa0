package tools

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/metadata"
)

func init() {
	define(spec{
		name: "chiron_saved_reports", title: "List or open saved reports",
		description: "Lists the reports that this user may see. With report_id, gives that report's cohort_def and table_def.",
	}, savedReports)
}

type savedReportsArgs struct {
	datasetArg
	ReportID *int64 `json:"report_id,omitempty"`
	Search   string `json:"search,omitempty" jsonschema_description:"Part of the name, in any case."`
}

// savedReportsReply is a list or, from ReportID on, one report. A raw field may be null.
type savedReportsReply struct {
	DatasetID string         `json:"dataset_id"`
	Count     *int           `json:"count,omitempty"`
	Reports   []listedReport `json:"reports,omitzero"`

	ReportID    *int64          `json:"report_id,omitempty"`
	Name        *string         `json:"name,omitempty"`
	Description json.RawMessage `json:"description,omitempty"`
	Public      *bool           `json:"public,omitempty"`
	CohortDef   json.RawMessage `json:"cohort_def,omitempty"`
	TableDef    json.RawMessage `json:"table_def,omitempty"`
	Warnings    []string        `json:"warnings,omitempty"`
}

type listedReport struct {
	ReportID    int64   `json:"report_id"`
	Name        string  `json:"name"`
	Description *string `json:"description"`
	Public      bool    `json:"public"`
}

func savedReports(ctx context.Context, r *request, args savedReportsArgs) (reply savedReportsReply, err error) {
	identity, err := r.identify(args.DatasetID)
	if err != nil {
		return reply, err
	}
	if args.ReportID != nil {
		return r.openReport(ctx, identity, *args.ReportID)
	}
	reports, err := r.metadata.Reports(ctx, identity.Grant.RowID)
	if err != nil {
		return reply, err
	}
	listed := []listedReport{}
	for _, report := range reports {
		if strings.Contains(strings.ToLower(report.Name), strings.ToLower(args.Search)) {
			listed = append(listed, listedReport{report.ID, report.Name, report.Description, report.Public})
		}
	}
	r.trace.Rows = len(listed)
	return savedReportsReply{DatasetID: args.DatasetID, Count: new(len(listed)), Reports: listed}, nil
}

// openReport withholds a definition that the caller could not run, because its
// filters hold values that its author typed, a patient's name among them.
func (r *request) openReport(ctx context.Context, identity *access.Identity, id int64) (reply savedReportsReply, err error) {
	report, definition, err := r.metadata.Report(ctx, identity.Grant.RowID, id)
	if err != nil {
		return reply, err
	}
	r.trace.Rows = 1
	reply = savedReportsReply{
		DatasetID: identity.Dataset.ID, ReportID: &report.ID, Name: &report.Name, Description: marshal(report.Description), Public: &report.Public,
		CohortDef: marshal(nil), TableDef: marshal(nil),
	}
	s, err := r.open(ctx, identity.Dataset.ID, access.Workspace, access.SubjectLevel)
	if err == nil {
		err = s.showDefinition(&reply, definition)
	}
	if refusal, refused := errors.AsType[*call.Refusal](err); refused {
		reply.Warnings, err = []string{"The definition is withheld. " + refusal.Message}, nil
	}
	return reply, err
}

// showDefinition gives no detail in a refusal, since that could quote the definition.
func (s *session) showDefinition(reply *savedReportsReply, definition metadata.Definition) error {
	var sets []kit.Object
	if definition.Cohort != nil && json.Unmarshal(definition.Cohort, &sets) != nil {
		return call.Invalidf("Its cohort_def is not a list.")
	}
	if _, err := s.cohort(sets); err != nil {
		return call.Deniedf("Its cohort has a filter that this user may not use, or that is no longer valid.")
	}
	table, dropped, err := s.permittedTableDef(definition.Table)
	if err != nil {
		return err
	}
	if dropped > 0 {
		reply.Warnings = []string{fmt.Sprintf("%d of its columns are left out: this user may not use them, or they no longer exist.", dropped)}
	}
	reply.CohortDef, reply.TableDef = marshal(definition.Cohort), marshal(table)
	return nil
}

// permittedTableDef drops the columns that a run would. Their settings may hold values too.
func (s *session) permittedTableDef(stored json.RawMessage) (table json.RawMessage, dropped int, err error) {
	var parts map[string]json.RawMessage
	var fields []json.RawMessage
	if stored != nil && json.Unmarshal(stored, &parts) != nil || parts["fields"] != nil && json.Unmarshal(parts["fields"], &fields) != nil {
		return nil, 0, call.Invalidf("Its table_def has no list of fields.")
	}
	kept := slices.DeleteFunc(slices.Clone(fields), func(field json.RawMessage) bool { return !s.permitsStoredField(field) })
	switch len(kept) {
	case len(fields):
		return stored, 0, nil
	case 0:
		return nil, 0, call.Deniedf("This user may use none of its columns.")
	}
	parts["fields"] = marshal(kept)
	return marshal(parts), len(fields) - len(kept), nil
}

func (s *session) permitsStoredField(stored json.RawMessage) bool {
	var field struct {
		ConceptID string         `json:"concept_id"`
		Aggregate bool           `json:"aggregate"`
		Method    string         `json:"aggregation_method"`
		Settings  map[string]any `json:"aggregation_settings"`
	}
	if json.Unmarshal(stored, &field) != nil || s.Catalog.Concept(field.ConceptID) == nil {
		return false
	}
	check := s.Field
	if field.Aggregate && (field.Method == "count_all" || field.Method == "count_distinct") && len(field.Settings) == 0 {
		check = s.CountedField
	}
	_, err := check(s.Catalog.Concept(field.ConceptID))
	return err == nil
}
