package typed

import (
	"maps"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/tools"
)

// A definition has an open `where`, which [Fit] spells out for each identity.

func (d dataset) describeDefinition() *mcp.Tool {
	return definition(d.Tools().Describe, d.Tools().Describe.Input)
}

func (d dataset) countDefinition() *mcp.Tool {
	count := d.Tools().Count
	return definition(count, count.Input.With("where", d.schemas().openWhere()))
}

func (d dataset) filterDefinition() *mcp.Tool {
	filter := d.Tools().Filter
	where := &args.Schema{Type: "object", Description: "This and the rest are as in " + d.Catalog.Tools.Count + "."}
	return definition(filter, outline(filter.Input).With("where", where))
}

func definition(tool tools.GeneratedTool, input *args.Schema) *mcp.Tool {
	return &mcp.Tool{
		Name: tool.Name, Title: tool.Title, Description: tool.Description, Annotations: tools.Annotations(false), Meta: tools.PageMeta(),
		InputSchema: input.JSON(), OutputSchema: tool.OutputSchema,
	}
}

// datasetDraft is the listed tools of one dataset, while [Fit] chooses their detail.
type datasetDraft struct {
	*typedSchemas
	tools []*toolDraft
	// collections is nil if there is no `where` to spell out.
	collections []*collectionDraft
	// named is set if the budget has room for the collections' keys.
	named bool
}

// collectionDraft is one key of `where`.
type collectionDraft struct {
	key    string
	groups *args.Schema
	at     func(detail) *args.Schema
}

// draftsOf sorts the listed tools of the typed toolset into those of each dataset, and the others.
func draftsOf(r *tools.Request, listed []*mcp.Tool, unloaded []string) (datasets []*datasetDraft, others []*toolDraft) {
	unclaimed := map[string]**mcp.Tool{}
	for i, tool := range listed {
		unclaimed[tool.Name] = &listed[i]
	}
	// No other typed tool takes a dataset's id, and chiron_datasets may be off.
	ids := &args.Schema{Type: "string"}
	for _, id := range slices.Sorted(maps.Keys(r.Datasets)) {
		if _, err := r.Aside().Through(tools.SubjectLevel).Identify(id); err == nil && !slices.Contains(unloaded, id) {
			ids.Enum = append(ids.Enum, id)
		}
		if draft := (dataset{r.Datasets[id]}).draft(r, unclaimed); draft != nil {
			datasets = append(datasets, draft)
		}
	}
	for i, tool := range listed {
		if unclaimed[tool.Name] != nil {
			draft := newToolDraft(&listed[i], tool.Title+". It takes a question, as <dataset>_count does.")
			draft.full.Input, others = draft.full.Input.With("dataset_id", ids), append(others, draft)
		}
	}
	return datasets, others
}

// draft takes the dataset's own tools out of those listed. It is nil if there are none.
func (d dataset) draft(r *tools.Request, unclaimed map[string]**mcp.Tool) *datasetDraft {
	names, draft := d.Catalog.Tools, &datasetDraft{}
	for _, brief := range [][2]string{
		{names.Count, "Counts subjects, in total or by columns. " + names.Describe + " gives the grammar."},
		{names.Describe, "Shows the grammar and the collections; with search, matching concepts; with concept, its values."},
		{names.Filter, "Gives the funnel and the cohort_def of a question."},
	} {
		if listed := unclaimed[brief[0]]; listed != nil {
			draft.tools = append(draft.tools, newToolDraft(listed, brief[1]))
			delete(unclaimed, brief[0])
		}
	}
	if draft.tools == nil {
		return nil
	}
	draft.typedSchemas = d.schemas()
	count := draft.tools[0]
	if count.full.Name != names.Count {
		return draft
	}
	count.brief.Input = count.brief.Input.With("where", draft.openWhere())
	// A dataset that has drifted as a whole has no view, so its collections are not listed.
	if view, err := r.Aside().Through(tools.Workspace).View(d.Catalog.ID); err == nil {
		for _, collection := range view.Collections() {
			draft.collections = append(draft.collections, draft.collection(view, collection))
		}
	}
	return draft
}

func (d *datasetDraft) collection(view *access.View, collection *catalog.Collection) *collectionDraft {
	at := func(level detail) *args.Schema { return d.groups(view, collection, level) }
	return &collectionDraft{key: collection.Key, groups: at(openGroup), at: at}
}

func (d *datasetDraft) namedWhere() *args.Schema {
	where := *d.Where()
	where.Properties = map[string]*args.Schema{}
	for _, c := range d.collections {
		where.Properties[c.key] = c.groups
	}
	return &where
}

func (d *datasetDraft) write() {
	for _, tool := range d.tools {
		if d.named && tool.full.Name == d.Count.Name {
			tool.write(d.namedWhere())
		} else {
			tool.write(nil)
		}
	}
}
