package compat_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// remarks is a dataset "reg" in which the subject Sn has the nth text.
func remarks(texts ...string) synthetic.Dataset {
	subjects := make([]synthetic.Subject, len(texts))
	for i, text := range texts {
		subjects[i] = synthetic.Subject{
			Values: synthetic.Record{"sid": fmt.Sprint("S", i+1)}, Records: synthetic.Records{"visit": {{"remark": text}}},
		}
	}
	return synthetic.Dataset{ID: "reg", Subjects: synthetic.List(subjects...), Collections: []synthetic.Collection{
		{ID: "subject", RecordID: "sid", Concepts: []synthetic.Concept{{ID: "sid", Handler: synthetic.SubjectHyperlink}, {ID: "name", Handler: "site.NameHandler"}}},
		{ID: "visit", Concepts: []synthetic.Concept{{ID: "remark", Handler: synthetic.Text}}},
	}}
}

// ofHits lists one key of each hit.
func ofHits(reply mcptest.Reply, key string) (values []string) {
	for _, hit := range reply.At("results").([]any) {
		values = append(values, fmt.Sprint(hit.(map[string]any)[key]))
	}
	return values
}

var punctuatedRemarks = []string{
	"Psoriasis - worsening", "Psoriasis, stable", "Ménière’s disease", "Me\u0301nie\u0300re's again", "Nausea/vomiting.Started fluids",
	"COVID-19 in May; BP 120/80", "T-cell count low", "B-cell count low", "Chest pain—score -2", "Acute chest-pain", "Doesn't tolerate statins",
	"LYING awake; worried about mobility",
	"Hepatitis A vaccine", "A case of hepatitis B", "Down's syndrome", "Nephrotic syndrome; fell down", "Cushing syndrome",
	"ER+/HER2+ tumour", "ER-/HER2\u2212 tumour", "HER2-positive; known ALL",
	"EF <40%", "EF > 40%", "EF\u226540",
}

// typedWords gives the subjects of punctuatedRemarks that each query must find.
var typedWords = map[string]string{
	"Psoriasis - worsening": "S1", "Psoriasis – worsening": "S1", "Psoriasis—worsening": "S1", "psoriasis -- worsening": "S1",
	"psoriasis- worsening": "S1", "Psoriasis-worsening": "S1", "- psoriasis: worsening!": "S1", `"Psoriasis - worsening"`: "S1",
	"(worsening) psoriasis?": "S1", "“psoriasis worsening”": "S1", "“worsening psoriasis”": "", `worsening" psoriasis`: "S1",
	"psoriasis -worsening": "S2", `psoriasis -"psoriasis worsening"`: "S2", "-stable psoriasis": "S1", "psoriasis -the": "S1 S2",
	"stable OR statins": "S11 S2", "psoriasis stable or fluids": "S2 S5", "or stable or": "S2",
	"meniere": "S3 S4", "MÉNIÈRE'S": "S3 S4", "Me\u0301nie\u0300re’s disease": "S3", "meniere -disease": "S4",
	"nausea": "S5", "vomiting": "S5", "started": "S5", "nausea/vomiting": "S5", "nausea / vomiting": "S5", "vomiting,nausea": "S5",
	"covid 19": "S6", "covid-19": "S6", "120/80": "S6", "T-cell": "S7", "count -T-cell": "S8",
	"score -2": "S9", "chest-pain": "S10 S9", `"chest pain"`: "S10 S9", `"acute chest-pain"`: "S10", "doesn’t tolerate": "S11",
	"lies": "S12", "worry mobile": "S12", "the awake or -psoriasis stable": "S12",
	`"hepatitis A"`: "S13", "hepatitis A": "S13", "hepatitis a vaccine": "S13", "hepatitis": "S13 S14", `hepatitis -"hepatitis A"`: "S14",
	"a case with hepatitis": "S14", `"Down syndrome"`: "S15", "Down syndrome": "S15 S16", "ALL": "S20", `"T cell count"`: "S7",
	"HER2+": "S18", "her2-": "S19", "HER2": "S18 S19 S20", "ER+/HER2+": "S18", "ER- HER2+": "", "tumour -HER2+": "S19",
	"EF <40": "S21", "EF<40%": "S21", `"EF < 40"`: "S21", "ef >40": "S22", "EF >= 40": "S23", "EF ≥40": "S23", "EF 40": "S21 S22 S23",
}

func TestSearchReadsWordsAsPeopleTypeThem(t *testing.T) {
	client := serveRegistry(t, remarks(punctuatedRemarks...))("deid")
	search := func(words string) mcptest.Reply {
		return client.Call(textTool, map[string]any{"dataset_id": "reg", "query": words})
	}
	for words, want := range typedWords {
		if got := strings.Join(slices.Sorted(slices.Values(ofHits(search(words), "subject_id"))), " "); got != want {
			t.Errorf("%s finds %q, want %q", words, got, want)
		}
	}
	search("psoriasis or hepat*").Holds("warnings", "no wildcards")
	// A snippet is the text as stored, with the match marked.
	for words, want := range map[string]string{
		"meniere disease": "**Ménière**’s **disease**", "nausea": "**Nausea/vomiting.Started** fluids", "Psoriasis - worsening": "**Psoriasis** - **worsening**",
	} {
		search(words).Want("results.0.snippet", `"`+want+`"`)
	}
}

