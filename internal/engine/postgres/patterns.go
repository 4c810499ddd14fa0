package postgres

import (
	"regexp"
	"strconv"
	"strings"
)

// heaviestUnion keeps a union well short of what PostgreSQL finds too complex.
const heaviestUnion = 8000

// unite returns fewer patterns that together match the same texts. PostgreSQL keeps
// 32 compiled patterns, and with one more it compiles each again for every row.
func unite(patterns []string) (united []string) {
	if len(patterns) < 2 {
		return patterns
	}
	type union struct{ at, weight int }
	open := map[string]union{} // by options
	for _, pattern := range patterns {
		options := leadingOptions.FindString(pattern)
		body := pattern[len(options):]
		if !isSelfContained(body) {
			united = append(united, pattern)
			continue
		}
		u, found := open[options]
		if weight := weigh(body); found && u.weight+weight <= heaviestUnion {
			united[u.at] += "|(?:" + body + ")"
			u.weight += weight
		} else {
			u = union{at: len(united), weight: weight}
			united = append(united, options+"(?:"+body+")")
		}
		open[options] = u
	}
	return united
}

var (
	// leadingOptions are those that leave the syntax as it is.
	leadingOptions = regexp.MustCompile(`^\(\?[cimnpstw]+\)`)
	// unusual finds what [opaque] would misread, or a group would change: other
	// syntaxes, comments, and a bracket that starts with its own closer.
	unusual = regexp.MustCompile(`^\*\*\*|^\(\?[a-zA-Z]|\(\?#|\[\^?\]`)
	// opaque finds escapes and brackets, inside which a parenthesis means nothing. It
	// leaves out back references, whose numbers would change, and \c, which takes one more.
	opaque  = regexp.MustCompile(`\\[^0-9c]|\[(?:\[:[a-z]+:\]|\\[^0-9c]|[^][\\])+\]`)
	repeats = regexp.MustCompile(`(\d{1,3}),?\}`)
)

// isSelfContained reports whether a pattern means the same inside a group, beside
// others. One that is invalid alone must stay so, as a)(b would not.
func isSelfContained(pattern string) bool {
	if unusual.MatchString(pattern) {
		return false
	}
	depth := 0
	for _, char := range opaque.ReplaceAllString(pattern, "") {
		switch char {
		case '(':
			depth++
		case ')':
			depth--
		}
		if depth < 0 || strings.ContainsRune(`\[`, char) {
			return false
		}
	}
	return depth == 0
}

// weigh estimates a compiled pattern's size: a bounded repeat copies what it repeats.
func weigh(pattern string) int {
	weight := len(pattern) + 1
	for _, bound := range repeats.FindAllStringSubmatch(pattern, -1) {
		copies, _ := strconv.Atoi(bound[1])
		weight = min(weight*max(copies, 1), heaviestUnion)
	}
	return weight
}
