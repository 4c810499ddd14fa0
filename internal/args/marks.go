package args

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// A mark says what a field holds, and so what the audit log may keep of its value.
// A field with no mark is redacted, unless its schema lists the choices.
type mark int

const (
	unmarked mark = iota

	secret // never kept
	flag   // true or false
	count  // a count, a page or a span of days
	word   // one of fixedWords
	label  // a name that the caller chose, which is kept as #1, #2…

	// These are kept if the dictionary has them.
	datasetID
	collectionName
	conceptID
	conceptKey
	expression // kept word by word

	// These are kept if what they are compared with is known not to be PHI. They come last.
	conceptValue
	bound // a conceptValue, or a count if the column is a count or a span of time
	prefilterValue
	eventValue
)

// marks has every field of every tool, by name. A name that means something else in
// one kind of object is also listed as kind.name: see [place] for the kinds.
var marks = byField(map[mark]string{
	secret: `search query subject_id description confirm_name report reference alias (top).name`,
	flag: `examples profile leave_one_out missing not allow_absent optional merge_spellings include_statistics include_related public aggregate
		exclude_selected include_null_and_missing include_ontology_unknown validate_only ignore_warnings remove_empty_criteria_sets`,
	count: `limit offset page records_per_page acknowledged_record_count report_id sort.column
		nth merge_days count.min count.max from_days to_days max_days at_days
		subcol_count_restriction.value rule_count range_start_days_from_target range_end_days_from_target
		most_frequent_ordinal_position earliest_ordinal_position latest_ordinal_position
		min_ordinal_position max_ordinal_position min_date_ordinal_position max_date_ordinal_position`,
	word: `mode every pick type entry_type query_type option_type rule_operator reference_date range_start_target range_end_target
		aggregation_method list_all_include_nulls list_all_ordering
		return_value return_value_text most_frequent_return_value min_return_value max_return_value`,
	label: `name of per either entry_id target_entry_id child_ids aggregation_criteria_set`,

	datasetID:      `dataset_id`,
	collectionName: `collection collection_id`,
	conceptID:      `concept_id rows cols remove_columns`,
	conceptKey:     `(top).concept any_of date`,
	expression:     `column columns concept by logic relative_to during overlaps keep_if share events rate.days start event end competing`,

	conceptValue: `in is from to within_days contains starts_with codes except words edges width
		categories min max days_ago terms terms.code terms.label values values_text selected_categories
		cd_numeric_min cd_numeric_max cd_age_min_year cd_age_min_day cd_age_max_year cd_age_max_day
		chiron_text_field_selection chiron_ontology_field_selection`,
	bound:          `gt gte lt lte`,
	prefilterValue: `for prefilter_value`,
	eventValue: `when.from when.to when.within_days from_age to_age event_rule.days_ago start_date_days_ago end_date_days_ago
		date_min date_max date_start_min date_start_max date_end_min date_end_max
		age_min age_max age_start_min age_start_max age_end_min age_end_max`,
})

// openFields may hold objects that no schema describes, such as Chiron's own formats.
// Their fields are logged by name alone. Any other such object is redacted whole.
var openFields = strings.Fields(`cohort_def list terms event_rule subcol_count_restriction transformation
	columns add_columns aggregation_settings sort where match when count having bins stats combine periods`)

// fixedWords are the choices that no schema lists.
var fixedWords = append(strings.Fields(`report workspace words meaning both first last first_qualifying year quarter month
	criteria_set or_group exactly start end
	date_range interval_date_range relative_to_today interval_relative_to_today
	age_in_days_range interval_age_in_days_range relative_to_other_event no_restriction
	add_entry delete_entry add_criteria_set delete_criteria_set set_criteria_set_alias add_criteria_set_count_rule
	change_to_boolean_or change_to_boolean_and sort_cd_entries create_event_rule modify_event_rule delete_event_rule clear_all
	stack list_distinct list_all count_distinct count_all most_frequent earliest latest min max min_date max_date
	average sum median std_dev has_value has_value_text
	value count value_and_count boolean earliest_date latest_date all_dates earliest_value latest_value all_values
	no yes event_date`), "at least", "at most")

func byField(fields map[mark]string) map[string]mark {
	all := map[string]mark{}
	for m, names := range fields {
		for name := range strings.FieldsSeq(names) {
			if all[name] != unmarked {
				panic("args: " + name + " has two marks")
			}
			all[name] = m
		}
	}
	return all
}

// keep returns what the log may hold of a scalar.
func (r *redactor) keep(at field, value any) any {
	text, isText := value.(string)
	var safe bool
	switch at.mark() {
	case flag:
		_, isBool := value.(bool)
		safe = isBool || strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
	case count:
		safe = isCount(value)
	case word:
		safe = slices.Contains(fixedWords, text)
	case label:
		if isText {
			return r.label(text)
		}
	case datasetID:
		safe = isText && text == r.dataset
	case collectionName:
		safe = r.isCollection(text)
	case conceptID:
		safe = r.isConcept(concept{key: text})
	case conceptKey:
		safe = r.isConcept(concept{r.collectionOf(at.in), text})
	case expression:
		return r.expression(text)
	case conceptValue:
		safe = all(r.conceptsOf(at.in), r.concepts.NotPHI)
	case bound:
		safe = all(r.conceptsOf(at.in), r.concepts.NotPHI) || isCount(value) && r.testsACount(at.in)
	case prefilterValue:
		safe = all(r.conceptsOf(at.in), r.concepts.PrefilterNotPHI)
	case eventValue:
		safe = r.datesNotPHI(at.in)
	}
	if !safe {
		return Redacted
	}
	return value
}

// isCount refuses a number as long as a date or a record number, which may have
// been put in the wrong field.
func isCount(value any) bool {
	const longest = 6
	text, _ := value.(string)
	if number, isNumber := value.(json.Number); isNumber {
		text = number.String()
	}
	_, err := strconv.Atoi(text)
	return err == nil && len(text) <= longest
}
