package study

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Status is how a subject's follow-up ended. The numbers are those that R takes.
type Status int8

// The ways in which follow-up ends.
const (
	Censored Status = iota
	Event
	// Competing is another event, after which the first cannot happen. Every figure but
	// the cumulative incidence takes it as censoring.
	Competing
)

// Arm is how long some subjects were followed, and how that ended. The zero Arm is empty.
type Arm struct {
	Subjects, Events, CompetingEvents, PersonDays int64

	byDay map[int64]ending
}

// ending counts the subjects whose follow-up ends on one day, and the events among them.
type ending struct{ subjects, events, competing int64 }

// Add adds a subject who was followed for so many days.
func (a *Arm) Add(days int64, status Status) {
	if a.byDay == nil {
		a.byDay = map[int64]ending{}
	}
	a.Subjects++
	a.PersonDays += days
	day := a.byDay[days]
	day.subjects++
	switch status {
	case Event:
		a.Events++
		day.events++
	case Competing:
		a.CompetingEvents++
		day.competing++
	}
	a.byDay[days] = day
}

// Curve has an estimate for each day on which someone's follow-up ends, in order.
type Curve []Estimate

// Estimate is a curve on one day, after that day's events.
type Estimate struct {
	Day int64
	// AtRisk counts those who were followed to that day at least.
	AtRisk int64
	// Survival is Kaplan-Meier's. Its 95% interval is Greenwood's, on the log scale.
	Survival, Low, High float64
	// Incidence is Aalen-Johansen's cumulative incidence: the chance of the event before any competing one.
	Incidence float64
}

// Curve estimates an arm's survival and cumulative incidence.
func (a *Arm) Curve() (curve Curve) {
	now := Estimate{AtRisk: a.Subjects, Survival: 1}
	greenwood := 0.0 // the variance of the logarithm of survival
	eventFree := 1.0 // the chance of no event of either kind so far
	for _, day := range slices.Sorted(maps.Keys(a.byDay)) {
		ended := a.byDay[day]
		atRisk, events := float64(now.AtRisk), float64(ended.events)
		now.Day = day
		now.Survival *= 1 - events/atRisk
		now.Incidence += eventFree * events / atRisk
		eventFree *= 1 - float64(ended.events+ended.competing)/atRisk
		greenwood += events / (atRisk * (atRisk - events))
		now.Low, now.High = math.NaN(), math.NaN()
		if now.Survival > 0 {
			margin := math.Exp(standardErrors * math.Sqrt(greenwood))
			now.Low, now.High = now.Survival/margin, min(now.Survival*margin, 1)
		}
		curve = append(curve, now)
		now.AtRisk -= ended.subjects
	}
	return curve
}

// At reads the curve on any day.
func (c Curve) At(day int64) Estimate {
	next, onStep := slices.BinarySearchFunc(c, day, func(e Estimate, day int64) int { return cmp.Compare(e.Day, day) })
	switch none := math.NaN(); {
	case onStep:
		return c[next]
	case next == len(c):
		return Estimate{Day: day, Survival: none, Low: none, High: none, Incidence: none}
	}
	last := Estimate{Survival: 1, Low: 1, High: 1}
	if next > 0 {
		last = c[next-1]
	}
	last.Day, last.AtRisk = day, c[next].AtRisk
	return last
}

// LastDay is the longest time that anyone was followed.
func (c Curve) LastDay() int64 { return c[len(c)-1].Day }

// Median is the first day with survival at or under a half. If it is exactly a
// half and falls later, the median is midway between those days.
func (c Curve) Median() (days float64, ok bool) {
	const tolerance = 1e-9 // a product of fractions misses a half by rounding
	at := slices.IndexFunc(c, func(e Estimate) bool { return e.Survival < 0.5+tolerance })
	if at < 0 {
		return 0, false
	}
	falls := slices.IndexFunc(c, func(e Estimate) bool { return e.Survival < 0.5-tolerance })
	return float64(c[at].Day+c[max(at, falls)].Day) / 2, true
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
