package chat_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/ask/chat"
	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
)

func TestAConversationIsItsOwnersUntilItExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		service := chat.New(nil, chat.Options{Keep: time.Hour})
		id := service.Start("me").ID
		for range 100 {
			service.Start("other")
		}
		if _, err := service.Find("other", id); !errors.Is(err, chat.ErrGone) {
			t.Errorf("somebody else got %v", err)
		}
		for _, idle := range []time.Duration{59, 59, 61} {
			time.Sleep(idle * time.Minute)
			if _, err := service.Find("me", id); (err == nil) != (idle < 60) {
				t.Errorf("after %d minutes: %v", idle, err)
			}
		}
	})
}

func TestRoomIsMadeAtTheCostOfWhoeverHoldsMost(t *testing.T) {
	f := newFixtureWith(t, model.OpenAI, chat.Options{MaxBytes: 100_000}, time.Minute)
	f.reply("big", `{"text":"`+strings.Repeat("x", 10_000)+`"}`)
	f.ask(modeltest.Say("Small."))
	for range 6 {
		f.Conversation = f.service.Start("greedy")
		f.use("big", `{}`)
	}
	if mine, theirs := f.service.List("me"), f.service.List("greedy"); len(mine) != 1 || len(theirs) != 3 {
		t.Errorf("kept %d of mine and %d of theirs", len(mine), len(theirs))
	}
	if err := f.answer(t.Context(), "More.", ignore); err == nil || !strings.Contains(err.Error(), "Start a new one") {
		t.Errorf("a full conversation gave %v", err)
	}
}

func TestTheModelIsAskedOnceToCorrectItself(t *testing.T) {
	eachAPI(t, func(t *testing.T, f *fixture) {
		events := f.ask(modeltest.Say("About 99 women."), modeltest.Use("d_count", `{}`), modeltest.Say("142, or 77."))
		if asked := f.model.Last().Messages[2].Text; !strings.Contains(asked, ": 99.") || strings.Count(shown(events), `"withdrawn"`) != 1 {
			t.Errorf("asked %q, and showed %s", asked, shown(events))
		}
		events = f.ask(modeltest.Say("It is 55."), modeltest.Play(modeltest.Turn{Status: http.StatusBadRequest, Text: "No."}))
		if got := shown(events); strings.Contains(got, `"withdrawn"`) || !strings.Contains(got, "but did not") {
			t.Errorf("a failed correction showed %s", got)
		}
		f.ask(modeltest.Say("Ready."))
	})
}

func TestALongConversationIsTrimmed(t *testing.T) {
	const tokens = 4000
	for _, api := range modeltest.APIs {
		f := newFixtureWith(t, api, chat.Options{ContextTokens: tokens}, time.Minute)
		f.reply("big", `{"text":"`+strings.Repeat("x", 4000)+`"}`)
		for i := range 12 {
			events := f.ask(modeltest.Use("big", `{}`), modeltest.Say(strings.Repeat("word ", 150)))
			sent := f.model.Last()
			size := model.Request{System: sent.System, Tools: sent.Tools, Messages: sent.Messages}.Size()
			told, dropped := strings.Contains(shown(events), "no longer sees"), len(sent.Messages) < 4*i+3
			if size > 3*tokens || len(sent.LastResult()) < 4000 || told != dropped || i == 11 && !dropped || i == 2 && dropped {
				t.Fatalf("%s, question %d: %d bytes in %d messages, told %v", api, i, size, len(sent.Messages), told)
			}
		}
	}
}

func TestARefusalForLengthTrimsAndTriesAgain(t *testing.T) {
	f := newFixture(t, model.OpenAI)
	tooLong := modeltest.Play(modeltest.Turn{Status: http.StatusBadRequest, Text: "It exceeds the context size."})
	f.model.Script(tooLong)
	if err := f.answer(t.Context(), "First.", ignore); err == nil || !strings.Contains(err.Error(), "exceeds the context size") {
		t.Errorf("with nothing to trim, got %v", err)
	}
	f.ask(modeltest.Say(strings.Repeat("word ", 500)))
	f.ask(tooLong, modeltest.Say("Done."))
	if sent := f.model.Last().Messages; len(sent) != 1 {
		t.Errorf("sent %d messages", len(sent))
	}
}

func TestAModelThatReadOnlyPartIsReported(t *testing.T) {
	f := newFixture(t, model.OpenAI)
	for tokens, want := range map[int]bool{20: true, 1000: false} {
		if got := shown(f.ask(modeltest.Play(modeltest.Turn{Text: "Yes.", InputTokens: tokens}))); strings.Contains(got, "OLLAMA_CONTEXT_LENGTH") != want {
			t.Errorf("%d tokens: %s", tokens, got)
		}
	}
}

func TestTheModelIsOfferedFewToolsAndNoneThatChangesAReport(t *testing.T) {
	f := newFixture(t, model.OpenAI)
	f.server.AddTool(&mcp.Tool{Name: "chiron_delete_report", InputSchema: json.RawMessage(`{"type":"object"}`), Annotations: &mcp.ToolAnnotations{}},
		func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			t.Error("a report was deleted")
			return &mcp.CallToolResult{}, nil
		})
	offered := func() (names []string) {
		for _, tool := range f.model.Last().Tools {
			names = append(names, tool.Name)
		}
		return names
	}
	f.use("chiron_delete_report", `{}`)
	if got := offered(); !slices.Equal(got, []string{"chiron_datasets", "chiron_open_in_ui", "d_count", "d_filter"}) {
		t.Errorf("offered %q", got)
	}
	for i := range 130 {
		f.reply(fmt.Sprintf("a%d_count", i), `{}`)
	}
	if got := shown(f.ask(modeltest.Say("Hello."))); len(offered()) != 128 || !slices.Contains(offered(), "chiron_datasets") || !strings.Contains(got, "takes 128") {
		t.Errorf("offered %d tools, and showed %s", len(offered()), got)
	}
}

func TestASilentServerTimesOutAndTheNextQuestionIsAnswered(t *testing.T) {
	f := newFixtureWith(t, model.OpenAI, chat.Options{}, time.Second)
	thaw := make(chan struct{})
	defer close(thaw)
	f.handle("frozen", func(context.Context) (string, bool) { <-thaw; return "", true })
	f.model.Script(modeltest.Use("frozen", `{}`))
	if err := f.answer(t.Context(), "Wait.", ignore); err == nil || !strings.Contains(err.Error(), "did not answer within 1s") {
		t.Errorf("got %v", err)
	}
	if f.use("d_count", `{}`).Result.Card == nil {
		t.Error("the next question got no count")
	}
}
