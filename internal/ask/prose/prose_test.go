package prose

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

const reportURL = "http://localhost:3000/demo/reports/12"

// outline writes an element as tag(children).
func outline(nodes []Node) string {
	var b strings.Builder
	for _, node := range nodes {
		b.WriteString(node.Text)
		if node.Tag != "" {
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
		if got := outline(Render(source, evidence)); got != want {
			t.Errorf("%q\n got %q\nwant %q", source, got, want)
		}
	}
}

func TestRenderMarksUncheckedFigures(t *testing.T) {
	decoder := json.NewDecoder(strings.NewReader(`{
		"subject_count": 1234, "description": "HbA1c over 6.5 since 2020-03-01", "limit": 50, "total": 8,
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
		"47.3, 47.35 and -2; 47.4 or 47":    "p(47.3, 47.35 and -2; mark(47.4) or mark(47))",
		"5 were masked; 50 and 77":          "p(mark(5) were masked; mark(50) and mark(77))",
		"Forty-two women, three men, twice": "p(Forty-two women, mark(three) men, twice)",
		"one way, two hundred patients":     "p(one way, mark(two hundred) patients)",
		"&#57;&#57; subjects":               "p(mark(99) subjects)",
		"共有99名":                             "p(共有mark(99)名)",
		"99. That is the count.":            "p(mark(99). That is the count.)",
	} {
		if got := outline(Render(source, evidence)); got != want {
			t.Errorf("%q\n got %q\nwant %q", source, got, want)
		}
	}
}

func FuzzRender(f *testing.F) {
	f.Add("**1,234** [a](b) <i>x</i>\n\n|a|\n|-|\n|2%|")
	f.Add(strings.Repeat("> ", 200) + "deep")
	allowed := strings.Fields("p h3 blockquote ul ol li hr br code pre table tr th td strong em mark")
	f.Fuzz(func(t *testing.T, source string) {
		var walk func(nodes []Node, depth int)
		walk = func(nodes []Node, depth int) {
			for _, node := range nodes {
				if node.Href != "" || node.Tag != "" && !slices.Contains(allowed, node.Tag) || depth > maxDepth+2 {
					t.Fatalf("%+v at depth %d", node, depth)
				}
				walk(node.Children, depth+1)
			}
		}
		walk(Render(source, NewEvidence()), 0)
	})
}
