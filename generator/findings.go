package generator

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"chiron-mcp/internal/catalog/dictionary"
)

// Whatever a dictionary's authors typed stays text in every format of findings.

// jsonVersion rises only if a key of the JSON format goes or changes its meaning.
const jsonVersion = 1

// FindingsFormat is a way to write findings. It works with [flag.TextVar].
type FindingsFormat string

// The formats.
const (
	TextFormat     FindingsFormat = "text"
	JSONFormat     FindingsFormat = "json"
	MarkdownFormat FindingsFormat = "markdown"
	GitHubFormat   FindingsFormat = "github" // workflow commands, which become annotations
)

// MarshalText writes the format's name.
func (f FindingsFormat) MarshalText() ([]byte, error) { return []byte(f), nil }

// UnmarshalText reads a format's name.
func (f *FindingsFormat) UnmarshalText(name []byte) error {
	if !slices.Contains([]FindingsFormat{TextFormat, JSONFormat, MarkdownFormat, GitHubFormat}, FindingsFormat(name)) {
		return fmt.Errorf("%q is not a format; use text, json, markdown or github", name)
	}
	*f = FindingsFormat(name)
	return nil
}

// findings is a list of changes or of lint mistakes, ready to be written.
type findings struct {
	noun, none string
	rankTitle  string
	rows       []finding
}

type finding struct {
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
func WriteChanges(w io.Writer, format FindingsFormat, changes []dictionary.Change) error {
	if format == JSONFormat {
		return writeJSON(w, struct {
			Version int                 `json:"version"`
			Changes []dictionary.Change `json:"changes"`
		}{jsonVersion, append([]dictionary.Change{}, changes...)})
	}
	r := findings{noun: "change", none: "No drift.", rankTitle: "Grade"}
	for _, c := range changes {
		subject := dictionary.ObjectName(c.Dataset, c.Collection, c.Concept)
		r.rows = append(r.rows, finding{c.Grade.String(), annotations[c.Grade], c.ID, subject, c.Message})
	}
	return r.write(w, format)
}

// WriteMistakes writes lint mistakes in the order given.
func WriteMistakes(w io.Writer, format FindingsFormat, mistakes []dictionary.Mistake) error {
	if format == JSONFormat {
		return writeJSON(w, struct {
			Version  int                  `json:"version"`
			Mistakes []dictionary.Mistake `json:"mistakes"`
		}{jsonVersion, append([]dictionary.Mistake{}, mistakes...)})
	}
	r := findings{noun: "mistake", none: "No mistakes found.", rankTitle: "Severity"}
	for _, m := range mistakes {
		subject := dictionary.ObjectName(m.Dataset, m.Collection, m.Concept)
		r.rows = append(r.rows, finding{string(m.Severity), string(m.Severity), m.ID, subject, m.Message})
	}
	return r.write(w, format)
}

func writeJSON(w io.Writer, document any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}
