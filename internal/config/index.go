package config

import "math"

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

// Limit is Bytes or, by default, a third of the process's memory, or 512 MiB where that is not known.
func (i Index) Limit() int64 {
	if i.Bytes > 0 {
		return i.Bytes
	}
	if ProcessMemory() == math.MaxInt64 {
		return 512 << 20
	}
	return ProcessMemory() / 3
}
