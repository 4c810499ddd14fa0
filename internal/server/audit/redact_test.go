package audit

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
)

// clinic has a subject (sex, and the PHI name), labs (value, whose prefilter is
// not PHI) and notes (length, whose prefilter and event date are PHI).
type clinic struct{}

func fullID(collection, concept string) string {
	if collection == "" {
		return concept
	}
	return collection + "__" + concept
}

func (c clinic) Exists(collection, concept string) bool {
	if concept == "" {
		return collection == "subject" || collection == "lab" || collection == "note"
	}
	return c.NotPHI(collection, concept) || fullID(collection, concept) == "subject__name"
}

func (clinic) NotPHI(collection, concept string) bool {
	id := fullID(collection, concept)
	return id == "subject__sex" || id == "lab__value" || id == "note__length"
}

func (clinic) PrefilterNotPHI(collection, concept string) bool {
	return fullID(collection, concept) == "lab__value"
}

func (clinic) EventsNotPHI(collection string) bool { return collection == "lab" }

func (c clinic) CollectionOf(concept string) string {
	if !c.Exists("", concept) {
		return ""
	}
	collection, _, _ := strings.Cut(concept, "__")
	return collection
}

// In want, "*" is Redacted, "?" is the count of unknown keys, and an empty want is unchanged.
var redactions = []struct{ name, arguments, want string }{
	{"typed values that are not PHI",
		`{"where":{"lab":[{"match":{"value":{"for":"HbA1c","gt":6.5,"not":true}},"any_of":["value"],"count":{"min":2},"when":{"from":"2020"}}]},"by":["subject.sex"],"limit":10}`, ``},
	{"typed PHI",
		`{"where":{"subject":[{"match":{"name":{"in":["Zelda"],"missing":true}}}],"note":[{"match":{"length":{"for":"Zelda","lt":9}},"when":{"from":"Zelda"}}]}}`,
		`{"where":{"subject":[{"match":{"name":{"in":"*","missing":true}}}],"note":[{"match":{"length":{"for":"*","lt":9}},"when":{"from":"*"}}]}}`},
	{"misspelt keys at each level",
		`{"Zelda":1,"wher":"Zelda","where":{"Zelda":[],"subject":[{"mach":"Zelda","match":{"Zelda":{},"sex":{"inn":["Zelda"]}}}]}}`,
		`{"?":2,"where":{"?":1,"subject":[{"?":1,"match":{"?":1,"sex":{"?":1}}}]}}`},
	{"group names",
		`{"either":[["Zelda","b"]],"where":{"lab":[{"name":"Zelda"},{"name":"b","when":{"relative_to":"Zelda","to_days":-30}}]}}`,
		`{"either":[["#1","#2"]],"where":{"lab":[{"name":"#1"},{"name":"#2","when":{"relative_to":"#1","to_days":-30}}]}}`},
	{"free text",
		`{"dataset_id":"clinic","search":"Zelda","query":"Zelda","subject_id":7,"name":"Zelda","description":"Zelda"}`,
		`{"dataset_id":"clinic","search":"*","query":"*","subject_id":"*","name":"*","description":"*"}`},
	{"data in structural places",
		`{"dataset_id":"Zelda","concept_id":"Zelda","collection":"Zelda","limit":"Zelda","page":19840102,"mode":"Zelda","rows":["Zelda"],"by":["subject.Zelda"],"include_related":"Zelda"}`,
		`{"dataset_id":"*","concept_id":"*","collection":"*","limit":"*","page":"*","mode":"*","rows":["*"],"by":["*"],"include_related":"*"}`},
	{"structure in a data place",
		`{"where":{"subject":{"match":{"sex":{"in":["F",{"name":"Zelda"},null]}}}}}`,
		`{"where":{"subject":{"match":{"sex":{"in":["F","*",null]}}}}}`},
	{"JSON in strings",
		strconv.Quote(`{"where":` + strconv.Quote(`{"subject":[{"match":{"sex":{"in":"F"},"name":{"in":"Zelda"}}}]}`) + `}`),
		`{"where":{"subject":[{"match":{"sex":{"in":"F"},"name":{"in":"*"}}}]}}`},
	{"not an object", `"Zelda"`, `"*"`},
	{"describe", `{"collection":"lab","concept":"value","for":"HbA1c"}`, ``},
	{"prefilter", `{"concept_id":"note__length","prefilter_value":"Zelda"}`, `{"concept_id":"note__length","prefilter_value":"*"}`},
	{"bins and stats",
		`{"bins":[{"concept":"lab.value","edges":[1,2]},{"concept":"subject.name","width":5}],"stats":{"concept":"lab.value","for":"Na"}}`,
		`{"bins":[{"concept":"lab.value","edges":[1,2]},{"concept":"subject.name","width":"*"}],"stats":{"concept":"lab.value","for":"Na"}}`},
	{"columns and logic",
		`{"where":{"lab":[{"name":"Zelda"}]},"having":[{"name":"t","column":"max(Zelda.value)","gt":7}],"logic":"Zelda or not (t and Zeldas)",
		  "columns":["days(1984-01-02, Zelda)","bins(lab.value, 1984)","count(note)","Zelda(lab.value)","Zelda.Zelda","lab.value Zelda"],"report":"Zelda"}`,
		`{"where":{"lab":[{"name":"#1"}]},"having":[{"name":"#2","column":"max(#1.value)","gt":7}],"logic":"or(#1, not(and(#2, [redacted])))",
		  "columns":["days([redacted], #1)","bins(lab.value, [redacted])","count(note)","[redacted](lab.value)","*","*"],"report":"*"}`},
	{"tests on columns of PHI",
		`{"where":{"subject":[{"name":"g"}]},"having":[{"column":"g.name","contains":"Zelda"},{"column":"min(subject.name)","from":"Zelda"},{"column":"count(lab)","gt":2,"lt":19840102}]}`,
		`{"where":{"subject":[{"name":"#1"}]},"having":[{"column":"#1.name","contains":"*"},{"column":"min(subject.name)","from":"*"},{"column":"count(lab)","gt":2,"lt":"*"}]}`},
	{"when is judged by the group's own date",
		`{"where":{"lab":[{"date":"Zelda","pick":"first","when":{"from":"Zelda"}},{"date":"value","when":{"from":"2020","relative_to":"subject.name"}}]}}`,
		`{"where":{"lab":[{"date":"*","pick":"first","when":{"from":"*"}},{"date":"value","when":{"from":"2020","relative_to":"subject.name"}}]}}`},
	{"cohort_def",
		`{"cohort_def":[{"entry_type":"criteria_set","entry_id":"Zelda","alias":"Zelda","collection_id":"note","subcol_count_restriction":{"type":"at least","value":2},
		  "event_rule":{"type":"date_range","date_min":"Zelda"},"list":[{"entry_type":"or_group","list":[
		  {"concept_id":"subject__name","terms":["Zelda",{"code":"Zelda"}]},{"concept_id":"lab__value","min":1,"prefilter_value":"Na"},{"concept_id":"Zelda","categories":["Zelda"]}]}]}]}`,
		`{"cohort_def":[{"entry_type":"criteria_set","entry_id":"#1","alias":"*","collection_id":"note","subcol_count_restriction":{"type":"at least","value":2},
		  "event_rule":{"type":"date_range","date_min":"*"},"list":[{"entry_type":"or_group","list":[
		  {"concept_id":"subject__name","terms":["*",{"code":"*"}]},{"concept_id":"lab__value","min":1,"prefilter_value":"Na"},{"concept_id":"*","categories":"*"}]}]}]}`},
	{"an entry does not inherit the call's concept",
		`{"concept_id":"subject__sex","cohort_def":[{"list":[{"terms":["Zelda"]}]}]}`,
		`{"concept_id":"subject__sex","cohort_def":[{"list":[{"terms":["*"]}]}]}`},
	{"add_entry", `{"transformation":{"type":"add_entry","concept_id":"subject__sex","selected_categories":["F"],"exclude_selected":"true"}}`, ``},
	{"add_entry of PHI",
		`{"transformation":{"type":"add_entry","concept_id":"subject__name","chiron_text_field_selection":"Zelda"}}`,
		`{"transformation":{"type":"add_entry","concept_id":"subject__name","chiron_text_field_selection":"*"}}`},
	{"event rule",
		`{"cohort_def":[{"entry_id":"a","collection_id":"lab"}],"transformation":{"type":"modify_event_rule","entry_id":"a","date_min":"2020","target_entry_id":"Zelda","range_end_days_from_target_Zelda":9}}`,
		`{"cohort_def":[{"entry_id":"#1","collection_id":"lab"}],"transformation":{"type":"modify_event_rule","entry_id":"#1","date_min":"2020","target_entry_id":"#2","range_end_days_from_target":9}}`},
	{"event rule of an ambiguous set",
		`{"cohort_def":[{"entry_id":"a","collection_id":"note"},{"entry_id":"a","collection_id":"lab"}],"transformation":{"type":"modify_event_rule","entry_id":"a","date_min":"Zelda"}}`,
		`{"cohort_def":[{"entry_id":"#1","collection_id":"note"},{"entry_id":"#1","collection_id":"lab"}],"transformation":{"type":"modify_event_rule","entry_id":"#1","date_min":"*"}}`},
	{"a column's where", `{"columns":[{"concept_id":"lab__value","where":{"match":{"value":{"for":"HbA1c"}},"when":{"from":"2020"}}}]}`, ``},
	{"columns",
		`{"columns":[{"concept_id":"subject__name","alias":"Zelda","aggregation_method":"has_value_text","aggregation_settings":{"values_text":["Zelda"],"return_value_text":"count"}},"lab__value"]}`,
		`{"columns":[{"concept_id":"subject__name","alias":"*","aggregation_method":"has_value_text","aggregation_settings":{"values_text":"*","return_value_text":"count"}},"lab__value"]}`},
}

