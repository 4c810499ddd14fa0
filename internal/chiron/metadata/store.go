// Package metadata reads Chiron's metadata database, SQLite or PostgreSQL: the
// dictionary and, live, users, grants, reports and the ETL log. Reading uses
// read-only connections. The few methods that write open their own, for one
// transaction.
//
// Every error is a [call.Refusal] that shows no SQL and no credential, unless
// the caller's context ended.
package metadata

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/chiron/metadata/queries"
	"chiron-mcp/internal/chiron/pgurl"
)

// Store is an open metadata database. It is safe for concurrent use.
type Store struct {
	db database

	mu                sync.Mutex
	states            map[string]versionedState // by user name
	dictionary        *dictionary.Dictionary
	dictionaryVersion string
}

// database is what differs between SQLite and PostgreSQL. Two equal versions
// mean that nothing changed between them; an empty one promises nothing.
type database interface {
	// version is the version of everything, as of now.
	version(ctx context.Context) (string, error)
	// read runs body, maybe twice, on the database as it is at one instant.
	read(ctx context.Context, body func(snapshot) error) error
	// openWriter opens a connection that may write.
	openWriter() (*sql.DB, error)
	// timestampZone is what follows the time in a timestamp, as a layout.
	timestampZone() string
	// explain words an error of the driver for the caller.
	explain(err error) string
	close() error
}

// snapshot is a read transaction. Its statements run under its own context.
type snapshot struct {
	*queries.Queries
	ctx               context.Context
	version           string
	dictionaryVersion func() (string, error)
}

// Open opens a SQLite file or a PostgreSQL URL, and checks that it is Chiron's.
// It never creates a file.
func Open(ctx context.Context, pathOrURL string) (*Store, error) {
	db, err := openDatabase(pathOrURL)
	if err != nil {
		return nil, call.Unavailablef("Cannot open the metadata database: %v.", err)
	}
	s := &Store{db: db, states: map[string]versionedState{}}
	err = s.read(ctx, func(at snapshot) error {
		_, err := at.DatasetStates(at.ctx)
		return err
	})
	if err != nil {
		s.Close()
		return nil, call.At(pgurl.Describe(pathOrURL), err)
	}
	return s, nil
}

func openDatabase(source string) (database, error) {
	switch {
	case pgurl.Is(source):
		return openPostgres(source)
	case source == "" || pgurl.Describe(source) != source:
		return nil, errors.New("give the path of a SQLite file or a postgresql:// URL")
	}
	return openSQLite(source)
}

// Close releases the connections.
func (s *Store) Close() error { return s.db.close() }

func (s *Store) read(ctx context.Context, body func(snapshot) error) error {
	return s.refusal(ctx, "read", s.db.read(ctx, body))
}

// write runs body in one transaction, on a connection that lasts no longer.
func (s *Store) write(ctx context.Context, body func(*queries.Queries) error) error {
	db, err := s.db.openWriter()
	if err != nil {
		return s.refusal(ctx, "written", err)
	}
	defer db.Close()
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return s.refusal(ctx, "written", err)
	}
	defer rollBack(tx)
	if err := body(queries.New(tx)); err != nil {
		return s.refusal(ctx, "written", err)
	}
	if err := mayCommit(ctx); err != nil {
		return err
	}
	return s.refusal(ctx, "written", tx.Commit())
}

// rollBack ends a transaction whose outcome is already decided.
func rollBack(tx *sql.Tx) { _ = tx.Rollback() }

func (s *Store) refusal(ctx context.Context, verb string, err error) error {
	if _, refused := errors.AsType[*call.Refusal](err); err == nil || refused {
		return err
	}
	if ctx.Err() != nil && !errors.Is(err, pgurl.ErrSilent) {
		return ctx.Err()
	}
	return &call.Refusal{
		Reason:  call.Unavailable,
		Message: fmt.Sprintf("The metadata database cannot be %s: %s.", verb, s.db.explain(err)),
		Cause:   err,
	}
}

// Explanations that both databases have.
const (
	unexplained = "it gave an unexpected error"
	referenced  = "a row that this needs is gone, or another table still refers to one that it removes"
)

func notChiron(missing string) string {
	return "it is not that of a Chiron 6 site (" + missing + "); give Django's database, not the warehouse"
}

// storable reports whether both databases can hold or compare the texts.
func storable(texts ...string) bool {
	for _, text := range texts {
		if strings.ContainsRune(text, 0) || strings.ToValidUTF8(text, "") != text {
			return false
		}
	}
	return true
}
