package compat_test

import (
	"math"
	"testing"

	"chiron-mcp/generator/kit"
	s "chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// Each column is run for P1, who has records, and P4, who has none. It is run
// again sorted by itself, which aggregates every group and compares the results.
func TestAggregationMethods(t *testing.T) {
	client := installWard(t).as(t, "phi")
	for _, test := range []struct{ column, settings, header, some, none string }{
		{"kind:list_distinct", ``, "kind (list distinct)", `["Clinic", "ER", "Home"]`, `null`},
		{"paid:list_distinct", ``, "paid (list distinct)", `true`, `null`},
		{"grade:list_distinct", ``, "grade (list distinct)", `[9.5, 10, "high"]`, `null`},
		{"dx:list_distinct", ``, "dx (list distinct)", `["Asthma", "Diabetes"]`, `null`},
		{"pain:list_all", ``, "pain (list all)", `[2, 2, 9]`, `null`},
		{"pain:list_all", `"list_all_include_nulls": "yes"`, "pain (list all)", `[2, 2, 9, null, null]`, `null`},
		{"kind:list_all", `"list_all_ordering": "event_date"`, "kind (list all)", `["ER", "Clinic", "Clinic"]`, `null`},
		{"name:list_all", ``, "name (list all)", `"Zoë Adams"`, `null`},
		{"pain:count_all", ``, "pain (count all)", `3`, `0`},
		{"pain:count_distinct", ``, "pain (count distinct)", `2`, `0`},
		{"grade:count_all", ``, "grade (count all)", `3`, `0`},
		{"age:count_all", ``, "age (count all)", `1`, `0`},
		{"kind:most_frequent", ``, "kind (most frequent value)", `"Clinic"`, `null`},
		{"kind:most_frequent", `"most_frequent_ordinal_position": "2"`, "kind (2nd most frequent value)", `"ER"`, `null`},
		{"kind:most_frequent", `"most_frequent_return_value": "count"`, "kind (most frequent count)", `2`, `0`},
		{"paid:most_frequent", `"most_frequent_return_value": "value_and_count"`, "paid (most frequent count/value)", `"(2) True"`, `"(0)"`},
		{"pain:earliest", ``, "pain (earliest)", `2`, `null`},
		{"pain:latest", ``, "pain (latest)", `null`, `null`},
		{"grade:latest", `"latest_ordinal_position": 2`, "grade (2nd latest)", `"high"`, `null`},
		{"kind:earliest", `"earliest_ordinal_position": 11`, "kind (11th earliest)", `null`, `null`},
		{"med:earliest", ``, "med (earliest)", `"Aspirin"`, `null`},
		{"med:latest", `"latest_ordinal_position": 2`, "med (2nd latest)", `"Statin"`, `null`},
		{"cost:min", `"min_ordinal_position": 2`, "cost (2nd lowest)", `10.5`, `null`},
		{"cost:max", ``, "cost (max)", `300`, `null`},
		{"grade:max", ``, "grade (max)", `10`, `null`},
		{"cost:min", `"min_return_value": "count"`, "cost (count min occurrences)", `2`, `0`},
		{"cost:min", `"min_return_value": "earliest_date"`, "cost (first date of min value)", `"2020-06-01"`, `null`},
		{"cost:min", `"min_return_value": "latest_date"`, "cost (latest date of min value)", `"2022-03-01"`, `null`},
		{"cost:min", `"min_return_value": "all_dates"`, "cost (all dates of min value)", `["2020-06-01", "2022-03-01"]`, `[]`},
		{"cost:max", `"max_return_value": "all_dates"`, "cost (all dates of max value)", `"2020-01-05"`, `[]`},
		{"day:min_date", ``, "day (earliest)", `"2020-01-05"`, `null`},
		{"day:max_date", `"max_date_ordinal_position": 3`, "day (3rd latest)", `"2020-01-05"`, `null`},
		{"pain:average", ``, "pain (average)", `4.33`, `null`},
		{"cost:sum", ``, "cost (sum)", `400`, `null`},
		{"age:sum", ``, "age (sum)", `"2 years, 1 days"`, `null`},
		{"cost:median", ``, "cost (median)", `44.8`, `null`},
		{"pain:median", ``, "pain (median)", `2`, `null`},
		{"pain:std_dev", ``, "pain (std dev)", `4.04`, `null`},
		{"kind:has_value", `"values": ["ER"]`, `kind has value "ER"`, `true`, `false`},
		{"kind:has_value", `"values": ["er"]`, `kind has value "er"`, `false`, `false`},
		{"kind:has_value", `"values": ["ER", "Clinic"], "return_value": "count"`, `kind has value "ER" + 1 more (count)`, `3`, `0`},
		{"kind:has_value", `"values": "ER", "return_value": "all_dates"`, `kind has value "ER" (all occurrence dates)`, `["2020-01-05"]`, `null`},
		{"med:has_value", `"values": "Aspirin", "return_value": "all_dates"`, `med has value "Aspirin" (all occurrence dates)`, `["2020-01-06", "2023-01-01"]`, `null`},
		{"med:has_value", `"values": "Aspirin", "return_value": "latest_date"`, `med has value "Aspirin" (latest occurrence date)`, `"2023-01-01"`, `null`},
		{"dx:has_value_text", `"values_text": ["Asthma", "E11"], "return_value_text": "all_values"`, `dx has value "Asthma" + 1 more (all occurrences)`, `["Asthma", "Diabetes"]`, `null`},
		{"visit_id:has_value_text", `"values_text": ["V2", "V3", "V4"], "return_value_text": "latest_value"`, `visit_id has value "V2" + 2 more (latest occurrence)`, `"V3"`, `null`},
		{"name:has_value_text", `"values_text": "Zoë Adams"`, `name has value "Zoë Adams"`, `true`, `false`},
	} {
		t.Run(test.header, func(t *testing.T) {
			columns := "id | " + test.column + withSettings(test.settings)
			reply := client.For(t).Call(runTableTool, wardTable(wardSubjects("P1", "P4"), columns))
			reply.Want("header", []string{"id", test.header})
			reply.Want("records", `[["P1", `+test.some+`], ["P4", `+test.none+`]]`)

			sorted := client.For(t).Call(runTableTool, wardTable(wardSubjects("P1", "P4"), columns, `"sort": {"column": 2}`))
			if sorted.At("records.0.0") == "P1" {
				sorted.Want("records", reply.At("records"))
			} else {
				sorted.Want("records", []any{reply.At("records.1"), reply.At("records.0")})
			}
		})
	}
}

func TestF9EventDatesFollowTheirConceptsVerdict(t *testing.T) {
	site := installWard(t)
	dates := "cost:min" + withSettings(`"min_return_value": "latest_date"`) +
		" | pain:min" + withSettings(`"min_return_value": "all_dates"`) +
		" | kind:has_value" + withSettings(`"values": ["ER", "Clinic"], "return_value": "all_dates"`) +
		" | day:list_all | day:count_distinct | day:min_date | cost:earliest"
	site.as(t, "deid").Call(runTableTool, wardTable(wardSubjects("P1"), dates)).
		Want("records", `[[2022, [2020, 2020], [2020, 2022], [2020, 2020, 2022], 2, 2020, 300]]`)

	north := site.as(t, "north")
	for _, column := range []string{
		"cost:latest", "cost:max" + withSettings(`"max_return_value": "all_dates"`), "cost:list_all" + withSettings(`"list_all_ordering": "event_date"`),
	} {
		north.Refused(runTableTool, wardTable("", column), "not allowed to access the event dates")
	}
}

func TestPHIDatesAreGroupedAndSortedAsYears(t *testing.T) {
	client := installWard(t).as(t, "deid")
	// P2 was born before P1, in the same year.
	client.Call(runTableTool, wardTable("", "born | id")).Want("records", `[[1955, "P3"], [1980, "P1"], [1980, "P2"], [null, "P4"]]`)
	client.Call(runTableTool, wardTable("", "born:min_date | id")).Want("records", `[[1955, "P3"], [1980, "P1"], [1980, "P2"], [null, "P4"]]`)
	client.Call(runTableTool, wardTable("", "born")).Want("record_count", 3)
}

func TestT12CustomSortShowsItsValueInItsOrder(t *testing.T) {
	client := installWard(t).as(t, "deid")
	client.Call(runTableTool, wardTable("", "name")).Want("records", `[["Zoë Adams"], ["Al Young"], [null]]`)
	client.Call(runTableTool, wardTable("", "name:list_distinct | name:most_frequent")).Want("records", `[[["Zoë Adams", "Al Young"], "Zoë Adams"]]`)
}

func TestT13NumbersInTables(t *testing.T) {
	client := installWard(t).as(t, "deid")
	client.Call(runTableTool, wardTable(wardSubjects("P2"), "cost:average | cost:max | cost:median | cost:std_dev | cost:list_all")).
		Want("records", `[[-164, -164.5, -164, null, [-164.5, "NaN"]]]`)
	client.Call(runTableTool, wardTable(wardSubjects("P1", "P2"), "age:std_dev")).Want("records", `[[2311.53]]`)
	client.Call(runTableTool, wardTable("", "kids")).Want("records", `[[9], [10], ["many"], [null]]`)
	client.Call(runTableTool, wardTable("", "kind:has_value"+withSettings(`"values": ["=Say \"ah\""]`))).Want("records", `[[true]]`)
}

func TestEventsKeptByAgeOrderButGiveNoDates(t *testing.T) {
	site := testbed.Install(t, s.Deployment{
		Datasets: []s.Dataset{{
			ID: "ward",
			Collections: []s.Collection{
				{ID: "subject", Concepts: []s.Concept{{ID: "id", Handler: s.Text}}},
				{ID: "lab", EventStart: "at", Concepts: []s.Concept{{ID: "at", Handler: s.DetailedAge}, {ID: "value", Handler: s.Integer}}},
			},
			Subjects: s.List(s.Subject{
				Values:  s.Record{"id": "P1"},
				Records: s.Records{"lab": {{"at": 900, "value": 1}, {"at": 80, "value": 2}, {"value": 3}, {"at": math.NaN(), "value": 4}}},
			}),
		}},
		Users: []s.User{{Name: "ann", Grants: []s.Grant{{Dataset: "ward", Level: "deid"}}}},
	})
	client := mcptest.Server{Site: site, User: "ann", Datasets: mcptest.Generate(t, site, kit.Overrides{NotIdentifiers: harmless, EventAges: true})}.Connect(t)
	client.Call(runTableTool, wardTable("", "value:earliest | value:latest")).Want("records", `[[2, 1]]`)
	client.Refused(runTableTool, wardTable("", "value:max"+withSettings(`"max_return_value": "latest_date"`)), "kept by age")
	client.Refused(runTableTool, wardTable("", ""), "has no default ones")
}
