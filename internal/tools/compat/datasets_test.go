package compat_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// onBothMetadata tests the demo beside two datasets that the server lacks:
// "annex", which admin may use, and the unlisted "vault", which only root may.
func onBothMetadata(t *testing.T, test func(*testing.T, *testbed.Site)) {
	t.Parallel()
	site := testbed.DemoWith(t, func(d *synthetic.Deployment) {
		for _, id := range []string{"annex", "vault"} {
			d.Datasets = append(d.Datasets, synthetic.Dataset{
				ID: id, Description: "The " + id + ".\n\nAges <18 & over.", Unlisted: id == "vault", Loads: []synthetic.Load{{Start: time.Now()}},
				Collections: []synthetic.Collection{{ID: "person"}},
			})
		}
		for i, user := range d.Users {
			if id := map[string]string{"admin": "annex", "root": "vault"}[user.Name]; id != "" {
				d.Users[i].Grants = append(d.Users[i].Grants, synthetic.Grant{Dataset: id, Level: "phi"})
			}
		}
	})
	postgres := site.OnPostgres(t)
	t.Run("sqlite", func(t *testing.T) { test(t, site) })
	t.Run("postgres", func(t *testing.T) { test(t, postgres) })
}

// wantEach compares one key of each item of a list.
func wantEach(t *testing.T, reply mcptest.Reply, path, key, want string) {
	t.Helper()
	values := []any{}
	for _, item := range reply.At(path).([]any) {
		values = append(values, item.(map[string]any)[key])
	}
	if got := mcptest.JSON(t, values); got != want {
		t.Errorf("%s.*.%s is %s, want %s", path, key, got, want)
	}
}

func wantNoneOf(t *testing.T, text string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			t.Errorf("%q is shown in %s", secret, text)
		}
	}
}

func TestDatasetsGivesTheCappedLevelOrTheReasonF1(t *testing.T) {
	onBothMetadata(t, func(t *testing.T, site *testbed.Site) {
		reply := mcptest.Connect(t, site, "admin", "MAX_ACCESS_LEVEL=agg").Call("chiron_datasets", `{}`)
		reply.Want("access_ceiling", `"agg"`)
		reply.Want("datasets.1", map[string]any{
			"dataset_id": "demo", "name": "Demo clinic", "description": site.Deployment.Datasets[0].Description, "accessible": true,
			"access_level": "agg", "raw_access_level": "phi", "can_view_workspace": true, "can_view_subject_details": true, "subject_level_data": false,
			"tools": map[string]string{"describe": "demo_describe", "filter": "demo_filter", "count": "demo_count"},
		})
		reply.Want("datasets.0.description", `"The annex.\n\nAges <18 & over."`)
		if why, _ := reply.At("datasets.0.unavailable").(string); !strings.Contains(why, "generated without") {
			t.Errorf("annex is not shown as unavailable: %s", reply.Text)
		}

		reply = mcptest.Connect(t, site, "stranger").Call("chiron_datasets", `{"dataset_id": "demo"}`)
		wantEach(t, reply, "datasets", "accessible", `[false]`)
		if why, _ := reply.At("datasets.0.reason").(string); !strings.Contains(why, "has no ChironUser on dataset") {
			t.Errorf("no reason in %s", reply.Text)
		}
	})
}

func TestDatasetsOmitsWhatIsUnlistedOrOffTheAllowlistF19(t *testing.T) {
	onBothMetadata(t, func(t *testing.T, site *testbed.Site) {
		wantEach(t, mcptest.Connect(t, site, "root", "OPERATOR=1").Call("chiron_datasets", `{}`), "datasets", "dataset_id", `["annex","demo","vault"]`)
		client := mcptest.Connect(t, site, "admin", "DATASETS=demo,vault")
		wantEach(t, client.Call("chiron_datasets", `{}`), "datasets", "dataset_id", `["demo"]`)
		for _, id := range []string{"annex", "vault", "nowhere"} {
			client.Refused("chiron_datasets", map[string]string{"dataset_id": id}, "No dataset '"+id+"'.")
		}
	})
}

