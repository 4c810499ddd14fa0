package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"chiron-mcp/gen"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/localpg"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/engine/enginetest"
)

const (
	passages, notesEach = 100_000, 4
	dimensions          = 384
	queryCount, page    = 20, 10
)

// viewers are the users that are timed. Each sees every nth subject, by a concept of the demo's.
var viewers = []struct {
	concept string
	nth     int
}{{"", 1}, {"site_a", 2}, {"site_b", 10}, {"smoker", 100}}

// scale prints how long a search of many passages takes, and how much it finds of what an exact scan does.
func scale(ctx context.Context, server *localpg.Server) error {
	random := rand.New(rand.NewPCG(1, 1))
	texts, queries := make([]string, passages), make([]string, queryCount)
	for i := range texts {
		texts[i] = sentence(random, 12, 16)
	}
	for i := range queries {
		queries[i] = sentence(random, 4, 0)
	}
	model := enginetest.BagOfWords(dimensions, 1, nil)
	endpoint := enginetest.StartEmbedder(model)
	defer endpoint.Close()
	began := time.Now()
	site, err := installSearch(ctx, server, withNotes(texts), gen.Datasets(),
		[]string{"CHIRON_MCP_EMBEDDINGS_URL=" + endpoint.Base(), "CHIRON_MCP_EMBEDDINGS_MODEL=synthetic"}, demo.ConceptID("note", "summary"))
	if err != nil {
		return err
	}
	defer site.Close()
	fmt.Printf("%d passages loaded, embedded and indexed in %s\n", passages, time.Since(began).Round(time.Second))

	exact := exactRankings(model, texts, queries)
	// Only the first mode meets each cohort with nothing cached, so it is the slowest one.
	for _, mode := range []string{"both", "meaning", "words"} {
		for _, viewer := range viewers {
			var times []time.Duration
			found := 0
			for q, query := range queries {
				if mode == "words" {
					query = strings.Join(strings.Fields(query)[:2], " ") // so that the answer is not in the cache
				}
				began := time.Now()
				snippets, err := site.search(ctx, fmt.Sprint("every", viewer.nth), mode, query, page)
				if err != nil {
					return err
				}
				times = append(times, time.Since(began).Round(time.Millisecond))
				for _, i := range slices.DeleteFunc(slices.Clone(exact[q]), func(i int) bool { return i/notesEach%viewer.nth != 0 })[:page] {
					if slices.Contains(snippets, texts[i]) {
						found++
					}
				}
			}
			later := slices.Sorted(slices.Values(times[1:]))
			fmt.Printf("%-8s %3d%% visible: first %v, then median %v, most %v", mode, 100/viewer.nth, times[0], later[len(later)/2], slices.Max(later))
			if mode == "meaning" {
				fmt.Printf("; recall at %d against an exact scan %.3f", page, float64(found)/(page*queryCount))
			}
			fmt.Println()
		}
	}
	return nil
}

// sentence has made-up words of one of 300 topics, so that vectors cluster, and words of none.
func sentence(random *rand.Rand, topical, general int) string {
	const topics, wordsEach, generalWords = 300, 30, 3000
	topic := random.IntN(topics)
	var words []string
	for i := range topical + general {
		number := generalWords + topic*wordsEach + random.IntN(wordsEach)
		if i >= topical {
			number = random.IntN(generalWords)
		}
		letters, word := rand.New(rand.NewPCG(uint64(number), 2)), ""
		for range 3 {
			word += string([]byte{"bcdfghklmnprstvz"[letters.IntN(16)], "aeiou"[letters.IntN(5)]})
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// withNotes is the demo's dictionary, with no record but these notes.
func withNotes(texts []string) synthetic.Deployment {
	deployment := demo.Deployment(0)
	dataset := &deployment.Datasets[0]
	var subjects []synthetic.Subject
	for notes := range slices.Chunk(texts, notesEach) {
		subject := synthetic.Subject{Values: synthetic.Record{demo.ConceptID("subject", "id"): fmt.Sprint("P", len(subjects))}, Records: synthetic.Records{}}
		for _, viewer := range viewers[1:] {
			subject.Values[demo.ConceptID("subject", viewer.concept)] = len(subjects)%viewer.nth == 0
		}
		for _, text := range notes {
			subject.Records["note"] = append(subject.Records["note"], synthetic.Record{demo.ConceptID("note", "summary"): text})
		}
		subjects = append(subjects, subject)
	}
	dataset.Subjects = synthetic.List(subjects...)
	for _, viewer := range viewers {
		group := dataset.Groups[0]
		if group.Name = fmt.Sprint("every", viewer.nth); viewer.concept != "" {
			group.AllSubjects, group.SubjectConcept = false, demo.ConceptID("subject", viewer.concept)
		}
		dataset.Groups = append(dataset.Groups, group)
		deployment.Users = append(deployment.Users, synthetic.User{Name: group.Name, Grants: []synthetic.Grant{{Dataset: demo.ID, Level: "deid", Groups: []string{group.Name}}}})
	}
	return deployment
}

// exactRankings orders all the texts for each query, in full precision and without the store.
func exactRankings(model enginetest.EmbeddingModel, texts, queries []string) [][]int {
	dot := func(a, b []float32) (sum float32) {
		for i := range a {
			sum += a[i] * b[i]
		}
		return sum
	}
	wanted, nearness, rankings := make([][]float32, len(queries)), make([][]float32, len(queries)), make([][]int, len(queries))
	for q, query := range queries {
		wanted[q] = model(query)
	}
	for i, text := range texts {
		vector := model(text)
		length := float32(math.Sqrt(float64(dot(vector, vector))))
		for q := range queries {
			nearness[q], rankings[q] = append(nearness[q], dot(wanted[q], vector)/length), append(rankings[q], i)
		}
	}
	for q := range queries {
		slices.SortFunc(rankings[q], func(a, b int) int { return cmp.Compare(nearness[q][b], nearness[q][a]) })
	}
	return rankings
}
