package study

import (
	"maps"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/distuv"
)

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
	expected, excess = make([]float64, len(arms)), make([]float64, len(arms))
	variance = mat.NewDense(len(arms), len(arms), nil)
	for _, set := range riskSets(arms) {
		all, events := floats.Sum(set.atRisk), floats.Sum(set.events)
		spread := events * (all - events) / max(all-1, 1)
		for i := range arms {
			share := set.atRisk[i] / all
			expected[i] += events * share
			excess[i] += set.events[i] - events*share
			for j := range arms {
				variance.Set(i, j, variance.At(i, j)-spread*share*set.atRisk[j]/all)
			}
			variance.Set(i, i, variance.At(i, i)+spread*share)
		}
	}
	return expected, excess, variance
}

// riskSet counts, for each arm, those at risk on one day and the events among them.
type riskSet struct{ atRisk, events []float64 }

// riskSets has an entry for each day with an event.
func riskSets(arms []*Arm) (sets []riskSet) {
	var days []int64
	atRisk := make([]float64, len(arms))
	for i, arm := range arms {
		days = slices.AppendSeq(days, maps.Keys(arm.byDay))
		atRisk[i] = float64(arm.Subjects)
	}
	slices.Sort(days)
	for _, day := range slices.Compact(days) {
		set := riskSet{slices.Clone(atRisk), make([]float64, len(arms))}
		for i, arm := range arms {
			ended := arm.byDay[day]
			set.events[i] = float64(ended.events)
			atRisk[i] -= float64(ended.subjects)
		}
		if floats.Sum(set.events) > 0 {
			sets = append(sets, set)
		}
	}
	return sets
}
