package access

import (
	"strconv"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
)

// Masks reports whether a count is too small for the identity to be told.
// Zero never is.
func (id *Identity) Masks(count int64) bool {
	return id.Level < Deidentified && count > 0 && count <= id.maskLimit
}

// Tally is a count as the typed tools give it.
func (id *Identity) Tally(count int64) kit.Tally {
	if id.Masks(count) {
		return kit.Tally{Masked: true}
	}
	return kit.Tally{SubjectCount: &count}
}

// Shown is a count as the chiron tools give it: an int64, or a string like "<5".
func (id *Identity) Shown(count int64) any {
	if id.Masks(count) {
		return id.MaskedCount()
	}
	return count
}

// MaskedCount is what the chiron tools give in place of a small count.
func (id *Identity) MaskedCount() string { return "<" + strconv.FormatInt(id.maskLimit, 10) }

// Withholds reports whether a value that so many subjects have must not even be
// named. Rare free text would point at a person.
func (id *Identity) Withholds(concept *catalog.Concept, subjects int64) bool {
	return concept.Traits.FreeText && id.Masks(subjects)
}

// WithholdsLabel is [Identity.Withholds] for a breakdown, where a number that is
// in no bin could point at a person too.
func (id *Identity) WithholdsLabel(concept *catalog.Concept, bareNumber bool, subjects int64) bool {
	return id.Withholds(concept, subjects) || bareNumber && id.Masks(subjects)
}

// CheckBreakdown refuses to describe a cohort whose size is masked: its labels
// would spell out a few people's values.
func (id *Identity) CheckBreakdown(subjects int64) error {
	if id.Masks(subjects) {
		return call.Deniedf("The cohort is too small to break down at the level '%s': it needs more than %d subjects. Widen it.", id.Level, id.maskLimit)
	}
	return nil
}
