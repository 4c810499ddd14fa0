package compat_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/tools"
)

const (
	findTool     = "chiron_find_concepts"
	valuesTool   = "chiron_concept_values"
	describeTool = "chiron_describe_concept"
)

func TestConceptValuesCountEachRecordOnce(t *testing.T) {
	client := serveRegistry(t, registry())("deid")
	for arguments, want := range map[string]string{
		inRegistry("tags"):     "a 1 1; b 1 1",
		inRegistry("readings"): "2 1 1; 3 1 1",
		inRegistry("size"):     "40 1 12",
		inRegistry("calls"):    "2001 1 1; 2003 1 1",
		inRegistry("dx"):       "Asthma 2 2; COPD 1 1; unmapped X 1 1",
		inRegistry("level"):    "-Infinity 1 1; 1 1 1; 1e+200 1 1; Infinity 1 1; NaN 1 1",
		inRegistry("age"):      "365 1 1; 368 1 1",
		// The cohort narrows records of its own collection, and values of the root.
		inRegistry("kind", narrowedTo("visit", `"concept_id": "fee", "min": 11`)):              "routine 1 1; urgent 1 1",
		inRegistry("kind", narrowedTo("subject", `"concept_id": "rank", "max": 2`)):            "routine 2 2; urgent 1 1",
		inRegistry("tags", narrowedTo("subject", `"concept_id": "tags", "categories": ["b"]`)): "b 1 1",
	} {
		wantCounts(t, client.Call(valuesTool, arguments), want)
	}
}

// The server joins a category's lookup table itself, in three ways, unless it has too many values.
func TestEveryWayToJoinALookupTableCountsAlike(t *testing.T) {
	dataset := registry()
	visits := dataset.Collection("visit")
	visits.Concepts = append(visits.Concepts,
		synthetic.Concept{ID: "signs", Handler: synthetic.Category, Multi: true}, synthetic.Concept{ID: "lots", Handler: synthetic.Category, Multi: true})
	subjects := slices.Collect(dataset.Subjects)
	lots := []string{"lot", "lot"}
	for i := range tools.MaxListedValues {
		lots = append(lots, fmt.Sprint("lot", i))
	}
	maps.Copy(subjects[0].Records["visit"][0], synthetic.Record{"signs": []any{"rash", "ache", "rash", nil}, "lots": lots})
	maps.Copy(subjects[0].Records["visit"][1], synthetic.Record{"signs": "rash", "lots": "lot"})
	subjects[1].Records["visit"][0]["signs"], subjects[11].Records["visit"][0]["signs"] = "rash", "cough"
	client := serveRegistry(t, dataset)("deid")
	upTo := func(rank string) string { return narrowedTo("subject", `"concept_id": "rank", "max": `+rank) }
	for arguments, want := range map[string]string{
		inRegistry("signs"):            "rash 3 2; ache 1 1; cough 1 1",
		inRegistry("signs", upTo("5")): "rash 3 2; ache 1 1",
		inRegistry("signs", upTo("0")): "",
		inRegistry("signs", narrowedTo("visit", `"concept_id": "signs", "categories": ["ache"]`)): "ache 1 1; rash 1 1",
		inRegistry("lots", `"limit": 2`): "lot 2 1; lot0 1 1",
	} {
		wantCounts(t, client.Call(valuesTool, arguments), want)
	}
}

func TestConceptsMayBeNamedLikeOurSQLAliases(t *testing.T) {
	numbers, texts := strings.Fields("bin value record finite missing key0"), strings.Fields("text subject field rank records")
	record, collection := synthetic.Record{}, synthetic.Collection{ID: "found"}
	for _, id := range numbers {
		record[id], collection.Concepts = 7, append(collection.Concepts, synthetic.Concept{ID: id, Handler: synthetic.Integer})
	}
	for _, id := range texts {
		record[id], collection.Concepts = "seven", append(collection.Concepts, synthetic.Concept{ID: id, Handler: synthetic.Text})
	}
	client := mcptest.ConnectTo(t, synthetic.Dataset{
		ID: "reg", Subjects: synthetic.List(synthetic.Subject{Records: synthetic.Records{"found": {record}}}),
		Collections: []synthetic.Collection{{ID: "pairs", Concepts: []synthetic.Concept{{ID: "sex", Handler: synthetic.Category}}}, collection},
	}, "deid")
	for _, id := range numbers {
		client.Call(describeTool, inRegistry(id)).Want("statistics.histogram_data", `[["[7 - 7]", 1]]`)
	}
	for _, id := range slices.Concat(numbers, texts) {
		wantCounts(t, client.Call(valuesTool, inRegistry(id)), fmt.Sprint(record[id], " 1 1"))
	}
	client.Call(textTool, `{"dataset_id": "reg", "query": "seven"}`).Want("count", len(texts))
}

