package pgurl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

func TestParse(t *testing.T) {
	for _, c := range []struct{ url, hosts, user, password, database string }{
		{"postgresql://u:p@a:1/db", "a:1", "u", "p", "db"},
		{" POSTGRES://u:p@a/db?\n", "a:5432", "u", "p", "db"},
		{"postgresql+psycopg2://u:p@a:1/db?sslmode=disable", "a:1", "u", "p", "db"},
		{"postgresql+psycopg2://u:p@/db?host=a:1&host=b:2&host=c", "a:1 b:2 c:5432", "u", "p", "db"},
		{"postgresql://u:p@/db?host=a,b&port=1,2", "a:1 b:2", "u", "p", "db"},
		{"postgresql://u:p@a:1,b,[::1]:3/db?target_session_attrs=prefer-standby", "a:1 b:5432 ::1:3", "u", "p", "db"},
		{"postgresql://u:p@/db?host=/run/pg&port=7", "/run/pg:7", "u", "p", "db"},
		{"postgresql://u:p@%2Frun%2Fpg:7/db", "/run/pg:7", "u", "p", "db"},
		{`postgresql://u%40x:a%40b%27%5C@a:1/my%20db`, "a:1", "u@x", `a@b'\`, "my db"},
		{"postgresql://u:1/2#3?4:5@6%@a:1/db", "a:1", "u", "1/2#3?4:5@6%", "db"},
		{"postgresql://a:1/db?user=u@x&password=p+q", "a:1", "u@x", "p+q", "db"},
	} {
		t.Setenv("PGPORT", "")
		config, err := Parse(c.url)
		if err != nil {
			t.Errorf("%s: %v", c.url, err)
			continue
		}
		conn := config.ConnConfig
		hosts := []string{fmt.Sprint(conn.Host, ":", conn.Port)}
		for _, fallback := range conn.Fallbacks {
			hosts = append(hosts, fmt.Sprint(fallback.Host, ":", fallback.Port))
		}
		got := []string{strings.Join(slices.Compact(hosts), " "), conn.User, conn.Password, conn.Database}
		if want := []string{c.hosts, c.user, c.password, c.database}; !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", c.url, got, want)
		}
	}
}

func TestDefaultsYieldToTheURL(t *testing.T) {
	config, err := Parse("postgresql://a/db?keepalives=1&options=-c+work_mem%3D1GB")
	if err != nil {
		t.Fatal(err)
	}
	conn := config.ConnConfig
	if conn.ConnectTimeout != 5*time.Second || conn.DefaultQueryExecMode != pgx.QueryExecModeExec {
		t.Errorf("timeout %v, mode %v", conn.ConnectTimeout, conn.DefaultQueryExecMode)
	}
	if _, sent := conn.RuntimeParams["keepalives"]; sent || conn.RuntimeParams["options"] != "-c work_mem=1GB" {
		t.Errorf("the server would be sent %v", conn.RuntimeParams)
	}
	config, err = Parse("postgresql://a/db?connect_timeout=9&default_query_exec_mode=cache_statement")
	if err != nil {
		t.Fatal(err)
	}
	if conn = config.ConnConfig; conn.ConnectTimeout != 9*time.Second || conn.DefaultQueryExecMode != pgx.QueryExecModeCacheStatement {
		t.Errorf("timeout %v, mode %v", conn.ConnectTimeout, conn.DefaultQueryExecMode)
	}
}

func TestNothingShowsACredential(t *testing.T) {
	for url, want := range map[string]string{
		"mysql://alice:hunter2@a/db":                          "must look like",
		"host=a user=alice password=hunter2":                  "must look like",
		"postgresql://alice:hunter2/db":                       "port must be a number",
		"postgresql://alice:hunter2?x=y@a/db":                 "port must be a number",
		"postgresql://alice:hunter2@a:99999/db":               "port must be a number",
		"postgresql://a/db?password=x&hunter2":                "name=value",
		"postgresql://alice:hunter2@a/db?sslmode=maybe":       "sslmode",
		"postgresql://alice:hunter2'@a/db?connect_timeout=x":  "connect_timeout",
		"postgresql://alice:hunter2@a/db?pool_max_conns=many": "pool_max_conns",
	} {
		_, err := Parse(url)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", url, err, want)
		}
		if shown := fmt.Sprint(err, Describe(url)); strings.Contains(shown, "hunter2") || strings.Contains(shown, "alice") {
			t.Errorf("%s: shows %s", url, shown)
		}
	}
}

func TestDescribe(t *testing.T) {
	for source, want := range map[string]string{
		"data/site.sqlite3": "data/site.sqlite3",
		"postgresql+psycopg2://u:p@/db?host=a:1&host=b:2&sslpassword=s": "postgresql://a:1,b:2/db",
		"postgres://u@a/db": "postgresql://a/db",
	} {
		if got := Describe(source); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func TestFailure(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	listener.Close()
	_, refused := pgconn.Connect(t.Context(), "postgresql://alice:hunter2@"+listener.Addr().String()+"/db")
	for _, c := range []struct {
		err  error
		want string
	}{
		{refused, "nothing is listening at its address"},
		{&pgconn.PgError{Code: "28P01", Message: "alice"}, "it refused the user name or password"},
		{&pgconn.PgError{Code: "57P01"}, "it is starting or shutting down"},
		{fmt.Errorf("read: %w", io.ErrUnexpectedEOF), "the connection was lost"},
		{&pgconn.PgError{Code: "42P01"}, ""},
		{context.DeadlineExceeded, ""},
		{errors.New("other"), ""},
		{nil, ""},
	} {
		if got := Failure(c.err); got != c.want {
			t.Errorf("%v: got %q, want %q", c.err, got, c.want)
		}
	}
}
