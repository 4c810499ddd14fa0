// Package web serves the chat page and the API behind it.
//
//	GET    /api/status
//	POST   /api/conversations
//	DELETE /api/conversations/{conversation}
//	POST   /api/conversations/{conversation}/questions      streams lines of JSON; hang up to stop
//	POST   /api/conversations/{conversation}/decisions/{id}
//	POST   /api/conversations/{conversation}/reports/{id}
//	GET    /api/conversations/{conversation}/rows/{id}
package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"strings"
	"unicode/utf8"

	"chiron-mcp/internal/ask/chat"
	"chiron-mcp/internal/tools/safecsv"
)

const (
	maxQuestionLength = 20_000 // characters
	maxBodyBytes      = 256 << 10
)

// Status tells the page where answers go or, in Setup, what is left to set.
type Status struct {
	Endpoint string `json:"endpoint,omitempty"`
	Model    string `json:"model,omitempty"`
	Setup    string `json:"setup,omitempty"`
}

// Site is everything that is served.
type Site struct {
	Page   fs.FS
	Status Status
	// Chat is nil when no model is configured.
	Chat *chat.Service
	// FrameAncestors are the origins that may frame the page.
	FrameAncestors []string
}

// Handler returns the site behind its guard.
func (s Site) Handler() http.Handler {
	const conversation = "/api/conversations/{conversation}"
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(s.Page))
	mux.HandleFunc("GET /api/status", func(w http.ResponseWriter, _ *http.Request) { respond(w, http.StatusOK, s.Status) })
	if s.Chat != nil {
		mux.HandleFunc("POST /api/conversations", s.start)
		mux.Handle("DELETE "+conversation, s.within(s.forget))
		mux.Handle("POST "+conversation+"/questions", s.within(ask))
		mux.Handle("POST "+conversation+"/decisions/{id}", s.within(decide))
		mux.Handle("POST "+conversation+"/reports/{id}", s.within(saveReport))
		mux.Handle("GET "+conversation+"/rows/{id}", s.within(download))
	}
	return guard(mux, s.FrameAncestors)
}

// within finds the conversation, and sends a handler's error as the response.
func (s Site) within(handle func(http.ResponseWriter, *http.Request, *chat.Conversation) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conversation, err := s.Chat.Find(r.PathValue("conversation"))
		if err == nil {
			err = handle(w, r, conversation)
		}
		switch {
		case errors.Is(err, chat.ErrGone):
			refuse(w, http.StatusNotFound, err.Error())
		case err != nil:
			refuse(w, http.StatusBadRequest, err.Error())
		}
	})
}

func (s Site) start(w http.ResponseWriter, _ *http.Request) {
	respond(w, http.StatusCreated, map[string]string{"id": s.Chat.Start().ID})
}

func (s Site) forget(w http.ResponseWriter, _ *http.Request, c *chat.Conversation) error {
	s.Chat.Forget(c)
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// ending is the last line of an answer. Without one, the connection broke.
type ending struct {
	Done  bool   `json:"done"`
	Error string `json:"error,omitempty"`
}

func ask(w http.ResponseWriter, r *http.Request, c *chat.Conversation) error {
	var body struct{ Question string }
	if err := read(w, r, &body); err != nil {
		return err
	}
	question := strings.TrimSpace(body.Question)
	if length := utf8.RuneCountInString(question); length == 0 || length > maxQuestionLength {
		return fmt.Errorf("A question must have from 1 to %d characters; this has %d.", maxQuestionLength, length)
	}
	w.Header().Set("Content-Type", "application/x-ndjson")
	// A failed write means that the page has gone, which also cancels the context.
	send := func(line any) {
		_ = json.NewEncoder(w).Encode(line)
		_ = http.NewResponseController(w).Flush()
	}
	end := ending{Done: true}
	if err := c.Ask(r.Context(), question, func(event chat.Event) { send(event) }); r.Context().Err() != nil {
		end.Error = "Stopped, because chiron-ask is shutting down."
	} else if err != nil {
		end.Error = err.Error()
	}
	send(end)
	return nil
}

func decide(w http.ResponseWriter, r *http.Request, c *chat.Conversation) error {
	var body struct{ Approved bool }
	if err := read(w, r, &body); err != nil {
		return err
	}
	if err := c.Decide(r.PathValue("id"), body.Approved); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func saveReport(w http.ResponseWriter, r *http.Request, c *chat.Conversation) error {
	link, err := c.Open(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	respond(w, http.StatusCreated, link)
	return nil
}

func download(w http.ResponseWriter, r *http.Request, c *chat.Conversation) error {
	rows, err := c.Rows(r.PathValue("id"))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="chiron.csv"`)
	fmt.Fprint(w, "\ufeff") // without the mark, Excel does not read UTF-8
	if err := safecsv.Write(w, rows.Header, rows.Records); err != nil {
		panic(http.ErrAbortHandler) // so that the browser does not keep half a file as whole
	}
	return nil
}

func read(w http.ResponseWriter, r *http.Request, into any) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if err != nil || json.Unmarshal(body, into) != nil {
		return fmt.Errorf("The request must be a JSON object of at most %d KiB.", maxBodyBytes>>10)
	}
	return nil
}

func respond(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

func refuse(w http.ResponseWriter, status int, message string) {
	respond(w, status, map[string]string{"error": message})
}
