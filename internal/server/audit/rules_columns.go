package audit

import (
	"slices"
	"strings"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/query"
)

// The rules for columns and logic. They are text, and are kept word by word.

var functions = []string{"count", "min", "max", "mean", "sum", "days", "years", "bins", "and", "or", "not", "at_least"}

var (
	studyColumn = parsedBy(query.ParseColumn)
	logic       = parsedBy(query.ParseLogic)
)

func parsedBy(parse func(string) (query.Syntax, error)) rule {
	return func(s scope, value any) any {
		text, _ := args.Text(value)
		if s.atPath(text).concept != "" {
			return text
		}
		term, err := parse(text)
		if err != nil {
			return Redacted
		}
		return s.keptTerm(term).String()
	}
}

// keptTerm keeps functions and the dictionary's keys, and numbers the caller's names.
// A date or a bin's edge may be a subject's own, so no literal stays.
func (s scope) keptTerm(term query.Syntax) query.Syntax {
	kept := query.Syntax{Word: Redacted}
	for _, arg := range term.Args {
		kept.Args = append(kept.Args, s.keptTerm(arg))
	}
	name, key, dotted := strings.Cut(term.Word, ".")
	collection, named := s.named[name]
	switch {
	case term.Args != nil:
		if slices.Contains(functions, strings.ToLower(term.Word)) {
			kept.Word = term.Word
		}
	case s.atPath(term.Word).concept != "" || s.exists(term.Word, ""):
		kept.Word = term.Word
	case named && !dotted:
		kept.Word = s.standIn(name)
	case named && key != "" && s.exists(collection, key):
		kept.Word = s.standIn(name) + "." + key
	}
	return kept
}

func relativeTo(s scope, value any) any {
	if text, _ := args.Text(value); strings.Contains(text, ".") {
		return studyColumn(s, value)
	}
	return label(s, value)
}

// atColumn resolves the concept whose values a column gives, if there is one.
func (s scope) atColumn(text string) scope {
	term, _ := query.ParseColumn(text)
	for term.Args != nil && slices.Contains([]string{"min", "max", "mean", "sum", "bins"}, term.Word) {
		term = term.Args[0]
	}
	if name, key, _ := strings.Cut(term.Word, "."); s.named[name] != "" && key != "" && !s.exists(name, "") {
		return s.atPath(s.named[name] + "." + key)
	}
	return s.atPath(term.String())
}

func columnTest(s scope, value any) any {
	column := textOf(value, "column")
	f := testFields.with(fields{"column": studyColumn, "name": label, "optional": boolean})
	if term, _ := query.ParseColumn(column); term.Args != nil && slices.Contains([]string{"count", "days", "years"}, term.Word) {
		f = f.with(each(number, "gt", "gte", "lt", "lte"))
	}
	return f.object(s.atColumn(column), value)
}

// namesOf gives the collection of each named group of a call, and "" for each named test.
func namesOf(arguments any) map[string]string {
	named := map[string]string{}
	add := func(collection string, list any) {
		listOf(func(_ scope, item any) any {
			named[textOf(item, "name")] = collection
			return nil
		})(scope{}, list)
	}
	object, _ := unquote(arguments).(args.Object)
	where, _ := unquote(object.Get("where")).(args.Object)
	for _, member := range where {
		add(member.Key, member.Value)
	}
	add("", object.Get("having"))
	delete(named, "")
	return named
}
