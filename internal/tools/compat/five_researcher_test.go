package compat_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/mcptest"
)

// researcher takes cohorts and transformations as JSON in which ' stands for ".
type researcher struct {
	*mcptest.Client
	t *testing.T
}

func requoted(text string) string { return strings.ReplaceAll(text, "'", `"`) }

// setOf writes a criteria set. Keys, which may be empty, are its optional ones.
func setOf(id, collection, keys string, items ...string) string {
	if keys != "" {
		keys = ", " + keys
	}
	return fmt.Sprintf(`{'entry_type': 'criteria_set', 'entry_id': '%s', 'collection_id': '%s', 'list': [%s]%s}`,
		id, collection, strings.Join(items, ", "), keys)
}

func entryOn(id, concept, test string) string {
	return fmt.Sprintf(`{'entry_id': '%s', 'concept_id': '%s', %s}`, id, concept, test)
}

func orGroupOf(id string, entries ...string) string {
	return fmt.Sprintf(`{'entry_type': 'or_group', 'entry_id': '%s', 'list': [%s]}`, id, strings.Join(entries, ", "))
}

func cohortOf(sets ...string) string { return "[" + strings.Join(sets, ", ") + "]" }

// oneTest is a cohort of the set S, which holds the entry e.
func oneTest(collection, concept, test string) string {
	return cohortOf(setOf("S", collection, "", entryOn("e", concept, test)))
}

// oneRule is a cohort of the empty set S, which has an event rule.
func oneRule(collection, rule string) string {
	return cohortOf(setOf("S", collection, `'event_rule': {`+rule+`}`))
}

func countRule(operator string, value int) string {
	return fmt.Sprintf(`'subcol_count_restriction': {'type': '%s', 'value': %d}`, operator, value)
}

// pairRule asks for a start so many days after the target's start.
func pairRule(target string, from, to int) string {
	return fmt.Sprintf(`'event_rule': {'type': 'relative_to_other_event', 'target_entry_id': '%s', 'reference_date': 'start', `+
		`'range_start_days_from_target': %d, 'range_start_target': 'start', 'range_end_days_from_target': %d, 'range_end_target': 'start'}`,
		target, from, to)
}

func cohortCall(definition, more string) string {
	return requoted(`{'dataset_id': 'five', 'cohort_def': ` + definition + more + `}`)
}

// finds checks whom the arguments of the typed count select.
func (r researcher) finds(arguments, names string) {
	r.t.Helper()
	var found []string
	groups, _ := r.Call("five_count", requoted(`{'by': 'person.name', `+arguments+`}`)).At("groups").([]any)
	for _, group := range groups {
		found = append(found, fmt.Sprint(group.(map[string]any)["values"].(map[string]any)["person.name"]))
	}
	if got := strings.Join(slices.Sorted(slices.Values(found)), " "); got != names {
		r.t.Errorf("%s\nselects %q, want %q", arguments, got, names)
	}
}

// selects checks whom a cohort_def selects, and that chiron_count_cohort agrees.
func (r researcher) selects(definition, names string) {
	r.t.Helper()
	r.finds(`'cohort_def': `+definition, names)
	r.Call("chiron_count_cohort", cohortCall(definition, "")).Want("subject_count", len(strings.Fields(names)))
}

func (r researcher) cannotRun(definition, reason string) mcptest.Reply {
	r.t.Helper()
	return r.Refused("chiron_count_cohort", cohortCall(definition, ""), reason)
}

// withheld checks that a cohort is not offered for Chiron, whose engine would miscount it.
func (r researcher) withheld(definition, reason string) {
	r.t.Helper()
	reply := r.Call("five_filter", requoted(`{'cohort_def': `+definition+`}`))
	if given, _ := reply.At("not_in_chiron").(string); !strings.Contains(given, reason) || reply.At("cohort_def") != nil {
		r.t.Errorf("%s\nwant it kept from Chiron because of %q, got %s", definition, reason, reply.Text)
	}
}

func (r researcher) tryEdit(definition, transformation string) mcptest.Reply {
	r.t.Helper()
	return r.Try("chiron_edit_cohort", cohortCall(definition, `, 'transformation': {`+transformation+`}`))
}

// edit applies transformations in turn, and returns the cohort_def.
func (r researcher) edit(definition string, transformations ...string) string {
	r.t.Helper()
	for _, transformation := range transformations {
		reply := r.tryEdit(definition, transformation)
		if reply.At("successful") != true {
			r.t.Fatalf("%s on %s\nis refused: %s", transformation, definition, reply.Text)
		}
		definition = mcptest.JSON(r.t, reply.At("cohort_def"))
	}
	return definition
}

// cannotEdit checks that an edit is refused in either way, and returns no cohort_def.
func (r researcher) cannotEdit(definition, transformation, reason string) mcptest.Reply {
	r.t.Helper()
	reply := r.tryEdit(definition, transformation)
	said := fmt.Sprint(reply.At("error"), reply.At("errors"), reply.At("warnings"))
	if reply.At("successful") == true || reply.At("cohort_def") != nil || !strings.Contains(said, reason) {
		r.t.Errorf("%s on %s\nwant it refused because of %q, got %s", transformation, definition, reason, reply.Text)
	}
	return reply
}

func (r researcher) options(definition, id string) mcptest.Reply {
	r.t.Helper()
	return r.Try("chiron_event_rule_options", cohortCall(definition, `, 'entry_id': '`+id+`'`))
}

// hasShape checks a cohort_def's outline: "S[a g(b c)]* T[]" is a set S with an
// entry, a group and an event rule, and an empty set T. A new id is "new".
func (r researcher) hasShape(definition, want string) {
	r.t.Helper()
	var sets []outlineNode
	if err := json.Unmarshal([]byte(definition), &sets); err != nil {
		r.t.Fatal(err)
	}
	if got := outlineOf(sets); got != want {
		r.t.Errorf("the cohort is %s, want %s", got, want)
	}
}

type outlineNode struct {
	ID   string        `json:"entry_id"`
	Type string        `json:"entry_type"`
	List []outlineNode `json:"list"`
	Rule any           `json:"event_rule"`
}

func outlineOf(nodes []outlineNode) string {
	var parts []string
	for _, node := range nodes {
		text := node.ID
		if len(text) == 12 {
			text = "new"
		}
		switch node.Type {
		case "criteria_set":
			text += "[" + outlineOf(node.List) + "]"
		case "or_group":
			text += "(" + outlineOf(node.List) + ")"
		}
		if node.Rule != nil {
			text += "*"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, " ")
}

// eachCase runs subtests that share one connection.
func (r researcher) eachCase(cases []researchCase) {
	for _, c := range cases {
		r.t.Run(c.name, func(t *testing.T) { c.run(researcher{r.For(t), t}) })
	}
}

type researchCase struct {
	name string
	run  func(researcher)
}
