package config

import (
	"os"
	"path"
	"runtime/debug"
	"strconv"
	"strings"
)

// IndexMode says when columns are loaded into memory.
type IndexMode string

// The modes of the index.
const (
	IndexLazy    IndexMode = "lazy"
	IndexPreload IndexMode = "preload"
	IndexOff     IndexMode = "off"
)

// Index configures the columns that are kept in memory.
type Index struct {
	Mode IndexMode
	// Bytes is 0 where it is left to [Index.Limit].
	Bytes int64
}

func readIndex(vars *variables) Index {
	index := Index{Mode: choice(vars, "INDEX", IndexLazy, IndexPreload, IndexOff)}
	if vars.text("INDEX_BYTES", "") != "" {
		index.Bytes = vars.size("INDEX_BYTES", 0, 0)
		if index.Bytes == 0 {
			index.Mode = IndexOff
		}
	}
	return index
}

// Limit is Bytes or, by default, 512 MiB or a third of the process's memory limit, whichever is less.
func (i Index) Limit() int64 {
	if i.Bytes > 0 {
		return i.Bytes
	}
	return min(512<<20, memoryLimit(os.ReadFile)/3)
}

// memoryLimit is the least of GOMEMLIMIT and the limits of the process's control group and those above it.
func memoryLimit(readFile func(string) ([]byte, error)) int64 {
	least := debug.SetMemoryLimit(-1)
	groups, _ := readFile("/proc/self/cgroup")
	for line := range strings.Lines(string(groups)) {
		_, rest, _ := strings.Cut(strings.TrimSpace(line), ":")
		controllers, group, _ := strings.Cut(rest, ":")
		mount, file := "/sys/fs/cgroup", "memory.max"
		if controllers == "memory" { // version 1
			mount, file = "/sys/fs/cgroup/memory", "memory.limit_in_bytes"
		} else if controllers != "" {
			continue
		}
		for dir := path.Join(mount, path.Clean("/"+group)); strings.HasPrefix(dir, mount); dir = path.Dir(dir) {
			text, _ := readFile(path.Join(dir, file))
			if limit, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64); err == nil {
				least = min(least, limit)
			}
		}
	}
	return least
}
