package chat

import (
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A figure that is named as a p-value, a ratio, a rate or an interval's end passes only as
// that. Any other decimal of a study would often match one by chance.

// statistic is a kind of estimate that tools return.
type statistic uint8

const (
	noStatistic statistic = iota
	pValue
	hazardRatio
	otherRatio // no tool returns one
	ratePer1000
	proportion // from 0 to 1
	standardisedDifference
)

// estimate is a statistic that a tool returned, with the ends of its interval if it has one.
type estimate struct {
	statistic
	value float64
	ends  []float64
}

// estimateKeys name an estimate, and the ends of its interval, in one object of a result.
var estimateKeys = []struct {
	statistic
	value, low, high string
	scale            float64
}{
	{pValue, "p", "", "", 1},
	{hazardRatio, "hazard_ratio", "hazard_ratio_low", "hazard_ratio_high", 1},
	{ratePer1000, "rate_per_1000", "rate_low", "rate_high", 1},
	{proportion, "survival", "low", "high", 1},
	{proportion, "percent", "low", "high", 0.01},
	{standardisedDifference, "smd", "", "", 1},
}

const (
	// sameClause is text that does not leave the clause that names a statistic.
	sameClause = `(?:[^.;,\n]|[.,]\d){0,70}$`
	perAmount  = `(?:per |/ ?)(1(?:,?0)+|thousand|hundred)\b`
)

var (
	pLeads = regexp.MustCompile(`(?:^|[^\pL\d])p(?:[- ]values?)?:?(?: (?:is|was|of|were|are))? ?` +
		`(?:(<|≤|<=|below|under|less than)|(>|≥|>=|above|over|greater than)|=|≈)? ?$`)
	levelFollows = regexp.MustCompile(`^ (?:significance )?(?:level|threshold)\b`)
	hazardLeads  = regexp.MustCompile(`\b(?:hazard|a?hrs?)\b` + sameClause)
	ratioLeads   = regexp.MustCompile(`\b(?:(?:odds|risk|rate) ratios?|relative risks?|a?rr|irr)\b` + sameClause + `|\((?:a?or)[ :=]+$`)
	ratioFollows = regexp.MustCompile(`^(?:[- ]?fold\b|[x×] | times (?:as|the|that|more|less|higher|lower|greater)\b)`)
	smdLeads     = regexp.MustCompile(`\b(?:smds?|standardi[sz]ed (?:mean )?differences?)\b` + sameClause)
	rateFollows  = regexp.MustCompile(`^(?: (?:and|vs\.?|versus|to) ` + number + `)?(?: \pL+){0,2} ?` + perAmount)
	rateLeads    = regexp.MustCompile(perAmount + `[^.;\n]{0,20}: $`)
	amountLeads  = regexp.MustCompile(`(?:\bper |/ ?)$`)
	amount       = regexp.MustCompile(`^10+$`)

	// What may stand between an estimate and the low end of its interval, and between the two ends.
	beforeInterval = regexp.MustCompile(`^(?:(?: \pL+)? ?` + perAmount + `)?(?:[ \pL-]{0,40}[(\[,;] ?| with an? )` +
		`(?:95 ?% )?(?:(?:\pL+ )?(?:ci|interval)\b[,:]?(?: of| from)? ?)?$`)
	intervalLeads = regexp.MustCompile(`\b(?:ci|confidence interval)\b[,:]?(?: of| from| is| was)? ?[(\[]?$`)
	endLeads      = regexp.MustCompile(`\b(?:ci|interval|limit|bound|as (?:low|high) as)\b[^:)]{0,40}$`)
	betweenEnds   = regexp.MustCompile(`^(?: ?[-–—] ?| to |, ?)$`)
)

func (e *Evidence) addEstimates(object map[string]any) {
	for _, keys := range estimateKeys {
		var numbers []float64
		for _, key := range []string{keys.value, keys.low, keys.high} {
			written, _ := object[key].(json.Number)
			value, err := written.Float64()
			if err != nil {
				break
			}
			numbers = append(numbers, math.Abs(value)*keys.scale)
		}
		if len(numbers) > 0 {
			e.estimates = append(e.estimates, estimate{keys.statistic, numbers[0], numbers[1:]})
		}
		if len(numbers) == 3 {
			e.figures[rounding{exact, "95"}] |= confidence
		}
	}
}

// naming is what a figure's words say that it is.
type naming struct {
	statistic
	// scale turns the statistic into the figure's unit, such as 100 for a percentage.
	scale float64
}

func (f statedNumber) naming() naming {
	per := rateFollows.FindStringSubmatch(f.after)
	if per == nil {
		per = rateLeads.FindStringSubmatch(f.before)
	}
	switch {
	case f.percent || f.isDate || f.inWords:
		return naming{}
	case pLeads.MatchString(f.before):
		return naming{pValue, 1}
	case per != nil:
		digits := strings.NewReplacer(",", "", "thousand", "1000", "hundred", "100").Replace(per[1])
		denominator, _ := strconv.ParseFloat(digits, 64)
		return naming{ratePer1000, denominator / 1000}
	case ratioLeads.MatchString(f.before):
		return naming{otherRatio, 1}
	case ratioFollows.MatchString(f.after):
		return naming{hazardRatio, 1}
	case unitFollows.MatchString(f.after), f.decimals == 0 && f.key != "1":
		return naming{}
	case hazardLeads.MatchString(f.before):
		return naming{hazardRatio, 1}
	case smdLeads.MatchString(f.before):
		return naming{standardisedDifference, 1}
	}
	return naming{}
}

func (f statedNumber) value() float64 {
	value, err := strconv.ParseFloat(f.key, 64)
	if err != nil {
		return math.NaN()
	}
	return value
}

// rounds reports whether a value, rounded to the figure's decimals, is the figure.
func (f statedNumber) rounds(value float64) bool {
	return math.Abs(value-f.value()) <= 0.500001*math.Pow10(-f.decimals)
}

func (e *Evidence) hasEstimate(of statistic, holds func(estimate) bool) bool {
	return slices.ContainsFunc(e.estimates, func(found estimate) bool { return found.statistic == of && holds(found) })
}

// supportsStatistic judges a figure that is named as a statistic, or belongs to the name of one. For any other, named is false.
func (e *Evidence) supportsStatistic(f statedNumber) (supported, named bool) {
	exists := func(estimate) bool { return true }
	name := f.naming()
	switch {
	case amountLeads.MatchString(f.before) && amount.MatchString(f.key) && e.hasEstimate(ratePer1000, exists):
		return true, true
	case levelFollows.MatchString(f.after) && slices.Contains([]string{"0.05", "0.01", "5", "1"}, f.key):
		return e.hasEstimate(pValue, exists), true
	case name.statistic == noStatistic:
		return false, false
	case name.statistic == hazardRatio && f.key == "1" && f.decimals != 1: // the reference arm, or no difference
		return e.hasEstimate(hazardRatio, exists), true
	}
	bound := pLeads.FindStringSubmatch(f.before)
	namesAnEnd := name.statistic != pValue && endLeads.MatchString(f.before)
	return e.hasEstimate(name.statistic, func(found estimate) bool {
		switch {
		case bound != nil && bound[1] != "":
			return found.value <= f.value()
		case bound != nil && bound[2] != "":
			return found.value >= f.value()
		case namesAnEnd:
			return slices.ContainsFunc(found.ends, func(end float64) bool { return f.rounds(end * name.scale) })
		}
		return f.rounds(found.value * name.scale)
	}), true
}

// interval is two figures that are the ends of one, and whether a tool returned them as that.
type interval struct{ isOne, supported bool }

// intervalAt judges the figures at i and after it. They must be the interval of the estimate just before them, if that has one.
func (e *Evidence) intervalAt(text string, figures []statedNumber, i int) interval {
	if i+1 >= len(figures) || !betweenEnds.MatchString(text[figures[i].end:figures[i+1].start]) {
		return interval{}
	}
	low, high := figures[i], figures[i+1]
	var of *statedNumber
	for j := max(i-3, 0); j < i && of == nil; j++ { // "per 1,000" and "95% CI" may stand between
		if beforeInterval.MatchString(plainly(text[figures[j].end:low.start])) && !intervalNamed.MatchString(figures[j].after) {
			of = &figures[j]
		}
	}
	result := interval{isOne: intervalLeads.MatchString(low.before)}
	for _, found := range e.estimates {
		if len(found.ends) != 2 {
			continue
		}
		for _, scale := range []float64{1, 100, 0.1, 10} {
			if of != nil && !of.states(found, scale) {
				continue
			}
			result.isOne = result.isOne || of != nil
			result.supported = result.supported || low.rounds(found.ends[0]*scale) && high.rounds(found.ends[1]*scale)
		}
	}
	return result
}

// states reports whether the figure is the estimate, at that scale.
func (f statedNumber) states(found estimate, scale float64) bool {
	name := f.naming()
	switch {
	case f.percent:
		name = naming{proportion, 100}
	case name.statistic == noStatistic && f.decimals > 0:
		name = naming{found.statistic, 1}
	}
	return name.statistic == found.statistic && math.Abs(name.scale-scale) < 1e-9 && f.rounds(found.value*scale)
}
