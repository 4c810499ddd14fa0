package kit

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// DB is what sqlc's queries run on. The server passes a read-only transaction
// whose search path is the dataset's schema.
type DB interface {
	Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// Queries are a dataset's statements of fixed shape. They read every subject.
// The maps go by concept id.
type Queries struct {
	SubjectCount func(ctx context.Context, db DB) (int64, error)
	Values       map[string]ValuesQuery
	Ranges       map[string]RangeQuery
}

// A ValuesQuery lists at most limit values of a concept, commonest first, ties
// by value. A prefilter that is not nil keeps only the records that have it.
type ValuesQuery func(ctx context.Context, db DB, prefilter *string, limit int32) ([]ValueCount, error)

// A RangeQuery gives the least and greatest finite value of a concept.
type RangeQuery func(ctx context.Context, db DB, prefilter *string) (Range, error)

// ValueCount is a value as text, and the distinct subjects that have it.
type ValueCount struct {
	Value        string
	SubjectCount int64
}

// Range holds numbers as PostgreSQL prints them. A date is its number of days since
// 1970. Both are empty where there is no value.
type Range struct {
	Min, Max string
}