func decoded(t testing.TB, data string) (value any) {
	t.Helper()
	must(t, json.Unmarshal([]byte(data), &value))
	return value
}

func redacted(t testing.TB, arguments string, trace *call.Trace) string {
	t.Helper()
	data, err := json.Marshal(Redact(args.Parse([]byte(arguments)), trace))
	must(t, err)
	return string(data)
}

func TestRedact(t *testing.T) {
	expand := strings.NewReplacer(`"*"`, strconv.Quote(Redacted), `"?"`, strconv.Quote(unknownKeys))
	for _, test := range redactions {
		if test.want == "" {
			test.want = test.arguments
		}
		got := redacted(t, test.arguments, &call.Trace{Dataset: "clinic", Concepts: clinic{}})
		if diff := cmp.Diff(decoded(t, expand.Replace(test.want)), decoded(t, got)); diff != "" {
			t.Errorf("%s: %s", test.name, diff)
		}
	}
}

func TestRedactKeepsNoValueOfAnUnknownDataset(t *testing.T) {
	for _, test := range redactions {
		got := redacted(t, test.arguments, &call.Trace{})
		for _, value := range []string{"Zelda", "HbA1c", `"F"`, "2020", "6.5"} {
			if strings.Contains(got, value) {
				t.Errorf("%s: kept %s in %s", test.name, value, got)
			}
		}
	}
}

func TestRedactPrefersCleanArguments(t *testing.T) {
	if got := redacted(t, `{"limit":"5"}`, &call.Trace{Arguments: args.Object{{Key: "limit", Value: json.Number("5")}}}); got != `{"limit":5}` {
		t.Errorf("got %s", got)
	}
}
