package server

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/json"
	"io"
	"net/http"
	"sync"
	"unicode/utf8"
)

// The SDK copies a result about eight times on its way out. So in place of a long
// reply it is given a short ticket, and the transport's writer streams the reply
// where it finds that ticket.

// longReply is the size from which a reply goes by ticket.
const longReply = 16 << 10

// ticketOpening starts the JSON string of every ticket. No data can hold it by chance.
var ticketOpening = []byte(`"ticket-` + rand.Text())

// tickets holds the long replies that a transport has yet to write.
type tickets struct {
	// writers has a func(*bufio.Writer) under the JSON of each ticket.
	writers sync.Map
}

func (t *tickets) issue(write func(*bufio.Writer)) string {
	ticket := string(ticketOpening[1:]) + rand.Text()
	t.writers.Store(`"`+ticket+`"`, write)
	return ticket
}

// text gives what the SDK should send as the text of a reply.
func (t *tickets) text(body []byte) string {
	if len(body) < longReply {
		return string(body)
	}
	return t.issue(func(w *bufio.Writer) { writeString(w, body) })
}

// structure gives what the SDK should send as a reply's structured content. The body must be compact JSON.
func (t *tickets) structure(body []byte) any {
	if len(body) < longReply {
		return json.RawMessage(body)
	}
	return t.issue(func(w *bufio.Writer) { _, _ = w.Write(body) })
}

// redeem writes a message with each ticket replaced by its reply, which it then forgets.
func (t *tickets) redeem(to io.Writer, message []byte) error {
	if !bytes.Contains(message, ticketOpening) {
		_, err := to.Write(message)
		return err
	}
	// The buffer keeps its first error for Flush.
	w := bufio.NewWriterSize(to, 64<<10)
	for {
		start := bytes.Index(message, ticketOpening)
		if start < 0 {
			_, _ = w.Write(message)
			return w.Flush()
		}
		end := start + 1 + bytes.IndexByte(message[start+1:], '"') + 1
		write, issued := t.writers.LoadAndDelete(string(message[start:end]))
		if issued {
			_, _ = w.Write(message[:start])
			write.(func(*bufio.Writer))(w)
		} else {
			_, _ = w.Write(message[:end])
		}
		message = message[end:]
	}
}

// writeString writes text as a JSON string, a piece at a time.
func writeString(w *bufio.Writer, text []byte) {
	const pieceSize = 32 << 10
	var quoted bytes.Buffer
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = w.WriteByte('"')
	for len(text) > 0 {
		end := min(pieceSize, len(text))
		for end < len(text) && !utf8.RuneStart(text[end]) {
			end++
		}
		quoted.Reset()
		_ = encoder.Encode(string(text[:end])) // any string can be encoded
		_, _ = w.Write(quoted.Bytes()[len(`"`) : quoted.Len()-len("\"\n")])
		text = text[end:]
	}
	_ = w.WriteByte('"')
}

// redeemingWriter takes one whole event at a time, which is how the SDK writes.
type redeemingWriter struct {
	http.ResponseWriter
	tickets *tickets
}

func (w *redeemingWriter) Write(event []byte) (int, error) {
	return len(event), w.tickets.redeem(w.ResponseWriter, event)
}

// Unwrap lets an [http.ResponseController] flush events.
func (w *redeemingWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
