package server

import (
	"sync"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// pending is the requests on stdio that have no response yet.
type pending struct {
	mu       sync.Mutex
	requests map[jsonrpc.ID]*pendingRequest
	// awaited counts those that the end of the input waits for.
	awaited atomic.Int64
	// fewer gets a value when that count has fallen.
	fewer chan struct{}
}

func newPending() *pending {
	return &pending{requests: map[jsonrpc.ID]*pendingRequest{}, fewer: make(chan struct{}, 1)}
}

type pendingRequest struct {
	awaited, cancelled bool
	// batch is nil for a request on a line of its own.
	batch *batch
}

// begin notes a request, unless its id is taken.
func (p *pending) begin(request *jsonrpc.Request, in *batch) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.requests[request.ID] != nil {
		return false
	}
	// A subscription lasts for as long as the input does.
	noted := &pendingRequest{awaited: request.Method != "subscriptions/listen", batch: in}
	if noted.awaited {
		p.awaited.Add(1)
	}
	p.requests[request.ID] = noted
	return true
}

// cancel reports whether there is such a request.
func (p *pending) cancel(id jsonrpc.ID) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	request := p.requests[id]
	if request != nil {
		request.cancelled = true
	}
	return request != nil
}

// end frees an id. If the request is awaited, the caller must then call answered.
func (p *pending) end(id jsonrpc.ID) pendingRequest {
	p.mu.Lock()
	defer p.mu.Unlock()
	request := p.requests[id]
	if request == nil {
		return pendingRequest{}
	}
	delete(p.requests, id)
	return *request
}

// answered says that the response to an awaited request has been written.
func (p *pending) answered() {
	p.awaited.Add(-1)
	select {
	case p.fewer <- struct{}{}:
	default:
	}
}
