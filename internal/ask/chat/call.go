package chat

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/ask/model"
)

// maxResultBytes is the most of one result that goes to the model. An export
// would fill its context, and the page has every row anyway.
const maxResultBytes = 64 << 10

var tableTools = []string{"chiron_run_table", "chiron_export_table", "chiron_run_saved_report", "cohort_rows"}

type object = map[string]any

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
			result = a.call(ctx, call)
			if result.Lost {
				err = errors.New(result.Reason())
			}
		}
		results = append(results, model.Result{CallID: call.ID, Text: cut(cmp.Or(result.Text, "{}"), maxResultBytes), Failed: result.Failed})
	}
	a.remember(model.Message{Results: results})
	return err
}

func (a *answer) call(ctx context.Context, call model.Call) (result ToolResult) {
	id := rand.Text()
	a.emit(Event{ID: id, Call: &Call{Tool: call.Tool, Arguments: indent(string(call.Arguments))}})

	arguments := readArguments(call)
	if slices.Contains(tableTools, call.Tool) {
		delete(arguments, "format") // as CSV, a reply has no rows to draw; the page makes its own
	}
	switch {
	case arguments == nil:
		result = FailedResult("The arguments are not a whole JSON object, so the call was not run. For no arguments, send {}.")
	case !a.hasTool(call.Tool):
		result = FailedResult(fmt.Sprintf("There is no tool %q.", call.Tool))
	case replacesWorkspace(call.Tool, arguments) && !a.confirm(ctx, id, arguments):
		result = FailedResult("The researcher did not confirm, so the workspace is unchanged.")
	default:
		a.waitFor("Waiting for Chiron to run " + call.Tool)
		result = a.toolbox.Call(ctx, call.Tool, arguments)
	}
	if result.Lost || result.Failed && ctx.Err() != nil {
		return result // the answer ends here, and says why
	}

	shown := &Result{Text: indent(cut(cmp.Or(result.Text, "{}"), maxResultBytes))}
	done := finished{call.Tool, arguments, decodeObject(result.Text)}
	if result.Failed {
		shown.Refusal = cmp.Or(cut(result.Reason(), maxResultBytes), "The call failed.")
	} else {
		shown.Card = a.learn(ctx, id, done, result.Text)
	}
	a.service.grow(a.Conversation, len(result.Text)+len(shown.Text))
	a.emit(Event{ID: id, Result: shown})
	if shown.Card != nil {
		a.offerHandoff(ctx, id, done, shown)
	}
	return result
}

// readArguments is nil for anything but a whole object. Some servers send no
// text for no arguments, but that also is how a lost call looks, and {} counts
// everybody: so it is accepted only for the tools that look things up.
func readArguments(call model.Call) object {
	text := strings.TrimSpace(string(call.Arguments))
	if text == "" && (call.Tool == "chiron_datasets" || strings.HasSuffix(call.Tool, "_describe")) {
		return object{}
	}
	return decodeObject(text)
}

// decodeObject keeps numbers as they were written. It is nil for anything but an object.
func decodeObject(text string) (decoded object) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if !json.Valid([]byte(text)) || decoder.Decode(&decoded) != nil {
		return nil
	}
	return decoded
}

func cut(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") +
		"\n[Cut here: the result is too long to read. Rows are in the page, as a table with a download.]"
}

func indent(text string) string {
	var indented bytes.Buffer
	if json.Indent(&indented, []byte(text), "", "  ") != nil {
		return text
	}
	return indented.String()
}