func TestT12ValuesAreCells(t *testing.T) {
	client := serveRegistry(t, registry())("deid")
	wantEach(t, client.Call(valuesTool, inRegistry("name")), "values", "category", `["Zoë Abel","Al Zorn"]`)
	wantEach(t, client.Call(valuesTool, inRegistry("score")), "values", "category", `[9,10,"high"]`)
	client.Call(describeTool, inRegistry("name")).Want("statistics.values", `["Zoë Abel", "Al Zorn"]`)
}

func TestStatisticsOfEachKind(t *testing.T) {
	client := serveRegistry(t, registry())("deid")
	for concept, wants := range map[string]map[string]string{
		"tags": {"count_missing_values": "11", "max_count": "1", "truncated": "false"},
		"score": {
			"count_missing_values": "3", "count_subjects_with_missing_values": "2",
			"stats":  `{"count_non_null": 2, "unique_patients": 1, "min": 9, "max": 10, "avg": 9.5}`,
			"values": `[{"category": "high", "count": 1, "uniquePatientCount": 1}]`, "histogram_data": `[["[9 - 10]", 2]]`,
		},
		"readings": {"count_missing_values": "5", "stats.count_non_null": "2", "stats.avg": "2.5", "histogram_data": `[["[2 - 2.5)", 1], ["[2.5 - 3]", 1]]`},
		"fee":      {"count_missing_values": "0", "stats": `{"count_non_null": 13, "unique_patients": 12, "min": 0, "max": 50, "avg": 8.92}`},
		"size":     {"stats.count_non_null": "1", "stats.unique_patients": "12", "histogram_data": `[["[40 - 40]", 1]]`},
		"calls":    {"stats": `{"count_non_null": 2, "unique_patients": 1, "min": 2001, "max": 2003}`, "histogram_data": `[["2001 - 2001", 2], ["2002 - 2003", 1]]`},
		"age": {
			"stats.min": `"1 years, 0 days"`, "stats.max_year": "1", "stats.max_day": "3",
			"histogram_data": `[["1y", 1], ["1y,1d", 0], ["1y,2d", 0], ["1y,3d", 1]]`,
		},
		"dx": {
			"values": `["Asthma", "COPD", "unmapped X"]`, "count_unknown_ontology_values": "1",
			"root_items": `[{"category": "J", "count": 3, "uniquePatientCount": 2}]`,
		},
	} {
		t.Run(concept, func(t *testing.T) {
			reply := client.For(t).Call(describeTool, inRegistry(concept))
			for path, want := range wants {
				reply.Want("statistics."+path, want)
			}
		})
	}
	client.Call(describeTool, inRegistry("dx")).Want("filter_input.processor", `"CohortDefOntology"`)
}

func TestT13StatisticsSkipWhatIsNotFinite(t *testing.T) {
	reply := serveRegistry(t, registry())("deid").Call(describeTool, inRegistry("level"))
	reply.Want("statistics", `{"count_missing_values": 1, "count_subjects_with_missing_values": 1,
		"stats": {"count_non_null": 2, "count_not_finite": 3, "unique_patients": 2, "min": 1, "max": 1e200, "avg": 5e199},
		"histogram_data": [["[1.00e+00 - 5.00e+199)", 1], ["[5.00e+199 - 1.00e+200]", 1]]}`)
}

func TestF2StatisticsFollowALoweredGrant(t *testing.T) {
	site := testbed.Demo(t)
	client := mcptest.Connect(t, site, "admin", "MAX_ACCESS_LEVEL=phi")
	const birth, language = `{"dataset_id": "demo", "concept_id": "demo__subject__birth_date"}`, `{"dataset_id": "demo", "concept_id": "demo__subject__language"}`
	exact := client.Call(describeTool, birth).At("statistics.stats.min").(string)
	if reply := client.Call(describeTool, language); !strings.Contains(reply.Text, `"Icelandic","count":3`) {
		t.Errorf("no exact count in %s", reply.Text)
	}
	site.ExecMetadata(t, "UPDATE chiron_chironuser SET access_level = 'agg'")
	client.Call(describeTool, birth).Want("statistics.stats.min", exact[:4])
	wantNoneOf(t, client.Call(describeTool, language).Text, `"Icelandic","count":3`)
}

