package chat

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/figure"
)

const (
	// handoffTool is the only tool that writes which the page will call.
	handoffTool = "chiron_open_in_ui"
	// searchTool finds texts, not the subjects of a report.
	searchTool = "chiron_search_text"
	// maxReportName is in characters, and under Chiron's limit.
	maxReportName = 120
)

// questionKeys are the arguments that decide who is in a typed tool's cohort.
var questionKeys = []string{"where", "combine", "either", "having", "logic", "merge_spellings", "cohort_def", "report", "per", "periods"}

// report is what "Open in Chiron" saves for a card.
type report struct {
	arguments args.Object
	// lacks names the card's columns that Chiron cannot show.
	lacks []string

	// mu is held while it is saved, so that two tabs make one report.
	mu    sync.Mutex
	saved *figure.Link
}

// offerHandoff adds "Open in Chiron" to a card that has been shown, or says why it cannot.
func (a *answer) offerHandoff(ctx context.Context, id string, call finished, shown *Card) {
	if call.tool == handoffTool || call.tool == searchTool || shown.Description == "" {
		return
	}
	found, err := a.reportFor(ctx, call, shown)
	if err != nil {
		a.emit(Event{ID: id, OpenNote: "This cannot be opened in Chiron. " + err.Error()})
		return
	}
	card := *shown
	card.report = found
	a.change(func() { a.cards[id] = &card })
	offer := Event{ID: id, CanOpen: true}
	if len(found.lacks) > 0 {
		offer.OpenNote = "In Chiron, the report will lack these columns: " + strings.Join(found.lacks, "; ") + "."
	}
	a.emit(offer)
}

// reportFor returns the report that has just the card's subjects, or an error that says why there is none.
func (a *answer) reportFor(ctx context.Context, call finished, card *Card) (*report, error) {
	isTable := call.tool == rowsTool || call.arguments.Get("columns") != nil && strings.HasPrefix(call.tool, "chiron_")
	switch {
	case call.reply["report_id"] != nil:
		return nil, errors.New("It is among Chiron's reports already.")
	case call.reply["is_whole_dataset"] == true || len(pick(call.arguments, questionKeys...)) == 0 && !isTable:
		return nil, errors.New("It has no criteria to save.")
	case !a.hasTool(handoffTool):
		return nil, errors.New("The server does not let you save reports.")
	}
	grant := a.grantFor(ctx, call)
	switch {
	case !a.grants.AllowSave:
		return nil, errors.New("The server does not let you save reports.")
	case !grant.SubjectLevelData:
		return nil, errors.New("A report lists subjects, and your access is to counts only.")
	case !strings.HasPrefix(call.tool, "chiron_"):
		return a.typedReport(ctx, call, card, grant)
	}
	if key := cohortKey(call.arguments.Get("cohort_def")); key != "[]" {
		if !a.cohorts[key].checked {
			a.examine(ctx, call.arguments)
		}
		if !a.cohorts[key].inChiron {
			return nil, errors.New("Chiron would select other subjects for this definition.")
		}
	}
	if slices.ContainsFunc(listOf(call.arguments.Get("columns")), hasWhere) {
		return nil, errors.New("Chiron's tables cannot limit a column to some of its records.")
	}
	return &report{arguments: pick(call.arguments, "dataset_id", "cohort_def", "columns", "sort")}, nil
}

// typedReport asks the dataset's filter tool for the question in Chiron's form.
func (a *answer) typedReport(ctx context.Context, call finished, card *Card, grant grant) (*report, error) {
	filtered := call.reply
	if call.tool != grant.Tools.Filter {
		filtered = decodeObject(string(a.lookUp(ctx, grant.Tools.Filter, pick(call.arguments, questionKeys...))))
	}
	subjects := integerOf(filtered["subject_count"])
	switch {
	case filtered["not_in_chiron"] != nil:
		return nil, errors.New(stringOf(filtered["not_in_chiron"]))
	case filtered["cohort_def"] == nil:
		return nil, errors.New("The server did not give this question in Chiron's form.")
	case card.Count != nil && card.Count.Value != nil && *card.Count.Value != subjects:
		return nil, fmt.Errorf("A report would have all %d subjects who meet the criteria, and this counts %d.", subjects, *card.Count.Value)
	}
	found := &report{arguments: args.Object{
		{Key: "dataset_id", Value: grant.DatasetID}, {Key: "cohort_def", Value: filtered["cohort_def"]}, {Key: "description", Value: filtered["description"]},
	}}
	if call.tool == rowsTool {
		a.addColumns(ctx, found, grant, listOf(call.reply["columns"]))
	}
	return found, nil
}

// addColumns gives a report the columns that are concepts of the subject. Chiron
// would fill any other from different records, or cannot compute it.
func (a *answer) addColumns(ctx context.Context, to *report, grant grant, columns []any) {
	concepts := a.subjectConcepts(ctx, grant)
	var kept []any
	for _, column := range columns {
		if id := concepts[stringOf(column)]; id != "" {
			kept = append(kept, object{"concept_id": id})
		} else {
			to.lacks = append(to.lacks, stringOf(column))
		}
	}
	if kept != nil {
		to.arguments = with(to.arguments, "columns", kept)
	}
}

// subjectConcepts maps each column such as subject.gender to Chiron's id for it.
func (a *answer) subjectConcepts(ctx context.Context, grant grant) map[string]string {
	type collection struct {
		Key  string
		Root bool
	}
	var described struct {
		Collections []collection
		Concepts    []struct {
			Key string
			ID  string `json:"concept_id"`
		}
	}
	_ = json.Unmarshal(a.lookUp(ctx, grant.Tools.Describe, nil), &described) // without it, the report lacks every column
	at := slices.IndexFunc(described.Collections, func(c collection) bool { return c.Root })
	if at < 0 {
		return nil
	}
	root := described.Collections[at].Key
	_ = json.Unmarshal(a.lookUp(ctx, grant.Tools.Describe, args.Object{{Key: "collection", Value: root}, {Key: "search", Value: "*"}, {Key: "limit", Value: 500}}), &described)
	ids := map[string]string{}
	for _, concept := range described.Concepts {
		ids[root+"."+concept.Key] = concept.ID
	}
	return ids
}

// hasWhere is true of a column that Chiron's tables cannot express.
func hasWhere(column any) bool {
	fields, _ := column.(args.Object)
	return fields.Get("where") != nil
}

// Open saves a card's cohort as a private report, once. The model has no part in it.
func (c *Conversation) Open(ctx context.Context, tools *Toolbox, cardID string) (*figure.Link, error) {
	card := c.card(cardID)
	if card == nil || card.report == nil {
		return nil, ErrGone
	}
	r := card.report
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.saved != nil {
		return r.saved, nil
	}
	description := cmp.Or(stringOf(r.arguments.Get("description")), card.Description)
	arguments := append(without(r.arguments, "description"), args.Object{
		{Key: "description", Value: description}, {Key: "mode", Value: "report"}, {Key: "name", Value: shortened(description, maxReportName)},
	}...)
	result := tools.Call(ctx, handoffTool, arguments)
	if result.Failed {
		return nil, result.err()
	}
	saved := result.Figure
	if saved == nil || saved.Link == nil {
		return nil, errors.New("The report was saved, but the server gave no web address for it. Check its CHIRON_MCP_UI_URL.")
	}
	r.saved = saved.Link
	c.emitTo(card.exchange, Event{ID: cardID, Saved: r.saved})
	return r.saved, nil
}
