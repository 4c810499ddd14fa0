package kit_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
)

type match struct {
	Text    *kit.TextTest         `json:"text,omitempty"`
	Boolean *kit.BooleanTest      `json:"boolean,omitempty"`
	Mixed   *kit.NumberOrTextTest `json:"mixed,omitempty"`
	Date    *kit.DateTest         `json:"date,omitempty"`
	Lab     *struct {
		kit.NumberTest
		kit.RequiredFor
	} `json:"lab,omitempty"`
}

type where struct {
	Root    []kit.RootGroup[match]                `json:"root,omitempty"`
	Born    []kit.RootEventGroup[match, kit.When] `json:"born,omitempty"`
	Plain   []kit.Group[match]                    `json:"plain,omitempty"`
	Dated   []kit.EventGroup[match, kit.When]     `json:"dated,omitempty"`
	AtAnAge []kit.EventGroup[match, kit.AgeWhen]  `json:"aged,omitempty"`
}

func TestDecodingThroughGeneratedStructsLosesNothing(t *testing.T) {
	const arguments = `{"where": {
		"root": [{"match": {"text": {"in": ["a"], "not": true}, "boolean": {"is": false, "missing": true}}, "any_of": ["text", "boolean"], "name": "r"}],
		"born": [{"match": {}, "when": {"within_days": 0}}],
		"plain": [{"match": {"mixed": {"gt": 9007199254740993, "in": ["low"]}, "date": {"from": "2020"}}, "count": {"max": 0}}],
		"dated": [{"match": {"lab": {"for": "Na", "lte": 1.5}}, "when": {"relative_to": "r", "from_days": -1}}],
		"aged": [{"match": {"text": {}}, "when": {"to_age": 0}}]},
		"either": [["r"]], "cohort_def": [{"a":1}], "by": ["root.text"], "limit": 3}`
	var want kit.CountArgs[kit.AnyWhere]
	if err := json.Unmarshal([]byte(arguments), &want); err != nil {
		t.Fatal(err)
	}
	got, err := kit.DecoderFor[where]()([]byte(arguments))
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func ExampleDecoderFor() {
	decode := kit.DecoderFor[where]()
	args, _ := decode([]byte(`{"where": {"root": [{"match": {"text": {"in": ["F"]}}}]}}`))
	fmt.Println(args.Where["root"][0].Match["text"].In)
	_, err := decode([]byte(`{"where": {"root": [{"count": {"min": 2}}]}}`))
	fmt.Println(err)
	// Output:
	// [F]
	// json: unknown field "count"
}
