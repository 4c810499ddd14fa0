package generator

import (
	"strings"
	"testing"

	chironmcp "chiron-mcp"
	"chiron-mcp/generator/internal/emit"
	"chiron-mcp/internal/catalog/lockfile"
	"chiron-mcp/internal/version"
)

func TestAnotherRuntimeIsAChange(t *testing.T) {
	carried := emit.Files{}
	must(t, carry(chironmcp.Source, carried))
	for want, change := range map[string]func(*lockfile.Lock){
		"":                                func(*lockfile.Lock) {},
		"older runtime, 0.2.0 or earlier": func(l *lockfile.Lock) { l.Release, l.Files = "", nil },
		"older runtime, 0.2.9":            func(l *lockfile.Lock) { l.Release = "0.2.9" },
		"install the newer":               func(l *lockfile.Lock) { l.Release = "99.0.0" },
		"differ: 2":                       func(l *lockfile.Lock) { l.Files["runtime/LICENSE"], l.Files["runtime/gone.go"] = "0", "0" },
	} {
		lock := &lockfile.Lock{Release: version.Version, Files: map[string]string{}}
		for name, content := range carried {
			lock.Files[name] = lockfile.Digest(content)
		}
		change(lock)
		changes, err := RuntimeChanges(lock)
		must(t, err)
		if (want == "") != (changes == nil) || changes != nil && !strings.Contains(changes[0].Message, want) {
			t.Errorf("want %q, got %v", want, changes)
		}
	}
}
