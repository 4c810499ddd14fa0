package edit

import (
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/cohortdef"
)

func (e *editor) clear() error {
	e.sets = nil
	return e.fields.finish()
}

func (e *editor) addSet() error {
	id := e.fields.required(collectionKey)
	if err := e.fields.finish(); err != nil {
		return err
	}
	collection, err := e.collection(id)
	if err == nil {
		e.newSet(collection)
	}
	return err
}

func (e *editor) collection(id string) (*catalog.Collection, error) {
	collection, err := e.dataset.Collection(id)
	if err == nil && collection == nil {
		err = cohortdef.NoCollection(id)
	}
	return collection, err
}

func (e *editor) deleteSet() error {
	at, err := e.subject(aSet)
	if err == nil {
		e.removeSet(at)
	}
	return err
}

func (e *editor) setAlias() error {
	alias := e.fields.text("alias")
	at, err := e.subject(aSet)
	if err != nil {
		return err
	}
	at.set["alias"] = alias
	if alias == "" {
		delete(at.set, "alias")
	}
	return nil
}

func (e *editor) setCountRule() error {
	f, operators := e.fields, []string{cohortdef.AtLeast, cohortdef.AtMost, cohortdef.Exactly}
	operator, count := f.text("rule_operator"), f.natural("rule_count", notAnInteger("rule_count"))
	f.demand(count != nil, "rule_count is required.")
	if !slices.Contains(operators, operator) {
		f.fail("rule_operator must be one of %s.", call.QuoteAll(operators))
	}
	at, err := e.subject(aSet)
	if err != nil {
		return err
	}
	// Undoing a rule is how a cohort that should not have it is repaired.
	if undoes := at.set[countKey] != nil && operator == cohortdef.AtLeast && *count == 1; !undoes {
		if err := e.checkCountable(at.set); err != nil {
			return err
		}
	}
	at.set[countKey] = object{"type": operator, "value": *count}
	return nil
}

func (e *editor) checkCountable(set object) error {
	collection, err := e.collection(textAt(set, collectionKey))
	if err != nil {
		return err
	}
	isTarget := slices.ContainsFunc(e.sets, func(other object) bool { return targetOf(other) == textAt(set, idKey) })
	switch {
	case collection.IsRoot():
		return call.Invalidf("A set on %s cannot have a count rule: each subject has one such record.", collection.Name)
	case isTarget || targetOf(set) != "":
		return call.Invalidf("Neither set of a %s pair may have a count rule. The typed tools can count records in a window.", cohortdef.RelativeToOtherEvent)
	}
	return nil
}
