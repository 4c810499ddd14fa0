package main

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
)

const (
	diabetes          = `"condition": [{"match": {"description": {"in": ["Type 2 diabetes"]}}}]`
	diabetics         = `{"where": {` + diabetes + `}}`
	diabeticWomen     = `{"where": {"subject": [{"match": {"gender": {"in": ["F"]}}}], ` + diabetes + `}}`
	byDepartment      = `{"by": ["encounter.department"]}`
	departmentColumns = `{"dataset_id": "demo", "cohort_def": [], "records_per_page": 100, "columns": [
		{"concept_id": "demo__encounter__department"}, {"concept_id": "demo__subject__id", "aggregation_method": "count_distinct"}]}`
)

var (
	isDiabetic = with("condition", "description", "Type 2 diabetes")
	isWoman    = with("subject", "gender", "F")

	use  = modeltest.Use
	say  = modeltest.Say
	play = modeltest.Play
)

func TestAnswers(t *testing.T) {
	for _, api := range modeltest.APIs {
		t.Run(string(api), func(t *testing.T) {
			model := modeltest.New(t, api)
			b := newTab(t, model)
			site := testbed.Demo(t)
			url := start(t, model, site.Environ(demo.DefaultUser))
			b.run("a count and a follow-up", url, countAndFollowUp)
			b.run("an unchecked figure", url, uncheckedFigure)
			b.run("a chart with markup in a value", url, chartWithMarkup)
			b.run("a table", url, tableWithDownload)
			b.run("hostile Markdown", url, hostileMarkdown)
			b.run("a refusal", url, refusal)
			b.run("a model error", url, modelError)
			b.run("Stop cancels the model", url, stopModel)
			b.run("masked counts", start(t, model, site.Environ("agguser")), maskedCounts)
		})
	}
}

func countAndFollowUp(t *testing.T, b tab) {
	b.expect("#endpoint", b.model.Endpoint.Name, b.model.Endpoint.URL.String())
	all, women := subjects(isDiabetic), subjects(isDiabetic, isWoman)
	b.ask("How many have diabetes?", use("demo_count", diabetics), say(fmt.Sprintf("**%d** subjects.", all)))
	b.expectExactly(".count", fmt.Sprintf("%d subjects", all))
	b.expect(".card .description", "Type 2 diabetes")
	b.expectExactly(".prose strong", fmt.Sprint(all))
	b.expectExactly(".chip pre")
	b.click(".chip summary")
	b.expect(".chip pre", `"where"`, fmt.Sprintf(`"subject_count": %d`, all))

	b.ask("And women?", use("demo_filter", diabeticWomen), say(fmt.Sprintf("%d of the %d.", women, all)))
	b.expectExactly(latest+".chart .value", fmt.Sprint(subjects()), fmt.Sprint(subjects(isWoman)), fmt.Sprint(women))
	b.expectExactly(latest+".chart .aside", fmt.Sprint(subjects()-subjects(isWoman), " excluded"), fmt.Sprint(subjects(isWoman)-women, " excluded"))
	b.expectExactly("mark")
	if sent := b.model.Last().Messages; len(sent) != 7 || sent[0].Text != "How many have diabetes?" {
		t.Errorf("the follow-up carried %+v", sent)
	}

	b.click("#reset")
	b.ask("Hello", say("Hello."))
	if sent := b.model.Last().Messages; len(sent) != 1 || len(b.texts("article")) != 1 {
		t.Errorf("a new conversation carried %+v", sent)
	}
}

func uncheckedFigure(_ *testing.T, b tab) {
	all := subjects(isDiabetic)
	b.ask("How many?", use("demo_count", diabetics), say("**2** patients."), say(fmt.Sprintf("%d, or maybe 4,321.", all)))
	b.expect(".draft", "withdrawn")
	b.expectExactly("mark", "4,321 unchecked")
	b.expectExactly(".count strong", fmt.Sprint(all))
}

func chartWithMarkup(t *testing.T, b tab) {
	b.ask("By department?", use("demo_count", byDepartment), say("One is named "+demo.MarkupValue+"."))
	b.expect(".chart .item", fmt.Sprint(demo.MarkupValue, " ", subjects(with("encounter", "department", demo.MarkupValue))))
	b.expect(".prose", demo.MarkupValue)
	b.expect(".note", "the groups overlap")
	b.expectExactly("main img")
	widths := evaluate[[]float64](b, `[...document.querySelectorAll(".bar")].map(bar => -bar.getBoundingClientRect().width)`)
	if len(widths) < 3 || !slices.IsSorted(widths) || widths[0] == widths[len(widths)-1] {
		t.Errorf("the bars do not shrink with their counts: %v", widths)
	}
	expectSafeCSV(t, b, len(widths))
}

