package typed

import (
	"context"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/jsontree"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools/schema"
	"chiron-mcp/internal/tools/session"
)

// question is the part of a call that chooses subjects, read and checked.
type question struct {
	*session.Session
	session.Cohort
	args     kit.CountArgs[[]kit.Clause]
	warnings []string
}

// readQuestion opens the dataset, and reads a call against one of its generated schemas.
func (d dataset) readQuestion(ctx context.Context, r *session.Request, input *schema.Node, arguments jsontree.Document) (*question, error) {
	s, err := r.Open(ctx, d.Catalog.ID)
	if err != nil {
		return nil, err
	}
	q := &question{Session: s}
	if q.args, r.Trace.Arguments, err = decode(s, input, arguments); err != nil {
		return nil, err
	}
	start, err := s.ReadCohortDef()
	if err != nil {
		return nil, err
	}
	where, _ := r.Trace.Arguments.Get("where").(jsontree.Object)
	narrowing, err := readWhere(q.args.FilterArgs, where.Keys(), s.Catalog)
	if err != nil {
		return nil, err
	}
	if q.Cohort, err = s.Lower(start.Narrow(narrowing)); err != nil {
		return nil, err
	}
	spellings, err := s.CheckSpelling(ctx, q.Cohort.Cohort)
	q.warnings = append(s.LoadWarnings(), spellings...)
	return q, err
}

// decode reads arguments into the generated structs.
func decode(s *session.Session, input *schema.Node, arguments jsontree.Document) (args kit.CountArgs[[]kit.Clause], clean jsontree.Object, err error) {
	if clean, err = input.Clean(arguments, keyResolver{s.View}.resolve); err != nil {
		return args, nil, err
	}
	if args, err = kit.ReaderFor(s.Generated.Dataset)(jsontree.Encode(clean)); err != nil {
		return args, clean, call.Invalidf("The arguments cannot be read: %v.", err)
	}
	return args, clean, nil
}

// Group reads and checks one typed group that stands alone, such as a table column's.
func Group(ctx context.Context, s *session.Session, collection *catalog.Collection, group kit.Object) (set *query.Set, warnings []string, err error) {
	arguments := jsontree.Parse(session.Marshal(map[string]any{"where": map[string]any{collection.Key: group}}))
	args, _, err := decode(s, s.Generated.Tools().Filter.Input, arguments)
	if err != nil {
		return nil, nil, err
	}
	if len(args.Where) != 1 {
		return nil, nil, call.Invalidf("where must be one group, such as {\"match\": {...}}.")
	}
	if set, err = readGroup(args.Where[0], collection); err != nil {
		return nil, nil, err
	}
	if set.Window != nil {
		return nil, nil, call.Invalidf("when.relative_to has no other group to refer to here. Use from, to or within_days.")
	}
	cohort := &query.Cohort{Sets: []*query.Set{set}}
	if _, err = s.Lower(cohort); err == nil {
		warnings, err = s.CheckSpelling(ctx, cohort)
	}
	return set, warnings, err
}

type keyResolver struct{ *access.View }

// resolve decides the keys of `where` and `match`, so that full ids work and
// an error never names what the identity may not see.
func (s keyResolver) resolve(path []string, key string) (string, error) {
	switch {
	case len(path) == 1 && path[0] == "where":
		collection, err := session.CollectionByKey(s.View, key)
		if err != nil {
			return "", err
		}
		return collection.Key, nil
	case len(path) == 3 && path[0] == "where" && path[2] == "match":
		concept, err := session.ConceptByKey(s.View, s.Catalog.Collection(path[1]), key)
		if err != nil {
			return "", err
		}
		if concept.PrefilterRequired && concept.Prefilter != nil {
			err = s.CheckPrefilter(concept)
		}
		return concept.Key, err
	}
	return "", nil
}
