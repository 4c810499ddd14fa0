package main

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"slices"
	"strings"

	"chiron-mcp/gen"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/localpg"
)

//go:embed paraphrases.tsv
var paraphrases string

// recall prints how often a paraphrase finds its note among the first five hits.
func recall(ctx context.Context, server *localpg.Server) error {
	// With this many subjects, every finding is some note's summary.
	const subjects, first = 1000, 5
	settings := slices.DeleteFunc(os.Environ(), func(v string) bool { return !strings.HasPrefix(v, "CHIRON_MCP_EMBEDDINGS_") })
	site, err := installSearch(ctx, server, demo.Deployment(subjects), gen.Datasets(), settings, demo.ConceptID("note", "summary"))
	if err != nil {
		return err
	}
	defer site.Close()
	for _, mode := range []string{"words", "meaning", "both"} {
		var queries, inHits, inTexts int
		for line := range strings.Lines(paraphrases) {
			query, wanted, isPair := strings.Cut(strings.TrimSpace(line), "\t")
			if !isPair {
				continue
			}
			snippets, err := site.search(ctx, demo.DefaultUser, mode, query, 100)
			if err != nil {
				return err
			}
			finds := func(snippets []string) bool {
				return strings.Contains(strings.ReplaceAll(strings.Join(snippets[:min(first, len(snippets))], "\n"), "**", ""), wanted)
			}
			if queries++; finds(snippets) {
				inHits++
			} else if mode == "meaning" {
				fmt.Fprintf(os.Stderr, "%q first finds %q\n", query, snippets[0])
			}
			// Equal texts of different subjects are separate hits, so one text may fill all five.
			if finds(slices.Compact(snippets)) {
				inTexts++
			}
		}
		fmt.Printf("%-8s of %d queries: recall %.2f in %d hits, %.2f in %[4]d distinct texts\n",
			mode, queries, float64(inHits)/float64(queries), first, float64(inTexts)/float64(queries))
	}
	return nil
}
