package model

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
)

// openAIAPI speaks Chat Completions, the dialect that local model servers share.
type openAIAPI struct {
	completions openai.ChatCompletionService
	model       string
}

func newOpenAI(endpoint Endpoint, client *http.Client) *openAIAPI {
	options := []option.RequestOption{option.WithBaseURL(endpoint.URL.String()), option.WithHTTPClient(client)}
	if endpoint.Key != "" {
		options = append(options, option.WithAPIKey(endpoint.Key))
	}
	// A service, unlike a client, takes no credentials or headers from the environment.
	return &openAIAPI{openai.NewChatCompletionService(options...), endpoint.Name}
}

func (o *openAIAPI) stream(ctx context.Context, request Request, onText func(string)) (Message, error) {
	stream := o.completions.NewStreaming(ctx, o.params(request))
	defer stream.Close()
	var reply openai.ChatCompletionAccumulator
	for stream.Next() {
		chunk := stream.Current()
		chunk.ID = "" // some servers number every chunk, which the accumulator refuses
		if !reply.AddChunk(chunk) {
			return Message{}, errors.New("the reply's chunks do not fit together")
		}
		if len(chunk.Choices) > 0 && chunk.Choices[0].Delta.Content != "" {
			onText(chunk.Choices[0].Delta.Content)
		}
	}
	if failed, ok := errors.AsType[*openai.Error](stream.Err()); ok {
		return Message{}, statusError(failed.StatusCode, failed.Message)
	}
	if err := stream.Err(); err != nil {
		return Message{}, err
	}
	if len(reply.Choices) == 0 {
		return Message{}, errBroken
	}
	switch choice := reply.Choices[0]; {
	case choice.FinishReason == "":
		return Message{}, errBroken
	case choice.FinishReason == "length":
		return Message{}, errCutOff
	case choice.FinishReason == "content_filter", choice.Message.Refusal != "":
		return Message{}, errDeclined
	default:
		return fromOpenAI(choice.Message), nil
	}
}

func (o *openAIAPI) params(request Request) openai.ChatCompletionNewParams {
	params := openai.ChatCompletionNewParams{
		Model:    o.model,
		Messages: []openai.ChatCompletionMessageParamUnion{openai.SystemMessage(request.System)},
	}
	for _, tool := range request.Tools {
		params.Tools = append(params.Tools, openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{
			Name:        tool.Name,
			Description: openai.String(tool.Description),
			Parameters:  tool.Schema,
		}))
	}
	for _, message := range request.Messages {
		switch {
		case message.FromModel:
			params.Messages = append(params.Messages, toOpenAIReply(message))
		case len(message.Results) == 0:
			params.Messages = append(params.Messages, openai.UserMessage(message.Text))
		}
		for _, result := range message.Results {
			params.Messages = append(params.Messages, openai.ToolMessage(result.Text, result.CallID))
		}
	}
	return params
}

func toOpenAIReply(message Message) openai.ChatCompletionMessageParamUnion {
	reply := openai.AssistantMessage(message.Text)
	for _, call := range message.Calls {
		arguments := string(call.Arguments)
		if !json.Valid(call.Arguments) {
			arguments = "{}" // servers parse the history, and would refuse every later request
		}
		reply.OfAssistant.ToolCalls = append(reply.OfAssistant.ToolCalls, openai.ChatCompletionMessageToolCallUnionParam{
			OfFunction: &openai.ChatCompletionMessageFunctionToolCallParam{
				ID:       call.ID,
				Function: openai.ChatCompletionMessageFunctionToolCallFunctionParam{Name: call.Tool, Arguments: arguments},
			},
		})
	}
	return reply
}

func fromOpenAI(reply openai.ChatCompletionMessage) Message {
	message := Message{FromModel: true, Text: reply.Content}
	for _, call := range reply.ToolCalls {
		message.Calls = append(message.Calls, Call{
			ID:        cmp.Or(call.ID, "call_"+rand.Text()), // some servers give none
			Tool:      call.Function.Name,
			Arguments: json.RawMessage(call.Function.Arguments),
		})
	}
	return message
}
