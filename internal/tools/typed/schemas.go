package typed

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/tools"
)

const yearsOnly = "(whole years only)"

// typedSchemas narrows the generated schemas to what one identity may see.
type typedSchemas struct{ *tools.GeneratedTools }

// detail is how much of a collection a listed schema spells out.
type detail int

const (
	openGroup detail = iota
	keysInWords
	keysAndKinds
	everyTest
	// everyField also spells out when and count, which the grammar gives too.
	everyField
)

func (t *typedSchemas) openWhere() *args.Schema {
	return &args.Schema{Type: "object", Description: "For the collections, call " + t.Describe.Name + "."}
}

func (t *typedSchemas) groups(view *access.View, collection *catalog.Collection, level detail) *args.Schema {
	groups := *t.Where().Properties[collection.Key]
	switch level {
	case openGroup:
		return &args.Schema{Type: "array", Items: &args.Schema{Type: "object", Description: "See " + t.Describe.Name + "."}}
	case keysInWords:
		return &args.Schema{Type: "array", Items: &args.Schema{Type: "object", Description: keysByKind(view, collection) + "See " + t.Describe.Name + "."}}
	case keysAndKinds, everyTest:
		groups.Items = outline(groups.Items).With("match", t.match(view, collection, level))
	default:
		groups.Items = groups.Items.With("match", t.match(view, collection, level))
	}
	if when := groups.Items.Properties["when"]; when == nil || dateKeys(view, collection) == nil {
		groups.Items = groups.Items.With("when", nil).With("date", nil).With("pick", nil).With("nth", nil).With("end", nil).With("merge_days", nil)
	} else if yearOnly, _ := view.CheckEvents(collection, ""); yearOnly {
		groups.Items = groups.Items.With("when", when.Described(yearsOnly))
	}
	return &groups
}

// keysByKind names a collection's concepts in a third of the room that a schema takes.
func keysByKind(view *access.View, collection *catalog.Collection) string {
	keys := map[string][]string{}
	for _, concept := range typedConcepts(view, collection) {
		key := concept.Key
		if view.TakesFor(concept) {
			key += " (for: " + concept.Prefilter.Key + ")"
		}
		keys[concept.Traits.Label] = append(keys[concept.Traits.Label], key)
	}
	var text strings.Builder
	for _, kind := range slices.Sorted(maps.Keys(keys)) {
		fmt.Fprintf(&text, "%s: %s. ", kind, strings.Join(keys[kind], ", "))
	}
	return text.String()
}

func (t *typedSchemas) fullMatch(collection *catalog.Collection) *args.Schema {
	return t.Where().Properties[collection.Key].Items.Properties["match"]
}

func (t *typedSchemas) match(view *access.View, collection *catalog.Collection, level detail) *args.Schema {
	match := *t.fullMatch(collection)
	match.Properties = map[string]*args.Schema{}
	for _, concept := range typedConcepts(view, collection) {
		if level >= everyTest {
			match.Properties[concept.Key] = t.test(view, concept)
		} else {
			match.Properties[concept.Key] = &args.Schema{Type: "object", Description: concept.Traits.Label}
		}
	}
	return &match
}

// test returns the schema of a concept's test, as one identity may use it.
func (t *typedSchemas) test(view *access.View, concept *catalog.Concept) *args.Schema {
	test := t.fullMatch(concept.Collection).Properties[concept.Key]
	if concept.Prefilter != nil && !view.TakesFor(concept) {
		plain := strings.TrimSuffix(test.Description, fmt.Sprintf("(for: %s)", concept.Prefilter.Key))
		test = test.With("for", nil).Described(strings.TrimSpace(plain))
	}
	if view.YearOnly(concept) {
		test = test.Described(strings.TrimSpace(test.Description + " " + yearsOnly))
	}
	return test
}
