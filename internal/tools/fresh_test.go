package tools_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/demo/localpg"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// wards admits its user to the subjects whose "north" is true.
func wards() synthetic.Deployment {
	type concept = synthetic.Concept
	return synthetic.Deployment{
		Datasets: []synthetic.Dataset{{
			ID: "wards",
			Collections: []synthetic.Collection{
				{ID: "subject", Concepts: []concept{{ID: "north", Handler: synthetic.Boolean}, {ID: "town", Handler: synthetic.Category}}},
				{ID: "visit", Concepts: []concept{{ID: "kind", Handler: synthetic.Category}, {ID: "spare", Handler: synthetic.Category}}},
			},
			Groups: []synthetic.Group{{Name: "n", SubjectConcept: "north", Concepts: []string{"town", "kind", "spare"}}},
		}},
		Users: []synthetic.User{{Name: "user", Grants: []synthetic.Grant{{Dataset: "wards", Level: "deid", Groups: []string{"n"}}}}},
	}
}

// wardSubjects is enough that no table is checked at each call merely for being small.
const wardSubjects = 5000

// wardSite is served twice: by SQL with its cache, and by the index.
type wardSite struct {
	*testbed.Site
	t       *testing.T
	clients []*mcptest.Client
	seconds atomic.Int64
}

func fillWards(t *testing.T, site *testbed.Site) *testbed.Site {
	testbed.Exec(t, site.Warehouse, fmt.Sprintf(`SET search_path = wards; CREATE TABLE public.other (n integer);
		INSERT INTO subject (_id, _subject_id, north, town) SELECT n, n, true, 'Northwich' FROM generate_series(1, %d) n;
		INSERT INTO visit (_id, _subject_id, kind, spare) SELECT _id, _id, 'day', CASE WHEN _id = '1' THEN 'night' ELSE 'day' END FROM subject;
		ANALYZE subject, visit`, wardSubjects))
	return site
}

func serveWards(t *testing.T, site *testbed.Site) *wardSite {
	w := &wardSite{Site: site, t: t}
	start := time.Now()
	now := func() time.Time { return start.Add(time.Duration(w.seconds.Load()) * time.Second) }
	for _, index := range []string{"INDEX=off", "INDEX=preload"} {
		w.clients = append(w.clients, serveTowns(t, site, now, index))
	}
	w.wantWarm(wardSubjects)
	return w
}

const dayVisitors = `{"where": {"visit": {"match": {"kind": {"in": "day"}}}}}`

func (w *wardSite) want(subjects int) {
	w.t.Helper()
	for _, client := range w.clients {
		client.Call("wards_count", dayVisitors).Want("subject_count", subjects)
	}
}

// wantWarm leaves the answer in the cache, and its columns in the index.
func (w *wardSite) wantWarm(subjects int) {
	w.t.Helper()
	w.want(subjects)
	awaitIndex(w.clients[1])
	w.seconds.Add(3)
	w.want(subjects)
}

func connect(t *testing.T, url string) (exec func(sql string)) {
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close(context.Background()) })
	return func(sql string) {
		t.Helper()
		if _, err := conn.Exec(t.Context(), sql); err != nil {
			t.Error(err)
		}
	}
}

// wantEdits makes three edits, each of which takes one subject out of the count: a move, a withdrawal and a correction.
func (w *wardSite) wantEdits(commit func(sql string)) {
	w.t.Helper()
	commit("UPDATE wards.subject SET north = false WHERE _id = '1'")
	w.want(wardSubjects - 1)
	w.wantWarm(wardSubjects - 1)
	commit("DELETE FROM wards.visit WHERE _id = '2'; DELETE FROM wards.subject WHERE _id = '2'")
	w.want(wardSubjects - 2)
	w.wantWarm(wardSubjects - 2)
	commit("UPDATE wards.visit SET kind = 'night' WHERE _id = '3'")
	w.seconds.Add(60)
	w.want(wardSubjects - 3)
}

func TestEditsHoldWhateverTheCountersDo(t *testing.T) {
	for name, script := range map[string]string{
		"a writer that goes on to read": "COMMIT; BEGIN; %s; COMMIT; BEGIN; SELECT 1",
		"counters that are reset":       "BEGIN; %s; COMMIT; SELECT pg_stat_reset()",
		"no counters":                   "SET track_counts = off; %s",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := serveWards(t, fillWards(t, testbed.Install(t, wards())))
			exec := connect(t, w.Warehouse)
			w.wantEdits(func(sql string) { exec(fmt.Sprintf(script, sql)) })
		})
	}
}

