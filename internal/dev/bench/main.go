// Command bench times the real server over stdio, with access checks and the
// audit log on. It checks each answer, and times Chiron's SQL for the same
// question in the same run, on the same PostgreSQL and, if it is installed, on DuckDB.
// It prints Markdown.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron-mcp/internal/demo/localpg"
)

type options struct {
	shared, bin, warehouse, search string
	sizes                          []int
	rounds, large                  int
	parts                          []string
	pause                          time.Duration
	indexes                        bool
}

var (
	defaultParts = []string{"conversation", "commits", "http", "studies", "questions"}
	allParts     = append(slices.Clip(defaultParts), "large")
)

func main() {
	var o options
	flag.StringVar(&o.shared, "shared", "", "the folder with Chiron's reference data and workload; if it is missing, the demo is used")
	flag.StringVar(&o.bin, "bin", "bin", "the folder with chiron-gen and chiron-mcp")
	flag.StringVar(&o.warehouse, "warehouse", "", "the URL of databases that are loaded already, with {subjects} for the size")
	flag.IntVar(&o.rounds, "rounds", 3, "how many times each question is timed")
	flag.BoolVar(&o.indexes, "indexes", false, "then run what `chiron-gen indexes` prints, and time the questions again")
	flag.StringVar(&o.search, "search", "", "measure the search of notes instead: its recall, with CHIRON_MCP_EMBEDDINGS_URL and _MODEL set, or its scale")
	sizes := flag.String("subjects", "10000,100000", "the sizes to run; only questions and studies are run at every one")
	flag.DurationVar(&o.pause, "pause", 3*time.Second, "the time between two calls of the conversation")
	parts := flag.String("parts", strings.Join(defaultParts, ","), "what to measure; large is another part")
	flag.IntVar(&o.large, "large", 1_000_000, "the size of the part large, whose subjects are copies of those of the last of --subjects")
	flag.Parse()
	o.parts = strings.Split(*parts, ",")
	if slices.ContainsFunc(o.parts, func(part string) bool { return !slices.Contains(allParts, part) }) {
		fmt.Fprintln(os.Stderr, "bench: --parts takes some of", strings.Join(allParts, ","))
		os.Exit(2)
	}
	for size := range strings.SplitSeq(*sizes, ",") {
		subjects, err := strconv.Atoi(strings.TrimSpace(size))
		if err != nil || subjects < 1 || o.rounds < 1 {
			fmt.Fprintln(os.Stderr, "bench: --subjects takes numbers such as 10000,100000, and --rounds a number from 1")
			os.Exit(2)
		}
		o.sizes = append(o.sizes, subjects)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, o)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func progress(format string, args ...any) { fmt.Fprintf(os.Stderr, "bench: "+format+"\n", args...) }

func run(ctx context.Context, o options) (err error) {
	if o.search != "" {
		return measureSearch(ctx, o.search)
	}
	work, err := os.MkdirTemp("", "chiron-bench-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()

	demo, err := demoSuite(ctx, o.bin, work)
	if err != nil {
		return err
	}
	suite := demo
	if _, missing := os.Stat(filepath.Join(o.shared, "bench", "workload.json")); missing == nil {
		if suite, err = sharedSuite(ctx, o.shared, o.bin, work); err != nil {
			return err
		}
	}
	var postgres *localpg.Server
	if o.warehouse == "" {
		if postgres, err = localpg.Start(ctx, localpg.Options{Settings: serverSettings}); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, postgres.Close()) }()
	}
	var results []*result
	for i, subjects := range o.sizes {
		last := i == len(o.sizes)-1
		t := &trial{suite: suite, subjects: subjects, rounds: o.rounds, work: work, pause: o.pause}
		if t.warehouse, err = warehouseFor(ctx, o, postgres, suite, subjects); err != nil {
			return err
		}
		if err := t.expect(ctx); err != nil {
			return err
		}
		large := func(ctx context.Context, w io.Writer) error {
			return t.askLarge(ctx, w, o.large, clientTools{postgres})
		}
		for _, part := range []struct {
			name string
			due  bool
			run  func(context.Context, io.Writer) error
		}{
			{"conversation", last, t.converse}, {"commits", last, t.askAmidCommits}, {"http", last, t.askOverHTTP},
			{"studies", true, t.askStudies}, {"large", last, large},
		} {
			if !part.due || !slices.Contains(o.parts, part.name) {
				continue
			}
			if err := part.run(ctx, os.Stdout); err != nil {
				return err
			}
		}
		if !slices.Contains(o.parts, "questions") {
			continue
		}
		result, err := t.measure(ctx)
		if err == nil && o.indexes {
			err = result.askCovered(ctx, o.bin)
		}
		if err != nil {
			return err
		}
		result.print(os.Stdout)
		results = append(results, result)
	}
	if len(results) > 1 {
		printGrowth(os.Stdout, results[0], results[len(results)-1])
	}
	return printStartup(ctx, os.Stdout, &trial{suite: demo, rounds: o.rounds, work: work, warehouse: "postgresql://unused"})
}

// clientTools are PostgreSQL's programs: those of the private server or, with none, those on the PATH.
type clientTools struct{ private *localpg.Server }

func (c clientTools) path(program string) string {
	if c.private == nil {
		return program
	}
	return filepath.Join(c.private.BinDir(), program)
}

// serverSettings are PostgreSQL's defaults, but with room for the data.
var serverSettings = map[string]string{"shared_buffers": "2GB"}

func warehouseFor(ctx context.Context, o options, postgres *localpg.Server, s *suite, subjects int) (string, error) {
	if postgres == nil {
		return strings.ReplaceAll(o.warehouse, "{subjects}", strconv.Itoa(subjects)), nil
	}
	progress("loading %d subjects", subjects)
	url, err := postgres.CreateDatabase(ctx, "bench"+strconv.Itoa(subjects))
	if err != nil {
		return "", err
	}
	return url, s.load(ctx, clientTools{postgres}.path("psql"), url, subjects)
}
