package ask

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chiron-mcp/internal/ask/model"
)

// provider is an API and its customary variables.
type provider struct {
	api                      model.API
	keyName, urlName         string
	defaultURL, defaultModel string
}

// An OpenAI-compatible endpoint may serve any model, so it has no default.
var providers = []provider{
	{model.Anthropic, "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "https://api.anthropic.com", "claude-sonnet-5-5"},
	{model.OpenAI, "OPENAI_API_KEY", "OPENAI_BASE_URL", "https://api.openai.com/v1", ""},
}

// azureVersion is the only query that an endpoint's URL may have.
var azureVersion = regexp.MustCompile(`\?api-version=[\w.-]+$`)

// readModel never chooses between two endpoints, since the choice decides
// where patient data goes.
func (s *Settings) readModel(env environment) error {
	wanted := model.API(strings.ToLower(env.get("CHIRON_ASK_API")))
	if wanted != "" && wanted != model.Anthropic && wanted != model.OpenAI {
		return fmt.Errorf("CHIRON_ASK_API must be anthropic or openai, not %q", wanted)
	}
	candidates := slices.DeleteFunc(slices.Clone(providers), func(p provider) bool {
		return wanted != "" && p.api != wanted || env.get(p.keyName)+env.get(p.keyName+"_FILE")+env.get(p.urlName) == ""
	})
	switch {
	case len(candidates) == 1:
		return s.readEndpoint(env, candidates[0])
	case len(candidates) > 1:
		s.setup = "Two model endpoints are configured. Set CHIRON_ASK_API to anthropic or openai."
	case wanted != "":
		s.setup = fmt.Sprintf("CHIRON_ASK_API is %s, but neither %s_API_KEY nor %[2]s_BASE_URL is set.", wanted, strings.ToUpper(string(wanted)))
	default:
		s.setup = "No model is configured. Set ANTHROPIC_API_KEY, or OPENAI_BASE_URL and CHIRON_ASK_MODEL."
	}
	return nil
}

func (s *Settings) readEndpoint(env environment, p provider) error {
	key, err := env.secret(p.keyName)
	if err != nil {
		return err
	}
	base := cmp.Or(env.get(p.urlName), p.defaultURL)
	query := azureVersion.FindString(base)
	address, err := webURL(p.urlName, strings.TrimSuffix(strings.TrimSuffix(base, query), "/chat/completions"))
	if err != nil {
		return err
	}
	address.RawQuery = strings.TrimPrefix(query, "?")
	if name := cmp.Or(env.get("CHIRON_ASK_MODEL"), p.defaultModel); name != "" {
		s.endpoint = &model.Endpoint{API: p.api, URL: address, Key: key, Name: name, Timeout: s.modelTimeout, ReasoningEffort: strings.ToLower(env.get("CHIRON_ASK_REASONING_EFFORT"))}
	} else {
		s.setup = fmt.Sprintf("Set CHIRON_ASK_MODEL to the name of a model at %s.", address.Host)
	}
	return nil
}
