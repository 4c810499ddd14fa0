package search_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"chiron-mcp/internal/engine/enginetest"
	"chiron-mcp/internal/engine/search"
)

func start(t *testing.T) *enginetest.Embedder {
	endpoint := enginetest.StartEmbedder(func(text string) []float32 { return map[string][]float32{"a": {3, 4}, "b": {0, 0}}[text] })
	t.Cleanup(endpoint.Close)
	return endpoint
}

func embed(t *testing.T, options search.EmbedderOptions) ([][]float32, error) {
	t.Helper()
	client, err := search.NewEmbedder(options)
	if err != nil {
		t.Fatal(err)
	}
	return client.Embed(t.Context(), []string{"a", "b"})
}

func TestVectorsComeInOrderAndOfLengthOne(t *testing.T) {
	endpoint := start(t)
	for _, ending := range []string{"", "/", "/embeddings", "/embeddings/", "?api-version=1"} {
		got, err := embed(t, search.EmbedderOptions{URL: endpoint.Base() + ending, Timeout: time.Minute, Tries: 1})
		if err != nil || !slices.Equal(slices.Concat(got...), []float32{0.6, 0.8, 0, 0}) {
			t.Errorf("with the ending %q: %v, %v", ending, got, err)
		}
	}
}

func TestPassingFaultsAreTriedAgain(t *testing.T) {
	endpoint := start(t)
	var key string
	endpoint.Next(enginetest.Answer(429, ""), enginetest.Answer(503, ""), func(w http.ResponseWriter, r *http.Request) {
		key = r.Header.Get("Authorization") + ", " + r.Header.Get("Api-Key")
		w.Header().Set("Retry-After", "1")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	var waits []time.Duration
	_, err := embed(t, search.EmbedderOptions{URL: endpoint.Base(), Key: "k", Timeout: time.Minute, Tries: 4,
		Retrying: func(_ error, wait time.Duration) { waits = append(waits, wait) }})
	if err != nil || key != "Bearer k, k" || !slices.Equal(waits, []time.Duration{0, 0, time.Second}) {
		t.Errorf("the error is %v, the key %q and the waits %v", err, key, waits)
	}
}

func TestFailuresNameTheirCauseAndNoText(t *testing.T) {
	endpoint, elsewhere, answer := start(t), start(t), enginetest.Answer
	for want, faults := range map[string][]http.HandlerFunc{
		"did not answer within 200ms": {enginetest.Hang, enginetest.Hang},
		"429 Too Many Requests":       {answer(429, "Zelda"), answer(429, "Zelda")},
		"CHIRON_MCP_EMBEDDINGS_KEY":   {answer(401, "Zelda")},
		"such as in /v1":              {answer(404, "Zelda")},
		"not too long":                {answer(413, "Zelda")},
		"not in OpenAI's format":      {answer(200, "<html>Zelda")},
		"1 vectors for 2 texts":       {answer(200, `{"data": [{"embedding": [1]}]}`)},
		"wrong dimension":             {answer(200, `{"data": [{"embedding": [1]}, {"embedding": [1, 2]}]}`)},
		"numbered its vectors":        {answer(200, `{"data": [{"index": 1, "embedding": [1]}, {"index": 1, "embedding": [1]}]}`)},
		"redirects are not followed":  {http.RedirectHandler(elsewhere.Base()+"/embeddings", http.StatusTemporaryRedirect).ServeHTTP},
	} {
		endpoint.Next(faults...)
		timeout := time.Minute
		if strings.Contains(want, "200ms") {
			timeout = 200 * time.Millisecond
		}
		_, err := embed(t, search.EmbedderOptions{URL: endpoint.Base(), Timeout: timeout, Tries: 2})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "Zelda") {
			t.Errorf("the error is %v, want one with %q", err, want)
		}
	}
	if sent := elsewhere.Sent(); sent != nil {
		t.Errorf("%q followed a redirect", sent)
	}
}
