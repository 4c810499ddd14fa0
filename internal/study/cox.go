package study

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// HazardRatio is an arm's hazard over that of the reference arm, with Wald's 95% interval.
type HazardRatio struct{ Ratio, Low, High float64 }

const (
	// A fit that has a finite answer takes about six steps.
	mostCoxSteps = 50
	// settled is a step too small to change any digit that is given.
	settled = 1e-9
	// unbounded is a logarithm of a ratio that no count of subjects could give. A fit passes it
	// when one arm's events all come before another's, so that the likeliest ratio is infinite.
	unbounded = 25
)

// HazardRatios fits Cox's model with the arms alone and Efron's ties, by Newton's method. It has an
// entry for each arm. It reports false if some arm has no event, or the fit does not converge.
func HazardRatios(arms []*Arm, reference int) ([]HazardRatio, bool) {
	if len(arms) < 2 || slices.ContainsFunc(arms, func(arm *Arm) bool { return arm.Events == 0 }) {
		return nil, false
	}
	sets := riskSets(arms)
	fit := coxAt(sets, make([]float64, len(arms)), reference)
	for range mostCoxSteps {
		var variance mat.Dense
		if variance.Inverse(fit.information) != nil {
			break
		}
		var step mat.VecDense
		step.MulVec(&variance, fit.score)
		if step.Norm(math.Inf(1)) < settled {
			return fit.ratios(&variance, reference), true
		}
		fit = fit.improved(sets, step.RawVector().Data, reference)
		if floats.Norm(fit.logRatios, math.Inf(1)) > unbounded {
			break
		}
	}
	return nil, false
}

// coxFit is the partial likelihood at some ratios, with its first and second derivatives.
type coxFit struct {
	logRatios     []float64
	logLikelihood float64
	score         *mat.VecDense
	information   *mat.SymDense
}

// coxAt works from counts, since the subjects of one arm all have the same hazard.
func coxAt(sets []riskSet, logRatios []float64, reference int) coxFit {
	arms := len(logRatios)
	fit := coxFit{logRatios: logRatios, score: mat.NewVecDense(arms, nil), information: mat.NewSymDense(arms, nil)}
	hazards, shares := make([]float64, arms), make([]float64, arms)
	for arm, logRatio := range logRatios {
		hazards[arm] = math.Exp(logRatio)
	}
	observed, expected := make([]float64, arms), make([]float64, arms)
	sharesVector := mat.NewVecDense(arms, shares)
	for _, set := range sets {
		floats.Add(observed, set.events)
		tied := floats.Sum(set.events)
		// Efron: each of a day's events in turn takes an equal part of them all out of the risk set.
		for turn := range int(tied) {
			floats.AddScaledTo(shares, set.atRisk, -float64(turn)/tied, set.events)
			floats.Mul(shares, hazards)
			total := floats.Sum(shares)
			floats.Scale(1/total, shares)
			fit.logLikelihood -= math.Log(total)
			floats.Add(expected, shares)
			fit.information.SymRankOne(fit.information, -1, sharesVector)
		}
	}
	fit.logLikelihood += floats.Dot(observed, logRatios)
	for arm := range arms {
		fit.score.SetVec(arm, observed[arm]-expected[arm])
		fit.information.SetSym(arm, arm, fit.information.At(arm, arm)+expected[arm])
	}
	// The reference's ratio is fixed, so no step may move it.
	for arm := range arms {
		fit.information.SetSym(arm, reference, 0)
	}
	fit.information.SetSym(reference, reference, 1)
	fit.score.SetVec(reference, 0)
	return fit
}

// improved takes a step, and halves it for as long as it overshoots.
func (fit coxFit) improved(sets []riskSet, step []float64, reference int) coxFit {
	// Far from the answer the likelihood is nearly flat, and a whole step would be huge.
	const longestStep = 5
	rounding := 1e-10 * (1 + math.Abs(fit.logLikelihood))
	for part := min(1, longestStep/floats.Norm(step, math.Inf(1))); ; part /= 2 {
		next := coxAt(sets, floats.AddScaledTo(make([]float64, len(step)), fit.logRatios, part, step), reference)
		if next.logLikelihood >= fit.logLikelihood-rounding || part < settled {
			return next
		}
	}
}

func (fit coxFit) ratios(variance *mat.Dense, reference int) (ratios []HazardRatio) {
	for arm, logRatio := range fit.logRatios {
		margin := standardErrors * math.Sqrt(variance.At(arm, arm))
		ratios = append(ratios, HazardRatio{math.Exp(logRatio), math.Exp(logRatio - margin), math.Exp(logRatio + margin)})
	}
	ratios[reference] = HazardRatio{1, 1, 1}
	return ratios
}
