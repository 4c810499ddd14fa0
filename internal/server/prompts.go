package server

import (
	"context"
	"fmt"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// DatasetArgument is the argument of a prompt or a resource template that is completed with datasets' ids.
const DatasetArgument = "dataset_id"

// maxCompletions is the most values that the protocol allows in one answer.
const maxCompletions = 100

// Prompt is a question that a client offers its user. It is only words: getting one reads no data.
type Prompt struct {
	*mcp.Prompt
	// Text words it. Every required argument is there.
	Text func(arguments map[string]string) string
}

func (s *server) addPrompts() {
	for _, prompt := range s.backend.Prompts() {
		s.protocol.AddPrompt(prompt.Prompt, prompt.get)
	}
}

func (p Prompt) get(_ context.Context, request *mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
	given := map[string]string{}
	for _, argument := range p.Arguments {
		given[argument.Name] = strings.TrimSpace(request.Params.Arguments[argument.Name])
		if argument.Required && given[argument.Name] == "" {
			message := fmt.Sprintf("The prompt %s needs %s. %s", p.Name, argument.Name, argument.Description)
			return nil, &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: message}
		}
	}
	message := &mcp.PromptMessage{Role: "user", Content: &mcp.TextContent{Text: p.Text(given)}}
	return &mcp.GetPromptResult{Description: p.Description, Messages: []*mcp.PromptMessage{message}}, nil
}

// complete offers the ids of the caller's own datasets that start with what has been typed.
func (s *server) complete(ctx context.Context, request *mcp.CompleteRequest) (*mcp.CompleteResult, error) {
	found := mcp.CompletionResultDetails{Values: []string{}}
	typed := request.Params.Argument
	if typed.Name != DatasetArgument {
		return &mcp.CompleteResult{Completion: found}, nil
	}
	own, err := s.listsOfCaller(ctx, "completion/complete")
	if err != nil {
		return nil, err
	}
	for _, id := range own.Datasets {
		if strings.HasPrefix(strings.ToLower(id), strings.ToLower(strings.TrimSpace(typed.Value))) {
			found.Values = append(found.Values, id)
		}
	}
	found.Total, found.HasMore = len(found.Values), len(found.Values) > maxCompletions
	found.Values = found.Values[:min(found.Total, maxCompletions)]
	return &mcp.CompleteResult{Completion: found}, nil
}
