package audit

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"chiron-mcp/internal/config"
)

const (
	ownerOnly = 0o600
	// lockPatience bounds the wait for a process that stopped with the lock held.
	lockPatience = 5 * time.Second
)

// Log appends records to a file that other processes may share. It is safe for
// concurrent use.
type Log struct {
	settings config.Audit
	key      signer
	sync     func(*os.File) error
	// flushing is held while the disk is waited for. It is taken before mu.
	flushing sync.Mutex

	mu   sync.Mutex
	file *os.File
	// tail is the file's end as last seen. It is read again if the file differs there.
	tail tail
	// losses are the records, not yet written, of heads that the file no longer holds.
	losses []*Record
	// pending is the flush that has not yet begun, if any record waits for one.
	pending *flush
	// closeErr is what the sync gave when a file was last closed.
	closeErr error
}

// Open creates the file if need be, and checks that its chain can be continued.
func Open(settings config.Audit) (*Log, error) {
	if settings.Path == "" {
		return nil, errors.New("this user has no state directory for the audit log: set CHIRON_MCP_AUDIT_LOG")
	}
	l := &Log{settings: settings, key: signer(settings.Key), sync: (*os.File).Sync}
	if err := l.Check(); err != nil {
		l.Close()
		return nil, fmt.Errorf("cannot use the audit log %s (CHIRON_MCP_AUDIT_LOG): %w", settings.Path, err)
	}
	return l, nil
}

// Check reports why no record could be added now, as far as that shows without adding one.
func (l *Log) Check() error { return l.atEnd(func() error { return nil }) }

// Append adds a record, in one write. If the log is synced, or the record commits, it waits for the disk.
func (l *Log) Append(record *Record) error {
	var covering *flush
	err := l.atEnd(func() error {
		if l.settings.Sync || record.Commits {
			covering = l.nextFlush()
		}
		return l.write(record)
	})
	if err != nil || covering == nil {
		return err
	}
	return l.await(covering)
}

// BeginKey adds a keyed record to a log that has only unkeyed ones. From then on the key vouches for them too.
func (l *Log) BeginKey() error {
	l.mu.Lock()
	last := l.tail.last
	l.mu.Unlock()
	if l.key == "" || last.Hash == "" || last.KeyID != "" {
		return nil
	}
	return l.Append(&Record{Time: time.Now().UTC(), RequestID: NewRequestID(), Method: methodKeyed, Outcome: "ok"})
}

// errCutMeanwhile tells of a program that truncated the file without its lock,
// as logrotate's copytruncate does.
var errCutMeanwhile = errors.New("the file keeps being cut")

func (l *Log) write(record *Record) error {
	line, next, err := l.key.seal(record, l.tail.last, l.tail.torn)
	if err != nil {
		return err
	}
	if l.tail.unterminated {
		line = append([]byte("\n"), line...)
	}
	if _, err := l.file.Write(line); err != nil {
		return err
	}
	end, err := l.file.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	if start := end - int64(len(line)); start != l.tail.size {
		// The line follows a record that is no longer there, so it is taken back.
		if err := l.file.Truncate(start); err != nil {
			return err
		}
		return errCutMeanwhile
	}
	l.tail = l.tail.after(line, next)
	return nil
}

// Close releases the file.
func (l *Log) Close() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.closeFile()
}

func (l *Log) closeFile() error {
	file := l.file
	l.file, l.pending = nil, nil
	if file == nil {
		return nil
	}
	// A flush that has yet to run will find the file closed.
	l.closeErr = l.sync(file)
	return errors.Join(l.closeErr, file.Close())
}

// atEnd runs write with the file locked and l.tail up to date.
func (l *Log) atEnd(write func() error) error {
	deadline := time.Now().Add(lockPatience)
	l.mu.Lock()
	defer l.mu.Unlock()
	for {
		size, err := l.lockCurrent(deadline)
		if err != nil {
			return err
		}
		err = l.whileLocked(size, write)
		if !errors.Is(err, errCutMeanwhile) || time.Now().After(deadline) {
			return err
		}
	}
}

