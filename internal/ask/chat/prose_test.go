package chat

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

const reportURL = "http://localhost:3000/demo/reports/12"

// outline writes an element as tag(children).
func outline(nodes []ProseNode) string {
	var b strings.Builder
	for _, node := range nodes {
		b.WriteString(node.Text)
		if node.Tag != "" {
			if node.Start != nil {
				node.Href = fmt.Sprint("from ", *node.Start)
			}
			b.WriteString(strings.TrimSpace(node.Tag+" "+node.Href) + "(" + outline(node.Children) + ")")
		}
	}
	return b.String()
}

func TestRenderKeepsOnlySafeMarkup(t *testing.T) {
	evidence := NewEvidence()
	evidence.AllowLink(reportURL)
	for source, want := range map[string]string{
		"**a** *b* `<c>`":                      "p(strong(a) em(b) code(<c>))",
		"# T\n\n- a\n- b\n\n1. c":              "h3(T)ul(li(a)li(b))ol(li(c))",
		"2. a\n3. b":                           "ol from 2(li(a)li(b))",
		"1. a\n\nb\n\n2. c":                    "ol(li(a))p(b)ol from 2(li(c))",
		"|a|b|\n|-|-|\n|c|d|":                  "table(tr(th(a)th(b))tr(td(c)td(d)))",
		"a\nb &amp; \\*":                       "p(abr()b & *)",
		"```\n<b>\n```":                        "pre(<b>\n)",
		"x <img src=x onerror=go()> y":         "p(x <img src=x onerror=go()> y)",
		"<script>\ngo()\n</script>":            "p(<script>\ngo()\n</script>)",
		"![chart](https://example.org/a.png)":  "p(chart)",
		"[here](javascript:go())":              "p(here)",
		"[here](https://example.org/?d=x)":     "p(here)",
		"<https://example.org>":                "p(https://example.org)",
		"[here](" + reportURL + "?d=x)":        "p(here)",
		"[here](" + reportURL + ")":            "p(a " + reportURL + "(here))",
		"See " + reportURL + " for the cohort": "p(See " + reportURL + " for the cohort)",
	} {
		if got := outline(RenderProse(source, evidence)); got != want {
			t.Errorf("%q\n got %q\nwant %q", source, got, want)
		}
	}
}

func TestRenderMarksUncheckedFigures(t *testing.T) {
	decoder := json.NewDecoder(strings.NewReader(`{
		"subject_count": 1234, "description": "Test is \"HbA1c\" and over 6.5 since 2020-03-01", "limit": 50, "total": 8,
		"groups": [{"values": {"age": "40 - 49"}, "subject_count": 42}, {"subject_count": "<5"}],
		"stats": {"mean": 47.349, "min": -2}, "cohort_def": [{"count": 77}]}`))
	decoder.UseNumber()
	var result any
	if err := decoder.Decode(&result); err != nil {
		t.Fatal(err)
	}
	evidence := NewEvidence()
	evidence.Add(result)
	for source, want := range map[string]string{
		"1,234 or 1234, not 1,235.":         "p(1,234 or 1234, not mark(1,235).)",
		"**234** and `99`":                  "p(strong(mark(234)) and code(mark(99)))",
		"HbA1c over 6.50% in 2020":          "p(HbA1c over 6.50% in 2020)",
		"2020-03-01, not 2020-03-02 or 3":   "p(2020-03-01, not mark(2020-03-02) or mark(3))",
		"42 aged 40-49 is not 42%":          "p(42 aged 40-49 is not mark(42%))",
		"8 groups; 8 men, 49 men, 42 men":   "p(8 groups; mark(8) men, mark(49) men, 42 men)",
		"42k or 42 million":                 "p(mark(42k) or mark(42 million))",
		"47.3, 47.35, min -2; 47.4 or 47":   "p(47.3, 47.35, min -2; mark(47.4) or mark(47))",
		"5 were masked; 50 and 77":          "p(mark(5) were masked; mark(50) and mark(77))",
		"Forty-two women, three men, twice": "p(Forty-two women, mark(three) men, twice)",
		"one way, two hundred patients":     "p(one way, mark(two hundred) patients)",
		"&#57;&#57; subjects":               "p(mark(99) subjects)",
		"共有99名":                             "p(共有mark(99)名)",
		"99. That is the count.":            "p(mark(99). That is the count.)",
	} {
		if got := outline(RenderProse(source, evidence)); got != want {
			t.Errorf("%q\n got %q\nwant %q", source, got, want)
		}
	}
}

func evidenceOf(t *testing.T, results ...string) *Evidence {
	t.Helper()
	evidence := NewEvidence()
	for _, text := range results {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		var result any
		if err := decoder.Decode(&result); err != nil {
			t.Fatal(err)
		}
		evidence.Add(result)
	}
	return evidence
}

