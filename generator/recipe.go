package generator

import (
	"os"
	"path/filepath"
	"strings"

	"chiron-mcp/internal/catalog/lockfile"
	"chiron-mcp/internal/chiron/pgurl"
)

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
