package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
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

// TestSignInWithKeycloak is one test for the server and the page, because Keycloak is slow to start.
func TestSignInWithKeycloak(t *testing.T) {
	// Clients compare this with the address that they were given, so it must be the real one.
	server, page := freeAddress(t), freeAddress(t).String()
	serverURL, pageURL := "http://"+server.String()+"/mcp", "http://"+page+"/"
	k := startKeycloak(t, serverURL, pageURL)
	k.addUser(demo.DefaultUser)
	k.addUser("agguser")
	k.limitsSelfRegistration()
	serveAt(t, server, testbed.Demo(t), "USERNAME=", "AUTH_MODE=oauth", "PUBLIC_URL="+serverURL, "OAUTH_ISSUER="+k.issuer,
		"OAUTH_USER_CLAIM=preferred_username", "AUDIT_KEY="+authtest.Key, "COUNT_KEY="+authtest.Key)

	scripted := modeltest.New(t, model.OpenAI)
	b := newTab(t, scripted)
	folder := testbed.NodePackage(t, filepath.Join("..", "chiron-mcp", "testdata", "typescript"))
	b.signInTypeScriptClient(folder, "1", serverURL, true)
	b.signInTypeScriptClient(folder, "2", serverURL, false)

	var clients []struct{ ID, Secret string }
	if err := json.Unmarshal([]byte(k.admin(http.MethodGet, "/clients?clientId=chiron-ask", "")), &clients); err != nil {
		t.Fatal(err)
	}
	// The page refreshes a token that has 10 s left, so it does for every call.
	k.admin(http.MethodPut, "/clients/"+clients[0].ID, `{"attributes": {"access.token.lifespan": "10"}}`)
	k.admin(http.MethodPut, "/events/config", `{"eventsEnabled": true, "enabledEventTypes": ["REFRESH_TOKEN", "REVOKE_GRANT"]}`)
	startWith(t, scripted, []string{
		"CHIRON_ASK_URL=" + pageURL, "CHIRON_ASK_OIDC_ISSUER=" + k.issuer,
		"CHIRON_ASK_OIDC_CLIENT_ID=chiron-ask", "CHIRON_ASK_OIDC_CLIENT_SECRET=" + clients[0].Secret,
	}, "--listen", page, "--server-url", serverURL)

	// Keycloak knows this browser from the clients' sign-in.
	b.do(chromedp.Navigate(pageURL))
	b.follow("#sign-in")
	b.await("#user", demo.DefaultUser)
	b.ask("How many?", use("demo_count", diabetics), say("Here."))
	b.expectExactly(".count strong", fmt.Sprint(subjects(isDiabetic)))
	k.awaitEvent("REFRESH_TOKEN")

	// The clients keep Keycloak's session alive, so it asks for the same person's password, and offers to start again.
	b.click("#sign-out")
	k.awaitEvent("REVOKE_GRANT")
	b.follow("#sign-in")
	b.wait("#password")
	b.follow("#reset-login")
	b.giveKeycloakPassword("agguser")
	b.await("#user", "agguser")

	// A token that is still good needs no refresh, so only the back channel can end this session.
	k.admin(http.MethodPut, "/clients/"+clients[0].ID, `{"attributes": {"access.token.lifespan": "3600"}}`)
	b.ask("How many?", use("demo_count", diabetics), say("Here."))
	b.do(chromedp.Navigate(k.issuer + "/protocol/openid-connect/logout"))
	b.follow("#kc-logout")
	b.do(chromedp.Navigate(pageURL))
	b.wait("#sign-in")
}

func (k keycloak) limitsSelfRegistration() {
	for _, c := range []struct{ format, client, policy string }{
		{"openid-connect", `{"redirect_uris": ["https://elsewhere.invalid/callback"]}`, "Trusted Hosts"},
		// With its own mapper, a client could name as its user whatever a person puts in their profile.
		{"default", `{"redirectUris": ["http://127.0.0.1/callback"], "protocolMappers": [{"name": "name", "protocol": "openid-connect",
			"protocolMapper": "oidc-usermodel-property-mapper", "config": {"user.attribute": "firstName", "claim.name": "preferred_username"}}]}`, "No Protocol Mappers"},
	} {
		status, reply := k.send(http.DefaultClient, http.MethodPost, k.issuer+"/clients-registrations/"+c.format, c.client)
		if status != http.StatusForbidden || !strings.Contains(reply, c.policy) {
			k.t.Errorf("registering %s gave %d, want a refusal by %s: %s", c.client, status, c.policy, reply)
		}
	}
}

// follow clicks something that loads another page.
func (b tab) follow(selector string) {
	b.t.Helper()
	b.wait(selector)
	b.leave(fmt.Sprintf("document.querySelector(%q).click()", selector))
}

func (b tab) giveKeycloakPassword(user string) {
	b.t.Helper()
	b.wait("#username")
	evaluate[string](b, "username.value = %q, password.value = %q", user, keycloakPassword)
	b.follow("#kc-login")
}

// signInTypeScriptClient has the official client register itself, be signed in as the demo's user, and count.
func (b tab) signInTypeScriptClient(folder, major, serverURL string, needsPassword bool) {
	b.t.Helper()
	client := exec.CommandContext(b.t.Context(), "node", "signin.js", major, serverURL, "demo_count")
	client.Dir, client.Stderr = folder, b.t.Output()
	output, err := client.StdoutPipe()
	if err != nil {
		b.t.Fatal(err)
	}
	if err := client.Start(); err != nil {
		b.t.Fatal(err)
	}
	b.t.Cleanup(func() { _ = client.Wait() })
	lines := bufio.NewScanner(output)
	if !lines.Scan() {
		b.t.Fatalf("version %s of the client did not begin to sign in", major)
	}
	b.do(chromedp.Navigate(lines.Text()))
	if needsPassword {
		b.giveKeycloakPassword(demo.DefaultUser)
	}
	b.await("body", "Read the data that you may see in Chiron")
	b.follow("[name=accept]")
	lines.Scan()
	if want := fmt.Sprint(`"subject_count":`, subjects()); !strings.Contains(lines.Text(), want) {
		b.t.Errorf("version %s of the client got %q, want %s", major, lines.Text(), want)
	}
}
