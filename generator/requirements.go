package generator

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"chiron-mcp/generator/internal/emit"
)

// unlinkedPath lists what the runtime's go.mod and go.sum hold only for the other
// programs and the tests. `make golden` writes it. Asking the go command at
// generation would make the output depend on the network.
const unlinkedPath = "generator/unlinked.txt"

// leanRequirements returns the runtime's go.mod and go.sum less what no server links.
func leanRequirements(runtime fs.FS) (goMod *modfile.File, goSum []string, err error) {
	if goMod, err = readGoMod(runtime); err != nil {
		return nil, nil, err
	}
	unlinked, err := readUnlinked(runtime)
	if err != nil {
		return nil, nil, err
	}
	for _, line := range unlinked {
		if module, is := strings.CutPrefix(line, "go.mod "); is {
			if err := goMod.DropRequire(module); err != nil {
				return nil, nil, err
			}
		}
	}
	goMod.Cleanup()
	goSum, err = readLines(runtime, "go.sum")
	return goMod, slices.DeleteFunc(goSum, func(line string) bool {
		module, _, _ := strings.Cut(line, " ")
		return slices.Contains(unlinked, "go.sum "+module)
	}), err
}

// readUnlinked returns nothing if the list names a module that the runtime has
// since come to import, so that a stale list makes a module less lean, not broken.
func readUnlinked(runtime fs.FS) ([]string, error) {
	unlinked, err := readLines(runtime, unlinkedPath)
	if err != nil || len(unlinked) == 0 {
		return nil, err
	}
	imports, err := walkRuntime(runtime, emit.Files{})
	for imported := range imports {
		for dir := imported; dir != "."; dir = path.Dir(dir) {
			if slices.Contains(unlinked, "go.mod "+dir) {
				return nil, err
			}
		}
	}
	return unlinked, err
}

// readLines takes a missing file for an empty one.
func readLines(dir fs.FS, name string) ([]string, error) {
	data, err := fs.ReadFile(dir, name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' }), nil
}

func joinLines(lines []string) []byte { return []byte(strings.Join(lines, "\n") + "\n") }
