package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
)

// These tests show the server's ui:// page as an MCP client would. They stand here because the
// chat page's browser, and its cases for the same painters, serve them too.

// defaultPolicy is what MCP Apps gives a page that asks for nothing.
const defaultPolicy = "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; " +
	"img-src 'self' data:; media-src 'self' data:; connect-src 'none'"

const (
	oneLook   = `[{"theme": "light", "width": 640}]`
	everyLook = `[{"theme": "light", "width": 640}, {"theme": "dark", "width": 640}, {"theme": "light", "width": 340}, {"theme": "dark", "width": 340}]`
)

// startHost serves a host of the page that the server's tools name, and returns its address.
func startHost(t *testing.T, environ []string) string {
	bundle := exec.CommandContext(t.Context(), "node_modules/.bin/esbuild", "--bundle", "--format=esm", "host.js")
	bundle.Dir, bundle.Stderr = testbed.NodePackage(t, "testdata/host"), t.Output()
	script, err := bundle.Output()
	if err != nil {
		t.Fatal(err)
	}
	server := exec.Command(testbed.Binary(t, "chiron-mcp"))
	server.Env = environ
	session, err := mcp.NewClient(&mcp.Implementation{Name: "host"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: server}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = session.Close() })
	page := pageOf(t, session, "demo_count")

	mux := http.NewServeMux()
	serve := func(pattern, contentType, policy, content string) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", contentType)
			w.Header().Set("Content-Security-Policy", policy)
			fmt.Fprint(w, content)
		})
	}
	serve("GET /{$}", "text/html", "", `<!doctype html><body><script type="module" src="host.js"></script>`)
	serve("GET /host.js", "text/javascript", "", string(script))
	serve("GET /page", "text/html", defaultPolicy, page)
	mux.Handle("POST /read", relay(session.ReadResource))
	mux.Handle("POST /call", relay(session.CallTool))
	host := httptest.NewServer(mux)
	t.Cleanup(host.Close)
	return host.URL
}

func pageOf(t *testing.T, session *mcp.ClientSession, name string) string {
	var uri string
	for tool, err := range session.Tools(t.Context(), nil) {
		if err == nil && tool.Name == name {
			ui, _ := tool.Meta["ui"].(map[string]any)
			uri, _ = ui["resourceUri"].(string)
		}
	}
	read, err := session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: uri})
	if err != nil || !strings.HasPrefix(uri, "ui://") || read.Contents[0].MIMEType != "text/html;profile=mcp-app" {
		t.Fatalf("the page %q: %v", uri, err)
	}
	return read.Contents[0].Text
}

func relay[Params, Result any](send func(context.Context, *Params) (Result, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var params Params
		_ = json.NewDecoder(r.Body).Decode(&params) // the server refuses what is left empty
		result, err := send(r.Context(), &params)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		_ = json.NewEncoder(w).Encode(result)
	}
}

// show calls a tool from the host, and returns the first of the frames that show its result.
func (b tab) show(tool, arguments, looks string) tab {
	b.t.Helper()
	evaluate[bool](b, `show({name: %q, arguments: %s}, %s)`, tool, arguments, looks)
	return b.inFrame(0)
}

// saveThroughHost clicks a button of a frame, and returns the file that the host is asked to save.
func (b tab) saveThroughHost(button string) (name, content string) {
	b.t.Helper()
	evaluate[bool](b, `document.querySelector(%q).click(), true`, button)
	eventually(b.t, "the download", func() bool { return evaluate[bool](b, `downloads.length > 0`) })
	file := evaluate[struct{ URI, Text string }](b, `downloads.pop().resource`)
	return path.Base(file.URI), file.Text
}

func TestThePageForMCPClients(t *testing.T) {
	b := newTab(t, nil)
	url := startHost(t, testbed.Demo(t).Environ(demo.DefaultUser))
	run := func(name string, test func(*testing.T, tab)) {
		b.visit(name, url, func(t *testing.T, b tab) {
			b.do(chromedp.EmulateViewport(2030, 1600))
			test(t, b)
			if faults := evaluate[[]string](b, "faults"); len(faults) > 0 {
				t.Errorf("the bridge refused %q", faults)
			}
		})
	}
	for _, c := range chartCases {
		run(c.name, func(t *testing.T, b tab) {
			view := b.show(c.tool, c.arguments, everyLook)
			view.expect("figcaption", c.title)
			for i := range 4 {
				b.inFrame(i).expectFit()
			}
			c.check(t, view)
			expectDownloads(t, c, view.saveThroughHost)
			if *gallery != "" {
				b.do(chromedp.EmulateViewport(2030, evaluate[int64](b, "document.body.offsetHeight")))
				if err := os.WriteFile(filepath.Join(*gallery, c.name+".png"), get(b, chromedp.CaptureScreenshot()), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
	run("whole exports", func(t *testing.T, b tab) {
		for _, call := range [][2]string{
			{"cohort_rows", everyonesRows},
			{"cohort_rows", `{"dataset_id": "demo", "columns": ["subject.id"]}`},
			{"chiron_run_table", `{"dataset_id": "demo", "cohort_def": [], "columns": [{"concept_id": "demo__subject__id"}]}`},
		} {
			_, content := b.show(call[0], call[1], oneLook).saveThroughHost("button.csv")
			if lines := strings.Count(content, "\n"); lines != subjects()+1 || !strings.HasPrefix(content, "\ufeff") {
				t.Errorf("%s gave %d lines", call, lines)
			}
		}
	})
	run("the host's theme", func(t *testing.T, b tab) {
		view := b.show("demo_count", `{"by": ["subject.gender"]}`, oneLook)
		evaluate[bool](b, `changeContext({theme: "dark", styles: {variables: {"--color-text-primary": "rgb(250, 240, 230)"}}}), true`)
		eventually(t, "the host's colours", func() bool {
			return evaluate[string](view, `[getComputedStyle(document.querySelector(".chart")).fill, document.documentElement.style.colorScheme].join()`) == "rgb(250, 240, 230),dark"
		})
		if _, picture := view.saveThroughHost("button.svg"); strings.Contains(picture, "250, 240, 230") {
			t.Error("a file has the host's pale text on its white ground")
		}
	})
	run("no figure, an error, and a host without downloads", func(_ *testing.T, b tab) {
		b.show("demo_describe", `{}`, oneLook).expectExactly(".card")
		b.show("demo_count", `{"where": {"<b>nothing</b>": []}}`, oneLook).expect(".error", "<b>nothing</b>")
		view := b.show("demo_count", `{"by": ["subject.gender"]}`, `[{"theme": "light", "width": 640, "plain": true}]`)
		view.expectExactly(".count strong", fmt.Sprint(subjects()))
		view.expectExactly("button")
	})
}
