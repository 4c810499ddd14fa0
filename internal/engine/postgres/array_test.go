package postgres

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestAnArrayIsReadAsPostgreSQLWroteIt(t *testing.T) {
	var reader arrayReader
	for literal, want := range map[string]texts{
		`{}`:                        {},
		`{NULL,"NULL","",é,NULL}`:   {nil, new("NULL"), new(""), new("é"), nil},
		`{"a, b","{c}"," ",-1.5}`:   {new("a, b"), new("{c}"), new(" "), new("-1.5")},
		`{"\"","\\","\\\",\\\\",x}`: {new(`"`), new(`\`), new(`\",\\`), new("x")},
	} {
		if diff := cmp.Diff(want, reader.read(literal), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", literal, diff)
		}
	}
}
