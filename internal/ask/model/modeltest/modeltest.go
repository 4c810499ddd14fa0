// Package modeltest is a scripted model endpoint on loopback, in either API.
// Like the real ones, it refuses a conversation that is not well formed.
package modeltest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"sync"
	"testing"

	"chiron-mcp/internal/ask/model"
)

// Key is the API key that a scripted endpoint expects.
const Key = "scripted-model-key"

// APIs lists the protocols that an endpoint can speak.
var APIs = []model.API{model.Anthropic, model.OpenAI}

// Turn is one scripted reply.
type Turn struct {
	Text  string
	Calls []Call
	End   End
	// Status, if set, fails the request, with Text as the error's message.
	Status int
	// RetryAfter, if set, invites the client to send a failed request again.
	RetryAfter string
	// InputTokens, if set, is the usage that an OpenAI-compatible endpoint reports.
	InputTokens int
	// Hold, if set, keeps the stream open after Text, and is closed when the
	// client hangs up.
	Hold chan struct{}
}

// Call is a scripted tool call.
type Call struct{ Tool, Arguments string }

// End is the way in which a stream ends.
type End int

// The ways for a stream to end.
const (
	Complete End = iota
	CutOff
	Declined
	Dropped
)

// Request is what the endpoint received.
type Request struct {
	Body     string
	System   string
	Tools    []model.Tool
	Messages []model.Message
}

// LastResult is the text of the newest tool result.
func (r Request) LastResult() string {
	for _, message := range slices.Backward(r.Messages) {
		if n := len(message.Results); n > 0 {
			return message.Results[n-1].Text
		}
	}
	return ""
}

// Step writes a reply, given the request.
type Step func(Request) Turn

// Play always replies with turn.
func Play(turn Turn) Step { return func(Request) Turn { return turn } }

// Say replies with text.
func Say(text string) Step { return Play(Turn{Text: text}) }

// Use replies with one tool call.
func Use(tool, arguments string) Step { return Play(Turn{Calls: []Call{{tool, arguments}}}) }

// dialect is one API's wire format.
type dialect interface {
	read(r *http.Request, body []byte) (Request, error)
	begin(send sender, text string)
	finish(send sender, turn Turn, ids []string)
}

// sender writes one server-sent event. A string is sent as it is.
type sender func(event string, data any)

type object = map[string]any

// Server is a scripted endpoint.
type Server struct {
	Endpoint model.Endpoint

	t       testing.TB
	dialect dialect

	mu       sync.Mutex
	steps    []Step
	requests []Request
}

// New starts an endpoint that lives as long as the test.
func New(t testing.TB, api model.API) *Server {
	s := &Server{t: t, dialect: anthropicDialect{}}
	if api == model.OpenAI {
		s.dialect = openAIDialect{}
	}
	listening := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(listening.Close)
	address := &url.URL{Scheme: "http", Host: listening.Listener.Addr().String()}
	s.Endpoint = model.Endpoint{API: api, URL: address, Key: Key, Name: "scripted-model"}
	return s
}

// Script sets the replies to the next requests, one step for each.
func (s *Server) Script(steps ...Step) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.steps = steps
}

// Last returns the newest request, if there has been one.
func (s *Server) Last() Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.requests) == 0 {
		return Request{}
	}
	return s.requests[len(s.requests)-1]
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	turn, number, err := s.next(r)
	if err != nil {
		s.t.Errorf("scripted %s model: %v", s.Endpoint.API, err)
		turn = Turn{Status: http.StatusBadRequest, Text: err.Error()}
	}
	if turn.Status != 0 {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("X-Should-Retry", fmt.Sprint(turn.RetryAfter != ""))
		w.Header().Set("Retry-After", turn.RetryAfter)
		w.WriteHeader(turn.Status)
		_ = json.NewEncoder(w).Encode(object{"type": "error", "error": object{"type": "api_error", "message": turn.Text}})
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	send := senderTo(w)
	s.dialect.begin(send, turn.Text)
	if turn.Hold != nil {
		<-r.Context().Done()
		close(turn.Hold)
		return
	}
	var ids []string
	for i := range turn.Calls {
		ids = append(ids, fmt.Sprintf("call_%d_%d", number, i))
	}
	if turn.End != Dropped {
		s.dialect.finish(send, turn, ids)
	}
}

func (s *Server) next(r *http.Request) (turn Turn, number int, err error) {
	if r.Header.Get("Authorization") != "Bearer "+Key {
		return Turn{}, 0, errors.New("wrong key")
	}
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return Turn{}, 0, err
	}
	request, err := s.dialect.read(r, body)
	if err != nil {
		return Turn{}, 0, err
	}
	if err := wellFormed(request.Messages); err != nil {
		return Turn{}, 0, err
	}
	request.Body = string(body)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, request)
	if len(s.steps) == 0 {
		return Turn{}, 0, fmt.Errorf("request %d is past the end of the script", len(s.requests))
	}
	step := s.steps[0]
	s.steps = s.steps[1:]
	return step(request), len(s.requests), nil
}

// wellFormed applies the strictest rules found among real endpoints: the sides
// take turns, no message is empty, and every call is answered at once.
func wellFormed(messages []model.Message) error {
	if len(messages)%2 == 0 {
		return fmt.Errorf("a conversation of %d messages cannot both start and end with the user", len(messages))
	}
	var open []model.Call
	for i, message := range messages {
		switch {
		case message.FromModel != (i%2 == 1):
			return fmt.Errorf("message %d is out of turn", i)
		case message.Text == "" && len(message.Calls)+len(message.Results) == 0:
			return fmt.Errorf("message %d is empty", i)
		case !slices.EqualFunc(open, message.Results, func(c model.Call, r model.Result) bool { return c.ID == r.CallID }):
			return fmt.Errorf("message %d does not answer the calls before it", i)
		}
		open = message.Calls
	}
	return nil
}

func senderTo(w http.ResponseWriter) sender {
	return func(event string, data any) {
		if event != "" {
			fmt.Fprintf(w, "event: %s\n", event)
		}
		if _, plain := data.(string); !plain {
			encoded, _ := json.Marshal(data)
			data = encoded
		}
		fmt.Fprintf(w, "data: %s\n\n", data)
		_ = http.NewResponseController(w).Flush()
	}
}

// pieces cuts text small, so that words, numbers and JSON arrive split.
func pieces(text string) []string {
	var all []string
	for piece := range slices.Chunk([]rune(text), 7) {
		all = append(all, string(piece))
	}
	return all
}
