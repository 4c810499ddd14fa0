package main

import (
	"bufio"
	"context"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

// patience is how long anything may take before a test gives up on it.
const patience = time.Minute

// start runs chiron-ask over the real server until the test ends, and returns
// the page's URL. With a nil model, none is configured.
func start(t *testing.T, model *modeltest.Server, environ []string) string {
	t.Helper()
	return startWith(t, model, environ, "--", testbed.Binary(t, "chiron-mcp"))
}

func startWith(t *testing.T, model *modeltest.Server, environ []string, args ...string) string {
	t.Helper()
	// The keys of whoever runs the tests must never lead to a real model.
	environ = slices.DeleteFunc(slices.Clone(environ), func(variable string) bool {
		return strings.HasPrefix(variable, "ANTHROPIC_") || strings.HasPrefix(variable, "OPENAI_")
	})
	if model != nil {
		prefix := strings.ToUpper(string(model.Endpoint.API))
		environ = append(environ, prefix+"_BASE_URL="+model.Endpoint.URL.String(),
			prefix+"_API_KEY="+model.Endpoint.Key, "CHIRON_ASK_MODEL="+model.Endpoint.Name)
	}

	ctx, stop := context.WithCancel(context.Background())
	output, stderr := io.Pipe()
	address, ended := make(chan string, 1), make(chan struct{})
	go func() {
		if status := run(ctx, append([]string{"--listen", "127.0.0.1:0"}, args...), environ, io.Discard, stderr); status != 0 {
			t.Errorf("chiron-ask exited with %d", status)
		}
		stderr.Close()
	}()
	go func() {
		defer close(ended)
		for lines := bufio.NewScanner(output); lines.Scan(); {
			t.Log(lines.Text())
			if url, ok := strings.CutPrefix(lines.Text(), "Ask is at "); ok {
				address <- url
			}
		}
	}()
	t.Cleanup(func() { stop(); <-ended })
	select {
	case url := <-address:
		return url
	case <-ended:
		t.Fatal("chiron-ask did not start")
		return ""
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// subjects counts from the demo's source data, not through the server.
func subjects(tests ...func(synthetic.Subject) bool) int {
	count := 0
	for subject := range demo.Deployment(demo.DefaultSubjects).Datasets[0].Subjects {
		if !slices.ContainsFunc(tests, func(test func(synthetic.Subject) bool) bool { return !test(subject) }) {
			count++
		}
	}
	return count
}

func with(collection, key, value string) func(synthetic.Subject) bool {
	id := demo.ConceptID(collection, key)
	return func(subject synthetic.Subject) bool {
		return subject.Values[id] == value ||
			slices.ContainsFunc(subject.Records[collection], func(record synthetic.Record) bool { return record[id] == value })
	}
}
