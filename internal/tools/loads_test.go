package tools_test

import (
	"testing"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// logETL is the first step of any run, and all that a dry run does.
func logETL(t *testing.T, site *testbed.Site, staging bool) {
	site.ExecMetadata(t, `INSERT INTO chiron_etllog (dataset, status, start_date, using_staging, abbreviated_load, tracking_subject_matching)
		VALUES ('demo', 'ETL started', '2026-01-02 03:04:05', $1, false, false)`, staging)
}

func beginETL(t *testing.T, site *testbed.Site, staging bool) {
	logETL(t, site, staging)
	site.ExecMetadata(t, `INSERT INTO chiron_sourceetllog (etl_log_id, source, destination_collection, load_start_date, data_last_updated_date)
		SELECT max(id), 'subjects', 'subject', '2026-01-02 03:04:05', '2026-01-02 03:04:05' FROM chiron_etllog`)
}

func endETL(t *testing.T, site *testbed.Site) {
	site.ExecMetadata(t, `UPDATE chiron_etllog SET status = 'ETL completed', end_date = start_date`)
}

// loadDemo writes so many subjects to the schema prefix_demo, or with no prefix, demo.
func loadDemo(t *testing.T, site *testbed.Site, prefix string, subjects int) {
	deployment := demo.Deployment(subjects)
	deployment.SchemaPrefix = prefix
	if err := deployment.WriteWarehouse(t.Context(), site.Warehouse); err != nil {
		t.Fatal(err)
	}
}

func wantSubjects(client *mcptest.Client, subjects int) {
	client.Call("demo_count", `{}`).Want("subject_count", subjects)
	client.Call("chiron_count_cohort", `{"dataset_id": "demo", "cohort_def": []}`).Want("subject_count", subjects)
}

func TestAHalfLoadedWarehouseIsNeverCounted(t *testing.T) {
	t.Parallel()
	site := testbed.Install(t, demo.Deployment(10))
	client := mcptest.Connect(t, site, "admin", "OPERATOR=1")
	wantSubjects(client, 10)

	beginETL(t, site, false)
	client.Refused("demo_count", `{}`, "half loaded")
	loadDemo(t, site, "", 12)
	client.Refused("demo_count", `{}`, "half loaded")
	mcptest.Connect(t, site, "admin").Refused("demo_count", `{}`, "half loaded")
	client.Call("chiron_etl_history", `{}`).Want("runs.0.status", `"ETL started"`)

	endETL(t, site)
	wantSubjects(client, 12)
}

func TestADryRunTakesNoDatasetOffline(t *testing.T) {
	t.Parallel()
	site := testbed.Install(t, demo.Deployment(10))
	client := mcptest.Connect(t, site, "demouser")
	logETL(t, site, false)
	wantSubjects(client, 10)

	// A real run is logged alike, until its first source. But it empties the schema.
	loadDemo(t, site, "", 0)
	client.Refused("demo_count", `{}`, "half loaded")

	// Nor does a dry run hide a crash before it.
	beginETL(t, site, false)
	loadDemo(t, site, "", 5)
	logETL(t, site, false)
	client.Refused("demo_count", `{}`, "half loaded")
}

func TestStagingServesThePreviousLoadUntilTheSwap(t *testing.T) {
	t.Parallel()
	site := testbed.Install(t, demo.Deployment(10))
	client := mcptest.Connect(t, site, "demouser")
	beginETL(t, site, true)
	loadDemo(t, site, "next", 12)
	wantSubjects(client, 10)

	testbed.Exec(t, site.Warehouse, `ALTER SCHEMA demo RENAME TO demo_backup`)
	client.Refused("demo_count", `{}`, "has no schema 'demo'")
	testbed.Exec(t, site.Warehouse, `ALTER SCHEMA next_demo RENAME TO demo`)
	wantSubjects(client, 12)
	endETL(t, site)
	wantSubjects(client, 12)

	// Putting the backup back leaves nothing in the log.
	testbed.Exec(t, site.Warehouse, `DROP SCHEMA demo CASCADE; ALTER SCHEMA demo_backup RENAME TO demo`)
	wantSubjects(client, 10)
}

func TestADatasetThatWasNeverLoadedIsServedOnceItIs(t *testing.T) {
	t.Parallel()
	deployment := demo.Deployment(0)
	deployment.Datasets[0].NeverLoaded, deployment.Datasets[0].Loads = true, nil
	site := testbed.Install(t, deployment)
	client := mcptest.Connect(t, site, "demouser")
	client.Refused("demo_count", `{}`, "is not loaded")
	client.Call("demo_describe", `{}`).Want("collections.0.key", `"subject"`)
	loadDemo(t, site, "", 10)
	wantSubjects(client, 10)
}

func TestAReplacedSQLiteFileIsServedAtOnce(t *testing.T) {
	t.Parallel()
	site := testbed.Demo(t)
	client := mcptest.Connect(t, site, "demouser")
	replace := func(change func(*synthetic.Deployment)) {
		deployment := demo.Deployment(0)
		change(&deployment)
		if err := deployment.WriteMetadata(t.Context(), site.Metadata); err != nil {
			t.Fatal(err)
		}
	}
	want := client.Call("demo_count", `{"by": "subject.gender"}`).At("groups")

	replace(func(d *synthetic.Deployment) { d.Shuffle = 3 })
	client.Call("demo_count", `{"by": "subject.gender"}`).Want("groups", want)
	replace(func(d *synthetic.Deployment) { d.Datasets[0].Concept(demo.ConceptID("subject", "gender")).PHI = true })
	client.Refused("demo_count", `{"by": "subject.gender"}`, "is now flagged PHI")
	replace(func(d *synthetic.Deployment) { d.Datasets, d.Users = nil, []synthetic.User{{Name: "demouser"}} })
	client.Refused("demo_count", `{}`, "No dataset with unique_id 'demo'")
}
