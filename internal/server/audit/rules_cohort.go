package audit

import (
	"strings"

	"chiron-mcp/internal/args"
)

// The rules for Chiron's cohort_def and its transformations.

var (
	countOperator = oneOf("at least", "at most", "exactly")
	eventEdge     = oneOf("start", "end")
	eventRuleType = oneOf("date_range", "interval_date_range", "relative_to_today", "interval_relative_to_today",
		"age_in_days_range", "interval_age_in_days_range", "relative_to_other_event", "no_restriction")
)

// pairFields place an event relative to another.
var pairFields = each(eventEdge, "reference_date", "range_start_target", "range_end_target").with(
	each(number, "range_start_days_from_target", "range_end_days_from_target"),
)

var eventFields = pairFields.with(
	each(eventData, "date_min", "date_max", "date_start_min", "date_start_max", "date_end_min", "date_end_max",
		"days_ago", "start_date_days_ago", "end_date_days_ago",
		"age_min", "age_max", "age_start_min", "age_start_max", "age_end_min", "age_end_max"),
	fields{"target_entry_id": label},
)

// conceptFields are common to a stored entry and the form that makes one.
var conceptFields = each(boolean, "exclude_selected", "include_null_and_missing", "include_ontology_unknown").with(fields{
	"entry_id":        label,
	"concept_id":      conceptID,
	"prefilter_value": prefilterData,
	"query_type":      oneOf("date_range", "relative_to_today"),
	"days_ago":        conceptData,
})

var entryFields = conceptFields.with(each(conceptData, "categories", "min", "max"), fields{"terms": listOf(term)})

var setFields = fields{
	"entry_type":               oneOf("criteria_set"),
	"entry_id":                 label,
	"collection_id":            collectionName,
	"alias":                    hidden,
	"list":                     listOf(entryOrGroup),
	"subcol_count_restriction": fields{"type": countOperator, "value": number}.object,
	"event_rule":               eventFields.with(fields{"type": eventRuleType}).object,
}

var orGroupFields = fields{"entry_type": oneOf("or_group"), "entry_id": label, "list": listOf(entry)}

func criteriaSet(s scope, value any) any {
	return setFields.object(s.at(textOf(value, "collection_id"), ""), value)
}

func entryOrGroup(s scope, value any) any {
	if textOf(value, "entry_type") == "or_group" {
		return orGroupFields.object(s, value)
	}
	return entry(s, value)
}

func entry(s scope, value any) any {
	return entryFields.object(s.at("", textOf(value, "concept_id")), value)
}

var ontologyTermFields = each(conceptData, "code", "label")

func term(s scope, value any) any {
	if _, ontology := value.(args.Object); ontology {
		return ontologyTermFields.object(s, value)
	}
	return conceptData(s, value)
}

var transformationFields = conceptFields.with(
	each(conceptData, "selected_categories", "cd_numeric_min", "cd_numeric_max",
		"cd_age_min_year", "cd_age_min_day", "cd_age_max_year", "cd_age_max_day",
		"chiron_text_field_selection", "chiron_ontology_field_selection"),
	each(boolean, "validate_only", "ignore_warnings", "remove_empty_criteria_sets"),
	fields{
		"type": oneOf("add_entry", "delete_entry", "add_criteria_set", "delete_criteria_set", "set_criteria_set_alias",
			"add_criteria_set_count_rule", "change_to_boolean_or", "change_to_boolean_and", "sort_cd_entries",
			"create_event_rule", "delete_event_rule", "clear_all"),
		"collection_id": collectionName,
		"alias":         hidden,
		"rule_operator": countOperator,
		"rule_count":    number,
		"child_ids":     listOf(label),
	},
)

const modifyEventRule = "modify_event_rule"

var eventOptionFields = eventFields.with(fields{"type": oneOf(modifyEventRule), "entry_id": label, "option_type": eventRuleType})

func transformation(s scope, value any) any {
	if textOf(value, "type") != modifyEventRule {
		return transformationFields.object(s.at("", textOf(value, "concept_id")), value)
	}
	s = s.at(s.sets[textOf(value, "entry_id")], "")
	// The form of a pair suffixes its keys with the target's id.
	suffix := "_" + textOf(value, "target_entry_id")
	return members(value, func(key string, member any) (string, any, bool) {
		if bare := strings.TrimSuffix(key, suffix); pairFields[bare] != nil {
			key = bare
		}
		r, known := eventOptionFields[key]
		if !known {
			return "", nil, false
		}
		return key, keep(r, s, member), true
	})
}

// collectionsOfSets leaves an id that two sets share with no collection.
func collectionsOfSets(arguments any) map[string]string {
	object, _ := unquote(arguments).(args.Object)
	sets, _ := unquote(object.Get("cohort_def")).([]any)
	collections := make(map[string]string, len(sets))
	for _, set := range sets {
		id, collection := textOf(set, "entry_id"), textOf(set, "collection_id")
		if _, repeated := collections[id]; repeated {
			collection = ""
		}
		collections[id] = collection
	}
	return collections
}
