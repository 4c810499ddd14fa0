package app_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chiron-mcp/internal/figure"
)

// notCounts matches the paths in a reply whose numbers count neither subjects
// nor records. Any other number is taken for a count, so a new key is checked
// until it is listed here. In a path, a list's items are * and its last is $.
var notCounts = regexp.MustCompile(strings.Join([]string{
	`^(count|total|offset|limit|next_offset)$`, // paging
	`^(cohort_def|table_def|schema|example|filter_input|limits)\b`,
	`^figure\b`, // see countsIn
	`\b(report|log|chironuser)_id$`, `\bsources_loaded$`,
	`\b(min|max|avg|mean)(_year|_day)?$`, `\bpercent$`,
	`\b(value|category)$`, `^groups\.[*$]\.values\.`, `^statistics\.values\.[*$]$`, `^by\.[*$]\.ordered\.`, // labels
	`^(result\.records|statistics\.histogram_data)\.[*$]\.\*$`, // a row's labels, before its count
	`\bshare\.(low|high)$`, `\bpercent_missing$`, `^examples\.[*$]\.arguments\b`,
}, "|"))

// countInWords finds a count in a sentence, with the words that make it a mere bound.
var countInWords = regexp.MustCompile(`(<|(?:than|least|most|exactly) )?\b(\d[\d,.]*) (?:of |(?:more |other )?(?:subject|record|patient))`)

// countsIn lists the counts that a figure draws, under keys that [notCounts] does not excuse.
func countsIn(drawn *figure.Figure) (counts []any) {
	if drawn.Count != nil {
		counts = append(counts, drawn.Count.Cell())
	}
	for _, part := range drawn.Parts {
		for _, bar := range part.Bars {
			counts = append(counts, bar.Cell(), strings.TrimSuffix(bar.Aside, " excluded"))
		}
		if part.Grid != nil {
			for _, tally := range slices.Concat(part.Grid.Cells...) {
				counts = append(counts, tally.Cell())
			}
		}
	}
	return counts
}

// smallCount finds a count from 1 to limit in a JSON answer.
func smallCount(limit int) finder {
	isSmall := func(number string) bool {
		count, err := strconv.Atoi(number)
		return err == nil && count >= 1 && count <= limit
	}
	var find func(path string, value any) string
	find = func(path string, value any) (found string) {
		switch value := value.(type) {
		case map[string]any:
			for key, child := range value {
				found += find(strings.TrimPrefix(path+"."+key, "."), child)
			}
		case []any:
			for i, child := range value {
				step := ".*"
				if i == len(value)-1 {
					step = ".$"
				}
				if found = find(path+step, child); found != "" {
					break
				}
			}
		default:
			text := fmt.Sprint(value)
			if isSmall(text) && !notCounts.MatchString(path) {
				return path + " = " + text + "; "
			}
			if strings.HasPrefix(path, "figure") && strings.HasSuffix(path, ".note") {
				break // it counts groups and rows
			}
			for _, match := range countInWords.FindAllStringSubmatch(text, -1) {
				if match[1] == "" && isSmall(match[2]) {
					return path + " = " + text + "; "
				}
			}
		}
		return found
	}
	return func(_, answer string) string {
		var value any
		if err := json.Unmarshal([]byte(answer), &value); err != nil {
			return "an answer that is not JSON"
		}
		return find("", value)
	}
}

func TestTheLeakSweepTellsASmallCountFromOtherNumbers(t *testing.T) {
	for answer, want := range map[string]bool{
		`{"subject_count": 5}`:                        true,
		`{"subject_count": "1"}`:                      true,
		`{"new_key": [{"n": 2}]}`:                     true,
		`{"values": [{"count": 3}]}`:                  true,
		`{"result": {"records": [["F", 3]]}}`:         true,
		`{"warnings": ["3 subjects have no row."]}`:   true,
		`{"subject_count": 6, "missing": 0}`:          false,
		`{"count": 3, "subject_count": "<5"}`:         false,
		`{"result": {"records": [[3, "<5"]]}}`:        false,
		`{"error": "It needs more than 5 subjects."}`: false,
	} {
		if found := smallCount(5)("", answer); (found != "") != want {
			t.Errorf("in %s it found %q", answer, found)
		}
	}
}
