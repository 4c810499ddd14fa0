package app_test

import (
	"maps"
	"slices"
	"testing"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// byName are the arguments that mean nothing without a named group. [probe.aboutRecords] gives them.
var byName = []string{"combine", "per", "periods", "rate", "share"}

// recordForm is a question about a group g, and a column that would show what it keeps.
type recordForm struct {
	group, beside map[string]any
	column        string
}

func (p probe) recordForms() []recordForm {
	type object = map[string]any
	value := "g." + p.concept.ID
	return []recordForm{
		{beside: object{"per": "g"}, column: value},
		{column: "coalesce(" + value + ", if(g, " + value + "))"},
		{column: "max(" + value + ") + 0"},
		{group: object{"keep_if": value + " = '" + p.near + "'"}, column: value},
		{group: object{"end": p.concept.ID}, column: "end(g)"},
		{group: object{"match": object{p.concept.ID: object{"codes": p.near + "*"}}}, column: "g"},
		{beside: object{"combine": object{"name": "c", "of": "g", "merge_days": 0}}, column: "end(c)"},
		{group: object{"when": object{"overlaps": "period"}}, beside: object{"periods": object{"from": "2020", "to": "2021", "every": "year"}}, column: value},
		{beside: object{"per": "g", "share": "missing(" + value + ")"}, column: demo.ConceptID("subject", "language")},
		{beside: object{"rate": object{"events": "count(g)", "days": "days(min(g), max(g))"}}, column: value},
	}
}

// aboutRecords gives the least arguments of a tool that takes a question, with each form that the tool takes.
func (p probe) aboutRecords(input *args.Schema) (calls []any) {
	if input.Properties["per"] == nil {
		return nil
	}
	for _, form := range p.recordForms() {
		group := map[string]any{"name": "g"}
		maps.Copy(group, form.group)
		arguments := mcptest.With(p.least(input), "where", map[string]any{p.collection.ID: group})
		maps.Copy(arguments, form.beside)
		switch {
		case slices.Contains(input.Required, "columns"):
			arguments["columns"] = []any{form.column}
		case input.Properties["by"] != nil:
			arguments["by"] = form.column
		}
		unknown := func(name string) bool { return input.Properties[name] == nil }
		if !slices.ContainsFunc(slices.Collect(maps.Keys(arguments)), unknown) {
			calls = append(calls, arguments)
		}
	}
	return p.share("", calls)
}

func TestTheLeakSweepReachesEachFormAboutRecords(t *testing.T) {
	testbed.Slow(t)
	client := mcptest.Connect(t, testbed.Demo(t), "admin", "MAX_ACCESS_LEVEL=phi", "CALLS_PER_MINUTE=1000000")
	var input *args.Schema
	for _, tool := range client.List() {
		if tool.Name == "demo_count" {
			input = asNode(t, tool.InputSchema)
		}
	}
	for i, form := range (probe{}).recordForms() {
		answers := func(p probe) bool {
			p.secret, p.near = true, p.value // which gives every form, with a value that exists
			return !client.Try("demo_count", p.aboutRecords(input)[i]).Refused
		}
		if !slices.ContainsFunc(planted().probes, answers) {
			t.Errorf("%+v is refused for every concept", form)
		}
	}
}
