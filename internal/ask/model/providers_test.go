package model_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
)

// standIn is an endpoint that answers as the handler does, given the request's body.
func standIn(t *testing.T, api model.API, query string, handle func(w http.ResponseWriter, r *http.Request, body string)) model.Endpoint {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		handle(w, r, string(body))
	}))
	t.Cleanup(server.Close)
	address, _ := url.Parse(server.URL + query)
	return model.Endpoint{API: api, URL: address, Key: "secret", Name: "m"}
}

func stream(w http.ResponseWriter, chunks ...string) {
	w.Header().Set("Content-Type", "text/event-stream")
	for _, chunk := range chunks {
		fmt.Fprintf(w, "data: %s\n\n", chunk)
	}
}

const hello = `{"choices":[{"delta":{"content":"Hello."},"finish_reason":"stop"}]}`

func TestAnErrorOfAnyShapeIsExplained(t *testing.T) {
	for body, want := range map[string]string{
		`{"error":{"message":"No such model."}}`:                                   "No such model.",
		`[{"error":{"code":400,"message":"No such model."}}]`:                      "No such model.",
		`{"error":"No such model."}`:                                               "No such model.",
		`{"object":"error","message":"No such model."}`:                            "No such model.",
		`{"detail":[{"msg":"No such model."}]}`:                                    "No such model.",
		`{"fault":7}`:                                                              `{"fault":7}`,
		"<html><head><title>x</title></head><body><h1>No such\nmodel.</h1></body>": "No such model.",
		"No such model for secret":                                                 "No such model for [key]",
	} {
		for _, api := range modeltest.APIs {
			endpoint := standIn(t, api, "", func(w http.ResponseWriter, _ *http.Request, _ string) { http.Error(w, body, http.StatusNotFound) })
			_, err := model.New(endpoint).Reply(t.Context(), question(), model.Watcher{})
			if err == nil || !strings.HasSuffix(err.Error(), "404 Not Found: "+want) {
				t.Errorf("%s, %s: got %v", api, body, err)
			}
		}
	}
}

func TestAnErrorInsideAStreamIsExplained(t *testing.T) {
	for _, c := range []struct {
		api        model.API
		kind, body string
	}{
		{model.OpenAI, "text/event-stream", `data: {"error":{"message":"Overloaded."}}`},
		{model.OpenAI, "text/event-stream", `data: [{"error":{"message":"Overloaded."}}]`},
		{model.OpenAI, "application/json", `{"error":"Overloaded."}`},
		{model.Anthropic, "text/event-stream", "event: error\n" + `data: {"type":"error","error":{"type":"overloaded_error","message":"Overloaded."}}`},
	} {
		endpoint := standIn(t, c.api, "", func(w http.ResponseWriter, _ *http.Request, _ string) {
			w.Header().Set("Content-Type", c.kind)
			fmt.Fprint(w, c.body, "\n\n")
		})
		if _, err := model.New(endpoint).Reply(t.Context(), question(), model.Watcher{}); err == nil || !strings.HasSuffix(err.Error(), ": Overloaded.") {
			t.Errorf("%s: got %v", c.body, err)
		}
	}
}

func TestRetryAfterIsToldAndObeyed(t *testing.T) {
	waits := []string{"0.01", "", "3600"}
	client := model.New(standIn(t, model.OpenAI, "", func(w http.ResponseWriter, _ *http.Request, _ string) {
		wait := waits[0]
		if waits = waits[1:]; wait == "" {
			stream(w, hello)
			return
		}
		w.Header().Set("Retry-After", wait)
		http.Error(w, "Busy.", http.StatusTooManyRequests)
	}))
	var told string
	watcher := model.Watcher{Retry: func(reason string, after time.Duration) { told += fmt.Sprint(reason, " ", after) }}
	if _, err := client.Reply(t.Context(), question(), watcher); err != nil || told != "429 Too Many Requests: Busy. 10ms" {
		t.Errorf("got %v, told %q", err, told)
	}
	if _, err := client.Reply(t.Context(), question(), watcher); err == nil || !strings.Contains(err.Error(), "wait of 1h") {
		t.Errorf("a wait longer than the timeout gave %v", err)
	}
}

func TestSilenceTimesOutDespiteKeepAlives(t *testing.T) {
	for _, api := range modeltest.APIs {
		endpoint := standIn(t, api, "", func(w http.ResponseWriter, r *http.Request, _ string) {
			for stream(w); r.Context().Err() == nil; time.Sleep(5 * time.Millisecond) {
				fmt.Fprint(w, ": still here\n\n")
				_ = http.NewResponseController(w).Flush()
			}
		})
		endpoint.Timeout = 100 * time.Millisecond
		if _, err := model.New(endpoint).Reply(t.Context(), question(), model.Watcher{}); err == nil || !strings.Contains(err.Error(), "sent nothing for 100ms") {
			t.Errorf("%s: got %v", api, err)
		}
	}
}

