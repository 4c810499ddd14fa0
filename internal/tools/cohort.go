package tools

import (
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/query"
)

// Cohort is a question that is within the limits and the identity's rights.
type Cohort struct {
	*query.Cohort
	// Members is the plan that chooses its subjects.
	Members query.Plan
}

// Lower checks a cohort, and lowers it to a plan. It does not touch the warehouse.
func (s *Session) Lower(cohort *query.Cohort) (Cohort, error) {
	limits := s.Request.Config.Limits
	err := query.Limits{Groups: limits.CohortGroups, Values: limits.CohortValues, RegexLength: limits.RegexLength}.Check(cohort)
	if err != nil {
		return Cohort{}, err
	}
	members := cohort.Plan()
	if _, err := s.Bind(members); err != nil {
		return Cohort{}, err
	}
	return Cohort{cohort, members}, nil
}

// ReadCohortDef reads the call's argument cohort_def. With none, it is everybody.
func (s *Session) ReadCohortDef() (*query.Cohort, error) {
	sets, _ := args.Plain(s.Request.Arguments.Get("cohort_def")).([]any)
	return cohortdef.Read(sets, s.View)
}

// CohortArgument reads and checks the call's cohort_def. One with any error is never run.
func (s *Session) CohortArgument() (Cohort, error) {
	cohort, err := s.ReadCohortDef()
	if err != nil {
		return Cohort{}, err
	}
	return s.Lower(cohort)
}

// StoredCohort is [Session.CohortArgument] for a cohort_def in JSON, such as a report's.
func (s *Session) StoredCohort(definition []byte) (Cohort, error) {
	cohort, err := cohortdef.Parse(definition, s.View)
	if err != nil {
		return Cohort{}, err
	}
	return s.Lower(cohort)
}
