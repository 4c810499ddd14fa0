package metadata

import (
	"cmp"
	"context"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"

	"chiron-mcp/internal/chiron/metadata/queries"
	"chiron-mcp/internal/chiron/pgurl"
)

type postgres struct {
	pool *pgxpool.Pool
	db   *sql.DB // over pool
}

func openPostgres(url string) (*postgres, error) {
	config, err := pgurl.Parse(url)
	if err != nil {
		return nil, err
	}
	pool, err := pgxpool.NewWithConfig(context.Background(), config)
	if err != nil {
		return nil, err
	}
	return &postgres{pool, stdlib.OpenDBFromPool(pool)}, nil
}

// retrying gives a read a second try on new connections, since a restart of the
// server breaks all the pooled ones at once.
func (p *postgres) retrying(ctx context.Context, read func() error) error {
	err := pgurl.Promptly(ctx, read)
	if _, connecting := errors.AsType[*pgconn.ConnectError](err); connecting || pgurl.Failure(err) == "" {
		return err
	}
	if p.pool.Reset(); ctx.Err() != nil || errors.Is(err, pgurl.ErrSilent) {
		return err
	}
	return pgurl.Promptly(ctx, read)
}

func (p *postgres) version(ctx context.Context) (version string, err error) {
	err = p.retrying(ctx, func() error {
		version, err = queries.New(p.db).PostgresVersion(ctx)
		return err
	})
	return version, err
}

func (p *postgres) read(ctx context.Context, body func(snapshot) error) error {
	return p.retrying(ctx, func() error {
		tx, err := p.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
		if err != nil {
			return err
		}
		defer rollBack(tx)
		q := queries.New(tx)
		version, err := q.PostgresVersion(ctx)
		if err != nil {
			return err
		}
		return body(snapshot{q, ctx, version, func() (string, error) { return q.PostgresDictionaryVersion(ctx) }})
	})
}

// openWriter finds the primary, even if the URL prefers standbys.
func (p *postgres) openWriter() (*sql.DB, error) {
	config := p.pool.Config().ConnConfig
	if config.ValidateConnect != nil {
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	return stdlib.OpenDB(*config), nil
}

func (p *postgres) timestampZone() string { return "-07:00" }

func (p *postgres) explain(err error) string {
	if failure := cmp.Or(pgurl.Wait(err), pgurl.Failure(err)); failure != "" {
		return failure
	}
	failure, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return unexplained
	}
	switch failure.Code {
	case "42P01", "42703": // no such table, column
		return notChiron(failure.Message)
	case "42501":
		return "its role lacks a privilege (" + failure.Message + ")"
	case "25006":
		return "it is read-only"
	case "23503":
		return referenced
	}
	return unexplained + " (SQLSTATE " + failure.Code + ")"
}

func (p *postgres) close() error {
	defer p.pool.Close()
	return p.db.Close()
}
