package main

import (
	"cmp"
	"context"
	"slices"

	"chiron-mcp/generator"
	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/codegen/findings"
	"chiron-mcp/internal/codegen/input"
	"chiron-mcp/internal/codegen/lockfile"
)

// verdict is how check and diff report changes.
type verdict struct {
	format findings.Format
	failOn dictionary.Grade
}

func verdictFlags(c *invocation) *verdict {
	v := &verdict{}
	c.formatFlag(&v.format)
	c.Func("fail-on", "the least `GRADE` that exits 1: security, breaking, additive or cosmetic (default: any)", func(name string) error {
		if name == "any" {
			name = dictionary.Cosmetic.String()
		}
		return v.failOn.UnmarshalText([]byte(name))
	})
	return v
}

func (v *verdict) report(c *invocation, changes []dictionary.Change) error {
	slices.SortStableFunc(changes, func(a, b dictionary.Change) int { return cmp.Compare(b.Grade, a.Grade) })
	if err := findings.WriteChanges(c.stdout, v.format, changes); err != nil {
		return err
	}
	if len(changes) > 0 && changes[0].Grade >= v.failOn {
		return errFound
	}
	return nil
}

func runDiff(_ context.Context, c *invocation) error {
	v := verdictFlags(c)
	dirs, err := c.parse(2)
	if err != nil {
		return err
	}
	old, err := lockfile.Read(dirs[0])
	if err != nil {
		return err
	}
	now, err := lockfile.Read(dirs[1])
	if err != nil {
		return err
	}
	return v.report(c, dictionary.DiffAll(old.Datasets, now.Datasets))
}

func runCheck(ctx context.Context, c *invocation) error {
	var dir string
	source, v, w := c.sourceFlags(), verdictFlags(c), warehouseFlags(c, "also compare the tables of the warehouse at this `URL`")
	c.requiredString(&dir, "out", "the generated `DIR`, whose lock file gives the defaults of --config and --dataset")
	if _, err := c.parse(0); err != nil {
		return err
	}
	lock, err := lockfile.Read(dir)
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
	changes, err := handEdits(lock, dir)
	if err != nil {
		return err
	}
	mismatches, err := w.mismatches(ctx, source, generated)
	if err != nil {
		return err
	}
	return v.report(c, slices.Concat(dictionary.DiffAll(generated, live), changes, mismatches))
}

// liveCatalogs resolves the dictionary as the lock's was, unless the flags say otherwise.
func liveCatalogs(ctx context.Context, source *generator.Options, lock *lockfile.Lock) ([]kit.Catalog, error) {
	// A dataset that was generated and is gone is drift. Any other must exist.
	others := slices.DeleteFunc(slices.Clone(source.Datasets), func(id string) bool {
		return slices.ContainsFunc(lock.Datasets, func(d kit.Catalog) bool { return d.ID == id })
	})
	p, err := input.Load(ctx, source.Metadata, source.Config, others)
	if err != nil {
		return nil, err
	}
	if source.Config == "" {
		p.Config = lock.Config
	}
	if p.Selected = slices.Compact(slices.Sorted(slices.Values(source.Datasets))); len(p.Selected) == 0 {
		p.Selected = lock.Selected
	}
	catalogs, _ := p.Resolve()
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
