package web

import (
	"context"
	"encoding/hex"
	"fmt"
	"html"
	"net/http"
	"sync"

	"chiron-mcp/internal/ask/chat"
)

// Person is who a request is from.
type Person struct {
	// Key owns conversations. Name is for show, and is empty without sign-in.
	Key, Name string
	// Tools call the server as this person.
	Tools *chat.Toolbox
	// Lifetime ends the person's answers when it ends.
	Lifetime context.Context
}

// personHeader carries the tag of the person whom a tab is showing. Tabs share a
// cookie, so without it a tab would put one person's results under another's name.
const personHeader = "Chiron-Ask-Person"

// tag tells people apart, and is fit for a header. It is empty without sign-in.
func (p *Person) tag() string { return hex.EncodeToString([]byte(p.Key)) }

// People tells who a request is from.
type People interface {
	// identify asks the identity provider, if the person's token is due, unless it is to be quick.
	identify(r *http.Request, quick bool) (*Person, error)
	route(*http.ServeMux)
}

// A lone Person is whoever can reach the page.
func (p *Person) identify(*http.Request, bool) (*Person, error) { return p, nil }

func (*Person) route(*http.ServeMux) {}

// Team is those who have signed in, each with a connection of their own to the server.
type Team struct {
	Gate    *Gate
	Connect func(chat.Tokens) *chat.Toolbox

	people sync.Map // of *Session to *Person
}

func (t *Team) identify(r *http.Request, quick bool) (*Person, error) {
	session := t.Gate.lookUp(r)
	if session == nil {
		return nil, ErrSignedOut
	}
	if !quick { // a person whom the provider has disabled loses their conversations with their token
		if _, err := session.Token(""); err != nil {
			return nil, err
		}
	}
	person := &Person{Key: session.Subject, Name: session.Name, Tools: t.Connect(session.Token), Lifetime: session.Context()}
	if known, loaded := t.people.LoadOrStore(session, person); loaded {
		return known.(*Person), nil
	}
	context.AfterFunc(session.Context(), func() {
		t.people.Delete(session)
		person.Tools.Close()
	})
	return person, nil
}

const failedSignIn = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ask Chiron</title><link rel="stylesheet" href="../style.css">
<main><section><h2>You are not signed in</h2><p class="notice error" role="alert">%s</p><p><a href="login">Try again</a></p></section></main>`

func (t *Team) route(mux *http.ServeMux) {
	mux.HandleFunc("GET /auth/login", t.Gate.Begin)
	mux.HandleFunc("GET /"+CallbackPath, func(w http.ResponseWriter, r *http.Request) {
		if err := t.Gate.Finish(w, r); err != nil {
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			w.WriteHeader(http.StatusForbidden)
			fmt.Fprintf(w, failedSignIn, html.EscapeString(err.Error()))
		}
	})
	mux.HandleFunc("POST /auth/backchannel-logout", t.Gate.BackChannelLogout)
	mux.HandleFunc("POST /auth/logout", func(w http.ResponseWriter, r *http.Request) {
		t.Gate.SignOut(w, r)
		w.WriteHeader(http.StatusNoContent)
	})
}
