package search

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/pgurl"
	"chiron-mcp/internal/query"
)

// StoreFormat is the version of the store's tables, of its keys and of how texts are cut.
const StoreFormat = 1

// Store is a pool of connections to a vector database.
type Store struct {
	pool *pgxpool.Pool

	mu   sync.Mutex
	last *Contents
}

// Model is what made a store's vectors.
type Model struct {
	Name string
	// Probe is its vector of a fixed sentence. That tells it from another model
	// of the same name, as llama.cpp answers to any.
	Probe []float32
}

// Contents is what a store held at one moment. It must not be changed.
type Contents struct {
	Model Model
	// Keys has, for each concept that was ever given to embed, its embedded texts in order.
	Keys map[string][]query.TextKey

	revision string
}

// Has reports whether a concept's text is embedded.
func (c *Contents) Has(concept string, key query.TextKey) bool { return contains(c.Keys[concept], key) }

// CompareKeys is the order of keys, here and in PostgreSQL.
func CompareKeys(a, b query.TextKey) int { return bytes.Compare(a[:], b[:]) }

func contains(sorted []query.TextKey, key query.TextKey) bool {
	_, found := slices.BinarySearchFunc(sorted, key, CompareKeys)
	return found
}

// OpenStore prepares a store. It does not connect until it is asked something.
func OpenStore(ctx context.Context, url string, connections int) (*Store, error) {
	config, err := pgurl.Parse(url)
	if err != nil {
		return nil, fmt.Errorf("CHIRON_MCP_VECTOR_URL: %w", err)
	}
	// This sends vectors and keys in binary, and still passes through PgBouncer.
	config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	config.MaxConns = int32(connections)
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	return &Store{pool: pool}, nil
}

// Close closes the connections.
func (s *Store) Close() { s.pool.Close() }

// Contents returns what the store holds, or nil if nothing was ever embedded.
// The keys are read again only after a write.
func (s *Store) Contents(ctx context.Context) (contents *Contents, err error) {
	err = s.read(ctx, func(tx pgx.Tx) error {
		var exists bool
		if err := tx.QueryRow(ctx, "SELECT to_regclass('chiron_vectors.store') IS NOT NULL").Scan(&exists); err != nil || !exists {
			return err
		}
		var format int
		if err := tx.QueryRow(ctx, "SELECT format FROM chiron_vectors.store").Scan(&format); err != nil {
			return err
		}
		if format != StoreFormat {
			return call.Unavailablef("The vector store has format %d, and this release reads format %d. "+
				"Use the release that made it, or set CHIRON_MCP_VECTOR_URL to an empty database and embed again.", format, StoreFormat)
		}
		contents, err = s.contents(ctx, tx)
		return err
	})
	return contents, err
}

func (s *Store) contents(ctx context.Context, tx pgx.Tx) (*Contents, error) {
	now := &Contents{Keys: map[string][]query.TextKey{}}
	err := tx.QueryRow(ctx, "SELECT model, probe, revision::text FROM chiron_vectors.store").Scan(&now.Model.Name, &now.Model.Probe, &now.revision)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	last := s.last
	s.mu.Unlock()
	if last != nil && last.revision == now.revision {
		return last, nil
	}
	var concept string
	var keys []query.TextKey
	rows, _ := tx.Query(ctx, "SELECT id, ARRAY(SELECT key FROM chiron_vectors.texts WHERE concept = id ORDER BY key) FROM chiron_vectors.concepts")
	if _, err := pgx.ForEachRow(rows, []any{&concept, &keys}, func() error { now.Keys[concept] = keys; return nil }); err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.last = now
	return now, nil
}

// Version returns the version of pgvector that the database has, or would install.
func (s *Store) Version(ctx context.Context) (version string, err error) {
	var usable bool
	err = s.read(ctx, func(tx pgx.Tx) error {
		return tx.QueryRow(ctx, `SELECT version, string_to_array(version, '.')::integer[] >= '{0,7}'
FROM pg_available_extensions, coalesce(installed_version, default_version) version WHERE name = 'vector'`).Scan(&version, &usable)
	})
	if errors.Is(err, pgx.ErrNoRows) || err == nil && !usable {
		return "", call.Unavailablef("The vector store's PostgreSQL lacks pgvector 0.7 or later. Install it, or set CHIRON_MCP_VECTOR_URL to a server that has it.")
	}
	return version, err
}

// HasTable reports whether the store's database holds a table.
func (s *Store) HasTable(ctx context.Context, schema, table string) (has bool, err error) {
	err = s.read(ctx, func(tx pgx.Tx) error {
		return tx.QueryRow(ctx, "SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = $2)", schema, table).Scan(&has)
	})
	return has, err
}

// read runs queries on one snapshot, and once more if the connection was lost.
func (s *Store) read(ctx context.Context, queries func(pgx.Tx) error) error {
	options := pgx.TxOptions{BeginQuery: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; " +
		"SET LOCAL jit = off; SET LOCAL work_mem = '64MB'; SET LOCAL random_page_cost = 1.1"}
	err := pgx.BeginTxFunc(ctx, s.pool, options, queries)
	if ctx.Err() == nil && pgurl.Failure(err) != "" {
		s.pool.Reset()
		err = pgx.BeginTxFunc(ctx, s.pool, options, queries)
	}
	return explain(ctx, err)
}

// explain turns a failure that an operator can mend into a refusal.
func explain(ctx context.Context, err error) error {
	const codeNoPrivilege = "42501"
	failure, fromServer := errors.AsType[*pgconn.PgError](err)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case pgurl.Failure(err) != "":
		return call.Unavailablef("The vector store cannot be reached: %s. Try again shortly; if it lasts, check CHIRON_MCP_VECTOR_URL.", pgurl.Failure(err))
	case fromServer && failure.Code == codeNoPrivilege:
		return call.Unavailablef("The vector store's role lacks a privilege. A server needs USAGE on the schema chiron_vectors and SELECT on its tables. " +
			"To embed, the role must own the database, and a superuser must have run CREATE EXTENSION vector in it.")
	}
	return err
}
