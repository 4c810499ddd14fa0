package model

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
	"github.com/anthropics/anthropic-sdk-go/v2/packages/param"
)

// anthropicMaxTokens bounds one reply, reasoning included. The API requires a bound.
const anthropicMaxTokens = 16000

type anthropicAPI struct {
	messages anthropic.MessageService
	model    string
}

func newAnthropic(endpoint Endpoint, client *http.Client) *anthropicAPI {
	options := []option.RequestOption{option.WithBaseURL(endpoint.URL.String()), option.WithHTTPClient(client)}
	if endpoint.Key != "" {
		options = append(options, option.WithAPIKey(endpoint.Key))
	}
	// A service, unlike a client, takes no credentials or headers from the environment.
	return &anthropicAPI{anthropic.NewMessageService(options...), endpoint.Name}
}

func (a *anthropicAPI) stream(ctx context.Context, request Request, onText func(string)) (Message, error) {
	stream := a.messages.NewStreaming(ctx, a.params(request))
	defer stream.Close()
	var reply anthropic.Message
	for stream.Next() {
		event := stream.Current()
		if err := reply.Accumulate(event); err != nil {
			return Message{}, err
		}
		if event.Delta.Text != "" {
			onText(event.Delta.Text)
		}
	}
	if failed, ok := errors.AsType[*anthropic.Error](stream.Err()); ok {
		return Message{}, statusError(failed.StatusCode, failed.Message)
	}
	if err := stream.Err(); err != nil {
		return Message{}, err
	}
	switch reply.StopReason {
	case "":
		return Message{}, errBroken
	case anthropic.StopReasonMaxTokens, anthropic.StopReasonModelContextWindowExceeded:
		return Message{}, errCutOff
	case anthropic.StopReasonRefusal:
		return Message{}, errDeclined
	}
	return fromAnthropic(reply), nil
}

func (a *anthropicAPI) params(request Request) anthropic.MessageNewParams {
	params := anthropic.MessageNewParams{
		Model:     a.model,
		MaxTokens: anthropicMaxTokens,
		// The mark caches the tools too, and they are most of every request.
		System: []anthropic.TextBlockParam{{Text: request.System, CacheControl: anthropic.NewCacheControlEphemeralParam()}},
	}
	for _, tool := range request.Tools {
		params.Tools = append(params.Tools, anthropic.ToolUnionParam{OfTool: &anthropic.ToolParam{
			Name:        tool.Name,
			Description: anthropic.String(tool.Description),
			InputSchema: param.Override[anthropic.ToolInputSchemaParam](tool.Schema),
		}})
	}
	for _, message := range request.Messages {
		params.Messages = append(params.Messages, toAnthropic(message))
	}
	return params
}

func toAnthropic(message Message) anthropic.MessageParam {
	if native, ok := message.native.(anthropic.MessageParam); ok {
		return native
	}
	if message.FromModel {
		return anthropic.NewAssistantMessage(anthropic.NewTextBlock(message.Text))
	}
	if len(message.Results) == 0 {
		return anthropic.NewUserMessage(anthropic.NewTextBlock(message.Text))
	}
	var blocks []anthropic.ContentBlockParamUnion
	for _, result := range message.Results {
		blocks = append(blocks, anthropic.NewToolResultBlock(result.CallID, result.Text, result.Failed))
	}
	return anthropic.NewUserMessage(blocks...)
}

func fromAnthropic(reply anthropic.Message) Message {
	message := Message{FromModel: true}
	var blocks []anthropic.ContentBlockParamUnion
	for _, block := range reply.Content {
		switch block.Type {
		case "text":
			if strings.TrimSpace(block.Text) == "" {
				continue // the API sends blank blocks but refuses to take them back
			}
			message.Text += block.Text
		case "tool_use":
			message.Calls = append(message.Calls, Call{ID: block.ID, Tool: block.Name, Arguments: block.Input})
		}
		blocks = append(blocks, block.ToParam())
	}
	message.native = anthropic.NewAssistantMessage(blocks...)
	return message
}
