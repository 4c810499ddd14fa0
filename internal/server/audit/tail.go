package audit

import (
	"bytes"
	"errors"
	"io"
)

// tail is the end of a log, as the next record must continue it.
type tail struct {
	size int64
	// opening and closing are the file's first and last bytes. The first tell one
	// chain from another, by a time and a request id. The last hold the head's hash.
	opening, closing string
	// last is zero when there is no record.
	last sealed
	// torn is the lines after last, each with a newline.
	torn []byte
	// unterminated is set when the file lacks its final newline.
	unterminated bool
}

// markLength is that of a tail's opening and closing. No record is shorter.
const markLength = 128

func closingOf(data []byte) string { return string(data[max(len(data)-markLength, 0):]) }

// after returns the tail once line, which holds the record last, has been appended.
func (t tail) after(line []byte, last sealed) tail {
	opening := t.opening + string(line[:markLength-len(t.opening)])
	return tail{size: t.size + int64(len(line)), opening: opening, closing: closingOf(line), last: last}
}

// standsIn reports whether a file still holds the tail, at the same place.
func (t tail) standsIn(file io.ReaderAt) (bool, error) {
	found := make([]byte, len(t.closing))
	_, err := file.ReadAt(found, t.size-int64(len(found)))
	if errors.Is(err, io.EOF) {
		return false, nil
	}
	return string(found) == t.closing, err
}

// readTail reads back only as far as the last whole record.
func readTail(file io.ReaderAt, size int64) (tail, error) {
	if size == 0 {
		return tail{}, nil
	}
	opening := make([]byte, min(size, markLength))
	if _, err := file.ReadAt(opening, 0); err != nil {
		return tail{}, err
	}
	for window := int64(4 << 10); ; window *= 4 {
		start := max(size-window, 0)
		data := make([]byte, size-start)
		if _, err := file.ReadAt(data, start); err != nil {
			return tail{}, err
		}
		end := tail{size: size, opening: string(opening), closing: closingOf(data), unterminated: data[len(data)-1] != '\n'}
		if end.unterminated {
			data = append(data, '\n')
		}
		if start > 0 {
			_, data, _ = bytes.Cut(data, []byte("\n"))
		}
		end.last, end.torn = lastRecord(data)
		if end.last.Hash != "" || start == 0 {
			return end, nil
		}
	}
}

// lastRecord takes whole lines, and returns the last record and what follows it.
func lastRecord(lines []byte) (sealed, []byte) {
	for end := len(lines); end > 0; {
		start := bytes.LastIndexByte(lines[:end-1], '\n') + 1
		if record, _, ok := unseal(lines[start : end-1]); ok {
			return record, lines[end:]
		}
		end = start
	}
	return sealed{}, lines
}
