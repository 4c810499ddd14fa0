package synthetic_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

func answer(t *testing.T, location, sql string) (text string) {
	t.Helper()
	db, err := synthetic.OpenMetadata(location)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if err := db.QueryRow(sql).Scan(&text); err != nil {
		t.Fatalf("%s: %v", sql, err)
	}
	return text
}

func TestReferencesHoldInEitherDatabaseWhateverTheIDs(t *testing.T) {
	plain, shuffled := demo.Deployment(0), demo.Deployment(0)
	shuffled.Shuffle = 7
	locations := []string{testbed.SQLiteMetadata(t, plain), testbed.SQLiteMetadata(t, shuffled), testbed.PostgresMetadata(t, shuffled)}
	for sql, want := range map[string]string{
		`SELECT p.permanent_id || ' ' || h.name FROM chiron_concept c JOIN chiron_concept p ON p.id = c.concept_for_prefilter_id
			JOIN chiron_concepthandler h ON h.id = c.concept_handler_id WHERE c.prefilter_mode = 'required'`: "demo__lab__test FloatHandler",
		`SELECT g.name FROM auth_user u JOIN chiron_chironuser c ON c.user_id = u.id
			JOIN chiron_chironuser_permission_groups m ON m.chironuser_id = c.id
			JOIN chiron_permissiongroup g ON g.id = m.permissiongroup_id WHERE u.username = 'sitea'`: "site_a",
		`SELECT c.permanent_id FROM chiron_defaulttabledefconcept d JOIN chiron_concept c ON c.id = d.concept_id ORDER BY d.id`: "demo__subject__id",
		`SELECT status FROM chiron_etllog WHERE end_date IS NULL AND id = 1`:                                                    "ETL started",
		`INSERT INTO chiron_usercreatedcontent (created, modified, dataset_id, creator_id, name, type, public, definition)
			VALUES ('2026-01-01', '2026-01-01', 1, 1, 'New', 'table', false, '{}') RETURNING id`: "5",
	} {
		for i, location := range locations {
			if got := answer(t, location, sql); got != want {
				t.Errorf("database %d: %s\ngot %q, want %q", i, sql, got, want)
			}
		}
	}
	const first = "SELECT permanent_id FROM chiron_concept WHERE id = 1"
	if answer(t, locations[0], first) == answer(t, locations[1], first) {
		t.Error("the row ids were not shuffled")
	}
	if got := answer(t, locations[0], "SELECT max(end_date) FROM chiron_etllog"); got != "2026-01-01 02:01:35" {
		t.Errorf("a SQLite timestamp reads %q", got)
	}
}

func TestAFailedWriteKeepsTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "odd ?#% name.sqlite3")
	d := synthetic.Deployment{Datasets: []synthetic.Dataset{synthetic.Wide("wide", 5000)}}
	for range 2 {
		if err := d.WriteMetadata(t.Context(), path); err != nil {
			t.Fatal(err)
		}
	}
	d.Datasets[0].DefaultColumns = []string{"misspelt"}
	if err := d.WriteMetadata(t.Context(), path); err == nil || !strings.Contains(err.Error(), `no concept "misspelt"`) {
		t.Errorf("got %v", err)
	}
	if got := answer(t, path, "SELECT count(*) FROM chiron_concept"); got != "5000" {
		t.Errorf("%s concepts remain", got)
	}
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
		t.Errorf("left %v", files)
	}
}
