package tools

import (
	"context"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/jsontree"
	"chiron-mcp/internal/call/suggest"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cohort"
	"chiron-mcp/internal/tools/schema"
)

// tools returns the dataset's three typed tools, by name.
func (s *served) tools() map[string]*tool {
	withSession := func(handle func(context.Context, *session, jsontree.Document) (any, error)) *tool {
		return &tool{run: func(ctx context.Context, r *request, arguments jsontree.Document) (any, error) {
			session, err := r.open(ctx, s.Catalog.ID, access.Workspace)
			if err != nil {
				return nil, err
			}
			return handle(ctx, session, arguments)
		}}
	}
	names := s.Catalog.Tools
	return map[string]*tool{
		names.Describe: {run: s.describe},
		names.Filter:   withSession(typedFilter),
		names.Count:    withSession(typedCount),
	}
}

// typedCall is a filter or count call, read and checked.
type typedCall struct {
	kit.CountArgs[kit.AnyWhere]
	cohort   access.Cohort
	warnings []string
}

func (s *session) readCall(ctx context.Context, input *schema.Node, arguments jsontree.Document) (*typedCall, error) {
	args, clean, err := s.decodeTyped(input, arguments)
	s.request.trace.Arguments = clean
	if err != nil {
		return nil, err
	}
	start, err := cohort.Parse(marshal(args.CohortDef), s.View)
	if err != nil {
		return nil, err
	}
	where, _ := clean.Get("where").(jsontree.Object)
	narrowing, err := cohort.FromFilter(cohort.Filter{Where: args.Where, Order: where.Keys(), Either: args.Either}, s.Catalog)
	if err != nil {
		return nil, err
	}
	typed := &typedCall{CountArgs: args}
	if typed.cohort, err = s.bind(start.Narrow(narrowing)); err != nil {
		return nil, err
	}
	typed.warnings, err = s.checkSpelling(ctx, typed.cohort)
	typed.warnings = append(s.loadWarnings(), typed.warnings...)
	return typed, err
}

// decodeTyped reads arguments into the generated structs.
func (s *session) decodeTyped(input *schema.Node, arguments jsontree.Document) (args kit.CountArgs[kit.AnyWhere], clean jsontree.Object, err error) {
	if clean, err = input.Clean(arguments, s.resolveKey); err != nil {
		return args, nil, err
	}
	if args, err = s.served.Decode(jsontree.Encode(clean)); err != nil {
		return args, clean, call.Invalidf("The arguments cannot be read: %v.", err)
	}
	return args, clean, nil
}

// group reads and checks one typed group of a collection, given outside a typed
// tool. The cohort has that one set.
func (s *session) group(ctx context.Context, collection *catalog.Collection, group kit.Object) (c access.Cohort, warnings []string, err error) {
	args, _, err := s.decodeTyped(s.served.schemas().filter.Input, jsontree.Parse(marshal(map[string]any{"where": map[string]any{collection.Key: group}})))
	if err != nil {
		return c, nil, err
	}
	groups := args.Where[collection.Key]
	if len(groups) != 1 {
		return c, nil, call.Invalidf("where must be one group, such as {\"match\": {...}}.")
	}
	set, err := cohort.FromGroup(groups[0], collection)
	if err != nil {
		return c, nil, err
	}
	if c, err = s.bind(&cohort.Cohort{Sets: []*cohort.Set{set}}); err != nil {
		return c, nil, err
	}
	warnings, err = s.checkSpelling(ctx, c)
	return c, warnings, err
}

// resolveKey decides the keys of `where` and `match`, so that full ids work and
// an error never names what the identity may not see.
func (s *session) resolveKey(path []string, key string) (string, error) {
	switch {
	case len(path) == 1 && path[0] == "where":
		collection, err := collectionByKey(s.View, key)
		if err != nil {
			return "", err
		}
		return collection.Key, nil
	case len(path) == 3 && path[0] == "where" && path[2] == "match":
		concept, err := conceptByKey(s.View, s.Catalog.Collection(path[1]), key)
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

func collectionByKey(view *access.View, key string) (*catalog.Collection, error) {
	collection, err := view.Collection(key)
	if err != nil || collection != nil {
		return collection, err
	}
	var keys []string
	for _, known := range view.Collections() {
		keys = append(keys, known.Key)
	}
	return nil, call.Invalidf("Unknown collection %s.%s", suggest.Quote(key), suggest.Hint(key, keys))
}

func conceptByKey(view *access.View, collection *catalog.Collection, key string) (*catalog.Concept, error) {
	if concept := collection.Concept(key); concept != nil && view.Knows(concept) {
		return concept, view.Check(concept)
	}
	var keys []string
	for _, known := range view.Concepts(collection) {
		keys = append(keys, known.Key)
	}
	hint := suggest.Hint(key, keys)
	for _, other := range view.Collections() {
		if concept := other.Concept(key); concept != nil && view.Allows(concept) {
			hint += " It is a concept of " + other.Key + "."
			break
		}
	}
	return nil, call.Invalidf("Unknown concept %s in %s.%s", suggest.Quote(key), collection.Key, hint)
}

// conceptByPath finds "collection.concept", or a concept's full id.
func conceptByPath(view *access.View, path string) (*catalog.Concept, error) {
	if concept, err := view.Concept(path); err != nil || concept != nil {
		return concept, err
	}
	if collectionKey, key, ok := strings.Cut(path, "."); ok {
		collection, err := collectionByKey(view, collectionKey)
		if err != nil {
			return nil, err
		}
		return conceptByKey(view, collection, key)
	}
	var paths []string
	for _, collection := range view.Collections() {
		for _, concept := range view.Concepts(collection) {
			paths = append(paths, concept.Path())
		}
	}
	return nil, call.Invalidf("%s is not of the form collection.concept.%s", suggest.Quote(path), suggest.Hint(path, paths))
}
