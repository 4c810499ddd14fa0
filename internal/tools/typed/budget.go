package typed

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/tools"
)

// Fit rewrites the listed tools of the typed toolset, so that what a model is sent
// of them fits the budget. Each starts in its briefest form, and the room that is
// left buys detail, the most useful first. The unloaded datasets are not offered.
func Fit(r *tools.Request, listed []*mcp.Tool, unloaded []string) {
	datasets, others := draftsOf(r, listed, unloaded)
	b := budget{spare: r.Config.Tools.ListBytes}
	for _, d := range datasets {
		for _, tool := range d.tools {
			b.spare -= tool.brief.size()
		}
	}
	for _, tool := range others {
		b.spare -= tool.brief.size()
	}

	// The grammar is the same for every dataset, so once is enough for a start.
	first := datasets[:min(len(datasets), 1)]
	for _, d := range first {
		b.describe(d.tools)
	}
	b.explain(others)
	worded := b.refine(b.nameCollections(datasets), keysInWords)
	// A question is about one dataset, so one whole is worth more than a part of each.
	var typed []*collectionDraft
	for _, d := range datasets {
		own := slices.DeleteFunc(slices.Clone(d.collections), func(c *collectionDraft) bool { return !slices.Contains(worded, c) })
		typed = append(typed, b.refine(own, keysAndKinds)...)
	}
	tested := b.refine(typed, everyTest)
	for _, d := range first {
		b.explain(d.tools)
	}
	b.refine(tested, everyField)
	for _, d := range datasets {
		b.explain(d.tools)
	}

	for _, d := range datasets {
		d.write()
	}
	for _, tool := range others {
		tool.write(nil)
	}
}

type budget struct{ spare int }

// buy spends some bytes, if there are that many left.
func (b *budget) buy(bytes int) bool {
	if bytes > max(b.spare, 0) {
		return false
	}
	b.spare -= bytes
	return true
}

// describe gives tools their full descriptions, but not yet the insides of their arguments.
func (b *budget) describe(tools []*toolDraft) {
	for _, tool := range tools {
		described := tool.brief
		described.Description = tool.full.Description
		if b.buy(described.size() - tool.brief.size()) {
			tool.brief = described
		}
	}
}

// explain gives tools their full forms.
func (b *budget) explain(tools []*toolDraft) {
	for _, tool := range tools {
		tool.explained = tool.explained || b.buy(tool.full.size()-tool.brief.size())
	}
}

// nameCollections gives `where` its keys, in the datasets that have the fewest first.
func (b *budget) nameCollections(datasets []*datasetDraft) (named []*collectionDraft) {
	bySize := slices.SortedStableFunc(slices.Values(datasets), func(x, y *datasetDraft) int { return cmp.Compare(len(x.collections), len(y.collections)) })
	for _, d := range bySize {
		if d.collections != nil && b.buy(len(d.namedWhere().JSON())-len(d.openWhere().JSON())) {
			d.named, named = true, append(named, d.collections...)
		}
	}
	return named
}

// refine raises collections to a level of detail, the cheapest first, and returns those that it raised.
func (b *budget) refine(collections []*collectionDraft, level detail) (raised []*collectionDraft) {
	finer, costs := map[*collectionDraft]*args.Schema{}, map[*collectionDraft]int{}
	for _, c := range collections {
		finer[c] = c.at(level)
		costs[c] = len(finer[c].JSON()) - len(c.groups.JSON())
	}
	slices.SortStableFunc(collections, func(x, y *collectionDraft) int { return cmp.Compare(costs[x], costs[y]) })
	for _, c := range collections {
		if b.buy(costs[c]) {
			c.groups, raised = finer[c], append(raised, c)
		}
	}
	return raised
}

// form is what a model is sent of one tool.
type form struct {
	Name        string       `json:"name"`
	Description string       `json:"description"`
	Input       *args.Schema `json:"inputSchema"`
}

func (f form) size() int { return len(tools.Marshal(f)) + len(",") }

// toolDraft is a listed tool, with the two forms that it may take.
type toolDraft struct {
	listed      **mcp.Tool
	brief, full form
	explained   bool
}

// write lists the chosen form, with a `where` unless that is nil.
func (t *toolDraft) write(where *args.Schema) {
	chosen, tool := t.brief, **t.listed
	if t.explained {
		chosen = t.full
	}
	if where != nil {
		chosen.Input = chosen.Input.With("where", where)
	}
	tool.Description, tool.InputSchema = chosen.Description, chosen.Input.JSON()
	*t.listed = &tool
}

func newToolDraft(listed **mcp.Tool, briefly string) *toolDraft {
	full := form{Name: (*listed).Name, Description: (*listed).Description}
	if err := json.Unmarshal((*listed).InputSchema.(json.RawMessage), &full.Input); err != nil {
		panic(err) // an args.Schema wrote it
	}
	return &toolDraft{listed: listed, full: full, brief: form{full.Name, briefly, outline(full.Input)}}
}

// outline keeps a tool's arguments and their types, and nothing within them.
func outline(input *args.Schema) *args.Schema {
	brief := *input
	brief.Properties = map[string]*args.Schema{}
	for key, property := range input.Properties {
		brief.Properties[key] = typeOnly(property)
	}
	return &brief
}

func typeOnly(n *args.Schema) *args.Schema {
	if n == nil {
		return nil
	}
	return &args.Schema{Type: n.Type, Items: typeOnly(n.Items), Enum: n.Enum}
}
