package app_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/localpg"
	"chiron-mcp/internal/dev/testbed"
)

// entryMark starts each entry of the log, which may run over several lines.
const entryMark = "\x1e"

// statementLog reads PostgreSQL's own log. A statement is logged before it
// runs, so a call's statements are all there when its reply arrives.
type statementLog struct{ file *os.File }

// loggedWarehouse returns the URL of an empty database whose statements are logged.
func loggedWarehouse(t *testing.T) (string, statementLog) {
	t.Helper()
	server := testbed.PrivateServer(t, localpg.Options{Settings: map[string]string{
		"log_statement": "all", "log_line_prefix": entryMark, "autovacuum": "off",
	}})
	url, err := server.CreateDatabase(t.Context(), demo.ID)
	if err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(filepath.Join(server.Dir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { file.Close() })
	return url, statementLog{file}
}

// skip passes over all that has been logged so far.
func (l statementLog) skip(t *testing.T) {
	t.Helper()
	if _, err := l.file.Seek(0, io.SeekEnd); err != nil {
		t.Fatal(err)
	}
}

var (
	statementEntry  = regexp.MustCompile(`(?s)^LOG: (?:statement|execute [^:]*): (.*)$`)
	parametersEntry = regexp.MustCompile(`(?s)^DETAIL: [Pp]arameters: (.*)$`)
	// sqlc starts a statement with a comment, which must be closed before the lines are joined.
	sqlcName = regexp.MustCompile(`-- name: (\w+) :\w+`)
	// Transactions, their settings, and the looks at what is loaded and indexed say nothing of a question.
	bookkeeping = regexp.MustCompile(`(?i)^(begin|commit|rollback|set |-- ping)|pg_current_snapshot|pg_namespace|to_regnamespace|pg_index`)
	// A long array holds ids, in no fixed order.
	longArray = regexp.MustCompile(`'\{[^'}]{300,}\}'`)
	clause    = regexp.MustCompile(` (SELECT|FROM|WHERE|AND|OR|(?:LEFT |CROSS )?JOIN|GROUP BY|HAVING|ORDER BY|UNION) `)
)

// statements returns what has run since the last read, with its parameters.
func (l statementLog) statements(t *testing.T) string {
	t.Helper()
	data, err := io.ReadAll(l.file)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	kept := false
	for entry := range strings.SplitSeq(string(data), entryMark) {
		entry = strings.Join(strings.Fields(sqlcName.ReplaceAllString(entry, "/* $1 */")), " ")
		if parts := parametersEntry.FindStringSubmatch(entry); parts != nil && kept {
			lines = append(lines, "  -- "+longArray.ReplaceAllStringFunc(parts[1], func(array string) string {
				return fmt.Sprintf("(%d values)", strings.Count(array, ",")+1)
			}))
		}
		parts := statementEntry.FindStringSubmatch(entry)
		if kept = parts != nil && !bookkeeping.MatchString(parts[1]); kept {
			lines = append(lines, wrap(parts[1])+";")
		}
	}
	return strings.Join(lines, "\n")
}

// wrap breaks a long statement into lines, each before a keyword.
func wrap(statement string) string {
	var text strings.Builder
	width := 0
	for piece := range strings.SplitSeq(clause.ReplaceAllString(statement, "\n $1 "), "\n") {
		if width > 0 && width+len(piece) > lineWidth {
			text.WriteString("\n ")
			width = 0
		}
		text.WriteString(piece)
		width += len(piece)
	}
	return text.String()
}
