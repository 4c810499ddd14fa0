package figure

import (
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
)

// Box is a five-number summary, with the mean.
type Box struct {
	Label  string   `json:"label"`
	Min    float64  `json:"min"`
	Q1     float64  `json:"q1"`
	Median float64  `json:"median"`
	Q3     float64  `json:"q3"`
	Max    float64  `json:"max"`
	Mean   *float64 `json:"mean,omitempty"`
}

const boxesNote = "A box spans the quartiles, with a line at the median and a diamond at the mean. " +
	"Whiskers stop at 1.5 times the box's length, and an arrow marks values beyond."

type statistic struct {
	name string
	of   func(*kit.Stats) any
	// inUnits says that it is of the size of one value, and so is written to the same decimals as the others that are.
	inUnits bool
}

var statistics = []statistic{
	{"Values", func(s *kit.Stats) any { return Tally{s.Count, s.Masked}.Cell() }, false},
	{"Min", func(s *kit.Stats) any { return s.Min }, true},
	{"Q1", func(s *kit.Stats) any { return Optional(s.Q1) }, true},
	{"Median", func(s *kit.Stats) any { return Optional(s.Median) }, true},
	{"Q3", func(s *kit.Stats) any { return Optional(s.Q3) }, true},
	{"Max", func(s *kit.Stats) any { return s.Max }, true},
	{"Mean", func(s *kit.Stats) any { return Optional(s.Mean) }, true},
	{"SD", func(s *kit.Stats) any { return Optional(s.SD) }, true},
	{"Sum", func(s *kit.Stats) any { return Optional(s.Sum) }, false},
}

func boxOf(label string, s *kit.Stats) (Box, bool) {
	least, hasLeast := s.Min.(float64)
	greatest, hasGreatest := s.Max.(float64)
	if !hasLeast || !hasGreatest || s.Median == nil {
		return Box{}, false
	}
	return Box{label, least, *s.Q1, *s.Median, *s.Q3, greatest, s.Mean}, true
}

// AddStats draws a box for each group and for all, and a table. It reports whether there is any box.
func (f *Figure) AddStats(title string, b Breakdown, all *kit.Stats) bool {
	b.arrange()
	shown := min(len(b.Groups), maxBars)
	groups := slices.DeleteFunc(slices.Clone(b.Groups[:shown]), func(g Group) bool { return g.Stats == nil })
	groups = append(groups, Group{Values: []any{"All"}, Tally: *f.Count, Stats: all})
	given := slices.DeleteFunc(slices.Clone(statistics), func(s statistic) bool {
		return !slices.ContainsFunc(groups, func(g Group) bool { return s.of(g.Stats) != nil })
	})
	var header []string
	if len(b.By) > 0 {
		header = []string{strings.Join(b.names(), " · "), "Subjects"}
	}
	for _, s := range given {
		header = append(header, s.name)
	}
	var boxes []Box
	var records [][]any
	var sizes []any
	for _, group := range groups {
		var record []any
		if len(b.By) > 0 {
			record = []any{label(group.Values...), group.Cell()}
		}
		for _, s := range given {
			record = append(record, s.of(group.Stats))
		}
		records = append(records, record)
		sizes = append(sizes, Optional(group.Stats.Mean), Optional(group.Stats.Median), Optional(group.Stats.SD))
		if box, ok := boxOf(label(group.Values...), group.Stats); ok {
			boxes = append(boxes, box)
		}
	}

	table := SummaryOf(header, records)
	precision := PrecisionOf(SummaryDigits, sizes...)
	for i, s := range given {
		if s.inUnits {
			table.write(records, len(header)-len(given)+i, precision.Grouped)
		}
	}
	file, note := CSV(header, records), ""
	if len(b.By) > 0 {
		b.Total, b.Groups = max(b.Total, len(b.Groups)), b.Groups[:shown]
		note = b.extent(shown)
	}
	if boxes != nil {
		f.Add(Part{Kind: Boxes, Title: b.titled(title), Note: boxesNote, Boxes: boxes, CSV: file})
	}
	f.Add(Part{Kind: Summary, Title: b.titled("Statistics of " + title), Note: note, Table: table, CSV: file})
	return boxes != nil
}
