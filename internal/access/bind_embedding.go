package access

import (
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// BindEmbedding lets the command embed read one concept's texts, of every subject,
// in order to send them to a destination. It rests on no grant: whoever runs the
// command holds the warehouse's credentials. No tool may call it.
func BindEmbedding(concept *catalog.Concept, destination string, allowPHI bool) (Search, error) {
	if concept.PHI && !allowPHI {
		return Search{}, call.Deniedf("%s is PHI, and its text would be sent to %s. If that may receive PHI, add --allow-phi.", concept.ID, destination)
	}
	return Search{Plan{plan: query.Plan{Visible: query.And{}}}, query.TextSearch{Concepts: []*catalog.Concept{concept}}}, nil
}
