package testbed

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// NodePackage copies the files of an npm package, installs what its lock file pins, and returns the copy's folder.
func NodePackage(t testing.TB, source string) string {
	t.Helper()
	Need(t, "node")
	install := exec.CommandContext(t.Context(), Need(t, "npm"),
		"ci", "--omit=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund", "--fetch-retries=1")
	install.Dir = t.TempDir()
	files, err := filepath.Glob(filepath.Join(source, "*.js*"))
	check(t, err)
	for _, file := range files {
		content, err := os.ReadFile(file)
		check(t, err)
		check(t, os.WriteFile(filepath.Join(install.Dir, filepath.Base(file)), content, 0o600))
	}
	if output, err := install.CombinedOutput(); err != nil {
		Unavailable(t, "npm could not install "+source+": "+string(output))
	}
	return install.Dir
}
