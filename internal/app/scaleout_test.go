package app_test

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/localpg"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

const womenWithAsthma = `{"where": {"subject": {"match": {"gender": {"in": "F"}}}, "condition": {"match": {"description": {"in": "Asthma"}}}}}`

// askInParallel asks the same questions many times over, and calls midway once
// while they are in flight. Every answer must be the one given before.
func askInParallel(t *testing.T, client *mcptest.Client, midway func()) {
	t.Helper()
	questions := [][2]string{
		{"demo_count", womenWithAsthma}, {"demo_count", `{}`}, {"demo_count", `{"by": "lab.test"}`},
		{"demo_filter", womenWithAsthma}, {"demo_describe", `{"concept": "encounter.type"}`},
	}
	var askers sync.WaitGroup
	var once sync.Once
	wants := map[[2]string]string{}
	for _, question := range questions {
		wants[question] = client.Call(question[0], question[1]).Text
	}
	for question, want := range wants {
		askers.Go(func() {
			for round := range 20 {
				if round == 10 {
					once.Do(midway)
				}
				if got := client.Try(question[0], question[1]).Text; got != want {
					t.Errorf("%s, round %d: got %s, want %s", question, round, got, want)
				}
			}
		})
	}
	askers.Wait()
}

func otherSessions(t *testing.T, databaseURL string) (count int) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), databaseURL)
	if err == nil {
		defer conn.Close(t.Context())
		err = conn.QueryRow(t.Context(), "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'reader'").Scan(&count)
	}
	if err != nil {
		t.Fatal(err)
	}
	return count
}

func TestAStandbyIsPreferredAndItsLossGoesUnnoticed(t *testing.T) {
	testbed.Slow(t)
	primary := testbed.PrivateServer(t, localpg.Options{})
	site := testbed.InstallAt(t, demo.Deployment(60), primary.URL("postgres"))
	standby, err := primary.StartReplica(t.Context(), localpg.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer standby.Close()
	both, _, _ := strings.Cut(strings.Replace(site.Warehouse, primary.Address(), primary.Address()+","+standby.Address(), 1), "?")
	site.Warehouse = both + "?target_session_attrs=prefer-standby&application_name=reader"

	client := mcptest.Connect(t, site, "sitea", "CACHE_BYTES=0")
	client.Call("demo_count", womenWithAsthma)
	if onPrimary, onStandby := otherSessions(t, primary.URL("postgres")), otherSessions(t, standby.URL("postgres")); onPrimary > 0 || onStandby == 0 {
		t.Fatalf("%d sessions on the primary and %d on the standby", onPrimary, onStandby)
	}
	askInParallel(t, client, func() {
		if err := standby.Stop(t.Context()); err != nil {
			t.Error(err)
		}
	})
	if otherSessions(t, primary.URL("postgres")) == 0 {
		t.Error("the primary did not take over")
	}
}

func TestBothDatabasesWorkThroughPgBouncerInTransactionMode(t *testing.T) {
	site := testbed.Demo(t).OnPostgres(t)
	want := mcptest.Connect(t, site, "sitea").Call("demo_count", womenWithAsthma).Int("subject_count")
	direct, bouncer := testbed.Server(t).Address(), startPgBouncer(t, site.Warehouse)
	site.Warehouse, site.Metadata = strings.Replace(site.Warehouse, direct, bouncer, 1), strings.Replace(site.Metadata, direct, bouncer, 1)

	client := mcptest.Connect(t, site, "sitea", "CACHE_BYTES=0")
	client.Call("demo_count", womenWithAsthma).Want("subject_count", want)
	askInParallel(t, client, func() {})
}

// startPgBouncer pools the server of a URL, with fewer connections than the
// test has clients. It returns its address.
func startPgBouncer(t *testing.T, databaseURL string) string {
	t.Helper()
	program := testbed.Need(t, "pgbouncer")
	target, err := url.Parse(databaseURL)
	if err != nil {
		t.Fatal(err)
	}
	probe, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := probe.Addr().(*net.TCPAddr)
	probe.Close()

	password, _ := target.User.Password()
	settings := fmt.Sprintf("[databases]\n* = host=%s port=%s user=%s password=%s\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %d\n"+
		"unix_socket_dir =\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n",
		target.Hostname(), target.Port(), target.User.Username(), password, address.Port)
	if os.Geteuid() == 0 {
		settings += "user = nobody\n"
	}
	file := filepath.Join(t.TempDir(), "pgbouncer.ini")
	if err := os.WriteFile(file, []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	bouncer := exec.Command(program, file)
	if err := bouncer.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = bouncer.Process.Kill()
		_ = bouncer.Wait()
	})
	for range 300 {
		if conn, err := net.Dial("tcp", address.String()); err == nil {
			conn.Close()
			return address.String()
		}
		time.Sleep(50 * time.Millisecond)
	}
	t.Fatal("PgBouncer did not start")
	return ""
}
