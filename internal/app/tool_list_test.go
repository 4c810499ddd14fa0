package app_test

import (
	"fmt"
	"strings"
	"testing"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// listedSize is what a model is sent: the names, descriptions and input schemas.
func listedSize(t *testing.T, client *mcptest.Client) (size int) {
	t.Helper()
	for _, tool := range client.List() {
		size += len(mcptest.JSON(t, map[string]any{"name": tool.Name, "description": tool.Description, "inputSchema": tool.InputSchema}))
		checkSchema(t, tool.Name, tool.InputSchema, true)
	}
	return size
}

// wideDataset has a collection for each width, with so many concepts.
func wideDataset(id string, widths ...int) synthetic.Dataset {
	dataset := synthetic.Dataset{ID: id, Loads: []synthetic.Load{{}}}
	handlers := []synthetic.Handler{synthetic.Date, synthetic.Category, synthetic.Float, synthetic.Text}
	for k, width := range widths {
		collection := synthetic.Collection{ID: fmt.Sprint("k", k)}
		for c := range width {
			collection.Concepts = append(collection.Concepts, synthetic.Concept{ID: fmt.Sprintf("%s__k%d__concept_%d", id, k, c), Handler: handlers[c%len(handlers)]})
		}
		dataset.Collections = append(dataset.Collections, collection)
	}
	return dataset
}

// listingOf serves datasets with no warehouse, which a tool list does not need.
func listingOf(t *testing.T, datasets ...synthetic.Dataset) func(settings ...string) *mcptest.Client {
	user := synthetic.User{Name: "user", Staff: true}
	for _, dataset := range datasets {
		user.Grants = append(user.Grants, synthetic.Grant{Dataset: dataset.ID, Level: "deid"})
	}
	deployment := synthetic.Deployment{Datasets: datasets, Users: []synthetic.User{user}}
	site := &testbed.Site{Metadata: testbed.SQLiteMetadata(t, deployment), Warehouse: testbed.Demo(t).Warehouse, AuditLog: t.TempDir() + "/audit.jsonl"}
	generated := mcptest.Generate(t, site, kit.Overrides{})
	return func(settings ...string) *mcptest.Client {
		return mcptest.Server{Site: site, User: "user", Datasets: generated, Settings: settings}.Connect(t)
	}
}

func TestTheToolListFitsItsBudget(t *testing.T) {
	// These are shaped like the five datasets of Chiron's own test deployment.
	connect := listingOf(t, wideDataset("a", 41, 12, 11, 10, 9, 8, 7, 4), wideDataset("b", 20, 9, 8, 7, 7, 6, 5, 4, 3),
		wideDataset("c", 40, 9), wideDataset("d", 15, 7, 6, 6, 5, 4, 4), wideDataset("e", 17, 9, 8, 7, 5, 5))
	for settings, budget := range map[string]int{
		"TOOLSETS=typed": 32 << 10,
		"TOOLSETS=typed DATASETS=a TOOL_LIST_BYTES=12KiB": 12 << 10,
		"OPERATOR=1 ALLOW_SAVE=1 ALLOW_REPORT_CHANGES=1":  48 << 10,
	} {
		client := connect(strings.Fields(settings)...)
		if size := listedSize(t, client); size > budget || size < budget*9/10 {
			t.Errorf("%s: the list has %d bytes, and the budget is %d", settings, size, budget)
		}
		count := toolNamed(t, client.List(), "a_count")
		if !strings.Contains(mcptest.JSON(t, count.InputSchema), "concept_40") || !strings.Contains(count.Description, "relative_to") {
			t.Errorf("%s: a concept or the grammar is missing from %s", settings, mcptest.JSON(t, count))
		}
	}
	least, most := connect("TOOLSETS=typed", "TOOL_LIST_BYTES=0"), connect("TOOLSETS=typed", "TOOL_LIST_BYTES=1MiB")
	for _, tool := range most.List() {
		want, got := asNode(t, tool.InputSchema), asNode(t, toolNamed(t, least.List(), tool.Name).InputSchema)
		if len(got.Properties) != len(want.Properties) || len(got.Required) != len(want.Required) {
			t.Errorf("%s has lost arguments: %s", tool.Name, got.JSON())
		}
	}
	least.Call("e_describe", `{}`).Holds("grammar", `"per":"stay","share":"back"`)
}

func TestTheLargestCollectionsLoseTheirDetailFirst(t *testing.T) {
	testbed.Slow(t)
	client := listingOf(t, wideDataset("big", 4, 100, 500, 1500))("TOOLSETS=typed", "TOOL_LIST_BYTES=24KiB")
	where := asNode(t, toolNamed(t, client.List(), "big_count").InputSchema).Properties["where"]
	for key, want := range map[string]string{
		"k0": `"allow_absent"`, "k1": `"concept_99":{"type":"object","description":"text"}`,
		"k2": `concept_499, `, "k3": `"description":"See big_describe."`,
	} {
		if got := string(where.Properties[key].JSON()); !strings.Contains(got, want) {
			t.Errorf("%s lacks %s: %.300s", key, want, got)
		}
	}
}

func TestTheDemoIsFullyTypedAndIsCheckedInFullUnderAnyBudget(t *testing.T) {
	site := testbed.Demo(t)
	count := toolNamed(t, mcptest.Connect(t, site, "demouser").List(), "demo_count")
	full := toolNamed(t, mcptest.Connect(t, site, "demouser", "TOOL_LIST_BYTES=1MiB").List(), "demo_count")
	for key, groups := range asNode(t, full.InputSchema).Properties["where"].Properties {
		listed := asNode(t, count.InputSchema).Properties["where"].Properties[key]
		if want := groups.Items.Properties["match"].JSON(); !strings.Contains(string(listed.JSON()), string(want)) {
			t.Errorf("the tests of %s are not listed in full: %s", key, listed.JSON())
		}
	}
	if len(count.Description) > 2000 {
		t.Errorf("a client would cut the %d bytes of the grammar", len(count.Description))
	}
	least := mcptest.Connect(t, site, "demouser", "TOOL_LIST_BYTES=0")
	least.Call("demo_count", `{"where": {"lab": {"match": {"value": {"for": "HbA1c", "gte": 6.5}}}}}`)
	least.Refused("demo_count", `{"where": {"lab": {"match": {"date": {"form": 2020}}}}}`, `"from"`)
}

func TestADatasetThatWasNeverLoadedIsNotListed(t *testing.T) {
	planned := wideDataset("planned", 4)
	planned.Loads = nil
	client := listingOf(t, wideDataset("loaded", 4), planned)("TOOLSETS=typed")
	if listed := mcptest.JSON(t, client.List()); strings.Contains(listed, "planned") || !strings.Contains(listed, "loaded_count") {
		t.Errorf("the list is %s", listed)
	}
	client.Refused("planned_count", `{}`, "is not loaded")
}

func TestTheTypedToolsAloneGiveEachDatasetsID(t *testing.T) {
	connect := listingOf(t, wideDataset("my-site", 4), wideDataset("other", 4), wideDataset("unserved", 4))
	listed := asNode(t, toolNamed(t, connect("TOOLSETS=typed", "DATASETS=my-site,other").List(), "cohort_rows").InputSchema)
	if got := mcptest.JSON(t, listed.Properties["dataset_id"].Enum); got != `["my-site","other"]` {
		t.Errorf("cohort_rows offers the datasets %s", got)
	}
	connect("TOOLSETS=typed", "TOOL_LIST_BYTES=0").Call("my_site_describe", `{}`).Want("dataset_id", `"my-site"`)
}
