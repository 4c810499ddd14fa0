package metadata

import (
	"time"

	"chiron-mcp/internal/catalog/dictionary"
)

// State is what one call needs of the metadata, read at one instant. It is
// shared between calls and must not be changed.
type State struct {
	// Dictionary is the same pointer for as long as the dictionary is unchanged.
	Dictionary *dictionary.Dictionary
	Datasets   []Dataset // by ID
	// User is nil if no user has exactly that name.
	User *User
}

// Dataset is what may change about a dataset without being drift.
type Dataset struct {
	RowID       int64
	ID          string
	Name        string
	Description string
	ListVisible bool
	UsesGroups  bool
	// LastLoad is the last ETL run that completed or began to load a source. It is nil if the log has no run.
	LastLoad *Load
}

// Load is one run of the ETL.
type Load struct {
	RowID       int64
	Completed   bool
	Staging     bool
	Abbreviated bool
	// Ended is zero if the run logged no end.
	Ended time.Time
	// Announced says that a later run has been logged, and has loaded no source. It is
	// a dry run, or has only just begun. If no run came before it, RowID is 0.
	Announced bool
}

// User is a Django user.
type User struct {
	Name      string
	Active    bool
	Staff     bool
	Superuser bool
	Grants    map[string]*Grant // by dataset id
}

// Grant is a user's access to one dataset: Chiron's ChironUser.
type Grant struct {
	RowID          int64
	Level          string // as stored, so maybe no level at all
	Workspace      bool
	SubjectDetails bool
	// Groups holds only groups of the grant's own dataset, by name.
	Groups []Group
}

// Group is a permission group. Its lists hold slugs of its own dataset.
type Group struct {
	Name        string
	AllSubjects bool
	// SubjectConcept is the id of the concept that admits subjects, or empty.
	SubjectConcept string
	Concepts       []string
	Categories     []string
	Collections    []string
}

// Dataset returns the dataset with that id, or nil.
func (s *State) Dataset(id string) *Dataset {
	for i := range s.Datasets {
		if s.Datasets[i].ID == id {
			return &s.Datasets[i]
		}
	}
	return nil
}
