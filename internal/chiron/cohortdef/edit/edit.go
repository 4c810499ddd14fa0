// Package edit applies Chiron's transformations to a cohort_def. It knows
// Chiron's forms and event options, but no SQL and no access rule.
//
// It works on the document, not on the model of package query, so that a part
// that cannot be read can still be deleted, and the rest is kept as written.
package edit

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/query"
)

// Dataset is a dataset as the identity that edits may see it.
type Dataset interface {
	cohortdef.Names
	// YearOnly reports whether only the years of the concept's dates may be known.
	YearOnly(*catalog.Concept) bool
	// CheckEvents refuses event rules on a collection, or says if they need whole years.
	CheckEvents(collection *catalog.Collection, setName string) (yearOnly bool, err error)
	// Read reads a cohort_def, and refuses one that could not be run.
	Read(definition []byte) (*query.Cohort, error)
	// CheckPattern refuses a regular expression that does not compile.
	CheckPattern(ctx context.Context, pattern string) error
	// Held returns at least those of the values that a visible subject has.
	Held(ctx context.Context, concept *catalog.Concept, values []string) ([]string, error)
	// Terms returns the label, by code, of each term of a hierarchy that has one of
	// the names as its code or its label, and that a visible subject has or is under.
	Terms(ctx context.Context, concept *catalog.Concept, names []string) (map[string]string, error)
}

// Result is an edited cohort that has no error.
type Result struct {
	Definition []cohortdef.Object
	Cohort     *query.Cohort
	// EntryID is the id of the entry that add_entry made.
	EntryID string
}

// Rejection is the error of an edit that was understood but not applied.
type Rejection struct {
	Errors []string
	// Warnings is nil where the transformation can have none.
	Warnings []string
	Hint     string
	// Remainder, unless nil, is what a deletion left of a cohort with several
	// errors. It cannot be run, but the next deletion can start from it.
	Remainder []cohortdef.Object
}

func (r *Rejection) Error() string { return strings.Join(slices.Concat(r.Errors, r.Warnings), " ") }

// editor applies one transformation.
type editor struct {
	document
	dataset Dataset
	fields  *fields
	entryID string
}

type transformation struct {
	apply   func(*editor, context.Context) error
	deletes bool
}

var transformations = map[string]transformation{
	"add_entry":                   {apply: (*editor).addEntry},
	"delete_entry":                {apply: onDocument((*editor).deleteEntry), deletes: true},
	"add_criteria_set":            {apply: onDocument((*editor).addSet)},
	"delete_criteria_set":         {apply: onDocument((*editor).deleteSet), deletes: true},
	"set_criteria_set_alias":      {apply: onDocument((*editor).setAlias)},
	"add_criteria_set_count_rule": {apply: onDocument((*editor).setCountRule)},
	"change_to_boolean_or":        {apply: onCohort((*editor).join)},
	"change_to_boolean_and":       {apply: onCohort((*editor).split)},
	"sort_cd_entries":             {apply: onCohort((*editor).sort)},
	"create_event_rule":           {apply: onDocument((*editor).createEventRule)},
	"modify_event_rule":           {apply: onDocument((*editor).modifyEventRule)},
	"delete_event_rule":           {apply: onDocument((*editor).deleteEventRule), deletes: true},
	"clear_all":                   {apply: onDocument((*editor).clear)},
}

// onDocument is for an edit that needs no data, and may repair a cohort.
func onDocument(apply func(*editor) error) func(*editor, context.Context) error {
	return func(e *editor, _ context.Context) error { return apply(e) }
}

// onCohort is for an edit that rebuilds lists, which could lose a malformed part.
func onCohort(apply func(*editor) error) func(*editor, context.Context) error {
	return func(e *editor, _ context.Context) error {
		if _, err := e.read(); err != nil {
			return err
		}
		return apply(e)
	}
}

// Apply applies a transformation, a JSON object of "type" and its fields. Its
// error is a [*Rejection], a refusal, or the dataset's own.
func Apply(ctx context.Context, dataset Dataset, definition, change []byte) (*Result, error) {
	e := &editor{dataset: dataset, fields: &fields{}}
	if decode(definition, &e.sets) != nil || decode(change, &e.fields.given) != nil {
		return nil, call.Invalidf("cohort_def must be a list of objects, and transformation an object.")
	}
	name := e.fields.text("type")
	t, known := transformations[name]
	if !known {
		return nil, call.Invalidf("Unknown transformation type %s. The types are %s.",
			call.Quote(name), strings.Join(slices.Sorted(maps.Keys(transformations)), ", "))
	}
	if err := t.apply(e, ctx); err != nil {
		return nil, err
	}
	model, err := e.check(ctx)
	if t.deletes && isCallers(err) {
		return nil, &Rejection{
			Errors: []string{err.Error()}, Remainder: e.definition(),
			Hint: "That part is gone, but another has an error. Delete it from partly_repaired_cohort_def.",
		}
	}
	if err != nil {
		return nil, call.At("The edit would leave the cohort with an error", err)
	}
	return &Result{Definition: e.definition(), Cohort: model, EntryID: e.entryID}, nil
}

// isCallers tells a refusal of what the caller wrote from a failing database.
func isCallers(err error) bool {
	refusal, ok := errors.AsType[*call.Refusal](err)
	return ok && (refusal.Cause == nil || refusal.Reason == call.Invalid)
}

// read reads the document as it now stands. The cohort's sets are in its order.
func (e *editor) read() (*query.Cohort, error) {
	definition, err := json.Marshal(e.sets)
	if err != nil {
		return nil, err
	}
	return e.dataset.Read(definition)
}

// check is [editor.read], and compiles the regular expressions too.
func (e *editor) check(ctx context.Context) (*query.Cohort, error) {
	model, err := e.read()
	if err != nil {
		return nil, err
	}
	for _, set := range model.Sets {
		for entry := range set.Entries() {
			for _, pattern := range entry.Patterns {
				if err := e.dataset.CheckPattern(ctx, pattern); err != nil {
					return nil, err
				}
			}
		}
	}
	return model, nil
}
