package config

import (
	"cmp"
	"errors"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
)

// The defaults of chiron-ask.
const (
	AskListen        = "127.0.0.1:8900"
	AskMaxSteps      = 20
	AskContextTokens = 100_000
	AskKeep          = 8 * time.Hour
	// AskModelTimeout allows for a model that reasons before it writes.
	AskModelTimeout = 2 * time.Minute
	// AskServerTimeout outlasts the server's own default deadline for a call.
	AskServerTimeout = 90 * time.Second
)

// AskFlags are what chiron-ask's command line gives. They override the environment.
type AskFlags struct {
	Listen    string
	ServerURL string
	Command   []string
}

// Ask is a checked set of settings for chiron-ask. docs/ask-hosting.md and docs/ask-models.md describe them.
type Ask struct {
	// AskFlags has a server command or a server's URL, never both.
	AskFlags
	// CommandEnviron is for the server command. It holds none of chiron-ask's secrets.
	CommandEnviron []string
	ServerToken    string

	FrameAncestors []string
	// SignIn is nil for one person on loopback.
	SignIn *SignIn

	MaxSteps, ContextTokens           int
	AllTools                          bool
	Keep, ModelTimeout, ServerTimeout time.Duration

	// Model is nil if none is configured. Setup then says what to set.
	Model *Model
	Setup string
}

// LoadAsk reads chiron-ask's settings. A missing model is not an error: the page explains it.
func LoadAsk(flags AskFlags, environ []string) (*Ask, error) {
	// This is less than the tools alone need, but catches "32" meant as thousands.
	const leastContextTokens = 1000
	const longest = 720 * time.Hour
	vars := fromEnviron("", environ)
	a := &Ask{
		AskFlags:       flags,
		FrameAncestors: readFrameAncestors(vars),
		MaxSteps:       vars.integer("CHIRON_ASK_MAX_STEPS", AskMaxSteps, 1),
		ContextTokens:  vars.integer("CHIRON_ASK_CONTEXT_TOKENS", AskContextTokens, leastContextTokens),
		AllTools:       choice(vars, "CHIRON_ASK_TOOLS", "short", "all") == "all",
		Keep:           vars.duration("CHIRON_ASK_KEEP", AskKeep, longest),
		ModelTimeout:   vars.duration("CHIRON_ASK_MODEL_TIMEOUT", AskModelTimeout, longest),
		ServerTimeout:  vars.duration("CHIRON_ASK_SERVER_TIMEOUT", AskServerTimeout, longest),
	}
	a.readServer(vars)
	a.readSignIn(vars)
	a.readListen(vars)
	a.readModel(vars)
	vars.checkPaths()
	if err := vars.failure(); err != nil {
		return nil, err
	}
	a.CommandEnviron = slices.DeleteFunc(slices.Clone(environ), a.isKeptFromServer)
	return a, nil
}

func (a *Ask) readListen(vars *variables) {
	const name = "--listen or CHIRON_ASK_LISTEN"
	a.Listen = cmp.Or(a.Listen, vars.text("CHIRON_ASK_LISTEN", AskListen))
	host, _, err := net.SplitHostPort(a.Listen)
	switch {
	case err != nil:
		vars.failf(name, "must be a host and port such as %s, not %q", AskListen, a.Listen)
	case a.SignIn == nil && !IsLoopback(host):
		vars.failf(name, "must be a loopback address such as %s, not %q, unless people sign in: see CHIRON_ASK_OIDC_ISSUER in --help", AskListen, a.Listen)
	}
}

func (a *Ask) readServer(vars *variables) {
	if len(a.Command) > 0 {
		if a.ServerURL != "" {
			vars.problems = append(vars.problems, errors.New("give a server command or --server-url, not both"))
		}
		return
	}
	a.ServerURL = cmp.Or(a.ServerURL, vars.text("CHIRON_ASK_SERVER_URL", ""))
	if a.ServerURL == "" {
		vars.problems = append(vars.problems, errors.New("name a server: its command after --, as in `chiron-ask -- chiron-mcp demo`, or --server-url"))
		return
	}
	vars.secureURL("--server-url or CHIRON_ASK_SERVER_URL", a.ServerURL)
	a.ServerToken = vars.secret("CHIRON_ASK_SERVER_TOKEN")
}

// plainOrigin admits nothing that means more in a content security policy.
var plainOrigin = regexp.MustCompile(`^https?://[A-Za-z0-9.-]+(:\d+)?$`)

func readFrameAncestors(vars *variables) (origins []string) {
	const name = "CHIRON_ASK_FRAME_ANCESTORS"
	for _, origin := range words(vars.text(name, "")) {
		origin = strings.TrimSuffix(origin, "/")
		if !plainOrigin.MatchString(origin) {
			vars.failf(name, "must list origins such as https://chiron.example.org, not %q", origin)
		}
		origins = append(origins, origin)
	}
	return origins
}

// words splits a list at commas and spaces.
func words(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

// isKeptFromServer is true of the model's settings and chiron-ask's own, and of any
// copy of the model's key under another name.
func (a *Ask) isKeptFromServer(variable string) bool {
	name, value, _ := strings.Cut(variable, "=")
	name = strings.ToUpper(name)
	isCopy := a.Model != nil && a.Model.Key != "" && value == a.Model.Key && !strings.HasPrefix(name, prefix)
	return isCopy || strings.Contains(name, "ANTHROPIC_") || strings.Contains(name, "OPENAI_") || strings.HasPrefix(name, "CHIRON_ASK_")
}

// baseURL is nil for a wrong value. It does not quote one, which may hold a password.
func (v *variables) baseURL(name, value string) *url.URL {
	address, ok := parseWebURL(value)
	if !ok || address.RawQuery != "" {
		v.failf(name, "must be an http or https URL, with no user, password, query or fragment")
		return nil
	}
	return address
}

func (v *variables) secureURL(name, value string) *url.URL {
	address := v.baseURL(name, value)
	if address != nil && !IsProtected(address) {
		v.failf(name, "must be https unless it is on this machine: tokens and patient data would cross the network in clear")
	}
	return address
}
