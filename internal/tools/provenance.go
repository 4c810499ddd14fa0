package tools

import (
	"slices"
	"time"

	"chiron-mcp/internal/query"
	"chiron-mcp/internal/version"
)

// Provenance is embedded in a reply that may be an export. It says what it takes to make the
// file again, and what left the server. Any other reply has only Loaded.
type Provenance struct {
	Loaded  string          `json:"loaded,omitempty"`
	Release string          `json:"release,omitempty"`
	Fields  []ExportedField `json:"fields,omitempty"`
}

// ExportedField is a concept that an export shows, or that one of its columns is worked out from.
type ExportedField struct {
	Field     string `json:"field"`
	ConceptID string `json:"concept_id"`
	PHI       bool   `json:"phi"`
}

// Loaded is the day on which the dataset's last ETL ended, or "" if Chiron logged none.
func (s *Session) Loaded() string {
	last, config := s.Dataset.LastLoad, s.Request.Config
	switch {
	case last == nil || last.Ended.IsZero():
		return ""
	case config.UseTZ:
		return last.Ended.In(config.TimeZone).Format(time.DateOnly)
	}
	return s.Request.Metadata.WallTime(last.Ended, config.TimeZone).Format(time.DateOnly)
}

// ProvenanceOf describes an export of some columns. What only chose their records is not among its fields.
func (s *Session) ProvenanceOf(columns []query.Expr) Provenance {
	p := Provenance{Loaded: s.Loaded(), Release: version.Version}
	for _, column := range columns {
		p.addFields(column, map[query.Edge]bool{})
	}
	return p
}

// addFields keeps the edges that it has seen, since a group's end may be made from itself.
func (p *Provenance) addFields(expr query.Expr, seen map[query.Edge]bool) {
	query.Walk(expr, func(node query.Node) bool {
		switch node := node.(type) {
		case *query.Records:
			return false
		case query.Field:
			field := ExportedField{node.Concept.Path(), node.Concept.ID, node.Concept.PHI}
			if !slices.Contains(p.Fields, field) {
				p.Fields = append(p.Fields, field)
			}
		case query.Edge:
			if !seen[node] {
				seen[node] = true
				for _, part := range partsOf(node) {
					p.addFields(part, seen)
				}
			}
		}
		return true
	})
}

// partsOf lists what a group's start or end is made from. Some may be nil.
func partsOf(edge query.Edge) []query.Expr {
	parts := []query.Expr{edge.Group.Start}
	if edge.End {
		parts = append(parts, edge.Group.Stop, edge.Group.End)
	}
	for _, member := range edge.Group.Of {
		parts = append(parts, query.Edge{Group: member, End: edge.End})
	}
	return parts
}
