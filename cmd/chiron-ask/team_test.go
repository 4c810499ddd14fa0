package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/server/auth/authtest"
)

func (b tab) signIn(url, user string) {
	b.t.Helper()
	b.do(chromedp.Navigate(url))
	b.wait("#sign-in")
	b.leave(`document.getElementById("sign-in").click()`)
	b.leave(fmt.Sprintf("user.value = %q; go.click()", user))
	b.await("#user", user)
}

func TestATeamSignsIn(t *testing.T) {
	scripted := modeltest.New(t, model.OpenAI)
	full, masked := newTab(t, scripted), newTab(t, scripted)
	site, provider := testbed.Demo(t), authtest.StartSignIn(t)
	provider.Behave(authtest.Behavior{Life: time.Second}) // so that every call needs a refresh
	server := serveHTTP(t, site, append(provider.Tokens.Environ(), "USERNAME=", "ALLOW_SAVE=1")...)
	address, chiron := freeAddress(t).String(), otherSite(t, new(atomic.Int32))
	url := startWith(t, scripted, []string{
		"CHIRON_ASK_URL=http://" + address, "CHIRON_ASK_OIDC_ISSUER=" + provider.URL, "CHIRON_ASK_FRAME_ANCESTORS=" + chiron,
		"CHIRON_ASK_OIDC_CLIENT_ID=" + authtest.ClientID, "CHIRON_ASK_OIDC_CLIENT_SECRET=" + authtest.ClientSecret,
	}, "--listen", address, "--server-url", server+"/mcp")

	full.signIn(url, demo.DefaultUser)
	masked.signIn(url, "agguser")
	const byLanguage = `{"by": ["subject.language"], "where": {"subject": [{"match": {"language": {"missing": false}}}]}}`
	full.ask("Languages, in full?", use("demo_count", byLanguage), say("Here."))
	masked.ask("Languages, masked?", use("demo_count", byLanguage), say("Here."))
	full.expect(".chart .item", fmt.Sprint("Icelandic ", subjects(with("subject", "language", "Icelandic"))))
	full.expectExactly(".card .open", "Open in Chiron")
	masked.expect(".chart .item", "Icelandic masked")
	masked.expectExactly(".card .open")
	masked.expect(".open-note", "cannot be opened in Chiron")
	masked.await("nav a", "masked")
	masked.expectExactly("nav a", "Languages, masked?")

	log, _ := os.ReadFile(site.AuditLog)
	for _, user := range []string{demo.DefaultUser, "agguser"} {
		isTheirs := func(line string) bool {
			return strings.Contains(line, `"`+user+`"`) && strings.Contains(line, `"demo_count"`)
		}
		if !slices.ContainsFunc(strings.Split(string(log), "\n"), isTheirs) || provider.Refreshes() == 0 {
			t.Errorf("after %d refreshes, the audit log has no count by %s:\n%s", provider.Refreshes(), user, log)
		}
	}

	theirs := evaluate[string](full, "location.hash.slice(1)")
	download := evaluate[string](full, `fetch("api/conversations/%s").then(r => r.json())
		.then(c => "api/conversations/%[1]s/rows/" + c.exchanges[0].events.find(e => e.result).id)`, theirs)
	for b, want := range map[*tab]int{&full: 200, &masked: 404} {
		if got := evaluate[int](*b, "fetch(%q).then(r => r.status)", download); got != want {
			t.Errorf("a download gave %d, want %d", got, want)
		}
	}
	evaluate[string](masked, "location.hash = %q", theirs)
	masked.await("#log", "no longer held")

	provider.Behave(authtest.Behavior{Disabled: demo.DefaultUser})
	full.send("And now?")
	full.wait("#sign-in")
	full.expectExactly(".card, nav a")
	provider.Behave(authtest.Behavior{})
	full.click("#sign-in")
	full.signInByWindow(provider, demo.DefaultUser)
	full.await("#user", demo.DefaultUser)
	if typed := evaluate[string](full, "question.value"); typed != "And now?" {
		t.Errorf("after signing in again, the box holds %q", typed)
	}
	signOutOfEveryTab(t, masked, url)

	// Inside Chiron's UI, the provider's form opens in a window.
	masked.do(chromedp.Navigate(chiron + "?" + url))
	frame := chromedp.FromNode(get(masked, chromedp.Nodes(chromedp.CSS("iframe")))[0])
	masked.do(chromedp.WaitVisible(chromedp.CSS("#sign-in"), frame), chromedp.Click(chromedp.CSS("#sign-in"), frame))
	masked.signInByWindow(provider, "agguser")
	masked.do(chromedp.WaitVisible(chromedp.CSS("#welcome"), frame))
	if got := get(masked, chromedp.Text(chromedp.CSS("#user"), frame)); got != "agguser" {
		t.Errorf("the frame is signed in as %q", got)
	}
}

// another attaches to a second tab or window of the same browser.
func (b tab) another(options ...chromedp.ContextOption) tab {
	b.t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx, options...)
	b.t.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		b.t.Fatal(err)
	}
	return tab{t: b.t, ctx: ctx, model: b.model}
}

// signInByWindow fills in the provider's form, in the window that Sign in has opened.
func (b tab) signInByWindow(provider *authtest.SignInProvider, user string) {
	b.t.Helper()
	var opened target.ID
	eventually(b.t, "the window", func() bool {
		targets, _ := chromedp.Targets(b.ctx)
		for _, found := range targets {
			if strings.HasPrefix(found.URL, provider.URL) {
				opened = found.TargetID
			}
		}
		return opened != ""
	})
	window := b.another(chromedp.WithTargetID(opened))
	window.wait("#go")
	evaluate[bool](window, `user.value = %q, setTimeout(() => go.click()), true`, user)
}

func signOutOfEveryTab(t *testing.T, first tab, url string) {
	second := first.another()
	second.do(chromedp.Navigate(url))
	second.await("#user", "agguser")
	second.ask("How many?", use("demo_count", diabetics), say("Here."))
	second.press("A draft")
	evaluate[bool](first, `document.getElementById("sign-out").click(), true`)
	second.wait("#sign-in")
	if left := evaluate[string](second, `log.textContent + conversations.textContent + user.textContent + question.value`); left != "" {
		t.Errorf("the second tab still holds %q", left)
	}

	second.signIn(url, "stranger")
	second.await("#access", "Ask a Chiron administrator")
	first.await("#user", "stranger")
	second.click("#sign-out")
	first.wait("#sign-in")
	if _, err := chromedp.Call(first.ctx, page.BringToFront, cdp.Empty{}); err != nil {
		t.Fatal(err)
	}
}
