package generator

import (
	"debug/buildinfo"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"chiron-mcp/generator/internal/emit"
	"chiron-mcp/internal/catalog/lockfile"
	"chiron-mcp/internal/chiron/pgurl"
)

// recordFile links a module's lock file into its server.
const recordFile = "// " + emit.Header + `

package gen

import (
	_ "embed"

	"` + emit.RuntimeModule + `/generator/kit"
)

//go:embed chiron-gen.lock
var lock string

func init() { kit.Record(lock) }
`

// treeRecipe is the same wherever the tree lies, and whichever database it came from.
func (o Options) treeRecipe(target *module) *lockfile.Recipe {
	if target.isRuntime() {
		return nil
	}
	recipe := &lockfile.Recipe{Runtime: target.checkout}
	if o.Config != "" {
		path, err := filepath.Rel(absolute(target.dir), absolute(o.Config))
		if err != nil || !filepath.IsLocal(path) {
			path = "PATH/TO/" + filepath.Base(o.Config)
		}
		recipe.Config = filepath.ToSlash(path)
	}
	return recipe
}

// serverRecipe works from any directory.
func (o Options) serverRecipe(output string) *lockfile.Recipe {
	recipe := &lockfile.Recipe{Output: absolute(output), Metadata: absolute(o.Metadata), Config: absolute(o.Config), Runtime: absolute(o.Runtime)}
	if strings.Contains(o.Metadata, "://") {
		recipe.Metadata = pgurl.WithoutPassword(o.Metadata)
	}
	for _, name := range []string{"GOOS", "GOARCH"} {
		if value := os.Getenv(name); value != "" {
			recipe.Platform = append(recipe.Platform, name+"="+value)
		}
	}
	return recipe
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil && path != "" {
		return full
	}
	return path
}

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

// losses says which of the limits on previous are gone from next. A dataset
// that is asked for by name is no loss.
func (o Options) losses(previous, next *lockfile.Lock) (losses []string) {
	if previous.Configured() && o.Config == "" {
		losses = append(losses, "without --config the new server drops the old one's configuration")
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
