package compat_test

import (
	"math"
	"testing"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
)

// agreesWithChiron checks whom a typed filter selects, and that the cohort_def
// that it writes selects the same.
func (r researcher) agreesWithChiron(where, names string) {
	r.t.Helper()
	r.finds(`'where': `+where, names)
	r.selects(mcptest.JSON(r.t, r.Call("five_filter", requoted(`{'where': `+where+`}`)).At("cohort_def")), names)
}

func TestCohortMeaning(t *testing.T) {
	white, black := entryOn("w", "race", `'categories': ['White']`), entryOn("b", "race", `'categories': ['Black']`)
	site := installFive(t)
	site.as(t, "phi").eachCase([]researchCase{
		{"one pick serves all the entries of a set", func(r researcher) {
			r.selects(cohortOf(setOf("S", "person", "", white, black)), "")
			r.selects(cohortOf(setOf("S", "person", "", white), setOf("T", "person", "", black)), "")
			notBlack := entryOn("n", "race", `'categories': ['Black'], 'exclude_selected': true`)
			r.selects(cohortOf(setOf("S", "person", "", white, notBlack)), "bob")
			r.selects(oneTest("person", "race", `'categories': ['Black', null], 'exclude_selected': true`), "bob")
		}},
		{"a multi-valued prefilter is picked too", func(r researcher) {
			diet := entryOn("d", "minutes", `'min': 1, 'prefilter_value': 'diet'`)
			r.selects(cohortOf(setOf("S", "call", "", diet)), "ann bob")
			r.selects(cohortOf(setOf("S", "call", "", diet, entryOn("s", "minutes", `'min': 1, 'prefilter_value': 'sleep'`))), "")
			r.selects(cohortOf(setOf("S", "call", "", diet, entryOn("s", "topic", `'categories': ['sleep']`))), "")
			r.selects(oneTest("call", "minutes", `'min': 11, 'prefilter_value': 'sleep', 'exclude_selected': true`), "ann")
			r.finds(`'where': {'call': {'match': {'minutes': {'for': 'diet', 'gte': 1}, 'topic': {'in': 'sleep'}}}}`, "ann")
		}},
		{"one value of a multi-valued date must pass", func(r researcher) {
			rule := `'type': 'interval_date_range', 'date_start_min': '02/01/2020', 'date_start_max': `
			r.selects(oneRule("call", rule+`'09/01/2020'`), "ann")
			r.selects(oneRule("call", rule+`'08/31/2020'`), "")
			january := entryOn("j", "dialled", `'query_type': 'date_range', 'max': '01/31/2020'`)
			r.selects(cohortOf(setOf("S", "call", `'event_rule': {`+rule+`'09/01/2020'}`, january)), "")
			// Ann's sodium was drawn 184 days before her September call.
			r.selects(cohortOf(setOf("L", "lab", ""), setOf("C", "call", pairRule("L", 184, 184))), "ann")
			r.selects(cohortOf(setOf("L", "lab", ""), setOf("C", "call", pairRule("L", 184, 184), january)), "")
			r.selects(cohortOf(setOf("C", "call", "", january), setOf("L", "lab", pairRule("C", -184, -184))), "")
			r.finds(`'where': {'call': {'when': {'from': '2020-09'}}}`, "ann")
		}},
		{"only an entry's days ago end today", func(r researcher) {
			eight := entryOn("e", "value", `'min': 8`)
			r.selects(cohortOf(setOf("S", "lab", `'event_rule': {'type': 'relative_to_today', 'days_ago': 0}`, eight)), "bob")
			r.selects(cohortOf(setOf("S", "lab", "", eight, entryOn("d", "drawn", `'query_type': 'relative_to_today', 'days_ago': 0`))), "")
		}},
		{"a record may pair with itself", func(r researcher) {
			r.selects(cohortOf(setOf("S", "lab", pairRule("S", 0, 20))), "ann bob cat")
			r.selects(cohortOf(setOf("S", "lab", pairRule("S", 1, 20))), "bob")
		}},
		{"NaN is a value in no range", func(r researcher) {
			r.selects(oneTest("person", "weight", `'min': 0`), "ann cat")
			r.selects(oneTest("person", "weight", `'max': 1e300`), "ann cat")
			r.selects(oneTest("person", "weight", `'min': 0, 'exclude_selected': true`), "bob dan eve")
			r.selects(oneTest("person", "weight", `'include_null_and_missing': true`), "dan eve")
			r.withheld(oneTest("lab", "value", `'min': 7`), "holds a NaN")
			r.agreesWithChiron(`{'lab': {'match': {'value': {'for': 'HbA1c', 'gte': 7, 'lt': 99}}}}`, "ann bob")
		}},
		{"a hierarchy matches descendants", func(r researcher) {
			code := func(code string) string { return `'terms': [{'code': '` + code + `', 'label': 'any'}]` }
			r.selects(oneTest("diagnosis", "term", code("J")), "ann bob")
			r.selects(oneTest("diagnosis", "term", code("J45.0")), "ann")
			r.selects(oneTest("diagnosis", "term", code("E11")+`, 'include_ontology_unknown': true`), "cat dan")
			r.selects(oneTest("diagnosis", "term", code("J")+`, 'exclude_selected': true`), "cat dan eve")
			r.withheld(oneTest("diagnosis", "term", `'terms': ['J']`), "a code and a label")
			r.selects(oneTest("diagnosis", "term", code("ZZZ")), "")
			unmapped := r.Call("five_filter", `{"where": {"diagnosis": {"match": {"term": {"in": "ZZZ"}}}}}`)
			unmapped.Want("subject_count", 1)
			unmapped.Want("not_in_chiron", `"Chiron cannot single out a code of term that its ontology lacks."`)
			r.agreesWithChiron(`{'diagnosis': {'match': {'term': {'in': 'J45'}}}}`, "ann bob")
			r.agreesWithChiron(`{'diagnosis': {'match': {'term': {'in': ['J', 'E11']}}}}`, "ann bob cat")
			r.Refused("five_count", requoted(`{'where': {'diagnosis': {'match': {'term': {'in': 'K50'}}}}}`), "no visible record")
			r.agreesWithChiron(`{'diagnosis': {'match': {'plain_code': {'in': 'J45'}}}}`, "bob")
		}},
		{"a site's handler is custom-sort text", func(r researcher) {
			r.selects(oneTest("person", "ranked", `'terms': ['/^Al /']`), "bob")
			r.finds(`'where': {'person': {'match': {'ranked': {'in': 'Zoë Ames'}}}}`, "ann")
			add := `'type': 'add_entry', 'concept_id': 'ranked', 'chiron_text_field_selection': `
			r.selects(r.edit("[]", add+`'Zoë Ames'`), "ann")
			r.cannotEdit("[]", add+`'Ames'`, "Entry Ames not found")
			asInChiron := r.edit("[]", add+`'{\'value\': \'Al Young\', \'sort\': \'Young\'}'`)
			r.selects(asInChiron, "bob")
			r.Call("five_filter", `{"cohort_def": `+asInChiron+`}`).Want("not_in_chiron", nil)
		}},
		{"a site's handler is refused if its column is not text", func(r researcher) {
			r.cannotRun(oneTest("person", "ranked_number", `'terms': ['1']`), "give the concept's kind in the configuration file")
			r.cannotEdit("[]", `'type': 'add_entry', 'concept_id': 'ranked_number', 'chiron_text_field_selection': '1'`, "not stored as this server expects")
		}},
		{"a site's handler with PHI is closed below phi", func(r researcher) {
			secret := oneTest("person", "ranked_secret", `'include_null_and_missing': true`)
			seen := oneTest("person", "seen", `'query_type': 'date_range', 'min': '1/1/2020'`)
			r.selects(secret, "ann bob cat dan eve")
			r.selects(seen, "ann")
			deid := site.as(r.t, "deid")
			deid.cannotRun(secret, "This concept contains PHI.")
			deid.cannotRun(seen, "This concept contains PHI.")
		}},
	})
}

