package figure

// Kind says how a part is drawn, and which of its fields are set.
type Kind string

// The kinds of part.
const (
	Bars        Kind = "bars"        // Bars
	Histogram   Kind = "histogram"   // Bars, side by side, and maybe Edges
	Attrition   Kind = "attrition"   // Bars, each within the one before
	Crossed     Kind = "grid"        // Grid
	Boxes       Kind = "boxes"       // Boxes
	Estimates   Kind = "estimates"   // Estimates, on an axis from 0
	Ratios      Kind = "ratios"      // Estimates, on a scale of logarithms
	Differences Kind = "differences" // Estimates, about 0
	Percents    Kind = "percents"    // Estimates, as bars up to 100
	Spans       Kind = "spans"       // Estimates, from the year Low to the year High
	Trend       Kind = "trend"       // Series
	Survival    Kind = "survival"    // Curves that fall from 1, and Days
	Incidence   Kind = "incidence"   // Curves that rise from 0, and Days
	Summary     Kind = "summary"     // Table, which is small enough to be a picture too
	Rows        Kind = "rows"        // Table
	Snippets    Kind = "snippets"    // Snippets
	Download    Kind = "download"    // nothing but its file
)

// Part is one picture or table of a figure.
type Part struct {
	Kind  Kind   `json:"kind"`
	Title string `json:"title"`
	Note  string `json:"note,omitempty"`
	// File names its downloads, without an extension.
	File string `json:"file"`
	// CSV is its download, unless Export says where to read that.
	CSV    string  `json:"csv,omitempty"`
	Export *Export `json:"export,omitempty"`

	// Unit follows each number on the axis of Estimates or Series.
	Unit      string     `json:"unit,omitempty"`
	Bars      []Bar      `json:"bars,omitempty"`
	Edges     []string   `json:"edges,omitempty"`
	Grid      *Grid      `json:"grid,omitempty"`
	Boxes     []Box      `json:"boxes,omitempty"`
	Estimates []Estimate `json:"estimates,omitempty"`
	Series    []Series   `json:"series,omitempty"`
	Curves    []Curve    `json:"curves,omitempty"`
	// Days are those of the time axis, evenly spaced from 0.
	Days     []int64   `json:"days,omitempty"`
	Table    *Table    `json:"table,omitempty"`
	Snippets []Snippet `json:"snippets,omitempty"`
}

// Export is a whole table that a page reads, with the person's rights, only when they
// download it. It is a resource, or a call whose reply has the key csv.
type Export struct {
	URI  string `json:"uri,omitempty"`
	Tool string `json:"tool,omitempty"`
	// Arguments are each a string of JSON, or plain text, so that JavaScript cannot round or reorder them.
	Arguments map[string]string `json:"arguments,omitempty"`
}

// Bar is one labelled count.
type Bar struct {
	Label string `json:"label"`
	Tally
	// Aside is a share of the cohort, or the number that a step excluded.
	Aside string `json:"aside,omitempty"`
}

// Estimate is a number with its interval. Text words them, or says why there are none.
type Estimate struct {
	Label string   `json:"label"`
	Text  string   `json:"text"`
	Value *float64 `json:"value,omitempty"`
	Low   *float64 `json:"low,omitempty"`
	High  *float64 `json:"high,omitempty"`
}

// Series has a point for each period.
type Series struct {
	Label  string     `json:"label"`
	Points []Estimate `json:"points"`
}

// Curve is one arm's estimate over time.
type Curve struct {
	Label string `json:"label"`
	// Steps has a day and the estimate from then on, and maybe its interval, for each day on which it changes.
	Steps   [][]float64 `json:"steps"`
	LastDay int64       `json:"last_day"`
	// AtRisk has a number for each of the part's Days.
	AtRisk []int64 `json:"at_risk"`
}

// Snippet is a text that a search found.
type Snippet struct {
	Source string `json:"source"`
	// Pieces make up the text. Every second one is a match.
	Pieces []string `json:"pieces"`
}

// CSV writes a part's download.
func CSV(header []string, records [][]any) string {
	text := AppendCSVRow(nil, header)
	for _, record := range records {
		text = AppendCSVRow(text, record)
	}
	return string(text)
}

// Optional gives a cell of a download, which is empty for nil.
func Optional[T any](value *T) any {
	if value == nil {
		return nil
	}
	return *value
}
