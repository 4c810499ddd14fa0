package audit

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

// FuzzRecord checks that, for any parameters and identity, a record is one line
// that verifies, and cannot be changed unnoticed.
func FuzzRecord(f *testing.F) {
	for i := range 20 {
		f.Add(`","hash":"`, "ann\n\"}\xff", uint(i*37), byte(i+1))
	}
	f.Fuzz(func(t *testing.T, parameters, identity string, at uint, flip byte) {
		first, head, err := signer(testKey).seal(&Record{Identity: identity, Parameters: parameters}, sealed{}, nil)
		must(t, err)
		second, _, err := signer(testKey).seal(&Record{}, head, nil)
		must(t, err)
		log := slices.Concat(first, second)
		if got := verified(t, log, testKey); got.Records != 2 || bytes.Count(log, []byte("\n")) != 2 {
			t.Fatalf("two records became %+v", got)
		}

		log[at%uint(len(log))] ^= flip
		if _, err := Verify(bytes.NewReader(log), testKey, ""); err == nil && flip != 0 {
			t.Fatalf("a changed byte went unnoticed in:\n%s", log)
		}
	})
}

// FuzzVerify checks that the writer and the verifier agree on any file: one that
// verifies still does with a record more.
func FuzzVerify(f *testing.F) {
	whole := string(extend(f, newPath(f), "", 3))
	for _, seed := range []string{whole, whole[:len(whole)-1], whole[:len(whole)-50], whole + "\x00\x00", strings.Replace(whole, "ann", "bob", 1)} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, log []byte) {
		before, err := Verify(bytes.NewReader(log), "", "")
		end, tailErr := readTail(bytes.NewReader(log), int64(len(log)))
		must(t, tailErr)
		if err != nil {
			return
		}
		line, _, err := signer("").seal(&Record{}, end.last, end.torn)
		must(t, err)
		if end.unterminated {
			line = append([]byte("\n"), line...)
		}
		if after := verified(t, append(bytes.Clone(log), line...), ""); after.Records != before.Records+1 {
			t.Fatalf("%d records became %d", before.Records, after.Records)
		}
	})
}
