package call

import (
	"bytes"
	"encoding/json"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// JSONType is the MIME type of every tool's reply.
const JSONType = "application/json"

// Reply is an answer that is ready to send.
type Reply struct {
	MIMEType string
	Body     []byte
	// Link, unless nil, follows the text in a tool's result.
	Link *mcp.ResourceLink
	// Figure, unless nil, goes in the result's _meta, which a client gets and its model does not.
	Figure json.RawMessage
}

// Linked is a tool's answer that may point to a resource.
type Linked interface {
	// ResourceLink is nil if this answer has no link.
	ResourceLink() *mcp.ResourceLink
}

// Text is an answer that is sent as it is, not as JSON.
type Text struct {
	MIMEType string
	Text     []byte
}

// Marshal is [json.Marshal], but leaves <, > and & as they are, since a model reads the text.
func Marshal(value any) (json.RawMessage, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n")), err
}
