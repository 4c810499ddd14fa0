package generator

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"chiron-mcp/generator/internal/emit"
	"chiron-mcp/internal/dev/testbed"
)

// A type check takes seconds, where compiling the libraries for a platform takes minutes.
func TestTheServerTypeChecksForEachDesktop(t *testing.T) {
	testbed.Slow(t)
	for _, platform := range []string{"darwin/arm64", "windows/amd64"} {
		t.Run(platform, func(t *testing.T) {
			goos, goarch, _ := strings.Cut(platform, "/")
			list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-json=ImportPath,Dir,GoFiles,ImportMap", "./serve")
			list.Env = append(list.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch)
			list.Stderr = t.Output()
			output, err := list.Output()
			must(t, err)
			checked := map[string]*types.Package{"unsafe": types.Unsafe}
			positions := token.NewFileSet()
			// Each package is listed after those that it imports.
			for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
				p := listedPackage{checked: checked}
				must(t, decoder.Decode(&p))
				if checked[p.ImportPath] == nil {
					checked[p.ImportPath] = p.check(t, positions, goarch)
				}
			}
		})
	}
}

type listedPackage struct {
	ImportPath, Dir string
	GoFiles         []string
	ImportMap       map[string]string
	checked         map[string]*types.Package
}

func (p listedPackage) Import(path string) (*types.Package, error) {
	vendored, mapped := p.ImportMap[path]
	if mapped {
		path = vendored
	}
	return p.checked[path], nil
}

// check reads only the declarations of a library.
func (p listedPackage) check(t *testing.T, positions *token.FileSet, goarch string) *types.Package {
	var files []*ast.File
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		must(t, err)
		files = append(files, file)
	}
	ours := strings.HasPrefix(p.ImportPath, emit.RuntimeModule+"/")
	config := types.Config{Importer: p, IgnoreFuncBodies: !ours, Sizes: types.SizesFor("gc", goarch)}
	checked, err := config.Check(p.ImportPath, positions, files, nil)
	must(t, err)
	return checked
}
