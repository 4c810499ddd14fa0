package compat_test

import (
	"chiron-mcp/internal/dev/testbed"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

func TestTheIndexAndSQLGiveTheSameTables(t *testing.T) {
	t.Parallel()
	stacked := strings.Fields("id sex race born kids age kind cost day dx grade paid trial")
	aggregates := strings.Fields(`cost:sum cost:average cost:median cost:min cost:max cost:count_all cost:count_distinct cost:list_all
		pain:average pain:median pain:sum pain:list_distinct kind:list_distinct kind:list_all kind:count_distinct kind:most_frequent
		day:min_date day:max_date day:count_distinct born:min_date born:list_all age:average age:max age:list_distinct paid:list_distinct
		id:count_distinct race:count_all dx:count_all grade:max size:sum tube:count_all pain:latest`)
	cohorts := []string{
		"", "", wardSubjects("P1", "P4"), wardSet("a", "visit", "kind", `"categories": ["ER"]`),
		wardSet("a", "visit", "kind", `"categories": ["Clinic"]`, atLeastZero), wardSet("a", "subject", "race", `"categories": ["White"]`),
	}
	rounds := testbed.Rounds(t, 8, 30)
	site, random := installWard(t), rand.New(rand.NewPCG(1, 2))
	pick := func(among []string) string { return among[random.IntN(len(among))] }
	for _, user := range []string{"phi", "deid", "north"} {
		sql, index := site.as(t, user, "INDEX=off"), site.as(t, user, "INDEX=preload")
		index.Call(runTableTool, wardTable("", "cost"))
		for index.Call("chiron_server_info", `{}`).At("index.state") == "loading" {
			time.Sleep(5 * time.Millisecond)
		}
		for range rounds {
			var columns []string
			for range random.IntN(3) {
				columns = append(columns, pick(stacked))
			}
			for range 1 + random.IntN(2) {
				columns = append(columns, pick(aggregates))
			}
			sorted, _, _ := strings.Cut(pick(columns), ":")
			arguments := wardTable(pick(cohorts), strings.Join(columns, " | "), fmt.Sprintf(
				`"sort": [{"concept_id": %q, "direction": %q}], "records_per_page": %d, "page": %d`,
				sorted, pick([]string{"asc", "desc"}), 1+random.IntN(4), 1+random.IntN(3)/2))
			want, got := sql.Try(runTableTool, arguments), index.Try(runTableTool, arguments)
			if got.Refused != want.Refused {
				t.Fatalf("only one evaluator refuses %s", arguments)
			}
			for _, key := range []string{"records", "record_count", "subject_count"} {
				if a, b := fmt.Sprintf("%#v", got.At(key)), fmt.Sprintf("%#v", want.At(key)); a != b {
					t.Errorf("%s, %s: the index gives %s, and SQL %s", user, arguments, a, b)
				}
			}
		}
	}
}
