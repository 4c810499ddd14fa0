package server

import (
	"bytes"
	"encoding/json"
	"io"
	"unicode/utf8"
)

// newEncoder leaves <, > and & as they are: a model reads the text.
func newEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}

func marshal(value any) (json.RawMessage, error) {
	var buffer bytes.Buffer
	if err := newEncoder(&buffer).Encode(value); err != nil {
		return nil, err
	}
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n")), nil
}

// textBytes encodes as a JSON string.
type textBytes []byte

// MarshalJSON quotes the text in pieces, into a buffer of the right size. Given it
// whole, encoding/json would leave five times its length behind as it grew its own.
func (t textBytes) MarshalJSON() ([]byte, error) {
	const pieceLength = 32 << 10
	size := len(t) + 2
	for _, escaped := range []byte("\"\\\r\n") {
		size += bytes.Count(t, []byte{escaped})
	}
	quoted := append(make([]byte, 0, size), '"')
	var piece bytes.Buffer
	encoder := newEncoder(&piece)
	for len(t) > 0 {
		end := min(pieceLength, len(t))
		for end < len(t) && !utf8.RuneStart(t[end]) {
			end++
		}
		piece.Reset()
		if err := encoder.Encode(plainText(t[:end])); err != nil {
			return nil, err
		}
		quoted, t = append(quoted, piece.Bytes()[len(`"`):piece.Len()-len("\"\n")]...), t[end:]
	}
	return append(quoted, '"'), nil
}

// plainText is encoded as a string, without first being copied into one.
type plainText []byte

func (t plainText) MarshalText() ([]byte, error) { return t, nil }
