package app

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net"

	"github.com/BurntSushi/toml"

	"chiron-mcp/internal/config"
)

// dialect is how one client is configured.
type dialect struct {
	product, file, section string
	entry                  func(connection) clientEntry
	marshal                func(any) ([]byte, error)
	// supply formats a sentence that says how to give a secret, from its variable.
	supply string
	// signIn is the command that signs in to the server NAME, if the client does not offer to.
	signIn string
	// advise returns what to know before adding an entry for HTTP. It may be nil.
	advise func(connection) string
}

const fromEnvironment = "Set %s in the client's environment."

var dialects = map[string]dialect{
	"claude-desktop": {
		product: "Claude Desktop", section: "mcpServers", entry: claudeDesktopEntry, marshal: marshalJSON,
		file:   `claude_desktop_config.json, in ~/Library/Application Support/Claude on macOS or %APPDATA%\Claude on Windows`,
		supply: "Replace <%s> with its value.", advise: adviseClaudeDesktop,
	},
	"claude-code": {
		product: "Claude Code", section: "mcpServers", entry: typedEntry("${%s}"), marshal: marshalJSON,
		file: ".mcp.json, in your project's folder", supply: fromEnvironment, signIn: "/mcp",
	},
	"vscode": {
		product: "VS Code", section: "servers", entry: typedEntry("${env:%s}"), marshal: marshalJSON,
		file: ".vscode/mcp.json, in your project's folder", supply: fromEnvironment,
	},
	"cursor": {
		product: "Cursor", section: "mcpServers", entry: cursorEntry, marshal: marshalJSON,
		file: "~/.cursor/mcp.json", supply: fromEnvironment,
	},
	"gemini": {
		product: "Gemini CLI", section: "mcpServers", entry: geminiEntry, marshal: marshalJSON,
		file: "~/.gemini/settings.json", supply: fromEnvironment, signIn: "/mcp auth NAME",
	},
	"codex": {
		product: "Codex", section: "mcp_servers", entry: codexEntry, marshal: marshalCodex,
		file: "~/.codex/config.toml", supply: fromEnvironment, signIn: "codex mcp login NAME",
	},
}

// clientEntry has the keys of every client.
type clientEntry struct {
	Type          string            `json:"type,omitempty" toml:"-"`
	Command       string            `json:"command,omitempty" toml:"command,omitempty"`
	Args          []string          `json:"args,omitempty" toml:"args,omitempty"`
	Env           map[string]string `json:"env,omitempty" toml:"env,omitempty"`
	EnvVars       []string          `json:"-" toml:"env_vars,omitempty"`
	URL           string            `json:"url,omitempty" toml:"url,omitempty"`
	HTTPURL       string            `json:"httpUrl,omitempty" toml:"-"`
	Headers       map[string]string `json:"headers,omitempty" toml:"-"`
	TokenVariable string            `json:"-" toml:"bearer_token_env_var,omitempty"`
	OAuth         *clientOAuth      `json:"oauth,omitempty" toml:"oauth,omitempty"`
	Auth          map[string]string `json:"auth,omitempty" toml:"-"`
}

type clientOAuth struct {
	Enabled  bool   `json:"enabled,omitempty" toml:"-"`
	ClientID string `json:"clientId" toml:"client_id"`
}

// commonEntry is what most clients take. reference formats a secret's variable as the client expands it.
func commonEntry(to connection, reference string) clientEntry {
	if to.url == nil {
		entry := clientEntry{Command: to.command, Args: to.args, Env: maps.Clone(to.env)}
		for _, secret := range to.secrets {
			entry.Env[secret] = fmt.Sprintf(reference, secret)
		}
		return entry
	}
	entry := clientEntry{URL: to.url.String()}
	if to.keyed {
		entry.Headers = map[string]string{"Authorization": "Bearer " + fmt.Sprintf(reference, apiKeyVariable)}
	}
	if to.clientID != "" {
		entry.OAuth = &clientOAuth{ClientID: to.clientID}
	}
	return entry
}

// typedEntry is for clients whose entries name their transport.
func typedEntry(reference string) func(connection) clientEntry {
	return func(to connection) clientEntry {
		entry := commonEntry(to, reference)
		entry.Type = "http"
		if to.url == nil {
			entry.Type = "stdio"
		}
		return entry
	}
}

func cursorEntry(to connection) clientEntry {
	entry := commonEntry(to, "${env:%s}")
	if entry.OAuth != nil {
		entry.OAuth = nil
		entry.Auth = map[string]string{"CLIENT_ID": to.clientID}
	}
	return entry
}

func geminiEntry(to connection) clientEntry {
	entry := commonEntry(to, "${%s}")
	entry.HTTPURL = entry.URL
	entry.URL = "" // this key would mean the older transport, SSE
	if entry.OAuth != nil {
		entry.OAuth.Enabled = true
	}
	return entry
}

// codexEntry names each secret's variable, because Codex expands no reference.
func codexEntry(to connection) clientEntry {
	if to.url == nil {
		return clientEntry{Command: to.command, Args: to.args, Env: to.env, EnvVars: to.secrets}
	}
	entry := commonEntry(to, "%s")
	if to.keyed {
		entry.TokenVariable = apiKeyVariable
	}
	return entry
}

// bridge is pinned, because it sees every reply.
const bridge = "mcp-remote@0.18.3"

// claudeDesktopEntry reaches HTTP through the bridge, because the file can only start programs.
func claudeDesktopEntry(to connection) clientEntry {
	direct := commonEntry(to, "<%s>")
	if to.url == nil {
		return direct
	}
	entry := clientEntry{Command: "npx", Args: []string{"-y", bridge, direct.URL}}
	if !config.IsProtected(to.url) {
		entry.Args = append(entry.Args, "--allow-http")
	}
	if to.keyed {
		// The client breaks an argument that holds a space.
		entry.Args = append(entry.Args, "--header", "Authorization:${AUTHORIZATION}")
		entry.Env = map[string]string{"AUTHORIZATION": direct.Headers["Authorization"]}
	}
	if to.clientID != "" {
		info, _ := json.Marshal(map[string]string{"client_id": to.clientID}) // strings always marshal
		entry.Args = append(entry.Args, "--static-oauth-client-info", string(info))
	}
	return entry
}

// adviseClaudeDesktop puts the client's own connector first, where that can work:
// it signs in by OAuth, and calls from Anthropic's servers over HTTPS.
func adviseClaudeDesktop(to connection) string {
	const bridged = "runs the npm package " + bridge + ", which needs Node.js and sees every reply."
	host := to.url.Hostname()
	if to.keyed || to.url.Scheme != "https" || config.IsLoopback(host) || net.ParseIP(host).IsPrivate() {
		return "The entry below " + bridged
	}
	steps := "In Claude Desktop, open Customize > Connectors, and add a custom connector with the URL " + to.url.String()
	if to.clientID != "" {
		steps += " and the OAuth client ID " + to.clientID
	}
	return steps + "\nThat is all, if Anthropic's servers can reach that address.\nOnly if they cannot, as behind a VPN, use the entry below. It " + bridged
}

func marshalJSON(file any) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(file)
	return text.Bytes(), err
}

func marshalCodex(file any) ([]byte, error) {
	var text bytes.Buffer
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	err := encoder.Encode(file)
	// The user's file may have this header already, and TOML forbids a second.
	return bytes.TrimPrefix(text.Bytes(), []byte("[mcp_servers]\n")), err
}
