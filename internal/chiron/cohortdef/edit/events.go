package edit

import (
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/query"
)

// Option is a type of event rule that a criteria set offers.
type Option struct {
	ID     string   `json:"option_id"`
	Title  string   `json:"title"`
	Fields []string `json:"fields"`
}

// Options lists the event rules that the criteria set with that id offers.
func Options(dataset Dataset, definition []byte, id string) ([]Option, error) {
	e := &editor{dataset: dataset}
	if decode(definition, &e.sets) != nil {
		return nil, call.Invalidf("cohort_def must be a list of objects.")
	}
	at, err := e.find(id, aSet)
	if err != nil {
		return nil, err
	}
	form, err := e.eventForm(at)
	if err != nil {
		return nil, err
	}
	var options []Option
	for _, rule := range cohortdef.EventRules(form.set.Collection) {
		options = append(options, form.option(rule))
	}
	return options, nil
}

// eventForm refuses a cohort with an error, and a set that can have no event rule.
func (e *editor) eventForm(at place) (*eventForm, error) {
	model, err := e.read()
	if err != nil {
		return nil, err
	}
	form := &eventForm{fields: e.fields, set: model.Sets[at.index]}
	if form.yearOnly, err = e.checkEvents(model, form.set); err != nil {
		return nil, err
	}
	for _, set := range model.Sets {
		if _, err := e.checkEvents(model, set); err == nil && set.Count.IsDefault() {
			form.targets = append(form.targets, set.ID)
		}
	}
	return form, nil
}

func (e *editor) checkEvents(model *query.Cohort, set *query.Set) (yearOnly bool, err error) {
	if cohortdef.EventRules(set.Collection) == nil {
		return false, call.Invalidf("%s has no event date, so it takes no event rule. Filter on one of its concepts instead.", set.Collection.Name)
	}
	return e.dataset.CheckEvents(set.Collection, model.Name(set))
}

// overwriteRule is [editor.eventForm] without the set's present rule, which may
// be the cohort's error.
func (e *editor) overwriteRule(at place) (*eventForm, error) {
	delete(at.set, ruleKey)
	return e.eventForm(at)
}

func (e *editor) createEventRule() error {
	at, err := e.subject(aSet)
	if err != nil {
		return err
	}
	_, err = e.overwriteRule(at)
	at.set[ruleKey] = object{"type": cohortdef.NoRestriction}
	return err
}

func (e *editor) modifyEventRule() error {
	id, option := e.fields.required(idKey), e.fields.text("option_type")
	if id == "" {
		return call.Invalidf("transformation: entry_id is required: the id of a criteria set.")
	}
	at, err := e.find(id, aSet)
	if err != nil {
		return err
	}
	form, err := e.overwriteRule(at)
	if err != nil {
		return err
	}
	if offered := cohortdef.EventRules(form.set.Collection); !slices.Contains(offered, option) {
		return call.Invalidf("%s does not offer the option_type %s. It offers %s.", form.set.Collection.Name, call.Quote(option), call.QuoteAll(offered))
	}
	at.set[ruleKey] = form.read(option)
	if problems := e.fields.allProblems(); problems != nil {
		return &Rejection{Errors: problems, Hint: "chiron_event_rule_options gives each option's fields."}
	}
	return nil
}

func (e *editor) deleteEventRule() error {
	at, err := e.subject(aSet)
	if err != nil {
		return err
	}
	if at.set[ruleKey] == nil {
		return call.Invalidf("This criteria set has no event rule to delete.")
	}
	delete(at.set, ruleKey)
	e.releaseFrom(textAt(at.set, idKey))
	return nil
}
