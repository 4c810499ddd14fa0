package typed_test

import (
	"fmt"
	"slices"
	"testing"

	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestAnOpenDateCannotMeasureAPHIDate(t *testing.T) {
	site := testbed.Demo(t)
	deid, phi := mcptest.Connect(t, site, "demouser"), mcptest.Connect(t, site, "admin", "MAX_ACCESS_LEVEL=phi")
	window := func(ends string) string {
		return fmt.Sprintf(`{"where": {"condition": {"when": {"relative_to": "study.opened", %s}}}}`, ends)
	}
	for _, arguments := range []string{
		window(`"to_days": 10`), window(`"to_days": 0`), window(`"from_days": 365`), window(`"from_days": -364`),
		`{"stats": "days(study.opened, condition.start_date)"}`, `{"by": "years(subject.birth_date, 2020-06-01)"}`,
		`{"having": {"column": "min(condition.start_date)", "from": "2020-06-01"}}`,
	} {
		deid.Refused("demo_count", arguments, "PHI")
		phi.Call("demo_count", arguments)
	}
	for _, arguments := range []string{window(`"to_days": -1`), window(`"from_days": 0, "to_days": 730`), window(`"from_days": -365`)} {
		deid.Call("demo_count", arguments).Want("subject_count", phi.Call("demo_count", arguments).Int("subject_count"))
	}
}

func TestSpansBetweenPHIDatesAreCapped(t *testing.T) {
	site := testbed.Demo(t)
	deid, phi := mcptest.Connect(t, site, "demouser"), mcptest.Connect(t, site, "admin", "MAX_ACCESS_LEVEL=phi")
	for unit, longest := range map[string]int{"years": 90, "days": 32872} {
		lived := unit + "(subject.birth_date, subject.last_contact_date)"
		deid.Call("demo_count", `{"stats": "`+lived+`"}`).Want("stats.max", longest)
		deid.Call("demo_count", `{"stats": "`+unit+`(subject.last_contact_date, subject.birth_date)"}`).Want("stats.min", -longest)
		older := fmt.Sprintf(`{"having": {"column": %q, "gt": %d}}`, lived, longest)
		if unit == "years" {
			deid.Refused("demo_count", older, "90 and over")
		} else {
			deid.Call("demo_count", older).Want("subject_count", 0)
		}
		if phi.Call("demo_count", older).Int("subject_count") == 0 {
			t.Error("nobody is old enough to show the cap")
		}
	}
	inYears := mcptest.Connect(t, site, "demouser", "PHI_SPANS=years")
	inYears.Call("demo_count", `{"stats": "years(subject.birth_date, subject.death_date)"}`).Want("stats.max", 90)
	inYears.Refused("demo_count", `{"stats": "days(subject.birth_date, subject.death_date)"}`, "CHIRON_MCP_PHI_SPANS")
	window := `{"where": {"encounter": {"name": "e"}, "lab": {"when": {"relative_to": "e", "from_days": 0, "to_days": %d}}}}`
	inYears.Call("demo_count", fmt.Sprintf(window, 365))
	inYears.Refused("demo_count", fmt.Sprintf(window, 30), "CHIRON_MCP_PHI_SPANS")
	inYears.Refused("cohort_follow_up", `{"dataset_id": "demo", "start": "subject.birth_date", "event": "subject.death_date", "max_days": 9}`, "CHIRON_MCP_PHI_SPANS")
}

func TestAggIsToldWhenGroupsAreLeftOut(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "agguser")
	for arguments, omitted := range map[string]any{
		`{"by": "subject.language"}`:                                                           nil,
		`{"by": "subject.age"}`:                                                                true,
		`{"by": "encounter.cost", "bins": {"width": 0.01}}`:                                    true,
		`{"by": ["subject.language", "count(encounter)"]}`:                                     true,
		`{"by": ["subject.language", "g"], "where": {"lab": {"name": "g", "optional": true}}}`: true,
	} {
		reply := client.Call("demo_count", arguments)
		reply.Want("small_groups_omitted", omitted)
		masked := slices.ContainsFunc(items(reply, "groups"), func(group any) bool { return group.(map[string]any)["masked"] == true })
		if masked == (omitted != nil) {
			t.Errorf("%s must list a masked group or say that it has not: %s", arguments, reply.Text)
		}
	}
	client.Refused("demo_count", `{"where": {"subject": {"match": {"id": {"contains": "P"}}}}}`, "the level 'agg'")
	client.Refused("cohort_rows", `{"dataset_id": "demo", "columns": ["subject.gender"]}`, "the level 'agg'")
}
