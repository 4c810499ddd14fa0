package chat

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"

	"chiron-mcp/internal/ask/model"
)

// maxResultBytes is the most of one result that goes to the model. An export
// would fill its context, and the page has every row anyway.
const maxResultBytes = 64 << 10

// chironTables give their rows either as records or as CSV. The model is given records, which the check of its words can read.
var chironTables = []string{"chiron_run_table", "chiron_export_table", "chiron_run_saved_report"}

// callAll gives every call a result, since a history with an unanswered call is
// refused. It returns an error if the server has been lost.
func (a *answer) callAll(ctx context.Context, calls []model.Call) (err error) {
	var results []model.Result
	for _, call := range calls {
		result := FailedResult("Not run.")
		err = cmp.Or(err, ctx.Err())
		if err == nil {
			err = a.service.checkRoom(a.Conversation)
		}
		if err == nil {
			result, _ = a.call(ctx, call)
			if result.Lost {
				err = result.err()
			}
		}
		results = append(results, model.Result{CallID: call.ID, Text: fit(cmp.Or(result.Text, "{}"), maxResultBytes), Failed: result.Failed})
	}
	a.remember(model.Message{Results: results})
	return err
}

// call runs a call and shows it. It also returns the server's words for the call's cohort.
func (a *answer) call(ctx context.Context, call model.Call) (result ToolResult, criteria []string) {
	id := rand.Text()
	a.emit(Event{ID: id, Call: &Call{Tool: call.Tool, Arguments: indent(string(call.Arguments))}})

	arguments, err := readArguments(call)
	if slices.Contains(chironTables, call.Tool) {
		arguments = without(arguments, "format")
	}
	switch {
	case err != nil:
		result = FailedResult(err.Error())
	case !a.hasTool(call.Tool):
		result = FailedResult(fmt.Sprintf("There is no tool %q.", call.Tool))
	case replacesWorkspace(call.Tool, arguments) && !a.confirm(ctx, id, arguments):
		result = FailedResult("The researcher did not confirm, so the workspace is unchanged.")
	default:
		a.waitFor("Waiting for Chiron to run " + call.Tool)
		result = a.toolbox.Call(ctx, call.Tool, arguments)
	}
	if result.Lost || result.Failed && ctx.Err() != nil {
		return result, nil // the answer ends here, and says why
	}

	shown := &Result{Text: indent(fit(cmp.Or(result.Text, "{}"), maxResultBytes))}
	done := finished{call.Tool, arguments, decodeObject(result.Text)}
	if result.Failed {
		shown.Refusal = cmp.Or(fmt.Sprintf("%.*s", maxResultBytes, result.Reason()), "The call failed.")
	} else {
		shown.Card = a.learn(ctx, id, done, result.Figure)
		a.keep(done, shown.Card)
	}
	a.service.grow(a.Conversation, len(result.Text)+result.figureBytes+len(shown.Text))
	a.emit(Event{ID: id, Result: shown})
	if shown.Card != nil {
		a.offerHandoff(ctx, id, done, shown.Card)
	}
	return result, criteriaOf(done, shown.Card)
}

func indent(text string) string {
	var indented bytes.Buffer
	if json.Indent(&indented, []byte(text), "", "  ") != nil {
		return text
	}
	return indented.String()
}
