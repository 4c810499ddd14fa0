package config

import (
	"runtime/debug"
	"testing"
	"testing/fstest"
)

func TestTheMemoryLimitIsTheLeastThatApplies(t *testing.T) {
	none := debug.SetMemoryLimit(-1)
	for name, c := range map[string]struct {
		files map[string]string
		want  int64
	}{
		"no control groups": {nil, none},
		"no limit":          {map[string]string{"proc/self/cgroup": "0::/\n", "sys/fs/cgroup/memory.max": "max\n"}, none},
		"the machine":       {map[string]string{"proc/meminfo": "MemTotal:        8 kB\nMemFree: 1 kB\n"}, 8192},
		"a container":       {map[string]string{"proc/self/cgroup": "0::/\n", "sys/fs/cgroup/memory.max": "3000\n"}, 3000},
		"a parent's": {map[string]string{
			"proc/self/cgroup": "0::/a/b\n", "sys/fs/cgroup/a/b/memory.max": "9000\n", "sys/fs/cgroup/a/memory.max": "6000\n",
		}, 6000},
		"version 1": {map[string]string{"proc/self/cgroup": "5:cpu:/x\n4:memory:/x\n", "sys/fs/cgroup/memory/memory.limit_in_bytes": "1200\n"}, 1200},
	} {
		files := fstest.MapFS{}
		for path, text := range c.files {
			files[path] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := memoryLimit(func(path string) ([]byte, error) { return files.ReadFile(path[1:]) }); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
