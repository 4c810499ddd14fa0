package app_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

func TestAuditVerifyFindsALogThatWasCut(t *testing.T) {
	site := testbed.Demo(t)
	log, key, cut := site.AuditLog, site.AuditLog+".key", site.AuditLog+".cut"
	write := func(path string, content []byte) {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write(key, append(bytes.Repeat([]byte("k"), 40), '\n'))
	environ := site.Environ("demouser", "AUDIT_KEY_FILE="+key)
	extend := func() (head string) {
		expect(t, environ, "call demo_count {}", 0)
		_, head, _ = strings.Cut(expect(t, environ, "audit verify "+log, 0, "ok: "), " records, head ")
		return head
	}
	oldHead := extend()
	short, err := os.ReadFile(log)
	if err != nil {
		t.Fatal(err)
	}
	write(cut, short)
	head := extend()

	expect(t, environ, "audit verify "+log+" --anchor "+oldHead, 0, "head "+head)
	expect(t, environ, "audit verify --anchor "+head+" "+cut, 1, "were removed")
	expect(t, environ, "audit verify "+key, 1, "record 1 (line 1)")
	expect(t, environ, "audit verify "+log+".missing", 1, ".missing")
	expect(t, environ, "audit verify", 2, "Usage")
	expect(t, environ, "audit --help", 0, "Usage")
}
