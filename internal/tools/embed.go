package tools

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
)

// Embedding is a run of the command embed. It is for whoever runs the server, and no tool offers it.
type Embedding struct {
	// Concepts are ids, or collection.concept where only one dataset has that.
	Concepts []string
	AllowPHI bool
	// Batch is the most passages in a request, which has Tries tries of Timeout each.
	Batch   int
	Tries   uint
	Timeout time.Duration
	Watcher EmbeddingWatcher
}

// EmbeddingWatcher is told how an [Embedding] goes.
type EmbeddingWatcher interface {
	Sending(concept *catalog.Concept, destination string)
	Progress(search.Progress)
	Retrying(err error, wait time.Duration)
	Finished(search.Progress)
	Indexing()
}

// Embed brings the vector store up to date with some concepts' texts. It sends
// nothing unless every one of them may be sent.
func (d *Deployment) Embed(ctx context.Context, e Embedding) error {
	index, err := d.index(search.EmbedderOptions{Timeout: e.Timeout, Tries: e.Tries, Retrying: e.Watcher.Retrying})
	if err != nil {
		return err
	}
	var jobs []search.Job
	for _, name := range e.Concepts {
		job, err := d.embeddingJob(ctx, name, index.Endpoint.String(), e.AllowPHI)
		if err != nil {
			return err
		}
		job.Batch, job.Report = e.Batch, e.Watcher.Progress
		jobs = append(jobs, job)
	}
	if err := d.checkStoreIsApart(ctx); err != nil {
		return err
	}
	for _, job := range jobs {
		e.Watcher.Sending(job.Texts.Search().Concepts[0], index.Endpoint.String())
		progress, err := index.Embed(ctx, job)
		if err != nil {
			return err
		}
		e.Watcher.Finished(progress)
	}
	contents, err := d.vectors.Contents(ctx)
	if err != nil || contents == nil {
		return err
	}
	e.Watcher.Indexing()
	return d.vectors.Index(ctx, contents.Model)
}

// Forget drops a concept from the vector store, and returns how many texts it had.
// The dictionary need no longer have it.
func (d *Deployment) Forget(ctx context.Context, conceptID string) (texts int, err error) {
	if d.vectors == nil {
		return 0, errors.New("CHIRON_MCP_VECTOR_URL is required: set it to the postgresql:// URL of the vector store")
	}
	contents, err := d.vectors.Contents(ctx)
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
	return len(keys), d.vectors.Forget(ctx, conceptID)
}

func (d *Deployment) embeddingJob(ctx context.Context, name, destination string, allowPHI bool) (job search.Job, err error) {
	concept, err := d.textConcept(name)
	if err != nil {
		return job, err
	}
	id := concept.Collection.Dataset.ID
	state, err := d.Metadata.State(ctx, "")
	if err != nil {
		return job, err
	}
	live, served := state.Dataset(id), d.Datasets[id]
	if live == nil {
		return job, fmt.Errorf("Chiron no longer has the dataset '%s'. %s", id, d.Regenerate())
	}
	if job.Reader, err = d.warehouse.Open(ctx, &served.Dataset, live.LastLoad); err != nil {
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
		state, err := d.Metadata.State(ctx, "")
		if err != nil || state.Dataset(id) == nil {
			return err
		}
		return postgres.CheckUndisturbed(id, live.LastLoad, state.Dataset(id).LastLoad)
	}
	job.Texts, err = access.BindEmbedding(job.Reader.Catalog.Concept(concept.ID), destination, allowPHI)
	return job, err
}

func (d *Deployment) textConcept(name string) (*catalog.Concept, error) {
	var texts []string
	var named []*catalog.Concept
	for id, dataset := range d.Datasets {
		if !d.Policy.Serves(id) {
			continue
		}
		for _, collection := range dataset.Linked().Collections {
			for _, concept := range collection.Concepts {
				if IsText(concept) {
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
	case !IsText(named[0]):
		return nil, fmt.Errorf("%s is not free text, so it cannot be embedded.%s", named[0].ID, call.Hint(name, texts))
	}
	return named[0], nil
}

// checkStoreIsApart knows the warehouse by its tables, as two URLs may lead to one database.
func (d *Deployment) checkStoreIsApart(ctx context.Context) error {
	for _, dataset := range d.Datasets {
		has, err := d.vectors.HasTable(ctx, postgres.SchemaName(d.Config.SchemaPrefix, dataset.Catalog), dataset.Linked().Root.Table())
		if err != nil {
			return err
		}
		if has {
			return errors.New("CHIRON_MCP_VECTOR_URL leads to the warehouse, which is never altered: give the vectors a database of their own")
		}
	}
	return nil
}
