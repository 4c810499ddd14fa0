package generator

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
)

// The committed files are the golden files. They were made from SQLite, so
// matching them from PostgreSQL with other row ids also shows that neither matters.
func TestDemoGolden(t *testing.T) {
	deployment := demo.Deployment(demo.DefaultSubjects)
	deployment.Shuffle = 7
	options := Options{Metadata: testbed.PostgresMetadata(t, deployment)}
	if testbed.UpdatingGolden() {
		must(t, Generate(t.Context(), options, ".."))
		return
	}
	dir := t.TempDir()
	write(t, dir, "go.mod", "module chiron-mcp\n")
	must(t, Generate(t.Context(), options, dir))
	must(t, os.Remove(filepath.Join(dir, "go.mod")))

	fresh := tree(t, dir)
	for path, content := range fresh {
		testbed.CheckGolden(t, filepath.Join("..", path), []byte(content))
	}
	for _, top := range []string{"gen", "sql"} {
		for name := range tree(t, filepath.Join("..", top)) {
			if path := top + "/" + name; fresh[path] == "" && !strings.HasPrefix(path, "sql/metadata/") {
				t.Errorf("%s is no longer generated; delete it", path)
			}
		}
	}
}
