package dictionary

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
)

// Grade says how much a change matters to a server generated before it.
type Grade int

// The grades, least first.
const (
	Cosmetic Grade = iota // only wording or presentation
	Additive              // the server lacks something new
	Breaking              // the server could fail or miscount
	Security              // the server could show what it must not
)

var gradeNames = []string{"cosmetic", "additive", "breaking", "security"}

func (g Grade) String() string { return gradeNames[g] }

// MarshalText writes the grade's name.
func (g Grade) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads a grade's name.
func (g *Grade) UnmarshalText(name []byte) error {
	at := slices.Index(gradeNames, string(name))
	if at < 0 {
		return fmt.Errorf("%q is not a grade; use one of %s", name, strings.Join(gradeNames, ", "))
	}
	*g = Grade(at)
	return nil
}

// Change is one difference between two catalogs. It is about its Concept; with
// none, about its Collection; with neither, about the whole dataset.
type Change struct {
	// ID names the sort of change, and is stable across releases.
	ID         string `json:"id"`
	Grade      Grade  `json:"grade"`
	Dataset    string `json:"dataset"`
	Collection string `json:"collection,omitempty"`
	Concept    string `json:"concept,omitempty"`
	// Message says what changed, without naming what it is about.
	Message string `json:"message"`
}

// Blocks reports whether a server must refuse calls that touch what changed.
func (c Change) Blocks() bool { return c.Grade >= Breaking }

// String gives what changed and how, on one line.
func (c Change) String() string {
	return ObjectName(c.Dataset, c.Collection, c.Concept) + ": " + c.Message
}

// ObjectName names an object as Chiron does: dataset::collection::concept.
func ObjectName(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "::")
}

// Fingerprint is a short digest of everything in a catalog.
func Fingerprint(c kit.Catalog) string {
	encoded, _ := json.Marshal(c) // strings and booleans always marshal
	digest := sha256.Sum256(encoded)
	return hex.EncodeToString(digest[:8])
}
