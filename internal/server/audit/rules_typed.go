package audit

// The rules for the typed tools' arguments.

var testFields = each(conceptData, "in", "is", "gt", "gte", "lt", "lte", "from", "to", "within_days", "contains", "starts_with", "words").with(
	each(boolean, "missing", "not", "allow_absent"),
	fields{"for": prefilterData},
)

var whenDates = []string{"from", "to", "within_days", "from_age", "to_age"}

var whenFields = each(eventData, whenDates...).with(
	each(number, "from_days", "to_days"),
	fields{"relative_to": relativeTo},
)

var groupFields = fields{
	"match":  match,
	"any_of": listOf(conceptKey),
	"count":  each(number, "min", "max").object,
	"when":   whenFields.object,
	"name":   label,
	"date":   conceptKey,
	"pick":   oneOf("first", "last", "first_qualifying"),
	"nth":    number,

	"optional": boolean,
}

// group judges the dates of `when` by the concept that they are compared with.
func group(s scope, value any) any {
	date := textOf(value, "date")
	if date == "" {
		return groupFields.object(s, value)
	}
	dates := each(func(s scope, value any) any { return conceptData(s.at(s.collection, date), value) }, whenDates...)
	return groupFields.with(fields{"when": whenFields.with(dates).object}).object(s, value)
}

var typedArguments = fields{
	"where":   where,
	"either":  listOf(listOf(label)),
	"concept": conceptKey,
	"for":     prefilterData,
	"by":      listOf(studyColumn),
	"bins":    listOf(aboutColumn(each(conceptData, "edges", "width"))),
	"stats":   aboutColumn(fields{"for": prefilterData}),

	"having":          listOf(columnTest),
	"logic":           logic,
	"merge_spellings": boolean,
	"report":          hidden,
	"order":           oneOf("count", "value"),
	"start":           studyColumn,
	"event":           studyColumn,
	"end":             listOf(studyColumn),
	"max_days":        number,
	"at_days":         listOf(number),
}

func where(s scope, value any) any {
	return members(value, func(collection string, groups any) (string, any, bool) {
		if !s.exists(collection, "") {
			return "", nil, false
		}
		return collection, keep(listOf(group), s.at(collection, ""), groups), true
	})
}

func match(s scope, value any) any {
	return members(value, func(concept string, test any) (string, any, bool) {
		if concept == "" || !s.exists(s.collection, concept) {
			return "", nil, false
		}
		return concept, keep(testFields.object, s.at(s.collection, concept), test), true
	})
}

// aboutColumn is the rule for an object whose "concept" is a column. It may be just that string.
func aboutColumn(f fields) rule {
	f = f.with(fields{"concept": studyColumn})
	return func(s scope, value any) any {
		if isText(value) {
			return studyColumn(s, value)
		}
		return f.object(s.atColumn(textOf(value, "concept")), value)
	}
}

// atPath resolves collection.concept, where either key may hold dots.
func (s scope) atPath(path string) scope {
	const longest = 600
	if len(path) > longest {
		return s.at("", "")
	}
	for i := range len(path) - 1 {
		if i > 0 && path[i] == '.' && s.exists(path[:i], path[i+1:]) {
			return s.at(path[:i], path[i+1:])
		}
	}
	if s.exists("", path) {
		return s.at("", path)
	}
	return s.at("", "")
}
