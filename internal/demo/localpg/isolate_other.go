//go:build !unix

package localpg

import (
	"errors"
	"os/exec"
)

func isolate(*exec.Cmd) error {
	return errors.New("a private server needs Linux or macOS; on Windows, use WSL")
}
