package audit

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"chiron-mcp/internal/config"
)

const testKey = "0123456789abcdef0123456789abcdef"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPath(t testing.TB) string { return filepath.Join(t.TempDir(), "state", "audit.jsonl") }

func open(t testing.TB, path, key string) *Log {
	t.Helper()
	log, err := Open(config.Audit{Path: path, Key: key})
	must(t, err)
	t.Cleanup(func() { log.Close() })
	return log
}

// extend adds n records to the log at path, and returns the whole file.
func extend(t testing.TB, path, key string, n int) []byte {
	t.Helper()
	log := open(t, path, key)
	for i := range n {
		must(t, log.Append(&Record{RequestID: fmt.Sprint("req_", i), Identity: "ann", Outcome: "ok"}))
	}
	must(t, log.Close())
	return read(t, path)
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func verified(t testing.TB, data []byte, key string) Verified {
	t.Helper()
	summary, err := Verify(bytes.NewReader(data), key, "")
	if err != nil {
		t.Fatalf("%v in:\n%.2000s", err, data)
	}
	return summary
}

func TestVerifyNamesTheFirstBrokenRecord(t *testing.T) {
	for _, key := range []string{"", testKey} {
		lines := slices.Collect(strings.Lines(string(extend(t, newPath(t), key, 4))))
		a, b, c, d := lines[0], lines[1], lines[2], lines[3]
		other := open(t, newPath(t), key)
		must(t, other.Append(&Record{Identity: "bob"}))
		foreign := string(read(t, other.settings.Path))

		for name, test := range map[string]struct{ log, want string }{
			"changed":        {a + strings.Replace(b, "ann", "bob", 1) + c + d, "record 2 (line 2) was changed"},
			"last changed":   {a + b + c + strings.Replace(d, "ann", "bob", 1), "record 4 (line 4) was changed"},
			"member added":   {a + strings.Replace(b, "}\n", `,"identity":"bob"}`+"\n", 1) + c, "record 2 (line 2) was changed"},
			"first removed":  {b + c + d, "record 1 (line 1) was removed"},
			"removed":        {a + b + d, "record 3 (line 3) was removed"},
			"reordered":      {a + c + b + d, "record 2 (line 2) was removed or reordered"},
			"repeated":       {a + b + b + c, "record 3 (line 3)"},
			"replaced":       {foreign + b + c, "record 2 (line 2) does not follow"},
			"posing as torn": {a + b[:40] + "\n" + c + d, "record 2 (line 2) was changed"},
			"last cut":       {a + b + c[:40] + "\n", "record 3 (line 3) was changed"},
			"text inserted":  {a + "hello\n" + b, "record 2 (line 2) was changed"},
			"blank inserted": {a + "\n" + b, "record 2 (line 2) was changed"},
		} {
			if _, err := Verify(strings.NewReader(test.log), key, ""); err == nil || !strings.HasPrefix(err.Error(), test.want) {
				t.Errorf("key %q, %s: got %v, want %s", key, name, err, test.want)
			}
		}
	}
}

func TestAKeyedLogNeedsItsKey(t *testing.T) {
	path := newPath(t)
	log := extend(t, path, testKey, 2)
	for _, key := range []string{"", testKey + "x"} {
		if _, err := Verify(bytes.NewReader(log), key, ""); err == nil || !strings.Contains(err.Error(), "key") {
			t.Errorf("key %q: Verify gave %v", key, err)
		}
		if _, err := Open(config.Audit{Path: path, Key: key}); err == nil || !strings.Contains(err.Error(), "AUDIT_KEY") {
			t.Errorf("key %q: Open gave %v", key, err)
		}
	}
}

func TestAKeyBeginsOnAnUnkeyedLog(t *testing.T) {
	path := newPath(t)
	plain := extend(t, path, "", 2)
	log := open(t, path, testKey)
	must(t, log.BeginKey())
	must(t, log.BeginKey())
	whole := read(t, path)
	if got := verified(t, whole, testKey); got.Records != 3 || got.BeforeKey != 2 || !bytes.HasPrefix(whole, plain) {
		t.Errorf("got %+v", got)
	}

	unkeyed, _, err := signer("").seal(&Record{}, log.tail.last, nil)
	must(t, err)
	for name, forged := range map[string][]byte{
		"rewritten without the key": plain,
		"an early record changed":   bytes.Replace(whole, []byte("ann"), []byte("bob"), 1),
		"the early ones rewritten":  slices.Concat(extend(t, newPath(t), "", 1), whole[len(plain):]),
		"continued without the key": slices.Concat(whole, unkeyed),
	} {
		if _, err := Verify(bytes.NewReader(forged), testKey, ""); err == nil {
			t.Errorf("%s: it verified", name)
		}
	}
	must(t, os.WriteFile(path, plain, ownerOnly))
	if err := log.Append(&Record{}); err == nil {
		t.Error("a server went on with a log that had lost its key")
	}
}

func TestChainSurvivesACutAtEveryByte(t *testing.T) {
	path := newPath(t)
	whole := extend(t, path, testKey, 2)
	for cut := range len(whole) {
		must(t, os.WriteFile(path, whole[:cut], ownerOnly))
		before := verified(t, whole[:cut], testKey).Records
		if want := int64(bytes.Count(whole[:cut+1], []byte("\n"))); before != want {
			t.Fatalf("cut at %d: %d records, want %d", cut, before, want)
		}
		// The write that recovers is itself interrupted.
		again := extend(t, path, testKey, 1)
		must(t, os.WriteFile(path, again[:len(again)-30], ownerOnly))

		after := extend(t, path, testKey, 2)
		if got := verified(t, after, testKey).Records; got != before+2 || !bytes.HasPrefix(after, whole[:cut]) {
			t.Fatalf("cut at %d: %d records, want %d with the earlier bytes kept", cut, got, before+2)
		}
	}
}

func TestWritersShareAFile(t *testing.T) {
	const writers, each = 8, 100
	path := newPath(t)
	var running sync.WaitGroup
	for writer := range writers {
		log := open(t, path, testKey)
		running.Go(func() {
			for range each {
				if err := log.Append(&Record{Parameters: strings.Repeat("x", writer*3000)}); err != nil {
					t.Error(err)
				}
			}
		})
	}
	running.Wait()
	if got := verified(t, read(t, path), testKey).Records; got != writers*each {
		t.Errorf("%d records, want %d", got, writers*each)
	}
}

func TestRotationStartsANewChain(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be renamed")
	}
	path := newPath(t)
	log := open(t, path, "")
	must(t, log.Append(&Record{}))
	must(t, os.Rename(path, path+".1"))
	must(t, log.Append(&Record{}))
	for file, want := range map[string]int64{path: 2, path + ".1": 1} {
		info, err := os.Stat(file)
		must(t, err)
		if got := verified(t, read(t, file), "").Records; got != want || info.Mode().Perm() != 0o600 {
			t.Errorf("%s has %d records and mode %v", file, got, info.Mode())
		}
	}
	old := Head{Sequence: 1, Hash: verified(t, read(t, path+".1"), "").Head}
	if got := verified(t, read(t, path), "").EarlierHeads; !slices.Equal(got, []Head{old}) {
		t.Errorf("the new file knows of %v, want %v", got, old)
	}
}

