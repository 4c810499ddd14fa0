package figure

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Dimension is what a breakdown is by.
type Dimension struct {
	Title string
	// Ordered has the labels in their natural order. Without it, labels that all read as numbers are ordered by those.
	Ordered []string
	// Periods, for a dimension of time, has every period from the first to the last.
	Periods []string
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
func (d Dimension) arrange(labels []string) (natural bool) {
	rank := map[string]float64{}
	for i, label := range d.Ordered {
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

// arrange sorts the groups by each dimension in turn, and reports whether any has a natural order.
func (b Breakdown) arrange() (natural bool) {
	positions := make([]map[string]int, len(b.By))
	for i, column := range b.By {
		labels := b.labelsOf(i)
		natural = column.arrange(labels) || natural
		positions[i] = positionsOf(labels)
	}
	slices.SortStableFunc(b.Groups, func(one, other Group) int {
		for i, position := range positions {
			if order := position[label(one.Values[i])] - position[label(other.Values[i])]; order != 0 {
				return order
			}
		}
		return 0
	})
	return natural
}

func distinct(groups []Group, labelOf func(Group) string) []string {
	var labels []string
	seen := map[string]bool{}
	for _, group := range groups {
		if label := labelOf(group); !seen[label] {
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
