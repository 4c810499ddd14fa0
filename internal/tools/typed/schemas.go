package typed

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/tools/schema"
	"chiron-mcp/internal/tools/session"
)

// maxListedBytes bounds one listed tool, both its schemas included.
const maxListedBytes = 32_000

const yearsOnly = "(whole years only)"

// typedSchemas narrows the generated schemas to what one identity may see.
type typedSchemas struct{ *session.GeneratedTools }

func listingOf(t session.GeneratedTool, where *schema.Node) *mcp.Tool {
	input := t.Input
	if where != nil {
		input = input.With("where", where)
	}
	return &mcp.Tool{
		Name: t.Name, Title: t.Title, Description: t.Description, Annotations: session.Annotations(false),
		InputSchema: input.JSON(), OutputSchema: t.OutputSchema,
	}
}

// listing gives one of the dataset's tools as the user may see it.
func (d dataset) listing(pick func(*typedSchemas) session.GeneratedTool) func(*session.Request) *mcp.Tool {
	return func(r *session.Request) *mcp.Tool {
		identity, err := r.Identify(d.Catalog.ID)
		if err != nil {
			return nil
		}
		schemas, drift := d.schemas(), d.DriftFrom(r.State.Dictionary)
		tool, where := pick(schemas), &schema.Node{Type: "object"}
		if tool.Input.Properties["where"] == nil {
			return listingOf(tool, nil)
		}
		// An identity that no call would answer is not told the dictionary either.
		if drift.Whole == "" {
			frame := max(len(session.Marshal(listingOf(schemas.Filter, where))), len(session.Marshal(listingOf(schemas.Count, where))))
			where = schemas.fitWhere(identity.View(d.Linked(), drift.Unserved), maxListedBytes-frame)
		}
		return listingOf(tool, where)
	}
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
	where := *t.Where()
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
		return &schema.Node{Type: "object", Description: where.Description + "\nFor the collections, call " + t.Describe.Name + "."}
	}
	return &where
}

func (t *typedSchemas) groups(view *access.View, collection *catalog.Collection, level detail) *schema.Node {
	groups := *t.Where().Properties[collection.Key]
	see := &schema.Node{Type: "object", Description: "See " + t.Describe.Name + "."}
	switch level {
	case openGroup:
		groups.Items = see
		return &groups
	case openMatch:
		groups.Items = groups.Items.With("match", see)
	default:
		groups.Items = groups.Items.With("match", t.match(view, collection, level))
	}
	if when := groups.Items.Properties["when"]; when == nil || dateKeys(view, collection) == nil {
		groups.Items = groups.Items.With("when", nil).With("date", nil).With("pick", nil).With("nth", nil)
	} else if yearOnly, _ := view.CheckEvents(collection, ""); yearOnly {
		groups.Items = groups.Items.With("when", when.Described(yearsOnly))
	}
	return &groups
}

func (t *typedSchemas) fullMatch(collection *catalog.Collection) *schema.Node {
	return t.Where().Properties[collection.Key].Items.Properties["match"]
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
	if concept.Prefilter != nil && !view.TakesFor(concept) {
		plain := strings.TrimSuffix(test.Description, fmt.Sprintf("(for: %s)", concept.Prefilter.Key))
		test = test.With("for", nil).Described(strings.TrimSpace(plain))
	}
	if view.YearOnly(concept) {
		test = test.Described(strings.TrimSpace(test.Description + " " + yearsOnly))
	}
	return test
}
