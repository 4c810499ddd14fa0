package metadata

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/demo"
)

var noon = time.Date(2026, 3, 4, 12, 0, 0, 120_000_999, time.UTC)

func (f fixture) reportIDs(t *testing.T, user string) (ids []int64) {
	t.Helper()
	reports, err := f.Reports(t.Context(), f.grant(t, user).RowID)
	check(t, err)
	for _, report := range reports {
		ids = append(ids, report.ID)
	}
	return ids
}

func TestReportsArePublicOwnOrShared(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		f.site.ExecMetadata(t, `INSERT INTO chiron_contentsharing (created, modified, content_id, chironuser_id)
			SELECT created, modified, content_id, chironuser_id FROM chiron_contentsharing`)
		same(t, []int64{4, 3, 2, 1}, f.reportIDs(t, "demouser"))
		same(t, []int64{4, 3, 1}, f.reportIDs(t, "admin"))
		f.site.ExecMetadata(t, `UPDATE chiron_usercreatedcontent SET type = 'cohort' WHERE id = 3`)
		same(t, []int64{1}, f.reportIDs(t, "sitea"))
		for _, id := range []int64{2, 3, 5, 0, -1, 1 << 40} {
			_, _, err := f.Report(t.Context(), f.grant(t, "admin").RowID, id)
			refused(t, err, call.Denied, "No viewable report")
		}
	})
}

func TestADefinitionMayLackPartsOrBeDamaged(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		read := func(stored string) (Definition, error) {
			f.site.ExecMetadata(t, `UPDATE chiron_usercreatedcontent SET definition = $1`, stored)
			_, definition, err := f.Report(t.Context(), f.grant(t, "admin").RowID, 1)
			return definition, err
		}
		definition, err := read(`{"table_def": null}`)
		check(t, err)
		same(t, Definition{}, definition)
		_, err = read(`{"cohort_def": ["hunter2"`)
		refused(t, err, call.Unavailable, "not a JSON object")
	})
}

func TestSaveReportWritesAsDjangoDoes(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		grant, name := f.grant(t, "sitea").RowID, `O'Neil's "list"; --`+strings.Repeat("é", 230)
		cohort := json.RawMessage(`[ {"z":"a,b:\"c\\","a":[1.50,"é😀"]} ]`)
		id, err := f.SaveReport(t.Context(), grant, NewReport{Name: name, Definition: Definition{Cohort: cohort}}, noon)
		check(t, err)
		report, _, err := f.Report(t.Context(), grant, id)
		check(t, err)
		same(t, Report{ID: 6, Name: name, Description: new(""), Mine: true}, report)
		same(t, []string{`{"cohort_def": [{"z": "a,b:\"c\\", "a": [1.50, "\u00e9\ud83d\ude00"]}], "table_def": {}}`},
			f.column(t, `SELECT definition FROM chiron_usercreatedcontent WHERE id = 6 AND created = modified AND project_id IS NULL`))
		created := `SELECT id FROM chiron_usercreatedcontent WHERE created = '2026-03-04 12:00:00.120000`
		if _, zoned := f.db.(*postgres); zoned {
			created += "+00"
		}
		same(t, []string{"6"}, f.column(t, created+"'"))
		same(t, []int64{4, 3, 1}, f.reportIDs(t, "admin"))
	})
	same(t, "2026-03-04 12:00:00", (&Store{db: &sqliteFile{}}).timestamp(noon.Truncate(time.Second)))
}

func TestSaveReportRefusesWhatChironCannotHoldT17(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		for want, report := range map[string]NewReport{
			"at most 255": {Name: strings.Repeat("é", 256)}, "NUL": {Description: "a\x00"}, "not JSON": {Definition: Definition{Table: []byte("{")}},
		} {
			_, err := f.SaveReport(t.Context(), f.grant(t, "sitea").RowID, report, noon)
			refused(t, err, call.Invalid, want)
		}
		_, err := f.SaveReport(t.Context(), 999, NewReport{}, noon)
		refused(t, err, call.Denied, "revoked")
		same(t, []string{"5"}, f.column(t, `SELECT count(*) FROM chiron_usercreatedcontent`))
	})
}

func TestLoadWorkspaceIsOneTransactionOnOneGrant(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		load := func(grant int64, cohort string) error {
			return f.LoadWorkspace(t.Context(), grant, Definition{Cohort: []byte(cohort)}, noon)
		}
		mine := f.grant(t, "sitea").RowID
		check(t, load(f.grant(t, "admin").RowID, "[1]"))
		var writers sync.WaitGroup
		for range 4 {
			writers.Go(func() { same(t, nil, load(mine, "[2]")) })
		}
		writers.Wait()
		const cohorts = `SELECT cohort_def FROM chiron_cohortdefsnapshot WHERE is_active ORDER BY 1`
		same(t, []string{"[1]", "[2]"}, f.column(t, cohorts))
		same(t, []string{"{}", "{}"}, f.column(t, `SELECT table_def FROM chiron_tabledefsnapshot`))

		f.site.ExecMetadata(t, `ALTER TABLE chiron_tabledefsnapshot RENAME COLUMN table_def TO renamed`)
		refused(t, load(mine, "[3]"), call.Unavailable, "cannot be written")
		same(t, []string{"[1]", "[2]"}, f.column(t, cohorts))
	})
}

func TestRuns(t *testing.T) {
	onBoth(t, func(t *testing.T, f fixture) {
		loads := twoDatasets().Datasets[0].Loads
		want := []Run{
			{ID: 2, Dataset: demo.ID, Status: "ETL completed", Start: loads[1].Start, End: &loads[1].End, Comment: &loads[1].Comment, Sources: 8},
			{ID: 1, Dataset: demo.ID, Status: "ETL started", Start: loads[0].Start, Sources: 2},
		}
		for limit := 1; limit <= 3; limit++ {
			runs, err := f.Runs(t.Context(), []string{"Other", demo.ID}, limit)
			check(t, err)
			same(t, want[:min(limit, 2)], runs)
		}
	})
}

func TestDependencies(t *testing.T) {
	d := twoDatasets()
	gender := d.Datasets[0].Concept(demo.ConceptID("subject", "gender"))
	gender.DependsOnSources, gender.DependsOnConcepts = []string{"demo_lab"}, []string{demo.ConceptID("lab", "test")}
	for _, write := range databases {
		f := open(t, write(t, d))
		dependencies, err := f.Dependencies(t.Context())
		check(t, err)
		same(t, []string{
			"The source demo::demo_lab is required by concept demo::subject::demo__subject__gender but run afterward.",
			"The concept demo::lab::demo__lab__test is required by concept demo::subject::demo__subject__gender, but its source demo::demo_lab is run afterward.",
		}, dictionary.Validate(f.state(t, "").Dictionary.Dataset(demo.ID), dependencies))
	}
}
