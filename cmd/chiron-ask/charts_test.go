package main

import (
	"encoding/csv"
	"encoding/xml"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
)

var gallery = flag.String("gallery", "", "write each figure, light and dark, wide and narrow, to this `folder`")

// The study follows subjects from their first visit to a diagnosis of COPD.
const (
	studied = `"dataset_id": "demo", "by": "subject.smoker", "where": {
		"encounter": [{"name": "visit", "pick": "first"}],
		"condition": [{"match": {"description": {"in": ["COPD"]}}, "when": {"relative_to": "visit", "to_days": -1}, "count": {"max": 0}},
			{"name": "copd", "match": {"description": {"in": ["COPD"]}}, "optional": true}]}`
	yearly = `"periods": {"from": "2018", "to": "2024", "every": "year"}, "where": {"encounter": [{"name": "seen", "when": {"during": "period"}},
		{"name": "stay", "match": {"type": {"in": ["Inpatient"]}}, "when": {"during": "period"}}]}`
	tableOne = `{` + studied + `, "columns": ["subject.age", "subject.gender", "count(encounter)", "subject.language", "count(lab)", "count(medication)"]}`
	followUp = `{` + studied + `, "start": "visit", "event": "copd", "end": ["max(encounter.start_date)"], "max_days": 1825}`
)

type chartCase struct {
	name, tool, arguments, title string
	check                        func(*testing.T, tab)
}

var chartCases = []chartCase{
	{"ordered", "demo_count", `{"by": ["bins(subject.age, 18, 40, 65)"]}`, "Subjects by Age", func(t *testing.T, b tab) {
		if got := b.texts(".item text:first-of-type"); len(got) < 4 || !slices.Equal(got[:4], []string{"<18", "18 to <40", "40 to <65", ">=65"}) {
			t.Errorf("the bands are %q", got)
		}
	}},
	{"grid", "demo_count", `{"by": ["subject.gender", "subject.language"]}`, "Subjects by Gender and Preferred language", func(_ *testing.T, b tab) {
		b.expect(".grid .heading", "F", "M")
		b.expect(".grid .item", fmt.Sprint(" ", subjects(isWoman, with("subject", "language", "English")), " "))
	}},
	{"boxes", "demo_count", `{"by": ["subject.gender"], "stats": {"concept": "lab.value", "for": "HbA1c"}}`, "HbA1c", func(_ *testing.T, b tab) {
		b.expectExactly(".boxes .item", "F", "M", "(no value)", "All")
		b.expect(".statistics th", "Median", "SD")
	}},
	{"histogram", "chiron_describe_concept", `{"dataset_id": "demo", "concept_id": "demo__lab__value", "prefilter_value": "HbA1c"}`,
		"Distribution of Lab value for HbA1c", func(t *testing.T, b tab) {
			if bins := len(b.texts(".histogram .bar")); bins < 10 {
				t.Errorf("%d bins", bins)
			}
			if _, err := strconv.ParseFloat(b.texts(".edge")[0], 64); err != nil {
				t.Errorf("an edge is no number: %v", err)
			}
		}},
	{"values", "demo_describe", `{"collection": "subject", "concept": "language"}`, "Subjects by Preferred language", func(_ *testing.T, b tab) {
		b.expect(".item", fmt.Sprint("Spanish ", subjects(with("subject", "language", "Spanish"))))
	}},
	{"attrition", "demo_filter", diabeticWomen, "Subjects left after each step", func(_ *testing.T, b tab) {
		b.expect(".attrition .item", fmt.Sprint("All subjects ", subjects()))
	}},
	{"table-one", "cohort_compare", tableOne, "Table 1, by Smoker", func(_ *testing.T, b tab) {
		b.expect(".statistics th", "false (n = ", "true (n = ", "SMD")
		b.expect(".statistics td", "mean (SD)", "Gender: F")
		b.expect(".differences .item", "Gender: F")
	}},
	{"survival", "cohort_follow_up", followUp, "Free of COPD condition, by Smoker", func(t *testing.T, b tab) {
		b.expect(".note", "95% intervals", "Log-rank p", "unadjusted")
		b.expect(".beside", "Left out: ")
		b.expect(".ratios .item", "reference", " to ")
		for i, size := range b.texts(".statistics td:nth-child(2)") {
			b.expect(".survival .item", []string{"false ", "true "}[i]+size+" ")
		}
		if bands, days := len(b.texts(".band")), b.texts(".day"); bands != 2 || days[0] != "0" {
			t.Errorf("%d bands, and the days %q", bands, days)
		}
	}},
	{"incidence", "cohort_follow_up", `{` + strings.Replace(studied, "subject.smoker", "bins(subject.age, 30, 40, 50, 60, 70)", 1) +
		`, "start": "visit", "event": "copd", "competing": ["subject.death_date"]}`, "Cumulative incidence of COPD", func(t *testing.T, b tab) {
		if lines, bands := len(b.texts("polyline")), len(b.texts(".band")); lines != 6 || bands != 0 {
			t.Errorf("%d lines and %d bands", lines, bands)
		}
	}},
	{"share", "demo_count", `{` + yearly + `, "share": "stay", "by": ["subject.gender"]}`, "in-period Inpatient", func(_ *testing.T, b tab) {
		b.expect(".trend .legend", "F", "M")
		b.expect(".trend .edge", "2018")
	}},
	{"rate", "demo_count", `{` + yearly + `, "rate": {"events": "count(stay)", "days": "days(period, end(period)) + 1"}, "limit": 2}`,
		"Rate of in-period Inpatient", func(t *testing.T, b tab) {
			if points := len(b.texts(".trend .dot")); points != 7 {
				t.Errorf("%d years are drawn", points)
			}
		}},
	{"shares", "demo_count", `{"share": "subject.smoker", "by": ["subject.language"]}`, "Smoker", func(_ *testing.T, b tab) {
		b.expect(".estimates .item", "English ", "All ")
	}},
	{"wide-grid", "demo_count", `{"by": ["encounter.start_date", "encounter.department"]}`, "Subjects by", func(t *testing.T, b tab) {
		if slices.Contains(b.texts(".grid .value"), "–") {
			t.Error("the grid has holes")
		}
	}},
	{"profile", "demo_describe", `{"profile": true}`, "Years in which records start", func(_ *testing.T, b tab) {
		b.expect(".spans .item", " to 2025")
	}},
	{"missing", "demo_describe", `{"profile": true, "collection": "subject"}`, "Records with no value", func(_ *testing.T, b tab) {
		b.expect(".percents .item", "Gender ")
	}},
	{"search", "chiron_search_text", `{"dataset_id": "demo", "query": "pain", "limit": 4}`, "Texts found for “pain”", func(_ *testing.T, b tab) {
		b.expect(".snippets b", "ain")
	}},
}

