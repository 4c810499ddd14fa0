package args_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/args"
)

func nested(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }

func TestParse(t *testing.T) {
	for _, test := range []struct {
		text  string
		depth int
		err   string
	}{
		{``, 0, ""},
		{`{"a":[{"b":1}],"c":[[]]}`, 3, ""},
		{`{"a":"[[[[ \" {{{{"}`, 1, ""},
		{`{"a":" [[1]]"}`, 3, ""},
		{`"{\"a\":\"[[[1]]]\"}"`, 4, ""},
		{`{"a":"\u005b\u005b\u005b]]]"}`, 4, ""},
		{`{"a":1,"a":[]}`, 2, `"a" is given twice`},
		{`{"a":"{\"b\":1,\"b\":2}"}`, 2, ""}, // it may be meant as text
		{nested(100), 65, "nested more than 64"},
		{`"` + nested(100) + `"`, 65, ""},
		{`"` + strings.Repeat("[", 1<<20) + `"`, 0, ""},
		{`{} {}`, 0, "more after"},
		{`{"a":`, 0, "EOF"},
	} {
		got := args.Parse([]byte(test.text))
		if got.Depth != test.depth || (got.Err == nil) != (test.err == "") || got.Err != nil && !strings.Contains(got.Err.Error(), test.err) {
			t.Errorf("%.40s: depth %d, error %v; want %d, %q", test.text, got.Depth, got.Err, test.depth, test.err)
		}
	}
}

func TestOrderIsKept(t *testing.T) {
	const text = `{"z":1.50,"a":["[ 1 ]",null,true],"m":{}}`
	root := args.Parse([]byte(text)).Root.(args.Object)
	if got := string(args.Encode(root)); got != text {
		t.Errorf("got %s, want %s", got, text)
	}
}

// FuzzPlain checks that the tree holds what encoding/json reads.
func FuzzPlain(f *testing.F) {
	f.Add([]byte(`{"a":[1e3,"{\"b\":2}",{"c":null}],"d":"[not JSON"}`))
	f.Add([]byte(`[1,]`))
	f.Fuzz(func(t *testing.T, text []byte) {
		document := args.Parse(text)
		if document.Err != nil || len(bytes.TrimSpace(text)) == 0 {
			return
		}
		var want any
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.UseNumber()
		if err := decoder.Decode(&want); err != nil {
			t.Fatalf("accepted %q: %v", text, err)
		}
		if diff := cmp.Diff(want, args.Plain(document.Root)); diff != "" {
			t.Error(diff)
		}
	})
}
