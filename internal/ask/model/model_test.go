package model_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
)

func eachAPI(t *testing.T, test func(*testing.T, *modeltest.Server, *model.Model)) {
	for _, api := range modeltest.APIs {
		t.Run(string(api), func(t *testing.T) {
			server := modeltest.New(t, api)
			test(t, server, model.New(server.Endpoint))
		})
	}
}

func question() model.Request {
	return model.Request{System: "Be brief.", Messages: []model.Message{{Text: "How many?"}}}
}

func TestReplyRoundTrip(t *testing.T) {
	eachAPI(t, func(t *testing.T, server *modeltest.Server, client *model.Model) {
		server.Script(modeltest.Play(modeltest.Turn{
			Text:  "Let me count — twice.",
			Calls: []modeltest.Call{{Tool: "count", Arguments: `{"by":["subject.gender"]}`}, {Tool: "count", Arguments: `{}`}},
		}), modeltest.Say("Done."))
		request := question()
		request.Tools = []model.Tool{{Name: "count", Description: "Counts.", Schema: map[string]any{"type": "object", "additionalProperties": false}}}

		var streamed []string
		reply, err := client.Reply(t.Context(), request, model.Watcher{Text: func(text string) { streamed = append(streamed, text) }})
		if err != nil {
			t.Fatal(err)
		}
		if len(streamed) < 2 || strings.Join(streamed, "") != "Let me count — twice." {
			t.Errorf("streamed %q", streamed)
		}
		wantCalls := []model.Call{
			{ID: "call_1_0", Tool: "count", Arguments: json.RawMessage(`{"by":["subject.gender"]}`)},
			{ID: "call_1_1", Tool: "count", Arguments: json.RawMessage(`{}`)},
		}
		if diff := cmp.Diff(wantCalls, reply.Calls); diff != "" {
			t.Fatal(diff)
		}

		results := model.Message{Results: []model.Result{{CallID: "call_1_0", Text: "1"}, {CallID: "call_1_1", Text: "2"}}}
		request.Messages = append(request.Messages, reply, results)
		if _, err := client.Reply(t.Context(), request, model.Watcher{}); err != nil {
			t.Fatal(err)
		}
		got := server.Last()
		received := model.Request{System: got.System, Tools: got.Tools, Messages: got.Messages}
		if diff := cmp.Diff(request, received, cmpopts.IgnoreUnexported(model.Message{}), cmpopts.IgnoreTypes(model.Usage{})); diff != "" {
			t.Error(diff)
		}
		if server.Endpoint.API == model.Anthropic && !strings.Contains(got.Body, modeltest.Signature) {
			t.Error("the signed reasoning was not sent back")
		}
	})
}

func TestReplyErrors(t *testing.T) {
	halfCall := []modeltest.Call{{Tool: "count", Arguments: `{"where":{"sub`}}
	cases := map[string]modeltest.Turn{
		"401 Unauthorized: bad key [key]": {Status: http.StatusUnauthorized, Text: "bad key " + modeltest.Key},
		"length limit":                    {Calls: halfCall, End: modeltest.CutOff},
		"declined":                        {End: modeltest.Declined},
		"broke off":                       {Text: "There are", End: modeltest.Dropped},
	}
	eachAPI(t, func(t *testing.T, server *modeltest.Server, client *model.Model) {
		for want, turn := range cases {
			server.Script(modeltest.Play(turn))
			reply, err := client.Reply(t.Context(), question(), model.Watcher{})
			if err == nil || !strings.Contains(err.Error(), want) || len(reply.Calls) > 0 {
				t.Errorf("got %+v, %v; want an error with %q", reply, err, want)
			}
		}
	})
}

func TestCancelHangsUp(t *testing.T) {
	eachAPI(t, func(t *testing.T, server *modeltest.Server, client *model.Model) {
		hungUp := make(chan struct{})
		server.Script(modeltest.Play(modeltest.Turn{Text: "Well", Hold: hungUp}))
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		if _, err := client.Reply(ctx, question(), model.Watcher{Text: func(string) { cancel() }}); !errors.Is(err, context.Canceled) {
			t.Fatalf("got %v", err)
		}
		<-hungUp
	})
}

func TestOnlyTheEndpointSeesTheConversation(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("a request went to another host")
	}))
	defer elsewhere.Close()
	for _, prefix := range []string{"ANTHROPIC", "OPENAI"} {
		t.Setenv(prefix+"_BASE_URL", elsewhere.URL)
		t.Setenv(prefix+"_API_KEY", "ambient")
	}
	redirecting := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization")+r.Header.Get("X-Api-Key") != "" {
			t.Error("a key from the environment was sent")
		}
		http.Redirect(w, r, elsewhere.URL, http.StatusTemporaryRedirect)
	}))
	defer redirecting.Close()
	address, _ := url.Parse(redirecting.URL)
	for _, api := range modeltest.APIs {
		_, err := model.New(model.Endpoint{API: api, URL: address, Name: "m"}).Reply(t.Context(), question(), model.Watcher{})
		if err == nil || !strings.Contains(err.Error(), "redirect") {
			t.Errorf("%s: got %v", api, err)
		}
	}
}
