package edit

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/query"
)

// maxProblems keeps the reply to a long list of bad values short.
const maxProblems = 10

// fields reads a transformation. It collects every problem, as a form does, and
// notes which fields were asked for, so that a misspelt one is refused.
type fields struct {
	given    object
	asked    []string
	problems []string
}

func (f *fields) fail(format string, args ...any) {
	if problem := fmt.Sprintf(format, args...); len(f.problems) < maxProblems && !slices.Contains(f.problems, problem) {
		f.problems = append(f.problems, problem)
	}
}

// demand notes that nothing was given, unless what was given could not be read.
func (f *fields) demand(given bool, message string) {
	if !given && f.problems == nil {
		f.fail("%s", message)
	}
}

// take returns a field. An empty string is as absent as null.
func (f *fields) take(key string) any {
	if !slices.Contains(f.asked, key) {
		f.asked = append(f.asked, key)
	}
	if f.given[key] == "" {
		return nil
	}
	return f.given[key]
}

// forbid refuses fields that would have no effect, unless they are blank.
func (f *fields) forbid(reason string, keys ...string) {
	for _, key := range keys {
		if f.take(key) != nil {
			f.fail("%s %s", key, reason)
		}
	}
}

// allProblems adds the unknown fields to the problems.
func (f *fields) allProblems() []string {
	for _, key := range slices.Sorted(maps.Keys(f.given)) {
		if len(f.problems) < maxProblems && f.given[key] != nil && !slices.Contains(f.asked, key) {
			f.fail("Unknown field %s.%s", call.Quote(key), call.Hint(key, f.asked))
		}
	}
	return f.problems
}

// finish refuses a transformation whose fields have a problem.
func (f *fields) finish() error {
	if problems := f.allProblems(); problems != nil {
		return call.Invalidf("transformation: %s", strings.Join(problems, " "))
	}
	return nil
}

func asText(value any) (text string, ok bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case json.Number:
		return value.String(), true
	}
	return "", value == nil
}

// textIn reads a field's value, or an item of it. Null is "".
func (f *fields) textIn(key string, value any) string {
	text, ok := asText(value)
	if !ok || strings.ContainsRune(text, 0) {
		f.fail("%s must hold text or a number, with no NUL character.", key)
		return ""
	}
	return text
}

func (f *fields) text(key string) string { return f.textIn(key, f.take(key)) }

func (f *fields) required(key string) string {
	if f.take(key) == nil {
		f.fail("%s is required.", key)
	}
	return f.text(key)
}

func (f *fields) flag(key string) bool {
	value := f.take(key)
	truth, ok := cohortdef.ParseBoolean(value)
	if value != nil && !ok {
		f.fail("%s must be true or false.", key)
	}
	return truth
}

// list reads a list, a list sent as JSON text, or a lone value as a list of one.
func (f *fields) list(key string) []any {
	switch value := f.take(key).(type) {
	case nil:
		return nil
	case []any:
		return value
	case string:
		var list []any
		if json.Valid([]byte(value)) && decode([]byte(value), &list) == nil && list != nil {
			return list
		}
	}
	return []any{f.given[key]}
}

// lines reads one term a line, or a list of them, without blanks and repeats.
func (f *fields) lines(key string) []string {
	items := f.list(key)
	if _, isList := f.given[key].([]any); !isList && slices.ContainsFunc(items, func(item any) bool { _, isText := item.(string); return !isText }) {
		items = []any{f.given[key]}
	}
	terms, seen := []string{}, map[string]bool{"": true}
	for _, item := range items {
		for line := range strings.FieldsFuncSeq(f.textIn(key, item), func(r rune) bool { return r == '\n' || r == '\r' }) {
			if term := strings.TrimSpace(line); !seen[term] {
				terms, seen[term] = append(terms, term), true
			}
		}
	}
	return terms
}

// parsed reads an optional field. It is nil if that is blank or has the problem.
func parsed[T any](f *fields, key, problem string, parse func(string) (T, bool)) *T {
	text, isText := asText(f.take(key))
	text = strings.TrimSpace(text)
	if isText && text == "" {
		return nil
	}
	if value, ok := parse(text); isText && ok {
		return &value
	}
	f.fail("%s", problem)
	return nil
}

func (f *fields) number(key, problem string) *query.Number {
	return parsed(f, key, problem, func(text string) (query.Number, bool) {
		number, err := query.ParseNumber(text)
		return number, err == nil
	})
}

func (f *fields) integer(key, problem string) *int {
	return parsed(f, key, problem, cohortdef.ParseInteger)
}

// natural is [fields.integer] for a count or a number of days ago.
func (f *fields) natural(key, problem string) *int {
	value := f.integer(key, problem)
	if value != nil && *value < 0 {
		f.fail("%s cannot be negative.", key)
	}
	return value
}

func notAnInteger(key string) string {
	return fmt.Sprintf("%s must be an integer no larger than %d.", key, query.MaxDays)
}
