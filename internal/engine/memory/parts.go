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

// part is a loaded extract: a table or a column. It never changes, but for when it was last used.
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
	retryAt       map[name]time.Time
	jobs          map[string]*job     // by [job.key]
	preloaded     map[string]bool     // by user
	versions      map[string]*version // the latest that is known of each table
	checkingAhead bool
}

func newLoad(ctx context.Context, reader *postgres.Reader) *load {
	l := &load{reader: reader.Detached(), sizes: map[name]int64{}, retryAt: map[name]time.Time{}, jobs: map[string]*job{}}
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

// acquire returns the parts for some extracts, if all are held. Otherwise it starts to load
// them, unless [Index.isHopeless], and returns a channel that is closed when that ends.
func (x *Index) acquire(l *load, extracts []postgres.Extract) (_ map[name]*part, loaded <-chan struct{}) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.uses++
	parts := make(map[name]*part, len(extracts))
	for _, e := range extracts {
		if p := l.parts[nameOf(e)]; p != nil {
			parts[nameOf(e)], p.used = p, x.uses
		}
	}
	if len(parts) == len(extracts) {
		return parts, nil
	}
	if j := x.enqueue(&x.asked, &job{load: l, extracts: extracts, asked: true, confirms: true}); j != nil {
		return nil, j.done
	}
	return nil, nil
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

func (x *Index) held() (bytes int64) {
	for _, l := range x.loads {
		for _, p := range l.parts {
			bytes += p.bytes
		}
	}
	return bytes
}

var errNoRoom = errors.New("it does not fit in CHIRON_MCP_INDEX_BYTES")

// reserve makes room for the part that a job is loading. A question's job drops the
// parts that were used longest ago, but not its own. Preloading drops nothing.
func (x *Index) reserve(j *job, loading name, bytes int64) error {
	x.mu.Lock()
	defer x.mu.Unlock()
	var own []*part
	needed := bytes
	for _, e := range j.extracts {
		if p := j.load.parts[nameOf(e)]; p != nil {
			own, needed = append(own, p), needed+p.bytes
		}
	}
	if needed > x.options.Bytes {
		j.load.sizes[loading] = bytes
		return errNoRoom
	}
	for x.held()+bytes > x.options.Bytes {
		if !j.asked {
			return errNoRoom
		}
		x.dropLeastUsed(own)
	}
	x.reserved = bytes
	return nil
}

// dropLeastUsed drops one part that is no other's parent.
func (x *Index) dropLeastUsed(spared []*part) {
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
}
