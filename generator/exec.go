package generator

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"
)

func needGo() error {
	if _, err := exec.LookPath("go"); err != nil {
		return errors.New("the go command is not on PATH; install Go from https://go.dev/dl")
	}
	return nil
}

// newCommand prepares a tool's run in dir, apart from any Go workspace around it.
func newCommand(ctx context.Context, dir, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir, cmd.WaitDelay = dir, time.Second
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOWORK=off")
	return cmd
}

// runQuietly shows a tool's output only if it fails.
func runQuietly(ctx context.Context, what string, cmd *exec.Cmd) error {
	output, err := cmd.CombinedOutput()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		return fmt.Errorf("%s failed: %w\n%s", what, err, bytes.TrimSpace(output))
	}
	return nil
}
