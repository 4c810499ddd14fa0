package app

import (
	"context"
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

const apiKeyVariable = "CHIRON_MCP_API_KEY"

// connection is how a client reaches this server, in no client's format.
type connection struct {
	// command, args and env start it over stdio.
	command string
	args    []string
	env     map[string]string
	// secrets names the variables whose values the user must supply.
	secrets []string

	// url is nil for stdio.
	url      *url.URL
	keyed    bool
	clientID string
}

func (c *command) clientConfigCommand() *cobra.Command {
	clients := slices.Sorted(maps.Keys(dialects))
	cmd := &cobra.Command{
		Use:   "client-config " + strings.Join(clients, "|"),
		Short: "Print the configuration that connects a client",
		Long: `Prints the entry that connects a client to this server. For stdio it starts this
program with the present settings. For HTTP it names CHIRON_MCP_PUBLIC_URL, or --url.
It never prints a secret. The steps to take go to standard error.`,
		Example: `  chiron-mcp --env-file .env client-config claude-desktop
  chiron-mcp client-config vscode --url https://mcp.example.org/mcp`,
		Args:      cli.Operands(1, 1),
		ValidArgs: clients,
	}
	name := cmd.Flags().String("name", "chiron", "the server's `NAME` in the client")
	address := cmd.Flags().String("url", "", "connect over HTTP to this `URL`, whatever the settings say")
	keyed := cmd.Flags().Bool("api-key", false, "the server takes an API key (default: as CHIRON_MCP_AUTH_MODE says)")
	clientID := cmd.Flags().String("client-id", "", "sign in with this OAuth client `ID`, where clients cannot register themselves")
	cmd.RunE = c.configured(func(_ context.Context, cfg *config.Config, operands []string) (err error) {
		d, known := dialects[strings.ToLower(operands[0])]
		if !known {
			return cli.Misusef("there is no client %q; the clients are %s", operands[0], strings.Join(clients, ", "))
		}
		var to connection
		if *address != "" || cfg.Transport == config.StreamableHTTP {
			to, err = httpConnection(cfg.HTTP, *address, *keyed || cfg.Auth.Mode == config.AuthAPIKey)
		} else {
			to, err = c.stdioConnection(cfg)
		}
		if err != nil {
			return err
		}
		to.clientID = strings.TrimSpace(*clientID)
		if to.clientID != "" && (to.url == nil || to.keyed) {
			return cli.Misusef("--client-id is for a server with OAuth: give its --url, and no API key")
		}
		return c.printClientConfig(d, *name, to)
	})
	return cmd
}

// printClientConfig keeps standard output to the entry alone, so that it can be saved to a file.
func (c *command) printClientConfig(d dialect, name string, to connection) error {
	text, err := d.marshal(map[string]map[string]clientEntry{d.section: {name: d.entry(to)}})
	if err != nil {
		return err
	}
	if d.advise != nil && to.url != nil {
		fmt.Fprintln(c.Stderr, d.advise(to))
	}
	fmt.Fprintf(c.Stderr, "Add this to %s:\n", d.file)
	if _, err := c.Stdout.Write(text); err != nil {
		return err
	}
	for _, secret := range to.secrets {
		fmt.Fprintf(c.Stderr, d.supply+" It is a secret.\n", secret)
	}
	if to.clientID != "" {
		fmt.Fprintln(c.Stderr, "The identity provider must allow the client's redirect URL, which the client's manual gives.")
	}
	fmt.Fprintf(c.Stderr, "Then quit %s and start it again.\n", d.product)
	if d.signIn != "" && to.url != nil && !to.keyed {
		fmt.Fprintf(c.Stderr, "If the server has sign-in, run `%s`.\n", strings.ReplaceAll(d.signIn, "NAME", name))
	}
	return nil
}

func (c *command) stdioConnection(cfg *config.Config) (connection, error) {
	program, err := os.Executable()
	if err != nil {
		return connection{}, err
	}
	to := connection{command: program, env: map[string]string{}}
	if c.envFile != "" {
		path, err := filepath.Abs(c.envFile)
		if err != nil {
			return connection{}, err
		}
		to.args = []string{"--env-file", path}
	}
	if err := required(cfg); err != nil {
		c.warn(strings.Split(err.Error(), "\n")...)
	}
	givens, err := config.Givens(c.Environ, c.envFile)
	for _, given := range givens {
		switch {
		case given.InFile && !given.Relative: // a client starts the server in a directory of its own choosing
		case given.Value == "":
			to.secrets = append(to.secrets, given.Name)
		default:
			to.env[given.Name] = given.Value
		}
	}
	return to, err
}

func httpConnection(settings config.HTTP, address string, keyed bool) (to connection, err error) {
	if address == "" {
		address, err = endpointOf(settings)
	}
	if err != nil {
		return connection{}, err
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil {
		return connection{}, cli.Misusef("--url must be an http:// or https:// URL with no password, such as https://mcp.example.org/mcp")
	}
	to = connection{url: u, keyed: keyed}
	if keyed {
		to.secrets = []string{apiKeyVariable}
	}
	return to, nil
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
