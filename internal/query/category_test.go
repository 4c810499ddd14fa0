package query_test

import (
	"fmt"
	"testing"

	"chiron-mcp/internal/query"
)

func TestRangeOfCategory(t *testing.T) {
	for want, categories := range map[string][]string{
		">90":       {">90", " > 90 ", "Over 90", "more than 90"},
		">=1000":    {"≥1,000", ">= 1000", "1000+", "1,000 or more", "1000 and above", "at least 1000"},
		"<0.1":      {"<0.1", "<.1", "less than 0.1", "BELOW 0.1"},
		"<=-2":      {"<=-2", "-2 or less", "up to -2"},
		">=1<=2":    {"1-2", "1 – 2", "1 to 2"},
		">90?":      {">90 mL/min", ">90 days old"},
		">=1<=2?":   {"1-2-2020"},
		"no number": {"declined", "<", "1:80", "2020-01", "overdue", "trace", "5"},
	} {
		for _, category := range categories {
			means, ok := query.RangeOfCategory(category)
			got := bound(">", means.Low) + bound("<", means.High)
			if means.Doubtful {
				got += "?"
			}
			if !ok {
				got = "no number"
			}
			if got != want {
				t.Errorf("%q means %s, want %s", category, got, want)
			}
		}
	}
}

func bound(sign string, b *query.Bound) string {
	switch {
	case b == nil:
		return ""
	case b.Strict:
		return fmt.Sprint(sign, b.Value)
	}
	return fmt.Sprint(sign, "=", b.Value)
}
