package tools_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestEverySchemaIsOneThatAllClientsAccept(t *testing.T) {
	for _, tool := range mcptest.Connect(t, testbed.Demo(t), "admin", "MAX_ACCESS_LEVEL=phi").List() {
		for side, listed := range map[string]any{"input": tool.InputSchema, "output": tool.OutputSchema} {
			top := listed.(map[string]any)
			if top["type"] != "object" {
				t.Errorf("%s %s: the top is not an object", tool.Name, side)
			}
			checkSchema(t, tool.Name+" "+side, top, side == "input")
		}
		if tool.Description == "" || tool.Annotations == nil || tool.Annotations.ReadOnlyHint == (tool.Name == "chiron_open_in_ui") {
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

func TestALargeDictionaryIsListedSmallAndCheckedInFull(t *testing.T) {
	testbed.Slow(t)
	shapes := []struct {
		name                  string
		collections, concepts int
		listed, unlisted      string
	}{
		{"every test", 2, 20, `"within_days"`, "See big_describe"},
		{"keys and kinds", 2, 200, `{"description":"date","type":"object"}`, "See big_describe"},
		{"open matches", 2, 900, `"match":{"description":"See big_describe.","type":"object"}`, `"c899"`},
		{"open where", 450, 1, "For the collections, call big_describe", `"k449"`},
	}
	for _, shape := range shapes {
		t.Run(shape.name, func(t *testing.T) {
			dataset := synthetic.Dataset{ID: "big"}
			for k := range shape.collections {
				collection := synthetic.Collection{ID: fmt.Sprint("k", k)}
				for c := range shape.concepts {
					collection.Concepts = append(collection.Concepts, synthetic.Concept{ID: fmt.Sprintf("k%d__c%d", k, c), Handler: synthetic.Date})
				}
				dataset.Collections = append(dataset.Collections, collection)
			}
			client := connectTo(t, dataset, "deid")
			for _, tool := range client.List() {
				if size := len(mcptest.JSON(t, tool)); size >= 32_000 {
					t.Errorf("%s is %d bytes", tool.Name, size)
				}
			}
			listed := mcptest.JSON(t, toolNamed(t, client.List(), "big_count").InputSchema)
			if !strings.Contains(listed, shape.listed) || strings.Contains(listed, shape.unlisted) {
				t.Errorf("want %s and not %s in %.600s", shape.listed, shape.unlisted, listed)
			}
			client.Call("big_count", `{"where": {"k1": {"match": {"c0": {"from": 2020}}}}}`).Want("subject_count", 0)
			client.Refused("big_count", `{"where": {"k1": {"match": {"c0": {"form": 2020}}}}}`, `"from"`)
		})
	}
}

// connectTo installs one dataset, and connects as a user with a grant at that level.
func connectTo(t *testing.T, dataset synthetic.Dataset, level string) *mcptest.Client {
	t.Helper()
	site := testbed.Install(t, synthetic.Deployment{
		Datasets: []synthetic.Dataset{dataset},
		Users:    []synthetic.User{{Name: "user", Grants: []synthetic.Grant{{Dataset: dataset.ID, Level: level}}}},
	})
	return mcptest.Server{Site: site, User: "user", Datasets: mcptest.Generate(t, site, kit.Overrides{})}.Connect(t)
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