func (l *Log) whileLocked(size int64, write func() error) error {
	defer unlock(l.file)
	if err := l.catchUp(size); err != nil {
		return err
	}
	for ; len(l.losses) > 0; l.losses = l.losses[1:] {
		if err := l.write(l.losses[0]); err != nil {
			return err
		}
	}
	return write()
}

// catchUp reads what others did to the file. Its size alone does not tell: after
// a cut, another server may have filled it to the same length.
func (l *Log) catchUp(size int64) error {
	intact, err := l.tail.standsIn(l.file)
	if err != nil || intact && size == l.tail.size {
		return err
	}
	end, err := readTail(l.file, size)
	if errors.Is(err, io.EOF) {
		return errCutMeanwhile
	} else if err != nil {
		return err
	}
	if err := l.canFollow(end.last); err != nil {
		return err
	}
	if known := l.tail.last; !intact && known.Hash != "" && known.Hash != end.last.Hash {
		l.losses = append(l.losses, lossOf(l.tail, end))
	}
	l.tail = end
	return nil
}

// lossOf records the head of a chain that a file has lost.
func lossOf(known, found tail) *Record {
	record := &Record{
		Time: time.Now().UTC(), RequestID: NewRequestID(), Method: methodRotated, Outcome: "ok",
		KnownHead: &Head{Sequence: known.last.Sequence, Hash: known.last.Hash},
	}
	if found.last.Hash != "" && found.opening == known.opening {
		record.Method, record.Outcome = methodCut, "error"
	}
	return record
}

// lockCurrent locks the file that the path now names, and returns its size. A
// log that was rotated or deleted is not written to: nobody would find the record.
func (l *Log) lockCurrent(deadline time.Time) (int64, error) {
	for {
		if l.file == nil {
			file, err := openFile(l.settings.Path)
			if err != nil {
				return 0, err
			}
			l.file = file
		}
		if err := lock(l.file, deadline); err != nil {
			return 0, err
		}
		held, heldErr := l.file.Stat()
		named, namedErr := os.Stat(l.settings.Path)
		if heldErr == nil && namedErr == nil && os.SameFile(held, named) {
			return held.Size(), nil
		}
		if err := l.closeFile(); err != nil {
			return 0, err
		}
		if time.Now().After(deadline) {
			return 0, errors.New("the file keeps being replaced")
		}
	}
}

func (l *Log) canFollow(last sealed) error {
	switch {
	case last.Hash == "":
		return nil
	case last.Version != formatVersion:
		return fmt.Errorf("its records have version %d, and this server writes %d: move it away or name another file", last.Version, formatVersion)
	case last.KeyID == "" && l.tail.last.KeyID == "":
		return nil // a key may begin on a log that had none
	case last.KeyID != l.key.id():
		return errors.New("its records were written with another CHIRON_MCP_AUDIT_KEY setting: restore that, move the file away or name another")
	}
	return nil
}

func openFile(path string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, ownerOnly)
	if err != nil {
		return nil, err
	}
	if err := claim(file); err != nil {
		file.Close()
		return nil, err
	}
	syncDirectory(filepath.Dir(path))
	return file, nil
}

// claim makes an existing file private, unless a mistaken path has named
// something that is not an audit log.
func claim(file *os.File) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return errors.New("it is not a regular file")
	}
	opening := make([]byte, min(info.Size(), int64(len(recordOpening))))
	if _, err := file.ReadAt(opening, 0); err != nil {
		return err
	}
	if start, _, _ := strings.Cut(strings.TrimRight(string(opening), "\x00"), "\n"); !strings.HasPrefix(recordOpening, start) {
		return errors.New("it holds something other than audit records: name another file")
	}
	if runtime.GOOS == "windows" || info.Mode().Perm() == ownerOnly {
		return nil
	}
	return file.Chmod(ownerOnly)
}

func lock(file *os.File, deadline time.Time) error {
	for pause := 20 * time.Microsecond; ; pause = min(2*pause, 2*time.Millisecond) {
		locked, err := tryLock(file)
		if locked || err != nil {
			return err
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("another process has held its lock for %v", lockPatience)
		}
		time.Sleep(pause)
	}
}
