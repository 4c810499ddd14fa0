package app

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/engine/search"
	"chiron-mcp/internal/tools"
)

// embedding is a run of the command embed. It is for whoever runs the server, and no tool offers it.
type embedding struct {
	// concepts are ids, or collection.concept where only one dataset has that.
	concepts []string
	allowPHI bool
	// batch is the most passages in one request.
	batch int
	// A request is tried so many times, with this timeout for each try.
	tries   uint
	timeout time.Duration
}

// embed brings the vector store up to date with some concepts' texts. It sends
// nothing unless every one of them may be sent.
func (s *Service) embed(ctx context.Context, e embedding, progress *embedProgress) error {
	index, err := tools.MeaningIndex(s.Config.Embeddings, s.engines.Vectors, search.EmbedderOptions{Timeout: e.timeout, Tries: e.tries, Retrying: progress.Retrying})
	if err != nil {
		return err
	}
	var jobs []search.Job
	for _, name := range e.concepts {
		job, err := s.embeddingJob(ctx, name, index.Endpoint.String(), e.allowPHI)
		if err != nil {
			return err
		}
		job.Batch, job.Report = e.batch, progress.Progress
		jobs = append(jobs, job)
	}
	if err := s.checkStoreIsApart(ctx); err != nil {
		return err
	}
	for _, job := range jobs {
		progress.Sending(job.Texts.Search().Concepts[0], index.Endpoint.String())
		done, err := index.Embed(ctx, job)
		if err != nil {
			return err
		}
		progress.Finished(done)
	}
	contents, err := s.engines.Vectors.Contents(ctx)
	if err != nil || contents == nil {
		return err
	}
	progress.Indexing()
	return s.engines.Vectors.Index(ctx, contents.Model)
}

// forget drops a concept from the vector store, and returns how many texts it had.
// The dictionary need no longer have it.
func (s *Service) forget(ctx context.Context, conceptID string) (texts int, err error) {
	if s.engines.Vectors == nil {
		return 0, errors.New("CHIRON_MCP_VECTOR_URL is required: set it to the postgresql:// URL of the vector store")
	}
	contents, err := s.engines.Vectors.Contents(ctx)
	if err != nil {
		return 0, err
	}
	if contents == nil {
		return 0, errors.New("the vector store is empty")
	}
	keys, stored := contents.Keys[conceptID]
	if !stored {
		return 0, fmt.Errorf("the vector store has no concept %s.%s", call.Quote(conceptID), call.Hint(conceptID, slices.Collect(maps.Keys(contents.Keys))))
	}
	return len(keys), s.engines.Vectors.Forget(ctx, conceptID)
}

func (s *Service) embeddingJob(ctx context.Context, name, destination string, allowPHI bool) (job search.Job, err error) {
	concept, err := s.textConcept(name)
	if err != nil {
		return job, err
	}
	id := concept.Collection.Dataset.ID
	state, err := s.Metadata.State(ctx, "")
	if err != nil {
		return job, err
	}
	live, served := state.Dataset(id), s.Datasets[id]
	if live == nil {
		return job, fmt.Errorf("Chiron no longer has the dataset '%s'. %s", id, s.Regenerate())
	}
	if job.Reader, err = s.engines.Warehouse.Open(ctx, &served.Dataset, live.LastLoad); err != nil {
		return job, err
	}
	// A concept that has become PHI since generation has drifted, so this refuses it.
	drift := served.DriftFrom(state.Dictionary)
	for _, reason := range []string{drift.Whole, drift.Unserved.Concept(concept), job.Reader.Unstored.Concept(concept)} {
		if reason != "" {
			return job, fmt.Errorf("%s: %s", concept.ID, reason)
		}
	}
	job.CheckLoad = func(ctx context.Context) error {
		state, err := s.Metadata.State(ctx, "")
		if err != nil || state.Dataset(id) == nil {
			return err
		}
		return postgres.CheckUndisturbed(id, live.LastLoad, state.Dataset(id).LastLoad)
	}
	job.Texts, err = access.BindEmbedding(job.Reader.Catalog.Concept(concept.ID), destination, allowPHI)
	return job, err
}

func (s *Service) textConcept(name string) (*catalog.Concept, error) {
	var texts []string
	var named []*catalog.Concept
	for id, dataset := range s.Datasets {
		if !s.Policy.Serves(id) {
			continue
		}
		for _, collection := range dataset.Linked().Collections {
			for _, concept := range collection.Concepts {
				if tools.IsText(concept) {
					texts = append(texts, concept.ID)
				}
				if concept.ID == name || concept.Path() == name {
					named = append(named, concept)
				}
			}
		}
	}
	switch {
	case len(named) == 0:
		return nil, fmt.Errorf("this server has no concept %s.%s", call.Quote(name), call.Hint(name, texts))
	case len(named) > 1:
		return nil, fmt.Errorf("several datasets have %s: give the concept's id, such as %s", call.Quote(name), named[0].ID)
	case !tools.IsText(named[0]):
		return nil, fmt.Errorf("%s is not free text, so it cannot be embedded.%s", named[0].ID, call.Hint(name, texts))
	}
	return named[0], nil
}

// checkStoreIsApart refuses a vector store that is the warehouse. It looks for the
// warehouse's tables there, because two different URLs may lead to one database.
func (s *Service) checkStoreIsApart(ctx context.Context) error {
	for _, dataset := range s.Datasets {
		has, err := s.engines.Vectors.HasTable(ctx, postgres.SchemaName(s.Config.SchemaPrefix, dataset.Catalog), dataset.Linked().Root.Table())
		if err != nil {
			return err
		}
		if has {
			return errors.New("CHIRON_MCP_VECTOR_URL leads to the warehouse, which is never altered: give the vectors a database of their own")
		}
	}
	return nil
}
