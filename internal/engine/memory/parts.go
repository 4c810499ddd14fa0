package memory

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// name identifies an extract. The concept that admits subjects is made anew for each call, so its address will not do.
type name struct {
	use                 postgres.Use
	collection, concept string
	kind                kit.Kind
	part                query.Part
}

func nameOf(e postgres.Extract) name {
	n := name{use: e.Use, collection: e.Collection.ID, part: e.Part}
	if e.Concept != nil {
		n.concept, n.kind = e.Concept.ID, e.Concept.Kind
	}
	return n
}

// part is a loaded extract: a table or a column. Its table or column never changes.
type part struct {
	table  *table
	column *codedColumn
	bytes  int64
	// parent is the table whose row numbers the part uses: a column's own table, or the root
	// for another table. The root has none. A part is of no use without its parent.
	parent *part
	// sources are the warehouse's tables that it was read from.
	sources []*version
	used    int64
}

// load is what the index holds of one load of a dataset. [Index.mu] guards it.
type load struct {
	reader *postgres.Reader
	ctx    context.Context
	cancel context.CancelFunc

	parts map[name]*part
	// sizes holds what each part took or, if it did not fit, was found to need at least.
	sizes map[name]int64
	// retryAt says when a part that failed to load may be tried again.
	retryAt   map[name]time.Time
	tasks     map[name]*task
	preloaded map[string]bool     // by user
	versions  map[string]*version // the latest that is known of each table
	// checkingAhead says that tables are being checked in the background, and watching that [Index.checkAfterPause] is waiting.
	checkingAhead, watching bool
}

func newLoad(ctx context.Context, reader *postgres.Reader) *load {
	l := &load{reader: reader.Detached(), sizes: map[name]int64{}, retryAt: map[name]time.Time{}, tasks: map[name]*task{}}
	l.ctx, l.cancel = context.WithCancel(ctx)
	l.clear()
	return l
}

func (l *load) clear() {
	l.parts, l.preloaded, l.versions = map[name]*part{}, map[string]bool{}, map[string]*version{}
}

func (l *load) abandon() {
	l.cancel()
	l.clear()
}

// drop removes parts, and those whose parent is removed.
func (l *load) drop(unwanted func(name, *part) bool) {
	for n, p := range l.parts {
		if unwanted(n, p) {
			delete(l.parts, n)
			l.drop(func(_ name, other *part) bool { return other.parent == p })
		}
	}
}

func (l *load) dropDrifted(drifted catalog.Unserved) {
	if len(drifted.Collections)+len(drifted.Concepts) > 0 {
		// The concept that admits subjects is read as the live dictionary has it.
		l.drop(func(n name, _ *part) bool {
			return drifted.Collections[n.collection] != "" || drifted.Concepts[n.concept] != "" && n.use != postgres.Admits
		})
	}
}

// parentOf names the [part.parent] of an extract.
func (l *load) parentOf(e postgres.Extract) (parent name, has bool) {
	if e.Use != postgres.Records {
		return nameOf(recordsOf(e.Collection)), true
	}
	return nameOf(recordsOf(l.reader.Catalog.Root)), !e.Collection.IsRoot()
}

// current returns a part, or nil if it is not held or may be out of date.
func (l *load) current(n name) *part {
	if p := l.parts[n]; p != nil && l.isCurrent(p) {
		return p
	}
	return nil
}

// isCurrent reports whether a part's tables are not known to have changed, nor those of its ancestors.
func (l *load) isCurrent(p *part) bool {
	changed := slices.ContainsFunc(p.sources, func(v *version) bool { return l.versions[v.table] != v })
	return !changed && (p.parent == nil || l.isCurrent(p.parent))
}

// keep holds a part that has been loaded. If an edit has left a table's records as they were,
// the old table stays, and so do the parts that use its row numbers.
func (l *load) keep(n name, p *part) {
	if !l.isCurrent(p) || p.parent != nil && !slices.Contains(slices.Collect(maps.Values(l.parts)), p.parent) {
		return
	}
	old := l.parts[n]
	if old != nil && old.table != nil && old.table.equal(p.table) {
		old.sources = p.sources
		return
	}
	if old != nil {
		l.drop(func(_ name, other *part) bool { return other == old })
		clear(l.preloaded)
	}
	l.parts[n], l.sizes[n] = p, p.bytes
}

// acquire returns the parts for some extracts, if all are held. Otherwise it returns
// those that are missing, unless [Index.isHopeless].
func (x *Index) acquire(l *load, extracts []postgres.Extract) (parts map[name]*part, missing []postgres.Extract) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.uses++
	parts = make(map[name]*part, len(extracts))
	for _, e := range extracts {
		p := l.current(nameOf(e))
		if p == nil {
			missing = append(missing, e)
			continue
		}
		parts[nameOf(e)], p.used = p, x.uses
	}
	switch {
	case missing == nil:
		return parts, nil
	case l.ctx.Err() != nil || x.isHopeless(l, extracts):
		return nil, nil
	}
	return nil, missing
}

// isHopeless reports whether some extracts are known not to fit together, or one has just failed.
func (x *Index) isHopeless(l *load, extracts []postgres.Extract) bool {
	var size int64
	for _, e := range extracts {
		size += l.sizes[nameOf(e)]
		if time.Now().Before(l.retryAt[nameOf(e)]) {
			return true
		}
	}
	return size > x.options.Bytes
}

// held counts the parts, and what the running tasks may take.
func (x *Index) held() (bytes int64) {
	for _, t := range x.running {
		bytes += t.reserved
	}
	for _, l := range x.loads {
		for _, p := range l.parts {
			bytes += p.bytes
		}
	}
	return bytes
}

var errNoRoom = errors.New("it does not fit in CHIRON_MCP_INDEX_BYTES")

// reserve makes room for the part that a task is loading. A question's task drops the parts that
// were used longest ago, but none that a running task needs. Preloading drops nothing.
func (x *Index) reserve(t *task, bytes int64) error {
	x.mu.Lock()
	defer x.mu.Unlock()
	needed := bytes
	for _, p := range t.companyHeld() {
		needed += p.bytes
	}
	if needed > x.options.Bytes {
		t.load.sizes[nameOf(t.extract)] = bytes
		return errNoRoom
	}
	for x.held()-t.reserved+bytes > x.options.Bytes {
		if t.asked && x.dropLeastUsed() {
			continue
		}
		if len(x.running) == 1 {
			return errNoRoom
		}
		t.alone = true
		return errGaveWay
	}
	t.reserved = bytes
	return nil
}

func (t *task) companyHeld() (parts []*part) {
	for _, e := range t.company {
		if p := t.load.current(nameOf(e)); p != nil {
			parts = append(parts, p)
		}
	}
	return parts
}

// dropLeastUsed drops one part that is no other's parent, and reports whether there was any.
func (x *Index) dropLeastUsed() bool {
	var spared []*part
	for _, t := range x.running {
		spared = append(spared, t.companyHeld()...)
	}
	var least *part
	for _, l := range x.loads {
		keep := slices.Clone(spared)
		for p := range maps.Values(l.parts) {
			if !slices.Contains(keep, p.parent) {
				keep = append(keep, p.parent)
			}
		}
		for _, p := range l.parts {
			if (least == nil || p.used < least.used) && !slices.Contains(keep, p) {
				least = p
			}
		}
	}
	for _, l := range x.loads {
		l.drop(func(_ name, p *part) bool { return p == least })
	}
	return least != nil
}
