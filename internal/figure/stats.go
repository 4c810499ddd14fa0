package figure

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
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

type stats map[string]any

type statistic struct{ key, name string }

var statistics = []statistic{
	{"count", "Values"}, {"min", "Minimum"}, {"q1", "Lower quartile"}, {"median", "Median"},
	{"q3", "Upper quartile"}, {"max", "Maximum"}, {"mean", "Mean"}, {"sd", "SD"}, {"sum", "Sum"},
}

func (s stats) get(key string) any {
	if key == "count" && s["masked"] == true {
		return maskedCell
	}
	return s[key]
}

func (s stats) number(key string) *float64 {
	number, err := strconv.ParseFloat(text(s[key]), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return nil
	}
	return &number
}

// subject says what was measured: the concept, its test and its unit.
func (s stats) subject() string {
	name := cmp.Or(text(s["title"]), text(s["concept"]))
	if test := text(s["for"]); !strings.Contains(name, test) {
		name += " for " + test
	}
	if unit := text(s["unit"]); !strings.Contains(strings.ToLower(name), unit) {
		name += ", in " + unit
	}
	return name
}

func (s stats) box(label string) (Box, bool) {
	least, q1, median, q3, greatest := s.number("min"), s.number("q1"), s.number("median"), s.number("q3"), s.number("max")
	if slices.Contains([]*float64{least, q1, median, q3, greatest}, nil) {
		return Box{}, false
	}
	return Box{label, *least, *q1, *median, *q3, *greatest, s.number("mean")}, true
}

func (f *Figure) addStats(r reply) {
	b := r.breakdown()
	b.cells = slices.DeleteFunc(b.cells, func(c cell) bool { return c.stats == nil || c.tally == nil })
	if r.Stats == nil && len(b.cells) == 0 {
		return
	}
	arrangeCells(b.by, b.cells)
	cells, measured := b.cells, r.Stats
	if r.Stats == nil {
		measured = cells[0].stats
	} else {
		cells = append(cells, cell{values: []any{"All"}, tally: cmp.Or(f.Count, &Tally{}), stats: r.Stats})
	}
	given := slices.DeleteFunc(slices.Clone(statistics), func(s statistic) bool {
		return !slices.ContainsFunc(cells, func(c cell) bool { return c.stats.get(s.key) != nil })
	})
	if len(given) == 0 {
		return
	}

	subject, export := measured.subject(), &Rows{}
	if len(b.cells) > 0 {
		subject += ", by " + strings.Join(b.names(), " and ")
		export.Header = []string{strings.Join(b.names(), " · "), "Subjects"}
	}
	for _, s := range given {
		export.Header = append(export.Header, s.name)
	}
	chart := Chart{Kind: Boxes, Part: Part{Title: subject, Export: export,
		Note: "A box spans the quartiles, with a line at the median and a diamond at the mean. Whiskers reach the minimum and maximum."}}
	for _, c := range cells {
		var record []any
		if len(b.cells) > 0 {
			record = []any{label(c.values...), c.tally.cell()}
		}
		for _, s := range given {
			record = append(record, c.stats.get(s.key))
		}
		export.Records = append(export.Records, record)
		if box, ok := c.stats.box(label(c.values...)); ok {
			chart.Boxes = append(chart.Boxes, box)
		}
	}
	if len(chart.Boxes) > 0 {
		f.Charts = append(f.Charts, chart)
	}
	table := Table{Part: Part{Title: "Statistics of " + subject, Export: export}, Summary: true, Header: export.Header}
	if len(b.cells) > 0 {
		table.Note = extent{noun: "Groups", first: r.Offset + 1, shown: len(r.Groups), held: len(r.Groups), total: max(r.Total, len(r.Groups))}.String()
	}
	for _, record := range export.Records {
		table.Rows = append(table.Rows, texts(record, func(value any) string { return rounded(value, 6) }))
	}
	f.Tables = append(f.Tables, table)
}
