package version

// LinkerFlags returns the -ldflags of a stripped binary of the given release.
func LinkerFlags(release string) string {
	return "-s -w -X 'chiron-mcp/internal/version.Version=" + release + "'"
}
