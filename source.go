// Package chironmcp carries this module's source, so that an installed
// chiron-gen can build a server with no checkout.
package chironmcp

import "embed"

// Source holds the packages that a server may need. The generator picks out
// those that it does.
//
//go:embed go.mod go.sum LICENSE generator internal
var Source embed.FS
