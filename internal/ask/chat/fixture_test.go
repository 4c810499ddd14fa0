package chat_test

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/ask/chat"
	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/ask/toolbox"
)

const (
	maxSteps  = 4
	reportURL = "https://chiron.example/d/reports/7"
)

// fixture is a conversation between a scripted model and a small MCP server.
type fixture struct {
	*chat.Conversation
	t       *testing.T
	service *chat.Service
	model   *modeltest.Server
	server  *mcp.Server

	mu    sync.Mutex
	calls []string
}

func eachAPI(t *testing.T, test func(*testing.T, *fixture)) {
	for _, api := range modeltest.APIs {
		t.Run(string(api), func(t *testing.T) { test(t, newFixture(t, api)) })
	}
}

func newFixture(t *testing.T, api model.API) *fixture {
	f := &fixture{t: t, model: modeltest.New(t, api)}
	f.server = mcp.NewServer(&mcp.Implementation{Name: "test"}, &mcp.ServerOptions{Instructions: "Describe first."})
	f.reply("d_count", `{"subject_count":142,"description":"Women."}`)
	f.reply("d_filter", `{"dataset_id":"d","subject_count":142,"description":"Women.","cohort_def":[{"a":1,"b":2}]}`)
	f.reply("chiron_count_cohort", `{"subject_count":142}`)
	f.reply("chiron_open_in_ui", `{"mode":"report","url":"`+reportURL+`"}`)
	tools, err := toolbox.Connect(t.Context(), func() mcp.Transport {
		serverEnd, clientEnd := mcp.NewInMemoryTransports()
		if _, err := f.server.Connect(t.Context(), serverEnd, nil); err != nil {
			t.Error(err)
		}
		return clientEnd
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tools.Close() })
	f.service = chat.New(model.New(f.model.Endpoint), tools, maxSteps)
	f.Conversation = f.service.Start()
	return f
}

func (f *fixture) handle(tool string, handle func(context.Context) (text string, failed bool)) {
	f.server.AddTool(&mcp.Tool{Name: tool, InputSchema: json.RawMessage(`{"type":"object"}`)},
		func(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			f.mu.Lock()
			f.calls = append(f.calls, tool+" "+string(request.Params.Arguments))
			f.mu.Unlock()
			text, failed := handle(ctx)
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}, IsError: failed}, nil
		})
}

func (f *fixture) reply(tool, text string) {
	f.handle(tool, func(context.Context) (string, bool) { return text, false })
}

// received returns the calls that have reached the server since it was last asked.
func (f *fixture) received() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	calls := f.calls
	f.calls = nil
	return calls
}

// ask puts a question that must be answered, and returns the answer's events.
func (f *fixture) ask(steps ...modeltest.Step) []chat.Event {
	f.t.Helper()
	f.model.Script(steps...)
	var events []chat.Event
	if err := f.Ask(f.t.Context(), "A question.", func(event chat.Event) { events = append(events, event) }); err != nil {
		f.t.Fatal(err)
	}
	return events
}

// use has the model make one call, and returns the event that ends it.
func (f *fixture) use(tool, arguments string) chat.Event {
	f.t.Helper()
	events := f.ask(modeltest.Use(tool, arguments), modeltest.Say("Done."))
	return events[slices.IndexFunc(events, func(event chat.Event) bool { return event.Result != nil })]
}
