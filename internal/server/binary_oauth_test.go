package server_test

import (
	"encoding/json"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/server/auth/authtest"
)

func TestBinaryRefusesWrongTokens(t *testing.T) {
	t.Parallel()
	site, provider := testbed.Demo(t), authtest.Start(t)
	p, url := spawnHTTP(t, site.Environ("", append(provider.Environ(), "LOG_LEVEL=debug")...))
	call := callLine(1, "demo_count", `{}`)

	challenge := request(t, "POST", url, call).header.Get("WWW-Authenticate")
	metadataURL := regexp.MustCompile(`resource_metadata="(.+)"`).FindStringSubmatch(challenge)
	if metadataURL == nil || !strings.Contains(request(t, "GET", metadataURL[1], "").body, `"resource":"`+url+`"`) {
		t.Fatalf("the challenge %q does not lead to the resource's metadata", challenge)
	}

	tokens := append(provider.WrongTokens("demouser"),
		authtest.WrongToken{Name: "good JWT", Token: provider.JWT("demouser", nil), Status: http.StatusOK},
		authtest.WrongToken{Name: "good opaque", Token: provider.Opaque("demouser", nil), Status: http.StatusOK})
	for _, token := range tokens {
		got := request(t, "POST", url, call, "Authorization", "Bearer "+token.Token)
		answered := strings.Contains(got.body, "subject_count")
		if got.status != token.Status || answered != (token.Code == "") || !strings.Contains(got.header.Get("WWW-Authenticate"), token.Code) {
			t.Errorf("%s: got %+v, want %d %s", token.Name, got, token.Status, token.Code)
		}
	}
	t.Logf("%d wrong tokens", len(tokens)-2)

	audited, err := os.ReadFile(site.AuditLog)
	must(t, err)
	for _, token := range tokens {
		if strings.Contains(p.log.String()+string(audited), token.Token) {
			t.Errorf("%s was logged", token.Name)
		}
	}
	if got := strings.Count(string(audited), `"method":"tools/call"`); got != 2 {
		t.Errorf("%d calls ran, want those of the two good tokens", got)
	}
}

func TestBinaryKeepsUsersApart(t *testing.T) {
	t.Parallel()
	const rounds = 25
	site, provider := testbed.Demo(t), authtest.Start(t)
	_, url := spawnHTTP(t, site.Environ("", append(provider.Environ(), "MAX_ACCESS_LEVEL=phi")...))
	truth := takeCensus(site)
	if truth.count("sitea", 0) == truth.count("demouser", 0) {
		t.Fatal("the users' subjects do not differ")
	}
	truth["admin"] = truth["demouser"]

	var users sync.WaitGroup
	for user, token := range map[string]string{"admin": provider.JWT("admin", nil), "sitea": provider.Opaque("sitea", nil)} {
		session := connect(t, httpTransport(url, token), "")
		users.Go(func() {
			for round := range rounds {
				truth.expect(t, session, user, round%5*10_000) // the same questions, so that the cache has its chance
				if seesPHI := strings.Contains(listing(t, session), `"last_name"`); seesPHI != (user == "admin") {
					t.Errorf("%s has a PHI concept in the tool list: %v", user, seesPHI)
				}
			}
		})
	}
	users.Wait()

	calls := map[string]int{}
	for _, record := range records(t, site.AuditLog) {
		calls[record.Identity+" "+record.Level]++
	}
	if calls["admin phi"] != rounds || calls["sitea deid"] != rounds {
		t.Errorf("audited as %v", calls)
	}

	for _, user := range []string{"stranger", "retired", "unheard-of"} {
		session := connect(t, httpTransport(url, provider.JWT(user, nil)), "")
		expectRefusal(t, session, "demo_count", `{}`, "")
		if tools, err := session.ListTools(t.Context(), nil); err == nil && strings.Contains(asJSON(t, tools), "demo_count") {
			t.Errorf("%s has the dataset's tools", user)
		}
	}
}

func listing(t *testing.T, session *mcp.ClientSession) string {
	tools, err := session.ListTools(t.Context(), nil)
	if err != nil {
		t.Error(err)
	}
	return asJSON(t, tools)
}

func asJSON(t *testing.T, value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		t.Error(err)
	}
	return string(data)
}
