package app

import (
	"context"
	"maps"
	"slices"

	"chiron-mcp/internal/call"
)

// Health implements [server.Backend]. It asks both databases at once, so that one
// that hangs does not use the other's time.
func (s *Service) Health(ctx context.Context) (health call.Health) {
	pinged := make(chan error, 1)
	go func() { pinged <- s.engines.Warehouse.Ping(ctx) }()
	state, err := s.Metadata.State(ctx, "")
	health.Metadata, health.Warehouse = err, <-pinged
	for _, id := range slices.Sorted(maps.Keys(s.Datasets)) {
		if health.Metadata != nil || !s.Policy.Serves(id) {
			continue
		}
		drift := call.Drift{Dataset: id}
		for _, change := range s.Datasets[id].DriftFrom(state.Dictionary).Changes {
			drift.Changes++
			if change.Blocks() {
				drift.Refused++
			}
		}
		health.Drift = append(health.Drift, drift)
	}
	return health
}
