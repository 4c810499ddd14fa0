package chat

import (
	"cmp"
	"encoding/json"
	"strings"

	"chiron-mcp/internal/ask/figure"
)

// Card is a figure, and what the person can do with it.
type Card struct {
	*figure.Figure
	CanDownload bool `json:"can_download,omitempty"`
	CanOpen     bool `json:"can_open,omitempty"`

	handoff *handoff
}

// learn takes what a successful result offers: evidence for the prose, the
// meaning of a cohort_def, and a card. The card may be nil.
func (a *answer) learn(id, tool string, arguments object, text string) *Card {
	reply, _ := decodeObject(text)
	a.evidence.Add(reply)
	if definition := reply["cohort_def"]; definition != nil {
		a.cohorts[cohortKey(definition)] = cmp.Or(savedReport(reply), stringOf(reply["describe"]), stringOf(reply["description"]))
	}

	drawn := figure.Read([]byte(text))
	if drawn == nil {
		return nil
	}
	drawn.Description = cmp.Or(drawn.Description, savedReport(reply), a.describe(arguments))
	if reason := stringOf(reply["not_in_chiron"]); reason != "" {
		drawn.Warnings = append(drawn.Warnings, notInChiron+reason)
	}
	if drawn.Link != nil {
		a.evidence.AllowLink(drawn.Link.URL)
	}
	card := &Card{Figure: drawn, CanDownload: drawn.Export != nil, handoff: a.handoffFor(tool, arguments, reply)}
	card.CanOpen = card.handoff != nil
	a.mu.Lock()
	defer a.mu.Unlock()
	a.cards[id] = card
	return card
}

// savedReport names the report that a reply is about, if any. A report's own
// description is its author's words, and need not say what it counts.
func savedReport(reply object) string {
	if reply["report_id"] == nil {
		return ""
	}
	return "The saved report “" + stringOf(reply["name"]) + "”."
}

// describe says which cohort a call is about.
func (a *answer) describe(arguments object) string {
	key := cohortKey(arguments["cohort_def"])
	if key == "[]" {
		return figure.Everyone
	}
	return cmp.Or(a.cohorts[key], "A cohort that the server has not described: open the call to read it.")
}

// cohortKey is equal for equal definitions, even one sent as a JSON string.
func cohortKey(definition any) string {
	if text, ok := definition.(string); ok {
		wrapped, _ := decodeObject(`{"definition":` + text + `}`)
		definition = wrapped["definition"]
	}
	key, _ := json.Marshal(definition)
	return string(key)
}

func stringOf(value any) string {
	text, _ := value.(string)
	return strings.TrimSpace(text)
}

// Rows returns what a card offers for download.
func (c *Conversation) Rows(cardID string) (*figure.Rows, error) {
	card := c.card(cardID)
	if card == nil || !card.CanDownload {
		return nil, ErrGone
	}
	return card.Export, nil
}

func (c *Conversation) card(id string) *Card {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.cards[id]
}
