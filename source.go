// Package chironmcp carries this module's source, so that an installed
// chiron-gen can build a server with no checkout.
package chironmcp

import "embed"

// Source holds the packages that a server may need, and not their test data.
// The generator picks out those that it does need.
//
//go:embed go.mod go.sum LICENSE generator/unlinked.txt
//go:embed internal/figure/painters internal/figure/view
//go:embed generator/*/*.go internal/*/*.go internal/*/*/*.go internal/*/*/*/*.go
var Source embed.FS
