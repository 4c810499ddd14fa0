package postgres

import (
	"context"
	"fmt"

	"chiron-mcp/internal/catalog"
)

// Fingerprint changes whenever a row of a table does: each row bears the number of the transaction that wrote it.
type Fingerprint struct {
	Rows int
	// writers is the sum of those numbers. It wraps around, as they do.
	writers uint32
}

func (f *Fingerprint) add(other Fingerprint) {
	f.Rows += other.Rows
	f.writers += other.writers
}

// fingerprintSQL selects the fingerprint of each row of a table v, or of all of them together. An age is the quickest
// way from a transaction to an integer. It is counted from a moving point, which origin takes out.
func fingerprintSQL(together bool) string {
	const origin = "(age('3'::xid) + 3::bigint)"
	if together {
		return "count(*), count(*) * " + origin + " - COALESCE(sum(age(v.xmin)), 0)"
	}
	return "1::bigint, " + origin + " - age(v.xmin)"
}

// Fingerprint reads a table through, unless it has been copied.
func (c *Copier) Fingerprint(table string) (whole Fingerprint, err error) {
	if found, copied := c.copied[table]; copied {
		return found, nil
	}
	err = c.inChunks(table, func(chunk pages) error {
		var rows, writers int64
		sql := fmt.Sprintf("SELECT %s FROM %s v WHERE v.ctid >= %s AND v.ctid < %s", fingerprintSQL(true), catalog.Quote(table), chunk.low(), chunk.high())
		err := c.tx.QueryRow(c.ctx, sql).Scan(&rows, &writers)
		whole.add(Fingerprint{Rows: int(rows), writers: uint32(writers)})
		return err
	})
	return whole, err
}

// Fingerprint reads a table through without waiting for a turn: as it is now or, if the
// reply has a transaction, as that sees it. Its error shows no value.
func (r *Reader) Fingerprint(ctx context.Context, table string) (found Fingerprint, era *Era, err error) {
	read := func(t *transaction) (err error) {
		found, err = r.copier(ctx, t).Fingerprint(table)
		return err
	}
	if r.InTransaction() {
		era, err = r.transactShared(ctx, read)
	} else {
		era, err = r.transact(ctx, copySettings, read)
	}
	return found, era, explainCopy(ctx, err)
}
