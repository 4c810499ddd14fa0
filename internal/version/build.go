package version

// BuildArgs returns the go command's arguments for building a stripped binary
// of a release, followed by more. Every build of ours uses them, and none of
// them changes how a package is compiled, so all share Go's cache with go test.
func BuildArgs(release string, more ...string) []string {
	linker := "-s -w -X 'chiron-mcp/internal/version.Version=" + release + "'"
	return append([]string{"build", "-buildvcs=false", "-ldflags", linker}, more...)
}
