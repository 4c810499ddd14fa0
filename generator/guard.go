package generator

import (
	"debug/buildinfo"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"chiron-mcp/internal/catalog/lockfile"
)

// guardTree keeps a forgotten flag from widening what a tree serves. Any other
// widening shows in the tree's diff, so it gets only a warning.
func (o Options) guardTree(dir string, previous, next *lockfile.Lock) error {
	if previous.Configured() && o.Config == "" && !o.Force {
		return fmt.Errorf("%s was generated with a configuration file, which may hide concepts; "+
			"pass --config again, or --force to drop it", dir)
	}
	for _, loss := range o.losses(previous, next) {
		o.logf("warning: %s", loss)
	}
	return nil
}

// guardServer refuses to replace a server with one that serves what it was made not to.
func (o Options) guardServer(output string, next *lockfile.Lock) error {
	previous, err := lockfile.ReadServer(output)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case errors.Is(err, lockfile.ErrNoRecord):
		if info, err := buildinfo.ReadFile(output); err == nil && info.Main.Path == newModule && o.Config == "" {
			o.logf("warning: %s is too old to say how it was made; if that was with --config, build again with it", output)
		}
		return nil
	case err != nil && o.Force:
		return nil
	case err != nil:
		return fmt.Errorf("cannot tell how the server to replace was made, so pass --force or move it: %w", err)
	}
	losses := o.losses(previous, next)
	if len(losses) > 0 && !o.Force {
		return fmt.Errorf("%s stays as it is, because %s. It was made with:\n  %s\nRun that, or add --force to replace it anyway",
			output, strings.Join(losses, ", and "), previous.Command(previous.Recipe.Metadata))
	}
	for _, loss := range losses {
		o.logf("warning: %s", loss)
	}
	return nil
}

// losses lists the ways in which next serves more than previous was made to. A new
// dataset that --dataset names is not one of them.
func (o Options) losses(previous, next *lockfile.Lock) (losses []string) {
	if previous.Configured() && o.Config == "" {
		losses = append(losses, "without --config the new server drops the old one's configuration")
	}
	if previous.HasSettings() && !next.HasSettings() {
		losses = append(losses, "without --env-file the new bundle drops the old one's settings")
	}
	if ids := previous.Reopened(next); len(ids) > 0 {
		const most = 10
		if len(ids) > most {
			ids = append(slices.Clip(ids[:most]), fmt.Sprintf("%d more", len(ids)-most))
		}
		losses = append(losses, "the new server opens "+strings.Join(ids, ", ")+", which the old one's configuration closed")
	}
	if len(previous.Selected) > 0 && len(next.Selected) == 0 {
		losses = append(losses, "without --dataset the new server holds every dataset, where the old one held only "+strings.Join(previous.Selected, ", "))
	}
	return losses
}
