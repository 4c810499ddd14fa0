package model

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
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
	options := []option.RequestOption{option.WithBaseURL(endpoint.URL.String()), option.WithHTTPClient(client), option.WithMaxRetries(0)}
	if endpoint.Key != "" {
		options = append(options, option.WithAPIKey(endpoint.Key))
	}
	// A service, unlike a client, takes no credentials or headers from the environment.
	return &anthropicAPI{anthropic.NewMessageService(options...), endpoint.Name}
}

// signedReply is a reply's blocks. Its reasoning is signed for the system
// prompt, tools and messages that came before it, and is refused after any others.
type signedReply struct {
	blocks []anthropic.ContentBlockParamUnion
	after  digest
}

type digest [sha256.Size]byte

func (d digest) with(parts ...any) digest {
	hash := sha256.New()
	hash.Write(d[:])
	for _, part := range parts {
		encoded, _ := json.Marshal(part)
		hash.Write(encoded)
	}
	return digest(hash.Sum(nil))
}

func (*anthropicAPI) adapt(*refusal) bool { return false }

func (a *anthropicAPI) stream(ctx context.Context, request Request, onEvent func(string)) (Message, error) {
	params, sent := a.params(request)
	stream := a.messages.NewStreaming(ctx, params)
	defer stream.Close()
	var reply anthropic.Message
	// The accumulator turns arguments that were cut short into {}, which means everybody.
	arguments, unfinished := map[int64]string{}, map[int64]bool{}
	for stream.Next() {
		event := stream.Current()
		if err := reply.Accumulate(event); err != nil {
			return Message{}, err
		}
		switch event.Type {
		case "content_block_start":
			unfinished[event.Index] = true
		case "content_block_delta":
			arguments[event.Index] += event.Delta.PartialJSON
		case "content_block_stop":
			delete(unfinished, event.Index)
		}
		onEvent(event.Delta.Text)
	}
	if failed, ok := errors.AsType[*anthropic.Error](stream.Err()); ok {
		return Message{}, errors.New(explanation([]byte(failed.RawJSON())))
	}
	if err := stream.Err(); err != nil {
		return Message{}, err
	}
	switch reply.StopReason {
	case "":
		return Message{}, errBroken
	case anthropic.StopReasonMaxTokens, anthropic.StopReasonModelContextWindowExceeded:
		return Message{Usage: usageOf(reply)}, errCutOff
	case anthropic.StopReasonRefusal:
		return Message{}, errDeclined
	}
	if len(unfinished) > 0 {
		return Message{}, errBroken
	}
	return fromAnthropic(reply, arguments, sent), nil
}

func (a *anthropicAPI) params(request Request) (anthropic.MessageNewParams, digest) {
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
	sent := digest{}.with(request.System, request.Tools)
	for _, message := range request.Messages {
		converted := toAnthropic(message, sent)
		params.Messages, sent = append(params.Messages, converted), sent.with(converted)
	}
	return params, sent
}

func toAnthropic(message Message, after digest) anthropic.MessageParam {
	if reply, ok := message.native.(signedReply); ok {
		return anthropic.NewAssistantMessage(slices.DeleteFunc(slices.Clone(reply.blocks), func(block anthropic.ContentBlockParamUnion) bool {
			return reply.after != after && (block.OfThinking != nil || block.OfRedactedThinking != nil)
		})...)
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

func usageOf(reply anthropic.Message) Usage {
	used := reply.Usage
	return Usage{Input: int(used.InputTokens + used.CacheReadInputTokens + used.CacheCreationInputTokens), Output: int(used.OutputTokens)}
}

func fromAnthropic(reply anthropic.Message, arguments map[int64]string, after digest) Message {
	message := Message{FromModel: true, Usage: usageOf(reply)}
	var blocks []anthropic.ContentBlockParamUnion
	for i, block := range reply.Content {
		switch block.Type {
		case "text":
			if strings.TrimSpace(block.Text) == "" {
				continue // the API sends blank blocks but refuses to take them back
			}
			message.Text += block.Text
		case "tool_use":
			written := cmp.Or(arguments[int64(i)], string(block.Input))
			message.Calls = append(message.Calls, Call{ID: block.ID, Tool: block.Name, Arguments: json.RawMessage(written)})
			if !isObject(block.Input) {
				block.Input = json.RawMessage("{}") // only in the history, which must be well formed
			}
		}
		blocks = append(blocks, block.ToParam())
	}
	message.native = signedReply{blocks, after}
	return message
}
