package chat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/call"
)

const (
	maxTitle = 120 // characters
	// stoppingTime is how long a question waits for the one before it, which may have just been stopped.
	stoppingTime = 3 * time.Second
)

// Conversation is one person's questions and their answers.
type Conversation struct {
	// ID cannot be guessed.
	ID      string
	owner   string
	service *Service

	// The service's lock guards these two.
	expiry *time.Timer
	bytes  int

	// turn is held while a question is answered, and guards the fields under it.
	turn   chan struct{}
	system string
	// history has the messages of each question, as the model is given them.
	history [][]model.Message
	// learntRoom, if set, is the bytes of history that fit since the model refused more.
	learntRoom int
	evidence   *Evidence
	cohorts    map[string]cohort
	grants     grants
	// files are the names that downloads have been given.
	files map[string]bool

	mu        sync.Mutex
	title     string
	used      time.Time
	exchanges []*Exchange
	// changed is closed, and replaced, whenever the latest exchange changes.
	changed       chan struct{}
	stop          context.CancelFunc // nil unless a question is being answered
	cards         map[string]*Card
	confirmations map[string]chan bool
}

// Exchange is a question and its answer so far.
type Exchange struct {
	Question string  `json:"question"`
	Events   []Event `json:"events"`
	// Reopened marks a question of a saved study, which is answered without a model.
	Reopened bool `json:"reopened,omitempty"`
	Ending
	// Usage is what the answer cost. It is set once the answer is done.
	Usage model.Usage `json:"-"`

	revision int
	// calls are what a saved study holds for the question.
	calls []call.StudyCall
}

// Ending says how an answer ended.
type Ending struct {
	Done    bool   `json:"done"`
	Stopped bool   `json:"stopped,omitempty"`
	Error   string `json:"error,omitempty"`
}

// Ask starts to answer a question with the asker's own tools, and returns at
// once. Cancelling ctx, or Stop, stops the model and any query. The
// conversation can go on after that, and after an error.
func (c *Conversation) Ask(ctx context.Context, tools *Toolbox, question string) (*Exchange, error) {
	if c.service.model == nil {
		return nil, errors.New("No model is configured, so this page can only open saved studies.")
	}
	exchange := &Exchange{Question: question, Events: []Event{}}
	return exchange, c.begin(ctx, tools, (*answer).give, exchange)
}

// begin takes the conversation's turn, and starts the work on each exchange in order.
func (c *Conversation) begin(ctx context.Context, tools *Toolbox, work func(*answer, context.Context) error, exchanges ...*Exchange) error {
	select {
	case c.turn <- struct{}{}:
	case <-time.After(stoppingTime):
		return errors.New("This conversation is still answering another question. Reload the page to see it.")
	}
	ctx, stop := context.WithCancel(ctx)
	err := c.service.checkRoom(c)
	if err == nil {
		err = c.service.admit(c, stop)
	}
	if err != nil {
		stop()
		<-c.turn
		return err
	}
	c.change(func() {
		c.exchanges, c.used = append(c.exchanges, exchanges...), time.Now()
		c.title = cmp.Or(c.title, shortened(exchanges[0].Question, maxTitle))
	})
	go func() {
		defer func() { <-c.turn }()
		defer stop()
		for i, exchange := range exchanges {
			a := &answer{Conversation: c, toolbox: tools, exchange: exchange, told: map[string]bool{}}
			ending := Ending{Done: true}
			if err := a.do(ctx, work); err != nil && ctx.Err() != nil {
				ending.Stopped = true
			} else if err != nil {
				ending.Error = err.Error()
			}
			c.change(func() {
				exchange.Ending, exchange.Usage = ending, a.usage
				if i == len(exchanges)-1 {
					c.stop = nil
				}
			})
		}
	}()
	return nil
}

// Follow gives emit an answer's events, from its start, until it or ctx ends.
// Of events that replace each other, it may give only the latest.
func (c *Conversation) Follow(ctx context.Context, exchange *Exchange, emit func(Event)) Ending {
	for seen := 0; ; {
		c.mu.Lock()
		events := slices.DeleteFunc(slices.Clone(exchange.Events), func(e Event) bool { return e.revision <= seen })
		ending, changed := exchange.Ending, c.changed
		seen = exchange.revision
		c.mu.Unlock()
		for _, event := range events {
			emit(event)
		}
		if ending.Done {
			return ending
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return Ending{}
		}
	}
}

// Latest returns the newest exchange, or nil.
func (c *Conversation) Latest() *Exchange {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.exchanges) == 0 {
		return nil
	}
	return c.exchanges[len(c.exchanges)-1]
}

// Exchange returns the exchange at an index of the transcript, or nil.
func (c *Conversation) Exchange(index int) *Exchange {
	c.mu.Lock()
	defer c.mu.Unlock()
	if index < 0 || index >= len(c.exchanges) {
		return nil
	}
	return c.exchanges[index]
}

// Transcript returns a copy of every exchange.
func (c *Conversation) Transcript() []Exchange {
	c.mu.Lock()
	defer c.mu.Unlock()
	copies := make([]Exchange, len(c.exchanges))
	for i, exchange := range c.exchanges {
		copies[i] = *exchange
		copies[i].Events = slices.Clone(exchange.Events)
	}
	return copies
}

// Stop ends the answer in hand, if there is one.
func (c *Conversation) Stop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.stop != nil {
		c.stop()
	}
}

// Rename sets the title, which is at first the opening question.
func (c *Conversation) Rename(title string) error {
	title = strings.Join(strings.Fields(title), " ")
	if length := utf8.RuneCountInString(title); length == 0 || length > maxTitle {
		return fmt.Errorf("A title must have from 1 to %d characters; this has %d.", maxTitle, length)
	}
	c.change(func() { c.title = title })
	return nil
}

func (c *Conversation) summary() Summary {
	c.mu.Lock()
	defer c.mu.Unlock()
	return Summary{c.ID, c.title, c.used}
}

func (c *Conversation) answering() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.stop != nil
}

// change applies an edit under the lock, and wakes those who follow.
func (c *Conversation) change(edit func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	edit()
	close(c.changed)
	c.changed = make(chan struct{})
}

// shortened gives text on one line, in at most so many characters.
func shortened(text string, most int) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > most {
		runes = append(runes[:most-1], '…')
	}
	return string(runes)
}
