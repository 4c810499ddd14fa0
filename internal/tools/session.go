package tools

import (
	"encoding/json"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cohort"
	"chiron-mcp/internal/warehouse"
)

// session is one identity reading one load of one dataset.
type session struct {
	*access.View
	reader  *warehouse.Reader
	served  *served
	request *request
}

// bind checks a cohort against the limits and the identity's rights.
func (s *session) bind(model *cohort.Cohort) (access.Cohort, error) {
	limits := s.request.cfg.Limits
	err := cohort.Limits{Groups: limits.CohortGroups, Values: limits.CohortValues, RegexLength: limits.RegexLength}.Check(model)
	if err != nil {
		return access.Cohort{}, err
	}
	return s.Bind(model)
}

// everybody is the cohort of all the subjects that the identity may see.
func (s *session) everybody() (access.Cohort, error) { return s.Bind(&cohort.Cohort{}) }

// cohort reads and checks a cohort_def. One with any error is never run.
func (s *session) cohort(definition []kit.Object) (access.Cohort, error) {
	model, err := cohort.Parse(marshal(definition), s.View)
	if err != nil {
		return access.Cohort{}, err
	}
	return s.bind(model)
}

// marshal writes values that came from JSON, or are made of its types.
func marshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// findConcept finds a concept that the identity may use, by id. One that its
// groups hide reads as absent.
func findConcept(view *access.View, id string) (*catalog.Concept, error) {
	concept, err := view.Concept(id)
	if err == nil && concept == nil {
		err = call.Invalidf("No published concept '%.200s' in dataset '%s'. chiron_find_concepts lists them.", id, view.Dataset.ID)
	}
	return concept, err
}

// loadWarnings tells what a reader of any count should know about the load. It is never nil.
func (s *session) loadWarnings() []string {
	if last := s.Dataset.LastLoad; last != nil && last.Completed && last.Abbreviated {
		return []string{"The last ETL was abbreviated, so the warehouse holds only a sample of this dataset."}
	}
	return []string{}
}
