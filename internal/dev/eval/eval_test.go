package main

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"chiron-mcp/internal/ask/chat"
	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

// A scripted model says what SQL gives. That counts only if the server's reply vouches for it.
func TestTheServerAgreesWithEveryAnswer(t *testing.T) {
	testbed.Slow(t)
	site, scripted := testbed.Demo(t), modeltest.New(t, model.OpenAI)
	questions, err := readQuestions(t.Context(), site.Warehouse)
	if err != nil {
		t.Fatal(err)
	}
	tools := chat.NewToolbox(chat.DialCommand([]string{testbed.Binary(t, "chiron-mcp")}, site.Environ(demo.DefaultUser, "LOG_LEVEL=error"), t.Output()), time.Minute)
	defer tools.Close()
	run := func(questions []question, steps ...modeltest.Step) (score, string) {
		var out strings.Builder
		scripted.Script(steps...)
		total, err := evaluate(t.Context(), chat.New(model.New(scripted.Endpoint), chat.Options{}), tools, questions, &out)
		if err != nil {
			t.Fatal(err)
		}
		return total, out.String()
	}

	for _, q := range questions {
		if q.want == 0 || slices.ContainsFunc(numberPattern.FindAllString(q.Ask, -1), q.isAnswer) {
			t.Errorf("question %d can be answered with no data: %v", q.number, q.want)
		}
		answer := fmt.Sprintf("%v subjects.", q.want)
		switch {
		case strings.Contains(q.Ask, "percentage"):
			answer = fmt.Sprintf("%.1f%%.", q.want)
		case q.want != math.Trunc(q.want) || q.Count["stats"] != nil:
			answer = fmt.Sprintf("It is %.2f.", q.want)
		case q.Count["per"] != nil:
			answer = fmt.Sprintf("%v records.", q.want)
		}
		arguments, _ := json.Marshal(q.Count)
		say := modeltest.Play(modeltest.Turn{Text: answer, InputTokens: 90_000})
		if total, report := run([]question{q}, modeltest.Use("demo_count", string(arguments)), say, say); total != (score{1, 1, 0, 90_000, 1}) {
			t.Errorf("%s%s", report, scripted.Last().LastResult())
		}
	}

	guess := modeltest.Say(fmt.Sprint(questions[0].want))
	if total, report := run(questions[:2], guess, guess, modeltest.Use("demo_count", "{}"), guess); total.right != 0 {
		t.Errorf("a lucky guess, or a true count of the wrong thing, was scored right:\n%s", report)
	}
}
