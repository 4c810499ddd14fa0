package mcptest

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

// ConnectTo installs one dataset, and connects as a user with a grant at that level.
func ConnectTo(t *testing.T, dataset synthetic.Dataset, level string) *Client {
	t.Helper()
	site := testbed.Install(t, synthetic.Deployment{
		Datasets: []synthetic.Dataset{dataset},
		Users:    []synthetic.User{{Name: "user", Grants: []synthetic.Grant{{Dataset: dataset.ID, Level: level}}}},
	})
	return Server{Site: site, User: "user", Datasets: Generate(t, site, kit.Overrides{})}.Connect(t)
}

// With returns a copy of some arguments, with one more.
func With(object map[string]any, key string, value any) map[string]any {
	object = maps.Clone(object)
	object[key] = value
	return object
}

// Holds fails the test unless the part at a path, as text, contains a string.
func (r Reply) Holds(path, part string) {
	r.t.Helper()
	if got := fmt.Sprint(r.At(path)); !strings.Contains(got, part) {
		r.t.Errorf("%s is %.600q, which lacks %q", path, got, part)
	}
}
