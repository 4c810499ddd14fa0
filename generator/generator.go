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

	"chiron-mcp/generator/internal/emit"
	"chiron-mcp/internal/catalog/lockfile"
	"chiron-mcp/internal/version"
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
	// Force replaces a server or a tree even if the new one drops its configuration.
	Force bool
}

func (o Options) logf(format string, args ...any) {
	if o.Log != nil {
		fmt.Fprintf(o.Log, format+"\n", args...)
	}
}

// Generate writes a server's source to dir, as a Go module. It replaces only
// what it wrote before, and if it fails, dir stays as it was.
func Generate(ctx context.Context, o Options, dir string) error {
	previous, err := lockfile.Read(dir)
	if errors.Is(err, fs.ErrNotExist) {
		previous = &lockfile.Lock{}
	} else if err != nil {
		return err
	}
	target, err := openModule(dir, o.Runtime)
	if err != nil {
		return err
	}
	lock, err := o.resolve(ctx, o.treeRecipe(target))
	if err != nil {
		return err
	}
	if err := o.guardTree(dir, previous, lock); err != nil {
		return err
	}
	changed, err := o.write(ctx, target, lock, previous)
	if err == nil {
		o.logf("Generated %s (files changed: %d)", dir, changed)
	}
	return err
}

// write makes the module hold what lock describes, in place of what previous did.
func (o Options) write(ctx context.Context, target *module, lock, previous *lockfile.Lock) (changed int, err error) {
	files, err := o.files(ctx, target, lock, previous)
	if err != nil {
		return 0, err
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	return install(target.dir, files, previous.Files)
}

// resolve reads the dictionary into a lock that has no files yet.
func (o Options) resolve(ctx context.Context, recipe *lockfile.Recipe) (*lockfile.Lock, error) {
	input, err := LoadInput(ctx, o.Metadata, o.Config, o.Datasets)
	if err != nil {
		return nil, err
	}
	catalogs, warnings := input.Resolve()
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
	if closed := closedIdentifiers(catalogs); closed != "" {
		o.logf("%s", closed)
	}
	return &lockfile.Lock{Version: lockfile.Version, Recipe: recipe, Release: version.Version, Selected: input.Selected, Config: input.Config, Datasets: catalogs}, nil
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
