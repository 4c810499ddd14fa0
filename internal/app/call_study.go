package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/cli"
	"chiron-mcp/internal/config"
)

// studyLine is what `call --study` prints for each call.
type studyLine struct {
	Question string          `json:"question"`
	Tool     string          `json:"tool"`
	Reply    json.RawMessage `json:"reply,omitempty"`
	// CSV is the file that the reply links to.
	CSV   string `json:"csv,omitempty"`
	Error string `json:"error,omitempty"`
}

func (c *command) runStudy(ctx context.Context, cfg *config.Config, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	study, err := call.ReadStudy(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return c.inSession(ctx, cfg, func(ctx context.Context, session *mcp.ClientSession) error {
		return c.printStudy(ctx, session, study)
	})
}

// printStudy goes on after a refusal, since the opener may have rights to only part of a study.
func (c *command) printStudy(ctx context.Context, session *mcp.ClientSession, study call.Study) error {
	reads := map[string]bool{}
	for tool, err := range session.Tools(ctx, nil) {
		if err != nil {
			return err
		}
		reads[tool.Name] = tool.Annotations != nil && tool.Annotations.ReadOnlyHint
	}
	out := json.NewEncoder(c.Stdout)
	out.SetEscapeHTML(false)
	status := cli.Exit(0)
	for _, question := range study.Questions {
		for _, saved := range question.Calls {
			line := studyLine{Question: question.Question, Tool: saved.Tool}
			err := call.NotForAStudy(saved.Tool)
			if reads[saved.Tool] {
				err = line.run(ctx, session, saved)
			}
			if err != nil {
				line.Error, status = err.Error(), 1
				fmt.Fprintln(c.Stderr, line.Error)
			}
			if err := out.Encode(line); err != nil {
				return err
			}
		}
	}
	return status
}

func (l *studyLine) run(ctx context.Context, session *mcp.ClientSession, saved call.StudyCall) error {
	result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: saved.Tool, Arguments: saved.Arguments})
	if err != nil {
		return err
	}
	var text []byte
	for _, content := range result.Content {
		if block, is := content.(*mcp.TextContent); is {
			text = append(text, block.Text...)
		}
	}
	var reply struct {
		Error string
		Link  string `json:"csv_uri"`
	}
	if err := json.Unmarshal(text, &reply); err != nil {
		return fmt.Errorf("the reply is not JSON: %w", err)
	}
	if result.IsError {
		return errors.New(reply.Error)
	}
	l.Reply = text
	if reply.Link == "" {
		return nil
	}
	linked, err := session.ReadResource(ctx, &mcp.ReadResourceParams{URI: reply.Link})
	if err != nil {
		return err
	}
	l.CSV = linked.Contents[0].Text
	return nil
}
