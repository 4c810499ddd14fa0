package metadata

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"sync"
	"testing"
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/localpg"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

const setLevel = `UPDATE chiron_chironuser SET access_level = $1`

func TestState(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		state := f.state(t, "sitea")
		same(t, &Load{RowID: 2, Completed: true, Ended: demo.Deployment(0).Datasets[0].Loads[1].End}, state.Dataset(demo.ID).LastLoad)
		same(t, &Dataset{RowID: 2, ID: "Other", Name: "Other", ListVisible: true, UsesGroups: true}, state.Dataset("Other"))
		same(t, &User{Name: "sitea", Active: true, Grants: map[string]*Grant{demo.ID: {
			RowID: f.grant(t, "sitea").RowID, Level: "deid", Workspace: true, SubjectDetails: true,
			Groups: []Group{{
				Name: "site_a", SubjectConcept: demo.ConceptID("subject", "site_a"),
				Concepts:    []string{demo.ConceptID("subject", "enrollment_year")},
				Categories:  []string{"clinical", "demographics", "labs", "research"},
				Collections: []string{"condition", "encounter", "lab", "medication", "note", "procedure", "study"},
			}},
		}}}, state.User)
		for _, name := range []string{"SITEA", "sitea ", "site%", "sitea\x00", "\xff", ""} {
			same(t, nil, f.state(t, name).User)
		}
	})
}

func TestOnlyTheGrantsOwnDatasetCountsF13(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		want := f.grant(t, "nolabs")
		f.site.ExecMetadata(t, `INSERT INTO chiron_chironuser_permission_groups (chironuser_id, permissiongroup_id)
			VALUES ($1, (SELECT id FROM chiron_permissiongroup WHERE name = 'everyone'))`, want.RowID)
		f.site.ExecMetadata(t, `INSERT INTO chiron_permissiongroup_allowed_data_categories (permissiongroup_id, category_id)
			VALUES ((SELECT id FROM chiron_permissiongroup WHERE name = 'no_labs'), (SELECT max(id) FROM chiron_category))`)
		same(t, want, f.grant(t, "nolabs"))
	})
}

func TestStateHoldsEveryCommitAtOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		db, first := f.site.MetadataDB(t), f.state(t, "sitea")
		for i := range 20 {
			_, err := db.Exec(setLevel, fmt.Sprint(i))
			check(t, err)
			same(t, fmt.Sprint(i), f.grant(t, "sitea").Level)
		}
		if f.state(t, "admin").Dictionary != first.Dictionary {
			t.Error("the dictionary's pointer changed, but not the dictionary")
		}
		f.site.ExecMetadata(t, `UPDATE chiron_concept SET has_phi = true`)
		same(t, true, concept(f.state(t, "sitea").Dictionary, demo.ConceptID("lab", "test")).PHI)
		same(t, false, concept(first.Dictionary, demo.ConceptID("lab", "test")).PHI)
	})
}

// age makes a file old enough for its time to be trusted.
func age(t testing.TB, path string, by time.Duration) {
	check(t, os.Chtimes(path, time.Time{}, time.Now().Add(-by)))
}

func TestStateIsCachedAndTheCacheIsBounded(t *testing.T) {
	path := testbed.SQLiteMetadata(t, twoDatasets())
	age(t, path, time.Hour)
	f := open(t, path)
	if first := f.state(t, "sitea"); f.state(t, "sitea") != first {
		t.Error("an unchanged state was read again")
	}
	for i := range maxCachedStates + 10 {
		f.state(t, fmt.Sprint(i))
	}
	same(t, maxCachedStates, len(f.states))
}

func TestACommitToTheWriteAheadLogIsSeen(t *testing.T) {
	site := &testbed.Site{Metadata: testbed.SQLiteMetadata(t, twoDatasets())}
	db := site.MetadataDB(t)
	_, err := db.Exec(`PRAGMA journal_mode = WAL`)
	check(t, err)
	age(t, site.Metadata, time.Hour)
	f := open(t, site.Metadata)
	same(t, "deid", f.grant(t, "sitea").Level)
	_, err = db.Exec(setLevel, "agg")
	check(t, err)
	same(t, "agg", f.grant(t, "sitea").Level)
}

func TestAFileThatIsReplacedOverwrittenOrRemovedIsNoticed(t *testing.T) {
	// The files have one size and one change counter, which is all that SQLite looks at.
	withLevel := func(level string) string {
		site := &testbed.Site{Metadata: testbed.SQLiteMetadata(t, twoDatasets())}
		site.ExecMetadata(t, setLevel, level)
		age(t, site.Metadata, time.Hour)
		return site.Metadata
	}
	path := withLevel("one")
	f := open(t, path)
	same(t, "one", f.grant(t, "sitea").Level)
	check(t, os.Rename(withLevel("two"), path))
	same(t, "two", f.grant(t, "sitea").Level)

	contents := map[string][]byte{}
	for _, level := range []string{"six", "ten"} {
		content, err := os.ReadFile(withLevel(level))
		check(t, err)
		contents[level] = content
	}
	for _, level := range []string{"six", "ten", "six", "ten"} {
		check(t, os.WriteFile(path, contents[level], 0o600))
		same(t, level, f.grant(t, "sitea").Level)
	}

	check(t, os.Remove(path))
	_, err := f.State(t.Context(), "sitea")
	refused(t, err, call.Unavailable, "does not exist")
	check(t, os.Rename(withLevel("new"), path))
	same(t, "new", f.grant(t, "sitea").Level)
}

