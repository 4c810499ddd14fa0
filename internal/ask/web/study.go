package web

import (
	"mime"
	"net/http"

	"chiron-mcp/internal/call"
)

func saveStudy(w http.ResponseWriter, r request) error {
	study, name := r.conversation.Study()
	file, err := study.Encode()
	if err != nil {
		return err
	}
	attach(w, name+".study.json", "application/json")
	_, _ = w.Write(file) // it fails only if the page has gone
	return nil
}

func (s Site) openStudy(w http.ResponseWriter, r request) error {
	study, err := call.ReadStudy(r.Body)
	if err != nil {
		return err
	}
	conversation, err := s.Chat.Reopen(r.person.Lifetime, r.person.Key, r.person.Tools, study)
	if err != nil {
		return err
	}
	respond(w, http.StatusCreated, map[string]string{"id": conversation.ID})
	return nil
}

func attach(w http.ResponseWriter, name, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
