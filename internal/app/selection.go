package app

import (
	"errors"
	"fmt"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/tools"
)

// selectTools gives the tools that the settings turn on, in the order in which
// they are listed. It refuses a name that no tool has, because a misspelt
// exclusion would leave its tool on.
func selectTools(settings config.Tools, typed, chiron []*tools.Tool) (selected []*tools.Tool, err error) {
	var names []string
	add := func(toolset []*tools.Tool, on bool) {
		for _, tool := range toolset {
			names = append(names, tool.Name)
			if (on || slices.Contains(settings.Added, tool.Name)) && !slices.Contains(settings.Excluded, tool.Name) {
				selected = append(selected, tool)
			}
		}
	}
	add(typed, settings.Typed)
	add(chiron, settings.Chiron)
	check := func(variable string, given []string) {
		for _, name := range given {
			if !slices.Contains(names, name) {
				err = errors.Join(err, fmt.Errorf("%s names %s, which is not a tool of this server.%s", variable, call.Quote(name), call.Hint(name, names)))
			}
		}
	}
	check("CHIRON_MCP_TOOLS", settings.Added)
	check("CHIRON_MCP_EXCLUDE_TOOLS", settings.Excluded)
	return selected, err
}
