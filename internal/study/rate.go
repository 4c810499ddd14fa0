package study

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"chiron-mcp/internal/query"
)

// tail is the chance, on each side, that a 95% interval misses.
const tail = 0.025

// standardErrors is how far a normal 95% interval reaches on each side.
var standardErrors = distuv.UnitNormal.Quantile(1 - tail)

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
