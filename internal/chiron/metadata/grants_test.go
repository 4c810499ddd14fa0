package metadata

import (
	"slices"
	"testing"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/demo"
)

func (f fixture) listed(t *testing.T, user string) []ListedGrant {
	t.Helper()
	grants, err := f.Grants(t.Context())
	check(t, err)
	return slices.DeleteFunc(grants, func(g ListedGrant) bool { return g.User != user || g.Dataset != demo.ID })
}

func TestSetGrantChangesOnlyWhatIsGiven(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		want := ListedGrant{User: "stranger", Active: true, Dataset: demo.ID, Level: "agg", Workspace: true, Groups: []string{"site_a", "site_b"}}
		set := func(change GrantChange) {
			t.Helper()
			change.User, change.Dataset = "stranger", demo.ID
			check(t, f.SetGrant(t.Context(), change))
			same(t, []ListedGrant{want}, f.listed(t, "stranger"))
		}
		set(GrantChange{Level: "agg", Groups: []string{"site_b", "site_a", "site_b"}})
		want.Workspace, want.SubjectDetails = false, true
		set(GrantChange{Workspace: new(false), SubjectDetails: new(true)})
		want.Level, want.Groups = "deid", []string{}
		set(GrantChange{Level: "deid", Groups: []string{}})
	})
}

func TestARefusedGrantChangesNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		before, err := f.Grants(t.Context())
		check(t, err)
		for want, change := range map[string]GrantChange{
			"No Django user": {User: "Sitea", Dataset: demo.ID, Level: "phi"},
			"No dataset":     {User: "sitea", Dataset: "nowhere", Level: "phi"},
			"must be agg":    {User: "sitea", Dataset: demo.ID, Level: "PHI"},
			"give a level":   {User: "stranger", Dataset: demo.ID},
			`no group "everyone". Its groups are ["all"`: {User: "sitea", Dataset: demo.ID, Level: "phi", Groups: []string{"all", "everyone"}},
		} {
			refused(t, f.SetGrant(t.Context(), change), call.Invalid, want)
		}
		after, err := f.Grants(t.Context())
		check(t, err)
		same(t, before, after)
	})
}

func TestRevokeNeverDestroysReportsUnasked(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		revoke := func(r Revocation) (Revoked, error) {
			r.Dataset = demo.ID
			return f.Revoke(t.Context(), r)
		}
		check(t, f.LoadWorkspace(t.Context(), f.grant(t, "demouser").RowID, Definition{}, noon))
		f.site.ExecMetadata(t, `INSERT INTO chiron_contentflag (created, modified, content_id, chironuser_id, flag_type)
			SELECT r.created, r.created, r.id, u.id, 'star' FROM chiron_usercreatedcontent r, chiron_chironuser u`)
		for want, r := range map[string]Revocation{
			"--reports-to": {User: "demouser"}, `"stranger" has no grant`: {User: "demouser", Heir: "stranger"},
			"another user": {User: "demouser", Heir: "demouser"}, "has no grant": {User: "stranger"},
		} {
			_, err := revoke(r)
			refused(t, err, call.Invalid, want)
		}
		same(t, []int64{4, 3, 2, 1}, f.reportIDs(t, "demouser"))

		_, err := revoke(Revocation{User: "demouser", Heir: "sitea"})
		check(t, err)
		same(t, nil, f.grant(t, "demouser"))
		same(t, []int64{3, 2, 1}, f.reportIDs(t, "sitea"))

		done, err := revoke(Revocation{User: "admin", DeleteReports: true})
		check(t, err)
		same(t, Revoked{Reports: 3}, done)
		same(t, []string{"2", "5"}, f.column(t, `SELECT id FROM chiron_usercreatedcontent ORDER BY id`))
	})
}

func TestRevokeRespectsASitesOwnForeignKey(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		want := f.grant(t, "sitea")
		f.site.ExecMetadata(t, `CREATE TABLE site_training (grant_id integer REFERENCES chiron_chironuser (id) DEFERRABLE INITIALLY DEFERRED)`)
		f.site.ExecMetadata(t, `INSERT INTO site_training VALUES ($1)`, want.RowID)
		_, err := f.Revoke(t.Context(), Revocation{User: "sitea", Dataset: demo.ID})
		refused(t, err, call.Unavailable, "another table still refers")
		same(t, want, f.grant(t, "sitea"))
	})
}
