package emit

import "chiron-mcp/internal/catalog"

// What a model reads. It names no collection or concept, because the server
// lists the same words to identities that may not see them all.
const (
	describeHelp = "Shows what this dataset holds. With no arguments: its collections and concepts. With search: matching concepts. " +
		"With collection and concept: its test schema, an example, and its commonest values or its range. " +
		"With profile: sizes, years and missing values. With examples: calls for harder questions. Look up exact values here before filtering."
	filterHelp = "Builds a cohort, from the same question as the count tool. Returns its size, the number left after each step, " +
		"and a cohort_def for the chiron_* tools where Chiron can express it."

	// The grammar is in the count tool's own description, because some clients strip large
	// schemas. Others cut a description at 2 KB.
	countHelp = "Counts subjects, in total or by up to 4 columns, with stats, a share or a rate.\n" +
		"where: collection to list of groups; all must hold. A group's match tests one record: in (whole values), contains, starts_with, codes (E11*), except; " +
		"gt, gte, lt, lte; is; from, to; missing; not; for (a prefilter's value).\n" +
		`Group: name; count {min, max} ("never had" is {"max":0}); pick first|last|first_qualifying (one day's records); nth; optional; date; ` +
		`end ("rx + 30"); merge_days (episodes); keep_if (a condition on each record; the group's name, and its anchor's, mean one record); when: `
	datesHelp   = "from, to, within_days"
	agesHelp    = "from_age, to_age"
	columnsHelp = ", or from_days, to_days with an anchor (g, end(g), g.key, data_end) in relative_to, " +
		"during (the record STARTS in the anchor's span) or overlaps (any day of it does).\n" +
		"Columns: coll.key reads ALL records; g.key only the group's; g (holds? as an operand, its dates); + - * /; count(g); " +
		"count_distinct|min|max|mean|median|sum|abs|floor|year(c); start|end(g); days|years(a, b); add_months; coalesce; if(cond, a, b); bins(c, 18, 65). " +
		"Conditions (logic, keep_if, share): g, < <= = != in ('a'), missing(c), not, and, or, at_least(2, a, b, c).\n" +
		"Groups count subjects; record_count counts the records that by reads. per: g asks once for each record of g (unit_count); " +
		"periods {from, to, every: year|quarter|month} does for each record of the group period. rate {events, days}. " +
		"combine [{name, of: [a, b]}] unites groups. having [{column, tests}].\n" +
		"Share of stays with a return in 30 days, by year: " +
		`{"where":{"visit":[{"name":"stay","match":{"key":{"in":["A"]}}},` +
		`{"name":"back","when":{"relative_to":"end(stay)","from_days":1,"to_days":30}}]},"per":"stay","share":"back","by":["year(stay)"]}` + "\n" +
		`Latest result high: g with pick last, "logic":"g.value >= 8". 3 visits in 90 days: on v, "keep_if":"count(near) >= 2", near being 0 to 90 days after v. ` +
		"More: the describe tool's examples.\n" +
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
