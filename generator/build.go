package generator

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"chiron-mcp/internal/version"
)

// Build generates a server and compiles it to the file output, keeping no
// source. It needs the go command. If it fails, output stays as it was.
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
	if _, err := generate(ctx, o, dir); err != nil {
		return err
	}
	o.logf("Compiling (the first time, this also downloads and compiles the libraries)")
	build := command(ctx, dir, "go", "build", "-buildvcs=false", "-ldflags", version.LinkerFlags(version.Version), "-o", binary, ".")
	if err := run(ctx, "go build", build); err != nil {
		return err
	}
	o.logf("Built %s in %s", output, time.Since(started).Round(100*time.Millisecond))
	return nil
}

func needGo() error {
	if _, err := exec.LookPath("go"); err != nil {
		return errors.New("the go command is not on PATH; install Go from https://go.dev/dl")
	}
	return nil
}

// command prepares a tool's run in dir, apart from any Go workspace around it.
func command(ctx context.Context, dir, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir, cmd.WaitDelay = dir, time.Second
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOWORK=off")
	return cmd
}

// run shows a tool's output only if it fails.
func run(ctx context.Context, what string, cmd *exec.Cmd) error {
	output, err := cmd.CombinedOutput()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		return fmt.Errorf("%s failed: %w\n%s", what, err, bytes.TrimSpace(output))
	}
	return nil
}
