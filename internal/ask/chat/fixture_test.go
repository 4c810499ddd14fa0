package chat_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/ask/chat"
	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/figure"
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
	tools   *chat.Toolbox

	mu    sync.Mutex
	calls []string
	// parts are what each tool's figure shows.
	parts map[string][]figure.Part
}

func eachAPI(t *testing.T, test func(*testing.T, *fixture)) {
	for _, api := range modeltest.APIs {
		t.Run(string(api), func(t *testing.T) { test(t, newFixture(t, api)) })
	}
}

func newFixture(t *testing.T, api model.API) *fixture {
	return newFixtureWith(t, api, chat.Options{MaxSteps: maxSteps}, time.Minute)
}

// pagesOwn are the calls by which the page learns what to offer.
var pagesOwn = []string{"chiron_datasets", "chiron_server_info"}

// grant lets the person use the dataset at a level, and save or not.
func (f *fixture) grant(level string, allowSave bool) {
	f.reply("chiron_server_info", fmt.Sprintf(`{"allow_save":%v}`, allowSave))
	f.reply("chiron_datasets", fmt.Sprintf(`{"datasets":[{"dataset_id":"d","access_level":%q,"subject_level_data":%v,
		"tools":{"filter":"d_filter","count":"d_count"}}]}`, level, level != "agg"))
}

func newFixtureWith(t *testing.T, api model.API, options chat.Options, timeout time.Duration) *fixture {
	f := &fixture{t: t, model: modeltest.New(t, api), parts: map[string][]figure.Part{}}
	f.server = mcp.NewServer(&mcp.Implementation{Name: "test"}, &mcp.ServerOptions{Instructions: "Describe first."})
	f.reply("d_count", `{"subject_count":142,"description":"Women."}`)
	f.reply("d_filter", `{"dataset_id":"d","subject_count":142,"description":"Women.","funnel":[],"cohort_def":[{"a":1,"b":2}]}`)
	f.reply("chiron_count_cohort", `{"subject_count":142,"description":"Women."}`)
	f.reply("chiron_open_in_ui", `{"mode":"report","url":"`+reportURL+`"}`)
	f.grant("deid", true)
	f.tools = chat.NewToolbox(func(context.Context) mcp.Transport {
		serverEnd, clientEnd := mcp.NewInMemoryTransports()
		if _, err := f.server.Connect(t.Context(), serverEnd, nil); err != nil {
			t.Error(err)
		}
		return clientEnd
	}, timeout)
	t.Cleanup(f.tools.Close)
	f.service = chat.New(model.New(f.model.Endpoint), options)
	f.Conversation = f.service.Start("me")
	return f
}

// answer puts a question and follows it to its end, whatever becomes of ctx.
func (f *fixture) answer(ctx context.Context, question string, emit func(chat.Event)) error {
	exchange, err := f.Ask(ctx, f.tools, question)
	if err != nil {
		return err
	}
	switch ending := f.Follow(f.t.Context(), exchange, emit); {
	case ending.Stopped:
		return context.Canceled
	case ending.Error != "":
		return errors.New(ending.Error)
	}
	return nil
}

func (f *fixture) handle(tool string, handle func(context.Context) (text string, failed bool)) {
	f.server.AddTool(&mcp.Tool{Name: tool, InputSchema: json.RawMessage(`{"type":"object"}`)},
		func(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			f.mu.Lock()
			if !slices.Contains(pagesOwn, tool) {
				f.calls = append(f.calls, tool+" "+string(request.Params.Arguments))
			}
			f.mu.Unlock()
			text, failed := handle(ctx)
			return &mcp.CallToolResult{Meta: figureOf(text, f.parts[tool]), Content: []mcp.Content{&mcp.TextContent{Text: text}}, IsError: failed}, nil
		})
}

// figureOf draws a reply as the server would.
func figureOf(text string, parts []figure.Part) mcp.Meta {
	var reply struct {
		Count            *int64 `json:"subject_count"`
		Description, URL string
	}
	_ = json.Unmarshal([]byte(text), &reply)
	drawn := figure.New(reply.Description, nil)
	drawn.Parts = parts
	switch {
	case reply.Count != nil:
		drawn.Count = &figure.Tally{Value: reply.Count}
	case reply.URL != "":
		drawn.Link = &figure.Link{URL: reply.URL}
	case parts == nil:
		return nil
	}
	return mcp.Meta{figure.MetaKey: drawn}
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
	if err := f.answer(f.t.Context(), "A question.", ignore); err != nil {
		f.t.Fatal(err)
	}
	return f.Latest().Events
}

// shown is an answer's events as JSON.
func shown(events []chat.Event) string {
	encoded, _ := json.Marshal(events)
	return string(encoded)
}

// use has the model make one call, and returns the event that ends it, with CanOpen and OpenNote if they came later.
func (f *fixture) use(tool, arguments string) chat.Event {
	f.t.Helper()
	events := f.ask(modeltest.Use(tool, arguments), modeltest.Say("Done."))
	result := events[slices.IndexFunc(events, func(event chat.Event) bool { return event.Result != nil })]
	for _, event := range events {
		result.CanOpen, result.OpenNote = result.CanOpen || event.CanOpen, result.OpenNote+event.OpenNote
	}
	return result
}
