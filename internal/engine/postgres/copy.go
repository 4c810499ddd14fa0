package postgres

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"chiron-mcp/internal/catalog"
)

const (
	// chunkPages is how much of a table one statement reads: 8 MiB, in about a twentieth of a second.
	chunkPages = 1024
	// courtesy is how long, in all, one copy stands aside for the queries of calls.
	courtesy = 3 * time.Second
)

// Copier reads whole tables, as they were at one instant. It reads them in chunks,
// and gives up its locks after each, so that an ETL never waits for more than one.
type Copier struct {
	// State is equal for two copiers only if nothing was committed between them.
	State string

	ctx      context.Context
	reader   *Reader
	tx       pgx.Tx
	pages    map[string]int64 // of each table that has been read
	courtesy time.Duration
}

// Copy runs read on one connection, which takes no query's turn. Its error shows no value.
func (r *Reader) Copy(ctx context.Context, read func(*Copier) error) error {
	begin := strings.Replace(r.warehouse.begin(r.schema), "BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ,", 1) +
		"; SET LOCAL lock_timeout = '2s'; SET LOCAL max_parallel_workers_per_gather = 0; SAVEPOINT unlocked"
	c := &Copier{ctx: ctx, reader: r, pages: map[string]int64{}, courtesy: courtesy}
	c.standAside()
	err := r.warehouse.inTransaction(ctx, begin, func(tx pgx.Tx) error {
		c.tx = tx
		if err := tx.QueryRow(ctx, "SELECT concat(pg_current_snapshot(), '/', pg_last_xact_replay_timestamp())").Scan(&c.State); err != nil {
			return err
		}
		if err := read(c); err != nil {
			return err
		}
		return c.checkUnmoved()
	})
	if failure, fromServer := errors.AsType[*pgconn.PgError](err); fromServer {
		return fmt.Errorf("warehouse: SQLSTATE %s", failure.Code)
	}
	return explain(ctx, err)
}

// checkUnmoved makes sure that no table was emptied, rewritten or replaced between
// chunks. A snapshot does not protect against those: pg_class is as it was, but
// pg_relation_filenode is as it is.
func (c *Copier) checkUnmoved() error {
	var tables []string
	for table := range c.pages {
		tables = append(tables, table)
	}
	var same bool
	err := c.tx.QueryRow(c.ctx, `SELECT to_regnamespace($1)::oid IS NOT DISTINCT FROM $2 AND NOT EXISTS (SELECT FROM pg_class
	WHERE relnamespace = $2 AND relname = ANY ($3::name[]) AND relkind = 'r' AND relfilenode IS DISTINCT FROM pg_relation_filenode(oid))`,
		catalog.Quote(c.reader.schema), c.reader.load.schema, tables).Scan(&same)
	if err == nil && !same {
		return errReloaded
	}
	return err
}

func (c *Copier) standAside() {
	const pause = 5 * time.Millisecond
	for ; c.courtesy > 0 && len(c.reader.warehouse.turns.all) > 0 && c.ctx.Err() == nil; c.courtesy -= pause {
		time.Sleep(pause)
	}
}

// inChunks gives read a condition for each chunk of a table, whose alias must be v.
func (c *Copier) inChunks(table string, read func(where string) error) error {
	pages, known := c.pages[table]
	if !known {
		err := c.tx.QueryRow(c.ctx, "SELECT pg_relation_size($1::regclass) / current_setting('block_size')::int", catalog.Quote(table)).Scan(&pages)
		if err != nil {
			return err
		}
		c.pages[table] = pages
	}
	for first := int64(0); first == 0 || first < pages; first += chunkPages {
		var bounds []string
		if first > 0 {
			bounds = append(bounds, fmt.Sprintf("v.ctid >= '(%d,0)'", first))
		}
		if first+chunkPages < pages {
			bounds = append(bounds, fmt.Sprintf("v.ctid < '(%d,0)'", first+chunkPages))
		}
		c.standAside()
		if err := read(and(bounds...)); err != nil {
			return err
		}
		if _, err := c.tx.Exec(c.ctx, "ROLLBACK TO unlocked"); err != nil {
			return err
		}
	}
	return nil
}

// Fingerprint changes whenever a row of a table does: each row bears the number of the transaction that wrote it.
type Fingerprint struct {
	Rows    int
	writers uint64
}

// Fingerprint reads a table through.
func (c *Copier) Fingerprint(table string) (whole Fingerprint, err error) {
	err = c.inChunks(table, func(where string) error {
		var rows int
		var writers int64
		// Grouping first spares turning each row's number into text, which is the only way to an integer.
		err := c.tx.QueryRow(c.ctx, `SELECT COALESCE(sum(n), 0)::bigint, COALESCE(sum(n * xmin::text::bigint), 0)::bigint
	FROM (SELECT v.xmin, count(*) AS n FROM `+catalog.Quote(table)+" v WHERE "+where+" GROUP BY 1) writers").Scan(&rows, &writers)
		whole.Rows, whole.writers = whole.Rows+rows, whole.writers+uint64(writers)
		return err
	})
	return whole, err
}

// copy visits each row's columns in PostgreSQL's binary form. NULL is nil.
func (c *Copier) copy(table, joined string, columns []string, visit func(row [][]byte) error) error {
	rows := &rowWriter{row: make([][]byte, len(columns)), visit: visit}
	return c.inChunks(table, func(where string) error {
		sql := fmt.Sprintf("COPY (SELECT %s FROM %s v%s WHERE %s) TO STDOUT (FORMAT binary)", strings.Join(columns, ", "), catalog.Quote(table), joined, where)
		_, err := c.tx.Conn().PgConn().CopyTo(c.ctx, rows, sql)
		return err
	})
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
