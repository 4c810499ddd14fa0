// Package model streams replies from a language model, through the Anthropic
// API or an OpenAI-compatible one. It reads nothing from the environment: the
// Endpoint it is given is the only place that a conversation goes.
package model

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"chiron-mcp/internal/config"
)

// API is a wire protocol.
type API string

// The protocols that a model may speak.
const (
	Anthropic API = "anthropic"
	OpenAI    API = "openai"
)

// Endpoint says where a model is and how to reach it.
type Endpoint struct {
	API  API
	URL  *url.URL
	Key  string
	Name string
	// ReasoningEffort is for an OpenAI-compatible endpoint, and may be empty.
	ReasoningEffort string
	// Timeout is the longest that the model may stay silent. Zero is config.AskModelTimeout.
	Timeout time.Duration
}

const (
	maxRetries = 2
	// A whole reply may take this many timeouts, which ends one that trickles for ever.
	timeoutsInAReply = 10
	openAIMaxTools   = 128
)

// Tool is a tool that the model may call.
type Tool struct {
	Name        string
	Description string
	Schema      map[string]any
}

// Call is the model's wish to run a tool. Arguments may not be valid JSON.
type Call struct {
	ID        string
	Tool      string
	Arguments json.RawMessage
}

// Result answers a Call.
type Result struct {
	CallID string
	Text   string
	Failed bool
}

// Message is one of three things: a question, a reply with its calls, or the
// results of the calls in the reply before it.
type Message struct {
	FromModel bool
	Text      string
	Calls     []Call
	Results   []Result
	// Usage is what a reply cost, if the endpoint said.
	Usage Usage

	// native is what the reply's API wants back with it, such as signed reasoning.
	native any
}

// Size is about how many bytes the message adds to a request.
func (m Message) Size() int {
	size := len(m.Text)
	for _, call := range m.Calls {
		size += len(call.ID) + len(call.Tool) + len(call.Arguments)
	}
	for _, result := range m.Results {
		size += len(result.CallID) + len(result.Text)
	}
	return size
}

// Usage counts tokens. Input includes those read from a cache.
type Usage struct{ Input, Output int }

// Request is a whole conversation, for the model to continue.
type Request struct {
	System   string
	Tools    []Tool
	Messages []Message
}

// Size is about how many bytes the model must read.
func (r Request) Size() int {
	tools, _ := json.Marshal(r.Tools)
	size := len(r.System) + len(tools)
	for _, message := range r.Messages {
		size += message.Size()
	}
	return size
}

// Watcher follows a reply as it is made. Any function may be nil.
type Watcher struct {
	// Send is called before each request.
	Send func()
	// Text is given each piece of text as it arrives.
	Text func(piece string)
	// Retry is told why the request will be sent again, and how soon.
	Retry func(reason string, after time.Duration)
}

// ErrTooLong marks an endpoint's refusal of a request that does not fit the model's context.
var ErrTooLong = errors.New("the conversation is too long for the model")

// A reply that ends in one of these may hold half a call, so none of it is run.
var (
	errCutOff   = errors.New("the reply reached the model's length limit; ask for less, or start a new conversation")
	errDeclined = errors.New("the model declined to answer")
	errBroken   = errors.New("the reply broke off before its end")
)

type streamer interface {
	// stream calls onEvent for each event, with its text if it has any.
	stream(ctx context.Context, request Request, onEvent func(text string)) (Message, error)
	// adapt reports whether it has changed its requests to suit a refusal.
	adapt(*refusal) bool
}

// Model is a client of one Endpoint. It is safe for concurrent use.
type Model struct {
	endpoint Endpoint
	streamer streamer
}

// New returns a client. It makes no request.
func New(endpoint Endpoint) *Model {
	endpoint.Timeout = cmp.Or(endpoint.Timeout, config.AskModelTimeout)
	client := &http.Client{Transport: refusalReader{}}
	if endpoint.API == Anthropic {
		return &Model{endpoint, newAnthropic(endpoint, client)}
	}
	return &Model{endpoint, newOpenAI(endpoint, client)}
}

// MaxTools is the most tools that a request may have, or 0 for any number.
func (m *Model) MaxTools() int {
	if m.endpoint.API == OpenAI {
		return openAIMaxTools
	}
	return 0
}

// Reply returns the model's next message. An error is fit to show: it never holds the key.
// A reply that reached its length limit is an error, but still has its Usage.
func (m *Model) Reply(ctx context.Context, request Request, watcher Watcher) (Message, error) {
	for retries := 0; ; {
		if watcher.Send != nil {
			watcher.Send()
		}
		reply, err := m.attempt(ctx, request, watcher)
		if ctx.Err() != nil {
			return Message{}, ctx.Err()
		}
		if err == nil {
			return reply, nil
		}
		refused, ok := errors.AsType[*refusal](err)
		if ok && m.streamer.adapt(refused) {
			continue
		}
		if !ok || !refused.passing || retries == maxRetries || refused.retryAfter > m.endpoint.Timeout {
			return Message{Usage: reply.Usage}, m.explain(err)
		}
		pause := cmp.Or(refused.retryAfter, time.Second<<retries)
		retries++
		if watcher.Retry != nil {
			watcher.Retry(m.withoutKey(refused.reason), pause)
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return Message{}, ctx.Err()
		}
	}
}

// attempt counts only events as signs of life: a gateway's keep-alives are not.
func (m *Model) attempt(ctx context.Context, request Request, watcher Watcher) (Message, error) {
	const advice = "; ask again, or raise CHIRON_ASK_MODEL_TIMEOUT"
	timeout := m.endpoint.Timeout
	ctx, stop := context.WithTimeoutCause(ctx, timeoutsInAReply*timeout, fmt.Errorf("its reply had not ended after %s%s", timeoutsInAReply*timeout, advice))
	defer stop()
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	silence := time.AfterFunc(timeout, func() { giveUp(fmt.Errorf("it sent nothing for %s%s", timeout, advice)) })
	defer silence.Stop()

	reply, err := m.streamer.stream(ctx, request, func(text string) {
		silence.Reset(timeout)
		if text != "" && watcher.Text != nil {
			watcher.Text(text)
		}
	})
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return reply, err
}

func (m *Model) explain(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	text := m.withoutKey(inPlainWords(err))
	if refused, ok := errors.AsType[*refusal](err); ok && refused.retryAfter > 0 {
		text += fmt.Sprintf(" (It asks for a wait of %s.)", refused.retryAfter.Round(time.Second))
	}
	if isTooLong(err) {
		return fmt.Errorf("No answer from the model at %s: %w: %s", m.endpoint.URL.Host, ErrTooLong, text)
	}
	return fmt.Errorf("No answer from the model at %s: %s", m.endpoint.URL.Host, text)
}

func (m *Model) withoutKey(text string) string {
	if m.endpoint.Key != "" {
		text = strings.ReplaceAll(text, m.endpoint.Key, "[key]")
	}
	return fmt.Sprintf("%.500s", text)
}
