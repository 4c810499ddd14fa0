package server

import (
	"context"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/config"
	"chiron-mcp/internal/version"
)

// sessionlessProtocol is the first revision in which each request stands alone.
const sessionlessProtocol = "2026-07-28"

// startProtocol makes the SDK's server, and registers the backend's tools and resources with it.
func (s *server) startProtocol() {
	// Over HTTP no client stays to hear of a change.
	announces := s.cfg.Transport == config.Stdio
	s.protocol = mcp.NewServer(&mcp.Implementation{Name: "chiron", Version: version.Version}, &mcp.ServerOptions{
		Instructions: s.backend.Instructions(),
		Capabilities: &mcp.ServerCapabilities{
			Tools:     &mcp.ToolCapabilities{ListChanged: announces},
			Resources: &mcp.ResourceCapabilities{ListChanged: announces},
		},
		// One identity's lists must stay out of any shared cache.
		SetCacheable: func(_ context.Context, _ mcp.Request, c *mcp.Cacheable) { c.CacheScope = "private" },
	})
	s.protocol.AddReceivingMiddleware(s.listForIdentity, s.limitAndAudit)
	s.protocol.AddSendingMiddleware(s.announceOnlyChanges)
	s.addResources()
	s.addTools()
}

// addTools has each tool registered when it is first called. Registering them all now
// would read every schema before the first answer, and add half again to start-up.
func (s *server) addTools() {
	s.register = map[string]func(){}
	for _, tool := range s.backend.Tools() {
		s.register[tool.Name] = sync.OnceFunc(func() { s.addTool(tool) })
	}
}

// addTool uses the SDK's method, which validates nothing: each tool checks its own
// arguments, so that an error can name the fix.
func (s *server) addTool(tool Tool) {
	s.protocol.AddTool(tool.Definition(), func(ctx context.Context, _ *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		x := exchangeOf(ctx)
		reply, err := tool.Call(ctx, x.user, x.arguments(), &x.trace)
		if err != nil {
			return nil, err
		}
		x.replyBytes = len(reply.Body)
		text := &mcp.TextContent{}
		result := &mcp.CallToolResult{Meta: reply.Meta, Content: []mcp.Content{text}}
		if reply.Link != nil {
			result.Content = append(result.Content, reply.Link)
		}
		x.fill = func(t *tickets) { text.Text, result.StructuredContent = t.text(reply.Body), t.structure(reply.Body) }
		return result, nil
	})
}

func (s *server) addResources() {
	resources, templates := s.backend.Resources()
	for _, resource := range resources {
		s.protocol.AddResource(resource, s.read)
	}
	for _, template := range templates {
		s.protocol.AddResourceTemplate(template, s.read)
	}
}

func (s *server) read(ctx context.Context, request *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
	x := exchangeOf(ctx)
	reply, err := s.backend.Read(ctx, x.user, request.Params.URI, &x.trace)
	if err != nil {
		return nil, err
	}
	x.replyBytes = len(reply.Body)
	contents := &mcp.ResourceContents{MIMEType: reply.MIMEType}
	x.fill = func(t *tickets) { contents.Text = t.text(reply.Body) }
	return &mcp.ReadResourceResult{Meta: reply.Meta, Contents: []*mcp.ResourceContents{contents}}, nil
}
