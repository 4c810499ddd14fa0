package compat_test

import (
	"fmt"
	"testing"

	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestAwkwardArgumentsAndValues(t *testing.T) {
	whole := connectOdd(t, testbed.Install(t, oddDeployment()), "ALLOW_SAVE=1")
	run := func(name string, test func(*testing.T, *mcptest.Client)) {
		t.Run(name, func(t *testing.T) { test(t, whole.For(t)) })
	}

	run("a list as a string", func(t *testing.T, client *mcptest.Client) {
		quoted := oddCohort("condition", "label", `"categories": "[\"Asthma\"]"`)
		client.Call("chiron_count_cohort", inOdd(quoted)).Want("subject_count", 2)
		client.Call(oddFilter, "{"+quoted+"}").Want("cohort_def.0.list.0.categories", `["Asthma"]`)
		client.Call("chiron_count_cohort", inOdd(`"cohort_def": [{"entry_type": "criteria_set", "entry_id": "A", "collection_id": "subject",
			"list": "[{\"entry_id\": \"a\", \"concept_id\": \"odd__subject__id\", \"terms\": \"[\\\"P1\\\"]\"}]"}]`)).Want("subject_count", 1)
		client.Call("chiron_edit_cohort", inOdd(`"cohort_def": [], "transformation": {"type": "add_entry", "concept_id": "subject.id",
			"chiron_text_field_selection": "[\"P1\", \"P2\"]"}`)).Want("cohort_def.0.list.0.terms", `["P1", "P2"]`)
	})

	run("a misspelt value in a cohort_def", func(t *testing.T, client *mcptest.Client) {
		misspelt := oddCohort("condition", "label", `"categories": ["Asthmaa"]`)
		const warning = `no visible record has the value "Asthmaa". Values are whole and case-sensitive, and are not patterns. Nearest: "Asthma"`
		client.Call("chiron_count_cohort", inOdd(misspelt)).Want("subject_count", 0)
		client.Call(oddCount, "{"+misspelt+"}").Holds("warnings", warning)
		for tool, more := range map[string]string{
			"chiron_count_cohort": "", handOffTool: "", "chiron_search_text": `, "query": "town"`, "cohort_rows": `, "columns": ["subject.id"]`,
			"chiron_concept_values": `, "concept_id": "gender"`, "chiron_describe_concept": `, "concept_id": "gender"`,
			runTableTool: `, "columns": ["gender"]`, crosstabTool: `, "rows": ["gender"], "cols": []`,
		} {
			client.Call(tool, inOdd(misspelt+more)).Holds("warnings", warning)
		}
		client.Call("chiron_edit_cohort", inOdd(`"cohort_def": [], "transformation": {"type": "add_entry", "concept_id": "label",
			"selected_categories": ["Asthmaa"]}`)).Holds("validation_warnings", warning)
	})

	run("values that look alike", func(t *testing.T, client *mcptest.Client) {
		for _, concept := range []string{"language", "town"} {
			reply := client.Call(oddCount, oddWhere("subject", concept, `"in": ["Māori"]`))
			reply.Want("subject_count", 1)
			reply.Holds("warnings", `("Ma\u0304ori"), which was not asked for`)
			client.Refused(oddCount, oddWhere("subject", concept, `"in": ["francais"]`), `Nearest: "Français"`)
		}
		client.Call("chiron_count_cohort", inOdd(oddCohort("subject", "language", `"categories": ["Māori"]`))).Holds("warnings", "also spelt")
		client.Call(oddCount, oddWhere("condition", "label", `"contains": ["asthma", "meniere"]`)).Holds("warnings", "Ménière")
		client.Refused(oddCount, oddWhere("condition", "label", `"contains": ["meniere"]`), "Ménière")
		client.Refused(oddCount, oddWhere("subject", "gender", `"in": ["Female"]`), `It may mean "F".`)
	})

	run("blanks", func(t *testing.T, client *mcptest.Client) {
		client.Call(oddCount, oddWhere("lab", "drawn", `"from": "2021", "to": "", "within_days": ""`)).Want("subject_count", 2)
		client.Call(oddCount, `{"by": "subject.gender", "limit": 0, "offset": "", "cohort_def": ""}`).Want("limit", 50)
		client.Call(oddDescribe, `{"collection": "subject", "concept": "gender", "for": "", "search": "", "limit": 0}`).Want("count", 2)
		client.Call(runTableTool, inOdd(`"cohort_def": [], "columns": ["gender"], "format": "", "page": ""`)).Want("record_count", 2)
		client.Refused(oddCount, `{"where": {"subject": [{"match": {"gender": ""}}]}}`, "expected an object")
	})

	run("names", func(t *testing.T, client *mcptest.Client) {
		client.Call("chiron_describe_concept", inOdd(`"concept_id": "subject.id"`)).Want("concept_id", `"odd__subject__id"`)
		client.Call(runTableTool, inOdd(`"cohort_def": [], "columns": ["subject.id"], "sort": {"concept_id": "subject.id", "direction": "desc"}`)).
			Want("records.0", `["P3"]`)
		client.Call(oddCount, oddWhere("subject", "subject.id", `"in": "P1"`)).Want("subject_count", 1)
		byPath := inOdd(oddCohort("subject", "subject.id", `"terms": ["P1"]`))
		client.Call("chiron_count_cohort", byPath).Want("subject_count", 1)
		client.Refused(handOffTool, byPath, "it needs the concept_id odd__subject__id")
		client.Refused("chiron_concept_values", inOdd(`"concept_id": "id"`), "Did you mean subject.id (concept_id 'odd__subject__id')?")
		client.Refused("chiron_find_concepts", `{"dataset_id": "odd_site"}`, "No dataset with unique_id 'odd_site'. chiron_datasets lists them. Did you mean 'odd-site'?")
	})

	run("search", func(t *testing.T, client *mcptest.Client) {
		client.Call(oddDescribe, `{"search": "meniere or asthma"}`).Holds("note", "Try one word")
		client.Refused(oddDescribe, `{"concept": "women"}`, "a search")
		for _, search := range []string{"meniere", "MÉNIÈRE", "Me\u0301nie\u0300re’s", "menieres disease", "disease, meniere", "hydrops"} {
			client.Call(oddDescribe, map[string]any{"search": search}).Want("concepts.0.matched_values", `["Ménière's disease"]`)
			client.Call("chiron_find_concepts", inOdd(fmt.Sprintf(`"search": %q`, search))).Want("value_matches.0.values", `["Ménière's disease"]`)
		}
		for search, key := range map[string]string{"sex": "gender", "women": "gender", "Salary": "income", "subject.id": "id"} {
			client.Call(oddDescribe, map[string]any{"search": search}).Want("concepts.0.key", `"`+key+`"`)
		}
		client.Call("chiron_find_concepts", inOdd(`"search": "sex"`)).Want("concepts.0.concept_id", `"gender"`)
		client.Call(oddDescribe, `{"search": "podagra"}`).Want("total", 0) // no record has its value
		client.Call(oddDescribe, `{"search": "*", "collection": "lab"}`).Want("total", 2)
	})

	run("examples", func(t *testing.T, client *mcptest.Client) {
		client.Call(oddDescribe, `{"concept": "lab.result"}`).Want("example.lab.0.match.result", `{"gte": 6.4}`)
		client.Call(oddDescribe, `{"concept": "subject.income"}`).Want("example.subject.0.match.income", `{"gte": 41000}`)
	})

	run("a missing code", func(t *testing.T, client *mcptest.Client) {
		client.Call(oddCount, oddWhere("condition", "code", `"missing": true`)).Want("subject_count", 1)
		unknown := inOdd(oddCohort("condition", "code", `"include_ontology_unknown": true`))
		client.Call("chiron_count_cohort", unknown).Want("subject_count", 1)
		client.Refused(handOffTool, unknown, "would count a missing code")
		for tool, arguments := range map[string]string{
			oddCount: `{"by": "condition.code"}`, oddDescribe: `{"concept": "condition.code"}`,
			"chiron_describe_concept": inOdd(`"concept_id": "code"`), runTableTool: inOdd(`"cohort_def": [], "columns": ["code"]`),
		} {
			wantNoneOf(t, client.Call(tool, arguments).Text, "None")
		}
	})

	run("a big integer", func(t *testing.T, client *mcptest.Client) {
		const exact = `"9007199254740993"`
		client.Call(oddDescribe, `{"concept": "subject.income"}`).Want("max", exact)
		client.Call("chiron_describe_concept", inOdd(`"concept_id": "income"`)).Want("statistics.stats.max", exact)
		client.Call(runTableTool, inOdd(`"cohort_def": [], "columns": ["income"]`)).Want("records", `[[30000], [41500], [`+exact+`]]`)
		filtered := client.Call(oddFilter, oddWhere("subject", "income", `"gte": `+exact))
		filtered.Want("cohort_def.0.list.0.min", exact)
		client.Call("chiron_count_cohort", inOdd(`"cohort_def": `+mcptest.JSON(t, filtered.At("cohort_def")))).Want("subject_count", 1)
		client.Call(oddCount, oddWhere("subject", "income", `"gt": `+exact)).Want("subject_count", 0)
		stats := client.Call(oddCount, `{"by": "subject.gender", "stats": {"concept": "subject.income"}}`)
		stats.Want("stats.min", 30000)
		stats.Want("stats.max", exact)
		stats.Want("groups.0.stats.max", exact)
		client.Call("cohort_rows", inOdd(`"columns": ["subject.income"]`)).Holds("rows", "[9007199254740993]")
	})
}

func TestMoreValuesThanAreEverListed(t *testing.T) {
	testbed.Slow(t)
	subject, labels := manyLabels(10_002)
	client := connectOdd(t, testbed.Install(t, oddDeployment(subject)))
	all := oddWhere("condition", "label", `"in": `+mcptest.JSON(t, labels))
	client.Call(oddCount, all).Want("subject_count", 1)
	filtered := client.Call(oddFilter, all)
	filtered.Want("subject_count", 1)
	filtered.Holds("cut", "cohort_def is left out")
	client.Call(oddDescribe, `{"search": "menieres"}`).Want("concepts.0.matched_values", `["Ménière's disease"]`)
	client.Refused(oddCount, oddWhere("condition", "label", `"in": ["Meniere’s disease"]`), `Nearest: "Ménière's disease"`)
}

func TestAnOpenWindowOverARemoteDateIsNotInChiron(t *testing.T) {
	const after = `{"where": {"condition": [{"name": "dx"}], "lab": [{"when": {"relative_to": "dx", "from_days": 1}}]}}`
	site := testbed.Install(t, oddDeployment())
	connectOdd(t, site).Call(oddFilter, after).Holds("cohort_def", "relative_to_other_event")
	testbed.Exec(t, site.Warehouse, `UPDATE odd.lab SET drawn = '9999-12-31' WHERE result = 900`)
	reply := connectOdd(t, site).Call(oddFilter, after)
	reply.Want("subject_count", 3)
	reply.Want("cohort_def", nil)
	reply.Holds("not_in_chiron", "no open window")
}

func TestExtremeDatesReadTheSameInEveryTool(t *testing.T) {
	site := testbed.Install(t, oddDeployment())
	testbed.Exec(t, site.Warehouse, `UPDATE odd.lab SET drawn = CASE result WHEN 900 THEN 'infinity' WHEN 6.47 THEN '12000-01-01' ELSE date '0044-03-15 BC' END`)
	client := connectOdd(t, site)
	const first, last = `"0044-03-15 BC"`, `"12000-01-01"`
	described := client.Call(oddDescribe, `{"concept": "lab.drawn"}`)
	described.Want("min", first)
	described.Want("max", last)
	client.Call(oddCount, map[string]any{"where": described.At("example")}).Want("subject_count", 2)
	statistics := client.Call("chiron_describe_concept", inOdd(`"concept_id": "drawn"`))
	statistics.Want("statistics.stats", `{"min": `+first+`, "max": `+last+`, "count_non_null": 2, "count_not_finite": 1, "unique_patients": 2}`)
	wantEach(t, client.Call("chiron_concept_values", inOdd(`"concept_id": "drawn"`)), "values", "category", `[`+first+`,`+last+`,"infinity"]`)
	client.Call(runTableTool, inOdd(`"cohort_def": [], "columns": ["drawn"]`)).Want("records", `[[`+first+`], [`+last+`], ["infinity"]]`)
	described.Holds("note", "infinite")
}

func TestALatin1Warehouse(t *testing.T) {
	postgres := testbed.Server(t)
	testbed.Exec(t, postgres.URL("postgres"), `CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'`)
	deployment := oddDeployment()
	for subject := range deployment.Datasets[0].Subjects {
		subject.Values["language"], subject.Values["town"] = "Français", "Besançon"
	}
	site := testbed.InstallAt(t, deployment, postgres.URL("latin")+"&client_encoding=UTF8")
	site.Warehouse = postgres.URL("latin")
	client := connectOdd(t, site)
	client.Call(oddCount, oddWhere("subject", "language", `"in": ["Français"]`)).Want("subject_count", 3)
	client.Call(oddCount, oddWhere("subject", "town", `"in": ["Besançon"]`)).Want("subject_count", 3)
	client.Call(oddDescribe, `{"search": "francais"}`).Want("concepts.0.matched_values", `["Français"]`)
	client.Refused(oddCount, oddWhere("subject", "town", `"in": ["Māori"]`), "encoding")
}
