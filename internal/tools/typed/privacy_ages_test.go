package typed_test

import (
	"fmt"
	"testing"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestNoComparisonDividesThoseOver89(t *testing.T) {
	testbed.Slow(t)
	connect := village(t)
	deid, phi := connect("deid"), connect("phi")
	const lived = "years(subject.born, min(visit.seen))"
	for _, age := range []string{"subject.age", lived} {
		for _, form := range []string{
			"%s > 95", "95 < %s", "%s = 97", "%s in (64, 97)", "%s != 90", "%s <= 90", "abs(%s) > 95", "floor(%s) > 95", "mean(%s) > 95", "median(%s) > 95",
			"coalesce(%s, 0) > 95", "max(%s, 18) > 95", "if(subject.height > 0, %s) > 95", "coalesce(%s, %[1]s) > 95",
		} {
			logic := map[string]any{"logic": fmt.Sprintf(form, age)}
			if reply := deid.Try("village_count", logic); !reply.Refused {
				t.Errorf("%v is answered: %s", logic, reply.Text)
			}
			phi.Call("village_count", logic)
		}
		deid.Refused("village_count", map[string]any{"by": "bins(coalesce(" + age + ", 0), 65, 95)"}, "90 and over")
		// These do not divide them.
		for _, form := range []string{"coalesce(%s, 0) >= 90", "floor(%s) > 89", "max(%s, 18) < 90"} {
			logic := map[string]any{"logic": fmt.Sprintf(form, age)}
			deid.Call("village_count", logic).Want("subject_count", phi.Call("village_count", logic).Int("subject_count"))
		}
		// What arithmetic makes of an age cannot be refused by its bound, so the reply tells of the cap.
		for _, form := range []string{"%s + 0 > 95", "%s > subject.height - 55"} {
			reply := deid.Call("village_count", map[string]any{"logic": fmt.Sprintf(form, age)})
			reply.Want("subject_count", 0)
			reply.Holds("warnings", "read as 90")
		}
	}
}

func TestAnEndCannotBringAnAgeUnderTheCap(t *testing.T) {
	testbed.Slow(t)
	visits := synthetic.Records{"visit": {{"age": 20_000}, {"age": 35_500}}}
	site := testbed.Install(t, synthetic.Deployment{
		Users: []synthetic.User{{Name: "user", Grants: []synthetic.Grant{{Dataset: "old", Level: "deid"}}}},
		Datasets: []synthetic.Dataset{{ID: "old", Subjects: synthetic.List(synthetic.Subject{Records: visits}), Collections: []synthetic.Collection{
			{ID: "subject", Concepts: []synthetic.Concept{{ID: "sex", Handler: synthetic.Category}}},
			{ID: "visit", EventStart: "age", Concepts: []synthetic.Concept{{ID: "age", Handler: synthetic.DetailedAge}}},
		}}},
	})
	client := mcptest.Server{Site: site, User: "user", Datasets: mcptest.Generate(t, site, kit.Overrides{EventAges: true}), Settings: testbed.SafeDefaults}.Connect(t)
	for _, end := range []string{"max(visit.age) - 5000", "max(visit.age) + (0 - 5000)", "coalesce(max(visit.age) - 5000, v)"} {
		client.Call("old_count", `{"where": {"visit": {"name": "v", "pick": "first", "end": "`+end+`"}}, "stats": "days(v, end(v))"}`).Want("stats.max", 32_872-5000-20_000)
	}
}
