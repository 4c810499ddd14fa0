package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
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
	drugs, acute, visits, diabetes, hypertension, hba1c, secondLab, inpatient string
	labs, arm                                                                 string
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
		{"The share of stays with a readmission, by year", w.prefix + "_count", parse(fmt.Sprintf(`"where": {"encounter": [{"name": "stay", %[1]s},
			{"name": "back", %[1]s, "when": {"relative_to": "end(stay)", "from_days": 1, "to_days": 30}}]},
			"per": "stay", "share": "back", "by": ["year(stay)"]`, w.inpatient))},
		{"A rise between two results", w.prefix + "_count", parse(fmt.Sprintf(`"where": {%q: [{"name": "a", %[2]s},
			{"name": "b", %[2]s, "when": {"relative_to": "a", "from_days": 1, "to_days": 365}, "keep_if": "b.value - a.value >= 0.5"}]}`, w.labs, w.hba1c))},
		{"Episodes of treatment", w.prefix + "_count", parse(`"where": {"medication": [{"name": "rx", "end": "rx + 30", "merge_days": 14, "count": {"min": 2}}]}`)},
		{"Ten years of prevalence", w.prefix + "_count", parse(fmt.Sprintf(`"where": {"encounter": [{"when": {"during": "period"}}],
			"condition": [{"name": "dm", %s, "when": {"relative_to": "end(period)", "to_days": 0}}]},
			"periods": {"from": "2016", "to": "2025", "every": "year"}, "share": "dm"`, w.diabetes))},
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

func (s *suite) study(name string) study {
	return s.studies[slices.IndexFunc(s.studies, func(other study) bool { return other.name == name })]
}

// askStudies has servers of its own, so that their memory is that of the studies.
func (t *trial) askStudies(ctx context.Context, w io.Writer) error {
	return t.with(ctx, off, func(plain *client) error {
		return t.with(ctx, lazy, func(indexed *client) error {
			onSQL, onIndex := timings{}, timings{}
			for _, s := range t.studies {
				progress("%d subjects: %s", t.subjects, s.name)
				if err := t.askStudy(ctx, s, plain, indexed, onSQL, onIndex); err != nil {
					return fmt.Errorf("%s: %w", s.name, err)
				}
			}
			fmt.Fprintf(w, "\n## Studies, %d subjects\n\nIn ms: once with the index off, and the median of %d on it. Both gave the same replies.\n\n", t.subjects, t.rounds*quickRepeats)
			fmt.Fprintln(w, "| Study | Index off | Index |\n| --- | ---: | ---: |")
			for _, s := range t.studies {
				fmt.Fprintf(w, "| %s |%s\n", s.name, cells(s.name, onSQL, onIndex))
			}
			fmt.Fprintf(w, "\nMemory at the peak: %s with the index off, and %s with it on.\n", plain.memory("VmHWM"), indexed.memory("VmHWM"))
			return nil
		})
	})
}

// askStudy asks SQL only once, as it takes seconds.
func (t *trial) askStudy(ctx context.Context, s study, plain, indexed *client, onSQL, onIndex timings) error {
	if err := indexed.warm(ctx, s.tool, s.arguments); err != nil {
		return err
	}
	want, took, err := plain.call(ctx, s.tool, s.arguments)
	if err != nil {
		return err
	}
	onSQL.add(s.name, took)
	for range t.rounds * quickRepeats {
		got, took, err := indexed.call(ctx, s.tool, s.arguments)
		if err != nil {
			return err
		}
		onIndex.add(s.name, took)
		if !alike(got, want) {
			return fmt.Errorf("the index gives %v, and SQL %v", got, want)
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
