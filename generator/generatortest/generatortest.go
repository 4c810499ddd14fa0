// Package generatortest gives tests the datasets that the generator would, with
// no compile step. They have the generator's own catalogs, schemas and SQL.
package generatortest

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/generator"
	"chiron-mcp/generator/internal/emit"
	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// Datasets returns every dataset of the dictionary that can be served.
func Datasets(t testing.TB, d *dictionary.Dictionary, o kit.Overrides) []kit.Dataset {
	t.Helper()
	catalogs, warnings := (&generator.Input{Dictionary: d, Config: o}).Resolve()
	if len(catalogs) == 0 {
		t.Fatalf("no dataset can be served: %q", warnings)
	}
	datasets := make([]kit.Dataset, len(catalogs))
	for i, source := range catalogs {
		linked := catalog.New(source)
		schemas, err := emit.Schemas(linked)
		if err != nil {
			t.Fatal(err)
		}
		datasets[i] = kit.Dataset{Catalog: source, Schemas: schemas, Read: read, Queries: queries(linked)}
	}
	return datasets
}

// read takes any collection, concept and test, where a generated reader takes
// only the dataset's. The server checks arguments against the schemas first.
var read = kit.ReaderOf(func(args *kit.CountArgs) kit.CountArgs { return *args })

func queries(dataset *catalog.Dataset) kit.Queries {
	all := kit.Queries{Values: map[string]kit.ValuesQuery{}, Ranges: map[string]kit.RangeQuery{}}
	all.SubjectCount = func(ctx context.Context, db kit.DB) (count int64, err error) {
		err = db.QueryRow(ctx, emit.SubjectCountSQL(dataset)).Scan(&count)
		return count, err
	}
	for _, k := range dataset.Collections {
		for _, c := range k.Concepts {
			if c.HasValueList() {
				all.Values[c.ID] = valuesQuery(emit.ValuesSQL(c))
			}
			if c.HasRange() {
				all.Ranges[c.ID] = rangeQuery(emit.RangeSQL(c))
			}
		}
	}
	return all
}

func valuesQuery(query string) kit.ValuesQuery {
	return func(ctx context.Context, db kit.DB, prefilter *string, limit int32) ([]kit.ValueCount, error) {
		sql, args := bind(query, prefilter, limit)
		rows, err := db.Query(ctx, sql, args...)
		if err != nil {
			return nil, err
		}
		return pgx.CollectRows(rows, pgx.RowToStructByPos[kit.ValueCount])
	}
}

func rangeQuery(query string) kit.RangeQuery {
	return func(ctx context.Context, db kit.DB, prefilter *string) (found kit.Range, err error) {
		sql, args := bind(query, prefilter, 0)
		err = db.QueryRow(ctx, sql, args...).Scan(&found.Min, &found.Max)
		return found, err
	}
}

// bind numbers a query's parameters, as sqlc does.
func bind(sql string, prefilter *string, limit int32) (string, []any) {
	var args []any
	add := func(parameter string, value any) {
		if strings.Contains(sql, parameter) {
			args = append(args, value)
			sql = strings.ReplaceAll(sql, parameter, fmt.Sprint("$", len(args)))
		}
	}
	add(emit.PrefilterParameter, prefilter)
	add(emit.LimitParameter, limit)
	return sql, args
}
