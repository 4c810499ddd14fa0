package app

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/figure"
	"chiron-mcp/internal/server"
	"chiron-mcp/internal/tools"
	"chiron-mcp/internal/tools/compat"
	"chiron-mcp/internal/tools/typed"
)

// madeLists are a user's lists, with the metadata that they were made from.
type madeLists struct {
	server.Lists
	user  string
	state *metadata.State
}

// Lists implements [server.Backend].
func (s *Service) Lists(ctx context.Context, user string) (server.Lists, error) {
	r, err := s.NewRequest(ctx, user, &call.Trace{})
	if err != nil {
		return server.Lists{}, err
	}
	made := s.lastLists.Load()
	// Any write to Chiron's database gives a new State, so the contents are compared.
	if made == nil || made.user != user || !reflect.DeepEqual(made.state, r.State) {
		made = &madeLists{Lists: s.makeLists(ctx, r), user: user, state: r.State}
		s.lastLists.Store(made)
	}
	return made.Lists, nil
}

func (s *Service) makeLists(ctx context.Context, r *tools.Request) server.Lists {
	lists := server.Lists{Tools: s.listTools(ctx, r), Resources: append(compat.Resources(r), figure.PageResource)}
	lists.Prompts = promptsFor(lists.Tools)
	for _, id := range slices.Sorted(maps.Keys(s.Datasets)) {
		if _, err := r.Aside().Through(tools.Workspace).Identify(id); err == nil {
			lists.Datasets = append(lists.Datasets, id)
		}
	}
	return lists
}

// listTools gives the typed tools, then the chiron tools. One that would refuse the
// user's every call is left out.
func (s *Service) listTools(ctx context.Context, r *tools.Request) []*mcp.Tool {
	var fitted, others []*mcp.Tool
	unloaded := r.NeverLoaded(ctx)
	for _, tool := range s.tools {
		switch {
		case !tool.IsUsable(r), slices.Contains(unloaded, tool.DatasetID):
		case s.typed[tool]:
			fitted = append(fitted, tool.Definition())
		default:
			others = append(others, tool.Definition())
		}
	}
	typed.Fit(r, fitted, unloaded)
	return append(fitted, others...)
}
