package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"chiron-mcp/generator"
	"chiron-mcp/internal/engine/postgres"
)

func indexesCommand() *cobra.Command {
	c := newCommand("indexes --metadata PATH|URL", "Print optional indexes and ANALYZE statements for a DBA", 0)
	source, w := c.sourceFlags(), c.warehouseFlags("leave out what the warehouse at this `URL` lacks")
	return c.runs(func(ctx context.Context, _ []string) error { return writeIndexes(ctx, c.OutOrStdout(), source, w) })
}

func writeIndexes(ctx context.Context, out io.Writer, source *generator.Options, w *warehouse) error {
	p, err := generator.LoadInput(ctx, source.Metadata, source.Config, source.Datasets)
	if err != nil {
		return err
	}
	catalogs, warnings := p.Resolve()
	for _, warning := range warnings {
		fmt.Fprintln(source.Log, "warning:", warning)
	}
	var schemas map[string]postgres.Inventory
	if w.url != "" {
		if schemas, err = w.read(ctx, catalogs); err != nil {
			return err
		}
	}
	var script string
	for _, catalog := range catalogs {
		name, schema := postgres.SchemaName(w.prefix, catalog), schemas[catalog.ID]
		if w.url != "" && schema == nil {
			fmt.Fprintf(source.Log, "warning: dataset %s is skipped: the warehouse has no tables in a schema %q\n", catalog.ID, name)
			continue
		}
		script += generator.IndexStatements(catalog, name, schema)
	}
	if script == "" {
		return errors.New("there is no dataset to index")
	}
	_, err = io.WriteString(out, generator.IndexPreamble+script)
	return err
}
