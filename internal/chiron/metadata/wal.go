package metadata

import (
	"io"
	"os"
)

const walNeedsFiles = "the file is in WAL mode, in which even a reader must be able to create its -wal and -shm files; " +
	"let this process write to the file's directory, or turn WAL off with `PRAGMA journal_mode=DELETE`"

// inWALMode reads the header's "write version", which is 2 in that mode.
func (f *sqliteFile) inWALMode() bool {
	// Closing a file drops all the process's locks on it, so SQLite must hold none.
	f.turn <- struct{}{}
	defer func() { <-f.turn }()
	f.disconnect()
	file, err := os.Open(f.path)
	if err != nil {
		return false
	}
	defer file.Close()
	var header [19]byte
	_, err = io.ReadFull(file, header[:])
	return err == nil && header[18] == 2
}
