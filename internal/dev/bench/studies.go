package main

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// study is a call that Chiron cannot make. Both evaluators must give the same reply.
type study struct {
	name, tool string
	arguments  object
}

const tableOne = "Table 1 of ten columns"

// studyWords is what a dataset calls the things that the studies ask about.
type studyWords struct {
	dataset, prefix string
	// Each of these is the fields of a group, less its braces.
	drugs, acute, visits, diabetes, hypertension, hba1c, secondLab string
	labs, arm                                                      string
	// columns are five of Table 1's ten.
	columns []string
}

func (w studyWords) studies() []study {
	const before, lastYear = `"when": {"relative_to": "rx", "to_days": 0}`, `"when": {"relative_to": "rx", "from_days": -365, "to_days": -1}`
	where := func(encounter, more string) string {
		return fmt.Sprintf(`"where": {"medication": [{"name": "rx", "pick": "first", %s}], "encounter": [{%s, %s, "count": {"max": 0}}%s]%s}`,
			w.drugs, w.acute, lastYear, encounter, more)
	}
	optional := func(name string, fields ...string) string {
		return fmt.Sprintf(`{"name": %q, "optional": true, %s}`, name, strings.Join(fields, ", "))
	}
	columns, _ := json.Marshal(slices.Concat(w.columns, []string{"diabetes", "hypertension", "hba1c.value", "other.value", "count(visits)"}))
	baseline := fmt.Sprintf(`, "condition": [%s, %s], %q: [%s, %s]`, optional("diabetes", w.diabetes, before), optional("hypertension", w.hypertension, before),
		w.labs, optional("hba1c", w.hba1c, before, `"pick": "last"`), optional("other", w.secondLab, before, `"pick": "last"`))
	arms := fmt.Sprintf(`"dataset_id": %q, "by": %q, `, w.dataset, w.arm)
	return []study{
		{"New users with a washout", w.prefix + "_count", parse(where("", ""))},
		{tableOne, "cohort_compare", parse(arms + where(", "+optional("visits", w.visits, lastYear), baseline) + `, "columns": ` + string(columns))},
		{"Follow-up for five years", "cohort_follow_up", parse(arms + where(", "+optional("acute", w.acute), "") + `, "start": "rx", "event": "acute", "max_days": 1825`)},
	}
}

// chains asks for so many encounters, each in a window that opens from the one before.
func chains(prefix string, lengths ...int) (all []study) {
	for _, length := range lengths {
		groups := []string{`{"name": "e0"}`}
		for i := range length {
			groups = append(groups, fmt.Sprintf(`{"name": "e%d", "when": {"relative_to": "e%d", "from_days": -730, "to_days": 730}}`, i+1, i))
		}
		all = append(all, study{fmt.Sprintf("A chain of %d windows, on `%s`", length, prefix), prefix + "_count", parse(`"where": {"encounter": [` + strings.Join(groups, ", ") + `]}`)})
	}
	return all
}

func parse(fields string) (arguments object) {
	if err := json.Unmarshal([]byte("{"+fields+"}"), &arguments); err != nil {
		panic(err)
	}
	return arguments
}

// askStudies has servers of its own, so that their memory is that of the studies.
func (r *result) askStudies(ctx context.Context) error {
	return r.with(ctx, off, func(plain *client) error {
		return r.with(ctx, lazy, func(indexed *client) error {
			for _, s := range r.studies {
				progress("%d subjects: %s", r.subjects, s.name)
				if err := indexed.warm(ctx, s.tool, s.arguments); err != nil {
					return err
				}
				if err := r.askStudy(ctx, s, plain, indexed); err != nil {
					return err
				}
			}
			r.memory[studiesOnSQL], r.memory[studiesOnIndex] = plain.memory("VmHWM"), indexed.memory("VmHWM")
			return nil
		})
	})
}

func (r *result) askStudy(ctx context.Context, s study, plain, indexed *client) error {
	for range r.rounds {
		want, took, err := plain.call(ctx, s.tool, s.arguments)
		if err != nil {
			return err
		}
		r.off.add(s.name, took)
		for range quickRepeats {
			got, took, err := indexed.call(ctx, s.tool, s.arguments)
			if err != nil {
				return err
			}
			if r.indexed.add(s.name, took); !alike(got, want) {
				return fmt.Errorf("%s: the index gives %v, and SQL %v", s.name, got, want)
			}
		}
	}
	return nil
}

// alike lets numbers differ in their sixth digit, to which replies are rounded.
func alike(a, b any) bool {
	switch a := a.(type) {
	case float64:
		b, ok := b.(float64)
		return ok && (a == b || a != math.Trunc(a) && math.Abs(a-b) <= 1e-5*math.Abs(a))
	case []any:
		b, _ := b.([]any)
		return slices.EqualFunc(a, b, alike)
	case object:
		b, _ := b.(object)
		return maps.EqualFunc(a, b, alike)
	}
	return a == b
}
