package app

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"chiron-mcp/internal/chiron/pgurl"
	"chiron-mcp/internal/engine/search"
	"chiron-mcp/internal/tools"
)

// sayMeaning tries the embeddings endpoint and the vector store, if they are set. It changes nothing.
func (c *command) sayMeaning(ctx context.Context, service *Service) error {
	settings := service.Config.Embeddings
	if settings.Missing() != nil {
		c.say("embeddings", "not set up, so text is searched only by its words")
		return nil
	}
	patience := search.EmbedderOptions{Timeout: min(30*time.Second, service.Config.Limits.CallTimeout), Tries: 1}
	index, err := tools.MeaningIndex(settings, service.engines.Vectors, patience)
	if err != nil {
		return err
	}
	model, err := index.Probe(ctx)
	endpointOK := c.sayCheck("embeddings", fmt.Sprintf("ok: %s at %s, %d dimensions", model.Name, index.Endpoint, len(model.Probe)), err)

	version, contents, err := service.examineStore(ctx)
	if contents == nil {
		contents = &search.Contents{}
	} else if endpointOK {
		err = search.CheckModel(contents.Model, model)
	}
	storeOK := c.sayCheck("vectors", "ok: "+pgurl.Describe(settings.VectorURL)+", pgvector "+version, err)
	for _, concept := range slices.Sorted(maps.Keys(contents.Keys)) {
		c.say("  embedded", fmt.Sprintf("%s: %d texts", concept, len(contents.Keys[concept])))
	}
	if storeOK && len(contents.Keys) == 0 {
		c.say("  warning", "Nothing is embedded yet. Run `chiron-mcp embed --concept ID`.")
	}
	return nil
}

// examineStore gives pgvector's version, and the contents, which are nil if there are none.
func (s *Service) examineStore(ctx context.Context) (version string, contents *search.Contents, err error) {
	if err := s.checkStoreIsApart(ctx); err != nil {
		return "", nil, err
	}
	if err := pgurl.CheckVersion(ctx, s.Config.Embeddings.VectorURL); err != nil {
		return "", nil, err
	}
	version, err = s.engines.Vectors.Version(ctx)
	if err != nil {
		return "", nil, err
	}
	contents, err = s.engines.Vectors.Contents(ctx)
	return version, contents, err
}
