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
	program, err := o.findSqlc(ctx)
	if err != nil {
		return err
	}
	cmd := command(ctx, dir, program[0], append(program[1:], "generate")...)
	// The server may be meant for another platform, but sqlc runs on this one.
	cmd.Env = append(cmd.Env, "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH)
	// On a large dictionary sqlc spends a quarter of its time collecting garbage.
	cmd.Env = append([]string{"GOGC=400"}, cmd.Env...)
	if err := run(ctx, "sqlc", cmd); err != nil {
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

// findSqlc returns the command line that starts the pinned sqlc.
func (o Options) findSqlc(ctx context.Context) ([]string, error) {
	name, chosen := "sqlc", os.Getenv(sqlcVariable)
	if chosen != "" {
		name = chosen
	}
	program, err := pinnedSqlc(ctx, name)
	if err == nil {
		o.logf("Running sqlc %s", sqlcVersion)
		return []string{program}, nil
	}
	if chosen != "" {
		return nil, fmt.Errorf("%s must name sqlc %s, or be unset: %w", sqlcVariable, sqlcVersion, err)
	}
	o.logf("Running sqlc %s (the first time, Go downloads and compiles it, which takes a few minutes)", sqlcVersion)
	return []string{"go", "run", sqlcPackage}, needGo()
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
