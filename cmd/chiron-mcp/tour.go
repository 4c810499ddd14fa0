package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/version"
)

// shutdownGrace is how long the server may take to remove its database.
const shutdownGrace = time.Minute

// question is what a person might ask, and the call that a model would make of it.
type question struct {
	text, tool, arguments string
	// mayBeRefused says that a refusal is the right answer for some users.
	mayBeRefused bool
}

var questions = []question{
	{text: "How many subjects are there?", tool: "demo_count", arguments: `{}`},
	{text: "Where is asthma recorded?", tool: "demo_describe", arguments: `{"search": "asthma"}`},
	{text: "How many women have asthma but never had COPD?", tool: "demo_filter", arguments: `{"where": {
  "subject":   [{"match": {"gender": {"in": ["F"]}}}],
  "condition": [{"match": {"description": {"in": ["Asthma", "ASTHMA"]}}},
                {"match": {"description": {"in": ["COPD"]}}, "count": {"max": 0}}]}}`},
	{text: "How many have had an HbA1c over 6.5 since 2020, by gender?", tool: "demo_count", arguments: `{"where": {
  "lab": [{"match": {"value": {"for": "HbA1c", "gt": 6.5}}, "when": {"from": "2020"}}]},
  "by": ["subject.gender"]}`},
	{text: "Is there a patient called Zorethorpe?", tool: "demo_count", mayBeRefused: true, arguments: `{"where": {
  "subject": [{"match": {"last_name": {"in": ["Zorethorpe"]}}}]}}`},
	{text: "How often are known, living patients admitted, in each year?", tool: "demo_count", mayBeRefused: true, arguments: `{
  "periods": {"from": "2021", "to": "2025", "every": "year"},
  "where": {"encounter": [{"when": {"relative_to": "period", "to_days": -1}},
                          {"name": "stay", "match": {"type": {"in": ["Inpatient"]}}, "when": {"during": "period"}}]},
  "logic": "not subject.death_date < start(period)",
  "rate": {"events": "count(stay)", "days": "days(period, end(period)) + 1"}, "order": "value"}`},
	{text: "A study: who started Lisinopril or Amlodipine, after a year of history with no admission?", tool: "demo_filter", arguments: `{` + newUsers + `}`},
	{text: "How do the two arms differ at the start?", tool: "cohort_compare", mayBeRefused: true, arguments: `{"dataset_id": "demo", ` + newUsers + `,
  "by": "rx.name", "columns": ["years(subject.birth_date, rx)", "subject.smoker", "count(encounter)"]}`},
	{text: "How long does each arm survive?", tool: "cohort_follow_up", mayBeRefused: true, arguments: `{"dataset_id": "demo", ` + newUsers + `,
  "by": "rx.name", "start": "rx", "event": "subject.death_date", "end": ["subject.last_contact_date"], "at_days": [365, 1825]}`},
}

const newUsers = `"where": {
  "medication": [{"name": "rx", "match": {"name": {"in": ["Lisinopril", "Amlodipine"]}}, "pick": "first"}],
  "encounter":  [{"match": {"type": {"in": ["Inpatient"]}}, "count": {"max": 0},
                  "when": {"relative_to": "rx", "from_days": -365, "to_days": -1}}]},
  "having": [{"column": "days(min(encounter.start_date), rx)", "gte": 365}]`

// clientEntry is how an MCP client's configuration says to start a server.
type clientEntry struct {
	Command string   `json:"command"`
	Args    []string `json:"args"`
}

// tour starts this program with args, exactly as a client would, asks it the
// questions, and prints the configuration that does the same.
func tour(ctx context.Context, args []string, out io.Writer) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "Loading a synthetic clinic into a private PostgreSQL…")
	server := exec.CommandContext(ctx, program, args...)
	server.Stderr, server.Cancel = os.Stderr, func() error { return server.Process.Signal(os.Interrupt) }
	client := mcp.NewClient(&mcp.Implementation{Name: "chiron-mcp-tour", Version: version.Version}, nil)
	session, err := client.Connect(ctx, &mcp.CommandTransport{Command: server, TerminateDuration: shutdownGrace}, nil)
	if err != nil {
		return fmt.Errorf("the demo's server did not start: %w", err)
	}
	if err := errors.Join(askAll(ctx, session, out), session.Close()); err != nil {
		return err
	}
	configuration, err := json.MarshalIndent(map[string]any{"mcpServers": map[string]clientEntry{"chiron-demo": {program, args}}}, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "\nTo ask your own questions, add this to an MCP client's configuration:\n\n%s\n", configuration)
	return err
}

func askAll(ctx context.Context, session *mcp.ClientSession, out io.Writer) error {
	var failures []error
	for i, q := range questions {
		fmt.Fprintf(out, "\n%d. %s\n%s\n", i+1, q.text, indent("   ", q.tool+" "+q.arguments))
		a, err := ask(ctx, session, q)
		if err != nil {
			return fmt.Errorf("question %d: %w", i+1, err)
		}
		fmt.Fprintln(out, indent("   > ", strings.Join(a.lines(), "\n")))
		if a.Error != "" && !q.mayBeRefused {
			failures = append(failures, fmt.Errorf("question %d was refused", i+1))
		}
	}
	return errors.Join(failures...)
}

func ask(ctx context.Context, session *mcp.ClientSession, q question) (a answer, err error) {
	result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: q.tool, Arguments: json.RawMessage(q.arguments)})
	if err != nil {
		return a, err
	}
	for _, content := range result.Content {
		if text, is := content.(*mcp.TextContent); is {
			return a, json.Unmarshal([]byte(text.Text), &a)
		}
	}
	return a, errors.New("the reply has no text")
}

func indent(prefix, text string) string { return prefix + strings.ReplaceAll(text, "\n", "\n"+prefix) }
