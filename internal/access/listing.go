package access

import "chiron-mcp/internal/catalog"

// Masking is what a query must know of an identity's mask to order and cut a
// list of values, so that neither the order nor the cut tells of a masked count.
type Masking struct {
	// Limit is the greatest masked count, or 0.
	Limit int64
	// Withhold says that a value with a masked count is left out.
	Withhold bool
}

// Masking returns how a list of the concept's values is masked.
func (id *Identity) Masking(concept *catalog.Concept) Masking {
	if !id.Masks(1) {
		return Masking{}
	}
	return Masking{Limit: id.maskLimit, Withhold: id.Withholds(concept, 1)}
}
