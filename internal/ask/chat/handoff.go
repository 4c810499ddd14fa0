package chat

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"chiron-mcp/internal/ask/figure"
)

const (
	// handoffTool is the server's only tool that writes.
	handoffTool = "chiron_open_in_ui"
	// maxReportName is in characters, and under Chiron's limit.
	maxReportName = 120
	notInChiron   = "Chiron cannot open this cohort: "
)

// handoff is how to save a card's cohort as a report.
type handoff struct {
	// filterTool, if set, must first turn arguments into a cohort_def.
	filterTool string
	arguments  object
}

// handoffFor returns nil if the result cannot be opened in Chiron.
func (a *answer) handoffFor(tool string, arguments, reply object) *handoff {
	dataset, isCount := strings.CutSuffix(tool, "_count")
	switch {
	case tool == handoffTool || !a.hasTool(handoffTool) || reply["is_whole_dataset"] == true:
		return nil
	case reply["cohort_def"] != nil:
		return &handoff{arguments: pick(reply, "dataset_id", "cohort_def")}
	case isCount && a.hasTool(dataset+"_filter"):
		return &handoff{dataset + "_filter", pick(arguments, "where", "either", "cohort_def")}
	case arguments["dataset_id"] != nil && arguments["cohort_def"] != nil:
		return &handoff{arguments: pick(arguments, "dataset_id", "cohort_def", "columns", "sort")}
	}
	return nil
}

func pick(from object, keys ...string) object {
	picked := maps.Clone(from)
	maps.DeleteFunc(picked, func(key string, _ any) bool { return !slices.Contains(keys, key) })
	return picked
}

// Open saves a card's cohort as a private report. The model has no part in it.
func (c *Conversation) Open(ctx context.Context, cardID string) (*figure.Link, error) {
	card := c.card(cardID)
	if card == nil || !card.CanOpen {
		return nil, ErrGone
	}
	arguments, err := c.resolve(ctx, card.handoff)
	if err != nil {
		return nil, err
	}
	arguments["mode"], arguments["name"], arguments["description"] = "report", reportName(card.Description), card.Description
	result := c.service.tools.Call(ctx, handoffTool, arguments)
	if result.Failed {
		return nil, errors.New(result.Reason())
	}
	saved := figure.Read([]byte(result.Text))
	if saved == nil || saved.Link == nil {
		return nil, errors.New("The report was saved, but the server gave no web address for it. Check its CHIRON_MCP_UI_URL.")
	}
	return saved.Link, nil
}

func (c *Conversation) resolve(ctx context.Context, h *handoff) (object, error) {
	if h.filterTool == "" {
		return maps.Clone(h.arguments), nil
	}
	result := c.service.tools.Call(ctx, h.filterTool, h.arguments)
	if result.Failed {
		return nil, errors.New(result.Reason())
	}
	reply, _ := decodeObject(result.Text)
	if reply["cohort_def"] == nil {
		return nil, errors.New(notInChiron + stringOf(reply["not_in_chiron"]))
	}
	return pick(reply, "dataset_id", "cohort_def"), nil
}

func reportName(description string) string {
	name := []rune(strings.Join(strings.Fields(description), " "))
	if len(name) > maxReportName {
		name = append(name[:maxReportName-1], '…')
	}
	return string(name)
}
