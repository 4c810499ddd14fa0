package released_test

import (
	"strings"
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

// A program reads its flags in order, so it reaches --help only if it knows those before.
func TestEveryFlagIsAccepted(t *testing.T) {
	t.Parallel()
	const source = " --metadata m --config c --dataset a,b --dataset c"
	for _, line := range []string{
		"chiron-mcp --env-file f --version",
		"chiron-mcp demo --user admin --subjects 5 --tour",
		"chiron-mcp doctor --user u --env-file f",
		"chiron-mcp grant list --user u --dataset d --json",
		"chiron-mcp grant set u d --level phi --group a --group b --no-groups --workspace=false --subject-details=true",
		"chiron-mcp grant revoke u d --reports-to v --delete-reports",
		"chiron-mcp audit verify f --anchor h --env-file f",
		"chiron-gen generate --out d --runtime r" + source,
		"chiron-gen build -o f --runtime r" + source,
		"chiron-gen check --out d --fail-on any --fail-on breaking --fail-on additive --fail-on cosmetic --format json --warehouse w --schema-prefix p" + source,
		"chiron-gen diff --fail-on security --format github",
		"chiron-gen lint --format markdown" + source,
		"chiron-gen indexes --warehouse w --schema-prefix p" + source,
		"chiron-ask --listen 127.0.0.1:0 --server-url u --version",
	} {
		words := strings.Fields(line)
		run(t, command(t, nil, words[0], append(words[1:], "--help")...), 0)
		run(t, command(t, nil, words[0], append(words[1:], "--no-such-flag", "--help")...), 2)
	}
	for _, line := range []string{"chiron-mcp version", "chiron-mcp --version", "chiron-mcp help", "chiron-gen version", "chiron-ask --version"} {
		program, argument, _ := strings.Cut(line, " ")
		stdout, _ := run(t, command(t, nil, program, argument), 0)
		wantIn(t, stdout, program+" ")
	}
}

func TestTheOperatorsCommands(t *testing.T) {
	t.Parallel()
	site := testbed.Demo(t)
	settings := tempFile(t, "CHIRON_MCP_METADATA_DB='"+site.Metadata+"'\nCHIRON_MCP_WAREHOUSE_URL="+site.Warehouse+
		"\nCHIRON_MCP_USERNAME=demouser\nCHIRON_MCP_AUDIT_LOG='"+site.AuditLog+"'\n")
	do := func(status int, line string) string {
		t.Helper()
		stdout, _ := run(t, command(t, nil, "chiron-mcp", append([]string{"--env-file", settings}, strings.Fields(line)...)...), status)
		return stdout
	}
	const list = "grant list --json --user stranger --dataset demo"

	wantIn(t, do(0, "doctor"), "demo")
	do(1, "doctor --user retired")
	do(0, "grant set stranger demo --level agg --group site_a --workspace=false --subject-details=false")
	wantIn(t, do(0, list), `"agg"`, `["site_a"]`, `"version":1`)
	facts{"grant list --json": shape(t, do(0, list))}.keep(t, "chiron-mcp")
	do(0, "grant set stranger demo --no-groups")
	if grants := do(0, list); strings.Contains(grants, "site_a") {
		t.Errorf("--no-groups left %s", grants)
	}
	do(0, "grant revoke demouser demo --reports-to sitea")
	do(0, "grant revoke sitea demo --delete-reports")
	if grants := do(0, "grant"); strings.Contains(grants, "demouser") || strings.Contains(grants, "sitea") || !strings.Contains(grants, "agguser") {
		t.Errorf("after two revocations:\n%s", grants)
	}
}

func TestTheDemo(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	client := overStdio(t, command(t, nil, "chiron-mcp", "demo", "--user", "admin", "--subjects", "7"))
	wantIn(t, client.call("demo_count", `{"by": ["subject.last_name"]}`), `"subject_count":7`)
	must(t, client.Close())
}
