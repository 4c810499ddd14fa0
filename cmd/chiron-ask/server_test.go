package main

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
)

const chironUI = "https://chiron.example.org"

func TestHandoff(t *testing.T) {
	for _, api := range modeltest.APIs {
		t.Run(string(api), func(t *testing.T) {
			model := modeltest.New(t, api)
			b := newTab(t, model)
			site := testbed.Demo(t)
			url := start(t, model, site.Environ(demo.DefaultUser, "ALLOW_SAVE=1", "UI_URL="+chironUI))
			b.run("a report", url, func(t *testing.T, b tab) { openReport(t, b, site) })
			b.run("the workspace", url, func(t *testing.T, b tab) { replaceWorkspace(t, b, site) })
			b.run("saving is off", start(t, model, site.Environ(demo.DefaultUser)), func(_ *testing.T, b tab) {
				b.ask("How many?", use("demo_filter", diabetics), say("Here."))
				b.expectExactly(".count strong", fmt.Sprint(subjects(isDiabetic)))
				b.expectExactly(".card .open")
			})
		})
	}
}

func number(t *testing.T, site *testbed.Site, query string) (n int) {
	t.Helper()
	if err := site.MetadataDB(t).QueryRow(query).Scan(&n); err != nil {
		t.Fatal(err)
	}
	return n
}

func openReport(t *testing.T, b tab, site *testbed.Site) {
	b.ask("How many?", use("demo_count", diabetics), say("Here."))
	b.click(".card .open")
	b.wait(".card a")
	id := number(t, site, `SELECT id FROM chiron_usercreatedcontent WHERE NOT public AND name LIKE '%Type 2 diabetes%'`)
	if got, want := evaluate[string](b, `document.querySelector(".card a").href`), fmt.Sprintf("%s/demo/reports/%d", chironUI, id); got != want {
		t.Errorf("the link is %s, want %s", got, want)
	}
	b.ask("Run it.", use("chiron_run_saved_report", fmt.Sprintf(`{"dataset_id": "demo", "report_id": %d}`, id)), say("Here."))
	b.expectExactly(latest+".count strong", fmt.Sprint(subjects(isDiabetic)))
	b.expect(latest+".description", "The saved report")

	b.ask("Departments?", use("chiron_run_table", departmentColumns), say("Here."))
	b.click(latest + ".card .open")
	b.wait(latest + ".card a[target]")
	const withColumns = `SELECT count(*) FROM chiron_usercreatedcontent WHERE name = 'All subjects.' AND definition LIKE '%encounter__department%'`
	if number(t, site, withColumns) != 1 {
		t.Error("the table's columns were not saved")
	}
}

// loadWorkspace hands over the cohort_def of the latest result that had one.
func loadWorkspace(request modeltest.Request) modeltest.Turn {
	var reply struct {
		Cohort json.RawMessage `json:"cohort_def"`
	}
	_ = json.Unmarshal([]byte(request.LastResult()), &reply)
	return use("chiron_open_in_ui", fmt.Sprintf(`{"dataset_id": "demo", "mode": "workspace", "cohort_def": %s}`, reply.Cohort))(request)
}

func replaceWorkspace(t *testing.T, b tab, site *testbed.Site) {
	for _, c := range []struct {
		button string
		loaded int
	}{{".confirm button:not(.danger)", 0}, {"#stop", 0}, {".confirm .danger", 1}} {
		const loaded = `SELECT count(*) FROM chiron_cohortdefsnapshot WHERE cohort_def LIKE '%Type 2 diabetes%'`
		b.send("Load them.", use("demo_filter", diabetics), loadWorkspace, say("As you wish."))
		b.wait(".confirm")
		b.expect(".confirm", "Replace your workspace in demo?", "Type 2 diabetes")
		b.press("and then") // keys meant for the question box reach it, and decide nothing
		if typed := evaluate[string](b, "question.value"); typed != "and then" {
			t.Errorf("the box holds %q", typed)
		}
		if number(t, site, loaded) != 0 {
			t.Fatal("the workspace was replaced before the person decided")
		}
		b.click(c.button)
		b.finish()
		b.expectExactly(".confirm")
		if got := number(t, site, loaded); got != c.loaded {
			t.Errorf("after %s the workspace holds %d such cohorts, want %d", c.button, got, c.loaded)
		}
	}
	b.expectExactly(".card a", "Open the workspace in Chiron")
}

