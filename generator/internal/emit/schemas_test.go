package emit_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/gen"
	"chiron-mcp/generator/internal/emit"
	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
)

type object = map[string]any

func parse(t *testing.T, tool string) (parsed object) {
	t.Helper()
	if err := json.Unmarshal([]byte(tool), &parsed); err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestSchemasUseOnlyFormsThatEveryClientTakes(t *testing.T) {
	schemas := gen.Datasets()[0].Schemas
	for _, text := range []string{schemas.Describe, schemas.Filter, schemas.Count} {
		tool := parse(t, text)
		for _, key := range []string{"inputSchema", "outputSchema"} {
			if tool[key].(object)["type"] != "object" {
				t.Errorf("the %s of %s is no object", key, tool["name"])
			}
			checkForm(t, tool["name"].(string)+"."+key, tool[key], key == "inputSchema")
		}
	}
}

func checkForm(t *testing.T, path string, value any, closed bool) {
	t.Helper()
	schema, isObject := value.(object)
	if _, typed := schema["type"].(string); !isObject || !typed && (len(schema) != 1 || schema["description"] == nil) {
		t.Errorf("%s has neither one type nor only a description: %v", path, value)
		return
	}
	for keyword := range schema {
		if !slices.Contains([]string{"type", "description", "properties", "additionalProperties", "required", "items", "enum"}, keyword) {
			t.Errorf("%s has %s", path, keyword)
		}
	}
	if schema["type"] == "array" {
		checkForm(t, path+"[]", schema["items"], closed)
	}
	properties, listed := schema["properties"].(object)
	if listed && (schema["additionalProperties"] == false) != closed {
		t.Errorf("%s: closed should be %v", path, closed)
	}
	for key, property := range properties {
		checkForm(t, path+"."+key, property, closed)
	}
}

func TestWhereFollowsTheCatalog(t *testing.T) {
	schemas, err := emit.Schemas(catalog.New(kit.Catalog{Overrides: kit.Overrides{EventAges: true}, Collections: []kit.Collection{
		{ID: "person", Key: "person"},
		{ID: "lab", Key: "lab", EventStart: "age", Concepts: []kit.Concept{
			{ID: "age", Key: "age", Name: "Age when drawn", Kind: kit.Age},
			{ID: "high", Key: "high", Name: "高", Kind: kit.Boolean, Prefilter: "test"},
			{ID: "test", Key: "test", Name: "Lab test", Kind: kit.Category},
			{ID: "unit", Key: "unit", Kind: kit.Text, Prefilter: "test", PrefilterRequired: true},
		}},
	}}))
	if err != nil {
		t.Fatal(err)
	}
	where := parse(t, schemas.Count)["inputSchema"].(object)["properties"].(object)["where"].(object)
	summary := func(path string) string {
		at := where
		for key := range strings.SplitSeq(path, ".") {
			if at = at["properties"].(object)[key].(object); at["items"] != nil {
				at = at["items"].(object)
			}
		}
		rest, _ := json.Marshal([]any{at["required"], at["description"]})
		return strings.Join(append(slices.Sorted(maps.Keys(at["properties"].(object))), string(rest)), " ")
	}
	for path, want := range map[string]string{
		"person":         `any_of date end keep_if match merge_days name nth optional pick when [null,null]`,
		"person.match":   `[null,null]`,
		"lab":            `any_of count date end keep_if match merge_days name nth optional pick when [null,null]`,
		"lab.when":       `during from_age from_days overlaps relative_to to_age to_days [null,null]`,
		"lab.match.age":  `gt gte lt lte missing not [null,"Age when drawn (years)"]`,
		"lab.match.high": `for is missing not [null,"高 (for: test)"]`,
		"lab.match.test": `allow_absent codes contains except in missing not starts_with [null,null]`,
		"lab.match.unit": `allow_absent codes contains except for in missing not starts_with words [["for"],"(for: test)"]`,
	} {
		if got := summary(path); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func FuzzJSONKeepsItsValue(f *testing.F) {
	f.Add(`a "key", {with} <marks>`, strings.Repeat(`\":,[`, 200))
	f.Fuzz(func(t *testing.T, key, text string) {
		key, text = string([]rune(key)), string([]rune(text))
		want := object{"": []any{text, object{}, nil}, "k" + key: object{key: text, text + "2": 1.5}}
		data, err := emit.JSON(want)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, parse(t, string(data))); diff != "" {
			t.Error(diff)
		}
	})
}
