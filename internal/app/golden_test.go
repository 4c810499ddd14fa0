package app_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestGoldenToolLists(t *testing.T) {
	lists := map[string][]string{
		"phi":    {"admin", "MAX_ACCESS_LEVEL=phi", "TOOLSETS=typed"},
		"deid":   {"demouser", "TOOLSETS=typed"},
		"agg":    {"agguser", "TOOLSETS=typed"},
		"nolabs": {"nolabs", "TOOLSETS=typed"},
		"chiron": {"admin", "TOOLSETS=chiron", "OPERATOR=1", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1"},
	}
	for name, who := range lists {
		t.Run(name, func(t *testing.T) {
			listed, err := json.MarshalIndent(mcptest.Connect(t, testbed.Demo(t), who[0], who[1:]...).List(), "", " ")
			if err != nil {
				t.Fatal(err)
			}
			testbed.CheckGolden(t, "testdata/tools-"+name+".json", append(listed, '\n'))
		})
	}
}

func TestGoldenToolReference(t *testing.T) {
	var page strings.Builder
	page.WriteString("# Tools\n\n<!-- Generated from the registered tools by `make golden`. Do not edit. -->\n\n" +
		"Each dataset has the three `demo_*` tools under its own name; [filters.md](filters.md) explains their arguments.\n" +
		"[cohorts.md](cohorts.md) and [tables.md](tables.md) explain those of the `chiron_*` tools.\n")
	for _, tool := range mcptest.Connect(t, testbed.Demo(t), "admin", "OPERATOR=1", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1").List() {
		fmt.Fprintf(&page, "\n## `%s`\n\n%s\n", tool.Name, escapeMarkdown(tool.Description))
		if !tool.Annotations.ReadOnlyHint {
			page.WriteString("\nThis tool writes to Chiron.\n")
		}
		if input := asNode(t, tool.InputSchema); len(input.Properties) > 0 {
			page.WriteString("\n| Argument | Type | Notes |\n| --- | --- | --- |\n")
			writeArguments(&page, "", input)
		}
		fmt.Fprintf(&page, "\nReply: `%s`.\n", strings.Join(slices.Sorted(maps.Keys(asNode(t, tool.OutputSchema).Properties)), "`, `"))
	}
	testbed.CheckGolden(t, "../../docs/tools.md", []byte(page.String()))
}

var escapeMarkdown = strings.NewReplacer("<", `\<`, "|", `\|`, "*", `\*`, "\n", " ").Replace

func writeArguments(page *strings.Builder, prefix string, object *args.Schema) {
	for _, key := range slices.Sorted(maps.Keys(object.Properties)) {
		property, name := object.Properties[key], prefix+key
		kind, notes := property.Type, []string{property.Description}
		if slices.Contains(object.Required, key) {
			notes = slices.Insert(notes, 0, "Required.")
		}
		if property.Default != nil {
			notes = append(notes, fmt.Sprintf("Default %v.", property.Default))
		}
		if property.Enum != nil {
			notes = append(notes, fmt.Sprintf("One of %v.", property.Enum))
		}
		inner := property
		if property.Items != nil {
			kind, inner = "list of "+property.Items.Type+"s", property.Items
		}
		if name == "where" {
			notes, inner = []string{"See [filters.md](filters.md)."}, &args.Schema{}
		}
		fmt.Fprintf(page, "| `%s` | %s | %s |\n", name, kind, escapeMarkdown(strings.Join(strings.Fields(strings.Join(notes, " ")), " ")))
		writeArguments(page, name+".", inner)
	}
}

func asNode(t *testing.T, listed any) *args.Schema {
	t.Helper()
	var node args.Schema
	if err := json.Unmarshal([]byte(mcptest.JSON(t, listed)), &node); err != nil {
		t.Fatal(err)
	}
	return &node
}

func toolNamed(t *testing.T, tools []*mcp.Tool, name string) *mcp.Tool {
	t.Helper()
	at := slices.IndexFunc(tools, func(tool *mcp.Tool) bool { return tool.Name == name })
	if at < 0 {
		t.Fatalf("%s is not listed", name)
	}
	return tools[at]
}
