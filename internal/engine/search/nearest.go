package search

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/query"
)

const (
	// fewTexts is how many can be scanned in about the time that the index takes.
	fewTexts = 5000
	// candidates is the most passages that pgvector's index gives at once.
	candidates = 1000
)

// Near is a text, by the passage of it that is nearest to a vector.
type Near struct {
	Key query.TextKey
	Passage
	Cosine float64
}

// Nearest ranks some of the contents' texts, whose keys are in order, and returns the first n.
// The index may miss a near text, but never shortens the ranking: if too few of
// its candidates are among the texts, they are all scanned.
func (s *Store) Nearest(ctx context.Context, contents *Contents, vector []float32, among []query.TextKey, n int) ([]Near, error) {
	stored := 0
	for _, keys := range contents.Keys {
		stored += len(keys)
	}
	// The index is worth asking only if its candidates should hold n of the texts, and half as many to spare.
	if len(among) <= fewTexts || 2*candidates*len(among) < 3*n*stored {
		return s.Scan(ctx, vector, among, n)
	}
	found, err := s.collect(ctx, fmt.Sprintf(`SELECT key, start_byte, end_byte, -distance FROM (
	SELECT key, start_byte, end_byte, embedding <#> $1::real[]::halfvec AS distance FROM chiron_vectors.passages ORDER BY distance LIMIT %d
) nearest ORDER BY distance, key, start_byte`, candidates), vector)
	if err != nil {
		return nil, err
	}
	var ranked []Near
	seen := map[query.TextKey]bool{}
	for _, near := range found {
		if !seen[near.Key] && contains(among, near.Key) {
			seen[near.Key] = true
			if ranked = append(ranked, near); len(ranked) == n {
				return ranked, nil
			}
		}
	}
	return s.Scan(ctx, vector, among, n)
}

// Scan is [Store.Nearest] without the index, so it is exact.
func (s *Store) Scan(ctx context.Context, vector []float32, among []query.TextKey, n int) ([]Near, error) {
	return s.collect(ctx, `SELECT key, start_byte, end_byte, -distance FROM (
	SELECT key, min(embedding <#> $1::real[]::halfvec) AS distance FROM chiron_vectors.passages JOIN unnest($2::uuid[]) among (key) USING (key)
	GROUP BY key ORDER BY distance, key LIMIT $3
) nearest, LATERAL (
	SELECT start_byte, end_byte FROM chiron_vectors.passages WHERE key = nearest.key ORDER BY -(embedding <#> $1::real[]::halfvec) DESC, start_byte LIMIT 1
) passage ORDER BY distance, key`, vector, among, n)
}

func (s *Store) collect(ctx context.Context, sql string, args ...any) (found []Near, err error) {
	err = s.read(ctx, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, fmt.Sprint("SET LOCAL hnsw.ef_search = ", candidates)); err != nil {
			return err
		}
		rows, _ := tx.Query(ctx, sql, args...)
		found, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Near])
		return err
	})
	return found, err
}
