package chat_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"chiron-mcp/internal/ask/chat"
	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/figure"
)

func ignore(chat.Event) {}

func TestEvidenceLastsForTheConversationAndNoFurther(t *testing.T) {
	f := newFixture(t, model.Anthropic)
	unchecked := func(text string) bool {
		return strings.Contains(shown(f.ask(modeltest.Say(text), modeltest.Say("Sorry."))), `"mark"`)
	}
	f.handle("refuses", func(context.Context) (string, bool) { return `{"error":"No value 77."}`, true })
	f.use("d_count", `{"limit":88}`)
	if got := f.use("refuses", `{}`).Result.Refusal; got != "No value 77." {
		t.Errorf("the refusal reads %q", got)
	}
	if unchecked("Still 142.") || !unchecked("It is 77.") || !unchecked("It is 88.") {
		t.Error("only a successful result is evidence")
	}
	if request := f.model.Last(); len(request.Messages) != 17 || !strings.Contains(request.System, "Describe first.") {
		t.Errorf("the model got %d messages, and %q", len(request.Messages), request.System)
	}
	if f.Conversation = f.service.Start("me"); !unchecked("Still 142.") {
		t.Error("evidence passed to another conversation")
	}
}

func TestStepsAreCapped(t *testing.T) {
	eachAPI(t, func(t *testing.T, f *fixture) {
		f.model.Script(slices.Repeat([]modeltest.Step{modeltest.Use("d_count", `{}`)}, maxSteps+1)...)
		err := f.answer(t.Context(), "Loop.", ignore)
		if calls := f.received(); err == nil || !strings.Contains(err.Error(), "4 steps") || len(calls) != maxSteps {
			t.Errorf("got %v after %q", err, calls)
		}
		if f.use("d_count", `{}`).Result.Card == nil {
			t.Error("the next question got no steps of its own")
		}
	})
}

func TestStopCancelsTheCallAndTheConversationGoesOn(t *testing.T) {
	eachAPI(t, func(t *testing.T, f *fixture) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		cancelled := make(chan struct{})
		f.handle("slow", func(call context.Context) (string, bool) {
			stop()
			<-call.Done()
			close(cancelled)
			return "", true
		})
		f.model.Script(modeltest.Play(modeltest.Turn{Calls: []modeltest.Call{{Tool: "slow", Arguments: "{}"}, {Tool: "d_count", Arguments: "{}"}}}))
		if err := f.answer(ctx, "Wait.", ignore); !errors.Is(err, context.Canceled) {
			t.Fatalf("got %v", err)
		}
		<-cancelled
		f.ask(modeltest.Say("Ready."))
		if calls := f.received(); len(calls) != 1 {
			t.Errorf("the server got %q", calls)
		}
	})
}

func TestBadCallsGoBackToTheModel(t *testing.T) {
	eachAPI(t, func(t *testing.T, f *fixture) {
		calls := [][2]string{{"d_count", `{"where":`}, {"d_count", `{"where":{"a":[]}`}, {"d_count", `{} {}`}, {"d_count", `[1]`}, {"d_count", `null`}, {"d_count", `{"a":1,"a":2}`}, {"made_up", `{}`}}
		if f.model.Endpoint.API == model.OpenAI { // Anthropic's stream marks the end of each call
			calls = append(calls, [2]string{"d_count", ""})
		}
		for _, call := range calls {
			result := f.use(call[0], call[1]).Result
			if result.Refusal == "" || !strings.Contains(f.model.Last().LastResult(), `"error"`) {
				t.Errorf("%q gave %+v", call, result)
			}
		}
		if calls := f.received(); len(calls) > 0 {
			t.Errorf("the server got %q", calls)
		}
	})
}

func TestAnEmptyReplyIsAnError(t *testing.T) {
	eachAPI(t, func(t *testing.T, f *fixture) {
		f.model.Script(modeltest.Say(""))
		if err := f.answer(t.Context(), "Well?", ignore); err == nil {
			t.Error("no error")
		}
		f.ask(modeltest.Say("Ready."))
	})
}

