package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"runtime"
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
	fmt.Fprintln(w, "| Question | Chiron's SQL | First time | Faster by | Typed tool | Repeated |\n| --- | ---: | ---: | ---: | ---: | ---: |")
	for _, q := range r.questions {
		baseline, first := r.baseline.median(q.Name), r.first.median(q.Name)
		fmt.Fprintf(w, "| `%s` | %s | %s | %s | %s | %s |\n", q.Name, milliseconds(baseline), milliseconds(first), ratio(baseline, first),
			milliseconds(r.typed.median(q.Name)), milliseconds(r.repeated.median(q.Name)))
	}
	fmt.Fprintf(w, "\n%s\n\n", r.gain())
	for _, name := range []string{fiveCount, fiveFilter, spellingFirst, spellingAgain, valuesAgain} {
		fmt.Fprintf(w, "- %s: %s ms\n", name, milliseconds(r.other.median(name)))
	}
	fmt.Fprintf(w, "- Memory: %s idle, %s at the peak of an export of %d rows\n", r.idleMemory, r.exportMemory, r.exported)
	if r.indexed == nil {
		return
	}
	fmt.Fprintln(w, "\n| With the optional indexes | Chiron's SQL | First time | Gain from the indexes |\n| --- | ---: | ---: | ---: |")
	for _, q := range r.questions {
		first := r.indexed.first.median(q.Name)
		fmt.Fprintf(w, "| `%s` | %s | %s | %s |\n", q.Name, milliseconds(r.indexed.baseline.median(q.Name)), milliseconds(first), ratio(r.first.median(q.Name), first))
	}
}

func (r *result) gain() string {
	var logs, theirs, ours, count float64
	least := math.Inf(1)
	for name := range r.baseline {
		baseline, first := r.baseline.median(name), r.first.median(name)
		logs, theirs, ours, count = logs+math.Log(baseline/first), theirs+baseline, ours+first, count+1
		least = min(least, baseline/first)
	}
	return fmt.Sprintf("Over the %.0f with a baseline: %.2f× faster by geometric mean, %s on the total, and %.2f× at the least.",
		count, math.Exp(logs/count), ratio(theirs, ours), least)
}

func printGrowth(w io.Writer, results []*result) {
	small, large := results[0], results[len(results)-1]
	if small == large {
		return
	}
	name, most := "", 0.0
	for _, q := range small.questions {
		if growth := large.first.median(q.Name) / small.first.median(q.Name); growth > most {
			name, most = q.Name, growth
		}
	}
	fmt.Fprintf(w, "\nFrom %d to %d subjects, `%s` grows the most: %.1f×.\n", small.subjects, large.subjects, name, most)
}

func printStartup(ctx context.Context, w io.Writer, t *trial) error {
	times, memory := timings{}, ""
	for range t.rounds {
		c, err := t.start(ctx)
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
