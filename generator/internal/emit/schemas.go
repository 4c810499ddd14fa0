package emit

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// tool is a tool as MCP lists it.
type tool struct {
	Name        string             `json:"name"`
	Title       string             `json:"title"`
	Description string             `json:"description"`
	Input       *jsonschema.Schema `json:"inputSchema"`
	Output      *jsonschema.Schema `json:"outputSchema"`
}

// Schemas returns the dataset's three tools, with every concept.
func Schemas(dataset *catalog.Dataset) (kit.Schemas, error) {
	r := reflector{nested: nestedShapes(dataset), tests: testShapes(dataset), made: map[string]*jsonschema.Schema{}}
	where, names := r.where(dataset), dataset.Tools
	filter, count := r.schema(filterShape), r.schema(countShape)
	filter.Properties.Set("where", where)
	count.Properties.Set("where", where)

	var texts []string
	for _, t := range []tool{
		{names.Describe, "Describe " + dataset.Name, describeHelp, r.schema(describeShape), replySchema[kit.DescribeReply]()},
		{names.Filter, "Filter " + dataset.Name, filterHelp, filter, replySchema[kit.FilterReply]()},
		{names.Count, "Count in " + dataset.Name, grammar(dataset), count, replySchema[kit.CountReply]()},
	} {
		data, err := JSON(t)
		if err != nil {
			return kit.Schemas{}, err
		}
		texts = append(texts, string(data))
	}
	return kit.Schemas{Describe: texts[0], Filter: texts[1], Count: texts[2]}, nil
}

// reflector makes the schemas of one dataset's shapes.
type reflector struct {
	nested []shape
	tests  map[string]shape
	// made holds schemas by the shape's name, since thousands of concepts may share one.
	made map[string]*jsonschema.Schema
}

// schema returns a closed schema whose own fields the caller may change.
func (r reflector) schema(s shape) *jsonschema.Schema {
	if r.made[s.name] == nil {
		r.made[s.name] = inline(&jsonschema.Reflector{Mapper: r.substitute}, reflect.StructOf(s.fields))
	}
	own := *r.made[s.name]
	own.Properties, own.Required = jsonschema.NewProperties(), slices.Clone(own.Required)
	for key, property := range r.made[s.name].Properties.FromOldest() {
		own.Properties.Set(key, property)
	}
	return &own
}

// substitute gives the schema of a kit type that a shape stands for, and otherwise nil.
func (r reflector) substitute(t reflect.Type) *jsonschema.Schema {
	for _, s := range r.nested {
		if s.general == t {
			return r.schema(s)
		}
	}
	return nil
}

func inline(reflector *jsonschema.Reflector, t reflect.Type) *jsonschema.Schema {
	reflector.DoNotReference, reflector.Anonymous = true, true
	schema := reflector.ReflectFromType(t)
	schema.Version = ""
	return schema
}

// replySchema is open. A reply embeds its page by pointer and may have none, so the page's keys are not required.
func replySchema[R any]() *jsonschema.Schema {
	open := &jsonschema.Reflector{AllowAdditionalProperties: true}
	schema, page := inline(open, reflect.TypeFor[R]()), inline(open, reflect.TypeFor[kit.Page]())
	schema.Required = slices.DeleteFunc(schema.Required, func(key string) bool { return slices.Contains(page.Required, key) })
	return schema
}

func closedObject() *jsonschema.Schema {
	return &jsonschema.Schema{Type: "object", Properties: jsonschema.NewProperties(), AdditionalProperties: jsonschema.FalseSchema}
}

func (r reflector) where(dataset *catalog.Dataset) *jsonschema.Schema {
	where := closedObject()
	where.Description = whereHelp
	for _, k := range dataset.Collections {
		match := closedObject()
		for _, c := range k.Concepts {
			match.Properties.Set(c.Key, r.test(c))
		}
		group := r.schema(groupShape(k, "group of "+k.ID))
		group.Properties.Set("match", match)
		where.Properties.Set(k.Key, &jsonschema.Schema{Type: "array", Items: group, Description: nameIfNew(k.Name, k.Key)})
	}
	return where
}

func (r reflector) test(c *catalog.Concept) *jsonschema.Schema {
	test := r.schema(r.tests[testName(c)])
	if !c.Traits.FreeText {
		test.Properties.Delete("words")
	}
	test.Description = nameIfNew(c.Name, c.Path())
	if c.Is(dictionary.Ages) {
		test.Description += " (years)"
	}
	if c.Prefilter != nil {
		test.Description += fmt.Sprintf(" (for: %s)", c.Prefilter.Key)
	}
	if c.Prefilter != nil && c.PrefilterRequired {
		test.Required = append(test.Required, "for")
	}
	test.Description = strings.TrimSpace(test.Description)
	return test
}

// nameIfNew returns a display name if it has a word that key lacks, and otherwise "", to keep schemas short.
func nameIfNew(name, key string) string {
	known := strings.Split(dictionary.SnakeCase(key), "_")
	for _, word := range strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune(" _-.,()", r) }) {
		if !slices.Contains(known, word) {
			return name
		}
	}
	return ""
}
