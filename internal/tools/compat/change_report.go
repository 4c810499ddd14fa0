package compat

import (
	"cmp"
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_update_report", Title: "Change a saved report", Writes: true, Familiar: []string{"columns", "add_columns", "sort"},
		Description: "Changes a report that this user created; what is left out stays. There is no undo, and public shows it to all of the dataset's users: ask first.",
	}, tools.SubjectLevel.Before(changesAllowed), updateReport)
	define(tools.Spec{
		Name: "chiron_delete_report", Title: "Delete a saved report", Writes: true,
		Description: "Deletes a report that this user created, for everybody and for good: ask first.",
	}, tools.Workspace.Before(changesAllowed), deleteReport)
}

func changesAllowed(r *tools.Request) error {
	if r.Config.AllowSave && !r.Config.AllowReportChanges {
		return call.Deniedf("Changing and deleting reports is disabled. An operator can allow it with CHIRON_MCP_ALLOW_REPORT_CHANGES=1.")
	}
	return savingAllowed(r)
}

type updateReportArgs struct {
	datasetArg
	ReportID      int64                `json:"report_id"`
	Name          *string              `json:"name,omitempty"`
	Description   *string              `json:"description,omitempty" jsonschema:"minLength=0"`
	Public        *bool                `json:"public,omitempty"`
	CohortDef     []kit.Object         `json:"cohort_def,omitempty"`
	Columns       []tabledef.ColumnArg `json:"columns,omitempty" jsonschema_description:"Replaces them all. Columns and sort are as in chiron_run_table."`
	AddColumns    []tabledef.ColumnArg `json:"add_columns,omitempty"`
	RemoveColumns []string             `json:"remove_columns,omitempty" jsonschema_description:"Concept ids, headers or entry_ids."`
	Sort          []tabledef.SortArg   `json:"sort,omitempty"`
}

type updateReportReply struct {
	ReportID int64  `json:"report_id"`
	Name     string `json:"name"`
	Public   bool   `json:"public"`
	// Changed names the arguments whose parts of the report now differ.
	Changed      []string `json:"changed"`
	Columns      []string `json:"columns"`
	SubjectCount *int64   `json:"subject_count"`
	URL          string   `json:"url"`
	Describe     string   `json:"describe"`
	Warnings     []string `json:"warnings"`
}

// reportUpdate gathers what a call changes, and checks it before anything is written.
type reportUpdate struct {
	handOff
	args   updateReportArgs
	change metadata.ReportChange
	reply  updateReportReply
}

func updateReport(ctx context.Context, r *tools.Request, args updateReportArgs) (reply updateReportReply, err error) {
	s, err := r.Open(ctx, args.DatasetID)
	if err != nil {
		return reply, err
	}
	report, err := r.Metadata.OwnReport(ctx, s.Grant.RowID, args.ReportID)
	if err != nil {
		return reply, err
	}
	u := &reportUpdate{handOff: handOff{Session: s}, args: args}
	if u.definition, err = report.Definition(); err != nil {
		return reply, err
	}
	if err := u.reword(report.Report); err != nil {
		return reply, err
	}
	for _, step := range []func(context.Context) error{u.reviseCohort, u.reviseTable, u.tryTable} {
		if err := step(ctx); err != nil {
			return reply, err
		}
	}
	u.reply.SubjectCount, _ = u.count(ctx) // the table has given the warnings
	u.reply.Describe, u.reply.URL = u.cohort.English(), reportURL(r, args.DatasetID, report.ID)
	r.Trace.Rows = 1
	return u.reply, r.Metadata.UpdateReport(ctx, report, u.change, chironTime(r))
}

func (u *reportUpdate) note(part string, changed bool) bool {
	if changed {
		u.reply.Changed = append(u.reply.Changed, part)
	}
	return changed
}

func (u *reportUpdate) reword(old metadata.Report) error {
	args := u.args
	u.reply = updateReportReply{ReportID: old.ID, Name: old.Name, Public: old.Public, Columns: []string{}, Warnings: []string{}}
	if args.Name != nil {
		name := strings.TrimSpace(*args.Name)
		if name == "" {
			return call.Invalidf("A report's name cannot be blank. Leave name out to keep it.")
		}
		if u.note("name", name != old.Name) {
			u.change.Name, u.reply.Name = &name, name
		}
	}
	if u.note("description", args.Description != nil && *args.Description != *cmp.Or(old.Description, new(""))) {
		u.change.Description = args.Description
	}
	if u.note("public", args.Public != nil && *args.Public != old.Public) {
		u.change.Public, u.reply.Public = args.Public, *args.Public
	}
	return nil
}