func TestF7StatisticsNeedThePrefilterConcept(t *testing.T) {
	as := serveRegistry(t, registry())
	as("deid").Refused(describeTool, inRegistry("level", `"prefilter_value": "iron"`), "contains PHI")
	phi := as("phi")
	phi.Call(describeTool, inRegistry("level", `"prefilter_value": "iron"`)).Want("statistics.stats.max", "1")
	phi.Refused(describeTool, inRegistry("rank", `"prefilter_value": "iron"`), "has no prefilter")
	phi.Refused(describeTool, inRegistry("level", `"prefilter_value": "\u0000"`), "NUL")
	misspelt := phi.Call(describeTool, inRegistry("level", `"prefilter_value": "Iron"`))
	misspelt.Want("statistics.stats", `{"count_non_null": 0, "unique_patients": 0, "min": null, "max": null, "avg": null}`)
	if warning, _ := misspelt.At("warnings.0").(string); !strings.Contains(warning, `Nearest: "iron"`) {
		t.Errorf("no hint in %s", misspelt.Text)
	}
}

func TestF11ConceptToolsRefuseAnErroredCohort(t *testing.T) {
	client, errored := serveRegistry(t, registry())("deid"), narrowedTo("test", `"concept_id": "assay", "categories": ["iron"]`)
	client.Refused(valuesTool, inRegistry("town", errored), "contains PHI")
	client.Refused(describeTool, inRegistry("town", errored), "contains PHI")
	client.Refused(describeTool, inRegistry("town", errored, `"include_statistics": false`), "contains PHI")
	client.Refused("chiron_search_text", `{"dataset_id": "reg", "query": "well", `+errored+"}", "contains PHI")
}

func TestF15NothingDescribesAFewSubjects(t *testing.T) {
	client := serveRegistry(t, registry())("agg")
	urgent := `"concept_id": "kind", "categories": ["urgent"]`
	for _, tool := range []string{valuesTool, describeTool} {
		client.Refused(tool, inRegistry("town", narrowedTo("subject", `"concept_id": "rank", "max": 5`)), "too small")
		client.Call(tool, inRegistry("town", narrowedTo("subject", `"concept_id": "rank", "max": 6`)))
		// This cohort is everybody, but shows the records of one subject.
		client.Refused(tool, inRegistry("fee", narrowedTo("visit", urgent, `"subcol_count_restriction": {"type": "at least", "value": 0}`)), "too small")
	}
	client.Call(describeTool, inRegistry("remark")).Want("statistics.values", `["Feeling well"]`)
	// Nor does the cut tell that there are others.
	client.Call(valuesTool, inRegistry("remark", `"limit": 1`)).Want("truncated", "false")
	few := client.Call(describeTool, inRegistry("readings"))
	few.Want("statistics.stats", `{"count_non_null": "<5", "unique_patients": "<5", "min": null, "max": null, "avg": null}`)
	few.Want("statistics.histogram_data", "[]")
}

func TestF18AggregateUsersGetMaskedValuesAndStatistics(t *testing.T) {
	client := serveRegistry(t, registry())("agg")
	// Yew is commoner than Elm, which the order must not tell.
	wantCounts(t, client.Call(valuesTool, inRegistry("town")), "Ash 9 9; Elm <5 <5; Yew <5 <5")
	wantCounts(t, client.Call(valuesTool, inRegistry("town", `"limit": 2`)), "Ash 9 9; Elm <5 <5")
	client.Call(describeTool, inRegistry("score")).Want("statistics.count_missing_values", `"<5"`)
	client.Call(describeTool, inRegistry("fee")).Want("statistics.histogram_data",
		`[["[0 - 12.5)", 12], ["[12.5 - 25)", 0], ["[25 - 37.5)", 0], ["[37.5 - 50]", 0]]`)
}

