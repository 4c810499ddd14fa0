package edit

import (
	"context"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/cohortdef"
)

func (e *editor) addEntry(ctx context.Context) error {
	concept, err := e.concept()
	if err != nil {
		return err
	}
	f, form := e.fields, processors[processorName(concept, e.dataset.YearOnly(concept))]
	entry := form.read(f)
	entry[idKey], entry["concept_id"] = newID(), concept.ID
	readPrefilter(f, concept, entry)
	replaced, validateOnly, ignoreWarnings := f.text(idKey), f.flag("validate_only"), f.flag(ignoreField)
	if problems := f.allProblems(); problems != nil {
		return rejectForm(problems...)
	}
	if err := e.put(entry, concept, replaced); err != nil {
		return err
	}
	// Rights and limits come before any look at the data.
	if _, err := e.read(); err != nil {
		return err
	}
	warnings := []string{}
	if form.vet != nil {
		if warnings, err = form.vet(ctx, e.dataset, concept, entry); err != nil {
			return err
		}
	}
	switch {
	case len(warnings) > 0 && !ignoreWarnings:
		return &Rejection{Warnings: warnings, Hint: "Terms are whole and case-sensitive. Correct them, or set ignore_warnings."}
	case testsNothing(entry):
		return &Rejection{Errors: []string{noTerms}, Warnings: warnings, Hint: "Each term was dropped. chiron_concept_values lists them."}
	case validateOnly:
		return &Rejection{Warnings: warnings, Hint: "The entry is valid. Leave out validate_only to add it."}
	}
	e.entryID = textAt(entry, idKey)
	return nil
}

func rejectForm(problems ...string) error {
	return &Rejection{Errors: problems, Warnings: []string{}, Hint: "chiron_describe_concept gives the concept's fields, under filter_input."}
}

func (e *editor) concept() (*catalog.Concept, error) {
	id := e.fields.text("concept_id")
	if id == "" {
		return nil, call.Invalidf("transformation: concept_id is required. chiron_find_concepts lists them.")
	}
	concept, err := e.dataset.Concept(id)
	if err == nil && concept == nil {
		err = cohortdef.NoConcept(id)
	}
	return concept, err
}

func readPrefilter(f *fields, concept *catalog.Concept, entry object) {
	switch value := f.text(prefilterField); {
	case value != "" && concept.Prefilter == nil:
		f.fail("%s has no prefilter. Leave out %s.", concept.Name, prefilterField)
	case value != "":
		entry[prefilterField] = value
	case concept.Prefilter != nil && concept.PrefilterRequired:
		f.fail("%s is required: without it, %s would be tested on records of every kind.", prefilterField, concept.Name)
	}
}

// put replaces the node with that id or, given none, appends to the first set of
// the concept's collection.
func (e *editor) put(entry object, concept *catalog.Concept, replaced string) error {
	inCollection := func(set object) bool { return textAt(set, collectionKey) == concept.Collection.ID }
	if replaced != "" {
		at, err := e.find(replaced, anEntry, aGroup)
		if err != nil {
			return err
		}
		if !inCollection(at.set) {
			return call.Invalidf("%s belongs to the collection %q, so it cannot replace an entry of another. Delete that, and add this.",
				concept.Name, concept.Collection.ID)
		}
		at.replace(entry)
		return nil
	}
	if _, err := e.read(); err != nil {
		return err
	}
	var set object
	if first := slices.IndexFunc(e.sets, inCollection); first >= 0 {
		set = e.sets[first]
	} else {
		set = e.newSet(concept.Collection)
	}
	set[listKey] = append(listOf(set), entry)
	return nil
}

// subject finds the node that entry_id names, once the other fields are read.
func (e *editor) subject(kinds ...kind) (place, error) {
	id := e.fields.required(idKey)
	if err := e.fields.finish(); err != nil {
		return place{}, err
	}
	return e.find(id, kinds...)
}

func (e *editor) deleteEntry() error {
	removeEmpty := e.fields.flag("remove_empty_criteria_sets")
	at, err := e.subject(anEntry, aGroup)
	if err != nil {
		return err
	}
	if at.remove(); removeEmpty && len(listOf(at.set)) == 0 {
		e.removeSet(at)
	}
	return nil
}
