package audit

import (
	"bytes"
	"io"
)

// tail is the end of a log, as the next record must continue it.
type tail struct {
	size int64
	// last is zero when there is no record.
	last sealed
	// torn is the lines after last, each with a newline.
	torn []byte
	// unterminated is set when the file lacks its final newline.
	unterminated bool
}

// readTail reads back only as far as the last whole record.
func readTail(file io.ReaderAt, size int64) (tail, error) {
	if size == 0 {
		return tail{}, nil
	}
	for window := int64(4 << 10); ; window *= 4 {
		start := max(size-window, 0)
		data := make([]byte, size-start)
		if _, err := file.ReadAt(data, start); err != nil {
			return tail{}, err
		}
		end := tail{size: size, unterminated: data[len(data)-1] != '\n'}
		if end.unterminated {
			data = append(data, '\n')
		}
		if start > 0 {
			_, data, _ = bytes.Cut(data, []byte("\n"))
		}
		if end.last, end.torn = lastRecord(data); end.last.Hash != "" || start == 0 {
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
