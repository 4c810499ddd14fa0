package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
)

var screenshot = flag.String("screenshot", "", "write the picture for the docs to this `file`")

// photograph writes the whole conversation to a file.
func (b tab) photograph(file string, width int64, scale float64) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(width, 500, chromedp.EmulateScale(scale)))
	evaluate[[]string](b, "%s", outside) // which waits for the charts
	height := evaluate[int64](b, "innerHeight + scroller.scrollHeight - scroller.clientHeight")
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(scale)))
	evaluate[[]string](b, "%s", outside)
	if err := os.WriteFile(file, get(b, chromedp.CaptureScreenshot()), 0o644); err != nil {
		b.t.Fatal(err)
	}
}

// reportEvents words the latest follow-up as a model might.
func reportEvents(request modeltest.Request) modeltest.Turn {
	var reply struct {
		Arms [2]struct {
			Subjects int `json:"subject_count"`
			Events   int
		}
	}
	_ = json.Unmarshal([]byte(request.LastResult()), &reply)
	others, smokers := reply.Arms[0], reply.Arms[1]
	return modeltest.Turn{Text: fmt.Sprintf("They seem to. **%d** of %d smokers were diagnosed with COPD, against **%d** of %d others. These are few events, and the comparison is unadjusted.",
		smokers.Events, smokers.Subjects, others.Events, others.Subjects)}
}

// TestScreenshot keeps the conversation that the docs show working.
func TestScreenshot(t *testing.T) {
	scripted := modeltest.New(t, model.OpenAI)
	b := newTab(t, scripted)
	b.run("docs", start(t, scripted, testbed.Demo(t).Environ(demo.DefaultUser)), func(_ *testing.T, b tab) {
		b.ask("How many women have type 2 diabetes?", use("demo_filter", diabeticWomen), say("Here."))
		b.click("#reset")
		b.ask("After their first visit, do smokers develop COPD sooner?",
			use("demo_describe", `{"search": "COPD"}`), use("cohort_follow_up", followUp), reportEvents)
		b.expect(".prose", "smokers were diagnosed")
		b.expectExactly("mark")
		if *screenshot != "" {
			b.photograph(*screenshot, 1100, 1.5)
		}
	})
}
