package app

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/engine/search"
	"chiron-mcp/internal/tools"
	"chiron-mcp/internal/tools/compat"
	"chiron-mcp/internal/tools/typed"
)

// Options is what a [Service] is made from.
type Options struct {
	Config   *config.Config
	Datasets []kit.Dataset
	Logger   *slog.Logger
	// Now defaults to [time.Now].
	Now func() time.Time
}

// Open opens the metadata database. The warehouse is not contacted until a call needs it.
func Open(ctx context.Context, options Options) (*Service, error) {
	cfg := options.Config
	store, err := metadata.Open(ctx, cfg.MetadataDB)
	if err != nil {
		return nil, err
	}
	engines, err := openEngines(ctx, cfg, options.Logger, options.Now)
	if err != nil {
		store.Close()
		return nil, err
	}
	deployment := tools.Deployment{
		Config: cfg, Policy: policyOf(cfg, options.Now, options.Logger), Metadata: store, Datasets: map[string]*tools.Served{},
		Regenerate: sync.OnceValue(func() string { return regenerationAdvice(cfg, options.Datasets) }),
	}
	for _, generated := range options.Datasets {
		deployment.Datasets[generated.Catalog.ID] = tools.NewServed(generated, options.Logger, deployment.Regenerate)
	}
	s := &Service{Deployment: deployment.WithEngines(engines), engines: engines}
	if err := s.chooseTools(); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func policyOf(cfg *config.Config, now func() time.Time, logger *slog.Logger) access.Policy {
	if now == nil {
		now = time.Now
	}
	ceiling, _ := access.ParseLevel(cfg.Ceiling) // the settings have been checked
	return access.Policy{
		Ceiling: ceiling, Datasets: cfg.Datasets, Operator: cfg.Operator, MaskLimit: cfg.MaskLimit, SpansInYears: cfg.SpansInYears,
		ShowAgesOver89: cfg.ShowAgesOver89, CountKey: countKey(cfg.Privacy, logger),
		Now: func() time.Time { return now().In(cfg.TimeZone) },
	}
}

// openEngines connects to nothing yet.
func openEngines(ctx context.Context, cfg *config.Config, logger *slog.Logger, now func() time.Time) (engines tools.Engines, err error) {
	engines.Warehouse, err = postgres.New(ctx, postgres.Options{
		URL: cfg.WarehouseURL, SchemaPrefix: cfg.SchemaPrefix, CacheBytes: cfg.CacheBytes, WorkMemory: cfg.WorkMemory,
		Timeout: cfg.Limits.CallTimeout, ConcurrentQueries: cfg.Limits.ConcurrentQueries, Now: now,
	})
	if err != nil {
		return engines, err
	}
	if cfg.Embeddings.VectorURL != "" {
		engines.Vectors, err = search.OpenStore(ctx, cfg.Embeddings.VectorURL, cfg.Limits.ConcurrentQueries)
		if err != nil {
			engines.Warehouse.Close()
			return engines, err
		}
	}
	engines.IndexBytes = cfg.Index.Limit()
	engines.Index = newIndex(cfg, engines.IndexBytes, logger)
	engines.Preloading = &atomic.Bool{}
	return engines, nil
}

func (s *Service) chooseTools() (err error) {
	s.Offers = s.hasTool
	typedTools := typed.Tools(s.Deployment)
	s.typed = map[*tools.Tool]bool{}
	for _, tool := range typedTools {
		s.typed[tool] = true
	}
	s.tools, err = selectTools(s.Config.Tools, typedTools, compat.Tools())
	s.byName = map[string]*tools.Tool{}
	for _, tool := range s.tools {
		s.byName[tool.Name] = tool
	}
	return err
}

// Start makes the checks of start-up: it logs any drift and, unless user is
// empty, refuses a user who could make no call. Then it starts any preloading.
func (s *Service) Start(ctx context.Context, user string) error {
	state, err := s.Metadata.State(ctx, user)
	if err != nil {
		return err
	}
	for _, dataset := range s.Datasets {
		dataset.DriftFrom(state.Dictionary)
	}
	if user != "" {
		if err := s.Policy.CheckUser(state, user); err != nil {
			return err
		}
	}
	if s.Config.Index.Mode == config.IndexPreload {
		s.startPreloading(user)
	}
	return nil
}

// Close closes the databases.
func (s *Service) Close() error {
	if s.stopPreloading != nil {
		s.stopPreloading()
	}
	if s.engines.Vectors != nil {
		s.engines.Vectors.Close()
	}
	if s.engines.Index != nil {
		s.engines.Index.Close()
	}
	s.engines.Warehouse.Close()
	return s.Metadata.Close()
}
