package call

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// studyOfVersion1 must open in every later release.
const studyOfVersion1 = `{
  "format": "chiron-study",
  "version": 1,
  "title": "Ages < 65",
  "questions": [
    {
      "question": "How many?",
      "calls": [
        {
          "tool": "demo_filter",
          "arguments": {
            "z": 9007199254740993,
            "a": 1.50
          },
          "criteria": [
            "Women"
          ]
        }
      ]
    }
  ]
}
`

func TestAStudyIsReadAndWrittenWhole(t *testing.T) {
	study, err := ReadStudy(strings.NewReader("\uFEFF" + strings.ReplaceAll(studyOfVersion1, "\n", "\r\n")))
	if err != nil {
		t.Fatal(err)
	}
	file, err := study.Encode()
	if diff := cmp.Diff(studyOfVersion1, string(file)); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestABadStudyNamesItsFault(t *testing.T) {
	const head = `{"format":"chiron-study","version":1,"questions":`
	for _, c := range [][2]string{
		{"a,b\n1,2", "not a study"},
		{`{"where":{}}`, "not a study"},
		{studyOfVersion1[:200], "damaged"},
		{`{"format":"chiron-study","version":2,"questions":7}`, "Upgrade"},
		{head + `7}`, "damaged"},
		{head + `[{"question":"Hello"}]}`, "has none"},
		{head + `[{"calls":[{"tool":"demo_count"}]}]}`, "question 1"},
		{head + `[{"calls":[` + strings.Repeat(`{"tool":"a","arguments":{}},`, maxStudySteps) + `{"tool":"a","arguments":{}}]}]}`, "1 and 1001"},
		{strings.Repeat(" ", maxStudyBytes+1), "8 MiB"},
	} {
		if _, err := ReadStudy(strings.NewReader(c[0])); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.60q: got %v, want %q", c[0], err, c[1])
		}
	}
}
