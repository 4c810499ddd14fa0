package chat

import (
	"cmp"
	"context"
	"fmt"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/figure"
)

const rowsTool = "cohort_rows"

// Card is a result's figure, and what the person can do with it.
type Card struct {
	*figure.Figure

	// downloads has the name and the CSV of each part. The browser is sent a CSV only when it asks.
	downloads []figure.Part
	exchange  *Exchange
	// report may be nil.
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
func (a *answer) learn(ctx context.Context, id string, call finished, drawn *figure.Figure) *Card {
	a.evidence.Add(call.reply)
	a.evidence.Add(object{"for": cmp.Or(stringOf(call.arguments.Get("prefilter_value")), stringOf(call.arguments.Get("for")))})
	a.learnCohort(call)

	if drawn == nil {
		return nil
	}
	if call.tool == rowsTool && (call.reply["csv"] != nil || call.reply["csv_uri"] != nil) {
		a.showFirstRows(ctx, call, drawn)
	}
	if drawn.Link != nil {
		a.evidence.AllowLink(drawn.Link.URL)
	}
	card := &Card{Figure: drawn, exchange: a.exchange}
	for i := range drawn.Parts {
		part := &drawn.Parts[i]
		part.File = a.fileName(part.Title)
		card.downloads = append(card.downloads, figure.Part{File: part.File, CSV: part.CSV, Export: part.Export})
		part.CSV, part.Export = "", nil
	}
	a.change(func() { a.cards[id] = card })
	return card
}

// showFirstRows gives the figure of a CSV, which has no rows to draw, those of its first page.
func (a *answer) showFirstRows(ctx context.Context, call finished, drawn *figure.Figure) {
	if page := a.ownCall(ctx, rowsTool, without(call.arguments, "format")).Figure; page != nil {
		drawn.Parts = page.Parts
	}
}

// lookUp gives the text of [answer.ownCall], or nil.
func (a *answer) lookUp(ctx context.Context, tool string, arguments args.Object) []byte {
	result := a.ownCall(ctx, tool, arguments)
	if result.Failed {
		return nil
	}
	return []byte(result.Text)
}

// ownCall makes a call that the model did not ask for. Its failure costs only a detail of a card.
func (a *answer) ownCall(ctx context.Context, tool string, arguments args.Object) ToolResult {
	if !a.hasTool(tool) || a.lookUpsFail {
		return ToolResult{Failed: true}
	}
	result := a.toolbox.Call(ctx, tool, arguments)
	a.lookUpsFail = result.Lost
	return result
}

// fileName makes a name from a title, unlike any other in the conversation.
func (a *answer) fileName(title string) string {
	base := figure.FileName(title)
	name := base
	for n := 2; a.files[name]; n++ {
		name = fmt.Sprint(base, "-", n)
	}
	a.files[name] = true
	return name
}

func (c *Conversation) card(id string) *Card {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.cards[id]
}
