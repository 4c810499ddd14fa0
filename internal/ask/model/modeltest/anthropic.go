package modeltest

import (
	"encoding/json"
	"errors"
	"net/http"

	"chiron-mcp/internal/ask/model"
)

// Signature signs the reasoning that opens each scripted Anthropic reply.
const Signature = "scripted-signature"

type anthropicDialect struct{}

type anthropicBlock struct {
	Type, Text, ID, Name string
	Input                json.RawMessage
	ToolUseID            string `json:"tool_use_id"`
	IsError              bool   `json:"is_error"`
	Content              []anthropicBlock
}

func (anthropicDialect) read(r *http.Request, body []byte) (Request, error) {
	if r.URL.Path != "/v1/messages" {
		return Request{}, errors.New("wrong path")
	}
	var wire struct {
		System []anthropicBlock
		Tools  []struct {
			Name, Description string
			Schema            object `json:"input_schema"`
		}
		Messages []struct {
			Role    string
			Content []anthropicBlock
		}
	}
	if err := json.Unmarshal(body, &wire); err != nil {
		return Request{}, err
	}
	request := Request{System: wire.System[0].Text}
	for _, tool := range wire.Tools {
		request.Tools = append(request.Tools, model.Tool(tool))
	}
	for _, sent := range wire.Messages {
		message := model.Message{FromModel: sent.Role == "assistant"}
		for _, block := range sent.Content {
			switch block.Type {
			case "text":
				if block.Text == "" {
					return Request{}, errors.New("a text block is empty")
				}
				message.Text += block.Text
			case "tool_use":
				message.Calls = append(message.Calls, model.Call{ID: block.ID, Tool: block.Name, Arguments: block.Input})
			case "tool_result":
				message.Results = append(message.Results, model.Result{CallID: block.ToolUseID, Text: block.Content[0].Text, Failed: block.IsError})
			}
		}
		request.Messages = append(request.Messages, message)
	}
	return request, nil
}

func (anthropicDialect) begin(send sender, text string) {
	sendTyped(send, "message_start", object{"message": object{"id": "msg", "type": "message", "role": "assistant", "content": []any{}}})
	sendBlock(send, 0, object{"type": "thinking", "thinking": ""}, "signature_delta", "signature", Signature)
	sendBlock(send, 1, object{"type": "text", "text": ""}, "text_delta", "text", text)
}

func (anthropicDialect) finish(send sender, turn Turn, ids []string) {
	reason := map[End]string{Complete: "end_turn", CutOff: "max_tokens", Declined: "refusal"}[turn.End]
	for i, call := range turn.Calls {
		block := object{"type": "tool_use", "id": ids[i], "name": call.Tool, "input": object{}}
		sendBlock(send, 2+i, block, "input_json_delta", "partial_json", call.Arguments)
		if turn.End == Complete {
			reason = "tool_use"
		}
	}
	sendTyped(send, "message_delta", object{"delta": object{"stop_reason": reason}, "usage": object{"output_tokens": 1}})
	sendTyped(send, "message_stop", object{})
}

func sendBlock(send sender, index int, block object, deltaType, field, content string) {
	sendTyped(send, "content_block_start", object{"index": index, "content_block": block})
	for _, piece := range pieces(content) {
		sendTyped(send, "content_block_delta", object{"index": index, "delta": object{"type": deltaType, field: piece}})
	}
	sendTyped(send, "content_block_stop", object{"index": index})
}

func sendTyped(send sender, event string, data object) {
	data["type"] = event
	send(event, data)
}
