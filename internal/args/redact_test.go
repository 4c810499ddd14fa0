package args_test

import (
	"encoding/json"
	"slices"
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
	{"a repeated key", `{"concept_id":"subject__name","concept_id":"lab__value","prefilter_value":"Zelda"}`, `"*"`},
	{"a value under the name of a count",
		`{"cohort_def":[{"list":[{"concept_id":"subject__name","value":12345,"min":12345,"column":12345}]}]}`,
		`{"cohort_def":[{"list":[{"concept_id":"subject__name","?":1,"min":"*","column":"*"}]}]}`},
	{"a test cannot claim another concept",
		`{"where":{"subject":[{"match":{"name":{"concept_id":"subject__sex","column":"lab.value","in":["Zelda"]}}}]}}`,
		`{"where":{"subject":[{"match":{"name":{"concept_id":"subject__sex","column":"lab.value","in":"*"}}}]}}`},
	{"every operand of a column must be free of PHI",
		`{"having":[{"column":"max(lab.value, subject.name)","in":["Zelda"]},{"column":"max(lab.value, 'Zelda')","gt":7}]}`,
		`{"having":[{"column":"max(lab.value, subject.name)","in":"*"},{"column":"max(lab.value, [redacted])","gt":"*"}]}`},
	{"a name given to two groups",
		`{"where":{"subject":[{"name":"g"}],"lab":[{"name":"g"}]},"having":[{"column":"g.value","in":["Zelda"]}]}`,
		`{"where":{"subject":[{"name":"#1"}],"lab":[{"name":"#1"}]},"having":[{"column":"*","in":"*"}]}`},
	{"not an object", `"Zelda"`, `"*"`},
	{"describe", `{"collection":"lab","concept":"value","for":"HbA1c"}`, ``},
	{"prefilter", `{"concept_id":"note__length","prefilter_value":"Zelda"}`, `{"concept_id":"note__length","prefilter_value":"*"}`},
	{"bins and stats",
		`{"bins":[{"concept":"lab.value","edges":[1,2]},{"concept":"subject.name","width":5}],"stats":{"concept":"lab.value","for":"Na"}}`,
		`{"bins":[{"concept":"lab.value","edges":[1,2]},{"concept":"subject.name","width":"*"}],"stats":{"concept":"lab.value","for":"Na"}}`},
	{"constants in expressions",
		`{"where":{"lab":[{"name":"Zelda-2","keep_if":"Zelda-2.value*1984 > 7 and Zelda-2 in ('lab', 1984-01-02)","end":"end(Zelda-2)+30"}]},"per":"Zelda-2"}`,
		`{"where":{"lab":[{"name":"#1","keep_if":"and((#1.value * [redacted]) > [redacted], in(#1, [redacted], [redacted]))","end":"end(#1) + [redacted]"}]},"per":"#1"}`},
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
		`{"concept_id":"subject__sex","cohort_def":[{"list":[{"terms":"*"}]}]}`},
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

// newToolArgs has fields of each sort, and some that are new to the log.
type newToolArgs struct {
	Where struct {
		Lab []struct {
			Match struct {
				Value struct {
					In []string `json:"in,omitempty"`
				} `json:"value,omitzero"`
			} `json:"match,omitzero"`
			Date string `json:"date,omitempty"`
			When struct {
				From string `json:"from,omitempty"`
			} `json:"when,omitzero"`
		} `json:"lab,omitempty"`
	} `json:"where,omitzero"`
	Stats struct {
		Concept string `json:"concept"`
	} `json:"stats,omitzero"`
	CohortDef []map[string]any `json:"cohort_def,omitempty"`
	Limit     int              `json:"limit,omitempty"`
	Every     string           `json:"every,omitempty" jsonschema:"enum=year,enum=month"`

	NewText   string         `json:"new_text,omitempty"`
	NewNumber int            `json:"new_number,omitempty"`
	NewFlag   bool           `json:"new_flag,omitempty"`
	NewObject map[string]any `json:"new_object,omitempty"`
}

var newTool = args.InputSchema[newToolArgs]()

