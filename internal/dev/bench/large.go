package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"
)

// askLarge times the questions and a Table 1, warm, on so many copies of the trial's subjects.
func (t *trial) askLarge(ctx context.Context, w io.Writer, subjects int, tools clientTools) error {
	if t.largeTables == nil || subjects%t.subjects != 0 {
		return errors.New("the part large needs Chiron's workload, and --large must be a multiple of the last of --subjects")
	}
	copies, large := subjects/t.subjects, *t
	large.subjects, large.headlines = subjects, map[string]any{}
	questions := slices.Clone(t.questions)
	for i, q := range questions {
		questions[i].Detail, large.headlines[q.Name] = nil, multiply(t.headlines[q.Name], copies)
		if q.Headline == "record_count" {
			questions[i].Headline = "subject_count" // copies of a subject share a row
		}
	}
	var err error
	large.warehouse, err = t.multiplied(ctx, copies, tools)
	if err != nil {
		return err
	}

	progress("%d subjects: loading the index", subjects)
	c, metrics, err := large.startWithMetrics(ctx)
	if err != nil {
		return err
	}
	defer c.Close()
	began := time.Now()
	if err := c.warm(ctx, t.prefix+"_count", object{}); err != nil {
		return err
	}
	loading, table := time.Since(began), t.study(tableOne)
	ask := func(times timings) error {
		for _, q := range questions {
			if err := large.time(ctx, c, q, q.Tool, q.Arguments, times); err != nil {
				return err
			}
		}
		_, took, err := c.call(ctx, table.tool, table.arguments)
		times.add(tableOne, took)
		return err
	}
	first, warm := timings{}, timings{}
	for round := range 1 + t.rounds*quickRepeats {
		into := warm
		if round == 0 {
			into = first
		}
		if err := ask(into); err != nil {
			return err
		}
	}
	bySQL, err := answersBySQL(ctx, metrics)
	if err != nil {
		return err
	}

	fmt.Fprintf(w, "\n## A large warehouse, %d subjects\n\n%d copies of %d subjects, in only the tables that are read. In ms, once the index is ready.\n\n", subjects, copies, t.subjects)
	fmt.Fprintln(w, "| Question | First | Median of the rest |\n| --- | ---: | ---: |")
	var medians []float64
	for _, q := range questions {
		fmt.Fprintf(w, "| `%s` |%s\n", q.Name, cells(q.Name, first, warm))
		medians = append(medians, warm.median(q.Name))
	}
	fmt.Fprintf(w, "| %s |%s\n\n", tableOne, cells(tableOne, first, warm))
	fmt.Fprintf(w, "- The slowest of the %d questions, whose answers were right: %s ms\n", len(questions), milliseconds(slices.Max(medians)))
	fmt.Fprintf(w, "- From a first call until the index is ready: %.1f s\n", loading.Seconds())
	fmt.Fprintf(w, "- Answers by SQL, the first call's included: %d\n", bySQL)
	fmt.Fprintf(w, "- Resident memory: %s, and at its peak: %s\n", c.memory("VmRSS"), c.memory("VmHWM"))
	return nil
}

// multiply multiplies every number in an expected answer.
func multiply(answer any, by int) any {
	switch answer := answer.(type) {
	case float64:
		return answer * float64(by)
	case []any:
		list := make([]any, len(answer))
		for i, item := range answer {
			list[i] = multiply(item, by)
		}
		return list
	case object:
		fields := object{}
		for key, value := range answer {
			fields[key] = multiply(value, by)
		}
		return fields
	}
	return answer
}

