package config

import (
	"errors"
	"os/user"
	"path/filepath"
	"runtime"
)

// ShortestKey is the least length of the API key and the audit key.
const ShortestKey = 32

// Audit says where and how calls are recorded.
type Audit struct {
	// Path is empty only when it is unset and the user has no home.
	Path string
	// Key is empty for a chain that is not keyed.
	Key string
	// Sync makes each record reach the disk before its call is answered.
	Sync bool
}

// LoadAuditKey reads only the audit key, for a command that needs nothing else.
func LoadAuditKey(environ []string, envFile string) (string, error) {
	vars, err := newVariables(environ, envFile)
	if err != nil {
		return "", err
	}
	key := vars.key("AUDIT_KEY")
	vars.checkPaths()
	return key, errors.Join(vars.problems...)
}

func readAudit(vars *variables) Audit {
	audit := Audit{Path: vars.text("AUDIT_LOG", ""), Key: vars.key("AUDIT_KEY"), Sync: vars.boolean("AUDIT_SYNC", true)}
	if dir := stateDirectory(vars); audit.Path == "" && dir != "" {
		audit.Path = filepath.Join(dir, "chiron-mcp", "audit.jsonl")
	}
	return audit
}

func stateDirectory(vars *variables) string {
	if dir := vars.userDirectory("XDG_STATE_HOME"); filepath.IsAbs(dir) {
		return dir
	}
	if runtime.GOOS == "windows" {
		return vars.userDirectory("LOCALAPPDATA")
	}
	if home := homeDirectory(vars); home != "" {
		return filepath.Join(home, ".local", "state")
	}
	return ""
}

// homeDirectory also asks the system, as some clients start a server with an
// almost empty environment.
func homeDirectory(vars *variables) string {
	if home := vars.userDirectory("HOME"); home != "" {
		return home
	}
	if account, err := user.Current(); err == nil {
		return account.HomeDir
	}
	return ""
}

func (v *variables) key(name string) string {
	key := v.secret(name)
	if key != "" && len(key) < ShortestKey {
		v.failf(name, "must have at least %d characters: make one with `openssl rand -hex 32`", ShortestKey)
	}
	return key
}
