package metadata

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/metadata/queries"
)

// MaxReportName is the width of the name's column, in characters.
const MaxReportName = 255

// Report is a saved report, without its definition.
type Report struct {
	ID          int64
	Name        string
	Description *string
	Public      bool
	// Mine says that the grant that asked created it.
	Mine bool
}

// Definition is a cohort and a table in Chiron's JSON. A part that is absent is nil.
type Definition struct {
	Cohort json.RawMessage `json:"cohort_def"`
	Table  json.RawMessage `json:"table_def"`
}

// Reports lists the reports of its dataset that a grant may see: those that are
// public, its own or shared with it. The highest id comes first.
func (s *Store) Reports(ctx context.Context, grant int64) ([]Report, error) {
	rows, err := s.visibleReports(ctx, grant, sql.NullInt64{})
	reports := make([]Report, len(rows))
	for i, row := range rows {
		reports[i] = reportOf(row)
	}
	return reports, err
}

// Report returns one of [Store.Reports] with its definition, which is unchecked
// and may hold PHI. A hidden report and an absent one get the same refusal.
func (s *Store) Report(ctx context.Context, grant, id int64) (Report, Definition, error) {
	row, err := s.visibleReport(ctx, grant, id)
	if err != nil {
		return Report{}, Definition{}, err
	}
	definition, err := readDefinition(id, row.Definition)
	return reportOf(row), definition, err
}

func readDefinition(id int64, stored string) (definition Definition, err error) {
	if json.Unmarshal([]byte(stored), &definition) != nil {
		return Definition{}, call.Unavailablef("The definition of report %d is not a JSON object. Save the report again in Chiron.", id)
	}
	for _, part := range []*json.RawMessage{&definition.Cohort, &definition.Table} {
		if string(*part) == "null" {
			*part = nil
		}
	}
	return definition, nil
}

func (s *Store) visibleReport(ctx context.Context, grant, id int64) (row queries.VisibleReportsRow, err error) {
	rows, err := s.visibleReports(ctx, grant, sql.NullInt64{Int64: id, Valid: true})
	if err != nil {
		return row, err
	}
	if len(rows) == 0 {
		return row, call.Deniedf("No viewable report %d in this dataset. chiron_saved_reports lists those that you may open.", id)
	}
	return rows[0], nil
}

func (s *Store) visibleReports(ctx context.Context, grant int64, only sql.NullInt64) (rows []queries.VisibleReportsRow, err error) {
	err = s.read(ctx, func(at snapshot) error {
		rows, err = at.VisibleReports(at.ctx, only, grant)
		return err
	})
	return rows, err
}

func reportOf(row queries.VisibleReportsRow) Report {
	return Report{ID: row.ID, Name: row.Name, Description: orNil(row.Description.String, row.Description.Valid), Public: row.Public, Mine: row.Mine}
}

func orNil[T any](value T, valid bool) *T {
	if !valid {
		return nil
	}
	return &value
}

// NewReport is a report to save.
type NewReport struct {
	Name, Description string
	Definition        Definition
}

// SaveReport adds a private report of a grant, and returns its id. SQLite holds
// now as the wall time of its zone, so that must be UTC unless the site has
// turned Django's USE_TZ off.
func (s *Store) SaveReport(ctx context.Context, grant int64, report NewReport, now time.Time) (id int64, err error) {
	if err := checkWording(report.Name, report.Description); err != nil {
		return 0, err
	}
	cohort, table, err := report.Definition.stored()
	if err != nil {
		return 0, err
	}
	err = s.write(ctx, func(q *queries.Queries) error {
		dataset, err := lockGrant(ctx, q, grant)
		if err != nil {
			return err
		}
		id, err = q.InsertReport(ctx, queries.InsertReportParams{
			Created: s.timestamp(now), DatasetID: dataset, CreatorID: grant,
			Name: report.Name, Description: sql.NullString{String: report.Description, Valid: true},
			Definition: `{"cohort_def": ` + cohort + `, "table_def": ` + table + `}`,
		})
		return err
	})
	return id, err
}

func checkWording(name, description string) error {
	if length := utf8.RuneCountInString(name); length > MaxReportName {
		return call.Invalidf("The name has %d characters, and Chiron keeps at most %d. Shorten it.", length, MaxReportName)
	}
	if !storable(name, description) {
		return call.Invalidf("The name and description must be UTF-8 text with no NUL character.")
	}
	return nil
}

// LoadWorkspace replaces the cohort and table that a grant has open in Chiron's
// UI, and their undo history. Now is as for [Store.SaveReport].
func (s *Store) LoadWorkspace(ctx context.Context, grant int64, definition Definition, now time.Time) error {
	cohort, table, err := definition.stored()
	if err != nil {
		return err
	}
	created := s.timestamp(now)
	return s.write(ctx, func(q *queries.Queries) error {
		if _, err := lockGrant(ctx, q, grant); err != nil {
			return err
		}
		if err := each(ctx, grant, q.DeleteCohortSnapshots, q.DeleteTableSnapshots); err != nil {
			return err
		}
		err := q.InsertCohortSnapshot(ctx, queries.InsertCohortSnapshotParams{Created: created, ChironuserID: grant, CohortDef: cohort})
		if err != nil {
			return err
		}
		return q.InsertTableSnapshot(ctx, queries.InsertTableSnapshotParams{Created: created, ChironuserID: grant, TableDef: table})
	})
}

// lockGrant returns the grant's dataset.
func lockGrant(ctx context.Context, q *queries.Queries, grant int64) (int64, error) {
	dataset, err := q.LockGrant(ctx, grant)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, call.Deniedf("The grant has just been revoked, so nothing was written.")
	}
	return dataset, err
}

// each runs statements on one row id, until one fails.
func each(ctx context.Context, id int64, statements ...func(context.Context, int64) error) error {
	for _, statement := range statements {
		if err := statement(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) timestamp(t time.Time) string { return PythonTime(t) + t.Format(s.db.timestampZone()) }

// PythonTime writes a wall time as Python does, which leaves out a zero fraction.
func PythonTime(t time.Time) string {
	if t.Nanosecond() < int(time.Microsecond) {
		return t.Format(time.DateTime)
	}
	return t.Format(time.DateTime + ".000000")
}

// stored gives both parts as Chiron stores them; an absent one is empty.
func (d Definition) stored() (cohort, table string, err error) {
	if cohort, err = pythonJSON(d.Cohort, "[]"); err != nil {
		return "", "", err
	}
	table, err = pythonJSON(d.Table, "{}")
	return cohort, table, err
}

// pythonJSON lays JSON out as Python's json.dumps does: only ASCII, and a space
// after each separator. Keys keep their order and numbers their digits.
func pythonJSON(raw json.RawMessage, absent string) (string, error) {
	if len(raw) == 0 || string(raw) == "null" {
		return absent, nil
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, raw); err != nil {
		return "", call.Invalidf("The definition is not JSON, so nothing was written.")
	}
	var out strings.Builder
	quoted, escaped := false, false
	for _, r := range compact.String() {
		if r > '~' {
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&out, `\u%04x`, unit)
			}
			continue
		}
		out.WriteRune(r)
		switch {
		case escaped:
			escaped = false
		case r == '\\':
			escaped = true
		case r == '"':
			quoted = !quoted
		case !quoted && (r == ',' || r == ':'):
			out.WriteByte(' ')
		}
	}
	return out.String(), nil
}
