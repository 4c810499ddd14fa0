package chat

import (
	"strings"
	"sync"
	"time"

	"chiron-mcp/internal/figure"
)

// Event is one thing for the page to show. One of its parts is set, or CanOpen with OpenNote. A
// later event with the same ID replaces or completes an earlier one.
type Event struct {
	ID      string      `json:"id,omitempty"`
	Prose   []ProseNode `json:"prose,omitempty"`
	Call    *Call       `json:"call,omitempty"`
	Confirm *Confirm    `json:"confirm,omitempty"`
	// Decided ends a Confirm.
	Decided bool    `json:"decided,omitempty"`
	Result  *Result `json:"result,omitempty"`
	// CanOpen adds "Open in Chiron" to a Result's card.
	CanOpen bool `json:"can_open,omitempty"`
	// OpenNote says why a card cannot be opened in Chiron, or what the report will lack.
	OpenNote string `json:"open_note,omitempty"`
	// Saved links to the report that "Open in Chiron" has made.
	Saved *figure.Link `json:"saved,omitempty"`
	// Withdrawn marks Prose that the model has since corrected.
	Withdrawn bool   `json:"withdrawn,omitempty"`
	Notice    string `json:"notice,omitempty"`
	// Waiting says what the answer is waiting for now. It has no ID.
	Waiting string `json:"waiting,omitempty"`

	revision int
}

// replaces reports whether an earlier event is of no use once this one is known.
func (e Event) replaces(earlier Event) bool {
	return e.Waiting != "" && earlier.Waiting != "" || e.Prose != nil && earlier.Prose != nil && e.ID == earlier.ID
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
	evidence *Evidence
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
	if nodes := RenderProse(text, w.evidence); len(nodes) > 0 {
		w.emit(Event{ID: w.id, Prose: nodes})
	}
}
