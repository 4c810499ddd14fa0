package search

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func cut(text string) (passages []string) {
	for _, passage := range CutPassages(text) {
		passages = append(passages, passage.In(text))
	}
	return passages
}

func TestAShortTextIsOnePassage(t *testing.T) {
	for text, want := range map[string][]string{"": nil, " \n\u00a0": nil, " Ménière's. Again.\n": {"Ménière's. Again."}} {
		if got := cut(text); !slices.Equal(got, want) {
			t.Errorf("%q is cut into %q, want %q", text, got, want)
		}
	}
}

func TestALongTextIsCutBetweenSentences(t *testing.T) {
	passages := cut(strings.Repeat("Takes 2.5 mg with the evening meal. ", 30))
	for _, passage := range passages {
		if !strings.HasPrefix(passage, "Takes") || !strings.HasSuffix(passage, "meal.") {
			t.Errorf("a passage is %q", passage)
		}
	}
	if len(passages) != 5 {
		t.Errorf("there are %d passages, want 5", len(passages))
	}
}

func TestEveryPhraseIsWholeInSomePassage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"word ", "é", "。", "痛", ". ", "\n", "longer", strings.Repeat("x", 350), strings.Repeat(" ", 200)}
	for range 300 {
		var built strings.Builder
		for kinds, n := 1+random.IntN(len(pieces)), random.IntN(200); n > 0; n-- {
			built.WriteString(pieces[random.IntN(kinds)])
		}
		text := built.String()
		passages := CutPassages(text)
		for i, passage := range passages {
			words := passage.In(text)
			if !utf8.ValidString(words) || words == "" || utf8.RuneCountInString(words) > passageLength || i > 0 && passage.Start <= passages[i-1].Start {
				t.Fatalf("passage %d of %q is %q", i, text, words)
			}
		}
		for start := range text {
			phrase := text[start:min(start+leastOverlap, len(text))]
			if trimmed := strings.TrimSpace(phrase); strings.HasPrefix(phrase, trimmed) && trimmed != "" &&
				!slices.ContainsFunc(passages, func(p Passage) bool { return p.Start <= start && start+len(trimmed) <= p.End }) {
				t.Fatalf("no passage holds %q, at %d in %q", trimmed, start, text)
			}
		}
	}
}

func TestWrongOffsetsStayInsideTheText(t *testing.T) {
	for passage, want := range map[Passage]string{{-4, 2}: "ab", {2, 99}: "c", {9, 1}: "", {1, -1}: ""} {
		if got := passage.In("abc"); got != want {
			t.Errorf("%v gives %q, want %q", passage, got, want)
		}
	}
}
