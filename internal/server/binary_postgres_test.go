package server_test

import (
	"context"
	"net/url"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/localpg"
	"chiron-mcp/internal/dev/testbed"
)

func dial(t *testing.T, url string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	t.Cleanup(func() { conn.Close(context.Background()) })
	return conn
}

// blockQueries holds a lock that every query of the demo's subjects waits for.
// Such a query outlives its connection: only a cancel request ends it.
func blockQueries(t *testing.T, site *testbed.Site) (blocked func() bool, release func()) {
	t.Helper()
	holder, watcher := dial(t, site.Warehouse), dial(t, site.Warehouse)
	_, err := holder.Exec(t.Context(), "BEGIN; LOCK TABLE demo.subject")
	must(t, err)
	blocked = func() (waiting bool) {
		const query = "SELECT count(*) > 0 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
		must(t, watcher.QueryRow(t.Context(), query).Scan(&waiting))
		return waiting
	}
	return blocked, func() { holder.Close(t.Context()) }
}

func TestBinaryStopsQueries(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	site := testbed.Install(t, demo.Deployment(20))
	truth := takeCensus(site)
	overHTTP := func(protocol string) *mcp.ClientSession {
		_, url := spawnHTTP(t, site.Environ("demouser"))
		return connect(t, httpTransport(url, ""), protocol)
	}
	overStdio := func(settings ...string) *mcp.ClientSession {
		_, session := spawnStdio(t, site.Environ("demouser", settings...))
		return session
	}
	for _, test := range []struct {
		name, outcome string
		session       *mcp.ClientSession
	}{
		{"stdio", "cancelled", overStdio()},
		{"HTTP", "cancelled", overHTTP("2026-07-28")},
		{"older HTTP", "cancelled", overHTTP("2025-11-25")},
		// A wait for a lock ends just before the call's time does, and is not the question's fault.
		{"time limit", "unavailable", overStdio("CALL_TIMEOUT=2s")},
	} {
		before := len(records(t, site.AuditLog))
		blocked, release := blockQueries(t, site)
		ctx, cancel := context.WithCancel(t.Context())
		go func() { _, _ = test.session.CallTool(ctx, incomeQuestion(1)) }()

		eventually(t, test.name+": the query to start", blocked)
		if test.outcome == "cancelled" {
			cancel()
		}
		eventually(t, test.name+": the query to stop", func() bool { return !blocked() })
		eventually(t, test.name+": its record", func() bool { return len(records(t, site.AuditLog)) > before })
		if got := records(t, site.AuditLog)[before].Outcome; got != test.outcome {
			t.Errorf("%s: audited as %s", test.name, got)
		}
		cancel()
		release()
		truth.expect(t, test.session, "demouser", 1)
	}
}

// privateSite has both databases on a PostgreSQL of its own, owned by the role chiron.
func privateSite(t *testing.T, subjects int) (*testbed.Site, *localpg.Server) {
	t.Helper()
	postgres := testbed.PrivateServer(t, localpg.Options{})
	for _, statement := range []string{"CREATE ROLE chiron LOGIN PASSWORD '" + rolePassword + "'", "CREATE DATABASE warehouse OWNER chiron", "CREATE DATABASE metadata OWNER chiron"} {
		testbed.Exec(t, postgres.URL("postgres"), statement)
	}
	site := testbed.InstallAt(t, demo.Deployment(subjects), asRole(t, postgres.URL("warehouse"), "chiron"))
	site.Metadata = asRole(t, postgres.URL("metadata"), "chiron")
	must(t, site.Deployment.WriteMetadata(t.Context(), site.Metadata))
	return site, postgres
}

const rolePassword = "hunter2"

func asRole(t *testing.T, address, role string) string {
	t.Helper()
	u, err := url.Parse(address)
	must(t, err)
	u.User = url.UserPassword(role, rolePassword)
	return u.String()
}

func TestBinaryRecoversFromARestart(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	site, postgres := privateSite(t, 20)
	truth := takeCensus(site)
	p, session := spawnStdio(t, site.Environ("demouser"))
	truth.expect(t, session, "demouser", 1)

	must(t, postgres.Stop(t.Context()))
	refusal := truth.ask(t, session, "demouser", 2)
	if got := records(t, site.AuditLog)[1].Outcome; got != "unavailable" || strings.Contains(refusal+p.log.String(), rolePassword) {
		t.Errorf("while PostgreSQL was down, got %q, audited as %s", refusal, got)
	}

	must(t, postgres.Restart(t.Context()))
	truth.expect(t, session, "demouser", 2)
}
