package server_test

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
)

// The tests in the binary_ files run the real chiron-mcp on the demo deployment.

func TestMain(m *testing.M) { testbed.Main(m) }

// process is a running chiron-mcp.
type process struct {
	*exec.Cmd
	log logBuffer
}

func newProcess(t *testing.T, environ []string) *process {
	p := &process{Cmd: exec.Command(testbed.Binary(t, "chiron-mcp"))}
	p.Env, p.Stderr = environ, &p.log
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the server's log starts:\n%.3000s", &p.log)
		}
	})
	return p
}

// spawnStdio returns a client of a new process.
func spawnStdio(t *testing.T, environ []string) (*process, *mcp.ClientSession) {
	t.Helper()
	p := newProcess(t, environ)
	return p, connect(t, &mcp.CommandTransport{Command: p.Cmd}, "")
}

// spawnHTTP returns a new process and its URL.
func spawnHTTP(t *testing.T, environ []string) (*process, string) {
	t.Helper()
	p := newProcess(t, append(environ, "CHIRON_MCP_"+overHTTP, "CHIRON_MCP_PORT=0"))
	must(t, p.Start())
	t.Cleanup(func() {
		_ = p.Process.Kill()
		_ = p.Wait()
	})
	return p, p.log.url(t, "listening")
}

// census answers one family of questions from the demo's description, with no
// database: how many of a user's subjects have at least some income.
type census map[string][]float64

func takeCensus(site *testbed.Site) census {
	dataset := site.Deployment.Datasets[0]
	income, atSiteA := dataset.Concept(demo.ConceptID("subject", "income")), dataset.Concept(demo.ConceptID("subject", "site_a"))
	c := census{}
	for subject := range dataset.Subjects {
		for _, value := range income.Values(subject.Values) {
			c["demouser"] = append(c["demouser"], value.(float64))
			if flags := atSiteA.Values(subject.Values); len(flags) == 1 && flags[0] == true {
				c["sitea"] = append(c["sitea"], value.(float64))
			}
		}
	}
	return c
}

func (c census) count(user string, least int) (n int) {
	for _, income := range c[user] {
		if income >= float64(least) {
			n++
		}
	}
	return n
}

func incomeQuestion(least int) *mcp.CallToolParams {
	arguments := fmt.Sprintf(`{"where":{"subject":[{"match":{"income":{"gte":%d}}}]}}`, least)
	return &mcp.CallToolParams{Name: "demo_count", Arguments: json.RawMessage(arguments)}
}

// ask puts a question, and fails the test if it is answered wrongly. It returns
// the text of a refusal or transport error, or "". Any goroutine may call it.
func (c census) ask(t *testing.T, session *mcp.ClientSession, user string, least int) string {
	result, err := session.CallTool(t.Context(), incomeQuestion(least))
	if err != nil {
		return err.Error()
	}
	text := result.Content[0].(*mcp.TextContent).Text
	if result.IsError {
		return text
	}
	if want := c.count(user, least); result.StructuredContent.(map[string]any)["subject_count"] != float64(want) {
		t.Errorf("%s, income from %d: want %d subjects, got %s", user, least, want, text)
	}
	return ""
}

// expect is ask where only an answer will do.
func (c census) expect(t *testing.T, session *mcp.ClientSession, user string, least int) {
	if refusal := c.ask(t, session, user, least); refusal != "" {
		t.Errorf("%s was refused: %s", user, refusal)
	}
}
