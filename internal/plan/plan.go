// Package plan gathers what every chiron-gen command starts from: the live
// dictionary, the configuration, and the choice of datasets.
package plan

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/dictionary"
	"chiron-mcp/internal/genconfig"
	"chiron-mcp/internal/metadata"
)

// Plan says what to serve.
type Plan struct {
	Dictionary *dictionary.Dictionary
	Config     kit.Overrides
	// Selected holds dataset ids, sorted. Empty means all.
	Selected []string
}

// Load reads the metadata database, and the configuration file if there is one.
// Each selected dataset must exist.
func Load(ctx context.Context, pathOrURL, configPath string, selected []string) (*Plan, error) {
	store, err := metadata.Open(ctx, pathOrURL)
	if err != nil {
		return nil, err
	}
	defer store.Close()
	p := &Plan{Selected: slices.Compact(slices.Sorted(slices.Values(selected)))}
	if p.Dictionary, err = store.Dictionary(ctx); err != nil {
		return nil, err
	}
	for _, id := range p.Selected {
		if p.Dictionary.Dataset(id) == nil {
			return nil, fmt.Errorf("no dataset has the unique_id %q; the datasets are: %s", id, strings.Join(p.all(), ", "))
		}
	}
	if p.Config, err = genconfig.Load(configPath, p.Dictionary); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Plan) all() []string {
	ids := make([]string, len(p.Dictionary.Datasets))
	for i := range ids {
		ids[i] = p.Dictionary.Datasets[i].ID
	}
	return ids
}

// Datasets returns the ids of the selected datasets.
func (p *Plan) Datasets() []string {
	if len(p.Selected) == 0 {
		return p.all()
	}
	return p.Selected
}

// Resolve returns the catalogs of the selected datasets that can be served.
// The warnings include why each of the others cannot.
func (p *Plan) Resolve() (catalogs []kit.Catalog, warnings []string) {
	for _, id := range p.Datasets() {
		catalog, notes, err := dictionary.Resolve(p.Dictionary, id, p.Config)
		if err != nil {
			warnings = append(warnings, fmt.Sprintf("dataset %s is skipped: %v", id, err))
			continue
		}
		for _, note := range notes {
			warnings = append(warnings, fmt.Sprintf("dataset %s: %s", id, note))
		}
		catalogs = append(catalogs, catalog)
	}
	return catalogs, warnings
}
