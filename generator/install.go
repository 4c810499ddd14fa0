package generator

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"chiron-mcp/generator/internal/emit"
	"chiron-mcp/internal/catalog/lockfile"
)

// install makes dir hold files, and none of the previous files that are not
// among them. It writes everything aside first, then only renames, and undoes
// the renames if one fails. It returns how many files changed.
func install(dir string, files emit.Files, previous map[string]string) (int, error) {
	changed, err := changedPaths(dir, files, previous)
	if err != nil || len(changed) == 0 {
		return 0, err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return 0, err
	}
	aside, err := os.MkdirTemp(dir, ".chiron-gen-")
	if err != nil {
		return 0, err
	}
	s := &swap{dir: dir, aside: aside}
	if err = s.apply(changed, files); err != nil {
		if undoErr := s.undo(); undoErr != nil {
			return 0, fmt.Errorf("%w; restoring failed too (%w), and the previous files are in %s", err, undoErr, filepath.Join(aside, "old"))
		}
	}
	for _, name := range changed {
		removeEmptyParents(dir, name)
	}
	return len(changed), errors.Join(err, os.RemoveAll(aside))
}

// changedPaths lists the paths to write or remove. The lock file comes last, so
// that after a crash it still disagrees with the tree.
func changedPaths(dir string, files emit.Files, previous map[string]string) ([]string, error) {
	var changed []string
	for _, name := range slices.Sorted(maps.Keys(previous)) {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && files[name] == nil {
			changed = append(changed, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		switch existing, err := os.ReadFile(filepath.Join(dir, name)); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return nil, err
		case bytes.Equal(existing, files[name]):
			continue
		case previous[name] == "" && isMarked(files[name]) && !isMarked(existing):
			return nil, fmt.Errorf("%s is in the way, and chiron-gen did not write it; move it or choose another directory", filepath.Join(dir, name))
		}
		changed = append(changed, name)
	}
	if at := slices.Index(changed, lockfile.Path); at >= 0 {
		changed = append(slices.Delete(changed, at, at+1), lockfile.Path)
	}
	return changed, nil
}

func isMarked(content []byte) bool { return bytes.Contains(content, []byte(emit.Header)) }

// swap moves files between a tree and a directory aside, and remembers each move.
type swap struct {
	dir, aside string
	moves      [][2]string
}

func (s *swap) apply(changed []string, files emit.Files) error {
	for _, name := range changed {
		if content := files[name]; content != nil {
			if err := writeFile(filepath.Join(s.aside, "new", name), content); err != nil {
				return err
			}
		}
	}
	for _, name := range changed {
		target := filepath.Join(s.dir, name)
		if err := s.move(target, filepath.Join(s.aside, "old", name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if files[name] != nil {
			if err := s.move(filepath.Join(s.aside, "new", name), target); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *swap) move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil {
		return err
	}
	s.moves = append(s.moves, [2]string{from, to})
	return nil
}

func (s *swap) undo() error {
	var errs []error
	for _, move := range slices.Backward(s.moves) {
		errs = append(errs, os.Rename(move[1], move[0]))
	}
	return errors.Join(errs...)
}

func removeEmptyParents(dir, name string) {
	for name = path.Dir(name); name != "."; name = path.Dir(name) {
		parent := filepath.Join(dir, name)
		if info, err := os.Lstat(parent); err != nil || !info.IsDir() || os.Remove(parent) != nil {
			return
		}
	}
}

func writeFile(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, content, 0o644)
}
