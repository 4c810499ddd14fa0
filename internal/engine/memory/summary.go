package memory

import (
	"math"

	"chiron-mcp/internal/query"
)

// sum adds floats, and keeps what each addition rounds off (Neumaier's method).
type sum struct{ total, lost float64 }

func (s *sum) add(x float64) {
	next := s.total + x
	if math.Abs(s.total) >= math.Abs(x) {
		s.lost += s.total - next + x
	} else {
		s.lost += x - next + s.total
	}
	s.total = next
}

func (s *sum) value() float64 { return s.total + s.lost }

// checked leaves a figure that has overflowed to SQL, which words the refusal.
func (r *run) checked(figure float64) float64 {
	if math.IsNaN(figure) || math.IsInf(figure, 0) {
		r.decline()
	}
	return figure
}

// sample is a cell's finite values, ascending, and how often it has each.
type sample struct {
	numbers []float64
	counts  []int64
	size    int64
}

// summarize uses s as its room.
func (g *grouping) summarize(frequencies []frequency, s *sample) *query.Summary {
	summary, asked := &query.Summary{}, g.Summary
	*s = sample{numbers: s.numbers[:0], counts: s.counts[:0]}
	var notFinite int64
	values := g.summed.values
	least, greatest := math.MaxInt, 0
	for _, f := range frequencies {
		code := int(f.rank) + 1
		number := values.number(code)
		if !isFinite(number) {
			notFinite += int64(f.n)
			continue
		}
		least, greatest = min(least, code), code
		s.numbers, s.counts = append(s.numbers, number), append(s.counts, int64(f.n))
		s.size += int64(f.n)
	}
	if asked.Range && s.size > 0 {
		summary.Min, summary.Max = values.value(least), values.value(greatest)
	}
	if asked.Count {
		summary.Values, summary.NotFinite = s.size, notFinite
	}
	if s.size == 0 || !asked.Mean && !asked.Spread {
		return summary
	}
	largest := max(-s.numbers[0], s.numbers[len(s.numbers)-1])
	if values.kind == query.Integer && largest >= exactlyHeld {
		g.run.decline() // SQL adds such integers exactly
	}
	total := g.run.checked(s.sumOf(func(x float64) float64 { return x }))
	if query.Round(total, largest) == 0 {
		total = 0
	}
	mean := total / float64(s.size)
	if len(s.numbers) == 1 {
		mean = s.numbers[0] // exactly, so that equal values have no spread
	}
	if asked.Mean {
		summary.Sum, summary.Mean = &total, &mean
	}
	if asked.Spread {
		summary.Quartiles = []float64{s.quantile(0.25), s.quantile(0.5), s.quantile(0.75)}
	}
	if asked.Spread && s.size > 1 {
		squares := s.sumOf(func(x float64) float64 { return (x - mean) * (x - mean) })
		summary.SD = new(g.run.checked(math.Sqrt(squares / float64(s.size-1))))
	}
	return summary
}

func (s *sample) sumOf(term func(float64) float64) float64 {
	var total sum
	for i, number := range s.numbers {
		total.add(float64(s.counts[i]) * term(number))
	}
	return total.value()
}

// quantile interpolates as R's type 7.
func (s *sample) quantile(share float64) float64 {
	place, between := math.Modf(share * float64(s.size-1))
	low := s.nth(int64(place))
	if between == 0 {
		return low
	}
	return low + float64(between*(s.nth(int64(place)+1)-low))
}

func (s *sample) nth(place int64) float64 {
	i := 0
	for ; place >= s.counts[i]; i++ {
		place -= s.counts[i]
	}
	return s.numbers[i]
}
