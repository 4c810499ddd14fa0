package query_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"chiron-mcp/internal/query"
)

func day(text string) time.Time {
	date, _ := time.Parse(time.DateOnly, text)
	return date
}

func TestT13LabelsAreTrue(t *testing.T) {
	for name, c := range map[string]struct {
		bins         query.Axis
		labels, cuts string
	}{
		"ends round outward":  {query.FloatAxis(3.849, 4987, 4), "[3.84 - 2,500) | [2,500 - 4,990]", "2500"},
		"thousands":           {query.FloatAxis(1440, 120_000, 4), "[1.44k - 60.7k) | [60.7k - 120k]", "60700"},
		"huge":                {query.FloatAxis(0, 2e6, 4), "[0.00e+00 - 1.00e+06) | [1.00e+06 - 2.00e+06]", "1000000"},
		"tiny":                {query.FloatAxis(1e-5, 3e-5, 4), "[1.00e-05 - 2.00e-05) | [2.00e-05 - 3.00e-05]", "0.00002"},
		"negative":            {query.FloatAxis(-1234.5, 1231, 4), "[-1,240 - 0) | [0 - 1,240]", "0"},
		"narrow":              {query.FloatAxis(100.1, 100.5, 4), "[100.1 - 100.3) | [100.3 - 100.5]", "100.3"},
		"one float":           {query.FloatAxis(5, 5, 100), "[5 - 5]", ""},
		"one integer":         {query.IntegerAxis(5, 5, 100), "[5 - 5]", ""},
		"integers overshoot":  {query.IntegerAxis(0, 10, 9), "[0 - 3) | [3 - 6) | [6 - 9) | [9 - 12]", "3 6 9"},
		"integers keep digit": {query.IntegerAxis(1001, 1003, 9), "[1.001k - 1.002k) | [1.002k - 1.003k]", "1002"},
		"all of int64": {
			query.IntegerAxis(math.MinInt64, math.MaxInt64, 4), "[-9.223372036854775808e+18 - 0.00e+00) | [0.00e+00 - 9.223372036854775808e+18]", "0",
		},
		"years":        {query.YearAxis(2001, 2005, 4), "2001 - 2002 | 2003 - 2005", "2003"},
		"months":       {query.DateAxis(day("2019-12-31"), day("2020-02-01")), "Dec 2019 | Jan 2020 | Feb 2020", "2020-01-01 2020-02-01"},
		"date years":   {query.DateAxis(day("2016-06-01"), day("2020-06-02")), "2016 | 2017 | 2018 | 2019 | 2020", "2017-01-01 2018-01-01 2019-01-01 2020-01-01"},
		"equal ages":   {query.AgeAxis(9, 9), "", ""},
		"ages by days": {query.AgeAxis(364.5, 366), "364d | 1y | 1y,1d", "365 366"},
	} {
		if labels, cuts := strings.Join(c.bins.Labels, " | "), strings.Join(c.bins.Cuts, " "); labels != c.labels || cuts != c.cuts {
			t.Errorf("%s: got %q cut at %q, want %q cut at %q", name, labels, cuts, c.labels, c.cuts)
		}
	}
}

func TestLongRanges(t *testing.T) {
	for name, c := range map[string]struct {
		bins        query.Axis
		count       int
		first, last string
	}{
		"at most 30":      {query.FloatAxis(0, 300, 1e6), 30, "[0 - 10)", "[290 - 300]"},
		"four years":      {query.DateAxis(day("2016-06-01"), day("2020-06-01")), 49, "Jun 2016", "Jun 2020"},
		"a mistyped date": {query.DateAxis(day("0001-01-01"), day("9999-12-31")), 200, "1 - 50", "9951 - 10000"},
		"ten days":        {query.AgeAxis(3, 380), 39, "0 - 10d", "1y,15d - 1y,25d"},
		"quarters":        {query.AgeAxis(91, 1200), 13, "0.25y - 0.5y", "3.25y - 3.5y"},
		"birthdays":       {query.AgeAxis(365, 4383), 12, "1y - 2y", "12y - 13y"},
		"before birth":    {query.AgeAxis(-1, 4000), 12, "-1y - 0", "10y - 11y"},
		"a mistyped age":  {query.AgeAxis(0, 3e300), 30, "[0.00e+00 - 1.00e+299)", "[2.90e+300 - 3.00e+300]"},
	} {
		labels := c.bins.Labels
		if len(labels) != c.count || len(c.bins.Cuts) != c.count-1 || labels[0] != c.first || labels[len(labels)-1] != c.last {
			t.Errorf("%s: got %d cuts and %q", name, len(c.bins.Cuts), labels)
		}
	}
}

func TestFloatLabelsCoverTheRangeAndNameTheCuts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	ranges := [][2]float64{{-math.MaxFloat64, math.MaxFloat64}, {0, math.SmallestNonzeroFloat64}, {1, math.Nextafter(1, 2)}}
	for range 2000 {
		least := random.NormFloat64() * math.Pow10(random.IntN(16)-7)
		ranges = append(ranges, [2]float64{least, least + random.Float64()*math.Pow10(random.IntN(16)-7)})
	}
	read := func(text string) float64 {
		x, err := strconv.ParseFloat(strings.NewReplacer(",", "", "k", "e3").Replace(text), 64)
		if err != nil {
			t.Fatal(err)
		}
		return x
	}
	for _, r := range ranges {
		bins := query.FloatAxis(r[0], r[1], random.Int64N(1000))
		var edges []float64
		for i, label := range bins.Labels {
			low, high, _ := strings.Cut(strings.Trim(label, "[])"), " - ")
			if i == 0 {
				edges = append(edges, read(low))
			} else if read(low) != edges[i] || read(low) != read(bins.Cuts[i-1]) {
				t.Fatalf("%v: %q is not cut at %q", r, bins.Labels, bins.Cuts)
			}
			edges = append(edges, read(high))
		}
		if !slices.IsSorted(edges) || edges[0] > r[0] || edges[len(edges)-1] < r[1] {
			t.Fatalf("%v is not covered by %q", r, bins.Labels)
		}
	}
}
