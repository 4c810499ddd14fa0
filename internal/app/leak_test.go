package app_test

import (
	"fmt"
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

// A finder returns what an answer gives away, or "".
type finder func(question, answer string) string

func (d detector) find(_, answer string) string { return d.first(answer) }

// The kinds of secret that a sweep can look for.
const (
	phiSecret        = "PHI"
	subjectSecret    = "a value hidden from site A"
	collectionSecret = "a trace of a hidden collection"
	countSecret      = "a small count"
)

// sweeper is an identity, and the kinds of secret to look for in what it is told.
type sweeper struct {
	user, ceiling string
	kinds         []string
	maskLimit     int
	// settings change the defaults.
	settings []string
}

// chironsRules are the weaker ones that a site may choose. They release exact counts, so a small one is likelier to slip out.
var chironsRules = []string{"COUNT_PRIVACY=chiron", "AGES_OVER_89=shown"}

// sweep is all that one identity could get from the server.
type sweep struct {
	// answered says of each listed tool whether it answered some call.
	answered map[string]bool
	// found holds, by kind of secret and then by tool or resource, a question whose answer had one.
	found map[string]map[string]string
}

// sweep lists the tools and resources, makes one in every stride of each tool's
// probes, and reads each resource. Every gate that a setting can open is open.
func (who sweeper) sweep(t *testing.T, stride int) sweep {
	t.Helper()
	open := []string{
		"MAX_ACCESS_LEVEL=" + who.ceiling, fmt.Sprint("MASK_LIMIT=", who.maskLimit),
		"OPERATOR=1", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1", "CALLS_PER_MINUTE=1000000", "STRICT_CALLS_PER_DAY=1000000",
	}
	client := mcptest.Connect(t, testbed.Demo(t), who.user, slices.Concat(testbed.SafeDefaults, open, who.settings)...)
	finders := map[string]finder{
		phiSecret: planted().phi.find, subjectSecret: planted().hidden.find,
		collectionSecret: hiddenCollectionTrace, countSecret: smallCount(who.maskLimit),
	}
	s := sweep{answered: map[string]bool{}, found: map[string]map[string]string{}}
	for _, kind := range who.kinds {
		s.found[kind] = map[string]string{}
	}
	read := func(source, question, answer string) {
		for kind, found := range s.found {
			// A listing's numbers are those of its schemas, and one leak a source is enough.
			if kind == countSecret && question == "" || found[source] != "" {
				continue
			}
			if secret := finders[kind](question, answer); secret != "" {
				found[source] = secret + " in answer to " + question
			}
		}
	}
	tools := client.List()
	read("initialize", "", mcptest.JSON(t, client.InitializeResult()))
	read("tools/list", "", mcptest.JSON(t, tools))
	for _, tool := range tools {
		s.answered[tool.Name] = false
		for probes := range slices.Chunk(probesOf(t, asNode(t, tool.InputSchema), s.found[countSecret] != nil), stride) {
			arguments := probes[0]
			reply := client.Try(tool.Name, arguments)
			s.answered[tool.Name] = s.answered[tool.Name] || !reply.Refused
			read(tool.Name, arguments, reply.Text)
			if reply.Figure != nil {
				read(tool.Name, arguments, mcptest.JSON(t, map[string]any{"figure": reply.Figure, "drawn": countsIn(reply.Figure)}))
			}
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

// A ceiling of phi leaves the grant alone to protect the data. The grants of admin and root are phi.
var restricted = map[string]sweeper{
	"demouser":    {"demouser", "phi", []string{phiSecret}, 5, nil},
	"agguser":     {"agguser", "phi", []string{phiSecret, countSecret}, 5, nil},
	"exact agg":   {"agguser", "phi", []string{phiSecret, countSecret}, 5, chironsRules},
	"capped deid": {"admin", "deid", []string{phiSecret}, 5, nil},
	"capped agg":  {"root", "agg", []string{phiSecret, countSecret}, 40, chironsRules},
	"sitea":       {"sitea", "phi", []string{phiSecret, subjectSecret}, 5, nil},
	"nolabs":      {"nolabs", "phi", []string{phiSecret, collectionSecret}, 5, nil},
	"nogroup":     {"nogroup", "phi", []string{phiSecret, subjectSecret, collectionSecret}, 5, nil},
	"noworkspace": {"noworkspace", "phi", []string{phiSecret, subjectSecret}, 5, nil},
	"nodetails":   {"nodetails", "phi", []string{phiSecret}, 5, nil},
}

func (s sweep) wantNothingFound(t *testing.T) {
	t.Helper()
	for kind, found := range s.found {
		for source, leak := range found {
			t.Errorf("%s gave %s: %s", source, kind, leak)
		}
	}
}

func TestNoToolLeaksToARestrictedIdentity(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	for name, who := range restricted {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := who.sweep(t, 1)
			s.wantNothingFound(t)
			for tool, answered := range s.answered {
				if who.user == "admin" && !answered {
					t.Errorf("%s refused every probe, so it is not covered: teach probe.named its arguments", tool)
				}
			}
		})
	}
}

// This is the part of the sweep that fits in `make test`, and looks for every kind of secret.
func TestNoToolLeaksInASampleOfTheProbes(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"agguser", "exact agg", "sitea", "nolabs"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			restricted[name].sweep(t, 17).wantNothingFound(t)
		})
	}
}

