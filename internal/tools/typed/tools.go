// Package typed implements the tools that are generated for each dataset. It reads
// a call into the generated structs, lowers it to a plan, and words the answer.
package typed

import (
	"maps"
	"slices"

	"chiron-mcp/internal/tools"
)

// dataset is a generated dataset, as its typed tools see it.
type dataset struct{ *tools.Served }

func (d dataset) schemas() *typedSchemas { return &typedSchemas{d.Tools()} }

// Tools returns the three typed tools of each dataset, and then the cohort tools.
func Tools(deployment *tools.Deployment) (listed []*tools.Tool) {
	for _, id := range slices.Sorted(maps.Keys(deployment.Datasets)) {
		d := dataset{deployment.Datasets[id]}
		names := d.Catalog.Tools
		describe := tools.NewTool(names.Describe, id, tools.Workspace, d.describeDefinition, d.describe)
		describe.Rest = `With a collection, "search": "*" lists all its concepts in pages.`
		listed = append(listed, describe,
			tools.NewTool(names.Filter, id, tools.Workspace, d.filterDefinition, d.filter),
			tools.NewTool(names.Count, id, tools.Workspace, d.countDefinition, d.count),
		)
	}
	return append(listed, cohortTools()...)
}
