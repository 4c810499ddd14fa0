package access

import "chiron-mcp/internal/query"

// listsMasked reports whether a cell whose count is masked may still be named by its labels.
func listsMasked(by []query.Expr, labels []query.Value) bool {
	for i, label := range labels {
		concept := query.ConceptOf(by[i])
		switch {
		case label.Kind == query.None || concept == nil:
		case concept.Traits.FreeText, label.Kind == query.Integer, label.Kind == query.Float:
			return false
		}
	}
	return true
}

// alwaysListed reports whether [listsMasked] is true of any labels.
func alwaysListed(by []query.Expr) bool {
	concept := query.ConceptOf(by[0])
	return len(by) == 1 && concept != nil && by[0].Kind() == query.Text && !concept.Traits.FreeText
}
