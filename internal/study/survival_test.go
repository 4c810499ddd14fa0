package study_test

import (
	"fmt"
	"testing"

	"chiron-mcp/internal/study"
)

// arm takes a time for each subject. A negative one ends without the event.
func arm(times ...int64) *study.Arm {
	var a study.Arm
	for _, days := range times {
		if days > 0 {
			a.Add(days, study.Event)
		} else {
			a.Add(-days, study.Censored)
		}
	}
	return &a
}

func want(t *testing.T, expected string, figures ...any) {
	t.Helper()
	if got := fmt.Sprintf("%.4v", figures); got != expected {
		t.Errorf("got %s, want %s", got, expected)
	}
}

// The remission times, in weeks, of the 6-MP trial in leukaemia (Freireich and others, 1963).
func TestTheLeukaemiaTrial(t *testing.T) {
	treated := arm(6, 6, 6, -6, 7, -9, 10, -10, -11, 13, 16, -17, -19, -20, 22, 23, -25, -32, -32, -34, -35)
	placebo := arm(1, 1, 2, 2, 3, 4, 4, 5, 5, 8, 8, 8, 8, 11, 11, 12, 12, 15, 17, 22, 23)
	at := treated.Curve().At(10)
	want(t, "[15 0.7529 0.5859 0.9676]", float64(at.AtRisk), at.Survival, at.Low, at.High)
	treatedMedian, _ := treated.Curve().Median()
	placeboMedian, _ := placebo.Curve().Median()
	want(t, "[23 8]", treatedMedian, placeboMedian)
	test, _ := study.CompareSurvival([]*study.Arm{treated, placebo})
	want(t, "[16.79 1 4.169e-05]", test.ChiSquare, float64(test.DF), test.P)
}

func TestEdgesOfACurve(t *testing.T) {
	curve := arm(2, 4, 10, 20).Curve()
	median, _ := curve.Median()
	want(t, "[7 1 0 NaN NaN]", median, curve.At(0).Low, curve.At(20).Survival, curve.At(20).Low, curve.At(21).Survival)
	median, _ = arm(2, -9).Curve().Median()
	_, reached := arm(2, -9, -9).Curve().Median()
	want(t, "[2 false]", median, reached)
}

func TestAnArmWithNoExpectedEventIsNotCompared(t *testing.T) {
	two, _ := study.CompareSurvival([]*study.Arm{arm(5, 8, -9), arm(6, 7, 12)})
	three, _ := study.CompareSurvival([]*study.Arm{arm(-1), arm(5, 8, -9), arm(6, 7, 12)})
	want(t, fmt.Sprintf("[%.4v 1]", two.ChiSquare), three.ChiSquare, float64(three.DF))
	if _, ok := study.CompareSurvival([]*study.Arm{arm(-1), arm(-2)}); ok {
		t.Error("arms with no event were compared")
	}
}
