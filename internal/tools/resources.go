package tools

import (
	"context"
	"net/url"
	"strconv"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/suggest"
	"chiron-mcp/internal/catalog/kit"
)

const (
	resourceScheme = "chiron://"
	datasetsURI    = resourceScheme + "datasets"
	conceptsPath   = "/concepts"
)

func conceptsURI(datasetID string) string {
	return resourceScheme + url.PathEscape(datasetID) + conceptsPath
}

// Resources implements [call.Backend].
func (s *Service) Resources(ctx context.Context, user string) ([]*mcp.Resource, error) {
	r, err := s.newRequest(ctx, user, &call.Trace{})
	if err != nil {
		return nil, err
	}
	resources := []*mcp.Resource{{
		URI: datasetsURI, Name: "datasets", Title: "Datasets", MIMEType: "application/json",
		Description: "The datasets, and what this user may do in each.",
	}}
	for _, dataset := range r.state.Datasets {
		if _, err := r.view(dataset.ID, access.Workspace); err == nil {
			resources = append(resources, &mcp.Resource{
				URI: conceptsURI(dataset.ID), Name: dataset.ID + conceptsPath, Title: "Concepts of " + dataset.Name, MIMEType: "application/json",
				Description: "The concepts that this user may use. A long list gives the URI of its next page.",
			})
		}
	}
	return resources, nil
}

// Read implements [call.Backend].
func (s *Service) Read(ctx context.Context, user, uri string, trace *call.Trace) (any, error) {
	r, err := s.newRequest(ctx, user, trace)
	if err != nil {
		return nil, err
	}
	if uri == datasetsURI {
		return listDatasets(ctx, r, datasetsArgs{})
	}
	location, query, _ := strings.Cut(uri, "?")
	datasetID, err := url.PathUnescape(strings.TrimSuffix(strings.TrimPrefix(location, resourceScheme), conceptsPath))
	if err != nil || location != conceptsURI(datasetID) {
		return nil, call.Invalidf("There is no resource %s. There are %s and %sDATASET%s.", suggest.Quote(uri), datasetsURI, resourceScheme, conceptsPath)
	}
	paging, err := resourcePaging(query)
	if err != nil {
		return nil, err
	}
	return r.conceptsResource(datasetID, paging)
}

// resourcePaging defaults to the largest page, since a resource is attached whole.
func resourcePaging(query string) (kit.Paging, error) {
	paging := kit.Paging{Limit: new(maxPageSize)}
	targets := map[string]*int{"limit": paging.Limit, "offset": &paging.Offset}
	for pair := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		name, value, _ := strings.Cut(pair, "=")
		number, err := strconv.Atoi(value)
		if err != nil || targets[name] == nil {
			return paging, call.Invalidf("The resource takes only limit and offset, as in ?limit=50&offset=100.")
		}
		*targets[name] = number
	}
	return paging, checkPaging(paging)
}

type conceptsResource struct {
	DatasetID string `json:"dataset_id"`
	*kit.Page
	NextURI  string            `json:"next_uri,omitempty"`
	Concepts []resourceConcept `json:"concepts"`
}

type resourceConcept struct {
	kit.ConceptSummary
	HasPHI     bool `json:"has_phi"`
	Multivalue bool `json:"multivalue"`
}

func (r *request) conceptsResource(datasetID string, paging kit.Paging) (*conceptsResource, error) {
	view, err := r.view(datasetID, access.Workspace)
	if err != nil {
		return nil, err
	}
	var concepts []resourceConcept
	for _, collection := range view.Collections() {
		for _, concept := range view.Concepts(collection) {
			concepts = append(concepts, resourceConcept{inFull(view, concept), concept.PHI, concept.Multi})
		}
	}
	resource := &conceptsResource{DatasetID: datasetID}
	if resource.Concepts, resource.Page = page(concepts, paging); resource.HasMore {
		resource.NextURI = conceptsURI(datasetID) + "?limit=" + strconv.Itoa(resource.Limit) + "&offset=" + strconv.Itoa(resource.NextOffset)
	}
	r.trace.Rows = resource.Count
	return resource, nil
}
