package typed_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestRandomFiltersCountAsAPlainEvaluatorDoes(t *testing.T) {
	filters := testbed.Rounds(t, 80, 400)
	random := rand.New(rand.NewPCG(2, 71))
	site := testbed.Install(t, denseDeployment(random))
	testbed.Exec(t, site.Warehouse, "ANALYZE")
	dataset, generated := site.Deployment.Datasets[0], mcptest.Generate(t, site, kit.Overrides{})

	for _, user := range []string{"all", "some"} {
		t.Run(user, func(t *testing.T) {
			if user == "some" {
				testbed.Slow(t)
			}
			client := mcptest.Server{Site: site, User: user, Datasets: generated, Now: func() time.Time { return denseToday }}.Connect(t)
			counts, handedOver := map[int]bool{}, 0
			for range filters {
				filter, want := randomFilter(random), 0
				for subject := range dataset.Subjects {
					if (user == "all" || subject.Values["subject__bool"] == true) && (evaluator{dataset: dataset, question: question{filter: filter}}).qualifies(subject) {
						want++
					}
				}
				counts[want] = true
				filtered := client.Call("dense_filter", filter)
				got := map[string]int{"filter": filtered.Int("subject_count"), "count": client.Call("dense_count", filter).Int("subject_count")}
				if definition := filtered.At("cohort_def"); definition != nil {
					handedOver++
					got["cohort_def"] = client.Call("chiron_count_cohort", map[string]any{"dataset_id": "dense", "cohort_def": definition}).Int("subject_count")
				} else if filtered.At("not_in_chiron") == nil {
					t.Errorf("neither cohort_def nor not_in_chiron: %s", filtered.Text)
				}
				for way, count := range got {
					if count != want {
						t.Fatalf("%s counts %d, want %d\n%s\n%s", way, count, want, mcptest.JSON(t, filter), filtered.Text)
					}
				}
			}
			summary := fmt.Sprintf("%d filters gave %d different counts and %d cohort_defs", filters, len(counts), handedOver)
			if t.Log(summary); len(counts) < min(filters/5, 30) || handedOver < filters/5 {
				t.Errorf("the filters are too alike to show much: %s", summary)
			}
		})
	}
}
