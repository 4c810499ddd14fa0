package typed_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

const (
	diabetes   = `"match": {"description": {"in": "Type 2 diabetes"}}`
	inpatient  = `"match": {"type": {"in": "Inpatient"}}`
	hba1c      = `"match": {"test": {"in": "HbA1c"}}`
	eitherDrug = `"match": {"name": {"in": ["Lisinopril", "Amlodipine"]}}`
	newUsers   = `"dataset_id": "demo", "where": {
		"medication": {"name": "zRx", ` + eitherDrug + `, "pick": "first"},
		"encounter": {` + inpatient + `, "count": {"max": 0}, "when": {"relative_to": "zRx", "from_days": -365, "to_days": -1}},
		"lab": {"name": "zA1c", ` + hba1c + `, "when": {"relative_to": "zRx", "to_days": 0}, "pick": "last", "optional": true},
		"condition": {"name": "zDm", ` + diabetes + `, "optional": true}},
		"having": {"column": "days(min(encounter.start_date), zRx)", "gte": 365}`
)

// describedQuestions starts each alias with a z, so that one which reaches a description is found.
var describedQuestions = []struct{ ask, tool, arguments string }{
	{"How many subjects are there?", "demo_count", ``},
	{"Women with asthma who never had COPD", "demo_filter", `"where": {"subject": {"match": {"gender": {"in": "F"}}},
		"condition": [{"match": {"description": {"in": "COPD"}}, "count": {"max": 0}}, {"match": {"description": {"in": "Asthma"}}}]}, "merge_spellings": true`},
	{"Two high HbA1c results since 2020, by gender and age", "demo_count",
		`"where": {"lab": {"match": {"value": {"for": "HbA1c", "gt": 6.5}}, "count": {"min": 2}, "when": {"from": "2020"}}}, "by": ["subject.gender", "bins(subject.age, 40, 65)"]`},
	{"Diabetes by diagnosis or by drug", "demo_filter",
		`"where": {"condition": {"name": "zDx", "match": {"code": {"starts_with": "E11"}}}, "medication": {"name": "zRx", "match": {"name": {"in": "Metformin"}}}}, "either": [["zDx", "zRx"]]`},
	{"A long list of values", "demo_count", `"where": {"condition": {"match": {"code": {"allow_absent": true,
		"in": ["E11.9", "E11.65", "E11.0", "E11.1", "E11.2", "E11.3", "E11.4", "E11.5", "E11.8", "E13.0", "E13.1", "E13.2", "E13.3", "E13.4", "E13.9"]}}}}, "by": ["encounter.department", "encounter.start_date"]`},
	{"Lisinopril within 60 days of any diagnosis of hypertension", "demo_count", `"where": {"condition": {"name": "zDx", "match": {"description": {"in": "Hypertension"}}},
		"medication": {"match": {"name": {"in": "Lisinopril"}}, "when": {"relative_to": "zDx", "from_days": 0, "to_days": 60}}}`},
	{"The latest HbA1c is over 7", "demo_count", `"where": {"lab": {"name": "zA1c", ` + hba1c + `, "pick": "last"}}, "having": {"column": "zA1c.value", "gt": 7}, "stats": "zA1c.value"`},
	{"Two of three conditions, and not a smoker", "demo_filter", `"where": {"condition": [{"name": "zDm", ` + diabetes + `}, {"name": "zCopd", "match": {"description": {"in": "COPD"}}}],
		"encounter": {"name": "zOften", ` + inpatient + `, "count": {"min": 2}}}, "having": {"name": "zOld", "column": "subject.age", "gte": 65},
		"logic": "at_least(2, zDm, zCopd, zOften) and (zOld or not zDm) and not subject.smoker"`},
	{"HbA1c fell by 5% from the first result to the last", "demo_count",
		`"where": {"lab": [{"name": "zFirst", ` + hba1c + `, "pick": "first"}, {"name": "zLast", ` + hba1c + `, "pick": "last"}]}, "logic": "zLast.value / zFirst.value <= 0.95"`},
	{"Three visits within 90 days", "demo_count",
		`"where": {"encounter": [{"name": "zV", "keep_if": "count(zNear) >= 2"}, {"name": "zNear", "when": {"relative_to": "zV", "from_days": 0, "to_days": 90}}]}`},
	{"HbA1c rose by 0.5 within a year", "demo_count", `"where": {"lab": [{"name": "zA", ` + hba1c + `},
		{"name": "zB", ` + hba1c + `, "when": {"relative_to": "zA", "from_days": 1, "to_days": 365}, "keep_if": "zB.value - zA.value >= 0.5"}]}`},
	{"Thirty-day readmissions for each stay, by year", "demo_count", `"where": {"encounter": [{"name": "zStay", ` + inpatient + `},
		{"name": "zBack", ` + inpatient + `, "when": {"relative_to": "end(zStay)", "from_days": 1, "to_days": 30}}]}, "per": "zStay", "share": "zBack", "by": "year(zStay)"`},
	{"The length of a stay, and the days from the first diagnosis", "demo_count", `"where": {"encounter": {"name": "zStay", ` + inpatient + `}, "condition": {"name": "zDm", ` + diabetes + `}},
		"stats": "days(zStay, zStay.end_date)", "by": "bins(days(zDm, zStay), 0, 365)"`},
	{"Diabetics tested in each year", "demo_count", `"periods": {"from": "2020", "to": "2024", "every": "year"}, "share": "zTested", "where": {
		"condition": {` + diabetes + `, "when": {"relative_to": "period", "to_days": -1}}, "lab": {"name": "zTested", ` + hba1c + `, "when": {"during": "period"}}}`},
	{"Admissions in 1,000 person-years", "demo_count", `"where": {"encounter": [{"name": "zSeen"}, {"name": "zStay", ` + inpatient + `}]},
		"rate": {"events": "count(zStay)", "days": "days(min(zSeen), max(zSeen))"}, "by": "subject.race"`},
	{"The year of onset, by diagnosis or drug, and a score", "demo_count", `"where": {"condition": {"name": "zDx", ` + diabetes + `},
		"medication": {"name": "zRx", "match": {"name": {"in": "Metformin"}}}}, "combine": {"name": "zOnset", "of": ["zDx", "zRx"], "pick": "first"},
		"by": ["year(zOnset)", "if(zDx, 1, 0) + if(zRx, 2, 0)"]`},
	{"The first emergency visit with none in the year before", "cohort_rows", `"dataset_id": "demo", "where": {
		"encounter": [{"name": "zEr", "match": {"type": {"in": "Emergency"}}, "pick": "first_qualifying"},
			{"match": {"type": {"in": "Emergency"}}, "when": {"relative_to": "zEr", "from_days": -365, "to_days": -1}, "count": {"max": 0}}],
		"medication": {"name": "zOn", "when": {"overlaps": "start(zEr)"}, "optional": true}}, "columns": ["subject.id", "zEr.start_date", "zEr.cost", "zOn.name", "zOn"]`},
	{"Table 1 of new users", "cohort_compare", newUsers + `, "by": "zRx.name", "columns": ["years(subject.birth_date, zRx)", "subject.smoker", "zA1c.value", "zDm", "count(encounter)"]`},
	{"New users, followed to diabetes", "cohort_follow_up", newUsers + `, "by": "zRx.name", "start": "zRx", "event": "zDm", "competing": "subject.death_date", "max_days": 1825`},
	{"Admissions during the first spell of treatment", "cohort_follow_up", `"dataset_id": "demo", "where": {
		"subject": {"match": {"age": {"gte": 40}}},
		"medication": [{"name": "zSpell", ` + eitherDrug + `, "end": "coalesce(end(zSpell), zSpell + 30)", "merge_days": 30, "pick": "first"},
			{"name": "zDrug", ` + eitherDrug + `, "when": {"relative_to": "zSpell", "from_days": 0, "to_days": 0}}],
		"condition": [{"match": {"description": {"in": "Hypertension"}}, "when": {"relative_to": "zSpell", "to_days": 0}},
			{"match": {"description": {"in": "COPD"}}, "when": {"relative_to": "zSpell", "to_days": -1}, "count": {"max": 0}}],
		"encounter": {"name": "zStay", ` + inpatient + `, "when": {"relative_to": "zSpell", "from_days": 1}, "optional": true}},
		"having": {"column": "days(min(encounter.start_date), zSpell)", "gte": 365},
		"by": "zDrug.name", "start": "zSpell", "event": "zStay", "competing": "subject.death_date", "end": ["end(zSpell) + 30", "subject.last_contact_date"], "max_days": 730`},
}

