// Package tools is what every tool stands on. A [Request] is one call. Through
// the tool's gates it opens a [Session] on a dataset, and [Session.Ask] binds a
// plan, evaluates it and releases the answer. The evaluators are private to this
// package, so no tool can reach a true count.
//
// The tools themselves are in two families: typed, which is generated for each
// dataset, and compat, which stands in for the Python server.
package tools

import (
	"sync/atomic"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/engine/memory"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/engine/search"
)

// Deployment is what every call shares: a server's settings, datasets and databases.
type Deployment struct {
	Config   *config.Config
	Policy   access.Policy
	Metadata *metadata.Store
	Datasets map[string]*Served // by id
	// Regenerate gives the advice that ends a refusal over drift.
	Regenerate func() string
	// Offers reports whether the server has a tool turned on.
	Offers func(tool string) bool

	engines Engines
}

// Engines hold true counts and raw values. Whoever opens them keeps and closes them:
// a [Deployment] never gives them out, so a tool reaches them only through a [Session].
type Engines struct {
	Warehouse *postgres.Warehouse
	// Vectors is nil unless a store is set, and Index if it is off.
	Vectors *search.Store
	Index   *memory.Index
	// IndexBytes is the most that the index may hold.
	IndexBytes int64
	// Preloading is true while start-up has yet to tell the index what to load.
	Preloading *atomic.Bool
}

// WithEngines returns the deployment, ready to answer from the engines.
func (d Deployment) WithEngines(engines Engines) *Deployment {
	d.engines = engines
	return &d
}
