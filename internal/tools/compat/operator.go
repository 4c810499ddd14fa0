package compat

import (
	"context"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_validate_dictionary", Title: "Validate the dictionary",
		Description: "For operators. Finds mistakes in a dataset's live dictionary that would spoil its ETL.",
	}, tools.Operator, validateDictionary)
	define(tools.Spec{
		Name: "chiron_schema_diagram", Title: "Draw the collections",
		Description: "For operators. Draws a dataset's collections and their links as a Mermaid diagram.",
	}, tools.Operator, schemaDiagram)
	define(tools.Spec{
		Name: "chiron_explain_access", Title: "Explain access to a concept",
		Description: "For operators. Says whether this user may use a concept, and if not, why.",
	}, tools.Operator, explainAccess)
}

// operator is [tools.Request.Identify] for the operator's tools. They read the live
// dictionary, so they work whatever has drifted, and groups hide nothing of it.
func operator(r *tools.Request, datasetID string) (*access.Identity, *dictionary.Dataset, error) {
	identity, err := r.Identify(datasetID)
	return identity, r.State.Dictionary.Dataset(datasetID), err
}

// overrides is the configuration that a dataset was generated with, if it was.
func overrides(r *tools.Request, datasetID string) kit.Overrides {
	if dataset := r.Datasets[datasetID]; dataset != nil {
		return dataset.Catalog.Overrides
	}
	return kit.Overrides{}
}

// liveCatalog is the catalog that generating again would give.
func liveCatalog(r *tools.Request, datasetID string) (kit.Catalog, error) {
	live, _, err := dictionary.Resolve(r.State.Dictionary, datasetID, overrides(r, datasetID))
	if err != nil {
		return live, call.Unavailablef("Dataset '%s' cannot be served: %v.", datasetID, err)
	}
	return live, nil
}

type validationReply struct {
	DatasetID string   `json:"dataset_id"`
	Errors    []string `json:"errors"`
	Caveats   []string `json:"caveats"`
}

func validateDictionary(ctx context.Context, r *tools.Request, args datasetArg) (reply validationReply, err error) {
	_, live, err := operator(r, args.DatasetID)
	if err != nil {
		return reply, err
	}
	dependencies, err := r.Metadata.Dependencies(ctx)
	if err != nil {
		return reply, err
	}
	problems := dictionary.Validate(live, dependencies)
	r.Trace.Rows = len(problems)
	return validationReply{args.DatasetID, problems, []string{
		"Only the metadata is read: not the warehouse, nor whether the site's Python classes load.",
		"`chiron-gen lint` finds more, such as an identifier that is not flagged PHI.",
	}}, nil
}

type diagramArgs struct {
	datasetArg
	IncludeRelated bool `json:"include_related,omitempty" jsonschema_description:"No effect: every collection is drawn."`
}

type diagramReply struct {
	DatasetID string `json:"dataset_id"`
	Mermaid   string `json:"mermaid"`
}

func schemaDiagram(_ context.Context, r *tools.Request, args diagramArgs) (reply diagramReply, err error) {
	_, live, err := operator(r, args.DatasetID)
	if err != nil {
		return reply, err
	}
	mermaid, err := dictionary.Diagram(live, overrides(r, args.DatasetID).EventAges)
	if err != nil {
		return reply, call.Unavailablef("Dataset '%s' cannot be drawn: %v.", args.DatasetID, err)
	}
	return diagramReply{args.DatasetID, mermaid}, nil
}

type explainArgs struct {
	datasetArg
	ConceptID string `json:"concept_id"`
}

type explainReply struct {
	ConceptID             string        `json:"concept_id"`
	ChironUserID          int64         `json:"chironuser_id"`
	AccessLevel           string        `json:"access_level"`
	HasPHI                bool          `json:"has_phi"`
	ExcludeFromAggregated bool          `json:"exclude_from_aggregated"`
	ViewStats             accessVerdict `json:"view_stats"`
	UseInCohortDef        accessVerdict `json:"use_in_cohort_def"`
	UseInTableDef         accessVerdict `json:"use_in_table_def"`
	Note                  string        `json:"note"`
}

type accessVerdict struct {
	Allowed bool    `json:"allowed"`
	Reason  *string `json:"reason"`
}

func explainAccess(_ context.Context, r *tools.Request, args explainArgs) (reply explainReply, err error) {
	identity, _, err := operator(r, args.DatasetID)
	if err != nil {
		return reply, err
	}
	live, err := liveCatalog(r, args.DatasetID)
	if err != nil {
		return reply, err
	}
	view := identity.View(catalog.New(live))
	concept := view.Catalog.Concept(args.ConceptID)
	if concept == nil {
		_, err := tools.FindConcept(view, args.ConceptID)
		return reply, err
	}
	verdict, note := accessVerdict{Allowed: true}, "Filters, statistics and columns share one verdict."
	if reason := view.Reason(concept); reason != "" {
		verdict = accessVerdict{Reason: &reason}
	} else if err := checkGenerated(r, args); err != nil {
		verdict = accessVerdict{Reason: new(err.Error())}
	} else if view.YearOnly(concept) {
		note += " This date is PHI, so at this level only its year can be read or filtered on."
	}
	return explainReply{
		ConceptID: concept.ID, ChironUserID: identity.Grant.RowID, AccessLevel: identity.Level.String(),
		HasPHI: concept.PHI, ExcludeFromAggregated: concept.NoAggregate,
		ViewStats: verdict, UseInCohortDef: verdict, UseInTableDef: verdict, Note: note,
	}, nil
}

// checkGenerated refuses a concept that this server lacks, or has in a stale form.
func checkGenerated(r *tools.Request, args explainArgs) error {
	view, err := r.View(args.DatasetID)
	if err != nil {
		return err
	}
	concept := view.Catalog.Concept(args.ConceptID)
	if concept == nil {
		return call.Unavailablef("This concept is newer than this server. %s", r.Regenerate())
	}
	return view.Served(concept)
}
