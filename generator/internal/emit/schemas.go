package emit

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// Schemas returns the dataset's three tools, with every concept.
func Schemas(dataset *catalog.Dataset) (schemas kit.Schemas, err error) {
	r := reflector{}
	where, tools := r.where(dataset), dataset.Tools
	filter, count := r.schema(reflect.TypeFor[kit.FilterArgs[struct{}]]()), r.schema(reflect.TypeFor[kit.CountArgs[struct{}]]())
	filter.Properties.Set("where", where)
	count.Properties.Set("where", where)

	describe := kit.Tool{Name: tools.Describe, Title: "Describe " + dataset.Name, Description: describeHelp}
	if schemas.Describe, err = toolJSON(describe, r.schema(reflect.TypeFor[kit.DescribeArgs]()), r.reply(kit.DescribeReply{})); err != nil {
		return schemas, err
	}
	filterTool := kit.Tool{Name: tools.Filter, Title: "Filter " + dataset.Name, Description: filterHelp}
	if schemas.Filter, err = toolJSON(filterTool, filter, r.reply(kit.FilterReply{})); err != nil {
		return schemas, err
	}
	countTool := kit.Tool{Name: tools.Count, Title: "Count in " + dataset.Name, Description: grammar(dataset)}
	schemas.Count, err = toolJSON(countTool, count, r.reply(kit.CountReply{}))
	return schemas, err
}

func toolJSON(tool kit.Tool, input, output *jsonschema.Schema) (text string, err error) {
	if tool.InputSchema, err = json.Marshal(input); err != nil {
		return "", err
	}
	if tool.OutputSchema, err = json.Marshal(output); err != nil {
		return "", err
	}
	data, err := JSON(tool)
	return string(data), err
}

// reflector reflects each kit type once, however many concepts use it.
type reflector map[reflect.Type]*jsonschema.Schema

// schema returns a closed schema whose own fields the caller may change.
func (r reflector) schema(t reflect.Type) *jsonschema.Schema {
	if r[t] == nil {
		r[t] = reflectInline(t, false)
	}
	own := *r[t]
	own.Properties, own.Required = jsonschema.NewProperties(), nil
	absorb(&own, r[t])
	return &own
}

func reflectInline(t reflect.Type, open bool) *jsonschema.Schema {
	schema := (&jsonschema.Reflector{DoNotReference: true, Anonymous: true, AllowAdditionalProperties: open}).ReflectFromType(t)
	schema.Version = ""
	return schema
}

// absorb adds the properties of part, as embedding does in Go.
func absorb(whole, part *jsonschema.Schema) {
	for key, property := range part.Properties.FromOldest() {
		whole.Properties.Set(key, property)
	}
	whole.Required = append(whole.Required, part.Required...)
}

// reply returns an open schema. A reply embeds its page by pointer, and may have none.
func (r reflector) reply(value any) *jsonschema.Schema {
	schema, page := reflectInline(reflect.TypeOf(value), true), r.schema(reflect.TypeFor[kit.Page]())
	schema.Required = slices.DeleteFunc(schema.Required, func(key string) bool { return slices.Contains(page.Required, key) })
	allowBigIntegers(schema)
	return schema
}

// allowBigIntegers takes the type from the least and greatest value of each [kit.Stats], which may be strings.
func allowBigIntegers(schema *jsonschema.Schema) {
	if schema.Items != nil {
		allowBigIntegers(schema.Items)
	}
	if schema.Properties == nil {
		return
	}
	for key, property := range schema.Properties.FromOldest() {
		if allowBigIntegers(property); key == "stats" {
			for _, bound := range []string{"min", "max"} {
				property.Properties.Set(bound, &jsonschema.Schema{Description: "A number, or the digits of an integer past 2^53."})
			}
		}
	}
}

func (r reflector) where(dataset *catalog.Dataset) *jsonschema.Schema {
	where := r.schema(reflect.TypeFor[struct{}]())
	where.Description = whereHelp
	for _, k := range dataset.Collections {
		match := r.schema(reflect.TypeFor[struct{}]())
		for _, c := range k.Concepts {
			match.Properties.Set(c.Key, r.test(c))
		}
		group := r.schema(groupType(k))
		group.Properties.Set("match", match)
		group.Properties.Set("when", r.schema(timingType(dataset)))
		where.Properties.Set(k.Key, &jsonschema.Schema{Type: "array", Items: group, Description: beyond(k.Name, k.Key)})
	}
	return where
}

func (r reflector) test(c *catalog.Concept) *jsonschema.Schema {
	parts := testParts(c)
	test := r.schema(parts[0])
	for _, part := range parts[1:] {
		absorb(test, r.schema(part))
	}
	if !c.Traits.FreeText {
		test.Properties.Delete("words")
	}
	test.Description = beyond(c.Name, c.Path())
	if c.Is(dictionary.Ages) {
		test.Description += " (years)"
	}
	if c.Prefilter != nil {
		test.Description += fmt.Sprintf(" (for: %s)", c.Prefilter.Key)
	}
	test.Description = strings.TrimSpace(test.Description)
	return test
}

// beyond returns a display name if it has a word that key lacks.
func beyond(name, key string) string {
	known := strings.Split(dictionary.SnakeCase(key), "_")
	for _, word := range strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune(" _-.,()", r) }) {
		if !slices.Contains(known, word) {
			return name
		}
	}
	return ""
}
