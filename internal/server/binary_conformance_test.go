package server_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

// The suite's other scenarios need its own fixture tools and resources, or a
// capability that this server does not declare.
var scenarios = []string{"server-initialize", "ping", "tools-list", "resources-list", "dns-rebinding-protection"}

func TestBinaryPassesMCPConformance(t *testing.T) {
	t.Parallel()
	node, npm := testbed.Need(t, "node"), testbed.Need(t, "npm")
	if exec.Command(node, "--eval", "process.exit(parseInt(process.versions.node) >= 22 ? 0 : 1)").Run() != nil {
		testbed.Unavailable(t, "the conformance suite needs Node 22")
	}
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/conformance")))
	install := exec.Command(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline")
	install.Dir = dir
	if output, err := install.CombinedOutput(); err != nil {
		testbed.Unavailable(t, "cannot install the conformance suite: "+string(output))
	}

	_, url := spawnHTTP(t, testbed.Demo(t).Environ("demouser"))
	passed := regexp.MustCompile(`Passed: [1-9]\d*/\d+, 0 failed, 0 warnings`)
	for _, scenario := range scenarios {
		suite := exec.Command(filepath.Join(dir, "node_modules", ".bin", "conformance"), "server", "--url", url, "--scenario", scenario)
		suite.Dir = dir
		output, err := suite.CombinedOutput()
		if err != nil || !passed.Match(output) {
			t.Errorf("%s: %v\n%s", scenario, err, output)
		}
		t.Logf("%s: %s", scenario, passed.Find(output))
	}
}
