// Package figure turns a tool's reply into what a page draws, or into a CSV file.
// No number in a Figure has passed through a model.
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

	Approximate        bool `json:"approximate,omitempty"`
	SmallGroupsOmitted bool `json:"small_groups_omitted,omitempty"`
}

// Part is what a chart and a table have in common.
type Part struct {
	Title string `json:"title"`
	Note  string `json:"note,omitempty"`
	// File names its downloads, without an extension. Read leaves it empty.
	File string `json:"file,omitempty"`
	// Export is everything that the result held for it.
	Export *Rows `json:"-"`
}

// Parts lists the charts, then the tables.
func (f *Figure) Parts() []*Part {
	var parts []*Part
	for i := range f.Charts {
		parts = append(parts, &f.Charts[i].Part)
	}
	for i := range f.Tables {
		parts = append(parts, &f.Tables[i].Part)
	}
	return parts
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

// Source is a result, and what else drawing it may need. Only Result is
// required. A function is called only if its answer is needed, and may give nil.
type Source struct {
	Result    []byte
	Arguments map[string]any
	// Unmasked reports whether the identity is known to see every count in full.
	Unmasked func() bool
	// Everyone gives the result of counting the whole dataset.
	Everyone func() []byte
	// AtDays gives the result of the same follow-up, on other days.
	AtDays func(days []int) []byte
}

func (s Source) unmasked() bool { return s.Unmasked != nil && s.Unmasked() }

// reply holds the keys of every result that is drawn.
type reply struct {
	counted
	paged
	valueListing
	study
	Description        string
	Describe           string
	IsWholeDataset     bool `json:"is_whole_dataset"`
	Approximate        bool
	SmallGroupsOmitted bool `json:"small_groups_omitted"`
	Warnings           []string
	Funnel             []step
	By                 columns
	Groups             []group
	Stats              stats
	Crosstab           *Rows `json:"result"`

	Header      []string
	Records     [][]any
	Columns     []string
	Titles      []string        // of the Columns
	Rows        json.RawMessage // of subjects, or of Table 1
	RecordCount int             `json:"record_count"`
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

// decode keeps numbers as they were written.
func decode(text []byte, into any) bool {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	return decoder.Decode(into) == nil
}

// Read returns the figure for a successful result, or nil if it has none.
func Read(source Source) *Figure {
	var r reply
	if !decode(source.Result, &r) {
		return nil // a key of the same name with another meaning
	}
	figure := &Figure{
		Count: r.tally(), Description: r.description(), Link: r.link(), Warnings: r.Warnings,
		Approximate: r.Approximate, SmallGroupsOmitted: r.SmallGroupsOmitted,
	}
	figure.addFunnel(r.Funnel, source)
	figure.addStats(r)
	if len(figure.Charts) == 0 { // box plots of the groups stand for their bars
		figure.addGroups(r)
	}
	figure.addCrosstab(r.Crosstab, r.Truncated)
	figure.addValues(r, source)
	figure.addComparison(r)
	figure.addFollowUp(r, source)
	figure.addRows(r, source.Arguments)
	if r.Truncated {
		figure.Warnings = append(figure.Warnings, "The server cut this result at its limit: there is more.")
	}
	if figure.Count == nil && figure.Link == nil && len(figure.Charts)+len(figure.Tables) == 0 {
		return nil
	}
	return figure
}

func (r reply) description() string {
	switch {
	case r.ConceptID != "":
		return "" // it is the concept's, not the cohort's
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

// sentences joins the notes that are not empty.
func sentences(notes ...string) string {
	return strings.Join(strings.Fields(strings.Join(notes, " ")), " ")
}
