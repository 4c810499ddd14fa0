package tools_test

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// indexBytes is the size of the index, once it has nothing left to load.
func indexBytes(client *mcptest.Client) int {
	awaitIndex(client)
	return client.Call("chiron_server_info", `{}`).Int("index.bytes")
}

// awaitIndex waits until the index has nothing left to load.
func awaitIndex(client *mcptest.Client) {
	for client.Call("chiron_server_info", `{}`).At("index.state") == "loading" {
		time.Sleep(5 * time.Millisecond)
	}
}

// It does not run beside other tests, whose commits would have the index check the table.
func TestAWarmColumnIsAnsweredWithoutItsTable(t *testing.T) {
	site := testbed.Install(t, towns(3))
	client := serveTowns(t, site, nil, "INDEX=lazy", "CACHE_BYTES=0")
	client.Call("chiron_server_info", `{}`).Want("index", `{"state": "ready", "bytes": 0}`)
	serveTowns(t, site, nil, "INDEX=off").Call("chiron_server_info", `{}`).Want("index", `{"state": "off", "bytes": 0}`)
	mcptest.Connect(t, testbed.Demo(t), "demouser", "INDEX=lazy", "OPERATOR=1").Call("chiron_server_info", `{}`).Want("index", `{"state": "ready"}`)
	if wantTown(client, "Northwich", 3); indexBytes(client) == 0 {
		t.Fatal("nothing was loaded")
	}

	conn, err := pgx.Connect(t.Context(), site.Warehouse)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	if _, err := conn.Exec(t.Context(), "BEGIN; LOCK towns.subject"); err != nil {
		t.Fatal(err)
	}
	wantTown(client, "Northwich", 3)

	// Permission is still read for each call.
	site.ExecMetadata(t, "UPDATE chiron_chironuser SET access_level = 'agg'")
	client.Call("towns_count", `{}`).Want("masked", true)
}

// generation has so many subjects, all of whose values name that number.
func generation(subjects int) synthetic.Deployment {
	var all []synthetic.Subject
	for i := range subjects {
		mark := fmt.Sprint("of", subjects)
		all = append(all, synthetic.Subject{
			Values:  synthetic.Record{"mark": mark, "secret": strings.Repeat("x", 200) + fmt.Sprint(i)},
			Records: synthetic.Records{"visit": {{"stamp": mark}}},
		})
	}
	return synthetic.Deployment{
		Datasets: []synthetic.Dataset{{ID: "turns", Subjects: synthetic.List(all...), Collections: []synthetic.Collection{
			{ID: "subject", Concepts: []synthetic.Concept{{ID: "mark", Handler: synthetic.Category, Multi: true}, {ID: "secret", Handler: synthetic.Category, PHI: true}}},
			{ID: "visit", Concepts: []synthetic.Concept{{ID: "stamp", Handler: synthetic.Category, Multi: true}}},
		}}},
		Users: []synthetic.User{{Name: "user", Grants: []synthetic.Grant{{Dataset: "turns", Level: "phi"}}}},
	}
}

func TestTheFirstCallLoadsAllButPHIThatNobodyMayUse(t *testing.T) {
	t.Parallel()
	site := testbed.Install(t, generation(100))
	bytes := map[string]int{}
	for _, ceiling := range []string{"deid", "phi"} {
		client := serveTowns(t, site, nil, "INDEX=lazy", "MAX_ACCESS_LEVEL="+ceiling)
		client.Call("turns_count", `{}`)
		bytes[ceiling] = indexBytes(client)
	}
	if secrets := 100 * 200; bytes["deid"] >= secrets || bytes["phi"] < secrets {
		t.Errorf("the secrets take %d bytes, and the index holds %v", secrets, bytes)
	}
}

func TestAnETLUnderConcurrentCallsGivesOnlyWholeAnswers(t *testing.T) {
	t.Parallel()
	site := testbed.Install(t, generation(10))
	server := mcptest.Server{Site: site, User: "user", Settings: []string{"INDEX=lazy", "CACHE_BYTES=0"}, Datasets: mcptest.Generate(t, site, kit.Overrides{NotIdentifiers: []string{"town"}})}
	client := server.Connect(t)
	const question = `{"by": ["subject.mark", "visit.stamp"]}`
	var swapped atomic.Int64 // the size of the last load that is wholly in place
	var done atomic.Bool
	var callers sync.WaitGroup
	for range 3 {
		callers.Go(func() {
			for ; !done.Load(); time.Sleep(2 * time.Millisecond) {
				oldest := int(swapped.Load())
				reply := client.Try("turns_count", question)
				if reply.Refused {
					continue // it met the swap, and was told to try again
				}
				size := reply.Int("subject_count")
				reply.Want("groups.0.values", fmt.Sprintf(`{"subject.mark": "of%d", "visit.stamp": "of%[1]d"}`, size))
				if reply.Want("groups.0.subject_count", size); size < oldest {
					t.Errorf("a call gave %d subjects after %d were loaded", size, oldest)
				}
			}
		})
	}
	defer callers.Wait()
	defer done.Store(true)
	for size := 11; size <= 14; size++ {
		next := generation(size)
		next.SchemaPrefix = "next"
		if err := next.WriteWarehouse(t.Context(), site.Warehouse); err != nil {
			t.Fatal(err)
		}
		testbed.Exec(t, site.Warehouse, fmt.Sprintf("ALTER SCHEMA turns RENAME TO old%d; ALTER SCHEMA next_turns RENAME TO turns", size))
		swapped.Store(int64(size))
		client.Call("turns_count", question).Want("subject_count", size)
		if size%2 == 0 { // the other loads are replaced while their columns load
			awaitIndex(client)
		}
	}
}

func TestAPageThatTheIndexFindsIsThePageThatSQLFinds(t *testing.T) {
	t.Parallel()
	site := testbed.Demo(t)
	sql, index := mcptest.Connect(t, site, "sitea", "INDEX=off"), mcptest.Connect(t, site, "sitea", "INDEX=preload")
	index.Call("demo_count", `{}`)
	awaitIndex(index)
	const names = `{"concept_id": "demo__medication__name", "aggregation_method": "list_distinct"}`
	for _, table := range []string{
		`"columns": [{"concept_id": "demo__subject__income"}, {"concept_id": "demo__subject__gender"}, ` + names + `]`,
		`"columns": [{"concept_id": "demo__condition__description"}, {"concept_id": "demo__subject__age"}, ` + names + `]`,
		`"columns": [{"concept_id": "demo__subject__birth_date"}, {"concept_id": "demo__encounter__type"}, {"concept_id": "demo__subject__language"}]`,
		`"columns": [{"concept_id": "demo__lab__value"}, {"concept_id": "demo__subject__gender"}], "sort": [{"concept_id": "demo__lab__value", "direction": "desc"}]`,
	} {
		for _, page := range []int{1, 3} {
			arguments := fmt.Sprintf(`{"dataset_id": "demo", "cohort_def": [], "records_per_page": 7, "page": %d, %s}`, page, table)
			want, got := sql.Call("chiron_run_table", arguments), index.Call("chiron_run_table", arguments)
			for _, key := range []string{"records", "record_count", "subject_count"} {
				got.Want(key, want.At(key))
			}
		}
	}
}
