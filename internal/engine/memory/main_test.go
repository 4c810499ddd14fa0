package memory_test

import (
	"log/slog"
	"sync/atomic"
	"testing"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/engine/enginetest"
	"chiron-mcp/internal/engine/memory"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

func TestMain(m *testing.M) { testbed.Main(m) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// bench is both evaluators of one site.
type bench struct {
	*testbed.Site
	t         *testing.T
	sql       *postgres.Reader
	index     *memory.Index
	evaluator *memory.Evaluator
	// ahead is how far the warehouse's clock is ahead, as a [time.Duration].
	ahead atomic.Int64
	// reopen begins another call.
	reopen func()
}

// open makes an index whose questions wait for their columns.
func open(t *testing.T, site *testbed.Site, overrides kit.Overrides, bytes int64) *bench {
	b := &bench{Site: site, t: t}
	now := func() time.Time { return time.Now().Add(time.Duration(b.ahead.Load())) }
	warehouse, err := postgres.New(t.Context(), postgres.Options{URL: site.Warehouse, Timeout: time.Minute, ConcurrentQueries: 1, Now: now})
	must(t, err)
	t.Cleanup(warehouse.Close)
	dataset := &mcptest.Generate(t, site, overrides)[0]
	b.index = memory.New(memory.Options{Bytes: bytes, Patience: time.Minute, Logger: slog.New(slog.NewTextHandler(t.Output(), nil))})
	t.Cleanup(b.index.Close)
	b.reopen = func() {
		b.sql, err = warehouse.Open(t.Context(), dataset, nil)
		must(t, err)
		b.evaluator = b.index.Open(b.sql, catalog.Unserved{})
	}
	b.reopen()
	return b
}

func (b *bench) bind(plan query.Plan) access.Plan {
	b.t.Helper()
	bound, err := enginetest.View(b.t, b.sql.Catalog, access.Policy{Ceiling: access.PHI}).Bind(plan)
	must(b.t, err)
	return bound
}

// by is the plan that counts everybody by some concepts.
func (b *bench) by(concepts ...string) access.Plan {
	breakdown := query.Breakdown{Subjects: true}
	for _, id := range concepts {
		breakdown.By = append(breakdown.By, query.Field{Concept: b.sql.Catalog.Concept(id)})
	}
	return b.bind(query.Plan{}.With(breakdown))
}

func (b *bench) bytes() int64 {
	bytes, _ := b.index.Status()
	return bytes
}
