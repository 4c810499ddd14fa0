// Package typed implements the tools that are generated for each dataset. It reads
// a call into the generated structs, lowers it to a plan, and words the answer.
package typed

import (
	"maps"
	"slices"

	"chiron-mcp/internal/tools/session"
)

// dataset is a generated dataset, as its typed tools see it.
type dataset struct{ *session.Served }

func (d dataset) schemas() *typedSchemas { return &typedSchemas{d.Tools()} }

// Tools returns the three typed tools of each dataset, and then the cohort tools.
func Tools(deployment *session.Deployment) (tools []*session.Tool) {
	for _, id := range slices.Sorted(maps.Keys(deployment.Datasets)) {
		d := dataset{deployment.Datasets[id]}
		names := d.Catalog.Tools
		describe := session.NewTool(names.Describe, session.Workspace, d.listing(func(t *typedSchemas) session.GeneratedTool { return t.Describe }), d.describe)
		describe.Rest = `With a collection, "search": "*" lists all its concepts in pages.`
		tools = append(tools, describe,
			session.NewTool(names.Filter, session.Workspace, d.listing(func(t *typedSchemas) session.GeneratedTool { return t.Filter }), d.filter),
			session.NewTool(names.Count, session.Workspace, d.listing(func(t *typedSchemas) session.GeneratedTool { return t.Count }), d.count),
		)
	}
	return append(tools, cohortTools()...)
}
