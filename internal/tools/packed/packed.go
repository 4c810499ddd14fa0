// Package packed holds long text compressed, so that gathering a large reply
// takes far less memory than the reply itself.
package packed

import (
	"bytes"
	"compress/flate"
	"io"
)

// Text is compressed text. It never changes.
type Text struct {
	data []byte
	size int
}

// Len is the length of the text, in bytes.
func (t Text) Len() int { return t.size }

// Reader reads the text from its start.
func (t Text) Reader() io.Reader { return flate.NewReader(bytes.NewReader(t.data)) }

// Builder makes a [Text]. The zero Builder is ready to use, and must not be copied.
type Builder struct {
	data       bytes.Buffer
	compressor *flate.Writer
	size       int
}

// Add appends to the text.
func (b *Builder) Add(text []byte) {
	// With a valid level and a bytes.Buffer behind it, a flate.Writer cannot fail.
	if b.compressor == nil {
		b.compressor, _ = flate.NewWriter(&b.data, flate.BestSpeed)
	}
	_, _ = b.compressor.Write(text)
	b.size += len(text)
}

// Len is the length of the text so far.
func (b *Builder) Len() int { return b.size }

// Text ends the text and returns it.
func (b *Builder) Text() Text {
	b.Add(nil)
	_ = b.compressor.Close()
	return Text{b.data.Bytes(), b.size}
}
