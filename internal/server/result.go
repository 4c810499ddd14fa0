package server

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// A tool's reply does not pass through the SDK, whose encoders would copy it
// several times over: for a large export, most of the process's memory. The SDK
// carries a ticket, and the transport writes the reply in its place.

// ticketed stands in for a successful [mcp.CallToolResult].
type ticketed struct {
	mcp.ResultBase
	Ticket     string `json:"chiron/ticket"`
	ResultType string `json:"resultType,omitempty"`
}

const ticketOpening = `"chiron/ticket":"`

// heldReplies are the replies whose tickets are on their way to a transport.
type heldReplies struct{ byTicket sync.Map }

// hold takes compact JSON, and a ticket that no other call has.
func (h *heldReplies) hold(ticket string, reply json.RawMessage, protocolVersion string) mcp.Result {
	const firstWithResultType = "2026-07-28"
	h.byTicket.Store(ticket, reply)
	result := &ticketed{Ticket: ticket}
	if protocolVersion >= firstWithResultType {
		result.ResultType = "complete"
	}
	return result
}

// write copies a whole message to w. A ticket in it becomes its reply, as text
// and as structured content.
func (h *heldReplies) write(w io.Writer, message []byte) error {
	before, rest, _ := bytes.Cut(message, []byte(ticketOpening))
	ticket, after, _ := bytes.Cut(rest, []byte(`"`))
	held, ok := h.byTicket.LoadAndDelete(string(ticket))
	if !ok {
		_, err := w.Write(message)
		return err
	}
	reply := held.(json.RawMessage)

	// A bufio.Writer keeps its first error for Flush.
	out := bufio.NewWriterSize(w, min(len(message)+3*len(reply), 64<<10))
	_, _ = out.Write(before)
	_, _ = out.WriteString(`"content":[{"type":"text","text":"`)
	for _, c := range reply {
		if c == '"' || c == '\\' { // compact JSON has no control characters
			_ = out.WriteByte('\\')
		}
		_ = out.WriteByte(c)
	}
	_, _ = out.WriteString(`"}],"structuredContent":`)
	_, _ = out.Write(reply)
	_, _ = out.Write(after)
	return out.Flush()
}
