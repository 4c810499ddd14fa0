package compat

import (
	"cmp"
	"context"
	"net/url"
	"strconv"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/tools"
	"chiron-mcp/internal/tools/typed"
)

const (
	resourceScheme = "chiron://"
	datasetsURI    = resourceScheme + "datasets"
	conceptsPath   = "/concepts"
)

func conceptsURI(datasetID string) string {
	return resourceScheme + url.PathEscape(datasetID) + conceptsPath
}

// DatasetsResource is the list of datasets.
var DatasetsResource = &mcp.Resource{
	URI: datasetsURI, Name: "datasets", Title: "Datasets", MIMEType: call.JSONType,
	Description: "The datasets, and what this user may do in each.",
}

// ConceptsTemplate is the form of the URI of a dataset's concepts.
var ConceptsTemplate = &mcp.ResourceTemplate{
	URITemplate: resourceScheme + "{+dataset_id}" + conceptsPath + "{?limit,offset}", Name: "concepts", Title: "Concepts of a dataset",
	MIMEType: call.JSONType, Description: conceptsDescription,
}

const conceptsDescription = "The concepts that this user may use. A long list gives the URI of its next page."

// Resources lists what the user may read.
func Resources(r *tools.Request) []*mcp.Resource {
	resources := []*mcp.Resource{DatasetsResource}
	for _, dataset := range r.State.Datasets {
		if _, err := r.Through(tools.Workspace).View(dataset.ID); err == nil {
			resources = append(resources, &mcp.Resource{
				URI: conceptsURI(dataset.ID), Name: dataset.ID + conceptsPath, Title: "Concepts of " + dataset.Name, MIMEType: call.JSONType,
				Description: conceptsDescription,
			})
		}
	}
	return resources
}

// Read returns a resource as a value that marshals to JSON.
func Read(ctx context.Context, r *tools.Request, uri string) (any, error) {
	if uri == datasetsURI {
		return listDatasets(ctx, r.Through(tools.Granted), datasetsArgs{})
	}
	location, query, _ := strings.Cut(uri, "?")
	datasetID, err := url.PathUnescape(strings.TrimSuffix(strings.TrimPrefix(location, resourceScheme), conceptsPath))
	if err != nil || location != conceptsURI(datasetID) {
		return nil, call.Invalidf("There is no resource %s. There are %s and %sDATASET%s.", call.Quote(uri), datasetsURI, resourceScheme, conceptsPath)
	}
	paging, err := resourcePaging(query)
	if err != nil {
		return nil, err
	}
	return readConcepts(r, datasetID, paging)
}

// resourcePaging defaults to the largest page, since a resource is attached whole.
func resourcePaging(query string) (kit.Paging, error) {
	paging := kit.Paging{Limit: new(tools.MaxPageSize)}
	targets := map[string]*int{"limit": paging.Limit, "offset": &paging.Offset}
	for pair := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		name, value, _ := strings.Cut(pair, "=")
		number, err := strconv.Atoi(value)
		if err != nil || targets[name] == nil {
			return paging, call.Invalidf("The resource takes only limit and offset, as in ?limit=50&offset=100.")
		}
		*targets[name] = number
	}
	paging.Limit = new(cmp.Or(*paging.Limit, tools.MaxPageSize))
	return paging, tools.CheckPaging(paging)
}

type conceptsResource struct {
	DatasetID string `json:"dataset_id"`
	*kit.Page
	Note     string            `json:"note,omitempty"`
	NextURI  string            `json:"next_uri,omitempty"`
	Concepts []resourceConcept `json:"concepts"`
}

type resourceConcept struct {
	kit.ConceptSummary
	HasPHI     bool `json:"has_phi"`
	Multivalue bool `json:"multivalue"`
}

func readConcepts(r *tools.Request, datasetID string, paging kit.Paging) (*conceptsResource, error) {
	view, err := r.Through(tools.Workspace).View(datasetID)
	if err != nil {
		return nil, err
	}
	var concepts []resourceConcept
	for _, collection := range view.Collections() {
		for _, concept := range view.Concepts(collection) {
			concepts = append(concepts, resourceConcept{typed.InFull(view, concept), concept.PHI, concept.Multi})
		}
	}
	resource := &conceptsResource{DatasetID: datasetID, Note: r.DriftNote(view, tools.Search{})}
	asked, _ := tools.Page(concepts, paging)
	kept := r.ItemsThatFit(len(asked), func(kept int) any { return []any{resource, asked[:kept]} })
	if kept < len(asked) {
		paging.Limit = &kept
	}
	resource.Concepts, resource.Page = tools.Page(concepts, paging)
	if resource.HasMore {
		resource.NextURI = conceptsURI(datasetID) + "?limit=" + strconv.Itoa(resource.Limit) + "&offset=" + strconv.Itoa(resource.NextOffset)
	}
	r.Trace.Rows = resource.Count
	return resource, nil
}
