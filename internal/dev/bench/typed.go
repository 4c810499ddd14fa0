package main

import (
	"maps"
	"reflect"
	"slices"
)

// group is a typed group, with its collection.
type group struct {
	collection string
	fields     object
}

// typedGroups restates a count's cohort_def as typed groups. It knows only the
// entries that benchmarks use; the answers are checked, so a mistake would show.
func typedGroups(q question) (groups []group, ok bool) {
	if q.Tool != "chiron_count_cohort" {
		return nil, false
	}
	for _, set := range q.Arguments["cohort_def"].([]any) {
		set, match := set.(object), object{}
		for _, entry := range set["list"].([]any) {
			entry := entry.(object)
			match[entry["concept_id"].(string)] = object{"in": entry["categories"], "gte": entry["min"], "lte": entry["max"], "for": entry["prefilter_value"]}
		}
		for _, test := range match {
			maps.DeleteFunc(test.(object), func(_ string, value any) bool { return value == nil })
		}
		fields := object{"match": match}
		if rule, counted := set["subcol_count_restriction"].(object); counted {
			fields["count"] = map[string]object{
				"at least": {"min": rule["value"]}, "at most": {"max": rule["value"]}, "exactly": {"min": rule["value"], "max": rule["value"]},
			}[rule["type"].(string)]
		}
		groups = append(groups, group{set["collection_id"].(string), fields})
	}
	return groups, true
}

func where(groups []group) object {
	byCollection := map[string][]object{}
	for _, g := range groups {
		byCollection[g.collection] = append(byCollection[g.collection], g.fields)
	}
	return object{"where": byCollection}
}

// fiveGroups takes the first five different groups that ask for any record.
func fiveGroups(questions []question) (five []group) {
	for _, q := range questions {
		groups, _ := typedGroups(q)
		for _, g := range groups {
			known := slices.ContainsFunc(five, func(other group) bool { return reflect.DeepEqual(other, g) })
			if !known && g.fields["count"] == nil && len(five) < 5 {
				five = append(five, g)
			}
		}
	}
	return five
}
