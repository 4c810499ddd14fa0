// Package figure is what a tool's result looks like to a person. A tool builds a [Figure]
// from its typed reply, and sends it in the result's _meta. The chat page and [Page], which
// MCP clients show, draw it with the same [Painters]. No number in it has passed through a model.
package figure

import (
	"regexp"
	"strings"

	"chiron-mcp/generator/kit"
)

const (
	// MetaKey is the figure's key in a result's _meta.
	MetaKey = "chiron/figure"
	// Version changes when a page that was written for the earlier one would misread a figure.
	Version = 1
	// Everyone describes a cohort with no filter.
	Everyone = "All subjects."
)

// Figure is one card. painters/figure.js has the same shapes.
type Figure struct {
	Version int    `json:"version"`
	Count   *Tally `json:"count,omitempty"`
	// Beside qualifies Count, as by saying who was left out of it.
	Beside string `json:"beside,omitempty"`
	// Description has a line for each criterion.
	Description string   `json:"description,omitempty"`
	Warnings    []string `json:"warnings,omitempty"`
	Parts       []Part   `json:"parts,omitempty"`
	Link        *Link    `json:"link,omitempty"`
	kit.Disclosure
}

// New starts a figure about a cohort.
func New(description string, warnings []string) *Figure {
	f := &Figure{Version: Version, Description: description}
	f.Warn(warnings...)
	return f
}

// Warn adds the first line of each warning. Any other tells a model what to call instead.
func (f *Figure) Warn(warnings ...string) {
	for _, warning := range warnings {
		sentence, _, _ := strings.Cut(warning, "\n")
		f.Warnings = append(f.Warnings, sentence)
	}
}

// Add puts a part after the others, and names its downloads.
func (f *Figure) Add(part Part) {
	part.File = FileName(part.Title)
	f.Parts = append(f.Parts, part)
}

var notInFileName = regexp.MustCompile(`[^\pL\pN]+`)

// FileName makes a name, with no extension, from the start of a title.
func FileName(title string) string {
	const longest = 60
	letters := []rune(notInFileName.ReplaceAllString(strings.ToLower(title), "-"))
	return strings.Trim(string(letters[:min(len(letters), longest)]), "-")
}

// Tally is a count. A masked one has no Value.
type Tally struct {
	Value  *int64 `json:"value,omitempty"`
	Masked bool   `json:"masked,omitempty"`
}

// TallyOf converts a reply's count.
func TallyOf(count kit.Tally) Tally { return Tally{count.SubjectCount, count.Masked} }

// Cell is the count as a download has it.
func (t Tally) Cell() any {
	if t.Masked {
		return Masked
	}
	return Optional(t.Value)
}

// Link leads to a report or the workspace in Chiron.
type Link struct {
	Label string `json:"label"`
	URL   string `json:"url"`
}
