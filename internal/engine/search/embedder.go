package search

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// The one request is made by hand: OpenAI's library would be compiled into every
// generated server, and is larger than all the rest of one.

const (
	// maxReplyBytes bounds a reply, for each text that was sent.
	maxReplyBytes = 1 << 20
	// longestWait is the most that a Retry-After is obeyed for.
	longestWait = 2 * time.Minute
)

// EmbedderOptions configures a [Embedder].
type EmbedderOptions struct {
	// URL is the API's base, with or without /embeddings.
	URL, Model, Key string
	// Timeout bounds each try of a request.
	Timeout time.Duration
	Tries   uint
	// Patience, unless zero, is the time after which no further try starts.
	Patience time.Duration
	// Retrying, unless nil, is told of each failure that will be tried again.
	Retrying func(err error, wait time.Duration)
}

// Embedder asks one endpoint for one model's vectors.
type Embedder struct {
	options EmbedderOptions
	address *url.URL
	http    *http.Client
}

// NewEmbedder prepares a client. It does not connect.
func NewEmbedder(options EmbedderOptions) (*Embedder, error) {
	address, err := url.Parse(options.URL)
	if err != nil {
		return nil, errors.New("the embeddings endpoint's URL is malformed")
	}
	address.Path = strings.TrimSuffix(strings.TrimRight(address.Path, "/"), "/embeddings") + "/embeddings"
	return &Embedder{options: options, address: address, http: &http.Client{
		// Text goes only where the operator said that it may.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}, nil
}

// Model is the name of the model that is asked for.
func (c *Embedder) Model() string { return c.options.Model }

// String is the endpoint's address, less any credential.
func (c *Embedder) String() string { return c.address.Scheme + "://" + c.address.Host + c.address.Path }

// Embed returns a vector of length 1 for each text, all of one dimension. Unless
// the context ended, its error wraps a [EmbedderFailure].
func (c *Embedder) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	body, err := json.Marshal(map[string]any{"model": c.options.Model, "input": texts, "encoding_format": "float"})
	if err != nil {
		return nil, err
	}
	return backoff.Retry(ctx, func() ([][]float32, error) { return c.try(ctx, body, len(texts)) },
		backoff.WithMaxTries(c.options.Tries), backoff.WithMaxElapsedTime(c.options.Patience), backoff.WithNotify(c.options.Retrying))
}

func (c *Embedder) try(ctx context.Context, body []byte, count int) ([][]float32, error) {
	ctx, cancel := context.WithTimeout(ctx, c.options.Timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.address.String(), bytes.NewReader(body))
	if err != nil {
		return nil, backoff.Permanent(c.unreachable(err))
	}
	request.Header.Set("Content-Type", "application/json")
	if c.options.Key != "" {
		request.Header.Set("Authorization", "Bearer "+c.options.Key)
		request.Header.Set("Api-Key", c.options.Key) // for Azure
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, c.unreachable(err)
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(io.LimitReader(response.Body, int64(count)*maxReplyBytes))
	if err != nil {
		return nil, c.unreachable(err)
	}
	if response.StatusCode != http.StatusOK {
		return nil, c.refused(response, reply)
	}
	vectors, err := decode(reply, count)
	return vectors, backoff.Permanent(err)
}

func decode(reply []byte, count int) ([][]float32, error) {
	var decoded struct {
		Data []struct {
			Index     *int
			Embedding []float32
		}
	}
	if json.Unmarshal(reply, &decoded) != nil || decoded.Data == nil {
		return nil, failuref("its reply is not in OpenAI's format; check that CHIRON_MCP_EMBEDDINGS_URL ends as the API's base does, such as in /v1")
	}
	if len(decoded.Data) != count {
		return nil, failuref("it gave %d vectors for %d texts", len(decoded.Data), count)
	}
	vectors := make([][]float32, count)
	for i, item := range decoded.Data {
		if item.Index != nil {
			i = *item.Index
		}
		switch {
		case i < 0 || i >= count || vectors[i] != nil:
			return nil, failuref("it numbered its vectors wrongly")
		case len(item.Embedding) == 0 || len(item.Embedding) != len(decoded.Data[0].Embedding):
			return nil, failuref("it gave vectors of the wrong dimension: one has %d and another %d", len(decoded.Data[0].Embedding), len(item.Embedding))
		}
		vectors[i] = normalize(item.Embedding)
	}
	return vectors, nil
}

// normalize scales a vector in place, so that a product of two is their cosine.
func normalize(vector []float32) []float32 {
	var squares float64
	for _, x := range vector {
		squares += float64(x) * float64(x)
	}
	if length := math.Sqrt(squares); length > 0 {
		for i, x := range vector {
			vector[i] = float32(float64(x) / length)
		}
	}
	return vector
}

// retryAfter reads the header of that name, in seconds or as a date.
func retryAfter(response *http.Response) (wait time.Duration, given bool) {
	header := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil {
		return min(time.Duration(seconds)*time.Second, longestWait), true
	}
	date, err := http.ParseTime(header)
	return min(max(time.Until(date), 0), longestWait), err == nil
}
