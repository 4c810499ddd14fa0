// Package audit keeps the audit log: a JSON Lines file with a record for each
// call, in which each record holds the hash of the one before.
//
// A record's last member is "hash": the SHA-256, or with a key the HMAC-SHA-256,
// of the bytes of its line that come before `,"hash"`.
package audit

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"time"
)

const (
	formatVersion = 1
	recordOpening = `{"v":`
	hashOpening   = `,"hash":"`
	hashClosing   = `"}`
)

// The methods of the records in which a log tells of itself.
const (
	// methodRotated says that a new chain had taken the place of the one that a server knew.
	methodRotated = "audit/rotated"
	// methodCut says that this very chain had lost records from its end.
	methodCut = "audit/cut"
	// methodKeyed says that a server with a key found a chain that had none.
	methodKeyed = "audit/keyed"
)

// Head is the last record of a chain.
type Head struct {
	Sequence int64  `json:"seq"`
	Hash     string `json:"hash"`
}

// Record is what the log says of one call. It never holds a result.
type Record struct {
	// Time is when the call arrived.
	Time      time.Time `json:"time"`
	RequestID string    `json:"request_id"`
	Identity  string    `json:"identity"`
	Level     string    `json:"level"`
	Remote    string    `json:"remote,omitempty"`
	// ProxyRequestID is the id that a trusted proxy gave the request.
	ProxyRequestID string `json:"proxy_request_id,omitempty"`
	Method         string `json:"method"`
	Tool           string `json:"tool"`
	Resource       string `json:"resource,omitempty"`
	Dataset        string `json:"dataset"`
	// Parameters must come from args.Redact.
	Parameters any     `json:"parameters"`
	Outcome    string  `json:"outcome"`
	Rows       int     `json:"row_count"`
	DurationMS float64 `json:"duration_ms"`
	// Commits marks a record that reached the disk just before a write to Chiron
	// was committed. If the call then failed, a second record has the same request id.
	Commits bool `json:"commits,omitempty"`
	// Reason says, in fixed text, why authentication failed.
	Reason string `json:"reason,omitempty"`
	// Unrecorded is set on a record that stands for requests without their own:
	// calls refused because the log could not be written, or a flood of failed authentications.
	Unrecorded int64 `json:"unrecorded,omitempty"`
	// KnownHead is set on a record that tells of a rotation or a cut.
	KnownHead *Head `json:"known_head,omitempty"`
}

// position opens a line.
type position struct {
	Version  int   `json:"v"`
	Sequence int64 `json:"seq"`
}

// link closes a line, and ties it to what came before.
type link struct {
	KeyID string `json:"key_id,omitempty"`
	// Torn is the SHA-256 of what interrupted writes left before this record.
	Torn     string `json:"torn,omitempty"`
	Previous string `json:"prev"`
}

// sealed is what the chain needs of a line.
type sealed struct {
	position
	link
	Method    string `json:"method"`
	KnownHead *Head  `json:"known_head"`
	Hash      string `json:"hash"`
}

// signer hashes records, with a key unless it is empty.
type signer string

func (key signer) sum(data []byte) string {
	if key == "" {
		sum := sha256.Sum256(data)
		return hex.EncodeToString(sum[:])
	}
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write(data)
	return hex.EncodeToString(mac.Sum(nil))
}

// id tells keys apart without revealing them.
func (key signer) id() string {
	if key == "" {
		return ""
	}
	return key.sum([]byte("chiron-mcp audit key id"))[:8]
}

// seal returns the line, newline included, that puts record after previous.
func (key signer) seal(record *Record, previous sealed, torn []byte) ([]byte, sealed, error) {
	next := sealed{
		position: position{Version: formatVersion, Sequence: previous.Sequence + 1},
		link:     link{KeyID: key.id(), Torn: tornSum(torn), Previous: previous.Hash},
	}
	object, err := json.Marshal(struct {
		position
		*Record
		link
	}{next.position, record, next.link})
	if err != nil {
		return nil, sealed{}, err
	}
	body := object[:len(object)-1]
	next.Hash = key.sum(body)
	return append(body, hashOpening+next.Hash+hashClosing+"\n"...), next, nil
}

// unseal reads a line, without its newline, and returns the part that its hash
// covers. It does not check the hash.
func unseal(line []byte) (record sealed, body []byte, ok bool) {
	if json.Unmarshal(line, &record) != nil {
		return sealed{}, nil, false
	}
	body, ok = bytes.CutSuffix(line, []byte(hashOpening+record.Hash+hashClosing))
	return record, body, ok
}

func tornSum(torn []byte) string {
	if len(torn) == 0 {
		return ""
	}
	return signer("").sum(torn)
}

// looksTorn reports whether an interrupted write could have left line. After a
// power cut, some file systems fill the rest with zeros.
func looksTorn(line []byte) bool {
	start := bytes.TrimRight(line, "\x00")
	if len(start) == 0 {
		return len(line) > 0
	}
	err := json.NewDecoder(bytes.NewReader(start)).Decode(new(json.RawMessage))
	return start[0] == '{' && errors.Is(err, io.ErrUnexpectedEOF)
}
