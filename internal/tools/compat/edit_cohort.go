package compat

import (
	"context"
	"errors"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/chiron/cohortdef/edit"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_edit_cohort", Title: "Edit a cohort",
		Description: "Applies one transformation to a cohort_def and returns the new one. Start from []. " +
			"Sets are ANDed, and one record must pass all the entries of a set. Check `successful`.",
	}, tools.SubjectLevel, editCohort)
	define(tools.Spec{
		Name: "chiron_event_rule_options", Title: "List a set's event rules",
		Description: "Lists the rules that can limit when a criteria set's records happened, with their fields for modify_event_rule.",
	}, tools.SubjectLevel, eventRuleOptions)
}

type editArgs struct {
	cohortArgs
	Transformation kit.Object `json:"transformation" jsonschema_description:"A flat object of type and its fields. add_entry: concept_id, the filter_input fields of chiron_describe_concept, entry_id to replace one. add_criteria_set: collection_id. clear_all. With an entry's entry_id: delete_entry (remove_empty_criteria_sets), change_to_boolean_or (with the next entry), change_to_boolean_and. With a set's: delete_criteria_set, set_criteria_set_alias (alias), add_criteria_set_count_rule (rule_operator: at least, at most or exactly; rule_count), sort_cd_entries (child_ids; one from another set moves here), create_event_rule, modify_event_rule (option_type, its fields), delete_event_rule."`
}

// editReply has the first keys if the edit was applied, and else the others.
type editReply struct {
	Successful bool `json:"successful"`

	CohortDef          []kit.Object `json:"cohort_def,omitzero"`
	EntryID            string       `json:"entry_id,omitzero"`
	Describe           string       `json:"describe,omitzero"`
	ValidationErrors   []string     `json:"validation_errors,omitzero"`
	ValidationWarnings []string     `json:"validation_warnings,omitzero"`

	Unchanged      []kit.Object `json:"unchanged_cohort_def,omitzero"`
	PartlyRepaired []kit.Object `json:"partly_repaired_cohort_def,omitzero"`
	Errors         []string     `json:"errors,omitzero"`
	Warnings       any          `json:"warnings,omitzero"` // a list, or null
	Hint           string       `json:"hint,omitzero"`
}

func editCohort(ctx context.Context, r *tools.Request, args editArgs) (edited editReply, err error) {
	dataset, err := openForEditing(ctx, r, args.DatasetID)
	if err != nil {
		return edited, err
	}
	result, err := edit.Apply(ctx, dataset, tools.Marshal(args.CohortDef), args.Transformation)
	if rejection, ok := errors.AsType[*edit.Rejection](err); ok {
		return editReply{
			Unchanged: args.CohortDef, PartlyRepaired: asObjects(rejection.Remainder),
			Errors: append([]string{}, rejection.Errors...), Warnings: rejection.Warnings, Hint: rejection.Hint,
		}, nil
	}
	if err != nil {
		return edited, err
	}
	const otherKeysRoom = 1000
	size := len(tools.Marshal(result.Definition))
	limit := r.Config.Tools.ReplyBytes - tools.NoticeRoom - otherKeysRoom
	if size > limit {
		return edited, call.Limitedf("The new cohort_def has %d bytes, and a reply has room for %d. Use fewer values, or a /pattern/. %s", size, limit, tools.RaiseTheLimit)
	}
	warnings, err := dataset.Warnings(ctx, result.Cohort)
	return editReply{
		Successful: true, CohortDef: asObjects(result.Definition), EntryID: result.EntryID, Describe: result.Cohort.English(),
		ValidationErrors: []string{}, ValidationWarnings: warnings,
	}, err
}

// asObjects keeps nil apart from empty.
func asObjects(sets []cohortdef.Object) []kit.Object {
	if sets == nil {
		return nil
	}
	objects := make([]kit.Object, len(sets))
	for i, set := range sets {
		objects[i] = tools.Marshal(set)
	}
	return objects
}

type eventOptionsArgs struct {
	cohortArgs
	EntryID string `json:"entry_id" jsonschema_description:"A criteria set's id, not an entry's."`
}

type eventOptionsReply struct {
	EntryID string        `json:"entry_id"`
	Usage   string        `json:"usage"`
	Options []edit.Option `json:"options"`
}

const eventOptionsUsage = `Call chiron_edit_cohort with {"type": "modify_event_rule", "entry_id", "option_type": an option_id, and its fields}. ` +
	`Bounds are inclusive and optional: YYYY-MM-DD in a date range, YYYY in a year range, days in an age range. ` +
	`Beside a year range, days ago must be a multiple of 365. ` +
	`For relative_to_other_event, target_entry_id is a set's id; give the fields that end in that id. ` +
	`Both day counts are required, negative for before; the other three are "start" (the default) or, on an interval, "end".`

func eventRuleOptions(ctx context.Context, r *tools.Request, args eventOptionsArgs) (reply eventOptionsReply, err error) {
	dataset, err := openForEditing(ctx, r, args.DatasetID)
	if err != nil {
		return reply, err
	}
	options, err := edit.Options(dataset, tools.Marshal(args.CohortDef), args.EntryID)
	if err != nil {
		return reply, err
	}
	r.Trace.Rows = len(options)
	return eventOptionsReply{EntryID: args.EntryID, Usage: eventOptionsUsage, Options: options}, nil
}

func openForEditing(ctx context.Context, r *tools.Request, datasetID string) (editedDataset, error) {
	s, err := r.Open(ctx, datasetID)
	return editedDataset{s}, err
}
