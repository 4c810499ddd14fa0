package model

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// chunkedReply gathers a Chat Completions stream. The SDK's accumulator expects
// OpenAI's own habits, and merges or loses what other providers send.
type chunkedReply struct {
	text strings.Builder
	// reasoning is from a thinking model in DeepSeek's style, which wants it back.
	reasoning strings.Builder
	calls     []*callPiece
	extra     any
	finish    string
	declined  bool
	usage     Usage
}

type callPiece struct {
	Index    *int
	ID       string
	Function struct{ Name, Arguments string }
	Extra    any `json:"extra_content"`
}

// echoes are the fields that a provider wants back with its reply, by call id. The message's own are under "".
type echoes map[string]map[string]any

// content is a delta's text. Mistral's thinking models send a list of parts, of which only those of type text are the answer.
type content string

func (c *content) UnmarshalJSON(data []byte) error {
	var parts []struct{ Type, Text string }
	if json.Unmarshal(data, &parts) != nil {
		return json.Unmarshal(data, (*string)(c))
	}
	for _, part := range parts {
		if part.Type == "text" {
			*c += content(part.Text)
		}
	}
	return nil
}

// extraContent holds Gemini's signed reasoning, if there is any.
func extraContent(extra any) map[string]any {
	if extra == nil {
		return map[string]any{}
	}
	return map[string]any{"extra_content": extra}
}

// add returns the chunk's text.
func (r *chunkedReply) add(data []byte) (string, error) {
	var chunk struct {
		Choices []struct {
			Delta struct {
				Content   content
				Refusal   string
				Reasoning string       `json:"reasoning_content"`
				Calls     []*callPiece `json:"tool_calls"`
				Extra     any          `json:"extra_content"`
			}
			Finish string `json:"finish_reason"`
		}
		Usage *struct {
			Input  int `json:"prompt_tokens"`
			Output int `json:"completion_tokens"`
		}
	}
	if json.Unmarshal(data, &chunk) != nil {
		return "", errors.New(explanation(data)) // such as an error in a list
	}
	if chunk.Usage != nil {
		r.usage = Usage(*chunk.Usage)
	}
	if len(chunk.Choices) == 0 {
		return "", nil
	}
	choice := chunk.Choices[0]
	r.finish = cmp.Or(choice.Finish, r.finish) // Azure's filter sends a null after the reason
	r.declined = r.declined || choice.Delta.Refusal != ""
	r.text.WriteString(string(choice.Delta.Content))
	r.reasoning.WriteString(choice.Delta.Reasoning)
	if choice.Delta.Extra != nil {
		r.extra = choice.Delta.Extra
	}
	for _, piece := range choice.Delta.Calls {
		if piece != nil {
			r.addCall(piece)
		}
	}
	return string(choice.Delta.Content), nil
}

func (r *chunkedReply) addCall(piece *callPiece) {
	for _, call := range slices.Backward(r.calls) {
		if piece.continues(call) {
			call.Function.Name = cmp.Or(call.Function.Name, piece.Function.Name)
			call.Function.Arguments += piece.Function.Arguments
			if piece.Extra != nil {
				call.Extra = piece.Extra
			}
			return
		}
	}
	r.calls = append(r.calls, piece)
}

// continues allows for providers that give no index, the same index to every call, or no id.
func (p *callPiece) continues(call *callPiece) bool {
	switch {
	case p.Index != nil && call.Index != nil && *p.Index != *call.Index:
		return false
	case p.Function.Name == "":
		return p.Index != nil || p.ID == "" || p.ID == call.ID
	case p.ID != "" && call.ID != "" && p.ID != call.ID:
		return false
	}
	return p.Function.Arguments == "" && p.Index != nil || !isObject([]byte(call.Function.Arguments))
}

func (r *chunkedReply) message() (Message, error) {
	switch {
	case r.finish == "":
		return Message{}, errBroken
	case r.finish == "length" || r.finish == "model_length":
		return Message{Usage: r.usage}, errCutOff
	case r.finish == "content_filter" || r.declined:
		return Message{}, errDeclined
	case r.finish == "error" || strings.Contains(strings.ToLower(r.finish), "malformed"):
		return Message{}, fmt.Errorf("the reply ended with %q", r.finish)
	}
	extras := echoes{"": extraContent(r.extra)}
	if r.reasoning.Len() > 0 {
		extras[""]["reasoning_content"] = r.reasoning.String()
	}
	message := Message{FromModel: true, Text: r.text.String(), Usage: r.usage, native: extras}
	for _, call := range r.calls {
		if _, taken := extras[call.ID]; taken { // or empty
			call.ID = "call_" + rand.Text()
		}
		extras[call.ID] = extraContent(call.Extra)
		message.Calls = append(message.Calls, Call{ID: call.ID, Tool: call.Function.Name, Arguments: json.RawMessage(call.Function.Arguments)})
	}
	return message, nil
}
