package kit

import "context"

// Format numbers what generated code expects of the runtime. Code generated for
// another format does not compile, and its error says to regenerate.
const Format = 1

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
func SubjectCountOf[D DB](query func(context.Context, D, bool, []string) (int64, error)) func(context.Context, DB, Subjects) (int64, error) {
	return func(ctx context.Context, db DB, who Subjects) (int64, error) {
		return query(ctx, db.(D), who.All, who.IDs)
	}
}

// ValuesOf adapts the values query of a concept that has no prefilter.
//
//go:noinline
func ValuesOf[D DB, R valuesRow](query func(context.Context, D, bool, []string, int32) ([]R, error)) ValuesQuery {
	return func(ctx context.Context, db DB, who Subjects, _ *string, limit int32) ([]ValueCount, error) {
		return valueCounts(query(ctx, db.(D), who.All, who.IDs, limit))
	}
}

// PrefilteredValuesOf adapts the values query of a concept that has a prefilter.
//
//go:noinline
func PrefilteredValuesOf[D DB, R valuesRow](query func(context.Context, D, bool, []string, *string, int32) ([]R, error)) ValuesQuery {
	return func(ctx context.Context, db DB, who Subjects, prefilter *string, limit int32) ([]ValueCount, error) {
		return valueCounts(query(ctx, db.(D), who.All, who.IDs, prefilter, limit))
	}
}

// RangeOf adapts the range query of a concept that has no prefilter.
//
//go:noinline
func RangeOf[D DB, R rangeRow](query func(context.Context, D, bool, []string) (R, error)) RangeQuery {
	return func(ctx context.Context, db DB, who Subjects, _ *string) (Range, error) {
		row, err := query(ctx, db.(D), who.All, who.IDs)
		return Range(row), err
	}
}

// PrefilteredRangeOf adapts the range query of a concept that has a prefilter.
//
//go:noinline
func PrefilteredRangeOf[D DB, R rangeRow](query func(context.Context, D, bool, []string, *string) (R, error)) RangeQuery {
	return func(ctx context.Context, db DB, who Subjects, prefilter *string) (Range, error) {
		row, err := query(ctx, db.(D), who.All, who.IDs, prefilter)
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
