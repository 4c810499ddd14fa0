// Package model streams replies from a language model, through the Anthropic
// API or an OpenAI-compatible one. It reads nothing from the environment: the
// Endpoint it is given is the only place that a conversation goes.
package model

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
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
}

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

	// native is a reply as its API wants it back, with any signed reasoning.
	native any
}

// Request is a whole conversation, for the model to continue.
type Request struct {
	System   string
	Tools    []Tool
	Messages []Message
}

// A reply that ends in one of these may hold half a call, so none of it is run.
var (
	errCutOff   = errors.New("the reply reached the model's length limit; ask for less, or start a new conversation")
	errDeclined = errors.New("the model declined to answer")
	errBroken   = errors.New("the reply broke off before its end")
)

type streamer interface {
	stream(ctx context.Context, request Request, onText func(string)) (Message, error)
}

// Model is a client of one Endpoint.
type Model struct {
	endpoint Endpoint
	streamer streamer
}

// New returns a client. It makes no request.
func New(endpoint Endpoint) *Model {
	// A redirect would take the conversation to a host that the page doesn't name.
	client := &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error {
		return errors.New("it redirects elsewhere, which is not followed; set the base URL to the final address")
	}}
	if endpoint.API == Anthropic {
		return &Model{endpoint, newAnthropic(endpoint, client)}
	}
	return &Model{endpoint, newOpenAI(endpoint, client)}
}

// Reply returns the model's next message, and gives onText its text as it
// arrives. An error is fit to show: it never holds the key.
func (m *Model) Reply(ctx context.Context, request Request, onText func(string)) (Message, error) {
	reply, err := m.streamer.stream(ctx, request, onText)
	if ctx.Err() != nil {
		return Message{}, ctx.Err()
	}
	if err != nil {
		return Message{}, m.explain(err)
	}
	return reply, nil
}

func (m *Model) explain(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	text := err.Error()
	if m.endpoint.Key != "" {
		text = strings.ReplaceAll(text, m.endpoint.Key, "[key]")
	}
	return fmt.Errorf("No answer from the model at %s: %.500s", m.endpoint.URL.Host, text)
}

func statusError(status int, message string) error {
	if status < http.StatusBadRequest { // an error event inside a stream
		return errors.New(message)
	}
	return errors.New(strings.TrimSuffix(fmt.Sprintf("%d %s: %s", status, http.StatusText(status), message), ": "))
}
