package packed_test

import (
	"io"
	"strings"
	"testing"

	"chiron-mcp/internal/tools/packed"
)

func TestTextReadsBackAnyNumberOfTimes(t *testing.T) {
	for _, parts := range []int{0, 1, 100_000} {
		var builder packed.Builder
		for range parts {
			builder.Add([]byte("né,"))
		}
		text, want := builder.Text(), strings.Repeat("né,", parts)
		for range 2 {
			if got, err := io.ReadAll(text.Reader()); err != nil || string(got) != want || text.Len() != len(want) {
				t.Errorf("%d parts: read %d bytes (%v), Len %d, want %d", parts, len(got), err, text.Len(), len(want))
			}
		}
	}
}
