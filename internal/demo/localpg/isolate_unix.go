//go:build unix

package localpg

import (
	"errors"
	"os"
	"os/exec"
	"os/user"
	"strconv"
	"syscall"
)

// isolate gives cmd a new directory, a session that a signal to our process
// group does not reach and, as PostgreSQL refuses root, an unprivileged user.
func isolate(cmd *exec.Cmd) (err error) {
	const pattern = "chiron-postgres-"
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if os.Geteuid() != 0 {
		cmd.Dir, err = os.MkdirTemp("", pattern)
		return err
	}
	account, err := unprivileged()
	if err != nil {
		return err
	}
	cmd.SysProcAttr.Credential = account
	if cmd.Dir, err = os.MkdirTemp(tempDirFor(account), pattern); err != nil {
		return err
	}
	return os.Chown(cmd.Dir, int(account.Uid), int(account.Gid))
}

func unprivileged() (*syscall.Credential, error) {
	for _, name := range []string{"postgres", "nobody"} {
		account, err := user.Lookup(name)
		if err != nil {
			continue
		}
		uid, uidErr := strconv.ParseInt(account.Uid, 10, 64)
		gid, gidErr := strconv.ParseInt(account.Gid, 10, 64)
		return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, errors.Join(uidErr, gidErr)
	}
	return nil, errors.New("it refuses to run as root, and there is no user postgres or nobody; run as another user")
}

// tempDirFor avoids a TMPDIR that is private to root.
func tempDirFor(account *syscall.Credential) string {
	probe := exec.Command("/bin/sh", "-c", `test -w "$0"`, os.TempDir())
	probe.SysProcAttr = &syscall.SysProcAttr{Credential: account}
	if probe.Run() != nil {
		return "/tmp"
	}
	return os.TempDir()
}
