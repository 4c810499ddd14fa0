package compat_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestTableRows(t *testing.T) {
	// The pairs join a PHI date to an open one, which needs PHI access.
	client := installWard(t).as(t, "phi", "MAX_ACCESS_LEVEL=phi")
	er := wardSet("A", "visit", "kind", `"categories": ["ER"]`)
	home := wardSet("B", "visit", "kind", `"categories": ["Home"]`)
	after := func(target string, from, to int) string {
		return fmt.Sprintf(`"event_rule": {"type": "relative_to_other_event", "target_entry_id": %q, "reference_date": "start",
			"range_start_days_from_target": %d, "range_start_target": "start", "range_end_days_from_target": %d, "range_end_target": "start"}`, target, from, to)
	}
	drugSoonAfterVisit := wardSet("A", "visit", "", "") + "," + wardSet("D", "drug", "", "", after("A", 0, 320))
	p1 := wardSubjects("P1")
	for _, test := range []struct{ name, sets, columns, want string }{
		{"a row is a group", "", "sex | id:count_all", `[["F", 2], ["M", 1], [null, 1]]`},
		{"default columns", wardSubjects("P1", "P4"), "", `[["P1", "F", ["Clinic", "ER", "Home"]], ["P4", null, null]]`},
		{"cross product", p1, "race | med", `[["Asian", "Aspirin"], ["Asian", "Statin"], ["White", "Aspirin"], ["White", "Statin"]]`},
		{"joins do not inflate", p1, "sex | race:count_all | cost:sum | pain:sum", `[["F", 2, 400, 13]]`},
		{"a shared record counts once", "", "sex | size:sum", `[["F", 15], ["M", null], [null, null]]`},
		{"a stacked value is the aggregate's", p1, "pain | pain:sum | cost:count_all", `[[2, 4, 2], [9, 9, 1], [null, null, 2]]`},
		{"root sets test the pick", wardSet("R", "subject", "race", `"categories": ["Asian"]`), "id | race:list_all", `[["P1", "Asian"]]`},
		{"an exclusion hides no value", wardSet("R", "subject", "race", `"categories": ["x"], "exclude_selected": true`), "race", `[["Asian"], ["White"], [null]]`},
		{"any set admits a record", er + "," + home, "visit_id", `[["V1"], ["V4"]]`},
		{"an empty set admits all, if stacked", er + "," + p1 + "," + wardSet("B", "visit", "", ""), "kind", `[["Clinic"], ["ER"], ["Home"]]`},
		{"an empty set is skipped, if aggregated", er + "," + wardSet("B", "visit", "", ""), "kind:list_distinct", `[["ER"]]`},
		{"one set, by name", er + "," + home, `cost:sum | cost:sum "aggregation_criteria_set": "B"`, `[[379, 79]]`},
		{"a stacked record is judged whole", wardSet("A", "visit", "pain", `"min": 5`), "pain", `[[2], [9]]`},
		{"only passing values are aggregated", wardSet("A", "visit", "pain", `"min": 5`), "pain:list_all", `[[9]]`},
		{"related", p1, "visit_id | tube", `[["V1", "S1"], ["V1", "S3"], ["V2", null], ["V3", null], ["V4", null]]`},
		{"related by a key that leads nowhere too", p1, "tube | visit_id", `[["S1", "V1"], ["S2", null]]`},
		{"related and aggregated", p1, "tube | cost:sum", `[["S1", 300], ["S2", null]]`},
		{"pairs on the spine", drugSoonAfterVisit, "visit_id | med", `[["V1", "Aspirin"], ["V2", "Statin"], ["V3", "Aspirin"]]`},
		{"the partners of a row", drugSoonAfterVisit, "med | visit_id:list_all", `[["Aspirin", ["V1", "V3"]], ["Statin", "V2"]]`},
		{"records with some partner", drugSoonAfterVisit, "visit_id:list_all", `[[["V1", "V2", "V3"]]]`},
		{"a pair within a collection", er + "," + wardSet("B", "visit", "", "", after("A", 1, 200)), "visit_id", `[["V1"], ["V2"]]`},
	} {
		t.Run(test.name, func(t *testing.T) {
			client.For(t).Call(runTableTool, wardTable(test.sets, test.columns)).Want("records", test.want)
		})
	}
}

