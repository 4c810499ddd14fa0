// Package version holds the release that a binary was built from.
package version

// Version is the release's number. The Makefile reads it from here, and the linker may set another.
var Version = "0.3.0"
