package generator

import (
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"

	chironmcp "chiron-mcp"
	"chiron-mcp/generator/internal/emit"
)

// newModule names a new module. The name does not follow the directory's, so that
// the same dictionary gives the same bytes anywhere.
const newModule = "chiron-server"

// gitignore keeps a server's binary, settings, secrets and data out of its repository.
const gitignore = `/bin/
/chiron-mcp
/chiron-server
*.exe
.env
*.env
/secrets/
*.jsonl
*.sqlite3
`

// module is the Go module that generated code goes into.
type module struct {
	dir   string
	goMod *modfile.File
	// checkout is the runtime's directory, or empty for the carried runtime.
	checkout string
	runtime  fs.FS
	// runtimeMod and runtimeSum hold only what a server links.
	runtimeMod *modfile.File
	runtimeSum []string
}

func openModule(dir, checkout string) (m *module, err error) {
	m = &module{dir: dir, runtime: chironmcp.Source}
	if checkout != "" {
		if m.checkout, err = filepath.Abs(checkout); err != nil {
			return nil, err
		}
		m.runtime = os.DirFS(m.checkout)
	}
	if m.runtimeMod, m.runtimeSum, err = leanRequirements(m.runtime); err != nil || m.runtimeMod.Module.Mod.Path != emit.RuntimeModule {
		return nil, fmt.Errorf("%s is not a checkout of %s; leave out --runtime to use the runtime that chiron-gen carries", checkout, emit.RuntimeModule)
	}
	if m.goMod, err = readGoMod(os.DirFS(dir)); errors.Is(err, fs.ErrNotExist) {
		m.goMod, err = modfile.Parse("go.mod", []byte("module "+newModule+"\n"), nil)
	}
	if err != nil {
		return nil, fmt.Errorf("in %s: %w", dir, err)
	}
	return m, nil
}

func readGoMod(dir fs.FS) (*modfile.File, error) {
	data, err := fs.ReadFile(dir, "go.mod")
	if err != nil {
		return nil, err
	}
	file, err := modfile.Parse("go.mod", data, nil)
	if err == nil && file.Module == nil {
		return nil, errors.New("go.mod has no module line")
	}
	return file, err
}

func (m *module) path() string { return m.goMod.Module.Mod.Path }

// isRuntime reports whether the code goes into the runtime's own repository,
// which has its own commands and requirements.
func (m *module) isRuntime() bool { return m.path() == emit.RuntimeModule }

func (m *module) addRuntime(files emit.Files) error {
	if m.isRuntime() || m.checkout != "" {
		return nil
	}
	return carry(m.runtime, files)
}

// ownersFiles returns .gitignore if there is none, main.go if the module has no
// Go file of its own, and go.mod and go.sum with what the runtime needs added.
// While the runtime stays the same it leaves those two alone, so as not to undo
// a `go mod tidy`.
func (m *module) ownersFiles(sameRuntime bool) (files emit.Files, err error) {
	if m.isRuntime() {
		return nil, nil
	}
	files = emit.Files{}
	if _, noSum := os.Stat(filepath.Join(m.dir, "go.sum")); !sameRuntime || noSum != nil || len(m.goMod.Replace) == 0 {
		if files["go.mod"], err = m.mergeGoMod(); err != nil {
			return nil, err
		}
		if files["go.sum"], err = m.mergeGoSum(); err != nil {
			return nil, err
		}
	}
	if _, err := os.Lstat(filepath.Join(m.dir, ".gitignore")); err != nil {
		files[".gitignore"] = []byte(gitignore)
	}
	if own, _ := fs.Glob(os.DirFS(m.dir), "*.go"); len(own) == 0 {
		files["main.go"], err = emit.Main(m.path())
	}
	return files, err
}

// mergeGoMod raises versions to the runtime's and never lowers one.
func (m *module) mergeGoMod() ([]byte, error) {
	f := m.goMod
	var errs []error
	if need := m.runtimeMod.Go; need != nil && (f.Go == nil || version.Compare("go"+f.Go.Version, "go"+need.Version) < 0) {
		errs = append(errs, f.AddGoStmt(need.Version))
	}
	have := map[string]string{}
	for _, required := range f.Require {
		have[required.Mod.Path] = required.Mod.Version
	}
	if have[emit.RuntimeModule] == "" {
		f.AddNewRequire(emit.RuntimeModule, "v0.0.0", false)
	}
	for _, need := range m.runtimeMod.Require {
		if path := need.Mod.Path; have[path] == "" {
			f.AddNewRequire(path, need.Mod.Version, true)
		} else if semver.Compare(have[path], need.Mod.Version) < 0 {
			errs = append(errs, f.AddRequire(path, need.Mod.Version))
		}
	}
	location := m.checkout
	if location == "" {
		location = "./" + runtimeDir
	}
	if err := errors.Join(append(errs, f.AddReplace(emit.RuntimeModule, "", location, ""))...); err != nil {
		return nil, err
	}
	f.SortBlocks()
	f.Cleanup()
	return f.Format()
}

func (m *module) mergeGoSum() ([]byte, error) {
	lines, err := readLines(os.DirFS(m.dir), "go.sum")
	lines = append(lines, m.runtimeSum...)
	slices.Sort(lines)
	return joinLines(slices.Compact(lines)), err
}
