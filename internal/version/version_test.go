package version

import (
	"runtime/debug"
	"testing"
)

func TestTheLinkerWinsOverTheBuildInformation(t *testing.T) {
	for _, test := range []struct{ linked, module, built, want string }{
		{"dev", "chiron-mcp", "v1.2.0", "v1.2.0"},
		{"v1.1.0", "chiron-mcp", "v1.2.0", "v1.1.0"},
		{"dev", "chiron-mcp", "(devel)", "dev"},
		{"dev", "chiron-server", "v9.0.0", "dev"},
	} {
		if got := choose(test.linked, &debug.BuildInfo{Main: debug.Module{Path: test.module, Version: test.built}}); got != test.want {
			t.Errorf("%v: got %s", test, got)
		}
	}
}
