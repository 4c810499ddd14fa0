package generator

import (
	"archive/zip"
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	chironmcp "chiron-mcp"
	"chiron-mcp/generator/internal/emit"
	"chiron-mcp/internal/catalog/lockfile"
)

// BundleOptions say what a bundle holds beside its server's dictionary.
type BundleOptions = lockfile.Bundle

var (
	desktopPlatforms = []string{"darwin/arm64", "darwin/amd64", "windows/amd64"}
	bundlePlatforms  = slices.Concat(desktopPlatforms, []string{"linux/amd64", "linux/arm64"})
)

const (
	bundleExtension = ".mcpb"
	bundledLock     = "chiron-gen.lock"
	launcherPath    = "server/start.sh"
)

//go:embed bundle_start.sh
var launcher []byte

// Bundle is like [Build], but writes an MCP Bundle: an archive of the server for
// several platforms, which a desktop client installs. It holds no secret.
func Bundle(ctx context.Context, o Options, b BundleOptions, output string) error {
	name, named := strings.CutSuffix(filepath.Base(output), bundleExtension)
	if !named || name == "" {
		return fmt.Errorf("a client opens only a file named like chiron%s, and not %s", bundleExtension, output)
	}
	platforms, err := choosePlatforms(b.Platforms)
	if err != nil {
		return err
	}
	described := newManifest(name, platforms)
	if err := o.addSettings(described, b.EnvFile); err != nil {
		return err
	}
	recipe := o.serverRecipe(output)
	recipe.Platform = nil // GOOS and GOARCH play no part
	recipe.Bundle = &BundleOptions{Platforms: b.Platforms, EnvFile: absolute(b.EnvFile)}
	return o.compile(ctx, recipe, func(source *workspace) error {
		files, err := bundleDocuments(described, source.lock)
		if err != nil {
			return err
		}
		for _, platform := range platforms {
			o.logf("Compiling for %s (the first time, this takes some minutes)", platform)
			files[bundledServer(platform)], err = source.buildFor(ctx, platform)
			if err != nil {
				return err
			}
		}
		archive, err := zipFiles(files)
		if err != nil {
			return err
		}
		// Only a whole archive replaces the last one.
		partial := output + ".partial"
		defer os.Remove(partial)
		if err := writeFile(partial, archive); err != nil {
			return err
		}
		return os.Rename(partial, output)
	})
}

func choosePlatforms(asked []string) ([]string, error) {
	if len(asked) == 0 {
		return desktopPlatforms, nil
	}
	for _, platform := range asked {
		if !slices.Contains(bundlePlatforms, platform) {
			return nil, fmt.Errorf("a bundle cannot hold the platform %q; the platforms are %s", platform, strings.Join(bundlePlatforms, ", "))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(asked))), nil
}

// bundledServer is the path of a platform's binary in a bundle. The launcher knows it too.
func bundledServer(platform string) string {
	path := "server/" + platform + "/chiron-mcp"
	if strings.HasPrefix(platform, "windows/") {
		return path + ".exe"
	}
	return path
}

func (w *workspace) buildFor(ctx context.Context, platform string) ([]byte, error) {
	goos, goarch, _ := strings.Cut(platform, "/")
	binary := filepath.Join(w.dir, bundledServer(platform))
	if err := w.build(ctx, binary, "GOOS="+goos, "GOARCH="+goarch); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// bundleDocuments returns all of a bundle but its binaries.
func bundleDocuments(described *manifest, lock *lockfile.Lock) (emit.Files, error) {
	manifestText, manifestErr := emit.JSON(described)
	lockText, lockErr := emit.JSON(lock)
	license, licenseErr := chironmcp.Source.ReadFile("LICENSE")
	files := emit.Files{"manifest.json": manifestText, bundledLock: lockText, "LICENSE": license, launcherPath: launcher}
	return files, errors.Join(manifestErr, lockErr, licenseErr)
}

func zipFiles(files emit.Files) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		if strings.HasPrefix(name, "server/") {
			header.SetMode(0o755)
		}
		// Uncompressed, the lock is found by lockfile.ReadServer, as it is in a binary.
		if name == bundledLock {
			header.Method = zip.Store
		}
		entry, err := writer.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}