// expectFit waits for the charts to take their width, and wants nothing cut off.
func (b tab) expectFit() {
	b.t.Helper()
	eventually(b.t, "the charts to be drawn again", func() bool {
		return evaluate[bool](b, `[...document.querySelectorAll(".picture")].every(e => e.firstChild.width.baseVal.value === e.clientWidth)`)
	})
	if cut := evaluate[[]string](b, "%s", outside); len(cut) > 0 {
		b.t.Errorf("at %d px, %q do not fit", evaluate[int](b, "document.body.clientWidth"), cut)
	}
}

// outside lists the text that runs off a chart, and whatever scrolls sideways with no sign after it.
const outside = `new Promise(done => setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(done)))).then(() => [
	...[...document.querySelectorAll(".chart text")].filter(e => {
		const [own, chart] = [e, e.closest("svg")].map(e => e.getBoundingClientRect());
		return own.left < chart.left - 1 || own.right > chart.right + 1 || own.bottom > chart.bottom + 1;
	}).map(e => e.textContent),
	...[...document.querySelectorAll("html, header, main, .card, .scroll")].filter(e => e.scrollWidth > e.clientWidth && !e.matches(".scroll:has(+ .more:not([hidden]))")).map(e => e.tagName + "." + e.className),
])`

func TestCharts(t *testing.T) {
	scripted := modeltest.New(t, model.OpenAI)
	b := newTab(t, scripted)
	site := testbed.Demo(t)
	url := start(t, scripted, site.Environ(demo.DefaultUser, "MAX_EXPORT_ROWS=250"))
	for _, c := range chartCases {
		b.run(c.name, url, func(t *testing.T, b tab) {
			b.do(chromedp.EmulateViewport(1100, 900))
			b.ask(c.name, use(c.tool, c.arguments), say("Here."))
			b.expect("figcaption", c.title)
			c.check(t, b)
			expectDownloads(t, c, b.download)
			b.expectFit()
			b.do(chromedp.EmulateViewport(360, 900))
			b.expectFit()
		})
	}
	b.run("tables", url, wideTables)
	b.run("strict counts", start(t, scripted, site.Environ("agguser", "COUNT_PRIVACY=strict", "COUNT_KEY="+strings.Repeat("a key ", 8))), func(_ *testing.T, b tab) {
		b.ask("Languages?", use("demo_count", `{"by": ["subject.language"]}`), use("demo_filter", diabeticWomen), say("Here."))
		b.expect(".caveat", "Counts are approximate", "Small groups are left out")
		b.expect(".count", "about ")
		b.expectExactly(".aside")
	})
}

