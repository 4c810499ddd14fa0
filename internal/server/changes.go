package server

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/call"
)

// listCheckInterval is how often a stdio server looks for a change of grants or dictionary.
const listCheckInterval = 2 * time.Second

// shownList is one of the identity's lists, as a stdio client last heard of it.
type shownList[T any] struct {
	mu    sync.Mutex
	items []T
	// asked is set once the client has asked for the list, and unannounced while it has yet to hear of a change.
	asked, unannounced atomic.Bool
}

func (l *shownList[T]) show(items []T) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.items = items
	l.asked.Store(true)
}

// update reports whether the client must be told that the list is now items.
func (l *shownList[T]) update(items []T) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.asked.Load() || slices.EqualFunc(items, l.items, func(a, b T) bool { return reflect.DeepEqual(a, b) }) {
		return false
	}
	l.items = items
	l.unannounced.Store(true)
	return true
}

// watchLists has list_changed sent until ctx ends.
func (s *server) watchLists(ctx context.Context) {
	ticker := time.NewTicker(listCheckInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if s.shownTools.asked.Load() || s.shownResources.asked.Load() {
			_ = s.attempt(ctx, s.announceChanges) // a database that is down is no change
		}
	}
}

// announceChanges registers a changed list's tools or resources again. That makes the SDK
// notify the client, in the way that its revision of the protocol wants.
func (s *server) announceChanges(ctx context.Context) error {
	lists, err := s.backend.Lists(ctx, originOf(ctx).user)
	refusal, refused := errors.AsType[*call.Refusal](err)
	if err != nil && (!refused || refusal.Reason != call.Denied) {
		return err
	}
	if s.shownTools.update(lists.Tools) {
		for _, tool := range s.backend.Tools() {
			s.addTool(tool)
		}
	}
	if s.shownResources.update(lists.Resources) {
		s.addResources()
	}
	return nil
}

// announceOnlyChanges is sending middleware. The SDK sends list_changed after every
// registration, such as at a tool's first call.
// This passes it only if the identity's list has changed.
func (s *server) announceOnlyChanges(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		wanted := true
		switch method {
		case "notifications/tools/list_changed":
			wanted = s.shownTools.unannounced.Swap(false)
		case "notifications/resources/list_changed":
			wanted = s.shownResources.unannounced.Swap(false)
		}
		if !wanted {
			return nil, nil
		}
		return next(ctx, method, request)
	}
}
