package app

import (
	"cmp"
	"strings"
	"sync"

	"chiron-mcp/internal/catalog/lockfile"
	"chiron-mcp/internal/chiron/pgurl"
	"chiron-mcp/internal/config"
)

// linkedLock is the lock file that was linked in. It is read only when it is needed, which keeps start-up quick.
var linkedLock = sync.OnceValue(lockfile.Linked)

// regeneration returns the command that makes this server again, or "" if it does not know.
func regeneration(cfg *config.Config, showURL bool) string {
	lock := linkedLock()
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
		return lock.Command(metadata) + " && go build"
	}
	return lock.Command(metadata)
}

// regenerationAdvice ends a refusal over drift. The command names paths and datasets,
// so only a caller over stdio, who has the binary anyway, is given it. No caller is
// told a database's address.
func regenerationAdvice(cfg *config.Config) string {
	command := regeneration(cfg, false)
	switch {
	case command == "":
		return "Regenerate this server with `chiron-gen build`, and restart it."
	case cfg.Transport == config.Stdio:
		return "Regenerate this server with `" + command + "`" + place() + ", and restart it."
	}
	return "Regenerate this server with the exact chiron-gen command that `chiron-mcp doctor` prints, and restart it."
}

// place says where the command must run, if that matters.
func place() string {
	if linkedLock().Recipe.Output == "" {
		return " in its module's directory"
	}
	return ""
}
