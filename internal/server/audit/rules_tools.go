package audit

// The rules for the top level of every tool's arguments, and for table columns.
// A new argument is counted as unknown until it has a rule here.

var argumentFields = typedArguments.with(
	each(number, "limit", "offset", "page", "records_per_page", "acknowledged_record_count", "report_id"),
	each(boolean, "include_statistics", "include_related", "public"),
	each(hidden, "search", "query", "subject_id", "name", "description", "confirm_name"),
	each(listOf(conceptID), "rows", "cols", "remove_columns"),
	fields{
		"dataset_id":      datasetName,
		"collection":      collectionName,
		"concept_id":      conceptID,
		"prefilter_value": prefilterData,
		"entry_id":        label,
		"cohort_def":      listOf(criteriaSet),
		"transformation":  transformation,
		"columns":         listOf(column),
		"add_columns":     listOf(column),
		"scope":           oneOf("all", "mine"),
		"sort":            listOf(sortFields.object),
		"mode":            oneOf("report", "workspace", "words", "meaning", "both"),
		"format":          oneOf("json", "csv"),
	},
)

func argumentsRule(s scope, value any) any {
	if id := textOf(value, "concept_id"); id != "" {
		return argumentFields.object(s.at("", id), value)
	}
	return argumentFields.object(s.at(textOf(value, "collection"), textOf(value, "concept")), value)
}

var columnFields = fields{
	"concept_id": conceptID,
	"entry_id":   label,
	"alias":      hidden,
	"aggregate":  boolean,
	"aggregation_method": oneOf("stack", "list_distinct", "list_all", "count_distinct", "count_all", "most_frequent",
		"earliest", "latest", "min", "max", "min_date", "max_date", "average", "sum", "median", "std_dev",
		"has_value", "has_value_text"),
	"aggregation_settings":     settingFields.object,
	"aggregation_criteria_set": label,
	"where":                    columnWhere,
}

var settingFields = each(conceptData, "values", "values_text").with(
	each(number, "most_frequent_ordinal_position", "earliest_ordinal_position", "latest_ordinal_position",
		"min_ordinal_position", "max_ordinal_position", "min_date_ordinal_position", "max_date_ordinal_position"),
	each(oneOf("value", "count", "value_and_count", "boolean", "earliest_date", "latest_date", "all_dates",
		"earliest_value", "latest_value", "all_values"),
		"most_frequent_return_value", "min_return_value", "max_return_value", "return_value", "return_value_text"),
	fields{"list_all_include_nulls": oneOf("no", "yes"), "list_all_ordering": oneOf("value", "event_date")},
)

var sortFields = fields{
	"column":     number,
	"concept_id": conceptID,
	"direction":  oneOf("asc", "desc"),
}

func column(s scope, value any) any {
	if isText(value) {
		return studyColumn(s, value)
	}
	return columnFields.object(s.at("", textOf(value, "concept_id")), value)
}

func columnWhere(s scope, value any) any {
	var collection string
	if s.concepts != nil {
		collection = s.concepts.CollectionOf(s.concept)
	}
	return listOf(group)(s.at(collection, ""), value)
}
