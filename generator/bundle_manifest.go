package generator

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"chiron-mcp/internal/config"
	"chiron-mcp/internal/version"
)

// manifest is a bundle's manifest.json, in version 0.3 of the MCPB format.
type manifest struct {
	ManifestVersion string `json:"manifest_version"`
	Name            string `json:"name"`
	Version         string `json:"version"`
	Description     string `json:"description"`
	Author          struct {
		Name string `json:"name"`
	} `json:"author"`
	Server struct {
		Type       string `json:"type"`
		EntryPoint string `json:"entry_point"`
		Launch     launch `json:"mcp_config"`
	} `json:"server"`
	// ToolsGenerated says that the tools are not listed here: they depend on the user.
	ToolsGenerated bool `json:"tools_generated"`
	Compatibility  struct {
		Platforms []string `json:"platforms"`
	} `json:"compatibility"`
	UserConfig map[string]userSetting `json:"user_config"`
}

type launch struct {
	Command   string            `json:"command"`
	Args      []string          `json:"args"`
	Env       map[string]string `json:"env,omitempty"`
	Overrides map[string]launch `json:"platform_overrides,omitempty"`
}

// userSetting is a value that the client asks for. It keeps a sensitive one in its secret store.
type userSetting struct {
	Type        string `json:"type"`
	Title       string `json:"title"`
	Description string `json:"description"`
	Required    bool   `json:"required"`
	Sensitive   bool   `json:"sensitive"`
}

func newManifest(name string, platforms []string) *manifest {
	m := &manifest{
		ManifestVersion: "0.3",
		Name:            name,
		Version:         strings.TrimPrefix(version.Version, "v"),
		Description:     "Find, count and study cohorts in Chiron, with your own access.",
		ToolsGenerated:  true,
		UserConfig:      map[string]userSetting{},
	}
	m.Author.Name = "chiron-mcp"
	m.Server.Type = "binary"
	m.Server.EntryPoint = bundledServer(platforms[0])
	const unpacked = "${__dirname}/"
	m.Server.Launch = launch{Command: "/bin/sh", Args: []string{unpacked + launcherPath}, Env: map[string]string{}}
	for _, platform := range platforms {
		system, _, _ := strings.Cut(platform, "/")
		if system == "windows" {
			system = "win32"
			// Without an empty list, the launcher's arguments would apply.
			m.Server.Launch.Overrides = map[string]launch{system: {Command: unpacked + bundledServer(platform), Args: []string{}}}
		}
		if !slices.Contains(m.Compatibility.Platforms, system) {
			m.Compatibility.Platforms = append(m.Compatibility.Platforms, system)
		}
	}
	m.ask("CHIRON_MCP_USERNAME", userSetting{Title: "User name", Description: "The name with which you sign in to Chiron."})
	m.ask("CHIRON_MCP_METADATA_DB", userSetting{
		Title: "Metadata database", Description: "The PostgreSQL URL of Chiron's metadata, or the path of its SQLite file.", Sensitive: true,
	})
	m.ask("CHIRON_MCP_WAREHOUSE_URL", userSetting{
		Title: "Warehouse", Description: "A URL such as postgresql://role:password@db.example.org/chiron", Sensitive: true,
	})
	return m
}

// ask has the client ask its user for a variable's value.
func (m *manifest) ask(variable string, setting userSetting) {
	key := strings.ToLower(strings.TrimPrefix(variable, "CHIRON_MCP_"))
	setting.Type = "string"
	setting.Required = true
	m.UserConfig[key] = setting
	m.Server.Launch.Env[variable] = "${user_config." + key + "}"
}

// addSettings puts a site's settings in the manifest, and has the client ask for those that are secret.
func (o Options) addSettings(m *manifest, envFile string) error {
	if envFile == "" {
		return nil
	}
	cfg, err := config.Load(nil, envFile)
	if err != nil {
		return err
	}
	for _, warning := range cfg.Warnings {
		o.logf("warning: %s", warning)
	}
	if cfg.Transport != config.Stdio {
		return fmt.Errorf("%s is for a server over HTTP, and a bundle runs over stdio; give it a file without those settings", envFile)
	}
	givens, err := config.Givens(nil, envFile)
	for _, given := range givens {
		switch {
		case m.Server.Launch.Env[given.Name] != "": // the client asks for it
		case given.Value == "":
			m.ask(given.Name, userSetting{Title: given.Name, Description: "Ask whoever gave you this bundle.", Sensitive: true})
		case filepath.IsAbs(given.Value):
			return fmt.Errorf("%s is a path on this machine, which the bundle's users do not have; take it out of %s", given.Name, envFile)
		default:
			m.Server.Launch.Env[given.Name] = given.Value
		}
	}
	return err
}
