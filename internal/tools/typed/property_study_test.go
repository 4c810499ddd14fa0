package typed_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// with gives the question's arguments, and more.
func (q question) with(t *testing.T, more map[string]any) (arguments map[string]any) {
	t.Helper()
	if err := json.Unmarshal([]byte(mcptest.JSON(t, q.filter)), &arguments); err != nil {
		t.Fatal(err)
	}
	maps.Copy(arguments, more)
	return arguments
}

// members gives the values of a column for each subject that qualifies.
type members func(drawnColumn) [][]any

func (q question) members(dataset synthetic.Dataset) members {
	var reads []func(drawnColumn) []any
	for subject := range dataset.Subjects {
		if e, qualifies := (evaluator{dataset: dataset, question: q}).settled(subject); qualifies {
			reads = append(reads, func(c drawnColumn) []any { return c.values(e, subject) })
		}
	}
	return func(c drawnColumn) (values [][]any) {
		for _, read := range reads {
			values = append(values, read(c))
		}
		return values
	}
}

func distinct(values []any) []any {
	return slices.CompactFunc(slices.SortedFunc(slices.Values(values), compareValues), func(a, b any) bool { return compareValues(a, b) == 0 })
}

// cellText writes a subject's values, or a cell of a reply, so that the two can be compared.
func cellText(cell any) (text string) {
	values, isList := cell.([]any)
	if !isList && cell != nil {
		values = []any{cell}
	}
	for _, value := range values {
		switch value := value.(type) {
		case time.Time:
			text += value.Format(time.DateOnly)
		case float64:
			text += fmt.Sprintf("%.4f", value)
		default:
			text += fmt.Sprint(value)
		}
		text += ";"
	}
	return text + "|"
}

// studyCheck draws a call of one tool, and gives what it should say and how to read that in the reply.
type studyCheck func(*drawer, members) (arguments map[string]any, want any, read func(mcptest.Reply) any)

func items(reply mcptest.Reply, path string) []any {
	list, _ := reply.At(path).([]any)
	return list
}

func checkRows(d *drawer, of members) (map[string]any, any, func(mcptest.Reply) any) {
	first, second := d.column(), d.field("text")
	var want []string
	seconds := of(second)
	for i, values := range of(first) {
		want = append(want, cellText(distinct(values))+cellText(distinct(seconds[i])))
	}
	slices.Sort(want)
	return map[string]any{"dataset_id": "dense", "columns": []string{first.text, second.text}, "limit": 500}, want, func(reply mcptest.Reply) any {
		var got []string
		for _, row := range items(reply, "rows") {
			got = append(got, cellText(row.([]any)[0])+cellText(row.([]any)[len(row.([]any))-1]))
		}
		slices.Sort(got)
		return got
	}
}

func checkCount(d *drawer, of members) (map[string]any, any, func(mcptest.Reply) any) {
	by, number := d.label(), d.number()
	if source, _, _ := strings.Cut(number.text, "."); slices.Contains(d.shared, source) {
		number = d.extreme(number, "int") // stats counts a shared record once, and the evaluator goes by subject
	}
	values := slices.Concat(of(number)...)
	want := map[string]float64{"subjects": float64(len(of(by))), "values": float64(len(values)), "sum": total(values)}
	for _, labels := range of(by) {
		for _, label := range distinct(labels) {
			want["group "+fmt.Sprint(label)]++
		}
	}
	return map[string]any{"by": []string{by.text}, "stats": map[string]any{"concept": number.text}}, want, func(reply mcptest.Reply) any {
		sum, _ := reply.At("stats.sum").(float64)
		got := map[string]float64{"subjects": float64(reply.Int("subject_count")), "values": float64(reply.Int("stats.count")), "sum": sum}
		for _, group := range items(reply, "groups") {
			group := group.(map[string]any)
			// Only by gives these a group, and the evaluator leaves them out.
			if label, ok := group["values"].(map[string]any)[by.text].(string); ok && !slices.Contains([]string{"NaN", "Infinity"}, label) {
				got["group "+label] = group["subject_count"].(float64)
			}
		}
		return got
	}
}

func checkFollowUp(d *drawer, of members) (map[string]any, any, func(mcptest.Reply) any) {
	start, event, end, most := d.date(), d.date(), d.date(), pick(d.Rand, 1, 31, 400)
	events, ends := of(event), of(end)
	want := map[string]float64{"subject_count": 0, "events": 0, "person_years": 0}
	for i, starts := range of(start) {
		first, started := earliest(starts)
		if !started || len(ends[i]) == 0 {
			continue
		}
		last := slices.MaxFunc(ends[i], func(a, b any) int { return a.(time.Time).Compare(b.(time.Time)) }).(time.Time)
		if last.Before(first) {
			continue
		}
		days := min(daysFrom(first, last), most)
		if at, had := earliest(slices.DeleteFunc(events[i], func(date any) bool { return date.(time.Time).Before(first) })); had && daysFrom(first, at) <= days {
			days = daysFrom(first, at)
			want["events"]++
		}
		want["subject_count"]++
		want["person_years"] += float64(days) / 365.25
	}
	return map[string]any{"dataset_id": "dense", "start": start.text, "event": event.text, "end": []string{"max(" + end.text + ")"}, "max_days": most}, want, func(reply mcptest.Reply) any {
		got := map[string]float64{}
		for key := range want {
			got[key], _ = reply.At("arms.0." + key).(float64)
		}
		return got
	}
}

func TestRandomStudiesComeOutAsAPlainEvaluatorSays(t *testing.T) {
	t.Parallel()
	studies := testbed.Rounds(t, 15, 400)
	d := &drawer{Rand: rand.New(rand.NewPCG(3, 14))}
	site := testbed.Install(t, denseDeployment(d.Rand))
	testbed.Exec(t, site.Warehouse, "ANALYZE")
	client := mcptest.Server{
		Site: site, User: "all", Datasets: mcptest.Generate(t, site, kit.Overrides{}),
		Now: func() time.Time { return denseToday }, Settings: []string{"CALLS_PER_MINUTE=1000000"},
	}.Connect(t)
	checks := map[string]studyCheck{"cohort_rows": checkRows, "dense_count": checkCount, "cohort_follow_up": checkFollowUp}
	sizes := map[int]bool{}
	for range studies {
		q := d.study()
		cohort := q.members(site.Deployment.Datasets[0])
		for _, tool := range slices.Sorted(maps.Keys(checks)) {
			more, want, read := checks[tool](d, cohort)
			reply := client.Call(tool, q.with(t, more))
			if diff := cmp.Diff(want, read(reply), cmpopts.EquateApprox(1e-5, 1e-9)); diff != "" {
				t.Errorf("%s %s (-want +got):\n%s", tool, mcptest.JSON(t, more), diff)
			}
		}
		size, filtered := len(cohort(d.field("cat"))), client.Try("dense_filter", q.filter)
		if !strings.Contains(filtered.Text, "Nothing here is required") || size != len(slices.Collect(site.Deployment.Datasets[0].Subjects)) {
			filtered.Want("subject_count", size)
		}
		if definition := filtered.At("cohort_def"); definition != nil {
			client.Call("chiron_count_cohort", map[string]any{"dataset_id": "dense", "cohort_def": definition}).Want("subject_count", size)
		}
		if sizes[size] = true; t.Failed() {
			t.Fatal("in the study ", mcptest.JSON(t, q.filter))
		}
	}
	if len(sizes) < min(studies/3, 15) {
		t.Errorf("the studies are too alike to show much: their cohorts have %d sizes", len(sizes))
	}
}
