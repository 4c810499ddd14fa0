package main

import (
	"cmp"
	"context"
	"fmt"
	"os"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/generator"
	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/chiron/pgurl"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/engine/postgres"
)

const prefixFlag = "schema-prefix"

// warehouse is what the flags say of the warehouse. Its url may be empty.
type warehouse struct {
	url, prefix string
}

func (c *command) warehouseFlags(usage string) *warehouse {
	w := &warehouse{}
	c.Flags().StringVar(&w.url, "warehouse", "", usage)
	c.Flags().StringVar(&w.prefix, prefixFlag, config.SchemaPrefix(os.Environ()),
		"the `PREFIX` that Chiron puts before each schema's name")
	return w
}

// read returns the schemas that exist, by dataset id.
func (w *warehouse) read(ctx context.Context, catalogs []kit.Catalog) (map[string]postgres.Inventory, error) {
	config, err := pgurl.Parse(w.url)
	if err != nil {
		return nil, fmt.Errorf("--warehouse: %w", err)
	}
	failed := func(err error) error {
		return fmt.Errorf("cannot read the warehouse %s: %s", pgurl.Describe(w.url), cmp.Or(pgurl.Failure(err), "it refused to list its tables"))
	}
	conn, err := pgx.ConnectConfig(ctx, config.ConnConfig)
	if err != nil {
		return nil, failed(err)
	}
	defer conn.Close(ctx)
	schemas := map[string]postgres.Inventory{}
	for _, source := range catalogs {
		schema, err := postgres.ReadInventory(ctx, conn, postgres.SchemaName(w.prefix, source))
		if err != nil {
			return nil, failed(err)
		}
		if len(schema) > 0 {
			schemas[source.ID] = schema
		}
	}
	return schemas, nil
}

// mismatches compares the generated tables with the warehouse, if there is one.
// A dataset that was never loaded has no schema, and that is no drift. But if
// no dataset has one, it is the wrong database or prefix.
func (w *warehouse) mismatches(ctx context.Context, o *generator.Options, catalogs []kit.Catalog) ([]dictionary.Change, error) {
	if w.url == "" {
		return nil, nil
	}
	schemas, err := w.read(ctx, catalogs)
	if err != nil {
		return nil, err
	}
	var changes []dictionary.Change
	for _, source := range catalogs {
		if schema := schemas[source.ID]; schema != nil {
			changes = append(changes, schema.Mismatches(schema.Link(source))...)
			continue
		}
		if ran, err := etlHasRun(ctx, o.Metadata, source.ID); err != nil {
			return nil, err
		} else if !ran && len(schemas) > 0 {
			fmt.Fprintf(o.Log, "warning: dataset %s was never loaded, so it has no tables to compare\n", source.ID)
			continue
		}
		changes = append(changes, dictionary.Change{
			ID: "warehouse-schema-missing", Grade: dictionary.Breaking, Dataset: source.ID,
			Message: fmt.Sprintf("the warehouse has no tables in a schema %q; check --%s, or run a full ETL", postgres.SchemaName(w.prefix, source), prefixFlag),
		})
	}
	return changes, nil
}

func etlHasRun(ctx context.Context, pathOrURL, dataset string) (bool, error) {
	store, err := metadata.Open(ctx, pathOrURL)
	if err != nil {
		return false, err
	}
	defer store.Close()
	runs, err := store.Runs(ctx, []string{dataset}, 1)
	return len(runs) > 0, err
}
