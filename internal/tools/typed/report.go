package typed

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/query"
)

// readStart reads the cohort that a question starts from: its cohort_def, or a saved report's.
func (q *question) readStart(ctx context.Context) (*query.Cohort, error) {
	if q.args.Report == "" {
		return q.ReadCohortDef()
	}
	if len(q.args.CohortDef) > 0 {
		return nil, call.Invalidf("Give report or cohort_def to start from, not both.")
	}
	// A definition holds values that its author typed, so it is for those who could run the report.
	if err := access.SubjectLevel(q.Identity); err != nil {
		return nil, call.Deniedf("report: at the level '%s', the definition of a report is withheld. Write its filters in where.", q.Level)
	}
	id, err := q.findReport(ctx, q.args.Report)
	if err != nil {
		return nil, err
	}
	report, definition, err := q.Request.Metadata.Report(ctx, q.Grant.RowID, id)
	if err != nil {
		return nil, err
	}
	start, err := q.StoredCohort(definition.Cohort)
	if err == nil && !tabledef.NamesNoFields(definition.Table) {
		_, err = (&tabledef.Reader{Catalog: q.Catalog, Rights: q.View, Cohort: start.Cohort}).Stored(definition.Table)
	}
	if err == nil && definition.Cohort != nil {
		err = json.Unmarshal(definition.Cohort, &q.args.CohortDef)
	}
	if err != nil { // whose text could quote the definition
		return nil, call.Deniedf("The definition of report %d is withheld. It uses something that this user may not, or that is no longer valid.", report.ID)
	}
	return start.Cohort, nil
}

// findReport finds a visible report by its id or its name. An exact name wins over one in another case.
func (q *question) findReport(ctx context.Context, wanted string) (int64, error) {
	reports, err := q.Request.Metadata.Reports(ctx, q.Grant.RowID)
	if err != nil {
		return 0, err
	}
	var exact, alike []int64
	var names []string
	for _, report := range reports {
		if names = append(names, report.Name); report.Name == wanted || strconv.FormatInt(report.ID, 10) == strings.TrimSpace(wanted) {
			exact = append(exact, report.ID)
		} else if query.Fold(report.Name) == query.Fold(wanted) {
			alike = append(alike, report.ID)
		}
	}
	if exact == nil {
		exact = alike
	}
	switch len(exact) {
	case 0:
		return 0, call.Invalidf("No viewable report has the name or id %s.%s", call.Quote(wanted), call.Hint(wanted, names))
	case 1:
		return exact[0], nil
	}
	return 0, call.Invalidf("Several reports answer to %s: those with the ids %v. Give one's id or name.", call.Quote(wanted), exact)
}
