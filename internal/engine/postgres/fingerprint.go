package postgres

import (
	"context"

	"chiron-mcp/internal/catalog"
)

// Fingerprint changes whenever a row of a table does: each row bears the number of the transaction that wrote it.
type Fingerprint struct {
	Rows int
	// writers is the sum of those numbers. It wraps around, as they do.
	writers uint32
}

// Fingerprint reads a table through, unless it has been copied.
func (c *Copier) Fingerprint(table string) (whole Fingerprint, err error) {
	if found, copied := c.copied[table]; copied {
		return found, nil
	}
	err = c.inChunks(table, func(where string) error {
		var rows, ages, origin int64
		// An age is the quickest way from a transaction to an integer. It is counted from a moving point, which origin takes out.
		err := c.tx.QueryRow(c.ctx, "SELECT count(*), COALESCE(sum(age(v.xmin)), 0), age('3'::xid) + 3::bigint FROM "+catalog.Quote(table)+" v WHERE "+where).
			Scan(&rows, &ages, &origin)
		whole.Rows += int(rows)
		whole.writers += uint32(rows*origin - ages)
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
