package compat_test

import (
	"math"
	"testing"

	"chiron-mcp/generator/kit"
	s "chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func byRows(sets, concept string) string {
	return wardArgs(sets, `"rows": ["`+concept+`"], "cols": []`)
}

func TestT3T5CrosstabsGiveEveryCellAndNoValue(t *testing.T) {
	site := installWard(t)
	client := site.as(t, "deid")
	reply := client.Call(crosstabTool, wardArgs("", `"rows": ["sex"], "cols": ["race"]`))
	reply.Want("result", `{"header": ["sex", "race", "subject count"], "records": [["F", "Asian", 1], ["F", "White", 2], ["M", null, 1], [null, null, 1]]}`)
	reply.Want("analysis_def.cols.0.concept_id", `"race"`)

	reply = client.Call(crosstabTool, wardArgs("", `"rows": [], "cols": ["dx"]`))
	reply.Want("result.records", `[["Asthma", 1], ["Diabetes", 1], ["unmapped X", 1], [null, 4]]`)
	reply.Want("analysis_def.rows", nil)

	client.Refused(crosstabTool, wardArgs("", `"rows": [], "cols": []`), "at least one concept")
	client.Refused(crosstabTool, wardArgs("", `"rows": ["sex"], "cols": ["none"]`), "No published concept 'none'")
	client.Refused(crosstabTool, wardArgs("", `"rows": ["sex"], "cols": ["sex"]`), "concepts can't be used multiple times")
	site.as(t, "deid", "CROSSTABS=0").Refused(crosstabTool, byRows("", "sex"), "turned off")
}

func TestT4BinsHoldTheirValues(t *testing.T) {
	site := installWard(t)
	for _, test := range []struct{ user, sets, concept, want string }{
		{"deid", "", "cost", `[["-200 - -101", 1], ["0 - 99", 1], ["300 - 399", 1], ["NaN", 1], [null, 2]]`},
		{"deid", wardSet("A", "visit", "cost", `"min": 0, "max": 100`), "cost", `[["10 - 19", 1], ["70 - 79", 1]]`},
		{"deid", wardSet("A", "visit", "cost", `"min": 0, "max": 20`), "cost", `[[10, 1]]`},
		{"deid", wardSubjects("P4"), "cost", `[[null, 1]]`},
		{"deid", "", "age", `[["0 - 9", 1], ["10 - 19", 1], ["50 - 59", 1], [null, 1]]`},
		{"deid", "", "kids", `[[9, 1], [10, 1], ["many", 1], [null, 1]]`},
		{"deid", wardSubjects("P1"), "born", `[["1980s", 1]]`},
		{"north", "", "born", `[["1980", 2]]`},
		{"phi", "", "born", `[["1950s", 1], ["1980s", 2], [null, 1]]`},
		{"phi", wardSubjects("P2"), "day", `[["2021", 1]]`},
	} {
		site.as(t, test.user).Call(crosstabTool, byRows(test.sets, test.concept)).Want("result.records", test.want)
	}
}

func TestExtremeNumbersInTables(t *testing.T) {
	site := testbed.Install(t, s.Deployment{
		Datasets: []s.Dataset{{
			ID: "ward",
			Collections: []s.Collection{{ID: "subject", Concepts: []s.Concept{
				{ID: "whole", Handler: s.Integer, Multi: true}, {ID: "real", Handler: s.Float, Multi: true},
			}}},
			Subjects: s.List(s.Subject{Values: s.Record{
				"whole": []int64{math.MinInt64, 999_999_999_999_999_999}, "real": []float64{-math.MaxFloat64, math.MaxFloat64, math.Inf(1)},
			}}),
		}},
		Users: []s.User{{Name: "ann", Grants: []s.Grant{{Dataset: "ward", Level: "deid"}}}},
	})
	client := mcptest.Server{Site: site, User: "ann", Datasets: mcptest.Generate(t, site, kit.Overrides{NotIdentifiers: harmless})}.Connect(t)
	client.Call(crosstabTool, byRows("", "whole")).
		Want("result.records", `[["-10000000000000000000 - -9000000000000000001", 1], ["0 - 999999999999999999", 1]]`)
	client.Call(crosstabTool, byRows("", "real")).Want("result.records.2", `["Infinity", 1]`)
	client.Call(runTableTool, wardTable("", "whole:sum | real:sum | real:max", `"format": "csv"`)).
		Want("csv", `"whole (sum),real (sum),real (max)\r\n-8223372036854775809,Infinity,Infinity\r\n"`)
}

func TestF15CrosstabsHideTheFew(t *testing.T) {
	agg := installWard(t).as(t, "agg", "MASK_LIMIT=1")
	agg.Call(crosstabTool, byRows("", "sex")).Want("result.records", `[["F", 2], ["M", "<1"], [null, "<1"]]`)
	agg.Call(crosstabTool, byRows("", "tube")).Want("result.records", `[[null, 2]]`)
	agg.Call(crosstabTool, byRows(wardSubjects("nobody"), "sex")).Want("result.records", `[]`)
	agg.Refused(crosstabTool, byRows(wardSubjects("P1"), "sex"), "too small")
	// The cohort is everybody, but only P1 would have a row.
	agg.Refused(crosstabTool, byRows(wardSet("A", "visit", "kind", `"categories": ["Home"]`, atLeastZero), "kind"), "too small")
}
