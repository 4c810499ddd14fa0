package metadata

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"maps"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/metadata/queries"
)

// ListedGrant is a grant as an operator sees it.
type ListedGrant struct {
	User           string   `json:"user"`
	Active         bool     `json:"active"`
	Dataset        string   `json:"dataset"`
	Level          string   `json:"level"`
	Workspace      bool     `json:"can_view_workspace"`
	SubjectDetails bool     `json:"can_view_subject_details"`
	Groups         []string `json:"groups"`
}

// Grants lists every grant, by dataset and then user.
func (s *Store) Grants(ctx context.Context) ([]ListedGrant, error) {
	var rows []queries.GrantsRow
	err := s.read(ctx, func(at snapshot) (err error) {
		rows, err = at.Grants(at.ctx)
		return err
	})
	slices.SortFunc(rows, func(a, b queries.GrantsRow) int {
		return cmp.Or(cmp.Compare(a.Dataset, b.Dataset), cmp.Compare(a.Username, b.Username), cmp.Compare(a.GroupName.String, b.GroupName.String))
	})
	grants := []ListedGrant{}
	for i, row := range rows {
		if i == 0 || row.ID != rows[i-1].ID {
			grants = append(grants, ListedGrant{
				User: row.Username, Active: row.IsActive, Dataset: row.Dataset, Level: row.AccessLevel,
				Workspace: row.CanViewWorkspace, SubjectDetails: row.CanViewSubjectDetails, Groups: []string{},
			})
		}
		if last := &grants[len(grants)-1]; row.GroupName.Valid {
			last.Groups = append(last.Groups, row.GroupName.String)
		}
	}
	return grants, err
}

// GrantChange creates or changes a grant. What is empty or nil stays as it is. A
// new grant needs a level, and starts with the workspace, without subject
// details and in no group. Its JSON goes to the audit log.
type GrantChange struct {
	User           string `json:"user"`
	Dataset        string `json:"-"`
	Level          string `json:"level,omitzero"`
	Workspace      *bool  `json:"can_view_workspace,omitzero"`
	SubjectDetails *bool  `json:"can_view_subject_details,omitzero"`
	// Groups replaces the membership; empty but not nil, it ends all.
	Groups []string `json:"groups,omitzero"`
}

// SetGrant applies a change in one transaction. It never creates a user.
func (s *Store) SetGrant(ctx context.Context, change GrantChange) error {
	if !slices.Contains([]string{"", "agg", "deid", "phi"}, change.Level) {
		return call.Invalidf("The level must be agg, deid or phi, not %q.", change.Level)
	}
	return s.write(ctx, func(q *queries.Queries) error {
		found, err := findGrant(ctx, q, change.User, change.Dataset)
		if err != nil {
			return err
		}
		id, err := saveGrant(ctx, q, found, change)
		if err != nil || change.Groups == nil {
			return err
		}
		return setGroups(ctx, q, id, found.dataset.ID, change.Groups)
	})
}

type foundGrant struct {
	user    int64
	dataset queries.DatasetByIDRow
	grant   *queries.GrantOfRow // nil if there is none
}

func findGrant(ctx context.Context, q *queries.Queries, username, datasetID string) (foundGrant, error) {
	user, err := q.User(ctx, username)
	if errors.Is(err, sql.ErrNoRows) {
		return foundGrant{}, call.Invalidf("No Django user named %q. Names are case-sensitive, and users are created in Chiron's admin pages.", username)
	} else if err != nil {
		return foundGrant{}, err
	}
	dataset, err := q.DatasetByID(ctx, datasetID)
	if errors.Is(err, sql.ErrNoRows) {
		return foundGrant{}, call.Invalidf("No dataset with unique_id %q.", datasetID)
	} else if err != nil {
		return foundGrant{}, err
	}
	grant, err := q.GrantOf(ctx, user.ID, dataset.ID)
	if errors.Is(err, sql.ErrNoRows) {
		return foundGrant{user.ID, dataset, nil}, nil
	}
	return foundGrant{user.ID, dataset, &grant}, err
}