var readRedactions = []struct{ name, arguments, want string }{
	{"the clean form is logged",
		`{"limit":"5","every":"YEAR","stats":"lab.value","where":{"lab":{"match":{"value":{"in":"Na"}}}}}`,
		`{"limit":5,"every":"year","stats":{"concept":"lab.value"},"where":{"lab":[{"match":{"value":{"in":["Na"]}}}]}}`},
	{"a field with no mark",
		`{"new_text":"Zelda","new_number":7,"new_flag":true,"new_object":{"limit":7}}`,
		`{"new_text":"*","new_number":"*","new_flag":"*","new_object":"*"}`},
	{"the walk goes on after a refusal",
		`{"Zelda":1,"offset":7,"every":"Zelda","limit":"Zelda","stats":7,"where":{"lab":[{"when":{"from":"2020"}}]}}`,
		`{"?":2,"every":"*","limit":"*","stats":"*","where":{"lab":[{"when":{"from":"2020"}}]}}`},
	{"a date that cannot be read is not the event date",
		`{"where":{"lab":[{"date":{},"when":{"from":"Zelda"}}]}}`,
		`{"where":{"lab":[{"date":"*","when":{"from":"*"}}]}}`},
	{"an open object", `{"cohort_def":[{"list":[{"concept_id":"subject__sex","categories":["F"]}]}]}`, ``},
}

// redacted gives what is logged of arguments that a schema has read or, with none, that nothing has.
func redacted(t *testing.T, input *args.Schema, arguments string, concepts call.Concepts) string {
	t.Helper()
	sent, trace := args.Parse([]byte(arguments)), &call.Trace{Dataset: "clinic", Concepts: concepts}
	if input != nil {
		var log args.Log
		_, _ = log.Clean(input, sent, nil) // a refused call is logged too
		trace.Parameters = log.Redact
	}
	data, err := json.Marshal(args.Redact(sent, trace))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRedact(t *testing.T) {
	expand := strings.NewReplacer(`"*"`, `"[redacted]"`, `"?"`, `"[unknown keys]"`)
	plain := func(text string) any { return args.Plain(args.Parse([]byte(text)).Root) }
	for input, tests := range map[*args.Schema][]struct{ name, arguments, want string }{nil: redactions, newTool: readRedactions} {
		for _, test := range tests {
			if test.want == "" {
				test.want = test.arguments
			}
			got := redacted(t, input, test.arguments, clinic{})
			if diff := cmp.Diff(plain(expand.Replace(test.want)), plain(got)); diff != "" {
				t.Errorf("%s: %s", test.name, diff)
			}
		}
	}
}

func TestRedactKeepsNoValueOfAnUnknownDataset(t *testing.T) {
	for _, test := range slices.Concat(redactions, readRedactions) {
		got := redacted(t, nil, test.arguments, nil) + redacted(t, newTool, test.arguments, nil)
		for _, value := range []string{"Zelda", "HbA1c", `"F"`, "2020", "6.5"} {
			if strings.Contains(got, value) {
				t.Errorf("%s: kept %s in %s", test.name, value, got)
			}
		}
	}
}

func TestFieldsWithNoMarkAreListed(t *testing.T) {
	want := []string{"new_flag", "new_number", "new_object", "new_text"}
	if diff := cmp.Diff(want, slices.Sorted(slices.Values(newTool.Undecided()))); diff != "" {
		t.Error(diff)
	}
}

// allPHI knows the clinic's names, and vouches for none of its values.
type allPHI struct{ clinic }

func (allPHI) NotPHI(string, string) bool          { return false }
func (allPHI) PrefilterNotPHI(string, string) bool { return false }
func (allPHI) EventsNotPHI(string) bool            { return false }

func FuzzRedact(f *testing.F) {
	for _, test := range slices.Concat(redactions, readRedactions) {
		f.Add(test.arguments)
	}
	f.Fuzz(func(t *testing.T, arguments string) {
		for _, input := range []*args.Schema{nil, newTool} {
			if kept := redacted(t, input, arguments, allPHI{}); strings.Contains(kept, "Zelda") {
				t.Fatalf("kept a name: %s", kept)
			}
		}
	})
}
