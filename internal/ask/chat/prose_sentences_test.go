package chat

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// The limits are the rates that docs/ask.md reports.
func TestErrorRatesOfTheNumberCheck(t *testing.T) {
	for _, c := range []struct {
		file                    string
		trueMarked, falsePassed int
	}{
		{"testdata/sentences-tuning.txt", 0, 3},
		{"testdata/sentences-held-back.txt", 3, 8},
	} {
		t.Run(strings.TrimPrefix(c.file, "testdata/"), func(t *testing.T) {
			evidence, sentences := readSentences(t, c.file)
			var falseOnes, trueMarked, falsePassed int
			for _, sentence := range sentences {
				marked := Unchecked(RenderProse(strings.NewReplacer("«", "", "»", "", `\n`, "\n").Replace(sentence), evidence))
				isFalse := strings.Contains(sentence, "«")
				caught := slices.ContainsFunc(marked, func(figure string) bool { return strings.Contains(sentence, "«"+figure+"»") })
				if isFalse {
					falseOnes++
				}
				if isFalse && !caught {
					falsePassed++
					t.Logf("passed: %s", sentence)
				}
				if !isFalse && len(marked) > 0 {
					trueMarked++
					t.Logf("marked %q: %s", marked, sentence)
				}
			}
			t.Logf("marked %d of %d true sentences, and passed %d of %d false ones", trueMarked, len(sentences)-falseOnes, falsePassed, falseOnes)
			if trueMarked > c.trueMarked || falsePassed > c.falsePassed {
				t.Errorf("want at most %d and %d", c.trueMarked, c.falsePassed)
			}
		})
	}
}

func readSentences(t *testing.T, file string) (evidence *Evidence, sentences []string) {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var results []string
	for line := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n") {
		switch line[0] {
		case '#':
		case '{':
			results = append(results, line)
		default:
			sentences = append(sentences, line)
		}
	}
	return evidenceOf(t, results...), sentences
}
