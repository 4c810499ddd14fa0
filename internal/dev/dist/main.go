// Command dist writes the release archives: every command as a static binary,
// with the licence, the manual and what it links to. Run it from the module's root.
// With GOFLAGS=-trimpath, the archives do not depend on where that root is.
package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"chiron-mcp/internal/version"
)

func main() {
	log.SetFlags(0)
	release := flag.String("version", version.Version, "the release's name")
	out := flag.String("out", "dist", "the directory to write")
	platforms := flag.String("platforms", runtime.GOOS+"/"+runtime.GOARCH, "os/arch pairs, separated by commas")
	flag.Parse()
	if err := run(*release, *out, strings.Split(*platforms, ",")); err != nil {
		log.Fatal("dist: ", err)
	}
}

// plainName is safe in a file's name and in the linker's flags.
var plainName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._+-]*$`)

func run(release, out string, platforms []string) error {
	if !plainName.MatchString(release) {
		return fmt.Errorf("the version %q must be letters, digits and . _ + -", release)
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, platform := range platforms {
		goos, goarch, _ := strings.Cut(platform, "/")
		if !plainName.MatchString(goos) || !plainName.MatchString(goarch) {
			return fmt.Errorf("the platform %q must be os/arch, such as linux/arm64", platform)
		}
		name := strings.Join([]string{"chiron-mcp", release, goos, goarch}, "_")
		archive, err := build(name, release, goos, goarch)
		if err != nil {
			return err
		}
		file := filepath.Join(out, name+".tar.gz")
		if err := os.WriteFile(file, archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), filepath.Base(file))
		fmt.Println(file)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

func build(name, release, goos, goarch string) ([]byte, error) {
	binaries, err := os.MkdirTemp("", "chiron-dist-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(binaries)
	cmd := exec.Command("go", version.BuildArgs(release, "-o", binaries, "./cmd/...")...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch), os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("building for %s/%s: %w", goos, goarch, err)
	}
	return pack(name, os.DirFS(binaries), os.DirFS("."))
}

// pack puts everything under one directory. It records no owner and no time,
// so that the same binaries give the same archive.
func pack(top string, binaries, repository fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	files := tar.NewWriter(zipped)
	add := func(from fs.FS, root string, mode int64) error {
		return fs.WalkDir(from, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := fs.ReadFile(from, name)
			if err != nil {
				return err
			}
			header := &tar.Header{Name: path.Join(top, name), Mode: mode, Size: int64(len(content)), ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
			if err := files.WriteHeader(header); err != nil {
				return err
			}
			_, err = files.Write(content)
			return err
		})
	}
	manual, err := manualFiles(repository)
	err = errors.Join(err, add(binaries, ".", 0o755))
	for _, name := range manual {
		err = errors.Join(err, add(repository, name, 0o644))
	}
	err = errors.Join(err, files.Close(), zipped.Close())
	return archive.Bytes(), err
}

// localLink finds where a Markdown link leads, unless that is a URL or the same page.
var localLink = regexp.MustCompile(`\]\(([^):#\s]+)(?:#[^)]*)?\)`)

// manualFiles lists the licence, the manual, and all that they link to.
func manualFiles(repository fs.FS) ([]string, error) {
	pages, err := fs.Glob(repository, "docs/*.md")
	if err != nil {
		return nil, err
	}
	names := append([]string{"LICENSE", "README.md"}, pages...)
	for i := 0; i < len(names); i++ { // the list grows
		if path.Ext(names[i]) != ".md" {
			continue
		}
		page, err := fs.ReadFile(repository, names[i])
		if err != nil {
			return nil, err
		}
		for _, link := range localLink.FindAllSubmatch(page, -1) {
			target := path.Join(path.Dir(names[i]), string(link[1]))
			if _, err := fs.Stat(repository, target); err != nil {
				return nil, fmt.Errorf("%s has a dead link: %w", names[i], err)
			}
			if !slices.Contains(names, target) {
				names = append(names, target)
			}
		}
	}
	return names, nil
}