func TestColumnWhere(t *testing.T) {
	client := installWard(t).as(t, "deid")
	const clinic = ` "where": {"match": {"kind": {"in": ["Clinic"]}}}`
	hasER := wardSet("A", "visit", "kind", `"categories": ["ER"]`)

	reply := client.Call(runTableTool, wardTable(hasER, "id | cost:sum | cost:sum"+clinic+
		` | pain:list_all "where": {"name": "Bad", "match": {"pain": {"gte": 5}}} | cost:sum "where": {"when": {"from": "2022"}}`))
	reply.Want("records", `[["P1", 300, 21, 9, 10.5], ["P2", -164, null, null, null]]`)
	reply.Want("header.3", `"[Bad] pain (list all)"`)

	reply = client.Call(runTableTool, wardTable(hasER, "id | visit_id"+clinic+" | cost"))
	reply.Want("records", `[["P1", "V2", 10.5], ["P1", "V3", 10.5], ["P2", null, null]]`)
	reply.Want("warnings", `[]`)

	for columns, refusal := range map[string]string{
		`cost:sum "where": {"match": {"kind": {"in": ["Clinik"]}}}`:          "Clinic",
		`cost:sum "where": {"when": {"from": "2020-06-01"}}`:                 "PHI",
		`id:count_all "where": {"match": {"mrn": {"in": ["MRN1"]}}}`:         "PHI",
		`cost:sum "where": {"count": {"min": 2}}`:                            "takes no count",
		`id "where": {"match": {"sex": {"in": ["F"]}}}`:                      "takes no where",
		`cost:sum "aggregation_criteria_set": "A",` + clinic:                 "not both",
		"cost" + clinic + ` | paid "where": {"match": {"cost": {"gte": 1}}}`: "share one where",
	} {
		client.Refused(runTableTool, wardTable("", columns), refusal)
	}
}

func TestTableSort(t *testing.T) {
	client := installWard(t).as(t, "deid")
	for _, test := range []struct{ columns, sort, want string }{
		{"id | kids", `{"concept_id": "kids", "direction": "desc"}`, "P4 P3 P1 P2"},
		{"id | sex | age", `[{"column": 2}, {"column": 3, "direction": "desc"}]`, "P2 P1 P3 P4"},
		{"id | cost:sum", `{"column": 2}`, "P2 P1 P3 P4"},
		{"id | cost:count_all", `{"column": 2}`, "P3 P4 P2 P1"},
		{"id | race:list_distinct", `{"column": 2}`, "P3 P4 P1 P2"},
		{"id | kids:list_all", `{"column": 2, "direction": "desc"}`, "P3 P1 P2 P4"},
	} {
		var ids []string
		for page := range 4 {
			reply := client.Call(runTableTool, wardTable("", test.columns, `"sort": `+test.sort, fmt.Sprintf(`"page": %d, "records_per_page": 1`, page+1)))
			ids = append(ids, fmt.Sprint(reply.At("records.0.0")))
		}
		if got := strings.Join(ids, " "); got != test.want {
			t.Errorf("%s by %s: got %s, want %s", test.columns, test.sort, got, test.want)
		}
	}
	for _, sort := range []string{`{}`, `{"column": 3}`, `{"concept_id": "cost"}`, `{"concept_id": "mrn"}`} {
		client.Refused(runTableTool, wardTable("", "cost:min | cost:max", `"sort": `+sort), "sort: each item must name")
	}
}

func TestTableAsCSV(t *testing.T) {
	client := installWard(t).as(t, "deid")
	columns := `kind "alias": "+\"csv\":\"-\"" | cost | race:list_all`
	want := `"'+""csv"":""-""",cost,race (list all)` + "\r\n" + `"'=Say ""ah""",NaN,White` + "\r\nER,-164.5,White\r\n"
	for tool, more := range map[string]string{runTableTool: `"page": 1`, exportTool: `"acknowledged_record_count": 2`} {
		reply := client.Call(tool, wardTable(wardSubjects("P2"), columns, `"format": "csv"`, more))
		if got := reply.At("csv"); got != want {
			t.Errorf("%s: got %q, want %q", tool, got, want)
		}
		reply.Want("records", `[]`)
	}
}
