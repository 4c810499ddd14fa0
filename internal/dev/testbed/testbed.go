// Package testbed gives tests a real PostgreSQL and Chiron deployments in it.
//
//	func TestMain(m *testing.M) { testbed.Main(m) }
//
//	func TestRevoked(t *testing.T) {
//		site := testbed.Demo(t)
//		site.ExecMetadata(t, "DELETE FROM chiron_chironuser")
//		server := exec.Command(testbed.Binary(t, "chiron-mcp"))
//		server.Env = site.Environ("demouser")
//		…
//	}
//
// A test binary has one server, started when first needed. Everything here may
// be called from parallel tests.
package testbed

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/demo/localpg"
	"chiron-mcp/internal/version"
)

var (
	// cleanUps is what Main undoes. Until Main runs it is nil.
	cleanUps  *sync.Map
	databases atomic.Int64
	binaries  sync.Map // by name, a func() (path string, err error)
)

// Main runs a package's tests, removes what they shared, and exits.
func Main(m *testing.M) {
	cleanUps = &sync.Map{}
	status := m.Run()
	for what, cleanUp := range cleanUps.Range {
		if err := cleanUp.(func() error)(); err != nil {
			fmt.Fprintf(os.Stderr, "testbed: cannot remove %s: %v\n", what, err)
			status = 1
		}
	}
	os.Exit(status)
}

func needMain(t testing.TB) {
	t.Helper()
	if cleanUps == nil {
		t.Fatal("testbed: add `func TestMain(m *testing.M) { testbed.Main(m) }` to this package")
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("testbed: %v", err)
	}
}

var startServer = sync.OnceValues(func() (*localpg.Server, error) {
	server, err := localpg.Start(context.Background(), localpg.Options{Settings: map[string]string{
		"max_connections": "300", "max_locks_per_transaction": "256",
	}})
	if err == nil {
		cleanUps.Store("PostgreSQL", server.Close)
	}
	return server, err
})

// Server returns the shared PostgreSQL. A test that stops or restarts one needs [PrivateServer].
func Server(t testing.TB) *localpg.Server {
	t.Helper()
	needMain(t)
	server, err := startServer()
	check(t, err)
	return server
}

// PrivateServer starts a PostgreSQL for this test alone.
func PrivateServer(t testing.TB, options localpg.Options) *localpg.Server {
	t.Helper()
	server, err := localpg.Start(t.Context(), options)
	check(t, err)
	t.Cleanup(func() { check(t, server.Close()) })
	return server
}

// Database returns the URL of an empty database that lasts as long as the test.
func Database(t testing.TB) string {
	t.Helper()
	server, name := Server(t), fmt.Sprint("test_", databases.Add(1))
	url, err := server.CreateDatabase(t.Context(), name)
	check(t, err)
	t.Cleanup(func() { Exec(t, server.URL("postgres"), "DROP DATABASE "+name+" WITH (FORCE)") })
	return url
}

// Exec runs SQL in the PostgreSQL database at url. Without args it may be several statements.
func Exec(t testing.TB, url, sql string, args ...any) {
	t.Helper()
	ctx := context.Background() // the test's own has ended by the time of its clean-up
	conn, err := pgx.Connect(ctx, url)
	check(t, err)
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, sql, args...)
	check(t, err)
}

// Binary returns the path of the command in cmd/name. The Makefile builds them
// all into CHIRON_TEST_BIN; without that, each is built once for the package.
func Binary(t testing.TB, name string) string {
	t.Helper()
	needMain(t)
	if dir := os.Getenv("CHIRON_TEST_BIN"); dir != "" {
		return filepath.Join(dir, name)
	}
	once, _ := binaries.LoadOrStore(name, sync.OnceValues(func() (string, error) { return build(name) }))
	path, err := once.(func() (string, error))()
	check(t, err)
	return path
}

// startDir is inside the module, wherever a test has since gone.
var startDir, _ = os.Getwd()

func build(name string) (string, error) {
	dir, err := os.MkdirTemp("", "chiron-testbed-")
	if err != nil {
		return "", err
	}
	cleanUps.Store(dir, func() error { return os.RemoveAll(dir) })
	path := filepath.Join(dir, name)
	cmd := exec.Command("go", version.BuildArgs(version.Version, "-o", path, "chiron-mcp/cmd/"+name)...)
	cmd.Dir, cmd.Env = startDir, append(os.Environ(), "CGO_ENABLED=0")
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", name, err, output)
	}
	return path, nil
}

// Slow leaves a test or subtest to `make test-full`. It is for one that takes
// more than about a second.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("slow: make test-full runs it")
	}
}

// Rounds gives how long a property test runs. The subtest's skip tells .ci/run that it has more to do.
func Rounds(t *testing.T, quick, full int) int {
	t.Helper()
	rounds := quick
	t.Run("in full", func(t *testing.T) {
		Slow(t)
		rounds = full
	})
	return rounds
}

// Need returns the path of a program that `make test` does not require, so the
// test is [Slow]. If the program is missing, the test goes as [Unavailable] says.
func Need(t testing.TB, program string) string {
	t.Helper()
	Slow(t)
	path, err := exec.LookPath(program)
	if err != nil {
		Unavailable(t, program+" is not on PATH")
	}
	return path
}

// Unavailable skips the test for want of something optional, or under
// CHIRON_TEST_FULL=1 fails it.
func Unavailable(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CHIRON_TEST_FULL") == "1" {
		t.Fatalf("%s, and CHIRON_TEST_FULL=1 allows no skipping", reason)
	}
	t.Skip(reason)
}
