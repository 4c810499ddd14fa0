package metadata

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

// twoDatasets is the demo and a dataset whose slugs are the demo's too.
func twoDatasets() synthetic.Deployment {
	d := demo.Deployment(0)
	d.Datasets = append(d.Datasets, synthetic.Dataset{
		ID:          "Other",
		Collections: []synthetic.Collection{{ID: "subject", Concepts: []synthetic.Concept{{ID: "sex", Handler: synthetic.Category}}}},
		Categories:  []synthetic.CategoryNode{{ID: "labs"}},
		Groups:      []synthetic.Group{{Name: "everyone", AllSubjects: true, Categories: []string{"labs"}}},
		Reports:     []synthetic.Report{{Name: "Elsewhere", Creator: "admin", Public: true, Definition: "{}"}},
	})
	d.Users[0].Grants = append(d.Users[0].Grants, synthetic.Grant{Dataset: "Other", Level: "agg"})
	return d
}

var databases = map[string]func(testing.TB, synthetic.Deployment) string{
	"sqlite": testbed.SQLiteMetadata, "postgres": testbed.PostgresMetadata,
}

type fixture struct {
	*Store
	site *testbed.Site
}

func onBoth(t *testing.T, test func(*testing.T, fixture)) {
	for name, write := range databases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, open(t, write(t, twoDatasets())))
		})
	}
}

func open(t testing.TB, source string) fixture {
	t.Helper()
	store, err := Open(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return fixture{store, &testbed.Site{Metadata: source}}
}

func (f fixture) state(t testing.TB, user string) *State {
	t.Helper()
	state, err := f.State(t.Context(), user)
	check(t, err)
	return state
}

func (f fixture) grant(t testing.TB, user string) *Grant {
	t.Helper()
	return f.state(t, user).User.Grants[demo.ID]
}

// column returns the first column of a query's rows.
func (f fixture) column(t testing.TB, query string) (values []string) {
	t.Helper()
	rows, err := f.site.MetadataDB(t).Query(query)
	check(t, err)
	defer rows.Close()
	for rows.Next() {
		var value string
		check(t, rows.Scan(&value))
		values = append(values, value)
	}
	check(t, rows.Err())
	return values
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err, errors.Unwrap(err))
	}
}

func same[T any](t testing.TB, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func refused(t testing.TB, err error, reason call.Reason, text string) {
	t.Helper()
	refusal, ok := errors.AsType[*call.Refusal](err)
	if !ok || refusal.Reason != reason || !strings.Contains(refusal.Message, text) {
		t.Fatalf("got %v, want a refusal (%s) with %q", err, reason, text)
	}
	if shown := regexp.MustCompile(`SELECT|hunter2`).FindString(refusal.Message); shown != "" {
		t.Errorf("%q shows %s", refusal.Message, shown)
	}
}

func TestOpenSaysWhatIsWrong(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "empty"), nil, 0o600))
	check(t, os.WriteFile(filepath.Join(dir, "text"), []byte(strings.Repeat("not a database\n", 50)), 0o600))
	server := testbed.Server(t)
	for source, want := range map[string]string{
		"":                            "give the path",
		"mysql://ann:hunter2@db/site": "give the path",
		"postgresql://ann:hunter2/db": "bad PostgreSQL URL",
		dir:                           "not that of a file",
		filepath.Join(dir, "missing"): "missing: The metadata database cannot be read: the file does not exist",
		filepath.Join(dir, "empty"):   "not that of a Chiron 6 site",
		filepath.Join(dir, "text"):    "not a SQLite database",
		testbed.Database(t):           "not that of a Chiron 6 site",
		server.URL("absent"):          "no database of that name",
		"postgresql://ann:hunter2@" + server.Address() + "/postgres": "refused the user name or password",
	} {
		_, err := Open(t.Context(), source)
		refused(t, err, call.Unavailable, want)
	}
	if files, _ := os.ReadDir(dir); len(files) != 2 {
		t.Errorf("opening created a file: %v", files)
	}
}

func TestOpenTakesAnyFileName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a b?mode=rwc#%41é.sqlite3")
	check(t, os.Rename(testbed.SQLiteMetadata(t, twoDatasets()), path))
	same(t, 2, len(open(t, path).state(t, "admin").Datasets))
}