func expectDownloads(t *testing.T, c chartCase, download func(button string) (name, content string)) {
	csvName, content := download("button.csv")
	content = strings.TrimPrefix(content, "\ufeff")
	if records, err := csv.NewReader(strings.NewReader(content)).ReadAll(); err != nil || len(records) < 3 {
		t.Errorf("%s: %v in\n%s", csvName, err, content)
	}
	if c.name == "search" {
		return // it is no picture
	}
	svgName, content := download("button.svg")
	var picture struct {
		XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
		Title   string   `xml:"title"`
	}
	err := xml.Unmarshal([]byte(content), &picture)
	word := strings.ToLower(c.title[strings.LastIndex(c.title, " ")+1:])
	if err != nil || !strings.Contains(picture.Title, c.title) || strings.Contains(content, "var(") ||
		!strings.Contains(csvName, word) || svgName != strings.TrimSuffix(csvName, "csv")+"svg" {
		t.Errorf("%s and %s: %v in\n%s", csvName, svgName, err, content)
	}
	if *gallery != "" {
		if err := os.WriteFile(filepath.Join(*gallery, svgName), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func wideTables(t *testing.T, b tab) {
	b.do(chromedp.EmulateViewport(1800, 900))
	columns := []string{`{"concept_id": "demo__subject__id"}`}
	for _, test := range []string{"HbA1c", "LDL cholesterol", "Creatinine", "Sodium"} {
		for _, method := range []string{"latest", "max"} {
			columns = append(columns, fmt.Sprintf(`{"concept_id": "demo__lab__value", "aggregation_method": %q, "where": {"match": {"test": {"in": [%q]}}}}`, method, test))
		}
	}
	b.ask("Labs?", use("chiron_export_table", `{"dataset_id": "demo", "cohort_def": [], "acknowledged_record_count": 300, "columns": [`+strings.Join(columns, ",")+`]}`), say("Here."))
	b.expect(".rows th", "HbA1c", "LDL cholesterol")
	b.expect(".note", "The download has only 250", "Rows 1 to 200 of 300")
	b.await(".more", "scroll down")
	if width := evaluate[float64](b, `document.querySelector(".scroll").clientWidth`); width < 1000 || len(evaluate[[]string](b, "%s", outside)) > 1 {
		t.Errorf("the table is %v px wide, or the page scrolls sideways", width)
	}
	if *gallery != "" {
		b.photograph(filepath.Join(*gallery, "rows.png"), 1800, 1)
	}
	b.ask("Each?", use("cohort_rows", `{"dataset_id": "demo", "columns": ["subject.gender", "count(lab)"], "limit": 5}`), say("Here."))
	b.expect(latest+".rows th", "Gender")
	b.expect(latest+".note", "Rows 1 to 5 of "+strconv.Itoa(subjects()))
	if name, _ := b.download("button.csv"); name != "rows-2.csv" {
		t.Errorf("the second table is named %s", name)
	}
}
