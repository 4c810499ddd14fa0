package config

import "os"

// memoryPerReplyByte turns a bound on the JSON of replies into one on memory.
const memoryPerReplyByte = 16

// readCallMemory gives calls a quarter of the process's memory, up to 1 GiB. The index
// has a third, and the rest is for the answer cache, the program and the collector.
func readCallMemory(vars *variables) int64 {
	fallback := min(memoryLimit(os.ReadFile)/4, 1<<30)
	replies := vars.size("MAX_REPLY_BYTES_IN_FLIGHT", 0, 0)
	if replies > 0 {
		fallback = min(max(replies, 4<<20), 1<<40) * memoryPerReplyByte
	}
	return vars.size("CALL_MEMORY", fallback, 1)
}
