package main

import (
	"cmp"
	"context"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"chiron-mcp/generator"
	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/lockfile"
	"chiron-mcp/internal/cli"
)

// verdict is how check and diff report changes.
type verdict struct {
	format generator.FindingsFormat
	failOn dictionary.Grade
}

func (c *command) verdictFlags() *verdict {
	v := &verdict{}
	c.formatFlag(&v.format)
	c.Flags().Func("fail-on", "the least `GRADE` that exits 1: security, breaking, additive or cosmetic (default: any)", func(name string) error {
		if name == "any" {
			name = dictionary.Cosmetic.String()
		}
		return v.failOn.UnmarshalText([]byte(name))
	})
	cli.Choices(c.Command, "fail-on", "security", "breaking", "additive", "cosmetic", "any")
	return v
}

func (v *verdict) report(c *command, changes []dictionary.Change) error {
	slices.SortStableFunc(changes, func(a, b dictionary.Change) int { return cmp.Compare(b.Grade, a.Grade) })
	if err := generator.WriteChanges(c.OutOrStdout(), v.format, changes); err != nil {
		return err
	}
	if len(changes) > 0 && changes[0].Grade >= v.failOn {
		return errFound
	}
	return nil
}

func diffCommand() *cobra.Command {
	c := newCommand("diff OLD NEW", "Compare the dictionaries of two generated trees or servers", 2)
	v := c.verdictFlags()
	return c.runs(func(_ context.Context, paths []string) error {
		old, err := readLock(paths[0])
		if err != nil {
			return err
		}
		now, err := readLock(paths[1])
		if err != nil {
			return err
		}
		return v.report(c, dictionary.DiffAll(old.Datasets, now.Datasets))
	})
}

func readLock(treeOrServer string) (*lockfile.Lock, error) {
	if info, err := os.Stat(treeOrServer); err == nil && !info.IsDir() {
		return lockfile.ReadServer(treeOrServer)
	}
	return lockfile.Read(treeOrServer)
}

func checkCommand() *cobra.Command {
	c := newCommand("check --metadata PATH|URL (--out DIR | --server FILE)", "Compare a generated tree or a server with the live dictionary", 0)
	c.Long = c.Short + ".\nUnless they are given, --config and --dataset are as it was generated with."
	source := c.sourceFlags()
	dir := c.Flags().String("out", "", "the generated `DIR` to check")
	server := c.Flags().String("server", "", "the compiled server to check; the `FILE` is read, not run")
	v, w := c.verdictFlags(), c.warehouseFlags("also compare the tables of the warehouse at this `URL`")
	return c.runs(func(ctx context.Context, _ []string) error {
		lock, edits, err := readChecked(*dir, *server)
		if err != nil {
			return err
		}
		live, err := liveCatalogs(ctx, source, lock)
		if err != nil {
			return err
		}
		generated := slices.DeleteFunc(slices.Clone(lock.Datasets), func(d kit.Catalog) bool {
			return len(source.Datasets) > 0 && !slices.Contains(source.Datasets, d.ID)
		})
		mismatches, err := w.mismatches(ctx, source, generated)
		if err != nil {
			return err
		}
		stale, err := generator.RuntimeChanges(lock)
		if err != nil {
			return err
		}
		drift := slices.Concat(stale, dictionary.DiffAll(generated, live))
		err = v.report(c, slices.Concat(drift, edits, mismatches))
		if len(drift) > 0 && *server != "" {
			c.PrintErrln("To regenerate:", lock.Command(lock.Recipe.Metadata))
		}
		return err
	})
}

// readChecked returns the lock of a tree or a server, and a tree's edited files.
func readChecked(dir, server string) (lock *lockfile.Lock, edits []dictionary.Change, err error) {
	switch {
	case dir == "" && server == "":
		return nil, nil, cli.Misusef("--out is required, or --server")
	case dir != "" && server != "":
		return nil, nil, cli.Misusef("give --out or --server, not both")
	case server != "":
		lock, err = lockfile.ReadServer(server)
		return lock, nil, err
	}
	if lock, err = lockfile.Read(dir); err != nil {
		return nil, nil, err
	}
	edits, err = handEdits(lock, dir)
	return lock, edits, err
}

// liveCatalogs resolves the dictionary as the lock's was, unless the flags say otherwise.
func liveCatalogs(ctx context.Context, source *generator.Options, lock *lockfile.Lock) ([]kit.Catalog, error) {
	// A dataset that was generated and is gone is drift. Any other must exist.
	others := slices.DeleteFunc(slices.Clone(source.Datasets), func(id string) bool {
		return slices.ContainsFunc(lock.Datasets, func(d kit.Catalog) bool { return d.ID == id })
	})
	input, err := generator.LoadInput(ctx, source.Metadata, source.Config, others)
	if err != nil {
		return nil, err
	}
	if source.Config == "" {
		input.Config = lock.Config
	}
	input.Selected = slices.Compact(slices.Sorted(slices.Values(source.Datasets)))
	if len(input.Selected) == 0 {
		input.Selected = lock.Selected
	}
	catalogs, _ := input.Resolve()
	return catalogs, nil
}

func handEdits(lock *lockfile.Lock, dir string) ([]dictionary.Change, error) {
	edits, err := lock.Edits(dir)
	changes := make([]dictionary.Change, len(edits))
	for i, edit := range edits {
		changes[i] = dictionary.Change{ID: "generated-file-changed", Grade: dictionary.Breaking, Message: edit.Path + " " + edit.What}
	}
	return changes, err
}
