package compat

import (
	"cmp"
	"context"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_subject_summary", Title: "Summarize a subject",
		Description: "Gives one subject's own fields, without free text, and its number of records in each collection.",
	}, tools.SubjectLevel.And(access.SubjectDetails).Then(hasSubjectID), subjectSummary)
}

type subjectSummaryArgs struct {
	datasetArg
	SubjectID string `json:"subject_id" jsonschema_description:"The dataset's own subject id, as tables show it."`
	kit.Paging
}

type subjectSummaryReply struct {
	DatasetID string         `json:"dataset_id"`
	SubjectID string         `json:"subject_id"`
	Fields    []subjectField `json:"fields"`
	*kit.Page
	RecordCounts []recordCount `json:"record_counts"`
}

type subjectField struct {
	ConceptID string `json:"concept_id"`
	Name      string `json:"name"`
	Value     any    `json:"value"`
}

type recordCount struct {
	Collection string `json:"collection"`
	Name       string `json:"name"`
	Count      int64  `json:"count"`
}

func subjectSummary(ctx context.Context, r *tools.Request, args subjectSummaryArgs) (reply subjectSummaryReply, err error) {
	s, err := r.Open(ctx, args.DatasetID)
	if err != nil {
		return reply, err
	}
	if err := cmp.Or(tools.CheckText("subject_id", args.SubjectID), tools.CheckPaging(args.Paging)); err != nil {
		return reply, err
	}
	concepts := slices.DeleteFunc(s.Concepts(s.Catalog.Root), func(concept *catalog.Concept) bool { return concept.Traits.FreeText })
	reply = subjectSummaryReply{DatasetID: args.DatasetID, SubjectID: args.SubjectID, Fields: []subjectField{}, RecordCounts: []recordCount{}}
	concepts, reply.Page = tools.Page(concepts, args.Paging)
	collections := slices.DeleteFunc(s.Collections(), (*catalog.Collection).IsRoot)
	lists := []query.Expr{}
	for _, concept := range concepts {
		lists = append(lists, query.Field{Concept: concept, Part: query.Display})
	}
	for _, collection := range collections {
		lists = append(lists, query.RecordCount.Of(query.Each{Source: query.Source{Collection: collection}}))
	}
	values, err := oneSubject(ctx, s, args.SubjectID, lists)
	if err != nil {
		return reply, err
	}
	for i, concept := range concepts {
		reply.Fields = append(reply.Fields, subjectField{concept.ID, concept.Name, cellOrCells(concept, values[i])})
	}
	for i, collection := range collections {
		reply.RecordCounts = append(reply.RecordCounts, recordCount{collection.ID, collection.Name, values[len(concepts)+i][0].Int})
	}
	r.Trace.Rows = 1
	return reply, nil
}

// hasSubjectID is a gate, so that the tool is not listed where it could look nobody up.
func hasSubjectID(r *tools.Request, identity *access.Identity) error {
	if dataset := r.Datasets[identity.Dataset.ID]; dataset != nil && identity.View(dataset.Linked()).SubjectID() == nil {
		return noSubjectID(identity)
	}
	return nil
}

func noSubjectID(identity *access.Identity) error {
	return call.Deniedf("Dataset '%s' has no subject id that is free of PHI and open to this user, "+
		"so a subject cannot be looked up. Use chiron_run_table with a cohort.", identity.Dataset.ID)
}

// oneSubject lists values of the one visible subject with that id. A hidden one reads as absent.
func oneSubject(ctx context.Context, s *tools.Session, id string, lists []query.Expr) ([][]query.Value, error) {
	idConcept := s.SubjectID()
	if idConcept == nil {
		return nil, noSubjectID(s.Identity)
	}
	hasID := query.NewSet(s.Catalog.Root)
	hasID.Items = []query.Item{{Entries: []*query.Entry{{Concept: idConcept, Match: query.Match{Values: []string{id}}}}}}
	members := (&query.Cohort{Sets: []*query.Set{hasID}}).Plan()
	table, _, err := s.AskTable(ctx, members.WithTable(query.Tabulation{Values: lists, Limit: 1}))
	switch {
	case err != nil:
		return nil, err
	case table.Total == 0:
		return nil, call.Invalidf("No visible subject has that subject_id. It is a whole, case-sensitive value of %s.", idConcept.ID)
	case table.Total > 1: // nothing makes an id unique
		return nil, call.Invalidf("Several subjects have that subject_id. Use chiron_run_table with a filter on %s.", idConcept.ID)
	}
	values := make([][]query.Value, len(lists))
	for i := range values {
		values[i] = table.Values[i].At(0)
	}
	return values, nil
}

// cellOrCells gives a multi-valued concept's values as a list, and no value as null.
func cellOrCells(concept *catalog.Concept, values []query.Value) any {
	cells := make([]any, len(values))
	for i, value := range values {
		cells[i] = tabledef.Cell(concept, value.JSON())
	}
	switch {
	case len(cells) == 0:
		return nil
	case concept.Multi:
		return cells
	}
	return cells[0]
}
