// Package web serves the chat page and the API behind it.
//
//	GET    /health
//	GET    /auth/login, /auth/callback                      with sign-in only
//	POST   /auth/logout, /auth/backchannel-logout
//	GET    /api/status                                      ?idle does not renew the sign-in
//	GET    /api/access                                      says if the person can use no dataset
//	POST   /api/studies                                     runs a saved study in a new conversation
//	GET    /api/conversations
//	POST   /api/conversations
//	GET    /api/conversations/{conversation}                every question and answer
//	PATCH  /api/conversations/{conversation}                renames it
//	DELETE /api/conversations/{conversation}
//	POST   /api/conversations/{conversation}/questions      streams lines of JSON; hang up to stop, unless detached
//	GET    /api/conversations/{conversation}/answer         streams the latest answer again, or that of ?exchange=
//	GET    /api/conversations/{conversation}/study          the file that saves it
//	POST   /api/conversations/{conversation}/stop
//	POST   /api/conversations/{conversation}/decisions/{id}
//	POST   /api/conversations/{conversation}/reports/{id}
//	GET    /api/conversations/{conversation}/rows/{id}      ?file= chooses among a card's downloads
package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"

	"chiron-mcp/internal/ask/chat"
	"chiron-mcp/internal/figure"
)

const maxBodyBytes = 256 << 10

// Status tells the page where answers go or, in Setup, what is left to set.
type Status struct {
	Endpoint string `json:"endpoint,omitempty"`
	Model    string `json:"model,omitempty"`
	Setup    string `json:"setup,omitempty"`
	// The site fills in the rest. With SignIn, it is all that a stranger is told.
	SignIn      bool   `json:"sign_in,omitempty"`
	User        string `json:"user,omitempty"`
	Person      string `json:"person,omitempty"`
	KeepSeconds int    `json:"keep_seconds,omitempty"`
}

// Site is everything that is served.
type Site struct {
	Page   fs.FS
	Status Status
	Chat   *chat.Service
	People People
	// URL is a team's address for the page. Without one, only loopback names are served.
	URL *url.URL
	// FrameAncestors are the origins that may frame the page.
	FrameAncestors []string
}

// request is a request from a known person, about one of their conversations if its route names one.
type request struct {
	*http.Request
	person       *Person
	conversation *chat.Conversation
}

// Handler returns the site behind its guard.
func (s Site) Handler() http.Handler {
	const conversation = "/api/conversations/{conversation}"
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(s.Page))
	mux.Handle("GET /painters/", http.FileServerFS(figure.Painters))
	mux.HandleFunc("GET /api/status", s.status)
	s.People.route(mux)
	// Stop must work while the identity provider is down.
	mux.Handle("POST "+conversation+"/stop", s.private(stop, true))
	for pattern, handle := range map[string]func(http.ResponseWriter, request) error{
		"GET /api/access":                          access,
		"POST /api/studies":                        s.openStudy,
		"GET /api/conversations":                   s.list,
		"POST /api/conversations":                  s.start,
		"GET " + conversation:                      s.transcript,
		"PATCH " + conversation:                    rename,
		"DELETE " + conversation:                   s.forget,
		"POST " + conversation + "/questions":      ask,
		"GET " + conversation + "/answer":          follow,
		"GET " + conversation + "/study":           saveStudy,
		"POST " + conversation + "/decisions/{id}": decide,
		"POST " + conversation + "/reports/{id}":   saveReport,
		"GET " + conversation + "/rows/{id}":       download,
	} {
		mux.Handle(pattern, s.private(handle, false))
	}
	return s.guard(mux)
}

