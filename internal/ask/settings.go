package ask

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/config"
)

// DefaultListen is the page's address unless another is set.
const DefaultListen = "127.0.0.1:8900"

const defaultMaxSteps = 20

// Flags are the settings from the command line. They override the environment.
type Flags struct {
	Listen    string
	ServerURL string
	Command   []string
}

// Settings are checked settings.
type Settings struct {
	listen         string
	maxSteps       int
	frameAncestors []string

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
	if err := errors.Join(s.checkListen(), s.readLimit(env), s.readFrameAncestors(env), s.readServer(env), s.readModel(env)); err != nil {
		return nil, err
	}
	s.commandEnvironment = s.withoutSecrets(env)
	return s, nil
}

func (s *Settings) checkListen() error {
	if host, _, err := net.SplitHostPort(s.listen); err != nil || !config.IsLoopback(host) {
		return fmt.Errorf("--listen or CHIRON_ASK_LISTEN must be a loopback address such as %s, not %q: the page has no login", DefaultListen, s.listen)
	}
	return nil
}

func (s *Settings) readLimit(env environment) (err error) {
	value := cmp.Or(env.get("CHIRON_ASK_MAX_STEPS"), strconv.Itoa(defaultMaxSteps))
	if s.maxSteps, err = strconv.Atoi(value); err != nil || s.maxSteps < 1 {
		return fmt.Errorf("CHIRON_ASK_MAX_STEPS must be a whole number from 1, not %q", value)
	}
	return nil
}

// plainOrigin admits nothing that means more in a content security policy.
var plainOrigin = regexp.MustCompile(`^https?://[A-Za-z0-9.-]+(:\d+)?$`)

func (s *Settings) readFrameAncestors(env environment) error {
	for origin := range strings.FieldsSeq(strings.ReplaceAll(env.get("CHIRON_ASK_FRAME_ANCESTORS"), ",", " ")) {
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
	address, err := webURL("--server-url or CHIRON_ASK_SERVER_URL", s.serverURL)
	if err != nil {
		return err
	}
	if address.Scheme != "https" && !config.IsLoopback(address.Hostname()) {
		return errors.New("the server's URL must be https unless it is on this machine: a token and patient data would cross the network in clear")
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
