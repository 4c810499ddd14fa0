package compat_test

import (
	"strings"
	"testing"
)

// The holes in the Python server's access checks that a cohort could pass through.
func TestCohortAccessFaults(t *testing.T) {
	const eventPHI = "includes PHI"
	surname := entryOn("s", "surname", `'terms': ['Abbot']`)
	site := installFive(t)
	site.as(t, "deid").eachCase([]researchCase{
		{"F1 the ceiling hides PHI", func(r researcher) {
			named := cohortOf(setOf("S", "person", "", surname))
			site.as(r.t, "phi").selects(named, "ann")
			capped := site.as(r.t, "phi", "MAX_ACCESS_LEVEL=deid")
			capped.cannotRun(named, "This concept contains PHI.")
			capped.cannotRun(oneTest("person", "born", `'query_type': 'date_range', 'min': '05/17/1980'`), "could expose PHI")
			capped.cannotEdit("[]", `'type': 'add_entry', 'concept_id': 'surname', 'chiron_text_field_selection': 'Zyx'`, "This concept contains PHI.")
			capped.options(cohortOf(setOf("S", "lab", "")), "S").Want("options.0.title", `"year range"`)
			aggregate := site.as(r.t, "phi", "MAX_ACCESS_LEVEL=agg")
			aggregate.Call("chiron_count_cohort", cohortCall("[]", "")).Want("subject_count", `"<5"`)
			aggregate.cannotEdit("[]", `'type': 'clear_all'`, "cannot see subject-level data")
		}},
		{"F3 event rule of the wrong shape", func(r researcher) {
			r.cannotRun(oneRule("visit", `'type': 'date_range', 'date_min': '01/10/2020', 'date_max': '01/10/2020'`), "does not offer")
			r.cannotRun(oneRule("lab", `'type': 'interval_date_range', 'date_start_min': '01/15/2020'`), "does not offer")
			r.cannotRun(oneRule("lab", `'type': 'date_range', 'date_min': '01/01/2020', 'date_start_min': '01/15/2020'`), "unknown key")
			r.cannotEdit(cohortOf(setOf("S", "visit", "")), `'type': 'modify_event_rule', 'entry_id': 'S', 'option_type': 'date_range', 'date_min': 2020`, "does not offer")
		}},
		{"F4 both bounds are whole years", func(r researcher) {
			r.selects(oneRule("visit", `'type': 'interval_relative_to_today', 'start_date_days_ago': 730, 'end_date_days_ago': 365`), "cat")
			r.cannotRun(oneRule("visit", `'type': 'interval_relative_to_today', 'start_date_days_ago': 730, 'end_date_days_ago': 10`), eventPHI)
			r.cannotRun(oneRule("visit", `'type': 'interval_relative_to_today', 'start_date_days_ago': 10, 'end_date_days_ago': 365`), eventPHI)
		}},
		{"F5 the date that is checked is the date that runs", func(r researcher) {
			r.selects(oneRule("lab", `'type': 'date_range', 'date_min': '01/01/2020', 'date_max': '12/31/2020'`), "ann")
			r.cannotRun(oneRule("lab", `'type': 'date_range', 'date_min': '01/017/2020'`), "is not a date")
			r.cannotRun(oneRule("lab", `'type': 'date_range', 'date_min': '01/17/2020'`), eventPHI)
			r.cannotRun(oneRule("lab", `'type': 'date_range', 'date_max': '2020-01'`), eventPHI)
		}},
		{"F6 every leaf is checked", func(r researcher) {
			women := entryOn("a", "sex", `'categories': ['F']`)
			r.cannotRun(cohortOf(setOf("S", "person", "", orGroupOf("g", women, surname))), "This concept contains PHI.")
			disguised := `{'entry_type': 'or_group', 'entry_id': 'g', 'concept_id': 'sex', 'list': [` + surname + `]}`
			r.cannotRun(cohortOf(setOf("S", "person", "", disguised)), "Malformed cohort_def")
			r.cannotRun(cohortOf(setOf("S", "person", "", orGroupOf("g", orGroupOf("h", surname)))), "Malformed cohort_def")
			r.cannotRun(cohortOf(setOf("S", "person", "", women), setOf("S", "lab", "")), "used twice")
		}},
		{"F7 the prefilter must be allowed too", func(r researcher) {
			byDoctor := oneTest("lab", "grade", `'min': 1, 'prefilter_value': 'Dr Xu'`)
			site.as(r.t, "phi").selects(byDoctor, "ann")
			r.selects(oneTest("lab", "grade", `'min': 1`), "ann bob")
			r.cannotRun(byDoctor, "This concept contains PHI.")
			r.cannotEdit("[]", `'type': 'add_entry', 'concept_id': 'grade', 'cd_numeric_min': 1, 'prefilter_value': 'Dr Xu'`, "This concept contains PHI.")
			r.Refused("five_count", requoted(`{'where': {'lab': {'match': {'grade': {'for': 'Dr Xu', 'gte': 1}}}}}`), "This concept contains PHI.")
			r.Refused("five_count", requoted(`{'stats': {'concept': 'lab.grade', 'for': 'Dr Xu'}}`), "This concept contains PHI.")
			r.Refused("chiron_describe_concept", cohortCall("[]", `, 'concept_id': 'grade', 'prefilter_value': 'Dr Xu'`), "This concept contains PHI.")
		}},
		{"F8 a pair needs both collections' dates", func(r researcher) {
			pair := cohortOf(setOf("L", "lab", ""), setOf("V", "visit", pairRule("L", -5, -5)))
			r.selects(pair, "ann")
			narrow := site.as(r.t, "narrow")
			narrow.cannotRun(pair, "You are not allowed to access events on the criteria set 'Lab 1'.")
			unpaired := narrow.edit(pair, `'type': 'delete_event_rule', 'entry_id': 'V'`)
			narrow.cannotEdit(unpaired, `'type': 'create_event_rule', 'entry_id': 'L'`, "not allowed to access events")
			narrow.Refused("chiron_event_rule_options", cohortCall(unpaired, `, 'entry_id': 'L'`), "not allowed to access events")
			if options := narrow.options(unpaired, "V"); strings.Contains(options.Text, "reference_date_L") {
				r.t.Errorf("a set whose dates are hidden is offered as a target: %s", options.Text)
			}
		}},
		{"F11 no errored cohort is taken or returned", func(r researcher) {
			named := cohortOf(setOf("S", "person", "", surname), setOf("L", "lab", ""))
			r.cannotEdit("[]", `'type': 'add_entry', 'concept_id': 'born', 'query_type': 'relative_to_today', 'days_ago': 30`, "could expose PHI")
			r.cannotEdit(named, `'type': 'add_criteria_set', 'collection_id': 'memo'`, "This concept contains PHI.")
			r.Refused("chiron_event_rule_options", cohortCall(named, `, 'entry_id': 'L'`), "This concept contains PHI.")
			r.Refused("five_count", requoted(`{'cohort_def': `+named+`}`), "This concept contains PHI.")
			for _, tool := range []string{"chiron_concept_values", "chiron_describe_concept"} {
				r.Refused(tool, cohortCall(named, `, 'concept_id': 'sex'`), "This concept contains PHI.")
			}
		}},
		{"F12 a group's concept must be true", func(r researcher) {
			for group, names := range map[string]string{"north": "ann cat", "tier": "ann cat", "team": "ann cat", "score": ""} {
				site.as(r.t, group).selects("[]", names)
			}
			site.as(r.t, "race").cannotRun("[]", "The permission group 'race' is misconfigured")
		}},
		{"F13 another dataset's group counts for nothing", func(r researcher) {
			site.ExecMetadata(r.t, `INSERT INTO chiron_chironuser_permission_groups (chironuser_id, permissiongroup_id)
				SELECT g.id, p.id FROM chiron_chironuser g JOIN auth_user u ON u.id = g.user_id, chiron_permissiongroup p
				WHERE u.username = 'north' AND p.name = 'foreign'`)
			site.as(r.t, "north").selects("[]", "ann cat")
		}},
		{"F14 an empty set needs its collection", func(r researcher) {
			memos := cohortOf(setOf("S", "memo", ""))
			r.selects(memos, "bob")
			narrow := site.as(r.t, "narrow")
			narrow.cannotRun(memos, "Couldn't find data definition")
			narrow.cannotEdit("[]", `'type': 'add_criteria_set', 'collection_id': 'memo'`, "Couldn't find data definition")
		}},
		{"F20 hidden reads as absent", func(r researcher) {
			narrow := site.as(r.t, "narrow")
			said := func(collection, concept string) string {
				counted := narrow.cannotRun(oneTest(collection, concept, `'min': 1`), "Can't find concept").At("error").(string)
				edited := narrow.cannotEdit("[]", `'type': 'add_entry', 'concept_id': '`+concept+`', 'cd_numeric_min': 1`, "Can't find concept").At("error").(string)
				return strings.NewReplacer(`"`+concept+`"`, "C", `"`+collection+`"`, "K").Replace(counted + edited)
			}
			for _, ids := range [][4]string{{"person", "weight", "person", "height"}, {"memo", "text", "letter", "words"}} {
				if hidden, absent := said(ids[0], ids[1]), said(ids[2], ids[3]); hidden != absent {
					r.t.Errorf("hidden: %s\nabsent: %s", hidden, absent)
				}
			}
			failed := site.as(r.t, "north").cannotRun(oneTest("person", "remark", `'terms': ['/(/']`), "Regex error")
			if strings.Contains(failed.Text, "SELECT") || strings.Contains(failed.Text, "north") {
				r.t.Errorf("the error shows the query: %s", failed.Text)
			}
		}},
	})
}
