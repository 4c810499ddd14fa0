package tools

import (
	"log/slog"
	"sync"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
)

const regenerate = "Regenerate this server with `chiron-gen build`, and restart it."

// served is a generated dataset, with what the server works out from it.
type served struct {
	kit.Dataset
	linked  func() *catalog.Dataset
	schemas func() *typedSchemas
	logger  *slog.Logger

	mu    sync.Mutex
	drift *drift
}

// drift is how one version of the live dictionary differs from the catalog.
type drift struct {
	live    *dictionary.Dictionary
	changes []dictionary.Change
	// whole, unless empty, says why no call on the dataset can be answered.
	whole    string
	unserved catalog.Unserved
}

func serve(generated kit.Dataset, logger *slog.Logger) *served {
	return &served{
		Dataset: generated, logger: logger,
		linked:  sync.OnceValue(func() *catalog.Dataset { return catalog.New(generated.Catalog) }),
		schemas: sync.OnceValue(func() *typedSchemas { return readSchemas(generated.Schemas) }),
	}
}

// driftFrom compares the catalog with the live dictionary, once for each version of it.
func (s *served) driftFrom(live *dictionary.Dictionary) *drift {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.drift != nil && s.drift.live == live {
		return s.drift
	}
	s.drift = &drift{live: live, changes: dictionary.Drift(s.Catalog, live)}
	for _, change := range s.drift.changes {
		s.logger.Warn("the dictionary has changed since this server was generated",
			"change", change.ID, "grade", change.Grade.String(), "what", change.String(), "refused", change.Blocks())
		reason := "It has changed in Chiron's dictionary: " + change.Message + ". " + regenerate
		switch {
		case !change.Blocks():
		case change.Collection == "" && change.Concept == "":
			s.drift.whole = reason
		default:
			s.drift.unserved.Add(change.Collection, change.Concept, reason)
		}
	}
	return s.drift
}
