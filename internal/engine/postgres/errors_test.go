package postgres_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

const byGender = `{"by": ["subject.gender"]}`

// troubledSite has a role for which each read of a subject first runs a PL/pgSQL
// statement, since a policy is the one place to put one in a real query's way.
func troubledSite(t *testing.T, statement string) (site *testbed.Site, asRole string) {
	site = testbed.Install(t, demo.Deployment(5))
	role := strings.ToLower(strings.NewReplacer("/", "_", "Test", "").Replace(t.Name()))
	role = role[max(0, len(role)-40):]
	testbed.Exec(t, site.Warehouse, fmt.Sprintf(`
		CREATE ROLE %[1]q LOGIN PASSWORD 'x' IN ROLE pg_read_all_data;
		CREATE FUNCTION public.trouble() RETURNS boolean LANGUAGE plpgsql AS $$BEGIN %[2]s; RETURN true; END$$;
		ALTER TABLE demo.subject ENABLE ROW LEVEL SECURITY;
		CREATE POLICY trouble ON demo.subject USING (public.trouble())`, role, statement))
	return site, "WAREHOUSE_URL=postgresql://" + role + ":x" + site.Warehouse[strings.LastIndex(site.Warehouse, "@"):]
}

func TestTroubleIsRetriedOrNamed(t *testing.T) {
	testbed.Slow(t)
	raise := func(code, message string) string { return "RAISE '" + message + "' USING ERRCODE = '" + code + "'" }
	when := func(condition, statement string) string { return "IF " + condition + " THEN " + statement + "; END IF" }
	for name, test := range map[string]struct{ statement, refusal string }{
		"shm":      {when("current_setting('max_parallel_workers_per_gather') <> '0'", raise("53100", "could not resize")), ""},
		"work_mem": {when("current_setting('work_mem') <> '8MB'", raise("XX000", "wrong")), ""},
		// A session's advisory lock outlives the rollback, so only the first try fails.
		"deadlock": {when("NOT EXISTS (SELECT FROM pg_locks JOIN pg_database d ON d.oid = database WHERE locktype = 'advisory' AND datname = current_database())",
			"PERFORM pg_advisory_lock(1); "+raise("40P01", "deadlock")), ""},
		"deadlocks": {raise("40P01", "deadlock"), "deadlocking with another session"},
		"disk":      {raise("53100", "full"), "no room"},
		"memory":    {raise("53200", "out"), "CHIRON_MCP_WORK_MEM"},
		"pooler":    {raise("08P01", "query_wait_timeout"), "pooler had no free connection"},
	} {
		t.Run(name, func(t *testing.T) {
			site, asRole := troubledSite(t, test.statement)
			client := mcptest.Connect(t, site, "demouser", asRole, "WORK_MEM=8MiB")
			if test.refusal == "" {
				client.Call("demo_count", byGender).Want("subject_count", 5)
			} else {
				client.Refused("demo_count", byGender, test.refusal)
			}
		})
	}
}

func TestALockedTableIsNotASlowQuery(t *testing.T) {
	testbed.Slow(t)
	site := testbed.Install(t, demo.Deployment(5))
	etl, err := pgx.Connect(t.Context(), site.Warehouse)
	if err != nil {
		t.Fatal(err)
	}
	defer etl.Close(context.Background())
	if _, err := etl.Exec(t.Context(), "BEGIN; LOCK demo.subject"); err != nil {
		t.Fatal(err)
	}
	mcptest.Connect(t, site, "demouser", "CALL_TIMEOUT=4s").Refused("demo_count", byGender, "kept a table locked")
}

// lossy is a connection's writer on a network that can start to drop everything.
type lossy struct {
	io.Writer
	down *atomic.Bool
}

func (l lossy) Write(p []byte) (int, error) {
	if l.down.Load() {
		return len(p), nil
	}
	return l.Writer.Write(p)
}

func relay(t *testing.T, target string, down *atomic.Bool) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	pass := func(to, from net.Conn) {
		_, _ = io.Copy(lossy{to, down}, from)
		to.Close()
	}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("tcp", target); err == nil {
				context.AfterFunc(t.Context(), func() { near.Close() })
				go pass(far, near)
				go pass(near, far)
			}
		}
	}()
	return listener.Addr().String()
}

func TestASilentDatabaseIsNotASlowQuery(t *testing.T) {
	testbed.Slow(t)
	site, server := testbed.Demo(t).OnPostgres(t), testbed.Server(t).Address()
	for database, setting := range map[string]string{"warehouse": "WAREHOUSE_URL=" + site.Warehouse, "metadata": "METADATA_DB=" + site.Metadata} {
		var down atomic.Bool
		client := mcptest.Connect(t, site, "demouser", "CALL_TIMEOUT=3s", strings.Replace(setting, server, relay(t, server, &down), 1))
		client.Call("demo_count", `{}`)
		down.Store(true)
		reply := client.Refused("demo_count", byGender, "did not answer")
		if text := fmt.Sprint(reply.At("error")); !strings.Contains(text, database) || strings.Contains(text, "Narrow") {
			t.Errorf("with the %s silent: %s", database, text)
		}
		down.Store(false)
		client.Call("demo_count", byGender)
	}
}

func TestSQLiteInWALModeSaysWhatItNeeds(t *testing.T) {
	site := testbed.Demo(t)
	client := mcptest.Connect(t, site, "demouser")
	client.Call("demo_count", `{}`)
	site.ExecMetadata(t, "PRAGMA journal_mode=WAL")
	// Permissions do not stop root, but a directory in the way of the file does.
	if err := os.Mkdir(site.Metadata+"-wal", 0o755); err != nil {
		t.Fatal(err)
	}
	client.Refused("demo_count", `{}`, "WAL mode")
}
