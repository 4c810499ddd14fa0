package kit

import "context"

// The functions below adapt the methods that sqlc writes to [Queries]. In each,
// D is sqlc's DBTX, which every generated package declares anew and which has
// the methods of [DB]. They are not inlined, because a dataset may call them
// thousands of times.

type (
	valuesRow interface {
		~struct {
			Value        string
			SubjectCount int64
		}
	}
	rangeRow interface{ ~struct{ Min, Max string } }
)

// SubjectCountOf adapts the query that counts a dataset's subjects.
func SubjectCountOf[D DB](query func(context.Context, D) (int64, error)) func(context.Context, DB) (int64, error) {
	return func(ctx context.Context, db DB) (int64, error) {
		return query(ctx, db.(D))
	}
}

// ValuesOf adapts the values query of a concept that has no prefilter.
//
//go:noinline
func ValuesOf[D DB, R valuesRow](query func(context.Context, D, int32) ([]R, error)) ValuesQuery {
	return func(ctx context.Context, db DB, _ *string, limit int32) ([]ValueCount, error) {
		return valueCounts(query(ctx, db.(D), limit))
	}
}

// PrefilteredValuesOf adapts the values query of a concept that has a prefilter.
//
//go:noinline
func PrefilteredValuesOf[D DB, R valuesRow](query func(context.Context, D, *string, int32) ([]R, error)) ValuesQuery {
	return func(ctx context.Context, db DB, prefilter *string, limit int32) ([]ValueCount, error) {
		return valueCounts(query(ctx, db.(D), prefilter, limit))
	}
}

// RangeOf adapts the range query of a concept that has no prefilter.
//
//go:noinline
func RangeOf[D DB, R rangeRow](query func(context.Context, D) (R, error)) RangeQuery {
	return func(ctx context.Context, db DB, _ *string) (Range, error) {
		row, err := query(ctx, db.(D))
		return Range(row), err
	}
}

// PrefilteredRangeOf adapts the range query of a concept that has a prefilter.
//
//go:noinline
func PrefilteredRangeOf[D DB, R rangeRow](query func(context.Context, D, *string) (R, error)) RangeQuery {
	return func(ctx context.Context, db DB, prefilter *string) (Range, error) {
		row, err := query(ctx, db.(D), prefilter)
		return Range(row), err
	}
}

func valueCounts[R valuesRow](rows []R, err error) ([]ValueCount, error) {
	counts := make([]ValueCount, len(rows))
	for i, row := range rows {
		counts[i] = ValueCount(row)
	}
	return counts, err
}
