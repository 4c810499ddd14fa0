package testbed

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
)

const variablePrefix = "CHIRON_MCP_"

// SafeDefaults are settings that give [Site.Environ] the server's own rules of privacy.
// The key is fixed, so that the noise is too.
var SafeDefaults = []string{"COUNT_PRIVACY=", "AGES_OVER_89=", "COUNT_KEY=" + strings.Repeat("key ", 8) + "."}

// Site is an installed deployment. Its metadata is the test's own to change.
type Site struct {
	Deployment synthetic.Deployment
	// Metadata is the path of a SQLite file, or a PostgreSQL URL.
	Metadata string
	// Warehouse is a PostgreSQL URL.
	Warehouse string
	// AuditLog is where a server with this site's environment keeps its log.
	AuditLog string
}

// Demo installs the demo. Its warehouse is shared with other tests: to change
// that, [Install] a demo.Deployment instead.
func Demo(t testing.TB) *Site {
	t.Helper()
	return DemoWith(t, func(*synthetic.Deployment) {})
}

// DemoWith is [Demo] with its metadata changed first, as if since the last load.
func DemoWith(t testing.TB, change func(*synthetic.Deployment)) *Site {
	t.Helper()
	deployment := demo.Deployment(demo.DefaultSubjects)
	warehouse := sharedWarehouse(t, demo.ID, deployment)
	change(&deployment)
	return newSite(t, deployment, warehouse)
}

// Shared is [Install] for tests that only read the warehouse. All that give one name share it.
func Shared(t testing.TB, name string, deployment synthetic.Deployment) *Site {
	t.Helper()
	return newSite(t, deployment, sharedWarehouse(t, name, deployment))
}

// warehouses holds, by name, a func() (url string, err error).
var warehouses sync.Map

func sharedWarehouse(t testing.TB, name string, deployment synthetic.Deployment) string {
	t.Helper()
	server := Server(t)
	load, _ := warehouses.LoadOrStore(name, sync.OnceValues(func() (string, error) {
		ctx := context.Background() // the warehouse outlasts the test
		url, err := server.CreateDatabase(ctx, name)
		return url, errors.Join(err, deployment.WriteWarehouse(ctx, url))
	}))
	url, err := load.(func() (string, error))()
	check(t, err)
	return url
}

// Install writes a deployment to a SQLite file and a warehouse of its own.
func Install(t testing.TB, deployment synthetic.Deployment) *Site {
	t.Helper()
	return InstallAt(t, deployment, Database(t))
}

// InstallAt is [Install] into the database at a URL, such as one on a [PrivateServer].
func InstallAt(t testing.TB, deployment synthetic.Deployment, warehouse string) *Site {
	t.Helper()
	check(t, deployment.WriteWarehouse(t.Context(), warehouse))
	return newSite(t, deployment, warehouse)
}

func newSite(t testing.TB, deployment synthetic.Deployment, warehouse string) *Site {
	t.Helper()
	return &Site{
		Deployment: deployment, Metadata: SQLiteMetadata(t, deployment), Warehouse: warehouse,
		AuditLog: filepath.Join(t.TempDir(), "audit.jsonl"),
	}
}

// SQLiteMetadata writes only a deployment's metadata and returns the file's path.
// It needs no PostgreSQL, and no [Main].
func SQLiteMetadata(t testing.TB, deployment synthetic.Deployment) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "metadata.sqlite3")
	check(t, deployment.WriteMetadata(t.Context(), path))
	return path
}

// PostgresMetadata writes only a deployment's metadata and returns the database's URL.
func PostgresMetadata(t testing.TB, deployment synthetic.Deployment) string {
	t.Helper()
	url := Database(t)
	check(t, deployment.WriteMetadata(t.Context(), url))
	return url
}

// OnPostgres returns the same site with its metadata written afresh to PostgreSQL.
func (s *Site) OnPostgres(t testing.TB) *Site {
	t.Helper()
	moved := *s
	moved.Metadata = PostgresMetadata(t, s.Deployment)
	return &moved
}

// MetadataDB opens the metadata for reading and writing until the test ends.
func (s *Site) MetadataDB(t testing.TB) *sql.DB {
	t.Helper()
	db, err := synthetic.OpenMetadata(s.Metadata)
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	return db
}

// ExecMetadata runs SQL on the metadata. Placeholders are $1, $2… in either database.
func (s *Site) ExecMetadata(t testing.TB, sql string, args ...any) {
	t.Helper()
	db := s.MetadataDB(t)
	defer db.Close()
	_, err := db.Exec(sql, args...)
	check(t, err)
}

// Environ is an environment, for config.Load or a child process, in which a
// server serves the site as a user. Each setting is NAME=value, with or without
// the prefix CHIRON_MCP_, and overrides what comes before. The index is off, so that
// which evaluator answers is no matter of timing, unless CHIRON_TEST_INDEX gives a mode.
// Counts and ages are Chiron's own, so that a test can check them, unless it passes [SafeDefaults].
func (s *Site) Environ(user string, settings ...string) []string {
	// The settings of whoever runs the tests must not reach the server.
	environ := slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "CHIRON_") || strings.HasPrefix(v, "TIME_ZONE=") || strings.HasPrefix(v, "USE_TZ=")
	})
	for _, setting := range append([]string{
		"USERNAME=" + user, "METADATA_DB=" + s.Metadata, "WAREHOUSE_URL=" + s.Warehouse,
		"AUDIT_LOG=" + s.AuditLog, "SCHEMA_PREFIX=" + s.Deployment.SchemaPrefix,
		"INDEX=" + cmp.Or(os.Getenv("CHIRON_TEST_INDEX"), "off"),
		"COUNT_PRIVACY=chiron", "AGES_OVER_89=shown",
	}, settings...) {
		setting = variablePrefix + strings.TrimPrefix(setting, variablePrefix)
		name, _, _ := strings.Cut(setting, "=")
		environ = slices.DeleteFunc(environ, func(old string) bool { return strings.HasPrefix(old, name+"=") })
		environ = append(environ, setting)
	}
	return environ
}
