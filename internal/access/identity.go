// Package access decides who may see what. Nothing else masks a count, cuts a date
// to its year or says what is PHI. A call passes through it like this:
//
//	identity, err := policy.Identify(state, user, datasetID)
//	view := identity.View(catalog)
//	bound, err := view.Bind(plan)            // the only way in
//	answer, err := evaluator.Run(ctx, bound)
//	released := bound.Release(answer.Frames) // the only way out
package access

import (
	"slices"
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/chiron/metadata"
)

// Level is how much an identity may see. The zero Level sees nothing.
type Level int

// The levels, least first.
const (
	Aggregate Level = iota + 1
	Deidentified
	PHI
)

var levelNames = []string{"", "agg", "deid", "phi"}

// ParseLevel reads a level's exact name.
func ParseLevel(name string) (Level, bool) {
	level := slices.Index(levelNames, name)
	return Level(max(level, 0)), level > 0
}

func (l Level) String() string { return levelNames[l] }

// Policy is what a deployment sets over and above Chiron's grants.
type Policy struct {
	Ceiling Level
	// Datasets, unless empty, are the only ones served.
	Datasets []string
	Operator bool
	// MaskLimit is the greatest count that the level agg is not told.
	MaskLimit int
	// CountKey, unless nil, turns on strict counts and gives the key that seeds their noise.
	CountKey func() (string, error)
	// ShowAgesOver89 leaves ages, and the years of PHI dates, uncapped below the level phi.
	ShowAgesOver89 bool
	// SpansInYears refuses days between PHI dates below the level phi.
	SpansInYears bool
	// Now gives the time in the site's zone, which decides what "today" is.
	Now func() time.Time
}

// Identity is a user's standing on one dataset at one instant.
type Identity struct {
	User    string
	Dataset *metadata.Dataset
	Grant   *metadata.Grant
	// Level is the grant's, capped by the ceiling.
	Level Level

	live   *dictionary.Dataset
	policy Policy
	// today is the site's date, as a midnight in UTC.
	today time.Time
}

// Serves reports whether the dataset is on the allowlist.
func (p Policy) Serves(dataset string) bool {
	return len(p.Datasets) == 0 || slices.Contains(p.Datasets, dataset)
}

// Lists reports whether the user may learn that the dataset exists.
func (p Policy) Lists(state *metadata.State, dataset *metadata.Dataset) bool {
	return p.Serves(dataset.ID) && (dataset.ListVisible || state.User != nil && state.User.Grants[dataset.ID] != nil)
}

// CheckUser refuses a user who may not use the server at all.
func (p Policy) CheckUser(state *metadata.State, name string) error {
	switch user := state.User; {
	case user == nil:
		return call.Deniedf("No Django user named '%s'. Names are case-sensitive.", name)
	case !user.Active:
		return call.Deniedf("Django user '%s' is inactive. Ask a Chiron administrator to activate it.", name)
	case user.Superuser && !p.Operator:
		return call.Deniedf("Django user '%s' is a superuser. Use an ordinary account, or set CHIRON_MCP_OPERATOR.", name)
	}
	return nil
}

// CheckOperator refuses a user who may not use the operator's tools.
func (p Policy) CheckOperator(state *metadata.State, name string) error {
	if err := p.CheckUser(state, name); err != nil {
		return err
	}
	if !p.Operator || !state.User.Staff {
		return call.Deniedf("This is an operator tool. It needs CHIRON_MCP_OPERATOR and a user who is staff.")
	}
	return nil
}

// Identify resolves a user's grant on a dataset. It never creates one.
func (p Policy) Identify(state *metadata.State, name, datasetID string) (*Identity, error) {
	if !p.Serves(datasetID) {
		return nil, call.Deniedf("Dataset '%.100s' is not in CHIRON_MCP_DATASETS.%s", datasetID, p.DatasetHint(state, datasetID))
	}
	dataset := state.Dataset(datasetID)
	if dataset == nil || !p.Lists(state, dataset) && state.User != nil {
		return nil, call.Invalidf("No dataset with unique_id '%.100s'. chiron_datasets lists them.%s", datasetID, p.DatasetHint(state, datasetID))
	}
	if err := p.CheckUser(state, name); err != nil {
		return nil, err
	}
	grant := state.User.Grants[datasetID]
	if grant == nil {
		return nil, call.Deniedf("User '%s' has no ChironUser on dataset '%s'. Ask a Chiron administrator for access.", name, datasetID)
	}
	level, ok := ParseLevel(grant.Level)
	if !ok {
		return nil, call.Deniedf("The grant of '%s' on dataset '%s' has no valid access level. "+
			"A Chiron administrator must set it to agg, deid or phi.", name, datasetID)
	}
	year, month, day := p.Now().Date()
	return &Identity{
		User: name, Dataset: dataset, Grant: grant, Level: min(level, p.Ceiling),
		live: state.Dictionary.Dataset(datasetID), policy: p, today: time.Date(year, month, day, 0, 0, 0, 0, time.UTC),
	}, nil
}

// A Gate is a check that a tool makes before it does anything.
type Gate func(*Identity) error

// Workspace is the gate of every tool that reads the dictionary or the data.
func Workspace(id *Identity) error {
	if !id.Grant.Workspace {
		return call.Deniedf("User '%s' may not use the workspace of dataset '%s': can_view_workspace is off.", id.User, id.Dataset.ID)
	}
	return nil
}

// SubjectLevel is the gate of the tools that return rows.
func SubjectLevel(id *Identity) error {
	if id.Level < Deidentified {
		return call.Deniedf("User '%s' has the level '%s' on dataset '%s' and cannot see subject-level data. "+
			"Ask for counts or a crosstab instead.", id.User, id.Level, id.Dataset.ID)
	}
	return nil
}

// SubjectDetails is the gate of a single subject's page.
func SubjectDetails(id *Identity) error {
	if !id.Grant.SubjectDetails {
		return call.Deniedf("User '%s' may not look at single subjects of dataset '%s': can_view_subject_details is off.", id.User, id.Dataset.ID)
	}
	return nil
}
