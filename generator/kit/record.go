package kit

var record string

// Record takes the lock file of the generated code, so that a server can say how
// to regenerate it, and `chiron-gen check --server` can find it in the binary.
func Record(lock string) { record = lock }

// Recorded returns what [Record] took.
func Recorded() string { return record }
