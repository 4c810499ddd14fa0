package figure

import (
	"bytes"
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// dimension is what a breakdown is by.
type dimension struct {
	Column, Title string
	// Ordered has the labels in their natural order, if they have one.
	Ordered []string
}

func (c dimension) name() string { return cmp.Or(c.Title, c.Column) }

// columns reads the one column of a study as a list of one.
type columns []dimension

func (c *columns) UnmarshalJSON(text []byte) error {
	if bytes.HasPrefix(text, []byte("{")) {
		text = slices.Concat([]byte("["), text, []byte("]"))
	}
	return json.Unmarshal(text, (*[]dimension)(c))
}

// quantity matches a number, a year or a bin, such as "<18", "[4.6 - 4.9)" or "90 and above".
var quantity = regexp.MustCompile(`^[\[(]?([<>]?)=? ?(-?\d[\d,]*(?:\.\d+)?)([kKM]?)(?:s|\+| and \w+| ?(?:-|to) ?<?-?\d.*)?$`)

func magnitude(label string) (value float64, ok bool) {
	match := quantity.FindStringSubmatch(label)
	if match == nil {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(match[2], ",", ""), 64)
	value *= map[string]float64{"": 1, "k": 1e3, "K": 1e3, "M": 1e6}[match[3]]
	return value, err == nil
}

// arrange puts distinct labels in the order in which to draw them, and reports
// whether that is a natural one. Otherwise they stay as they came.
func (c dimension) arrange(labels []string) (natural bool) {
	rank := map[string]float64{}
	for i, label := range c.Ordered {
		rank[label] = float64(i)
	}
	if len(rank) == 0 {
		for _, label := range labels {
			if value, ok := magnitude(label); ok {
				rank[label] = value
			} else if label != noValue {
				return false
			}
		}
	}
	slices.SortStableFunc(labels, func(a, b string) int {
		first, hasFirst := rank[a]
		second, hasSecond := rank[b]
		return cmp.Or(trueFirst(hasFirst, hasSecond), cmp.Compare(first, second), trueFirst(strings.HasPrefix(a, "<"), strings.HasPrefix(b, "<")))
	})
	return len(rank) > 0
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// arrangeCells sorts cells by each column in turn, and reports whether any has a natural order.
func arrangeCells(by []dimension, cells []cell) (natural bool) {
	positions := make([]map[string]int, len(by))
	for i, column := range by {
		labels := distinct(cells, func(c cell) string { return label(c.values[i]) })
		natural = column.arrange(labels) || natural
		positions[i] = positionsOf(labels)
	}
	slices.SortStableFunc(cells, func(a, b cell) int {
		for i, position := range positions {
			if order := position[label(a.values[i])] - position[label(b.values[i])]; order != 0 {
				return order
			}
		}
		return 0
	})
	return natural
}

func distinct(cells []cell, labelOf func(cell) string) []string {
	var labels []string
	seen := map[string]bool{}
	for _, c := range cells {
		if label := labelOf(c); !seen[label] {
			labels, seen[label] = append(labels, label), true
		}
	}
	return labels
}

func positionsOf(labels []string) map[string]int {
	positions := make(map[string]int, len(labels))
	for i, label := range labels {
		positions[label] = i
	}
	return positions
}
