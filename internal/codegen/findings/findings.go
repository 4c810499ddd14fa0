// Package findings writes dictionary changes and lint mistakes for people and
// for CI. Whatever a dictionary's authors typed stays text in every format.
package findings

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"chiron-mcp/internal/catalog/dictionary"
)

// jsonVersion rises only if a key of the JSON format goes or changes its meaning.
const jsonVersion = 1

// Format is a way to write findings. It works with [flag.TextVar].
type Format string

// The formats.
const (
	Text     Format = "text"
	JSON     Format = "json"
	Markdown Format = "markdown"
	GitHub   Format = "github" // workflow commands, which become annotations
)

// MarshalText writes the format's name.
func (f Format) MarshalText() ([]byte, error) { return []byte(f), nil }

// UnmarshalText reads a format's name.
func (f *Format) UnmarshalText(name []byte) error {
	if !slices.Contains([]Format{Text, JSON, Markdown, GitHub}, Format(name)) {
		return fmt.Errorf("%q is not a format; use text, json, markdown or github", name)
	}
	*f = Format(name)
	return nil
}

// report is what changes and mistakes have in common.
type report struct {
	noun, none string
	rankTitle  string
	rows       []row
}

type row struct {
	rank       string // its grade or severity
	annotation string // error, warning or notice
	id         string
	subject    string
	message    string
}

var annotations = map[dictionary.Grade]string{
	dictionary.Security: "error", dictionary.Breaking: "error", dictionary.Additive: "warning", dictionary.Cosmetic: "notice",
}

// WriteChanges writes changes in the order given.
func WriteChanges(w io.Writer, format Format, changes []dictionary.Change) error {
	if format == JSON {
		return writeJSON(w, struct {
			Version int                 `json:"version"`
			Changes []dictionary.Change `json:"changes"`
		}{jsonVersion, append([]dictionary.Change{}, changes...)})
	}
	r := report{noun: "change", none: "No drift.", rankTitle: "Grade"}
	for _, c := range changes {
		subject := dictionary.ObjectName(c.Dataset, c.Collection, c.Concept)
		r.rows = append(r.rows, row{c.Grade.String(), annotations[c.Grade], c.ID, subject, c.Message})
	}
	return r.write(w, format)
}

// WriteMistakes writes lint mistakes in the order given.
func WriteMistakes(w io.Writer, format Format, mistakes []dictionary.Mistake) error {
	if format == JSON {
		return writeJSON(w, struct {
			Version  int                  `json:"version"`
			Mistakes []dictionary.Mistake `json:"mistakes"`
		}{jsonVersion, append([]dictionary.Mistake{}, mistakes...)})
	}
	r := report{noun: "mistake", none: "No mistakes found.", rankTitle: "Severity"}
	for _, m := range mistakes {
		subject := dictionary.ObjectName(m.Dataset, m.Collection, m.Concept)
		r.rows = append(r.rows, row{string(m.Severity), string(m.Severity), m.ID, subject, m.Message})
	}
	return r.write(w, format)
}

func writeJSON(w io.Writer, document any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}
