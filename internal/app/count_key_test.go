package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestTheServerKeepsItsOwnCountKey(t *testing.T) {
	site, state := testbed.Demo(t), t.TempDir()
	t.Setenv("XDG_STATE_HOME", state)
	path := filepath.Join(state, "chiron-mcp", "count_key")
	count := func(user string) mcptest.Reply {
		return mcptest.Connect(t, site, user, "COUNT_PRIVACY=").Try("demo_count", `{"by": "condition.description"}`)
	}
	count("demouser")
	if _, err := os.Stat(path); err == nil {
		t.Error("a key was made before it was needed")
	}
	first := count("agguser")
	first.Want("approximate", true)
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Fatalf("the key's file is %v: %v", info, err)
	}
	if count("agguser").Text != first.Text {
		t.Error("a second server gave other noise")
	}
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	count("agguser").Holds("error", "CHIRON_MCP_COUNT_KEY")
}
