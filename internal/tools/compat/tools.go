// Package compat implements the chiron_* tools, which stand in for the Python
// server's, and the resources. A handler is thin: it lowers its arguments to a
// plan, asks the session, and words the answer as Chiron would.
package compat

import (
	"cmp"
	"context"
	"slices"

	"chiron-mcp/internal/tools/session"
)

var tools []*session.Tool

// define adds a tool. Each family's file calls it from init.
func define[Args, Reply any](spec session.Spec, gates session.Gates, handle func(context.Context, *session.Request, Args) (Reply, error)) {
	tools = append(tools, session.Define(spec, gates, handle))
}

// Tools returns the tools, by name.
func Tools() []*session.Tool {
	return slices.SortedFunc(slices.Values(tools), func(a, b *session.Tool) int { return cmp.Compare(a.Name, b.Name) })
}

// datasetArg is embedded in the arguments of every tool that reads one dataset.
type datasetArg struct {
	DatasetID string `json:"dataset_id"`
}
