package app

import (
	"context"
	"log/slog"
	"os"
	"runtime/debug"
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/engine/memory"
	"chiron-mcp/internal/tools"
)

// patience is how long a question waits for columns that are not there yet, even if SQL
// would be quicker. A small warehouse is then always answered from memory.
const patience = 30 * time.Millisecond

// newIndex returns nil if the index is off.
func newIndex(cfg *config.Config, bytes int64, logger *slog.Logger) *memory.Index {
	if cfg.Index.Mode == config.IndexOff {
		return nil
	}
	return memory.New(memory.Options{Bytes: bytes, Patience: patience, ConcurrentRuns: cfg.Limits.ConcurrentQueries, Logger: logger, Settled: fitCollector})
}

// fitCollector gives unused memory back to the system. By default Go lets garbage grow as large as all that is
// live. The index holds few pointers and so costs a collection little, which lets it be left out of that allowance.
func fitCollector(indexBytes int64) {
	const otherBytes, leastPercent = 64 << 20, 20
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(max(int(100*otherBytes/(otherBytes+indexBytes)), leastPercent))
	}
	debug.FreeOSMemory()
}

func (s *Service) startPreloading(user string) {
	ctx, cancel := context.WithTimeout(context.Background(), s.Config.Limits.CallTimeout)
	ended := make(chan struct{})
	s.stopPreloading = func() {
		cancel()
		<-ended
	}
	s.engines.Preloading.Store(true)
	go func() {
		defer close(ended)
		defer s.engines.Preloading.Store(false)
		s.preload(ctx, user)
	}()
}

// preload opens each dataset as a call of the user's would, which starts its loading.
// It ignores failures: the first call meets them again, and reports them.
func (s *Service) preload(ctx context.Context, user string) {
	r, err := s.NewRequest(ctx, user, &call.Trace{})
	if err != nil {
		return
	}
	for _, dataset := range r.State.Datasets {
		if user == "" {
			s.preloadAllButPHI(ctx, r.State, dataset)
		} else {
			_, _ = r.Through(tools.Workspace).Open(ctx, dataset.ID)
		}
	}
}

// preloadAllButPHI is for a server whose tokens name the users, so that none is known yet.
func (s *Service) preloadAllButPHI(ctx context.Context, state *metadata.State, dataset metadata.Dataset) {
	served := s.Datasets[dataset.ID]
	if served == nil || !s.Policy.Serves(dataset.ID) {
		return
	}
	drift := served.DriftFrom(state.Dictionary)
	reader, err := s.engines.Warehouse.Open(ctx, &served.Dataset, dataset.LastLoad)
	if err != nil || drift.Whole != "" {
		return
	}
	s.engines.Index.Open(reader, drift.Unserved).Preload("", func() (plain []*catalog.Concept) {
		for _, collection := range reader.Catalog.Collections {
			for _, concept := range collection.Concepts {
				if !concept.PHI && drift.Unserved.Concept(concept) == "" && reader.Unstored.Concept(concept) == "" {
					plain = append(plain, concept)
				}
			}
		}
		return plain
	})
}
