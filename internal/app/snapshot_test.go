package app_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// users gives the demo's user for each role that a question may be asked as.
var users = map[string]string{
	"phi": "admin", "deid": "demouser", "agg": "agguser", "site": "sitea",
	"nolabs": "nolabs", "nogroup": "nogroup", "nodetails": "nodetails", "stranger": "stranger",
}

// The demo is asked a broad set of questions, and each reply, and the SQL that it took, is
// compared with a golden file. A restructuring may change the SQL, but no reply. To add a
// question, write it in testdata/snapshots/questions and run `make golden`.
func TestGoldenRepliesAndSQL(t *testing.T) {
	warehouse, log := loggedWarehouse(t)
	site := testbed.InstallAt(t, demo.Deployment(demo.DefaultSubjects), warehouse)
	clients := map[string]*mcptest.Client{}
	for role, user := range users {
		clients[role] = mcptest.Server{
			Site: site, User: user,
			// With a cache, a question's SQL would depend on the questions before it.
			Settings: []string{"MAX_ACCESS_LEVEL=phi", "CACHE_BYTES=0", "INDEX=off"},
			Now:      func() time.Time { return time.Date(2026, time.January, 15, 12, 0, 0, 0, time.UTC) },
		}.Connect(t)
	}

	files, err := filepath.Glob("testdata/snapshots/questions/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no questions: %v", err)
	}
	for _, file := range files {
		topic := strings.TrimSuffix(filepath.Base(file), ".txt")
		t.Run(topic, func(t *testing.T) {
			replies, sql := transcript{mark: "##"}, transcript{mark: "--"}
			for _, q := range readQuestions(t, file) {
				for _, role := range q.roles {
					log.skip(t)
					reply := clients[role].For(t).Try(q.tool, q.arguments)
					if reply.Refused != q.refused[role] {
						t.Errorf("%s, as %s: refused is %t, against what %s says: %s", q.title, role, reply.Refused, file, reply.Text)
					}
					replies.add(q.title, role, formatReply(t, reply.Text, q.arguments))
					sql.add(q.title, role, log.statements(t))
				}
			}
			testbed.CheckGolden(t, filepath.Join("testdata", "snapshots", "replies", topic+".txt"), []byte(replies.text.String()))
			testbed.CheckGolden(t, filepath.Join("testdata", "snapshots", "sql", topic+".sql"), []byte(sql.text.String()))
		})
	}
}

// transcript is the text of a golden file. What two roles get alike is written once.
type transcript struct {
	mark  string // starts a heading
	text  strings.Builder
	first map[[2]string]string // the first role to get a body, by title and body
}

func (s *transcript) add(title, role, body string) {
	if s.first == nil {
		s.first = map[[2]string]string{}
	}
	fmt.Fprintf(&s.text, "%s %s [%s]", s.mark, title, role)
	switch earlier, repeated := s.first[[2]string{title, body}]; {
	case body == "":
		s.text.WriteString(": none\n\n")
	case repeated:
		fmt.Fprintf(&s.text, ": as for %s\n\n", earlier)
	default:
		s.first[[2]string{title, body}] = role
		fmt.Fprintf(&s.text, "\n%s\n\n", body)
	}
}