func TestTheTestWordsCountsWhatASearchFinds(t *testing.T) {
	as := serveRegistry(t, remarks(punctuatedRemarks...))
	client := as("deid")
	mention := func(test string) string { return `{"where": {"visit": [{"match": {"remark": {` + test + `}}}]}}` }
	for words, subjects := range typedWords {
		if got, want := client.Call("reg_count", mention(fmt.Sprintf(`"words": %q`, words))).Int("subject_count"), len(strings.Fields(subjects)); got != want {
			t.Errorf("%s counts %d, want %d", words, got, want)
		}
	}
	client.Call("reg_count", mention(`"words": "psoriasis", "not": true`)).Want("subject_count", len(punctuatedRemarks)-2)
	client.Refused("reg_count", mention(`"words": "the"`), "needs a word")
	client.Refused("reg_count", mention(`"words": "-stable"`), "needs a word")
	as("agg").Refused("reg_count", mention(`"words": "psoriasis"`), "only by whole values")
	if reply := client.Call("reg_filter", mention(`"words": "psoriasis"`)); !strings.Contains(reply.Text, "not_in_chiron") {
		t.Errorf("Chiron has no such test, but the reply is %s", reply.Text)
	}
}

func TestAWordThatNoTextHasIsNamed(t *testing.T) {
	client := serveRegistry(t, remarks(punctuatedRemarks...))("deid")
	for words, absent := range map[string]string{
		"psoriasis worsning": `"worsning"`, "psoriasis or exzema": `"exzema"`, "psoriasis -stabl3": `"stabl3"`, "hepatitis I or PR+": `"hepatitis I", "PR+"`,
	} {
		warning := "No text that this user may read has " + absent + "."
		client.Call(textTool, map[string]any{"dataset_id": "reg", "query": words}).Holds("warnings", warning)
		client.Call("reg_count", fmt.Sprintf(`{"where": {"visit": {"match": {"remark": {"words": %q}}}}}`, words)).Holds("warnings", warning)
	}
	client.Call(textTool, `{"dataset_id": "reg", "query": "psoriasis statins"}`).Want("warnings", "[]")
}

func TestTheIndexChangesNoSearch(t *testing.T) {
	testbed.Slow(t)
	site := testbed.Demo(t)
	for _, user := range []string{"admin", "sitea"} {
		plain, indexed := mcptest.Connect(t, site, user, "INDEX=off"), mcptest.Connect(t, site, user, "INDEX=preload")
		for _, rest := range []string{
			`"query": "inhaler or sleep", "limit": 7, "offset": 30`, `"query": "dr -smith", "limit": 100`, `"query": "diet nosuchword"`,
			`"query": "travel", "where": {"subject": {"match": {"gender": {"in": ["F"]}}}}`,
		} {
			arguments := `{"dataset_id": "demo", ` + rest + "}"
			if want, got := plain.Call(textTool, arguments).Text, indexed.Call(textTool, arguments).Text; got != want {
				t.Errorf("%s, as %s: the index gives\n%s\nand SQL\n%s", rest, user, got, want)
			}
		}
	}
}

func TestSearchTakesAWholeQuestion(t *testing.T) {
	client := serveRegistry(t, remarks(punctuatedRemarks...))("deid")
	const groups = `"where": {"visit": [{"name": "a", "match": {"remark": {"words": "stable"}}}, {"name": "b", "match": {"remark": {"words": "cell"}}}]}`
	for logic, want := range map[string]string{`"either": [["a", "b"]]`: "S2", `"logic": "not a and not b"`: "S1"} {
		reply := client.Call(textTool, `{"dataset_id": "reg", "query": "psoriasis", `+groups+", "+logic+"}")
		if got := strings.Join(ofHits(reply, "subject_id"), " "); got != want {
			t.Errorf("with %s it finds %q, want %q", logic, got, want)
		}
	}
}

func TestSearchIgnoresAccentsInALatin1Warehouse(t *testing.T) {
	postgres := testbed.Server(t)
	testbed.Exec(t, postgres.URL("postgres"), `CREATE DATABASE latin_notes TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'`)
	site := testbed.InstallAt(t, synthetic.Deployment{
		Datasets: []synthetic.Dataset{remarks("Ménière's disease - worsening", "Gout")},
		Users:    []synthetic.User{{Name: "deid", Grants: []synthetic.Grant{{Dataset: "reg", Level: "deid"}}}},
	}, postgres.URL("latin_notes")+"&client_encoding=UTF8")
	datasets := mcptest.Generate(t, site, kit.Overrides{NotIdentifiers: harmless, Kinds: map[string]kit.Kind{"name": kit.CustomSort}})
	client := mcptest.Server{Site: site, User: "deid", Datasets: datasets}.Connect(t)
	for _, words := range []string{"meniere", "Me\u0301nie\u0300re’s – worsening"} {
		client.Call(textTool, map[string]any{"dataset_id": "reg", "query": words}).Want("count", 1)
	}
}