func TestStateIsOfOneInstantAndLetsWritersIn(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		db := f.site.MetadataDB(t)
		flip := func(phi bool) {
			tx, err := db.Begin()
			check(t, err)
			_, first := tx.Exec(`UPDATE chiron_concept SET has_phi = $1`, phi)
			_, second := tx.Exec(`UPDATE chiron_chironuser SET can_view_workspace = $1`, phi)
			check(t, errors.Join(first, second, tx.Commit()))
		}
		flip(true)
		writing, stop := context.WithCancel(t.Context())
		var readers sync.WaitGroup
		defer readers.Wait()
		defer stop()
		for _, user := range []string{"sitea", "sitea", "admin"} {
			readers.Go(func() {
				for writing.Err() == nil {
					state, err := f.State(t.Context(), user)
					if err != nil || concept(state.Dictionary, demo.ConceptID("lab", "test")).PHI != state.User.Grants[demo.ID].Workspace {
						t.Errorf("a torn or failed read: %v", err)
						return
					}
				}
			})
		}
		for i := range 20 {
			flip(i%2 == 0)
			same(t, i%2 == 0, f.grant(t, "sitea").Workspace)
		}
	})
}

func privatePostgres(t *testing.T) *localpg.Server {
	server := testbed.PrivateServer(t, localpg.Options{})
	check(t, twoDatasets().WriteMetadata(t.Context(), server.URL("postgres")))
	return server
}

func TestStateRecoversFromARestart(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	server := privatePostgres(t)
	f := open(t, server.URL("postgres"))
	want := f.state(t, "sitea")
	check(t, server.Restart(t.Context()))
	same(t, want, f.state(t, "sitea"))
	check(t, server.Stop(t.Context()))
	_, err := f.State(t.Context(), "sitea")
	refused(t, err, call.Unavailable, "nothing is listening")
	check(t, server.Restart(t.Context()))
	same(t, want, f.state(t, "sitea"))
}

// A standby's snapshot reads the same before and after the commit of a
// transaction that lies between an older open one and a newer finished one.
func TestAStandbyIsReadExactlyAndThePrimaryIsWritten(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	primary := privatePostgres(t)
	standby, err := primary.StartReplica(t.Context(), localpg.Options{})
	check(t, err)
	defer standby.Close()
	direct := open(t, standby.URL("postgres"))
	await := func(query, want string) {
		for deadline := time.Now().Add(time.Minute); direct.column(t, query)[0] != want; time.Sleep(50 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("the standby did not catch up")
			}
		}
	}
	db := (&testbed.Site{Metadata: primary.URL("postgres")}).MetadataDB(t)
	begin := func(statement string, args ...any) *sql.Tx {
		tx, err := db.BeginTx(t.Context(), nil)
		check(t, err)
		_, err = tx.Exec(statement, args...)
		check(t, err)
		return tx
	}
	begin(`UPDATE chiron_etllog SET comment = ''`)
	middle := begin(setLevel, "agg")
	check(t, begin(`UPDATE auth_user SET email = 'new'`).Commit())
	await(`SELECT email FROM auth_user`, "new")

	f := open(t, primary.URL("postgres")+"&host="+primary.Address()+"&host="+standby.Address()+"&target_session_attrs=prefer-standby")
	same(t, "deid", f.grant(t, "sitea").Level)
	check(t, middle.Commit())
	await(`SELECT access_level FROM chiron_chironuser`, "agg")
	same(t, "agg", f.grant(t, "sitea").Level)

	change := GrantChange{User: "sitea", Dataset: demo.ID, Level: "phi"}
	check(t, f.SetGrant(t.Context(), change))
	refused(t, direct.SetGrant(t.Context(), change), call.Unavailable, "read-only")
}

func BenchmarkState(b *testing.B) {
	for name, write := range databases {
		wide := twoDatasets()
		wide.Datasets = append(wide.Datasets, synthetic.Wide("wide", 5000))
		f := open(b, write(b, wide))
		time.Sleep(2 * clockTick)
		f.state(b, "sitea")
		b.Run(name+"/unchanged", func(b *testing.B) {
			for b.Loop() {
				f.state(b, "sitea")
			}
		})
		b.Run(name+"/after a commit", func(b *testing.B) {
			db := f.site.MetadataDB(b)
			for i := 0; b.Loop(); i++ {
				_, err := db.Exec(setLevel, fmt.Sprint(i%2))
				check(b, err)
				f.state(b, "sitea")
			}
		})
	}
}
