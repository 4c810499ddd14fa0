package study

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"chiron-mcp/internal/query"
)

// Times holds the columns that follow-up reads. Days count from each row's day 0,
// and are NaN where there is no such date.
type Times struct {
	// HasStart says whether a row has a day 0, and EarlierEvent whether it had the event before that.
	HasStart, EarlierEvent *query.Column
	// Event holds the days to the first event from day 0 on.
	Event []float64
	// Follow-up stops at the earliest of Ends, or after MaxDays. At least one must be given.
	Ends    [][]float64
	MaxDays *int64
}

// FollowUp is how long each arm was followed, and who could not be.
type FollowUp struct {
	// Arms has an entry for each of the [Arms]. One may be empty.
	Arms []Arm
	// Each row of an arm that is not followed counts under the first of these that applies.
	NoStart, NoEnd, EndsBeforeStart int64
	// EarlierEvents counts the rows that are followed although they had the event before day 0.
	EarlierEvents int64
}

// Follow follows each row of an arm to its event or, failing that, to its stop.
func (a *Arms) Follow(times Times) FollowUp {
	f := FollowUp{Arms: make([]Arm, len(a.Sizes))}
	for row, arm := range a.ofRow {
		if arm == leftOut {
			continue
		}
		stop, hasEnd := times.stop(row)
		switch {
		case !isTrue(times.HasStart, row):
			f.NoStart++
			continue
		case !hasEnd:
			f.NoEnd++
			continue
		case stop < 0:
			f.EndsBeforeStart++
			continue
		case times.Event[row] <= stop:
			f.Arms[arm].Add(int64(times.Event[row]), true)
		default:
			f.Arms[arm].Add(int64(stop), false)
		}
		if isTrue(times.EarlierEvent, row) {
			f.EarlierEvents++
		}
	}
	return f
}

// stop gives the day on which a row's follow-up stops. Where ends are given, the
// row must have one of them, even beside MaxDays.
func (t *Times) stop(row int) (day float64, hasEnd bool) {
	day, hasEnd = math.Inf(1), len(t.Ends) == 0
	for _, end := range t.Ends {
		if !math.IsNaN(end[row]) {
			day, hasEnd = min(day, end[row]), true
		}
	}
	if t.MaxDays != nil {
		day = min(day, float64(*t.MaxDays))
	}
	return day, hasEnd
}

func isTrue(column *query.Column, row int) bool {
	codes := column.Row(row)
	return len(codes) == 1 && column.Values[codes[0]].Int == 1
}

// tail is the chance, on each side, that a 95% interval misses.
const tail = 0.025

// Rate is the number of events in 1,000 person-years, with its exact Poisson 95% interval.
type Rate struct{ PersonYears, Per1000, Low, High float64 }

const mostEvents = 1e12

// RateOf gives the rate of so many events in so many days. With no days there is none.
func RateOf[N int | int64 | float64](events, personDays N) Rate {
	if personDays == 0 {
		return Rate{Per1000: math.NaN(), Low: math.NaN(), High: math.NaN()}
	}
	years := float64(personDays) / query.DaysPerYear
	if events < 0 || float64(events) > mostEvents { // a column that is no count, and has no interval
		return Rate{PersonYears: years, Per1000: 1000 * float64(events) / years, Low: math.NaN(), High: math.NaN()}
	}
	var fewest float64
	if events > 0 {
		fewest = distuv.ChiSquared{K: 2 * float64(events)}.Quantile(tail) / 2
	}
	most := distuv.ChiSquared{K: 2 * float64(events+1)}.Quantile(1-tail) / 2
	return Rate{PersonYears: years, Per1000: 1000 * float64(events) / years, Low: 1000 * fewest / years, High: 1000 * most / years}
}

// RoundDays gives about ten round days on which to read a curve: from 0 to the
// longest follow-up, which is the last.
func RoundDays(longest int64) (days []int64) {
	const mostSteps = 13
	step := max(longest/10, 1)
	for _, round := range []int64{1, 2, 5, 7, 14, 30, 60, 90, 180, 365, 730, 1825, 3650} {
		if mostSteps*round > longest {
			step = round
			break
		}
	}
	for day := int64(0); day < longest; day += step {
		days = append(days, day)
	}
	return append(days, longest)
}