func TestRequestsAdaptToWhatIsRefused(t *testing.T) {
	requests := 0
	client := model.New(standIn(t, model.OpenAI, "", func(w http.ResponseWriter, _ *http.Request, body string) {
		requests++
		switch {
		case !strings.Contains(body, `"reasoning_effort":"none"`):
			http.Error(w, `{"error":{"message":"To use function tools, set reasoning_effort."}}`, http.StatusBadRequest)
		case strings.Contains(body, "stream_options"):
			http.Error(w, `{"message":"Unknown field stream_options."}`, http.StatusUnprocessableEntity)
		default:
			stream(w, hello)
		}
	}))
	for range 2 {
		if _, err := client.Reply(t.Context(), question(), model.Watcher{}); err != nil {
			t.Fatal(err)
		}
	}
	if requests != 4 {
		t.Errorf("%d requests: what was learnt was not kept", requests)
	}
}

func TestAzure(t *testing.T) {
	endpoint := standIn(t, model.OpenAI, "/openai/deployments/d?api-version=2025-04-01", func(w http.ResponseWriter, r *http.Request, _ string) {
		if r.URL.String() != "/openai/deployments/d/chat/completions?api-version=2025-04-01" || r.Header.Get("Api-Key") != "secret" {
			t.Errorf("got %s with %v", r.URL, r.Header)
		}
		stream(w, `{"choices":[],"prompt_filter_results":[]}`, hello, `{"choices":[{"finish_reason":null,"content_filter_results":{}}]}`,
			`{"choices":[],"usage":{"prompt_tokens":9,"completion_tokens":2}}`)
	})
	reply, err := model.New(endpoint).Reply(t.Context(), question(), model.Watcher{})
	if err != nil || reply.Text != "Hello." || reply.Usage != (model.Usage{Input: 9, Output: 2}) {
		t.Errorf("got %+v, %v", reply, err)
	}
}

func TestCallsAreKeptApartAndTheirExtraContentGoesBack(t *testing.T) {
	const extra = `"extra_content":{"google":{"thought_signature":"signed"}}`
	for _, marks := range [][2]string{{`"id":"a",`, `"id":"b",`}, {`"index":0,"id":"a",`, `"index":0,"id":"b",`}, {`"id":"",`, `"id":"",`}, {`"index":0,"id":"a",`, `"index":1,"id":"a",`}} {
		var sent string
		client := model.New(standIn(t, model.OpenAI, "", func(w http.ResponseWriter, _ *http.Request, body string) {
			sent = body
			stream(w, `{"choices":[{"delta":{"tool_calls":[{`+marks[0]+extra+`,"function":{"name":"count","arguments":"{\"a\":"}}]}}]}`,
				`{"choices":[{"delta":{"tool_calls":[{"function":{"arguments":"1}"}}]}}]}`,
				`{"choices":[{"delta":{"tool_calls":[{`+marks[1]+`"function":{"name":"count","arguments":"{}"}}]},"finish_reason":"stop"}]}`)
		}))
		request := question()
		reply, err := client.Reply(t.Context(), request, model.Watcher{})
		if calls := reply.Calls; err != nil || len(calls) != 2 || string(calls[0].Arguments) != `{"a":1}` || calls[0].ID == calls[1].ID {
			t.Fatalf("%s: got %+v, %v", marks, calls, err)
		}
		request.Messages = append(request.Messages, reply)
		if _, err := client.Reply(t.Context(), request, model.Watcher{}); err != nil || strings.Count(sent, extra) != 1 {
			t.Errorf("%s: sent %s, %v", marks, sent, err)
		}
	}
}

func TestSignedReasoningGoesBackOnlyWithWhatItWasMadeWith(t *testing.T) {
	server := modeltest.New(t, model.Anthropic)
	client := model.New(server.Endpoint)
	server.Script(modeltest.Say("One."))
	reply, err := client.Reply(t.Context(), question(), model.Watcher{})
	if err != nil {
		t.Fatal(err)
	}
	for name, change := range map[string]func(*model.Request){
		"nothing": func(*model.Request) {},
		"system":  func(r *model.Request) { r.System = "Be long." },
		"tools": func(r *model.Request) {
			r.Tools = []model.Tool{{Name: "new", Schema: map[string]any{"type": "object"}}}
		},
		"history": func(r *model.Request) { r.Messages[0].Text = "Trimmed." },
	} {
		request := question()
		request.Messages = append(request.Messages, reply, model.Message{Text: "More."})
		change(&request)
		server.Script(modeltest.Say("Two."))
		_, err := client.Reply(t.Context(), request, model.Watcher{})
		if signed := strings.Contains(server.Last().Body, modeltest.Signature); err != nil || signed != (name == "nothing") {
			t.Errorf("changed %s: signed %v, %v", name, signed, err)
		}
	}
}

