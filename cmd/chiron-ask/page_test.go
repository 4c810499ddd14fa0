package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
)

func TestPage(t *testing.T) {
	scripted := modeltest.New(t, model.Anthropic)
	b := newTab(t, scripted)
	environ := testbed.Demo(t).Environ(demo.DefaultUser, "ALLOW_SAVE=1")
	url := start(t, scripted, environ)
	b.run("by keyboard", url, keyboard)
	b.run("a double click", url, doubleClick)
	b.run("light and dark", url, lightAndDark)
	b.run("a narrow screen", url, narrowScreen)
	b.run("no model", start(t, nil, environ), func(t *testing.T, b tab) {
		b.expect("#setup", "No model is configured", "ANTHROPIC_API_KEY", "OPENAI_BASE_URL")
		if !evaluate[bool](b, "question.disabled") {
			t.Error("the page takes questions")
		}
	})
}

func keyboard(t *testing.T, b tab) {
	b.model.Script(use("demo_filter", diabetics), say("Here."), play(modeltest.Turn{Text: "Well", Hold: make(chan struct{})}))
	b.press("One")
	b.press(kb.Enter, kb.ModifierShift)
	b.press("two")
	b.enter()
	b.finish()
	if got := b.model.Last().Messages[0].Text; got != "One\ntwo" {
		t.Errorf("the question was %q", got)
	}
	b.press("More")
	b.enter()
	b.wait(latest + ".prose")
	b.press(kb.Escape)
	b.finish()
	b.expect(latest+".note", "Stopped.")

	b.press(kb.Tab, kb.ModifierShift)
	b.expectExactly(":focus-visible", "Open in Chiron")
	b.enter()
	b.wait(".card a:focus")
	b.press(kb.Tab, kb.ModifierShift)
	b.enter()
	b.expect(".chip pre", "subject_count")

	b.send("Load them.", use("demo_filter", diabetics), loadWorkspace, say("Kept."))
	b.wait(".confirm")
	b.wait("#question:focus")
	b.press(kb.Tab, kb.ModifierShift)
	b.press(kb.Tab, kb.ModifierShift)
	b.expectExactly(":focus-visible", "Keep my workspace")
	b.enter()
	b.finish()
	b.wait("#question:focus")
}

func doubleClick(t *testing.T, b tab) {
	b.model.Script(play(modeltest.Turn{Text: "Well", Hold: make(chan struct{})}))
	b.press("Slowly")
	at := evaluate[[]float64](b, "(({x, y}) => [x + 20, y + 10])(send.getBoundingClientRect())")
	b.do(chromedp.MouseClickXY(at[0], at[1]), chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(2)))
	b.wait(".prose")
	b.expectExactly("#stop", "Stop")
	b.do(chromedp.MouseClickXY(at[0], at[1]))
	b.finish()
	b.do(chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(2)))
	b.expectExactly(".question", "Slowly")
	if kept := evaluate[string](b, "question.value"); kept != "Slowly" {
		t.Errorf("the box holds %q, not the question", kept)
	}
}

// faintest is the lowest WCAG contrast ratio of any text, and then the page's luminance.
const faintest = `(() => {
	const luminance = colour => colour.match(/[\d.]+/g).slice(0, 3).map(v => v / 255)
		.map(v => v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4)
		.reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0);
	const behind = e => getComputedStyle(e).backgroundColor === "rgba(0, 0, 0, 0)" ? behind(e.parentElement) : luminance(getComputedStyle(e).backgroundColor);
	const ratios = [...document.body.querySelectorAll("*")].filter(e => e.checkVisibility() && e.textContent.trim()).map(e => {
		const [dark, light] = [luminance(getComputedStyle(e)[e.tagName === "text" ? "fill" : "color"]), behind(e)].sort((a, b) => a - b);
		return (light + 0.05) / (dark + 0.05);
	});
	return [Math.min(...ratios), behind(document.body)];
})()`

func showEverything(b tab) {
	b.ask("Everything.", use("demo_filter", diabeticWomen), use("demo_count", byDepartment), use("demo_count", `{"wear": 1}`),
		use("chiron_run_table", departmentColumns), say("About 77."), say("About 4,321 "+strings.Repeat("long", 40)))
	b.click(".chip summary")
}

