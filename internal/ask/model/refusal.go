package model

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const maxRefusalBytes = 64 << 10

var (
	tooLong = regexp.MustCompile(`(?i)context[ _-](length|size|window|limit)|max(imum)?[ _](model|prompt|input|seq(uence)?)[ _]len|` +
		`((prompt|input|messages?|conversation)\b.{0,60}|(request|payload) (\w+ )?)\btoo (long|large|big)|too many (\w+ )?tokens|token limit|` +
		`maximum (allowed )?(number of )?(input )?tokens|reduce the length|(input|prompt)[ _](token count|tokens|length).{0,60}exceed|tokens.{0,60}must be <=|must have less than \d+ tokens`)
	// net/http does not export these errors.
	brokenHTTP2 = regexp.MustCompile(`^(stream error: |http2: )`)
	markup      = regexp.MustCompile(`(?is)<(script|style|head)\b.*?</(script|style|head)>|<[^>]*>`)
)

// refusal is a response that is not a stream.
type refusal struct {
	status int
	reason string
	// passing is true if the same request may succeed later.
	passing    bool
	retryAfter time.Duration
}

func (r *refusal) Error() string { return r.reason }

// isTooLong is true if the request does not fit the model. A rate limit may speak of tokens too, but a shorter request is no cure for it.
func isTooLong(err error) bool {
	refused, ok := errors.AsType[*refusal](err)
	if ok && refused.status == http.StatusTooManyRequests {
		return false
	}
	return ok && refused.status == http.StatusRequestEntityTooLarge || tooLong.MatchString(err.Error())
}

// inPlainWords rewords a failure of the network or of a stream, which Go words for programmers.
func inPlainWords(err error) string {
	if _, is := errors.AsType[*net.DNSError](err); is {
		return "its host name was not found; check the base URL"
	}
	if _, is := errors.AsType[*tls.CertificateVerificationError](err); is {
		return "its TLS certificate is not trusted here; check the base URL, or name your authority's certificate in SSL_CERT_FILE"
	}
	if _, is := errors.AsType[tls.RecordHeaderError](err); is || errors.Is(err, http.ErrSchemeMismatch) {
		return "it does not speak https; check the base URL"
	}
	if _, is := errors.AsType[*json.SyntaxError](err); is {
		return "its reply was garbled; ask again"
	}
	failed, isNetwork := errors.AsType[*net.OpError](err)
	switch {
	case isNetwork && failed.Op == "dial":
		return "it cannot be reached; check that it is running, and the base URL"
	case isNetwork, errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), brokenHTTP2.MatchString(err.Error()):
		return "the connection broke off before the reply's end; ask again"
	}
	return err.Error()
}

// refusalReader reads failures before an SDK does, since each SDK knows only
// its own maker's shape of error.
type refusalReader struct{}

func (refusalReader) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	status, kind := response.StatusCode, response.Header.Get("Content-Type")
	if status < http.StatusMultipleChoices && !strings.Contains(kind, "json") && !strings.Contains(kind, "html") {
		return response, nil
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxRefusalBytes))
	switch {
	case status < http.StatusMultipleChoices:
		return nil, errors.New("it did not stream a reply, so check the base URL. It said: " + explanation(body))
	case status < http.StatusBadRequest:
		// A redirect would take the conversation to a host that the page doesn't name.
		return nil, errors.New("it redirects elsewhere, which is not followed; set the base URL to the final address")
	}
	passing := status == http.StatusRequestTimeout || status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
	heading := strings.TrimSpace(fmt.Sprint(status, " ", http.StatusText(status)))
	return nil, &refusal{
		status: status, reason: strings.TrimSuffix(heading+": "+explanation(body), ": "),
		passing: passing && response.Header.Get("X-Should-Retry") != "false", retryAfter: retryAfter(response.Header),
	}
}

func retryAfter(header http.Header) time.Duration {
	const longest = 1e9 // of either unit, which a Duration can hold
	if milliseconds, err := strconv.ParseFloat(header.Get("Retry-After-Ms"), 64); err == nil && milliseconds > 0 {
		return time.Duration(min(milliseconds, longest) * float64(time.Millisecond))
	}
	if seconds, err := strconv.ParseFloat(header.Get("Retry-After"), 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, longest) * float64(time.Second))
	}
	if moment, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return max(0, time.Until(moment))
	}
	return 0
}

// explanation finds the words in an error of any shape: JSON, HTML or text.
func explanation(body []byte) string {
	var decoded any
	if json.Unmarshal(body, &decoded) != nil {
		body = markup.ReplaceAll(body, []byte(" "))
	}
	return strings.Join(strings.Fields(cmp.Or(messageIn(decoded), strings.ToValidUTF8(string(body), "?"))), " ")
}

func messageIn(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case []any:
		if len(value) > 0 {
			return messageIn(value[0])
		}
	case map[string]any:
		for _, key := range []string{"message", "detail", "msg", "error_description", "error", "errors", "title"} {
			if message := messageIn(value[key]); message != "" {
				return message
			}
		}
	}
	return ""
}

func isObject(text []byte) bool {
	return json.Valid(text) && bytes.HasPrefix(bytes.TrimSpace(text), []byte("{"))
}
