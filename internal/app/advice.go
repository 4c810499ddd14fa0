package app

import (
	"cmp"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/lockfile"
	"chiron-mcp/internal/chiron/pgurl"
	"chiron-mcp/internal/config"
)

// A generated tree is built as docs/deploying.md builds it.
const (
	treeBinary = "bin/chiron-mcp"
	treeBuild  = "CGO_ENABLED=0 go build -o " + treeBinary + " ."
)

// regeneration returns, in backquotes, the command that makes this server again, and
// then where to run it and what to install, if that matters. It is "" if the server does not know.
func regeneration(cfg *config.Config, datasets []kit.Dataset, showURL bool) string {
	lock := lockfile.Of(datasets)
	if lock == nil || lock.Recipe == nil {
		return ""
	}
	metadata := cmp.Or(lock.Recipe.Metadata, cfg.MetadataDB)
	if strings.Contains(metadata, "://") {
		metadata = pgurl.WithoutPassword(metadata)
		if !showURL {
			metadata = ""
		}
	}
	if lock.Recipe.Output == "" {
		return "`" + lock.Command(metadata) + " && " + treeBuild + "` in its module's directory, then install " + treeBinary
	}
	if lock.Recipe.Bundle != nil {
		return "`" + lock.Command(metadata) + "` where its bundle was made, then install the new bundle"
	}
	return "`" + lock.Command(metadata) + "`"
}

// regenerationAdvice ends a refusal over drift. The command names paths and datasets,
// so only a caller over stdio, who has the binary anyway, is given it. No caller is
// told a database's address.
func regenerationAdvice(cfg *config.Config, datasets []kit.Dataset) string {
	command := regeneration(cfg, datasets, false)
	switch {
	case command == "":
		return "Regenerate this server with `chiron-gen build`, and restart it."
	case cfg.Transport == config.Stdio:
		return "Regenerate this server with " + command + ", and restart it."
	}
	return "Regenerate this server with the exact chiron-gen command that `chiron-mcp doctor` prints, and restart it."
}
