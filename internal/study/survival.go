package study

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Arm is how long some subjects were followed, and how that ended. The zero Arm is empty.
type Arm struct {
	Subjects, Events, PersonDays int64

	byDay map[int64]ending
}

// ending counts the subjects whose follow-up ends on one day, and the events among them.
type ending struct{ subjects, events int64 }

// Add adds a subject who was followed for so many days, to the event or not.
func (a *Arm) Add(days int64, event bool) {
	if a.byDay == nil {
		a.byDay = map[int64]ending{}
	}
	a.Subjects++
	a.PersonDays += days
	day := a.byDay[days]
	day.subjects++
	if event {
		a.Events++
		day.events++
	}
	a.byDay[days] = day
}

// Curve is a Kaplan-Meier estimate: a step for each day on which someone's follow-up ends.
type Curve []step

type step struct {
	day, atRisk int64
	// survival is after the day's events, and greenwood is the variance of its logarithm.
	survival, greenwood float64
}

// KaplanMeier estimates an arm's survival.
func (a *Arm) KaplanMeier() (curve Curve) {
	now := step{atRisk: a.Subjects, survival: 1}
	for _, day := range slices.Sorted(maps.Keys(a.byDay)) {
		atRisk, events := float64(now.atRisk), float64(a.byDay[day].events)
		now.day = day
		now.survival *= 1 - events/atRisk
		now.greenwood += events / (atRisk * (atRisk - events))
		curve = append(curve, now)
		now.atRisk -= a.byDay[day].subjects
	}
	return curve
}

// Estimate is a curve on one day.
type Estimate struct {
	// AtRisk counts those who were followed to that day at least.
	AtRisk int64
	// Survival is after that day's events. Its 95% interval is Greenwood's, on the log scale.
	Survival, Low, High float64
}

// At reads the curve on a day.
func (c Curve) At(day int64) Estimate {
	next, onStep := slices.BinarySearchFunc(c, day, func(s step, day int64) int { return cmp.Compare(s.day, day) })
	e := Estimate{Survival: math.NaN(), Low: math.NaN(), High: math.NaN()}
	if next == len(c) {
		return e
	}
	last := step{survival: 1}
	if onStep {
		last = c[next]
	} else if next > 0 {
		last = c[next-1]
	}
	e.AtRisk, e.Survival = c[next].atRisk, last.survival
	if e.Survival > 0 {
		margin := math.Exp(distuv.UnitNormal.Quantile(1-tail) * math.Sqrt(last.greenwood))
		e.Low, e.High = e.Survival/margin, min(e.Survival*margin, 1)
	}
	return e
}

// LastDay is the longest time that anyone was followed.
func (c Curve) LastDay() int64 { return c[len(c)-1].day }

// Median is the first day with survival at or under a half. If it is exactly a
// half and falls later, the median is midway between those days.
func (c Curve) Median() (days float64, ok bool) {
	const tolerance = 1e-9 // a product of fractions misses a half by rounding
	at := slices.IndexFunc(c, func(s step) bool { return s.survival < 0.5+tolerance })
	if at < 0 {
		return 0, false
	}
	falls := slices.IndexFunc(c, func(s step) bool { return s.survival < 0.5-tolerance })
	return float64(c[at].day+c[max(at, falls)].day) / 2, true
}

// LogRank is the test that several arms have the same survival.
type LogRank struct {
	ChiSquare float64
	// DF is one less than the arms in which any event was expected.
	DF int
	P  float64
}

// CompareSurvival makes the log-rank test. It needs several arms, and an event.
func CompareSurvival(arms []*Arm) (LogRank, bool) {
	if len(arms) < 2 || !slices.ContainsFunc(arms, func(arm *Arm) bool { return arm.Events > 0 }) {
		return LogRank{}, false
	}
	expected, excess, variance := expectEvents(arms)
	test := LogRank{DF: -1, P: 1}
	for _, events := range expected {
		if events > 0 {
			test.DF++
		}
	}
	// The variance is singular, since the excesses add up to zero, so it is inverted only within its rank.
	var svd mat.SVD
	const negligible = 1e-10
	if test.DF > 0 && svd.Factorize(variance, mat.SVDThin) && svd.Rank(negligible) > 0 {
		var solved mat.VecDense
		observed := mat.NewVecDense(len(arms), excess)
		svd.SolveVecTo(&solved, observed, svd.Rank(negligible))
		test.ChiSquare = max(mat.Dot(&solved, observed), 0)
		test.P = distuv.ChiSquared{K: float64(test.DF)}.Survival(test.ChiSquare)
	}
	return test, true
}

// expectEvents gives the events that each arm would have if all had the same
// survival, how many more it had, and the covariance of those excesses.
func expectEvents(arms []*Arm) (expected, excess []float64, variance *mat.Dense) {
	var days []int64
	atRisk := make([]float64, len(arms))
	for i, arm := range arms {
		days = slices.AppendSeq(days, maps.Keys(arm.byDay))
		atRisk[i] = float64(arm.Subjects)
	}
	slices.Sort(days)
	expected, excess = make([]float64, len(arms)), make([]float64, len(arms))
	variance = mat.NewDense(len(arms), len(arms), nil)
	for _, day := range slices.Compact(days) {
		var all, events float64
		for i, arm := range arms {
			all += atRisk[i]
			events += float64(arm.byDay[day].events)
		}
		spread := events * (all - events) / max(all-1, 1)
		for i, arm := range arms {
			share := atRisk[i] / all
			expected[i] += events * share
			excess[i] += float64(arm.byDay[day].events) - events*share
			for j := range arms {
				variance.Set(i, j, variance.At(i, j)-spread*share*atRisk[j]/all)
			}
			variance.Set(i, i, variance.At(i, i)+spread*share)
		}
		for i, arm := range arms {
			atRisk[i] -= float64(arm.byDay[day].subjects)
		}
	}
	return expected, excess, variance
}
