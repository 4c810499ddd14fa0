package search

import (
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

// findExtension puts pgvector on a transaction's search path. Managed servers may keep it in a schema of its own.
const findExtension = "SELECT set_config('search_path', extnamespace::regnamespace::text, true) FROM pg_extension WHERE extname = 'vector';"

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

func contains(sorted []query.TextKey, key query.TextKey) bool {
	_, found := slices.BinarySearchFunc(sorted, key, query.CompareKeys)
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
	var packed []byte
	// One string of keys, sorted here, takes a third of the time of a sorted array.
	rows, _ := tx.Query(ctx, "SELECT id, (SELECT string_agg(uuid_send(key), '') FROM chiron_vectors.texts WHERE concept = id) FROM chiron_vectors.concepts")
	_, err = pgx.ForEachRow(rows, []any{&concept, &packed}, func() error {
		now.Keys[concept] = unpackKeys(packed)
		return nil
	})
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.last = now
	return now, nil
}

func unpackKeys(packed []byte) []query.TextKey {
	const size = len(query.TextKey{})
	keys := make([]query.TextKey, 0, len(packed)/size)
	for key := range slices.Chunk(packed, size) {
		keys = append(keys, query.TextKey(key))
	}
	slices.SortFunc(keys, query.CompareKeys)
	return keys
}

// Version returns the version of pgvector that the database has, or would install.
func (s *Store) Version(ctx context.Context) (version string, err error) {
	err = s.read(ctx, func(tx pgx.Tx) error {
		return tx.QueryRow(ctx, "SELECT coalesce(installed_version, default_version) FROM pg_available_extensions WHERE name = 'vector'").Scan(&version)
	})
	if errors.Is(err, pgx.ErrNoRows) || err == nil && !isUsable(version) {
		return "", call.Unavailablef("The vector store's PostgreSQL lacks pgvector 0.7 or later. Install it, or set CHIRON_MCP_VECTOR_URL to a server that has it.")
	}
	return version, err
}

// isUsable reads only the start of pgvector's version, to which a vendor may add, as in 0.8.0.google-3.
func isUsable(version string) bool {
	var major, minor int
	_, err := fmt.Sscanf(version, "%d.%d", &major, &minor)
	return err == nil && (major > 0 || minor >= 7)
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
		"SET LOCAL jit = off; SET LOCAL work_mem = '64MB'; SET LOCAL random_page_cost = 1.1; " + findExtension}
	err := pgx.BeginTxFunc(ctx, s.pool, options, queries)
	if ctx.Err() == nil && pgurl.Failure(err) != "" {
		s.pool.Reset()
		err = pgx.BeginTxFunc(ctx, s.pool, options, queries)
	}
	return explain(ctx, err)
}

// explain turns a failure that an operator can mend into a refusal.
func explain(ctx context.Context, err error) error {
	// A schema that the role may not use is left off its search path, so pgvector's types are not found.
	const codeNoPrivilege, codeNoType = "42501", "42704"
	failure, fromServer := errors.AsType[*pgconn.PgError](err)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case pgurl.Failure(err) != "":
		return call.Unavailablef("The vector store cannot be reached: %s. Try again shortly; if it lasts, check CHIRON_MCP_VECTOR_URL.", pgurl.Failure(err))
	case fromServer && (failure.Code == codeNoPrivilege || failure.Code == codeNoType):
		return call.Unavailablef("The vector store's role lacks a privilege. A server needs USAGE on the schema chiron_vectors and on that of pgvector, and SELECT on the tables. " +
			"To embed, the role must own the database, and a superuser must have run CREATE EXTENSION vector in it.")
	}
	return err
}