func lightAndDark(t *testing.T, b tab) {
	showEverything(b)
	for _, scheme := range []string{"dark", "light"} {
		b.preferColours(scheme)
		measured := evaluate[[]float64](b, "%s", faintest)
		if contrast, isDark := measured[0], measured[1] < 0.5; contrast < 4.5 || isDark != (scheme == "dark") {
			t.Errorf("%s: contrast %.1f, dark %v", scheme, contrast, isDark)
		}
	}
}

func narrowScreen(t *testing.T, b tab) {
	b.do(chromedp.EmulateViewport(320, 640))
	defer b.do(chromedp.ResetViewport())
	showEverything(b)
	overflowing := evaluate[[]string](b, `[...document.querySelectorAll("html, header, main, footer, .card, .prose")]
		.filter(e => e.scrollWidth > e.clientWidth).map(e => e.tagName + "." + e.className)`)
	if len(overflowing) > 0 || !evaluate[bool](b, "send.getBoundingClientRect().bottom <= innerHeight") {
		t.Errorf("%q overflow, or the Ask button is off the screen", overflowing)
	}
}

// otherSite serves a page that frames the URL in its query.
func otherSite(t *testing.T, visits *atomic.Int32) string {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		visits.Add(1)
		w.Header().Set("Access-Control-Allow-Origin", "*")
		fmt.Fprintf(w, `<!doctype html><iframe src=%q width=800 height=600></iframe>`, r.URL.RawQuery)
	}))
	t.Cleanup(site.Close)
	return site.URL
}

func TestOtherOrigins(t *testing.T) {
	scripted := modeltest.New(t, model.Anthropic)
	b := newTab(t, scripted)
	var visits atomic.Int32
	chiron, stranger := otherSite(t, &visits), otherSite(t, &visits)
	url := start(t, scripted, append(testbed.Demo(t).Environ(demo.DefaultUser), "CHIRON_ASK_FRAME_ANCESTORS="+chiron))

	b.do(chromedp.Navigate(url))
	loaded := evaluate[[]bool](b, `Promise.all([
		fetch(%[1]q).then(() => true, () => false),
		...["img", "script"].map(tag => new Promise(done => {
			document.body.append(Object.assign(document.createElement(tag), {onload: () => done(true), onerror: () => done(false), src: %[1]q}));
		}).catch(() => false)),
	])`, stranger)
	if slices.Contains(loaded, true) || visits.Load() > 0 {
		t.Errorf("the page reached another origin: %v, %d requests", loaded, visits.Load())
	}

	get(b, chromedp.WaitEvent(log.EntryAdded, func(event log.EventEntryAdded) bool {
		return strings.Contains(event.Entry.Text, "frame-ancestors")
	}, chromedp.Navigate(stranger+"?"+url)))

	b.do(chromedp.Navigate(chiron + "?" + url))
	frame := chromedp.FromNode(get(b, chromedp.Nodes(chromedp.CSS("iframe")))[0])
	scripted.Script(use("demo_count", diabetics), say("Here."))
	b.do(chromedp.Click(chromedp.CSS("#examples button"), frame), chromedp.WaitVisible(chromedp.CSS(".prose"), frame))
	if got := get(b, chromedp.Text(chromedp.CSS(".count strong"), frame)); got != fmt.Sprint(subjects(isDiabetic)) {
		t.Errorf("the framed page counted %q", got)
	}

	// Even the site that may frame the page may not call it.
	call := chromedp.Evaluate[bool](fmt.Sprintf(`fetch(%q, {method: "POST", mode: "no-cors"}), true`, url+"api/conversations"))
	response := get(b, chromedp.WaitEvent(network.ResponseReceived, func(event network.EventResponseReceived) bool {
		return strings.HasSuffix(event.Response.URL, "api/conversations")
	}, call))
	if response.Response.Status != http.StatusForbidden {
		t.Errorf("another origin's call got status %d", response.Response.Status)
	}
}
