package ask_test

import (
	"os/exec"
	"strings"
	"testing"
)

func TestOnlyChironAskCarriesModelCode(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", "{{.ImportPath}} {{.Imports}}", "chiron-mcp/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		name, imports, _ := strings.Cut(line, " ")
		if name == "chiron-mcp/cmd/chiron-ask" || name == "chiron-mcp/internal/dev/eval" || strings.HasPrefix(name, "chiron-mcp/internal/ask") {
			continue
		}
		for _, banned := range []string{"chiron-mcp/internal/ask", "anthropic-sdk-go", "openai-go"} {
			if strings.Contains(imports, banned) {
				t.Errorf("%s imports %s", name, banned)
			}
		}
	}
}
