package search_test

import (
	"fmt"
	"strings"
	"testing"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/app"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/engine/enginetest"
)

func TestMain(m *testing.M) { testbed.Main(m) }

const tool = "chiron_search_text"

var model = enginetest.BagOfWords(256, 1, map[string]string{"dyspnea": "breathless", "hypertension": "pressure"})

// clinic is a site with a vector store and an endpoint.
type clinic struct {
	*testing.T
	*testbed.Site
	endpoint *enginetest.Embedder
	store    string
	datasets []kit.Dataset
}

// newClinic gives the subject Sn the nth remark, and a secret that is PHI. The
// user "even" sees only the subjects with even numbers.
func newClinic(t *testing.T, remarks ...string) *clinic {
	t.Helper()
	c := &clinic{T: t, store: testbed.VectorDatabase(t), endpoint: enginetest.StartEmbedder(model)}
	t.Cleanup(c.endpoint.Close)
	var subjects []synthetic.Subject
	for i, remark := range remarks {
		subjects = append(subjects, synthetic.Subject{
			Values:  synthetic.Record{"sid": fmt.Sprint("S", i+1), "even": i%2 == 1},
			Records: synthetic.Records{"visit": {{"remark": remark, "secret": "Zelda is breathless"}, {"remark": remark, "tags": []string{"sleep", "diet"}}}},
		})
	}
	concepts := []string{"sid", "even", "remark", "secret", "tags"}
	deployment := synthetic.Deployment{Datasets: []synthetic.Dataset{{
		ID: "reg", Subjects: synthetic.List(subjects...),
		Collections: []synthetic.Collection{
			{ID: "subject", RecordID: "sid", Concepts: []synthetic.Concept{{ID: "sid", Handler: synthetic.SubjectHyperlink}, {ID: "even", Handler: synthetic.Boolean}}},
			{ID: "visit", Concepts: []synthetic.Concept{
				{ID: "remark", Handler: synthetic.Text}, {ID: "secret", Handler: synthetic.Text, PHI: true}, {ID: "tags", Handler: synthetic.Text, Multi: true},
			}},
		},
		Groups: []synthetic.Group{
			{Name: "all", AllSubjects: true, Concepts: concepts}, {Name: "even", SubjectConcept: "even", Concepts: concepts},
			{Name: "tags", AllSubjects: true, Concepts: []string{"tags"}},
		},
	}}}
	for _, user := range [][3]string{{"phi", "phi", "all"}, {"deid", "deid", "all"}, {"agg", "agg", "all"}, {"even", "deid", "even"}, {"tags", "deid", "tags"}} {
		deployment.Users = append(deployment.Users, synthetic.User{Name: user[0], Grants: []synthetic.Grant{{Dataset: "reg", Level: user[1], Groups: []string{user[2]}}}})
	}
	c.Site = testbed.Install(t, deployment)
	c.datasets = mcptest.Generate(t, c.Site, kit.Overrides{})
	return c
}

func numbered(n int, format string) (texts []string) {
	for i := range n {
		texts = append(texts, fmt.Sprintf(format, i+1))
	}
	return texts
}

func (c *clinic) settings(more ...string) []string {
	return append([]string{"EMBEDDINGS_URL=" + c.endpoint.Base(), "EMBEDDINGS_MODEL=bag", "VECTOR_URL=" + c.store, "MAX_ACCESS_LEVEL=phi"}, more...)
}

func (c *clinic) as(user string, settings ...string) *mcptest.Client {
	c.Helper()
	return mcptest.Server{Site: c.Site, User: user, Settings: c.settings(settings...), Datasets: c.datasets}.Connect(c.T)
}

// run checks a command's exit status, and that its output holds some words.
func (c *clinic) run(command string, status int, holds string, settings ...string) {
	c.Helper()
	var output strings.Builder
	process := app.Process{Args: strings.Fields(command), Environ: c.Environ("deid", c.settings(settings...)...), Stdout: &output, Stderr: &output}
	if got := app.Run(c.Context(), process, c.datasets...); got != status || !strings.Contains(output.String(), holds) {
		c.Fatalf("%s exits %d, want %d and %q:\n%s", command, got, status, holds, &output)
	}
}

// change runs SQL on the warehouse, as an ETL might.
func (c *clinic) change(sql string) { testbed.Exec(c.T, c.Warehouse, sql) }

func searchNotes(mode, query string, more ...string) string {
	return "{" + strings.Join(append(more, fmt.Sprintf(`"dataset_id": "reg", "mode": %q, "query": %q`, mode, query)), ", ") + "}"
}

// ofHits lists one key of each hit.
func ofHits(reply mcptest.Reply, key string) (values []string) {
	for _, hit := range reply.At("results").([]any) {
		values = append(values, fmt.Sprint(hit.(map[string]any)[key]))
	}
	return values
}
