package server

import (
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// pending is the requests on stdio that have no response yet.
type pending struct {
	mu       sync.Mutex
	requests map[jsonrpc.ID]*pendingRequest
	// awaited counts those that the end of the input waits for.
	awaited sync.WaitGroup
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

// end frees an id. If the request is awaited, the caller must mark it done.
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

// batch gathers the responses to one line of requests, which go back on one line.
type batch struct {
	mu sync.Mutex
	// open counts the messages that are not yet settled.
	open      int
	responses []frame
	bytes     int64
}

// settle takes a message's response, or nil if it has none. After the last it
// returns the line to send, if there is one.
func (b *batch) settle(response frame) frame {
	b.mu.Lock()
	defer b.mu.Unlock()
	if response != nil {
		b.responses, b.bytes = append(b.responses, response), b.bytes+response.size()
	}
	if b.open--; b.open > 0 || len(b.responses) == 0 {
		return nil
	}
	var line frame
	separator := "["
	for _, response := range b.responses {
		line, separator = append(append(line, []byte(separator)), response...), ","
	}
	return append(line, []byte("]"))
}

func (b *batch) size() int64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.bytes
}

// frame is a message in pieces, so that a large result is written without being copied.
type frame [][]byte

func (f frame) size() (size int64) {
	for _, piece := range f {
		size += int64(len(piece))
	}
	return size
}
