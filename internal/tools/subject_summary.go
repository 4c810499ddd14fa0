package tools

import (
	"cmp"
	"context"
	"slices"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cell"
	"chiron-mcp/internal/warehouse"
)

func init() {
	define(spec{
		name: "chiron_subject_summary", title: "Summarize a subject",
		description: "Gives one subject's own fields, without free text, and its number of records in each collection.",
	}, subjectSummary)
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

func subjectSummary(ctx context.Context, r *request, args subjectSummaryArgs) (reply subjectSummaryReply, err error) {
	s, err := r.open(ctx, args.DatasetID, access.Workspace, access.SubjectLevel, access.SubjectDetails)
	if err != nil {
		return reply, err
	}
	if err := cmp.Or(checkText("subject_id", args.SubjectID), checkPaging(args.Paging)); err != nil {
		return reply, err
	}
	fields, err := s.fieldsOf(s.Catalog.Root, func(concept *catalog.Concept) bool { return !concept.Traits.FreeText })
	if err != nil {
		return reply, err
	}
	reply = subjectSummaryReply{DatasetID: args.DatasetID, SubjectID: args.SubjectID, Fields: []subjectField{}, RecordCounts: []recordCount{}}
	fields, reply.Page = page(fields, args.Paging)
	collections := slices.DeleteFunc(s.Collections(), (*catalog.Collection).IsRoot)
	subject, err := s.subject(ctx, args.SubjectID, fields, collections)
	if err != nil {
		return reply, err
	}
	for i, field := range fields {
		concept := field.Concept()
		reply.Fields = append(reply.Fields, subjectField{concept.ID, concept.Name, cellOrCells(concept, subject.Values[i])})
	}
	for i, collection := range collections {
		reply.RecordCounts = append(reply.RecordCounts, recordCount{collection.ID, collection.Name, subject.Records[i]})
	}
	r.trace.Rows = 1
	return reply, nil
}

// subject finds the one visible subject with that id. A hidden one reads as absent.
func (s *session) subject(ctx context.Context, id string, fields []access.Field, collections []*catalog.Collection) (none warehouse.Subject, err error) {
	idField, ok := s.SubjectID()
	if !ok {
		return none, call.Deniedf("Dataset '%s' has no subject id that is free of PHI and open to this user, "+
			"so a subject cannot be looked up. Use chiron_run_table with a cohort.", s.Dataset.ID)
	}
	everybody, err := s.everybody()
	if err != nil {
		return none, err
	}
	switch found, err := s.reader.SubjectsByID(ctx, everybody, idField, id, fields, collections); {
	case err != nil:
		return none, err
	case len(found) == 0:
		return none, call.Invalidf("No visible subject has that subject_id. It is a whole, case-sensitive value of %s.", idField.Concept().ID)
	case len(found) > 1:
		return none, call.Invalidf("Several subjects have that subject_id. Use chiron_run_table with a filter on %s.", idField.Concept().ID)
	default:
		return found[0], nil
	}
}

// fieldsOf checks for reading those of a collection's concepts that the identity may use and that are wanted.
func (s *session) fieldsOf(collection *catalog.Collection, wanted func(*catalog.Concept) bool) (fields []access.Field, err error) {
	for _, concept := range s.Concepts(collection) {
		if !wanted(concept) {
			continue
		}
		field, err := s.Field(concept)
		if err != nil {
			return nil, err
		}
		fields = append(fields, field)
	}
	return fields, nil
}

func cellOrCells(concept *catalog.Concept, value any) any {
	values, isList := value.([]any)
	if !isList {
		return cell.Of(concept, value)
	}
	cells := make([]any, len(values))
	for i, value := range values {
		cells[i] = cell.Of(concept, value)
	}
	return cells
}
