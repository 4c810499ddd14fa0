package app_test

import (
	"slices"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestEverySchemaIsOneThatAllClientsAccept(t *testing.T) {
	for _, tool := range mcptest.Connect(t, testbed.Demo(t), "admin", "MAX_ACCESS_LEVEL=phi", "OPERATOR=1", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1").List() {
		for side, listed := range map[string]any{"input": tool.InputSchema, "output": tool.OutputSchema} {
			top := listed.(map[string]any)
			if top["type"] != "object" {
				t.Errorf("%s %s: the top is not an object", tool.Name, side)
			}
			checkSchema(t, tool.Name+" "+side, top, side == "input")
		}
		if tool.Description == "" || tool.Annotations == nil || tool.Annotations.ReadOnlyHint == slices.Contains([]string{"chiron_open_in_ui", "chiron_update_report", "chiron_delete_report"}, tool.Name) {
			t.Errorf("%s: wrong description or annotations", tool.Name)
		}
	}
}

func checkSchema(t *testing.T, path string, value any, closed bool) {
	t.Helper()
	node, _ := value.(map[string]any)
	if len(node) == 0 {
		t.Errorf("%s: the schema is %v", path, value)
	}
	for _, banned := range []string{"$ref", "$defs", "oneOf", "anyOf", "allOf"} {
		if node[banned] != nil {
			t.Errorf("%s has %s", path, banned)
		}
	}
	if _, isList := node["type"].([]any); isList {
		t.Errorf("%s has a list of types", path)
	}
	if node["type"] == "array" {
		checkSchema(t, path+"[]", node["items"], closed)
	}
	properties, hasProperties := node["properties"].(map[string]any)
	if hasProperties && (node["additionalProperties"] == false) != closed {
		t.Errorf("%s: closed should be %v", path, closed)
	}
	for key, property := range properties {
		checkSchema(t, path+"."+key, property, closed)
	}
}

func TestToolsetsShortenTheList(t *testing.T) {
	site := testbed.Demo(t)
	for toolset, prefixes := range map[string][]string{"typed": {"demo", "cohort"}, "chiron": {"chiron"}} {
		tools := mcptest.Connect(t, site, "demouser", "TOOLSETS="+toolset).List()
		if len(tools) < 3 {
			t.Errorf("%s lists %d tools", toolset, len(tools))
		}
		for _, tool := range tools {
			if prefix, _, _ := strings.Cut(tool.Name, "_"); !slices.Contains(prefixes, prefix) {
				t.Errorf("%s lists %s", toolset, tool.Name)
			}
		}
	}
	mcptest.Connect(t, site, "demouser", "TOOLSETS=chiron").Refused("demo_count", `{}`, "demo_count")
}

func TestTheListFollowsTheGrant(t *testing.T) {
	site := testbed.Demo(t)
	client := mcptest.Connect(t, site, "admin", "MAX_ACCESS_LEVEL=phi")
	namesPHI := func() bool { return strings.Contains(mcptest.JSON(t, client.List()), `"last_name"`) }
	if !namesPHI() {
		t.Error("the level phi is not offered last_name")
	}
	site.ExecMetadata(t, "UPDATE chiron_chironuser SET access_level = 'deid'")
	if namesPHI() {
		t.Error("the level deid is offered last_name")
	}
}
