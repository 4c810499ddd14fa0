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
	started := time.Now()
	binary, err := filepath.Abs(output)
	if err != nil {
		return err
	}
	if info, err := os.Stat(binary); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a directory; name the file to write", output)
	}
	if err := needGo(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(binary), 0o755); err != nil {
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
	lock, err := o.resolve(ctx, o.serverRecipe(output))
	if err != nil {
		return err
	}
	if err := o.guardServer(output, lock); err != nil {
		return err
	}
	if _, err := o.write(ctx, target, lock, &lockfile.Lock{}); err != nil {
		return err
	}
	o.logf("Compiling (the first time, this also downloads and compiles the libraries)")
	args := version.BuildArgs(version.Version, "-o", binary)
	if cache, err := cacheDir(); err == nil && o.Runtime == "" {
		overlay, err := overlayRuntime(dir, filepath.Join(cache, runtimeDir))
		if err != nil {
			return err
		}
		args = append(args, "-overlay", overlay)
	}
	build := newCommand(ctx, dir, "go", append(args, ".")...)
	if err := runQuietly(ctx, "go build", build); err != nil {
		return err
	}
	o.logf("Built %s in %s", output, time.Since(started).Round(100*time.Millisecond))
	return nil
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
