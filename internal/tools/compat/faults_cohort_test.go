package compat_test

import (
	"strings"
	"testing"
)

// The faults of Chiron's engine.
func TestCohortFaults(t *testing.T) {
	women, smokers := entryOn("a", "sex", `'categories': ['F']`), entryOn("b", "smoker", `'categories': [false]`)
	tagged := entryOn("t", "tags", `'categories': ['fasting', 'urgent']`)
	installFive(t).as(t, "phi").eachCase([]researchCase{
		{"C1 count type", func(r researcher) {
			r.cannotRun(cohortOf(setOf("S", "lab", countRule("at_least", 1))), `"at least"`)
			r.cannotEdit(cohortOf(setOf("S", "lab", "")), `'type': 'add_criteria_set_count_rule', 'entry_id': 'S', 'rule_operator': 'at_least', 'rule_count': 1`, "rule_operator")
			r.selects(cohortOf(setOf("S", "lab", countRule("at least", 2))), "ann bob")
			r.selects(cohortOf(setOf("S", "lab", countRule("exactly", 1))), "cat")
			r.selects(cohortOf(setOf("S", "lab", countRule("at most", 1))), "cat dan eve")
		}},
		{"C2 no state between calls", func(r researcher) {
			r.edit("[]", `'type': 'add_entry', 'concept_id': 'sex', 'selected_categories': ['F'], 'exclude_selected': true`,
				`'type': 'add_entry', 'concept_id': 'answer', 'prefilter_value': 'walk', 'cd_numeric_min': 1`)
			r.selects(r.edit("[]", `'type': 'add_entry', 'concept_id': 'smoker', 'selected_categories': ['True']`), "ann")
			excluded := oneTest("person", "smoker", `'categories': [true], 'exclude_selected': true`)
			r.selects(excluded, "bob cat dan eve")
			r.Call("chiron_count_cohort", cohortCall(excluded, "")).Want("description", `"Subjects whose smoker has no value that is true."`)
		}},
		{"C3 records are counted once", func(r researcher) {
			twice := cohortOf(setOf("S", "lab", countRule("at least", 2), tagged))
			r.selects(twice, "bob")
			r.withheld(twice, "once for each of its values")
			r.selects(cohortOf(setOf("S", "call", countRule("exactly", 1)+`, 'event_rule': {'type': 'interval_date_range', 'date_start_min': '01/01/2020'}`)), "ann")
		}},
		{"C5 count rule on a pair", func(r researcher) {
			r.cannotRun(cohortOf(setOf("V", "visit", ""), setOf("L", "lab", pairRule("V", 0, 9)+", "+countRule("exactly", 0))), "count rule")
			counted := cohortOf(setOf("V", "visit", countRule("exactly", 0)), setOf("L", "lab", pairRule("V", 0, 9)))
			r.cannotRun(counted, "count rule")
			undo := `'type': 'add_criteria_set_count_rule', 'entry_id': 'V', 'rule_operator': 'at least', 'rule_count': 1`
			repaired := r.edit(counted, undo)
			r.selects(repaired, "ann")
			r.cannotEdit(repaired, strings.Replace(undo, "least", "most", 1), "count rule")
			r.cannotEdit(repaired, strings.Replace(undo, "'V'", "'L'", 1), "count rule")
		}},
		{"C6 group in the root set", func(r researcher) {
			either := cohortOf(setOf("S", "person", "", orGroupOf("g", women, smokers)))
			r.selects(either, "ann bob cat")
			r.withheld(either, "or_group")
		}},
		{"C7 prefilter in the root set", func(r researcher) {
			r.selects(oneTest("person", "answer", `'min': 2`), "ann bob")
			stairs := r.edit("[]", `'type': 'add_entry', 'concept_id': 'answer', 'prefilter_value': 'stairs', 'cd_numeric_min': 2`)
			r.selects(stairs, "ann")
			r.withheld(stairs, "ignores a prefilter")
			r.selects(oneTest("person", "answer", `'min': 3, 'exclude_selected': true, 'prefilter_value': 'walk'`), "bob")
			r.finds(`'where': {'person': {'match': {'answer': {'for': 'walk', 'gte': 2}}}}`, "bob")
		}},
		{"C8 shared records and multi-valued dates", func(r researcher) {
			inTrial := cohortOf(setOf("V", "visit", ""), setOf("T", "trial", pairRule("V", 1, 1)))
			r.selects(inTrial, "ann")
			r.withheld(inTrial, "many-to-many")
			called := cohortOf(setOf("C", "call", ""), setOf("L", "lab", pairRule("C", 3, 3)))
			r.selects(called, "ann")
			r.withheld(called, "multi-valued")
			ended := oneRule("call", `'type': 'interval_date_range', 'date_end_min': '09/02/2020'`)
			r.selects(ended, "ann")
			r.withheld(ended, "end date is multi-valued")
		}},
		{"C9 unknown fields", func(r researcher) {
			r.cannotRun(oneTest("person", "weight", `'min': 1, 'maximum': 70`), `unknown key "maximum"`)
			r.cannotEdit("[]", `'type': 'add_entry', 'concept_id': 'weight', 'cd_numeric_min': 1, 'cd_numeric_maximum': 70`, `Nearest: "cd_numeric_max"`)
			r.cannotEdit("[]", `'type': 'clear_all', 'really': false`, `Unknown field "really"`)
			orNone := oneTest("person", "sex", `'categories': ['F'], 'include_null_and_missing': true`)
			r.selects(orNone, "ann cat eve")
			r.withheld(orNone, "null category")
			r.selects(r.edit("[]", `'type': 'add_entry', 'concept_id': 'sex', 'selected_categories': ['F'], 'include_null_and_missing': true`), "ann cat eve")
			r.selects(r.edit("[]", `'type': 'add_entry', 'concept_id': 'smoker', 'selected_categories': [true], 'exclude_selected': true`), "bob cat dan eve")
		}},
		{"C10 parts that test nothing", func(r researcher) {
			r.cannotRun(oneTest("person", "weight", `'min': null, 'max': null`), "tests nothing")
			r.cannotRun(oneTest("person", "sex", `'categories': []`), "tests nothing")
			r.cannotRun(cohortOf(setOf("S", "lab", "", orGroupOf("g"))), "or_group is empty")
			r.cannotRun(oneRule("lab", `'type': 'soon'`), "does not offer")
			r.cannotRun(oneRule("lab", `'type': 'date_range'`), "has no bound")
			r.cannotRun(cohortOf(setOf("S", "lab", ""), setOf("S", "memo", "")), "used twice")
		}},
		{"C11 concept of another collection", func(r researcher) {
			r.cannotRun(cohortOf(setOf("S", "person", "", tagged)), `belongs in a set on "lab"`)
			both := cohortOf(setOf("P", "person", "", women), setOf("L", "lab", "", tagged))
			r.cannotEdit(both, `'type': 'sort_cd_entries', 'entry_id': 'P', 'child_ids': ['a', 't']`, "another collection")
			r.cannotEdit(both, `'type': 'add_entry', 'entry_id': 't', 'concept_id': 'sex', 'selected_categories': ['M']`, "cannot replace")
		}},
		{"C20 regular expressions", func(r researcher) {
			add := func(term string) string {
				return `'type': 'add_entry', 'concept_id': 'remark', 'chiron_text_field_selection': '` + term + `'`
			}
			r.selects(r.edit("[]", add(`/\\yin\\y/`)), "cat")
			r.selects(r.edit("[]", add(`/(?i)IN/`)), "cat dan")
			r.selects(r.edit("[]", add(`/`)), "bob")
			r.withheld(r.edit("[]", add(`/`)), "lone /")
			r.cannotEdit("[]", add(`/\\bin\\b/`), `write \y`).Want("successful", false)
			r.cannotEdit("[]", add(`/in/i`), "(?i)")
			r.cannotEdit("[]", add(`/(?P<x>in)/`), "Regex error").Want("successful", false)
			r.cannotEdit(oneTest("person", "remark", `'terms': ['/(/']`), `'type': 'add_criteria_set', 'collection_id': 'lab'`, "Regex error")
		}},
		{"C21 null, NaN and custom-sort text", func(r researcher) {
			for definition, names := range map[string]string{
				oneTest("diagnosis", "term", `'terms': [], 'include_null_and_missing': true`): "eve",
				oneTest("person", "score", `'categories': [null]`):                            "cat dan eve",
				oneTest("person", "weight", `'min': 70`):                                      "cat",
				oneTest("person", "ranked", `'terms': ['Zoë Ames']`):                          "ann",
			} {
				r.selects(definition, names)
				r.withheld(definition, "Chiron")
			}
		}},
	})
}