func TestALongResultIsCutForTheModelAndKeepsItsWarnings(t *testing.T) {
	records := `[` + strings.Repeat(`["some text"],`, 19_999) + `["end"]]`
	for _, tokens := range []int{0, 3000} {
		f := newFixtureWith(t, model.Anthropic, chat.Options{ContextTokens: tokens}, time.Minute)
		f.reply("export", `{"header":["A"],"records":`+records+`,"csv_note":"`+strings.Repeat("é", 50_000)+`","record_count":20000,"warnings":["Mind the units."]}`)
		f.use("export", `{}`)
		sent := f.model.Last().LastResult()
		for _, want := range []string{`"warnings":["Mind the units."]`, `"record_count":20000`, `["some text"]`, "too long to read"} {
			if len(sent) > 64<<10 || !json.Valid([]byte(sent)) || !strings.Contains(sent, want) {
				t.Errorf("the model got %d bytes, without %s", len(sent), want)
			}
		}
	}
}

func TestADownloadIsTheFiguresOwnOrItsExport(t *testing.T) {
	f := newFixture(t, model.Anthropic)
	f.reply("table", `{}`)
	f.reply("export", `{"csv":"A\n1\n2\n"}`)
	f.parts["table"] = []figure.Part{
		{Title: "Rows", CSV: "kept back\n"},
		{Title: "Rows", Export: &figure.Export{Tool: "export", Arguments: map[string]string{"columns": "[]"}}},
	}
	event := f.use("table", `{}`)
	if sent := shown([]chat.Event{event}); strings.Contains(sent, "kept back") {
		t.Errorf("the browser got %s", sent)
	}
	f.received()
	for name, want := range map[string]string{"rows": "kept back\n", "rows-2": "A\n1\n2\n"} {
		if file, err := f.Download(t.Context(), f.tools, event.ID, name); err != nil || file.Text != want {
			t.Errorf("%s is %q, %v", name, file.Text, err)
		}
	}
	if got := f.received(); !slices.Equal(got, []string{`export {"columns":"[]"}`}) {
		t.Errorf("the server got %q", got)
	}
	f.handle("export", func(context.Context) (string, bool) { return `{"error":"Too many."}`, true })
	if _, err := f.Download(t.Context(), f.tools, event.ID, "rows-2"); err == nil || err.Error() != "Too many." {
		t.Errorf("a refused export gave %v", err)
	}
}

func TestArgumentsKeepTheirOrder(t *testing.T) {
	const arguments = `{"where":{"z":[{"name":"b","match":{}}],"a":[]},"logic":"b"}`
	eachAPI(t, func(t *testing.T, f *fixture) {
		f.use("d_count", arguments)
		if got := f.received(); !slices.Equal(got, []string{"d_count " + arguments, "d_filter " + arguments}) {
			t.Errorf("the server got %q", got)
		}
	})
}

func TestAQuestionThatTheEndpointRefusesIsNotSentAgain(t *testing.T) {
	eachAPI(t, func(t *testing.T, f *fixture) {
		f.ask(modeltest.Say("Hello."))
		refuse := modeltest.Play(modeltest.Turn{Status: http.StatusBadRequest, Text: "Filtered."})
		for _, steps := range [][]modeltest.Step{{refuse}, {modeltest.Use("d_count", `{}`), refuse}, {modeltest.Play(modeltest.Turn{End: modeltest.Declined})}} {
			f.model.Script(steps...)
			if f.answer(t.Context(), "Overdoses?", ignore) == nil {
				t.Error("no error")
			}
		}
		f.ask(modeltest.Say("Ready."))
		if sent := f.model.Last(); len(sent.Messages) != 3 || strings.Contains(sent.Body, "Overdoses") {
			t.Errorf("the model got %+v", sent.Messages)
		}
	})
}

func TestTheLeastRecentlyUsedConversationGoes(t *testing.T) {
	f := newFixture(t, model.Anthropic)
	idle := f.service.Start("me")
	for range 100 {
		f.service.Start("me")
		if _, err := f.service.Find("me", f.ID); err != nil {
			t.Fatal("a conversation in use was dropped")
		}
	}
	if _, err := f.service.Find("me", idle.ID); !errors.Is(err, chat.ErrGone) {
		t.Errorf("got %v", err)
	}
}

func TestALostServerIsConnectedAgain(t *testing.T) {
	f := newFixture(t, model.Anthropic)
	f.ask(modeltest.Say("Hello."))
	for session := range f.server.Sessions() {
		session.Close()
	}
	f.model.Script(modeltest.Use("d_count", `{}`), modeltest.Say("Done."))
	if err := f.answer(t.Context(), "Again.", ignore); err != nil || len(f.received()) != 1 {
		t.Errorf("got %v", err)
	}
}
