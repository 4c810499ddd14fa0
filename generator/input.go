package generator

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/chiron/metadata"
)

// Input says what to serve.
type Input struct {
	Dictionary *dictionary.Dictionary
	Config     kit.Overrides
	// Selected holds dataset ids, sorted. Empty means all.
	Selected []string
	// Acknowledged holds the concepts of false lint findings, by rule.
	Acknowledged map[string][]string
}

// LoadInput reads the metadata database, and the configuration file if there is one.
// Each selected dataset must exist.
func LoadInput(ctx context.Context, pathOrURL, configPath string, selected []string) (*Input, error) {
	store, err := metadata.Open(ctx, pathOrURL)
	if err != nil {
		return nil, err
	}
	defer store.Close()
	in := &Input{Selected: slices.Compact(slices.Sorted(slices.Values(selected)))}
	if in.Dictionary, err = store.Dictionary(ctx); err != nil {
		return nil, err
	}
	for _, id := range in.Selected {
		if in.Dictionary.Dataset(id) == nil {
			return nil, fmt.Errorf("no dataset has the unique_id %q; the datasets are: %s", id, strings.Join(in.all(), ", "))
		}
	}
	config, err := LoadConfig(configPath, in.Dictionary)
	if err != nil {
		return nil, err
	}
	in.Config, in.Acknowledged = config.Overrides, config.Acknowledged
	return in, nil
}

func (in *Input) all() []string {
	ids := make([]string, len(in.Dictionary.Datasets))
	for i := range ids {
		ids[i] = in.Dictionary.Datasets[i].ID
	}
	return ids
}

// Datasets returns the ids of the selected datasets.
func (in *Input) Datasets() []string {
	if len(in.Selected) == 0 {
		return in.all()
	}
	return in.Selected
}

// Resolve returns the catalogs of the selected datasets that can be served.
// The warnings include why each of the others cannot.
func (in *Input) Resolve() (catalogs []kit.Catalog, warnings []string) {
	for _, id := range in.Datasets() {
		catalog, notes, err := dictionary.Resolve(in.Dictionary, id, in.Config)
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
