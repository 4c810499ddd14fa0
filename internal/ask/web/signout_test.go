package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"chiron-mcp/internal/server/auth/authtest"
)

// rounds signs in, and returns the scope and prompt of each visit to the provider.
func (v visitor) rounds(user string) string {
	var asked []string
	_, next := v.send("GET", "auth/login")
	for strings.HasPrefix(next, v.provider.URL) {
		address, _ := url.Parse(next)
		asked = append(asked, address.Query().Get("scope")+"/"+address.Query().Get("prompt"))
		_, callback := v.send("GET", next+"&user="+user)
		_, next = v.send("GET", callback)
	}
	return strings.Join(asked, ", ")
}

func (v visitor) expectRounds(user, want string) {
	v.t.Helper()
	if got := v.rounds(user); got != want {
		v.t.Errorf("the provider was asked for %q, want %q", got, want)
	}
}

func (h hosted) awaitRevocations(want int) {
	h.t.Helper()
	for deadline := time.Now().Add(time.Minute); h.provider.Revocations() != want; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			h.t.Fatalf("%d revocations, want %d", h.provider.Revocations(), want)
		}
	}
}

func TestAStrictProviderGivesARefreshTokenAndGetsTheResourceAgain(t *testing.T) {
	h := host(t)
	h.provider.Behave(authtest.Behavior{Strict: true, Life: time.Second})
	ann := h.visitor()
	ann.expectRounds("ann", "openid/, openid offline_access/, openid offline_access/consent")
	h.visitor().expectRounds("bob", "openid offline_access/consent")
	for range 2 {
		ann.expect("GET", "api/conversations", http.StatusOK, "")
	}
	ann.expect("GET", "api/status?idle", http.StatusOK, `"ann"`)
	if got := h.provider.Refreshes(); got != 2 {
		t.Errorf("%d refreshes", got)
	}
}

func TestSigningOutRevokesAndTheNextSignInAsksWhoItIs(t *testing.T) {
	h := host(t)
	v := h.visitor()
	v.expectRounds("ann", "openid/")
	v.expect("POST", "auth/logout", http.StatusNoContent, "")
	h.awaitRevocations(1)
	v.expectRounds("bob", "openid/login")
	v.expectRounds("bob", "openid/")

	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, h.url+"api/conversations", nil)
	request.Header.Set(personHeader, (&Person{Key: "id-of-ann"}).tag())
	response, err := v.client.Do(request)
	if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusUnauthorized {
		t.Errorf("a tab that still shows the first person got %v, %v", response, err)
	}
}

func TestLoggingOutAtTheProviderEndsThatSession(t *testing.T) {
	h := host(t)
	signIn := func(user, sid string) visitor {
		h.provider.Behave(authtest.Behavior{IDClaims: authtest.Claims{"sid": sid}})
		return h.signedIn(user)
	}
	atWork, atHome, bob := signIn("ann", "work"), signIn("ann", "home"), signIn("bob", "other")
	logOut := func(changes authtest.Claims, want int) {
		t.Helper()
		response, err := http.PostForm(h.url+"auth/backchannel-logout", url.Values{"logout_token": {h.provider.LogoutToken("ann", changes)}})
		if err != nil || response.Body.Close() != nil || response.StatusCode != want {
			t.Errorf("%v: got %v, %v", changes, response, err)
		}
	}
	logOut(authtest.Claims{"aud": "other"}, http.StatusBadRequest)
	logOut(authtest.Claims{"events": nil}, http.StatusBadRequest)
	logOut(authtest.Claims{"sid": "work"}, http.StatusOK)
	atWork.expect("GET", "api/status?idle", http.StatusOK, "sign_in")
	atHome.expect("GET", "api/conversations", http.StatusOK, "")
	logOut(nil, http.StatusOK)
	atHome.expect("GET", "api/conversations", http.StatusUnauthorized, "")
	bob.expect("GET", "api/conversations", http.StatusOK, "")
	h.awaitRevocations(2)
}

func TestStopAndSignOutWorkWhileTheProviderIsDown(t *testing.T) {
	h := host(t)
	h.provider.Behave(authtest.Behavior{Life: time.Second})
	ann := h.signedIn("ann")
	h.provider.Behave(authtest.Behavior{Down: true})
	stop := "api/conversations/" + h.chat.Start("id-of-ann").ID + "/stop"
	ann.expect("POST", stop, http.StatusNoContent, "")
	ann.expect("POST", "auth/logout", http.StatusNoContent, "")
	ann.expect("POST", stop, http.StatusUnauthorized, "")
}
