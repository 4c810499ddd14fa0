package chat

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/toolbox"
)

// maxResultBytes is the most of one result that goes to the model. An export
// would fill its context, and the page has every row anyway.
const maxResultBytes = 64 << 10

var tableTools = []string{"chiron_run_table", "chiron_export_table", "chiron_run_saved_report"}

type object = map[string]any

// call runs one tool call. Whatever happens the call gets a result, since a
// history with an unanswered call is refused.
func (a *answer) call(ctx context.Context, call model.Call) model.Result {
	id := rand.Text()
	a.emit(Event{ID: id, Call: &Call{Tool: call.Tool, Arguments: indent(string(call.Arguments))}})

	arguments, readable := decodeObject(cmp.Or(strings.TrimSpace(string(call.Arguments)), "{}"))
	if slices.Contains(tableTools, call.Tool) {
		delete(arguments, "format") // as CSV, a reply has no rows to draw; the page makes its own
	}
	var result toolbox.Result
	switch {
	case !readable:
		result = toolbox.Failure("The arguments are not a JSON object.")
	case !a.hasTool(call.Tool):
		result = toolbox.Failure(fmt.Sprintf("There is no tool %q.", call.Tool))
	case replacesWorkspace(call.Tool, arguments) && !a.confirm(ctx, id, arguments):
		result = toolbox.Failure("The researcher did not confirm, so the workspace is unchanged.")
	default:
		result = a.service.tools.Call(ctx, call.Tool, arguments)
	}

	text := shorten(cmp.Or(result.Text, "{}"))
	shown := &Result{Text: indent(text)}
	if result.Failed {
		shown.Refusal = cmp.Or(shorten(result.Reason()), "The call failed.")
	} else {
		shown.Card = a.learn(id, call.Tool, arguments, result.Text)
	}
	a.emit(Event{ID: id, Result: shown})
	return model.Result{CallID: call.ID, Text: text, Failed: result.Failed}
}

// decodeObject keeps numbers as they were written.
func decodeObject(text string) (decoded object, ok bool) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	ok = json.Valid([]byte(text)) && decoder.Decode(&decoded) == nil
	return decoded, ok
}

func shorten(text string) string {
	if len(text) <= maxResultBytes {
		return text
	}
	return strings.ToValidUTF8(text[:maxResultBytes], "") +
		"\n[Cut here: the result is too long to read. Rows are in the page, as a table with a download.]"
}

func indent(text string) string {
	var indented bytes.Buffer
	if json.Indent(&indented, []byte(text), "", "  ") != nil {
		return text
	}
	return indented.String()
}