// installAges is a site that keeps its events by age in days. Day 365 is the
// first birthday.
func installAges(t *testing.T) namedSite {
	t.Helper()
	type concepts = []synthetic.Concept
	subject := func(name string, records synthetic.Records) synthetic.Subject {
		return synthetic.Subject{Values: synthetic.Record{"name": name}, Records: records}
	}
	const age = synthetic.DetailedAge
	return installNamed(t, synthetic.Deployment{
		Users: []synthetic.User{{Name: "deid", Grants: []synthetic.Grant{{Dataset: "five", Level: "deid"}}}},
		Datasets: []synthetic.Dataset{{
			ID: "five",
			Collections: []synthetic.Collection{
				{ID: "person", Concepts: concepts{{ID: "name", Handler: synthetic.Category}}},
				{ID: "stay", EventStart: "from", EventEnd: "to", Concepts: concepts{{ID: "from", Handler: age}, {ID: "to", Handler: age}}},
				{ID: "dose", EventStart: "given", Concepts: concepts{{ID: "given", Handler: age}}},
				{ID: "scan", EventStart: "taken", Concepts: concepts{{ID: "taken", Handler: age, PHI: true}, {ID: "site", Handler: synthetic.Category}}},
			},
			Subjects: synthetic.List(
				subject("ann", synthetic.Records{"stay": {{"from": 0, "to": 10}}, "dose": {{"given": 10}}}),
				subject("bob", synthetic.Records{"stay": {{"from": 360}}, "dose": {{"given": 364}}}),
				subject("cat", synthetic.Records{"stay": {{"from": 300, "to": 400}}, "dose": {{"given": 365}, {"given": 729}}}),
				subject("dan", synthetic.Records{"dose": {{"given": 730}}}),
				subject("eve", synthetic.Records{"stay": {{"from": math.NaN(), "to": math.NaN()}}, "dose": {{"given": math.NaN()}}}),
			),
		}},
	}, kit.Overrides{NotIdentifiers: harmless, EventAges: true})
}

