package postgres

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"chiron-mcp/internal/catalog"
)

// chunkPages is how much of a table one statement reads: 8 MiB, in about a twentieth of a second.
const chunkPages = 1024

// Copier reads whole tables, as they were at one instant. It reads them in chunks,
// and gives up its locks after each, so that an ETL never waits for more than one.
type Copier struct {
	// Era is the one that the tables are read in.
	Era *Era

	ctx    context.Context
	reader *Reader
	tx     *transaction
	// pace, unless nil, is called before each chunk, while no lock is held.
	pace func() error
	// copied holds the fingerprints of the tables that have been copied.
	copied map[string]Fingerprint
}

const copySettings = "SET LOCAL lock_timeout = '2s'; SET LOCAL max_parallel_workers_per_gather = 0"

// Copy runs read on one connection, which takes no query's turn. Before each chunk it calls pace,
// which may wait or fail. Its error shows no value.
func (r *Reader) Copy(ctx context.Context, pace func() error, read func(*Copier) error) error {
	t, err := r.warehouse.begin(ctx, r.schema, copySettings)
	if err != nil {
		return explainCopy(ctx, err)
	}
	defer t.end(ctx)
	c := r.copier(ctx, t)
	c.pace = pace
	err = read(c)
	if err == nil {
		err = r.checkUnmoved(ctx, t)
	}
	return explainCopy(ctx, err)
}

func (r *Reader) copier(ctx context.Context, t *transaction) *Copier {
	return &Copier{Era: t.era, ctx: ctx, reader: r, tx: t, copied: map[string]Fingerprint{}}
}

func explainCopy(ctx context.Context, err error) error {
	if failure, fromServer := errors.AsType[*pgconn.PgError](err); fromServer {
		return fmt.Errorf("warehouse: SQLSTATE %s", failure.Code)
	}
	return explain(ctx, err)
}

// IsQuerying reports whether any call is running SQL on the reader's warehouse.
func (r *Reader) IsQuerying() bool { return len(r.warehouse.turns.all) > 0 }

// pagesSQL gives the size of the table that $1 names.
const pagesSQL = `SELECT pg_relation_size($1::regclass) / current_setting('block_size')::int`

// inChunks gives read a condition for each chunk of a table, whose alias must be v.
func (c *Copier) inChunks(table string, read func(where string) error) error {
	var pages int64
	err := c.tx.QueryRow(c.ctx, pagesSQL, catalog.Quote(table)).Scan(&pages)
	if err != nil {
		return err
	}
	if c.pace != nil {
		if err := c.tx.unlock(c.ctx); err != nil {
			return err
		}
	}
	for first := int64(0); first == 0 || first < pages; first += chunkPages {
		var bounds []string
		if first > 0 {
			bounds = append(bounds, fmt.Sprintf("v.ctid >= '(%d,0)'", first))
		}
		if first+chunkPages < pages {
			bounds = append(bounds, fmt.Sprintf("v.ctid < '(%d,0)'", first+chunkPages))
		}
		if c.pace != nil {
			if err := c.pace(); err != nil {
				return err
			}
		}
		if err := read(and(bounds...)); err != nil {
			return err
		}
		if err := c.tx.unlock(c.ctx); err != nil {
			return err
		}
	}
	return nil
}

// copy visits each row's columns in PostgreSQL's binary form. NULL is nil.
func (c *Copier) copy(table, joined string, columns []string, visit func(row [][]byte) error) error {
	// Each row brings its writer, which spares another reading for the fingerprint.
	var found Fingerprint
	rows := &rowWriter{row: make([][]byte, len(columns)+1), visit: func(row [][]byte) error {
		found.Rows++
		found.writers += binary.BigEndian.Uint32(row[len(columns)])
		return visit(row[:len(columns)])
	}}
	err := c.inChunks(table, func(where string) error {
		sql := fmt.Sprintf("COPY (SELECT %s, v.xmin FROM %s v%s WHERE %s) TO STDOUT (FORMAT binary)", strings.Join(columns, ", "), catalog.Quote(table), joined, where)
		_, err := c.tx.Conn().PgConn().CopyTo(c.ctx, rows, sql)
		return err
	})
	if err == nil && joined == "" {
		c.copied[table] = found
	}
	return err
}

// rowWriter parses COPY's binary format. The protocol sends each row as one message, and so as one write.
type rowWriter struct {
	row   [][]byte
	visit func(row [][]byte) error
}

var (
	// copyHeader is the signature, no flags and no extension. It comes with the first row.
	copyHeader   = []byte("PGCOPY\n\xff\r\n\x00" + "\x00\x00\x00\x00" + "\x00\x00\x00\x00")
	copyTrailer  = []byte("\xff\xff")
	errBadFormat = errors.New("the warehouse sent a row in an unknown format")
)

func (w *rowWriter) Write(message []byte) (int, error) {
	rest := bytes.TrimPrefix(message, copyHeader)
	if len(rest) == 0 || bytes.Equal(rest, copyTrailer) {
		return len(message), nil
	}
	if len(rest) < 2 || int(binary.BigEndian.Uint16(rest)) != len(w.row) {
		return 0, errBadFormat
	}
	rest = rest[2:]
	for i := range w.row {
		if len(rest) < 4 {
			return 0, errBadFormat
		}
		size := int(int32(binary.BigEndian.Uint32(rest)))
		w.row[i], rest = nil, rest[4:]
		if size > len(rest) {
			return 0, errBadFormat
		} else if size >= 0 {
			w.row[i], rest = rest[:size], rest[size:]
		}
	}
	if len(rest) > 0 {
		return 0, errBadFormat
	}
	return len(message), w.visit(w.row)
}
