package generator

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

func TestThePrintedIdentifiersCanBePastedIntoTheConfiguration(t *testing.T) {
	deployment := tiny("site")
	root := &deployment.Datasets[0].Collections[0]
	root.Concepts = append(root.Concepts,
		synthetic.Concept{ID: "last_name", Handler: synthetic.Text},
		synthetic.Concept{ID: "phone", Handler: synthetic.Text},
		synthetic.Concept{ID: "ssn", Handler: synthetic.Text, PHI: true},
	)
	metadata, dir := testbed.SQLiteMetadata(t, deployment), t.TempDir()
	resolve := func(config string) (printed string, phi map[string]bool) {
		write(t, dir, "site.yaml", "version: 1\n"+config)
		var log strings.Builder
		lock, err := Options{Metadata: metadata, Config: filepath.Join(dir, "site.yaml"), Log: &log}.resolve(t.Context(), nil)
		must(t, err)
		phi = map[string]bool{}
		for _, concept := range lock.Datasets[0].Collections[0].Concepts {
			phi[concept.ID] = concept.PHI
		}
		_, printed, _ = strings.Cut(log.String(), "that --config names:\n")
		return printed, phi
	}

	printed, phi := resolve("")
	const want = `acknowledge:
  unflagged-identifier:
    - "last_name" # in the dataset "site"
    - "phone" # in the dataset "site"
`
	if diff := cmp.Diff(want, printed); diff != "" {
		t.Errorf("the list (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(map[string]bool{"site_sex": false, "last_name": true, "phone": true, "ssn": true}, phi); diff != "" {
		t.Errorf("PHI at first (-want +got):\n%s", diff)
	}

	printed, phi = resolve(printed)
	if printed != "" {
		t.Errorf("acknowledged concepts are listed again:\n%s", printed)
	}
	if diff := cmp.Diff(map[string]bool{"site_sex": false, "last_name": false, "phone": false, "ssn": true}, phi); diff != "" {
		t.Errorf("PHI once acknowledged (-want +got):\n%s", diff)
	}
}
