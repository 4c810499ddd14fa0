package typed_test

import (
	"math"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/figure"
)

func TestACurveIsDrawnWithEveryStep(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "demouser")
	const study = `{"dataset_id": "demo", "by": "subject.smoker", "start": "visit", "event": "x", "end": ["max(encounter.start_date)"], "where": {
		"encounter": [{"name": "visit", "pick": "first"}], "condition": [{"name": "x", "match": {"description": {"in": ["COPD"]}}, "optional": true}]}`
	reply := client.Call("cohort_follow_up", study+`}`)
	part := reply.Figure.Parts[0]
	if part.Title != "Free of COPD condition, by Smoker" || part.Days[0] != 0 || !strings.Contains(reply.Figure.Beside, "in no arm") {
		t.Errorf("the figure is %q, %q, on the days %v", part.Title, reply.Figure.Beside, part.Days)
	}
	curve := part.Curves[0]
	last := curve.Steps[len(curve.Steps)-1]
	around := client.Call("cohort_follow_up", study+`, "at_days": `+mcptest.JSON(t, []float64{last[0] - 1, last[0], float64(curve.LastDay)})+`}`)
	for day, want := range map[string]float64{"0": curve.Steps[len(curve.Steps)-2][1], "1": last[1], "2": last[1]} {
		if got := around.At("arms.0.survival." + day + ".survival").(float64); math.Abs(got-want) > 2e-6 {
			t.Errorf("point %s is %v, and is drawn at %v", day, got, want)
		}
	}
	if int(curve.AtRisk[0]) != reply.Int("arms.0.subject_count") {
		t.Errorf("at risk: %v", curve.AtRisk)
	}
}

func TestAFunnelHasDifferencesOnlyWhereNothingIsMasked(t *testing.T) {
	const twoSteps = `{"where": {"subject": [{"match": {"gender": {"in": ["F"]}}}], "condition": [{}]}}`
	for user, exact := range map[string]bool{"demouser": true, "agguser": false} {
		drawn := mcptest.JSON(t, mcptest.Connect(t, testbed.Demo(t), user).Call("demo_filter", twoSteps).Figure.Parts)
		if strings.Contains(drawn, "excluded") != exact || strings.Contains(drawn, "All subjects") != exact {
			t.Errorf("%s is drawn %s", user, drawn)
		}
	}
}

func TestAPageOfAGridIsDrawnWhole(t *testing.T) {
	reply := mcptest.Connect(t, testbed.Demo(t), "demouser").Call("demo_count", `{"by": ["subject.gender", "subject.language"], "limit": 2}`)
	part := reply.Figure.Parts[0]
	if part.Kind != figure.Crossed || strings.Count(part.CSV, "\n") != reply.Int("total")+1 || reply.Int("count") != 2 {
		t.Errorf("got %s\n%s", reply.Text, part.CSV)
	}
}
