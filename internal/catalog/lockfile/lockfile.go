// Package lockfile reads the record that generation leaves beside its output:
// the dictionary as it was, the choices made, and a digest of every file.
package lockfile

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
)

const (
	// Path is where the lock file lies in a generated tree.
	Path = "gen/chiron-gen.lock"
	// Version is the format that this release writes.
	Version = 1
)

// Lock is the content of a lock file.
type Lock struct {
	Version int `json:"version"`
	// Recipe is nil in 0.1.0's locks, and in this repository's own. [ReadServer] needs it to follow Version.
	Recipe *Recipe `json:"recipe,omitempty"`
	// Release is the version of the chiron-gen that wrote the lock. It is empty before 0.3.0.
	Release string `json:"release,omitempty"`
	// Selected lists the datasets that were asked for; empty means all.
	Selected []string      `json:"selected,omitempty"`
	Config   kit.Overrides `json:"config,omitzero"`
	Datasets []kit.Catalog `json:"datasets"`
	// Files holds the [Digest] of each generated file, by slash-separated path.
	Files map[string]string `json:"files"`
}

// Read reads the lock file of a generated tree. Where there is none, the error
// wraps [fs.ErrNotExist].
func Read(dir string) (*Lock, error) {
	path := filepath.Join(dir, Path)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s is not a tree that `chiron-gen generate` wrote: %w", dir, err)
	}
	return decode(path, bytes.TrimPrefix(data, []byte("\uFEFF")))
}

func decode(path string, data []byte) (*Lock, error) {
	var lock Lock
	// Fields that fit are filled even if others do not, so the version is known either way.
	err := json.Unmarshal(data, &lock)
	if lock.Version > Version {
		return nil, fmt.Errorf("%s has version %d, and this chiron-gen reads up to %d; install a newer chiron-gen", path, lock.Version, Version)
	}
	if err == nil {
		err = lock.validate()
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged (%w); restore it from version control, or delete it and regenerate", path, err)
	}
	return &lock, nil
}

func (l *Lock) validate() error {
	if l.Version < 1 || len(l.Datasets) == 0 || len(l.Files) == 0 {
		return errors.New("it lacks a version, datasets or files")
	}
	for _, catalog := range l.Datasets {
		if err := validateCatalog(catalog); err != nil {
			return fmt.Errorf("dataset %q %w", catalog.ID, err)
		}
	}
	// Regeneration deletes the files listed, so none may be outside what it writes.
	for path := range l.Files {
		top, _, _ := strings.Cut(path, "/")
		if !fs.ValidPath(path) || !filepath.IsLocal(path) || !slices.Contains([]string{"gen", "sql", "runtime", "sqlc.yaml"}, top) {
			return fmt.Errorf("it lists %q, which is no generated file", path)
		}
	}
	return nil
}

func validateCatalog(catalog kit.Catalog) error {
	if len(catalog.Collections) == 0 {
		return errors.New("has no collections")
	}
	for _, collection := range catalog.Collections {
		for _, concept := range collection.Concepts {
			if dictionary.TraitsOf(concept.Kind) == nil {
				return fmt.Errorf("has a concept of the unknown kind %q", concept.Kind)
			}
		}
	}
	return nil
}

// Digest identifies a file's content, whichever line ends a checkout gave it.
func Digest(content []byte) string {
	sum := sha256.Sum256(bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n")))
	return hex.EncodeToString(sum[:16])
}

// An Edit is a file that is not as generation left it.
type Edit struct {
	Path string
	// What completes a sentence about the file, such as "is missing".
	What string
}

// Edits lists the generated files that are changed or missing, and the Go
// source that was added among them.
func (l *Lock) Edits(dir string) ([]Edit, error) {
	var edits []Edit
	for _, path := range slices.Sorted(maps.Keys(l.Files)) {
		switch content, err := os.ReadFile(filepath.Join(dir, path)); {
		case errors.Is(err, fs.ErrNotExist):
			edits = append(edits, Edit{path, "is missing; regenerate"})
		case err != nil:
			return nil, err
		case Digest(content) != l.Files[path]:
			edits = append(edits, Edit{path, "was edited by hand; regenerate"})
		}
	}
	err := fs.WalkDir(os.DirFS(dir), "gen", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, ".go") && l.Files[path] == "" {
			edits = append(edits, Edit{path, "was not generated; move it out of gen/"})
		}
		return err
	})
	return edits, err
}
