package metadata

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"chiron-mcp/internal/chiron/metadata/queries"
)

// clockTick bounds how coarse a file's modification time is. A file younger
// than this can be written again without its time changing.
const clockTick = 20 * time.Millisecond

var (
	errClosed   = errors.New("the store is closed")
	errNotAFile = errors.New("not a regular file")
	missingName = regexp.MustCompile(`no such (table|column): [\w.]+`)
)

// sqliteFile reads through one connection, because data_version compares only
// within one. SQLite itself misses a file that is replaced or overwritten, so
// the connection is reopened whenever the file looks different.
type sqliteFile struct {
	path string
	turn chan struct{} // guards the rest; unlike a mutex, waiting can be given up

	db   *sql.DB
	conn *sql.Conn
	// dataVersion is prepared once, because every call runs it twice.
	dataVersion *sql.Stmt
	opened      fs.FileInfo // nil if the file was too young to be told from its successor
	reopens     int
	closed      bool
}

func openSQLite(path string) (*sqliteFile, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	return &sqliteFile{path: absolute, turn: make(chan struct{}, 1)}, nil
}

// open needs the file: form, without which mode is ignored and a missing file is created.
func (f *sqliteFile) open(options string) (*sql.DB, error) {
	path := "/" + strings.TrimPrefix(filepath.ToSlash(f.path), "/")
	uri := url.URL{Scheme: "file", Path: path, RawQuery: options + "&_pragma=busy_timeout(5000)"}
	return sql.Open("sqlite", uri.String())
}

// use runs body on a connection to the file that is now at the path. Body's
// context is never cancelled: that would cost the connection, and reads are short.
func (f *sqliteFile) use(ctx context.Context, body func(context.Context) error) error {
	select {
	case f.turn <- struct{}{}:
		defer func() { <-f.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	ctx = context.WithoutCancel(ctx)
	err := f.connect(ctx)
	if err == nil {
		err = body(ctx)
	}
	if err != nil {
		f.disconnect()
	}
	return err
}

func (f *sqliteFile) connect(ctx context.Context) error {
	if f.closed {
		return errClosed
	}
	now := time.Now()
	file, err := os.Stat(f.path)
	switch {
	case err != nil:
		return err
	case !file.Mode().IsRegular():
		return errNotAFile
	case f.opened != nil && os.SameFile(file, f.opened) && file.Size() == f.opened.Size() && file.ModTime().Equal(f.opened.ModTime()):
		return nil
	}
	f.disconnect()
	f.reopens++
	if f.db, err = f.open("mode=ro"); err != nil {
		return err
	}
	if f.conn, err = f.db.Conn(ctx); err != nil {
		return err
	}
	if f.dataVersion, err = f.conn.PrepareContext(ctx, "PRAGMA data_version"); err != nil {
		return err
	}
	if now.Sub(file.ModTime()).Abs() > clockTick {
		f.opened = file
	}
	return nil
}

func (f *sqliteFile) disconnect() {
	if f.dataVersion != nil {
		f.dataVersion.Close()
	}
	if f.conn != nil {
		f.conn.Close()
	}
	if f.db != nil {
		f.db.Close()
	}
	f.db, f.conn, f.dataVersion, f.opened = nil, nil, nil, nil
}

func (f *sqliteFile) version(ctx context.Context) (version string, err error) {
	err = f.use(ctx, func(ctx context.Context) error {
		var changes int64
		err := f.dataVersion.QueryRowContext(ctx).Scan(&changes)
		version = fmt.Sprint(f.reopens, changes)
		return err
	})
	return version, err
}

func (f *sqliteFile) read(ctx context.Context, body func(snapshot) error) error {
	return f.use(ctx, func(ctx context.Context) error {
		tx, err := f.conn.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer rollBack(tx)
		q := queries.New(tx)
		changes, err := q.SQLiteVersion(ctx)
		if err != nil {
			return err
		}
		version := fmt.Sprint(f.reopens, changes)
		return body(snapshot{q, ctx, version, func() (string, error) { return version, nil }})
	})
}

// openWriter takes the write lock at BEGIN, the only place where SQLite waits for it.
func (f *sqliteFile) openWriter() (*sql.DB, error) {
	return f.open("mode=rw&_txlock=immediate&_pragma=foreign_keys(1)")
}

func (f *sqliteFile) timestampZone() string { return "" }

func (f *sqliteFile) explain(err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "the file does not exist"
	case errors.Is(err, fs.ErrPermission):
		return "this process may not enter the file's directory"
	case errors.Is(err, errNotAFile):
		return "the path is not that of a file"
	}
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return unexplained
	}
	if missing := missingName.FindString(failure.Error()); missing != "" {
		return notChiron(missing)
	}
	if failure.Code() == codes.SQLITE_CONSTRAINT_FOREIGNKEY {
		return referenced
	}
	if code := failure.Code(); (code&0xff == codes.SQLITE_CANTOPEN || code&0xff == codes.SQLITE_READONLY && code != codes.SQLITE_READONLY) && f.inWALMode() {
		return walNeedsFiles
	}
	switch failure.Code() & 0xff { // the primary code
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED:
		return "another program has kept it locked; try again"
	case codes.SQLITE_NOTADB, codes.SQLITE_CORRUPT:
		return "the file is not a SQLite database, or is damaged"
	case codes.SQLITE_CANTOPEN, codes.SQLITE_READONLY, codes.SQLITE_PERM:
		return "the file or its directory is missing or closed to this process"
	case codes.SQLITE_FULL:
		return "its disk is full"
	}
	return fmt.Sprintf("%s (SQLite code %d)", unexplained, failure.Code())
}

func (f *sqliteFile) close() error {
	f.turn <- struct{}{}
	defer func() { <-f.turn }()
	f.closed = true
	f.disconnect()
	return nil
}
