package tools

import (
	"log/slog"
	"sync"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// Served is a generated dataset, with what the server works out from it.
type Served struct {
	kit.Dataset
	Linked func() *catalog.Dataset
	// Tools are read when first needed, which keeps start-up quick.
	Tools      func() *GeneratedTools
	logger     *slog.Logger
	regenerate func() string

	mu    sync.Mutex
	drift *Drift
}

// Drift is how one version of the live dictionary differs from the catalog.
type Drift struct {
	live    *dictionary.Dictionary
	Changes []dictionary.Change
	// Whole, unless empty, says why no call on the dataset can be answered.
	Whole    string
	Unserved catalog.Unserved
	// liveConcepts are those that generating again would give.
	liveConcepts func() []*catalog.Concept
}

// NewServed takes a logger for drift, and the advice that ends a refusal over it.
func NewServed(generated kit.Dataset, logger *slog.Logger, regenerate func() string) *Served {
	return &Served{
		Dataset: generated, logger: logger, regenerate: regenerate,
		Linked: sync.OnceValue(func() *catalog.Dataset { return catalog.New(generated.Catalog) }),
		Tools:  sync.OnceValue(func() *GeneratedTools { return readSchemas(generated.Schemas) }),
	}
}

// DriftFrom compares the catalog with the live dictionary, once for each version of it.
func (s *Served) DriftFrom(live *dictionary.Dictionary) *Drift {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.drift != nil && s.drift.live == live {
		return s.drift
	}
	s.drift = &Drift{live: live, Changes: dictionary.Drift(s.Catalog, live)}
	s.drift.liveConcepts = sync.OnceValue(func() []*catalog.Concept {
		now, _, err := dictionary.Resolve(live, s.Catalog.ID, s.Catalog.Overrides)
		if err != nil {
			return nil
		}
		return allConcepts(catalog.New(now))
	})
	for _, change := range s.drift.Changes {
		s.logger.Warn("the dictionary has changed since this server was generated",
			"change", change.ID, "grade", change.Grade.String(), "what", change.String(), "refused", change.Blocks())
		reason := "It has changed in Chiron's dictionary: " + change.Message + ". " + s.regenerate()
		switch {
		case !change.Blocks():
		case change.Collection == "" && change.Concept == "":
			s.drift.Whole = reason
		default:
			s.drift.Unserved.Add(change.Collection, change.Concept, reason)
		}
	}
	return s.drift
}