func TestEventsByAge(t *testing.T) {
	sets := cohortOf(setOf("S", "stay", ""), setOf("D", "dose", ""))
	rule := func(id, option string) string {
		return `'type': 'modify_event_rule', 'entry_id': '` + id + `', 'option_type': ` + option
	}
	installAges(t).as(t, "deid").eachCase([]researchCase{
		{"options", func(r researcher) {
			options := r.options(sets, "S")
			options.Want("options.0", `{"option_id": "interval_age_in_days_range", "title": "age range (days)",
				"fields": ["age_start_min", "age_start_max", "age_end_min", "age_end_max"]}`)
			options.Want("options.1.option_id", `"relative_to_other_event"`)
			options.Want("options.2.option_id", `"no_restriction"`)
			options.Want("options.3", nil)
			r.cannotEdit(sets, rule("D", `'relative_to_today', 'days_ago': 365`), "does not offer")
		}},
		{"ranges", func(r researcher) {
			doses := cohortOf(setOf("D", "dose", ""))
			reply := r.tryEdit(doses, rule("D", `'age_in_days_range', 'age_min': '364', 'age_max': ''`))
			reply.Want("cohort_def.0.event_rule", `{"type": "age_in_days_range", "age_min": 364}`)
			r.selects(mcptest.JSON(r.t, reply.At("cohort_def")), "bob cat dan")
			r.selects(r.edit(sets, rule("S", `'interval_age_in_days_range', 'age_start_min': 300`)), "bob cat")
			r.selects(r.edit(sets, rule("S", `'interval_age_in_days_range', 'age_end_min': 0`)), "ann cat")
			r.cannotEdit(doses, rule("D", `'age_in_days_range', 'age_min': 1.5`), "Invalid integer value.")
			r.cannotEdit(doses, rule("D", `'age_in_days_range', 'age_min': 2, 'age_max': 1`), "age_min is after age_max")
			r.cannotEdit(doses, rule("D", `'age_in_days_range'`), "Must provide at least one value.")
		}},
		{"a dose during a stay", func(r researcher) {
			r.selects(r.edit(sets, rule("D", `'relative_to_other_event', 'target_entry_id': 'S', `+
				`'range_start_days_from_target_S': 0, 'range_end_days_from_target_S': 0, 'range_end_target_S': 'end'`)), "ann cat")
		}},
		{"typed when", func(r researcher) {
			r.agreesWithChiron(`{'dose': {'when': {'to_age': 0}}}`, "ann bob")
			r.agreesWithChiron(`{'dose': {'when': {'from_age': 1, 'to_age': 1}, 'count': {'min': 2}}}`, "cat")
			r.agreesWithChiron(`{'stay': {'when': {'from_age': 0, 'to_age': 0}}}`, "ann bob cat")
			r.finds(`'where': {'dose': {'when': {'from_age': 2}}}`, "dan")
			r.finds(`'where': {'stay': {'name': 's'}, 'dose': {'when': {'relative_to': 's', 'from_days': 0, 'to_days': 10}}}`, "ann bob")
			r.Refused("five_count", requoted(`{'where': {'dose': {'when': {'from': '2020'}}}}`), "from_age")
		}},
		{"an age that is PHI allows no rule", func(r researcher) {
			scans := cohortOf(setOf("S", "scan", ""))
			r.cannotEdit(scans, `'type': 'create_event_rule', 'entry_id': 'S'`, "The event rule on criteria set 'Scan 1' includes PHI.")
			r.Refused("chiron_event_rule_options", cohortCall(scans, `, 'entry_id': 'S'`), "includes PHI")
			r.cannotRun(cohortOf(setOf("S", "scan", ""), setOf("D", "dose", pairRule("S", 0, 1))), "includes PHI")
		}},
	})
}
