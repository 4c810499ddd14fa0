package search

import (
	"context"
	"errors"
	"slices"
	"sync"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

const (
	// MaxHits is how far a search can be paged.
	MaxHits = 10_000
	// head is how many texts are ranked through the store's index, and fused. It is
	// the same for every page, so that pages neither repeat a hit nor skip one.
	head = 100
)

// Result is a page of hits, and what was searched for it.
type Result struct {
	Hits []postgres.Hit
	// Truncated says that there are more.
	Truncated bool
	// ByWords and ByMeaning are the ids of the concepts that were searched in each way.
	ByWords, ByMeaning []string
	// Unembedded is how many distinct texts of the members, in the concepts ByMeaning, have no vectors.
	Unembedded int
}

// Search ranks the members' texts by their nearness to the query. WithWords fuses
// that ranking with the full-text search's.
func (x Index) Search(ctx context.Context, reader *postgres.Reader, bound access.Search, withWords bool) (Result, error) {
	s := searcher{Index: x, reader: reader, bound: bound, TextSearch: bound.Search(), holdings: map[int][]postgres.Holding{}}
	var awaitMatches func() ([]ranked, error)
	if withWords {
		// The warehouse reads every text for its words, so that goes on beside the search by meaning.
		matching, stop := context.WithCancel(ctx)
		awaitMatches = meanwhile(func() ([]ranked, error) { return s.matches(matching) })
		defer func() {
			stop()
			_, _ = awaitMatches()
		}()
	}
	contents, err := s.findEmbedded(ctx)
	if err != nil {
		return Result{}, err
	}
	vector, err := s.embedQuery(ctx, contents.Model)
	if err != nil {
		return Result{}, err
	}
	near, err := s.Store.Nearest(ctx, contents, vector, s.among, head)
	if err != nil {
		return Result{}, err
	}
	ranking := s.byMeaning(near)
	if withWords {
		matches, err := awaitMatches()
		if err != nil {
			return Result{}, err
		}
		ranking = fuse(ranking, matches)
	}
	// One more than the page shows whether there is another.
	if lacking := s.Offset + s.Limit + 1 - countHits(ranking); lacking > 0 && len(near) == head {
		if near, err = s.Store.Scan(ctx, vector, unranked(s.among, ranking), lacking); err != nil {
			return Result{}, err
		}
		for _, text := range s.byMeaning(near) {
			if withWords {
				text.rank = reciprocal(len(ranking))
			}
			ranking = append(ranking, text)
		}
	}
	s.result.Truncated = countHits(ranking) > s.Offset+s.Limit
	s.result.Hits, err = s.read(ctx, page(ranking, s.Offset, s.Limit))
	return s.result, err
}

// meanwhile starts some work, and returns a function that waits for its result. A panic
// of the work is raised by that function, where the call's own recovery reaches it.
func meanwhile[T any](work func() (T, error)) (await func() (T, error)) {
	once := sync.OnceValues(work)
	go func() {
		defer func() { _ = recover() }()
		_, _ = once()
	}()
	return once
}

type searcher struct {
	Index
	query.TextSearch
	reader *postgres.Reader
	bound  access.Search
	// holdings are the members' texts, by the index of each embedded concept.
	holdings map[int][]postgres.Holding
	// among are the keys of those that have vectors, in order.
	among  []query.TextKey
	result Result
}

// findEmbedded works out which of the members' texts can be ranked.
func (s *searcher) findEmbedded(ctx context.Context) (*Contents, error) {
	contents, err := s.Store.Contents(ctx)
	if err != nil {
		return nil, err
	}
	for i := 0; contents != nil && i < len(s.Concepts); i++ {
		stored, embedded := contents.Keys[s.Concepts[i].ID]
		if !embedded {
			continue
		}
		if s.holdings[i], err = s.reader.Holdings(ctx, s.bound, i); err != nil {
			return nil, err
		}
		s.result.ByMeaning = append(s.result.ByMeaning, s.Concepts[i].ID)
		s.admit(s.holdings[i], stored)
	}
	if s.result.ByMeaning == nil {
		return nil, call.Unavailablef("No text concept that this user may read has been embedded. " +
			"Whoever runs the server can do that with `chiron-mcp embed --concept ID`. Until then, use mode words.")
	}
	slices.SortFunc(s.among, query.CompareKeys)
	return contents, checkName(contents.Model, s.Endpoint.Model())
}

// admit walks two lists that are both in the order of their keys.
func (s *searcher) admit(holdings []postgres.Holding, stored []query.TextKey) {
	s.among = slices.Grow(s.among, min(len(holdings), len(stored)))
	for i, holding := range holdings {
		if i > 0 && holding.Key == holdings[i-1].Key {
			continue
		}
		for len(stored) > 0 && query.CompareKeys(stored[0], holding.Key) < 0 {
			stored = stored[1:]
		}
		if len(stored) > 0 && stored[0] == holding.Key {
			s.among = append(s.among, holding.Key)
		} else {
			s.result.Unembedded++
		}
	}
}

// embedQuery sends the probe too: another model's vector would rank at random, with no error.
func (s *searcher) embedQuery(ctx context.Context, stored Model) ([]float32, error) {
	found, err := s.Endpoint.Embed(ctx, []string{s.Query, probe})
	if failure, ok := errors.AsType[*EmbedderFailure](err); ok {
		return nil, &call.Refusal{Reason: call.Unavailable, Cause: failure,
			Message: "Nothing was searched, because " + failure.Error() + ". Try again shortly, or use mode words."}
	}
	if err != nil {
		return nil, err
	}
	return found[0], CheckModel(stored, Model{Name: s.Endpoint.Model(), Probe: found[1]})
}

func (s *searcher) byMeaning(near []Near) (ranking []ranked) {
	for _, text := range near {
		for concept, holdings := range s.holdings {
			if own := holders(holdings, text.Key); len(own) > 0 {
				ranking = append(ranking, ranked{concept: concept, holdings: own, passage: &text.Passage, rank: text.Cosine})
			}
		}
	}
	return ranking
}

// matches ranks by words. A query with no word to find still has a meaning, so it is not refused.
func (s *searcher) matches(ctx context.Context) (ranking []ranked, err error) {
	if !query.HasWords(s.Query) {
		return nil, nil
	}
	for _, concept := range s.Concepts {
		s.result.ByWords = append(s.result.ByWords, concept.ID)
	}
	matches, err := s.reader.Matches(ctx, s.bound, MaxHits+1)
	for _, match := range matches {
		text := ranked{concept: match.Concept}
		for _, subject := range match.Subjects {
			text.holdings = append(text.holdings, postgres.Holding{Key: match.Key, Subject: subject})
		}
		ranking = append(ranking, text)
	}
	return ranking, err
}

// read gives a hit for each holding, with one statement for each concept and kind of snippet.
func (s *searcher) read(ctx context.Context, page []ranked) (hits []postgres.Hit, err error) {
	type source struct {
		concept int
		marked  bool
	}
	wanted, texts := map[source][]postgres.Holding{}, map[source]map[postgres.Holding]postgres.Text{}
	for _, text := range page {
		from := source{text.concept, text.passage == nil}
		wanted[from] = append(wanted[from], text.holdings...)
	}
	for from, holdings := range wanted {
		if texts[from], err = s.reader.Texts(ctx, s.bound, from.concept, holdings, from.marked); err != nil {
			return nil, err
		}
	}
	for _, text := range page {
		for _, holding := range text.holdings {
			found, ok := texts[source{text.concept, text.passage == nil}][holding]
			if !ok {
				return nil, call.Unavailablef("The warehouse changed during this call. Try again shortly.")
			}
			if text.passage != nil {
				found.Text = text.passage.In(found.Text)
			}
			hits = append(hits, postgres.Hit{Concept: text.concept, SubjectID: found.SubjectID, Snippet: found.Text, Rank: text.rank})
		}
	}
	return hits, nil
}