func TestGoldenDescriptions(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "demouser")
	alias, term := regexp.MustCompile(`\bz[A-Z]`), regexp.MustCompile(`\[[^\]]*\]`)
	var page strings.Builder
	for i, question := range describedQuestions {
		reply := client.Call(question.tool, "{"+question.arguments+"}")
		var lines []string
		defined := map[string]bool{}
		for _, item := range items(reply, "criteria") {
			line := item.(string)
			lines = append(lines, line)
			for place, used := range term.FindAllString(line, -1) {
				defines := place == 0 && (strings.HasPrefix(line, "Definition: [") || strings.HasPrefix(line, "Index date: "))
				if !defined[used] && !defines {
					t.Errorf("%s: %s is used before it is defined", question.ask, used)
				}
				defined[used] = true
			}
		}
		text := strings.Join(lines, "\n")
		if reply.At("description") != text {
			t.Errorf("%s: the description is not the criteria: %s", question.ask, reply.At("description"))
		}
		for _, title := range titlesIn(reply) {
			text += "\n  title: " + title
		}
		if alias.MatchString(text) {
			t.Errorf("%s: an alias is shown:\n%s", question.ask, text)
		}
		fmt.Fprintf(&page, "## %d. %s\n%s\n\n", i+1, question.ask, text)
	}
	testbed.CheckGolden(t, "testdata/descriptions.txt", []byte(page.String()))
}

