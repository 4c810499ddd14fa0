// Package study computes the statistics of a cohort study. They are pure
// functions of what a frame holds, so they are the same whichever evaluator made it.
// Where R's survival package has a convention, they follow it.
package study

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Moments are the mean and standard deviation of one arm.
type Moments struct{ Mean, SD float64 }

// Share returns the moments of a yes-or-no column, of which p is the share of yes.
func Share(p float64) Moments { return Moments{p, math.Sqrt(p * (1 - p))} }

// StandardizedDifference is the second arm's mean less the first's, in units of
// their pooled deviation. It does not exist where neither arm varies.
func StandardizedDifference(first, second Moments) (difference float64, ok bool) {
	pooled := math.Hypot(first.SD, second.SD) / math.Sqrt2
	return (second.Mean - first.Mean) / pooled, pooled > 0
}

// tail is the chance, on each side, that a 95% interval misses.
const tail = 0.025

// PoissonInterval is the exact 95% interval of a number of events.
func PoissonInterval(events int64) (low, high float64) {
	if events > 0 {
		low = distuv.ChiSquared{K: 2 * float64(events)}.Quantile(tail) / 2
	}
	return low, distuv.ChiSquared{K: 2 * float64(events+1)}.Quantile(1-tail) / 2
}
