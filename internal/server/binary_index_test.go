package server_test

import (
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/server/auth/authtest"
)

func TestPreloadUnderTokensLoadsPHIOnlyOnceItsUserCalls(t *testing.T) {
	t.Parallel()
	site, provider := testbed.Demo(t), authtest.Start(t)
	p, url := spawnHTTP(t, site.Environ("", append(provider.Environ(), "INDEX=preload", "OPERATOR=1", "MAX_ACCESS_LEVEL=phi", "METRICS_ADDRESS=127.0.0.1:0")...))
	session := connect(t, httpTransport(url, provider.JWT("admin", nil)), "2025-11-25")
	loaded := func() (bytes float64) {
		eventually(t, "a ready index", func() bool {
			result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "chiron_server_info"})
			must(t, err)
			index := result.StructuredContent.(map[string]any)["index"].(map[string]any)
			bytes = index["bytes"].(float64)
			return index["state"] == "ready"
		})
		return bytes
	}
	ask := func() { takeCensus(site).expect(t, session, "demouser", 50_000) } // who sees everybody, as admin does
	before := loaded()
	ask()
	if after := loaded(); before == 0 || after <= before {
		t.Errorf("the index held %v bytes before a user of PHI called, and %v after", before, after)
	}
	eventually(t, "an answer of the index in the metrics", func() bool {
		ask()
		return strings.Contains(request(t, "GET", p.log.url(t, "serving metrics"), "").body, `chiron_mcp_answers_total{evaluator="index"} `)
	})
}
