package tools

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/engine"
	"chiron-mcp/internal/engine/memory"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// The evaluators' names in the metrics.
const (
	byIndex = "index"
	bySQL   = "sql"
)

// preloadPatience is how long, under preload, a question waits for columns that are
// not there yet. A small warehouse is then always answered from memory.
const preloadPatience = 250 * time.Millisecond

// indexing is a deployment's index, which is nil if that is off.
type indexing struct {
	*memory.Index
	limit    int64
	preloads bool
	// These are about the preloading at start-up, before it has reached the index.
	starting     atomic.Bool
	start        sync.WaitGroup
	abandonStart context.CancelFunc
}

func newIndexing(cfg *config.Config, logger *slog.Logger) *indexing {
	if cfg.Index.Mode == config.IndexOff {
		return nil
	}
	x := &indexing{limit: cfg.Index.Limit(), preloads: cfg.Index.Mode == config.IndexPreload, abandonStart: func() {}}
	options := memory.Options{Bytes: x.limit, ConcurrentRuns: cfg.Limits.ConcurrentQueries, Logger: logger}
	if x.preloads {
		options.Patience = preloadPatience
	}
	x.Index = memory.New(options)
	return x
}

func (x *indexing) close() {
	if x != nil {
		x.abandonStart()
		x.start.Wait()
		x.Close()
	}
}

// open gives a call's evaluator. Under preload it has all that the identity may use loaded.
func (x *indexing) open(view *access.View, reader *postgres.Reader, drifted catalog.Unserved) *memory.Evaluator {
	if x == nil {
		return nil
	}
	evaluator := x.Open(reader, drifted)
	if x.preloads && !view.SeesNobody() {
		evaluator.Preload(view.User, func() (usable []*catalog.Concept) {
			for _, collection := range view.Collections() {
				usable = append(usable, view.Concepts(collection)...)
			}
			return usable
		})
	}
	return evaluator
}

// startPreloading opens each dataset in the background, as a call of the user's would.
// Where tokens name the users, none is known yet, so it loads only what is not PHI.
// It ignores failures: the first call meets them again, and reports them.
func (d *Deployment) startPreloading(user string) {
	x := d.indexing
	if x == nil || !x.preloads {
		return
	}
	var ctx context.Context
	ctx, x.abandonStart = context.WithTimeout(context.Background(), d.Config.Limits.CallTimeout)
	x.starting.Store(true)
	x.start.Go(func() {
		defer x.starting.Store(false)
		r, err := d.NewRequest(ctx, user, &call.Trace{})
		if err != nil {
			return
		}
		for _, dataset := range r.State.Datasets {
			served := d.Datasets[dataset.ID]
			if user != "" {
				_, _ = r.Through(Workspace).Open(ctx, dataset.ID)
			} else if served != nil && d.Policy.Serves(dataset.ID) {
				if reader, err := d.warehouse.Open(ctx, &served.Dataset, dataset.LastLoad); err == nil {
					x.preloadAllButPHI(reader, served.DriftFrom(r.State.Dictionary))
				}
			}
		}
	})
}

func (x *indexing) preloadAllButPHI(reader *postgres.Reader, drift *Drift) {
	if drift.Whole != "" {
		return
	}
	x.Open(reader, drift.Unserved).Preload("", func() (plain []*catalog.Concept) {
		for _, collection := range reader.Catalog.Collections {
			for _, concept := range collection.Concepts {
				if !concept.PHI && drift.Unserved.Concept(concept)+reader.Unstored.Concept(concept) == "" {
					plain = append(plain, concept)
				}
			}
		}
		return plain
	})
}

// IndexStatus is what a caller is told of the index.
type IndexStatus struct {
	State string `json:"state" jsonschema:"enum=off,enum=loading,enum=ready"`
	// Bytes is rounded up, because an exact size would tell how many subjects there are, hidden ones too.
	Bytes int64 `json:"bytes"`
}

// IndexStatus says whether columns are being loaded, and how much memory they take.
func (d *Deployment) IndexStatus() IndexStatus {
	if d.indexing == nil {
		return IndexStatus{State: "off"}
	}
	starting := d.indexing.starting.Load() // first, so that there is no moment between the two
	bytes, loading := d.indexing.Status()
	step := int64(1000)
	for bytes > 100*step {
		step *= 10
	}
	status := IndexStatus{State: "ready", Bytes: min((bytes+step-1)/step*step, d.indexing.limit)}
	if starting || loading {
		status.State = "loading"
	}
	return status
}

// evaluate answers from the index if it can, and otherwise by SQL.
func (s *Session) evaluate(ctx context.Context, bound access.Plan) ([]query.Frame, error) {
	if s.index != nil && s.index.Supports(bound.Query()) {
		if frames, err := s.index.Run(ctx, bound); !errors.Is(err, engine.ErrDeclined) {
			s.Request.Trace.CountAnswer(byIndex)
			return frames, err
		}
	}
	s.Request.Trace.CountAnswer(bySQL)
	return s.reader.Run(ctx, bound)
}

// page has SQL write a page of a table, which the index finds if it can.
func (s *Session) page(ctx context.Context, bound access.Table, paging postgres.Paging) (page postgres.Page, err error) {
	if s.index != nil {
		at, err := s.index.Locate(ctx, bound, paging)
		if err == nil {
			page, err = s.reader.PageAt(ctx, bound, at)
		}
		if !errors.Is(err, engine.ErrDeclined) {
			s.Request.Trace.CountAnswer(byIndex)
			return page, err
		}
	}
	s.Request.Trace.CountAnswer(bySQL)
	return s.reader.Page(ctx, bound, paging)
}
