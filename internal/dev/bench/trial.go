package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// trial runs a suite at one size.
type trial struct {
	*suite
	subjects, rounds int
	work, warehouse  string
	headlines        map[string]any
}

// timings holds the times of each round, by what was timed.
type timings map[string][]time.Duration

func (t timings) add(name string, took time.Duration) { t[name] = append(t[name], took) }

// median is in milliseconds, and 0 for what was not timed.
func (t timings) median(name string) float64 {
	if len(t[name]) == 0 {
		return 0
	}
	return float64(slices.Sorted(slices.Values(t[name]))[len(t[name])/2]) / float64(time.Millisecond)
}

// result is all that was measured at one size.
type result struct {
	*trial
	baseline, first, repeated, typed, other timings
	indexed                                 *result
	exported                                int
	idleMemory, exportMemory                string
}

func (t *trial) newResult() *result {
	return &result{trial: t, baseline: timings{}, first: timings{}, repeated: timings{}, typed: timings{}, other: timings{}}
}

// measure takes turns between the baseline and the server, so that other work
// on the machine disturbs both alike. A first round warms PostgreSQL's buffers.
func (t *trial) measure(ctx context.Context) (*result, error) {
	if err := t.expect(ctx); err != nil {
		return nil, err
	}
	r, err := t.repeat(ctx, (*result).askQuestions, (*result).askFiveGroups)
	if err != nil {
		return nil, err
	}
	return r, t.with(ctx, func(c *client) error { return r.export(ctx, c) })
}

func (t *trial) repeat(ctx context.Context, parts ...func(*result, context.Context, *client) error) (r *result, err error) {
	for round := range t.rounds + 1 {
		progress("%d subjects: round %d of %d", t.subjects, round, t.rounds)
		if round <= 1 {
			r = t.newResult()
		}
		for _, part := range parts {
			if err := t.with(ctx, func(c *client) error { return part(r, ctx, c) }); err != nil {
				return nil, err
			}
		}
	}
	return r, nil
}

func (t *trial) measureWithIndexes(ctx context.Context, bin string) (*result, error) {
	statements, err := execute(ctx, nil, filepath.Join(bin, "chiron-gen"), "indexes", "--metadata", t.metadata, "--dataset", t.dataset)
	if err != nil {
		return nil, err
	}
	progress("%d subjects: building the optional indexes", t.subjects)
	if _, err := execute(ctx, statements, "psql", "-qX", "-v", "ON_ERROR_STOP=1", t.warehouse); err != nil {
		return nil, err
	}
	return t.repeat(ctx, (*result).askQuestions)
}

// askQuestions gives the typed tools a server of their own, as they would share c's cache.
func (r *result) askQuestions(ctx context.Context, c *client) error {
	conn, err := pgconn.Connect(ctx, r.warehouse)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	return r.with(ctx, func(typed *client) error {
		for _, q := range r.questions {
			if err := errors.Join(r.askBaseline(ctx, conn, q), r.askChironTool(ctx, c, q), r.askTypedTool(ctx, typed, q)); err != nil {
				return err
			}
		}
		return nil
	})
}

func (r *result) askBaseline(ctx context.Context, conn *pgconn.PgConn, q question) error {
	if q.Baseline == "" {
		return nil
	}
	began := time.Now()
	if _, err := conn.Exec(ctx, q.Baseline).ReadAll(); err != nil {
		return fmt.Errorf("the baseline of %s: %w", q.Name, err)
	}
	r.baseline.add(q.Name, time.Since(began))
	return nil
}

func (r *result) askChironTool(ctx context.Context, c *client, q question) error {
	if err := r.time(ctx, c, q, q.Tool, q.Arguments, r.first); err != nil {
		return err
	}
	return r.time(ctx, c, q, q.Tool, q.Arguments, r.repeated)
}

func (r *result) askTypedTool(ctx context.Context, c *client, q question) error {
	groups, ok := typedGroups(q)
	if !ok {
		return nil
	}
	if _, _, err := c.call(ctx, r.prefix+"_count", spellingOnly(groups)); err != nil {
		return err
	}
	return r.time(ctx, c, q, r.prefix+"_count", where(groups), r.typed)
}

// time makes one call that answers q, and checks it.
func (r *result) time(ctx context.Context, c *client, q question, tool string, arguments object, times timings) error {
	reply, took, err := c.call(ctx, tool, arguments)
	if err != nil {
		return err
	}
	times.add(q.Name, took)
	return r.check(q, reply)
}

// What [result.other] holds.
const (
	spellingFirst = "A spelling check, first time"
	spellingAgain = "A spelling check already made"
	valuesAgain   = "A value list already made"
	fiveCount     = "`_count`, five groups"
	fiveFilter    = "`_filter` with its funnel, five groups"
)

func (r *result) askFiveGroups(ctx context.Context, c *client) error {
	groups, count := fiveGroups(r.questions), r.prefix+"_count"
	values := object{"collection": "condition", "concept": "description"}
	replies := map[string]any{}
	for _, step := range []struct {
		name, tool string
		arguments  object
	}{
		{spellingFirst, count, spellingOnly(groups)}, {spellingAgain, count, spellingOnly(groups)},
		{fiveCount, count, where(groups)}, {fiveFilter, r.prefix + "_filter", where(groups)},
		{"", r.prefix + "_describe", values}, {valuesAgain, r.prefix + "_describe", values},
	} {
		reply, took, err := c.call(ctx, step.tool, step.arguments)
		if err != nil {
			return err
		}
		replies[step.name] = at(reply, "subject_count")
		r.other.add(step.name, took)
	}
	if replies[fiveCount] != replies[fiveFilter] {
		return fmt.Errorf("five groups: _count gives %v and _filter %v", replies[fiveCount], replies[fiveFilter])
	}
	return nil
}

func (r *result) export(ctx context.Context, c *client) error {
	r.idleMemory = c.memory("VmRSS")
	var columns []object
	for _, id := range r.suite.export {
		columns = append(columns, object{"concept_id": id})
	}
	arguments := object{"dataset_id": r.dataset, "cohort_def": []any{}, "columns": columns}
	page, _, err := c.call(ctx, "chiron_run_table", arguments)
	if err != nil {
		return err
	}
	arguments["acknowledged_record_count"] = at(page, "record_count")
	reply, _, err := c.call(ctx, "chiron_export_table", arguments)
	records, _ := at(reply, "records").([]any)
	r.exported, r.exportMemory = len(records), c.memory("VmHWM")
	return err
}
