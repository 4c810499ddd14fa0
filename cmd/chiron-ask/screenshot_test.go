package main

import (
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

// TestScreenshot keeps the conversation that the docs show working.
func TestScreenshot(t *testing.T) {
	scripted := modeltest.New(t, model.OpenAI)
	b := newTab(t, scripted)
	b.run("docs", start(t, scripted, testbed.Demo(t).Environ(demo.DefaultUser)), func(t *testing.T, b tab) {
		b.do(chromedp.EmulateViewport(960, 900, chromedp.EmulateScale(2)))
		all, women := subjects(isWoman), subjects(isDiabetic, isWoman)
		share := fmt.Sprintf("%d%%", (100*women+all/2)/all)
		b.ask("How many women have type 2 diabetes?",
			use("demo_describe", `{"search": "diabetes"}`), use("demo_filter", diabeticWomen),
			say(fmt.Sprintf("**%d** of the %d women have a diagnosis of type 2 diabetes, about %s.", women, all, share)))
		b.ask("Which languages do they prefer?",
			use("demo_count", `{"by": ["subject.language"], `+diabeticWomen[1:]), say("Most of them prefer English."))
		b.expectExactly("mark", share+" unchecked")
		b.expect(latest+".chart tr", fmt.Sprint("English ", subjects(isDiabetic, isWoman, with("subject", "language", "English"))))
		if *screenshot == "" {
			return
		}
		height := evaluate[int64](b, "innerHeight + scroller.scrollHeight - scroller.clientHeight")
		b.do(chromedp.EmulateViewport(960, height, chromedp.EmulateScale(2)))
		if err := os.WriteFile(*screenshot, get(b, chromedp.CaptureScreenshot()), 0o644); err != nil {
			t.Fatal(err)
		}
	})
}
