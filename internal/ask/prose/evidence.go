package prose

import (
	"encoding/json"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// maxRounding is the most decimals to which prose may round a result.
const maxRounding = 4

// bookkeeping are the keys of a result whose numbers say nothing about the data.
var bookkeeping = map[string]bool{
	"limit": true, "offset": true, "next_offset": true, "paginator": true, "cap": true,
	"cohort_def": true, "unchanged_cohort_def": true, "table_def": true, "analysis_def": true, "entry_id": true,
	"schema": true, "example": true, "filter_input": true, "note": true, "hint": true, "usage": true,
	"url": true, "reports_url": true, "results_url": true,
}

var maskedCount = regexp.MustCompile(`^<\d+$`)

// Evidence is what the tools have returned in one conversation.
type Evidence struct {
	// A count of 42 is no evidence for "42%", nor "Type 2 diabetes" for "2 patients".
	figures map[string]use
	rounded map[rounding]bool
	links   map[string]bool
}

type rounding struct {
	decimals int
	key      string
}

// NewEvidence returns evidence for nothing.
func NewEvidence() *Evidence {
	return &Evidence{figures: map[string]use{}, rounded: map[rounding]bool{}, links: map[string]bool{}}
}

// AllowLink lets prose link to exactly this URL.
func (e *Evidence) AllowLink(url string) { e.links[url] = true }

// Add records the figures in a result, decoded with json.Decoder.UseNumber.
func (e *Evidence) Add(result any) {
	switch result := result.(type) {
	case map[string]any:
		for key, value := range result {
			if length, ok := value.(json.Number); ok && (key == "count" || key == "total") {
				e.figures[length.String()] |= asNumber // of a list's items, not of people
			} else if !bookkeeping[key] {
				e.Add(value)
			}
		}
	case []any:
		for _, item := range result {
			e.Add(item)
		}
	case json.Number:
		e.addNumber(result)
	case string:
		e.addText(result)
	}
}

func (e *Evidence) addNumber(number json.Number) {
	value, err := number.Float64()
	if err != nil {
		return
	}
	value = math.Abs(value)
	if value == math.Trunc(value) {
		e.figures[formatKey(value)] |= asNumber | asPeople
		return
	}
	e.figures[formatKey(value)] |= asNumber | asPercent
	for decimals := 1; decimals <= maxRounding; decimals++ {
		scale := math.Pow10(decimals)
		e.rounded[rounding{decimals, formatKey(math.Round(value*scale) / scale)}] = true
	}
}

func formatKey(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func (e *Evidence) addText(text string) {
	if maskedCount.MatchString(text) {
		return // "<5" is no evidence for 5
	}
	for found := range figuresIn(text) {
		e.figures[found.key] |= found.use | asNumber | asPercent // "HbA1c over 6.5" is a percentage
		if year, _, isDate := strings.Cut(found.key, "-"); isDate {
			e.figures[year] |= asNumber
		}
	}
}

func (e *Evidence) supports(f figure) bool {
	return e.figures[f.key]&f.use != 0 || e.rounded[rounding{f.decimals, f.key}]
}

// mark splits text around the figures that have no evidence.
func (e *Evidence) mark(text string) []Node {
	var nodes []Node
	done := 0
	for found := range figuresIn(e.blankLinks(text)) {
		if e.supports(found) {
			continue
		}
		if found.start > done {
			nodes = append(nodes, Node{Text: text[done:found.start]})
		}
		nodes = append(nodes, Node{Tag: "mark", Children: []Node{{Text: text[found.start:found.end]}}})
		done = found.end
	}
	if done < len(text) {
		nodes = append(nodes, Node{Text: text[done:]})
	}
	return nodes
}

// blankLinks hides the port and id in a URL that a tool returned, keeping offsets.
func (e *Evidence) blankLinks(text string) string {
	for url := range e.links {
		text = strings.ReplaceAll(text, url, strings.Repeat(" ", len(url)))
	}
	return text
}
