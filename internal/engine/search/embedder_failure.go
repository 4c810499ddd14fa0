package search

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"regexp"
	"strings"
	"syscall"

	"github.com/cenkalti/backoff/v5"
)

// EmbedderFailure is why the endpoint gave no vectors. Its text names no address,
// credential or text that was sent.
type EmbedderFailure struct {
	reason string
	// Reply is the start of what the endpoint said. It may quote what was sent.
	Reply string
	retry *backoff.RetryAfterError
	// ofInput says that the endpoint objects to what it was sent, and may take less.
	ofInput bool
}

// tooLong finds the complaint with which llama.cpp and Ollama give a 500 for a long text.
var tooLong = regexp.MustCompile(`(?i)too (large|long)|context (length|size)`)

func isInputRefused(err error) bool {
	failure, ok := errors.AsType[*EmbedderFailure](err)
	return ok && failure.ofInput
}

func (f *EmbedderFailure) Error() string { return "the embeddings endpoint failed: " + f.reason }

// Unwrap tells the retrying loop how long the endpoint asked it to wait.
func (f *EmbedderFailure) Unwrap() error {
	if f.retry == nil {
		return nil
	}
	return f.retry
}

func failuref(format string, args ...any) *EmbedderFailure {
	return &EmbedderFailure{reason: fmt.Sprintf(format, args...)}
}

func (c *Embedder) unreachable(err error) *EmbedderFailure {
	_, unresolved := errors.AsType[*net.DNSError](err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return failuref("it did not answer within %s", c.options.Timeout)
	case unresolved:
		return failuref("its host name does not resolve; check CHIRON_MCP_EMBEDDINGS_URL")
	case untrusted:
		return failuref("its TLS certificate is not trusted")
	case errors.Is(err, syscall.ECONNREFUSED):
		return failuref("nothing is listening at its address; start it, or check CHIRON_MCP_EMBEDDINGS_URL")
	}
	return failuref("the connection was lost or could not be made; check CHIRON_MCP_EMBEDDINGS_URL")
}

// refused explains a status, and marks it as permanent unless another try may pass.
func (c *Embedder) refused(response *http.Response, reply []byte) error {
	const shownReply = 300
	status := response.StatusCode
	failure := failuref("it answered %d %s%s", status, http.StatusText(status), advice(status))
	said := string(reply)
	if c.options.Key != "" {
		said = strings.ReplaceAll(said, c.options.Key, "(the key)")
	}
	failure.Reply = strings.ToValidUTF8(said[:min(len(said), shownReply)], "")
	failure.ofInput = status == http.StatusBadRequest || status == http.StatusRequestEntityTooLarge || status == http.StatusUnprocessableEntity ||
		status == http.StatusInternalServerError && tooLong.Match(reply)
	passing := status == http.StatusRequestTimeout || status == http.StatusTooManyRequests ||
		status >= http.StatusInternalServerError && status != http.StatusNotImplemented
	if !passing || failure.ofInput {
		return backoff.Permanent(failure)
	}
	if wait, given := retryAfter(response); given {
		failure.retry = &backoff.RetryAfterError{Duration: wait}
	}
	return failure
}

func advice(status int) string {
	switch status {
	case http.StatusUnauthorized, http.StatusForbidden:
		return "; check CHIRON_MCP_EMBEDDINGS_KEY"
	case http.StatusNotFound, http.StatusMethodNotAllowed:
		return "; check CHIRON_MCP_EMBEDDINGS_MODEL, and that CHIRON_MCP_EMBEDDINGS_URL ends as the API's base does, such as in /v1"
	case http.StatusBadRequest, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity:
		return "; check that CHIRON_MCP_EMBEDDINGS_MODEL is an embedding model, and that the text is not too long for it"
	case http.StatusNotImplemented:
		return "; llama.cpp needs --embeddings"
	}
	if status/100 == 3 {
		return "; redirects are not followed, so set CHIRON_MCP_EMBEDDINGS_URL to the final address"
	}
	return ""
}
