package localpg

import (
	"bufio"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

//go:embed supervisor.sh
var supervisorScript string

// logTail is how many lines of the log an error quotes.
const logTail = 8

// supervisor is a shell that runs every PostgreSQL command for us, so that it
// can clean up after us whenever we die.
type supervisor struct {
	dir      string
	actions  io.WriteCloser
	statuses *bufio.Scanner
	close    func() error
}

func supervise(binDir, password, program string, args []string) (*supervisor, error) {
	cmd := exec.Command("/bin/sh", append([]string{"-c", supervisorScript, "localpg", binDir, program}, args...)...)
	// The user's own PG* variables would point the programs at another cluster.
	cmd.Env = []string{"PATH=/usr/bin:/bin:" + os.Getenv("PATH"), "LC_ALL=C", "PGPASSWORD=" + password}
	if libraries, set := os.LookupEnv("LD_LIBRARY_PATH"); set {
		cmd.Env = append(cmd.Env, "LD_LIBRARY_PATH="+libraries)
	}
	actions, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	statuses, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err = isolate(cmd); err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(cmd.Dir))
	}
	return &supervisor{
		dir: cmd.Dir, actions: actions, statuses: bufio.NewScanner(statuses),
		close: sync.OnceValue(func() error {
			// As root, we may have left files there that the shell cannot remove.
			_, _ = actions.Close(), cmd.Wait()
			return os.RemoveAll(cmd.Dir)
		}),
	}, nil
}

// control runs an action of pg_ctl.
func (s *supervisor) control(ctx context.Context, action string) error {
	if _, err := fmt.Fprintln(s.actions, action); err != nil {
		return fmt.Errorf("cannot %s a PostgreSQL that is closed", action)
	}
	return s.await(ctx)
}

// await waits for the running command, which is never cut short: a half-started
// server could not be stopped.
func (s *supervisor) await(ctx context.Context) error {
	if s.statuses.Scan() && s.statuses.Text() == "0" {
		return ctx.Err()
	}
	log, err := os.ReadFile(filepath.Join(s.dir, "log"))
	if err != nil {
		return err
	}
	lines := strings.Split(strings.TrimSpace(string(log)), "\n")
	return errors.New(strings.Join(lines[max(0, len(lines)-logTail):], "\n"))
}