func TestStopCancelsTheQuery(t *testing.T) {
	testbed.Slow(t)
	for _, api := range modeltest.APIs {
		t.Run(string(api), func(t *testing.T) {
			site := testbed.Install(t, demo.Deployment(demo.DefaultSubjects))
			model := modeltest.New(t, api)
			newTab(t, model).run("stdio", start(t, model, site.Environ(demo.DefaultUser)), func(t *testing.T, b tab) { stopQuery(t, b, site) })
		})
	}
}

// stopQuery holds a lock that the query must wait for, and watches it in PostgreSQL.
func stopQuery(t *testing.T, b tab, site *testbed.Site) {
	conn, err := pgx.Connect(t.Context(), site.Warehouse)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	var tables string
	err = conn.QueryRow(t.Context(), `SELECT string_agg(format('%I.%I', schemaname, tablename), ', ') FROM pg_tables WHERE schemaname = 'demo'`).Scan(&tables)
	if err == nil {
		_, err = conn.Exec(t.Context(), "BEGIN; LOCK "+tables)
	}
	if err != nil {
		t.Fatal(err)
	}
	waiting := func() (found bool) {
		if err := conn.QueryRow(t.Context(), `SELECT EXISTS (SELECT FROM pg_locks WHERE NOT granted)`).Scan(&found); err != nil {
			t.Fatal(err)
		}
		return found
	}

	b.send("How many?", use("demo_count", diabetics))
	eventually(t, "the query to start", waiting)
	b.await(".pending", "Waiting for Chiron to run demo_count")
	b.click("#stop")
	eventually(t, "the query to end", func() bool { return !waiting() })
	b.finish()
	b.expectExactly(".chip .state", "stopped")
	// The server's own deadline would end the query too, but the log tells them apart.
	eventually(t, "the server to record a cancelled call", func() bool {
		log, _ := os.ReadFile(site.AuditLog)
		return strings.Contains(string(log), `"outcome":"cancelled"`)
	})
}

func TestServerOverHTTP(t *testing.T) {
	const token = "a-token-of-at-least-thirty-two-characters"
	scripted := modeltest.New(t, model.OpenAI)
	b := newTab(t, scripted)
	site := testbed.Install(t, demo.Deployment(demo.DefaultSubjects))
	base := serveHTTP(t, site, "AUDIT_KEY="+token, "COUNT_KEY="+token, "AUTH_MODE=api-key", "API_KEY="+token)
	url := startWith(t, scripted, []string{"CHIRON_ASK_SERVER_TOKEN=" + token}, "--server-url", base+"/mcp")
	b.run("Stop", url, func(t *testing.T, b tab) { stopQuery(t, b, site) })
	b.run("a count", url, func(_ *testing.T, b tab) {
		b.ask("How many?", use("demo_count", diabetics), say("Here."))
		b.expectExactly(".count strong", fmt.Sprint(subjects(isDiabetic)))
	})
}

func freeAddress(t *testing.T) *net.TCPAddr {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer free.Close()
	return free.Addr().(*net.TCPAddr)
}

func serveHTTP(t *testing.T, site *testbed.Site, settings ...string) (base string) {
	return serveAt(t, freeAddress(t), site, settings...)
}

func serveAt(t *testing.T, address *net.TCPAddr, site *testbed.Site, settings ...string) (base string) {
	server := exec.CommandContext(t.Context(), testbed.Binary(t, "chiron-mcp"))
	server.Env = site.Environ(demo.DefaultUser, append(settings, "TRANSPORT=streamable-http", "HOST=127.0.0.1", fmt.Sprint("PORT=", address.Port))...)
	server.Stderr = t.Output()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	base = "http://" + address.String()
	eventually(t, "the server", func() bool {
		response, err := http.Get(base + "/health")
		return err == nil && response.Body.Close() == nil
	})
	return base
}
