package warehouse

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog/kit"
)

// Count counts the cohort's subjects.
func (r *Reader) Count(ctx context.Context, c access.Cohort) (int64, error) {
	if c.Model().IsEverybody() {
		return generated(ctx, r, c, []any{"subjects"}, r.queries.SubjectCount)
	}
	b := r.build()
	return collectOne(ctx, b, "SELECT count(*) FROM ("+b.members(c)+") m", pgx.RowTo[int64])
}

// Funnel counts the subjects left after each of the cohort's steps. Each step
// reads only those that the one before it left.
func (r *Reader) Funnel(ctx context.Context, c access.Cohort) ([]int64, error) {
	b, steps := r.build(), c.Model().Steps()
	if len(steps) < 2 {
		count, err := r.Count(ctx, c)
		return []int64{count}, err
	}
	// No slug holds a #, so these names hide no table.
	stages := []string{fmt.Sprintf(`"#0" AS (%s)`, b.membersAfter(c, steps[:1]))}
	counts := []string{`(SELECT count(*) FROM "#0")`}
	for i, step := range steps[1:] {
		condition := b.meets(c.Model(), step, b.subjectByID("m.id"))
		stages = append(stages, fmt.Sprintf(`"#%d" AS (SELECT m.id FROM "#%d" m WHERE %s)`, i+1, i, condition))
		counts = append(counts, fmt.Sprintf(`(SELECT count(*) FROM "#%d")`, i+1))
	}
	sql := fmt.Sprintf("WITH %s SELECT ARRAY[%s]", strings.Join(stages, ", "), strings.Join(counts, ", "))
	return collectOne(ctx, b, sql, pgx.RowTo[[]int64])
}

// generated runs one of sqlc's queries through the cache, for all the subjects
// that the cohort's identity may see. Name tells it from the dataset's others.
func generated[T any](
	ctx context.Context, r *Reader, c access.Cohort, name []any, query func(context.Context, kit.DB, kit.Subjects) (T, error),
) (answer T, err error) {
	b := r.build()
	visible := b.members(c.Everybody())
	if b.err != nil {
		return answer, b.err
	}
	return cached(ctx, r, append(name, visible), func(ctx context.Context, tx pgx.Tx) (T, error) {
		who := kit.Subjects{All: c.Subjects().All()}
		if !who.All {
			rows, _ := tx.Query(ctx, visible, b.args...)
			ids, err := pgx.CollectRows(rows, pgx.RowTo[string])
			if err != nil {
				return answer, err
			}
			who.IDs = ids
		}
		return query(ctx, tx, who)
	})
}
