package model

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/packages/ssestream"
)

// unwanted tells a refusal of a field from a demand for it.
var unwanted = regexp.MustCompile(`(?i)unsupported|not (supported|allowed|permitted)|unknown|unrecognized|unexpected`)

// openAIAPI speaks Chat Completions, the dialect that most providers and local servers share.
type openAIAPI struct {
	completions openai.ChatCompletionService
	endpoint    Endpoint

	// What the endpoint's refusals have taught.
	needsEffort, refusesUsage, refusesReasoning atomic.Bool
}

func newOpenAI(endpoint Endpoint, client *http.Client) *openAIAPI {
	base := *endpoint.URL
	base.RawQuery = ""
	options := []option.RequestOption{option.WithBaseURL(base.String()), option.WithHTTPClient(client), option.WithMaxRetries(0)}
	azureVersion := endpoint.URL.Query().Get("api-version")
	if azureVersion != "" {
		options = append(options, option.WithQuery("api-version", azureVersion))
	}
	switch {
	case endpoint.Key == "":
	case azureVersion != "": // there, a bearer token is taken for one of Entra ID's
		options = append(options, option.WithHeader("Api-Key", endpoint.Key))
	default:
		options = append(options, option.WithAPIKey(endpoint.Key))
	}
	// A service, unlike a client, takes no credentials or headers from the environment.
	return &openAIAPI{completions: openai.NewChatCompletionService(options...), endpoint: endpoint}
}

func (o *openAIAPI) adapt(refused *refusal) bool {
	switch {
	case refused.status != http.StatusBadRequest && refused.status != http.StatusUnprocessableEntity:
		return false
	case strings.Contains(refused.reason, "reasoning_effort") && o.endpoint.ReasoningEffort == "":
		return !o.needsEffort.Swap(true)
	case strings.Contains(refused.reason, "reasoning_content") && unwanted.MatchString(refused.reason):
		return !o.refusesReasoning.Swap(true)
	case strings.Contains(refused.reason, "stream_options"):
		return !o.refusesUsage.Swap(true)
	}
	return false
}

func (o *openAIAPI) stream(ctx context.Context, request Request, onEvent func(string)) (Message, error) {
	var response *http.Response
	typed := o.completions.NewStreaming(ctx, o.params(request), option.WithResponseInto(&response))
	defer typed.Close()
	if err := typed.Err(); err != nil {
		return Message{}, err
	}
	// Read untyped, because an event that is not a chunk is the provider's explanation.
	stream := ssestream.NewStream[json.RawMessage](ssestream.NewDecoder(response), nil)
	var reply chunkedReply
	for stream.Next() {
		text, err := reply.add(stream.Current())
		if err != nil {
			return Message{}, err
		}
		onEvent(text)
	}
	if failed, ok := errors.AsType[*ssestream.StreamError](stream.Err()); ok {
		return Message{}, errors.New(explanation(failed.Event.Data))
	}
	if err := stream.Err(); err != nil {
		return Message{}, err
	}
	return reply.message()
}

func (o *openAIAPI) params(request Request) openai.ChatCompletionNewParams {
	params := openai.ChatCompletionNewParams{
		Model:           o.endpoint.Name,
		Messages:        []openai.ChatCompletionMessageParamUnion{openai.SystemMessage(request.System)},
		ReasoningEffort: openai.ReasoningEffort(o.endpoint.ReasoningEffort),
	}
	if o.needsEffort.Load() {
		params.ReasoningEffort = "none"
	}
	if !o.refusesUsage.Load() {
		params.StreamOptions.IncludeUsage = openai.Bool(true)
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
			params.Messages = append(params.Messages, toOpenAIReply(message, !o.refusesReasoning.Load()))
		case len(message.Results) == 0:
			params.Messages = append(params.Messages, openai.UserMessage(message.Text))
		}
		for _, result := range message.Results {
			params.Messages = append(params.Messages, openai.ToolMessage(result.Text, result.CallID))
		}
	}
	return params
}

func toOpenAIReply(message Message, withReasoning bool) openai.ChatCompletionMessageParamUnion {
	extras, _ := message.native.(echoes)
	fields := maps.Clone(extras[""])
	if !withReasoning {
		delete(fields, "reasoning_content")
	}
	reply := openai.AssistantMessage(message.Text)
	reply.OfAssistant.SetExtraFields(fields)
	for _, call := range message.Calls {
		arguments := string(call.Arguments)
		if !isObject(call.Arguments) {
			arguments = "{}" // servers parse the history, and would refuse every later request
		}
		sent := &openai.ChatCompletionMessageFunctionToolCallParam{
			ID:       call.ID,
			Function: openai.ChatCompletionMessageFunctionToolCallFunctionParam{Name: call.Tool, Arguments: arguments},
		}
		sent.SetExtraFields(extras[call.ID])
		reply.OfAssistant.ToolCalls = append(reply.OfAssistant.ToolCalls, openai.ChatCompletionMessageToolCallUnionParam{OfFunction: sent})
	}
	return reply
}
