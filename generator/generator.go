// Package generator turns the dictionary of a Chiron deployment into the source
// of an MCP server, and compiles it. It is what chiron-gen runs:
//
//	options := generator.Options{Metadata: "chiron.sqlite3", Log: os.Stderr}
//	err := generator.Generate(ctx, options, "chiron-server")
//
// It only reads the metadata database, and never sees the warehouse.
package generator

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"strings"

	"chiron-mcp/generator/internal/emit"
	"chiron-mcp/internal/codegen/input"
	"chiron-mcp/internal/codegen/lockfile"
)

// Options say what to generate from.
type Options struct {
	// Metadata is Chiron's metadata database: a SQLite path or a PostgreSQL URL.
	Metadata string
	// Config is the path of a configuration file, if there is one.
	Config string
	// Datasets selects datasets by unique_id. Empty means all.
	Datasets []string
	// Runtime is a checkout of this module to build against. Empty means the
	// source that this package carries.
	Runtime string
	// Log receives progress and warnings. It may be nil.
	Log io.Writer
}

func (o Options) logf(format string, args ...any) {
	if o.Log != nil {
		fmt.Fprintf(o.Log, format+"\n", args...)
	}
}

// Generate writes a server's source to dir, as a Go module. It replaces only
// what it wrote before, and if it fails, dir stays as it was.
func Generate(ctx context.Context, o Options, dir string) error {
	changed, err := generate(ctx, o, dir)
	if err == nil {
		o.logf("Generated %s (files changed: %d)", dir, changed)
	}
	return err
}

func generate(ctx context.Context, o Options, dir string) (changed int, err error) {
	previous, err := o.previousLock(dir)
	if err != nil {
		return 0, err
	}
	target, err := openModule(dir, o.Runtime)
	if err != nil {
		return 0, err
	}
	lock, err := o.resolve(ctx)
	if err != nil {
		return 0, err
	}
	files, err := o.files(ctx, target, lock, previous)
	if err != nil {
		return 0, err
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	return install(dir, files, previous.Files)
}

// previousLock reads what dir was last generated with, and keeps a forgotten
// flag from widening what is served.
func (o Options) previousLock(dir string) (*lockfile.Lock, error) {
	previous, err := lockfile.Read(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return &lockfile.Lock{}, nil
	} else if err != nil {
		return nil, err
	}
	if was := previous.Config; o.Config == "" && (len(was.PHI)+len(was.Omit)+len(was.Kinds) > 0 || was.EventAges) {
		return nil, fmt.Errorf("%s was generated with a configuration file, which may hide concepts; "+
			"pass --config again, or to drop it, a file that holds only `version: 1`", dir)
	}
	if len(previous.Selected) > 0 && len(o.Datasets) == 0 {
		o.logf("warning: %s held only %s, and without --dataset it will hold every dataset", dir, strings.Join(previous.Selected, ", "))
	}
	return previous, nil
}

// resolve reads the dictionary into a lock that has no files yet.
func (o Options) resolve(ctx context.Context) (*lockfile.Lock, error) {
	p, err := input.Load(ctx, o.Metadata, o.Config, o.Datasets)
	if err != nil {
		return nil, err
	}
	catalogs, warnings := p.Resolve()
	for _, warning := range warnings {
		o.logf("warning: %s", warning)
	}
	if len(catalogs) == 0 {
		return nil, errors.New("there is no dataset that can be served")
	}
	for _, catalog := range catalogs {
		concepts := 0
		for _, collection := range catalog.Collections {
			concepts += len(collection.Concepts)
		}
		o.logf("Read dataset %s (collections: %d, concepts: %d)", catalog.ID, len(catalog.Collections), concepts)
	}
	return &lockfile.Lock{Version: lockfile.Version, Selected: p.Selected, Config: p.Config, Datasets: catalogs}, nil
}

// files returns all that the module must hold, in memory.
func (o Options) files(ctx context.Context, target *module, lock, previous *lockfile.Lock) (emit.Files, error) {
	files, err := emit.Sources(target.path(), lock.Datasets)
	if err != nil {
		return nil, err
	}
	if files["gen/gen_test.go"], err = emit.GoldenTest(); err != nil {
		return nil, err
	}
	if err := o.runSqlc(ctx, files); err != nil {
		return nil, err
	}
	if err := target.addRuntime(files); err != nil {
		return nil, err
	}
	lock.Files = make(map[string]string, len(files))
	for path, content := range files {
		lock.Files[path] = lockfile.Digest(content)
	}
	if files[lockfile.Path], err = emit.JSON(lock); err != nil {
		return nil, err
	}
	// The lock leaves these out, because they are the owner's to edit.
	owned, err := target.ownersFiles(sameRuntime(previous, lock))
	maps.Copy(files, owned)
	return files, err
}
