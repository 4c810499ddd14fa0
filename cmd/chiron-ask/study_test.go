package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
)

// The question of docs/studies.md, with a last group that sorts before the others.
const (
	newUsers = `"where": {
		"medication": [{"name": "rx", "match": {"name": {"in": ["Lisinopril", "Amlodipine"]}}, "pick": "first"}],
		"encounter": [{"match": {"type": {"in": ["Inpatient"]}}, "count": {"max": 0}, "when": {"relative_to": "rx", "from_days": -365, "to_days": -1}}]}`
	unsortedGroups = `{"where": {"medication": [{"match": {"name": {"in": ["Lisinopril", "Amlodipine"]}}}], ` + diabetes + `}}`
	everyonesRows  = `{"dataset_id": "demo", "format": "csv", "columns": ["subject.gender", "count(encounter)"]}`
)

func TestAStudyIsKeptAndHandedOver(t *testing.T) {
	scripted := modeltest.New(t, model.OpenAI)
	b := newTab(t, scripted)
	site := testbed.Demo(t)
	file := filepath.Join(t.TempDir(), "saved.study.json")
	b.run("asked and saved", start(t, scripted, site.Environ(demo.DefaultUser, "ALLOW_SAVE=1")), func(t *testing.T, b tab) {
		askTheStudy(t, b, site)
		name, content := b.saveFrom("#save-study")
		if name != "who-starts-either-drug.study.json" || strings.Contains(content, "subject_count") || os.WriteFile(file, []byte(content), 0o600) != nil {
			t.Errorf("%s holds\n%s", name, content)
		}
		printAsReport(t, b)
	})

	ofSiteA := runStudy(t, site, file, "sitea")
	b.run("reopened by another, with no model", start(t, nil, site.Environ("sitea")), func(t *testing.T, b tab) {
		b.openStudy(file)
		b.expect("#log", "A saved study")
		b.expectExactly(".chip .state", slices.Repeat([]string{"done"}, 6)...)
		b.expectExactly("article:first-of-type .count strong", fmt.Sprint(ofSiteA[0].Reply.Subjects))
		last := ofSiteA[len(ofSiteA)-1].Reply.Total
		if got := b.csvRows(); got != last || last == 0 || last >= subjects() {
			t.Errorf("the CSV has %d rows, and the shell counts %d", got, last)
		}
	})
	b.run("reopened with fewer rights", start(t, nil, site.Environ("agguser")), func(_ *testing.T, b tab) {
		b.openStudy(file)
		b.expectExactly(".rows")
		b.expect(latest+".notice", "cohort_rows")
	})
	if lines := runStudy(t, site, file, demo.DefaultUser); strings.Count(lines[len(lines)-1].CSV, "\n") != subjects()+1 {
		t.Errorf("the shell printed %+v", lines)
	}
}

func askTheStudy(t *testing.T, b tab, site *testbed.Site) {
	b.ask("Who starts either drug?", use("demo_filter", `{`+newUsers+`}`), say("87 of 94."))
	b.expectExactly(latest+".chart .value", fmt.Sprint(subjects()), "94", "87")
	b.ask("With diabetes?", use("demo_filter", unsortedGroups), say("Here."))
	if steps := b.texts(latest + ".chart .value"); len(steps) != 3 || steps[1] != "94" {
		t.Errorf("the funnel is %q, not in the order written", steps)
	}
	b.ask("Table 1 and survival?",
		use("cohort_compare", `{"dataset_id": "demo", "by": "rx.name", "columns": ["years(subject.birth_date, rx)", "subject.smoker"], `+newUsers+`}`),
		use("cohort_follow_up", `{"dataset_id": "demo", "by": "rx.name", "start": "rx", "event": "subject.death_date",
			"end": ["subject.last_contact_date"], "at_days": [365, 1825], `+newUsers+`}`),
		say("5-year survival is 70% on Amlodipine (n = 43) and 83% on Lisinopril, with p = 0.1."))
	b.expectExactly("mark")

	b.ask("The diabetics?", use("cohort_rows", `{"dataset_id": "demo", "columns": ["subject.gender", "count(lab)"], "where": {`+diabetes+`}}`), say("Here."))
	if got := b.csvRows(); got != subjects(isDiabetic) {
		t.Errorf("the CSV of a first page has %d rows", got)
	}
	b.expect(latest+".open-note", "will lack these columns: count(lab).")
	b.click(latest + ".open")
	b.wait(latest + ".card a")
	b.leave("location.reload()")
	b.wait(latest + ".card a")
	b.expectExactly(latest + ".open")
	if number(t, site, `SELECT count(*) FROM chiron_usercreatedcontent WHERE name LIKE '%Type 2 diabetes%' AND definition LIKE '%subject__gender%'`) != 1 {
		t.Error("want one report, with the column that Chiron can show")
	}

	b.ask("Everyone, for R.", use("cohort_rows", everyonesRows), say("Here."))
	b.expect(latest+".note", fmt.Sprint("The download has all ", subjects()))
	if got := b.csvRows(); got != subjects() {
		t.Errorf("the export has %d rows", got)
	}
}

func printAsReport(t *testing.T, b tab) {
	evaluate[bool](b, `window.print = () => dispatchEvent(new Event("beforeprint")), true`)
	b.click("#print")
	for _, media := range []string{"print", ""} {
		if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media}); err != nil {
			t.Fatal(err)
		}
		if media == "" {
			return
		}
		b.expect("#report", "Who starts either drug?", "Printed from Ask Chiron")
		b.expectExactly("button, textarea")
		if clipped := evaluate[int](b, `[...document.querySelectorAll("main, .scroll")].filter(e => e.scrollHeight > e.clientHeight + 1).length`); clipped > 0 {
			t.Errorf("%d parts would be printed cut short", clipped)
		}
	}
}

// csvRows downloads the newest answer's CSV, and counts the rows under its header.
func (b tab) csvRows() int {
	b.t.Helper()
	_, content := b.download("button.csv")
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(content, "\ufeff"))).ReadAll()
	if err != nil {
		b.t.Fatal(err)
	}
	return len(records) - 1
}

func (b tab) openStudy(file string) {
	b.t.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#study-file"), []string{file}))
	b.await(latest+".question", "Everyone, for R.")
	b.finish()
}

// printedCall is a line that `chiron-mcp call --study` prints.
type printedCall struct {
	CSV   string
	Reply struct {
		Subjects int `json:"subject_count"`
		Total    int
	}
}

func runStudy(t *testing.T, site *testbed.Site, file, user string) (lines []printedCall) {
	t.Helper()
	shell := exec.CommandContext(t.Context(), testbed.Binary(t, "chiron-mcp"), "call", "--study", file)
	shell.Env, shell.Stderr = site.Environ(user), t.Output()
	output, err := shell.Output()
	if err != nil {
		t.Fatal(err)
	}
	for text := range strings.Lines(string(output)) {
		var line printedCall
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	return lines
}
