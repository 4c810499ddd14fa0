package app_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestPromptsAndCompletionsAreEachIdentitysOwn(t *testing.T) {
	for user, want := range map[string]string{
		"demouser":    "feasibility_count compare_treatments rate_by_year demo",
		"agguser":     "feasibility_count rate_by_year demo",
		"noworkspace": "",
	} {
		client := mcptest.Connect(t, testbed.Demo(t), user)
		var got []string
		for prompt, err := range client.Prompts(t.Context(), nil) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, prompt.Name)
		}
		completed, err := client.Complete(t.Context(), &mcp.CompleteParams{
			Ref: &mcp.CompleteReference{Type: "ref/prompt", Name: "rate_by_year"}, Argument: mcp.CompleteParamsArgument{Name: "dataset_id", Value: "De"},
		})
		if err != nil {
			t.Fatal(err)
		}
		if got = append(got, completed.Completion.Values...); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s is offered %q", user, got)
		}
	}
}

func TestAPromptHoldsItsArguments(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "demouser")
	asked := &mcp.GetPromptParams{Name: "feasibility_count", Arguments: map[string]string{"dataset_id": "demo"}}
	if _, err := client.GetPrompt(t.Context(), asked); err == nil || !strings.Contains(err.Error(), "needs criteria") {
		t.Errorf("without criteria: %v", err)
	}
	asked.Arguments["criteria"] = "women over 65"
	got, err := client.GetPrompt(t.Context(), asked)
	if err != nil || !strings.Contains(mcptest.JSON(t, got), `Dataset: demo\nCriteria: women over 65`) {
		t.Errorf("got %s, %v", mcptest.JSON(t, got), err)
	}
	if about := client.InitializeResult().ServerInfo; about.Title != "Chiron" || len(about.Icons) == 0 {
		t.Errorf("the server is %+v", about)
	}
}
