package call

import "github.com/modelcontextprotocol/go-sdk/mcp"

// Linked is a tool's reply that may point to a resource, which the result then
// holds as a resource_link after the text.
type Linked interface {
	// ResourceLink is nil if this reply has no link.
	ResourceLink() *mcp.ResourceLink
}

// Text is a resource that is sent as it is, not as JSON.
type Text struct {
	MIMEType, Text string
}

// Encoded is a reply that is compact JSON already, so that it is not copied again.
type Encoded struct {
	JSON []byte
	// Link is as [Linked] gives it.
	Link *mcp.ResourceLink
}
