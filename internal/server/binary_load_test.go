package server_test

import (
	"os"
	"regexp"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/server/auth/authtest"
)

func TestBinaryUnderLoad(t *testing.T) {
	testbed.Slow(t)
	const clients = 64
	calls := int64(2000)
	if os.Getenv("CHIRON_TEST_FULL") == "1" {
		calls = 20_000
	}
	site, postgres := privateSite(t, 300)
	truth, provider := takeCensus(site), authtest.Start(t)
	// A small cache fills early, so that any later growth is a leak.
	p, url := spawnHTTP(t, site.Environ("", append(provider.Environ(), "METRICS_ADDRESS=127.0.0.1:0", "CACHE_BYTES=256KiB")...))
	metricsURL := p.log.url(t, "serving metrics")

	var (
		begun, ended atomic.Int64
		refused      sync.Map
		running      sync.WaitGroup
	)
	started := time.Now()
	for client := range clients {
		user := []string{"demouser", "sitea"}[client%2]
		session := connect(t, httpTransport(url, provider.JWT(user, nil)), []string{"2026-07-28", "2025-11-25"}[client/2%2])
		running.Go(func() {
			for n := begun.Add(1); n <= calls; n = begun.Add(1) {
				// Each question is asked twice, by either user.
				if refusal := truth.ask(t, session, user, int(n/2*200_000/calls*2)); refusal != "" {
					refused.Store(requestID.FindString(refusal), refusal)
					time.Sleep(250 * time.Millisecond)
				}
				ended.Add(1)
			}
		})
	}
	defer running.Wait()

	var resident []float64
	for tenth := int64(1); tenth <= 10; tenth++ {
		eventually(t, "the next tenth of the calls", func() bool { return ended.Load() >= calls*tenth/10 })
		resident = append(resident, gauge(t, metricsURL, "process_resident_memory_bytes")/(1<<20))
		if tenth == 5 {
			must(t, postgres.Stop(t.Context()))
			must(t, postgres.Restart(t.Context()))
		}
	}
	elapsed := time.Since(started)

	all := records(t, site.AuditLog)
	ids, outcomes := map[string]bool{}, map[string]int{}
	for _, record := range all {
		ids[record.RequestID] = true
		outcomes[record.Outcome]++
		if refusal, seen := refused.LoadAndDelete(record.RequestID); seen != (record.Outcome != "ok") || seen && record.Outcome != "unavailable" {
			t.Errorf("audited as %s, but the client got: %v", record.Outcome, refusal)
		}
	}
	for _, refusal := range refused.Range {
		t.Errorf("a failure has no record: %s", refusal)
	}
	if int64(len(all)) != calls || len(ids) != len(all) || outcomes["unavailable"] == 0 || all[len(all)-1].Outcome != "ok" {
		t.Errorf("%d records with %d ids for %d calls; want an outage and a recovery among %v", len(all), len(ids), calls, outcomes)
	}
	if early, late := max(resident[2], resident[3], resident[4]), min(resident[8], resident[9]); late > early*1.25 {
		t.Errorf("memory grew from %.0f to %.0f MiB", early, late)
	}
	t.Logf("%d calls in %v: %v; resident MiB after each tenth: %.0f", calls, elapsed.Round(time.Second), outcomes, resident)
}

// gauge ends the test if the metric is absent or zero, which would pass any check of growth.
func gauge(t *testing.T, url, name string) float64 {
	t.Helper()
	match := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindStringSubmatch(request(t, "GET", url, "").body)
	if match == nil {
		t.Fatalf("the server gives no metric %s", name)
	}
	value, err := strconv.ParseFloat(match[1], 64)
	if err != nil || !(value > 0) {
		t.Fatalf("the metric %s is %s", name, match[1])
	}
	return value
}
