// Package localpg runs a private, throw-away PostgreSQL on loopback.
//
//	server, err := localpg.Start(ctx, localpg.Options{})
//	defer server.Close()
//	url, err := server.CreateDatabase(ctx, "warehouse")
//
// The server and its files go when it is closed or when this process ends,
// however it ends.
package localpg

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
)

const (
	host      = "127.0.0.1"
	superuser = "postgres"
	// portAttempts allows for another process taking a port that we found free.
	portAttempts = 3
)

// Options adjusts a server.
type Options struct {
	// Settings are added to postgresql.conf, and override ours.
	Settings map[string]string
	// BinDir, unless empty, holds the PostgreSQL programs to use.
	BinDir string
}

// Server is a PostgreSQL cluster. Stop, Restart and Close must not run at the same time.
type Server struct {
	binDir     string
	password   string
	port       int
	supervisor *supervisor
}

// Start creates a cluster and returns once it accepts connections.
func Start(ctx context.Context, options Options) (_ *Server, err error) {
	s := &Server{binDir: options.BinDir, password: rand.Text()}
	if s.binDir == "" {
		if s.binDir, err = findBinaries(ctx); err != nil {
			return nil, err
		}
	}
	return s.create(ctx, options, "initdb", "--pgdata=data", "--username="+superuser, "--pwfile=password",
		"--auth=scram-sha-256", "--encoding=UTF8", "--locale="+locale(), "--no-sync")
}

// StartReplica starts a read-only streaming replica of s, with the same password.
func (s *Server) StartReplica(ctx context.Context, options Options) (*Server, error) {
	replica := &Server{binDir: s.binDir, password: s.password}
	return replica.create(ctx, options, "pg_basebackup", "--pgdata=data", "--host="+host, "--port="+strconv.Itoa(s.port),
		"--username="+superuser, "--write-recovery-conf", "--checkpoint=fast", "--no-sync")
}

// create has program fill the data directory, and starts the server on it.
func (s *Server) create(ctx context.Context, options Options, program string, args ...string) (_ *Server, err error) {
	if s.supervisor, err = supervise(s.binDir, s.password, program, args); err != nil {
		return nil, fmt.Errorf("cannot start PostgreSQL: %w", err)
	}
	err = s.supervisor.await(ctx)
	if err == nil {
		err = s.startOnFreePort(ctx, options)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot start the PostgreSQL in %s: %w", s.binDir, err), s.Close())
	}
	return s, nil
}

func (s *Server) startOnFreePort(ctx context.Context, options Options) (err error) {
	for range portAttempts {
		if s.port, err = freePort(); err != nil {
			return err
		}
		if err = s.configure(options); err != nil {
			return err
		}
		if err = s.supervisor.control(ctx, "start"); err == nil || ctx.Err() != nil {
			break
		}
	}
	return err
}

// configure appends to postgresql.conf, where the last mention of a setting wins.
func (s *Server) configure(options Options) error {
	settings := map[string]string{
		"listen_addresses": host, "port": strconv.Itoa(s.port), "unix_socket_directories": "",
		"fsync": "off", "synchronous_commit": "off", "full_page_writes": "off",
		"timezone": "UTC", "lc_messages": "C",
	}
	maps.Copy(settings, options.Settings)
	var text strings.Builder
	escape := strings.NewReplacer(`'`, `''`, `\`, `\\`, "\n", `\n`)
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		fmt.Fprintf(&text, "%s = '%s'\n", name, escape.Replace(settings[name]))
	}
	file, err := os.OpenFile(filepath.Join(s.DataDir(), "postgresql.conf"), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text.String())
	return errors.Join(err, file.Close())
}

// Stop disconnects every client and shuts the server down, keeping its data.
func (s *Server) Stop(ctx context.Context) error { return s.supervisor.control(ctx, "stop") }

// Restart starts the server again on the same port, whether or not it was stopped.
func (s *Server) Restart(ctx context.Context) error { return s.supervisor.control(ctx, "restart") }

// Close stops the server and removes [Server.Dir]. It may be called twice.
func (s *Server) Close() error { return s.supervisor.close() }

// Address is the server's host and port.
func (s *Server) Address() string { return net.JoinHostPort(host, strconv.Itoa(s.port)) }

// URL connects to a database as the superuser. The database "postgres" always exists.
func (s *Server) URL(database string) string {
	address := url.URL{
		Scheme: "postgresql", User: url.UserPassword(superuser, s.password), Host: s.Address(),
		Path: "/" + database, RawQuery: "sslmode=disable",
	}
	return address.String()
}

// BinDir holds the PostgreSQL programs in use.
func (s *Server) BinDir() string { return s.binDir }

// Dir is a private directory. Files put directly in it are removed with the server.
func (s *Server) Dir() string { return s.supervisor.dir }

// DataDir is the cluster's data directory.
func (s *Server) DataDir() string { return filepath.Join(s.Dir(), "data") }

// CreateDatabase creates an empty database and returns its URL.
func (s *Server) CreateDatabase(ctx context.Context, name string) (string, error) {
	conn, err := pgx.Connect(ctx, s.URL("postgres"))
	if err != nil {
		return "", err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "CREATE DATABASE "+pgx.Identifier{name}.Sanitize()); err != nil {
		return "", err
	}
	return s.URL(name), nil
}

// locale is a UTF-8 one, because under "C" lower and ILIKE fold only ASCII.
func locale() string {
	if runtime.GOOS == "darwin" {
		return "en_US.UTF-8"
	}
	return "C.UTF-8"
}

func freePort() (int, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort(host, "0"))
	if err != nil {
		return 0, err
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port, nil
}
