package emit

import "chiron-mcp/internal/catalog"

// What a model reads. It names no collection or concept, because the server
// lists the same words to identities that may not see them all.
const (
	describeHelp = "Shows what this dataset holds. With no arguments: its collections and concepts. With search: matching concepts. " +
		"With collection and concept: its test schema, an example, and its commonest values or its range. " +
		"Look up exact values here before filtering."
	filterHelp = "Builds a cohort, from the same question as the count tool. Returns its size, the number left after each step, " +
		"and a cohort_def for the chiron_* tools where Chiron can express it."

	// The grammar is in the count tool's own description, because some clients strip large
	// schemas. Others cut a description at 2 KB.
	countHelp = "Counts subjects: in total, by one or two columns, or with stats (mean, median) of a column.\n" +
		"where: collection to list of groups; all must hold. A group's match tests one record.\n" +
		"Tests: in (whole values), contains, starts_with; gt, gte, lt, lte; is; from, to (YYYY[-MM[-DD]]), within_days; " +
		"missing; not; for (a prefilter's value).\n" +
		"Group: count {min, max} (never: max 0); name; pick first|last|first_qualifying keeps one day's records, an index date; " +
		"nth; optional (only for columns); date (which concept dates a record); when: "
	datesHelp   = "from, to, within_days"
	agesHelp    = "from_age, to_age"
	columnsHelp = ", or relative_to (a group, or group.date) with from_days, to_days.\n" +
		"Columns, for by, stats and having: coll.key reads ALL records; name.key only the group's; name (holds?); count(name); " +
		"min|max|mean|sum(c); days(a, b); years(a, b); bins(c, 18, 65).\n" +
		"New users of A with no B before, by year: " +
		`{"where":{"drug":[{"name":"rx","match":{"key":{"in":["A"]}},"pick":"first"}],` +
		`"dx":[{"match":{"key":{"in":["B"]}},"count":{"max":0},"when":{"relative_to":"rx","to_days":-1}}]},"by":["min(rx)"]}` + "\n" +
		`Latest result high: a group "g" with pick last, and "having":[{"column":"g.value","gte":8}]. ` +
		`Mean of matched records: "stats":{"concept":"g.value"}. First ever in 2017: pick first, then having on g, from and to.` + "\n" +
		"Rows or an export: cohort_rows. Table 1: cohort_compare. Time to an event: cohort_follow_up."

	whereHelp = "Collection to list of groups; every group must hold. The tests of one group hold on one record " +
		"(any_of: match keys of which one is enough). missing: true adds \"or has no value\", false alone is \"has a value\"."
)

func grammar(dataset *catalog.Dataset) string {
	if dataset.Overrides.EventAges {
		return countHelp + agesHelp + columnsHelp
	}
	return countHelp + datesHelp + columnsHelp
}
