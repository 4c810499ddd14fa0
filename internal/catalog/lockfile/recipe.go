package lockfile

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
)

// Recipe is how chiron-gen was run. A tree is committed and shared, so its recipe
// holds no absolute path, except that of --runtime.
type Recipe struct {
	// Output is the file that `build` or `bundle` wrote. It is empty for a tree.
	Output string `json:"output,omitempty"`
	// Metadata is a path, or a URL with no password. It is empty for a tree.
	Metadata string `json:"metadata,omitempty"`
	Config   string `json:"config,omitempty"`
	Runtime  string `json:"runtime,omitempty"`
	// Platform holds GOOS=… and GOARCH=…, where they were set.
	Platform []string `json:"platform,omitempty"`
	// Bundle is set where `bundle` wrote Output.
	Bundle *Bundle `json:"bundle,omitempty"`
}

// Bundle holds the flags that only `bundle` takes.
type Bundle struct {
	// Platforms are os/arch pairs. Empty means those of Claude Desktop.
	Platforms []string `json:"platforms,omitempty"`
	// EnvFile is the path of the site's settings, if there are any.
	EnvFile string `json:"env_file,omitempty"`
}

// Command returns the shell command that makes the same server from the
// dictionary in metadata. If that is empty, the server's own variable stands for it.
func (l *Lock) Command(metadata string) string {
	r := cmp.Or(l.Recipe, &Recipe{})
	words := append(slices.Clone(r.Platform), "chiron-gen")
	add := func(flag, value string) {
		if value != "" {
			words = append(words, flag, shellWord(value))
		}
	}
	switch {
	case r.Bundle != nil:
		words = append(words, "bundle")
		add("--env-file", r.Bundle.EnvFile)
		add("--platform", strings.Join(r.Bundle.Platforms, ","))
	case r.Output != "":
		words = append(words, "build")
	default:
		words = append(words, "generate")
	}
	words = append(words, "--metadata", cmp.Or(shellWord(metadata), `"$CHIRON_MCP_METADATA_DB"`))
	add("--config", r.Config)
	add("--dataset", strings.Join(l.Selected, ","))
	add("--runtime", r.Runtime)
	add("-o", r.Output)
	if r.Output == "" {
		add("--out", ".")
	}
	return strings.Join(words, " ")
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]*$`)

func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// Configured reports whether a configuration file shaped the server.
func (l *Lock) Configured() bool { return !reflect.ValueOf(l.Config).IsZero() }

// HasSettings reports whether the server is in a bundle that holds a site's settings.
func (l *Lock) HasSettings() bool {
	return l.Recipe != nil && l.Recipe.Bundle != nil && l.Recipe.Bundle.EnvFile != ""
}

// Reopened lists the concepts that l's configuration closed, and that next serves more openly.
func (l *Lock) Reopened(next *Lock) (ids []string) {
	for _, catalog := range next.Datasets {
		for _, collection := range catalog.Collections {
			for _, concept := range collection.Concepts {
				if l.closes(concept) {
					ids = append(ids, concept.ID)
				}
			}
		}
	}
	return ids
}

func (l *Lock) closes(served kit.Concept) bool {
	return slices.Contains(l.Config.Omit, served.ID) || slices.Contains(l.Config.PHI, served.ID) && !served.PHI
}
