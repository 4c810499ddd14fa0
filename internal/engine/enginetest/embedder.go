package enginetest

import (
	"cmp"
	"encoding/json"
	"hash/fnv"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// EmbeddingModel turns a text into a vector.
type EmbeddingModel func(text string) []float32

// BagOfWords is a model to which texts are near if they share words, once each
// synonym has been replaced. Another seed gives an unrelated model.
func BagOfWords(dimensions int, seed uint64, synonyms map[string]string) EmbeddingModel {
	var known sync.Map
	vectorOf := func(word string) []float32 {
		if vector, ok := known.Load(word); ok {
			return vector.([]float32)
		}
		hash := fnv.New64a()
		hash.Write([]byte(word))
		random, vector := rand.New(rand.NewPCG(hash.Sum64(), seed)), make([]float32, dimensions)
		for i := range vector {
			vector[i] = float32(random.IntN(19) - 9) // whole numbers are quick to write and read
		}
		known.Store(word, vector)
		return vector
	}
	return func(text string) []float32 {
		vector := make([]float32, dimensions)
		for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			for i, x := range vectorOf(cmp.Or(synonyms[word], word)) {
				vector[i] += x
			}
		}
		return vector
	}
}

// Embedder serves a model at URL/embeddings, and keeps what it was sent.
type Embedder struct {
	*httptest.Server

	mu     sync.Mutex
	model  EmbeddingModel
	faults []http.HandlerFunc
	sent   []string
}

// StartEmbedder serves a model until Close is called.
func StartEmbedder(model EmbeddingModel) *Embedder {
	e := &Embedder{model: model}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/embeddings", e.serve)
	e.Server = httptest.NewServer(mux)
	return e
}

// Base is the URL to configure.
func (e *Embedder) Base() string { return e.URL + "/v1" }

// Swap serves another model under the same name.
func (e *Embedder) Swap(model EmbeddingModel) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.model = model
}

// Next has each of the coming requests answered by a handler. A nil one answers rightly.
func (e *Embedder) Next(faults ...http.HandlerFunc) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.faults = faults
}

// Sent returns the texts that were given vectors since it was last called.
func (e *Embedder) Sent() (texts []string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	texts, e.sent = e.sent, nil
	return texts
}

// Answer is a fault that gives a status and a body, and asks for no wait before the next try.
func Answer(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "0")
		w.WriteHeader(status)
		_, _ = w.Write([]byte(body))
	}
}

// Hang is a fault that never answers.
func Hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func (e *Embedder) serve(w http.ResponseWriter, r *http.Request) {
	var request struct{ Input []string }
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	model, fault := e.take(request.Input)
	if fault != nil {
		fault(w, r)
		return
	}
	var data []map[string]any
	// The API does not promise an order.
	for i, text := range slices.Backward(request.Input) {
		data = append(data, map[string]any{"index": i, "embedding": model(text)})
	}
	_ = json.NewEncoder(w).Encode(map[string]any{"data": data})
}

func (e *Embedder) take(texts []string) (_ EmbeddingModel, fault http.HandlerFunc) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(e.faults) > 0 {
		fault, e.faults = e.faults[0], e.faults[1:]
	}
	if fault == nil {
		e.sent = append(e.sent, texts...)
	}
	return e.model, fault
}