func (u *reportUpdate) reviseCohort(ctx context.Context) (err error) {
	given := tools.Marshal(u.args.CohortDef)
	if !u.note("cohort_def", u.args.CohortDef != nil && !sameCohort(given, u.definition.Cohort)) {
		u.cohort, err = u.StoredCohort(u.definition.Cohort)
		return call.At("The report's cohort cannot be run, so give a new cohort_def", err)
	}
	if u.cohort, err = u.CohortArgument(); err != nil {
		return err
	}
	u.change.Definition.Cohort = given
	return refuseHandOff(u.cohortFault(ctx))
}

// sameCohort ignores spacing and the order of keys. An absent cohort is everybody.
func sameCohort(a, b json.RawMessage) bool {
	read := func(definition json.RawMessage) any {
		if definition == nil {
			return []any{}
		}
		return args.Plain(args.Parse(definition).Root)
	}
	return reflect.DeepEqual(read(a), read(b))
}

func (u *reportUpdate) reviseTable(context.Context) error {
	args := u.args
	if args.Columns == nil && args.Sort == nil && len(args.AddColumns)+len(args.RemoveColumns) == 0 {
		return nil
	}
	if err := refuseColumnWhere(slices.Concat(args.Columns, args.AddColumns)); err != nil {
		return err
	}
	reader := &tabledef.Reader{Catalog: u.Catalog, Rights: u.View, Cohort: u.cohort.Cohort}
	revised, err := reader.Revise(u.definition.Table, tabledef.Revision{Columns: args.Columns, Remove: args.RemoveColumns, Add: args.AddColumns, Sort: args.Sort})
	if err != nil {
		return err
	}
	u.note("columns", revised.ColumnsChanged)
	if u.note("sort", revised.SortChanged) || revised.ColumnsChanged {
		u.definition.Table, u.change.Definition.Table = revised.Definition, revised.Definition
	}
	return nil
}

// tryTable reads one row of the report as it would be.
func (u *reportUpdate) tryTable(ctx context.Context) error {
	if u.reply.Changed == nil {
		return call.Invalidf("Nothing to change: the report is already so. " +
			"Give a new name, description, public, cohort_def, columns, add_columns, remove_columns or sort.")
	}
	t, err := readTable(ctx, u.Session, u.cohort, func(reader *tabledef.Reader) (*tabledef.Table, error) { return reader.Stored(u.definition.Table) })
	if err != nil {
		if tabledef.NamesNoFields(u.definition.Table) {
			return nil // a cohort is of use even if the dataset has no default columns
		}
		return err
	}
	if redefined := u.change.Definition; (redefined.Cohort != nil || redefined.Table != nil) && !tabledef.NamesNoFields(u.definition.Table) {
		if err := refuseHandOff(u.tableFault(ctx, t.table)); err != nil {
			return err
		}
	}
	_, err = t.read(ctx, postgres.Paging{Limit: 1})
	u.reply.Columns, u.reply.Warnings = t.table.Header(), t.warnings
	return err
}

type deleteReportArgs struct {
	datasetArg
	ReportID    int64  `json:"report_id"`
	ConfirmName string `json:"confirm_name" jsonschema_description:"The report's exact name."`
}

type deleteReportReply struct {
	Deleted  bool   `json:"deleted"`
	ReportID int64  `json:"report_id"`
	Name     string `json:"name"`
}

func deleteReport(ctx context.Context, r *tools.Request, args deleteReportArgs) (reply deleteReportReply, err error) {
	identity, err := r.Identify(args.DatasetID)
	if err != nil {
		return reply, err
	}
	report, err := r.Metadata.OwnReport(ctx, identity.Grant.RowID, args.ReportID)
	if err != nil {
		return reply, err
	}
	if strings.TrimSpace(args.ConfirmName) != strings.TrimSpace(report.Name) {
		return reply, call.Invalidf("Nothing was deleted: confirm_name is not the name of report %d, which is %s. Check with the user that it is the one meant.",
			report.ID, call.Quote(report.Name))
	}
	r.Trace.Rows = 1
	return deleteReportReply{Deleted: true, ReportID: report.ID, Name: report.Name}, r.Metadata.DeleteReport(ctx, report)
}
