package emit

import (
	"slices"

	"chiron-mcp/internal/catalog"
)

// What a model reads. It names no collection or concept, because the server
// lists the same words to identities that may not see them all.
const (
	describeHelp = "Shows what this dataset holds. With no arguments: its collections and concepts. With search: matching concepts. " +
		"With collection and concept: its test schema, an example, and its commonest values or its range. " +
		"Look up exact values here before filtering."
	filterHelp = "Builds a cohort of this dataset's subjects. Returns its size, the number left after each group, " +
		"and a cohort_def for the chiron_* tools."
	countHelp = "Counts this dataset's subjects that match where (all, without it), in total or grouped with by."

	groupsHelp = "Collection to list of groups; every group must hold. The tests of one group hold on one record " +
		"(any_of: match keys of which one is enough); no match is any record.\n" +
		"Tests: in takes whole, case-sensitive values; dates are YYYY[-MM[-DD]], inclusive; missing: true adds \"or has no value\", " +
		"false alone is \"has a value\"; not inverts the test; for is a value of the concept named by (for: ...).\n" +
		"count: how many records match; default min 1, or 0 given max.\n"
	dateEventsHelp = "when limits the event date: from/to, within_days, or from_days/to_days after another record of the group named by relative_to.\n"
	ageEventsHelp  = "when limits the age at the event: from_age/to_age in years, or from_days/to_days after another record of the group named by relative_to.\n"
	exampleHelp    = `Had A twice and never B: {"coll":[{"match":{"key":{"in":["A"]}},"count":{"min":2}},{"match":{"key":{"in":["B"]}},"count":{"max":0}}]}`
)

func whereHelp(dataset *catalog.Dataset) string {
	hasEvents := slices.ContainsFunc(dataset.Collections, func(k *catalog.Collection) bool { return k.Start != nil && !k.IsRoot() })
	switch {
	case !hasEvents:
		return groupsHelp + exampleHelp
	case dataset.Overrides.EventAges:
		return groupsHelp + ageEventsHelp + exampleHelp
	default:
		return groupsHelp + dateEventsHelp + exampleHelp
	}
}