// private is the only way to a conversation. It sends a handler's error as the response.
func (s Site) private(handle func(http.ResponseWriter, request) error, quick bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		person, err := s.People.identify(r, quick)
		if shown := r.Header.Get(personHeader); err == nil && shown != "" && shown != person.tag() {
			err = ErrSignedOut
		}
		if err != nil {
			refuseStranger(w, err)
			return
		}
		known := request{Request: r, person: person}
		if id := r.PathValue("conversation"); id != "" {
			known.conversation, err = s.Chat.Find(person.Key, id)
		}
		if err == nil {
			err = handle(w, known)
		}
		switch {
		case errors.Is(err, chat.ErrGone):
			refuse(w, http.StatusNotFound, err.Error())
		case err != nil:
			refuse(w, http.StatusBadRequest, err.Error())
		}
	})
}

func refuseStranger(w http.ResponseWriter, err error) {
	if errors.Is(err, ErrSignedOut) {
		refuse(w, http.StatusUnauthorized, err.Error())
	} else {
		refuse(w, http.StatusBadGateway, err.Error())
	}
}

func (s Site) status(w http.ResponseWriter, r *http.Request) {
	// An idle tab must not keep the provider's session alive.
	person, err := s.People.identify(r, r.URL.Query().Has("idle"))
	switch {
	case errors.Is(err, ErrSignedOut):
		respond(w, http.StatusOK, Status{SignIn: true})
	case err != nil:
		refuseStranger(w, err)
	default:
		status := s.Status
		status.User, status.Person = person.Name, person.tag()
		status.KeepSeconds = int(s.Chat.Keep().Seconds())
		respond(w, http.StatusOK, status)
	}
}

//nolint:unparam // Every handler has this signature.
func access(w http.ResponseWriter, r request) error {
	problem := ""
	if err := r.person.Tools.CheckAccess(r.Context()); err != nil {
		problem = err.Error()
	}
	respond(w, http.StatusOK, map[string]string{"problem": problem})
	return nil
}

func (s Site) list(w http.ResponseWriter, r request) error {
	respond(w, http.StatusOK, map[string]any{"conversations": s.Chat.List(r.person.Key)})
	return nil
}

func (s Site) start(w http.ResponseWriter, r request) error {
	respond(w, http.StatusCreated, map[string]string{"id": s.Chat.Start(r.person.Key).ID})
	return nil
}

func (Site) transcript(w http.ResponseWriter, r request) error {
	respond(w, http.StatusOK, map[string]any{"exchanges": r.conversation.Transcript()})
	return nil
}

func rename(w http.ResponseWriter, r request) error {
	var body struct{ Title string }
	if err := read(w, r.Request, &body); err != nil {
		return err
	}
	return noContent(w, r.conversation.Rename(body.Title))
}

func (s Site) forget(w http.ResponseWriter, r request) error {
	s.Chat.Forget(r.conversation)
	return noContent(w, nil)
}

func stop(w http.ResponseWriter, r request) error {
	r.conversation.Stop()
	return noContent(w, nil)
}

func decide(w http.ResponseWriter, r request) error {
	var body struct{ Approved bool }
	if err := read(w, r.Request, &body); err != nil {
		return err
	}
	return noContent(w, r.conversation.Decide(r.PathValue("id"), body.Approved))
}

func saveReport(w http.ResponseWriter, r request) error {
	link, err := r.conversation.Open(r.Context(), r.person.Tools, r.PathValue("id"))
	if err != nil {
		return err
	}
	respond(w, http.StatusCreated, link)
	return nil
}

func download(w http.ResponseWriter, r request) error {
	file, err := r.conversation.Download(r.Context(), r.person.Tools, r.PathValue("id"), r.URL.Query().Get("file"))
	if err != nil {
		return err
	}
	attach(w, file.Name+".csv", "text/csv; charset=utf-8")
	fmt.Fprint(w, "\ufeff") // without the mark, Excel does not read UTF-8
	fmt.Fprint(w, file.Text)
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

func noContent(w http.ResponseWriter, err error) error {
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

func refuse(w http.ResponseWriter, status int, message string) {
	respond(w, status, map[string]string{"error": message})
}
