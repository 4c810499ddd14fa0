package server

import (
	"net/http"
	"slices"
	"time"
)

// stallChunk is how much of a reply a client must take within the stall time.
const stallChunk = 256 << 10

// impatientWriter gives up on a client that stops reading, which frees the reply's memory.
type impatientWriter struct {
	http.ResponseWriter
	stall time.Duration
	// deadline ends even a client that keeps reading, slowly.
	deadline time.Time
}

func (w *impatientWriter) Write(data []byte) (written int, err error) {
	control := http.NewResponseController(w.ResponseWriter)
	// Over HTTP/2 a deadline ends the stream even between writes.
	defer func() { _ = control.SetWriteDeadline(w.deadline) }()
	for chunk := range slices.Chunk(data, stallChunk) {
		_ = control.SetWriteDeadline(time.Now().Add(min(w.stall, time.Until(w.deadline))))
		n, err := w.ResponseWriter.Write(chunk)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

// Unwrap lets an [http.ResponseController] flush events.
func (w *impatientWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
