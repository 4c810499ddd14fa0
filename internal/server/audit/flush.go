package audit

import (
	"errors"
	"os"
	"sync"
)

// flush is one wait for the disk. All the records that are written before it begins share it.
type flush struct {
	file *os.File
	once sync.Once
	err  error
}

// nextFlush returns the flush that will cover what has been written. The caller holds l.mu.
func (l *Log) nextFlush() *flush {
	if l.pending == nil {
		l.pending = &flush{file: l.file}
	}
	return l.pending
}

// await returns once the flush has ended. While one runs, the next gathers records.
func (l *Log) await(f *flush) error {
	f.once.Do(func() {
		l.flushing.Lock()
		defer l.flushing.Unlock()
		l.mu.Lock()
		if l.pending == f {
			l.pending = nil
		}
		l.mu.Unlock()

		f.err = l.sync(f.file)
		if errors.Is(f.err, os.ErrClosed) {
			l.mu.Lock()
			defer l.mu.Unlock()
			f.err = l.closeErr
		}
	})
	return f.err
}

// syncDirectory keeps a new file's name through a power cut. Not every system can.
func syncDirectory(path string) {
	dir, err := os.Open(path)
	if err != nil {
		return
	}
	defer dir.Close()
	_ = dir.Sync()
}