func TestReadingConnectionsCannotWriteF22(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		grant := f.grant(t, "sitea").RowID
		err := f.read(t.Context(), func(at snapshot) error { return at.DeleteMemberships(at.ctx, grant) })
		refused(t, err, call.Unavailable, "cannot be read")
		same(t, 1, len(f.grant(t, "sitea").Groups))
	})
}

func TestDictionaryIsTheSameWhateverTheDatabaseAndRowIDs(t *testing.T) {
	want := open(t, testbed.SQLiteMetadata(t, twoDatasets())).state(t, "").Dictionary
	for _, write := range databases {
		shuffled := twoDatasets()
		shuffled.Shuffle = 7
		got, err := open(t, write(t, shuffled)).Dictionary(t.Context())
		check(t, err)
		same(t, want, got)
	}
	same(t, "Other", want.Datasets[0].ID)
	d, lab := want.Dataset(demo.ID), func(key string) string { return demo.ConceptID("lab", key) }
	same(t, "subject", d.Root)
	same(t, twoDatasets().Datasets[0].DefaultColumns, d.DefaultColumns)
	same(t, []dictionary.Relationship{{Primary: demo.ConceptID("encounter", "id"), Foreign: demo.ConceptID("procedure", "encounter_id")}}, d.Relationships)
	same(t, lab("date"), d.Collections[2].EventStart)
	same(t, dictionary.Concept{
		ID: lab("value"), Name: "Lab value", Description: "The numeric result, in the test's own unit.", Category: "labs",
		Handler: string(synthetic.Float), Published: true, Prefilter: lab("test"), PrefilterRequired: true,
	}, concept(want, lab("value")))
}

func concept(d *dictionary.Dictionary, id string) dictionary.Concept {
	_, c := d.Dataset(demo.ID).Concept(id)
	return *c
}

func TestAnotherDatasetsCategoryDoesNotPassForItsNamesake(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		id := demo.ConceptID("lab", "value")
		f.site.ExecMetadata(t, `UPDATE chiron_concept SET category_id = (SELECT max(id) FROM chiron_category) WHERE permanent_id = $1`, id)
		same(t, "Other::labs", concept(f.state(t, "").Dictionary, id).Category)
	})
}

func TestPostgresDigestsEveryTableOfTheDictionary(t *testing.T) {
	tables := func(file string) map[string]bool {
		text, err := os.ReadFile("../../../sql/metadata/" + file)
		check(t, err)
		names := map[string]bool{}
		for _, name := range regexp.MustCompile(`chiron_\w+`).FindAllString(string(text), -1) {
			names[name] = true
		}
		return names
	}
	same(t, tables("dictionary.sql"), tables("versions.sql"))
}

func TestTheDocumentedRoleIsEnoughToServeAndCannotGrant(t *testing.T) {
	t.Parallel()
	forReading, err := os.ReadFile("../../../docs/deploying.md")
	check(t, err)
	forSaving, err := os.ReadFile("../../../docs/security.md")
	check(t, err)
	server, ctx := privatePostgres(t), t.Context()
	testbed.Exec(t, server.URL("postgres"), `CREATE ROLE chiron_mcp LOGIN PASSWORD 'hunter2'`)
	for _, statement := range regexp.MustCompile(`(?m)^GRANT [^;]*ON\s+(auth_user|chiron_)[^;]*;`).FindAllString(string(forReading)+string(forSaving), -1) {
		testbed.Exec(t, server.URL("postgres"), statement)
	}
	f := open(t, "postgresql://chiron_mcp:hunter2@"+server.Address()+"/postgres")
	grant := f.grant(t, "sitea").RowID
	_, saving := f.SaveReport(ctx, grant, NewReport{}, noon)
	_, listing := f.Reports(ctx, grant)
	_, history := f.Runs(ctx, []string{demo.ID}, 1)
	_, validating := f.Dependencies(ctx)
	check(t, errors.Join(saving, listing, history, validating, f.LoadWorkspace(ctx, grant, Definition{}, noon)))
	refused(t, f.SetGrant(ctx, GrantChange{User: "sitea", Dataset: demo.ID, Level: "phi"}), call.Unavailable, "lacks a privilege")
}
