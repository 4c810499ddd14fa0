package app_test

import (
	"os"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

func TestAGrantChangesOnlyOnTheRecord(t *testing.T) {
	site := testbed.Demo(t)
	expect(t, site.Environ("", "AUDIT_LOG="+t.TempDir()), "grant set stranger demo --level phi", 1, "nothing was changed", "CHIRON_MCP_AUDIT_LOG")
	environ := site.Environ("")
	expect(t, environ, "grant list --user stranger --json", 0, `"grants":[]`)

	expect(t, environ, "grant set stranger demo --level agg --no-groups", 0)
	expect(t, environ, "grant revoke demouser demo", 1)
	expect(t, environ, "grant revoke stranger demo", 0)
	expect(t, environ, "audit verify "+site.AuditLog, 0, "ok: 3 records")
	data, err := os.ReadFile(site.AuditLog)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(data), "\n")
	for i, want := range []string{
		`"method":"grant/set","tool":"","dataset":"demo","parameters":{"user":"stranger","level":"agg","groups":[]},"outcome":"ok"`,
		`"method":"grant/revoke","tool":"","dataset":"demo","parameters":{"user":"demouser"},"outcome":"invalid"`,
		`"method":"grant/revoke","tool":"","dataset":"demo","parameters":{"user":"stranger"},"outcome":"ok"`,
	} {
		if !strings.Contains(lines[i], want) || !strings.Contains(lines[i], `"identity":"os:`) {
			t.Errorf("no %s in %s", want, lines[i])
		}
	}
}
