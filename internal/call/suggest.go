package call

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	shown = 5
	// compared bounds the work: edit distance is quadratic.
	compared = 80
)

// Nearest returns up to five candidates, the nearest first.
func Nearest(wrong string, candidates []string) []string {
	wrong = Alike(clip(wrong))
	distance := make(map[string]int, len(candidates))
	for _, candidate := range candidates {
		folded := Alike(clip(candidate))
		distance[candidate] = 2 * levenshtein.ComputeDistance(wrong, folded)
		if len(wrong) > 2 && len(folded) > 2 && (strings.Contains(folded, wrong) || strings.Contains(wrong, folded)) {
			distance[candidate] = min(distance[candidate], 3)
		}
	}
	sorted := slices.SortedFunc(slices.Values(candidates), func(a, b string) int {
		return cmp.Or(cmp.Compare(distance[a], distance[b]), cmp.Compare(a, b))
	})
	return sorted[:min(len(sorted), shown)]
}

// Hint is a sentence, with a leading space, that names the nearest candidates.
// It is empty if there are none.
func Hint(wrong string, candidates []string) string {
	if len(candidates) == 0 {
		return ""
	}
	return " Nearest: " + QuoteAll(Nearest(wrong, candidates)) + "."
}

// QuoteAll quotes values and joins them with commas.
func QuoteAll(values []string) string {
	quoted := make([]string, len(values))
	for i, value := range values {
		quoted[i] = Quote(value)
	}
	return strings.Join(quoted, ", ")
}

// Quote quotes a caller's text for a message, cut to a readable length.
func Quote(text string) string {
	if short := clip(text); short != text {
		return strconv.Quote(short) + "…"
	}
	return strconv.Quote(text)
}

func clip(text string) string {
	count := 0
	for at := range text {
		count++
		if count > compared {
			return text[:at]
		}
	}
	return text
}
