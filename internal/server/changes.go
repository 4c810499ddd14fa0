package server

import (
	"context"
	"errors"
	"reflect"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/call"
)

// listCheckInterval is how often a stdio server looks for a change of grants or dictionary.
const listCheckInterval = 2 * time.Second

// listing is one of an identity's lists, as its client last heard of it. It is
// watched only once the client has asked for it. A nil *listing notes nothing.
type listing[T any] struct {
	mu    sync.Mutex
	asked bool
	items []T
}

func (l *listing[T]) note(items []T) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.asked, l.items = true, items
}

// changed reports each change once. A database that is down is no change.
func (l *listing[T]) changed(ctx context.Context, s *server, fetch func(context.Context, string) ([]T, error)) bool {
	l.mu.Lock()
	asked := l.asked
	l.mu.Unlock()
	if !asked {
		return false
	}
	var items []T
	err := s.attempt(ctx, func(ctx context.Context) (err error) {
		items, err = fetch(ctx, originOf(ctx).user)
		return err
	})
	if refusal, ok := errors.AsType[*call.Refusal](err); err != nil && (!ok || refusal.Reason != call.Denied) {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	same := len(items)+len(l.items) == 0 || reflect.DeepEqual(items, l.items)
	l.items = items
	return !same
}

// announceChanges sends list_changed until ctx ends. The SDK knows how each protocol
// wants that, but does it only when something is registered. What is registered here
// is never listed or called, since [server.route] comes first.
func (s *server) announceChanges(ctx context.Context, protocol *mcp.Server) {
	ticker := time.NewTicker(listCheckInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if s.tools.changed(ctx, s, s.backend.Tools) {
			protocol.AddTool(&mcp.Tool{Name: "changed", InputSchema: map[string]any{"type": "object"}}, nil)
		}
		if s.resources.changed(ctx, s, s.backend.Resources) {
			protocol.AddResource(&mcp.Resource{Name: "changed", URI: "chiron://changed"}, nil)
		}
	}
}
