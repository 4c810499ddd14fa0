package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/jackc/pgx/v5"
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

const copySettings = "SET LOCAL lock_timeout = '2s'; SET LOCAL max_parallel_workers_per_gather = 0; SET LOCAL enable_tidscan = on"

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

// pagesSQL gives the size of the table that $1 names, or of its largest partition.
const pagesSQL = `SELECT GREATEST(pg_relation_size($1::regclass), (SELECT max(pg_relation_size(relid)) FROM pg_partition_tree($1::regclass)))
	/ current_setting('block_size')::int`

// pages is a stretch of a table, from its first page to before its end.
type pages struct {
	first, end int64
	// last says that the stretch has no end, since the size of a table may leave out those that inherit from it.
	last bool
}

// split gives at least one stretch.
func (p pages) split(size int64) (parts []pages) {
	for ; p.first+size < p.end; p.first += size {
		parts = append(parts, pages{first: p.first, end: p.first + size})
	}
	return append(parts, p)
}

// low and high give the bounds of the rows' places.
func (p pages) low() string { return fmt.Sprintf("'(%d,0)'::tid", p.first) }

func (p pages) high() string {
	if p.last {
		p.end = math.MaxUint32
	}
	return fmt.Sprintf("'(%d,0)'::tid", p.end)
}

// inChunks calls read for each chunk of a table.
func (c *Copier) inChunks(table string, read func(chunk pages) error) error {
	whole := pages{last: true}
	err := c.tx.QueryRow(c.ctx, pagesSQL, catalog.Quote(table)).Scan(&whole.end)
	if err != nil {
		return err
	}
	if c.pace != nil {
		if err := c.tx.unlock(c.ctx); err != nil {
			return err
		}
	}
	for _, chunk := range whole.split(chunkPages) {
		if c.pace != nil {
			if err := c.pace(); err != nil {
				return err
			}
		}
		if err := read(chunk); err != nil {
			return err
		}
		if err := c.tx.unlock(c.ctx); err != nil {
			return err
		}
	}
	return nil
}

// copy visits each row's columns. NULL is nil.
func (c *Copier) copy(s source, visit func(row [][]byte) error) error {
	var whole Fingerprint
	row := make([][]byte, len(s.columns))
	err := c.inChunks(s.table, func(chunk pages) error {
		batches := c.tx.Conn().PgConn().ExecParams(c.ctx, s.batchSQL(chunk), nil, nil, nil, []int16{pgx.BinaryFormatCode})
		var failed error
		for failed == nil && batches.NextRow() {
			var found Fingerprint
			found, failed = eachRow(batches.Values(), row, visit)
			whole.add(found)
		}
		_, err := batches.Close()
		return cmp.Or(failed, err)
	})
	if err == nil && s.joined == "" {
		c.copied[s.table] = whole
	}
	return err
}
