package search

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/query"
)

// maxIndexed is the greatest dimension that pgvector can index, and that fits in a row.
const maxIndexed = 4000

// Vectors are stored in half precision, which halves what a search reads.
const tables = `
CREATE EXTENSION IF NOT EXISTS vector;
` + findExtension + `
CREATE SCHEMA IF NOT EXISTS chiron_vectors;
CREATE TABLE IF NOT EXISTS chiron_vectors.store (
	only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
	format integer NOT NULL, model text NOT NULL, probe real[] NOT NULL, revision uuid NOT NULL DEFAULT gen_random_uuid());
CREATE TABLE IF NOT EXISTS chiron_vectors.concepts (id text PRIMARY KEY);
CREATE TABLE IF NOT EXISTS chiron_vectors.texts (
	key uuid PRIMARY KEY, concept text NOT NULL REFERENCES chiron_vectors.concepts ON DELETE CASCADE);
CREATE TABLE IF NOT EXISTS chiron_vectors.passages (
	key uuid REFERENCES chiron_vectors.texts ON DELETE CASCADE, start_byte integer, end_byte integer NOT NULL,
	embedding halfvec(%d) NOT NULL, PRIMARY KEY (key, start_byte));`

// Text is a text's passages, with the vector of each.
type Text struct {
	Key      query.TextKey
	Passages []Passage
	Vectors  [][]float32
}

// Create makes the store's tables for a model, unless they exist.
func (s *Store) Create(ctx context.Context, model Model) error {
	sql := fmt.Sprintf(tables, len(model.Probe))
	if len(model.Probe) <= maxIndexed {
		// A long vector would otherwise be kept apart from its row, which makes a scan many times slower.
		sql += "ALTER TABLE chiron_vectors.passages ALTER embedding SET STORAGE PLAIN"
	}
	return s.transact(ctx, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, "SELECT pg_advisory_xact_lock(hashtext('chiron_vectors'));"+sql); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, "INSERT INTO chiron_vectors.store (format, model, probe) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", StoreFormat, model.Name, model.Probe)
		return err
	})
}

// Prepare enters a concept among those that are searched, and drops those of its texts that have gone.
func (s *Store) Prepare(ctx context.Context, concept string, gone []query.TextKey) error {
	return s.write(ctx, func(batch *pgx.Batch) {
		batch.Queue("INSERT INTO chiron_vectors.concepts VALUES ($1) ON CONFLICT DO NOTHING", concept)
		batch.Queue("DELETE FROM chiron_vectors.texts WHERE key IN (SELECT unnest($1::uuid[]))", gone)
	})
}

// Add stores texts of a prepared concept. A text is stored whole or not at all.
func (s *Store) Add(ctx context.Context, concept string, texts []Text) error {
	return s.write(ctx, func(batch *pgx.Batch) {
		for _, text := range texts {
			batch.Queue("INSERT INTO chiron_vectors.texts VALUES ($1, $2) ON CONFLICT DO NOTHING", text.Key, concept)
			for i, passage := range text.Passages {
				batch.Queue("INSERT INTO chiron_vectors.passages VALUES ($1, $2, $3, $4::real[]::halfvec) ON CONFLICT DO NOTHING",
					text.Key, passage.Start, passage.End, text.Vectors[i])
			}
		}
	})
}

// Forget drops a concept and all its texts.
func (s *Store) Forget(ctx context.Context, concept string) error {
	return s.write(ctx, func(batch *pgx.Batch) { batch.Queue("DELETE FROM chiron_vectors.concepts WHERE id = $1", concept) })
}

// write runs statements as one transaction. Renewing the revision first makes writers take turns.
func (s *Store) write(ctx context.Context, queue func(*pgx.Batch)) error {
	var batch pgx.Batch
	batch.Queue("UPDATE chiron_vectors.store SET revision = gen_random_uuid()")
	queue(&batch)
	return s.transact(ctx, func(tx pgx.Tx) error { return tx.SendBatch(ctx, &batch).Close() })
}

func (s *Store) transact(ctx context.Context, statements func(pgx.Tx) error) error {
	return explain(ctx, pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{BeginQuery: "BEGIN; " + findExtension}, statements))
}

// Index readies the store for searching. The index is built after the first texts
// are in, which is far quicker than adding them to it one by one.
func (s *Store) Index(ctx context.Context, model Model) error {
	sql := "ANALYZE chiron_vectors.texts, chiron_vectors.passages;"
	if len(model.Probe) <= maxIndexed {
		// A parallel build would need as much shared memory, which containers seldom have.
		sql += `SET LOCAL maintenance_work_mem = '1GB'; SET LOCAL max_parallel_maintenance_workers = 0; SET LOCAL statement_timeout = 0;
CREATE INDEX IF NOT EXISTS passages_nearest ON chiron_vectors.passages USING hnsw (embedding halfvec_ip_ops)`
	}
	return s.transact(ctx, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, "SELECT pg_advisory_xact_lock(hashtext('chiron_vectors'));"+sql)
		return err
	})
}
