package audit

import (
	"bufio"
	"bytes"
	"crypto/hmac"
	"errors"
	"fmt"
	"io"
)

// Verified describes a log whose chain holds.
type Verified struct {
	Records int64
	// BeforeKey counts the records at the start that were written before the log had its key.
	BeforeKey int64
	// Head is the last record's hash. Kept elsewhere, it serves as an anchor.
	Head string
	// TornLines are the lines that interrupted writes left. Their calls
	// returned nothing.
	TornLines []int
	// EarlierHeads are the last records that servers knew of the files before this
	// one. Each is an anchor for such a file.
	EarlierHeads []Head
}

// Verify checks a whole log. Its error names the first record that was changed,
// removed or reordered. Key is empty for a log that has none. If anchor is not
// empty, some record must have that hash: only so can a cut-off end be seen.
func Verify(log io.Reader, key, anchor string) (Verified, error) {
	v := verifier{key: signer(key), anchor: anchor}
	reader := bufio.NewReader(log)
	for {
		line, err := reader.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return Verified{}, err
		}
		if len(line) == 0 {
			return v.finish()
		}
		if err := v.read(line); err != nil {
			return Verified{}, err
		}
	}
}

type verifier struct {
	key signer
	// anchor is cleared when it is found.
	anchor string

	line      int
	last      sealed
	torn      []byte
	tornLines []int

	earlierHeads []Head
	beforeKey    int64
	// cut tells of the first loss of records that a server saw.
	cut error
}

func (v *verifier) read(line []byte) error {
	v.line++
	text := bytes.TrimSuffix(line, []byte("\n"))
	record, body, ok := unseal(text)
	if !ok {
		if !looksTorn(text) {
			return v.broken(v.line, "was changed: the line is not a record")
		}
		v.torn, v.tornLines = append(v.torn, line...), append(v.tornLines, v.line)
		return nil
	}
	if err := v.check(record, body); err != nil {
		return err
	}
	if record.Hash == v.anchor {
		v.anchor = ""
	}
	switch head := record.KnownHead; {
	case head == nil:
	case record.Method != methodCut:
		v.earlierHeads = append(v.earlierHeads, *head)
	case v.cut == nil:
		v.cut = v.broken(v.line, fmt.Sprintf("says that the log was cut: a server had known it up to record %d, with the hash %s", head.Sequence, head.Hash))
	}
	if v.key != "" && record.KeyID == "" {
		v.beforeKey++
	}
	v.last, v.torn = record, nil
	return nil
}

func (v *verifier) check(record sealed, body []byte) error {
	// Once a record is keyed, all that follow must be.
	keyBegins := v.last.KeyID == "" && record.KeyID != ""
	key := v.key
	if v.last.KeyID == "" && !keyBegins {
		key = ""
	}
	switch {
	case len(v.torn) > 0 && record.Torn == "":
		return v.brokenByTorn()
	case record.Version != formatVersion:
		return v.broken(v.line, fmt.Sprintf("has version %d: it was changed, or needs a newer chiron-mcp", record.Version))
	case keyBegins && v.key == "":
		return errors.New("the log is keyed: set CHIRON_MCP_AUDIT_KEY_FILE to its key")
	case keyBegins && record.KeyID != v.key.id():
		return v.broken(v.line, "was not written with this key: the key is wrong, or the log was rewritten")
	case !hmac.Equal([]byte(key.sum(body)), []byte(record.Hash)):
		return v.broken(v.line, "was changed: its hash does not match")
	case record.Sequence != v.last.Sequence+1:
		return v.broken(v.line, fmt.Sprintf("was removed or reordered: record %d is in its place", record.Sequence))
	case record.Previous != v.last.Hash:
		return v.broken(v.line, "does not follow the record before it: one of the two was replaced")
	case record.Torn != tornSum(v.torn):
		return v.broken(v.line, "follows an interrupted write whose remains were changed or removed")
	}
	return nil
}

func (v *verifier) finish() (Verified, error) {
	// A write that was interrupted cannot have reached its newline.
	if bytes.HasSuffix(v.torn, []byte("\n")) {
		return Verified{}, v.brokenByTorn()
	}
	if v.cut != nil {
		return Verified{}, v.cut
	}
	if v.beforeKey > 0 && v.last.KeyID == "" {
		return Verified{}, errors.New("no record has a key: the log was rewritten, or is from before the key was set. " +
			"If it is from before, verify it without CHIRON_MCP_AUDIT_KEY")
	}
	if v.anchor != "" {
		return Verified{}, fmt.Errorf("no record has the anchor's hash: records after record %d were removed, or the log was rewritten", v.last.Sequence)
	}
	return Verified{Records: v.last.Sequence, BeforeKey: v.beforeKey, Head: v.last.Hash, TornLines: v.tornLines, EarlierHeads: v.earlierHeads}, nil
}

func (v *verifier) brokenByTorn() error {
	firstTorn := v.tornLines[len(v.tornLines)-bytes.Count(v.torn, []byte("\n"))]
	return v.broken(firstTorn, "was changed: the line is cut short")
}

func (v *verifier) broken(line int, what string) error {
	return fmt.Errorf("record %d (line %d) %s", v.last.Sequence+1, line, what)
}
