package study

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"chiron-mcp/internal/query"
)

// Moments are the mean and standard deviation of one arm.
type Moments struct{ Mean, SD float64 }

// Share returns the moments of a yes-or-no column, of which p is the share of yes.
func Share(p float64) Moments { return Moments{p, math.Sqrt(p * (1 - p))} }

// StandardizedDifference is the second arm's mean less the first's, in units of
// their pooled deviation. It does not exist where neither arm varies.
func StandardizedDifference(first, second Moments) float64 {
	pooled := math.Hypot(first.SD, second.SD) / math.Sqrt2
	if pooled == 0 {
		return math.NaN()
	}
	return (second.Mean - first.Mean) / pooled
}

// Summary describes one arm's numbers. Its SD is the sample's, and its quartiles are R's type 7.
type Summary struct {
	Count int64
	Moments
	Min, Q1, Median, Q3, Max float64
}

// Overflowed reports whether the numbers were too large to add up, or to square.
func (s Summary) Overflowed() bool {
	isFinite := func(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }
	return s.Count > 1 && (!isFinite(s.Mean) || !isFinite(s.SD))
}

// Summarize describes a column of numbers in each arm. NaN is no number.
func (a *Arms) Summarize(column []float64) []Summary {
	samples := make([][]float64, len(a.Sizes))
	for arm, size := range a.Sizes {
		samples[arm] = make([]float64, 0, size)
	}
	for row, arm := range a.ofRow {
		if arm != leftOut && !math.IsNaN(column[row]) {
			samples[arm] = append(samples[arm], column[row])
		}
	}
	summaries := make([]Summary, len(samples))
	for arm, sample := range samples {
		summaries[arm] = summarize(sample)
	}
	return summaries
}

// summarize reorders the sample.
func summarize(sample []float64) Summary {
	none := math.NaN()
	if len(sample) == 0 {
		return Summary{Moments: Moments{none, none}, Min: none, Q1: none, Median: none, Q3: none, Max: none}
	}
	s := Summary{Count: int64(len(sample)), Min: floats.Min(sample), Max: floats.Max(sample)}
	s.Mean = floats.SumCompensated(sample) / float64(s.Count)
	if s.Min == s.Max {
		s.Mean = s.Min // exactly, so that equal numbers have no spread
	}
	var squares float64
	for _, x := range sample {
		squares += float64((x - s.Mean) * (x - s.Mean))
	}
	s.SD = math.Sqrt(squares / float64(s.Count-1))
	s.Median = quantile(sample, 0.5)
	s.Q1 = quantile(sample, 0.25)
	s.Q3 = quantile(sample, 0.75)
	return s
}

// quantile reorders the sample.
func quantile(sample []float64, share float64) float64 {
	whole, between := math.Modf(share * float64(len(sample)-1))
	place := int(whole)
	partition(sample, place)
	if between == 0 {
		return sample[place]
	}
	next := floats.Min(sample[place+1:])
	return sample[place] + float64(between*(next-sample[place]))
}

// partition puts at one place the number that sorting would, with none greater
// before it and none less after. It is Hoare's selection, which takes linear time.
func partition(sample []float64, place int) {
	low, high := 0, len(sample)-1
	for low < high {
		pivot := sample[low+rand.IntN(high-low+1)]
		left, right := low, high
		for left <= right {
			for sample[left] < pivot {
				left++
			}
			for sample[right] > pivot {
				right--
			}
			if left <= right {
				sample[left], sample[right] = sample[right], sample[left]
				left++
				right--
			}
		}
		if right < place {
			low = left
		}
		if place < left {
			high = right
		}
	}
}

// Frequency is how many rows of each arm have one value.
type Frequency struct {
	Value query.Value
	Rows  []int64
}

// Frequencies lists, in natural order, each value of a column that a row in some
// arm has. It reports false if those are more than most.
func (a *Arms) Frequencies(column *query.Column, most int) ([]Frequency, bool) {
	var found []Frequency
	byCode := make([][]int64, len(column.Values))
	for row, arm := range a.ofRow {
		if arm == leftOut {
			continue
		}
		for _, code := range column.Row(row) {
			if byCode[code] == nil {
				if len(found) == most {
					return nil, false
				}
				byCode[code] = make([]int64, len(a.Sizes))
				found = append(found, Frequency{column.Values[code], byCode[code]})
			}
			byCode[code][arm]++
		}
	}
	slices.SortFunc(found, func(a, b Frequency) int { return query.Compare(a.Value, b.Value) })
	return found, true
}

// Missing counts the rows of each arm that have no value in a column.
func (a *Arms) Missing(column *query.Column) []int64 {
	missing := make([]int64, len(a.Sizes))
	for row, arm := range a.ofRow {
		if arm != leftOut && len(column.Row(row)) == 0 {
			missing[arm]++
		}
	}
	return missing
}
