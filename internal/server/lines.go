package server

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// line is one line of input, or the error that ended the input.
type line struct {
	text    []byte
	tooLong bool
	err     error
}

// readLines sends each line that is not blank, then the final error. It gives
// up when done closes, though a read in progress cannot be interrupted.
func readLines(in io.Reader, longest int64, lines chan<- line, done <-chan struct{}) {
	send := func(l line) bool {
		select {
		case lines <- l:
			return true
		case <-done:
			return false
		}
	}
	reader := bufio.NewReaderSize(in, 64<<10)
	for {
		next, err := readLine(reader, longest)
		if (len(next.text) > 0 || next.tooLong) && !send(next) {
			return
		}
		if err != nil {
			send(line{err: err})
			return
		}
	}
}

// readLine consumes a whole line, but keeps no more than its start if it is
// too long.
func readLine(reader *bufio.Reader, longest int64) (line, error) {
	const byteOrderMark = "\uFEFF" // PowerShell starts a pipe with one
	var l line
	for {
		chunk, err := reader.ReadSlice('\n')
		if l.tooLong = l.tooLong || int64(len(l.text)+len(chunk)) > longest; !l.tooLong {
			l.text = append(l.text, chunk...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			l.text = bytes.TrimSpace(bytes.TrimPrefix(l.text, []byte(byteOrderMark)))
			return l, err
		}
	}
}

// salvageID finds the id in the readable start of a broken request, so that its
// sender is not left waiting.
func salvageID(text []byte) jsonrpc.ID {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return jsonrpc.ID{}
	}
	for {
		var value json.RawMessage
		key, err := decoder.Token()
		if err != nil || decoder.Decode(&value) != nil {
			return jsonrpc.ID{}
		}
		var raw any
		// A number that ends the text may have been cut short.
		if key == "id" && decoder.InputOffset() < int64(len(text)) && json.Unmarshal(value, &raw) == nil {
			id, _ := jsonrpc.MakeID(raw) // of any other type, it is no id
			return id
		}
	}
}
