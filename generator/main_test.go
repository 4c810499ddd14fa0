package generator

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// tiny returns a deployment with a one-concept dataset for each id.
func tiny(ids ...string) (d synthetic.Deployment) {
	for _, id := range ids {
		root := synthetic.Collection{ID: "subject", Concepts: []synthetic.Concept{{ID: id + "_sex", Handler: synthetic.Category}}}
		d.Datasets = append(d.Datasets, synthetic.Dataset{ID: id, Collections: []synthetic.Collection{root}})
	}
	return d
}

// tree returns the content of every file under dir, by path.
func tree(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, path))
		files[path] = string(content)
		return err
	}))
	return files
}

func write(t *testing.T, dir, path, content string) {
	t.Helper()
	must(t, writeFile(filepath.Join(dir, path), []byte(content)))
}

func goIn(t *testing.T, dir string, args ...string) (string, error) {
	output, err := newCommand(t.Context(), dir, "go", args...).CombinedOutput()
	return string(output), err
}
