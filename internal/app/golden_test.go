package app_test

import (
	"cmp"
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
		"[cohorts.md](cohorts.md) and [tables.md](tables.md) explain those of the `chiron_*` tools. Required arguments are bold, and `[]` marks a list.\n")
	firstSaid := map[string]string{}
	for _, tool := range mcptest.Connect(t, testbed.Demo(t), "admin", "OPERATOR=1", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1", "TOOL_LIST_BYTES=1MiB").List() {
		fmt.Fprintf(&page, "\n## `%s`\n\n%s\n", tool.Name, escapeMarkdown(tool.Description))
		if !tool.Annotations.ReadOnlyHint {
			page.WriteString("\nThis tool writes to Chiron.\n")
		}
		writeArguments(&page, tool.Name, asNode(t, tool.InputSchema), firstSaid)
		fmt.Fprintf(&page, "\nReply: `%s`.\n", strings.Join(slices.Sorted(maps.Keys(asNode(t, tool.OutputSchema).Properties)), "`, `"))
	}
	testbed.CheckGolden(t, "../../docs/tools.md", []byte(page.String()))
}

var escapeMarkdown = strings.NewReplacer("<", `\<`, "|", `\|`, "*", `\*`, "\n", " ").Replace

// writeArguments lists the arguments that have notes, and then names the rest in one line. A long
// note that an earlier tool had becomes a reference to that tool, which firstSaid remembers.
func writeArguments(page *strings.Builder, tool string, input *args.Schema, firstSaid map[string]string) {
	const longNote = 40
	var bare []string
	page.WriteString("\n")
	for _, key := range slices.Sorted(maps.Keys(input.Properties)) {
		name, notes := argumentName(input, key), argumentNotes(input.Properties[key])
		if key == "where" {
			notes = ""
		}
		if earlier := firstSaid[key+notes]; earlier != "" {
			notes = "As in `" + earlier + "`."
		} else if len(notes) > longNote {
			firstSaid[key+notes] = tool
		}
		if notes == "" {
			bare = append(bare, name)
			continue
		}
		fmt.Fprintf(page, "- %s %s\n", name, notes)
	}
	if len(bare) > 0 {
		fmt.Fprintf(page, "- %s\n", strings.Join(bare, ", "))
	}
}

// argumentName gives a key with its type, such as `by: string[]`.
func argumentName(object *args.Schema, key string) string {
	property := object.Properties[key]
	kind := property.Type
	if property.Items != nil {
		kind = property.Items.Type + "[]"
	}
	name := "`" + key + ": " + kind + "`"
	if slices.Contains(object.Required, key) {
		return "**" + name + "**"
	}
	return name
}

// argumentNotes gives an argument's description, default, choices and fields.
func argumentNotes(property *args.Schema) string {
	notes := strings.Fields(escapeMarkdown(property.Description))
	if property.Default != nil {
		notes = append(notes, fmt.Sprintf("Default %v.", property.Default))
	}
	if property.Enum != nil {
		notes = append(notes, fmt.Sprintf("One of %v.", property.Enum))
	}
	object := cmp.Or(property.Items, property)
	var fields []string
	for _, key := range slices.Sorted(maps.Keys(object.Properties)) {
		field := "`" + key + "`"
		if slices.Contains(object.Required, key) {
			field = "**" + field + "**"
		}
		if inner := argumentNotes(object.Properties[key]); inner != "" {
			field += " (" + strings.TrimSuffix(inner, ".") + ")"
		}
		fields = append(fields, field)
	}
	if len(fields) > 0 {
		notes = append(notes, "Fields: "+strings.Join(fields, ", ")+".")
	}
	return strings.Join(notes, " ")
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
