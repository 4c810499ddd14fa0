// Package search embeds the warehouse's texts, and searches them by meaning.
//
// The warehouse says, under a bound plan, which texts may be searched. The vector
// store only puts those in order, and the hits are read under the same plan. The
// store knows a text only by its key. It holds no text and no id of a subject or a
// record, so it cannot decide who sees what.
package search

import (
	"context"
	"errors"

	"chiron-mcp/internal/call"
)

// probe is the sentence of [Model.Probe]. It is part of the store's format.
const probe = "The quick brown fox jumps over the lazy dog."

// sameModel is the greatest squared distance between one model's vectors of the
// probe. It is a cosine of 0.95, which allows for other hardware or quantisation.
const sameModel = 0.1

const embedAgain = "or set CHIRON_MCP_VECTOR_URL to an empty database and embed again."

// Index is a model, and the store of its vectors.
type Index struct {
	Endpoint *Embedder
	Store    *Store
}

// Probe asks the endpoint which model it serves.
func (x Index) Probe(ctx context.Context) (Model, error) {
	found, err := x.Endpoint.Embed(ctx, []string{probe})
	if failure, ok := errors.AsType[*EmbedderFailure](err); ok && failure.Reply != "" {
		// Nothing private was sent, so the reply can quote nothing private.
		return Model{}, call.Unavailablef("%v. It said: %q", err, failure.Reply)
	}
	if err != nil {
		return Model{}, err
	}
	return Model{Name: x.Endpoint.Model(), Probe: found[0]}, nil
}

// CheckModel refuses a model whose vectors cannot be compared with the stored ones.
func CheckModel(stored, served Model) error {
	if err := checkName(stored, served.Name); err != nil {
		return err
	}
	if err := checkDimension(stored, served.Probe); err != nil {
		return err
	}
	var distance float32
	for i, x := range stored.Probe {
		distance += (x - served.Probe[i]) * (x - served.Probe[i])
	}
	if distance > sameModel {
		return call.Unavailablef("The embeddings endpoint serves another model under the name %q than the one that filled the vector store. "+
			"Serve that model again, %s", stored.Name, embedAgain)
	}
	return nil
}

func checkName(stored Model, name string) error {
	if name != stored.Name {
		return call.Unavailablef("The vector store was filled by the model %q, but CHIRON_MCP_EMBEDDINGS_MODEL is %q. Change it back, %s", stored.Name, name, embedAgain)
	}
	return nil
}

func checkDimension(stored Model, vector []float32) error {
	if len(vector) != len(stored.Probe) {
		return call.Unavailablef("The embeddings endpoint gave a vector of %d dimensions, but the vector store's model, %q, has %d. "+
			"Serve that model again, %s", len(vector), stored.Name, len(stored.Probe), embedAgain)
	}
	return nil
}
