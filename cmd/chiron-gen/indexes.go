package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"chiron-mcp/internal/codegen/indexes"
	"chiron-mcp/internal/codegen/input"
	"chiron-mcp/internal/engine/inventory"
)

func runIndexes(ctx context.Context, c *invocation) error {
	source, w := c.sourceFlags(), warehouseFlags(c, "leave out what the warehouse at this `URL` lacks")
	if _, err := c.parse(0); err != nil {
		return err
	}
	p, err := input.Load(ctx, source.Metadata, source.Config, source.Datasets)
	if err != nil {
		return err
	}
	catalogs, warnings := p.Resolve()
	for _, warning := range warnings {
		fmt.Fprintln(c.stderr, "warning:", warning)
	}
	var schemas map[string]inventory.Schema
	if w.url != "" {
		if schemas, err = w.read(ctx, catalogs); err != nil {
			return err
		}
	}
	var script string
	for _, catalog := range catalogs {
		name, schema := inventory.SchemaName(w.prefix, catalog), schemas[catalog.ID]
		if w.url != "" && schema == nil {
			fmt.Fprintf(c.stderr, "warning: dataset %s is skipped: the warehouse has no tables in a schema %q\n", catalog.ID, name)
			continue
		}
		script += indexes.Statements(catalog, name, schema)
	}
	if script == "" {
		return errors.New("there is no dataset to index")
	}
	_, err = io.WriteString(c.stdout, indexes.Preamble+script)
	return err
}
