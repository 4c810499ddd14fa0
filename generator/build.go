package generator

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/mod/modfile"

	"chiron-mcp/generator/internal/emit"
	"chiron-mcp/internal/catalog/lockfile"
	"chiron-mcp/internal/version"
)

// Build generates a server and compiles it to the file output, keeping no
// source. It needs the go command. If it fails, output stays as it was.
// It refuses to replace a server whose configuration the new one would drop.
func Build(ctx context.Context, o Options, output string) error {
	return o.compile(ctx, o.serverRecipe(output), func(source *workspace) error {
		o.logf("Compiling (the first time, this also downloads and compiles the libraries)")
		return source.build(ctx, absolute(output))
	})
}

// workspace is a generated module in a temporary directory.
type workspace struct {
	dir  string
	lock *lockfile.Lock
	// overlay is the file for go build's -overlay, if there is one.
	overlay string
}

// compile generates a workspace, from which finish writes the recipe's output.
func (o Options) compile(ctx context.Context, recipe *lockfile.Recipe, finish func(*workspace) error) error {
	started, output := time.Now(), recipe.Output
	info, err := os.Stat(output)
	if err == nil && info.IsDir() {
		return fmt.Errorf("%s is a directory; name the file to write", output)
	}
	if err := needGo(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(output), 0o755); err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "chiron-gen-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	target, err := openModule(dir, o.Runtime)
	if err != nil {
		return err
	}
	lock, err := o.resolve(ctx, recipe)
	if err != nil {
		return err
	}
	if err := o.guardServer(output, lock); err != nil {
		return err
	}
	if _, err := o.write(ctx, target, lock, &lockfile.Lock{}); err != nil {
		return err
	}
	source := &workspace{dir: dir, lock: lock}
	cache, err := cacheDir()
	if err == nil && o.Runtime == "" {
		source.overlay, err = overlayRuntime(dir, filepath.Join(cache, runtimeDir))
		if err != nil {
			return err
		}
	}
	if err := finish(source); err != nil {
		return err
	}
	o.logf("Built %s in %s", output, time.Since(started).Round(100*time.Millisecond))
	return nil
}

// build compiles the server to binary, with variables such as GOOS=darwin.
func (w *workspace) build(ctx context.Context, binary string, variables ...string) error {
	args := version.BuildArgs(version.Version, "-o", binary)
	if w.overlay != "" {
		args = append(args, "-overlay", w.overlay)
	}
	cmd := newCommand(ctx, w.dir, "go", append(args, ".")...)
	cmd.Env = append(cmd.Env, variables...)
	return runQuietly(ctx, "go build", cmd)
}

// cacheDir is where chiron-gen keeps things between runs. It may not exist yet.
func cacheDir() (string, error) {
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "chiron-gen"), err
}

// overlayRuntime makes the runtime that the module in dir carries seem to be at
// a fixed place, and returns the file for go build's -overlay. Go caches a
// package by its directory, so in a new temporary one it would compile it anew.
func overlayRuntime(dir, place string) (string, error) {
	carried, actual := filepath.Join(dir, runtimeDir), map[string]string{}
	err := fs.WalkDir(os.DirFS(carried), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			actual[filepath.Join(place, path)] = filepath.Join(carried, path)
		}
		return err
	})
	if err != nil {
		return "", err
	}
	content, err := json.Marshal(map[string]any{"Replace": actual})
	if err != nil {
		return "", err
	}
	overlay := filepath.Join(dir, "overlay.json")
	if err := writeFile(overlay, content); err != nil {
		return "", err
	}
	goMod, err := readGoMod(os.DirFS(dir))
	if err != nil {
		return "", err
	}
	if err := goMod.AddReplace(emit.RuntimeModule, "", place, ""); err != nil {
		return "", err
	}
	return overlay, writeFile(filepath.Join(dir, "go.mod"), modfile.Format(goMod.Syntax))
}
