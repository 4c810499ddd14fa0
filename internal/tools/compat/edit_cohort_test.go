package compat_test

import (
	"strings"
	"testing"

	"chiron-mcp/internal/dev/mcptest"
)

// stores checks the entry that a form makes, less its id and concept.
func (r researcher) stores(concept, form, want string) {
	r.t.Helper()
	reply := r.tryEdit("[]", `'type': 'add_entry', 'concept_id': '`+concept+`', `+form)
	id, _ := reply.At("entry_id").(string)
	reply.Want("cohort_def.0.list", requoted("["+entryOn(id, concept, want)+"]"))
}

func TestEditForms(t *testing.T) {
	const plain = `'exclude_selected': false, 'include_null_and_missing': false`
	add := func(concept, form string) string {
		return `'type': 'add_entry', 'concept_id': '` + concept + `', ` + form
	}
	site := installFive(t)
	site.as(t, "deid").eachCase([]researchCase{
		{"what each stores", func(r researcher) {
			r.stores("sex", `'selected_categories': ['F', '', 7]`, `'categories': ['F', null, '7'], 'exclude_selected': false`)
			r.stores("sex", `'selected_categories': '[\'F\', \'M\']'`, `'categories': ['F', 'M'], 'exclude_selected': false`)
			r.stores("smoker", `'selected_categories': [1, 'False', '']`, `'categories': [true, false, null]`)
			r.stores("value", `'cd_numeric_min': '0', 'cd_numeric_max': '', 'prefilter_value': 'Na'`, `'min': 0, 'max': null, 'prefilter_value': 'Na', `+plain)
			r.stores("score", `'cd_numeric_max': 2.5, 'selected_categories': ['refused', '']`,
				`'min': null, 'max': 2.5, 'categories': ['refused'], 'exclude_selected': false, 'include_null_and_missing': true`)
			r.stores("age", `'cd_age_min_year': 0.5, 'cd_age_min_day': 3, 'cd_age_max_year': 5`, `'min': 185, 'max': 1826, `+plain)
			r.stores("joined", `'cd_numeric_min': '2016-01-05', 'days_ago': ''`, `'query_type': 'date_range', 'min': '01/05/2016', 'max': null, `+plain)
			r.stores("born", `'cd_numeric_min': 1980, 'cd_numeric_max': '1989'`, `'query_type': 'date_range', 'min': '1/1/1980', 'max': '12/31/1989', `+plain)
			r.stores("born", `'query_type': 'relative_to_today', 'days_ago': '730'`, `'query_type': 'relative_to_today', 'days_ago': 730, `+plain)
			r.stores("remark", `'chiron_text_field_selection': ' in bed \r\n\n/^w/\nin bed'`, `'terms': ['in bed', '/^w/'], `+plain)
			r.stores("plain_code", `'chiron_text_field_selection': 'J45'`, `'terms': ['J45'], `+plain)
		}},
		{"numbers stay exact", func(r researcher) {
			reply := r.tryEdit("[]", add("tier", `'cd_numeric_min': 5, 'cd_numeric_max': 9007199254740993`))
			if !strings.Contains(reply.Text, `"max":"9007199254740993","min":5.0`) {
				r.t.Errorf("want a float where it is exact, and else the integer: %s", reply.Text)
			}
		}},
		{"a refused form changes nothing", func(r researcher) {
			before := oneTest("person", "sex", `'categories': ['F']`)
			reply := r.cannotEdit(before, add("weight", `'cd_numeric_min': 'low', 'cd_numeric_max': [1]`), "")
			reply.Want("errors", []string{"The min value must be a number.", "The max value must be a number."})
			reply.Want("warnings", "[]")
			reply.Want("unchanged_cohort_def", requoted(before))
			r.cannotEdit("[]", add("joined", `'cd_numeric_min': '2020', 'days_ago': 5`), "days_ago needs the query_type relative_to_today").Want("unchanged_cohort_def", "[]")
			r.cannotEdit("[]", add("joined", `'query_type': 'soon'`), "query_type must be")
			r.cannotEdit("[]", add("born", `'cd_numeric_min': 1499`), "The minimum value you entered is not a valid year.")
			r.cannotEdit("[]", add("born", `'cd_numeric_min': 2001, 'cd_numeric_max': 2000`), "The maximum year must be less than the minimum year.")
			r.cannotEdit("[]", add("sex", `'selected_categories': ['a\u0000']`), "NUL")
			for _, concept := range []string{"sex", "smoker", "weight", "score", "age", "joined", "born", "remark", "term"} {
				r.cannotEdit("[]", add(concept, `'exclude_selected': true`), "Please")
				r.edit("[]", add(concept, `'include_null_and_missing': true`))
			}
		}},
		{"validate_only", func(r researcher) {
			r.cannotEdit("[]", add("weight", `'cd_numeric_min': 1, 'validate_only': true`), "").Want("errors", "[]")
			r.cannotEdit("[]", add("weight", `'validate_only': true`), "Please enter a minimum")
		}},
		{"a text term must be a visible subject's", func(r researcher) {
			terms := add("remark", `'chiron_text_field_selection': 'in bed\nwithin\nIn Bed'`)
			r.cannotEdit("[]", terms, "").Want("warnings", []string{"Entry In Bed not found"})
			hidden := site.as(r.t, "north").cannotEdit("[]", terms, "")
			hidden.Want("warnings", []string{"Entry within not found", "Entry In Bed not found"})
			hidden.Want("errors", "[]")
			r.selects(r.edit("[]", terms+`, 'ignore_warnings': true`), "cat dan")
		}},
		{"an ontology term is a code or a label", func(r researcher) {
			const unknown = `'include_ontology_unknown': false, ` + plain
			r.stores("term", `'chiron_ontology_field_selection': 'Asthma\nJ45\nE11'`,
				`'terms': [{'code': 'J45', 'label': 'Asthma'}, {'code': 'E11', 'label': 'Diabetes'}], `+unknown)
			r.stores("term", `'chiron_ontology_field_selection': ['J', 'K50'], 'ignore_warnings': true`, `'terms': [{'code': 'J', 'label': 'J'}], `+unknown)
			r.selects(r.edit("[]", add("term", `'chiron_ontology_field_selection': 'Asthma'`)), "ann bob")
			r.selects(r.edit("[]", add("term", `'include_ontology_unknown': true`)), "dan")
			unused := add("term", `'chiron_ontology_field_selection': 'K50\nZZZ'`)
			r.cannotEdit("[]", unused, "").Want("warnings", []string{"Entry K50 not found in dataset", "Entry ZZZ not found in dataset"})
			r.cannotEdit("[]", unused+`, 'ignore_warnings': true`, "Please enter at least one value.")
			// Only bob, whom this user cannot see, has that label. Ann's code is under his.
			north := site.as(r.t, "north")
			north.cannotEdit("[]", add("term", `'chiron_ontology_field_selection': 'Asthma'`), "Entry Asthma not found")
			north.stores("term", `'chiron_ontology_field_selection': 'J45'`, `'terms': [{'code': 'J45', 'label': 'J45'}], `+unknown)
		}},
		{"limits come before the data", func(r researcher) {
			limited := site.as(r.t, "deid", "MAX_COHORT_VALUES=2", "MAX_REGEX_LENGTH=3")
			limited.cannotEdit("[]", add("remark", `'chiron_text_field_selection': 'x\ny\nz'`), "the limit is 2")
			limited.cannotEdit("[]", add("remark", `'chiron_text_field_selection': '/((((/'`), "the limit is 3")
		}},
	})
}

