package server_test

import (
	"os"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/dev/testbed"
)

func TestAWriteIsRecordedOnceUnlessItsCommitFails(t *testing.T) {
	onEachTransport(t, nil, func(t *testing.T, r *running, session *mcp.ClientSession) {
		expectAnswer(t, session, "write", `{}`)
		expectRefusal(t, session, "write", `{"fail":{}}`, "The commit failed")
		all := records(t, r.auditLog)
		if len(all) != 3 || !all[0].Commits || all[0].Outcome != "ok" || all[0].Dataset != "clinic" ||
			!all[1].Commits || all[2].Commits || all[2].RequestID != all[1].RequestID || all[2].Outcome != "unavailable" {
			t.Errorf("got %+v", all)
		}
	})
}

func TestNoRecordNoWrite(t *testing.T) {
	site := testbed.Demo(t)
	_, session := spawnStdio(t, site.Environ("demouser", "ALLOW_SAVE=1"))
	stored := func() (n int) {
		must(t, site.MetadataDB(t).QueryRow(`SELECT count(*) FROM chiron_usercreatedcontent`).Scan(&n))
		return n
	}
	const save = `{"dataset_id":"demo","cohort_def":[]}`
	expectAnswer(t, session, "chiron_open_in_ui", save)
	if all := records(t, site.AuditLog); len(all) != 1 || !all[0].Commits || all[0].Level != "deid" {
		t.Errorf("got %+v", all)
	}
	before := stored()
	must(t, os.Remove(site.AuditLog))
	must(t, os.Mkdir(site.AuditLog, 0o700))
	expectRefusal(t, session, "chiron_open_in_ui", save, "audit log cannot be written")
	if after := stored(); after != before {
		t.Errorf("%d reports became %d", before, after)
	}
}

func TestStrictCallsAreLimitedBeforeTheirWork(t *testing.T) {
	for setting, allowed := range map[string]int{"LOG_LEVEL=info": 30, "STRICT_CALLS_PER_MINUTE=2": 2, "STRICT_CALLS_PER_DAY=3": 3, "CALLS_PER_MINUTE=35": 35, "TOOL_CALLS_PER_MINUTE=strict=33": 33} {
		t.Run(setting, func(t *testing.T) {
			r := run(t, setting)
			session := connect(t, &mcp.IOTransport{Reader: r.stdout, Writer: r.stdin}, "")
			answered := 0
			for ; answered < 100; answered++ {
				if _, failed := ask(t, session, "strict", `{}`); failed {
					break
				}
			}
			// The allowance refills meanwhile, on a slow machine.
			if answered < allowed || answered > allowed+2 || int(r.done.Load()) != answered || records(t, r.auditLog)[answered].Outcome != "limited" {
				t.Errorf("%d calls were answered and %d did their work, want %d", answered, r.done.Load(), allowed)
			}
			if allowed <= 30 {
				expectAnswer(t, session, "echo", `{}`)
			}
		})
	}
}

func TestOnlyAnIdentityWithStrictCountsHasTheirLimit(t *testing.T) {
	site := testbed.Demo(t)
	settings := []string{"COUNT_PRIVACY=strict", "COUNT_KEY=" + apiKey, "STRICT_CALLS_PER_MINUTE=1"}
	_, strict := spawnStdio(t, site.Environ("agguser", settings...))
	_, exact := spawnStdio(t, site.Environ("demouser", settings...))
	_, err := strict.ListTools(t.Context(), nil)
	must(t, err)
	expectAnswer(t, strict, "demo_count", `{}`)
	for tool, arguments := range map[string]string{"demo_count": `{}`, "chiron_datasets": `{}`, "chiron_count_cohort": `{"dataset_id":"demo","cohort_def":[]}`} {
		expectRefusal(t, strict, tool, arguments, "CHIRON_MCP_STRICT_CALLS_PER_MINUTE")
		expectAnswer(t, exact, tool, arguments)
	}
}