func TestAReplyThatIsCutOffStillHasItsUsage(t *testing.T) {
	eachAPI(t, func(t *testing.T, server *modeltest.Server, client *model.Model) {
		server.Script(modeltest.Play(modeltest.Turn{Text: "Well", End: modeltest.CutOff, InputTokens: 9}))
		if reply, err := client.Reply(t.Context(), question(), model.Watcher{}); err == nil || reply.Usage.Output != 1 {
			t.Errorf("got %+v, %v", reply, err)
		}
	})
}

func TestOverflowIsRecognised(t *testing.T) {
	eachAPI(t, func(t *testing.T, server *modeltest.Server, client *model.Model) {
		for _, text := range []string{"prompt is too long: 9 tokens", "This model's maximum context length is 8", "request exceeds the available context size"} {
			server.Script(modeltest.Play(modeltest.Turn{Status: http.StatusBadRequest, Text: text}))
			if _, err := client.Reply(t.Context(), question(), model.Watcher{}); !errors.Is(err, model.ErrTooLong) {
				t.Errorf("got %v", err)
			}
		}
	})
}

func TestTooLongInEachDialect(t *testing.T) {
	for _, c := range []struct {
		status int
		text   string
		want   bool
	}{
		{413, "", true},
		{400, "Prompt contains 40000 tokens and 0 draft tokens, too large for model with 32768 maximum", true},
		{422, "Input validation error: `inputs` tokens + `max_new_tokens` must be <= 4096.", true},
		{400, "The input token count (9) exceeds the maximum allowed (8).", true},
		{400, "Input is too long for requested model.", true},
		{400, "The decoder prompt (length 9) is longer than the maximum model length of 8.", true},
		{400, "Please reduce the length of the messages or completion.", true},
		{400, "Your request exceeded model token limit: 8192", true},
		{400, "too many tokens: size limit exceeded by 9 tokens", true},
		{429, "Too many tokens, please wait before trying again.", false},
		{400, "Invalid 'tools[0].function.name': string too long.", false},
	} {
		endpoint := standIn(t, model.OpenAI, "", func(w http.ResponseWriter, _ *http.Request, _ string) {
			w.Header().Set("X-Should-Retry", "false")
			http.Error(w, c.text, c.status)
		})
		if _, err := model.New(endpoint).Reply(t.Context(), question(), model.Watcher{}); errors.Is(err, model.ErrTooLong) != c.want {
			t.Errorf("got %v", err)
		}
	}
}

func TestReasoningIsNotShownAndGoesBackUnlessRefused(t *testing.T) {
	var sent string
	refuses := false
	client := model.New(standIn(t, model.OpenAI, "", func(w http.ResponseWriter, _ *http.Request, body string) {
		sent = body
		if refuses && strings.Contains(body, "reasoning_content") {
			http.Error(w, "property 'reasoning_content' is unsupported", http.StatusBadRequest)
			return
		}
		stream(w, `{"choices":[{"delta":{"content":null,"reasoning_content":"Let me "}}]}`, `{"choices":[{"delta":{"reasoning_content":"think."}}]}`,
			`{"choices":[{"delta":{"content":[{"type":"thinking","thinking":[{"type":"text","text":"Hmm."}]},{"type":"text","text":"Well. "}]}}]}`, hello)
	}))
	request := question()
	reply, err := client.Reply(t.Context(), request, model.Watcher{})
	if err != nil || reply.Text != "Well. Hello." {
		t.Fatalf("got %q, %v", reply.Text, err)
	}
	request.Messages = append(request.Messages, reply, model.Message{Text: "More."})
	for _, refuses = range []bool{false, true} {
		_, err := client.Reply(t.Context(), request, model.Watcher{})
		if err != nil || strings.Contains(sent, `"reasoning_content":"Let me think."`) == refuses {
			t.Errorf("sent %s, %v", sent, err)
		}
	}
}

func TestAFailedConnectionIsToldInPlainWords(t *testing.T) {
	for _, api := range modeltest.APIs {
		expect := func(endpoint model.Endpoint, want string) {
			t.Helper()
			if _, err := model.New(endpoint).Reply(t.Context(), question(), model.Watcher{}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", api, err, want)
			}
		}
		hangsUp := standIn(t, api, "", func(http.ResponseWriter, *http.Request, string) { panic(http.ErrAbortHandler) })
		expect(hangsUp, "the connection broke off")
		expect(standIn(t, api, "", func(w http.ResponseWriter, _ *http.Request, _ string) {
			stream(w)
			_ = http.NewResponseController(w).Flush()
			panic(http.ErrAbortHandler)
		}), "the connection broke off")
		hangsUp.URL.Scheme = "https"
		expect(hangsUp, "does not speak https")

		untrusted := httptest.NewTLSServer(nil)
		address, _ := url.Parse(untrusted.URL)
		expect(model.Endpoint{API: api, URL: address, Name: "m"}, "certificate is not trusted")
		untrusted.Close()
		expect(model.Endpoint{API: api, URL: address, Name: "m"}, "cannot be reached")
	}
}
