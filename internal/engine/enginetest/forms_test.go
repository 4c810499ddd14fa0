package enginetest

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// These are the passes that need no data. The evaluators' test is in engine/memory.

// dataset has those concepts of [Dense] that [Changes] and [SampleCall] read.
var dataset = func() *catalog.Dataset {
	var concepts []kit.Concept
	for key, kind := range map[string]kit.Kind{"date": kit.Date, "date1": kit.Date, "bool": kit.Boolean, "int": kit.Integer, "float": kit.Float, "cat": kit.Category} {
		concepts = append(concepts, kit.Concept{ID: denseID("visit", key), Name: "<" + key + ">", Kind: kind})
	}
	return catalog.New(kit.Catalog{ID: "dense", Collections: []kit.Collection{
		{ID: "subject"}, {ID: "visit", Name: "visit", EventStart: denseID("visit", "date"), Concepts: concepts},
		{ID: "lab", Name: "lab", Concepts: []kit.Concept{{ID: "result", Kind: kit.Float}}},
	}})
}()

var byAddress = cmp.Options{
	cmp.Comparer(func(a, b *catalog.Concept) bool { return a == b }),
	cmp.Comparer(func(a, b *catalog.Collection) bool { return a == b }),
	cmp.Comparer(func(a, b *query.Func) bool { return a == b }),
	cmp.Comparer(func(a, b query.Number) bool { return a.String() == b.String() }),
}

func bound(t *testing.T, step query.Pred) query.Pred {
	t.Helper()
	plan, err := View(t, dataset, access.Policy{Ceiling: access.PHI}).Bind(query.Plan{Steps: []query.Pred{step}})
	if err != nil {
		t.Fatal(err)
	}
	return plan.Query().Steps[0]
}

func canonical(step query.Pred) string {
	return new(query.Canonical).Rows([]query.Pred{step}, &query.Breakdown{})
}

// english describes a question that asks only for a group, as a front end would have read it.
func english(group *query.Records) string {
	var cohort query.Cohort
	add := func(group *query.Records) *query.Set {
		set := &query.Set{Records: *group, Alias: group.Name, Date: query.ConceptOf(group.Start)}
		if test, ok := group.Where.(query.Test); ok {
			entry := &query.Entry{Concept: query.ConceptOf(test.Of), Match: test.Match}
			set.Items = []query.Item{{Entries: []*query.Entry{entry}}}
		}
		if group.End != nil {
			set.EndEnglish = query.Title(group.End)
		}
		if group.KeepIf != nil {
			set.KeepIfEnglish = "its condition holds"
		}
		cohort.Sets = append(cohort.Sets, set)
		return set
	}
	set := add(group)
	if group.Window != nil {
		set.Window = new(*group.Window)
		set.Window.Target = &add(group.Window.Target).Records
	}
	set.Of = nil
	for _, member := range group.Of {
		set.Of = append(set.Of, &add(member).Records)
	}
	if group.Fixed != nil {
		cohort.Per, cohort.Every = set, "year"
	}
	cohort.GiveTerms(func(set *query.Set) bool { return set.KeepIf != nil })
	return strings.Join(cohort.Criteria(nil, "").Lines(), "\n")
}

func TestEveryFieldOfAGroupHasAChange(t *testing.T) {
	covered := []string{
		"Records.Name", "Records.UsesEvents", // which only word or cause a refusal
		"Records.Count", // whose own fields have changes
	}
	for _, change := range Changes(dataset) {
		covered = append(covered, change.Field)
	}
	for _, form := range []reflect.Type{reflect.TypeFor[query.Records](), reflect.TypeFor[query.Count](), reflect.TypeFor[query.Window]()} {
		for field := range form.Fields() {
			if name := form.Name() + "." + field.Name; !slices.Contains(covered, name) {
				t.Errorf("%s needs an entry in Changes", name)
			}
		}
	}
}

func TestNoPassIgnoresAField(t *testing.T) {
	for _, c := range Changes(dataset) {
		before, after := query.Has{Group: c.Before}, query.Has{Group: c.After}
		if diff := cmp.Diff(query.Pred(after), bound(t, after), byAddress); diff != "" {
			t.Errorf("Bind loses %s:\n%s", c.Field, diff)
		}
		// A pair and a window are two wordings of one question, wherever they choose the same subjects.
		if canonical(before) == canonical(after) && c.Field != "Window.Pair" {
			t.Errorf("the canonical form ignores %s", c.Field)
		}
		// No pair has a target with a pick.
		told := c.Field != "Window.Pair" || !c.Staged
		if told && english(c.Before) == english(c.After) {
			t.Errorf("English ignores %s: %s", c.Field, english(c.After))
		}
	}
}

func TestNoPassIgnoresAFunction(t *testing.T) {
	// A cell's label says which year, bin or spelling it is, so these need no canonical form of their own.
	labelling := []*query.Func{query.Year, query.InYears, query.Bins, query.Merged}
	titles, forms := map[string]bool{}, map[string]bool{}
	for _, function := range query.Funcs {
		t.Run(function.Name, func(t *testing.T) {
			call := SampleCall(dataset, function)
			test := query.Test{Of: call, Match: query.Match{Present: true}}
			if found, err := query.TypeOf(call); err != nil || found.Kind == query.None {
				t.Fatalf("its type is %+v: %v", found, err)
			}
			if diff := cmp.Diff(query.Pred(test), bound(t, test), byAddress); diff != "" {
				t.Errorf("Bind changes it:\n%s", diff)
			}
			title, form := query.Title(call), canonical(test)
			if titles[title] || strings.Contains(title, "%!") {
				t.Errorf("its English is faulty, or is another's: %s", title)
			}
			if strings.Contains(form, "%!") || !slices.Contains(labelling, function) && (forms[form] || form == canonical(query.Test{Of: call.Args[0], Match: test.Match})) {
				t.Errorf("its canonical form is faulty, or is another's: %s", form)
			}
			titles[title], forms[form] = true, true
		})
	}
}
