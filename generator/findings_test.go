package generator

import (
	"bytes"
	"errors"
	"testing"

	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/dev/testbed"
)

func TestFormatsGolden(t *testing.T) {
	const awkward = "a | b `c` <b>@team</b> [x](y) 100%0A\n::error::forged ##[error] \x1b[31m\u202e é"
	changes := []dictionary.Change{
		{ID: "concept-phi-changed", Grade: dictionary.Security, Dataset: "r", Collection: "person", Concept: "zip", Message: "is now flagged PHI"},
		{ID: "file-edited", Grade: dictionary.Breaking, Message: "gen/r/types.go was edited"},
		{ID: "collection-added", Grade: dictionary.Additive, Dataset: "r", Collection: "visit", Message: "was added"},
		{ID: "dataset-renamed", Grade: dictionary.Cosmetic, Dataset: awkward, Message: awkward},
	}
	mistakes := []dictionary.Mistake{{ID: "no-subject-id", Severity: dictionary.Warning, Dataset: "r", Collection: "person", Message: "has no id field"}}
	for _, name := range []string{"text", "json", "markdown", "github"} {
		var format FindingsFormat
		var out bytes.Buffer
		err := format.UnmarshalText([]byte(name))
		err = errors.Join(err, WriteChanges(&out, format, changes), WriteChanges(&out, format, nil),
			WriteMistakes(&out, format, mistakes), WriteMistakes(&out, format, nil))
		if err != nil {
			t.Fatal(err)
		}
		testbed.CheckGolden(t, "testdata/findings/"+name+".golden", out.Bytes())
	}
}

func TestUnknownFormatIsRefused(t *testing.T) {
	if new(FindingsFormat).UnmarshalText([]byte("xml")) == nil {
		t.Error("xml was accepted")
	}
}