func saveGrant(ctx context.Context, q *queries.Queries, found foundGrant, change GrantChange) (int64, error) {
	was := cmp.Or(found.grant, &queries.GrantOfRow{CanViewWorkspace: true})
	level := cmp.Or(change.Level, was.AccessLevel)
	workspace, details := *cmp.Or(change.Workspace, &was.CanViewWorkspace), *cmp.Or(change.SubjectDetails, &was.CanViewSubjectDetails)
	switch {
	case found.grant != nil:
		return was.ID, q.UpdateGrant(ctx, queries.UpdateGrantParams{
			ID: was.ID, AccessLevel: level, CanViewWorkspace: workspace, CanViewSubjectDetails: details,
		})
	case level == "":
		return 0, call.Invalidf("%q has no grant on %q yet, so give a level: agg, deid or phi.", change.User, change.Dataset)
	}
	return q.InsertGrant(ctx, queries.InsertGrantParams{
		UserID: found.user, DatasetID: found.dataset.ID, AccessLevel: level, CanViewWorkspace: workspace, CanViewSubjectDetails: details,
	})
}

func setGroups(ctx context.Context, q *queries.Queries, grant, dataset int64, names []string) error {
	rows, err := q.DatasetGroups(ctx, dataset)
	if err != nil {
		return err
	}
	groups := map[string]int64{}
	for _, row := range rows {
		groups[row.Name] = row.ID
	}
	if err := q.DeleteMemberships(ctx, grant); err != nil {
		return err
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		group, exists := groups[name]
		if !exists {
			return call.Invalidf("The dataset has no group %q. Its groups are %q.", name, slices.Sorted(maps.Keys(groups)))
		}
		if err := q.InsertMembership(ctx, grant, group); err != nil {
			return err
		}
	}
	return nil
}

// Revocation removes a grant. Reports belong to a grant and cannot outlive it,
// so one that has any needs an Heir or DeleteReports. Its JSON goes to the audit log.
type Revocation struct {
	User    string `json:"user"`
	Dataset string `json:"-"`
	// Heir is a user with a grant on the dataset, who becomes the reports' creator.
	Heir          string `json:"reports_to,omitzero"`
	DeleteReports bool   `json:"delete_reports,omitzero"`
}

// Revoked is what came of a [Revocation].
type Revoked struct {
	// Reports counts the saved reports and cohorts that were handed over or deleted.
	Reports int64
	// Autocreates says that Chiron makes a new grant when the user next opens the dataset.
	Autocreates bool
}

// Revoke removes a grant with its memberships, workspace, stars and shares, in
// one transaction.
func (s *Store) Revoke(ctx context.Context, r Revocation) (done Revoked, err error) {
	if r.Heir != "" && (r.DeleteReports || r.Heir == r.User) {
		return done, call.Invalidf("Either hand the reports to another user or delete them.")
	}
	err = s.write(ctx, func(q *queries.Queries) error {
		found, err := existingGrant(ctx, q, r.User, r.Dataset)
		if err != nil {
			return err
		}
		done.Autocreates = found.dataset.AutocreateChironUser
		if done.Reports, err = disposeOfReports(ctx, q, found.grant.ID, r); err != nil {
			return err
		}
		return each(ctx, found.grant.ID, q.DeleteSharesWith, q.DeleteFlagsBy, q.DeleteCohortSnapshots,
			q.DeleteTableSnapshots, q.DeleteAnalysisSnapshots, q.DeleteMemberships, q.DeleteGrant)
	})
	return done, err
}

func existingGrant(ctx context.Context, q *queries.Queries, username, datasetID string) (foundGrant, error) {
	found, err := findGrant(ctx, q, username, datasetID)
	if err == nil && found.grant == nil {
		err = call.Invalidf("%q has no grant on %q.", username, datasetID)
	}
	return found, err
}

// disposeOfReports returns how many there were. One that is saved meanwhile
// fails the transaction by its foreign key.
func disposeOfReports(ctx context.Context, q *queries.Queries, grant int64, r Revocation) (int64, error) {
	count, err := q.CountContent(ctx, grant)
	switch {
	case err != nil:
		return 0, err
	case r.Heir != "":
		heir, err := existingGrant(ctx, q, r.Heir, r.Dataset)
		if err != nil {
			return 0, err
		}
		return count, q.TransferContent(ctx, heir.grant.ID, grant)
	case r.DeleteReports:
		return count, each(ctx, grant, q.DeleteContentShares, q.DeleteContentFlags, q.DeleteContent)
	case count > 0:
		return 0, call.Invalidf("%q has %d saved report(s) or cohort(s) on %q, which cannot outlive the grant. Nothing was changed. "+
			"Add --reports-to USER to hand them over, or --delete-reports.", r.User, count, r.Dataset)
	}
	return count, nil
}
