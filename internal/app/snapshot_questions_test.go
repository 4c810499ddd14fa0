package app_test

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"chiron-mcp/internal/demo"
)

// question is one paragraph of a file in testdata/snapshots/questions:
//
//	women with a name [phi !deid]
//	demo_count {"where": …}
//
// The roles in brackets ask it in turn, and one marked ! must be refused. The
// arguments may run over several lines. Two things in them are short for longer
// ones: "@lab.value" is that concept's id, and a chiron_* tool gets the demo's
// dataset_id if it names none.
type question struct {
	title, tool, arguments string
	roles                  []string
	refused                map[string]bool
}

var (
	paragraph    = regexp.MustCompile(`(?s)^([^\n]+) \[([a-z! ]+)\]\n(\w+) (\{.*\})$`)
	shortConcept = regexp.MustCompile(`"@(\w+)\.(\w+)"`)
)

func readQuestions(t *testing.T, file string) []question {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var questions []question
	for text := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n\n") {
		parts := paragraph.FindStringSubmatch(text)
		if parts == nil || !json.Valid([]byte(parts[4])) {
			t.Fatalf("%s: want a title, [roles], and on the next line a tool and its JSON arguments; got\n%s", file, text)
		}
		q := question{title: parts[1], tool: parts[3], refused: map[string]bool{}}
		q.arguments = shortConcept.ReplaceAllString(parts[4], `"`+demo.ConceptID("${1}", "${2}")+`"`)
		if strings.HasPrefix(q.tool, "chiron_") && !strings.Contains(q.arguments, `"dataset_id"`) {
			q.arguments = `{"dataset_id": "` + demo.ID + `", ` + q.arguments[1:]
		}
		for word := range strings.FieldsSeq(parts[2]) {
			role, refused := strings.CutPrefix(word, "!")
			if users[role] == "" {
				t.Fatalf("%s: %s: there is no role %q", file, q.title, role)
			}
			q.roles, q.refused[role] = append(q.roles, role), refused
		}
		questions = append(questions, q)
	}
	return questions
}
