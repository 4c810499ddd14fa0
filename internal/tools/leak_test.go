package tools_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// detector finds any of many secrets in one pass over a text.
type detector struct{ *strings.Replacer }

func detect(secrets []string) detector {
	var pairs []string
	for _, secret := range secrets {
		pairs = append(pairs, secret, "\x00"+secret+"\x00")
	}
	return detector{strings.NewReplacer(pairs...)}
}

// first returns the first secret in a JSON text, or "".
func (d detector) first(text string) string {
	_, rest, _ := strings.Cut(d.Replace(text), "\x00")
	secret, _, _ := strings.Cut(rest, "\x00")
	return secret
}

// sweep is all that one identity could get from the server.
type sweep struct {
	// answered says of each listed tool whether it answered some call.
	answered map[string]bool
	// phi and hidden hold, by tool or resource, a question whose answer had such a secret.
	phi, hidden map[string]string
}

// sweepAs lists the tools and resources, makes every probe of each tool, and
// reads each resource. Every gate that a setting can open is open.
func sweepAs(t *testing.T, user, ceiling string) sweep {
	t.Helper()
	client := mcptest.Connect(t, testbed.Demo(t), user, "MAX_ACCESS_LEVEL="+ceiling, "OPERATOR=1", "ALLOW_SAVE=1", "CALLS_PER_MINUTE=1000000")
	s := sweep{answered: map[string]bool{}, phi: map[string]string{}, hidden: map[string]string{}}
	read := func(source, question, answer string) {
		if secret := planted().phi.first(answer); secret != "" {
			s.phi[source] = secret + " in answer to " + question
		}
		if secret := planted().hidden.first(answer); secret != "" {
			s.hidden[source] = secret + " in answer to " + question
		}
	}
	tools := client.List()
	read("initialize", "", mcptest.JSON(t, client.InitializeResult()))
	read("tools/list", "", mcptest.JSON(t, tools))
	for _, tool := range tools {
		s.answered[tool.Name] = false
		for _, arguments := range probesOf(t, asNode(t, tool.InputSchema)) {
			reply := client.Try(tool.Name, arguments)
			s.answered[tool.Name] = s.answered[tool.Name] || !reply.Refused
			read(tool.Name, arguments, reply.Text)
		}
	}
	listed, err := client.ListResources(t.Context(), nil)
	if err != nil || len(listed.Resources) == 0 {
		t.Fatalf("resources/list: %v, %v", listed, err)
	}
	read("resources/list", "", mcptest.JSON(t, listed))
	uris := []string{"chiron://" + demo.ID + "/concepts"} // even where it is not listed
	for _, resource := range listed.Resources {
		uris = append(uris, resource.URI)
	}
	for _, uri := range uris {
		result, err := client.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: uri})
		read("resources/read", uri, mcptest.JSON(t, map[string]any{"result": result, "error": errorText(err)}))
	}
	return s
}

func errorText(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

func TestNoToolLeaksToARestrictedIdentity(t *testing.T) {
	t.Parallel()
	// A ceiling of phi leaves the grant alone to protect the data; admin's grant is phi.
	ceilings := map[string]string{
		"demouser": "phi", "agguser": "phi", "admin": "deid", "sitea": "phi",
		"nolabs": "phi", "nogroup": "phi", "noworkspace": "phi", "nodetails": "phi",
	}
	for user, ceiling := range ceilings {
		t.Run(user, func(t *testing.T) {
			t.Parallel()
			s := sweepAs(t, user, ceiling)
			for source, leak := range s.phi {
				t.Errorf("%s gave PHI: %s", source, leak)
			}
			for source, leak := range s.hidden {
				if slices.Contains([]string{"sitea", "nogroup", "noworkspace"}, user) {
					t.Errorf("%s gave a hidden subject's value: %s", source, leak)
				}
			}
			for tool, answered := range s.answered {
				if user == "admin" && !answered {
					t.Errorf("%s refused every probe, so it is not covered: teach probe.named its arguments", tool)
				}
			}
		})
	}
}

func TestTheLeakSweepSeesWhatIsPlanted(t *testing.T) {
	t.Parallel()
	s := sweepAs(t, "admin", "phi")
	givingValues := []string{
		"chiron_concept_values", "chiron_crosstab", "chiron_describe_concept", "chiron_export_table", "chiron_find_concepts",
		"chiron_run_saved_report", "chiron_run_table", "chiron_search_text", "chiron_subject_summary", "demo_count", "demo_describe", "demo_filter",
	}
	for kind, found := range map[string]map[string]string{"PHI": s.phi, "a value hidden from site A": s.hidden} {
		for _, tool := range givingValues {
			if found[tool] == "" {
				t.Errorf("the sweep drew no %s from %s, only from %v", kind, tool, slices.Sorted(maps.Keys(found)))
			}
		}
	}
}
