// Package figure reads a tool's result into what the page draws. No number in
// a Figure has passed through the model.
//
// It goes by a result's shape, not its tool's name, so every dataset's tools
// are covered.
package figure

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
)

// Everyone describes a cohort with no filter.
const Everyone = "All subjects."

// Figure is one card. The result decides which parts it has.
type Figure struct {
	Count       *Tally   `json:"count,omitempty"`
	Description string   `json:"description,omitempty"`
	Charts      []Chart  `json:"charts,omitempty"`
	Tables      []Table  `json:"tables,omitempty"`
	Link        *Link    `json:"link,omitempty"`
	Warnings    []string `json:"warnings,omitempty"`
	// Export is everything that the result held, for a download.
	Export *Rows `json:"-"`
}

// Tally is a count of subjects. A masked one has no Value.
type Tally struct {
	Value  *int64 `json:"value,omitempty"`
	Masked bool   `json:"masked,omitempty"`
}

// Link leads to a report or the workspace in Chiron.
type Link struct {
	Label string `json:"label"`
	URL   string `json:"url"`
}

// Rows are cells under a header.
type Rows struct {
	Header  []string `json:"header"`
	Records [][]any  `json:"records"`
}

// reply holds the keys of every result that is drawn.
type reply struct {
	counted
	paged
	Description    string
	Describe       string
	IsWholeDataset bool `json:"is_whole_dataset"`
	Warnings       []string
	Funnel         []step
	Groups         []group
	Stats          map[string]any
	Crosstab       *Rows `json:"result"`
	Rows
	RecordCount int `json:"record_count"`
	Paginator   struct {
		FirstIndex int `json:"first_index"`
	}
	Truncated bool
	Mode, URL string
}

// counted has both forms of a masked count: a flag, and a text such as "<5".
type counted struct {
	SubjectCount any `json:"subject_count"`
	Masked       bool
}

func (c counted) tally() *Tally {
	if text, _ := c.SubjectCount.(string); c.Masked || strings.HasPrefix(text, "<") {
		return &Tally{Masked: true}
	}
	number, _ := c.SubjectCount.(json.Number)
	value, err := number.Int64()
	if err != nil {
		return nil
	}
	return &Tally{Value: &value}
}

// Read returns the figure for a successful result, or nil if it has none.
func Read(result []byte) *Figure {
	var r reply
	decoder := json.NewDecoder(bytes.NewReader(result))
	decoder.UseNumber()
	if decoder.Decode(&r) != nil {
		return nil // a key of the same name with another meaning
	}
	figure := &Figure{Count: r.tally(), Description: r.description(), Link: r.link(), Warnings: r.Warnings}
	figure.addFunnel(r.Funnel)
	figure.addGroups(r.Groups, r.paged)
	figure.addCrosstab(r.Crosstab)
	figure.addStats(r.Stats)
	figure.addRows(r)
	if figure.Count == nil && figure.Link == nil && len(figure.Charts)+len(figure.Tables) == 0 {
		return nil
	}
	return figure
}

func (r reply) description() string {
	switch {
	case r.Description != "":
		return r.Description
	case r.IsWholeDataset:
		return Everyone
	}
	return r.Describe
}

func (r reply) link() *Link {
	address, err := url.Parse(r.URL)
	if err != nil || r.Mode == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil
	}
	return &Link{Label: fmt.Sprintf("Open the %s in Chiron", r.Mode), URL: r.URL}
}
