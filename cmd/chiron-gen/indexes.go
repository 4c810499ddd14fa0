package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"chiron-mcp/internal/indexes"
	"chiron-mcp/internal/inventory"
)

func runIndexes(ctx context.Context, c *invocation) error {
	load, w := c.planFlags(), warehouseFlags(c, "leave out what the warehouse at this `URL` lacks")
	if _, err := c.parse(0); err != nil {
		return err
	}
	p, err := load(ctx)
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
	for _, source := range catalogs {
		name, schema := inventory.SchemaName(w.prefix, source), schemas[source.ID]
		if w.url != "" && schema == nil {
			fmt.Fprintf(c.stderr, "warning: dataset %s is skipped: the warehouse has no tables in a schema %q\n", source.ID, name)
			continue
		}
		script += indexes.Statements(source, name, schema)
	}
	if script == "" {
		return errors.New("there is no dataset to index")
	}
	_, err = io.WriteString(c.stdout, indexes.Preamble+script)
	return err
}
