package app

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"chiron-mcp/internal/chiron/pgurl"
	"chiron-mcp/internal/tools"
)

// sayMeaning checks the embeddings endpoint and the vector store, if they are set.
func (c *command) sayMeaning(ctx context.Context, deployment *tools.Deployment) error {
	settings := deployment.Config.Embeddings
	if settings.Missing() != nil {
		c.say("embeddings", "not set up, so text is searched only by its words")
		return nil
	}
	checkup, err := deployment.ExamineMeaning(ctx)
	if err != nil {
		return err
	}
	c.sayCheck("embeddings", "ok: "+checkup.Endpoint, checkup.EndpointErr)
	storeOK := c.sayCheck("vectors", "ok: "+pgurl.Describe(settings.VectorURL)+", "+checkup.Store, checkup.StoreErr)
	for _, concept := range slices.Sorted(maps.Keys(checkup.Texts)) {
		c.say("  embedded", fmt.Sprintf("%s: %d texts", concept, checkup.Texts[concept]))
	}
	if storeOK && len(checkup.Texts) == 0 {
		c.say("  warning", "Nothing is embedded yet. Run `chiron-mcp embed --concept ID`.")
	}
	return nil
}
