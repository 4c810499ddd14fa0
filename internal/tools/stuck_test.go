package tools_test

import (
	"os"
	"strings"
	"sync"
	"testing"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestEndlessCallsEndAtTheTimeLimitAndBlockNobody(t *testing.T) {
	testbed.Slow(t)
	site := testbed.Install(t, synthetic.Deployment{
		Datasets: []synthetic.Dataset{{ID: "one", Subjects: synthetic.List(synthetic.Subject{}), Collections: []synthetic.Collection{
			{ID: "subject", Concepts: []synthetic.Concept{{ID: "arm", Handler: synthetic.Category}}},
			{ID: "lab", EventStart: "date", Concepts: []synthetic.Concept{{ID: "date", Handler: synthetic.Date}, {ID: "value", Handler: synthetic.Integer}}},
		}}},
		Users: []synthetic.User{{Name: "user", Grants: []synthetic.Grant{{Dataset: "one", Level: "deid"}}}},
	})
	testbed.Exec(t, site.Warehouse, `INSERT INTO one.lab (_id, _subject_id, date, value)
		SELECT n, subject._id, date '1901-01-01' + n / 5, n % 1000 FROM one.subject, generate_series(1, 200000) n`)
	client := mcptest.Server{
		Site: site, User: "user", Datasets: mcptest.Generate(t, site, kit.Overrides{}),
		Settings: []string{"INDEX=preload", "CACHE_BYTES=0", "CALL_TIMEOUT=5s", "MAX_CONCURRENT_QUERIES=2"},
	}.Connect(t)
	awaitIndex(client)
	client.Call("one_count", `{"where": {"lab": [{"name": "a", "pick": "first_qualifying"},
		{"when": {"relative_to": "a", "from_days": 1}, "count": {"max": 0}}]}}`).Want("subject_count", 1)

	// The window rules out only half of the pairs, and none of the others passes.
	const endless = 4
	var calls sync.WaitGroup
	for i := range endless {
		calls.Go(func() {
			client.Refused("one_count", `{"where": {"lab": [{"name": "a"}, {"name": "b", "when": {"relative_to": "a", "from_days": 1},
				"keep_if": "b.value - a.value > 1000`+strings.Repeat("0", i)+`"}]}}`, "")
		})
	}
	timedOut := func() int {
		log, err := os.ReadFile(site.AuditLog)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Count(string(log), `"outcome":"timeout"`)
	}
	answered := 0
	for ; timedOut() == 0 && !t.Failed(); answered++ {
		client.Call("one_count", `{"where": {"lab": [{"match": {"value": {"gte": 999}}}]}}`).Want("subject_count", 1)
	}
	calls.Wait()
	if answered < 10 || timedOut() != endless {
		t.Errorf("%d calls were answered meanwhile, and %d of %d were recorded as timed out", answered, timedOut(), endless)
	}
}
