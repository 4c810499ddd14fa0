package study_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chiron-mcp/internal/study"
)

// testdata/survival.R makes the trials and their figures.
func TestFiguresAgreeWithR(t *testing.T) {
	file, err := os.ReadFile("testdata/survival.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, trial := range strings.Split(string(file), "trial ")[1:] {
		heading, body, _ := strings.Cut(trial, "\n")
		name, reference, _ := strings.Cut(heading, " ")
		lines := map[string][][]float64{}
		for line := range strings.Lines(body) {
			key, rest, _ := strings.Cut(line, " ")
			lines[key] = append(lines[key], numbers(rest))
		}
		t.Run(name, func(t *testing.T) { checkTrial(t, lines, int(numbers(reference)[0])) })
	}
}

func checkTrial(t *testing.T, lines map[string][][]float64, reference int) {
	t.Helper()
	agree := func(what string, expected, got []float64) {
		t.Helper()
		if diff := cmp.Diff(expected, got, cmpopts.EquateApprox(1e-7, 0), cmpopts.EquateNaNs()); diff != "" {
			t.Errorf("%s (-R +ours):\n%s", what, diff)
		}
	}
	var arms []*study.Arm
	for i, counts := range lines["arm"] {
		var a study.Arm
		for count := range slices.Chunk(counts, 3) { // the day, the status and the subjects
			for range int(count[2]) {
				a.Add(int64(count[0]), study.Status(count[1]))
			}
		}
		arms = append(arms, &a)
		for point := range slices.Chunk(lines["curve"][i], 6) {
			at := a.Curve().At(int64(point[0]))
			agree("arm "+strconv.Itoa(i), point, []float64{float64(at.Day), float64(at.AtRisk), at.Survival, at.Low, at.High, at.Incidence})
		}
	}
	test, _ := study.CompareSurvival(arms)
	agree("log-rank", lines["log_rank"][0], []float64{test.ChiSquare})

	ratios, _ := study.HazardRatios(arms, reference)
	var got []float64
	for i, ratio := range ratios {
		if i != reference {
			got = append(got, ratio.Ratio, ratio.Low, ratio.High)
		}
	}
	agree("hazard ratios", lines["ratios"][0], got)
}

func TestNoHazardRatioWithoutAFiniteFit(t *testing.T) {
	for name, arms := range map[string][]*study.Arm{
		"one arm":                      {arm(1, 2)},
		"an arm with no event":         {arm(1, 2), arm(-1, -3)},
		"all events before the others": {arm(1, 2, 3), arm(4, 5, -6)},
		"the same, in the reference":   {arm(4, 5, -6), arm(1, 2, 3)},
		"the same, in a third arm":     {arm(4, 6, 8), arm(5, 7, 9), arm(1, 2)},
	} {
		if ratios, ok := study.HazardRatios(arms, 0); ok {
			t.Errorf("%s gave %v", name, ratios)
		}
	}
}
