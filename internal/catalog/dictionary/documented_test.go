package dictionary_test

import (
	"bytes"
	"os"
	"regexp"
	"testing"
)

func TestEveryChangeAndRuleIsDocumented(t *testing.T) {
	read := func(path string) []byte {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return content
	}
	page, id := read("../../../docs/drift.md"), regexp.MustCompile(`"([a-z]+(?:-[a-z]+)+)"`)
	for _, file := range []string{"diff.go", "drift.go", "lint.go", "identifiers.go", "validate.go"} {
		for _, match := range id.FindAllSubmatch(read(file), -1) {
			if !bytes.Contains(page, []byte("`"+string(match[1])+"`")) {
				t.Errorf("docs/drift.md lacks %s", match[1])
			}
		}
	}
}
