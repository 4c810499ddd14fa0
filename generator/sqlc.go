package generator

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"chiron-mcp/generator/internal/emit"
)

const (
	// sqlc writes its version into its output, so only one gives the same bytes.
	sqlcVersion  = "v1.31.1"
	sqlcPackage  = "github.com/sqlc-dev/sqlc/cmd/sqlc@" + sqlcVersion
	sqlcVariable = "CHIRON_GEN_SQLC"
)

// runSqlc runs sqlc on a scratch copy of the SQL, and adds its output to files.
func (o Options) runSqlc(ctx context.Context, files emit.Files) error {
	dir, err := os.MkdirTemp("", "chiron-gen-sqlc-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	for path, content := range files {
		if !strings.HasPrefix(path, "gen/") {
			if err := writeFile(filepath.Join(dir, path), content); err != nil {
				return err
			}
		}
	}
	program, err := o.findSqlc(ctx, dir)
	if err != nil {
		return err
	}
	o.logf("Running sqlc %s", sqlcVersion)
	cmd := newCommand(ctx, dir, program, "generate")
	// On a large dictionary sqlc spends a quarter of its time collecting garbage.
	cmd.Env = append([]string{"GOGC=400"}, cmd.Env...)
	if err := runQuietly(ctx, "sqlc", cmd); err != nil {
		return err
	}
	written := os.DirFS(dir)
	return fs.WalkDir(written, "gen", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path], err = fs.ReadFile(written, path)
		}
		return err
	})
}

// findSqlc returns the path of the pinned sqlc, which it installs if there is
// none: in the cache directory or, if that cannot be written, in scratch.
func (o Options) findSqlc(ctx context.Context, scratch string) (string, error) {
	if chosen := os.Getenv(sqlcVariable); chosen != "" {
		program, err := pinnedSqlc(ctx, chosen)
		if err != nil {
			return "", fmt.Errorf("%s must name sqlc %s, or be unset: %w", sqlcVariable, sqlcVersion, err)
		}
		return program, nil
	}
	if program, err := pinnedSqlc(ctx, "sqlc"); err == nil {
		return program, nil
	}
	// `go run` would ask the module proxy about sqlc on every run.
	cache, err := cacheDir()
	if err != nil {
		return o.installSqlc(ctx, scratch)
	}
	dir := filepath.Join(cache, "sqlc-"+sqlcVersion)
	if program, err := pinnedSqlc(ctx, filepath.Join(dir, "sqlc")); err == nil {
		return program, nil
	}
	_ = os.MkdirAll(dir, 0o755) // if this fails, so does the next step
	staging, err := os.MkdirTemp(dir, "new-")
	if err != nil {
		return o.installSqlc(ctx, scratch)
	}
	defer os.RemoveAll(staging)
	built, err := o.installSqlc(ctx, staging)
	if err != nil {
		return "", err
	}
	// Another run may be doing the same, and must never see half a program.
	program := filepath.Join(dir, filepath.Base(built))
	return program, os.Rename(built, program)
}

func (o Options) installSqlc(ctx context.Context, dir string) (string, error) {
	if err := needGo(); err != nil {
		return "", err
	}
	o.logf("Installing sqlc %s (Go downloads and compiles it, which takes a few minutes)", sqlcVersion)
	install := newCommand(ctx, dir, "go", "install", sqlcPackage)
	// The server may be meant for another platform, but sqlc runs on this one.
	install.Env = append(install.Env, "GOBIN="+dir, "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH)
	if err := runQuietly(ctx, "installing sqlc", install); err != nil {
		return "", err
	}
	return pinnedSqlc(ctx, filepath.Join(dir, "sqlc"))
}

func pinnedSqlc(ctx context.Context, name string) (string, error) {
	program, err := exec.LookPath(name)
	if err != nil {
		return "", err
	}
	output, err := exec.CommandContext(ctx, program, "version").Output()
	if err != nil {
		return "", err
	}
	if found := strings.TrimSpace(string(output)); found != sqlcVersion {
		return "", fmt.Errorf("%s has version %q", name, found)
	}
	return filepath.Abs(program)
}
