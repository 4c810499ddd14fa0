// Package chat runs conversations: it passes a question to the model, runs the
// tools that the model asks for, and reports each step as an Event.
package chat

import (
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/prose"
	"chiron-mcp/internal/ask/toolbox"
)

// maxConversations bounds memory. The least recently used goes first.
const maxConversations = 32

//go:embed prompt.txt
var prompt string

// ErrGone is for a conversation, card or confirmation that is not held.
var ErrGone = errors.New("This conversation is no longer held. Start a new one.")

// Service holds conversations, in memory only.
type Service struct {
	model    *model.Model
	tools    *toolbox.Toolbox
	maxSteps int

	mu sync.Mutex
	// conversations are in order of last use.
	conversations []*Conversation
}

// New returns a service that allows maxSteps tool calls for a question.
func New(model *model.Model, tools *toolbox.Toolbox, maxSteps int) *Service {
	return &Service{model: model, tools: tools, maxSteps: maxSteps}
}

// Start begins a conversation.
func (s *Service) Start() *Conversation {
	c := &Conversation{
		ID: rand.Text(), service: s, turn: make(chan struct{}, 1),
		evidence: prose.NewEvidence(), cohorts: map[string]string{},
		cards: map[string]*Card{}, confirmations: map[string]chan bool{},
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.conversations) == maxConversations {
		s.conversations = slices.Delete(s.conversations, 0, 1)
	}
	s.conversations = append(s.conversations, c)
	return c
}

// Find returns a conversation that Start began.
func (s *Service) Find(id string) (*Conversation, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	at := slices.IndexFunc(s.conversations, func(c *Conversation) bool { return c.ID == id })
	if at < 0 {
		return nil, ErrGone
	}
	c := s.conversations[at]
	s.conversations = append(slices.Delete(s.conversations, at, at+1), c)
	return c, nil
}

// Forget drops a conversation and its results.
func (s *Service) Forget(c *Conversation) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.conversations = slices.DeleteFunc(s.conversations, func(held *Conversation) bool { return held == c })
}

// Conversation is one person's questions and their answers.
type Conversation struct {
	// ID cannot be guessed.
	ID      string
	service *Service

	// turn is held while a question is answered, and guards the fields under it.
	turn     chan struct{}
	system   string
	messages []model.Message
	evidence *prose.Evidence
	// cohorts holds the server's description of each cohort_def that it returned.
	cohorts map[string]string

	mu            sync.Mutex
	cards         map[string]*Card
	confirmations map[string]chan bool
}

// Ask answers a question. It never calls emit concurrently, or after it has
// returned. Cancelling ctx stops the model and any query; the conversation can
// go on after that, and after an error, which is fit to show.
func (c *Conversation) Ask(ctx context.Context, question string, emit func(Event)) error {
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	instructions, tools, err := c.service.tools.List(ctx)
	if err != nil {
		return err
	}
	if c.system == "" {
		c.system = fmt.Sprintf("%s\nToday is %s.\n\n%s", prompt, time.Now().Format(time.DateOnly), instructions)
	}
	c.messages = append(c.messages, model.Message{Text: question})
	if err = (&answer{Conversation: c, tools: tools, emit: emit}).run(ctx); err != nil {
		// Some endpoints refuse a history in which the sides do not take turns.
		c.messages = append(c.messages, model.Message{FromModel: true, Text: "(This answer was stopped before its end.)"})
	}
	return err
}

// answer is the work on one question.
type answer struct {
	*Conversation
	tools []model.Tool
	emit  func(Event)
	steps int
}

func (a *answer) run(ctx context.Context) error {
	for {
		reply, err := a.reply(ctx)
		if err != nil {
			return err
		}
		if a.steps += len(reply.Calls); a.steps > a.service.maxSteps {
			return fmt.Errorf("Stopped: one question may take %d steps, and this needs more. "+
				"Ask to go on, or ask something narrower.", a.service.maxSteps)
		}
		a.messages = append(a.messages, reply)
		if len(reply.Calls) == 0 {
			return nil
		}
		var results []model.Result
		for _, call := range reply.Calls {
			results = append(results, a.call(ctx, call))
		}
		a.messages = append(a.messages, model.Message{Results: results})
	}
}

func (a *answer) reply(ctx context.Context) (model.Message, error) {
	writer := &proseWriter{id: rand.Text(), evidence: a.evidence, emit: a.emit}
	reply, err := a.service.model.Reply(ctx, model.Request{System: a.system, Tools: a.tools, Messages: a.messages}, writer.write)
	writer.close(err == nil)
	if err == nil && len(reply.Calls) == 0 && strings.TrimSpace(reply.Text) == "" {
		return reply, errors.New("The model ended its turn without an answer.")
	}
	return reply, err
}

func (a *answer) hasTool(name string) bool {
	return slices.ContainsFunc(a.tools, func(tool model.Tool) bool { return tool.Name == name })
}