func TestF20HiddenConceptsReadAsAbsentOnes(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "nolabs")
	for tool, argument := range map[string]string{valuesTool: "concept_id", describeTool: "concept_id", findTool: "collection"} {
		refusal := func(name string) string {
			if argument == "concept_id" {
				name = "demo__" + name + "__test"
			}
			return client.Refused(tool, map[string]any{"dataset_id": "demo", argument: name}, name).At("error").(string)
		}
		if hidden, absent := refusal("lab"), refusal("lap"); hidden != strings.Replace(absent, "lap", "lab", 1) {
			t.Errorf("%s tells %q from %q", tool, hidden, absent)
		}
	}
	client.Call(findTool, `{"dataset_id": "demo", "search": "HbA1c"}`).Want("value_matches", "[]")
}

func TestT14ConceptDescriptionsArePlainText(t *testing.T) {
	client := serveRegistry(t, registry())("deid")
	client.Call(describeTool, inRegistry("town")).Want("description", `"Where they live & work."`)
	client.Call(findTool, `{"dataset_id": "reg", "search": "LIVE &"}`).Want("concepts", `[{"concept_id": "town", "name": "town",
		"collection": "subject", "description": "Where they live & work.", "has_phi": false, "multivalue": false}]`)
}

func TestT15ListsSayWhenTheyAreCut(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "demouser", "MAX_EXPORT_ROWS=120")
	const ids = `{"dataset_id": "demo", "concept_id": "demo__subject__id"`
	for _, c := range []struct {
		tool, arguments, list string
		length                int
		truncated             bool
	}{
		{valuesTool, ids + "}", "values", 100, true},
		{valuesTool, ids + `, "limit": 0}`, "values", 120, true},
		{valuesTool, `{"dataset_id": "demo", "concept_id": "demo__subject__gender", "limit": 2}`, "values", 2, false},
		{describeTool, ids + "}", "statistics.values", 100, true},
		{findTool, `{"dataset_id": "demo", "collection": "study", "limit": 2}`, "concepts", 2, true},
		{findTool, `{"dataset_id": "demo", "collection": "study", "limit": 3}`, "concepts", 3, false},
	} {
		reply := client.Call(c.tool, c.arguments)
		reply.Want(c.list[:strings.Index(c.list, ".")+1]+"truncated", c.truncated)
		if length := len(reply.At(c.list).([]any)); length != c.length {
			t.Errorf("%s %s lists %d, want %d", c.tool, c.arguments, length, c.length)
		}
	}
	client.Refused(valuesTool, ids+`, "limit": -1}`, "limit")
	client.Refused(findTool, `{"dataset_id": "demo", "limit": 0}`, "limit")
	client.Refused(findTool, `{"dataset_id": "demo", "collection": "labs"}`, `Nearest: "lab"`)
	lab := client.Call(describeTool, `{"dataset_id": "demo", "concept_id": "demo__lab__value"}`)
	lab.Want("prefilter", `{"concept_id": "demo__lab__test", "mode": "required"}`)
	lab.Want("warnings", `["These statistics span every Lab test. Pass prefilter_value to see one."]`)
}

func TestFindConceptsSearchesValues(t *testing.T) {
	as := serveRegistry(t, registry())
	reply := as("deid").Call(findTool, `{"dataset_id": "reg", "search": "URG"}`)
	reply.Want("concepts", "[]")
	reply.Want("value_matches", `[{"concept_id": "kind", "name": "kind", "collection": "visit", "values": ["urgent"], "truncated": false}]`)
	as("deid").Call(findTool, `{"dataset_id": "reg", "search": "iron"}`).Want("value_matches", "[]")
	as("phi").Call(findTool, `{"dataset_id": "reg", "search": "iron"}`).Want("value_matches.0.concept_id", `"assay"`)
}

func TestConceptsAreDescribedWithoutTheWarehouse(t *testing.T) {
	dataset := registry()
	dataset.NeverLoaded = true
	client := serveRegistry(t, dataset)("deid")
	reply := client.Call(describeTool, inRegistry("town"))
	reply.Want("filter_input.processor", `"CohortDefCategory"`)
	if message, _ := reply.At("statistics_error").(string); !strings.Contains(message, "not loaded") || reply.At("statistics") != nil {
		t.Errorf("got %s", reply.Text)
	}
	client.Refused(describeTool, inRegistry("dx"), "not loaded")
	client.Call(findTool, `{"dataset_id": "reg", "search": "town"}`).Want("count", "1")
}
