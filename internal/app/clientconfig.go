package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"chiron-mcp/internal/cli"
	"chiron-mcp/internal/config"
)

// dialect is how one client's configuration file differs from another's.
type dialect struct {
	file, section string
	// typed entries name their transport.
	typed bool
	// reference formats a variable's name for the client to expand. Without
	// one, the user must fill the value in.
	reference string
	// bridged files can only start programs, so HTTP goes through mcp-remote.
	bridged bool
}

var dialects = map[string]dialect{
	"claude-desktop": {file: "claude_desktop_config.json", section: "mcpServers", bridged: true},
	"claude-code":    {file: ".mcp.json", section: "mcpServers", typed: true, reference: "${%s}"},
	"vscode":         {file: ".vscode/mcp.json", section: "servers", typed: true, reference: "${env:%s}"},
	"cursor":         {file: ".cursor/mcp.json", section: "mcpServers", reference: "${env:%s}"},
}

type clientEntry struct {
	Type    string            `json:"type,omitempty"`
	Command string            `json:"command,omitempty"`
	Args    []string          `json:"args,omitempty"`
	Env     map[string]string `json:"env,omitempty"`
	URL     string            `json:"url,omitempty"`
	Headers map[string]string `json:"headers,omitempty"`
}

func (c *command) clientConfigCommand() *cobra.Command {
	clients := slices.Sorted(maps.Keys(dialects))
	cmd := &cobra.Command{
		Use:   "client-config " + strings.Join(clients, "|"),
		Short: "Print the configuration that connects a client",
		Long: `Prints the JSON that connects a client to this server. For stdio it starts this
program with the present settings. For HTTP it names CHIRON_MCP_PUBLIC_URL, or --url.
It never prints a secret. Notes go to standard error.`,
		Example: `  chiron-mcp --env-file .env client-config claude-desktop
  chiron-mcp client-config vscode --url https://mcp.example.org/mcp`,
		Args:      cli.Operands(1, 1),
		ValidArgs: clients,
	}
	name := cmd.Flags().String("name", "chiron", "the server's `NAME` in the client")
	address := cmd.Flags().String("url", "", "connect over HTTP to this `URL`, whatever the settings say")
	keyed := cmd.Flags().Bool("api-key", false, "the server takes an API key (default: as CHIRON_MCP_AUTH_MODE says)")
	cmd.RunE = c.configured(func(_ context.Context, cfg *config.Config, operands []string) (err error) {
		d, known := dialects[strings.ToLower(operands[0])]
		if !known {
			return cli.Misusef("there is no client %q; the clients are %s", operands[0], strings.Join(clients, ", "))
		}
		var entry clientEntry
		if *address != "" || cfg.Transport == config.StreamableHTTP {
			entry, err = c.httpEntry(d, cfg.HTTP, *address, *keyed || cfg.Auth.Mode == config.AuthAPIKey)
		} else {
			entry, err = c.stdioEntry(d, cfg)
		}
		if err != nil {
			return err
		}
		if !d.typed {
			entry.Type = ""
		}
		fmt.Fprintf(c.Stderr, "Add this to %s:\n", d.file)
		encoder := json.NewEncoder(c.Stdout)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(map[string]any{d.section: map[string]clientEntry{*name: entry}})
	})
	return cmd
}

// secret returns what stands for a variable's value.
func (c *command) secret(d dialect, variable string) string {
	if d.reference == "" {
		c.warn("replace <" + variable + "> with its value, which is a secret")
		return "<" + variable + ">"
	}
	c.warn("set " + variable + ", which is a secret, in the client's environment")
	return fmt.Sprintf(d.reference, variable)
}

func (c *command) stdioEntry(d dialect, cfg *config.Config) (entry clientEntry, err error) {
	entry = clientEntry{Type: "stdio", Env: map[string]string{}}
	if entry.Command, err = os.Executable(); err != nil {
		return entry, err
	}
	if c.envFile != "" {
		path, err := filepath.Abs(c.envFile)
		if err != nil {
			return entry, err
		}
		entry.Args = []string{"--env-file", path}
	}
	if err := required(cfg); err != nil {
		c.warn(strings.Split(err.Error(), "\n")...)
	}
	givens, err := config.Givens(c.Environ, c.envFile)
	for _, given := range givens {
		switch {
		case given.InFile && !given.Relative: // a client starts the server in a directory of its own choosing
		case given.Value == "":
			entry.Env[given.Name] = c.secret(d, given.Name)
		default:
			entry.Env[given.Name] = given.Value
		}
	}
	return entry, err
}

func (c *command) httpEntry(d dialect, settings config.HTTP, address string, keyed bool) (entry clientEntry, err error) {
	if address == "" {
		if address, err = endpointOf(settings); err != nil {
			return entry, err
		}
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil {
		return entry, cli.Misusef("--url must be an http:// or https:// URL with no password, such as https://mcp.example.org/mcp")
	}
	var authorization string
	if keyed {
		authorization = "Bearer " + c.secret(d, "CHIRON_MCP_API_KEY")
	}
	if !d.bridged {
		entry = clientEntry{Type: "http", URL: address}
		if keyed {
			entry.Headers = map[string]string{"Authorization": authorization}
		}
		return entry, nil
	}
	c.warn("this file can only start programs, so the entry runs the npm package mcp-remote, which needs Node.js and sees every reply")
	entry = clientEntry{Command: "npx", Args: []string{"-y", "mcp-remote", address}}
	if keyed {
		// The client breaks an argument that holds a space.
		entry.Args, entry.Env = append(entry.Args, "--header", "Authorization:${AUTHORIZATION}"), map[string]string{"AUTHORIZATION": authorization}
	}
	return entry, nil
}

func endpointOf(settings config.HTTP) (string, error) {
	if settings.PublicURL != "" {
		return settings.PublicURL, nil
	}
	if settings.Port == 0 || net.ParseIP(settings.Host).IsUnspecified() {
		return "", errors.New("the settings do not say where clients find the server: set CHIRON_MCP_PUBLIC_URL, or give --url")
	}
	u := url.URL{Scheme: "http", Host: net.JoinHostPort(settings.Host, strconv.Itoa(settings.Port)), Path: settings.Path}
	if settings.TLSCertFile != "" {
		u.Scheme = "https"
	}
	return u.String(), nil
}
