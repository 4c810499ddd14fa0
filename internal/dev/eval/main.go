// Command eval scores the configured model on questions about the demo, through
// the chat page's own prompt, tools and checks. It is `make eval`.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/internal/ask"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/localpg"
)

func main() {
	server := flag.String("server", "bin/chiron-mcp", "the server's `program`")
	only := flag.String("only", "", "ask only the questions with these `numbers`, such as 1,5,9")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *server, *only)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "eval:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, server, only string) (err error) {
	postgres, err := localpg.Start(ctx, localpg.Options{})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, postgres.Close()) }()
	metadata, warehouse := filepath.Join(postgres.Dir(), "metadata.sqlite3"), postgres.URL("postgres")
	settings, err := config.LoadAsk(config.AskFlags{Command: []string{server}}, append(slices.DeleteFunc(os.Environ(), isForADeployment),
		"CHIRON_MCP_USERNAME="+demo.DefaultUser, "CHIRON_MCP_METADATA_DB="+metadata, "CHIRON_MCP_WAREHOUSE_URL="+warehouse,
		"CHIRON_MCP_AUDIT_LOG="+filepath.Join(postgres.Dir(), "audit.jsonl"), "CHIRON_MCP_LOG_LEVEL=error"))
	if err != nil {
		return err
	}
	if settings.Model == nil {
		return errors.New(settings.Setup)
	}
	deployment := demo.Deployment(demo.DefaultSubjects)
	if err := errors.Join(deployment.WriteMetadata(ctx, metadata), deployment.WriteWarehouse(ctx, warehouse)); err != nil {
		return err
	}
	questions, err := readQuestions(ctx, warehouse)
	if err != nil {
		return err
	}
	if questions, err = choose(questions, only); err != nil {
		return err
	}
	tools, err := ask.Connect(ctx, settings, os.Stderr)
	if err != nil {
		return err
	}
	defer tools.Close()
	total, err := evaluate(ctx, ask.NewChat(settings), tools, questions, os.Stdout)
	if err == nil {
		fmt.Printf("%s: %d of %d right, with %d calls (%d refused), %d tokens in and %d out.\n",
			settings.Model.Name, total.right, len(questions), total.calls, total.refused, total.input, total.output)
	}
	return err
}

// isForADeployment keeps a real deployment's settings away, but for those that shape the tool list.
func isForADeployment(variable string) bool {
	return strings.HasPrefix(variable, "CHIRON_MCP_") && !strings.HasPrefix(variable, "CHIRON_MCP_TOOL") && !strings.HasPrefix(variable, "CHIRON_MCP_EXCLUDE_TOOLS=") ||
		strings.HasPrefix(variable, "CHIRON_ASK_OIDC_") || strings.HasPrefix(variable, "CHIRON_ASK_URL=") || strings.HasPrefix(variable, "CHIRON_ASK_LISTEN=")
}

func choose(questions []question, only string) (chosen []question, err error) {
	if only == "" {
		return questions, nil
	}
	for item := range strings.SplitSeq(only, ",") {
		number, err := strconv.Atoi(strings.TrimSpace(item))
		if err != nil || number < 1 || number > len(questions) {
			return nil, fmt.Errorf("--only takes numbers from 1 to %d, not %q", len(questions), item)
		}
		chosen = append(chosen, questions[number-1])
	}
	return chosen, nil
}
