package dictionary

import "chiron-mcp/generator/kit"

// Drift lists how the live dictionary differs from the catalog that a server
// was generated with, under that catalog's own configuration.
func Drift(generated kit.Catalog, live *Dictionary) []Change {
	whole := Change{ID: "dataset-removed", Grade: Breaking, Dataset: generated.ID, Message: "was removed"}
	if live.Dataset(generated.ID) == nil {
		return []Change{whole}
	}
	now, _, err := resolve(live, generated.ID, generated.Overrides, guessesIn(generated))
	if err != nil {
		whole.ID, whole.Message = "dataset-unservable", "can no longer be served: "+err.Error()
		return []Change{whole}
	}
	// Another dataset can take a tool's name, which is nothing to a server that lacks it.
	now.Tools = generated.Tools
	return Diff(generated, now)
}
