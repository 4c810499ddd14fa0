package search

import (
	"context"
	"slices"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// textsAtOnce is how many texts are read from the warehouse by one statement.
const textsAtOnce = 500

// Progress is how far the embedding of a concept has come, in distinct texts.
type Progress struct {
	Concept string
	// Kept were embedded already, and Dropped are no longer in the warehouse.
	Kept, Dropped int
	// Embedded rises to New.
	Embedded, New int
	Passages      int
}

// Job is the embedding of one concept.
type Job struct {
	Reader *postgres.Reader
	// Texts comes from [access.BindEmbedding].
	Texts access.Search
	// Batch is the most passages in a request.
	Batch int
	// CheckLoad fails if an ETL has disturbed what was read.
	CheckLoad func(context.Context) error
	Report    func(Progress)
}

// Embed makes the store hold just the texts that the concept now has. What it
// stored stays if it is stopped, and is not sent again.
func (x Index) Embed(ctx context.Context, job Job) (Progress, error) {
	e := embedder{Index: x, Job: job, progress: Progress{Concept: job.Texts.Search().Concepts[0].ID}}
	err := e.run(ctx)
	return e.progress, err
}

type embedder struct {
	Index
	Job
	model    Model
	progress Progress
	// waiting are texts that have no vectors yet, and words the words of all their passages.
	waiting []Text
	words   []string
}

func (e *embedder) run(ctx context.Context) error {
	contents, err := e.open(ctx)
	if err != nil {
		return err
	}
	e.model = contents.Model
	fresh, err := e.prepare(ctx, contents)
	if err != nil || len(fresh) == 0 {
		return err
	}
	if served, err := e.Probe(ctx); err != nil {
		return err
	} else if err := CheckModel(e.model, served); err != nil {
		return err
	}
	e.Report(e.progress)
	for holdings := range slices.Chunk(fresh, textsAtOnce) {
		if err := e.add(ctx, holdings); err != nil {
			return err
		}
	}
	return e.flush(ctx)
}

// open creates the store if need be, and checks the name of its model.
func (e *embedder) open(ctx context.Context) (*Contents, error) {
	if contents, err := e.Store.Contents(ctx); err != nil {
		return nil, err
	} else if contents != nil {
		return contents, checkName(contents.Model, e.Endpoint.Model())
	}
	if _, err := e.Store.Version(ctx); err != nil {
		return nil, err
	}
	model, err := e.Probe(ctx)
	if err != nil {
		return nil, err
	}
	if err := e.Store.Create(ctx, model); err != nil {
		return nil, err
	}
	return e.open(ctx) // another run may have come first
}

// prepare drops the texts that have gone, and returns a holding of each new one.
func (e *embedder) prepare(ctx context.Context, contents *Contents) (fresh []postgres.Holding, err error) {
	holdings, err := e.Reader.Holdings(ctx, e.Texts, 0)
	if err != nil {
		return nil, err
	}
	// Half a load must not pass for the loss of the other half.
	if err := e.CheckLoad(ctx); err != nil {
		return nil, err
	}
	for i, holding := range holdings {
		if (i == 0 || holding.Key != holdings[i-1].Key) && !contents.Has(e.progress.Concept, holding.Key) {
			fresh = append(fresh, holding)
		}
	}
	stored := contents.Keys[e.progress.Concept]
	gone := slices.DeleteFunc(slices.Clone(stored), func(key query.TextKey) bool { return len(holders(holdings, key)) > 0 })
	e.progress.Kept, e.progress.Dropped, e.progress.New = len(stored)-len(gone), len(gone), len(fresh)
	return fresh, e.Store.Prepare(ctx, e.progress.Concept, gone)
}

func (e *embedder) add(ctx context.Context, holdings []postgres.Holding) error {
	texts, err := e.Reader.Texts(ctx, e.Texts, 0, holdings, false)
	if err != nil {
		return err
	}
	for _, holding := range holdings {
		text, found := texts[holding]
		if !found {
			return call.Unavailablef("The warehouse changed while its texts were being read.")
		}
		passages := CutPassages(text.Text)
		if len(e.words)+len(passages) > e.Batch {
			if err := e.flush(ctx); err != nil {
				return err
			}
		}
		e.waiting = append(e.waiting, Text{Key: holding.Key, Passages: passages})
		for _, passage := range passages {
			e.words = append(e.words, passage.In(text.Text))
		}
	}
	return nil
}

// flush embeds and stores the waiting texts. Only a long text takes several requests.
func (e *embedder) flush(ctx context.Context) error {
	var found [][]float32
	for words := range slices.Chunk(e.words, e.Batch) {
		batch, err := e.Endpoint.Embed(ctx, words)
		if err != nil {
			return err
		}
		if err := checkDimension(e.model, batch[0]); err != nil {
			return err
		}
		found = append(found, batch...)
	}
	for i, text := range e.waiting {
		e.waiting[i].Vectors, found = found[:len(text.Passages)], found[len(text.Passages):]
	}
	if err := e.Store.Add(ctx, e.progress.Concept, e.waiting); err != nil {
		return err
	}
	e.progress.Embedded += len(e.waiting)
	e.progress.Passages += len(e.words)
	e.waiting, e.words = nil, nil
	e.Report(e.progress)
	return nil
}
