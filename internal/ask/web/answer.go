package web

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"chiron-mcp/internal/ask/chat"
)

const (
	maxQuestionLength = 20_000 // characters
	// heartbeat keeps a proxy from closing a quiet answer, and tells the page that we live.
	heartbeat = 10 * time.Second
)

func ask(w http.ResponseWriter, r request) error {
	var body struct {
		Question string
		// Detach lets the answer go on when the caller hangs up, as on a reload.
		Detach bool
	}
	if err := read(w, r.Request, &body); err != nil {
		return err
	}
	question := strings.TrimSpace(body.Question)
	if length := utf8.RuneCountInString(question); length == 0 || length > maxQuestionLength {
		return fmt.Errorf("A question must have from 1 to %d characters; this has %d.", maxQuestionLength, length)
	}
	exchange, err := r.conversation.Ask(r.person.Lifetime, r.person.Tools, question)
	if err != nil {
		return err
	}
	if !stream(w, r, exchange) && !body.Detach {
		r.conversation.Stop()
	}
	return nil
}

func follow(w http.ResponseWriter, r request) error {
	exchange := r.conversation.Latest()
	if index, err := strconv.Atoi(r.URL.Query().Get("exchange")); err == nil {
		exchange = r.conversation.Exchange(index)
	}
	if exchange == nil {
		return chat.ErrGone
	}
	stream(w, r, exchange)
	return nil
}

// stream sends an answer as lines of JSON, and reports whether it reached the
// end. The last line is a chat.Ending: without one, the connection broke.
func stream(w http.ResponseWriter, r request, exchange *chat.Exchange) bool {
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the lines back
	// A failed write means that the page has gone, which also cancels the context.
	send := func(line any) {
		_ = json.NewEncoder(w).Encode(line)
		_ = http.NewResponseController(w).Flush()
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(r.person.Lifetime, cancel)()
	events, ended := make(chan chat.Event), make(chan chat.Ending)
	go func() { ended <- r.conversation.Follow(ctx, exchange, func(event chat.Event) { events <- event }) }()
	for {
		select {
		case event := <-events:
			send(event)
		case <-time.After(heartbeat):
			send(chat.Event{})
		case ending := <-ended:
			switch {
			case r.person.Lifetime.Err() == nil || ending.Done && !ending.Stopped:
				send(ending)
			case r.person.Name == "" || r.Context().Err() != nil:
				send(chat.Ending{Done: true, Error: "Stopped, because chiron-ask is shutting down."})
			default:
				send(chat.Ending{Done: true, Error: ErrSignedOut.Error()})
			}
			return ending.Done
		}
	}
}
