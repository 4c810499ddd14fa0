package generator

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/lockfile"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

func settingsFile(t *testing.T, lines ...string) string {
	dir := t.TempDir()
	write(t, dir, "site.env", strings.Join(lines, "\n"))
	return filepath.Join(dir, "site.env")
}

func TestAManifestHoldsTheSettingsAndAsksForTheSecrets(t *testing.T) {
	secret := strings.Repeat("hunter2", 5)
	var log strings.Builder
	m := newManifest("chiron", desktopPlatforms)
	must(t, Options{Log: &log}.addSettings(m, settingsFile(t,
		"CHIRON_MCP_USERNAME=operator", "CHIRON_MCP_METADATA_DB=db.sqlite3", "CHIRON_MCP_WAREHOUSE_URL=postgresql://ann:"+secret+"@db/chiron",
		"CHIRON_MCP_AUDIT_KEY="+secret, "CHIRON_MCP_MAX_ACCESS_LEVEL=agg", "CHIRON_MCP_MASK_LIMT=10")))
	want := launch{
		Command: "/bin/sh",
		Args:    []string{"${__dirname}/server/start.sh"},
		Env: map[string]string{
			"CHIRON_MCP_USERNAME":         "${user_config.username}",
			"CHIRON_MCP_METADATA_DB":      "${user_config.metadata_db}",
			"CHIRON_MCP_WAREHOUSE_URL":    "${user_config.warehouse_url}",
			"CHIRON_MCP_AUDIT_KEY":        "${user_config.audit_key}",
			"CHIRON_MCP_MAX_ACCESS_LEVEL": "agg",
		},
		Overrides: map[string]launch{"win32": {Command: "${__dirname}/server/windows/amd64/chiron-mcp.exe", Args: []string{}}},
	}
	if diff := cmp.Diff(want, m.Server.Launch); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	for key, setting := range m.UserConfig {
		if setting.Sensitive == (key == "username") || !setting.Required {
			t.Errorf("%s is asked for as %+v", key, setting)
		}
	}
	if !strings.Contains(log.String(), "CHIRON_MCP_MASK_LIMIT") {
		t.Errorf("the misspelt setting gets no warning: %q", &log)
	}
}

func TestBundleRefusesWhatCannotWorkElsewhere(t *testing.T) {
	for want, c := range map[string]struct {
		output  string
		options BundleOptions
	}{
		"named like chiron.mcpb":         {"chiron.zip", BundleOptions{}},
		"the platforms are darwin/arm64": {"chiron.mcpb", BundleOptions{Platforms: []string{"macos"}}},
		"runs over stdio":                {"chiron.mcpb", BundleOptions{EnvFile: settingsFile(t, "CHIRON_MCP_TRANSPORT=streamable-http")}},
		"AUDIT_LOG is a path":            {"chiron.mcpb", BundleOptions{EnvFile: settingsFile(t, "CHIRON_MCP_AUDIT_LOG=audit.jsonl")}},
	} {
		err := Bundle(t.Context(), Options{}, c.options, filepath.Join(t.TempDir(), c.output))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// The bundle is for this machine alone, since each other platform compiles every library again.
func TestABundleIsValidAndItsServerCounts(t *testing.T) {
	tools := testbed.NodePackage(t, filepath.Join("testdata", "mcpb"))
	node := func(args ...string) []byte {
		cmd := exec.CommandContext(t.Context(), "node", args...)
		cmd.Dir = tools
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", cmd, err, output)
		}
		return output
	}
	const mcpb = "node_modules/.bin/mcpb"
	deployment := tiny("site")
	deployment.SchemaPrefix = "ours"
	deployment.Users = []synthetic.User{{Name: "ann", Grants: []synthetic.Grant{{Dataset: "site", Level: "deid"}}}}
	deployment.Datasets[0].Subjects = synthetic.List(synthetic.Subject{}, synthetic.Subject{})
	site := testbed.Install(t, deployment)
	source := Options{Metadata: site.Metadata}
	options := BundleOptions{Platforms: []string{runtime.GOOS + "/" + runtime.GOARCH}, EnvFile: settingsFile(t, "CHIRON_MCP_SCHEMA_PREFIX=ours")}
	bundle, unpacked := filepath.Join(t.TempDir(), "chiron.mcpb"), filepath.Join(t.TempDir(), "Claude Extensions")
	must(t, Bundle(t.Context(), source, options, bundle))
	node(mcpb, "unpack", bundle, unpacked)
	node(mcpb, "validate", filepath.Join(unpacked, "manifest.json"))

	desktop, err := json.Marshal(newManifest("chiron", desktopPlatforms))
	must(t, err)
	write(t, tools, "manifest.json", string(desktop))
	node(mcpb, "validate", "manifest.json")

	// Claude Desktop on macOS is reported to unpack every file with this mode.
	for name := range tree(t, unpacked) {
		must(t, os.Chmod(filepath.Join(unpacked, name), 0o600))
	}
	answers, err := json.Marshal(map[string]string{"username": "ann", "metadata_db": site.Metadata, "warehouse_url": site.Warehouse})
	must(t, err)
	var start launch
	must(t, json.Unmarshal(node("launch.js", unpacked, string(answers)), &start))
	server := exec.Command(start.Command, start.Args...)
	server.Dir = t.TempDir()
	server.Env = []string{"HOME=" + t.TempDir(), "PATH=/usr/bin:/bin"}
	for name, value := range start.Env {
		server.Env = append(server.Env, name+"="+value)
	}
	session, err := kit.Start(t.Context(), server)
	must(t, err)
	defer session.Close()
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "site_count"})
	must(t, err)
	reply, _ := result.StructuredContent.(map[string]any)
	if reply["subject_count"] != 2.0 {
		t.Errorf("got %v", result.Content[0])
	}

	lock, err := lockfile.ReadServer(bundle)
	must(t, err)
	err = Bundle(t.Context(), source, BundleOptions{}, bundle)
	if err == nil || !strings.Contains(err.Error(), "without --env-file") || !strings.Contains(err.Error(), "chiron-gen bundle --env-file "+lock.Recipe.Bundle.EnvFile) {
		t.Errorf("a bundle without the settings must not replace it: %v", err)
	}
}