func TestEditStructure(t *testing.T) {
	kind := func(id string) string { return entryOn(id, "kind", `'categories': ['in']`) }
	mixed := cohortOf(setOf("S", "visit", "", kind("a"), orGroupOf("g", kind("b"), kind("c"), kind("d"), kind("e"))), setOf("T", "visit", "", kind("x"), kind("y")))
	const addOut = `'type': 'add_entry', 'concept_id': 'kind', 'selected_categories': ['out']`
	installFive(t).as(t, "deid").eachCase([]researchCase{
		{"shapes", func(r researcher) {
			for _, c := range [][2]string{
				{addOut, "S[a g(b c d e) new] T[x y]"},
				{addOut + `, 'entry_id': 'c'`, "S[a g(b new d e)] T[x y]"},
				{addOut + `, 'entry_id': 'g'`, "S[a new] T[x y]"},
				{`'type': 'add_entry', 'concept_id': 'sex', 'selected_categories': ['F']`, "new[new] S[a g(b c d e)] T[x y]"},
				{`'type': 'add_criteria_set', 'collection_id': 'visit'`, "S[a g(b c d e)] T[x y] new[]"},
				{`'type': 'delete_entry', 'entry_id': 'g', 'remove_empty_criteria_sets': true`, "S[a] T[x y]"},
				{`'type': 'delete_criteria_set', 'entry_id': 'S'`, "T[x y]"},
				{`'type': 'change_to_boolean_or', 'entry_id': 'a'`, "S[g(a b c d e)] T[x y]"},
				{`'type': 'change_to_boolean_or', 'entry_id': 'b'`, "S[a g(b c d e)] T[x y]"},
				{`'type': 'change_to_boolean_or', 'entry_id': 'x'`, "S[a g(b c d e)] T[new(x y)]"},
				{`'type': 'change_to_boolean_and', 'entry_id': 'b'`, "S[a b new(c d e)] T[x y]"},
				{`'type': 'change_to_boolean_and', 'entry_id': 'e'`, "S[a g(b c d e)] T[x y]"},
				{`'type': 'sort_cd_entries', 'entry_id': 'S', 'child_ids': ['e', 'b', 'a', 'c', 'd']`, "S[g(e b) a new(c d)] T[x y]"},
				{`'type': 'sort_cd_entries', 'entry_id': 'S', 'child_ids': ['b', 'y', 'c', 'd', 'e', 'a']`, "S[b y g(c d e) a] T[x]"},
				{`'type': 'sort_cd_entries', 'entry_id': 'S', 'child_ids': []`, "S[a g(b c d e)] T[x y]"},
				{`'type': 'create_event_rule', 'entry_id': 'T'`, "S[a g(b c d e)] T[x y]*"},
				{`'type': 'clear_all'`, ""},
			} {
				r.hasShape(r.edit(mixed, c[0]), c[1])
			}
		}},
		{"refusals", func(r researcher) {
			for _, c := range [][2]string{
				{`'type': 'add_filter'`, "Unknown transformation type"},
				{`'type': 'delete_entry'`, "entry_id is required"},
				{`'type': 'change_to_boolean_or', 'entry_id': 'e'`, "last entry"},
				{`'type': 'change_to_boolean_or', 'entry_id': 'g'`, "is an or_group"},
				{`'type': 'change_to_boolean_and', 'entry_id': 'a'`, "in no or_group"},
				{`'type': 'sort_cd_entries', 'entry_id': 'T'`, "child_ids is required"},
				{`'type': 'sort_cd_entries', 'entry_id': 'T', 'child_ids': ['x', 'y', 'a', 'b']`, "only one entry"},
				{`'type': 'delete_event_rule', 'entry_id': 'T'`, "no event rule"},
				{`'type': 'add_criteria_set_count_rule', 'entry_id': 'T', 'rule_operator': 'exactly'`, "rule_count is required"},
			} {
				r.cannotEdit(mixed, c[0], c[1]).Want("successful", nil)
			}
		}},
		{"alias and count rule", func(r researcher) {
			named := r.edit(mixed, `'type': 'set_criteria_set_alias', 'entry_id': 'T', 'alias': '<Index>'`)
			counted := r.tryEdit(named, `'type': 'add_criteria_set_count_rule', 'entry_id': 'T', 'rule_operator': 'at most', 'rule_count': '3'`)
			counted.Want("cohort_def.1.alias", `"<Index>"`)
			counted.Want("cohort_def.1.subcol_count_restriction", `{"type": "at most", "value": 3}`)
			r.tryEdit(named, `'type': 'set_criteria_set_alias', 'entry_id': 'T'`).Want("cohort_def", requoted(mixed))
		}},
		{"event rules", func(r researcher) {
			chain := cohortOf(setOf("V", "visit", `'event_rule': {'type': 'no_restriction'}`), setOf("L", "lab", pairRule("V", 0, 9)), setOf("C", "call", pairRule("L", 0, 365)))
			r.hasShape(r.edit(chain, `'type': 'delete_event_rule', 'entry_id': 'V'`), "V[] L[] C[]")
			r.hasShape(r.edit(chain, `'type': 'delete_event_rule', 'entry_id': 'C'`), "V[]* L[]* C[]")
			years := `'type': 'modify_event_rule', 'entry_id': 'V', 'option_type': 'interval_date_range', `
			r.tryEdit(chain, years+`'date_start_min': 2020, 'date_end_max': '2021'`).
				Want("cohort_def.0.event_rule", `{"type": "interval_date_range", "date_start_min": "01/01/2020", "date_end_max": "12/31/2021"}`)
			if reply := r.cannotEdit(chain, years+`'date_min': 2020`, `Unknown field "date_min"`); !strings.Contains(reply.Text, `"warnings":null`) {
				r.t.Errorf("an event rule's warnings must be null: %s", reply.Text)
			}
			r.cannotEdit(chain, `'type': 'modify_event_rule', 'entry_id': 'C', 'option_type': 'relative_to_other_event', 'target_entry_id': 'V', `+
				`'range_start_days_from_target_V': 0, 'range_end_days_from_target_V': 0, 'reference_date_L': 'end'`, "reference_date_L is not for")
		}},
		{"a cohort with errors can be repaired", func(r researcher) {
			women := entryOn("a", "sex", `'categories': ['F']`)
			for _, bad := range []string{
				entryOn("bad", "surname", `'terms': ['Abbot']`), entryOn("bad", "gone", `'min': 1`), entryOn("bad", "remark", `'terms': ['/(/']`),
				kind("bad"), orGroupOf("bad"), orGroupOf("g", orGroupOf("bad")), `{'entry_id': 'bad'}`,
			} {
				r.selects(r.edit(cohortOf(setOf("S", "person", "", women, bad)), `'type': 'delete_entry', 'entry_id': 'bad'`), "ann cat")
			}
			r.hasShape(r.edit(cohortOf(setOf("S", "person", "", women), setOf("S", "gone", "")), `'type': 'delete_criteria_set', 'entry_id': 'S'`), "S[a]")
			exactDay := oneRule("lab", `'type': 'date_range', 'date_min': '01/15/2020'`)
			r.selects(r.edit(exactDay, `'type': 'modify_event_rule', 'entry_id': 'S', 'option_type': 'date_range', 'date_min': 2021`), "bob")

			twoErrors := cohortOf(setOf("S", "person", "", women, entryOn("s", "surname", `'terms': ['Abbot']`)), setOf("G", "gone", ""))
			half := r.cannotEdit(twoErrors, `'type': 'delete_criteria_set', 'entry_id': 'G'`, "This concept contains PHI.")
			r.selects(r.edit(mcptest.JSON(r.t, half.At("partly_repaired_cohort_def")), `'type': 'delete_entry', 'entry_id': 's'`), "ann cat")
		}},
	})
}
