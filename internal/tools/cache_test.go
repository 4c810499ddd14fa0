package tools_test

import (
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// towns has north subjects in the north and one in the south, all seen on 1 March 2024.
func towns(north int) synthetic.Deployment {
	subjects := []synthetic.Subject{{Values: synthetic.Record{"south": true, "seen": "2024-03-01", "town": "Southport"}}}
	for range north {
		subjects = append(subjects, synthetic.Subject{Values: synthetic.Record{"north": true, "seen": "2024-03-01", "town": "Northwich"}})
	}
	concepts := []string{"seen", "town"}
	return synthetic.Deployment{
		Datasets: []synthetic.Dataset{{
			ID: "towns", Subjects: synthetic.List(subjects...),
			Collections: []synthetic.Collection{{ID: "subject", Concepts: []synthetic.Concept{
				{ID: "north", Handler: synthetic.Boolean}, {ID: "south", Handler: synthetic.Boolean},
				{ID: "seen", Handler: synthetic.Date}, {ID: "town", Handler: synthetic.Category},
			}}},
			Groups: []synthetic.Group{{Name: "n", SubjectConcept: "north", Concepts: concepts}, {Name: "s", SubjectConcept: "south", Concepts: concepts}},
		}},
		Users: []synthetic.User{{Name: "user", Grants: []synthetic.Grant{{Dataset: "towns", Level: "deid", Groups: []string{"n"}}}}},
	}
}

func serveTowns(t *testing.T, site *testbed.Site, now func() time.Time, settings ...string) *mcptest.Client {
	t.Helper()
	site.ExecMetadata(t, "UPDATE auth_user SET is_staff = true") // only an operator sees the index's size
	return mcptest.Server{Site: site, User: "user", Settings: append(settings, "OPERATOR=1"), Datasets: mcptest.Generate(t, site, kit.Overrides{NotIdentifiers: []string{"town"}}), Now: now}.Connect(t)
}

// wantTown asks by composed SQL and by the generated queries, which are cached apart.
func wantTown(client *mcptest.Client, town string, subjects int) {
	client.Call("towns_count", `{}`).Want("subject_count", subjects)
	client.Call("towns_count", `{"where": {"subject": {"match": {"seen": {"from": 2024}}}}}`).Want("subject_count", subjects)
	client.Call("towns_describe", `{"concept": "subject.town"}`).Want("values", fmt.Sprintf(`[{"value": %q, "subject_count": %d}]`, town, subjects))
	client.Call("towns_describe", `{"search": "th"}`).Want("concepts.0.matched_values", []string{town})
}

func TestARepeatedQuestionDoesNotReadTheTablesAgain(t *testing.T) {
	site := testbed.Install(t, towns(3))
	client := serveTowns(t, site, nil, "INDEX=off")
	wantTown(client, "Northwich", 3)

	// While this lock is held, only the cache can answer.
	conn, err := pgx.Connect(t.Context(), site.Warehouse)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	if _, err := conn.Exec(t.Context(), "BEGIN; LOCK towns.subject"); err != nil {
		t.Fatal(err)
	}
	wantTown(client, "Northwich", 3)
}

func TestANewLoadIsNeverAnsweredFromTheCache(t *testing.T) { testNewLoads(t, "INDEX=off") }

func TestANewLoadIsNeverAnsweredFromTheIndex(t *testing.T) { testNewLoads(t, "INDEX=preload") }

func testNewLoads(t *testing.T, index string) {
	site := testbed.Install(t, towns(3))
	client := serveTowns(t, site, nil, index)
	wantTown(client, "Northwich", 3)

	if err := towns(4).WriteWarehouse(t.Context(), site.Warehouse); err != nil {
		t.Fatal(err)
	}
	wantTown(client, "Northwich", 4) // a full ETL that kept no log

	testbed.Exec(t, site.Warehouse, `CREATE TEMP TABLE kept AS SELECT * FROM towns.subject WHERE north LIMIT 2;
		TRUNCATE towns.subject CASCADE; INSERT INTO towns.subject SELECT * FROM kept`)
	wantTown(client, "Northwich", 2) // one source, reloaded in place
}

func TestTheCacheFollowsWhatAnIdentityMaySee(t *testing.T) { testChangedRights(t, "INDEX=off") }

func TestTheIndexFollowsWhatAnIdentityMaySee(t *testing.T) { testChangedRights(t, "INDEX=preload") }

func testChangedRights(t *testing.T, index string) {
	site := testbed.Install(t, towns(3))
	client := serveTowns(t, site, nil, index)
	wantTown(client, "Northwich", 3)

	site.ExecMetadata(t, "UPDATE chiron_chironuser_permission_groups SET permissiongroup_id = (SELECT id FROM chiron_permissiongroup WHERE name = 's')")
	wantTown(client, "Southport", 1)
	client.Refused("towns_count", `{"where": {"subject": {"match": {"town": {"in": "Northwich"}}}}}`, "no visible record")

	site.ExecMetadata(t, "UPDATE chiron_permissiongroup SET concept_for_allowed_subjects_id = (SELECT id FROM chiron_concept WHERE permanent_id = 'north')")
	wantTown(client, "Northwich", 3)

	site.ExecMetadata(t, "UPDATE chiron_chironuser SET access_level = 'agg'")
	client.Call("towns_count", `{}`).Want("masked", true)
	client.Call("towns_describe", `{"concept": "subject.town"}`).Want("values", nil)
}

func TestWithinDaysFollowsTheSitesDate(t *testing.T) {
	var minutes atomic.Int64
	beforeMidnightInTokyo := time.Date(2024, 3, 11, 14, 59, 0, 0, time.UTC)
	now := func() time.Time { return beforeMidnightInTokyo.Add(time.Duration(minutes.Load()) * time.Minute) }
	client := serveTowns(t, testbed.Install(t, towns(3)), now, "TIME_ZONE=Asia/Tokyo")
	const recent = `{"where": {"subject": {"match": {"seen": {"within_days": 10}}}}}`
	client.Call("towns_count", recent).Want("subject_count", 3)
	minutes.Add(2)
	client.Call("towns_count", recent).Want("subject_count", 0)
}