func tableWithDownload(t *testing.T, b tab) {
	b.ask("List the departments.", use("chiron_run_table", departmentColumns), say("Here they are."))
	b.expect(".rows th", "Department")
	b.expect(".rows tr", fmt.Sprint(demo.MarkupValue, " ", subjects(with("encounter", "department", demo.MarkupValue))), demo.FormulaValue)
	b.expectExactly("main img")
	expectSafeCSV(t, b, len(b.texts(".rows tbody tr")))

	b.ask("Only a few, as CSV.", use("chiron_run_table", strings.Replace(departmentColumns, "100", `3, "format": "csv"`, 1)), say("Here."))
	b.expect(latest+".note", "Rows 1 to 3 of")
}

func expectSafeCSV(t *testing.T, b tab, rows int) {
	t.Helper()
	_, file := b.download("button.csv")
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(file, "\ufeff"))).ReadAll()
	cells := slices.Concat(records...)
	if err != nil || len(records) != rows+1 || !slices.Contains(cells, demo.MarkupValue) || !slices.Contains(cells, "'"+demo.FormulaValue) {
		t.Errorf("want %d rows, with the formula made text; got %v in\n%s", rows, err, file)
	}
}

func hostileMarkdown(_ *testing.T, b tab) {
	b.ask("Hello", say("![picture](/style.css) [link](javascript:alert())\n\n<script>alert()</script>\n\n- *item*\n\n2. two\n3. three"))
	b.expectExactly(".prose > *", "picture link", "<script>alert()</script>", "item", "two three")
	b.expectExactly(`ol[start="2"] li`, "two", "three")
	b.expectExactly("main :is(img, a, script)")
	b.expectExactly(".prose li em", "item")
}

func refusal(t *testing.T, b tab) {
	b.ask("Who lives in 10001?", use("demo_count", `{"where": {"subject": [{"match": {"zip": {"in": ["10001"]}}}]}}`), say("I may not."))
	b.expectExactly(".chip .state", "refused")
	b.expect(".refusal", "PHI")
	b.expectExactly(".card")
	if got := b.model.Last().LastResult(); !strings.Contains(got, `"error"`) {
		t.Errorf("the model was told %q", got)
	}
}

func modelError(t *testing.T, b tab) {
	b.ask("Hello", play(modeltest.Turn{Status: http.StatusTooManyRequests, Text: "Slow down, " + modeltest.Key}))
	b.expect("[role=alert]", "429", "Slow down, [key]")
	if kept := evaluate[string](b, "question.value"); kept != "Hello" {
		t.Errorf("the box holds %q, not the question", kept)
	}
	b.ask("Again", play(modeltest.Turn{Text: "Half an answer", End: modeltest.Dropped}))
	b.expect(latest+"[role=alert]", "broke off")
	b.ask("Once more", say("Back."))
	b.expectExactly(latest+".answer", "Back.")
}

func stopModel(t *testing.T, b tab) {
	hungUp := make(chan struct{})
	b.send("Go on for ever.", play(modeltest.Turn{Text: "Once upon a time", Hold: hungUp}))
	b.wait(".prose") // the model has not finished, so this was streamed
	b.click("#stop")
	select {
	case <-hungUp:
	case <-time.After(patience):
		t.Fatal("the model's request is still open")
	}
	b.finish()
	b.expect(".answer", "Once", "Stopped.")
	b.ask("Shorter.", say("The end."))
	b.expectExactly(latest+".answer", "The end.")
}

func maskedCounts(_ *testing.T, b tab) {
	rare := subjects(with("subject", "language", "Icelandic"))
	b.ask("Icelandic?", use("demo_count", `{"where": {"subject": [{"match": {"language": {"in": ["Icelandic"]}}}]}}`), say("Maybe 77."), say(fmt.Sprintf("I guess %d.", rare)))
	b.expectExactly(".count", "masked too few subjects to show")
	b.expectExactly("mark", fmt.Sprintf("%d unchecked", rare))
	for tool, arguments := range map[string]string{
		"demo_count":      `{"by": ["subject.language"]}`,
		"chiron_crosstab": `{"dataset_id": "demo", "cohort_def": [], "rows": ["demo__subject__language"], "cols": []}`,
	} {
		b.ask("By language?", use(tool, arguments), say("Here."))
		b.expect(latest+".chart .item", "Icelandic masked", fmt.Sprint("English ", subjects(with("subject", "language", "English"))))
		b.expectExactly(".item:has(.masked) .bar")
	}
}
