package typed

import (
	"context"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// question is the part of a call that chooses subjects, read and checked.
type question struct {
	*tools.Session
	// ctx is the call's. Reading an expression looks its texts up in the warehouse.
	ctx      context.Context
	args     kit.CountArgs
	measures measures
	cohort   *query.Cohort
	members  query.Plan

	// groups and tests go by name. A test is read when it is first needed.
	groups map[string]*query.Set
	tests  map[string]func() (*query.Condition, error)
	having []func() (*query.Condition, error)
	// given holds each typed group as it was written.
	given map[*query.Set]kit.Group
	// scope is that of the expression being read, and terms counts those read so far.
	scope scope
	terms int
	// spelt caches [question.allSpellings]: for each concept, the stored values by their folded form.
	spelt map[*catalog.Concept]map[string][]string
	// choosing says that what is being read decides who is in the cohort.
	choosing bool
	// checks are the warnings that wait for their counts. Checked holds the key of each that was ever added.
	checks  []check
	checked map[checkKey]bool
	// measured lists the numbers that are tested or computed with, and have a unit.
	measured []place
	warnings []string
}

// readQuestion opens the dataset, and reads a call against one of its generated schemas.
func (d dataset) readQuestion(ctx context.Context, r *tools.Request, input *args.Schema, arguments args.Document) (*question, error) {
	s, err := r.Open(ctx, d.Catalog.ID)
	if err != nil {
		return nil, err
	}
	return readArguments(ctx, s, input, arguments)
}

func readArguments(ctx context.Context, s *tools.Session, input *args.Schema, arguments args.Document) (*question, error) {
	clean, err := s.Request.ReadArguments(input, arguments, keyResolver{s.View}.resolve)
	if err != nil {
		return nil, err
	}
	given, err := decode(s, clean)
	if err != nil {
		return nil, err
	}
	return newQuestion(ctx, s, given)
}

func blankQuestion(ctx context.Context, s *tools.Session, args kit.CountArgs) *question {
	return &question{
		Session: s, ctx: ctx, args: args, given: map[*query.Set]kit.Group{}, checked: map[checkKey]bool{},
		cohort: &query.Cohort{}, groups: map[string]*query.Set{},
		tests: map[string]func() (*query.Condition, error){}, spelt: map[*catalog.Concept]map[string][]string{},
	}
}

func newQuestion(ctx context.Context, s *tools.Session, given kit.CountArgs) (*question, error) {
	q := blankQuestion(ctx, s, given)
	start, err := q.readStart(ctx)
	if err != nil {
		return nil, err
	}
	if err := q.checkGroupCount(); err != nil {
		return nil, err
	}
	if err := q.readWhere(); err != nil {
		return nil, err
	}
	q.cohort = start.Narrow(q.cohort)
	q.cohort.GiveTerms(func(set *query.Set) bool { return q.given[set].KeepIf != "" })
	q.choosing = true
	// The groups must pass the limits and the access rules before any value is looked up.
	for _, read := range []func() error{
		q.lower,
		func() error { return q.resolveGroups(ctx) },
		func() error { return q.addTests(ctx) },
		q.readRecordRules,
		q.readHaving,
		func() error { return call.At("logic", q.readLogic()) },
		q.readMeasures,
		q.lower,
	} {
		if err := read(); err != nil {
			return nil, err
		}
	}
	first, err := s.Warnings(ctx, q.cohort)
	if err != nil {
		return nil, err
	}
	q.warnings = append(first, q.warnings...)
	q.checkWindows()
	q.checkDates()
	q.checkPresence()
	q.checkReadings()
	return q, q.warnOfDataEnd()
}

// checkGroupCount comes first, since finding circles takes time that grows faster than the groups.
func (q *question) checkGroupCount() error {
	groups := len(q.args.Combine)
	for _, listed := range q.args.Where {
		groups += len(listed)
	}
	return query.Limits{Groups: q.Request.Config.Limits.CohortGroups}.CheckGroups(groups)
}

func (q *question) lower() error {
	lowered, err := q.Lower(q.cohort)
	q.members = lowered.Members
	return err
}

// decode reads clean arguments into the generated structs.
func decode(s *tools.Session, clean args.Object) (kit.CountArgs, error) {
	clean = slices.DeleteFunc(slices.Clone(clean), func(m args.Member) bool { return m.Key == leaveOneOut })
	given, err := s.Generated.Read(args.Encode(clean))
	if err != nil {
		return given, call.Invalidf("The arguments cannot be read: %v.", err)
	}
	return given, nil
}

// readUnlogged reads arguments that are not the call's own, and so are not for the audit log.
func readUnlogged(s *tools.Session, input *args.Schema, arguments args.Document) (kit.CountArgs, error) {
	clean, err := input.Clean(arguments, keyResolver{s.View}.resolve)
	if err != nil {
		return kit.CountArgs{}, err
	}
	return decode(s, clean)
}

// Group reads and checks one typed group that stands alone, such as a table column's.
func Group(ctx context.Context, s *tools.Session, collection *catalog.Collection, group kit.Object) (set *query.Set, warnings []string, err error) {
	arguments := args.Parse(tools.Marshal(map[string]any{"where": map[string]any{collection.Key: group}}))
	given, err := readUnlogged(s, s.Generated.Tools().Filter.Input, arguments)
	if err != nil {
		return nil, nil, err
	}
	groups := given.Where[collection.Key]
	if len(groups) != 1 {
		return nil, nil, call.Invalidf("where must be one group, such as {\"match\": {...}}.")
	}
	q := blankQuestion(ctx, s, given)
	if set, err = q.readGroup(collection, groups[0]); err != nil {
		return nil, nil, err
	}
	if set.Window != nil {
		return nil, nil, call.Invalidf("when.relative_to has no other group to refer to here. Use from, to or within_days.")
	}
	if group := groups[0]; group.End != "" || group.KeepIf != "" || group.MergeDays != nil {
		return nil, nil, call.Invalidf("a column's where takes no end, keep_if or merge_days. For those, use %s.", rowsTool)
	}
	if set.Pick != "" || set.Optional {
		return nil, nil, call.Invalidf("a column's where takes no pick, and is always optional. For the records of one day, use %s.", rowsTool)
	}
	q.cohort.Sets = []*query.Set{set}
	if err = q.lower(); err == nil {
		err = q.resolveGroups(ctx)
	}
	if err == nil {
		err = q.settleChecks(ctx)
	}
	return set, q.warnings, err
}

type keyResolver struct{ *access.View }

// resolve decides the keys of `where` and `match`, so that full ids work and
// an error never names what the identity may not see.
func (s keyResolver) resolve(path []string, key string) (string, error) {
	switch {
	case len(path) == 1 && path[0] == "where":
		collection, err := tools.CollectionByKey(s.View, key)
		if err != nil {
			return "", err
		}
		return collection.Key, nil
	case len(path) == 3 && path[0] == "where" && path[2] == "match":
		concept, err := tools.ConceptByKey(s.View, s.Catalog.Collection(path[1]), key)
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
