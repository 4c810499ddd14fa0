package generator

import (
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/mod/modfile"

	"chiron-mcp/generator/internal/emit"
	"chiron-mcp/internal/catalog/lockfile"
	"chiron-mcp/internal/version"
)

// runtimeDir is where a generated module keeps its copy of the runtime.
const runtimeDir = "runtime"

// carry adds the packages that a generated module imports, with all that they
// import or embed, and without their tests.
func carry(source fs.FS, files emit.Files) error {
	if _, err := walkRuntime(source, files); err != nil {
		return fmt.Errorf("copying the runtime: %w", err)
	}
	goMod, goSum, err := leanRequirements(source)
	if err != nil {
		return err
	}
	files[runtimeDir+"/go.mod"], files[runtimeDir+"/go.sum"] = modfile.Format(goMod.Syntax), joinLines(goSum)
	// The linker may have set this program's version. A plain `go build` of the module must report the same.
	const stamped = runtimeDir + "/internal/version/version.go"
	files[stamped] = versionLine.ReplaceAllLiteral(files[stamped], []byte("var Version = "+strconv.Quote(version.Version)))
	markGenerated(files)
	return nil
}

// markGenerated tells reviews, linters and editors that the runtime is a copy.
func markGenerated(files emit.Files) {
	for name, content := range files {
		if strings.HasPrefix(name, runtimeDir+"/") && strings.HasSuffix(name, ".go") {
			files[name] = append([]byte("// "+emit.Header+"\n\n"), content...)
		}
	}
	files[runtimeDir+"/.gitattributes"] = []byte("# " + emit.Header + "\n* linguist-generated gitlab-generated -diff\n")
}

var versionLine = regexp.MustCompile(`var Version = ".*"`)

// walkRuntime adds the runtime's files, and returns the paths that they import from elsewhere.
func walkRuntime(source fs.FS, files emit.Files) (foreign map[string]bool, err error) {
	c := carrier{source: source, files: files, seen: map[string]bool{}, foreign: map[string]bool{}}
	return c.foreign, errors.Join(c.copy("LICENSE"), c.addPackage("generator/serve"), c.addPackage("generator/locktest"))
}

// sameRuntime reports whether two generations carried a runtime, and the same one.
func sameRuntime(old, now *lockfile.Lock) bool {
	for name, digest := range now.Files {
		if strings.HasPrefix(name, runtimeDir+"/") && old.Files[name] != digest {
			return false
		}
	}
	return now.Files[runtimeDir+"/go.mod"] != ""
}

type carrier struct {
	source        fs.FS
	files         emit.Files
	seen, foreign map[string]bool
}

func (c carrier) copy(name string) (err error) {
	c.files[path.Join(runtimeDir, name)], err = fs.ReadFile(c.source, name)
	return err
}

func (c carrier) addPackage(dir string) error {
	if c.seen[dir] {
		return nil
	}
	c.seen[dir] = true
	entries, err := fs.ReadDir(c.source, dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			if err := c.addGoFile(path.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

var embedDirective = regexp.MustCompile(`(?m)^\s*//go:embed (.*)$`)

func (c carrier) addGoFile(name string) error {
	if err := c.copy(name); err != nil {
		return err
	}
	content := c.files[path.Join(runtimeDir, name)]
	parsed, err := parser.ParseFile(token.NewFileSet(), name, content, parser.ImportsOnly)
	if err != nil {
		return err
	}
	for _, imported := range parsed.Imports {
		if dir, ours := strings.CutPrefix(strings.Trim(imported.Path.Value, `"`), emit.RuntimeModule+"/"); !ours {
			c.foreign[dir] = true
		} else if err := c.addPackage(dir); err != nil {
			return err
		}
	}
	for _, directive := range embedDirective.FindAllSubmatch(content, -1) {
		for pattern := range strings.FieldsSeq(string(directive[1])) {
			if err := c.addEmbedded(path.Join(path.Dir(name), strings.TrimPrefix(pattern, "all:"))); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c carrier) addEmbedded(pattern string) error {
	matches, err := fs.Glob(c.source, pattern)
	if err != nil {
		return err
	}
	for _, match := range matches {
		err := fs.WalkDir(c.source, match, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			return c.copy(name)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
