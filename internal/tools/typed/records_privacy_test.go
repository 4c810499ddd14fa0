package typed_test

import (
	"fmt"
	"testing"

	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// In the demo, the dates of conditions and encounters are PHI, and those of studies are not.
const (
	firstDiagnosis = `"where": {"condition": {"name": "dx", "pick": "first"}}, `
	years          = `"periods": {"from": 2020, "to": 2021, "every": "year"}, `
	months         = `"periods": {"from": "2020-01", "to": "2020-02", "every": "month"}, `
)

func conditionWith(fields string) string {
	return fmt.Sprintf(`"where": {"condition": {"name": "dx", %s}}`, fields)
}

func TestNoFormSetsAPHIDateAgainstAKnownDay(t *testing.T) {
	testbed.Slow(t)
	site := testbed.Demo(t)
	deid, phi := mcptest.Connect(t, site, "demouser"), mcptest.Connect(t, site, "admin", "MAX_ACCESS_LEVEL=phi")
	for _, arguments := range []string{
		// Mixing.
		firstDiagnosis + `"stats": "days(dx, min(dx, 2020-06-01))"`,
		firstDiagnosis + `"logic": "missing(coalesce(dx, data_end))"`,
		firstDiagnosis + `"logic": "if(subject.smoker, min(study.opened), dx) < dx"`,
		conditionWith(`"end": "2020-06-01"`),
		`"where": {"condition": {"name": "dx"}, "study": {"name": "s"}}, "combine": {"name": "c", "of": ["dx", "s"], "pick": "first"}`,
		// Moved dates.
		firstDiagnosis + `"by": "dx + 100"`,
		firstDiagnosis + `"by": "bins(floor(year(max(dx, dx - 100))), 2020)"`,
		firstDiagnosis + `"logic": "dx + 100 >= 2021-01-01"`,
		firstDiagnosis + `"stats": "years(dx + 40, dx + 405)"`,
		firstDiagnosis + `"stats": "days(dx, add_months(dx, 1))"`,
		years + firstDiagnosis + `"logic": "dx + 100 < start(period)"`,
		years + conditionWith(`"end": "dx + 45", "when": {"overlaps": "period"}`),
		conditionWith(`"end": "dx + 45", "merge_days": 0`) + `, "combine": {"name": "c", "of": "dx"}, "by": "end(c)"`,
		// Comparisons off a year's edge.
		firstDiagnosis + `"logic": "dx <= 2021-01-01"`,
		firstDiagnosis + `"logic": "dx != 2021-01-01"`,
		firstDiagnosis + `"logic": "dx < min(study.opened)"`,
		years + firstDiagnosis + `"logic": "dx <= period"`,
		years + firstDiagnosis + `"logic": "dx < end(period)"`,
		years + firstDiagnosis + `"logic": "dx < period + 1"`,
		months + firstDiagnosis + `"logic": "dx < period"`,
		// Windows.
		years + conditionWith(`"when": {"during": "period", "to_days": 365}`),
		years + conditionWith(`"when": {"overlaps": "end(period)"}`),
		months + conditionWith(`"when": {"during": "period"}`),
		months + conditionWith(`"when": {"relative_to": "period", "to_days": -1}`),
		conditionWith(`"when": {"relative_to": "data_end", "from_days": -30}`),
		`"where": {"study": {"name": "s", "end": "s + 9"}, "condition": {"when": {"relative_to": "end(s)", "to_days": -1}}}`,
		`"where": {"study": {"name": "s"}, "condition": {"when": {"during": "s", "from_days": -365, "to_days": 365}}}`,
		// Years beside exact spans.
		years + firstDiagnosis + `"by": "days(subject.birth_date, dx)"`,
	} {
		deid.Refused("demo_count", "{"+arguments+"}", "PHI")
		phi.Call("demo_count", "{"+arguments+"}")
	}
	deid.Refused("demo_count", "{"+years+firstDiagnosis+`"rate": {"events": "count(dx)", "days": "days(max(period, dx), end(period))"}}`, "days(period, end(period)) + 1")

	for _, arguments := range []string{
		firstDiagnosis + `"logic": "dx >= 2021-01-01 or 2015-12-31 >= dx"`,
		firstDiagnosis + `"logic": "max(encounter.start_date) > dx + 400 and days(dx + 30, max(encounter.start_date)) > 500"`,
		years + firstDiagnosis + `"logic": "dx <= end(period) and not dx < period"`,
		years + conditionWith(`"when": {"overlaps": "period"}`),
		years + conditionWith(`"when": {"relative_to": "period", "from_days": -730, "to_days": -1}`),
		conditionWith(`"when": {"relative_to": "data_end", "from_days": -365}`),
		`"logic": "count_distinct(encounter.start_date) > 5"`,
	} {
		deid.Call("demo_count", "{"+arguments+"}").Want("subject_count", phi.Call("demo_count", "{"+arguments+"}").Int("subject_count"))
	}
}

func TestSpansInYearsLeaveNoWayToCountDays(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "demouser", "PHI_SPANS=years")
	for _, arguments := range []string{
		firstDiagnosis + `"logic": "max(encounter.start_date) > dx + 400"`,
		conditionWith(`"merge_days": 30`),
		`"where": {"condition": {"name": "dx"}, "encounter": {"when": {"during": "dx"}}}`,
	} {
		client.Refused("demo_count", "{"+arguments+"}", "CHIRON_MCP_PHI_SPANS")
	}
}

func TestUnitsAndSharesAreMaskedByTheirSubjects(t *testing.T) {
	site := testbed.Demo(t)
	agg := mcptest.Connect(t, site, "agguser")
	ask := func(rest string) mcptest.Reply {
		return agg.Call("demo_count", `{"per": "v", "where": {"encounter": {"name": "v"}}, `+rest+`}`)
	}
	// The one subject with the dearest visit is too few, however many its visits are.
	dearest := mcptest.Connect(t, site, "demouser").Call("demo_count", `{"stats": "encounter.cost"}`).At("stats.max")
	few := fmt.Sprint("max(encounter.cost) = ", dearest)
	ask(`"logic": "`+few+`"`).Want("unit_count", nil)
	for _, share := range []string{few, "not " + few} {
		reply := ask(`"share": "` + share + `"`)
		reply.Want("share", fmt.Sprintf(`{"of": %d, "masked": true}`, reply.Int("unit_count")))
	}
	ask(`"share": "count(encounter) < 0"`).Want("share.count", 0)
	agg.Refused("demo_count", `{"rate": {"events": "count(encounter)", "days": "1"}}`, "the level 'agg'")
	agg.Refused("demo_count", `{"stats": "encounter.cost * 1000"}`, "stored concept")
	agg.Refused("demo_count", `{"per": "v", "where": {"encounter": {"name": "v"}}, "stats": "subject.age"}`, "of v itself")

	strict := mcptest.Connect(t, site, "agguser", testbed.SafeDefaults...)
	reply := strict.Call("demo_count", "{"+years+`"where": {"encounter": {"name": "v", "when": {"during": "period"}}}, "share": "v"}`)
	reply.Want("unit_count", nil)
	reply.Want("share", `{"masked": true}`)
	reply.Want("groups.0.unit_count", nil)
	if count := reply.Int("groups.0.share.count"); count == 0 || count%5 != 0 || reply.Int("groups.0.share.of") != reply.Int("groups.0.subject_count") {
		t.Errorf("the share is not of released counts: %s", reply.Text)
	}
}
