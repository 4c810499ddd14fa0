package audit

// The rules for the typed tools' arguments.

var testFields = each(conceptData, "in", "is", "gt", "gte", "lt", "lte", "from", "to", "within_days").with(
	each(boolean, "missing", "not"),
	fields{"for": prefilterData},
)

var whenFields = each(eventData, "from", "to", "within_days", "from_age", "to_age").with(
	each(number, "from_days", "to_days"),
	fields{"relative_to": label},
)

var groupFields = fields{
	"match":  match,
	"any_of": listOf(conceptKey),
	"count":  each(number, "min", "max").object,
	"when":   whenFields.object,
	"name":   label,
}

var typedArguments = fields{
	"where":   where,
	"either":  listOf(listOf(label)),
	"concept": conceptKey,
	"for":     prefilterData,
	"by":      listOf(conceptPath),
	"bins":    listOf(aboutPath(each(conceptData, "edges", "width"))),
	"stats":   aboutPath(fields{"for": prefilterData}),
}

func where(s scope, value any) any {
	return members(value, func(collection string, groups any) (string, any, bool) {
		if !s.exists(collection, "") {
			return "", nil, false
		}
		return collection, keep(listOf(groupFields.object), s.at(collection, ""), groups), true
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

var conceptPath = textIf(func(s scope, path string) bool { return s.atPath(path).concept != "" })

// aboutPath is the rule for an object whose "concept" is a collection.concept.
// It may be just that string.
func aboutPath(f fields) rule {
	f = f.with(fields{"concept": conceptPath})
	return func(s scope, value any) any {
		if isText(value) {
			return conceptPath(s, value)
		}
		return f.object(s.atPath(textOf(value, "concept")), value)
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
