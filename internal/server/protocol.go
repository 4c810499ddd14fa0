package server

import (
	"context"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/config"
	"chiron-mcp/internal/figure"
	"chiron-mcp/internal/version"
)

const (
	// linkingProtocol is the first revision with resource links. A client on an earlier one throws on a link.
	linkingProtocol = "2025-06-18"
	// sessionlessProtocol is the first revision in which each request stands alone.
	sessionlessProtocol = "2026-07-28"
)

// startProtocol makes the SDK's server, and registers the backend's tools, resources and prompts with it.
func (s *server) startProtocol() {
	// Over HTTP no client stays to hear of a change.
	announces := s.cfg.Transport == config.Stdio
	about := &mcp.Implementation{Name: "chiron", Title: "Chiron", Version: version.Version, Icons: []mcp.Icon{icon}}
	s.protocol = mcp.NewServer(about, &mcp.ServerOptions{
		CompletionHandler: s.complete,
		Instructions:      s.backend.Instructions(),
		Capabilities: &mcp.ServerCapabilities{
			Tools:      &mcp.ToolCapabilities{ListChanged: announces},
			Resources:  &mcp.ResourceCapabilities{ListChanged: announces},
			Prompts:    &mcp.PromptCapabilities{},
			Extensions: map[string]any{figure.Extension: map[string]any{"mimeTypes": []string{figure.PageResource.MIMEType}}},
		},
		// One identity's lists must stay out of any shared cache.
		SetCacheable: func(_ context.Context, _ mcp.Request, c *mcp.Cacheable) { c.CacheScope = "private" },
	})
	s.protocol.AddReceivingMiddleware(s.listForIdentity, s.limitAndAudit)
	s.protocol.AddSendingMiddleware(s.announceOnlyChanges)
	s.addResources()
	s.addPrompts()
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
	s.protocol.AddTool(tool.Definition(), func(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		x := exchangeOf(ctx)
		reply, err := tool.Call(ctx, x.user, x.arguments(), &x.trace)
		if err != nil {
			return nil, err
		}
		x.replyBytes = len(reply.Body) + len(reply.Figure)
		text := &mcp.TextContent{}
		result := &mcp.CallToolResult{Content: []mcp.Content{text}}
		if reply.Link != nil && request.ProtocolVersion() >= linkingProtocol {
			result.Content = append(result.Content, reply.Link)
		}
		x.fill = func(t *tickets) {
			text.Text, result.StructuredContent = t.text(reply.Body), t.structure(reply.Body)
			if reply.Figure != nil {
				result.Meta = mcp.Meta{figure.MetaKey: t.structure(reply.Figure)}
			}
		}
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
	return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{contents}}, nil
}
