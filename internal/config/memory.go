package config

import (
	"fmt"
	"os"
	"path"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
)

// memoryPerReplyByte turns a bound on the JSON of replies into one on memory.
const memoryPerReplyByte = 16

// readCallMemory gives calls a quarter of the process's memory, up to 1 GiB. The index
// has a third, and the rest is for the answer cache, the program and the collector.
func readCallMemory(vars *variables) int64 {
	fallback := min(ProcessMemory()/4, 1<<30)
	replies := vars.size("MAX_REPLY_BYTES_IN_FLIGHT", 0, 0)
	if replies > 0 {
		fallback = min(max(replies, 4<<20), 1<<40) * memoryPerReplyByte
	}
	return vars.size("CALL_MEMORY", fallback, 1)
}

// ProcessMemory is the most that the process may use, as it was at the first asking.
// It is [math.MaxInt64] where that is not known.
var ProcessMemory = sync.OnceValue(func() int64 { return memoryLimit(os.ReadFile) })

// memoryLimit is the least of GOMEMLIMIT and the limits of the process's control group and those above it,
// and of the machine's memory.
func memoryLimit(readFile func(string) ([]byte, error)) int64 {
	least := debug.SetMemoryLimit(-1)
	var machineKiB int64
	info, _ := readFile("/proc/meminfo")
	if _, err := fmt.Sscanf(string(info), "MemTotal: %d kB", &machineKiB); err == nil {
		least = min(least, machineKiB<<10)
	}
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
