package manual_test

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// An example's fence names its tool, as in "json demo_count". "json cohort_compare +1" adds the
// block's keys to those of the page's first example, and "json study" is a saved study.
var jsonBlock = regexp.MustCompile("(?s)```json *(\\w*)(?: \\+([1-9]))?\n(.*?)```")

// quoted has what the manual says of the replies, by page and number of the example.
// Fractions have two decimals.
var quoted = map[string]map[string]any{
	"docs/studies.md/1": {"funnel.0.subject_count": 94, "funnel.1.subject_count": 87, "subject_count": 38},
	"docs/studies.md/2": {"arms.0.subject_count": 16, "arms.1.subject_count": 22},
	"docs/studies.md/3": {
		"arms.0.survival.1.survival": 0.51, "arms.1.survival.1.survival": 0.60,
		"arms.1.hazard_ratio": 0.41, "arms.1.hazard_ratio_low": 0.12, "arms.1.hazard_ratio_high": 1.36,
	},
	"docs/tables.md/1": {"header": `["Subject ID", "HbA1c"]`, "record_count": demo.DefaultSubjects},
}

func TestEveryExampleRunsOnTheDemo(t *testing.T) {
	client := mcptest.Connect(t, testbed.Demo(t), "demouser", testbed.SafeDefaults...)
	seen := map[string]bool{}
	for _, page := range manualPages(t) {
		var earlier []string
		for i, block := range jsonBlock.FindAllStringSubmatch(readPage(t, page), -1) {
			tool, extends, arguments := block[1], block[2], strings.TrimSpace(block[3])
			if extends != "" {
				// Joined as text, because the order of a question's groups matters.
				arguments = strings.TrimSuffix(earlier[extends[0]-'1'], "}") + ", " + strings.TrimPrefix(arguments, "{")
			}
			earlier = append(earlier, arguments)
			name := fmt.Sprintf("%s/%d", page, i+1)
			seen[name] = true
			t.Run(name, func(t *testing.T) {
				switch tool {
				case "":
					t.Fatal("name the example's tool after ```json")
				case "study":
					runStudy(t, client.For(t), arguments)
				default:
					checkReply(t, client.For(t).Call(tool, arguments), quoted[name])
				}
			})
		}
	}
	for name := range quoted {
		if !seen[name] {
			t.Errorf("the manual has no example %s", name)
		}
	}
}

func checkReply(t *testing.T, reply mcptest.Reply, want map[string]any) {
	t.Log(reply.Text)
	if cmp.Or(reply.At("subject_count"), reply.At("count")) == 0.0 {
		t.Error("the example finds nothing")
	}
	for path, value := range want {
		rounded, isRounded := value.(float64)
		if !isRounded {
			reply.Want(path, value)
			continue
		}
		got, _ := reply.At(path).(float64)
		if math.Abs(got-rounded) > 0.005 {
			t.Errorf("%s is %v, and the manual says %v", path, got, rounded)
		}
	}
}

func runStudy(t *testing.T, client *mcptest.Client, file string) {
	study, err := call.ReadStudy(strings.NewReader(file))
	must(t, err)
	for _, question := range study.Questions {
		for _, saved := range question.Calls {
			client.Call(saved.Tool, string(saved.Arguments)).Want("criteria", saved.Criteria)
		}
	}
}
