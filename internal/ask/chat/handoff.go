package chat

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"chiron-mcp/internal/figure"
)

const (
	// handoffTool is the only tool that writes which the page will call.
	handoffTool = "chiron_open_in_ui"
	// maxReportName is in characters, and under Chiron's limit.
	maxReportName = 120
)

// questionKeys are the arguments that decide who is in a typed tool's cohort.
var questionKeys = []string{"where", "either", "having", "logic", "merge_spellings", "cohort_def", "report"}

// offerHandoff adds "Open in Chiron" to a card that has been shown, if it would work.
func (a *answer) offerHandoff(ctx context.Context, id string, call finished, shown *Result) {
	report := a.reportFor(ctx, call)
	if report == nil || shown.Card.Description == "" {
		return
	}
	card := *shown.Card
	card.CanOpen, card.report = true, report
	a.change(func() { a.cards[id] = &card })
	a.emit(Event{ID: id, CanOpen: true})
}

// reportFor returns the arguments that save a call's cohort, or nil.
func (a *answer) reportFor(ctx context.Context, call finished) object {
	if call.tool == handoffTool || !a.hasTool(handoffTool) || call.reply["is_whole_dataset"] == true || call.reply["not_in_chiron"] != nil {
		return nil
	}
	question := pick(call.arguments, questionKeys...)
	if len(question) == 0 {
		return nil
	}
	grant := a.grantFor(ctx, call)
	if !a.grants.AllowSave || !grant.SubjectLevelData {
		return nil
	}
	if !strings.HasPrefix(call.tool, "chiron_") {
		reply := call.reply
		if reply["cohort_def"] == nil {
			reply = decodeObject(string(a.lookUp(ctx, grant.Tools.Filter, question)))
		}
		if reply["cohort_def"] == nil {
			return nil
		}
		return object{"dataset_id": grant.DatasetID, "cohort_def": reply["cohort_def"], "description": reply["description"]}
	}
	if key := cohortKey(call.arguments["cohort_def"]); key != "[]" {
		if !a.cohorts[key].checked {
			a.examine(ctx, call.arguments)
		}
		if !a.cohorts[key].inChiron {
			return nil
		}
	}
	columns, _ := call.arguments["columns"].([]any)
	if slices.ContainsFunc(columns, hasWhere) {
		return nil
	}
	return pick(call.arguments, "dataset_id", "cohort_def", "columns", "sort")
}

// hasWhere is true of a column that Chiron's tables cannot express.
func hasWhere(column any) bool {
	fields, _ := column.(object)
	return fields["where"] != nil
}

func pick(from object, keys ...string) object {
	picked := object{}
	for _, key := range keys {
		if value := from[key]; value != nil {
			picked[key] = value
		}
	}
	return picked
}

// Open saves a card's cohort as a private report. The model has no part in it.
func (c *Conversation) Open(ctx context.Context, tools *Toolbox, cardID string) (*figure.Link, error) {
	card := c.card(cardID)
	if card == nil || !card.CanOpen {
		return nil, ErrGone
	}
	arguments := maps.Clone(card.report)
	description := cmp.Or(stringOf(arguments["description"]), card.Description)
	arguments["mode"], arguments["name"], arguments["description"] = "report", shortened(description, maxReportName), description
	result := tools.Call(ctx, handoffTool, arguments)
	if result.Failed {
		return nil, errors.New(result.Reason())
	}
	saved := figure.Read(figure.Source{Result: []byte(result.Text)})
	if saved == nil || saved.Link == nil {
		return nil, errors.New("The report was saved, but the server gave no web address for it. Check its CHIRON_MCP_UI_URL.")
	}
	return saved.Link, nil
}
