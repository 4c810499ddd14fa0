package audit

import (
	"bytes"
	"errors"
	"os"
	"runtime"
	"sync/atomic"
	"testing"

	"chiron-mcp/internal/config"
)

func TestRecordsShareASyncAndItsFailure(t *testing.T) {
	path := newPath(t)
	log, err := Open(config.Audit{Path: path, Sync: true})
	must(t, err)
	defer log.Close()
	var syncs atomic.Int32
	began, release, errDisk := make(chan struct{}), make(chan struct{}), errors.New("disk")
	log.sync = func(*os.File) error {
		switch syncs.Add(1) {
		case 1:
			close(began)
			<-release
		case 2:
			return errDisk
		}
		return nil
	}
	const later = 16
	results := make(chan error)
	write := func() { results <- log.Append(&Record{}) }
	go write()
	<-began
	for range later {
		go write()
	}
	for bytes.Count(read(t, path), []byte("\n")) <= later {
		runtime.Gosched()
	}
	close(release)
	failed := 0
	for range later + 1 {
		if errors.Is(<-results, errDisk) {
			failed++
		}
	}
	if syncs.Load() != 2 || failed != later {
		t.Errorf("%d syncs and %d failures, want 2 and %d", syncs.Load(), failed, later)
	}
}
