package tools

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cohort"
	"chiron-mcp/internal/table"
	"chiron-mcp/internal/warehouse"
)

// tableCall is a table of a cohort, read and checked.
type tableCall struct {
	*session
	cohort   access.Cohort
	table    *table.Table
	warnings []string
}

// readTable checks the cohort, and then the table that read makes.
func (s *session) readTable(ctx context.Context, cohortDef []kit.Object, read func(*table.Reader) (*table.Table, error)) (*tableCall, error) {
	c, err := s.cohort(cohortDef)
	if err != nil {
		return nil, err
	}
	reader := &table.Reader{View: s.View, Cohort: c.Model(), Warnings: s.loadWarnings()}
	reader.Group = func(collection *catalog.Collection, group kit.Object) (*cohort.Set, error) {
		where, warnings, err := s.group(ctx, collection, group)
		if err != nil {
			return nil, err
		}
		reader.Warnings = append(reader.Warnings, warnings...)
		return where.Model().Sets[0], nil
	}
	t, err := read(reader)
	if err != nil {
		return nil, err
	}
	if err := s.checkJoins(c, t); err != nil {
		return nil, err
	}
	return &tableCall{session: s, cohort: c, table: t, warnings: reader.Warnings}, s.checkTableLimits(t)
}

// checkJoins refuses a table that Chiron would now join in another way.
func (s *session) checkJoins(c access.Cohort, t *table.Table) error {
	for _, key := range warehouse.JoinKeys(c, t) {
		err := s.Served(key)
		if err != nil && !s.Knows(key) {
			err = call.Unavailablef("A concept that relates the records of %s is not served at present. Ask a Chiron administrator.", key.Collection.Name)
		}
		if err != nil {
			return err
		}
	}
	var related []string
	for _, change := range s.served.driftFrom(s.request.state.Dictionary).changes {
		shown := slices.ContainsFunc(t.Columns, func(column *table.Column) bool { return column.Concept().Collection.ID == change.Collection })
		if change.ID == dictionary.RelationshipAdded && shown && !slices.Contains(related, change.Collection) {
			related = append(related, change.Collection)
		}
	}
	if len(related) > 1 {
		return call.Unavailablef("Chiron's dictionary has a new relationship that joins %s. %s", strings.Join(related, " and "), regenerate)
	}
	return nil
}

// checkTableLimits counts what the columns look for against the limits of a cohort.
func (s *session) checkTableLimits(t *table.Table) error {
	values := 0
	for _, column := range t.Columns {
		values += len(column.Values)
	}
	if limit := s.request.cfg.Limits.CohortValues; values > limit {
		return call.Limitedf("The columns look for %d values; the limit is %d. Ask for them in parts.", values, limit)
	}
	return nil
}

// read reads rows, and warns if members of the cohort have none.
func (t *tableCall) read(ctx context.Context, window warehouse.Window) (warehouse.Page, error) {
	page, err := t.reader.Page(ctx, t.cohort, t.table, window)
	if err != nil {
		return page, err
	}
	t.request.trace.Rows = page.Rows
	if !warehouse.MayLoseSubjects(t.cohort, t.table) {
		return page, nil
	}
	members, err := t.reader.Count(ctx, t.cohort)
	t.warnOfLost(members, page.Subjects)
	return page, err
}

func (t *tableCall) warnOfLost(members, shown int64) {
	if lost := members - shown; lost > 0 {
		t.warnings = append(t.warnings, fmt.Sprintf("%v of the cohort's subjects are in no row: a stacked column shows only "+
			"the records that match the cohort's criteria, and they have none. In a table, give that column an aggregation_method or a where to keep them.",
			t.Shown(lost)))
	}
}
