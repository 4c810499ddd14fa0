package postgres

import (
	"fmt"
	"slices"
	"strings"
)

// selection is a select list that names its expressions, each once.
type selection []string

func (s *selection) add(expression string) (name string) {
	if !slices.Contains(*s, expression) {
		*s = append(*s, expression)
	}
	return fmt.Sprintf("c%d", slices.Index(*s, expression))
}

// addAll returns the names, each after the prefix.
func (s *selection) addAll(prefix string, expressions []string) (names []string) {
	for _, expression := range expressions {
		names = append(names, prefix+s.add(expression))
	}
	return names
}

func (s selection) String() string {
	items := make([]string, len(s))
	for i, expression := range s {
		items[i] = fmt.Sprintf("%s AS c%d", expression, i)
	}
	return strings.Join(items, ", ")
}
