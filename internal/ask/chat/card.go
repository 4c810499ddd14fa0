package chat

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/figure"
)

const maxFileName = 60 // characters

var notInFileName = regexp.MustCompile(`[^\pL\pN]+`)

// Card is a figure, and what the person can do with it.
type Card struct {
	*figure.Figure
	CanDownload bool `json:"can_download,omitempty"`
	// ExportFile names a download that is none of the figure's parts.
	ExportFile string `json:"export_file,omitempty"`

	exchange *Exchange
	// export and report may be nil.
	export *export
	report *report
}

// finished is a call that succeeded.
type finished struct {
	tool      string
	arguments args.Object
	reply     object
}

// learn takes what a result offers: evidence for the prose, the meaning of a
// cohort_def, and a card. The card may be nil.
func (a *answer) learn(ctx context.Context, id string, call finished, text string) *Card {
	a.evidence.Add(call.reply)
	a.evidence.Add(object{"for": cmp.Or(stringOf(call.arguments.Get("prefilter_value")), stringOf(call.arguments.Get("for")))})
	a.learnCohort(call)

	drawn := figure.Read(a.source(ctx, call, text))
	if drawn == nil && call.isCSV() {
		drawn = &figure.Figure{Description: stringOf(call.reply["description"])}
	}
	if drawn == nil {
		return nil
	}
	drawn.Description = cmp.Or(drawn.Description, savedReport(call.reply))
	if drawn.Description == "" {
		drawn.Description = a.describe(ctx, call.arguments)
	}
	for _, warning := range listOf(call.reply["warnings"]) { // a CSV has warnings that its first page lacks
		if text := stringOf(warning); call.isCSV() && !slices.Contains(drawn.Warnings, text) {
			drawn.Warnings = append(drawn.Warnings, text)
		}
	}
	if drawn.Link != nil {
		a.evidence.AllowLink(drawn.Link.URL)
	}
	card := &Card{Figure: drawn, exchange: a.exchange}
	for _, part := range drawn.Parts() {
		part.File, card.CanDownload = a.fileName(part.Title), true
	}
	a.addExport(card, call)
	a.change(func() { a.cards[id] = card })
	return card
}

// source lets a figure ask the server for what the model had no need of.
func (a *answer) source(ctx context.Context, call finished, text string) figure.Source {
	return figure.Source{
		Result: a.drawable(ctx, call, text), Arguments: args.Plain(call.arguments).(object),
		Unmasked: func() bool {
			level := a.grantFor(ctx, call).AccessLevel
			return level == "deid" || level == "phi"
		},
		Everyone: func() []byte {
			return a.lookUp(ctx, strings.TrimSuffix(call.tool, "_filter")+"_count", pick(call.arguments, "dataset_id"))
		},
		AtDays: func(days []int) []byte {
			return a.lookUp(ctx, call.tool, with(without(call.arguments, "format"), "at_days", days))
		},
	}
}

// lookUp makes a call of the page's own. It is nil if that fails, which costs only a detail of a card.
func (a *answer) lookUp(ctx context.Context, tool string, arguments args.Object) []byte {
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
	base := slug(title)
	name := base
	for n := 2; a.files[name]; n++ {
		name = fmt.Sprint(base, "-", n)
	}
	a.files[name] = true
	return name
}

func slug(title string) string {
	return strings.Trim(notInFileName.ReplaceAllString(shortened(strings.ToLower(title), maxFileName), "-"), "-")
}

func (c *Conversation) card(id string) *Card {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.cards[id]
}