// expectMarks wants exactly the figures between « and » to be unchecked.
func expectMarks(t *testing.T, evidence *Evidence, sources ...string) {
	t.Helper()
	for _, source := range sources {
		var want []string
		for _, piece := range strings.Split(source, "«")[1:] {
			statedNumber, _, _ := strings.Cut(piece, "»")
			want = append(want, strings.ReplaceAll(statedNumber, "*", ""))
		}
		if got := Unchecked(RenderProse(strings.NewReplacer("«", "", "»", "").Replace(source), evidence)); !slices.Equal(got, want) {
			t.Errorf("%q: marked %q", source, got)
		}
	}
}

func TestACountNeedsACountAndAPercentageAPercentage(t *testing.T) {
	expectMarks(t, evidenceOf(t, `{"subject_count": 23, "percent": 7.66667, "description":
		"Subjects whose Age is at least 65; and with at least 3 condition records where Condition is \"Type 2 diabetes\"."}`),
		"**«2»** patients", "«65%» of them", "«65» female patients", "n = «65»", "«Twelve» of them", "There are «65».", "«65»",
		"«2» diabetes patients", "over «65» patients", "at least «3» patients", "at least «65» of them", "«65» were women", "Women: «65»",
		"Over «65» were women", "More than «65» take insulin, and at least «3» smoke.",
		"«23%»", "«8» patients", "«**65**%» are women", "«65 per cent»", "«Half» of them", "A «dozen» patients", "«Two» were men",
		"|Sex|Subjects|\n|-|-|\n|F|«65»|\n|All|23|", "- «65» in all", "«7.7» patients", "«23» visits", "«65»\u00a0women", "with diabetes over «65%» are men",
		"**23** patients aged 65 or older have type 2 diabetes (7.7%, about 8%).", "23 type 2 diabetes patients are 65+.",
		"Twenty-three of them, each over 65, with at least 3 records", "Those over 65 are counted (n = 23)", "23 65-year-old patients",
		"There are two ways, and one of the two is age ≥ 65.", "|Age|Subjects|\n|-|-|\n|65|23|")
}

func TestTheCellsOfATableAreNoCounts(t *testing.T) {
	var rows []string
	for age := 20; age < 90; age++ {
		rows = append(rows, fmt.Sprintf(`["P%d", %[1]d, %[1]d]`, age))
	}
	list := strings.Join(rows, ",")
	evidence := evidenceOf(t, `{"header": ["Subject ID", "Age", "Lab (count all)"], "subject_count": 400, "records": [`+list+`]}`,
		`{"columns": ["subject.id", "subject.age", "count(lab)"], "total": 300, "rows": [`+list+`]}`,
		`{"result": {"header": ["Age", "subject count"], "records": [[50, 7]]}}`)
	for age := 20; age < 90; age++ {
		for _, form := range []string{"«%d» patients", "«%d» of them", "There are «%d».", "«%d» had asthma", "«%d%%»", "The oldest is %d.", "aged %d"} {
			expectMarks(t, evidence, fmt.Sprintf(form, age))
		}
	}
	expectMarks(t, evidence, "400 patients, 300 subjects, and 7 people aged 50")
}

func TestTheFiguresOfAStudy(t *testing.T) {
	expectMarks(t, evidenceOf(t, `{"arms": [{"subject_count": 158, "events": 65, "rate_per_1000": 74.5483, "rate_low": 57.5348, "rate_high": 95.0179,
		"median_days": 3282, "survival": [{"day": 1826, "at_risk": 82, "survival": 0.707693}]}], "log_rank": {"p": 0.749793}, "left_out": {"no_arm": 4}}`,
		`{"stats": {"for": "HbA1c", "count": 441, "mean": 6.28, "median": 6}}`),
		"65 deaths among 158 patients: 74.5 per 1,000 person-years (95% CI 57.5 to 95.0), p = 0.75; 4 subjects were left out.",
		"The rate was 74.5 (95% CI 57.5 to 95.0; P = 0.75).",
		"By day 1,826, 71% survived and 82 were at risk. The median is 3,282 days.", "Mean HbA1c was 6.3% over 441 values; the median is 6.",
		"«95%» of them", "«75%» died", "«3,282» patients", "«6.3%» of patients", "«441» patients", "«6» patients")
}

func FuzzRender(f *testing.F) {
	f.Add("**1,234** [a](b) <i>x</i>\n\n|a|\n|-|\n|2%|")
	f.Add(strings.Repeat("> ", 200) + "deep")
	allowed := strings.Fields("p h3 blockquote ul ol li hr br code pre table tr th td strong em mark")
	f.Fuzz(func(t *testing.T, source string) {
		var walk func(nodes []ProseNode, depth int)
		walk = func(nodes []ProseNode, depth int) {
			for _, node := range nodes {
				if node.Href != "" || node.Tag != "" && !slices.Contains(allowed, node.Tag) || depth > maxDepth+2 {
					t.Fatalf("%+v at depth %d", node, depth)
				}
				walk(node.Children, depth+1)
			}
		}
		walk(RenderProse(source, NewEvidence()), 0)
	})
}
