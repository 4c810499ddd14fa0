package chat

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"regexp"
	"strings"

	"chiron-mcp/internal/figure"
)

const maxFileName = 60 // characters

var notInFileName = regexp.MustCompile(`[^\pL\pN]+`)

// Card is a figure, and what the person can do with it.
type Card struct {
	*figure.Figure
	CanDownload bool `json:"can_download,omitempty"`
	CanOpen     bool `json:"can_open,omitempty"`

	// report holds the arguments that save the card's cohort.
	report object
}

// finished is a call that succeeded.
type finished struct {
	tool             string
	arguments, reply object
}

// learn takes what a result offers: evidence for the prose, the meaning of a
// cohort_def, and a card. The card may be nil.
func (a *answer) learn(ctx context.Context, id string, call finished, text string) *Card {
	a.evidence.Add(call.reply)
	a.evidence.Add(object{"for": cmp.Or(call.arguments["prefilter_value"], call.arguments["for"])})
	a.learnCohort(call)

	drawn := figure.Read(a.source(ctx, call, text))
	if drawn == nil {
		return nil
	}
	drawn.Description = cmp.Or(drawn.Description, savedReport(call.reply))
	if drawn.Description == "" {
		drawn.Description = a.describe(ctx, call.arguments)
	}
	if reason := stringOf(call.reply["not_in_chiron"]); reason != "" {
		drawn.Warnings = append(drawn.Warnings, "Chiron cannot open this cohort: "+reason)
	}
	if drawn.Link != nil {
		a.evidence.AllowLink(drawn.Link.URL)
	}
	card := &Card{Figure: drawn}
	for _, part := range drawn.Parts() {
		part.File, card.CanDownload = a.fileName(part.Title), true
	}
	a.change(func() { a.cards[id] = card })
	return card
}

// source lets a figure ask the server for what the model had no need of.
func (a *answer) source(ctx context.Context, call finished, text string) figure.Source {
	return figure.Source{
		Result: []byte(text), Arguments: call.arguments,
		Unmasked: func() bool {
			level := a.grantFor(ctx, call).AccessLevel
			return level == "deid" || level == "phi"
		},
		Everyone: func() []byte {
			return a.lookUp(ctx, strings.TrimSuffix(call.tool, "_filter")+"_count", pick(call.arguments, "dataset_id"))
		},
		AtDays: func(days []int) []byte {
			arguments := maps.Clone(call.arguments)
			arguments["at_days"] = days
			return a.lookUp(ctx, call.tool, arguments)
		},
	}
}

// lookUp makes a call of the page's own. It is nil if that fails, which costs only a detail of a card.
func (a *answer) lookUp(ctx context.Context, tool string, arguments object) []byte {
	if !a.hasTool(tool) || a.lookUpsFail {
		return nil
	}
	result := a.toolbox.Call(ctx, tool, arguments)
	a.lookUpsFail = result.Lost
	if result.Failed {
		return nil
	}
	return []byte(result.Text)
}

// fileName makes a name from a title, unlike any other in the conversation.
func (a *answer) fileName(title string) string {
	base := strings.Trim(notInFileName.ReplaceAllString(shortened(strings.ToLower(title), maxFileName), "-"), "-")
	name := base
	for n := 2; a.files[name]; n++ {
		name = fmt.Sprint(base, "-", n)
	}
	a.files[name] = true
	return name
}

func stringOf(value any) string {
	text, _ := value.(string)
	return strings.TrimSpace(text)
}

// Download returns the chart or table of a card that has this file name or, with none, its first.
func (c *Conversation) Download(cardID, file string) (*figure.Part, error) {
	if card := c.card(cardID); card != nil {
		for _, part := range card.Parts() {
			if file == "" || file == part.File {
				return part, nil
			}
		}
	}
	return nil, ErrGone
}

func (c *Conversation) card(id string) *Card {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.cards[id]
}
