package modeltest

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"

	"chiron-mcp/internal/ask/model"
)

type openAIDialect struct{}

type openAIFunction struct {
	Name, Description, Arguments string
	Parameters                   object
}

func (openAIDialect) read(r *http.Request, body []byte) (Request, error) {
	if r.URL.Path != "/chat/completions" {
		return Request{}, errors.New("wrong path")
	}
	var wire struct {
		Tools    []struct{ Function openAIFunction }
		Messages []struct {
			Role, Content string
			CallID        string `json:"tool_call_id"`
			Calls         []struct {
				ID       string
				Function openAIFunction
			} `json:"tool_calls"`
		}
	}
	if err := json.Unmarshal(body, &wire); err != nil {
		return Request{}, err
	}
	request := Request{System: wire.Messages[0].Content}
	for _, tool := range wire.Tools {
		request.Tools = append(request.Tools, model.Tool{Name: tool.Function.Name, Description: tool.Function.Description, Schema: tool.Function.Parameters})
	}
	for i, sent := range wire.Messages[1:] {
		if sent.Role == "tool" {
			if wire.Messages[i].Role != "tool" {
				request.Messages = append(request.Messages, model.Message{})
			}
			last := &request.Messages[len(request.Messages)-1]
			last.Results = append(last.Results, model.Result{CallID: sent.CallID, Text: sent.Content})
			continue
		}
		message := model.Message{FromModel: sent.Role == "assistant", Text: sent.Content}
		for _, call := range sent.Calls {
			if !json.Valid([]byte(call.Function.Arguments)) {
				return Request{}, errors.New("a call's arguments are not JSON")
			}
			message.Calls = append(message.Calls, model.Call{ID: call.ID, Tool: call.Function.Name, Arguments: json.RawMessage(call.Function.Arguments)})
		}
		request.Messages = append(request.Messages, message)
	}
	return request, nil
}

func (openAIDialect) begin(send sender, text string) {
	sendChunk(send, object{"role": "assistant"}, nil)
	for _, piece := range pieces(text) {
		sendChunk(send, object{"content": piece}, nil)
	}
}

func (openAIDialect) finish(send sender, turn Turn, ids []string) {
	reason := map[End]string{Complete: "stop", CutOff: "length", Declined: "content_filter"}[turn.End]
	for i, call := range turn.Calls {
		sendChunk(send, object{"tool_calls": []object{{"index": i, "id": ids[i], "type": "function", "function": object{"name": call.Tool}}}}, nil)
		for _, piece := range pieces(call.Arguments) {
			sendChunk(send, object{"tool_calls": []object{{"index": i, "function": object{"arguments": piece}}}}, nil)
		}
		if turn.End == Complete {
			reason = "tool_calls"
		}
	}
	sendChunk(send, object{}, reason)
	if turn.InputTokens > 0 {
		send("", object{"choices": []object{}, "usage": object{"prompt_tokens": turn.InputTokens, "completion_tokens": 1}})
	}
	send("", "[DONE]")
}

// sendChunk gives each chunk its own id, as some compatible servers do.
func sendChunk(send sender, delta object, finishReason any) {
	choice := object{"index": 0, "delta": delta, "finish_reason": finishReason}
	send("", object{"id": rand.Text(), "object": "chat.completion.chunk", "choices": []object{choice}})
}