func TestAFileThatWasEmptiedAndRefilledToItsSizeIsReadAgain(t *testing.T) {
	path := newPath(t)
	idle := open(t, path, testKey)
	must(t, idle.Append(&Record{Identity: "ann"}))
	before := read(t, path)
	must(t, os.Truncate(path, 0))
	must(t, open(t, path, testKey).Append(&Record{Identity: "bob"}))
	if len(read(t, path)) != len(before) {
		t.Fatal("the sizes differ, so nothing is tested")
	}
	must(t, idle.Append(&Record{}))
	want := []Head{{Sequence: 1, Hash: verified(t, before, testKey).Head}}
	if got := verified(t, read(t, path), testKey); got.Records != 3 || !slices.Equal(got.EarlierHeads, want) {
		t.Errorf("got %+v, want 3 records and %v", got, want)
	}
}

func TestCopyTruncateUnderTwoBusyWriters(t *testing.T) {
	path := newPath(t)
	logs := []*Log{open(t, path, testKey), open(t, path, testKey)}
	for round := range 100 {
		var running sync.WaitGroup
		for _, log := range logs {
			running.Go(func() {
				for range 10 {
					if err := log.Append(&Record{RequestID: NewRequestID()}); err != nil {
						t.Error(err)
					}
				}
			})
		}
		time.Sleep(time.Duration(round) * 3 * time.Microsecond)
		must(t, os.Truncate(path, 0))
		running.Wait()
		verified(t, read(t, path), testKey)
	}
}

func TestALineThatLandsAfterACutIsTakenBack(t *testing.T) {
	path := newPath(t)
	log := open(t, path, "")
	must(t, log.Append(&Record{}))
	cut := sync.OnceValue(func() error { return os.Truncate(path, 0) })
	must(t, log.atEnd(func() error {
		must(t, cut())
		return log.write(&Record{})
	}))
	if got := verified(t, read(t, path), ""); got.Records != 2 || len(got.EarlierHeads) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestVerifyFailsOnACutThatAServerSaw(t *testing.T) {
	path := newPath(t)
	kept := extend(t, path, testKey, 1)
	log := open(t, path, testKey)
	must(t, log.Append(&Record{}))
	head := verified(t, read(t, path), testKey).Head
	must(t, os.Truncate(path, int64(len(kept))))
	must(t, log.Append(&Record{}))
	_, err := Verify(bytes.NewReader(read(t, path)), testKey, "")
	if err == nil || !strings.Contains(err.Error(), "was cut: a server had known it up to record 2, with the hash "+head) {
		t.Errorf("got %v", err)
	}
}

func TestOpenLeavesOtherFilesAlone(t *testing.T) {
	for content, want := range map[string]string{
		"SQLite format 3\x00":                 "other than audit records",
		`{"v":2,"seq":1,"hash":"abc"}` + "\n": "version 2",
	} {
		path := filepath.Join(t.TempDir(), "file")
		must(t, os.WriteFile(path, []byte(content), ownerOnly))
		if _, err := Open(config.Audit{Path: path}); err == nil || !strings.Contains(err.Error(), want) || string(read(t, path)) != content {
			t.Errorf("%q: got %v, want %q and the file unchanged", content, err, want)
		}
	}
}