func TestASwapByRenameHoldsFromTheNextCall(t *testing.T) {
	t.Parallel()
	site := fillWards(t, testbed.Install(t, wards()))
	exec := connect(t, site.Warehouse)
	exec("SET search_path = wards; CREATE TABLE fewer AS SELECT * FROM visit WHERE _id::integer > 10")
	w := serveWards(t, site)
	exec("ALTER TABLE visit RENAME kind TO x; ALTER TABLE visit RENAME spare TO kind; ALTER TABLE visit RENAME x TO spare")
	w.want(wardSubjects - 1)
	exec("ALTER TABLE visit RENAME TO x; ALTER TABLE fewer RENAME TO visit; ALTER TABLE x RENAME TO fewer")
	w.want(wardSubjects - 10)
}

func TestEditsHoldAfterACrash(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	server := testbed.PrivateServer(t, localpg.Options{Settings: map[string]string{"synchronous_commit": "on"}})
	w := serveWards(t, fillWards(t, testbed.InstallAt(t, wards(), server.URL("postgres"))))
	w.wantEdits(func(sql string) {
		conn, err := pgx.Connect(t.Context(), w.Warehouse)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close(t.Context())
		// The server takes the death of this session's own process for a crash, and recovers.
		_, err = conn.Exec(t.Context(), fmt.Sprintf("BEGIN; %s; COMMIT; COPY (SELECT 1) TO PROGRAM 'kill -9 %d'", sql, conn.PgConn().PID()))
		if err == nil {
			t.Fatal("the server did not crash")
		}
		time.Sleep(200 * time.Millisecond)
		awaitTrue(t, w.Warehouse, "true")
	})
}

// awaitTrue waits until a database can be reached and a condition holds there.
func awaitTrue(t *testing.T, url, condition string) {
	t.Helper()
	for range 3000 {
		var holds bool
		if conn, err := pgx.Connect(t.Context(), url); err == nil {
			_ = conn.QueryRow(t.Context(), "SELECT "+condition).Scan(&holds)
			conn.Close(t.Context())
		}
		if holds {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatalf("%s never held", condition)
}

func TestEditsHoldOnAStandbyWhileAnOlderTransactionIsOpen(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	primary := testbed.PrivateServer(t, localpg.Options{Settings: map[string]string{"synchronous_commit": "on"}})
	site := fillWards(t, testbed.InstallAt(t, wards(), primary.URL("postgres")))
	standby, err := primary.StartReplica(t.Context(), localpg.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer standby.Close()
	// Each writer takes its id between the oldest open one and the latest commit, so its own commit leaves a standby's snapshot as it is.
	var writers []func(string)
	for range 5 {
		writers = append(writers, connect(t, site.Warehouse))
		writers[len(writers)-1]("BEGIN; INSERT INTO public.other VALUES (1)")
	}
	writers[4]("COMMIT")
	site.Warehouse = strings.Replace(site.Warehouse, primary.Address(), standby.Address(), 1)
	commits := 1
	awaitTrue(t, site.Warehouse, "count(*) = 1 FROM public.other")
	serveWards(t, site).wantEdits(func(sql string) {
		writers[commits](sql + "; COMMIT")
		commits++
		awaitTrue(t, site.Warehouse, fmt.Sprintf("count(*) = %d FROM public.other", commits))
	})
}

func TestAReplyIsNeverMixed(t *testing.T) {
	t.Parallel()
	w := serveWards(t, fillWards(t, testbed.Install(t, wards())))
	exec := connect(t, w.Warehouse)
	// Everybody is in one group, so its count must be the total.
	ask := func(client *mcptest.Client, by string) {
		reply := client.Call("wards_count", fmt.Sprintf(`{"where": {"visit": {"match": {"kind": {"in": "day"}}}}, "by": %q}`, by))
		reply.Want("groups.0.subject_count", reply.Int("subject_count"))
	}
	exec("DELETE FROM wards.visit WHERE _id = '1'")
	for _, client := range w.clients {
		ask(client, "subject.town")
	}

	var done atomic.Bool
	var writer sync.WaitGroup
	writer.Go(func() {
		for n := 2; !done.Load() && n < wardSubjects; n++ {
			exec(fmt.Sprintf("DELETE FROM wards.visit WHERE _id = '%d'", n))
			time.Sleep(time.Millisecond)
		}
	})
	defer writer.Wait()
	defer done.Store(true)
	for range 5 {
		for _, client := range w.clients {
			w.seconds.Add(30)
			ask(client, "visit.spare")
		}
	}
}
