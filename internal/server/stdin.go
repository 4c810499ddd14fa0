package server

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

const longestBatch = 1000

// batchingProtocols are the revisions in which a line may hold a list of messages.
var batchingProtocols = []string{"2024-11-05", "2025-03-26"}

// stdin is the reader of the SDK's transport, which would end the session at a bad
// line, and drop the replies still to come at the end of the input. So this passes
// on only valid messages, answers the others itself, and holds the end back.
type stdin struct {
	server *server
	lines  *bufio.Reader
	out    *stdout

	// accepted holds the messages that the SDK has yet to read, one to a line.
	accepted bytes.Buffer
	// protocol is the revision that the client asked for.
	protocol string
	// ended is the error that ended the input.
	ended error
}

func (in *stdin) Read(p []byte) (int, error) {
	for in.accepted.Len() == 0 {
		if in.ended != nil {
			in.out.drain(in.server.drainTime())
			return 0, in.ended
		}
		if err := in.acceptLine(in.readLine()); err != nil {
			return 0, err
		}
	}
	return in.accepted.Read(p)
}

// readLine consumes a whole line, but keeps only the start of one that is too long.
func (in *stdin) readLine() (line []byte, tooLong bool) {
	const byteOrderMark = "\uFEFF" // PowerShell starts a pipe with one
	for {
		chunk, err := in.lines.ReadSlice('\n')
		tooLong = tooLong || int64(len(line)+len(chunk)) > in.server.largestMessage()
		if !tooLong {
			line = append(line, chunk...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			in.ended = err
			return bytes.TrimSpace(bytes.TrimPrefix(line, []byte(byteOrderMark))), tooLong
		}
	}
}

// acceptLine fails only if the output does. It takes a batch apart, because the SDK
// never answers one that holds a notification.
func (in *stdin) acceptLine(line []byte, tooLong bool) error {
	var messages []json.RawMessage
	switch {
	case tooLong:
		id, _ := peekID(line)
		return in.out.reject(nil, id, jsonrpc.CodeInvalidRequest,
			fmt.Sprintf("The line is over the limit of %d bytes. Send fewer values.", in.server.largestMessage()))
	case len(line) == 0:
		return nil
	case !json.Valid(line):
		return in.out.reject(nil, jsonrpc.ID{}, jsonrpc.CodeParseError, "The line is not JSON. Send one JSON-RPC message a line.")
	case !slices.Contains(batchingProtocols, in.protocol) || json.Unmarshal(line, &messages) != nil || len(messages) == 0:
		return in.accept(line, nil)
	case len(messages) > longestBatch:
		return in.out.reject(nil, jsonrpc.ID{}, jsonrpc.CodeInvalidRequest, fmt.Sprintf("A batch may hold at most %d messages.", longestBatch))
	}
	together := &batch{open: len(messages)}
	for _, text := range messages {
		if err := in.accept(text, together); err != nil {
			return err
		}
	}
	return nil
}

// accept takes one message, whose batch is nil if it had a line of its own.
func (in *stdin) accept(text []byte, of *batch) error {
	message, err := decodeMessage(text)
	request, isRequest := message.(*jsonrpc.Request)
	if err != nil || isRequest && request.Method == "" {
		id, _ := peekID(text)
		return in.out.reject(of, id, jsonrpc.CodeInvalidRequest,
			"That is not a JSON-RPC 2.0 message. Send one object a line; batches ended with protocol 2025-03-26.")
	}
	isCall := isRequest && request.IsCall()
	switch {
	case isCall && !in.out.pending.begin(request, of):
		return in.out.reject(of, jsonrpc.ID{}, jsonrpc.CodeInvalidRequest, "A request with this id is still running. Give each request its own id.")
	case isCall && request.Method == "initialize" && in.protocol == "":
		var params struct{ ProtocolVersion string }
		_ = json.Unmarshal(request.Params, &params) // the SDK refuses what is malformed
		in.protocol = params.ProtocolVersion
	case isRequest && !isCall && request.Method == methodCancelled && !in.out.pending.cancel(cancelledID(request.Params)):
		// There is nothing to cancel. The SDK would act later, when the id may be another request's.
		return in.out.send(of, nil)
	}
	// The SDK reads the message as it was understood here, so the two cannot disagree.
	encoded, err := jsonrpc.EncodeMessage(message)
	if err != nil {
		return err
	}
	in.accepted.Write(encoded)
	in.accepted.WriteByte('\n')
	if isCall {
		return nil
	}
	return in.out.send(of, nil)
}

// decodeMessage reads a short request itself, because the SDK's decoder allocates 64 KB for each message.
func decodeMessage(text []byte) (jsonrpc.Message, error) {
	const short = 2000 // too short to nest past the SDK's limit of 1,000
	var request struct {
		JSONRPC, Method string
		ID              any
		Params          json.RawMessage
	}
	if len(text) > short || json.Unmarshal(text, &request) != nil || request.JSONRPC != "2.0" || request.Method == "" {
		return jsonrpc.DecodeMessage(text)
	}
	id, err := jsonrpc.MakeID(request.ID)
	return &jsonrpc.Request{ID: id, Method: request.Method, Params: request.Params}, err
}

// peekID finds a message's id, and the key after it, without reading further. The
// message may be broken, or cut short, beyond that point.
func peekID(text []byte) (id jsonrpc.ID, nextKey any) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return id, nil
	}
	for {
		var value json.RawMessage
		key, err := decoder.Token()
		if err != nil || decoder.Decode(&value) != nil {
			return id, nil
		}
		var raw any
		// A number that ends the text may have been cut short.
		if key == "id" && decoder.InputOffset() < int64(len(text)) && json.Unmarshal(value, &raw) == nil {
			id, _ = jsonrpc.MakeID(raw) // of any other type, it is no id
			nextKey, _ = decoder.Token()
			return id, nextKey
		}
	}
}
