package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// quickRepeats is how often the index is asked in each round. Its times are short, and so noisier.
const quickRepeats = 5

// trial runs a suite at one size.
type trial struct {
	*suite
	subjects, rounds int
	work, warehouse  string
	// pause is the time between two calls of the conversation.
	pause     time.Duration
	headlines map[string]any
}

// timings holds the times of each round, by what was timed.
type timings map[string][]time.Duration

func (t timings) add(name string, took time.Duration) { t[name] = append(t[name], took) }

// median is in milliseconds, and 0 for what was not timed.
func (t timings) median(name string) float64 {
	if len(t[name]) == 0 {
		return 0
	}
	return inMilliseconds(slices.Sorted(slices.Values(t[name]))[len(t[name])/2])
}

func inMilliseconds(took time.Duration) float64 { return float64(took) / float64(time.Millisecond) }

// result is all that was measured at one size.
type result struct {
	*trial
	baseline, duckDB, off, indexed, typed timings
	// A cold question is the first of a new server, so it is compared with the first of a new server that has no index.
	cold, coldOff timings
	// covered is with the optional SQL indexes.
	covered  timings
	other    timings
	memory   map[string]string
	exported int
}

// What [result.other] and [result.memory] hold.
const (
	fiveCount  = "`_count` of five groups, from the index"
	fiveFilter = "`_filter` of five groups with its funnel, from the index"

	idle        = "idle"
	indexSize   = "the index, as `chiron_server_info` gives it to an operator"
	loaded      = "resident with the index loaded"
	loadingPeak = "at the peak of loading and asking them"
	exportPeak  = "at the peak of an export, with the index off"
)