func TestResourcesFollowTheSameAccessRules(t *testing.T) {
	onBothMetadata(t, func(t *testing.T, site *testbed.Site) {
		const concepts = "chiron://demo/concepts"
		read := func(client *mcptest.Client, uri string) string {
			result, err := client.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: uri})
			if err != nil {
				return err.Error()
			}
			return result.Contents[0].Text
		}
		for user, want := range map[string]string{"nolabs": `"demo__subject__gender"`, "noworkspace": "can_view_workspace", "stranger": "has no ChironUser"} {
			client := mcptest.Connect(t, site, user)
			text := read(client, concepts)
			if !strings.Contains(text, want) {
				t.Errorf("%s reads %s, want %s", user, text, want)
			}
			wantNoneOf(t, text, "demo__lab__", "last_name", "import_batch")
			if got, want := read(client, "chiron://datasets"), client.Call("chiron_datasets", `{}`).Text; got != want {
				t.Errorf("%s reads %s, want %s", user, got, want)
			}
			listed, err := client.ListResources(t.Context(), nil)
			if err != nil || slices.ContainsFunc(listed.Resources, func(r *mcp.Resource) bool { return r.URI == concepts }) != (user == "nolabs") {
				t.Errorf("%s is listed %s, %v", user, mcptest.JSON(t, listed), err)
			}
		}

		client := mcptest.Connect(t, site, "demouser")
		walk := func(uri string) (ids []string) {
			for uri != "" {
				var page struct {
					Next     string `json:"next_uri"`
					Concepts []struct {
						ID string `json:"concept_id"`
					}
				}
				if text := read(client, uri); json.Unmarshal([]byte(text), &page) != nil {
					t.Fatal(text)
				}
				for _, concept := range page.Concepts {
					ids = append(ids, concept.ID)
				}
				uri = page.Next
			}
			return ids
		}
		if whole, paged := walk(concepts), walk(concepts+"?limit=20"); len(whole) <= 40 || !slices.Equal(whole, paged) {
			t.Errorf("whole: %q\npaged: %q", whole, paged)
		}
		for uri, want := range map[string]string{
			"chiron://demo": "no resource", "demo/concepts": "no resource", "chiron://vault/concepts": "No dataset",
			concepts + "?page=2": "only limit and offset", concepts + "?limit=501": "limit must be",
		} {
			if got := read(client, uri); !strings.Contains(got, want) {
				t.Errorf("%s: got %s, want %s", uri, got, want)
			}
		}
	})
}

func TestServerInfoShowsOnlyTheDriftThatTheUserMayKnowOf(t *testing.T) {
	onBothMetadata(t, func(t *testing.T, site *testbed.Site) {
		client := mcptest.Connect(t, site, "nolabs", "MAX_EXPORT_ROWS=77", "AUDIT_LOG="+site.AuditLog+".keyed", "AUDIT_KEY="+strings.Repeat("hunter2", 5))
		before := client.Call("chiron_server_info", `{}`)
		before.Want("identity", `"nolabs"`)
		before.Want("limits.max_export_rows", 77)
		before.Want("datasets.0.drift", `[]`)
		before.Want("datasets.0.live_fingerprint", strconv.Quote(before.At("datasets.0.fingerprint").(string)))
		wantNoneOf(t, before.Text, "hunter2", "127.0.0.1", site.Metadata, site.AuditLog, "annex")

		site.ExecMetadata(t, editConcept("lab.test", "has_phi = true"))
		site.ExecMetadata(t, editCollection("lab", "name = 'Laboratory'"))
		site.ExecMetadata(t, editConcept("subject.import_batch", "published = true"))
		site.ExecMetadata(t, editConcept("subject.gender", "multivalue = true"))
		after := client.Call("chiron_server_info", `{}`)
		after.Want("datasets.0.drift", `[{"id": "concept-multivalue-changed", "grade": "breaking", "collection": "subject",
			"concept": "demo__subject__gender", "refused": true}]`)
		if after.At("datasets.0.fingerprint") != before.At("datasets.0.fingerprint") || after.At("datasets.0.live_fingerprint") == before.At("datasets.0.fingerprint") {
			t.Errorf("the wrong fingerprint changed:\n%s\n%s", before.Text, after.Text)
		}
		mcptest.Connect(t, site, "noworkspace").Call("chiron_server_info", `{}`).Want("datasets.0.drift", `[]`)

		all := mcptest.Connect(t, site, "admin", "OPERATOR=1").Call("chiron_server_info", `{"limit": 3}`)
		wantEach(t, all, "datasets.0.drift", "message", `["is now flagged PHI","is now multi-valued","was added or published"]`)
		all.Want("datasets.0.drift_page.total", 4)
		mcptest.Connect(t, site, "retired").Refused("chiron_server_info", `{}`, "is inactive")
	})
}
