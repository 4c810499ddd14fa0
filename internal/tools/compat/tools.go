// Package compat implements the chiron_* tools, which stand in for the Python
// server's, and the resources. A handler is thin: it lowers its arguments to a
// plan, asks the session, and words the answer as Chiron would.
package compat

import (
	"cmp"
	"context"
	"slices"

	"chiron-mcp/internal/tools"
)

var defined []*tools.Tool

// define adds a tool. Each family's file calls it from init.
func define[Args, Reply any](spec tools.Spec, gates tools.Gates, handle func(context.Context, *tools.Request, Args) (Reply, error)) {
	defined = append(defined, tools.Define(spec, gates, handle))
}

// Tools returns the tools, by name.
func Tools() []*tools.Tool {
	return slices.SortedFunc(slices.Values(defined), func(a, b *tools.Tool) int { return cmp.Compare(a.Name, b.Name) })
}

// datasetArg is embedded in the arguments of every tool that reads one dataset.
type datasetArg struct {
	DatasetID string `json:"dataset_id"`
}

// offsetArg is embedded in the arguments of a tool that has no limit, or a limit of Chiron's own meaning.
type offsetArg struct {
	Offset int `json:"offset,omitempty" jsonschema:"minimum=0"`
}
