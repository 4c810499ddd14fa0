package released_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// facts are statements that a program may rely on, such as "groups[].masked
// boolean", each under a heading. They may be added to, but never withdrawn.
type facts map[string][]string

func (f facts) add(heading string, statements ...string) {
	f[heading] = append(f[heading], statements...)
}

// keep fails the test for each fact of the release, in testdata/facts, that is not among f.
func (f facts) keep(t *testing.T, name string) {
	t.Helper()
	if recording() {
		write(t, factsFile(name), f.String())
	}
	for _, fact := range recordedFacts(t, name).without(f) {
		if !slices.Contains(withdrawn, fact) {
			t.Errorf("this held in the release, and no longer does: %s", fact)
		}
	}
}

// withdrawn lists the facts that were broken on purpose. Each has an upgrade step in the changelog.
var withdrawn = []string{"agguser chiron_server_info {}: index.bytes number"}

func (f facts) without(others facts) (lost []string) {
	for _, heading := range slices.Sorted(maps.Keys(f)) {
		for _, statement := range f[heading] {
			if !slices.Contains(others[heading], statement) {
				lost = append(lost, heading+": "+statement)
			}
		}
	}
	return lost
}

func (f facts) String() string {
	var text strings.Builder
	for _, heading := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintln(&text, heading)
		for _, statement := range slices.Compact(slices.Sorted(slices.Values(f[heading]))) {
			fmt.Fprintf(&text, "\t%s\n", statement)
		}
	}
	return text.String()
}

func factsFile(name string) string { return filepath.Join("testdata", "facts", name+".txt") }

func recordedFacts(t *testing.T, name string) facts {
	t.Helper()
	recorded, heading := facts{}, ""
	for _, line := range lines(read(t, factsFile(name))) {
		if statement, indented := strings.CutPrefix(line, "\t"); indented {
			recorded.add(heading, statement)
		} else {
			heading = line
		}
	}
	return recorded
}

// shape states the path and JSON type of each part of a value, or of the JSON in a string.
func shape(t *testing.T, value any) []string {
	t.Helper()
	var statements []string
	var walk func(path string, value any)
	walk = func(path string, value any) {
		kind := "null"
		switch value := value.(type) {
		case map[string]any:
			kind = "object"
			for key, part := range value {
				walk(strings.TrimPrefix(path+"."+key, "."), part)
			}
		case []any:
			kind = "array"
			for _, item := range value {
				walk(path+"[]", item)
			}
		case string:
			kind = "string"
		case float64:
			kind = "number"
		case bool:
			kind = "boolean"
		}
		if path != "" {
			statements = append(statements, path+" "+kind)
		}
	}
	walk("", decode[any](t, value))
	return statements
}

// decode reads a T from the JSON in a string, or from any other value's JSON.
func decode[T any](t *testing.T, value any) (decoded T) {
	t.Helper()
	text, isText := value.(string)
	if !isText {
		data, err := json.Marshal(value)
		must(t, err)
		text = string(data)
	}
	if err := json.Unmarshal([]byte(text), &decoded); err != nil {
		t.Fatalf("%v in: %s", err, text)
	}
	return decoded
}

func TestAKeyMayBeAddedButNotRemovedOrRetyped(t *testing.T) {
	then := facts{"reply": shape(t, `{"count": 1, "note": "", "groups": [{"masked": true}, {"label": "x"}]}`)}
	now := facts{"reply": shape(t, `{"count": "<5", "new": 1, "groups": [{"label": "y", "masked": false}]}`)}
	got := slices.Sorted(slices.Values(then.without(now)))
	if diff := cmp.Diff([]string{"reply: count number", "reply: note string"}, got); diff != "" {
		t.Error(diff)
	}
}
