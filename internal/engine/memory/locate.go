package memory

import (
	"context"
	"slices"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/engine"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// maxLocatedSubjects is the most subjects for which SQL gains by reading only theirs.
const maxLocatedSubjects = 1000

// Locate finds a page of one of Chiron's tables, for SQL to write. It declines unless
// the table's stacked columns alone decide its order, and the page has few subjects.
func (e *Evaluator) Locate(ctx context.Context, bound access.Table, paging postgres.Paging) (at postgres.Located, err error) {
	order, stacked := bound.Table().Order(), query.Breakdown{Joins: bound.Table().Joins}
	for _, by := range order {
		if _, isField := query.FieldOf(by.Column.Of); !isField || !by.Column.Stacked() {
			return at, engine.ErrDeclined
		}
		stacked.By = append(stacked.By, by.Column.Of)
	}
	plan := bound.Query().With(stacked)
	n := needsOf(e.reader, &plan)
	if n.unsupported || order == nil || plan.Index() != nil || paging.AtMost > 0 || paging.Limit < 1 || paging.Limit > maxLocatedSubjects {
		return at, engine.ErrDeclined
	}
	err = e.run(ctx, &plan, e.await(ctx, &plan, n.extracts), func(r *run) {
		axes := make([]*axis, len(order))
		for i, by := range order {
			axes[i] = r.axis(by.Column.Of, true, by.Descending)
		}
		r.layOut(axes, 1)
		at = r.locate(r.subjectsByKey(r.rower(stacked.AllJoins(), axes, nil)), paging)
	})
	return at, err
}

// subjectsByKey gives every row, with its subject in place of its record.
func (r *run) subjectsByKey(rows *rower) []row {
	type share struct {
		room  rowBuffers
		found []row
		taken int
		_     [64]byte
	}
	shares := make([]share, r.cores)
	r.eachMember(func(c *cursor) {
		own := &shares[c.core]
		for _, found := range rows.of(c, &own.room) {
			own.found = append(own.found, row{key: found.key, record: uint32(c.subject)})
		}
		// The rows are copied once, and their keys once more.
		r.takeUpTo(&own.taken, 3*rowBytes*cap(own.found)+own.room.bytes())
		if len(own.found) > maxRows {
			r.decline()
		}
	})
	var all []row
	for i := range shares {
		all = append(all, shares[i].found...)
	}
	return all
}

func (r *run) locate(rows []row, paging postgres.Paging) (at postgres.Located) {
	keys, listed, onPage := make([]uint64, len(rows)), newSet(r.root.rows), newSet(r.root.rows)
	for i, found := range rows {
		keys[i] = found.key
		listed.add(int(found.record))
	}
	slices.Sort(keys)
	keys = slices.Compact(keys)
	at.Records, at.Subjects = int64(len(keys)), int64(listed.size())
	at.Rows = min(paging.Limit, at.Records-paging.Offset)
	if at.Rows < 1 {
		r.decline()
		return at
	}
	first, last := keys[paging.Offset], keys[paging.Offset+at.Rows-1]
	for _, found := range rows {
		if first <= found.key && found.key <= last {
			onPage.add(int(found.record))
		}
	}
	if onPage.size() > maxLocatedSubjects {
		r.decline()
		return at
	}
	earlier := map[uint64]bool{}
	for _, found := range rows {
		if found.key < first && onPage.has(int(found.record)) {
			earlier[found.key] = true
		}
	}
	for subject := range onPage.all {
		at.IDs = append(at.IDs, r.root.ids[subject])
	}
	at.Offset = int64(len(earlier))
	return at
}
