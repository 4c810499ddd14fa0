// Package chat runs conversations: it passes a question to the model, runs the
// tools that the model asks for, and reports each step as an Event.
package chat

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"sync"
	"time"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/config"
)

const (
	defaultMaxBytes = 128 << 20
	// maxConversations is for each person. The least recently used goes first.
	maxConversations = 32
	// maxAnswering is how many of one person's questions may be in hand at once.
	maxAnswering = 4
	// One conversation may hold this fraction of all that is kept.
	conversationsInMemory = 4
)

// ErrGone is for a conversation or card that is not held, or is somebody else's.
var ErrGone = errors.New("This conversation is no longer held: it expired or was deleted, or chiron-ask was restarted. Ask again in a new one.")

// Options are a service's limits. A zero one has its default.
type Options struct {
	// MaxSteps is the number of tool calls for one question.
	MaxSteps int
	// ContextTokens is the size of the model's context.
	ContextTokens int
	// AllTools offers the model every tool that it may call, not just the short list.
	AllTools bool
	// Keep is how long an unused conversation lasts.
	Keep time.Duration
	// MaxBytes bounds the text of all conversations together.
	MaxBytes int
}

// Service holds conversations, in memory only.
type Service struct {
	model   *model.Model
	options Options

	mu sync.Mutex
	// conversations are in order of last use.
	conversations []*Conversation
}

// New returns a service with no conversations. With a nil model, it only reopens studies.
func New(model *model.Model, options Options) *Service {
	options.MaxSteps = cmp.Or(options.MaxSteps, config.AskMaxSteps)
	options.ContextTokens = cmp.Or(options.ContextTokens, config.AskContextTokens)
	options.Keep = cmp.Or(options.Keep, config.AskKeep)
	options.MaxBytes = cmp.Or(options.MaxBytes, defaultMaxBytes)
	return &Service{model: model, options: options}
}

// Keep is how long an unused conversation lasts.
func (s *Service) Keep() time.Duration { return s.options.Keep }

// Start begins a conversation that only its owner can find.
func (s *Service) Start(owner string) *Conversation {
	c := &Conversation{
		ID: rand.Text(), owner: owner, service: s, turn: make(chan struct{}, 1), used: time.Now(),
		evidence: NewEvidence(), cohorts: map[string]cohort{}, files: map[string]bool{},
		changed: make(chan struct{}), cards: map[string]*Card{}, confirmations: map[string]chan bool{},
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if held := s.of(owner); len(held) == maxConversations {
		s.drop(held[0])
	}
	s.conversations = append(s.conversations, c)
	c.expiry = time.AfterFunc(s.options.Keep, func() { s.Forget(c) })
	return c
}

// Find returns one of the owner's conversations, and counts as a use of it.
func (s *Service) Find(owner, id string) (*Conversation, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	at := slices.IndexFunc(s.conversations, func(c *Conversation) bool { return c.ID == id && c.owner == owner })
	if at < 0 {
		return nil, ErrGone
	}
	c := s.conversations[at]
	s.conversations = append(slices.Delete(s.conversations, at, at+1), c)
	c.expiry.Reset(s.options.Keep)
	return c, nil
}

// Summary is a conversation in a list.
type Summary struct {
	ID    string    `json:"id"`
	Title string    `json:"title"`
	Used  time.Time `json:"used"`
}

// List returns the owner's conversations that have a question, the latest asked first.
func (s *Service) List(owner string) []Summary {
	s.mu.Lock()
	defer s.mu.Unlock()
	list := []Summary{}
	for _, c := range s.of(owner) {
		if summary := c.summary(); summary.Title != "" {
			list = append(list, summary)
		}
	}
	slices.SortFunc(list, func(a, b Summary) int { return b.Used.Compare(a.Used) })
	return list
}

// Forget stops a conversation, and drops it with its results.
func (s *Service) Forget(c *Conversation) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.drop(c)
}

func (s *Service) of(owner string) []*Conversation {
	return slices.DeleteFunc(slices.Clone(s.conversations), func(c *Conversation) bool { return c.owner != owner })
}

func (s *Service) drop(c *Conversation) {
	c.expiry.Stop()
	c.Stop()
	s.conversations = slices.DeleteFunc(s.conversations, func(held *Conversation) bool { return held == c })
}

// admit counts a conversation as answering, if its owner has not too many that are.
func (s *Service) admit(c *Conversation, stop context.CancelFunc) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	answering := 0
	for _, other := range s.of(c.owner) {
		if other.answering() {
			answering++
		}
	}
	if answering >= maxAnswering {
		return errors.New("Several of your questions are still being answered. Wait for one, or stop it.")
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stop = stop
	return nil
}

// grow adds to what a conversation holds. Room is made at the cost of whoever
// holds the most, so that one person's exports do not push out everyone's work.
func (s *Service) grow(c *Conversation, bytes int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c.bytes += bytes
	for {
		total, byOwner := 0, map[string]int{}
		for _, held := range s.conversations {
			total += held.bytes
			byOwner[held.owner] += held.bytes
		}
		var victim *Conversation
		for _, held := range s.conversations {
			if held != c && (victim == nil || byOwner[held.owner] > byOwner[victim.owner]) {
				victim = held
			}
		}
		if total <= s.options.MaxBytes || victim == nil {
			return
		}
		s.drop(victim)
	}
}

func (s *Service) checkRoom(c *Conversation) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c.bytes > s.options.MaxBytes/conversationsInMemory {
		return errors.New("This conversation holds as much as one may. Start a new one.")
	}
	return nil
}