func (t *trial) measure(ctx context.Context) (*result, error) {
	r := &result{
		trial: t, baseline: timings{}, duckDB: timings{}, off: timings{}, indexed: timings{}, typed: timings{},
		cold: timings{}, coldOff: timings{}, covered: timings{}, other: timings{}, memory: map[string]string{},
	}
	for _, part := range []func(context.Context) error{r.askQuestions, r.askCold, r.sizeIndex, r.export} {
		if err := part(ctx); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// askQuestions takes turns between the contenders, so that other work on the machine disturbs all alike.
func (r *result) askQuestions(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, r.warehouse)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	duck, err := r.startDuckDB(ctx, conn)
	if err != nil {
		return err
	}
	defer duck.close()
	return r.with(ctx, off, func(plain *client) error {
		return r.with(ctx, lazy, func(indexed *client) error {
			if err := r.warm(ctx, indexed); err != nil {
				return err
			}
			for round := range r.rounds {
				progress("%d subjects: round %d of %d", r.subjects, round+1, r.rounds)
				for _, q := range r.questions {
					if err := r.askPeers(ctx, conn, duck, q); err != nil {
						return err
					}
					if err := r.time(ctx, plain, q, q.Tool, q.Arguments, r.off); err != nil {
						return err
					}
				}
				if err := r.askIndex(ctx, indexed); err != nil {
					return err
				}
			}
			r.memory[loaded], r.memory[loadingPeak] = indexed.memory("VmRSS"), indexed.memory("VmHWM")
			return nil
		})
	})
}

// warm loads any of the workload's columns that the index does not load by itself.
func (r *result) warm(ctx context.Context, c *client) error {
	for _, q := range r.questions {
		if err := c.warm(ctx, q.Tool, q.Arguments); err != nil {
			return err
		}
	}
	return nil
}

// sizeIndex has a server of its own, because only an operator is told the size.
func (r *result) sizeIndex(ctx context.Context) error {
	c, err := r.start(ctx, lazy, "CHIRON_MCP_USERNAME=admin", "CHIRON_MCP_OPERATOR=1")
	if err != nil {
		return err
	}
	defer c.Close()
	if err := c.warm(ctx, r.prefix+"_count", object{}); err != nil {
		return err
	}
	bytes, err := c.awaitIndex(ctx)
	r.memory[indexSize] = megabytes(bytes)
	return err
}

func (r *result) askPeers(ctx context.Context, conn *pgx.Conn, duck *duckDB, q question) error {
	if q.Baseline == "" {
		return nil
	}
	began := time.Now()
	if _, err := conn.PgConn().Exec(ctx, q.Baseline).ReadAll(); err != nil {
		return fmt.Errorf("the baseline of %s: %w", q.Name, err)
	}
	if r.baseline.add(q.Name, time.Since(began)); duck == nil {
		return nil
	}
	took, err := duck.time(q.Baseline)
	r.duckDB.add(q.Name, took)
	return err
}

// askIndex goes through all the questions before it repeats one.
func (r *result) askIndex(ctx context.Context, c *client) error {
	for range quickRepeats {
		for _, q := range r.questions {
			if err := r.time(ctx, c, q, q.Tool, q.Arguments, r.indexed); err != nil {
				return err
			}
		}
		for _, q := range r.questions {
			if groups, ok := typedGroups(q); ok {
				if err := r.time(ctx, c, q, r.prefix+"_count", where(groups), r.typed); err != nil {
					return err
				}
			}
		}
		if err := r.askFiveGroups(ctx, c); err != nil {
			return err
		}
	}
	return nil
}

// askCold has one round, since each question needs two new servers.
func (r *result) askCold(ctx context.Context) error {
	progress("%d subjects: each question as a server's first", r.subjects)
	for _, q := range r.questions {
		for mode, times := range map[string]timings{off: r.coldOff, lazy: r.cold} {
			if err := r.withNew(ctx, mode, func(c *client) error { return r.time(ctx, c, q, q.Tool, q.Arguments, times) }); err != nil {
				return err
			}
		}
	}
	return nil
}

// askCovered runs what `chiron-gen indexes` prints, and times SQL again.
func (r *result) askCovered(ctx context.Context, bin string) error {
	statements, err := execute(ctx, nil, filepath.Join(bin, "chiron-gen"), "indexes", "--metadata", r.metadata, "--dataset", r.dataset)
	if err != nil {
		return err
	}
	progress("%d subjects: building the optional SQL indexes", r.subjects)
	if _, err := execute(ctx, statements, "psql", "-qX", "-v", "ON_ERROR_STOP=1", r.warehouse); err != nil {
		return err
	}
	return r.with(ctx, off, func(c *client) error {
		for _, q := range slices.Repeat(r.questions, r.rounds) {
			if err := r.time(ctx, c, q, q.Tool, q.Arguments, r.covered); err != nil {
				return err
			}
		}
		return nil
	})
}

// time makes one call that answers q, and checks it.
func (t *trial) time(ctx context.Context, c *client, q question, tool string, arguments object, times timings) error {
	reply, took, err := c.call(ctx, tool, arguments)
	if err != nil {
		return err
	}
	times.add(q.Name, took)
	return t.check(q, reply)
}

func (r *result) askFiveGroups(ctx context.Context, c *client) error {
	counts := map[string]any{}
	for name, tool := range map[string]string{fiveCount: "_count", fiveFilter: "_filter"} {
		reply, took, err := c.call(ctx, r.prefix+tool, where(fiveGroups(r.questions)))
		if err != nil {
			return err
		}
		counts[name] = at(reply, "subject_count")
		r.other.add(name, took)
	}
	if counts[fiveCount] != counts[fiveFilter] {
		return fmt.Errorf("five groups: _count gives %v and _filter %v", counts[fiveCount], counts[fiveFilter])
	}
	return nil
}

func (r *result) export(ctx context.Context) error {
	var columns []object
	for _, id := range r.suite.export {
		columns = append(columns, object{"concept_id": id})
	}
	arguments := object{"dataset_id": r.dataset, "cohort_def": []any{}, "columns": columns}
	return r.with(ctx, off, func(c *client) error {
		r.memory[idle] = c.memory("VmRSS")
		page, _, err := c.call(ctx, "chiron_run_table", arguments)
		if err != nil {
			return err
		}
		arguments["acknowledged_record_count"] = at(page, "record_count")
		reply, _, err := c.call(ctx, "chiron_export_table", arguments)
		records, _ := at(reply, "records").([]any)
		r.exported, r.memory[exportPeak] = len(records), c.memory("VmHWM")
		return err
	})
}
