package tools

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/tools/schema"
)

// maxListedBytes bounds one listed tool, both its schemas included.
const maxListedBytes = 32_000

const yearsOnly = "(whole years only)"

// typedSchemas holds a dataset's generated tools, which name every concept.
type typedSchemas struct {
	describe, filter, count typedSchema
}

type typedSchema struct {
	Name         string          `json:"name"`
	Title        string          `json:"title"`
	Description  string          `json:"description"`
	Input        *schema.Node    `json:"inputSchema"`
	OutputSchema json.RawMessage `json:"outputSchema"`
}

func readSchemas(generated kit.Schemas) *typedSchemas {
	read := func(text string) (tool typedSchema) {
		if err := json.Unmarshal([]byte(text), &tool); err != nil {
			panic("a generated schema is damaged; regenerate the server: " + err.Error())
		}
		tool.OutputSchema = marshal(tool.OutputSchema) // without the indentation
		return tool
	}
	// The two are as large as the dictionary, and a client waits for them.
	filter := make(chan typedSchema, 1)
	go func() { filter <- read(generated.Filter) }()
	schemas := &typedSchemas{describe: read(generated.Describe), count: read(generated.Count), filter: <-filter}
	schemas.filter.Input = schemas.filter.Input.With("where", schemas.where())
	return schemas
}

func (t *typedSchemas) where() *schema.Node { return t.count.Input.Properties["where"] }

func (t typedSchema) listing(where *schema.Node) *mcp.Tool {
	input := t.Input
	if where != nil {
		input = input.With("where", where)
	}
	return &mcp.Tool{
		Name: t.Name, Title: t.Title, Description: t.Description, Annotations: annotations(false),
		InputSchema: input.JSON(), OutputSchema: t.OutputSchema,
	}
}

// list returns the three tools as one identity may see them.
func (s *served) list(identity *access.Identity, live *dictionary.Dictionary) []*mcp.Tool {
	schemas, drift := s.schemas(), s.driftFrom(live)
	view := identity.View(s.linked(), drift.unserved)
	where := &schema.Node{Type: "object"}
	// An identity that no call would answer is not told the dictionary either.
	if access.Workspace(identity) == nil && drift.whole == "" {
		frame := max(len(marshal(schemas.filter.listing(where))), len(marshal(schemas.count.listing(where))))
		where = schemas.fitWhere(view, maxListedBytes-frame)
	}
	return []*mcp.Tool{schemas.describe.listing(nil), schemas.filter.listing(where), schemas.count.listing(where)}
}

// detail is how much of a collection a listed schema spells out.
type detail int

const (
	everyTest detail = iota
	keysAndKinds
	openMatch
	openGroup
)

// fitWhere takes detail from the largest collections first, until `where` fits.
func (t *typedSchemas) fitWhere(view *access.View, budget int) *schema.Node {
	where := *t.where()
	where.Properties = map[string]*schema.Node{}
	sizes, total := map[*catalog.Collection]int{}, len(where.JSON())
	put := func(collection *catalog.Collection, level detail) {
		groups := t.groups(view, collection, level)
		size := len(collection.Key) + len(`"":,`) + len(groups.JSON())
		if level == everyTest || size < sizes[collection] {
			where.Properties[collection.Key], total, sizes[collection] = groups, total+size-sizes[collection], size
		}
	}
	collections := view.Collections()
	for _, collection := range collections {
		put(collection, everyTest)
	}
	for level := keysAndKinds; level <= openGroup; level++ {
		slices.SortStableFunc(collections, func(a, b *catalog.Collection) int { return cmp.Compare(sizes[b], sizes[a]) })
		for _, collection := range collections {
			if total > budget {
				put(collection, level)
			}
		}
	}
	if total > budget {
		return &schema.Node{Type: "object", Description: where.Description + "\nFor the collections, call " + t.describe.Name + "."}
	}
	return &where
}

func (t *typedSchemas) groups(view *access.View, collection *catalog.Collection, level detail) *schema.Node {
	groups := *t.where().Properties[collection.Key]
	see := &schema.Node{Type: "object", Description: "See " + t.describe.Name + "."}
	switch level {
	case openGroup:
		groups.Items = see
		return &groups
	case openMatch:
		groups.Items = groups.Items.With("match", see)
	default:
		groups.Items = groups.Items.With("match", t.match(view, collection, level))
	}
	if when := groups.Items.Properties["when"]; !takesWhen(view, collection) {
		groups.Items = groups.Items.With("when", nil)
	} else if yearOnly, _ := view.CheckEvents(collection, ""); yearOnly {
		groups.Items = groups.Items.With("when", when.Described(yearsOnly))
	}
	return &groups
}

func (t *typedSchemas) fullMatch(collection *catalog.Collection) *schema.Node {
	return t.where().Properties[collection.Key].Items.Properties["match"]
}

func (t *typedSchemas) match(view *access.View, collection *catalog.Collection, level detail) *schema.Node {
	match := *t.fullMatch(collection)
	match.Properties = map[string]*schema.Node{}
	for _, concept := range typedConcepts(view, collection) {
		if level == everyTest {
			match.Properties[concept.Key] = t.test(view, concept)
		} else {
			match.Properties[concept.Key] = &schema.Node{Type: "object", Description: concept.Traits.Label}
		}
	}
	return &match
}

// test returns the schema of a concept's test, as one identity may use it.
func (t *typedSchemas) test(view *access.View, concept *catalog.Concept) *schema.Node {
	test := t.fullMatch(concept.Collection).Properties[concept.Key]
	if concept.Prefilter != nil && !takesFor(view, concept) {
		plain := strings.TrimSuffix(test.Description, fmt.Sprintf("(for: %s)", concept.Prefilter.Key))
		test = test.With("for", nil).Described(strings.TrimSpace(plain))
	}
	if view.YearOnly(concept) {
		test = test.Described(strings.TrimSpace(test.Description + " " + yearsOnly))
	}
	return test
}
