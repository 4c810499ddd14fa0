package ask

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron-mcp/internal/ask/chat"
	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/web"
	"chiron-mcp/internal/config"
)

// DefaultListen is the page's address unless another is set.
const DefaultListen = "127.0.0.1:8900"

// leastContextTokens is less than the tools alone need, but catches "32" meant as thousands.
const leastContextTokens = 1000

// Flags are the settings from the command line. They override the environment.
type Flags struct {
	Listen    string
	ServerURL string
	Command   []string
}

// Settings are checked settings.
type Settings struct {
	listen         string
	frameAncestors []string
	// signIn is nil for one person on loopback.
	signIn *web.SignInConfig

	chat                        chat.Options
	modelTimeout, serverTimeout time.Duration

	// The server is a command with its environment, or else a URL with its token.
	command, commandEnvironment []string
	serverURL, serverToken      string

	// Without an endpoint, setup says what to set.
	endpoint *model.Endpoint
	setup    string
}

// Load reads the settings. A missing model is not an error: the page explains it.
func Load(flags Flags, environ []string) (*Settings, error) {
	env := environment(environ)
	s := &Settings{
		listen:    cmp.Or(flags.Listen, env.get("CHIRON_ASK_LISTEN"), DefaultListen),
		serverURL: flags.ServerURL,
		command:   flags.Command,
	}
	if err := errors.Join(s.readHosting(env), s.readLimits(env), s.readFrameAncestors(env), s.readServer(env), s.readModel(env)); err != nil {
		return nil, err
	}
	s.commandEnvironment = s.withoutSecrets(env)
	return s, nil
}

func (s *Settings) readLimits(env environment) error {
	var problems [6]error
	s.chat.MaxSteps, problems[0] = env.number("CHIRON_ASK_MAX_STEPS", chat.DefaultMaxSteps, 1)
	s.chat.ContextTokens, problems[1] = env.number("CHIRON_ASK_CONTEXT_TOKENS", chat.DefaultContextTokens, leastContextTokens)
	s.chat.Keep, problems[2] = env.duration("CHIRON_ASK_KEEP", chat.DefaultKeep)
	s.modelTimeout, problems[3] = env.duration("CHIRON_ASK_MODEL_TIMEOUT", model.DefaultTimeout)
	s.serverTimeout, problems[4] = env.duration("CHIRON_ASK_SERVER_TIMEOUT", chat.DefaultTimeout)
	tools := strings.ToLower(env.get("CHIRON_ASK_TOOLS"))
	if s.chat.AllTools = tools == "all"; !s.chat.AllTools && tools != "" && tools != "short" {
		problems[5] = fmt.Errorf("CHIRON_ASK_TOOLS must be short or all, not %q", tools)
	}
	return errors.Join(problems[:]...)
}

// words splits a list at commas and spaces.
func words(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

// plainOrigin admits nothing that means more in a content security policy.
var plainOrigin = regexp.MustCompile(`^https?://[A-Za-z0-9.-]+(:\d+)?$`)

func (s *Settings) readFrameAncestors(env environment) error {
	for _, origin := range words(env.get("CHIRON_ASK_FRAME_ANCESTORS")) {
		if origin = strings.TrimSuffix(origin, "/"); !plainOrigin.MatchString(origin) {
			return fmt.Errorf("CHIRON_ASK_FRAME_ANCESTORS must list origins such as https://chiron.example.org, not %q", origin)
		}
		s.frameAncestors = append(s.frameAncestors, origin)
	}
	return nil
}

func (s *Settings) readServer(env environment) error {
	if len(s.command) > 0 {
		if s.serverURL != "" {
			return errors.New("give a server command or --server-url, not both")
		}
		return nil
	}
	if s.serverURL = cmp.Or(s.serverURL, env.get("CHIRON_ASK_SERVER_URL")); s.serverURL == "" {
		return errors.New("name a server: its command after --, as in `chiron-ask -- chiron-mcp demo`, or --server-url")
	}
	_, err := secureURL("--server-url or CHIRON_ASK_SERVER_URL", s.serverURL)
	if err != nil {
		return err
	}
	s.serverToken, err = env.secret("CHIRON_ASK_SERVER_TOKEN")
	return err
}

// withoutSecrets leaves out the model's settings and ours, and any copy of the
// key under another name.
func (s *Settings) withoutSecrets(env environment) []string {
	return slices.DeleteFunc(slices.Clone(env), func(variable string) bool {
		name, value, _ := strings.Cut(variable, "=")
		name = strings.ToUpper(name)
		isCopy := s.endpoint != nil && s.endpoint.Key != "" && value == s.endpoint.Key && !strings.HasPrefix(name, "CHIRON_MCP_")
		return isCopy || strings.Contains(name, "ANTHROPIC_") || strings.Contains(name, "OPENAI_") || strings.HasPrefix(name, "CHIRON_ASK_")
	})
}

// webURL does not quote a bad value, which may hold a password.
func webURL(setting, value string) (*url.URL, error) {
	address, err := url.Parse(value)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Host == "" || address.User != nil || address.RawQuery != "" {
		return nil, fmt.Errorf("%s must be an http or https URL, with no user, password or query", setting)
	}
	return address, nil
}

func secureURL(setting, value string) (*url.URL, error) {
	address, err := webURL(setting, value)
	if err == nil && address.Scheme != "https" && !config.IsLoopback(address.Hostname()) {
		return nil, fmt.Errorf("%s must be https unless it is on this machine: tokens and patient data would cross the network in clear", setting)
	}
	return address, err
}

// environment is in the form of os.Environ.
type environment []string

func (e environment) get(name string) string {
	for _, variable := range slices.Backward(e) {
		if value, ok := strings.CutPrefix(variable, name+"="); ok {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func (e environment) number(name string, otherwise, least int) (int, error) {
	value := cmp.Or(e.get(name), strconv.Itoa(otherwise))
	number, err := strconv.ParseInt(value, 10, 32)
	if err != nil || int(number) < least {
		return 0, fmt.Errorf("%s must be a whole number from %d, not %q", name, least, value)
	}
	return int(number), nil
}

// duration takes a bare number as seconds.
func (e environment) duration(name string, otherwise time.Duration) (time.Duration, error) {
	const longest = 30 * 24 * time.Hour
	value := cmp.Or(e.get(name), otherwise.String())
	length, err := time.ParseDuration(value)
	if err != nil {
		length, err = time.ParseDuration(value + "s")
	}
	if err != nil || length <= 0 || length > longest {
		return 0, fmt.Errorf("%s must be a length of time such as 90s, 5m or 8h, up to 720h, not %q", name, value)
	}
	return length, nil
}

// secret reads a variable, or the file that name_FILE names.
func (e environment) secret(name string) (string, error) {
	value, path := e.get(name), e.get(name+"_FILE")
	if path == "" {
		return value, nil
	}
	if value != "" {
		return "", fmt.Errorf("%s and %[1]s_FILE are both set: keep one", name)
	}
	value, err := config.ReadSecret(path)
	if err != nil {
		return "", fmt.Errorf("%s_FILE %w", name, err)
	}
	return value, nil
}
