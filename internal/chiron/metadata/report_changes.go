package metadata

import (
	"context"
	"database/sql"
	"encoding/json"
	"maps"
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/metadata/queries"
)

// OwnReport is a report that its creator has read, in order to change it.
type OwnReport struct {
	Report
	grant  int64
	asRead string
}

// OwnReport is [Store.Report] for the grant that created the report. Nobody
// else may change it, not even staff.
func (s *Store) OwnReport(ctx context.Context, grant, id int64) (OwnReport, error) {
	row, err := s.visibleReport(ctx, grant, id)
	if err == nil && !row.Mine {
		err = call.Deniedf("Only the user who created report %d may change or delete it. chiron_open_in_ui can save a copy.", id)
	}
	return OwnReport{reportOf(row), grant, row.Definition}, err
}

// Definition is unchecked, and may hold PHI.
func (r OwnReport) Definition() (Definition, error) { return readDefinition(r.ID, r.asRead) }

// ReportChange holds a report's new values. What is nil stays as it is.
type ReportChange struct {
	Name, Description *string
	Public            *bool
	Definition        Definition
}

// UpdateReport changes a report's row. Now is as for [Store.SaveReport].
func (s *Store) UpdateReport(ctx context.Context, report OwnReport, change ReportChange, now time.Time) error {
	row := queries.UpdateReportParams{
		ID: report.ID, GrantID: report.grant, AsRead: report.asRead, Modified: s.timestamp(now),
		Name: nullString(change.Name), Description: nullString(change.Description),
	}
	if change.Public != nil {
		row.Public = sql.NullBool{Bool: *change.Public, Valid: true}
	}
	err := checkWording(row.Name.String, row.Description.String)
	if err == nil {
		row.Definition, err = change.Definition.over(report.asRead)
	}
	if err != nil {
		return err
	}
	return s.write(ctx, func(q *queries.Queries) error { return wantOneRow(q.UpdateReport(ctx, row)) })
}

// DeleteReport removes a report with its shares and flags, as the database has no cascade.
func (s *Store) DeleteReport(ctx context.Context, report OwnReport) error {
	return s.write(ctx, func(q *queries.Queries) error {
		if err := each(ctx, report.ID, q.DeleteReportShares, q.DeleteReportFlags); err != nil {
			return err
		}
		return wantOneRow(q.DeleteReport(ctx, queries.DeleteReportParams{ID: report.ID, CreatorID: report.grant, Name: report.Name}))
	})
}

func wantOneRow(rows int64, err error) error {
	if err == nil && rows != 1 {
		return call.Invalidf("The report has just been changed or deleted elsewhere, so nothing was written. Open it again.")
	}
	return err
}

func nullString(text *string) sql.NullString {
	if text == nil {
		return sql.NullString{}
	}
	return sql.NullString{String: *text, Valid: true}
}

// over puts the parts that are not nil into a stored definition, and keeps its other keys.
func (d Definition) over(stored string) (string, error) {
	if d.Cohort == nil && d.Table == nil {
		return stored, nil
	}
	var old map[string]json.RawMessage
	if err := json.Unmarshal([]byte(stored), &old); err != nil {
		return "", err
	}
	parts := map[string]json.RawMessage{}
	maps.Copy(parts, old)
	for key, part := range map[string]json.RawMessage{"cohort_def": d.Cohort, "table_def": d.Table} {
		if part != nil {
			parts[key] = part
		}
	}
	whole, err := json.Marshal(parts)
	if err != nil {
		return "", err
	}
	return pythonJSON(whole, "")
}
