package app

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"chiron-mcp/internal/cli"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server"
)

func (c *command) callCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "call [TOOL [JSON]]",
		Short: "Call one tool and print its reply",
		Long: `Calls one tool as a client would, with the same checks and audit record, and prints
the reply as JSON. It needs no running server. JSON holds the arguments, and - reads
them from standard input. With no TOOL, it lists the user's tools.

With --study, it runs each call of a study that the chat page saved, and prints a line
of JSON for each. Only tools that read are run.

It exits 1 if a call is refused, and prints the refusal on standard error.`,
		Example: `  chiron-mcp call chiron_datasets
  chiron-mcp call demo_count '{"by": ["subject.gender"]}'
  chiron-mcp call --study lisinopril.study.json`,
		Args:              cli.Operands(0, 2),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	user := cmd.Flags().String("user", "", "call as the Django user with this `NAME` (default: CHIRON_MCP_USERNAME)")
	study := cmd.Flags().String("study", "", "run the saved study in this `FILE`")
	cmd.RunE = c.configured(func(ctx context.Context, cfg *config.Config, operands []string) error {
		cfg.Username = cmp.Or(*user, cfg.Username)
		if cfg.Username == "" {
			return errors.New("name a user to call as: set CHIRON_MCP_USERNAME, or give --user")
		}
		if *study != "" && len(operands) > 0 {
			return cli.Misusef("give a tool or --study, not both")
		}
		if *study != "" {
			return c.runStudy(ctx, cfg, *study)
		}
		if len(operands) == 0 {
			return c.inSession(ctx, cfg, c.listTools)
		}
		arguments, err := c.readArguments(operands[1:], cfg.Limits.ArgumentBytes)
		if err != nil {
			return err
		}
		return c.inSession(ctx, cfg, func(ctx context.Context, session *mcp.ClientSession) error {
			return c.callTool(ctx, session, &mcp.CallToolParams{Name: operands[0], Arguments: arguments})
		})
	})
	return cmd
}

func (c *command) readArguments(operands []string, limit int64) (text json.RawMessage, err error) {
	switch {
	case len(operands) == 0:
		return json.RawMessage("{}"), nil
	case operands[0] == "-":
		if text, err = io.ReadAll(io.LimitReader(c.Stdin, limit+1)); err != nil {
			return nil, err
		}
	default:
		text = json.RawMessage(operands[0])
	}
	if int64(len(text)) > limit {
		return nil, fmt.Errorf("the arguments are over %d bytes (CHIRON_MCP_MAX_ARGUMENT_BYTES)", limit)
	}
	text = bytes.TrimPrefix(text, []byte("\uFEFF"))
	if err := json.Unmarshal(text, new(json.RawMessage)); err != nil {
		return nil, cli.Misusef(`the arguments are not JSON (%v); in a shell, quote them as in '{"name": "value"}'`, err)
	}
	return text, nil
}

// inSession starts a server in this process, and gives use a client of it.
func (c *command) inSession(ctx context.Context, cfg *config.Config, use func(context.Context, *mcp.ClientSession) error) error {
	// The settings may be those of a server that is running, and holds its ports.
	cfg.Transport, cfg.Auth, cfg.MetricsAddress = config.Stdio, config.Auth{Mode: config.AuthNone}, ""
	if cfg.LogLevel == slog.LevelInfo {
		cfg.LogLevel = slog.LevelError
	}
	logger := server.NewLogger(cfg, c.Stderr)
	service, err := c.start(ctx, cfg, logger)
	if err != nil {
		return err
	}
	defer service.Close()

	session, stop, err := service.Connect(ctx, logger)
	if err != nil {
		return err
	}
	err = use(ctx, session)
	return cmp.Or(stop(), err)
}

func (c *command) listTools(ctx context.Context, session *mcp.ClientSession) error {
	for tool, err := range session.Tools(ctx, nil) {
		if err != nil {
			return err
		}
		fmt.Fprintln(c.Stdout, tool.Name)
	}
	return nil
}

func (c *command) callTool(ctx context.Context, session *mcp.ClientSession, params *mcp.CallToolParams) error {
	result, err := session.CallTool(ctx, params)
	if err != nil {
		return err
	}
	out, status := c.Stdout, cli.Exit(0)
	if result.IsError {
		out, status = c.Stderr, 1
	}
	// The text keeps what decoding would lose: the order of keys, and large integers.
	for _, content := range result.Content {
		if text, is := content.(*mcp.TextContent); is {
			if _, err := fmt.Fprintln(out, text.Text); err != nil {
				return err
			}
		}
	}
	return status
}
