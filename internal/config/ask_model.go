package config

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// Model says where the chat page's language model is.
type Model struct {
	// API is anthropic or openai.
	API                        string
	URL                        *url.URL
	Key, Name, ReasoningEffort string
}

// provider is an API and its customary variables.
type provider struct {
	api                      string
	keyName, urlName         string
	defaultURL, defaultModel string
}

// An OpenAI-compatible endpoint may serve any model, so it has no default.
var providers = []provider{
	{"anthropic", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "https://api.anthropic.com", "claude-sonnet-5-5"},
	{"openai", "OPENAI_API_KEY", "OPENAI_BASE_URL", "https://api.openai.com/v1", ""},
}

// azureVersion is the only query that an endpoint's URL may have.
var azureVersion = regexp.MustCompile(`\?api-version=[\w.-]+$`)

// readModel never chooses between two endpoints, since the choice decides
// where patient data goes.
func (a *Ask) readModel(vars *variables) {
	var wanted string
	if vars.text("CHIRON_ASK_API", "") != "" {
		wanted = choice(vars, "CHIRON_ASK_API", "anthropic", "openai")
	}
	candidates := slices.DeleteFunc(slices.Clone(providers), func(p provider) bool {
		return wanted != "" && p.api != wanted || vars.text(p.keyName, "")+vars.text(p.keyName+"_FILE", "")+vars.text(p.urlName, "") == ""
	})
	switch {
	case len(candidates) == 1:
		a.readEndpoint(vars, candidates[0])
	case len(candidates) > 1:
		a.Setup = "Two model endpoints are configured. Set CHIRON_ASK_API to anthropic or openai."
	case wanted != "":
		a.Setup = fmt.Sprintf("CHIRON_ASK_API is %s, but neither %s_API_KEY nor %[2]s_BASE_URL is set.", wanted, strings.ToUpper(wanted))
	default:
		a.Setup = "No model is configured. Set ANTHROPIC_API_KEY, or OPENAI_BASE_URL and CHIRON_ASK_MODEL."
	}
}

func (a *Ask) readEndpoint(vars *variables, p provider) {
	base := vars.text(p.urlName, p.defaultURL)
	query := azureVersion.FindString(base)
	m := &Model{
		API:             p.api,
		URL:             vars.baseURL(p.urlName, strings.TrimSuffix(strings.TrimSuffix(base, query), "/chat/completions")),
		Key:             vars.secret(p.keyName),
		Name:            vars.text("CHIRON_ASK_MODEL", p.defaultModel),
		ReasoningEffort: strings.ToLower(vars.text("CHIRON_ASK_REASONING_EFFORT", "")),
	}
	switch {
	case m.URL == nil:
	case m.Name == "":
		a.Setup = fmt.Sprintf("Set CHIRON_ASK_MODEL to the name of a model at %s.", m.URL.Host)
	default:
		m.URL.RawQuery = strings.TrimPrefix(query, "?")
		a.Model = m
	}
}
