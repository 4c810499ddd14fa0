package kit

import "chiron-mcp/internal/codegen/lockfile"

// Record takes the lock file of the generated code, so that a server can say how
// to regenerate it, and `chiron-gen check --server` can find it in the binary.
func Record(lock string) { lockfile.Link(lock) }
