// Package tools is what every tool stands on. A [Request] is one call. Through
// the tool's gates it opens a [Session] on a dataset, and [Session.Ask] binds a
// plan, evaluates it and releases the answer. The evaluators are private to this
// package, so no tool can reach a true count.
//
// The tools themselves are in two families: typed, which is generated for each
// dataset, and compat, which stands in for the Python server.
package tools

import (
	"context"
	"log/slog"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/engine/search"
)

// Deployment is a server's settings, datasets and databases.
type Deployment struct {
	Config   *config.Config
	Policy   access.Policy
	Metadata *metadata.Store
	Datasets map[string]*Served // by id

	warehouse *postgres.Warehouse
	vectors   *search.Store // nil unless one is set
	indexing  *indexing
	advice    func() string
}

// Options is what a [Deployment] is made from.
type Options struct {
	Config   *config.Config
	Datasets []kit.Dataset
	Logger   *slog.Logger
	// Advice says how to regenerate this server. It may be nil, or return "".
	Advice func() string
	// Now defaults to [time.Now].
	Now func() time.Time
}

// Open opens the metadata database. The warehouse is not contacted until a call needs it.
func Open(ctx context.Context, options Options) (d *Deployment, err error) {
	cfg, now := options.Config, options.Now
	if now == nil {
		now = time.Now
	}
	ceiling, _ := access.ParseLevel(cfg.Ceiling)
	d = &Deployment{Config: cfg, advice: options.Advice, Datasets: map[string]*Served{}, Policy: access.Policy{
		Ceiling: ceiling, Datasets: cfg.Datasets, Operator: cfg.Operator, MaskLimit: cfg.MaskLimit, SpansInYears: cfg.SpansInYears,
		Now: func() time.Time { return now().In(cfg.TimeZone) },
	}}
	if cfg.StrictCounts {
		d.Policy.CountKey = cfg.CountKey
	}
	for _, generated := range options.Datasets {
		d.Datasets[generated.Catalog.ID] = serve(generated, options.Logger, d.Regenerate)
	}
	d.warehouse, err = postgres.New(ctx, postgres.Options{
		URL: cfg.WarehouseURL, SchemaPrefix: cfg.SchemaPrefix, CacheBytes: cfg.CacheBytes, WorkMemory: cfg.WorkMemory,
		Timeout: cfg.Limits.CallTimeout, ConcurrentQueries: cfg.Limits.ConcurrentQueries,
	})
	if err != nil {
		return nil, err
	}
	if d.Metadata, err = metadata.Open(ctx, cfg.MetadataDB); err != nil {
		d.warehouse.Close()
		return nil, err
	}
	if d.vectors, err = openVectors(ctx, cfg); err != nil {
		d.Close()
		return nil, err
	}
	d.indexing = newIndexing(cfg, options.Logger)
	return d, nil
}

// Close closes the databases.
func (d *Deployment) Close() error {
	if d.vectors != nil {
		d.vectors.Close()
	}
	d.indexing.close()
	d.warehouse.Close()
	return d.Metadata.Close()
}

// Start makes the checks of start-up: it logs any drift and, unless user is
// empty, refuses a user who could make no call. Then it starts any preloading.
func (d *Deployment) Start(ctx context.Context, user string) error {
	state, err := d.Metadata.State(ctx, user)
	if err != nil {
		return err
	}
	for _, dataset := range d.Datasets {
		dataset.DriftFrom(state.Dictionary)
	}
	if user != "" {
		if err := d.Policy.CheckUser(state, user); err != nil {
			return err
		}
	}
	d.startPreloading(user)
	return nil
}
