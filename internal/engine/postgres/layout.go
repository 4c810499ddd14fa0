package postgres

import (
	"context"
	"sync/atomic"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
)

// layout is a catalog compared with the tables that a load really has. They
// reflect the dictionary at the last full ETL, which may not be today's.
type layout struct {
	load     loadMark
	columns  Inventory
	catalog  *catalog.Dataset
	unstored catalog.Unserved
	// hasSubjects is set once the load has been found to have any.
	hasSubjects atomic.Bool
}

func (w *Warehouse) layoutOf(ctx context.Context, source kit.Catalog, schema string, load loadMark) (*layout, error) {
	if known, ok := w.layouts.Load(source.ID); ok && known.(*layout).load == load {
		return known.(*layout), nil
	}
	l := &layout{load: load}
	err := w.attempt(ctx, func() (err error) {
		l.columns, err = ReadInventory(ctx, w.pool, schema)
		return err
	})
	if err != nil {
		return nil, err
	}
	l.catalog = l.columns.Link(source)
	for _, mismatch := range l.columns.Mismatches(l.catalog) {
		l.unstored.Add(mismatch.Collection, mismatch.Concept, "It is not stored as this server expects: "+mismatch.Message+".")
	}
	w.layouts.Store(source.ID, l)
	return l, nil
}

// stores reports whether the concept has the columns that its kind needs.
func (l *layout) stores(concept *catalog.Concept) bool {
	for _, column := range concept.Columns() {
		if l.columns[concept.Table()][column.Name] != column.Type {
			return false
		}
	}
	return true
}
