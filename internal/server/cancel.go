package server

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/netip"
	"slices"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

const methodCancelled = "notifications/cancelled"

// cancelledID returns the id that a cancellation's params name. It is not valid if they name none.
func cancelledID(params json.RawMessage) jsonrpc.ID {
	var named struct {
		RequestID any `json:"requestId"`
	}
	_ = json.Unmarshal(params, &named)
	id, _ := jsonrpc.MakeID(named.RequestID)
	return id
}

// cancellations let a notifications/cancelled stop a call in another HTTP request.
// Before protocol 2026-07-28 that is how a client gives up, and the SDK obeys it
// only within a session.
type cancellations struct {
	mu      sync.Mutex
	running map[callKey][]*context.CancelFunc
}

// callKey names a call. Only the user is proved; the address and the agent keep
// apart the clients of one user, who all count their ids from the same start.
type callKey struct {
	user, agent string
	ip          netip.Addr
	id          jsonrpc.ID
}

// watch obeys the request if it is a cancellation, and otherwise lets one call
// cancel until forget is called. It leaves the body to be read again.
func (c *cancellations) watch(r *http.Request, from *origin, largest int64, cancel context.CancelFunc) (forget func()) {
	if r.Header.Get("Mcp-Protocol-Version") >= sessionlessProtocol {
		return func() {}
	}
	// Whatever is wrong with the body, the SDK finds again and answers.
	body, _ := io.ReadAll(io.LimitReader(r.Body, largest))
	r.Body = io.NopCloser(io.MultiReader(bytes.NewReader(body), r.Body))
	var message struct {
		ID     any
		Method string
		Params json.RawMessage
	}
	_ = json.Unmarshal(body, &message)
	key := callKey{user: from.user, agent: r.UserAgent(), ip: from.peer.ip}
	if message.Method == methodCancelled {
		key.id = cancelledID(message.Params)
		c.cancel(key)
		return func() {}
	}
	key.id, _ = jsonrpc.MakeID(message.ID)
	if key.id.IsValid() {
		return c.add(key, &cancel)
	}
	return func() {}
}

func (c *cancellations) add(key callKey, cancel *context.CancelFunc) (forget func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.running == nil {
		c.running = map[callKey][]*context.CancelFunc{}
	}
	c.running[key] = append(c.running[key], cancel)
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.running[key] = slices.DeleteFunc(c.running[key], func(other *context.CancelFunc) bool { return other == cancel })
		if len(c.running[key]) == 0 {
			delete(c.running, key)
		}
	}
}

// cancel stops nothing if the key fits two calls, since one of them is still wanted.
func (c *cancellations) cancel(key callKey) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if calls := c.running[key]; len(calls) == 1 {
		(*calls[0])()
	}
}
