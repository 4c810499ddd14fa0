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
	// Embedded and Skipped together rise to New. A text is skipped if the endpoint refuses even a short part of it.
	Embedded, Skipped, New int
	Passages               int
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
	// waiting are texts that have no vectors yet, and pieces all their passages.
	waiting []*draft
	pieces  []piece
}

// draft is a text that is being embedded.
type draft struct {
	Text
	words   string
	refused bool
}

// piece is a passage of a draft.
type piece struct {
	Passage
	of *draft
}

// keep adds a passage's vector. The store holds one passage for each start, and a half
// may start where the next passage does, so the longer of those stays.
func (d *draft) keep(passage Passage, vector []float32) {
	i := slices.IndexFunc(d.Passages, func(other Passage) bool { return other.Start == passage.Start })
	switch {
	case i < 0:
		d.Passages, d.Vectors = append(d.Passages, passage), append(d.Vectors, vector)
	case passage.End > d.Passages[i].End:
		d.Passages[i], d.Vectors[i] = passage, vector
	}
}

func (d *draft) pieces(passages []Passage) (pieces []piece) {
	for _, passage := range passages {
		pieces = append(pieces, piece{passage, d})
	}
	return pieces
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
	if err := e.checkEndpoint(ctx); err != nil {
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

func (e *embedder) checkEndpoint(ctx context.Context) error {
	served, err := e.Probe(ctx)
	if err != nil {
		return err
	}
	return CheckModel(e.model, served)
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
		if len(e.pieces)+len(passages) > e.Batch {
			if err := e.flush(ctx); err != nil {
				return err
			}
		}
		next := &draft{Text: Text{Key: holding.Key}, words: text.Text}
		e.waiting = append(e.waiting, next)
		e.pieces = append(e.pieces, next.pieces(passages)...)
	}
	return nil
}

// flush embeds and stores the waiting texts. Only a long text takes several requests.
func (e *embedder) flush(ctx context.Context) error {
	for pieces := range slices.Chunk(e.pieces, e.Batch) {
		if err := e.send(ctx, pieces); err != nil {
			return err
		}
	}
	var whole []Text
	passages := 0
	for _, text := range e.waiting {
		if !text.refused {
			whole = append(whole, text.Text)
			passages += len(text.Passages)
		}
	}
	if err := e.Store.Add(ctx, e.progress.Concept, whole); err != nil {
		return err
	}
	e.progress.Embedded += len(whole)
	e.progress.Skipped += len(e.waiting) - len(whole)
	e.progress.Passages += passages
	e.waiting, e.pieces = nil, nil
	e.Report(e.progress)
	return nil
}

// send gives each piece's draft its vector.
func (e *embedder) send(ctx context.Context, pieces []piece) error {
	var words []string
	for _, p := range pieces {
		words = append(words, p.In(p.of.words))
	}
	vectors, err := e.Endpoint.Embed(ctx, words)
	if isInputRefused(err) {
		return e.sendLess(ctx, pieces)
	}
	if err != nil {
		return err
	}
	for i, p := range pieces {
		p.of.keep(p.Passage, vectors[i])
	}
	return checkDimension(e.model, vectors[0])
}

// sendLess follows a refusal. It halves the request, then the passage, and at last gives up the text.
func (e *embedder) sendLess(ctx context.Context, pieces []piece) error {
	if len(pieces) == 1 {
		text := pieces[0].of
		if text.refused {
			return nil
		}
		pieces = text.pieces(pieces[0].halves(text.words))
		if pieces == nil {
			text.refused = true
			// An endpoint that has begun to refuse everything must stop the run.
			return e.checkEndpoint(ctx)
		}
	}
	middle := len(pieces) / 2
	if err := e.send(ctx, pieces[:middle]); err != nil {
		return err
	}
	return e.send(ctx, pieces[middle:])
}