func TestTheLeakSweepSeesWhatIsPlanted(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	givingValues := []string{
		"chiron_concept_values", "chiron_crosstab", "chiron_describe_concept", "chiron_export_table", "chiron_find_concepts",
		"chiron_run_saved_report", "chiron_run_table", "chiron_search_text", "chiron_subject_summary", "cohort_compare", "cohort_rows",
		"demo_count", "demo_describe", "demo_filter",
	}
	giving := map[string][]string{
		phiSecret: givingValues, subjectSecret: givingValues,
		countSecret: {
			"chiron_concept_values", "chiron_count_cohort", "chiron_crosstab", "chiron_describe_concept", "demo_count", "demo_describe", "demo_filter",
		},
		collectionSecret: {
			"chiron_concept_values", "chiron_count_cohort", "chiron_crosstab", "chiron_describe_concept", "chiron_find_concepts", "chiron_run_table",
			"chiron_subject_summary", "demo_count", "demo_describe", "demo_filter", "resources/read", "tools/list",
		},
	}
	s := sweeper{"admin", "phi", slices.Collect(maps.Keys(giving)), 5, nil}.sweep(t, 1)
	for kind, sources := range giving {
		for _, source := range sources {
			if s.found[kind][source] == "" {
				t.Errorf("the sweep did not draw %s from %s, only from %v", kind, source, slices.Sorted(maps.Keys(s.found[kind])))
			}
		}
	}
}

func TestAHiddenSubjectReadsAsAnAbsentOne(t *testing.T) {
	site := testbed.Demo(t)
	about := func(id any) map[string]any { return map[string]any{"dataset_id": "demo", "subject_id": id} }
	client, seen, hidden := mcptest.Connect(t, site, "sitea"), planted().subjectIDs[0], planted().subjectIDs[1]
	client.Call("chiron_subject_summary", about(seen))
	absent := client.Refused("chiron_subject_summary", about("P9999999"), "No visible subject").At("error")
	client.Refused("chiron_subject_summary", about(hidden), "").Want("error", mcptest.JSON(t, &absent))
	if summary := mcptest.Connect(t, site, "nolabs").Call("chiron_subject_summary", about(hidden)).Text; strings.Contains(summary, `"lab"`) {
		t.Errorf("nolabs is told of labs: %s", summary)
	}
	for user, gate := range map[string]string{
		"nodetails": "can_view_subject_details", "noworkspace": "can_view_workspace", "agguser": "cannot see subject-level data",
	} {
		mcptest.Connect(t, site, user).Refused("chiron_subject_summary", about(seen), gate)
	}
}
