package metadata

import (
	"context"
	"database/sql"
	"errors"
	"slices"
)

// maxCachedStates bounds the cache where one server has many users.
const maxCachedStates = 1024

type versionedState struct {
	version string
	state   *State
}

// State returns the metadata as it is now, for one user. It is exact: whatever
// was committed before the call is in it. While nothing is committed, a call
// costs one trivial statement.
func (s *Store) State(ctx context.Context, username string) (*State, error) {
	version, err := s.db.version(ctx)
	if err != nil {
		return nil, s.refusal(ctx, "read", err)
	}
	s.mu.Lock()
	cached := s.states[username]
	s.mu.Unlock()
	if version != "" && cached.version == version {
		return cached.state, nil
	}
	err = s.read(ctx, func(at snapshot) error {
		state, err := s.stateAt(at, username)
		cached = versionedState{at.version, state}
		return err
	})
	if err != nil {
		return nil, err
	}
	s.remember(username, cached)
	return cached.state, nil
}

// remember also drops the states of other versions, which would keep old
// dictionaries alive and can never be used again.
func (s *Store) remember(username string, fresh versionedState) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for name, cached := range s.states {
		if cached.version != fresh.version || len(s.states) >= maxCachedStates {
			delete(s.states, name)
		}
	}
	s.states[username] = fresh
}

func (s *Store) stateAt(at snapshot, username string) (state *State, err error) {
	state = &State{}
	if state.Dictionary, err = s.dictionaryAt(at); err != nil {
		return nil, err
	}
	if state.Datasets, err = readDatasets(at); err != nil {
		return nil, err
	}
	if state.User, err = readUser(at, username); err != nil {
		return nil, err
	}
	return state, nil
}

func readDatasets(at snapshot) ([]Dataset, error) {
	rows, err := at.DatasetStates(at.ctx)
	datasets := make([]Dataset, len(rows))
	for i, row := range rows {
		datasets[i] = Dataset{
			RowID: row.ID, ID: row.UniqueID, Name: row.DisplayName, Description: row.Description.String,
			ListVisible: row.ListVisible, UsesGroups: row.UsesGroups,
		}
		if row.LatestID > 0 {
			datasets[i].LastLoad = &Load{
				RowID: row.LoadID.Int64, Completed: row.Status.String == "ETL completed" || !row.LoadID.Valid,
				Staging: row.UsingStaging.Bool, Abbreviated: row.AbbreviatedLoad.Bool, Announced: row.LatestID > row.LoadID.Int64,
				Ended: row.EndDate.Time.UTC(),
			}
		}
	}
	sortBy(datasets, func(d Dataset) string { return d.ID })
	return datasets, err
}

func readUser(at snapshot, username string) (*User, error) {
	if !storable(username) {
		return nil, nil
	}
	row, err := at.User(at.ctx, username)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	grants, err := at.UserGrants(at.ctx, row.ID)
	if err != nil {
		return nil, err
	}
	groups, err := readGroups(at, row.ID)
	if err != nil {
		return nil, err
	}
	user := &User{Name: username, Active: row.IsActive, Staff: row.IsStaff, Superuser: row.IsSuperuser, Grants: map[string]*Grant{}}
	for _, grant := range grants {
		user.Grants[grant.UniqueID] = &Grant{
			RowID: grant.ID, Level: grant.AccessLevel, Workspace: grant.CanViewWorkspace,
			SubjectDetails: grant.CanViewSubjectDetails, Groups: groups[grant.ID],
		}
	}
	return user, nil
}

// readGroups returns a user's groups by grant.
func readGroups(at snapshot, user int64) (map[int64][]Group, error) {
	rows, err := at.UserGroups(at.ctx, user)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	allowed, err := at.UserAllowLists(at.ctx, user)
	if err != nil {
		return nil, err
	}
	type list struct {
		group int64
		of    string
	}
	lists := map[list][]string{}
	for _, row := range allowed {
		key := list{row.GroupID, row.List}
		lists[key] = append(lists[key], row.Slug)
	}
	for _, slugs := range lists {
		slices.Sort(slugs)
	}
	groups := map[int64][]Group{}
	for _, row := range rows {
		groups[row.GrantID] = append(groups[row.GrantID], Group{
			Name: row.Name, AllSubjects: row.AllowAllSubjectsOverride, SubjectConcept: row.SubjectConcept.String,
			Concepts:    lists[list{row.ID, "concept"}],
			Categories:  lists[list{row.ID, "category"}],
			Collections: lists[list{row.ID, "collection"}],
		})
	}
	for _, ofGrant := range groups {
		sortBy(ofGrant, func(g Group) string { return g.Name })
	}
	return groups, nil
}
