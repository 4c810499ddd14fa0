package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/server/auth/authtest"
)

// startOIDCProvider runs npm's oidc-provider for a page. await waits until it has printed a line.
func startOIDCProvider(t *testing.T, page string) (issuer string, await func(line string)) {
	folder := testbed.NodePackage(t, filepath.Join("testdata", "provider"))
	output, err := os.Create(filepath.Join(t.TempDir(), "output"))
	if err != nil {
		t.Fatal(err)
	}
	defer output.Close()
	address := freeAddress(t)
	provider := exec.CommandContext(t.Context(), "node", "provider.js", fmt.Sprint(address.Port), page, authtest.Audience, authtest.ClientSecret)
	provider.Dir, provider.Stdout, provider.Stderr = folder, output, t.Output()
	if err := provider.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = provider.Wait() })
	await = func(line string) {
		t.Helper()
		eventually(t, "the provider to print "+line, func() bool {
			printed, _ := os.ReadFile(output.Name())
			return strings.Contains(string(printed), line+"\n")
		})
	}
	await("ready")
	return "http://" + address.String(), await
}

// signInStrictly fills in oidc-provider's own forms, the first of which must ask who is there.
func (b tab) signInStrictly(user string) {
	b.t.Helper()
	b.wait("#sign-in")
	b.leave(`document.getElementById("sign-in").click()`)
	b.wait("[name=login]")
	b.leave(fmt.Sprintf(`const [form] = document.forms; form.login.value = %q; form.password.value = "any"; form.submit()`, user))
	// Its forms of consent follow, and one that submits itself if somebody else was signed in.
	eventually(b.t, "the page", func() bool {
		const consent = `document.querySelector("[name=prompt][value=consent]")`
		arrived, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`window.sent ||= `+consent+` && (document.forms[0].submit(), true), Boolean(document.getElementById("question"))`))
		return arrived
	})
	b.await("#user", user)
}

func TestSignInWithOIDCProvider(t *testing.T) {
	scripted := modeltest.New(t, model.OpenAI)
	b := newTab(t, scripted)
	address := freeAddress(t).String()
	issuer, await := startOIDCProvider(t, "http://"+address+"/")
	server := serveHTTP(t, testbed.Demo(t), "USERNAME=", "AUTH_MODE=oauth", "OAUTH_ISSUER="+issuer,
		"OAUTH_AUDIENCE="+authtest.Audience, "OAUTH_SCOPES="+authtest.Scope, "OAUTH_USER_CLAIM=sub", "AUDIT_KEY="+authtest.Key, "COUNT_KEY="+authtest.Key)
	url := startWith(t, scripted, []string{
		"CHIRON_ASK_URL=http://" + address, "CHIRON_ASK_OIDC_ISSUER=" + issuer, "CHIRON_ASK_OIDC_PARAMETERS=resource=" + authtest.Audience,
		"CHIRON_ASK_OIDC_CLIENT_ID=" + authtest.ClientID, "CHIRON_ASK_OIDC_CLIENT_SECRET=" + authtest.ClientSecret,
	}, "--listen", address, "--server-url", server+"/mcp")

	b.do(chromedp.Navigate(url))
	b.signInStrictly(demo.DefaultUser)
	await("refreshed")
	b.ask("How many?", use("demo_count", diabetics), say("Here."))
	b.expectExactly(".count strong", fmt.Sprint(subjects(isDiabetic)))

	b.click("#sign-out")
	await("revoked")
	b.signInStrictly("agguser")

	b.do(chromedp.Navigate(issuer + "/session/end"))
	b.leave(`document.querySelector("button[name=logout]").click()`)
	b.do(chromedp.Navigate(url))
	b.wait("#sign-in")
}
