package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// duckDB is DuckDB's shell, with the tables that the baselines read in its memory.
type duckDB struct {
	process *exec.Cmd
	input   io.WriteCloser
	output  *bufio.Scanner
}

// startDuckDB gives nil if DuckDB is not installed.
func (t *trial) startDuckDB(ctx context.Context, conn *pgx.Conn) (*duckDB, error) {
	d := &duckDB{process: exec.CommandContext(ctx, "duckdb", "-bail", "-csv")}
	if d.process.Err != nil {
		return nil, nil //nolint:nilerr // it is an optional peer
	}
	progress("%d subjects: copying the tables to DuckDB", t.subjects)
	output, err := d.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	d.output, d.process.Stderr = bufio.NewScanner(output), os.Stderr
	if d.input, err = d.process.StdinPipe(); err != nil {
		return nil, err
	}
	if err := d.process.Start(); err != nil {
		return nil, err
	}
	rows, _ := conn.Query(ctx, "SELECT tablename::text FROM pg_tables WHERE schemaname = $1", t.prefix)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	for i := 0; err == nil && i < len(tables); i++ {
		named := regexp.MustCompile(`\b` + regexp.QuoteMeta(tables[i]) + `\b`)
		if slices.ContainsFunc(t.questions, func(q question) bool { return named.MatchString(q.Baseline) }) {
			err = d.copyTable(ctx, conn, t.prefix, tables[i], filepath.Join(t.work, "table.csv"))
		}
	}
	if err != nil {
		d.close()
		return nil, err
	}
	return d, nil
}

func (d *duckDB) copyTable(ctx context.Context, conn *pgx.Conn, schema, table, path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	name, buffered := pgx.Identifier{schema, table}.Sanitize(), bufio.NewWriterSize(file, 1<<20)
	if _, err := conn.PgConn().CopyTo(ctx, buffered, "COPY "+name+" TO STDOUT (FORMAT csv, HEADER)"); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	_, err = d.time(fmt.Sprintf("CREATE SCHEMA IF NOT EXISTS %s; CREATE TABLE %s AS FROM read_csv('%s', header = true)",
		pgx.Identifier{schema}.Sanitize(), name, strings.ReplaceAll(path, "'", "''")))
	return err
}

func (d *duckDB) time(sql string) (time.Duration, error) {
	const end = "end of the statement"
	began := time.Now()
	if _, err := fmt.Fprintf(d.input, "%s\n;\nSELECT '%s' AS marker;\n", sql, end); err != nil {
		return 0, err
	}
	for d.output.Scan() {
		if strings.Contains(d.output.Text(), end) {
			return time.Since(began), nil
		}
	}
	return 0, fmt.Errorf("DuckDB stopped at: %.200s", sql)
}

func (d *duckDB) close() {
	if d != nil {
		d.input.Close()
		_ = d.process.Wait() // any failure has been reported by then
	}
}
