package web

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"chiron-mcp/internal/ask/chat"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server/auth/authtest"
)

// hosted is a site with sign-in, under a path, as inside Chiron's own host.
type hosted struct {
	t        *testing.T
	url      string
	provider *authtest.SignInProvider
	chat     *chat.Service
}

func host(t *testing.T) hosted {
	server := httptest.NewUnstartedServer(nil)
	address := &url.URL{Scheme: "http", Host: server.Listener.Addr().String(), Path: "/ask/"}
	h := hosted{t, address.String(), authtest.StartSignIn(t), chat.New(nil, chat.Options{})}
	gate, err := NewGate(t.Context(), config.SignIn{
		Issuer: h.provider.URL, ClientID: authtest.ClientID, ClientSecret: authtest.ClientSecret, URL: address,
		Scopes: []string{"openid", "offline_access"}, Parameters: url.Values{"resource": {authtest.Audience}},
	})
	if err != nil {
		t.Fatal(err)
	}
	team := &Team{Gate: gate, Connect: func(chat.Tokens) *chat.Toolbox { return chat.NewToolbox(nil, time.Second) }}
	server.Config.Handler = Site{Page: fstest.MapFS{"index.html": {Data: []byte("page")}}, Chat: h.chat, People: team, URL: address, Status: Status{Model: "secret-model"}}.Handler()
	server.Start()
	t.Cleanup(server.Close)
	return h
}

// visitor keeps cookies, and follows no redirect by itself.
type visitor struct {
	hosted
	client *http.Client
}

func (h hosted) visitor() visitor {
	jar, _ := cookiejar.New(nil)
	return visitor{h, &http.Client{Jar: jar, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}}
}

// send returns the status, and the body or where a redirect leads.
func (v visitor) send(method, address string) (status int, body string) {
	if !strings.HasPrefix(address, "http") {
		address = v.url + address
	}
	request, _ := http.NewRequestWithContext(v.t.Context(), method, address, strings.NewReader(`{"question":"q","title":"t"}`))
	response, err := v.client.Do(request)
	if err != nil {
		v.t.Error(err)
		return 0, ""
	}
	defer response.Body.Close()
	if next := response.Header.Get("Location"); next != "" {
		return response.StatusCode, next
	}
	read, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(read)
}

func (v visitor) expect(method, address string, status int, text string) {
	v.t.Helper()
	if got, body := v.send(method, address); got != status || !strings.Contains(body, text) {
		v.t.Errorf("%s %s: got %d %q, want %d %q", method, address, got, body, status, text)
	}
}

// callback goes to the provider as a user, and returns where it sends the browser back to.
func (v visitor) callback(user, to string) string {
	_, authorize := v.send("GET", "auth/login?to="+url.QueryEscape(to))
	_, callback := v.send("GET", authorize+"&user="+user)
	return callback
}

func (h hosted) signedIn(user string) visitor {
	v := h.visitor()
	v.expect("GET", v.callback(user, "PLACE"), http.StatusSeeOther, h.url+"#PLACE")
	return v
}

func TestNobodyReachesAnothersConversation(t *testing.T) {
	h := host(t)
	ann, bob, stranger := h.signedIn("ann"), h.signedIn("bob"), h.visitor()
	conversation := "api/conversations/" + h.chat.Start("id-of-ann").ID
	ann.expect("PATCH", conversation, http.StatusNoContent, "")
	for _, route := range []string{"GET ", "PATCH ", "DELETE ", "POST /questions", "GET /answer", "POST /stop", "POST /decisions/x", "POST /reports/x", "GET /rows/x", "GET /study"} {
		method, path, _ := strings.Cut(route, " ")
		bob.expect(method, conversation+path, http.StatusNotFound, "no longer held")
		stranger.expect(method, conversation+path, http.StatusUnauthorized, "Sign in")
	}
	bob.expect("GET", "api/conversations", http.StatusOK, `[]`)
	stranger.expect("POST", "api/conversations", http.StatusUnauthorized, "")
	stranger.expect("GET", "api/status", http.StatusOK, `{"sign_in":true}`)

	ann.expect("POST", "auth/logout", http.StatusNoContent, "")
	ann.expect("GET", conversation, http.StatusUnauthorized, "")
	h.signedIn("ann").expect("GET", "api/conversations", http.StatusOK, `"title":"t"`)
}

func TestASignInThatIsNotSoundIsRefused(t *testing.T) {
	h := host(t)
	v := h.visitor()
	callback := v.callback("ann", "//elsewhere.example")
	h.visitor().expect("GET", callback, http.StatusForbidden, "did not begin in this browser")
	if _, next := v.send("GET", callback); next != h.url {
		t.Errorf("sent on to %q", next)
	}
	v.expect("GET", callback, http.StatusForbidden, "did not begin")

	v = h.visitor()
	own, _ := url.Parse(v.callback("bob", ""))
	stolen, _ := url.Parse(h.visitor().callback("ann", ""))
	v.expect("GET", "auth/callback?state="+own.Query().Get("state")+"&code="+stolen.Query().Get("code"), http.StatusForbidden, "invalid_grant")
	v.expect("GET", v.callback("bob", "")+"&error=denied&error_description=%3Cb%3E", http.StatusForbidden, "refused: &lt;b&gt;")
	for _, claims := range []authtest.Claims{{"nonce": "other"}, {"nonce": nil}, {"aud": "other"}, {"iss": "https://other.example"}, {"exp": 1}, {"sub": ""}} {
		h.provider.Behave(authtest.Behavior{IDClaims: claims})
		v.expect("GET", v.callback("ann", ""), http.StatusForbidden, "ID token")
	}
	v.expect("GET", "api/conversations", http.StatusUnauthorized, "")
}

func TestATokenIsRefreshedUntilTheProviderDeniesIt(t *testing.T) {
	h := host(t)
	h.provider.Behave(authtest.Behavior{Life: time.Second}) // so short that it is always due
	ann, bob := h.signedIn("ann"), h.signedIn("bob")

	h.provider.Behave(authtest.Behavior{Down: true})
	ann.expect("GET", "api/conversations", http.StatusBadGateway, "try again")

	h.provider.Behave(authtest.Behavior{Disabled: "bob"})
	var requests sync.WaitGroup
	for range 8 {
		requests.Go(func() { ann.expect("GET", "api/conversations", http.StatusOK, "") })
	}
	if requests.Wait(); h.provider.Refreshes() != 1 {
		t.Errorf("%d refreshes for one expiry", h.provider.Refreshes())
	}
	bob.expect("GET", "api/conversations", http.StatusUnauthorized, "Sign in")
}

func TestAHostedSiteAnswersOnlyToItsOwnName(t *testing.T) {
	site := Site{URL: &url.URL{Scheme: "https", Host: "ask.example.org", Path: "/"}}
	for address, want := range map[string]int{
		"http://ask.example.org/api/status": http.StatusOK, "http://127.0.0.1/api/status": http.StatusForbidden, "http://pod.example/health": http.StatusOK,
	} {
		if got := serve(site, "GET", address, "", "Origin", "https://ask.example.org").Code; got != want {
			t.Errorf("%s: got %d", address, got)
		}
	}
}
