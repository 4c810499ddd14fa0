package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"
)

func milliseconds(value float64) string {
	switch {
	case value == 0:
		return ""
	case value < 20:
		return fmt.Sprintf("%.1f", value)
	}
	return fmt.Sprintf("%.0f", value)
}

func ratio(slow, fast float64) string {
	if slow == 0 || fast == 0 {
		return ""
	}
	return fmt.Sprintf("%.2f×", slow/fast)
}

func (r *result) print(w io.Writer) {
	fmt.Fprintf(w, "\n## %s, %d subjects\n\nMedians of %d rounds in ms, on %d cores. Every answer was right.\n\n", r.dataset, r.subjects, r.rounds, runtime.NumCPU())
	fmt.Fprintln(w, "| Question | Chiron's SQL | DuckDB | Index off | Index | Typed tool | Cold, against off (once) |\n| --- | ---: | ---: | ---: | ---: | ---: | ---: |")
	for _, q := range r.questions {
		fmt.Fprintf(w, "| `%s` |%s %s |\n", q.Name, cells(q.Name, r.baseline, r.duckDB, r.off, r.indexed, r.typed), ratio(r.cold.median(q.Name), r.coldOff.median(q.Name)))
	}
	fmt.Fprintf(w, "\nFaster than Chiron's SQL, over the %d with a baseline:\n\n", len(r.baseline))
	printRatios(w, "The index", r.baseline, r.indexed)
	printRatios(w, "The index off", r.baseline, r.off)
	printRatios(w, "DuckDB", r.baseline, r.duckDB)
	fmt.Fprintln(w)
	printRatios(w, "The time of a cold question, against the index off", r.cold, r.coldOff)
	printRatios(w, "The gain from the optional SQL indexes, with the index off", r.off, r.covered)
	for _, name := range []string{fiveCount, fiveFilter} {
		fmt.Fprintf(w, "- %s: %s ms\n", name, milliseconds(r.other.median(name)))
	}
	fmt.Fprintf(w, "\nMemory, where the export is of %d rows:\n\n", r.exported)
	for _, name := range []string{idle, indexSize, loaded, loadingPeak, exportPeak} {
		fmt.Fprintf(w, "- %s: %s\n", name, r.memory[name])
	}
}

func cells(name string, columns ...timings) (text string) {
	for _, times := range columns {
		text += " " + milliseconds(times.median(name)) + " |"
	}
	return text
}

// printRatios divides the one's medians by the other's, over the questions that both have.
func printRatios(w io.Writer, title string, above, below timings) {
	var ratios []float64
	logs := 0.0
	for name := range above {
		if len(below[name]) > 0 {
			ratio := above.median(name) / below.median(name)
			ratios, logs = append(ratios, ratio), logs+math.Log(ratio)
		}
	}
	if ratios != nil {
		fmt.Fprintf(w, "- %s: %.2f× by geometric mean, from %.2f× to %.2f×\n", title, math.Exp(logs/float64(len(ratios))), slices.Min(ratios), slices.Max(ratios))
	}
}

func printGrowth(w io.Writer, small, large *result) {
	fmt.Fprintf(w, "\nGrowth of the times from %d to %d subjects:\n\n", small.subjects, large.subjects)
	printRatios(w, "The index", large.indexed, small.indexed)
	printRatios(w, "The index off", large.off, small.off)
}

func printStartup(ctx context.Context, w io.Writer, t *trial) error {
	times, memory := timings{}, ""
	for range t.rounds {
		c, err := t.start(ctx, lazy)
		if err != nil {
			return err
		}
		times.add("ready", c.ready)
		memory = c.memory("VmRSS")
		c.Close()
	}
	fmt.Fprintf(w, "\nStart to the first `tools/list`, demo dictionary: %s ms, in %s.\n", milliseconds(times.median("ready")), memory)
	return nil
}
