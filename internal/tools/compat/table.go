package compat

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
	"chiron-mcp/internal/tools/typed"
)

// tableCall is a table of a cohort, read, lowered and checked.
type tableCall struct {
	*tools.Session
	cohort   tools.Cohort
	table    *tabledef.Table
	warnings []string
}

// readTable checks the table that read makes of a cohort.
func readTable(ctx context.Context, s *tools.Session, cohort tools.Cohort, read func(*tabledef.Reader) (*tabledef.Table, error)) (*tableCall, error) {
	reader := &tabledef.Reader{Catalog: s.Catalog, Rights: s.View, Cohort: cohort.Cohort}
	reader.Group = func(collection *catalog.Collection, group kit.Object) (*query.Set, error) {
		set, warnings, err := typed.Group(ctx, s, collection, group)
		reader.Warnings = append(reader.Warnings, warnings...)
		return set, err
	}
	t, err := read(reader)
	if err != nil {
		return nil, err
	}
	t.Lower(s.Catalog.Root, cohort.Cohort)
	if err := cmp.Or(checkJoins(s, t), checkTableLimits(s, t)); err != nil {
		return nil, err
	}
	warnings, err := s.Warnings(ctx, cohort.Cohort)
	return &tableCall{s, cohort, t, append(warnings, reader.Warnings...)}, err
}

// readTableArgument is [readTable] for the call's own cohort_def.
func readTableArgument(ctx context.Context, s *tools.Session, read func(*tabledef.Reader) (*tabledef.Table, error)) (*tableCall, error) {
	cohort, err := s.CohortArgument()
	if err != nil {
		return nil, err
	}
	return readTable(ctx, s, cohort, read)
}

// checkJoins refuses a table that Chiron would now join in another way.
func checkJoins(s *tools.Session, t *tabledef.Table) error {
	if err := s.CheckJoins(t); err != nil {
		return err
	}
	var related []string
	for _, change := range s.Generated.DriftFrom(s.Request.State.Dictionary).Changes {
		shown := slices.ContainsFunc(t.Columns, func(column *tabledef.Column) bool { return column.Concept.Collection.ID == change.Collection })
		if change.ID == dictionary.RelationshipAdded && shown && !slices.Contains(related, change.Collection) {
			related = append(related, change.Collection)
		}
	}
	if len(related) > 1 {
		return call.Unavailablef("Chiron's dictionary has a new relationship that joins %s. %s", strings.Join(related, " and "), s.Request.Regenerate())
	}
	return nil
}

// checkTableLimits counts what the columns look for against the limits of a cohort.
func checkTableLimits(s *tools.Session, t *tabledef.Table) error {
	values := 0
	for _, column := range t.Columns {
		values += len(column.Values)
	}
	if limit := s.Request.Config.Limits.CohortValues; values > limit {
		return call.Limitedf("The columns look for %d values; the limit is %d. Ask for them in parts.", values, limit)
	}
	return nil
}

// sizeBins sizes the bins of numbers and ages on the table's own rows, and those
// of dates on all visible subjects.
func (t *tableCall) sizeBins(ctx context.Context) error {
	for _, column := range t.table.Columns {
		if !column.NeedsBins() {
			continue
		}
		members, ranged := t.cohort.Members, query.Breakdown{Joins: t.table.Joins, Summary: &query.Summarize{Of: column.Ranged(), Range: true}}
		if column.Concept.Is(dictionary.Dates) {
			members, ranged.Joins = tools.Everybody, nil
		}
		frame, err := t.AskOne(ctx, members, ranged)
		if err != nil {
			return err
		}
		if frame.TooFew {
			return t.TooFew()
		}
		column.Bin(frame.Cells[0].Summary.Low, frame.Cells[0].Summary.High)
	}
	return nil
}

// read reads rows, and warns if members of the cohort have none.
func (t *tableCall) read(ctx context.Context, paging postgres.Paging) (page postgres.Page, err error) {
	if err := t.sizeBins(ctx); err != nil {
		return page, err
	}
	if page, err = t.Page(ctx, t.cohort.Members, t.table, paging); err != nil {
		return page, err
	}
	if t.Request.Trace.Rows = len(page.Rows); !query.MayLoseMembers(t.table.Joins) {
		return page, nil
	}
	count, err := t.Count(ctx, t.cohort.Members)
	if members, _ := count.Number(); members > page.Subjects {
		t.warnOfLost(members - page.Subjects)
	}
	return page, err
}

func (t *tableCall) warnOfLost(lost any) {
	t.warnings = append(t.warnings, fmt.Sprintf("%v of the cohort's subjects are in no row: a stacked column shows only "+
		"the records that match the cohort's criteria, and they have none. In a table, give that column an aggregation_method or a where to keep them.", lost))
}