var titlePattern = regexp.MustCompile(`"title":"([^"]*)"`)

func titlesIn(reply mcptest.Reply) (titles []string) {
	for _, title := range items(reply, "titles") {
		titles = append(titles, title.(string))
	}
	for _, found := range titlePattern.FindAllStringSubmatch(reply.Text, -1) {
		if len(titles) == 0 || titles[len(titles)-1] != found[1] {
			titles = append(titles, found[1])
		}
	}
	return titles
}

func TestADescriptionCountsTheVisibleSubjectsAsAnyCountIs(t *testing.T) {
	const women = `{"where": {"subject": {"match": {"gender": {"in": "F"}}}}}`
	mcptest.Connect(t, testbed.Demo(t), "sitea").Call("demo_filter", women).Holds("description", "may see 173 subjects")

	strict := mcptest.Connect(t, testbed.Demo(t), "agguser", "COUNT_PRIVACY=")
	released := strict.Call("demo_count", `{}`).Int("subject_count")
	strict.Call("demo_count", women).Holds("description", fmt.Sprintf("may see about %d subjects", released))

	mcptest.ConnectTo(t, stays(), "agg").Call("stays_count", `{}`).Holds("description", "too few subjects to count")
}

func TestADescriptionSaysWhatAnUnmetAnchorDoes(t *testing.T) {
	reply := mcptest.ConnectTo(t, stays(), "deid").Call("stays_count", `{"where": {"stay": [
		{"name": "a", "optional": true}, {"when": {"relative_to": "a", "from_days": 1}, "count": {"max": 0}}]}}`)
	reply.Want("subject_count", 0)
	reply.Holds("description", "Unless there is at least 1 [stay] record")
}

func TestALongTestIsDescribedOnce(t *testing.T) {
	testbed.Slow(t)
	tests := []string{`{"name": "t0", "column": "count(stay)", "gte": 1}`}
	for i := range 10 {
		tests = append(tests, fmt.Sprintf(`{"name": "t%d", "column": "t%d and t%[2]d", "is": true}`, i+1, i))
	}
	reply := mcptest.ConnectTo(t, stays(), "deid").Call("stays_count", `{"having": [`+strings.Join(tests, ",")+`]}`)
	if size := len(reply.At("description").(string)); size > 5000 {
		t.Errorf("the description has %d bytes", size)
	}
}