// The faults of the Python server's edits.
func TestEditFaults(t *testing.T) {
	kind := func(id string) string { return entryOn(id, "kind", `'categories': ['in']`) }
	visits := func(items ...string) string { return cohortOf(setOf("S", "visit", "", items...)) }
	lab := cohortOf(setOf("S", "lab", ""))
	site := installFive(t)
	site.as(t, "phi").eachCase([]researchCase{
		{"C4 partial dates", func(r researcher) {
			joined := `'type': 'add_entry', 'concept_id': 'joined', `
			r.selects(r.edit("[]", joined+`'cd_numeric_min': '2015', 'cd_numeric_max': 2015`), "ann bob")
			r.selects(r.edit("[]", joined+`'cd_numeric_min': '2016-02', 'cd_numeric_max': '2016-02'`), "cat")
			r.cannotEdit("[]", joined+`'cd_numeric_min': '13/01/2016'`, "not a valid date")
			site.as(r.t, "deid").cannotEdit(lab, `'type': 'modify_event_rule', 'entry_id': 'S', 'option_type': 'date_range', 'date_min': '2020-06-15'`, "Invalid year value")
			r.withheld(oneTest("person", "joined", `'query_type': 'date_range', 'max': '2015'`), "partial date")
		}},
		{"C12 a bound of zero", func(r researcher) {
			rule := `'type': 'modify_event_rule', 'entry_id': 'S', 'option_type': 'interval_relative_to_today', 'start_date_days_ago': 30`
			r.selects(r.edit(visits(), rule), "bob cat")
			r.selects(r.edit(visits(), rule+`, 'end_date_days_ago': 0`), "cat")
			ages := installAges(r.t).as(r.t, "deid")
			ages.selects(ages.edit(cohortOf(setOf("S", "stay", "")),
				`'type': 'modify_event_rule', 'entry_id': 'S', 'option_type': 'interval_age_in_days_range', 'age_start_max': '0'`), "ann")
		}},
		{"C13 edits with no effect", func(r researcher) {
			group := visits(orGroupOf("g", kind("a"), kind("b")), kind("c"))
			r.cannotEdit(group, `'type': 'delete_entry', 'entry_id': 'gone'`, "No node")
			r.cannotEdit(group, `'type': 'delete_entry', 'entry_id': 'S'`, "is a criteria set")
			r.cannotEdit(group, `'type': 'add_entry', 'entry_id': 'S', 'concept_id': 'kind', 'selected_categories': 'out'`, "is a criteria set")
			count := `'type': 'add_criteria_set_count_rule', 'rule_operator': 'at least', 'rule_count': 1, 'entry_id': `
			r.cannotEdit(group, count+`'c'`, `Its set is "S"`)
			r.cannotEdit(cohortOf(setOf("P", "person", "")), count+`'P'`, "cannot have a count rule")
			r.hasShape(r.edit(group, `'type': 'delete_entry', 'entry_id': 'a'`), "S[b c]")
		}},
		{"C14 broken results", func(r researcher) {
			sets := cohortOf(setOf("M", "memo", ""), setOf("L", "lab", ""), setOf("V", "visit", ""))
			aim := func(target, more string) string {
				return `'type': 'modify_event_rule', 'entry_id': 'V', 'option_type': 'relative_to_other_event', 'target_entry_id': '` + target +
					`', 'range_start_days_from_target_` + target + `': 0, 'range_end_days_from_target_` + target + `': 9` + more
			}
			r.cannotEdit(sets, `'type': 'create_event_rule', 'entry_id': 'M'`, "has no event date")
			r.cannotEdit(sets, aim("M", ""), "has no event date")
			r.cannotEdit(sets, aim("gone", ""), "target_entry_id")
			r.cannotEdit(sets, aim("L", `, 'range_end_target_L': 'end'`), "range_end_target")
			r.cannotEdit(sets, `'type': 'add_entry', 'concept_id': 'weight', 'cd_numeric_min': 1, 'prefilter_value': 'x'`, "has no prefilter")
			cycle := cohortOf(setOf("L", "lab", pairRule("V", 0, 9)), setOf("V", "visit", pairRule("L", -9, 0)))
			r.hasShape(r.edit(cycle, `'type': 'delete_criteria_set', 'entry_id': 'L'`), "V[]")
		}},
		{"C15 splitting and joining groups", func(r researcher) {
			six := visits(orGroupOf("g", kind("a"), kind("b"), kind("c"), kind("d"), kind("e"), kind("f")))
			three := r.edit(six, `'type': 'change_to_boolean_and', 'entry_id': 'd'`, `'type': 'change_to_boolean_and', 'entry_id': 'b'`)
			r.hasShape(three, "S[g(a b) new(c d) new(e f)]")
			r.hasShape(r.edit(three, `'type': 'change_to_boolean_or', 'entry_id': 'b'`), "S[g(a b c d) new(e f)]")
		}},
		{"C16 only the emptied set goes", func(r researcher) {
			sets := cohortOf(setOf("V", "visit", "", kind("a")), setOf("L", "lab", pairRule("V", 0, 9)), setOf("M", "memo", countRule("exactly", 0)))
			r.hasShape(r.edit(sets, `'type': 'delete_entry', 'entry_id': 'a'`), "V[] L[]* M[]")
			r.hasShape(r.edit(sets, `'type': 'delete_entry', 'entry_id': 'a', 'remove_empty_criteria_sets': true`), "L[] M[]")
		}},
		{"C17 sorting neither loses nor copies", func(r researcher) {
			sets := cohortOf(setOf("S", "visit", "", orGroupOf("g", kind("a"), kind("b"))), setOf("T", "visit", ""))
			r.cannotEdit(sets, `'type': 'sort_cd_entries', 'entry_id': 'S', 'child_ids': ['b']`, `"a" is missing`)
			r.cannotEdit(sets, `'type': 'sort_cd_entries', 'entry_id': 'S', 'child_ids': ['b', 'a', 'b']`, `"b" is repeated`)
			r.hasShape(r.edit(sets, `'type': 'sort_cd_entries', 'entry_id': 'T', 'child_ids': ['a']`), "S[b] T[a]")
		}},
		{"C18 input is read as it was meant", func(r researcher) {
			r.selects(r.edit("[]", `'type': 'add_entry', 'concept_id': 'kind', 'selected_categories': 'out', 'exclude_selected': 'false'`), "bob")
			r.selects(r.edit("[]", `'type': 'add_entry', 'concept_id': 'smoker', 'selected_categories': ['TRUE']`), "ann")
			for _, unsure := range []string{`'yes'`, `'1'`, `null`} {
				r.cannotEdit("[]", `'type': 'add_entry', 'concept_id': 'smoker', 'selected_categories': [`+unsure+`]`, "selected_categories may hold only")
			}
			r.cannotEdit(lab, `'type': 'add_criteria_set_count_rule', 'entry_id': 'S', 'rule_operator': 'exactly', 'rule_count': 2.9`, "rule_count")
			r.cannotEdit(lab, `'type': 'modify_event_rule', 'entry_id': 'S', 'option_type': 'relative_to_other_event', 'target_entry_id': 'S', `+
				`'range_start_days_from_target_S': 1, 'range_end_days_from_target_S': 2, 'reference_date_S': 'stop'`, "reference_date_S")
			r.withheld(oneTest("person", "sex", `'categories': ['F'], 'exclude_selected': 'false'`), "so it would be true")
		}},
		{"C19 senseless bounds", func(r researcher) {
			rule := `'type': 'modify_event_rule', 'entry_id': 'S', 'option_type': `
			for transformation, reason := range map[string]string{
				`'type': 'add_entry', 'concept_id': 'weight', 'cd_numeric_min': 9, 'cd_numeric_max': 1`:          "greater than the maximum",
				`'type': 'add_entry', 'concept_id': 'age', 'cd_age_min_year': 1, 'cd_age_max_day': 364`:          "greater than the maximum",
				`'type': 'add_entry', 'concept_id': 'weight', 'cd_numeric_min': 'NaN'`:                           "must be a number",
				`'type': 'add_entry', 'concept_id': 'joined', 'query_type': 'relative_to_today', 'days_ago': -1`: "cannot be negative",
				`'type': 'add_entry', 'concept_id': 'value', 'cd_numeric_min': 7`:                                "prefilter_value is required",
				rule + `'date_range', 'date_min': '2021', 'date_max': '2020'`:                                    "date_min is after date_max",
				rule + `'relative_to_today'`: "days ago must be an integer",
				rule + `'relative_to_other_event', 'target_entry_id': 'S', 'range_start_days_from_target_S': 2, 'range_end_days_from_target_S': 1`: "starts after it ends",
			} {
				r.cannotEdit(lab, transformation, reason)
			}
		}},
		{"C22 options and descriptions are whole", func(r researcher) {
			r.options(lab, "S").Want("options.1.fields", `["days_ago"]`)
			r.options(visits(), "S").Want("options.1.fields", `["start_date_days_ago", "end_date_days_ago"]`)
			r.options(lab, "S").Want("options.2.fields.0", `"target_entry_id"`)
			installAges(r.t).as(r.t, "deid").options(cohortOf(setOf("S", "dose", "")), "S").Want("options.0.fields", `["age_min", "age_max"]`)
			r.tryEdit("[]", `'type': 'add_entry', 'concept_id': 'joined', 'query_type': 'relative_to_today', 'days_ago': 30, 'include_null_and_missing': true`).
				Want("describe", `"Subjects whose (joined is within the last 30 days, or has no value)."`)
		}},
	})
}
