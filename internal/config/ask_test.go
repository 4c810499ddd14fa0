package config_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/config"
)

var withCommand = config.AskFlags{Command: []string{"chiron-mcp"}}

var remote = config.AskFlags{ServerURL: "https://mcp.example/mcp"}

const signIn = "CHIRON_ASK_URL=https://chiron.example/ask CHIRON_ASK_OIDC_ISSUER=https://id.example CHIRON_ASK_OIDC_CLIENT_ID=ask "

func TestSignInAllowsAnyAddress(t *testing.T) {
	s, err := config.LoadAsk(remote, strings.Fields(signIn+"CHIRON_ASK_LISTEN=:8900 CHIRON_ASK_OIDC_SCOPES=api://chiron/read,offline_access CHIRON_ASK_KEEP=90"))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(s.SignIn.URL, s.SignIn.Scopes, s.Keep); got != "https://chiron.example/ask/ [openid api://chiron/read offline_access] 1m30s" {
		t.Error(got)
	}
}

func TestAskChoosesAModel(t *testing.T) {
	keyFile := filepath.Join(t.TempDir(), "key")
	if err := os.WriteFile(keyFile, []byte("\ufefffiled\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	const local = "OPENAI_BASE_URL=http://gpu:8080/v1 "
	for environ, want := range map[string]string{
		"":                                    "No model is configured",
		"ANTHROPIC_API_KEY=":                  "No model is configured",
		"ANTHROPIC_API_KEY=k":                 "anthropic https://api.anthropic.com key=k claude",
		"ANTHROPIC_API_KEY_FILE=" + keyFile:   "key=filed ",
		local:                                 "Set CHIRON_ASK_MODEL",
		local + "CHIRON_ASK_MODEL=m":          "openai http://gpu:8080/v1 key= m",
		local + "ANTHROPIC_API_KEY=k":         "Set CHIRON_ASK_API",
		local + "CHIRON_ASK_API=anthropic":    "neither ANTHROPIC_API_KEY",
		"OPENAI_API_KEY=k CHIRON_ASK_MODEL=m": "openai https://api.openai.com/v1 key=k m",
		"CHIRON_ASK_MODEL=m OPENAI_BASE_URL=https://a.example/d/chat/completions?api-version=1": "https://a.example/d?api-version=1 ",
		local + "ANTHROPIC_API_KEY=k CHIRON_ASK_API=OpenAI CHIRON_ASK_MODEL=m":                  "openai http://gpu:8080/v1 key= m",
	} {
		s, err := config.LoadAsk(withCommand, strings.Fields(environ))
		if err != nil {
			t.Fatal(err)
		}
		got := s.Setup
		if e := s.Model; e != nil {
			got += strings.Join([]string{e.API, e.URL.String(), "key=" + e.Key, e.Name}, " ")
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", environ, got, want)
		}
	}
}

func TestAskRefusesBadSettings(t *testing.T) {
	for _, c := range []struct {
		flags         config.AskFlags
		environ, want string
	}{
		{config.AskFlags{}, "", "name a server"},
		{config.AskFlags{ServerURL: "https://mcp.example", Command: []string{"x"}}, "", "not both"},
		{config.AskFlags{ServerURL: "http://mcp.example/mcp"}, "", "must be https"},
		{config.AskFlags{}, "CHIRON_ASK_SERVER_URL=https://me:hunter2@mcp.example", "no user, password"},
		{withCommand, "CHIRON_ASK_LISTEN=:8900", "loopback"},
		{withCommand, "CHIRON_ASK_LISTEN=0.0.0.0:8900", "loopback"},
		{withCommand, "CHIRON_ASK_KEEP=soon", "CHIRON_ASK_KEEP must be a time"},
		{withCommand, "CHIRON_ASK_MODEL_TIMEOUT=0", "CHIRON_ASK_MODEL_TIMEOUT"},
		{withCommand, "CHIRON_ASK_CONTEXT_TOKENS=32", "at least 1000"},
		{withCommand, "CHIRON_ASK_TOOLS=few", "[short all]"},
		{withCommand, "OPENAI_BASE_URL=https://gpu/v1?key=hunter2", "no user, password, query"},
		{withCommand, "CHIRON_ASK_LISTEN=:8900 CHIRON_ASK_URL=https://ask.example", "sign-in needs all of"},
		{withCommand, signIn, "own token"},
		{remote, signIn + "CHIRON_ASK_SERVER_TOKEN=hunter2", "own token"},
		{remote, signIn + "CHIRON_ASK_URL=http://ask.example", "CHIRON_ASK_URL must be https"},
		{remote, signIn + "CHIRON_ASK_OIDC_ISSUER=http://id.example", "CHIRON_ASK_OIDC_ISSUER must be https"},
		{remote, signIn + "CHIRON_ASK_OIDC_PARAMETERS=code_challenge_method=plain", "may not set"},
		{remote, signIn + "CHIRON_ASK_OIDC_PARAMETERS=https://mcp.example", "must be a query"},
		{withCommand, "CHIRON_ASK_MAX_STEPS=0", "CHIRON_ASK_MAX_STEPS"},
		{withCommand, "CHIRON_ASK_FRAME_ANCESTORS=*", "must list origins"},
		{withCommand, "CHIRON_ASK_FRAME_ANCESTORS=https://a.example;img-src", "must list origins"},
		{withCommand, "CHIRON_ASK_API=other", "[anthropic openai]"},
		{withCommand, "OPENAI_BASE_URL=gpu:8080", "OPENAI_BASE_URL"},
		{withCommand, "OPENAI_API_KEY=hunter2 OPENAI_API_KEY_FILE=key", "keep one"},
		{withCommand, "OPENAI_API_KEY_FILE=~/key", "only a shell"},
		{withCommand, "OPENAI_API_KEY_FILE=hunter2", "readable file"},
	} {
		_, err := config.LoadAsk(c.flags, strings.Fields(c.environ))
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%+v %s: got %v, want %q", c.flags, c.environ, err, c.want)
		}
	}
}

func TestTheServerGetsNoModelKey(t *testing.T) {
	s, err := config.LoadAsk(withCommand, strings.Fields(`PATH=/bin CHIRON_MCP_USERNAME=me CHIRON_ASK_API=anthropic ANTHROPIC_API_KEY=k
		MY_COPY=k ANTHROPIC_AUTH_TOKEN=t OPENAI_API_KEY_FILE=f AZURE_OPENAI_API_KEY=z CHIRON_ASK_SERVER_TOKEN=s`))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]string{"PATH=/bin", "CHIRON_MCP_USERNAME=me"}, s.CommandEnviron); diff != "" {
		t.Error(diff)
	}
}