// multiplied gives the URL of a database beside the trial's, with copies of its subjects. It builds
// that unless an earlier run has. To save time, the tables have no keys, and only dates have SQL indexes.
func (t *trial) multiplied(ctx context.Context, copies int, tools clientTools) (string, error) {
	source, err := url.Parse(t.warehouse)
	if err != nil {
		return "", err
	}
	named := func(database string) string {
		other := *source
		other.Path = "/" + database
		return other.String()
	}
	name := fmt.Sprintf("chiron_bench_%dx%d", copies, t.subjects)
	draft := name + "_draft"
	owner, err := pgx.Connect(ctx, t.warehouse)
	if err != nil {
		return "", err
	}
	defer owner.Close(ctx)
	var exists bool
	err = owner.QueryRow(ctx, "SELECT EXISTS (SELECT FROM pg_database WHERE datname = $1)", name).Scan(&exists)
	if err != nil || exists {
		return named(name), err
	}

	progress("building the database %s, which later runs use until you drop it", name)
	for _, statement := range []string{"DROP DATABASE IF EXISTS " + draft, "CREATE DATABASE " + draft} {
		if _, err := owner.Exec(ctx, statement); err != nil {
			return "", err
		}
	}
	tables, err := execute(ctx, nil, tools.path("pg_dump"), "--section=pre-data", "--no-owner", "--no-privileges", t.warehouse)
	if err != nil {
		return "", err
	}
	if _, err := execute(ctx, tables, tools.path("psql"), "-qX", "-v", "ON_ERROR_STOP=1", named(draft)); err != nil {
		return "", err
	}
	group, copying := errgroup.WithContext(ctx)
	group.SetLimit(2)
	for _, table := range t.largeTables {
		group.Go(func() error { return multiplyTable(copying, t.warehouse, named(draft), table, copies) })
	}
	if err := group.Wait(); err != nil {
		return "", err
	}
	_, err = owner.Exec(ctx, "ALTER DATABASE "+draft+" RENAME TO "+name)
	return named(name), err
}

// copiedColumns selects a table's columns, with keys that differ by the number that stands for {copy}.
const copiedColumns = `SELECT string_agg(CASE
	WHEN attname NOT IN ('_id', '_subject_id', '_collection_id') THEN quote_ident(attname)
	WHEN atttypid = 'integer'::regtype THEN format('%I * %s + {copy}', attname, $2::integer)
	ELSE format('%I || ''-{copy}''', attname) END, ', ' ORDER BY attnum)
FROM pg_attribute WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped`

// dateIndexes selects the statements that index a table's dates, in which SQL finds when the data end.
const dateIndexes = `SELECT COALESCE(string_agg(format('CREATE INDEX ON %s (%I); ', attrelid::regclass, attname), ''), '')
FROM pg_attribute WHERE attrelid = $1::text::regclass AND atttypid = 'date'::regtype`

func multiplyTable(ctx context.Context, fromURL, toURL, table string, copies int) error {
	from, err := pgx.Connect(ctx, fromURL)
	if err != nil {
		return err
	}
	defer from.Close(ctx)
	to, err := pgx.Connect(ctx, toURL)
	if err != nil {
		return err
	}
	defer to.Close(ctx)
	var columns string
	if err := from.QueryRow(ctx, copiedColumns, table, copies).Scan(&columns); err != nil {
		return err
	}
	// Rows must keep the order in which the ETL wrote them.
	if _, err := from.Exec(ctx, "SET synchronize_seqscans = off; SET max_parallel_workers_per_gather = 0"); err != nil {
		return err
	}
	// FREEZE spares a vacuum, and needs a table that its transaction has emptied.
	if _, err := to.Exec(ctx, "BEGIN; TRUNCATE "+table); err != nil {
		return err
	}
	reader, writer := io.Pipe()
	var sending sync.WaitGroup
	sending.Go(func() {
		var err error
		buffered := bufio.NewWriterSize(writer, 1<<20)
		for i := 0; i < copies && err == nil; i++ {
			selected := strings.ReplaceAll(columns, "{copy}", strconv.Itoa(i))
			_, err = from.PgConn().CopyTo(ctx, buffered, "COPY (SELECT "+selected+" FROM "+table+") TO STDOUT")
		}
		writer.CloseWithError(errors.Join(err, buffered.Flush()))
	})
	_, err = to.PgConn().CopyFrom(ctx, reader, "COPY "+table+" FROM STDIN (FREEZE)")
	reader.Close()
	sending.Wait()
	if err != nil {
		return fmt.Errorf("copying %s: %w", table, err)
	}
	var indexes string
	if err := to.QueryRow(ctx, dateIndexes, table).Scan(&indexes); err != nil {
		return err
	}
	_, err = to.Exec(ctx, "SET maintenance_work_mem = '1GB'; "+indexes+"COMMIT; ANALYZE "+table)
	progress("copied %s", table)
	return err
}
