package synthetic

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"strings"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver "pgx"
	_ "modernc.org/sqlite"             // the driver "sqlite"
)

// OpenMetadata opens a PostgreSQL URL or the path of a SQLite file for writing.
// Placeholders are $1, $2… in both.
func OpenMetadata(location string) (*sql.DB, error) {
	if isURL(location) {
		return sql.Open("pgx", location)
	}
	path := url.URL{Path: location}
	return sql.Open("sqlite", "file:"+path.EscapedPath()+"?_pragma=busy_timeout(30000)&_pragma=synchronous(off)")
}

func isURL(location string) bool { return strings.Contains(location, "://") }

// WriteMetadata fills the empty PostgreSQL database at a URL, or writes a SQLite
// file at a path, replacing any that is there.
func (d Deployment) WriteMetadata(ctx context.Context, location string) error {
	if isURL(location) {
		return d.writeMetadata(ctx, location, postgres)
	}
	draft := fmt.Sprintf("%s.%x", location, rand.Uint64())
	defer os.Remove(draft)
	if err := d.writeMetadata(ctx, draft, sqlite); err != nil {
		return err
	}
	return os.Rename(draft, location)
}

func (d Deployment) writeMetadata(ctx context.Context, location string, dialect dialect) error {
	db, err := OpenMetadata(location)
	if err != nil {
		return err
	}
	defer db.Close()
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	w := metaWriter{dialect: dialect, tx: tx, rows: d.rows()}
	w.number(d.Shuffle)
	if err := w.write(ctx); err != nil {
		return errors.Join(err, tx.Rollback())
	}
	return tx.Commit()
}

type metaWriter struct {
	dialect
	tx   *sql.Tx
	rows metaRows
	ids  map[string]map[ref]int // by table
}

// number gives each row its place in its table as its id.
func (w *metaWriter) number(shuffle uint64) {
	random := rand.New(rand.NewPCG(shuffle, 0))
	w.ids = map[string]map[ref]int{}
	for _, t := range metaTables {
		rows := w.rows[t.name]
		if shuffle != 0 && !t.ordered {
			random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
		}
		w.ids[t.name] = map[ref]int{}
		for i, row := range rows {
			w.ids[t.name][row.ref] = i + 1
		}
	}
}

func (w *metaWriter) write(ctx context.Context) error {
	var last []string
	for _, t := range metaTables {
		create, finish := w.statements(t)
		last = append(last, finish...)
		if _, err := w.tx.ExecContext(ctx, create); err != nil {
			return err
		}
		if err := w.insert(ctx, t); err != nil {
			return fmt.Errorf("filling %s: %w", metaName(t.name), err)
		}
	}
	_, err := w.tx.ExecContext(ctx, strings.Join(last, ";\n"))
	return err
}

func (w *metaWriter) insert(ctx context.Context, t metaTable) error {
	columns, placeholders := t.parse(), "$1"
	for i := range columns {
		placeholders += fmt.Sprintf(", $%d", i+2)
	}
	statement, err := w.tx.PrepareContext(ctx, fmt.Sprintf("INSERT INTO %s VALUES (%s)", metaName(t.name), placeholders))
	if err != nil {
		return err
	}
	defer statement.Close()
	for i, row := range w.rows[t.name] {
		args := []any{i + 1}
		for _, f := range columns {
			value, err := w.value(f, row.fields[f.name])
			if err != nil {
				return err
			}
			args = append(args, value)
		}
		if _, err := statement.ExecContext(ctx, args...); err != nil {
			return err
		}
	}
	return nil
}

func (w *metaWriter) value(f metaField, given any) (any, error) {
	if target, is := given.(ref); is {
		if target.name == "" {
			return nil, nil
		}
		if id, found := w.ids[f.parent][target]; found {
			return id, nil
		}
		return nil, fmt.Errorf("%s: there is no %s %q", f.name, f.parent, target.name)
	}
	moment, isTime := given.(time.Time)
	absent := given == nil || given == "" || isTime && moment.IsZero()
	switch {
	case absent && f.nullable:
		return nil, nil
	case absent && f.sqlType == "bool":
		return false, nil
	case absent && f.sqlType == "datetime":
		return w.timestamp(defaultTime), nil
	case absent:
		return "", nil
	case isTime:
		return w.timestamp(moment), nil
	}
	return given, nil
}

func (d dialect) timestamp(moment time.Time) any {
	if d.postgres {
		return moment
	}
	return strings.TrimSuffix(moment.UTC().Format("2006-01-02 15:04:05.000000"), ".000000")
}
