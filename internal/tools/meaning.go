package tools

import (
	"context"
	"strings"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/engine/search"
	"chiron-mcp/internal/query"
)

// IsText reports whether the concept holds free text, which can be searched.
func IsText(concept *catalog.Concept) bool {
	return concept.Kind == kit.Text || concept.Kind == kit.CustomSort
}

// SearchMeaning is [Session.SearchText] by meaning or, withWords, in both ways.
func (s *Session) SearchMeaning(ctx context.Context, members query.Plan, sought query.TextSearch, withWords bool) (search.Result, error) {
	bound, err := s.BindSearch(members, sought)
	if err != nil {
		return search.Result{}, err
	}
	// Both tries fit in the call, so that its refusal can name the endpoint.
	wait := min(10*time.Second, s.Request.Config.Limits.CallTimeout/3)
	index, err := MeaningIndex(s.Request.Config.Embeddings, s.Request.engines.Vectors, search.EmbedderOptions{Timeout: wait, Tries: 2, Patience: wait + time.Second})
	if err != nil {
		return search.Result{}, err
	}
	return index.Search(ctx, s.reader, bound, withWords)
}

// MeaningIndex joins a vector store to the embeddings endpoint. Options give the timeouts and tries.
func MeaningIndex(settings config.Embeddings, store *search.Store, options search.EmbedderOptions) (search.Index, error) {
	if missing := settings.Missing(); missing != nil {
		return search.Index{}, call.Unavailablef("Search by meaning is not set up on this server; mode words works without it. To set it up: "+
			"(1) serve an embedding model with llama.cpp, Ollama or vLLM, and set CHIRON_MCP_EMBEDDINGS_URL and CHIRON_MCP_EMBEDDINGS_MODEL; "+
			"(2) set CHIRON_MCP_VECTOR_URL to an empty PostgreSQL database that has pgvector; "+
			"(3) run `chiron-mcp embed --concept ID`. Not set: %s.", strings.Join(missing, ", "))
	}
	options.URL, options.Model, options.Key = settings.URL, settings.Model, settings.Key
	endpoint, err := search.NewEmbedder(options)
	return search.Index{Endpoint: endpoint, Store: store}, err
}
