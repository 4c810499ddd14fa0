package tools

import (
	"context"
	"maps"
	"slices"

	"chiron-mcp/internal/call"
)

// Health asks both databases, at once so that one that hangs does not use the other's time.
func (d *Deployment) Health(ctx context.Context) (health call.Health) {
	pinged := make(chan error, 1)
	go func() { pinged <- d.warehouse.Ping(ctx) }()
	state, err := d.Metadata.State(ctx, "")
	health.Metadata, health.Warehouse = err, <-pinged
	for _, id := range slices.Sorted(maps.Keys(d.Datasets)) {
		if health.Metadata != nil || !d.Policy.Serves(id) {
			continue
		}
		drift := call.Drift{Dataset: id}
		for _, change := range d.Datasets[id].DriftFrom(state.Dictionary).Changes {
			if drift.Changes++; change.Blocks() {
				drift.Refused++
			}
		}
		health.Drift = append(health.Drift, drift)
	}
	return health
}
