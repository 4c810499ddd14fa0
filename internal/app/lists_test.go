package app_test

import (
	"log/slog"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/gen"
	"chiron-mcp/internal/app"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/dev/testbed"
)

func TestListsAreMadeAgainOnlyAfterAChange(t *testing.T) {
	site := testbed.Demo(t)
	cfg, err := config.Load(site.Environ("demouser"), "")
	if err != nil {
		t.Fatal(err)
	}
	service, err := app.Open(t.Context(), app.Options{Config: cfg, Datasets: gen.Datasets(), Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	defer service.Close()
	list := func(user string) []*mcp.Tool {
		lists, err := service.Lists(t.Context(), user)
		if err != nil {
			t.Fatal(err)
		}
		return lists.Tools
	}

	if agg, deid := list("agguser"), list("demouser"); len(agg) >= len(deid) {
		t.Errorf("agguser has %d tools, and demouser %d", len(agg), len(deid))
	}
	before := list("demouser")
	site.ExecMetadata(t, `UPDATE auth_user SET first_name = 'A' WHERE username = 'agguser'`)
	if after := list("demouser"); &after[0] != &before[0] {
		t.Error("a change to another user made the list again")
	}
	site.ExecMetadata(t, `UPDATE chiron_chironuser SET access_level = 'agg'`)
	if after := list("demouser"); len(after) >= len(before) {
		t.Errorf("demouser still has %d tools at the level agg", len(after))
	}
}
