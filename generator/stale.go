package generator

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/mod/semver"

	chironmcp "chiron-mcp"
	"chiron-mcp/generator/internal/emit"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/lockfile"
	"chiron-mcp/internal/version"
)

// RuntimeChanges reports a tree or a server whose runtime is not the one that this
// package would give it. The dictionary may be the same while the server lacks a fix.
func RuntimeChanges(lock *lockfile.Lock) ([]dictionary.Change, error) {
	stale, err := staleRuntimeFiles(lock)
	if err != nil || lock.Release == version.Version && stale == 0 {
		return nil, err
	}
	theirs, ours := cmp.Or(lock.Release, "0.2.0 or earlier"), version.Version
	var message string
	switch order := semver.Compare("v"+lock.Release, "v"+ours); {
	case lock.Release == "" || order < 0:
		message = fmt.Sprintf("made by an older runtime, %s, and this chiron-gen is %s; regenerate", theirs, ours)
	case order > 0:
		message = fmt.Sprintf("made by a newer runtime, %s, and this chiron-gen is %s; install the newer one", theirs, ours)
	default:
		message = fmt.Sprintf("made by another build of chiron-gen %s; regenerate", theirs)
	}
	if stale > 0 {
		message += fmt.Sprintf(" (runtime files that differ: %d)", stale)
	}
	return []dictionary.Change{{ID: "runtime-changed", Grade: dictionary.Breaking, Message: message}}, nil
}

// staleRuntimeFiles counts the files under runtime/ that generating again would
// add, change or delete. A tree made with --runtime has none.
func staleRuntimeFiles(lock *lockfile.Lock) (stale int, err error) {
	if lock.Files[runtimeDir+"/go.mod"] == "" {
		return 0, nil
	}
	carried := emit.Files{}
	if err := carry(chironmcp.Source, carried); err != nil {
		return 0, err
	}
	for name, content := range carried {
		if lock.Files[name] != lockfile.Digest(content) {
			stale++
		}
	}
	for name := range lock.Files {
		if strings.HasPrefix(name, runtimeDir+"/") && carried[name] == nil {
			stale++
		}
	}
	return stale, nil
}
