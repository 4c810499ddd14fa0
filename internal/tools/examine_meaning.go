package tools

import (
	"context"
	"fmt"
	"time"

	"chiron-mcp/internal/engine/search"
)

// MeaningCheckup is the state of search by meaning, for whoever runs the server.
type MeaningCheckup struct {
	// Endpoint and Store describe each, unless it has an error.
	Endpoint, Store       string
	EndpointErr, StoreErr error
	// Texts is how many distinct texts are embedded, by concept id.
	Texts map[string]int
}

// ExamineMeaning tries the embeddings endpoint and the vector store. It changes nothing.
func (d *Deployment) ExamineMeaning(ctx context.Context) (checkup MeaningCheckup, err error) {
	index, err := d.index(search.EmbedderOptions{Timeout: min(30*time.Second, d.Config.Limits.CallTimeout), Tries: 1})
	if err != nil {
		return checkup, err
	}
	served, err := index.Probe(ctx)
	checkup.Endpoint, checkup.EndpointErr = fmt.Sprintf("%s at %s, %d dimensions", served.Name, index.Endpoint, len(served.Probe)), err
	version, contents, err := d.examineStore(ctx)
	if checkup.Store, checkup.StoreErr = "pgvector "+version, err; contents == nil {
		return checkup, nil
	}
	if checkup.EndpointErr == nil {
		checkup.StoreErr = search.CheckModel(contents.Model, served)
	}
	checkup.Texts = map[string]int{}
	for concept, keys := range contents.Keys {
		checkup.Texts[concept] = len(keys)
	}
	return checkup, nil
}

func (d *Deployment) examineStore(ctx context.Context) (version string, contents *search.Contents, err error) {
	if err := d.checkStoreIsApart(ctx); err != nil {
		return "", nil, err
	}
	if version, err = d.vectors.Version(ctx); err != nil {
		return "", nil, err
	}
	contents, err = d.vectors.Contents(ctx)
	return version, contents, err
}
