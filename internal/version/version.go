// Package version holds the release that a binary was built from.
package version

import "runtime/debug"

// Version is set by the linker or, failing that, from Go's build information.
var Version = "dev"

func init() {
	if info, ok := debug.ReadBuildInfo(); ok {
		Version = choose(Version, info)
	}
}

// choose ignores the version of a generated module, which is not the runtime's.
func choose(linked string, info *debug.BuildInfo) string {
	if built := info.Main; linked == "dev" && built.Path == "chiron-mcp" && built.Version != "" && built.Version != "(devel)" {
		return built.Version
	}
	return linked
}
