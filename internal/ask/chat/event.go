package chat

import (
	"strings"
	"sync"
	"time"

	"chiron-mcp/internal/ask/prose"
)

// Event is one thing for the page to show. Exactly one of its parts is set. A
// later event with the same ID replaces or completes an earlier one.
type Event struct {
	ID      string       `json:"id,omitempty"`
	Prose   []prose.Node `json:"prose,omitempty"`
	Call    *Call        `json:"call,omitempty"`
	Confirm *Confirm     `json:"confirm,omitempty"`
	Result  *Result      `json:"result,omitempty"`
}

// Call is a tool call that has begun.
type Call struct {
	Tool      string `json:"tool"`
	Arguments string `json:"arguments"`
}

// Result ends a Call. Text is what the model is given, indented.
type Result struct {
	Text    string `json:"text"`
	Refusal string `json:"refusal,omitempty"`
	Card    *Card  `json:"card,omitempty"`
}

// redrawEvery bounds the cost of parsing a growing reply again and again.
const redrawEvery = 50 * time.Millisecond

// proseWriter shows a reply as it streams.
type proseWriter struct {
	id       string
	evidence *prose.Evidence
	emit     func(Event)

	mu     sync.Mutex
	text   strings.Builder
	redraw *time.Timer // nil when none is due
}

func (w *proseWriter) write(piece string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.text.WriteString(piece)
	if w.redraw != nil {
		return
	}
	w.redraw = time.AfterFunc(redrawEvery, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if w.redraw != nil {
			w.draw(false)
		}
	})
}

func (w *proseWriter) close(complete bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.draw(complete)
}

func (w *proseWriter) draw(complete bool) {
	w.redraw = nil
	text := w.text.String()
	if !complete {
		text = strings.TrimRight(text, "0123456789,.") // "14" may be the start of "142"
	}
	if nodes := prose.Render(text, w.evidence); len(nodes) > 0 {
		w.emit(Event{ID: w.id, Prose: nodes})
	}
}
