package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/dev/testbed"
)

// tab is a page in a real Chromium, used as a person would use it.
type tab struct {
	t     *testing.T
	ctx   context.Context
	model *modeltest.Server
	// frame, unless empty, is the script for the document of a frame, which the tab then looks into.
	frame string
}

func (b tab) inFrame(index int) tab {
	b.frame = fmt.Sprintf("frames[%d].document", index)
	return b
}

// latest scopes a selector to the newest answer.
const latest = "article:last-child "

// newTab starts a browser that can reach only this machine.
func newTab(t *testing.T, model *modeltest.Server) tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testbed.Need(t, "chromium")), chromedp.DisableGPU, chromedp.WindowSize(1100, 900),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return tab{t: t, ctx: ctx, model: model}
}

// run is [tab.visit] for the chat page.
func (b tab) run(name, url string, test func(*testing.T, tab)) {
	b.visit(name, url, func(t *testing.T, b tab) {
		b.wait("main > section:not([hidden])")
		test(t, b)
	})
}

// visit is a subtest on a fresh page. A script error or a breach of the content
// security policy fails it.
func (b tab) visit(name, url string, test func(*testing.T, tab)) {
	b.t.Run(name, func(t *testing.T) {
		ctx, stop := context.WithCancel(b.ctx)
		messages, drained := chromedp.Console(ctx), make(chan struct{})
		go func() {
			defer close(drained)
			for message, err := range messages {
				if err != nil {
					return
				}
				// A test leaves its frames open, to look inside them.
				isOwnFrame := strings.Contains(fmt.Sprint(message), "both allow-scripts and allow-same-origin")
				if message.IsException() || message.Source == "security" && !isOwnFrame {
					t.Errorf("the console says: %s", message)
				}
			}
		}()
		defer func() { stop(); <-drained }()
		b := tab{t: t, ctx: b.ctx, model: b.model}
		b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(url))
		test(t, b)
	})
}

func get[T any](b tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func (b tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	get(b, chromedp.Steps(actions...))
}

func evaluate[T any](b tab, format string, args ...any) T {
	b.t.Helper()
	script := fmt.Sprintf(format, args...)
	if b.frame != "" {
		script = fmt.Sprintf("(document => (%s))(%s)", script, b.frame)
	}
	return get(b, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// texts returns the text of each visible match, with its spaces collapsed.
func (b tab) texts(selector string) []string {
	b.t.Helper()
	return evaluate[[]string](b, `[...document.querySelectorAll(%q)].filter(e => e.checkVisibility())
		.map(e => (e.innerText ?? [...e.querySelectorAll("text"), e].filter(t => t.tagName === "text").map(t => t.textContent).join(" ")).replace(/\s+/g, " ").trim())`, selector)
}

func (b tab) wait(selector string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); len(b.texts(selector)) == 0; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("no %s in %q", selector, b.texts("main"))
		}
	}
}

// expect wants each text within one of the selector's matches.
func (b tab) expect(selector string, wants ...string) {
	b.t.Helper()
	got := b.texts(selector)
	for _, want := range wants {
		if !slices.ContainsFunc(got, func(text string) bool { return strings.Contains(text, want) }) {
			b.t.Errorf("%s is %q, want %q; the page says %q", selector, got, want, b.texts("main, body > .card, body > .notice"))
		}
	}
}

// expectExactly wants these matches and no others.
func (b tab) expectExactly(selector string, want ...string) {
	b.t.Helper()
	if got := b.texts(selector); !slices.Equal(got, want) {
		b.t.Errorf("%s is %q, want %q; the page says %q", selector, got, want, b.texts("main"))
	}
}

func (b tab) click(selector string) {
	b.t.Helper()
	b.wait(selector)
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func (b tab) press(keys string, modifiers ...kb.Modifier) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// enter is one event, as from a keyboard. chromedp's own types its line break
// even when the page has taken the key.
func (b tab) enter() {
	b.t.Helper()
	key := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13}
	if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, key); err != nil {
		b.t.Fatal(err)
	}
}

// send types a question, which the model will answer by the steps.
func (b tab) send(question string, steps ...modeltest.Step) {
	b.t.Helper()
	b.model.Script(steps...)
	evaluate[bool](b, `question.focus(), question.select(), true`)
	b.press(question)
	b.enter()
}

func (b tab) finish() {
	b.t.Helper()
	b.wait(latest + `.answer[aria-busy="false"]`)
}

func (b tab) ask(question string, steps ...modeltest.Step) {
	b.t.Helper()
	b.send(question, steps...)
	b.finish()
}

// download clicks a button of the newest answer, and returns the file's name and content.
func (b tab) download(button string) (name, content string) {
	b.t.Helper()
	return b.saveFrom(latest + button)
}

func (b tab) saveFrom(button string) (name, content string) {
	b.t.Helper()
	folder := b.t.TempDir()
	params := browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder}
	if _, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, params); err != nil {
		b.t.Fatal(err)
	}
	b.click(button)
	eventually(b.t, "the download", func() bool {
		files, _ := filepath.Glob(filepath.Join(folder, "*"))
		if len(files) == 1 && slices.Contains([]string{".csv", ".svg", ".json"}, filepath.Ext(files[0])) {
			read, _ := os.ReadFile(files[0])
			name, content = filepath.Base(files[0]), string(read)
		}
		return content != ""
	})
	return name, content
}

// await is expect, for something that may take a moment.
func (b tab) await(selector, want string) {
	b.t.Helper()
	holds := func(text string) bool { return strings.Contains(text, want) }
	for deadline := time.Now().Add(patience); !slices.ContainsFunc(b.texts(selector), holds); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("no %q in %s; the page says %q", want, selector, b.texts("body"))
		}
	}
}

// leave runs a script that loads another page, and waits for that.
func (b tab) leave(script string) {
	b.t.Helper()
	get(b, chromedp.WaitEvent(page.LoadEventFired, func(page.EventLoadEventFired) bool { return true },
		chromedp.Evaluate[bool]("setTimeout(() => {"+script+"}), true")))
}

func (b tab) preferColours(scheme string) {
	b.t.Helper()
	params := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, params); err != nil {
		b.t.Fatal(err)
	}
}
