package server

import (
	"encoding/base64"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// iconSVG is a funnel of three bars.
const iconSVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#0b6e66"/>` +
	`<path d="M8 10h16M11 16h10M14 22h4" stroke="#fff" stroke-width="3" stroke-linecap="round"/></svg>`

// icon holds its own picture, so that a client fetches nothing.
var icon = mcp.Icon{
	Source: "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(iconSVG)), MIMEType: "image/svg+xml", Sizes: []string{"any"},
}
