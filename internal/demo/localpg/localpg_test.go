//go:build unix

package localpg

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
	"github.com/jackc/pgx/v5"
)

const ownerVariable = "LOCALPG_TEST_OWNER"

// TestMain doubles as a process that owns a server until it is killed.
func TestMain(m *testing.M) {
	if os.Getenv(ownerVariable) == "" {
		os.Exit(m.Run())
	}
	server, err := Start(context.Background(), Options{})
	if err != nil {
		panic(err)
	}
	fmt.Println(server.Address(), server.Dir())
	_, _ = io.Copy(io.Discard, os.Stdin)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func query(url, sql string) (answer string, err error) {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return "", err
	}
	defer conn.Close(ctx)
	if err = conn.QueryRow(ctx, sql).Scan(&answer); errors.Is(err, pgx.ErrNoRows) {
		return "", nil
	}
	return answer, err
}

func expect(t *testing.T, url, sql, want string) {
	t.Helper()
	if got, err := query(url, sql); err != nil || got != want {
		t.Errorf("%s = %q, %v; want %q", sql, got, err, want)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
	}
}

func gone(address, dir string) bool {
	if conn, err := net.Dial("tcp", address); err == nil {
		conn.Close()
		return false
	}
	_, err := os.Stat(dir)
	return errors.Is(err, os.ErrNotExist)
}

func TestLifeCycle(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	t.Setenv("PGDATA", filepath.Join(t.TempDir(), "another-cluster"))
	ctx := t.Context()
	server, err := Start(ctx, Options{Settings: map[string]string{"cluster_name": `it's a \ name`}})
	must(t, err)
	defer server.Close()
	url, err := server.CreateDatabase(ctx, "Odd name")
	must(t, err)
	expect(t, url, "SELECT lower('É')", "é")
	expect(t, url, "SHOW cluster_name", `it's a \ name`)
	expect(t, url, "SHOW listen_addresses", "127.0.0.1")
	expect(t, url, "CREATE TABLE kept AS SELECT 'yes' AS answer", "")
	if _, err := query(strings.Replace(url, server.password, "wrong", 1), "SELECT 'in'"); err == nil {
		t.Error("a wrong password was accepted")
	}

	must(t, server.Stop(ctx))
	if _, err := query(url, "SELECT 'up'"); err == nil {
		t.Error("a stopped server answered")
	}
	for range 2 { // from stopped, then from running
		must(t, server.Restart(ctx))
		expect(t, url, "SELECT answer FROM kept", "yes")
	}

	must(t, server.Close())
	if !gone(server.Address(), server.Dir()) {
		t.Error("Close left the server or its files")
	}
	if server.Restart(ctx) == nil {
		t.Error("a closed server restarted")
	}
}

func TestReplicaFollowsItsPrimary(t *testing.T) {
	if testing.Short() { // testbed.Slow would be an import cycle
		t.Skip("slow: make test-full runs it")
	}
	primary, err := Start(t.Context(), Options{})
	must(t, err)
	defer primary.Close()
	replica, err := primary.StartReplica(t.Context(), Options{})
	must(t, err)
	defer replica.Close()
	expect(t, replica.URL("postgres"), "SELECT pg_is_in_recovery()::text", "true")
	expect(t, primary.URL("postgres"), "CREATE TABLE later AS SELECT 'yes' AS answer", "")
	eventually(t, "the row reaches the replica", func() bool {
		answer, _ := query(replica.URL("postgres"), "SELECT answer FROM later")
		return answer == "yes"
	})
}

func TestNothingOutlivesAKilledOwner(t *testing.T) {
	owner := exec.Command(os.Args[0])
	owner.Env = append(os.Environ(), ownerVariable+"=1")
	owner.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	_, err := owner.StdinPipe()
	must(t, err)
	out, err := owner.StdoutPipe()
	must(t, err)
	must(t, owner.Start())
	line, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	address, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
	if gone(address, dir) {
		t.Fatal("the owner has no server")
	}
	must(t, syscall.Kill(-owner.Process.Pid, syscall.SIGKILL))
	_ = owner.Wait()
	eventually(t, "the server and its files go", func() bool { return gone(address, dir) })
}

func TestABadSettingIsNamed(t *testing.T) {
	_, err := Start(t.Context(), Options{Settings: map[string]string{"no_such_setting": "1"}})
	if err == nil || !strings.Contains(err.Error(), "no_such_setting") {
		t.Errorf("got %v", err)
	}
}

func TestTheNewestInstalledServerIsChosen(t *testing.T) {
	t.Setenv("PATH", "")
	t.Chdir(t.TempDir())
	for _, program := range []string{"9.6/bin/postgres", "16/bin/postgres", "17/bin/psql"} {
		must(t, os.MkdirAll(filepath.Dir(program), 0o700))
		must(t, os.WriteFile(program, nil, 0o700))
	}
	if got := installed([]string{"*/bin"}); got != "16/bin" {
		t.Errorf("chose %q", got)
	}
}

func TestABadDownloadSaysHowToInstall(t *testing.T) {
	mirror := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "not a release") }))
	defer mirror.Close()
	_, err := download(t.Context(), embedded.DownloadProvider{CacheDir: t.TempDir(), BaseURL: mirror.URL, Client: mirror.Client()})
	if err == nil || !strings.Contains(err.Error(), "SHA-256") || !strings.Contains(err.Error(), "apt-get install postgresql") {
		t.Errorf("got %v", err)
	}
}
